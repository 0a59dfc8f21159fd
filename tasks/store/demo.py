"""Telling the demo's made-up posts from real ones."""

from __future__ import annotations

from whattree.schemas.errors import UsageError
from whattree.tasks.store.store import Store

DEMO = "demo"
"""The manifest's mark of a store that the demo has written to."""

# Stores from before the mark are known by these: no export names its authors so.
_FROM_THE_SAMPLE = r"""coalesce(
    regexp_full_match(post_id, 'demo-\d{4,}') AND regexp_full_match(author_id, 'made-up-\d{3,}'),
    false)"""


def is_made_up(store: Store) -> bool:
    """Whether the store holds the demo's posts, so that its findings mean nothing."""
    return DEMO in store.manifest().marks or _has_post(store, _FROM_THE_SAMPLE)


def refuse_real_posts(store: Store) -> None:
    """Raise `UsageError` if the store holds anything real: the two must never mix."""
    with store.connect() as con:
        ahead = con.execute("FROM comments ANTI JOIN posts USING (post_id) LIMIT 1").fetchall()
    if ahead or _has_post(store, f"NOT {_FROM_THE_SAMPLE}"):
        raise UsageError(
            "{} holds your own posts, and the demo's are made up. Give the demo another folder "
            "with --store.",
            store.root,
        )


def claim_for_demo(store: Store) -> None:
    """Record that the store is the demo's, unless it holds anything real."""
    with store.lock():
        refuse_real_posts(store)
        if DEMO not in store.manifest().marks:
            store.commit(marks={DEMO: "yes"})


def _has_post(store: Store, condition: str) -> bool:
    with store.connect() as con:
        return bool(con.execute(f"SELECT 1 FROM posts WHERE {condition} LIMIT 1").fetchall())
