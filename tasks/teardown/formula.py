"""One formula for all the posts: what most of them do at each step, and ordinary posts do not."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, groupby
from typing import NamedTuple

from scipy.special import bdtrc

from whattree.schemas.tree import Analysis
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.wording import percent
from whattree.tasks.findings import Corpus, adjusted_likes
from whattree.tasks.report.words import Words
from whattree.tasks.review.topic import Topic
from whattree.tasks.teardown.choosing import A_HIT
from whattree.tasks.teardown.elements import Elements
from whattree.tasks.teardown.moves import ENDING, MIDDLE, OPENING
from whattree.tasks.teardown.points import Point, say
from whattree.tasks.teardown.results import Results
from whattree.tasks.text.beats import LIST, SECTIONS

_STEPS = ("kind", "concern", "cover", "title", OPENING, MIDDLE, ENDING)
_WORDED = ("format", "title_pattern", "voice", "promise", "evidence", "detail", "device")
"""Families that a post's exact words show. Those that are guessed are left to `Elements`."""
# These choose what is described, and decide no test. They were set by eye.
_LEAST_ORDINARY, _MOST_ORDINARY = 15, 100
_OFTENER = 1.5  # Times the share of ordinary posts. What everybody does is no formula.
_RARE = 0.05  # How often as many ordinary posts would have it.
_OF_SOME = 1 / 3  # Of the hits. What fewer do is not told.
_MOST_IN_A_STEP, _MOST_TAGS, _QUOTES = 4, 5, 2


class _Trait(NamedTuple):
    step: str
    name: str
    feature: tuple[str, str, str] | None = None
    """Of a detail of wording, which is told only if it sets the posts apart."""


class _Shared(NamedTuple):
    trait: _Trait
    holders: list[Elements]
    total: int
    """The posts in which it could be seen."""
    usual: float | None
    """Its share of the ordinary posts in which it could be seen, if those are enough."""

    @property
    def stands_out(self) -> bool:
        """Details of wording and concerns are many, so one must also be seldom by chance."""
        if self.usual is None or len(self.holders) < _OFTENER * self.usual * self.total:
            return False
        is_one_of_many = self.trait.feature or self.trait.step == "concern"
        return not is_one_of_many or bdtrc(len(self.holders) - 1, self.total, self.usual) <= _RARE

    @property
    def is_told(self) -> bool:
        """With nothing to compare it with, what most of the hits do is told, as no more."""
        is_of_most = 2 * len(self.holders) > self.total
        if self.trait.feature:
            return is_of_most and self.stands_out
        if self.usual is None:
            return is_of_most
        return self.stands_out and len(self.holders) >= _OF_SOME * self.total


def ordinary_posts(
    corpus: Corpus, topic: Topic | None, hits: Sequence[Analysis]
) -> tuple[list[str], str]:
    """A sample of posts that were no hits; and what they share: `topic`, `category` or `store`."""
    posts = corpus.posts
    ordinary = ~(adjusted_likes(corpus)["multiple"] >= A_HIT)
    ordinary &= ~corpus.among(each.post.post_id for each in hits)
    groups = (
        (corpus.among(topic.posts.index if topic else ()), "topic"),
        (corpus.among(topic.ids if topic else ()), "topic"),
        (posts["category"].isin({each.about.category for each in hits}), "category"),
        (ordinary, "store"),
    )
    enough = (group for group in groups if (ordinary & group[0]).sum() >= _LEAST_ORDINARY)
    alike, among = next(enough, groups[-1])
    ids = corpus.ids[ordinary & alike]
    return list(ids[:: 1 + len(ids) // (_MOST_ORDINARY + 1)]), among


class Formula:
    """The hits among some posts beside ordinary posts, both read in the same way.

    With fewer than two hits, all the posts stand in for them, and it says so.
    """

    def __init__(
        self,
        posts: Sequence[Elements],
        ordinary: Sequence[Elements],
        among: str,
        results: Results,
        t: Words,
    ) -> None:
        self._posts, self._ordinary, self._among = posts, ordinary, among
        self._results, self._t, self._lang = results, t, t.lang
        self._flat = [each for each in posts if results.is_ordinary(each.post.post_id)]
        hits = [each for each in posts if each not in self._flat]
        self._hits = hits if len(hits) > 1 else list(posts)
        self._barred = [each for each in self._hits if results.barring(each.analysis)]
        self._old = [each for each in self._hits if each.post.post_id in results.old]

    def points(self) -> Iterator[Point]:
        """The formula in a line, each step with its counts, and which post to start from."""
        lang, hits, shared = self._lang, self._hits, self._shared()
        is_compared = len(self._ordinary) >= _LEAST_ORDINARY
        named, holders = self._together([each for each in shared if each.stands_out])
        steps = " → ".join(
            say("formula.part", lang, step=say(f"step.{step}", lang), what=what)
            for step, own in groupby(named, lambda e: e.trait.step)
            for what in [" + ".join(each.trait.name for each in own)]
        )
        # Commas, pronouns and being a video make no formula: they tell nobody what to write.
        media = (self._t("place.video"), say("trait.short", lang))
        is_a_formula = len(named) > 1 and not all(
            each.trait.feature or each.trait.name in media for each in named
        )
        key = "whole" if is_a_formula else "one" if named else "none"
        key = key if is_compared else "uncompared"
        text = say(f"formula.{key}", lang, steps=steps, numbers=self._numbers(holders))
        if 2 * len(old := [each for each in holders if each in self._old]) >= len(holders) > 0:
            text += say("formula.old", lang, numbers=self._numbers(old))
        yield self._point("formula", text, self._posts)
        for each in shared:
            yield self._point(each.trait.step, self._counts(each), each.holders, self._quotes(each))
        tags = Counter(tag for post in hits for tag in dict.fromkeys(post.post.hashtags))
        if common := {tag: n for tag, n in tags.most_common(_MOST_TAGS) if n > 1}:
            listed = (say("formula.tag", lang, tag=tidy(tag), n=n) for tag, n in common.items())
            tagged = [post for post in hits if common.keys() & post.post.hashtags]
            yield self._point("tags", self._t.join(listed), tagged)
        if is_a_formula and (free := [each for each in holders if each not in self._barred]):
            model = max(free, key=lambda post: (post.has_body, post not in self._old))
            key = "model" if model.has_body else "bare_model"
            text = say(f"formula.{key}", lang, n=self._numbers([model]))
            yield self._point("model", text, [model], [model.title_form])
        flat = "flat" if hits == list(self._posts) else "left_out"
        for key, posts in ((flat, self._flat), ("barred", self._barred)):
            if posts:
                text = say(f"formula.{key}", lang, numbers=self._numbers(posts), hit=A_HIT)
                yield self._point("mind", text, posts)
        if is_compared:
            text = say(f"formula.of_{self._among}", lang, n=len(self._ordinary), hit=A_HIT)
            yield self._point("against", text, hits)

    def _together(self, shared: list[_Shared]) -> tuple[list[_Shared], list[Elements]]:
        """The most traits that over half of the hits have all at once; and those hits."""
        groups = [
            [post for post in one.holders if post in other.holders]
            for one, other in combinations_with_replacement(shared, 2)
        ]
        found = (
            ([each for each in shared if {*posts} <= {*each.holders}], posts)
            for posts in groups
            if 2 * len(posts) > len(self._hits)
        )
        return max(found, key=lambda pair: (len(pair[0]), len(pair[1])), default=([], []))

    def _numbers(self, posts: Iterable[Elements]) -> str:
        return self._t.join(str(self._posts.index(each) + 1) for each in posts)

    def _shared(self) -> list[_Shared]:
        """The traits of two posts or more, step by step; in each, the most telling first."""
        holders: dict[_Trait, list[Elements]] = defaultdict(list)
        for post in (*self._hits, *self._ordinary):
            for trait in self._traits(post):
                holders[trait].append(post)
        found = []
        for trait, posts in holders.items():
            own = [post for post in posts if post in self._hits]
            total, others = (
                sum(post.has_cover or trait.step != "cover" for post in group)
                for group in (self._hits, self._ordinary)
            )
            usual = (len(posts) - len(own)) / others if others >= _LEAST_ORDINARY else None
            if len(own) > 1 and (each := _Shared(trait, own, total, usual)).is_told:
                found.append(each)
        found.sort(
            key=lambda e: (bool(e.trait.feature), -len(e.holders), e.usual or 0, e.trait.name)
        )
        kept: list[_Shared] = []
        for step in _STEPS:
            alike = [each for each in found if each.trait.step == step]
            # A detail of the very posts that have a hook is mostly that hook's words.
            main = [each.holders for each in alike if not each.trait.feature]
            alike = [each for each in alike if not (each.trait.feature and each.holders in main)]
            kept += alike[:_MOST_IN_A_STEP]
        return kept

    def _traits(self, post: Elements) -> set[_Trait]:
        t, lang = self._t, self._lang
        named: dict[str, Iterable[str]] = {
            "kind": [*map(t.term, post.genres), *[t("place.video")] * post.is_video],
            "concern": map(t.term, post.concerns),
            "cover": [*post.glance, *[say("trait.lettered", lang)] * post.is_lettered],
            "title": map(t.term, post.hooks),
            MIDDLE: [say("trait.short", lang)] * (not post.has_body),
        }
        traits = {_Trait(step, name) for step, names in named.items() for name in names}
        for place, role, _ in post.moves:
            if place in (LIST, SECTIONS):
                traits.add(_Trait(MIDDLE, say(f"trait.{place}", lang)))
            elif role:
                traits.add(_Trait(place, post.does(role)))
        for _, feature, family, place in post.analysis.features:
            if family in _WORDED and (step := {"title": "title", "body": MIDDLE}.get(place)):
                name = t.feature(feature, family).removeprefix(say(f"step.{step}", lang))
                traits.add(_Trait(step, name, (feature, family, place)))
        return traits

    def _counts(self, shared: _Shared) -> str:
        lang, counts = self._lang, {"n": len(shared.holders), "total": shared.total}
        text = say("formula.step", lang, what=shared.trait.name, **counts)
        if shared.usual is None:
            return text + say("formula.unknown", lang)
        return text + say("formula.usual", lang, share=percent(shared.usual))

    def _quotes(self, shared: _Shared) -> list[str]:
        """Titles to fill in, or else the words that show it; of posts that can be copied first."""
        (step, _, feature), posts = shared.trait, shared.holders
        posts = sorted(posts, key=self._barred.__contains__)[:_QUOTES]
        if feature:
            return self._results.shown([each.post.post_id for each in posts], feature)[0]
        if step == "title":
            return [each.title_form for each in posts]
        ends = ((p, m) for p in posts for m in p.moves if m.place == step != MIDDLE)
        return [words for post, move in ends for words in post.example_of(move)]

    def _point(
        self, step: str, text: str, posts: Sequence[Elements], quotes: Sequence[str] = ()
    ) -> Point:
        label, ids = say(f"step.{step}", self._lang), [each.post.post_id for each in posts]
        counted = step in ("tags", "against")
        quotes = list(filter(None, quotes))
        return Point("formula", "counted" if counted else "reading", label, text, quotes, posts=ids)
