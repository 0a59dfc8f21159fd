"""What most of the posts do at each step; and, of that, what ordinary posts do not: a formula."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, groupby, islice
from typing import NamedTuple

from scipy.special import bdtrc

from whattree.schemas.tree import Analysis
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.wording import percent
from whattree.tasks.findings import Corpus, adjusted_likes
from whattree.tasks.report.words import Words
from whattree.tasks.review.topic import Topic
from whattree.tasks.teardown.choosing import A_HIT
from whattree.tasks.teardown.elements import Elements, prose_length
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
_LEAST_HITS = 3  # With all of a formula. Any two posts share something.
_CONVENTION = 0.4  # Of ordinary posts. What as many do, and most hits, is the custom.
_OF_SOME = 1 / 3  # Of the hits. What fewer do is not told.
_MOST_IN_A_STEP, _MOST_IN_A_LINE, _MOST_TAGS, _QUOTES = 5, 3, 5, 2
_BRIEF, _LONG = 150, 400  # Characters of a body.
_PLAIN = ("title_pattern", "voice")  # Details of wording that anyone can see and copy.


class _Trait(NamedTuple):
    step: str
    name: str
    feature: tuple[str, str, str] | None = None
    """Of a detail of wording. Unless it is plain, it is told only if it sets the posts apart."""
    is_one_of_many: bool = False
    """Whether so many of its sort are tried that it must also be seldom by chance."""
    compares: bool = True
    """Whether it would be seen in an ordinary post too."""


class _Shared(NamedTuple):
    trait: _Trait
    holders: list[Elements]
    total: int
    """The posts in which it could be seen."""
    usual: float | None
    """Its share of the ordinary posts in which it could be seen, if those are enough."""

    @property
    def stands_out(self) -> bool:
        if self.usual is None or len(self.holders) < _OFTENER * self.usual * self.total:
            return False
        chance = bdtrc(len(self.holders) - 1, self.total, self.usual)
        return not self.trait.is_one_of_many or bool(chance <= _RARE)

    @property
    def is_of_most(self) -> bool:
        return 2 * len(self.holders) > self.total

    @property
    def is_told(self) -> bool:
        if feature := self.trait.feature:
            return self.is_of_most and (self.stands_out or feature[1] in _PLAIN)
        return self.is_of_most or (self.stands_out and len(self.holders) >= _OF_SOME * self.total)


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
        """Any formula, what most share, each step with its counts, and a post to start from."""
        lang, hits, shared = self._lang, self._hits, self._shared()
        is_compared = len(self._ordinary) >= _LEAST_ORDINARY
        named, holders = self._together([each for each in shared if each.stands_out])
        # Commas, pronouns and being a video make no formula: they tell nobody what to write.
        media = (self._t("place.video"), say("trait.short", lang))
        is_enough = len(named) > 1 and len(holders) >= _LEAST_HITS
        is_a_formula = is_enough and not all(
            each.trait.feature or each.trait.name in media for each in named
        )
        if is_a_formula:
            numbers = self._numbers(holders)
            text = say("formula.whole", lang, steps=self._line(named), numbers=numbers)
            if 2 * len(old := [each for each in holders if each in self._old]) >= len(holders):
                text += say("formula.old", lang, numbers=self._numbers(old))
            yield self._point("formula", text, self._posts)
        yield from self._described(shared, is_a_formula, is_compared)
        yield from self._reactions()
        for each in shared:
            yield self._point(each.trait.step, self._counts(each), each.holders, self._quotes(each))
        tags = Counter(tag for post in hits for tag in dict.fromkeys(post.post.hashtags))
        if common := {tag: n for tag, n in tags.most_common(_MOST_TAGS) if n > 1}:
            listed = (say("formula.tag", lang, tag=tidy(tag), n=n) for tag, n in common.items())
            tagged = [post for post in hits if common.keys() & post.post.hashtags]
            yield self._point("tags", self._t.join(listed), tagged)
        yield from self._model(holders if is_a_formula else hits, shared)
        flat = "flat" if hits == list(self._posts) else "left_out"
        for key, posts in ((flat, self._flat), ("barred", self._barred)):
            if posts:
                text = say(f"formula.{key}", lang, numbers=self._numbers(posts), hit=A_HIT)
                yield self._point("mind", text, posts)
        if is_compared:
            text = say(f"formula.of_{self._among}", lang, n=len(self._ordinary), hit=A_HIT)
            yield self._point("against", text, hits)

    def _described(
        self, shared: list[_Shared], is_a_formula: bool, is_compared: bool
    ) -> Iterator[Point]:
        """What most of them do, common or not. With no formula, also which of it is uncommon."""
        lang, most = self._lang, [each for each in shared if each.is_of_most]
        text = say(f"formula.{'most' if most else 'unlike'}", lang, steps=self._line(most))
        yield self._point("most", text, self._posts)
        if not is_a_formula and (most or not is_compared):
            rare = [each for each in most if each.stands_out]
            key = "uncompared" if not is_compared else "one" if rare else "none"
            text = say(f"formula.{key}", lang, steps=self._line(rare))
            yield self._point("apart", text, self._posts)

    def _reactions(self) -> Iterator[Point]:
        """How readers answered most of them. It is an outcome, and so in no formula."""
        holders: dict[str, list[Elements]] = defaultdict(list)
        for post in self._hits:
            for name in self._results.reactions(post.analysis):
                holders[name].append(post)
        for name, posts in holders.items():
            if 2 * len(posts) > (total := len(self._hits)):
                text = say(f"formula.reacted_{name}", self._lang, n=len(posts), total=total)
                yield self._point("readers", text, posts)

    def _model(self, posts: list[Elements], shared: list[_Shared]) -> Iterator[Point]:
        """Of those that can be copied, one that has what sets most apart; then one with a body."""
        rare = [each for each in shared if each.stands_out and each.is_of_most]

        def merit(post: Elements) -> tuple[bool, bool, bool, int]:
            is_typical = not rare or any(post in each.holders for each in rare)
            held = sum(post in each.holders for each in shared)
            return is_typical, post.has_body, post not in self._old, held

        if shared and (free := [each for each in posts if each not in self._barred]):
            model = max(free, key=merit)
            key = "model" if model.has_body else "bare_model"
            text = say(f"formula.{key}", self._lang, n=self._numbers([model]))
            yield self._point("model", text, [model], [model.title_form or model.title_words])

    def _line(self, shared: list[_Shared]) -> str:
        return " → ".join(
            say("formula.part", self._lang, step=say(f"step.{step}", self._lang), what=what)
            for step, own in groupby(shared, lambda e: e.trait.step)
            for what in [" + ".join(each.trait.name for each in islice(own, _MOST_IN_A_LINE))]
        )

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
            compares = trait.compares and others >= _LEAST_ORDINARY
            usual = (len(posts) - len(own)) / others if compares else None
            if len(own) > 1 and (each := _Shared(trait, own, total, usual)).is_told:
                found.append(each)
        found.sort(
            key=lambda e: (
                (not e.stands_out, bool(e.trait.feature), -len(e.holders)),
                (e.usual or 0, e.trait.name),
            )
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
        draws = post.draws.keys() - {"own_story"}  # The first person is a detail of wording.
        named: dict[str, Iterable[str]] = {
            "kind": [*map(t.term, post.genres), *[t("place.video")] * post.is_video],
            "cover": [*post.glance, *[say("trait.lettered", lang)] * post.is_lettered],
            "title": [*map(t.term, post.hooks), *(say(f"trait.{way}", lang) for way in draws)],
            MIDDLE: [say("trait.short", lang)] * (not post.has_body),
        }
        traits = {_Trait(step, name) for step, names in named.items() for name in names}
        traits |= {_Trait("concern", t.term(name), is_one_of_many=True) for name in post.concerns}
        traits |= {_Trait("cover", name, is_one_of_many=True) for name in post.pictured}
        traits |= {_Trait("cover", name, compares=False) for name in post.close_look}
        if post.has_body:
            length = prose_length(post.post.body)
            size = "brief" if length <= _BRIEF else "long" if length > _LONG else "middling"
            shape = [say(f"trait.{size}", lang, brief=_BRIEF, long=_LONG), *post.layout]
            traits |= {_Trait(MIDDLE, name, is_one_of_many=True) for name in shape}
        for place, role, _ in post.moves:
            if place in (LIST, SECTIONS):
                traits.add(_Trait(MIDDLE, say(f"trait.{place}", lang)))
            elif role:
                traits.add(_Trait(place, post.does(role)))
        for _, feature, family, place in post.analysis.features:
            if family in _WORDED and (step := {"title": "title", "body": MIDDLE}.get(place)):
                name = t.feature(feature, family).removeprefix(say(f"step.{step}", lang))
                name = name.removeprefix(f"{place}: ")
                traits.add(_Trait(step, name, (feature, family, place), is_one_of_many=True))
        return traits

    def _counts(self, shared: _Shared) -> str:
        lang, counts = self._lang, {"n": len(shared.holders), "total": shared.total}
        text = say("formula.step", lang, what=shared.trait.name, **counts)
        if shared.usual is None:
            return text + say("formula.unknown", lang)
        text += say("formula.usual", lang, share=percent(shared.usual))
        if shared.stands_out:
            return text
        custom = "custom" if self._among == "topic" else "common"
        return text + say(f"formula.{custom if shared.usual >= _CONVENTION else 'slight'}", lang)

    def _quotes(self, shared: _Shared) -> list[str]:
        """Titles to fill in, or else the words that show it; of posts that can be copied first."""
        step, feature = shared.trait.step, shared.trait.feature
        posts = sorted(shared.holders, key=self._barred.__contains__)[:_QUOTES]
        if feature and feature[1:] != ("voice", "body"):  # The words around a 你 show nothing.
            return self._results.shown([each.post.post_id for each in posts], feature)[0]
        if step == "title":
            return [each.title_form or each.title_words for each in posts]
        ends = ((p, m) for p in posts for m in p.moves if m.place == step != MIDDLE)
        return [post.example_of(move) for post, move in ends]

    def _point(
        self, step: str, text: str, posts: Sequence[Elements], quotes: Sequence[str] = ()
    ) -> Point:
        label, ids = say(f"step.{step}", self._lang), [each.post.post_id for each in posts]
        counted = step in ("tags", "against")
        quotes = list(filter(None, quotes))
        return Point("formula", "counted" if counted else "reading", label, text, quotes, posts=ids)
