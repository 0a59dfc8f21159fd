"""From rows back to posts and analyses."""

from __future__ import annotations

from collections import defaultdict, namedtuple
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from duckdb import DuckDBPyConnection

from whattree.schemas.label import restored
from whattree.schemas.post import Comment, Counts, Media, Post
from whattree.schemas.tables import TABLES
from whattree.schemas.tree import (
    WORDED,
    Analysis,
    Attribute,
    Box,
    Feature,
    Highlight,
    Node,
    Opinion,
    Relation,
    Source,
    Span,
    Triple,
    Understanding,
)
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store.rows import Provenance
from whattree.tasks.store.views import LOOK

PAID = "coalesce(engine_paid, engine = 'model')"
"""Whether a row of `posts` was paid for, in SQL. Older stores lack the column."""

_POST_FIELDS = set(Post.model_fields) - {"media", "history", "row"}
_NODE_COLUMNS = TABLES["nodes"].names
_NodeRow: Any = namedtuple("_NodeRow", _NODE_COLUMNS)  # type: ignore[misc]
_DESCRIPTION = "dimension_id, dimension, value, value_id, value_en, source, confidence"
_SEEN_OR_HEARD = f"""(
    SELECT post_id, depth, kind, what, media_index FROM nodes
    WHERE kind IN {WORDED} OR (depth = 0 AND modality <> 'text')
)"""


@dataclass(frozen=True)
class StoredPost:
    """A post as the store has it."""

    post: Post
    about: Understanding
    provenance: Provenance
    words: list[str]
    """What was read in its pictures and heard in its sound."""
    media_with_trees: frozenset[int]
    """The `media_index` of each file that has a tree."""

    def other_text(self, comments: list[Comment]) -> list[str]:
        """All that is read with the post besides its own text."""
        return [*self.words, *(comment.content for comment in comments)]


def load_posts(con: DuckDBPyConnection, ids: Collection[str]) -> dict[str, StoredPost]:
    """Those of `ids` that are stored."""
    posts = _by_post(con, f"(SELECT * REPLACE ({LOOK} AS look), {PAID} AS paid FROM posts)", ids)
    media, histories = _by_post(con, "media", posts), load_histories(con, posts)
    nodes = _by_post(con, _SEEN_OR_HEARD, [k for k, (row,) in posts.items() if row["media_seen"]])
    found = {}
    for key, (row,) in posts.items():
        post = Post(
            **{name: row[name] for name in _POST_FIELDS - {"post_id"}},
            post_id=key,
            row=row["source_row"],
            media=sorted((Media(**item) for item in media[key]), key=lambda m: m.media_index),
            history=histories.get(key, []),
        )
        found[key] = StoredPost(
            post,
            Understanding(row["category"], row["theme"], row["keywords"], row["concepts"]),
            Provenance(**{field.name: row[field.name] for field in fields(Provenance)}),
            words=[node["what"] for node in nodes[key] if node["kind"] in WORDED],
            media_with_trees=frozenset(
                node["media_index"] for node in nodes[key] if not node["depth"]
            ),
        )
    return found


def load_histories(con: DuckDBPyConnection, ids: Collection[str]) -> dict[str, list[Counts]]:
    """The readings of the counts of those of `ids` that have any, oldest first."""
    return {
        key: [Counts(**row) for row in sorted(rows, key=lambda row: row.pop("reading"))]
        for key, rows in _by_post(con, "counts", ids).items()
    }


def load_comments(con: DuckDBPyConnection, ids: Collection[str]) -> dict[str, list[Comment]]:
    """The stored comments of those of `ids` that have any."""
    rows = _by_post(con, "comments", ids)
    return {key: [Comment(**row) for row in comments] for key, comments in rows.items()}


def load_analyses(
    con: DuckDBPyConnection, ids: Collection[str], knowledge: Knowledge
) -> dict[str, Analysis]:
    """The stored trees of `ids`. A dimension that the packs no longer have keeps its name."""
    found = load_bare(con, ids)
    fill_in(con, found, knowledge)
    for key, comments in load_comments(con, found).items():
        found[key].comments = comments
    return found


def load_bare(con: DuckDBPyConnection, ids: Collection[str]) -> dict[str, Analysis]:
    """As `load_analyses`, with only the post, its nodes and its features: far less to read."""
    posts = load_posts(con, ids)
    roots = _load_roots(con, posts)
    found = {}
    for key, stored in posts.items():
        found[key] = Analysis(stored.post, stored.about, roots[key], [])
        found[key].engine = stored.provenance.engine
    for row in _rows(con, "features", ", ".join(Feature._fields), posts):
        found[row[0]].features.append(Feature._make(row[1:]))
    return found


def fill_in(con: DuckDBPyConnection, bare: Mapping[str, Analysis], knowledge: Knowledge) -> None:
    """Give bare analyses all that they lack, but their comments."""
    _describe(con, {key: analysis.roots for key, analysis in bare.items()}, knowledge)
    attribute = _attribute_maker(knowledge)
    for key, *values in _rows(con, "summaries", _DESCRIPTION, bare):
        bare[key].summary.append(attribute(*values))
    for key, rows in _by_post(con, "highlights", bare).items():
        bare[key].highlights = [_highlight(row) for row in rows]
    for key, rows in _by_post(con, "opinions", bare).items():
        bare[key].opinions = [_opinion(row, knowledge) for row in rows]


def load_media_roots(
    con: DuckDBPyConnection, ids: Collection[str], knowledge: Knowledge
) -> dict[str, list[Node]]:
    """The stored trees of the pictures, video and sound of each of `ids`."""
    _describe(con, roots := _load_roots(con, ids), knowledge)
    return {key: [root for root in roots[key] if root.modality != "text"] for key in ids}


def _load_roots(con: DuckDBPyConnection, ids: Collection[str]) -> dict[str, list[Node]]:
    roots: dict[str, list[Node]] = defaultdict(list)
    nodes: dict[tuple[str, str], Node] = {}
    rows = _rows(con, "nodes", ", ".join(_NODE_COLUMNS[1:]), ids)
    named: list[Any] = [*map(_NodeRow._make, rows)]
    for row in sorted(named, key=lambda row: [*map(int, row.node_id.split("_"))]):
        key, parent = row.post_id, row.parent_id
        node = nodes[key, row.node_id] = _node(row)
        (nodes[key, parent].children if parent else roots[key]).append(node)
    return roots


def _describe(
    con: DuckDBPyConnection, roots: Mapping[str, list[Node]], knowledge: Knowledge
) -> None:
    nodes = {(key, n.node_id): n for key in roots for root in roots[key] for n in root.walk()}
    attribute = _attribute_maker(knowledge)
    for each in _rows(con, "attributes", f"node_id, {_DESCRIPTION}, quote, thing", roots):
        nodes[each[:2]].attributes.append(attribute(*each[2:]))
    for key, rows in _by_post(con, "relations", roots).items():
        for row in rows:
            relation = restored(row["relation"], row["relation_id"], row["relation_en"])
            one, other = (nodes.get((key, row[end])) for end in ("subject_id", "object_id"))
            if one and other:
                relation = Relation.of(relation, Triple(one, row["verb"], other))
            nodes[key, row["node_id"]].relations.append(relation)
    for key, node_id, vector in _rows(con, "picture_vectors", "node_id, vector", roots):
        nodes[key, node_id].vector = vector


def _attribute_maker(knowledge: Knowledge) -> Callable[..., Attribute]:
    """It takes the columns of `_DESCRIPTION`. Most attributes recur, and are made once."""
    dimension_ids = {dimension.zh: key for key, dimension in knowledge.dimensions.items()}

    @cache
    def attribute(
        name: str,
        dimension: str,
        value: str,
        value_id: str | None,
        value_en: str | None,
        source: Source,
        confidence: float | None,
        quote: str | None = None,
        thing: str | None = None,
    ) -> Attribute:
        if name not in knowledge.dimensions and not thing:
            name = dimension_ids.get(dimension, dimension)
        value = restored(value, value_id, value_en)
        return Attribute(name, value, source, confidence, quote, thing)

    return attribute


def _highlight(row: dict[str, Any]) -> Highlight:
    row["reason"] = restored(row["reason"], None, row.pop("reason_en"))
    return Highlight(**row)


def _opinion(row: dict[str, Any], knowledge: Knowledge) -> Opinion:
    aspect = knowledge.cues["aspect"].get(row.pop("aspect_id"))
    row["aspect"] = aspect.zh if aspect else row["aspect"]
    return Opinion(**row)


def _node(row: Any) -> Node:
    return Node(
        row.modality,
        row.kind,
        restored(row.what, None, row.what_en),
        concept=row.concept,
        span=Span(row.field, row.char_start, row.char_end) if row.field else None,
        media_index=row.media_index,
        box=None if row.x0 is None else Box(row.x0, row.y0, row.x1, row.y1),
        mask_rle=row.mask_rle,
        seconds=None if row.t_start is None else (row.t_start, row.t_end),
        salience=row.weight,
        method=row.method,
        engine=row.engine,
        call_id=row.call_id,
        node_id=row.node_id,
        depth=row.depth,
        weight=row.weight,
    )


def _rows(
    con: DuckDBPyConnection, view: str, columns: str, ids: Collection[str]
) -> list[tuple[Any, ...]]:
    """Each row's post, then these columns, in the order that they were stored."""
    query = f"SELECT post_id, {columns} FROM {view} WHERE post_id IN (SELECT unnest($1::VARCHAR[]))"
    return con.execute(query, [list(ids)]).fetchall() if ids else []


def _by_post(
    con: DuckDBPyConnection, view: str, ids: Collection[str]
) -> dict[str, list[dict[str, Any]]]:
    """Whole rows by post, in that order."""
    found: dict[str, list[dict[str, Any]]] = defaultdict(list)
    if rows := _rows(con, view, "* EXCLUDE (post_id)", ids):
        names = [column[0] for column in con.description[1:]]
        for key, *values in rows:
            found[key].append(dict(zip(names, values, strict=True)))
    return found
