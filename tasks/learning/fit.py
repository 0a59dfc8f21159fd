"""Fitting one dimension's weights: a logistic regression over its labels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whattree.tasks.common.markup import mask
from whattree.tasks.knowledge.examples import Example
from whattree.tasks.learning.centroid import centroid
from whattree.tasks.learning.features import Floats, Keys, encode

if TYPE_CHECKING:
    from scipy.sparse import csr_array

VERSION = 5
"""Raise it whenever this code, `features` or the character vectors would give other weights."""
STEP = 1 / 4
"""N-grams' weights are whole multiples of this, so that they ship small."""

_PENALTY = 0.06  # L2, beside a loss that is summed over the examples.
_VECTOR_SCALE = 0.45  # Of a text's vector, beside the n-grams' unit length.
_RATIO_SHARE = 0.35  # How far an n-gram is scaled by its naive Bayes ratio, and not left as 1.
_BIAS_SCALE = 2.0  # The constant feature. A large one is hardly penalised.
_NEWTON_STEPS, _GRADIENT_STEPS = 8, 10  # More change no score.
_STEP_SHARES = np.array([2, 1, 1 / 2, 1 / 8, 1 / 64], np.float32)
_LARGEST_LOGIT = 40  # Keeps `exp` finite in 32 bits.
_TINY = np.float32(1e-20)
_LONG_NGRAM = 1 << 32  # Keys from here up have three characters, or are negated.
_LONG_NGRAM_EXAMPLES = 2  # One that a single example has would only be learnt by heart.
_FEW = 50  # Examples. A store's own label with fewer is found by their centroid.
_RIVAL_LOGIT = 4.0  # What such a label must beat in a new text, where labels are exclusive.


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
    """(128, labels)"""
    bias: Floats
    """(labels,)"""


def odds_of(logits: Floats) -> Floats:
    return np.exp(logits.clip(-_LARGEST_LOGIT, _LARGEST_LOGIT))


def chances_of(logits: Floats, exclusive: bool) -> Floats:
    """(texts, labels). Exclusive labels share a softmax with "no label", whose logit is 0."""
    odds = odds_of(logits)
    return odds / (1 + (odds.sum(axis=1, keepdims=True) if exclusive else odds))


def fit(examples: Sequence[Example], exclusive: bool) -> Weights:
    """Weights for every label that has an example. The same examples give the same weights.

    `exclusive`: whether a text has one label at most. If not, each is learnt against the rest.
    """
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
    scales = 1 + _RATIO_SHARE * (_log_ratios(sparse, targets * costs, costs) - 1)
    idf = (1 + np.log((1 + len(examples)) / (1 + sparse.sum(axis=0)))).astype(np.float16)
    sparse.data *= idf[sparse.indices]
    sparse.data /= np.repeat(np.sqrt(sparse.power(2).sum(axis=1)), np.diff(sparse.indptr))
    constant = np.full((len(examples), 1), _BIAS_SCALE, np.float32)
    dense = np.hstack([encoded.vectors * _VECTOR_SCALE, constant])
    transposed = sparse.T.tocsr()
    solution = _newton(
        lambda weights: sparse @ (weights[: len(ngrams)] * scales) + dense @ weights[len(ngrams) :],
        lambda errors: np.vstack([transposed @ errors * scales, dense.T @ errors]),
        _Softmax(targets, costs) if exclusive else _Sigmoids(targets, costs),
        (len(ngrams) + dense.shape[1], len(labels)),
    )
    of_ngrams = solution[: len(ngrams)] * scales
    of_vectors, bias = solution[len(ngrams) : -1] * _VECTOR_SCALE, solution[-1] * _BIAS_SCALE
    own = np.array([example.own for example in examples])
    for index, having in enumerate(targets.T > 0):
        if having.sum() < _FEW and own[having].all() and not own.all():
            denied = own & ~having & (costs[:, index] > 0)
            found = centroid(sparse, encoded.vectors, having, denied, ~own)
            of_ngrams[:, index], of_vectors[:, index], bias[index] = found
            bias[index] += _RIVAL_LOGIT * exclusive
    steps = np.round(of_ngrams / STEP).astype(np.int16)
    return Weights(np.array(labels), ngrams, idf, steps, of_vectors, bias)


def _log_ratios(present: csr_array, positive: Floats, costs: Floats) -> Floats:
    """(ngrams, labels): how much commoner or rarer an n-gram is with a label than without.

    Scaling by it lets a telling word outweigh the rest of a long text, as in NBSVM (Wang and
    Manning, 2012). `present` is (examples, ngrams), of ones.
    """
    having, lacking = present.T @ positive, present.T @ (costs - positive)
    prior = (having.sum(axis=0) + 1) / (having.sum(axis=0) + lacking.sum(axis=0) + 2)
    return np.abs(np.log1p(having / prior) - np.log1p(lacking / (1 - prior)))


class _Sigmoids(NamedTuple):
    """The loss of labels that are each judged alone. Both arrays are (examples, labels)."""

    targets: Floats
    costs: Floats

    def total(self, logits: Floats) -> Floats:
        return self.dot(self.costs, np.logaddexp(0, logits) - self.targets * logits)

    def descent(self, logits: Floats) -> tuple[Floats, Callable[[Floats], Floats]]:
        """Minus the gradient at these logits, and multiplication by the Hessian."""
        chances = chances_of(logits, exclusive=False)
        curvature = self.costs * chances * (1 - chances)
        return self.costs * (self.targets - chances), lambda moved: curvature * moved

    @staticmethod
    def dot(a: Floats, b: Floats) -> Floats:
        """One for each label, so that each takes steps of its own length."""
        return np.einsum("ij,ij->j", a, b) + _TINY


class _Softmax:
    """The loss of exclusive labels. A counter-example asks for any label but the one it denies."""

    def __init__(self, targets: Floats, costs: Floats) -> None:
        self.allowed = (targets > 0) | (costs == 0)
        self.may_have_none = ~targets.any(axis=1, keepdims=True)
        self.costs = costs.max(axis=1, keepdims=True)

    def total(self, logits: Floats) -> Floats:
        return -self.dot(self.costs, np.log(self._allowed(chances_of(logits, exclusive=True))))

    def descent(self, logits: Floats) -> tuple[Floats, Callable[[Floats], Floats]]:
        chances = chances_of(logits, exclusive=True)
        targets, weighted = chances * self.allowed / self._allowed(chances), self.costs * chances
        return self.costs * (
            targets - chances
        ), lambda moved: weighted * (moved - (chances * moved).sum(axis=1, keepdims=True))

    @staticmethod
    def dot(a: Floats, b: Floats) -> Floats:
        return np.einsum("ij,ij->j", a, b).sum(keepdims=True) + _TINY

    def _allowed(self, chances: Floats) -> Floats:
        """(examples, 1): the chance of a right answer."""
        none = np.maximum(1 - chances.sum(axis=1, keepdims=True), 1e-7) * self.may_have_none
        return (chances * self.allowed).sum(axis=1, keepdims=True) + none + _TINY


def _newton(
    forward: Callable[[Floats], Floats],
    backward: Callable[[Floats], Floats],
    loss: _Sigmoids | _Softmax,
    shape: tuple[int, int],
) -> Floats:
    """The weights, (features, labels), by Newton's method with conjugate gradients.

    `forward` multiplies by the design matrix, and `backward` by its transpose. Working in 32 bits
    on all labels at once makes this four times as fast as `scipy.optimize`.
    """
    weights, dot = np.zeros(shape, np.float32), loss.dot
    logits = forward(weights)
    for _ in range(_NEWTON_STEPS):
        errors, curved = loss.descent(logits)
        residual: Floats = backward(errors) - _PENALTY * weights
        step, direction, size = np.zeros_like(weights), residual.copy(), dot(residual, residual)
        for _ in range(_GRADIENT_STEPS):
            bent: Floats = backward(curved(forward(direction))) + _PENALTY * direction
            length = size / dot(direction, bent)
            step += length * direction
            residual -= length * bent
            size, before = dot(residual, residual), size
            direction = residual + size / before * direction
        # A full step can overshoot where an example is very heavy.
        moved, totals = forward(step), []
        for share in _STEP_SHARES:
            tried = weights + share * step
            totals.append(loss.total(logits + share * moved) + _PENALTY / 2 * dot(tried, tried))
        best = _STEP_SHARES[np.argmin(totals, axis=0)]
        weights, logits = weights + best * step, logits + best * moved
    return weights
