"""Weights for a label that has only a few examples: the direction in which they lie (Rocchio).

Beside thousands of texts without the label, a regression learns those few by heart and finds
nothing else.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from whattree.tasks.learning.features import Floats

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Rows = NDArray[np.bool_]

_VECTOR_SHARE = 2.0  # Of a text's score, beside 1 for its n-grams. Vectors carry further.
_SLOPE = 4.0  # Logits for each standard deviation of the score among texts without the label.
_FALSE_ALARMS = 0.003  # The share of those texts that pass.
_TINY = 1e-6


def centroid(
    sparse: csr_array, vectors: Floats, having: Rows, denied: Rows, rest: Rows
) -> tuple[Floats, Floats, float]:
    """The weights of n-grams and of vectors, and the bias.

    The rows `having` show the label, the `denied` were written to lack it, and the `rest` are
    ordinary texts, which set the scale.
    """
    towards = having / having.sum() - rest / rest.sum()
    of_ngrams = sparse.T @ (towards - denied / max(having.sum(), denied.sum()))
    # Linear discriminant analysis, with the covariance shrunk half way to a sphere.
    covariance = np.cov(vectors[rest].T)
    sphere = np.eye(len(covariance)) * covariance.diagonal().mean()
    of_vectors = np.linalg.solve(covariance + sphere, towards @ vectors)
    of_ngrams /= (sparse @ of_ngrams)[rest].std() + _TINY
    of_vectors *= _VECTOR_SHARE / ((vectors @ of_vectors)[rest].std() + _TINY)
    scores = (sparse @ of_ngrams + vectors @ of_vectors)[rest]
    scale = _SLOPE / (scores.std() + _TINY)
    return of_ngrams * scale, of_vectors * scale, -np.quantile(scores, 1 - _FALSE_ALARMS) * scale
