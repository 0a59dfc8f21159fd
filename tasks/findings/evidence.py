"""Choosing the posts that show a feature, surest first."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

import pandas as pd

from whattree.tasks.common.markup import mask
from whattree.tasks.common.spelling import fold
from whattree.tasks.findings.arrays import Floats, rows_of
from whattree.tasks.findings.corpus import Corpus
from whattree.tasks.findings.groups import EXAMPLES, examples
from whattree.tasks.findings.matrix import COVERS
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.cues import cues_of

POOL = 25
"""The strongest posts, one an author, among which the surest are sought."""

# Set by eye, on the scale of a learnt label's confidence.
_WORDED, _BY_RULE = 1.0, 0.9  # Where its own wording can be pointed to, and where it cannot.
_FRAGMENT, _FRAGMENT_LOSS = 8, 0.15  # Fewer characters say too little out of their context.

# A dimension's value is a part of its feature's name: 提问 of 提问式标题.
# Each table is narrowed first, or DuckDB may build a join's hash table from the whole of it.
_SIGHTINGS = """
    WITH shown AS MATERIALIZED (FROM features SEMI JOIN wanted USING (post_id, feature, family)),
    their_nodes AS MATERIALIZED (
        SELECT post_id, node_id, what, modality FROM nodes SEMI JOIN shown USING (post_id, node_id)
    ),
    their_values AS MATERIALIZED (
        SELECT post_id, node_id, value, confidence
        FROM attributes SEMI JOIN shown USING (post_id, node_id) WHERE confidence NOT NULL
    ), ranked AS (
        SELECT post_id, node_id, family, coalesce(merged_into, feature) AS feature,
            cume_dist() OVER (PARTITION BY family, feature ORDER BY score) AS confidence
        FROM learnt LEFT JOIN merges USING (family, feature)
        WHERE score NOT NULL AND coalesce(merged_into, feature) IN (SELECT feature FROM wanted)
    ), labelled AS (
        SELECT post_id, node_id, feature, max(confidence) AS confidence
        FROM shown JOIN their_values USING (post_id, node_id)
        WHERE contains(feature, value) GROUP BY ALL
    )
    SELECT post_id, feature, family, place, node_id, if(modality = 'text', what, ''),
        coalesce(ranked.confidence, labelled.confidence)
    FROM shown JOIN their_nodes USING (post_id, node_id)
    LEFT JOIN labelled USING (post_id, node_id, feature)
    LEFT JOIN ranked USING (post_id, node_id, feature, family) ORDER BY node_id
"""


class Sighting(NamedTuple):
    """The node that shows a feature in one post."""

    node_id: str
    place: str
    text: str
    """Its words; empty for a picture."""
    sureness: float
    span: tuple[int, int] | None
    """Where in `text` the feature's own wording stands."""


class _Shown(NamedTuple):
    """A row of `_SIGHTINGS`, less whose it is."""

    place: str
    node_id: str
    text: str
    confidence: float | None


def best_examples(
    corpus: Corpus, scores: Mapping[int, Floats], found: Collection[int]
) -> list[list[str]]:
    """For each column, posts that are high in its score (posts,); for the `found`, surest first."""
    pools = {
        column: examples(corpus, rows_of(corpus.matrix, column), score, most)
        for column, score in scores.items()
        for most in [POOL if column in found else EXAMPLES]
    }
    ranked = surest(corpus, {column: pools[column] for column in found}, EXAMPLES)
    return [list(ranked.get(column, pool)) for column, pool in pools.items()]


def surest(
    corpus: Corpus, pools: Mapping[int, list[str]], most: int = POOL
) -> dict[int, dict[str, Sighting | None]]:
    """The `most` surest of each column's posts, else in the order given, and where they show it."""
    named = corpus.features.iloc[list(pools)].itertuples(index=False, name=None)
    names = dict(zip(pools, named, strict=True))
    known: dict[tuple[str, ...], list[_Shown]] = corpus.keep("sightings", dict)
    # A tag is in the author's own words, so each post is as sure as the next.
    wanted = {
        (post, *names[column][:2])
        for column, pool in pools.items()
        for post in pool
        if names[column][1] != "hashtag"
    }
    _load(corpus, wanted - known.keys(), known)
    ranked = {}
    for column, pool in pools.items():
        feature, family, place = names[column]
        best: dict[str, Sighting | None] = {}
        certain = 0
        for post in pool:
            nodes = (n for n in known.get((post, feature, family), ()) if n.place in COVERS[place])
            sightings = (_sighting(node, feature, corpus.knowledge) for node in nodes)
            best[post] = seen = max(sightings, key=_sureness, default=None)
            if (certain := certain + (_sureness(seen) >= _WORDED)) == most:
                break
        ranked[column] = dict(sorted(best.items(), key=lambda p: -_sureness(p[1]))[:most])
    return ranked


def wording_of(
    feature: str, text: str, knowledge: Knowledge, category: str | None = None
) -> tuple[int, int] | None:
    """`[start, end)` of a feature's name in a text, or of a concept under it, or of its cue."""
    if not feature or not text:
        return None
    if (at := fold(text).find(fold(feature))) >= 0:
        return at, at + len(feature)
    if fold(feature) in knowledge.lexicon.senses:
        for start, end, concept in knowledge.mentions(text, category):
            if any(knowledge.concepts[each].zh == feature for each in knowledge.lineage(concept)):
                return start, end
        return None
    for dimension, cue in _cues_named_in(feature, knowledge):
        for hit in cues_of(dimension, knowledge).find(mask(text)[0]):
            if hit.cue == cue:
                return hit.start, hit.end
    return None


@lru_cache(maxsize=1024)
def _cues_named_in(feature: str, knowledge: Knowledge) -> list[tuple[str, str]]:
    return [
        (dimension, key)
        for dimension, cues in knowledge.cues.items()
        for key, cue in cues.items()
        if (cue.words or cue.patterns) and len(cue.zh) > 1 and cue.zh in feature
    ]


def _sighting(node: _Shown, feature: str, knowledge: Knowledge) -> Sighting:
    span = wording_of(feature, node.text, knowledge)
    sureness = node.confidence or (_WORDED if span else _BY_RULE)
    sureness -= _FRAGMENT_LOSS * (0 < len(node.text) < _FRAGMENT)
    return Sighting(node.node_id, node.place, node.text, sureness, span)


def _sureness(seen: Sighting | None) -> float:
    return seen.sureness if seen else 0


def _load(
    corpus: Corpus, wanted: set[tuple[str, ...]], known: dict[tuple[str, ...], list[_Shown]]
) -> None:
    if not wanted or corpus.store is None:
        return
    known |= {key: [] for key in wanted}
    with corpus.store.connect() as con:
        keys = pd.DataFrame(list(wanted), columns=["post_id", "feature", "family"], dtype="string")
        con.register("wanted", keys)
        rows = con.execute(_SIGHTINGS).fetchall()
    for post, feature, family, *node in rows:
        known[post, feature, family].append(_Shown(*node))
