"""What the store knows of a post: how it did, what readers said, and which findings it has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from duckdb import DuckDBPyConnection

from whattree.schemas.tree import Analysis
from whattree.tasks.comments.commenters import concerns
from whattree.tasks.common.wording import times
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.findings import Corpus, adjusted_likes, templates
from whattree.tasks.findings.reactions import is_quiet, per_like
from whattree.tasks.report.evidence import Evidence, Quote
from whattree.tasks.report.words import Words
from whattree.tasks.review.compare import findings_for, users_of
from whattree.tasks.review.display import is_telling
from whattree.tasks.review.shapes import Json
from whattree.tasks.review.signs import Sign, matched
from whattree.tasks.review.topic import Topic
from whattree.tasks.teardown.choosing import A_HIT, LEAST_POSTS, old_posts
from whattree.tasks.teardown.points import Point, quoted, say
from whattree.tasks.teardown.reach import signs_of, twin_of
from whattree.tasks.text.beats import unsure_features

_LEAST_OTHERS = 3  # Posts of the same author, for their median to be a norm.
_FAR_MORE, _LEAST_REACTIONS = 1.5, 20  # Times the usual ratio, and the count. Set by eye.
_LEAST_PER_LIKE = {"collects": 0.4, "comments": 0.05, "shares": 0.1}
_MOST_LIKED, _MOST_SHARED = 3, 4
_MOST_CONCERNS = 3
_LEAST_COMMENTS = 3  # One or two on a thing may be misread, and are not commenters seizing on it.
_SOME = 0.05  # Of many comments, likewise.
_WORTH_COPYING = 1.2  # The least multiplier. Set by eye.
_LAYOUT = ("structure", "role")  # As leads, these are marks of big accounts, and nothing to copy.
_QUOTES = 2
_MOST_SHOWN, _SHOWN = 3, 40  # Quotes of a feature, and the characters of each.
_FRAGMENT = 8  # Characters. Fewer say too little out of their context.


class Results:
    """Each method gives one post's points of one part."""

    def __init__(
        self,
        corpus: Corpus,
        con: DuckDBPyConnection,
        words: Words,
        evidence: Evidence,
        topic: Topic | None = None,
    ) -> None:
        self.topic, self.old = topic, old_posts(corpus)
        self._corpus, self._con, self._t, self._evidence = corpus, con, words, evidence
        self._lang = words.lang
        self._likes = adjusted_likes(corpus).dropna(subset="count").set_index("post_id")
        self._posts = corpus.posts.set_index("post_id")
        self._ratios, self._quiet = per_like(self._posts), is_quiet(self._posts)

    def figures(self, post_id: str) -> dict[str, Any]:
        """`expected` likes, their `multiple` and `percentile`, the author's `usual_likes`, and
        whether it is `quiet`: much liked, and hardly commented on or shared."""
        own: dict[Any, Any] = {}
        if post_id in self._likes.index and len(self._likes) >= LEAST_POSTS:
            own = self._likes.loc[post_id].dropna().to_dict()
            others = self._likes[self._likes["author_id"] == own.get("author_id")].drop(
                post_id, errors="ignore"
            )
            if len(others) >= _LEAST_OTHERS:
                own["usual_likes"] = others["count"].median()
        names = ("expected", "multiple", "percentile", "usual_likes")
        return {key: own.get(key) for key in names} | {"quiet": bool(self._quiet.get(post_id))}

    def signs(self, analysis: Analysis) -> list[Sign]:
        """That its likes came from something other than its making."""
        post = analysis.post
        figures = self.figures(post.post_id) | {"twin": twin_of(self._con, post)}
        return [*signs_of(post, analysis.comments, figures, self._t.knowledge)]

    def barring(self, analysis: Analysis) -> list[Sign]:
        """Those of its signs that make it no model."""
        return [sign for sign in self.signs(analysis) if sign.bars_copying]

    def is_ordinary(self, post_id: str) -> bool:
        """Whether it is known to be no hit."""
        return bool((self.figures(post_id)["multiple"] or A_HIT) < A_HIT)

    def reach(self, analysis: Analysis) -> Iterator[Point]:
        """Its signs; and that it is no hit, or old, if it is."""
        post, signs = analysis.post, self.signs(analysis)
        signs += [Sign("ordinary")] * self.is_ordinary(post.post_id)
        signs += [Sign("old")] * (post.post_id in self.old)
        year = post.published_at and post.published_at.year
        for key, quote in signs:
            label = say(f"sign.{key}", self._lang)
            text = say(f"because.{key}", self._lang, year=year, hit=A_HIT)
            yield Point("reach", "reading", label, text, [quote] if quote else [])

    def reactions(self, analysis: Analysis) -> dict[str, tuple[float, float]]:
        """Those that it has far more of for each like than the better liked half of its topic, or
        else of its category: its ratio, and their median."""
        post_id, posts = analysis.post.post_id, self._posts
        groups = (
            posts["likes"][posts.index.isin(self.topic.ids if self.topic else ())],
            posts["likes"][posts["category"] == analysis.about.category],
            posts["likes"],
        )
        likes = next((each for each in groups if each.count() >= LEAST_POSTS), None)
        if post_id not in posts.index or likes is None:
            return {}
        own = self._ratios.loc[post_id]
        usual = self._ratios.loc[likes.index[likes >= likes.median()]].median()
        return {
            name: (own[name], usual[name])
            for name, least in _LEAST_PER_LIKE.items()
            if own[name] >= max(least, _FAR_MORE * usual[name]) and usual[name] > 0
            if posts[name][post_id] >= _LEAST_REACTIONS
        }

    def standing(self, analysis: Analysis) -> Iterator[Point]:
        t, lang, counts = self._t, self._lang, analysis.post.counts
        figures = self.figures(analysis.post.post_id)
        if not (multiple := figures["multiple"]):
            yield Point("standing", "absent", say("no_expected", lang))
            return
        label = say("multiple" if multiple >= 1 else "below", lang, multiple=times(multiple))
        likes = t.count(counts.likes) + "+" * ("likes" in counts.floors)
        text = say("expected", lang, likes=likes, expected=t.count(figures["expected"]))
        if (usual := figures["usual_likes"]) is not None:
            text += say("usual", lang, usual=t.count(usual))
        yield Point("standing", "counted", label, text)
        for name, ratios in self.reactions(analysis).items():
            own, theirs = (f"{100 * ratio:.0f}" for ratio in ratios)
            text = say(f"reacted.{name}", lang, own=own, theirs=theirs)
            yield Point("standing", "reading", say(f"reaction.{name}", lang), text)
        if usual is None and counts.followers is None:
            yield Point("standing", "absent", say("size_unknown", lang))

    def templates(self, analysis: Analysis) -> Iterator[Point]:
        """The first listed of its title's, and of its body's, and how all their uses did."""
        used = {f.feature for f in analysis.features if f.family == "template"}
        first = {r["place"]: r for r in reversed(self._templates) if r["feature"] in used}
        for row in first.values():
            label = say(f"template.{row['kind']}", self._lang, form=row["form"])
            if row["tier"] == "described":
                yield Point(row["place"], "counted", label, row["note"])
            else:
                yield Point(row["place"], "tested", label, row["note"], tier=row["tier"])

    def comments(self, analysis: Analysis) -> Iterator[Point]:
        """The most liked comments, then what several readers ask, praise or fault."""
        t, lang, post_id = self._t, self._lang, analysis.post.post_id
        said = [c for c in analysis.comments if quoted(c.content) and not c.parent_comment_id]
        if not said:
            yield Point("comments", "absent", say("no_comments", lang))
            return
        liked = sorted(said, key=lambda c: -(c.likes or 0))[:_MOST_LIKED]
        for comment in liked:
            key = "authors" if comment.by_author else "liked" if comment.likes else "comment"
            label = say(key, lang, count=t.count(comment.likes))
            yield Point("comments", "counted", label, "", [quoted(comment.content)])
        sorts = concerns(self._con, t.knowledge, lang, [post_id])
        asked = sorts.pop("asks")
        asks = {c["comment_id"]: c["content"] for each in asked for c in each.comments}
        least = max(_LEAST_COMMENTS, _SOME * len(analysis.comments))
        if len(asks) >= least:
            text = say("asking", lang, n=len(asks), total=len(analysis.comments))
            if names := [each.name for each in asked if each.name and len(each.comments) >= least]:
                text += say("about", lang, names=t.join(names[:_MOST_CONCERNS]))
            fresh = (quoted(asks[key]) for key in asks if key not in {c.comment_id for c in liked})
            asking = built_in("advice/teardown.yaml")["asking"]
            plain = (quote for quote in fresh if matched(asking, quote))
            quotes = sorted(plain, key=lambda quote: len(quote) < _FRAGMENT)[:_MOST_SHOWN]
            text += say("such_as", lang) * bool(quotes)
            yield Point("comments", "reading", say("asked", lang), text, quotes)
        named = [(sort, each) for sort, found in sorts.items() for each in found if each.name]
        named.sort(key=lambda pair: -len(pair[1].comments))
        shown: list[str] = []
        for sort, concern in named[:_MOST_CONCERNS]:
            if len(concern.comments) >= least:
                text = say("among", lang, n=len(concern.comments), total=len(analysis.comments))
                own = (quoted(comment["content"]) for comment in concern.quoted)
                quotes = [quote for quote in own if quote not in shown][:_QUOTES]
                shown += quotes
                text += say("such_as", lang) * bool(quotes)
                label = f"{t(f'comments.{sort}')} · {concern.name}"
                yield Point("comments", "reading", label, text, quotes)

    def findings(self, analysis: Analysis) -> Iterator[Point]:
        """The tested findings that it has. Context is no formula."""
        for row in self.held(analysis):
            yield self.finding(row, [analysis.post.post_id], "findings")

    def shared(self, analyses: Sequence[Analysis]) -> list[Point]:
        """The tested findings that several of these posts have."""
        holders: dict[tuple[str, str], tuple[Json, list[str]]] = {}
        for analysis in analyses:
            for row in self.held(analysis):
                _, ids = holders.setdefault((row["feature"], row["family"]), (row, []))
                ids.append(analysis.post.post_id)
        return [
            replace(self.finding(row, ids, "shared", lead), posts=ids)
            for row, ids in sorted(holders.values(), key=lambda pair: -len(pair[1]))
            if len(ids) > 1
            for lead in [say("shared_by", self._lang, n=len(ids), total=len(analyses))]
        ][:_MOST_SHARED]

    def finding(self, row: Json, ids: list[str], part: str, lead: str = "") -> Point:
        """A finding, with the words that show it in these posts."""
        name = (row["feature"], row["family"], row["place"])
        text = lead + say(
            "effect", self._lang, effect=times(row["likely_effect"]), posts=int(row["posts"])
        )
        label, effect = self._t.feature(*name[:2]), row["likely_effect"]
        return Point(
            part, "tested", label, text, *self.shown(ids, name), effect=effect, tier=row["tier"]
        )

    def shown(self, ids: list[str], name: tuple[str, str, str]) -> tuple[list[str], str | None]:
        """A few quotes of a feature in these posts; and its node, if there is one post."""
        exhibits = self._evidence.of_feature(ids, *name)
        quotes = (
            quoted(each.title if name[2] == "title" else _own_words(each.quote), _SHOWN)
            for each in exhibits
            if each.quote and name[1] != "hashtag"
        )
        node_id = exhibits[0].node_id if len(ids) == 1 and exhibits else None
        return list(dict.fromkeys(filter(None, quotes)))[:_MOST_SHOWN], node_id

    def held(self, analysis: Analysis) -> list[Json]:
        """One row of each finding that the post has, the strongest first."""
        corpus, category = self._corpus, analysis.about.category

        def listed() -> list[Json]:
            return [
                row | {"users": set(users_of(corpus, row))}
                for row in findings_for(corpus, category, self._lang, self._t.knowledge)
                # A post's place in a theme is too often a guess.
                if row["advice"]
                and is_telling(row)
                and row["family"] != "theme"
                and not (row["tier"] == "lead" and row["family"] in _LAYOUT)
                and row["likely_effect"] >= _WORTH_COPYING
            ]

        groups: dict[str, Json] = {}
        unsure = unsure_features(analysis, self._t.knowledge)
        for row in corpus.keep(("findings_for", category, self._lang), listed):
            has = analysis.post.post_id in row["users"] and row["feature"] not in unsure
            if has and self._carries_over(row):
                groups.setdefault(row["group_id"], row)
        return sorted(groups.values(), key=lambda row: -row["likely_effect"])

    def _carries_over(self, row: Json) -> bool:
        """What was found on other subjects must at least lean the same way on this one."""
        if self.topic is None:
            return True
        multiples = self.topic.posts["multiple"].dropna()
        has = multiples.index.isin(row["users"])
        return bool(has.all() or (has.any() and multiples[has].median() > multiples[~has].median()))

    @cached_property
    def _templates(self) -> list[dict[Any, Any]]:
        return templates(self._corpus, lang=self._lang).to_dict("records")


def _own_words(quote: Quote) -> str:
    if len(quote.marked) >= _FRAGMENT:
        return quote.marked
    return f"…{quote.before[-_FRAGMENT:]}{quote.marked}{quote.after[:_FRAGMENT]}…"
