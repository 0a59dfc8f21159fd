"""The element of each post that best answers a query."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from duckdb import DuckDBPyConnection

from whattree.schemas.errors import UsageError
from whattree.tasks.common.markup import TAGS, without_sql
from whattree.tasks.common.spelling import fold, spellings_pattern
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.categories import category_meant
from whattree.tasks.store import Store
from whattree.tasks.store.manifest import CONTENT
from whattree.tasks.store.query import dicts

COLUMNS = (
    "post_id", "node_id", "modality", "kind", "what", "concept", "score", "likes", "title", "url",
)  # fmt: skip
OF_COVERS = ("same_cover", "path")
"""Further columns of a search by picture."""

_IS_TAG = "starts_with(kind, 'hashtag') OR kind = 'tag_group'"
_UNTAGGED = without_sql("what", TAGS)
_LISTED = """
    SELECT {columns} FROM (
        FROM ({found}) QUALIFY row_number() OVER (PARTITION BY post_id ORDER BY {within}) = 1
    ) JOIN posts USING (post_id)
    ORDER BY score DESC, likes DESC NULLS LAST, post_id LIMIT $limit
"""
# A text's root has the words of all below it.
_POSTS_WITH = """
    SELECT post_id, bool_or({untagged}) FROM nodes
    WHERE (depth = 0 OR modality <> 'text' OR concept NOT NULL) AND {anywhere} GROUP BY post_id
"""


def search(
    store: Store,
    query: str,
    *,
    meaning: bool = False,
    picture: bool = False,
    limit: int = 20,
    category: str | None = None,
    kind: str | None = None,
    modality: str | None = None,
    tags: bool = True,
) -> list[dict[str, Any]]:
    """One element for each matching post: the closest first, and then the best liked.

    By words, `score` is 1. By meaning it is a cosine. Without `tags`, words do not count
    inside a hashtag. With `picture`, the query is a picture's path or a description of one, and
    the elements are covers.
    """
    query = _words(query)
    if limit < 1:
        raise UsageError("The limit is at least 1.")
    if meaning and picture:
        raise UsageError("Search by --meaning or by --picture, not both.")
    manifest = store.manifest()
    with store.connect(manifest) as con:
        category = category and category_in(con, category, store)
        scope, values = _scope(con, category, kind, modality)
        if picture:
            from whattree.tasks.search.covers import like_covers

            con.register("alike", like_covers(store, con, query))
            found, within = f"FROM ({scope}) JOIN alike USING (post_id, node_id)", "node_id"
        elif meaning:
            from whattree.tasks.search.meaning import KEY, closest

            allowed = None
            if values:
                keys = con.execute(f"SELECT DISTINCT {KEY} AS key FROM ({scope})", values)
                allowed = keys.fetchnumpy()["key"]
            version = manifest.marks.get(CONTENT, "")
            con.register("closest", closest(store, con, version, query, limit, allowed))
            found = f"SELECT n.*, score FROM ({scope}) n JOIN closest ON {KEY} = closest.key"
            within = "score DESC, depth DESC, node_id"
        else:
            test, words = _holds_words(query, store.knowledge(), tags)
            values |= words
            found = f"SELECT *, 1.0::DOUBLE AS score FROM ({scope}) WHERE {test}"
            # The smallest element that has them all, but a bare tag only if there is no other.
            within = f"{_IS_TAG}, length(what), depth DESC, node_id"
        columns = ", ".join(COLUMNS + OF_COVERS * picture)
        listed = _LISTED.format(columns=columns, found=found, within=within)
        return dicts(con.execute(listed, values | {"limit": limit}))


def posts_with(store: Store, query: str) -> tuple[set[str], set[str]]:
    """The posts that a search by words finds, and those that it finds without `tags`."""
    query, knowledge = _words(query), store.knowledge()
    (anywhere, words), (untagged, _) = (
        _holds_words(query, knowledge, tags) for tags in (True, False)
    )
    with store.connect() as con:
        found = con.execute(_POSTS_WITH.format(anywhere=anywhere, untagged=untagged), words)
        firmly = dict(found.fetchall())
    return set(firmly), {post for post, firm in firmly.items() if firm}


def _words(query: str) -> str:
    if not (query := str(query).encode(errors="ignore").decode().strip()):
        raise UsageError("Give some words to search for.")
    return query


def category_in(con: DuckDBPyConnection, name: str, store: Store) -> str:
    """The stored category that a person means by a name, or by a part of one."""
    known = _known(con, "category", "posts")
    meant = name if name in known else category_meant(name, known, store.knowledge())
    return _one_of(known, "category", meant)


def _known(con: DuckDBPyConnection, name: str, view: str) -> list[str]:
    return [value for (value,) in con.execute(f"SELECT DISTINCT {name} FROM {view}").fetchall()]


def _one_of(known: list[str], name: str, wanted: str) -> str:
    if wanted not in known:
        raise UsageError(
            "Nothing here has the {} {}. There are: {}.", name, wanted, ", ".join(sorted(known))
        )
    return wanted


def _scope(
    con: DuckDBPyConnection, category: str | None, kind: str | None, modality: str | None
) -> tuple[str, dict[str, Any]]:
    """A query for the nodes to be searched, and its parameters."""
    tests, values = ["true"], {}
    for name, view, wanted in (
        ("category", "posts", category),
        ("kind", "nodes", kind),
        ("modality", "nodes", modality),
    ):
        if wanted is None:
            continue
        test = f"{name} = ${name}"
        tests.append(
            test if view == "nodes" else f"post_id IN (SELECT post_id FROM posts WHERE {test})"
        )
        values[name] = _one_of(_known(con, name, view), name, wanted)
    columns = "post_id, node_id, depth, modality, kind, what, concept"
    return f"SELECT {columns} FROM nodes WHERE {' AND '.join(tests)}", values


def _holds_words(query: str, knowledge: Knowledge, tags: bool) -> tuple[str, dict[str, Any]]:
    """Each word is in the element's text once folded, or names its concept or a broader one."""
    words = [query] if _concepts_named(query, knowledge) else query.split()
    text, tests = ("what", []) if tags else (_UNTAGGED, [f"NOT ({_IS_TAG})"])
    values: dict[str, Any] = {}
    for n, word in enumerate(words):
        tests.append(f"(regexp_matches({text}, $w{n}) OR list_contains($c{n}::VARCHAR[], concept))")
        values |= {f"w{n}": spellings_pattern(word), f"c{n}": _concepts_named(word, knowledge)}
    return " AND ".join(tests), values


@lru_cache(maxsize=64)
def _concepts_named(word: str, knowledge: Knowledge) -> list[str]:
    spelling = fold(word)
    named = {
        name
        for name, concept in knowledge.concepts.items()
        if spelling in map(fold, (name, concept.zh, *concept.aliases))
    }
    if not named:
        return []
    return [name for name in knowledge.concepts if named.intersection(knowledge.lineage(name))]
