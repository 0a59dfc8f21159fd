"""Forgetting posts and authors: their rows, and all that the store derived from them."""

from __future__ import annotations

import json
import shutil
from collections.abc import Collection
from pathlib import Path

from whattree.tasks.ingest.authors import with_aliases
from whattree.tasks.ingest.refresh import refresh
from whattree.tasks.model.ledger import Ledger
from whattree.tasks.networks.cache import delete_entries
from whattree.tasks.store import Store
from whattree.tasks.store.forgetting import erase_rows
from whattree.tasks.store.upkeep import sweep


def posts_of(store: Store, posts: Collection[str], authors: Collection[str]) -> list[str]:
    """The stored posts that are among `posts` or by one of `authors`."""
    query = """
        SELECT post_id FROM posts
        WHERE list_contains($1::VARCHAR[], post_id) OR list_contains($2::VARCHAR[], author_id)
        ORDER BY 1"""
    with store.connect() as con:
        return [key for (key,) in con.execute(query, [[*posts], [*authors]]).fetchall()]


def forget(store: Store, posts: Collection[str] = (), authors: Collection[str] = ()) -> list[str]:
    """Remove them, and keep later exports from bringing them back. The posts that were stored."""
    with store.lock():
        ledger = Ledger(store.root / "model")
        ledger.flush(store)
        authors = with_aliases(store, authors) if authors else authors
        stored = posts_of(store, posts, authors)
        gone = sorted({*posts, *stored})
        # Files go first: if this is interrupted, the rows that lead to them are still there.
        _delete_files(store, ledger, gone)
        erase_rows(store, gone, authors)
        refresh(store)
        sweep(store, grace_hours=0)
    return stored


def _delete_files(store: Store, ledger: Ledger, gone: list[str]) -> None:
    theirs = "list_contains($1::VARCHAR[], post_id)"
    with store.connect() as con:
        calls = con.execute(f"SELECT call_id FROM model_calls WHERE {theirs}", [gone]).fetchall()
        paths, hashes = (
            con.execute(
                f"SELECT {column} FROM media WHERE {column} IS NOT NULL "
                f"GROUP BY 1 HAVING bool_and({theirs})",
                [gone],
            ).fetchall()
            for column in ("path", "sha256")
        )
    own_media = store.root / "media"
    for (path,) in paths:
        if Path(path).is_relative_to(own_media):
            Path(path).unlink(missing_ok=True)
    for (sha256,) in hashes:
        shutil.rmtree(own_media / "frames" / sha256, ignore_errors=True)
    delete_entries(store.root, [sha256 for (sha256,) in hashes])
    if calls:
        for entry in ledger.folder.glob("cache/*/*.json"):
            if (kept := ledger.recall(entry.stem)) and (kept[0],) in calls:
                entry.unlink()
    # These quote posts, and are made again when they are next needed.
    shutil.rmtree(store.root / "cache", ignore_errors=True)
    (store.root / "proposals.json").unlink(missing_ok=True)
    for review in store.root.glob("reviews/*.json"):
        text = review.read_text(encoding="utf-8", errors="replace")
        if any(json.dumps(key, ensure_ascii=False) in text for key in gone):
            review.unlink()
    (store.root / store.settings.nightly.report).unlink(missing_ok=True)
