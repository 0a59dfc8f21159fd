"""Weighing each clause by those around it, which a classifier of single clauses cannot see."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

# Most clauses of a review are opinions, and hardly any of an essay's. So a clause's odds are
# scaled by the share of opinions among its author's other clauses. A short text shows little, and
# stays near the assumed share.
_ASSUMED_SHARE, _ASSUMED_CLAUSES = 0.5, 10
_EVEN_SHARE = 0.42  # The share at which the classifiers' own odds stand.
_SHARE_POWER = 3.5  # Above 1, since false alarms make an essay's share look larger than it is.
_THREAD_WEIGHT = 0.3  # How far the rest of a thread moves the share assumed of one comment.
_SHARE_BESIDE_BRAND = 0.35  # At least: even an essay names a brand mostly to judge it.

# Praise mostly follows praise, and complaint complaint, until a word such as 但是.
_NEIGHBOURS = 2  # Clauses on each side. More would hide the one fault in a long review.
_ASSUMED_OF_EACH = 0.5  # Neighbours of each polarity that a clause is assumed to have.
_AGREEMENT_POWER = 2.5  # Higher, and a fault among praises is lost; lower, and stray ones appear.

_LEAST_DOUBT = 1e-6  # Keeps odds finite.


def in_context(
    chances: NDArray[np.floating],
    authors: NDArray[np.integer],
    runs: NDArray[np.integer],
    beside_brand: NDArray[np.bool_],
    *,
    thread: bool,
) -> NDArray[np.float64]:
    """The chances, (clauses, 3), that each is positive, negative or neutral, given the others.

    The other arrays are (clauses,), in reading order. `authors` and `runs` number the clauses
    that one person wrote, and those that follow each other with no contrast between. In a `thread`
    the authors answer one post, and each is expected to be as opinionated as the rest.
    """
    opinion = chances.sum(axis=1, dtype=float)
    held, written = np.bincount(authors, opinion)[authors], np.bincount(authors)[authors]
    of_others = _share(opinion.sum() - held, len(opinion) - written, _ASSUMED_SHARE)
    assumed = _ASSUMED_SHARE + thread * _THREAD_WEIGHT * (of_others - _ASSUMED_SHARE)
    share = _share(held - opinion, written - 1, assumed)
    share = np.maximum(share, _SHARE_BESIDE_BRAND * beside_brand)
    scale = (share / (1 - share) * (1 - _EVEN_SHARE) / _EVEN_SHARE) ** _SHARE_POWER
    weighed: NDArray[np.float64] = chances * scale[:, None]

    near = np.full((len(chances), 2), _ASSUMED_OF_EACH)
    for step in range(1, _NEIGHBOURS + 1):
        together = (runs[step:] == runs[:-step])[:, None]
        near[step:] += chances[:-step, :2] * together
        near[:-step] += chances[step:, :2] * together
    weighed[:, :2] *= (near / near.mean(axis=1, keepdims=True)) ** _AGREEMENT_POWER

    weighed /= (weighed.sum(axis=1) + (1 - opinion).clip(_LEAST_DOUBT))[:, None]
    return weighed


def _share(
    opinions: NDArray[np.floating],
    clauses: NDArray[np.integer],
    assumed: NDArray[np.floating] | float,
) -> NDArray[np.floating]:
    return (opinions + _ASSUMED_CLAUSES * assumed) / (clauses + _ASSUMED_CLAUSES)
