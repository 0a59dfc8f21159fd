"""What readers did besides liking, for each like."""

from __future__ import annotations

import pandas as pd

REACTIONS = ("collects", "comments", "shares")

_MANY_LIKES = 100  # With fewer, no comment and no share is nothing odd.
_QUIET = 0.02  # Comments and shares for each like. About one searched post in a hundred has fewer.


def per_like(posts: pd.DataFrame) -> pd.DataFrame:
    """Each of `REACTIONS` over likes. Unknown where a count is only a floor, as 10万+ is."""
    likes = posts["likes"].where((posts["likes"] > 0) & ~posts["floor"])
    return posts[list(REACTIONS)].div(likes, axis=0)


def is_quiet(posts: pd.DataFrame) -> pd.Series:
    """Many likes with hardly a comment or a share, as paid reach gives. It is a sign, no proof."""
    ratios = per_like(posts)
    return (posts["likes"] >= _MANY_LIKES) & (ratios["comments"] + ratios["shares"] < _QUIET)
