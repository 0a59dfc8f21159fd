"""The regression's control variables: what is allowed for before a feature gets any credit."""

from __future__ import annotations

import numpy as np
import pandas as pd
from scipy import sparse

from whattree.tasks.findings.arrays import Floats, Ints, Sparse, codes, one_hot
from whattree.tasks.findings.corpus import INTERACTIONS, Corpus

# These bound how many columns the controls take from the data. All were set by eye.
_MOST_LEVELS = 500
_POSTS_A_KNOT = 60
_FIRST_DAYS = (1, 2, 5, 14)  # Ages at which the growth of counts may bend.
_FRESH_DAYS = 5
_FRESH_POSTS = 10  # Fresh posts that a search needs for an age slope of its own.
_OUTER_KNOTS = (0.03, 0.97)  # Quantiles; the spline is linear beyond them.


def controls(corpus: Corpus) -> dict[str, Sparse]:
    """Blocks of control columns, each CSC (posts, columns).

    A block's key is the reason that is given when it explains a feature away.
    """
    posts = corpus.posts
    # Where only some posts had their pictures or bodies seen, or another engine read them, a
    # level for each such kind of post keeps a feature's comparison within that kind.
    seen = [posts[name] for name in posts if name.startswith("seen_")]
    known = [posts[name].isna() for name in INTERACTIONS]
    kinds = codes(posts["media_reader"], *seen, *known)
    wave = posts["collected"].dt.to_period("Q")
    searches = _levels(codes(posts["search_term"]))
    blocks = {
        "category or search term": [
            np.ones((len(posts), 1)),
            _levels(codes(posts["category"])),
            searches,
        ],
        "export": [_levels(kinds), _levels(codes(wave))],
        "post type": [_levels(codes(posts["post_type"]))],
        "age": _ageing(age_days(posts), searches),
        "length": [_spline(posts["length"], 3), _spline(posts["pictures"], 2)],
        "big accounts": [_spline(posts["followers"], 4)],
    }
    return {
        name: sparse.hstack([sparse.csc_array(part) for part in parts], format="csc")
        for name, parts in blocks.items()
    }


def count_controls(corpus: Corpus) -> Sparse:
    """Splines in a post's numbers of tags and of features: CSC, (posts, columns).

    Without them, each of ten tags would share the credit for there being ten.
    """
    return sparse.csc_array(np.hstack([_spline(corpus.posts[n], 2) for n in ("tags", "features")]))


def age_days(posts: pd.DataFrame) -> Floats:
    """Age when the counts were read. If that is not known, the newest such post stands in."""
    undated = posts["collected"].isna()
    collected = posts["collected"].mask(undated, posts["published"][undated].max())
    days = (collected - posts["published"]) / pd.Timedelta(days=1)
    return np.maximum(days.to_numpy(dtype=float, na_value=np.nan), 0)


def _levels(labels: Ints) -> Sparse:
    """A column for each label; beyond the commonest few hundred they share the intercept."""
    commonest = np.argsort(-np.bincount(labels), kind="stable")[:_MOST_LEVELS]
    return one_hot(labels).tocsc()[:, commonest if len(commonest) > 1 else []]


def _ageing(days: Floats, searches: Sparse) -> list[Floats | Sparse]:
    """A smooth curve, with bends of its own in the first days, when counts grow fastest.

    Fresh posts start from nothing under every search, so a search's level comes with age.
    """
    young = [day for day in _FIRST_DAYS if np.sum(days < day) >= _POSTS_A_KNOT / 2]
    bends = [np.maximum(np.log1p(day) - np.log1p(days), 0)[:, None] for day in young]
    fresh = np.nan_to_num(np.maximum(1 - days / _FRESH_DAYS, 0))
    by_search = sparse.diags_array(fresh) @ searches[:, (fresh > 0) @ searches >= _FRESH_POSTS]
    return [_spline(days, 4), *map(np.nan_to_num, bends), by_search]


def _spline(amounts: Floats | pd.Series, knots: int) -> Floats:
    """A natural cubic spline in the log, and a level for the unknown. Few posts get few knots."""
    values = np.log1p(np.asarray(amounts, dtype=float))
    known = ~np.isnan(values)
    columns = [~known] if known.any() and not known.all() else []
    if known.any() and np.ptp(values[known]) > 0:
        x = (values - values[known].mean()) / values[known].std()
        columns.append(x)
        count = min(knots, known.sum() // _POSTS_A_KNOT)
        at = np.unique(np.quantile(x[known], np.linspace(*_OUTER_KNOTS, count)))
        cubes = [
            (np.maximum(x - knot, 0) ** 3 - np.maximum(x - at[-1], 0) ** 3) / (at[-1] - knot)
            for knot in at[:-1]
        ]
        columns += [cube - cubes[-1] for cube in cubes[:-1]]
    return np.nan_to_num(np.array(columns, dtype=float).reshape(len(columns), len(values)).T)
