"""What troubles a topic's readers and what they ask, in their own words."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

import regex

from whattree.tasks.comments.commenters import SORTS
from whattree.tasks.comments.word_of_mouth import OPINIONS, reputations
from whattree.tasks.common.markup import mask, without
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.findings.evidence import wording_of
from whattree.tasks.review.shapes import Json
from whattree.tasks.review.topic import SEVERAL, Topic
from whattree.tasks.text.comments import with_confidence
from whattree.tasks.text.cues import negated

say = Wording("review")

# These were set by eye.
_QUOTES = 3
_SURE = 0.7  # The confidence in a sentence's role, an opinion or a concern, to be quoted for it.
_LIKELY = 0.4  # That which is enough for a sentence that also names a trouble.
_LENGTH = range(4, 51)  # Characters. A longer quote is a story, and a shorter one needs its post.
_COPIED = 0.6  # Quotes so alike are one text that was passed around.
_READ = 200  # Of the best posts, for the words that belong to the topic.
_USUAL = 0.15  # Of those posts. A thing that so many name is a part of the topic.
_MANY = 100  # Posts, of which one cannot speak for the topic.
_OWN_CASE = ("audience", "pain_point", "occasion")  # What readers say of themselves.
_RARE = 0.05  # Of those posts. A trouble that fewer name is another topic's.
# What a question is about, in the order of quoting.
_OF_THE_READER, _OF_A_THING, _OF_NOTHING, _OF_ITS_POST = range(4)

_EDGES = regex.compile(r"^[^\p{L}\p{N}“「《【]+|[\s,，、;；:：\-—]+$")
_LEAD_IN = regex.compile(r"^.*[:：](?=.{6})")
_SENTENCES = """
    SELECT post_id, what, value_id, confidence FROM attributes JOIN nodes USING (post_id, node_id)
    WHERE dimension_id = 'role' AND value_id IN ('pain', 'question') AND confidence >= $sure
        AND kind IN ('title', 'sentence') AND post_id IN (SELECT unnest($ids))
    ORDER BY confidence DESC, post_id, node_id
"""
_OF_NO_TARGET = f"(SELECT * REPLACE (NULL::VARCHAR AS target) FROM {OPINIONS} WHERE sure)"
_COMPLAINTS = """
    SELECT post_id, quote FROM opinions WHERE polarity = 'negative' AND confidence >= $sure
        AND post_id IN (SELECT unnest($ids)) ORDER BY confidence DESC, post_id, quote
"""
_COMMENTS = """
    SELECT post_id, content, parent_comment_id IS NULL AND NOT EXISTS (
        FROM comments r WHERE r.post_id = c.post_id AND r.parent_comment_id = c.comment_id
    ) FROM comments c WHERE post_id IN (SELECT unnest($ids))
    ORDER BY likes DESC NULLS LAST, comment_id LIMIT 5000
"""
_TEXTS = "SELECT concat(title, ' ', body) FROM posts WHERE post_id IN (SELECT unnest($ids))"


class _Said(NamedTuple):
    post: str
    words: str


class Readers:
    """The comments on a topic's posts, and the posts' own sentences."""

    def __init__(self, topic: Topic, lang: str) -> None:
        self._topic, self._lang, self._knowledge = topic, lang, topic.store.knowledge()
        self._ids, self._competitors = list(topic.posts.index), topic.competitors
        own = topic.store.settings.brands.own
        ours = (own.name, *own.aliases, *own.products) if own else ()
        self._our_names = [fold(name).rstrip("?") for name in ours]
        with topic.store.connect() as con:
            self._roles = con.execute(_SENTENCES, {"sure": _LIKELY, "ids": self._ids}).fetchall()
            comments = con.execute(_COMMENTS, {"ids": self._ids}).fetchall()
            texts = [fold(t) for (t,) in con.execute(_TEXTS, {"ids": self._ids[:_READ]}).fetchall()]
        self._share = cache(lambda word: sum(word in text for text in texts) / len(texts))
        self._comments = list(_quotable((post, text) for post, text, _ in comments))
        read = with_confidence([said.words for said in self._comments], self._knowledge)
        self._asking = {
            said: (remark.concern, sure)
            for said, (remark, sure) in zip(self._comments, read, strict=True)
            if remark.intent in SORTS["asks"]
        }
        unanswered = _quotable((post, text) for post, text, is_open in comments if is_open)
        self._questions = sorted(filter(None, map(self._question, unanswered)), key=itemgetter(0))

    def pains(self) -> list[Json]:
        """The troubles that two voices or more name, and the aspects that they fault; and where
        those are few, single complaints that name the topic."""
        told = self._sentences("pain")
        troubles: dict[str, list[_Said]] = {}
        # One who has the trouble speaks first. Asking about it only adds a voice.
        every = dict.fromkeys(self._sentences("pain", _LIKELY) + self._comments)
        for said in sorted(every, key=self._asking.__contains__):
            trouble = self._trouble_in(said.words)
            if trouble and (trouble in troubles or said not in self._asking):
                troubles.setdefault(trouble, []).append(said)
        groups = [(len(said), name, "troubled", said) for name, said in troubles.items()]
        with self._topic.store.connect() as con:
            found = reputations(con, self._ids, _OF_NO_TARGET)
            likely = con.execute(_COMPLAINTS, {"ids": self._ids, "sure": _SURE}).fetchall()
        told += _quotable(likely)
        for row in (row for each in found for row in each.aspects):
            faults = (q for q in row["quotes"] if q["polarity"] == "negative")
            complaints = list(_quotable((q["post_id"], q["quote"]) for q in faults))
            if not row["overall"]:
                groups.append((row["negative"], row["aspect"], "faulted", complaints))
        rows: list[Json] = []
        shown: list[str] = []
        for voices, name, key, each in sorted(groups, key=lambda group: -group[0]):
            if len(quoted := _different(each, shown)) > 1:
                rows.append(self._row(name, say(f"brief.{key}", self._lang, voices=voices), quoted))
                rows[-1] |= {"is_trouble": key == "troubled", "voices": voices}
                rows[-1]["posts"] = len(dict(each))
                if key == "faulted":
                    aspect = self._knowledge.english(name) if self._lang == "en" else name
                    rows[-1]["name"] = say("brief.fault", self._lang, aspect=aspect)
                shown += rows[-1]["quotes"]
        rest = _different([said for said in told if self._topic.is_in(said.words)], shown)
        if rest and len(rows) < SEVERAL:
            name, evidence = (say(f"brief.{key}", self._lang) for key in ("troubles", "single"))
            rows.append(self._row(name, evidence, rest))
        return rows

    def questions(self, shown: list[str]) -> list[Json]:
        """Comments that have no reply and ask about the topic, by concern; and where those are
        few, what the posts ask. What is `shown` already is not quoted again."""
        concerns: dict[str, list[_Said]] = {}
        for _, concern, said in self._questions:
            concerns.setdefault(concern, []).append(said)
        # 这个在哪买 is a voice for its concern, but is quoted only for want of any other.
        own_posts = {said for rank, _, said in self._questions if rank == _OF_ITS_POST}
        rows: list[Json] = []
        for concern, each in sorted(concerns.items(), key=lambda pair: -len(dict(pair[1]))):
            counts = {"comments": len(each), "posts": len(dict(each))}
            # What is asked under only one post may be about that post, and only fills a gap.
            fills = len(self._ids) < _MANY and not rows[1:]
            telling = [said for said in each if said not in own_posts] or each[:1]
            recurs = counts["posts"] >= (SEVERAL if rows[1:] else 2)
            if (recurs or fills) and (quoted := _different(telling, shown)):
                rows.append(self._row(concern, say("brief.asked", self._lang, **counts), quoted))
                concern_id = self._knowledge.value_id("comment_concern", concern)
                rows[-1] |= counts | {
                    "of_the_topic": concern_id not in _rubric("concerns_of_a_post")
                }
        posed = [
            said._replace(words=_LEAD_IN.sub("", said.words))
            for said in (self._sentences("question") if len(rows) < SEVERAL else ())
            if self._topic.is_in(said.words) and _has("open_question", said.words)
        ]
        if quoted := _different(posed, shown):
            evidence = say("brief.posed", self._lang, posts=len(dict(posed)))
            rows.append(self._row(say("brief.authors_ask", self._lang), evidence, quoted))
        return rows

    def question_on(self, feature: str, shown: Collection[str] = ()) -> tuple[str, str] | None:
        """The post and the words of the best open question that names a feature, and no other
        brand's product."""
        asked = (said for _, _, said in self._questions if said.words not in shown)
        naming = (said for said in asked if wording_of(feature, said.words, self._knowledge))
        return next((said for said in naming if not self.may_name_a_rival(said.words)), None)

    def names_a_rival(self, text: str) -> bool:
        """Whether it names a competitor, or a brand of the packs that is not ours."""
        knowledge = self._knowledge
        ours = set(map(knowledge.concept_named, self._our_names))
        named = {name for *_, name in knowledge.mentions(text, self._topic.category)} - ours
        brands = any(knowledge.concepts[name].type == "brand" for name in named)
        return brands or bool(self._competitors.sentences(fold(text)))

    def may_name_a_rival(self, text: str) -> bool:
        """No list has every product's nickname (蓝胖子), so a noun that the packs lack counts; and
        so does pointing at what another post shows (第一款)."""
        knowledge, text = self._knowledge, fold(text)
        if self.names_a_rival(text) or _has("pointing", text):
            return True
        known = [*self._our_names, *map(fold, self._topic.words)]
        known += [text[a:b] for a, b, _ in knowledge.mentions(text, self._topic.category)]
        for word in sorted(known, key=len, reverse=True):
            text = text.replace(word, " ")
        idle = {*knowledge.lists["opinion_people"], *knowledge.lists["vague_words"]}
        words = {text[start:end] for start, end in knowledge.segmenter.spans(text)} - idle
        return _has("nickname", text) or any(
            word.isascii() or knowledge.segmenter.part_of_speech(word).startswith("n")
            for word in words
            if word[1:] and word.isalpha()
        )

    def _question(self, said: _Said) -> tuple[int, str, _Said] | None:
        """Its rank for quoting and its concern; None unless it surely asks, and about nothing but
        the topic."""
        knowledge, text = self._knowledge, fold(said.words)
        concern, sure = self._asking.get(said, (None, 0.0))
        if not (
            concern and sure >= _SURE and (_has("asking", text) or _has("open_question", text))
        ):
            return None
        concern_id = knowledge.value_id("comment_concern", concern)
        if concern_id in _rubric("concerns_aside"):
            return None
        words = (text[a:b] for a, b in knowledge.segmenter.spans(text))
        things = {word: "" for word in words if knowledge.segmenter.part_of_speech(word) == "n"}
        for a, b, name in knowledge.mentions(text, self._topic.category):
            things = {word: kind for word, kind in things.items() if word not in text[a:b]}
            things[text[a:b]] = knowledge.concepts[name].type
        idle = {*knowledge.lists["opinion_people"], *knowledge.lists["vague_words"]}
        things = {word: kind for word, kind in things.items() if word[1:] and word not in idle}
        tied = {
            word
            for word, kind in things.items()
            if kind == "audience"
            or self._share(word) >= (_RARE if kind in _OWN_CASE else _USUAL)
            or self._topic.is_in(word)
        }
        strays = (w for w in things.keys() - tied if things[w] == "product" or not self._share(w))
        if things and (not tied or any(strays)):
            return None
        if any(things[word] in _OWN_CASE for word in tied):
            return _OF_THE_READER, concern, said
        if _has("pointing", text) or concern_id in _rubric("concerns_of_a_post"):
            return _OF_ITS_POST, concern, said
        return _OF_A_THING if tied else _OF_NOTHING, concern, said

    def _trouble_in(self, text: str) -> str | None:
        knowledge = self._knowledge
        for start, _, name in knowledge.concepts_in(text, ("pain_point",), self._topic.category):
            if not negated(mask(text)[0], start, knowledge):
                return knowledge.concepts[name].zh
        return None

    def _sentences(self, role: str, sure: float = _SURE) -> list[_Said]:
        rows = (
            (post, what)
            for post, what, own, chance in self._roles
            if own == role and chance >= sure
        )
        return list(_quotable(rows))

    @staticmethod
    def _row(name: str, evidence: str, quoted: list[_Said]) -> Json:
        """Each of `examples` is the post of the quote in the same place."""
        posts, quotes = map(list, zip(*quoted, strict=True))
        return {"feature": name, "evidence": evidence, "quotes": quotes, "examples": posts}


def _rubric(key: str) -> Any:
    return built_in("rubric/writing.yaml")[key]


def _has(pattern: str, text: str) -> bool:
    return bool(regex.search(_rubric(pattern), fold(text)))


def _quotable(said: Iterable[tuple[str, str]]) -> Iterator[_Said]:
    for post, text in said:
        if len(words := _EDGES.sub("", " ".join(without(text).split()))) in _LENGTH:
            yield _Said(post, words)


def _different(said: list[_Said], shown: list[str]) -> list[_Said]:
    """The first few that repeat nothing, from as many posts as there are."""
    first = {each.post: each for each in reversed(said)}
    kept: list[_Said] = []
    for each in sorted(said, key=lambda each: first[each.post] != each):
        earlier = [*shown, *(other.words for other in kept)]
        if len(kept) < _QUOTES and not any(_repeats(each.words, other) for other in earlier):
            kept.append(each)
    return kept


def _repeats(one: str, other: str) -> bool:
    if one in other or other in one:
        return True
    # Few have even the characters in common, which is far quicker to tell.
    near = 2 * sum(map(other.__contains__, one)) > _COPIED * len(one + other)
    return near and SequenceMatcher(None, one, other).ratio() > _COPIED
