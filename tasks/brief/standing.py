"""How a way of writing did beside the rest of its topic, and which posts are fit to show for it.
It describes, and is no test."""

from __future__ import annotations

from collections.abc import Sequence
from math import isnan

from whattree.tasks.review.shapes import Json
from whattree.tasks.review.topic import SEVERAL, Topic, TopicPost

_ORDER = {"better": 0, "usual": 1, "unsure": 1, "worse": 2}
# These were set by eye.
MEDIAN_OF = 10  # Posts. A median of fewer is not shown; of so many, it counts half.
_MOSTLY = 0.66  # Of an angle's posts, which beat the usual. Chance gives a half.
_SELDOM = 0.25  # Of them.
_APART = 1.15  # How far above or below the usual a median must be, to be called so.


def usual(topic: Topic) -> float:
    """The multiple to beat: a post's own expected likes, and the topic's median."""
    return max(float(topic.posts["multiple"].median()), 1)


def did_well(topic: Topic) -> set[str]:
    """The posts of the stronger half that reach the usual; all, if none has likes to compare."""
    multiples = topic.posts["multiple"]
    if multiples.isna().all():
        return set(multiples.index)
    stronger = multiples.head(max(len(multiples) // 2, len(topic.best)))
    return set(stronger.index[stronger >= usual(topic)])


def by_median(multiple: float) -> str:
    if isnan(multiple):
        return "unsure"
    return "better" if multiple >= _APART else "worse" if multiple < 1 / _APART else "usual"


def mostly_ahead(ahead: Sequence[TopicPost], posts: int) -> bool:
    """Whether those that beat the usual are most of so many posts, and by several authors."""
    return len(ahead) >= _MOSTLY * posts and len({post.author for post in ahead}) >= SEVERAL


def by_count(ahead: Sequence[TopicPost], posts: int, multiple: float) -> str:
    """Of too few posts for their median to decide alone, by those that beat the usual."""
    if mostly_ahead(ahead, posts):
        return "better"
    lags = posts >= SEVERAL and len(ahead) <= _SELDOM * posts and by_median(multiple) == "worse"
    return "worse" if lags else "unsure"


def better_first(rows: list[Json]) -> list[Json]:
    return sorted(rows, key=lambda row: 0 if "tested" in row else _ORDER[row["standing"]])
