"""What the other sentences of a post say of one sentence's role.

A step follows a step, and features follow a heading. How much likelier each such pair is than
chance is counted in whole made-up posts.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from whattree.tasks.learning.features import Floats

_SMOOTHING = 2  # Pairs, added to those seen and to those expected. An unseen label has a lift of 1.
# Powers of the lifts. Below 1, since real posts are less orderly than made-up ones.
_OF_NEIGHBOURS, _OF_THE_REST = 0.5, 1.0


class SequenceContext:
    """The lifts between exclusive labels, from posts given as their sentences' labels."""

    def __init__(self, labels: Sequence[str], posts: Sequence[Sequence[str]]) -> None:
        one_hot = dict(zip(labels, np.eye(len(labels), dtype=np.float32), strict=True))
        in_turn, together = np.zeros((2, len(labels), len(labels)), np.float32)
        for post in posts:
            rows = np.array([one_hot[label] for label in post])
            in_turn += rows[:-1].T @ rows[1:]
            together += rows.T @ (rows.sum(axis=0) - rows) / len(rows)
        self._in_turn, self._together = _lifts(in_turn), _lifts(together)

    def weighed(self, chances: Floats) -> Floats:
        """(sentences, labels) of one post, each row given the rest. Their sums stay as they are."""
        totals = chances.sum(axis=1, keepdims=True)
        alone = chances / totals
        each = np.log(alone @ self._together)
        logits = (each.sum(axis=0) - each) * (_OF_THE_REST / (len(alone) + 1))
        logits[1:] += _OF_NEIGHBOURS * np.log(alone[:-1] @ self._in_turn)
        logits[:-1] += _OF_NEIGHBOURS * np.log(alone[1:] @ self._in_turn.T)
        odds = alone * np.exp(logits)
        weighed: Floats = odds * (totals / odds.sum(axis=1, keepdims=True))
        return weighed


def _lifts(pairs: Floats) -> Floats:
    expected = np.outer(pairs.sum(axis=1), pairs.sum(axis=0)) / max(pairs.sum(), 1)
    lifts: Floats = (pairs + _SMOOTHING) / (expected + _SMOOTHING)
    return lifts
