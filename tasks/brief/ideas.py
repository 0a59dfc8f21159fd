"""Posts to write next: each follows what did well or what readers want, and says why."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from whattree.tasks.brief.description import Angle, post_row
from whattree.tasks.brief.readers import Readers
from whattree.tasks.brief.standing import mostly_ahead, usual
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.evidence import surest, wording_of
from whattree.tasks.report.words import Words
from whattree.tasks.review.compare import SURELY_SHOWN, may_be_offered
from whattree.tasks.review.rules import Rule, barred_in
from whattree.tasks.review.shapes import Json
from whattree.tasks.review.topic import SEVERAL, Topic, TopicPost

say = Wording("review")

# These were set by eye.
_HIT = 3.0  # Of its expected likes, for a post to be worth following by itself.
_BOUGHT = 20.0  # Of them. One post so far above the rest may well have been promoted.
_AS_USUAL = 0.95  # Of the topic's median. One hit does not redeem an angle that does worse.
_ASKED_UNDER = 5  # Posts, for a question to be the topic's.
_HELD_BACK = 4  # Posts that did as usual, which are added to an angle's to rank it.
_SAME = 0.5  # Of an angle's posts. With so many in an earlier idea, it is that idea.
_LOOKED_AT = 12  # Of an angle's or the topic's best posts, for a model.
_TAGS, _QUOTES = 4, 2
_TOO_WIDE = 0.3  # Of the topic's posts. An angle that so many take is no idea.


class _Idea(NamedTuple):
    name: str
    why: str
    posts: Collection[str]
    """Those that it rests on."""
    model: TopicPost | None = None
    word: str = ""
    """What it is about, if it is about something."""
    quotes: Sequence[tuple[str, str]] = ()
    """What readers said, each after its post's id."""
    hook: str = ""


class Pitches:
    """The ideas of a brief whose other `parts` are made."""

    def __init__(
        self, topic: Topic, parts: Json, readers: Readers, words: Words, rules: Mapping[str, Rule]
    ) -> None:
        self._topic, self._parts, self._words, self._rules = topic, parts, words, rules
        self._readers, self._lang, self._knowledge = readers, words.lang, words.knowledge
        self._usual = usual(topic)
        self._best = {post.post_id: post for post in topic.rows[: len(topic.best)]}
        self._old = set(topic.posts.index[topic.posts["old"].notna()])
        self._chosen: list[_Idea] = []

    def rows(self, angles: list[Angle]) -> list[Json]:
        """One of each kind before a second of any. `lines` are an idea's labelled parts;
        `examples` has its model, and the posts of its quotes."""
        proven, troubles = self._on_angles(angles), self._on_troubles()
        tried = self._on_angles(angles, by_one_hit=True)
        kinds = [proven, troubles, self._on_questions(), self._on_our_hit()]
        bare = self._on_angles(angles, needs_model=False)
        kinds += [proven, self._on_hooks(), proven, troubles, bare, tried, tried]
        for kind in kinds + [self._on_hits()] * SEVERAL:
            if len(self._chosen) < SEVERAL:
                self._chosen += islice(kind, 1)
        hooks = self._hooks([idea.model for idea in self._chosen if idea.model])
        return [self._row(idea, hooks) for idea in self._chosen]

    def _on_angles(
        self, angles: list[Angle], *, by_one_hit: bool = False, needs_model: bool = True
    ) -> Iterator[_Idea]:
        """Those whose posts mostly did well; or, `by_one_hit`, those of which one did."""
        topic, lang = self._topic, self._lang
        posts = {angle.usage.feature: [use.post for use in angle.usage.uses] for angle in angles}
        for angle in sorted(angles, key=lambda angle: -self._promise(posts[angle.usage.feature])):
            usage, each = angle.usage, posts[angle.usage.feature]
            why = self._record(each)
            if by_one_hit:
                why = say("idea.why_one_hit", lang, posts=len(usage), authors=usage.authors)
                holds_up = topic.against_usual(usage) >= _AS_USUAL
                each = [post for post in each if holds_up and _HIT <= post.multiple < _BOUGHT]
            if not why or self._is_taken(usage.feature, usage.ids):
                continue
            best = (post for post in each if post.post_id in self._best)
            model = self._model(post for post in best if self._shows(angle, post.shown))
            if model or not needs_model:
                name = self._words.feature(usage.feature, usage.family)
                name = say(f"idea.{usage.family}", lang, name=name, topic=topic.text)
                asked = self._readers.question_on(usage.feature, self._quoted())
                yield _Idea(name, why, usage.ids, model, angle.word, [asked] if asked else [])

    def _on_troubles(self) -> Iterator[_Idea]:
        """Those that are told of under several posts."""
        topic = self._topic
        for row in self._parts["pains"]:
            trouble = row["feature"]
            if not row.get("is_trouble") or row["posts"] < SEVERAL:
                continue
            if (quotes := self._fit_quotes(row)) and not self._is_taken(trouble):
                has = topic.corpus.ids[topic.corpus.has(trouble, "pain_point")]
                best = (self._best[post] for post in has if post in self._best)
                titled = [post for post in best if wording_of(trouble, post.title, self._knowledge)]
                name = self._words.feature(trouble, "pain_point")
                why = say("idea.why_trouble", self._lang, voices=row["voices"], posts=row["posts"])
                name = say("idea.pain_point", self._lang, name=name, topic=topic.text)
                yield _Idea(name, why, row["examples"], self._model(titled), trouble, quotes)

    def _on_questions(self) -> Iterator[_Idea]:
        for row in self._parts["questions"]:
            if not row.get("of_the_topic") or row["posts"] < _ASKED_UNDER:
                continue
            asked = self._fit_quotes(row, SEVERAL)
            if asked[1:] and not self._readers.may_name_a_rival(asked[0][1]):
                name = say("idea.questions", self._lang, topic=self._topic.text, quote=asked[0][1])
                concern = self._words.feature(row["feature"], "")
                counts = {"comments": row["comments"], "posts": row["posts"]}
                why = say("idea.why_questions", self._lang, concern=concern, **counts)
                yield _Idea(name, why, row["examples"], quotes=asked)

    def _on_hooks(self) -> Iterator[_Idea]:
        topic, corpus = self._topic, self._topic.corpus
        users = {}
        for row in self._parts["hooks"]:
            has = set(corpus.ids[corpus.has(row["feature"], "hook", "title")])
            users[row["feature"]] = [post for post in topic.rows if post.post_id in has]
        for row in sorted(self._parts["hooks"], key=lambda r: -self._promise(users[r["feature"]])):
            posts = users[row["feature"]]
            sure = (post for post in posts if post.post_id in row["examples"])
            if (why := self._record(posts)) and (model := self._model(sure)):
                hook = self._words.feature(row["feature"], "hook")
                name = say("idea.on_hook", self._lang, hook=hook, topic=topic.text)
                ids = [post.post_id for post in posts]
                yield _Idea(name, why, ids, model, hook=row["feature"])

    def _on_our_hit(self) -> Iterator[_Idea]:
        topic, lang = self._topic, self._lang
        ours = (post for key, post in self._best.items() if key in topic.ours)
        if post := self._model(p for p in ours if p.multiple >= _HIT and topic.is_in(p.shown)):
            name = say("idea.sequel", lang, title=post.shown)
            yield _Idea(name, say("idea.why_sequel", lang), [post.post_id], post)

    def _on_hits(self) -> Iterator[_Idea]:
        """Single posts to learn from, that no earlier idea covers."""
        topic, lang = self._topic, self._lang
        hits = [post for post in self._best.values() if _HIT <= post.multiple < _BOUGHT]
        while True:
            covered = {post for idea in self._chosen if idea.model for post in idea.posts}
            new = (p for p in hits if p.post_id not in covered and not self._is_taken(p.shown))
            if not (post := self._model(p for p in new if topic.is_in(p.title))):
                return
            name = say("idea.on_hit", lang, topic=topic.text, title=post.shown)
            yield _Idea(name, say("idea.why_hit", lang), [post.post_id], post)

    def _promise(self, posts: list[TopicPost]) -> float:
        """The share that beat the topic's usual, drawn towards a half."""
        ahead = sum(post.multiple > self._usual for post in posts)
        return (ahead + _HELD_BACK / 2) / (len(posts) + _HELD_BACK)

    def _record(self, posts: list[TopicPost]) -> str | None:
        """How they did, if most beat the topic's usual, by several authors."""
        ahead = [post for post in posts if post.multiple > self._usual]
        is_wide = len(posts) > max(_TOO_WIDE * len(self._topic.rows), _LOOKED_AT)
        if is_wide or not mostly_ahead(ahead, len(posts)):
            return None
        authors = len({post.author for post in posts})
        return say("idea.why", self._lang, posts=len(posts), authors=authors, ahead=len(ahead))

    def _model(self, posts: Iterable[TopicPost]) -> TopicPost | None:
        """One of the best that is plainly on the topic and could be followed: the recent first,
        and a rival's last."""
        taken = {idea.model.author for idea in self._chosen if idea.model}
        ids = {post.post_id for post in posts if post.multiple > self._usual}
        best = [post for key, post in self._best.items() if key in ids]
        best = [post for post in best if self._topic.is_touched_by(post.shown)][:_LOOKED_AT]
        best.sort(key=lambda p: (bool(self._topic.rival_of(p.post_id)), p.post_id in self._old))
        for post in best:
            if not (
                post.author in taken
                or self._topic.is_out_of_season(post.shown)
                or barred_in(post.shown, self._rules, self._knowledge)
            ):
                return post
        return None

    def _shows(self, angle: Angle, title: str) -> bool:
        if angle.usage.family == "theme":
            return self._topic.is_in(title)
        return bool(wording_of(angle.word, title, self._knowledge))

    def _is_taken(self, name: str, posts: Collection[str] = ()) -> bool:
        """Whether an earlier idea is about the same thing, or rests on the same posts."""
        return any(
            (idea.word and idea.word in name)
            or len({*posts} & {*idea.posts}) > _SAME * min(len(posts), len(idea.posts))
            for idea in self._chosen
            if idea.word
        )

    def _quoted(self) -> set[str]:
        return {quote for idea in self._chosen for _, quote in idea.quotes}

    def _fit_quotes(self, row: Json, most: int = _QUOTES) -> list[tuple[str, str]]:
        """Those that are no earlier idea's and name no rival. One that may name one comes last."""
        readers, quoted = self._readers, self._quoted()
        said = zip(row["examples"], row["quotes"], strict=True)
        fit = [(post, q) for post, q in said if q not in quoted and not readers.names_a_rival(q)]
        return sorted(fit, key=lambda each: readers.may_name_a_rival(each[1]))[:most]

    def _hooks(self, models: list[TopicPost]) -> dict[str, dict[str, str]]:
        """What to say of each hook that a title surely has."""
        corpus, weaker = self._topic.corpus, {row["feature"] for row in self._parts["avoid"]}
        weaker |= {row["feature"] for row in self._parts["hooks"] if row["multiple"] < _AS_USUAL}
        pools: dict[int, list[str]] = {}
        for use in self._topic.features(["hook"], models):
            column = corpus.column(use.feature, "hook", "title")
            fit = may_be_offered(use._asdict(), self._rules, self._knowledge)
            if use.place == "title" and column is not None and fit and use.feature not in weaker:
                pools.setdefault(column, []).append(use.post.post_id)
        found: dict[str, dict[str, str]] = {}
        for column, posts in surest(corpus, pools).items():
            name = self._words.feature(hook := corpus.features["feature"].iloc[column], "hook")
            for post, seen in posts.items():
                if seen and seen.span and seen.sureness >= SURELY_SHOWN:
                    quote = seen.text[slice(*seen.span)]
                    said = say("idea.hook", self._lang, hook=name, quote=quote)
                    found.setdefault(post, {})[hook] = said
        return found

    def _row(self, idea: _Idea, hooks: dict[str, dict[str, str]]) -> Json:
        lang, lines = self._lang, {"why": idea.why}
        row: Json = {"feature": idea.name, "name": idea.name, "evidence": idea.why, "url": None}
        examples = [post for post, _ in idea.quotes]
        if idea.model:
            model, its = post_row(self._topic, key := idea.model.post_id, lang), hooks.get(key, {})
            lines["model"] = say(
                "idea.model", lang, title=model["name"], evidence=model["evidence"]
            )
            lines["title"] = its.get(idea.hook or next(iter(its), ""), "")
            row["url"], examples = model["url"], [key, *examples]
        lines["readers"] = " ".join(f"“{quote}”" for _, quote in idea.quotes)
        lines |= {"hashtags": self._tags(idea), "ours": self._ours(idea.word)}
        return row | {"lines": {k: line for k, line in lines.items() if line}, "examples": examples}

    def _tags(self, idea: _Idea) -> str:
        """Of the brief's tags, those that name the idea, then those that its posts use."""
        corpus, topic = self._topic.corpus, self._topic
        inside = corpus.among(idea.posts)
        tags = [row["feature"] for row in self._parts["hashtags"]]
        uses = {tag: int(corpus.has(tag, "hashtag")[inside].sum()) for tag in tags}
        named = [tag for tag in tags if idea.word and idea.word in tag]
        least = max(min(2, inside.sum()), inside.sum() / SEVERAL)
        used = [tag for tag in tags if uses[tag] >= least and topic.is_in(tag)]
        used.sort(key=lambda tag: -uses[tag])
        return " ".join(f"#{tag}" for tag in list(dict.fromkeys(named + used))[:_TAGS])

    def _ours(self, word: str) -> str:
        """Our posts that have the word. Having none is never claimed: we may have said it in
        other words."""
        topic, corpus = self._topic, self._topic.corpus
        having = [post for post, text in topic.ours.items() if word and word in text]
        ours = corpus.posts[corpus.among(having)].sort_values("likes", ascending=False)
        said = say("idea.ours", self._lang, posts=len(ours), word=word) if having else ""
        for title, likes in ours[["title", "likes"]].dropna().itertuples(index=False):
            if word in fold(title):
                return said + say("idea.our_best", self._lang, title=title, likes=likes)
        return said
