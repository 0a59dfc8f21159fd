"""A temporary database for what one run reads, so that memory does not grow with it."""

from __future__ import annotations

import sqlite3
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from pydantic_core import to_json

from whattree.schemas.post import COUNTS, AuthorProfile, Reject
from whattree.tasks.reading.cells import storable
from whattree.tasks.reading.ids import is_rounded
from whattree.tasks.reading.media_files import ExportLocation
from whattree.tasks.reading.parsing import ParsedRow
from whattree.tasks.reading.report import FileReport, Warnings
from whattree.tasks.reading.roles import Holds
from whattree.tasks.reading.times import DateOrder

_SCHEMA = """
PRAGMA page_size = 16384;
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA cache_size = -8000;
PRAGMA temp_store = FILE;
CREATE TABLE parsed (
    post_id TEXT, origin INTEGER, number INTEGER, is_post INTEGER, rounded INTEGER, content BLOB,
    serial TEXT, title TEXT, only_titled INTEGER
);
CREATE TABLE arrivals (content BLOB);
-- Files by what their names may join on, and the posts that would join on each such key.
CREATE TABLE media (key TEXT, path BLOB, PRIMARY KEY (key, path)) WITHOUT ROWID;
CREATE TABLE claims (key TEXT, post_id TEXT, PRIMARY KEY (key, post_id)) WITHOUT ROWID;
"""


@dataclass
class TableStats:
    """What a table's columns hold, for the cells that cannot be read alone."""

    numbers: Counter[str] = field(default_factory=Counter)
    """How many rows have each count above 0."""
    zeros: Counter[str] = field(default_factory=Counter)
    date_orders: set[DateOrder] = field(default_factory=set)

    def add(self, parsed: ParsedRow) -> None:
        if parsed.date_order:
            self.date_orders.add(parsed.date_order)
        if parsed.post:
            counts = [(n, getattr(c, n)) for c in parsed.post.history for n in COUNTS]
        else:
            counts = [("likes", parsed.comments[0].likes)]
        for name, value in counts:
            if value is not None:
                (self.numbers if value else self.zeros)[name] += 1

    def blank_is_zero(self, name: str) -> bool:
        return bool(self.numbers[name]) and not self.zeros[name]

    @property
    def zero_followers_are_unknown(self) -> bool:
        """Most authors have some followers, so a tool that writes 0 for most did not look."""
        return self.zeros["followers"] > self.numbers["followers"]


@dataclass
class Origin:
    """The table that rows came from."""

    source: str
    place: ExportLocation
    stats: TableStats
    holds: Holds


class Spool:
    """The rows of a run, and the account of it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.db = sqlite3.connect(folder / "spool.db", check_same_thread=False)
        self.db.executescript(_SCHEMA)
        self.origins: list[Origin] = []
        self.files: list[FileReport] = []
        self.rejects: list[Reject] = []
        self.warnings = Warnings()
        self.rows_read = 0
        self._profiles: list[tuple[AuthorProfile, TableStats]] = []

    def close(self) -> None:
        self.db.close()

    def add(self, parsed: ParsedRow, origin: int, number: int) -> None:
        self.origins[origin].stats.add(parsed)
        is_post = parsed.post is not None
        rounded = not is_post and is_rounded(parsed.post_id)
        other_names = parsed.serial, parsed.post and parsed.post.title, parsed.only_titled
        self.db.execute(
            "INSERT INTO parsed VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (parsed.post_id, origin, number, is_post, rounded, to_json(parsed), *other_names),
        )

    def add_profile(self, profile: AuthorProfile, origin: int) -> None:
        stats = self.origins[origin].stats
        (stats.numbers if profile.followers else stats.zeros)["followers"] += 1
        self._profiles.append((profile, stats))

    def profiles(self) -> list[AuthorProfile]:
        """Those whose followers are known."""
        return [
            p for p, stats in self._profiles if p.followers or not stats.zero_followers_are_unknown
        ]

    def reject(
        self,
        source: Path | str,
        reason: str,
        row: int | None = None,
        post_id: str | None = None,
        raw: str | None = None,
        author: tuple[str | None, str | None] = (None, None),
    ) -> None:
        source, reason = storable(str(source)), storable(reason)
        self.rejects.append(
            Reject(
                source=source,
                row=row,
                post_id=post_id,
                reason=reason,
                raw=raw,
                author_id=author[0],
                author_name=author[1],
            )
        )
