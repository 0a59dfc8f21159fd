"""Fitting one dimension's weights: a logistic regression for each label against the rest."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whattree.tasks.common.markup import mask
from whattree.tasks.knowledge.examples import Example
from whattree.tasks.learning.features import Floats, Keys, encode

VERSION = 1
"""Raise it whenever this code, `features` or the static vectors would give other weights."""
STEP = 1 / 4
"""N-grams' weights are whole multiples of this, so that they ship small."""

_PENALTY = 0.03  # L2, beside a loss that is summed over the examples.
_VECTOR_SCALE = 0.6  # Of each static vector, beside the n-grams' unit length.
_BIAS_SCALE = 2.0  # The constant feature. A large one is hardly penalised.
_NEWTON_STEPS, _GRADIENT_STEPS = 8, 10  # More change no score.
_STEP_SHARES = np.array([2, 1, 1 / 2, 1 / 8], np.float32)
_LONG_NGRAM = 1 << 32  # Keys from here up have three characters, or are negated.
_LONG_NGRAM_EXAMPLES = 2  # One that a single example has would only be learnt by heart.


class Weights(NamedTuple):
    """A fitted dimension."""

    labels: NDArray[np.str_]
    ngrams: Keys
    """Sorted."""
    idf: NDArray[np.float16]
    """(ngrams,)"""
    of_ngrams: NDArray[np.int16]
    """(ngrams, labels), in units of `STEP`, for tf-idf rows of unit length."""
    of_vectors: Floats
    """(224, labels)"""
    bias: Floats
    """(labels,)"""


def fit(examples: Sequence[Example]) -> Weights:
    """Weights for every label that has an example. The same examples give the same weights."""
    from scipy.sparse import csr_array

    labels = sorted({label for example in examples for label in example.labels})
    targets = np.array([[label in e.labels for label in labels] for e in examples], np.float32)
    costs = np.array([[e.weight_for(label) for label in labels] for e in examples], np.float32)

    encoded = encode([mask(example.text)[0] for example in examples])
    ngrams = np.unique(encoded.ngrams)
    places, starts = encoded.among(ngrams)
    ones = np.ones(len(places), np.float32)
    present = csr_array((ones, places, np.append(starts, len(places))))
    kept = (ngrams < _LONG_NGRAM) | (present.T @ costs.max(axis=1) >= _LONG_NGRAM_EXAMPLES)
    ngrams, sparse = ngrams[kept], present[:, kept.nonzero()[0]]
    idf = (1 + np.log((1 + len(examples)) / (1 + sparse.sum(axis=0)))).astype(np.float16)
    sparse.data *= idf[sparse.indices]
    sparse.data /= np.repeat(np.sqrt(sparse.power(2).sum(axis=1)), np.diff(sparse.indptr))
    constant = np.full((len(examples), 1), _BIAS_SCALE, np.float32)
    dense = np.hstack([encoded.vectors * _VECTOR_SCALE, constant])
    transposed = sparse.T.tocsr()
    solution = _newton(
        lambda weights: sparse @ weights[: len(ngrams)] + dense @ weights[len(ngrams) :],
        lambda errors: np.vstack([transposed @ errors, dense.T @ errors]),
        targets,
        costs,
    )
    return Weights(
        np.array(labels),
        ngrams,
        idf,
        np.round(solution[: len(ngrams)] / STEP).astype(np.int16),
        (solution[len(ngrams) : -1] * _VECTOR_SCALE).astype(np.float32),
        (solution[-1] * _BIAS_SCALE).astype(np.float32),
    )


def _newton(
    forward: Callable[[Floats], Floats],
    backward: Callable[[Floats], Floats],
    targets: Floats,
    costs: Floats,
) -> Floats:
    """(features, labels), by Newton's method with conjugate gradients, all labels at once.

    `forward` multiplies by the design matrix, and `backward` by its transpose. Each label takes
    its own step lengths, which makes this several times faster than `scipy.optimize` on the sum.
    """

    def dot(a: Floats, b: Floats) -> Floats:
        return np.einsum("ij,ij->j", a, b) + np.float32(1e-20)

    def loss(weights: Floats, logits: Floats) -> Floats:
        return dot(costs, np.logaddexp(0, logits) - targets * logits) + dot(weights, weights) * half

    half = _PENALTY / 2
    weights, logits = np.zeros_like(backward(targets)), np.zeros_like(targets)
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(logits / 2)) / 2
        curvature = costs * chances * (1 - chances)
        residual = backward(costs * (targets - chances)) - _PENALTY * weights
        step, direction, size = np.zeros_like(weights), residual.copy(), dot(residual, residual)
        for _ in range(_GRADIENT_STEPS):
            bent = backward(curvature * forward(direction)) + _PENALTY * direction
            length = size / dot(direction, bent)
            step += length * direction
            residual -= length * bent
            size, before = dot(residual, residual), size
            direction = residual + size / before * direction
        # A full step can overshoot where an example is very heavy.
        moved = forward(step)
        losses = [loss(weights + share * step, logits + share * moved) for share in _STEP_SHARES]
        best = _STEP_SHARES[np.argmin(losses, axis=0)]
        weights, logits = weights + best * step, logits + best * moved
    return weights
