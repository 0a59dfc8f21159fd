"""What a finding's effect is likely to be on new posts.

The features that pass a test are in part those that were lucky, the rare ones most of all.
"""

from __future__ import annotations

import numpy as np

from whattree.tasks.findings.arrays import Floats

_SPREADS = np.array([0, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6])  # Prior standard deviations, in logs.
_STEPS = 100  # Of expectation-maximisation.


def shrink(beta: Floats, se: Floats) -> Floats:
    """Empirical Bayes posterior means of log effects; all three arrays are (features,).

    The prior is a mixture of zero-centred normals, fitted to all of them.
    """
    known = ~np.isnan(beta + se)
    variance = se[known, None] ** 2 + _SPREADS**2
    log_density = -0.5 * (beta[known, None] ** 2 / variance + np.log(variance))
    density = np.exp(log_density - log_density.max(axis=1, keepdims=True))
    weights = np.ones(len(_SPREADS))
    for _ in range(_STEPS):
        weights = weights * ((1 / (density @ weights)) @ density) + 1e-6
    belongs = density * weights / (density @ weights)[:, None]
    shrunk = np.full(len(beta), np.nan)
    shrunk[known] = beta[known] * (belongs * _SPREADS**2 / variance).sum(axis=1)
    return shrunk
