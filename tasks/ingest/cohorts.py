"""Keeping posts that were read before a change apart from those read since, until none waits.

Setting apart the stale posts alone would not do. They are just those that have what the change is
about, so the rest would seem to show that it used to be rare. For the same reason a post that is
read again does not join the new ones: it goes to a part of its cohort, such as `12/15`.

The functions give what to overwrite in the next commit, or nothing if there is no change.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from whattree.tasks.store import Store

if TYPE_CHECKING:
    import pyarrow as pa

_TABLE = "cohorts"
_GIVEN = "post_id IN (SELECT unnest($posts::VARCHAR[]))"


def opened(store: Store, stale: Collection[str]) -> dict[str, pa.Table]:
    """With a new cohort of all posts that are in none, of each engine that has one of these."""
    query = f"""
        WITH outside AS (SELECT post_id, engine FROM posts ANTI JOIN cohorts USING (post_id))
        FROM cohorts UNION ALL SELECT post_id, $batch FROM outside
        WHERE engine IN (SELECT engine FROM outside WHERE {_GIVEN})"""
    return _changed(store, query, posts=[*stale], batch=_next_batch(store)) if stale else {}


def parted(store: Store, redone: Collection[str]) -> dict[str, pa.Table]:
    """With these posts in a new part of their cohorts."""
    query = f"""
        SELECT post_id, CASE WHEN {_GIVEN} THEN cohort || '/' || $batch ELSE cohort END AS cohort
        FROM cohorts"""
    wanted = redone and store.manifest().files.get(_TABLE)
    return _changed(store, query, posts=[*redone], batch=_next_batch(store)) if wanted else {}


def closed(store: Store, waiting: Collection[str], failed: Collection[str]) -> dict[str, pa.Table]:
    """Without the cohorts in which no post is `waiting`. One that `failed` stays by itself."""
    query = f"""
        WITH members AS (
            SELECT post_id, cohort, engine || ' ' || split_part(cohort, '/', 1) AS whole
            FROM cohorts JOIN posts USING (post_id)
        )
        SELECT post_id, cohort FROM members
        WHERE whole IN (SELECT whole FROM members WHERE {_GIVEN})
            OR post_id IN (SELECT unnest($failed::VARCHAR[]))"""
    wanted = store.manifest().files.get(_TABLE)
    return _changed(store, query, posts=[*waiting], failed=[*failed]) if wanted else {}


def _next_batch(store: Store) -> str:
    return str(store.manifest().batch + 1)


def _changed(store: Store, query: str, **parameters: object) -> dict[str, pa.Table]:
    with store.connect() as con:
        con.execute(f"CREATE TEMP TABLE wanted AS {query}", parameters)
        differ = "(FROM wanted EXCEPT FROM cohorts) UNION ALL (FROM cohorts EXCEPT FROM wanted)"
        if not con.execute(f"FROM ({differ}) LIMIT 1").fetchall():
            return {}
        return {_TABLE: con.sql("FROM wanted").to_arrow_table()}
