"""JSON and JSON Lines, read a record at a time, from whatever envelope holds the records."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import IO, Any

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
from whattree.tasks.reading.exporters import header_key, vocabulary
from whattree.tasks.reading.ids import is_note_id

MAX_NESTING = 12
"""How deep inside envelopes records are looked for."""

_OPENING = re.compile(r'\{\s*(?:["}\']|$)|\[\s*(?:[\[\]{"]|$|\d+\s*,|null)')
_COMMONPLACE = {"title", "body", "url", "post_type", "author_name", "published_at", "images"}


def json_table(text: IO[str], head: str, context: ReadContext, suffix: str) -> RawTable | None:
    """None if it is not JSON. `head` is the start of `text`, which is still unread."""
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
        return RawTable(_RecordFinder(context).lines(text))
    if opens and len(lines) == 1 and suffix in (".jsonl", ".ndjson") and len(head) > 100_000:
        return RawTable(
            _RecordFinder(context).lines(text)
        )  # The first line is too long to judge by.
    return RawTable(_RecordFinder(context).document(text)) if opens else None


class _RecordFinder:
    """Finds the records in one file."""

    def __init__(self, context: ReadContext) -> None:
        self._context, self._matcher = context, context.matcher
        self._limit = context.limits.max_row_chars
        self._inherited = {
            header_key(alias): name
            for name, aliases in (
                ("search_term", vocabulary().posts["search_term"]),
                ("note_id", vocabulary().comments["post_id"]),
            )
            for alias in aliases
        }

    def lines(self, text: IO[str]) -> Iterator[RawRow | MalformedRow]:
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

    def document(self, text: IO[str]) -> Iterator[RawRow | MalformedRow]:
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

    def _streamed(
        self, stream: JsonStream, given: dict[str, Any], depth: int
    ) -> Iterator[RawRow | MalformedRow]:
        """The records in the array or object that comes next, however large it is."""
        if depth > MAX_NESTING:
            raise BadValueError("it is nested too deeply")
        if stream.peek() == "[":
            yield from self._items(stream, given, depth)
            return
        try:
            value = stream.value(CHUNK)
        except (BadValueError, CutOffError):
            yield from self._members(stream, given, depth)
        else:
            if depth or stream.peek() or not self._is_stray(value):
                yield from self._among([value], given, depth, every=depth == 0)

    def _items(
        self, stream: JsonStream, given: dict[str, Any], depth: int
    ) -> Iterator[RawRow | MalformedRow]:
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
            if rows and not every:  # So the items before it were meant to be records too.
                every = True
                yield from self._among(passed, given, depth, every=True)
            elif not every and len(passed) < 100:
                passed.append(value)
            yield from rows
        stream.step()

    def _members(
        self, stream: JsonStream, given: dict[str, Any], depth: int
    ) -> Iterator[RawRow | MalformedRow]:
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
            if start in "{[" and not self._is_field(key, own):
                yield from self._streamed(stream, outer, depth + 1)
            elif len(own) < 1000:
                own[key] = stream.value(self._limit)
            else:
                stream.value(self._limit)
        stream.step()
        yield from self._among([own], given, depth, every=False)

    def _is_field(self, key: str, own: dict[str, Any]) -> bool:
        """Whether a member belongs to a record, not to an envelope."""
        if header_key(key) == "data":
            return False
        return self._matcher.is_header(key) or self._matcher.is_parent(key)

    def _among(
        self, values: list[Any], given: dict[str, Any], depth: int, *, every: bool
    ) -> Iterator[RawRow | MalformedRow]:
        """The records in a list. With `every`, or beside a record, an item that has none is bad."""
        found = [self._inside(value, given, depth) for value in values]
        every = every or any(found)
        for value, rows in zip(values, found, strict=True):
            if rows:
                yield from rows
            elif not every or self._is_empty(value):
                continue
            elif isinstance(value, dict):
                yield RawRow(0, *self._matcher.flatten(value))
            else:
                yield MalformedRow(0, "it is not a JSON object")

    def _inside(self, value: Any, given: dict[str, Any], depth: int) -> list[RawRow | MalformedRow]:
        if depth > MAX_NESTING or not value:
            return []
        if isinstance(value, list):
            return list(self._among(value, given, depth + 1, every=False))
        if not isinstance(value, dict):
            return []
        record = self._record(value)
        if record and self._is_post(record):
            return [self._record(given | value) or record] if given else [record]
        outer = self._passed_down(value, given)
        rows: list[RawRow | MalformedRow] = []
        for key, inner in value.items():
            if isinstance(inner, dict | list) and not (record and self._matcher.is_header(key)):
                by_id = is_note_id(key)
                found = self._inside(inner, outer | {"id": key} if by_id else outer, depth + 1)
                if not found and by_id and isinstance(inner, dict):
                    found = [RawRow(0, *self._matcher.flatten({"id": key} | inner))]
                rows += found
        if rows or not record:
            return rows
        return [self._record(given | value) or record]

    def _record(self, value: dict[str, Any]) -> RawRow | None:
        headers, values = self._matcher.flatten(value)
        return RawRow(0, headers, values) if self._matcher.layout(headers).known else None

    def _is_stray(self, value: dict[str, Any]) -> bool:
        """A lone object with a title and a description is seldom a post."""
        record = self._record(value)
        if self._context.named or not record or self._inside(value, {}, 0) != [record]:
            return False
        layout = self._matcher.layout(record.headers)
        return layout.exporter.signs == [[]] and layout.columns.keys() <= _COMMONPLACE

    def _is_post(self, record: RawRow) -> bool:
        """Beyond doubt. An envelope may have a title and a date of its own."""
        layout = self._matcher.layout(record.headers)
        return (
            layout.holds != "posts"
            or layout.exporter.native
            or not layout.columns.keys().isdisjoint(("post_id", "likes"))
        )

    def _passed_down(self, envelope: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        """An envelope's search term and note id hold for what is in it."""
        return given | {
            name: value
            for key, value in envelope.items()
            if isinstance(value, str) and (name := self._inherited.get(header_key(key)))
        }

    def _is_empty(self, value: Any) -> bool:
        """A search suggestion, or a page of results with none on it."""
        if not isinstance(value, dict):
            return value == []
        if value.get("model_type", value.get("modelType")) in vocabulary().not_posts:
            return True
        inner = value.get("data", value)
        return isinstance(inner, dict) and any(inner.get(key) == [] for key in ("items", "feeds"))
