"""JSON and JSON Lines, read a record at a time, from whatever envelope holds the records."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import IO, Any

from whattree.tasks.reading import cells
from whattree.tasks.reading.containers.json_stream import (
    CHUNK,
    DECODER,
    BadValueError,
    CutOffError,
    JsonStream,
    cause,
    first_mark,
    too_long,
)
from whattree.tasks.reading.containers.table import (
    MalformedRow,
    NotAnExportError,
    RawRow,
    RawTable,
    ReadContext,
    UnreadableError,
)
from whattree.tasks.reading.exporters import vocabulary
from whattree.tasks.reading.headers import parse_header
from whattree.tasks.reading.ids import id_in_url, is_note_id
from whattree.tasks.reading.layout import Headers, Layout
from whattree.tasks.reading.matching import AUTHOR, ENGAGEMENT

MAX_NESTING = 12
"""How deep inside envelopes records are looked for."""

Found = RawRow | MalformedRow

_OPENING = re.compile(r'\{\s*(?:["}\']|$)|\[\s*(?:[\[\]{"]|$|\d+\s*,|null)')
_COMMONPLACE = {"title", "body", "url", "post_type", "author_name", "published_at", "images"}


def json_table(text: IO[str], head: str, context: ReadContext, suffix: str) -> RawTable | None:
    """None if it is not JSON. `head` is the start of `text`, which is still unread."""
    finder = _RecordFinder(context)
    head = head[first_mark(head) :]
    lines = [line.strip() for line in re.split(r"[\r\n]+", head, maxsplit=50)[:50] if line.strip()]
    whole = [
        line[0] + line[-1] in ("{}", "[]") and '":' in line.replace('" :', '":') for line in lines
    ]
    opens = _OPENING.match(head) is not None
    # A first line that is damaged must not hide that the others are whole.
    begins_document = opens and not whole[0] and (head[0] == "[" or lines[0][-1] in "[{")
    if (
        len(lines) > 1
        and not begins_document
        and (whole[0] or whole[1] or sum(whole) * 2 >= len(lines))
    ):
        return RawTable(finder.without_furniture(finder.lines(text)))
    if opens and len(lines) == 1 and suffix in (".jsonl", ".ndjson") and len(head) > 100_000:
        return RawTable(
            finder.without_furniture(finder.lines(text))
        )  # The first line is too long to judge by.
    return RawTable(finder.without_furniture(finder.document(text))) if opens else None


class _RecordFinder:
    """Finds the records in one file."""

    def __init__(self, context: ReadContext) -> None:
        self._context, self._matcher = context, context.matcher
        self._limit = context.limits.max_row_chars
        self._sampled: dict[Headers, Layout] = {}

    def without_furniture(self, rows: Iterable[Found]) -> Iterator[Found]:
        """Tentative records wait for the end, and are dropped if the file has surer posts."""
        waiting: list[Found] | None = []
        for row in rows:
            if isinstance(row, RawRow) and row.tentative:
                if waiting is not None:
                    waiting.append(row)
                continue
            if (
                waiting is not None
                and isinstance(row, RawRow)
                and self._layout(row).holds == "posts"
            ):
                waiting = None
            yield row
        yield from waiting or ()

    def lines(self, text: IO[str]) -> Iterator[Found]:
        for number, line in enumerate(iter(lambda: text.readline(self._limit + 1), ""), 1):
            if len(line) > self._limit:
                while line and line[-1] not in "\r\n":
                    line = text.readline(CHUNK)
                yield MalformedRow(number, too_long(self._limit))
            elif line := line[first_mark(line) :].rstrip("\r\n\t \0,"):
                try:
                    values = [DECODER.decode(line)]
                except (ValueError, RecursionError) as error:
                    yield MalformedRow(number, cause(error))
                    continue
                for row in self._among(values, {}, 0, every=True):
                    yield row._replace(number=number)

    def document(self, text: IO[str]) -> Iterator[Found]:
        stream, found = JsonStream(text), 0
        try:
            while start := stream.peek():
                if start not in "{[":
                    raise BadValueError("it is not valid JSON (there is text outside any record)")
                for row in self._streamed(stream, {}, 0):
                    found += 1
                    yield row._replace(number=found)
        except CutOffError:
            if not found:
                raise NotAnExportError(
                    "the JSON is cut off before its first whole record"
                ) from None
            self._context.warn("JSON that was cut off gave its whole records only")
        except BadValueError as error:
            if not found:
                raise NotAnExportError(str(error)) from None
            raise UnreadableError(f"nothing after record {found:,} can be read: {error}") from None

    def _streamed(self, stream: JsonStream, given: dict[str, Any], depth: int) -> Iterator[Found]:
        """The records in the array or object that comes next, however large it is."""
        if depth > MAX_NESTING:
            raise BadValueError("it is nested too deeply")
        if stream.peek() == "[":
            yield from self._items(stream, given, depth)
            return
        try:
            value = stream.value(self._limit)
        except (BadValueError, CutOffError):
            yield from self._members(stream, given, depth)
        else:
            if depth or stream.peek() or not self._is_stray(value):
                yield from self._among([value], given, depth, every=depth == 0)

    def _items(self, stream: JsonStream, given: dict[str, Any], depth: int) -> Iterator[Found]:
        stream.step()
        every = depth == 0
        passed: list[Any] = []
        while (start := stream.peek()) != "]":
            if not start:
                raise CutOffError
            try:
                value = stream.value(self._limit)
            except BadValueError as error:
                if not stream.skip():
                    raise
                yield MalformedRow(0, str(error))
                continue
            rows = list(self._among([value], given, depth, every=every))
            if not every and any(
                map(self._is_sure, rows)
            ):  # So the items before it were meant to be records too.
                every = True
                yield from self._among(passed, given, depth, every=True)
            elif not every and not rows and len(passed) < 100:
                passed.append(value)
            yield from rows
        stream.step()

    def _members(self, stream: JsonStream, given: dict[str, Any], depth: int) -> Iterator[Found]:
        """A large or damaged object: an envelope, records by key, or one long post."""
        stream.step()
        own: dict[str, Any] = {}
        while (start := stream.peek()) != "}":
            if not start:
                raise CutOffError
            key = stream.value(self._limit)
            if not isinstance(key, str) or stream.peek() not in (":", ""):
                raise BadValueError("it is not valid JSON (Expecting ':')")
            stream.step()
            if not (start := stream.peek()):
                raise CutOffError
            outer = self._passed_down(own, given) | ({"id": key} if is_note_id(key) else {})
            if start in "{[" and not self._is_field(key, start):
                yield from self._streamed(stream, outer, depth + 1)
            elif len(own) < 1000:
                own[key] = stream.value(self._limit)
            else:
                stream.value(self._limit)
        stream.step()
        yield from self._among([own], given, depth, every=False)

    def _is_field(self, key: str, start: str) -> bool:
        """Whether a member belongs to a record, not to an envelope. `start` is its bracket."""
        groups = start == "{" and parse_header(key).concepts and self._matcher.is_parent(key)
        return bool(groups) or self._matcher.is_header(key)

    def _among(
        self, values: list[Any], given: dict[str, Any], depth: int, *, every: bool
    ) -> Iterator[Found]:
        """The records in a list. With `every`, or beside a post, an item that has none is bad."""
        found = [self._inside(value, given, depth, listed=True) for value in values]
        every = every or any(self._is_sure(row) for rows in found for row in rows)
        for value, rows in zip(values, found, strict=True):
            if every and len(rows) == 1 and isinstance(rows[0], RawRow):
                yield rows[0]._replace(tentative=rows[0].tentative and not self._is_item(value))
            elif rows or not every or self._is_empty(value):
                yield from rows
            elif isinstance(value, dict):
                yield self._row(value, given)
            else:
                yield MalformedRow(0, "it is not a JSON object")

    def _inside(
        self, value: Any, given: dict[str, Any], depth: int, *, listed: bool = False
    ) -> list[Found]:
        """The posts, comments and profiles in a value, however they are wrapped."""
        if isinstance(value, str):
            value = cells.embedded_json(value)
        if depth > MAX_NESTING or not isinstance(value, list | dict) or self._is_empty(value):
            return []
        if isinstance(value, list):
            return list(self._among(value, given, depth + 1, every=False))
        if value.keys() == {"text", "link"}:
            return []  # A hyperlink.
        row = self._row(value, given)
        layout = self._layout(row)
        if self._is_record(row, layout):
            return [row]
        outer = self._passed_down(value, given)
        rows: list[Found] = []
        for key, inner in value.items():
            if layout.holds == "posts" and not isinstance(inner, str) and self._is_part(key):
                continue
            by_id = is_note_id(key) and isinstance(inner, dict)
            found = self._inside(inner, outer | {"id": key} if by_id else outer, depth + 1)
            rows += [self._row(inner, {"id": key})] if by_id and not found else found
        if layout.holds == "authors":
            others = [
                r for r in rows if not isinstance(r, RawRow) or self._layout(r).holds != "authors"
            ]
            return [row, *others] if layout.has("followers") else rows
        if layout.holds != "posts" or any(map(self._is_sure, rows)):
            return rows
        if layout.has(*ENGAGEMENT, "comment_list"):
            return [row]
        links = [str(row.values[index] or "") for index in layout.columns.get("url", [])]
        if any(links) and not any("xhslink" in link for link in links):
            return rows  # It leads to something other than a note.
        is_plausible = layout.has("title") and layout.has("body") and (listed or depth <= 1)
        if is_plausible or layout.has("published_at", "hashtags", "author_id", "author_name"):
            return [row._replace(tentative=not _names_note(row, layout))]
        return rows

    def _row(self, value: dict[str, Any], given: dict[str, Any]) -> RawRow:
        """A record as a row, with what its envelopes say of the fields that it lacks."""
        headers, values = self._matcher.flatten(value.items())
        if not given:
            return RawRow(0, headers, values)
        own = self._matcher.layout(headers, "posts")
        named = own.has(*AUTHOR, "followers")
        added = {
            header: cell
            for header, cell in given.items()
            if header not in headers
            and not own.has(header)
            and not (named and header in AUTHOR)
            and not (named and header == "followers" and given.keys() & set(AUTHOR))
        }
        if "note_id" in added and own.has("title", "collects"):
            del added["note_id"]  # Only a comment takes its note from the envelope.
        return RawRow(0, (*headers, *added), [*values, *added.values()])

    def _layout(self, row: RawRow) -> Layout:
        """By its headers, or else by the first values that were seen under them."""
        if (layout := self._matcher.layout(row.headers)).known or not layout.columns:
            return layout
        if row.headers not in self._sampled:
            self._sampled[row.headers] = self._matcher.sampled_layout(row.headers, [row.values])
        return self._sampled[row.headers]

    def _is_record(self, row: RawRow, layout: Layout) -> bool:
        """Beyond doubt, so that nothing inside it need be looked for."""
        if layout.holds == "comments" or layout.exporter.native or layout.exporter.foreign:
            return True
        if layout.holds != "posts":
            return False
        headers = [row.headers[index] for index in layout.columns.get("post_id", [])]
        if any("post" in parse_header(header).concepts for header in headers):
            return True
        linked = any(id_in_url(str(row.values[i])) for i in layout.columns.get("url", []))
        return linked or (_names_note(row, layout) and layout.has(*ENGAGEMENT, "post_type"))

    def _is_sure(self, row: Found) -> bool:
        return (
            isinstance(row, RawRow) and not row.tentative and self._layout(row).holds != "authors"
        )

    def _is_item(self, value: Any) -> bool:
        """Whether a list's item is itself a post, and not an envelope round one."""
        return isinstance(value, dict) and self._layout(self._row(value, {})).holds == "posts"

    def _is_part(self, key: str) -> bool:
        """Whether a member of a post is its pictures, tags or comments."""
        return self._matcher.is_header(key) and "text" not in parse_header(key).concepts

    def _is_stray(self, value: dict[str, Any]) -> bool:
        """A lone object with a title and a description is seldom a post."""
        row = self._row(value, {})
        layout = self._layout(row)
        if self._context.named or layout.holds != "posts" or not layout.exporter.catch_all:
            return False
        inner = any(self._is_sure(found) for found in self._inside(value, {}, 0))
        return not inner and layout.columns.keys() <= _COMMONPLACE

    def _passed_down(self, envelope: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        """What an envelope says of all that is in it: search, time of collection, note, author."""
        headers, values = self._matcher.flatten(envelope.items())
        layout = self._matcher.layout(headers, "posts")
        said = {
            name: (headers[index], values[index])
            for name, (index, *_) in layout.columns.items()
            if isinstance(values[index], str | int | float) and values[index] != ""
        }
        passed = {n: said[n][1] for n in ("search_term", "collected_at", "followers") if n in said}
        header, cell = said.get("published_at", ("", ""))
        if parse_header(header).concepts == {"time"} and (":" in str(cell) or str(cell).isdigit()):
            passed.setdefault("collected_at", cell)  # An envelope is not published.
        if "post" in parse_header(said.get("post_id", ("",))[0]).concepts:
            passed["note_id"] = said["post_id"][1]
        if (profile := self._matcher.layout(headers)).holds == "authors" and profile.has(
            "followers"
        ):
            return (
                given
                | passed
                | {
                    name: values[index]
                    for name, (index, *_) in profile.columns.items()
                    if name in AUTHOR
                }
            )
        # The visitor of a saved page lies deeper than the owner of a list of notes.
        near = {n: said[n][1] for n in AUTHOR if n in said and said[n][0].count(".") < 2}
        return given | passed | near

    def _is_empty(self, value: Any) -> bool:
        """A search suggestion, or a page of results with none on it."""
        if not isinstance(value, dict):
            return value == []
        if value.get("model_type", value.get("modelType")) in vocabulary().not_posts:
            return True
        inner = value.get("data", value)
        return isinstance(inner, dict) and any(inner.get(key) == [] for key in ("items", "feeds"))


def _names_note(row: RawRow, layout: Layout) -> bool:
    return any(is_note_id(str(row.values[i])) for i in layout.columns.get("post_id", []))
