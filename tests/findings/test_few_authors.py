import numpy as np
import pytest
from scipy import stats

from whattree.tasks.findings.regression import Estimates


def test_an_effect_is_only_as_sure_as_its_own_authors_make_it():
    found = Estimates(np.array([4.0, 4.0, 60.0, np.nan]), np.ones(4), dof=500)
    fair = found.with_cluster_dof(np.array([6, 1000, 1000, 0]))
    assert fair.p[0] == pytest.approx(2 * stats.t.sf(4, df=5))
    assert fair.se[1:3] == pytest.approx([1, 1]) and np.isnan(fair.p[3])
