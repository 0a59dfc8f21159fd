"""Each praise or complaint of a followed brand, with the words that show it.

The texts are read afresh, by the code that fills `opinions`, since the followed brands and their
products need not be in any pack. The further a clause is from the brand's name, the more is asked.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from whattree.schemas.tree import WORDED
from whattree.tasks.brands.matching import Found
from whattree.tasks.brands.stance import names_with
from whattree.tasks.brands.study import Study
from whattree.tasks.brands.words import words
from whattree.tasks.common.markup import mask
from whattree.tasks.store.query import dicts
from whattree.tasks.text.opinions import (
    COUNTED,
    OVERALL,
    Assessment,
    Judgement,
    TargetName,
    read_opinions,
)
from whattree.tasks.text.opinions.clauses import Clause, grammar_of
from whattree.tasks.text.opinions.judging import Shared

# These were set by eye, on posts about phones, cameras and cups.
_NAMED = 0.92  # The confidence asked of praise whose clause names the brand.
_BESIDE = 0.95  # Of praise that follows the name in its sentence.
_FAULTED = 0.9  # Of a complaint in either place.
_APART = 0.97  # Of any other.
_CLOSELY = 30  # Characters from the name to the clause.
_OPENING = 6  # Characters of its clause before a name that the next clauses go on about.
_SHORT = 100  # Characters. So short a post is about whatever brand it names.
_LEAD_IN = 20  # Characters of its sentence that are quoted on each side of a clause.
_PLAIN_NAME = 0.85  # The confidence in a mention that is no ordinary word.

_POSTS = f"""
    WITH chosen AS (FROM posts WHERE post_id IN (SELECT unnest($1::VARCHAR[])))
    SELECT post_id, category, title, body,
        (SELECT list(what ORDER BY node_id) FROM nodes n
         WHERE n.post_id = p.post_id AND kind IN {WORDED}) AS worded,
        (SELECT list((comment_id, content) ORDER BY comment_id) FROM comments c
         WHERE c.post_id = p.post_id) AS thread,
        (SELECT list(DISTINCT value_id) FROM attributes a
         WHERE a.post_id = p.post_id AND dimension_id IN ('genre', 'hook')) AS labels,
        (SELECT min(char_start) FROM attributes JOIN nodes n USING (post_id, node_id)
         WHERE n.post_id = p.post_id AND kind = 'sentence' AND field = 'body'
         AND (dimension_id, value_id) = ('role', 'pain')) AS first_pain,
        (SELECT list((comment_id, target, aspect_id, polarity, confidence, quote)) FROM opinions o
         WHERE o.post_id = p.post_id AND source = 'model' AND target IS NOT NULL) AS by_model
    FROM chosen p ORDER BY post_id
"""
# What such a post praises is its tip or its offer.
_NO_REVIEW = {"tutorial", "how_to", "one_trick", "effortless", "promotion"}


class BrandVerdict(NamedTuple):
    """What one clause says of a brand, which is its `target`."""

    post_id: str
    comment_id: str | None
    target: str
    aspect_id: str
    polarity: str
    confidence: float
    sure: bool
    """If not, it may be a complaint, and is for a person to read."""
    before: str
    """What leads up to the `quote`, and shows what it is about."""
    quote: str
    after: str = ""


class _Text(NamedTuple):
    place: str
    comment_id: str | None
    words: str
    masked: str
    clauses: list[Clause]
    names: list[TargetName]

    def only(self, start: int, end: int) -> _Text:
        """With the rest blanked, so that places stay as they are."""
        names = [name for name in self.names if start <= name.start < end]
        return self._replace(masked=self.masked[start:end].rjust(end), names=names)

    def brands_in(self, clause: Clause) -> set[str]:
        return {n.target for n in self.names if n.brand and clause.start <= n.start < clause.end}


def verdicts(study: Study) -> list[BrandVerdict]:
    """Those of every post that names a brand or is by one, and of its comments."""
    mentions = defaultdict(list)
    for row in study.mentions.to_dict("records"):
        mentions[row["post_id"]].append(row)
    with study.store.connect() as con:
        posts = dicts(con.execute(_POSTS, [[*{*mentions, *study.about["post_id"]}]]))
    return [each for post in posts for each in _Post(post, mentions[post["post_id"]], study).read()]


class _Post:
    """One post and its comments, as they speak of the followed brands."""

    def __init__(self, post: dict[str, Any], mentions: list[dict[Any, Any]], study: Study) -> None:
        self._post, self._study, self._labels = post, study, set(post["labels"] or ())
        self._knowledge, self._grammar = study.knowledge, grammar_of(study.knowledge)
        self._away = {
            p.name for p in study.profiles if p.categories and post["category"] not in p.categories
        }
        self._mentions = [
            m for m in mentions if m["confidence"] >= _PLAIN_NAME or m["brand"] not in self._away
        ]
        self._own = [self._text(field, None, post[field]) for field in ("title", "body")]
        self._own += [self._text("picture speech", None, each) for each in post["worded"] or ()]
        self._thread = [self._text("comment", *comment) for comment in post["thread"] or ()]
        self._subject = self._reviewed()

    def read(self) -> list[BrandVerdict]:
        """Where a model has read one voice's opinions of a brand, they stand alone."""
        post = self._post["post_id"]
        paid = [
            BrandVerdict(post, comment, brands.pop(), aspect, side, confidence, True, "", quote)
            for comment, target, aspect, side, confidence, quote in self._post["by_model"] or ()
            if len(brands := {found.brand for found in self._study.matcher.find(target)}) == 1
        ]
        heard = {(each.comment_id, each.target) for each in paid}
        local = [*self._said(self._own, "author"), *self._said(self._thread, "thread")]
        said = paid + [each for each in local if (each.comment_id, each.target) not in heard]
        faulted = {(v.comment_id, v.target) for v in said if v.sure and v.polarity == "negative"}
        said = [v for v in said if v.sure or (v.comment_id, v.target) not in faulted]
        return [each for each in said if each.polarity != "neutral"]

    def _text(self, place: str, comment: str | None, text: str | None) -> _Text:
        masked = mask(text := text or "")[0]
        found = [
            Found(m["start"], m["start"] + len(m["words"]), m["brand"], m["kind"], m["confidence"])
            for m in self._mentions
            if m["place"] in place.split()
            and m["comment_id"] == comment
            and text.startswith(m["words"], m["start"])
            and masked[m["start"]].isalnum()  # It is not in a tag.
        ]
        hanger_on = re.compile(f"[a-z0-9 ]*(?:{'|'.join(words('hangers_on'))})")
        names = [
            name._replace(target="", brand=False)
            if name.brand and hanger_on.match(masked, name.end)
            else name
            for name in names_with(masked, found, self._post["category"], self._knowledge)
        ]
        return _Text(place, comment, text, masked, self._grammar.clauses(masked), names)

    def _reviewed(self) -> str | None:
        """The brand whose account posted it; or its only brand, if the title or a tag has it."""
        if owner := self._study.owner(self._post["post_id"]):
            return owner
        title, body, *_ = self._own
        brands = {name.target for text in self._own for name in text.names if name.brand}
        tagged = any(m["place"] == "hashtags" and m["brand"] in brands for m in self._mentions)
        opens = tagged or any(name.brand for name in title.names) or len(body.words) <= _SHORT
        left = brands.intersection(name.target for name in title.names if name.aside)
        reviews = opens and len(brands) == 1 and not left and self._labels.isdisjoint(_NO_REVIEW)
        return min(brands) if reviews and brands.isdisjoint(self._away) else None

    def _said(self, texts: list[_Text], shared: Shared) -> Iterator[BrandVerdict]:
        for text, together in zip(texts, self._read(texts, self._subject, shared), strict=True):
            read = sorted([*together, *self._alone(text)], key=lambda a: a.judgement.confidence)
            surest = {(each.clause.start, brand or ""): each for brand, each in read}
            for (_, brand), each in sorted(surest.items()):
                if brand in self._study.names and (verdict := self._weighed(brand, each, text)):
                    yield verdict

    def _read(
        self, texts: list[_Text], subject: str | None, shared: Shared
    ) -> list[list[Assessment]]:
        masked, names = [text.masked for text in texts], [text.names for text in texts]
        category = self._post["category"]
        return read_opinions(masked, names, self._knowledge, subject, shared, category)

    def _alone(self, text: _Text) -> Iterator[Assessment]:
        """Each sentence that names a brand, read by itself: a long story drowns its one verdict."""
        for _, group in groupby(text.clauses, lambda clause: clause.sentence):
            clauses = list(group)
            alone = text.only(clauses[0].start, clauses[-1].end)
            if any(name.target in self._study.names for name in alone.names):
                yield from self._read([alone], None, None)[0]

    def _weighed(self, brand: str, said: Judgement, text: _Text) -> BrandVerdict | None:
        clause = next(each for each in text.clauses if each.end > said.clause.start)
        sentence = [each for each in text.clauses if each.sentence == clause.sentence]
        head, faults = self._head(brand, clause, text), said.polarity == "negative"
        if faults and head and (head in sentence or text.place == "title"):
            least = _FAULTED
        elif head == clause:
            least = _NAMED
        elif head and self._labels.isdisjoint(_NO_REVIEW):
            least = _BESIDE if head in sentence else _APART
        elif brand == self._subject and self._speaks_of_goods(said, clause, text):
            least = _APART
        else:
            return None
        if not self._stands_alone(said, clause, text):
            return None
        sure = said.confidence >= least
        if not sure and not (faults and head in sentence and said.confidence >= COUNTED):
            return None
        lead = next(each for each in sentence if clause.start - each.start <= _LEAD_IN)
        lead = head if head and (head in sentence or brand != self._subject) else lead
        # A title is quoted whole, and a complaint with what follows, which may turn it round.
        ends = (each.end for each in sentence if each.end - clause.end <= _LEAD_IN)
        start, end = lead.start, max(ends) if faults else clause.end
        cuts = (0, None) if text.place == "title" else (start, end)
        parts = (text.words[a:b] for a, b in pairwise((cuts[0], *clause[:2], cuts[1])))
        whose = self._post["post_id"], text.comment_id, brand
        return BrandVerdict(*whose, said.aspect, said.polarity, said.confidence, sure, *parts)

    def _stands_alone(self, said: Judgement, clause: Clause, text: _Text) -> bool:
        """Whether it judges without its neighbours, which can lend a bare name a verdict."""
        read = self._read([text.only(clause.start, clause.end)], None, None)[0]
        return any(each.judgement.polarity == said.polarity for each in read)

    def _head(self, brand: str, clause: Clause, text: _Text) -> Clause | None:
        """The clause that makes the brand what this one speaks of: itself, or one just before."""
        names = [n for n in text.names if n.target == brand and n.start < clause.end]
        if not names or clause.start - names[-1].end > _CLOSELY:
            return None
        head = next((each for each in text.clauses if each.end > names[-1].start), clause)
        lead = text.masked[head.start : next(n.start for n in names if n.start >= head.start)]
        alone = text.brands_in(head) == {brand} and not lead.endswith(words("set_aside"))
        if head == clause:
            compares = self._grammar.comparison.search(text.masked, head.start, head.end)
            return head if alone or (compares and len(text.brands_in(head)) > 1) else None
        heading = sum(each.sentence == head.sentence for each in text.clauses) == 1
        reaches = heading or head.sentence == clause.sentence
        told = self._grammar.asserted(text.masked[head.start : head.end])  # No question or hearsay.
        yardstick = text.masked[: head.end].endswith(words("measured_against"))
        return (
            head if alone and reaches and told and not yardstick and len(lead) <= _OPENING else None
        )

    def _speaks_of_goods(self, said: Judgement, clause: Clause, text: _Text) -> bool:
        """For a clause far from any name. 好看 under a post may be for its pictures."""
        if text.place == "comment":
            seen = said.aspect in self._knowledge.lists["opinion_seen_aspects"]
            return not seen and not (text.names and said.aspect == OVERALL)
        # A trouble that opens the post, or comes before the brand, is what it is to cure.
        enters = next((name.start for name in text.names if name.brand), 0)
        early = clause.start < enters or (clause.sentence, self._post["first_pain"]) == (0, 0)
        cured = said.polarity == "negative" and text.place == "body" and early
        return said.aspect != OVERALL and not cured and not text.brands_in(clause)
