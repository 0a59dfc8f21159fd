"""Directions around which many unit vectors lie."""

from __future__ import annotations

import numpy as np
import scipy
from numpy.typing import NDArray
from scipy.sparse import csr_array

from whattree.tasks.vectors.words import Floats, unit

Ints = NDArray[np.intp]

_STEPS = 15
_STARTS = 3
_REPLICATES, _LEAST_RECURRING = 8, 5
_FOUND_AGAIN = 0.7  # The cosine at which two starts have found one group.
SEED = 0
"""Another gives other, equally good groups."""


def directions(points: Floats, weights: Floats, count: int, apart: float) -> Floats:
    """At most `count` unit centres, by weighted spherical k-means.

    Those whose cosine is over `apart` are joined.
    """
    tries = _tries(points, weights, count, _STARTS)
    centres = max(tries, key=lambda each: float((points @ each.T).max(axis=1) @ weights))
    return means(points, weights, alike(centres, apart)[(points @ centres.T).argmax(axis=1)])


def recurring_directions(points: Floats, weights: Floats, count: int, apart: float) -> Floats:
    """As `directions`, but only those that most random starts find: the others are chance."""
    tries = _tries(points, weights, count, _REPLICATES)
    centres = np.vstack(tries)
    groups = alike(centres, _FOUND_AGAIN)
    start = np.repeat(np.arange(len(tries)), [len(each) for each in tries])
    found_by = np.bincount(np.unique([groups, start], axis=1)[0])
    kept = means(centres, (found_by[groups] >= _LEAST_RECURRING).astype(np.float32), groups)
    return means(kept, np.ones(len(kept), np.float32), alike(kept, apart))


def alike(vectors: Floats, apart: float) -> Ints:
    """A number for each vector, shared by those whose cosines are on average over `apart`."""
    if len(vectors) < 2:
        return np.zeros(len(vectors), np.intp)
    tree = scipy.cluster.hierarchy.linkage(vectors, "average", "cosine")
    return scipy.cluster.hierarchy.fcluster(tree, 1 - apart, "distance").astype(np.intp)


def _tries(points: Floats, weights: Floats, count: int, starts: int) -> list[Floats]:
    rng = np.random.default_rng(SEED)
    return [_settled(points, weights, _seeds(points, weights, count, rng)) for _ in range(starts)]


def _seeds(points: Floats, weights: Floats, count: int, rng: np.random.Generator) -> Floats:
    chances = weights.astype(float) / weights.sum(dtype=float)
    return points[
        rng.choice(len(points), min(count, int(np.count_nonzero(chances))), False, chances)
    ]


def _settled(points: Floats, weights: Floats, centres: Floats) -> Floats:
    for _ in range(_STEPS):
        centres = means(points, weights, (points @ centres.T).argmax(axis=1))
    return centres


def means(points: Floats, weights: Floats, labels: Ints) -> Floats:
    """The unit mean of each label's points. A label with no weight has none."""
    shape = (labels.max(initial=0) + 1, len(labels))
    sums = csr_array((weights, (labels, np.arange(len(labels)))), shape) @ points
    return unit(sums[np.abs(sums).any(axis=1)])
