"""The cross-product arithmetic against the same fits done the plain, dense way."""

import numpy as np
import pytest
from scipy import sparse, stats

from whattree.tasks.findings.arrays import q_values
from whattree.tasks.findings.regression import WITHIN, Regression


@pytest.mark.parametrize("ratio", [0, 0.7, WITHIN])
def test_estimates_match_dense_least_squares(ratio):
    rng = np.random.default_rng(0)
    authors = np.unique(rng.integers(60, size=300), return_inverse=True)[1]
    controls = np.column_stack([np.ones(300), rng.normal(size=(300, 2))])
    x = (rng.random((300, 4)) < 0.3).astype(float)
    y = x[:, 0] + rng.normal(size=60)[authors] + rng.normal(size=300) * (1 + 2 * x[:, 1])
    fit = Regression(y, sparse.csc_array(controls), sparse.csc_array(x), authors, ratio)

    same = (authors[:, None] == authors).astype(float)
    weights = np.eye(300) - same / same.sum(axis=1)
    if ratio != WITHIN:
        weights = np.linalg.inv(np.eye(300) + ratio * same)
    design = np.column_stack([x[:, :3], controls[:, int(ratio == WITHIN) :]])
    bread = np.linalg.inv(design.T @ weights @ design)
    beta = bread @ design.T @ weights @ y
    left = y - design @ beta
    dof = 300 - design.shape[1] - (authors.max() + 1) * (ratio == WITHIN)
    usual = np.diag(bread) * (left @ weights @ left) / dof
    scores = design * (weights @ left)[:, None]
    clustered = np.diag(bread @ scores.T @ same @ scores @ bread) * (1 + design.shape[1] / dof)

    outside, inside = fit.estimates([0, 1]), fit.estimates([0, 1, 2], clustered=True)
    assert (outside.beta[2], outside.se[2] ** 2) == pytest.approx((beta[2], usual[2]))
    assert inside.beta[:3] == pytest.approx(beta[:3])
    assert inside.se[:3] ** 2 == pytest.approx(np.maximum(usual, clustered)[:3])


def test_q_values_match_scipy_and_skip_the_untested():
    p = np.random.default_rng(0).random(50) ** 3
    q = q_values(np.append(p, np.nan))
    assert q[:-1] == pytest.approx(stats.false_discovery_control(p))
    assert np.isnan(q[-1])


def test_a_true_effect_that_is_not_chosen_is_no_sign_of_big_accounts():
    rng = np.random.default_rng(0)
    authors = np.concatenate([np.arange(1800), np.arange(200)])
    x = (rng.random((2000, 40)) < 0.2).astype(float)
    y = 0.3 * x.sum(axis=1) + rng.normal(size=1800)[authors] + rng.normal(size=2000)
    fit = Regression(y, sparse.csc_array(np.ones((2000, 1))), sparse.csc_array(x), authors, 0.7)
    z = fit.mundlak_z([])
    assert abs(z.mean()) < 0.5 and z.std() < 1.5
