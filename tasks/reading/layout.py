"""What a table is: its exporter, whether it holds posts, comments or authors, and its columns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from whattree.tasks.reading import cells
from whattree.tasks.reading.exporters import Exporter, Role, exporters, header_key
from whattree.tasks.reading.headers import MEDIA_CONCEPTS, Headers, parse_header, path_steps
from whattree.tasks.reading.ids import is_note_id
from whattree.tasks.reading.mapping import Mappings
from whattree.tasks.reading.matching import ENGAGEMENT, match_columns
from whattree.tasks.reading.profiling import MOST, ColumnProfile
from whattree.tasks.reading.roles import Holds, classify
from whattree.tasks.reading.unread import unread_columns

_MAX_STEPS = 8
"""How deep into a record's objects its fields are looked for."""
_GROUPS = frozenset({"post", "author", "comment", "parent", "text", "count", "crawl"})
"""An object whose key has only these concepts groups fields of the record round it."""
_NAMES_A_TEXT = frozenset({"title", "text", "desc"})


@dataclass(frozen=True, eq=False)
class Layout:
    """What the columns under one set of headers mean."""

    exporter: Exporter
    holds: Holds
    headers: Headers
    columns: dict[str, list[int]]
    """For each field, the columns that hold it, most trusted first."""
    doubts: list[str] = field(default_factory=list)
    """Warnings of columns that were guessed at or left unread."""
    three_decimals: frozenset[int] = frozenset()
    """Columns in which `35.000` is 35."""
    dated_names: bool = False
    """Whether authors' names have a date glued on."""
    boilerplate: frozenset[str] = frozenset()
    """Bodies that are the site's own text."""

    @property
    def known(self) -> bool:
        """Whether the table is understood, even if only well enough to refuse it."""
        return self.holds != "nothing" or self.exporter.foreign

    def has(self, *fields: str) -> bool:
        """Whether any of these fields has a column."""
        return not self.columns.keys().isdisjoint(fields)

    def mapped(self) -> dict[str, str]:
        """Header -> field, with each field's most trusted column first."""
        fields = sorted(self.columns, key=lambda name: min(self.columns[name]))
        return {self.headers[index]: name for name in fields for index in self.columns[name]}


class SchemaMatcher:
    """Finds layouts, with the user's mappings above all else."""

    def __init__(self, mappings: Mappings | None = None) -> None:
        self._mappings = mappings or Mappings()
        self.layout = lru_cache(maxsize=512)(self._by_headers)
        self.is_header = lru_cache(maxsize=4096)(self._is_header)
        self.is_parent = lru_cache(maxsize=4096)(self._is_parent)

    def sampled_layout(self, headers: Headers, rows: Sequence[Sequence[Any]]) -> Layout:
        """The layout by headers and values. Each of `rows` has a cell for each header."""
        plain = self.layout(headers)
        if plain.exporter.native or plain.exporter.foreign or not headers:
            return plain
        if not plain.known and any("://" in header or is_note_id(header) for header in headers):
            return plain  # The file has no header, and this is its first post.
        profiles = [
            ColumnProfile([row[index] for row in rows], parse_header(header).unit)
            for index, header in enumerate(headers)
        ]
        mapped = self._mapped(headers, plain.exporter)
        holds, match = classify(headers, mapped, plain.exporter, profiles)
        self._mappings.note_use(headers, understood=holds != "nothing")
        first = {name: profiles[indexes[0]] for name, indexes in match.columns.items()}
        counts = [i for name in (*ENGAGEMENT, "followers") for i in match.columns.get(name, ())]
        unread = unread_columns(headers, profiles, match, mapped, plain.exporter, holds=holds)
        return Layout(
            plain.exporter,
            holds,
            headers,
            match.columns,
            match.doubts + unread,
            frozenset(index for index in counts if profiles[index].has_three_decimals),
            "author_name" in first and first["author_name"].share("dated_name") >= 1 - MOST,
            first["body"].boilerplate(first["title"].values)
            if {"title", "body"} <= first.keys()
            else frozenset(),
        )

    def flatten(
        self, items: Iterable[tuple[str, Any]], *, deep: bool = False
    ) -> tuple[Headers, list[Any]]:
        """A record as a row, with dotted headers for the objects that group its fields.

        `deep` opens every other object too, and those that are written into a cell as text.
        """
        headers: list[str] = []
        values: list[Any] = []

        def add(at: str, key: str, value: Any, steps: int) -> None:
            if type(value) in (dict, list) or (deep and cells.is_packed(value)):
                concepts = parse_header(key).concepts
                if isinstance(value, str) and not (value[0] == "{" and concepts & _NAMES_A_TEXT):
                    value = cells.decoded(value)
                value, link = cells.unwrapped(value, concepts)
                if link:
                    add(f"{at}{key}.", "link", link, 0)
                opens = self.is_parent(key) or (deep and not concepts & MEDIA_CONCEPTS)
                if type(value) is dict and value and steps and opens:
                    for inner, cell in value.items():
                        add(f"{at}{key}.", str(inner), cell, steps - 1)
                    return
            headers.append(at + key)
            values.append(value)

        for key, value in items:
            add("", key, value, _MAX_STEPS)
        return tuple(headers), values

    def _is_header(self, text: str) -> bool:
        """Whether a text names a field by itself."""
        roles: tuple[Role, ...] = ("posts", "comments")
        named = any(match_columns([text], role, {}).columns for role in roles)
        return named or header_key(text) in self._mappings.keys

    def _is_parent(self, key: str) -> bool:
        """Whether an object under this key only groups fields."""
        header = parse_header(key)
        plain = not header.unknown and header.number is None and header.concepts <= _GROUPS
        return plain or header_key(key) in self._mappings.parents

    def _by_headers(self, headers: Headers, role: Role | None = None) -> Layout:
        """The layout as far as the headers alone show it. `role` says what the rows are."""
        paths = [
            [header_key(step) for step in path_steps(header)][:_MAX_STEPS] for header in headers
        ]
        present = {
            ".".join(steps[start:end])
            for steps in paths
            for start in range(len(steps))
            for end in range(start + 1, len(steps) + 1)
        }
        exporter = next(e for e in exporters() if e.is_signed_by(present))
        mapped = self._mapped(headers, exporter)
        if role or exporter.native:
            role = role or "posts"
            return Layout(exporter, role, headers, match_columns(headers, role, mapped).columns)
        if exporter.foreign:
            return Layout(exporter, "nothing", headers, {})
        holds, match = classify(headers, mapped, exporter, None)
        self._mappings.note_use(headers, understood=holds != "nothing")
        return Layout(exporter, holds, headers, match.columns)

    def _mapped(self, headers: Headers, exporter: Exporter) -> dict[int, str]:
        return self._mappings.for_headers(headers, exporter.columns)
