"""An idea within the store's own subject, such as 戒手机成功 among posts about phones.

Half of the store has a clause that is like its examples, and feedback from such clauses brings in
the other half. What tells its posts apart is spread over them, so they are compared as wholes.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from whattree.tasks.discovery.custom.views import ClauseTable, Phrasings, ordinary_clauses
from whattree.tasks.vectors.words import Floats, lengths, unit

_FEWEST_CLAUSES = 6  # Of the median post. A shorter one says no more than its best clause.
# The store's subject is the pairs of characters, or Latin words, that so many of its posts have,
_SUBJECT_SHARE = 0.25
_SUBJECT_KEYNESS = 5  # and that its clauses have so many times as often as ordinary ones.
_DRIFT = (0.01, 0.04)  # Of the feedback's pairs. Between these, wholes take over from it.
_FED_BACK = 15  # Posts.
_GAIN, _EVEN = 0.09, 1.5  # For each standard deviation of likeness beyond so many.


class WholePosts(NamedTuple):
    """What a post's likeness as a whole adds to the scores of its clauses, or takes from them."""

    idf: Floats
    direction: Floats
    pivot: float
    """Added to a post's length as a vector, so that a bare title is not the best match."""
    offset: float

    def __call__(self, clauses: ClauseTable) -> Floats:
        added: Floats = _vectors(clauses.posts, self.idf, self.pivot) @ self.direction - self.offset
        return added


def drift(feedback: Floats, sample: ClauseTable) -> float:
    """From 0 to 1: how far this direction among n-grams is only the store's subject."""
    if not len(sample.sizes) or np.median(sample.sizes) < _FEWEST_CLAUSES:
        return 0.0
    ordinary = Phrasings(ordinary_clauses()).ngrams.sign().mean(axis=0)
    subject = sample.posts.sign().mean(axis=0) >= _SUBJECT_SHARE
    subject &= sample.posts.sum(axis=0) / len(sample.which) >= _SUBJECT_KEYNESS * ordinary
    pairs = feedback[1::2] ** 2
    return float(np.interp(pairs @ subject[1::2] / (pairs.sum() + 1e-9), _DRIFT, (0, 1)))


def fit_wholes(
    examples: Phrasings, sample: ClauseTable, judged: Floats, strength: float
) -> WholePosts:
    """Rocchio's again: toward the examples, and the posts that are most like them.

    `judged` is 1 for a post that has the idea, -1 for one that has not, and else 0.
    """
    having = sample.posts.sign().sum(axis=0)
    idf = (np.log((len(judged) + 1) / np.maximum(having, 1)) * (having > 1)).astype(np.float32)
    pivot = float(np.median(lengths(_weighted(sample.posts, idf))))
    posts = _vectors(sample.posts, idf, pivot)
    asked = unit(_vectors(examples.ngrams.sign(), idf, 0).sum(axis=0)[None])[0]
    best = np.argsort(-(posts @ asked + judged), kind="stable")[: _FED_BACK + sum(judged > 0)]
    direction = asked + unit((posts[best].mean(axis=0) - posts.mean(axis=0))[None])[0]
    likeness = posts @ direction
    scale = strength * _GAIN / (likeness.std() + 1e-9)
    offset = scale * likeness.mean() + strength * _GAIN * _EVEN
    return WholePosts(idf, direction * np.float32(scale), pivot, float(offset))


def _weighted(counts: csr_array, idf: Floats) -> csr_array:
    weighted = counts.copy()
    weighted.data = np.log1p(counts.data) * idf[counts.indices]
    return weighted


def _vectors(counts: csr_array, idf: Floats, pivot: float) -> csr_array:
    rows = _weighted(counts, idf)
    rows.data /= np.repeat(lengths(rows) + pivot, np.diff(rows.indptr))
    return rows
