"""New themes: the groups in today's posts that no theme so far accounts for."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

import numpy as np

from whattree.tasks.discovery.themes.clustering import directions
from whattree.tasks.discovery.themes.posts import Ints, Posts
from whattree.tasks.discovery.themes.space import Space
from whattree.tasks.discovery.themes.theme import BREADTHS, Theme, nearest, units_of, weights_of
from whattree.tasks.vectors.words import Floats, unit

_WORDS = 600  # Kept of a theme. The rest hardly move a score.
_MOST_CLAUSES = 40_000  # That groups are sought among.
# The best that the old themes score on a group's posts, over its own score.
_NOVEL = 0.6
_NOVEL_IF_ROOM = 0.85
_ROOM = 1.3  # The posts could carry this many times the groups that there are.


def born(name: str, posts: Posts, authors: Ints, space: Space, old: Sequence[Theme]) -> list[Theme]:
    """Groups of the breadth `name`, as yet without names. `old` are those that it has."""
    breadth = BREADTHS[name]
    vectors, units = space.vectors(breadth.meaning, breadth.focus), units_of(posts, breadth)
    # An account with a hundred posts has the voice of ten.
    votes = (np.bincount(authors)[authors] ** -0.5).astype(np.float32)
    if breadth.by_clause:
        rows = _distinct_clauses(posts, authors)
        units, votes = units[rows], votes[posts.post[rows]] * posts.prose[rows]
    points = units @ vectors
    votes = votes * np.linalg.norm(points, axis=1) ** (1 if breadth.by_clause else 1e-3)
    if not votes.any():
        return []
    wanted = breadth.groups(len(posts.ids))
    affinities = vectors @ directions(unit(points), votes, wanted, breadth.apart).T
    fresh = [_theme(name, posts, space, column) for column in affinities.T]
    if not old:
        return fresh
    group, score = nearest(units, weights_of(fresh, posts))
    before = nearest(units, weights_of(old, posts))[1]
    own, explained = (np.bincount(group, votes * each, len(fresh)) for each in (score, before))
    limit = _NOVEL_IF_ROOM if len(fresh) > _ROOM * len(old) else _NOVEL
    return [theme for theme, a, b in zip(fresh, own, explained, strict=True) if b < limit * a]


def _distinct_clauses(posts: Posts, authors: Ints) -> Ints:
    """A sample of the prose, in which a clause that its author repeats counts once."""
    said = zip(authors[posts.post].tolist(), posts.tokens, strict=True)
    rows = np.array(list({key: row for row, key in enumerate(said)}.values()))
    return np.random.default_rng(0).permutation(rows[posts.prose[rows] > 0])[:_MOST_CLAUSES]


def _theme(breadth: str, posts: Posts, space: Space, affinity: Floats) -> Theme:
    telling = affinity * np.sqrt(space.mass)
    kept = np.argsort(-np.abs(telling), kind="stable")[: min(_WORDS, np.count_nonzero(telling))]
    kept = kept[np.argsort(-telling[kept], kind="stable")]
    words = {posts.words[row]: round(float(affinity[row]), 3) for row in kept}
    digest = hashlib.sha256(f"{breadth}{words}".encode()).hexdigest()
    return Theme(f"t{digest[:10]}", breadth, words)
