"""From posts and analyses to rows."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from whattree.schemas.label import english_of, id_of
from whattree.schemas.looks import Look
from whattree.schemas.post import COUNTS, Comment, Counts, Post
from whattree.schemas.tables import TABLES
from whattree.schemas.tree import Analysis, Attribute, Highlight, Opinion, Relation, Understanding
from whattree.tasks.knowledge import Knowledge

if TYPE_CHECKING:
    import pyarrow as pa

Tuples = dict[str, list[tuple[Any, ...]]]

NO_TREE = ""
"""The `engine_version` of a post that has counts and nothing to take apart."""


@dataclass(frozen=True)
class Provenance:
    """What a post's tree was made from, to tell when it must be made again."""

    media_seen: int
    engine: str
    engine_version: str | None
    """`NO_TREE`; or None, if its rows were in a damaged file."""
    media_key: str
    media_version: str | None = None
    paid: bool = False
    look: Look | None = None


class Rows:
    """Rows on their way to the store."""

    def __init__(self) -> None:
        self._rows: Tuples = defaultdict(list)

    def tables(self) -> dict[str, pa.Table]:
        return {name: TABLES[name].from_tuples(rows) for name, rows in self._rows.items()}

    def extend(self, other: Rows) -> None:
        for name, rows in other._rows.items():
            self._rows[name] += rows

    def add_post(self, post: Post, about: Understanding, made: Provenance) -> None:
        counts, key = post.counts, post.post_id
        self._rows["posts"].append((
            key, post.author_id, post.published_at, counts.collected_at, post.title, post.body,
            post.hashtags, about.category, about.theme, about.keywords, *_counts(counts),
            post.search_terms[0] if post.search_terms else None, post.url, post.search_terms,
            post.post_type, post.published_approx, about.concepts, made.media_seen, made.engine,
            made.engine_version, made.media_key, post.source, post.row,
            post.author_name, made.media_version, made.paid, made.look,
        ))  # fmt: skip
        self._rows["counts"] += [
            (key, index, reading.collected_at, *_counts(reading))
            for index, reading in enumerate(post.history)
        ]
        self._rows["media"] += [
            (key, m.media_index, m.kind, m.path, m.sha256, m.width, m.height, m.status)
            for m in post.media
        ]

    def add_comments(self, post_id: str, comments: list[Comment]) -> None:
        self._rows["comments"] += [
            (post_id, c.comment_id, c.parent_comment_id, c.content, c.likes, c.published_at,
             c.by_author)
            for c in comments
        ]  # fmt: skip

    def add_origins(self, post_id: str, sources: list[str], holds: str) -> None:
        self._rows["origins"] += [(post_id, source, holds) for source in sources]

    def add_highlights(self, post_id: str, highlights: list[Highlight]) -> None:
        self._rows["highlights"] += [(post_id, *h, english_of(h.reason)) for h in highlights]

    def add_opinions(self, post_id: str, opinions: list[Opinion]) -> None:
        self._rows["opinions"] += [(post_id, *o, id_of(o.aspect)) for o in opinions]

    def add_tree(self, analysis: Analysis, knowledge: Knowledge) -> None:
        key = analysis.post.post_id
        nodes, attributes = self._rows["nodes"], self._rows["attributes"]
        for node in analysis.nodes():
            at = node.node_id
            nodes.append((
                key, at, at.rpartition("_")[0] or None, node.depth, node.modality, node.kind,
                node.what, node.concept, node.weight, *(node.span or (None,) * 3),
                node.media_index, *(node.box or (None,) * 4), node.mask_rle,
                *(node.seconds or (None, None)), node.engine, node.method, node.call_id,
                english_of(node.what),
            ))  # fmt: skip
            attributes += [
                (key, at, *_described(a, knowledge), a.quote, a.thing) for a in node.attributes
            ]
            if node.relations:
                self._rows["relations"] += [
                    (key, at, r, id_of(r), english_of(r), *_triple(r)) for r in node.relations
                ]
        for root in analysis.roots:
            if root.vector:
                row = (key, root.node_id, root.media_index, root.vector)
                self._rows["picture_vectors"].append(row)
        self._rows["summaries"] += [(key, *_described(a, knowledge)) for a in analysis.summary]
        self._rows["features"] += [(key, *feature) for feature in analysis.features]


def _described(attribute: Attribute, knowledge: Knowledge) -> tuple[Any, ...]:
    key, value, source = attribute
    # A tree that is kept may have a dimension that the packs no longer do, under its stored name.
    name = knowledge.dimensions[key].zh if key in knowledge.dimensions else key
    return name, value, source, key, id_of(value), english_of(value), attribute.confidence


def _triple(relation: str) -> tuple[str | None, ...]:
    if not isinstance(relation, Relation):
        return (None,) * 5
    one, verb, other = relation.triple
    return one.what.strip(), verb, other.what.strip(), one.node_id, other.node_id


def _counts(counts: Counts) -> tuple[Any, ...]:
    return (*(getattr(counts, name) for name in COUNTS), counts.floors)
