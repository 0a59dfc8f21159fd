"""The one place that decides whether a finding is advice."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording
from whattree.tasks.common.words import find_word
from whattree.tasks.findings.advice.accounts import Accounts
from whattree.tasks.findings.advice.calendar import out_of_season
from whattree.tasks.findings.advice.influence import carrier
from whattree.tasks.findings.advice.names import KINDS, Name, kind_of_name, names_in, product_lines
from whattree.tasks.findings.arrays import Bools, Ints, codes, rows_of
from whattree.tasks.findings.corpus import Corpus
from whattree.tasks.findings.periods import RECENT_WEEKS
from whattree.tasks.findings.scorecard import scorecard
from whattree.tasks.findings.study import HitStudy

say = Wording("findings")

Row = dict[Any, Any]

_SUBJECT_TYPES = ("topic", "product", "activity", *KINDS)  # What a post is about, not how.
# The rest were set by eye.
_SUBJECT_SHARE = 0.5  # Of a store's, a category's or a search's posts that speak of its subject.
_MOST = 0.5  # Of a feature's posts, in that store, category or search.
_MISSED_USES = 10  # Expected since a feature's last use. Chance gives none once in 20,000.


class Context(NamedTuple):
    """Why a finding is not advice: one of `CONTEXTS`, a sentence's key, and what fills it."""

    reason: str
    sentence: str
    values: dict[str, object]


class _Judged(NamedTuple):
    """What stands against a finding, whoever reads it."""

    subject: str | None
    """Its name, if it is no advice to a reader who is writing about that."""
    objections: list[Context]
    """Names in it, which a reader's topic may excuse, and then the first other objection."""


def decide(
    whole: Corpus,
    tested: Corpus,
    rows: pd.DataFrame,
    *,
    tests: HitStudy | None = None,
    as_of: date | None = None,
    about: str = "",
    lang: str = "zh",
    stored_as: Hashable = None,
) -> pd.DataFrame:
    """`advice`, `context` and `context_note` for hits, which have `tests`, or trends.

    `rows` are indexed by column, and `found` marks those that passed. `tested` is the posts of
    `whole` that they were found in. `about` says what the reader is writing on. Features that
    are one finding share a verdict, since their effects cannot be told apart. With `stored_as`,
    which names these rows among all of `whole`'s lists, they are judged once for all readers.
    """
    found = rows[rows["found"].astype(bool)]

    def judged() -> list[_Judged]:
        judge = _Judge(whole, tested, tests, as_of)
        return list(map(judge.judged, found.index, found.to_dict("records")))

    verdicts = whole.stored(("judged", stored_as), judged) if stored_as else judged()
    own = list(map(_Reader(whole, about).objection, verdicts))
    groups = found["group_id"].tolist()
    shared = {group: why for group, why in zip(groups[::-1], own[::-1], strict=True) if why}
    context = [why or shared.get(group) for group, why in zip(groups, own, strict=True)]
    decided = pd.DataFrame(
        {
            "context": [why and why.reason for why in context],
            "context_note": [why and _sentence(why, whole, lang) for why in context],
        },
        index=found.index,
        dtype=object,
    ).reindex(rows.index)
    return decided.assign(advice=rows["found"].astype(bool) & decided["context"].isna())


def could_be_advice(
    corpus: Corpus,
    columns: Sequence[int],
    *,
    about: str = "",
    lang: str = "zh",
    stored_as: Hashable = None,
) -> pd.DataFrame:
    """As `decide`, for features that are no findings: by what they name, and who uses them."""
    rows = corpus.features.iloc[list(columns)].assign(found=True, group_id=list(columns))
    return decide(corpus, corpus, rows, about=about, lang=lang, stored_as=stored_as)


def _sentence(why: Context, whole: Corpus, lang: str) -> str:
    values = dict(why.values)
    if lang == "en" and "word" in values:
        values["word"] = whole.knowledge.english(str(values["word"]))
    return say(f"context.{why.sentence}", lang, **values)


class _Reader:
    """What the reader is writing about, which adds one objection and lifts others."""

    def __init__(self, whole: Corpus, about: str) -> None:
        """Its words are those, and all that is broader: 面膜, and so 护肤."""
        self._words = {fold(about)} - {""}
        if about:
            knowledge = whole.knowledge
            named = (mention.concept for mention in knowledge.mentions(about))
            concepts = (knowledge.concepts[c] for name in named for c in knowledge.lineage(name))
            self._words |= {fold(c.zh) for c in concepts if c.type in _SUBJECT_TYPES}

    def objection(self, judged: _Judged) -> Context | None:
        if judged.subject and fold(judged.subject) in self._words:
            return Context("subject", "subject", {"word": judged.subject})
        return next((why for why in judged.objections if not self._excuses(why)), None)

    def _excuses(self, why: Context) -> bool:
        return why.reason in KINDS and any(
            find_word(each, fold(str(why.values["word"]))) for each in self._words
        )


class _Judge:
    """The objections to one list's findings, each sought only if the earlier ones fail."""

    def __init__(
        self, whole: Corpus, tested: Corpus, tests: HitStudy | None, as_of: date | None
    ) -> None:
        self.whole, self.tested, self.tests = whole, tested, tests
        self.today = as_of or whole.last_day

    def judged(self, column: int, row: Row) -> _Judged:
        objections = []
        for why in self.objections(column, row):
            objections.append(why)
            if why.reason not in KINDS:
                break
        # A tag for the reader's subject is still something to add, though not to avoid.
        is_open = row["family"] == "hashtag" and not row.get("beta", 0) < 0
        return _Judged(
            None if is_open or row["family"] in self._craft else row["feature"], objections
        )

    def objections(self, column: int, row: Row) -> Iterator[Context]:
        name, posts = row["feature"], rows_of(self.tested.matrix, column)
        knowledge = self.whole.knowledge
        # A value of a dimension is a way of making a post, open to anyone at any time.
        if row["family"] not in self._craft:
            if self._is_subject(row):
                yield Context("subject", "subject", {"word": name})
            for kind, word in self._names(name):
                if not self._is_ours(word):
                    yield Context(kind, kind, {"word": word})
            if self.today and (late := out_of_season(name, self.today, knowledge)):
                yield Context("date", "date" if late.next else "year", late._asdict())
            coined = not knowledge.lexicon.senses.get(fold(name))
            family = coined and self._accounts(self.tested).family_of(posts)
            if family and not any(own in family or family in own for own in self._own_brand):
                yield Context("accounts", "accounts", {"part": family})
            if self.tests and (last := self._ended(posts)):
                yield Context("date", "ended", {"last": last})
        if self.tests and (found := carrier(self.tests, row["leader"])):
            yield Context(found[0], found[0], {"post": found[1]})
        if self._did_not_hold(row):
            yield Context("did not hold", "did not hold", {})

    def _names(self, name: str) -> Iterator[Name]:
        knowledge = self.whole.knowledge
        if brand := self._accounts(self.whole).brand_in(name):
            yield Name("brand", brand)
        yield from names_in(name, knowledge)
        # Names that no pack lists are known by the family that the store gave them.
        text = fold(name)
        for spelling, kind in self._unlisted:
            if spelling == text or (len(spelling) > 1 and find_word(text, spelling)):
                yield Name(kind, name[text.index(spelling) :][: len(spelling)])

    def _is_subject(self, row: Row) -> bool:
        name = fold(row["feature"])
        if name in self._searches:
            return True
        knowledge = self.whole.knowledge
        concepts = [knowledge.concepts[s.concept] for s in knowledge.lexicon.senses.get(name, [])]
        spellings = [name, *(fold(concept.zh) for concept in concepts)]
        says = np.zeros(len(self.whole), dtype=bool)
        for column in (column for each in spellings for column in self._spelt(each)):
            says[rows_of(self.whole.matrix, column)] = True
        numbers, terms = self._search_terms
        searches = zip(*np.unique(numbers[says & (numbers >= 0)], return_counts=True), strict=True)
        sought = sum(
            posts
            for number, posts in searches
            if find_word(fold(terms[number]), name)
            or any(
                knowledge.concepts[m.concept] in concepts for m in knowledge.mentions(terms[number])
            )
        )
        if sought >= _MOST * says.sum():
            return True
        is_thing = any(concept.type in _SUBJECT_TYPES for concept in concepts)
        return is_thing and any(self._pervades(says, each) for each in self._fields)

    def _pervades(self, says: Bools, field: Ints) -> bool:
        """Whether most of its posts are in one field, and most of that field's posts have it."""
        uses = np.bincount(field, says)
        home = uses.argmax()
        enough = max(_MOST * says.sum(), _SUBJECT_SHARE * np.sum(field == home))
        return bool(uses[home] >= enough)

    def _is_ours(self, word: str) -> bool:
        """The reader's own brand, or a name that the searches are about."""
        word = fold(word)
        ours = [*self._own_brand]
        ours += self._searches if all(word in search for search in self._searches) else []
        return any(find_word(each, word) for each in ours)

    def _ended(self, posts: Ints) -> date | None:
        """The day of its last use, if so many like posts came after that it is plainly over."""
        published, niches = self.tested.posts["published"], self.tested.niches
        last = published.iloc[posts].max()
        if pd.isna(last) or not self.today or (self.today - last.date()).days < 7 * RECENT_WEEKS:
            return None
        sizes = np.bincount(niches, (published <= last).to_numpy())
        rates = np.bincount(niches[posts], minlength=len(sizes)) / np.maximum(sizes, 1)
        missed = rates[niches[(published > last).to_numpy()]].sum()
        return last.date() if missed >= _MISSED_USES else None

    def _did_not_hold(self, row: Row) -> bool:
        """The scorecard tries trends, and what goes with more likes, as of the last day."""
        if self.today != self.whole.last_day or not (self.tests or "direction" in row):
            return False
        if self.tests and (row["metric"] != "likes" or row["beta"] < 0):
            return False
        failed = self.whole.stored("failed", self._failed)
        claims = ("confirmed", "lead") if self.tests else (row["direction"],)
        return any((row["feature"], row["family"], claim) in failed for claim in claims)

    def _failed(self) -> set[tuple[str, ...]]:
        scored = scorecard(self.whole)
        failed = scored.loc[scored["verdict"] == "did not hold", ["feature", "family", "claim"]]
        return set(failed.itertuples(index=False, name=None))

    @staticmethod
    def _accounts(corpus: Corpus) -> Accounts:
        return corpus.keep("accounts", lambda: Accounts(corpus))

    @cached_property
    def _craft(self) -> set[str | None]:
        knowledge = self.whole.knowledge
        types = {concept.type for concept in knowledge.concepts.values()}
        return {dimension.family for dimension in knowledge.dimensions.values()} - types

    def _spelt(self, name: str) -> Ints:
        """The columns of this folded name."""
        spellings = self.whole.spellings
        hashes = self.whole.keep("hashes", lambda: np.array([*map(hash, spellings.tolist())]))
        return np.flatnonzero(hashes == hash(name))

    @cached_property
    def _search_terms(self) -> tuple[Ints, list[str]]:
        """Each post's as a number, or -1; and the terms."""
        numbers, terms = pd.factorize(self.whole.posts["search_term"])
        return numbers, terms.tolist()

    @cached_property
    def _unlisted(self) -> list[tuple[str, str]]:
        features, senses = self.whole.features, self.whole.knowledge.lexicon.senses
        named = features["family"].isin(KINDS)
        pairs = zip(self.whole.spellings[named], features["family"][named], strict=True)
        return [pair for pair in dict.fromkeys(pairs) if pair[0] not in senses and pair[0]]

    @cached_property
    def _fields(self) -> list[Ints]:
        posts = self.whole.posts
        return [np.zeros(len(posts), dtype=np.int64), codes(posts["category"]), self.whole.niches]

    @cached_property
    def _searches(self) -> list[str]:
        return [fold(term) for term in self.tested.posts["search_term"].dropna().unique()]

    @cached_property
    def _own_brand(self) -> list[str]:
        own = self.whole.store and self.whole.store.settings.brands.own
        if not own:
            return []
        knowledge, words = self.whole.knowledge, [own.name, *own.aliases, *own.products]
        for _, _, concept in knowledge.mentions(own.name):
            if kind_of_name(concept, knowledge) == "brand":
                entry = knowledge.concepts[concept]
                words += [concept, entry.zh, *entry.aliases, *product_lines(concept)]
        return [fold(word).rstrip("?") for word in words]
