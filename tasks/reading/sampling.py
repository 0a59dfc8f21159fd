"""Gives each row of a table the layout that its headers and a sample of its fellows show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from whattree.tasks.reading import cells
from whattree.tasks.reading.containers.table import MalformedRow, RawRow
from whattree.tasks.reading.exporters import header_key, vocabulary
from whattree.tasks.reading.headers import Headers, parse_header
from whattree.tasks.reading.layout import Layout, SchemaMatcher
from whattree.tasks.reading.matching import match_columns
from whattree.tasks.reading.parsing import has_note_id
from whattree.tasks.reading.profiling import SAMPLE_ROWS
from whattree.tasks.reading.row import MappedRow, TableContext

_BLANK = (None, "")
_ALIKE = 0.7
"""Records that share this much of their keys are rows of one kind."""


def mapped_rows(
    rows: Iterable[RawRow | MalformedRow], sheet: TableContext
) -> Iterator[MappedRow | MalformedRow]:
    """The rows, in order, each with its layout."""
    matcher = sheet.matcher
    rest = _with_comments_plain(
        _opened(row, matcher) if isinstance(row, RawRow) else row for row in rows
    )
    first: list[RawRow | MalformedRow] = []
    failure = None
    try:
        first.extend(islice(rest, SAMPLE_ROWS))
    except Exception as error:  # The rows before the fault are still good.
        failure = error
    sample: dict[Headers, list[Sequence[Any]]] = {}
    for row in first:
        if isinstance(row, RawRow):
            sample.setdefault(row.headers, []).append(row.values)
    unsampled: list[Sequence[Any]] = []

    @lru_cache(maxsize=512)
    def layout_of(headers: Headers) -> Layout:
        alike = [other for other in sample if _overlap(other, headers) >= _ALIKE]
        fellows = [_under(headers, other, values) for other in alike for values in sample[other]]
        return matcher.sampled_layout(
            headers, fellows if headers in sample else fellows + unsampled
        )

    def mapped(row: RawRow) -> MappedRow:
        unsampled[:] = [row.values]
        layout, values = layout_of(row.headers), row.values
        if not layout.known and row.headers:
            # JSON leaves empty fields out, so an untitled post lacks a key that the others have.
            fuller = (layout_of(other) for other in sample if set(other) > set(row.headers))
            if full := next((other for other in fuller if other.holds == "posts"), None):
                layout, values = full, _under(full.headers, row.headers, values)
        return MappedRow(sheet, layout, values, row.number)

    head = [mapped(row) if isinstance(row, RawRow) else row for row in first]
    posts = [row for row in head if isinstance(row, MappedRow) and row.layout.holds == "posts"]
    sheet.has_note_ids = 2 * sum(map(has_note_id, posts)) >= len(posts) > 0
    yield from chain(head, (mapped(row) if isinstance(row, RawRow) else row for row in rest))
    if failure:
        raise failure


def _opened(row: RawRow, matcher: SchemaMatcher) -> RawRow:
    """With a cell for each header, and with objects and links as further columns."""
    values = row.values
    if len(values) != len(row.headers):
        values = [*values, *[None] * len(row.headers)][: len(row.headers)]
    packed = any(type(cell) is dict or cells.is_packed(cell) for cell in values)
    if packed and not matcher.layout(row.headers).exporter.native:
        return RawRow(
            row.number, *matcher.flatten(zip(row.headers, values, strict=True), deep=True)
        )
    return row if values is row.values else row._replace(values=values)


def _with_comments_plain(rows: Iterable[RawRow | MalformedRow]) -> Iterator[RawRow | MalformedRow]:
    """The rows, with two habits of sheets undone so that each comment's row speaks for itself.

    A post that is written only beside its first comment is filled down. Where a column says that
    a row is a comment, the header of that row's text says so too.
    """
    above: RawRow | None = None
    for row in rows:
        if isinstance(row, RawRow):
            posts, types = _columns(row.headers)
            if above and above.headers == row.headers and _continues(row, posts):
                start = next(n for n, cell in enumerate(row.values) if cell not in _BLANK)
                row = row._replace(values=[*above.values[:start], *row.values[start:]])
            above = row
            if "body" in posts and any(_says_comment(row.values[column]) for column in types):
                headers = list(row.headers)
                headers[posts["body"][0]] = "comment text"
                row = row._replace(headers=tuple(headers))
        yield row


@lru_cache(maxsize=512)
def _columns(headers: Headers) -> tuple[dict[str, list[int]], list[int]]:
    types = [n for n, header in enumerate(headers) if "type" in parse_header(header).concepts]
    return match_columns(headers, "posts", {}).columns, types


def _continues(row: RawRow, posts: dict[str, list[int]]) -> bool:
    """Whether a row has a comment, and nothing up to the last column that would name its post."""
    if "comment_text" not in posts or row.values[posts["comment_text"][0]] in _BLANK:
        return False
    naming = [posts[name][0] for name in ("post_id", "url", "title", "body") if name in posts]
    return bool(posts.keys() & {"title", "body"}) and all(
        cell in _BLANK for cell in row.values[: max(naming) + 1]
    )


def _says_comment(cell: object) -> bool:
    return isinstance(cell, str) and header_key(cell) in vocabulary().comment_types


def _overlap(one: Headers, other: Headers) -> float:
    return len({*one} & {*other}) / max(len({*one, *other}), 1)


def _under(wanted: Headers, headers: Headers, values: Sequence[Any]) -> Sequence[Any]:
    """A row's cells in the order of other headers."""
    if wanted == headers:
        return values
    by_header = dict(zip(headers, values, strict=True))
    return [by_header.get(header) for header in wanted]
