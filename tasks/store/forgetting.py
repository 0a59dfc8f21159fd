"""Removing posts and authors from a store's tables for good."""

from __future__ import annotations

import hashlib
from collections.abc import Collection

from whattree.schemas.tables import TABLES
from whattree.tasks.store.manifest import CONTENT, REPLACED, Manifest
from whattree.tasks.store.store import Store
from whattree.tasks.store.upkeep import Rewriter, rewriting
from whattree.tasks.store.views import scan, stored_rows

_DIGEST_CHARS = 24
POST_DIGEST = f"left(sha256('post:' || post_id), {_DIGEST_CHARS})"
"""`_digest` of a post, in SQL."""

# A post and an author may have the same id, so each is sought only in its own columns.
_GONE = {
    "post_id": "post_id IN (FROM gone_posts)",
    "author_id": "author_id IN (FROM gone_authors)",
    "call_id": "call_id IN (FROM gone_calls)",
}
_ONLY_THEIR_FEATURES = """
    SELECT family, feature FROM features GROUP BY ALL
    HAVING bool_and(post_id IN (SELECT unnest(?::VARCHAR[])))"""
_THEIR_FEATURE = "family || ':' || feature IN (SELECT family || ':' || feature FROM gone_features)"
_AN_EXAMPLE = "list_has_any(examples, getvariable('posts'))"
_OTHER_EXAMPLES = "[e FOR e IN examples IF NOT list_contains(getvariable('posts'), e)]"


class Forgotten:
    """The posts and authors that a store bars. It knows them only by digests of their ids."""

    def __init__(self, manifest: Manifest) -> None:
        self._digests = set(manifest.forgotten)

    def __bool__(self) -> bool:
        return bool(self._digests)

    def has_post(self, post_id: str | None) -> bool:
        """Whether this post was forgotten, by itself or with its author."""
        return bool(self and post_id) and _digest("post", post_id) in self._digests

    def has_author(self, author_id: str | None) -> bool:
        """Whether this author was forgotten."""
        return bool(self and author_id) and _digest("author", author_id) in self._digests


def erase_rows(
    store: Store, posts: Collection[str], authors: Collection[str], calls: Collection[str] = ()
) -> None:
    """Rewrite each file that names these posts, authors or model calls, and bar the first two.

    A table that is not of the record also loses the features that no other post has: a hashtag
    is the post's own words. If any file was rewritten, the next `sweep` takes all retired ones.
    """
    with rewriting(store) as rewriter:
        manifest, con = rewriter.manifest, rewriter.con
        con.execute("SET VARIABLE posts = ?::VARCHAR[]", [[*posts]])
        for kind, ids in {"posts": posts, "authors": authors, "calls": calls}.items():
            con.execute(f"CREATE TABLE gone_{kind} AS SELECT unnest(?::VARCHAR[])", [[*ids]])
        with store.connect() as views:
            features = views.sql(_ONLY_THEIR_FEATURES, params=[[*posts]]).to_arrow_table()
        con.register("gone_features", features)
        before = set(manifest.files_in_use())
        for name in TABLES:
            _erase_from(rewriter, name)
        if tombstones := list(manifest.files.get(REPLACED, [])):
            rows = f"FROM {scan(store.root, tombstones)} WHERE"
            if con.execute(f"{rows} {_GONE['post_id']} LIMIT 1").fetchall():
                rewriter.replace(REPLACED, tombstones, f"{rows} NOT {_GONE['post_id']}")
        digests = [_digest("post", p) for p in posts] + [_digest("author", a) for a in authors]
        manifest.forgotten = sorted({*manifest.forgotten, *digests})
        if before != set(manifest.files_in_use()):
            manifest.marks[CONTENT] = str(manifest.batch)
            manifest.retired = dict.fromkeys(manifest.retired, 0.0)


def _erase_from(rewriter: Rewriter, name: str) -> None:
    table, manifest = TABLES[name], rewriter.manifest
    keys = [key for key in _GONE if key in table.names and (key != "call_id" or key in table.key)]
    tests = [_GONE[key] for key in keys]
    if not (table.record or tests) and {"family", "feature"} <= {*table.names}:
        tests.append(_THEIR_FEATURE)
    gone = " OR ".join(f"coalesce({test}, false)" for test in tests) or "false"
    select, named = "*", gone
    if "examples" in table.names:
        select, named = f"* REPLACE ({_OTHER_EXAMPLES} AS examples)", f"{gone} OR {_AN_EXAMPLE}"

    def names_one(file: str) -> bool:
        rows = stored_rows(rewriter.store.root, manifest, table, [file])  # Dead rows too.
        return bool(rewriter.con.execute(f"FROM {rows} WHERE {named} LIMIT 1").fetchall())

    if named != "false":
        files = list(filter(names_one, manifest.files.get(name, [])))
        rewriter.rewrite(name, files, select, f"NOT ({gone})")


def _digest(kind: str, key: str | None) -> str:
    return hashlib.sha256(f"{kind}:{key}".encode(errors="replace")).hexdigest()[:_DIGEST_CHARS]
