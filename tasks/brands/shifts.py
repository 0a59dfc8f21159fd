"""Telling a real change in a rate from chance, and from a change in what was collected."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import betainc

WINDOWS = (1, 2)
"""The last night, and the last two, are each set against those before."""

_BASELINE_NIGHTS = 28  # Whole weeks, so that weekdays even out.
_LEAST_NIGHTS = 3  # Fewer show nothing of how nights vary.
_LEAST_RATIO, _LEAST_COUNT = 1.5, 5  # A smaller change is not worth an alert, however sure.
_CAUTION = 8  # Over the degrees of freedom, it inflates a dispersion estimated from few nights.

Counts = NDArray[np.float64]


class Shift(NamedTuple):
    """A change that chance does not explain."""

    rising: bool
    seen: int
    expected: float


def find_shift(events: Counts, totals: Counts, alpha: float) -> Shift | None:
    """Both are nights by search terms. `alpha` is the chance allowed for each direction.

    Each term's own earlier rate gives the expected count, so collecting more, or other terms,
    changes nothing. Nights that vary more than chance would have them widen the test.
    """
    for window in WINDOWS:
        before = slice(max(len(events) - window - _BASELINE_NIGHTS, 0), -window)
        past, past_totals = events[before], totals[before]
        if np.count_nonzero(past_totals.sum(1)) < _LEAST_NIGHTS:
            continue
        now, now_totals = events[-window:].sum(0), totals[-window:].sum(0)
        shared = (past_totals.sum(0) > 0) & (now_totals > 0)
        earlier, exposure = past.sum(0)[shared], past_totals.sum(0)[shared]
        seen, both = now[shared].sum(), now[shared] + earlier
        if not both.sum():
            continue
        expected = (earlier / exposure) @ now_totals[shared]
        chance = both @ (now_totals[shared] / (now_totals[shared] + exposure)) / both.sum()
        spread = _dispersion(past, past_totals)
        k, n = seen / spread, both.sum() / spread
        if seen >= max(_LEAST_COUNT, _LEAST_RATIO * expected):
            p = betainc(k, n - k + 1, chance)
        elif expected >= max(_LEAST_COUNT, _LEAST_RATIO * seen):
            p = betainc(n - k, k + 1, 1 - chance)
        else:
            continue
        if p < alpha / len(WINDOWS):
            return Shift(bool(seen > expected), int(seen), float(expected))
    return None


def _dispersion(events: Counts, totals: Counts) -> float:
    """How many times chance the nights vary, with an allowance for having seen few of them."""
    expected = totals @ (events.sum(0) / np.maximum(totals.sum(0), 1))
    nights = expected > 0
    if (degrees := np.count_nonzero(nights) - 1) < 1:
        return 1.0
    misfit = (events.sum(1)[nights] - expected[nights]) ** 2 / expected[nights]
    return max(1.0, float(misfit.sum() / degrees * (1 + _CAUTION / degrees)))
