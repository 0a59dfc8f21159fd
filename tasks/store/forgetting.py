"""Removing posts and authors from a store for good."""

from __future__ import annotations

import hashlib
from collections.abc import Collection

from whattree.schemas.tables import TABLES
from whattree.tasks.store.store import CONTENT, Store
from whattree.tasks.store.upkeep import rewriting

POST_DIGEST = "left(sha256('post:' || post_id), 24)"
"""`_digest` of a post, in SQL."""


def is_forgotten(forgotten: Collection[str], post_id: str, author_id: str | None) -> bool:
    """Whether the manifest's `forgotten` bars this post."""
    if not forgotten:
        return False
    return _digest("post", post_id) in forgotten or _digest("author", author_id) in forgotten


def erase_rows(store: Store, posts: Collection[str], authors: Collection[str]) -> None:
    """Rewrite every table without these posts, and bar them and these authors from now on."""
    with rewriting(store) as rewriter:
        manifest, con = rewriter.manifest, rewriter.con
        con.execute("SET VARIABLE gone = ?::VARCHAR[]", [[*posts, *authors]])
        con.execute("CREATE TEMP TABLE gone AS SELECT unnest(getvariable('gone')) AS id")
        for name, table in TABLES.items():
            select, where = "*", "true"
            if "post_id" in table.names:
                where = "post_id IS NULL OR post_id NOT IN (FROM gone)"
            elif "author_id" in table.names:
                where = "author_id IS NULL OR author_id NOT IN (FROM gone)"
            if "examples" in table.names:
                kept = "[e FOR e IN examples IF NOT list_contains(getvariable('gone'), e)]"
                select = f"* REPLACE ({kept} AS examples)"
            if "raw" in table.names:
                where = f"({where}) AND NOT EXISTS (FROM gone WHERE contains(raw, id))"
            if table.scope or (select, where) != ("*", "true"):
                rewriter.rewrite(name, list(manifest.files.get(name, [])), select, where)
        rewriter.drop_tombstones(set(manifest.replaced_scopes))
        digests = [_digest("post", p) for p in posts] + [_digest("author", a) for a in authors]
        manifest.forgotten = sorted({*manifest.forgotten, *digests})
        manifest.marks[CONTENT] = str(manifest.batch)


def _digest(kind: str, key: str | None) -> str:
    return hashlib.sha256(f"{kind}:{key}".encode()).hexdigest()[:24]
