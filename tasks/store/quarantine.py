"""The list of what is set aside. It shows what is wrong now, not what ever was."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from whattree.schemas.post import Reject
from whattree.schemas.tables import TABLES
from whattree.schemas.tables.posts import STAGES
from whattree.tasks.store.store import Store

if TYPE_CHECKING:
    import pyarrow as pa
    from duckdb import DuckDBPyConnection

READ, TAKE_APART, LOST = STAGES


class _Entry(NamedTuple):
    source: str | None
    row: int | None
    post_id: str | None
    reason: str | None
    stage: str
    raw: str | None
    author_id: str | None


class Quarantine:
    """The `quarantine` table, held in memory by the one who has the writer's lock."""

    def __init__(self, store: Store) -> None:
        with store.connect() as con:
            self._saved = [_Entry(*row) for row in con.execute("FROM quarantine").fetchall()]
        self._entries = list(self._saved)

    def posts(self, stage: str = TAKE_APART) -> dict[str, str]:
        """The reason for each post that was set aside at this stage."""
        entries = [entry for entry in self._entries if entry.stage == stage]
        return {entry.post_id: entry.reason or "" for entry in entries if entry.post_id}

    def reread(self, sources: Collection[str], rejects: Iterable[Reject]) -> None:
        """These files were read again, and these are now their bad rows."""
        kept = [e for e in self._entries if e.stage != READ or e.source not in sources]
        self._entries = list(dict.fromkeys(kept + [_entry(r, READ) for r in rejects]))

    def retried(self, posts: Collection[str], rejects: list[Reject]) -> None:
        """These posts were tried again, and these are the ones that failed."""
        gone = {*posts, *(reject.post_id for reject in rejects)}
        kept = [e for e in self._entries if e.stage != TAKE_APART or e.post_id not in gone]
        self._entries = kept + [_entry(reject, TAKE_APART) for reject in rejects]

    def regained(self, sources: Iterable[str], posts: Collection[str]) -> None:
        """These files are stored again, and told of these posts. A file may have been moved."""
        sources = set(sources)
        names = {PurePath(source).name for source in sources}

        def is_back(entry: _Entry) -> bool:
            same_name = entry.source is None or PurePath(entry.source).name in names
            return entry.source in sources or (same_name and entry.post_id in posts)

        self._entries = [e for e in self._entries if e.stage != LOST or not is_back(e)]

    def changes(self) -> dict[str, pa.Table]:
        """What to overwrite in the next commit; nothing if all is as it was."""
        if set(self._entries) == set(self._saved):
            return {}
        self._saved = list(self._entries)
        return {"quarantine": TABLES["quarantine"].from_tuples(self._entries)}


def lost_exports(con: DuckDBPyConnection) -> dict[str, int]:
    """Each export that holds what a damaged file took with it, and for how many posts."""
    query = f"""
        SELECT coalesce(source, 'the exports of the posts listed in quarantine'),
            count(DISTINCT post_id)
        FROM quarantine WHERE stage = '{LOST}' GROUP BY 1 ORDER BY 1"""
    return dict(con.execute(query).fetchall())


def _entry(reject: Reject, stage: str) -> _Entry:
    texts = (reject.source, reject.post_id, reject.reason, reject.raw, reject.author_id)
    source, post_id, reason, raw, author = (
        text and text.encode(errors="replace").decode() for text in texts
    )
    return _Entry(source, reject.row, post_id, reason, stage, raw, author)
