"""Least squares with author effects, for thousands of sparse candidates at once.

Everything is done on cross-products, so nothing of the size posts by features is ever dense.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import scipy
from scipy import sparse, special

from whattree.tasks.findings.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    column_sums,
    one_hot,
    q_values,
    rows_of,
)

WITHIN = np.inf
"""The `author_ratio` that compares each post only with its author's other posts."""

# Guards against a model that is too large for its posts. They were set by eye.
DOF_A_FEATURE = 5  # Residual degrees of freedom for each feature that may be chosen.
_SEPARABLE = 0.05  # Tolerance: the share of a candidate's variation that the rest must leave over.
_LEAST_DOF = 10
_MOST_CHOSEN = 400
_LEAST_ROOM = 50  # Features that may still be chosen, however many were given.
_ROUNDS = 4  # Of forward and backward selection.
_LEAST_T = 1.5  # A smaller t-statistic is not worth a p-value.
_SLACK = 1.01  # So that a feature at the threshold is not added and dropped by turns.
_RATIO_RANGE = (0.1, 10)  # Of the variance between authors over that within them.
# These change speed and memory, never a result.
_SLICE = 1_000_000  # Cells made dense at a time.
_DENSE_SHARE = 0.05  # Of non-zero cells, from which a dense product is used.
_COMMON_ONE_IN = 30  # A feature of more than one post in this many is multiplied as a vector.


@dataclass(frozen=True)
class Estimates:
    """A log effect for each candidate; NaN where it cannot be told from what is allowed for."""

    beta: Floats
    """(candidates,), in natural logs of the count."""
    se: Floats
    """(candidates,): the standard errors."""
    dof: float
    """Residual degrees of freedom."""

    @property
    def p(self) -> Floats:
        return 2 * special.stdtr(max(self.dof, 1), -np.abs(self.beta / self.se))

    @property
    def margin(self) -> Floats:
        """Half the width of the 95% interval."""
        return special.stdtrit(max(self.dof, 1), 0.975) * self.se

    def with_cluster_dof(self, authors: Floats) -> Estimates:
        """Errors widened so that each p-value has only its own authors' degrees of freedom.

        Six authors who posted with and without a feature are six observations, however many
        posts the export has.
        """
        t = np.maximum(np.abs(self.beta / self.se), 1e-3)
        tail = special.stdtr(np.clip(authors - 1, 1, max(self.dof, 1)), -t)
        fair = -special.stdtrit(max(self.dof, 1), np.maximum(tail, 1e-200))
        return Estimates(self.beta, self.se * np.where(tail > 1e-200, t / fair, 1), self.dof)


class Regression:
    """Regresses an outcome on controls, and on each candidate given any chosen set of the others.

    `y` and `authors` are (posts,), with authors numbered from 0. `controls` is (posts, controls),
    and `candidates` is (posts, candidates) of ones and zeros, in CSC. `author_ratio` is the
    variance between authors over that within them: 0 ignores authors, `WITHIN` gives fixed
    effects, and between lie random effects.
    """

    def __init__(
        self, y: Floats, controls: Sparse, candidates: Sparse, authors: Ints, author_ratio: float
    ) -> None:
        self.y, self.controls, self.candidates = y - y.mean(), controls, candidates
        self.authors, self.by_author = authors, one_hot(authors).T.tocsr()
        sizes = np.bincount(authors)
        self._shrink = 1 / (sizes + 1 / author_ratio) if author_ratio else np.zeros(len(sizes))
        self._by_post = candidates.tocsr()
        self._totals = self.by_author @ self._by_post
        self._whiten = _inverse_root(self._cross(controls, controls), column_sums(controls**2))
        self._base = self._whiten.T @ self._cross(controls, self._by_post, self._totals)
        self._base_y = self._whiten.T @ (controls.T @ self._demean(self.y))
        self._whole = column_sums(candidates**2) - (self._totals**2).T @ self._shrink
        self._norm = self._whole - np.einsum("ij,ij->j", self._base, self._base)
        self._score = candidates.T @ self._demean(self.y) - self._base_y @ self._base
        self._sum_squares = self.y @ self._demean(self.y) - self._base_y @ self._base_y
        levels = len(sizes) if author_ratio == WITHIN else 0
        self.dof = len(y) - levels - self._whiten.shape[1]
        share = column_sums(candidates) / len(y)
        self._least = np.maximum(_SEPARABLE * self._whole * (1 - share), 1e-6)
        self._rows: dict[int, Floats] = {}

    def estimates(self, chosen: Sequence[int] = (), *, clustered: bool = False) -> Estimates:
        """Each candidate's effect given the chosen ones, and each chosen one's given the rest.

        With `clustered`, a chosen one's error is the larger of the usual and that by author.
        """
        chosen = list(chosen)
        _, norm, score, left = self._partial_out(chosen)
        dof = self.dof - len(chosen) - 1
        beta, se = self._if_added(norm, score, left, dof)
        if chosen:
            inverse = np.linalg.inv(self.gram_rows(chosen)[:, chosen])
            beta[chosen] = inverse @ self._score[chosen]
            variance = np.diag(inverse) * max(left, 1e-12) / (dof + 1)
            if clustered:
                variance = np.maximum(
                    variance, self._clustered_variance(chosen, beta[chosen], inverse)
                )
            se[chosen] = np.sqrt(variance)
        return Estimates(beta, se, dof)

    def marginal_estimates(self) -> Estimates:
        """Each candidate by itself, its error widened if its posts vary more than the rest."""
        found, left = self.estimates(), self._demean(self.residuals())
        posts = np.maximum(column_sums(self.candidates), 2)
        spread = (left**2 @ self.candidates - (left @ self.candidates) ** 2 / posts) / (posts - 1)
        excess = np.maximum(spread / max(left.var(), 1e-12) - 1, 0)
        wider = np.sqrt(1 + excess * (1 - posts / len(left)).clip(0))
        return Estimates(found.beta, found.se * wider, found.dof)

    def select(self, tested: Bools, fdr: float, given: Sequence[int] = ()) -> list[int]:
        """Stepwise selection: `given`, and the `tested` candidates that pass `fdr`.

        They enter one at a time, best first, so two that carry one signal never cancel.
        """
        chosen = self.independent(given)
        fixed, step = len(chosen), fdr / max(tested.sum(), 1)
        for _ in range(_ROUNDS):
            before = chosen
            chosen = self._forward(chosen, tested, fixed, lambda ranks: step * ranks)
            if len(chosen) > fixed:
                p = np.where(tested, self.estimates(chosen).p, np.nan)
                chosen = self._backward(chosen, fixed, p[q_values(p) <= fdr].max(initial=step))
            if chosen == before:
                break
        return chosen

    def select_at_level(self, tested: Bools, level: float, given: Sequence[int]) -> list[int]:
        """`given`, and the candidates that reach a plain significance level given the others."""
        chosen, fixed = list(given), len(given)
        for _ in range(_ROUNDS):
            before = chosen
            chosen = self._forward(chosen, tested, fixed, lambda _: level)
            chosen = self._backward(chosen, fixed, level)
            if chosen == before:
                break
        return chosen

    def independent(self, columns: Iterable[int]) -> list[int]:
        """Those of these candidates that are not collinear with the controls and earlier ones."""
        columns = list(columns)
        gram = self.gram_rows(columns)[:, columns]
        basis = np.empty_like(gram)
        kept: list[int] = []
        for i, column in enumerate(columns):
            row = gram[i] - basis[: len(kept), i] @ basis[: len(kept)]
            if row[i] > self._least[column] and len(kept) < self.dof - _LEAST_DOF:
                basis[len(kept)] = row / np.sqrt(row[i])
                kept.append(column)
        return kept

    def mundlak_z(self, chosen: Sequence[int]) -> Floats:
        """Mundlak's test: does an author's use of a feature predict their posts without it too?"""
        left, sizes = self.residuals(chosen), np.bincount(self.authors)
        weighed = self._demean(left)
        weights = sizes * (1 - self._shrink * sizes)
        author_means = sparse.diags_array(1 / sizes) @ self._totals
        squares = author_means**2
        between = weights @ squares - (weights @ author_means) ** 2 / weights.sum()
        within = column_sums(self._totals) - sizes @ squares
        norm = np.where((within >= 2) & (between > 1e-6), between * within, np.nan) / (
            between + within
        )
        noise = max(float(left @ weighed), 1e-12) / max(self.dof - len(chosen), 1)
        # One that is not chosen still has its own effect in what is left, which is no such sign.
        own = (weighed @ self.candidates) * between / np.maximum(between + within, 1e-9)
        return ((self.by_author @ weighed) @ author_means - own) / np.sqrt(norm * noise)

    def residuals(self, chosen: Sequence[int] = ()) -> Floats:
        """The outcome less what the controls and the chosen explain; author levels stay in."""
        chosen = list(chosen)
        beta = np.linalg.solve(self.gram_rows(chosen)[:, chosen], self._score[chosen])
        gamma = self._whiten @ (self._base_y - self._base[:, chosen] @ beta)
        return self.y - self.controls @ gamma - self.candidates[:, chosen] @ beta

    def gram_rows(self, chosen: Sequence[int]) -> Floats:
        """Cross-products net of the controls: (chosen, candidates)."""
        for column in chosen:
            if column not in self._rows:
                self._rows[column] = self._with_all(column) - self._base[:, column] @ self._base
        return np.array([self._rows[c] for c in chosen]).reshape(len(chosen), len(self._norm))

    def omitted_variable_slopes(self, chosen: Sequence[int]) -> Floats:
        """The share of each chosen effect that a candidate shows if alone: (chosen, candidates)."""
        return self.gram_rows(chosen) / np.maximum(self._norm, 1e-9)

    def _forward(
        self,
        chosen: list[int],
        tested: Bools,
        fixed: int,
        threshold: Callable[[Ints], Floats | float],
    ) -> list[int]:
        """Add the best for as long as any candidate's p-value is under its rank's threshold."""
        chosen = list(chosen)
        room = min(max(_MOST_CHOSEN - fixed, _LEAST_ROOM), self.dof // DOF_A_FEATURE)
        most = min(fixed + room, self.dof - _LEAST_DOF)
        start, norm, score, left = self._partial_out(chosen)
        basis = np.empty((max(most, len(chosen)), len(norm)))
        basis[: len(chosen)] = start
        while len(chosen) < most:
            dof = self.dof - len(chosen) - 1
            beta, se = self._if_added(norm, score, left, dof)
            t = np.where(tested, np.nan_to_num(np.abs(beta / se)), 0)
            t[chosen] = 0
            ranked = -np.sort(-t[t > _LEAST_T])[:_MOST_CHOSEN]
            ranks = len(chosen) - fixed + np.arange(1, len(ranked) + 1)
            if not np.any(2 * special.stdtr(dof, -ranked) <= threshold(ranks)):
                break
            best, done = int(np.argmax(t)), basis[: len(chosen)]
            row = (self.gram_rows([best])[0] - done[:, best] @ done) / np.sqrt(norm[best])
            gain = score[best] / np.sqrt(norm[best])
            norm, score, left = norm - row**2, score - row * gain, left - gain**2
            basis[len(chosen)] = row
            chosen.append(best)
        return chosen

    def _backward(self, chosen: list[int], fixed: int, threshold: float) -> list[int]:
        """Drop the weakest for as long as its p-value is over the threshold."""
        gram, kept = self.gram_rows(chosen)[:, chosen], list(range(len(chosen)))
        while len(kept) > fixed:
            inverse, score = np.linalg.inv(gram[np.ix_(kept, kept)]), self._score[chosen][kept]
            beta, dof = inverse @ score, self.dof - len(kept)
            noise = max(self._sum_squares - beta @ score, 1e-12) / dof
            t = np.abs(beta / np.sqrt(np.diag(inverse) * noise))[fixed:]
            if 2 * special.stdtr(dof, -t.min()) <= threshold * _SLACK:
                break
            del kept[fixed + int(np.argmin(t))]
        return [chosen[i] for i in kept]

    def _partial_out(self, chosen: list[int]) -> tuple[Floats, Floats, Floats, float]:
        """An orthonormal basis of the chosen, and the norms, scores and squares that it leaves."""
        if not chosen:
            return np.empty((0, len(self._norm))), self._norm, self._score, self._sum_squares
        rows = self.gram_rows(chosen)
        root = np.linalg.cholesky(rows[:, chosen])
        basis = scipy.linalg.solve_triangular(root, rows, lower=True, check_finite=False)
        gain = scipy.linalg.solve_triangular(root, self._score[chosen], lower=True)
        norm = self._norm - np.einsum("ij,ij->j", basis, basis)
        return basis, norm, self._score - gain @ basis, self._sum_squares - gain @ gain

    def _if_added(
        self, norm: Floats, score: Floats, left: float, dof: int
    ) -> tuple[Floats, Floats]:
        """Each candidate's coefficient and standard error if it alone were added."""
        usable = (norm > self._least) & (dof >= _LEAST_DOF) & (self._sum_squares > 1e-9)
        norm = np.where(usable, norm, np.nan)
        beta = score / norm
        return beta, np.sqrt(np.maximum(left - beta * score, 1e-12) / max(dof, 1) / norm)

    def _clustered_variance(self, chosen: list[int], beta: Floats, inverse: Floats) -> Floats:
        """The sandwich variance of the chosen coefficients, clustered by author: (chosen,)."""
        design = sparse.hstack([self.controls, self.candidates[:, chosen]], format="csr")
        scores = self.by_author @ (
            sparse.diags_array(self._demean(self.residuals(chosen))) @ design
        )
        influence = np.vstack([-self._whiten @ self._base[:, chosen], np.eye(len(beta))]) @ inverse
        variance = np.einsum("ij,ij->j", influence, _product(scores, scores) @ influence)
        fitted = self._whiten.shape[1] + len(chosen)
        return variance * (self.dof - len(chosen) + fitted) / (self.dof - len(chosen))

    def _with_all(self, column: int) -> Floats:
        posts = rows_of(self.candidates, column)
        if len(posts) > len(self.y) / _COMMON_ONE_IN:
            return self._demean(np.bincount(posts, minlength=len(self.y))) @ self.candidates
        users, uses = np.unique(self.authors[posts], return_counts=True)
        by_authors = (uses * self._shrink[users]) @ self._totals[users]
        return np.ones(len(posts)) @ self._by_post[posts] - by_authors

    def _demean(self, values: Floats | Ints) -> Floats:
        """Values (posts,) less their author's mean, shrunk as `author_ratio` says."""
        return values - (self._shrink * (self.by_author @ values))[self.authors]

    def _cross(self, left: Sparse, right: Sparse, totals: Sparse | None = None) -> Floats:
        product = _product(left, right)
        if self._shrink.any():
            totals = self.by_author @ right if totals is None else totals
            shrunk = sparse.diags_array(self._shrink) @ (self.by_author @ left)
            product -= _product(shrunk, totals)
        return product


def author_ratio(residuals: Floats, authors: Ints) -> float:
    """The variance between authors over that within, or 1 where too few posted twice."""
    sizes = np.bincount(authors)
    repeats = len(authors) - len(sizes)
    if repeats < 2 * _LEAST_DOF:
        return 1.0
    within = np.sum((residuals - (np.bincount(authors, residuals) / sizes)[authors]) ** 2) / repeats
    return float(np.clip(residuals.var() / max(within, 1e-9) - 1, *_RATIO_RANGE))


def _product(left: Sparse, right: Sparse) -> Floats:
    """`left.T @ right`, with the left made dense a slice at a time where that is faster."""
    rows, columns = left.shape
    if not columns or left.nnz < _DENSE_SHARE * rows * columns:
        return (left.T @ right).toarray()
    same, left, right = left is right, left.tocsr(), right.tocsr()
    product, step = np.zeros((right.shape[1], columns)), max(_SLICE // columns, 1)
    for start in range(0, rows, step):
        dense = left[start : start + step].toarray()
        product += dense.T @ dense if same else right[start : start + step].T @ dense
    return np.ascontiguousarray(product.T)


def _inverse_root(gram: Floats, squares: Floats) -> Floats:
    """Columns that turn the controls into an orthonormal basis, dropping what is redundant."""
    scale = 1 / np.sqrt(np.maximum(squares, 1e-12))
    values, vectors = np.linalg.eigh(gram * np.outer(scale, scale))
    keep = values > 1e-9
    return scale[:, None] * vectors[:, keep] / np.sqrt(values[keep])
