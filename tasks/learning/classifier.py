"""Labelling a batch of texts along several dimensions, in one matrix product."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from whattree.tasks.knowledge import Knowledge
from whattree.tasks.learning.context import SequenceContext
from whattree.tasks.learning.features import Floats, encode, summed
from whattree.tasks.learning.fit import STEP, Weights, odds_of
from whattree.tasks.learning.weights import weights_of

_FIRST_USE = threading.Lock()
# A label, and the dimension that tells its kinds apart. Each kind has too few examples to be
# noticed in new wording, but enough to be told from the other kinds.
_KINDS = {("role", "call"): "call_to_act"}


class Prediction(NamedTuple):
    """A label's id, and the estimated chance that it is right, to two decimals."""

    label: str
    confidence: float


class Classifiers:
    """The classifiers of some dimensions, side by side. Read-only, and shared between threads."""

    def __init__(
        self, dimensions: Sequence[str], knowledge: Knowledge, fitted: Sequence[Weights] = ()
    ) -> None:
        fitted = fitted or [weights_of(dimension, knowledge) for dimension in dimensions]
        self.labels: dict[str, list[str]] = {
            dimension: weights.labels.tolist()
            for dimension, weights in zip(dimensions, fitted, strict=True)
        }
        """For each dimension, the ids that its columns stand for: those that have examples."""
        sizes = [len(weights.labels) for weights in fitted]
        self._edges = np.cumsum([0, *sizes])
        self._spans = {d: slice(*self._edges[i : i + 2]) for i, d in enumerate(dimensions)}
        self._columns = [(d, label) for d, labels in self.labels.items() for label in labels]
        self._owners = np.repeat(np.arange(len(fitted)), sizes)
        self._exclusive = np.repeat([d in knowledge.lists["one_value"] for d in dimensions], sizes)
        self._least = np.repeat([knowledge.dimensions[d].min_confidence for d in dimensions], sizes)
        # Each is sorted already, and so a stable sort takes a tenth of the time of `np.unique`.
        every = np.sort(np.concatenate([weights.ngrams for weights in fitted]), kind="stable")
        self._ngrams = every[np.append(True, every[1:] != every[:-1])]
        # A column for each label; then one for each dimension, which sums to its squared norm.
        width = len(self._columns)
        self._of_ngrams = np.zeros((len(self._ngrams), width + len(fitted)), np.float32)
        for index, (weights, columns) in enumerate(zip(fitted, self._spans.values(), strict=True)):
            rows, idf = np.searchsorted(self._ngrams, weights.ngrams), weights.idf.astype("f4")
            self._of_ngrams[rows, columns] = np.round(weights.of_ngrams * idf[:, None])
            self._of_ngrams[rows, width + index] = np.round((idf / STEP) ** 2)
        self._of_vectors = np.hstack([weights.of_vectors for weights in fitted]).T.copy()
        self._bias = np.concatenate([weights.bias for weights in fitted])
        self._contexts = [
            (self._spans[dimension], SequenceContext(labels, posts))
            for dimension, labels in self.labels.items()
            if (posts := knowledge.examples.posts(dimension))
        ]
        self._kinds = [
            (self._columns.index(label), self._spans[dimension])
            for label, dimension in _KINDS.items()
            if label in self._columns and dimension in self._spans
        ]

    def probabilities(self, masked: Sequence[str]) -> dict[str, Floats]:
        """For each dimension, (texts, labels). Texts are masked: `markup.mask(text)[0]`.

        In a `one_value` dimension, what a row lacks of 1 is the chance that no label fits. In any
        other, each label is judged by itself.
        """
        chances = self._chances(masked)
        return {dimension: chances[:, span] for dimension, span in self._spans.items()}

    def predict(
        self, masked: Sequence[str], sentences: Sequence[int] = ()
    ) -> list[dict[str, list[Prediction]]]:
        """For each text, by dimension, the labels that reach its `min_confidence`, surest first.

        A `one_value` dimension gives one at most. One that gives none is left out. The texts
        at the places `sentences` follow each other in one post, and are read in that context.
        """
        chances = self._chances(masked)
        for span, context in self._contexts if len(sentences) > 1 else ():
            chances[sentences, span] = context.weighed(chances[sentences, span])
        for column, span in self._kinds:
            kinds = chances[:, span]
            shares = kinds / kinds.sum(axis=1, keepdims=True)
            np.maximum(kinds, chances[:, column, None] * shares, out=kinds)
        rows, columns = (chances >= self._least).nonzero()
        order = np.argsort(-chances[rows, columns], kind="stable")
        rows, columns = rows[order], columns[order]
        confidences = chances[rows, columns].astype(float).round(2)
        predictions: list[dict[str, list[Prediction]]] = [{} for _ in masked]
        lists = (rows, columns, confidences, self._exclusive[columns])
        for row, column, confidence, exclusive in zip(*(a.tolist() for a in lists), strict=True):
            dimension, label = self._columns[column]
            if not (exclusive and dimension in predictions[row]):
                predictions[row].setdefault(dimension, []).append(Prediction(label, confidence))
        return predictions

    def _chances(self, masked: Sequence[str]) -> Floats:
        """(texts, all labels). It is `fit.chances_of`, for every dimension at once."""
        width = len(self._columns)
        if not masked:
            return np.zeros((0, width), np.float32)
        encoded = encode(masked)
        places, starts = encoded.among(self._ngrams)
        sums = summed(self._of_ngrams, places, starts)
        norms = np.sqrt(sums[:, width:])[:, self._owners]
        logits = (sums[:, :width] / norms).astype(np.float32, copy=False)
        # Not by BLAS, which starts threads, and rounds a row differently in another batch.
        logits += np.einsum("ij,kj->ik", encoded.vectors, self._of_vectors) + self._bias
        odds = odds_of(logits)
        totals = np.add.reduceat(odds, self._edges[:-1], axis=1)[:, self._owners]
        return odds / (1 + np.where(self._exclusive, totals, odds))


def classifiers(dimensions: tuple[str, ...], knowledge: Knowledge) -> Classifiers:
    """The classifiers of dimensions that have examples, loaded once."""
    with _FIRST_USE:
        return _loaded(dimensions, knowledge)


_loaded = lru_cache(maxsize=16)(Classifiers)
