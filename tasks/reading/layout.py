"""From a table's headers to its exporter, and to the field that each column holds."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from whattree.schemas.post import COUNTS
from whattree.tasks.reading.exporters import IGNORE, Exporter, exporters, header_key, vocabulary

Holds = Literal["posts", "comments", "nothing"]
Headers = tuple[str, ...]

_REMARK = re.compile(r"(.+?)[(\[【]([^()\[\]【】]*)[)\]】]")
_MAX_STEPS = 6


@dataclass(frozen=True, eq=False)
class Layout:
    """What a set of headers means."""

    exporter: Exporter
    holds: Holds
    headers: Headers
    columns: dict[str, list[int]]
    """For each field, the columns that hold it, most trusted first."""
    units: dict[int, int]
    """Multipliers that headers give their columns, as 点赞(万) does."""

    @property
    def known(self) -> bool:
        """Whether the table is understood, even if only well enough to refuse it."""
        return self.holds != "nothing" or self.exporter.foreign or bool(self.exporter.holds_nothing)

    def mapped(self) -> dict[str, str]:
        fields = {index: field for field, indexes in self.columns.items() for index in indexes}
        return {self.headers[index]: fields[index] for index in sorted(fields)}


class SchemaMatcher:
    """Finds layouts, with the user's mapping above all else."""

    def __init__(self, mapping: Mapping[str, str] | None = None) -> None:
        self._mapping = {header_key(header): field for header, field in (mapping or {}).items()}
        self._aliases = {
            role: {
                header_key(alias): (field, rank)
                for field, aliases in fields.items()
                for rank, alias in enumerate(aliases)
            }
            for role, fields in (("posts", vocabulary().posts), ("comments", vocabulary().comments))
        }
        self._wrappers = {header_key(name) for name in vocabulary().wrappers}
        self._names = {*self._aliases["posts"], *self._aliases["comments"], *self._mapping}
        self._parents = self._wrappers | {
            step for name in self._names for step in name.split(".")[:-1]
        }
        self.layout = lru_cache(maxsize=512)(self._layout)

    def is_header(self, text: str) -> bool:
        return len(text) < 60 and header_key(text) in self._names

    def is_parent(self, key: str) -> bool:
        return header_key(key) in self._parents

    def flatten(self, record: Mapping[str, Any]) -> tuple[Headers, list[Any]]:
        """A JSON object as a row, with dotted headers for the objects that group its fields."""
        flat: dict[str, Any] = {}
        self._flatten(record, "", flat, _MAX_STEPS)
        return tuple(flat), list(flat.values())

    def _flatten(self, record: Mapping[str, Any], at: str, flat: dict[str, Any], left: int) -> None:
        for key, value in record.items():
            if type(value) is dict and value and left and header_key(key) in self._parents:
                self._flatten(value, f"{at}{key}.", flat, left - 1)
            else:
                flat[at + key] = value

    def _layout(self, headers: Headers, nested_comment: bool = False) -> Layout:
        spellings = [self._spellings(header) for header in headers]
        present = {key for keys in spellings for key in keys}
        for key in list(present):
            steps = key.split(".")
            present.update(".".join(steps[:end]) for end in range(1, len(steps)))
        exporter = next(e for e in exporters() if _has_any(present, e.signs))
        if not nested_comment and (exporter.foreign or exporter.holds_nothing):
            return Layout(exporter, "nothing", headers, {}, {})
        posts = self._columns(spellings, "posts", exporter)
        comments = self._columns(spellings, "comments", exporter)
        signed = _has_any(present, vocabulary().comment_signs) or any(
            self._mapping.get(key) in ("content", "comment_id") for key in present
        )
        holds: Holds = "nothing"
        if nested_comment or (signed and not exporter.native and _are_comments(posts, comments)):
            holds = "comments"
        elif exporter.native or self._are_posts(posts, present):
            holds = "posts"
        units = {
            index: vocabulary().count_units[remark[2]]
            for index, keys in enumerate(spellings)
            if (remark := _REMARK.fullmatch(keys[0])) and remark[2] in vocabulary().count_units
        }
        return Layout(exporter, holds, headers, comments if holds == "comments" else posts, units)

    def _spellings(self, header: str) -> list[str]:
        """The header, then without each wrapper, then the parts of one such as 标题(title)."""
        keys = [header_key(header)]
        while (parts := keys[-1].partition("."))[2] and parts[0] in self._wrappers:
            keys.append(parts[2])
        if remark := _REMARK.fullmatch(keys[-1]):
            keys += remark.groups()
        return keys

    def _columns(
        self, spellings: list[list[str]], role: str, exporter: Exporter
    ) -> dict[str, list[int]]:
        fields = vocabulary().posts if role == "posts" else vocabulary().comments
        special = {header_key(h): field for h, field in exporter.columns.items()} | self._mapping
        ranked: list[tuple[int, int, str]] = []
        for index, keys in enumerate(spellings):
            for key in keys:
                if key in special and (special[key] in fields or special[key] == IGNORE):
                    ranked.append((-1, index, special[key]))
                elif key in self._aliases[role]:
                    field, rank = self._aliases[role][key]
                    ranked.append((rank, index, field))
                else:
                    continue
                break
        chosen = {field for rank, _, field in ranked if rank < 0}
        columns: dict[str, list[int]] = {}
        for rank, index, field in sorted(ranked):
            if field != IGNORE and (rank < 0 or field not in chosen):
                columns.setdefault(field, []).append(index)
        return columns

    def _are_posts(self, columns: dict[str, list[int]], present: set[str]) -> bool:
        if "title" in columns or "body" in columns:
            return len(columns) > 1 or not present.isdisjoint(self._mapping)
        named = not present.isdisjoint(map(header_key, vocabulary().posts["post_id"][:-1]))
        return named and any(
            name in columns for name in (*COUNTS, "images", "cover", "comment_list")
        )


def _are_comments(posts: dict[str, list[int]], comments: dict[str, list[int]]) -> bool:
    """Not where a post is repeated beside each of its comments, or has only a column like one."""
    text = comments.get("content", [])[:1]
    if posts.get("body", text) != text or "collects" in posts:
        return False
    if "title" not in posts:
        return bool(text) or "comment_id" in posts
    certain = "comment_id" in posts or "comment_text" in posts
    return certain and bool(text) and ("post_id" in comments or "url" in comments)


def _has_any(present: set[str], signs: list[list[str]]) -> bool:
    return any(all(header_key(header) in present for header in sign) for sign in signs)
