"""From rows back to posts and analyses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from duckdb import DuckDBPyConnection

from whattree.schemas.label import restored
from whattree.schemas.post import Comment, Counts, Media, Post
from whattree.schemas.tree import (
    WORDED,
    Analysis,
    Attribute,
    Box,
    Feature,
    Highlight,
    Node,
    Opinion,
    Span,
    Understanding,
)
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store.rows import Provenance

_POST_FIELDS = set(Post.model_fields) - {"media", "history", "row"}


@dataclass(frozen=True)
class StoredPost:
    """A post as the store has it."""

    post: Post
    about: Understanding
    made: Provenance
    words: list[str]
    """What was read in its pictures and heard in its sound."""


def load_posts(con: DuckDBPyConnection, ids: Collection[str]) -> dict[str, StoredPost]:
    """Those of `ids` that are stored."""
    posts = _by_post(con, "posts", ids)
    media, history = _by_post(con, "media", posts), _by_post(con, "counts", posts)
    seen = [key for key, (row,) in posts.items() if row["media_seen"]]
    words = _by_post(con, f"(SELECT post_id, what FROM nodes WHERE kind IN {WORDED})", seen)
    found = {}
    for key, (row,) in posts.items():
        readings = sorted(history[key], key=lambda reading: reading.pop("reading"))
        post = Post(
            **{name: row[name] for name in _POST_FIELDS - {"post_id"}},
            post_id=key,
            row=row["source_row"],
            media=sorted((Media(**item) for item in media[key]), key=lambda m: m.media_index),
            history=[Counts(**reading) for reading in readings],
        )
        about = Understanding(row["category"], row["theme"], row["keywords"], row["concepts"])
        paid = row["engine_paid"] or row["engine"] == "model"  # Older stores lack the column.
        made = Provenance(
            row["media_seen"],
            row["engine"],
            row["engine_version"],
            row["media_key"],
            row["media_version"],
            paid,
        )
        found[key] = StoredPost(post, about, made, [node["what"] for node in words[key]])
    return found


def load_comments(con: DuckDBPyConnection, ids: Collection[str]) -> dict[str, list[Comment]]:
    """The stored comments of those of `ids` that have any."""
    rows = _by_post(con, "comments", ids)
    return {key: [Comment(**row) for row in comments] for key, comments in rows.items()}


def load_analyses(
    con: DuckDBPyConnection, ids: Collection[str], knowledge: Knowledge
) -> dict[str, Analysis]:
    """The stored trees of `ids`. A dimension that the packs no longer have keeps its name."""
    posts, comments = load_posts(con, ids), load_comments(con, ids)
    views = ("nodes", "attributes", "relations", "summaries", "features", "highlights", "opinions")
    rows = {view: _by_post(con, view, posts) for view in views}
    dimension_ids = {dimension.zh: key for key, dimension in knowledge.dimensions.items()}

    def attribute(row: dict[str, Any]) -> Attribute:
        name = row["dimension_id"]
        if name not in knowledge.dimensions:
            name = dimension_ids.get(row["dimension"], row["dimension"])
        value = restored(row["value"], row["value_id"], row["value_en"])
        return Attribute(name, value, row["source"], row["confidence"])

    found = {}
    for key, stored in posts.items():
        analysis = Analysis(stored.post, stored.about, [], comments.get(key, []))
        nodes: dict[str, Node] = {}
        for row in sorted(rows["nodes"][key], key=lambda r: [*map(int, r["node_id"].split("_"))]):
            node = nodes[row["node_id"]] = _node(row)
            (nodes[row["parent_id"]].children if row["parent_id"] else analysis.roots).append(node)
        for row in rows["attributes"][key]:
            nodes[row["node_id"]].attributes.append(attribute(row))
        for row in rows["relations"][key]:
            relation = restored(row["relation"], row["relation_id"], row["relation_en"])
            nodes[row["node_id"]].relations.append(relation)
        analysis.summary = [attribute(row) for row in rows["summaries"][key]]
        analysis.features = [Feature(**row) for row in rows["features"][key]]
        analysis.highlights = [_highlight(row) for row in rows["highlights"][key]]
        analysis.opinions = [_opinion(row, knowledge) for row in rows["opinions"][key]]
        analysis.engine = stored.made.engine
        found[key] = analysis
    return found


def _highlight(row: dict[str, Any]) -> Highlight:
    row["reason"] = restored(row["reason"], None, row.pop("reason_en"))
    return Highlight(**row)


def _opinion(row: dict[str, Any], knowledge: Knowledge) -> Opinion:
    aspect = knowledge.cues["aspect"].get(row.pop("aspect_id"))
    return Opinion(**row | {"aspect": aspect.zh if aspect else row["aspect"]})


def _node(row: dict[str, Any]) -> Node:
    same = ("concept", "media_index", "mask_rle", "method", "engine", "call_id", "node_id")
    return Node(
        row["modality"],
        row["kind"],
        restored(row["what"], None, row["what_en"]),
        span=Span(row["field"], row["char_start"], row["char_end"]) if row["field"] else None,
        box=None if row["x0"] is None else Box(row["x0"], row["y0"], row["x1"], row["y1"]),
        seconds=None if row["t_start"] is None else (row["t_start"], row["t_end"]),
        salience=row["weight"],
        weight=row["weight"],
        depth=row["depth"],
        **{name: row[name] for name in same},
    )


def _by_post(
    con: DuckDBPyConnection, view: str, ids: Collection[str]
) -> dict[str, list[dict[str, Any]]]:
    """Rows by post, in the order that they were stored."""
    found: dict[str, list[dict[str, Any]]] = defaultdict(list)
    if ids:
        query = f"FROM {view} WHERE post_id IN (SELECT unnest($1::VARCHAR[]))"
        result = con.execute(query, [list(ids)])
        names = [column[0] for column in result.description]
        for values in result.fetchall():
            row = dict(zip(names, values, strict=True))
            found[row.pop("post_id")].append(row)
    return found
