"""One formula for all the posts: what most of them do at each step, and ordinary posts do not."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

from scipy.special import bdtrc

from whattree.schemas.tree import Analysis
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.wording import percent
from whattree.tasks.findings import Corpus, adjusted_likes
from whattree.tasks.report.words import Words
from whattree.tasks.review.topic import Topic
from whattree.tasks.teardown.choosing import A_HIT
from whattree.tasks.teardown.elements import SHORT_BODY, Elements, prose_length
from whattree.tasks.teardown.moves import ENDING, MIDDLE, OPENING
from whattree.tasks.teardown.points import Point, say
from whattree.tasks.teardown.results import Results
from whattree.tasks.text.beats import LIST, SECTIONS

_STEPS = ("kind", "cover", "title", OPENING, MIDDLE, ENDING, "reaction")
_WORDED = ("format", "title_pattern", "voice", "promise", "evidence", "detail", "device")
"""Families that a post's exact words show. Those that are guessed are left to `Elements`."""
# These choose what is described, and decide no test. They were set by eye.
_LEAST_ORDINARY, _MOST_ORDINARY = 15, 100
_OFTENER = 1.5  # Times the share of ordinary posts. What everybody does is no formula.
_RARE = 0.05  # How often as many ordinary posts would have it.
_NEARLY_ALL = 0.9  # Of ordinary posts. What they all do goes without saying.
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
        """Details of wording are many, so one must also be seldom by chance."""
        if self.usual is None:
            return not self.trait.feature
        seldom = bdtrc(len(self.holders) - 1, self.total, self.usual) <= _RARE
        oftener = len(self.holders) >= _OFTENER * self.usual * self.total
        return oftener and (bool(seldom) or not self.trait.feature)

    @property
    def is_of_most(self) -> bool:
        return 2 * len(self.holders) > self.total


def ordinary_posts(
    corpus: Corpus, topic: Topic | None, hits: Sequence[Analysis]
) -> tuple[list[str], str]:
    """A sample of posts that were no hits; and whether they share the `topic` or a `category`."""
    posts = corpus.posts
    ordinary = ~(adjusted_likes(corpus)["multiple"] >= A_HIT)
    ordinary &= ~corpus.among(each.post.post_id for each in hits)
    groups = (
        (corpus.among(topic.posts.index if topic else ()), "topic"),
        (corpus.among(topic.ids if topic else ()), "topic"),
        (posts["category"].isin({each.about.category for each in hits}), "category"),
    )
    enough = (group for group in groups if (ordinary & group[0]).sum() >= _LEAST_ORDINARY)
    alike, among = next(enough, groups[-1])
    ids = corpus.ids[ordinary & alike]
    return list(ids[:: 1 + len(ids) // (_MOST_ORDINARY + 1)]), among


class Formula:
    """Some hits beside ordinary posts, both read in the same way."""

    def __init__(
        self,
        hits: Sequence[Elements],
        ordinary: Sequence[Elements],
        among: str,
        results: Results,
        t: Words,
    ) -> None:
        self._hits, self._ordinary, self._among = hits, ordinary, among
        self._results, self._t, self._lang = results, t, t.lang
        self._barred = [each for each in hits if results.barring(each.analysis)]

    def points(self) -> Iterator[Point]:
        """The formula in a line, each step with its counts, and which post to start from."""
        t, lang, hits, shared = self._t, self._lang, self._hits, self._shared()
        named = [each for each in shared if each.stands_out and each.is_of_most]
        telling = [each for each in named if each.trait.step != "reaction"]
        steps = [
            say("formula.part", lang, step=say(f"step.{step}", lang), what=what)
            for step, own in groupby(named, lambda e: e.trait.step)
            for what in [" + ".join(each.trait.name for each in own)]
        ]
        text = " → ".join(steps)
        # Commas and pronouns alone make no formula.
        is_a_formula = len(telling) > 1 and not all(each.trait.feature for each in telling)
        if not is_a_formula:
            text = say("formula.one" if steps else "formula.none", lang, steps=t.join(steps))
        yield self._point("formula", text, hits)
        for each in shared:
            yield self._point(each.trait.step, self._counts(each), each.holders, self._quotes(each))
        tags = defaultdict(list)
        for post in hits:
            for tag in dict.fromkeys(post.post.hashtags):
                tags[tag].append(post)
        common = sorted((tag for tag in tags if tags[tag][1:]), key=lambda tag: -len(tags[tag]))
        if common := common[:_MOST_TAGS]:
            holders = [post for post in hits if any(post in tags[tag] for tag in common)]
            yield self._point("tags", " ".join(f"#{tidy(tag)}" for tag in common), holders)
        size = say("formula.medians", lang, **_medians(hits))
        if len(self._ordinary) >= _LEAST_ORDINARY:
            size += say("formula.usual_medians", lang, **_medians(self._ordinary))
        yield self._point("size", size, hits)
        if is_a_formula and (free := [each for each in hits if each not in self._barred]):
            model = max(free, key=lambda post: sum(post in each.holders for each in telling))
            text = say("formula.model", lang, n=hits.index(model) + 1)
            yield self._point("model", text, [model], [model.title_form])
        if self._barred:
            numbers = t.join(str(hits.index(each) + 1) for each in self._barred)
            yield self._point("mind", say("formula.barred", lang, numbers=numbers), self._barred)
        if len(self._ordinary) >= _LEAST_ORDINARY:
            text = say(f"formula.of_{self._among}", lang, n=len(self._ordinary))
            yield self._point("against", text, hits)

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
                sum(self._is_seen(trait.step, post) for post in group)
                for group in (self._hits, self._ordinary)
            )
            usual = (len(posts) - len(own)) / others if others >= _LEAST_ORDINARY else None
            each = _Shared(trait, own, total, usual)
            told = all if trait.feature or len(own) < _OF_SOME * total else any
            if (
                len(own) > 1
                and (usual or 0) < _NEARLY_ALL
                and told((each.stands_out, each.is_of_most))
            ):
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
            kept += sorted(alike, key=lambda e: not (e.stands_out and e.is_of_most))[
                :_MOST_IN_A_STEP
            ]
        return kept

    def _traits(self, post: Elements) -> set[_Trait]:
        t, lang = self._t, self._lang
        named: dict[str, Iterable[str]] = {
            "kind": [*map(t.term, post.genres), *[t("place.video")] * post.is_video],
            "cover": [*post.glance, *[say("trait.lettered", lang)] * post.is_lettered],
            "title": map(t.term, post.hooks),
            MIDDLE: [say("trait.short", lang)] * (prose_length(post.post.body) < SHORT_BODY),
        }
        if self._is_seen("reaction", post):
            reactions = self._results.reactions(post.analysis)
            named["reaction"] = [say(f"reaction.{name}", lang) for name in reactions]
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

    def _is_seen(self, step: str, post: Elements) -> bool:
        if step == "reaction":  # An ordinary post has too few likes to tell.
            return post in self._hits
        return bool(post.glance) or step != "cover"

    def _counts(self, shared: _Shared) -> str:
        lang, counts = self._lang, {"n": len(shared.holders), "total": shared.total}
        text = say("formula.step", lang, what=shared.trait.name, **counts)
        if shared.usual is None:
            return text + say("formula.unknown", lang)
        text += say("formula.usual", lang, share=percent(shared.usual))
        return text + say("formula.common", lang) * (not shared.stands_out)

    def _quotes(self, shared: _Shared) -> list[str]:
        """Forms to fill in, or else the words that show it; of posts that can be copied first."""
        (step, _, feature), posts = shared.trait, shared.holders
        posts = sorted(posts, key=self._barred.__contains__)[:_QUOTES]
        if feature:
            return self._results.shown([each.post.post_id for each in posts], feature)[0]
        if step == "title":
            return [each.title_form for each in posts]
        ends = (OPENING, ENDING)
        return [p.form_of(move) for p in posts for move in p.moves if move.place == step in ends]

    def _point(
        self, step: str, text: str, posts: Sequence[Elements], quotes: Sequence[str] = ()
    ) -> Point:
        label, ids = say(f"step.{step}", self._lang), [each.post.post_id for each in posts]
        counted = step in ("tags", "size", "against")
        quotes = list(filter(None, quotes))
        return Point("formula", "counted" if counted else "reading", label, text, quotes, posts=ids)


def _medians(posts: Sequence[Elements]) -> dict[str, int]:
    each = [elements.post for elements in posts]
    return {
        "title": round(median(len(tidy(post.title).strip()) for post in each)),
        "body": round(median(prose_length(post.body) for post in each)),
        "tags": round(median(len(post.hashtags) for post in each)),
    }
