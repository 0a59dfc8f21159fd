"""Finding the posts, comments and profiles in a JSON value, whatever envelopes hold them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from whattree.tasks.reading import cells
from whattree.tasks.reading.containers.table import (
    MalformedRow,
    RawRow,
    ReadContext,
)
from whattree.tasks.reading.exporters import vocabulary
from whattree.tasks.reading.headers import Headers, parse_header
from whattree.tasks.reading.ids import id_in_url, is_note_id
from whattree.tasks.reading.layout import Layout
from whattree.tasks.reading.matching import AUTHOR, ENGAGEMENT

MAX_NESTING = 12
"""How deep inside envelopes records are looked for."""

Found = RawRow | MalformedRow

_COMMONPLACE = {"title", "body", "url", "post_type", "author_name", "published_at", "images"}


class RecordFinder:
    """Finds the records in one file. `given` is what the envelopes round a value say of it."""

    def __init__(self, context: ReadContext) -> None:
        self._context, self._matcher = context, context.matcher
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

    def among(
        self, values: list[Any], given: dict[str, Any], depth: int, *, every: bool
    ) -> Iterator[Found]:
        """The records in a list. With `every`, or beside a post, an item that has none is bad."""
        values = [item for value in values for item in _untransposed(value)]
        found = [self._inside(value, given, depth, listed=True) for value in values]
        every = every or any(self.is_sure(row) for rows in found for row in rows)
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
            return list(self.among(value, given, depth + 1, every=False))
        if value.keys() == {"text", "link"}:
            return []  # A hyperlink.
        row = self._row(value, given)
        layout = self._layout(row)
        if self._is_record(row, layout):
            return [row]
        outer = self.passed_down(value, given)
        rows: list[Found] = []
        for key, inner in value.items():
            if layout.holds == "posts" and not isinstance(inner, str) and self._is_part(key):
                continue
            by_id = is_note_id(key) and isinstance(inner, dict)
            found = self._inside(inner, outer | {"id": key} if by_id else outer, depth + 1)
            if by_id and not found:
                found = [self._row(inner, {"id": key})]
            elif self._is_wrapper(row, layout, inner) and len(found) == 1:
                found = self._inside(inner, outer | {"id": value["id"]}, depth + 1)
            rows += [r for r in found if not self._is_furniture(key, r)]
        if layout.holds == "authors":
            others = [
                r for r in rows if not isinstance(r, RawRow) or self._layout(r).holds != "authors"
            ]
            return [row, *others] if layout.has("followers") else rows
        if layout.holds != "posts" or any(map(self.is_sure, rows)):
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

    def _is_wrapper(self, row: RawRow, layout: Layout, inner: Any) -> bool:
        """Whether a record holds only the id of the post that is inside it."""
        is_bare = layout.holds == "nothing" and "id" in row.headers and _names_note(row, layout)
        return (
            is_bare
            and isinstance(inner, dict)
            and not self._layout(self._row(inner, {})).has("post_id")
        )

    def _is_furniture(self, key: str, row: Found) -> bool:
        """Under a program's key such as `banners`, a post needs something that only posts have."""
        header = parse_header(key)
        if not isinstance(row, RawRow) or "post" in header.concepts or not header.unknown:
            return False
        layout = self._layout(row)
        if not (key.isascii() and key.isalpha()) or layout.holds != "posts":
            return False
        tagged = any("#" in str(row.values[index]) for index in layout.columns.get("body", []))
        marks = (*ENGAGEMENT, "comment_list", "hashtags", "url")
        return not (tagged or layout.has(*marks) or self._is_record(row, layout))

    def is_sure(self, row: Found) -> bool:
        return (
            isinstance(row, RawRow) and not row.tentative and self._layout(row).holds != "authors"
        )

    def _is_item(self, value: Any) -> bool:
        """Whether a list's item is itself a post, and not an envelope round one."""
        return isinstance(value, dict) and self._layout(self._row(value, {})).holds == "posts"

    def _is_part(self, key: str) -> bool:
        """Whether a member of a post is its pictures, tags or comments."""
        return self._matcher.is_header(key) and "text" not in parse_header(key).concepts

    def is_stray(self, value: dict[str, Any]) -> bool:
        """A lone object with a title and a description is seldom a post."""
        row = self._row(value, {})
        layout = self._layout(row)
        if self._context.named or layout.holds != "posts" or not layout.exporter.catch_all:
            return False
        inner = any(self.is_sure(found) for found in self._inside(value, {}, 0))
        return not inner and layout.columns.keys() <= _COMMONPLACE

    def passed_down(self, envelope: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
        """What an envelope says of all that is in it: search, time of collection, note, author."""
        headers, values = self._matcher.flatten(envelope.items())
        layout = self._matcher.layout(headers, "posts")
        said = {
            name: (headers[index], values[index])
            for name, (index, *_) in layout.columns.items()
            if isinstance(values[index], str | int | float) and values[index] != ""
        }
        passed: dict[str, Any] = {
            n: said[n][1] for n in ("search_term", "collected_at", "followers") if n in said
        }
        header, cell = said.get("published_at", ("", ""))
        if parse_header(header).concepts == {"time"} and (":" in str(cell) or str(cell).isdigit()):
            passed.setdefault("collected_at", cell)  # An envelope is not published.
        for header, cell in zip(headers, values, strict=True):
            is_update = parse_header(header).is_just("unused", "time")
            if is_update and cell and not layout.has("title", "post_id"):
                passed.setdefault("collected_at", cell)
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


def _untransposed(value: Any) -> list[Any]:
    """The records of a table that is written by columns, as pandas does; else the value alone."""
    if not isinstance(value, dict) or len(value) < 2:
        return [value]
    names, rows = value.get("columns"), value.get("data", value.get("rows"))
    if isinstance(names, list) and isinstance(rows, list) and all(type(r) is list for r in rows):
        return [dict(zip(map(str, names), row, strict=False)) for row in rows]
    first, *_ = columns = value.values()
    alike = all(type(column) is dict and column.keys() == first.keys() for column in columns)
    if alike and first and all(map(str.isdigit, first)):
        return [{name: column[key] for name, column in value.items()} for key in first]
    return [value]


def _names_note(row: RawRow, layout: Layout) -> bool:
    return any(is_note_id(str(row.values[i])) for i in layout.columns.get("post_id", []))
