"""What a teardown is made of."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Literal

from whattree.schemas.tree import Analysis
from whattree.tasks.common.markup import excerpt, tidy
from whattree.tasks.common.wording import Wording, join

say = Wording("teardown")

PARTS = ("standing", "reach", "cover", "title", "body", "comments", "findings", "outline")
Basis = Literal["tested", "counted", "reading", "absent"]
"""`tested` passed a test on the store's posts, `counted` is a plain figure, and `reading` is
neither. `absent` says why a part has nothing."""

_QUOTED = 70  # Characters: a sentence or two.
_RULES = " -_—~"  # The line that authors put between paragraphs.


@dataclass
class Point:
    """One statement, with the words or the element that show it."""

    part: str
    basis: Basis
    label: str
    text: str = ""
    quotes: list[str] = field(default_factory=list)
    node_id: str | None = None
    effect: float | None = None
    """A tested finding's multiplier of likes."""
    posts: list[str] = field(default_factory=list)
    """The ids of the posts that share it."""
    tier: str | None = None
    """Of what is tested: `confirmed`, or a `lead`, which may be down to the size of accounts."""


@dataclass
class TornPost:
    """One post, and what is said of it."""

    analysis: Analysis
    name: str
    facts: list[str]
    figures: dict[str, Any]
    points: list[Point]

    def of(self, part: str) -> list[Point]:
        return [point for point in self.points if point.part == part]


@dataclass
class Teardown:
    """Some posts, and what they share."""

    posts: list[TornPost]
    shared: list[Point]
    compared: int
    """The posts in the store, on which findings were tested."""
    subject: str | None = None
    passed_over: list[str] = field(default_factory=list)
    """More liked posts that were not chosen, each with why."""
    wanted: int = 0
    """How many were to be chosen. There may have been fewer hits."""

    def of(self, part: str) -> list[Point]:
        """Of `shared`, the points of the `formula`, or the other `shared` ones."""
        return [point for point in self.shared if point.part == part]

    def choice(self, lang: str) -> Iterator[str]:
        """That there are fewer than were wanted, and which were passed over."""
        if is_short := len(self.posts) < self.wanted:
            yield say("fewer", lang, n=len(self.posts), wanted=self.wanted)
        if self.passed_over:
            key = "passed_over.rest" if is_short else "passed_over.all"
            yield say(key, lang, posts=join(self.passed_over, lang))

    @cached_property
    def lacking(self) -> list[str]:
        """What every one of several posts lacks, which is said once."""
        first, *rest = ([p.label for p in e.points if p.basis == "absent"] for e in self.posts)
        return [label for label in first if rest and all(label in each for each in rest)]

    def lacks(self, post: TornPost) -> list[str]:
        """What this post lacks, and another has."""
        return [p.label for p in post.points if p.basis == "absent" and p.label not in self.lacking]

    @property
    def tiers(self) -> set[str]:
        """Those of all that is tested in it."""
        points = [*self.shared, *(point for each in self.posts for point in each.points)]
        return {point.tier for point in points if point.tier}

    def rows(self) -> list[dict[str, Any]]:
        """One for each post, with its `points` and those that it has `shared` with others."""
        return [
            {"post_id": post.post_id, "title": post.title, "url": post.url}
            | {"likes": post.counts.likes, **each.figures}
            | {"points": [asdict(point) for point in each.points]}
            | {"shared": [asdict(p) for p in self.shared if post.post_id in p.posts]}
            for each in self.posts
            for post in [each.analysis.post]
        ]


def quoted(text: str, most: int = _QUOTED) -> str:
    """A post's or a comment's words on one line, without the app's codes."""
    return excerpt(tidy(text), most).rstrip(_RULES)
