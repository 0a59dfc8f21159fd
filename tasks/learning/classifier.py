"""Labelling a batch of texts along several dimensions, in one matrix product."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from whattree.tasks.knowledge import Knowledge
from whattree.tasks.learning.features import Floats, encode
from whattree.tasks.learning.fit import STEP, chances_of
from whattree.tasks.learning.weights import weights_of

_FIRST_USE = threading.Lock()


class Prediction(NamedTuple):
    """A label's id, and the estimated chance that it is right, to two decimals."""

    label: str
    confidence: float


class Classifiers:
    """The classifiers of some dimensions, side by side. Read-only, and shared between threads."""

    def __init__(self, dimensions: Sequence[str], knowledge: Knowledge) -> None:
        fitted = [weights_of(dimension, knowledge) for dimension in dimensions]
        self.labels: dict[str, list[str]] = {
            dimension: weights.labels.tolist()
            for dimension, weights in zip(dimensions, fitted, strict=True)
        }
        """For each dimension, the ids that its columns stand for: those that have examples."""
        self._knowledge = knowledge
        self._exclusive = knowledge.lists["one_value"]
        self._ngrams = np.unique(np.concatenate([weights.ngrams for weights in fitted]))
        self._edges = np.cumsum([0, *(len(weights.labels) for weights in fitted)])
        # A column for each label; then one for each dimension, which sums to its squared norm.
        width = self._edges[-1]
        self._of_ngrams = np.zeros((len(self._ngrams), width + len(fitted)), np.float32)
        for index, weights in enumerate(fitted):
            rows, idf = np.searchsorted(self._ngrams, weights.ngrams), weights.idf.astype("f4")
            columns = slice(*self._edges[index : index + 2])
            self._of_ngrams[rows, columns] = weights.of_ngrams * (idf * STEP)[:, None]
            self._of_ngrams[rows, width + index] = idf**2
        self._norm_columns = width + np.repeat(np.arange(len(fitted)), np.diff(self._edges))
        self._of_vectors = np.hstack([weights.of_vectors for weights in fitted])
        self._bias = np.concatenate([weights.bias for weights in fitted])

    def probabilities(self, masked: Sequence[str]) -> dict[str, Floats]:
        """For each dimension, (texts, labels). Texts are masked: `markup.mask(text)[0]`.

        In a `one_value` dimension, what a row lacks of 1 is the chance that no label fits. In any
        other, each label is judged by itself.
        """
        if not masked:
            return {d: np.zeros((0, len(ids)), np.float32) for d, ids in self.labels.items()}
        encoded = encode(masked)
        places, starts = encoded.among(self._ngrams)
        sums = np.add.reduceat(self._of_ngrams.take(places, axis=0), starts)
        logits = sums[:, : len(self._bias)] / np.sqrt(sums[:, self._norm_columns])
        logits += encoded.vectors @ self._of_vectors + self._bias
        return {
            dimension: chances_of(logits[:, start:end], dimension in self._exclusive)
            for dimension, (start, end) in zip(self.labels, pairwise(self._edges), strict=True)
        }

    def predict(self, masked: Sequence[str]) -> list[dict[str, list[Prediction]]]:
        """For each text, by dimension, the labels that reach its `min_confidence`, surest first.

        A `one_value` dimension gives one at most. One that gives none is left out.
        """
        predictions: list[dict[str, list[Prediction]]] = [{} for _ in masked]
        for dimension, chances in self.probabilities(masked).items():
            labels = self.labels[dimension]
            sure = chances >= self._knowledge.dimensions[dimension].min_confidence
            if dimension in self._exclusive:
                sure &= np.arange(len(labels)) == chances.argmax(axis=1)[:, None]
            rows, columns = sure.nonzero()
            found = zip((-chances[sure]).tolist(), rows.tolist(), columns.tolist(), strict=True)
            for chance, row, column in sorted(found):
                prediction = Prediction(labels[column], round(-chance, 2))
                predictions[row].setdefault(dimension, []).append(prediction)
        return predictions


def classifiers(dimensions: tuple[str, ...], knowledge: Knowledge) -> Classifiers:
    """The classifiers of dimensions that have examples, loaded once."""
    with _FIRST_USE:
        return _loaded(dimensions, knowledge)


_loaded = lru_cache(maxsize=16)(Classifiers)
