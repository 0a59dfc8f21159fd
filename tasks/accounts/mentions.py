"""Whether some accounts' posts speak of a subject, whatever theme or tag they were filed under."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from whattree.tasks.accounts.field import EXAMPLES, AccountField, Row
from whattree.tasks.common.markup import without
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import snippet
from whattree.tasks.common.words import find_word
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.findings.arrays import Bools, column_sums

# All were set by eye.
_MARKING = ("topic", "product", "occasion", "activity", "thing", "style")
_OFTEN, _LIFT = 0.4, 8  # Of a theme's posts, and times the store's share: 米其林, for 黑珍珠.
_HEAD = 1.5  # The last word of a name says what it is: 总厨, rather than 行政.
_DESCRIBING = ("a", "z", "i", "d")  # Parts of speech. 舒适 names nothing.
_QUOTED = 24
_CLAUSE = re.compile(r"[，。！？；,!?;]|\s{2,}")


class Mentions:
    """Over the posts `among`. Every mask is as long as the corpus, and false outside them."""

    def __init__(self, field: AccountField, among: Bools) -> None:
        self._field, self._among = field, among
        self._texts = field.texts(np.flatnonzero(among))
        self._folded = [fold(" ".join(parts)) for parts in self._texts.to_numpy()]
        self._saying: dict[str, Bools] = {}

    def saying(self, *words: str) -> Bools:
        """The posts that hold one of these folded words."""
        for word in set(words) - set(self._saying):
            self._saying[word] = np.zeros(len(self._among), dtype=bool)
            self._saying[word][self._among] = [bool(find_word(t, word)) for t in self._folded]
        return self._among & np.any([self._saying[word] for word in words], axis=0)

    def words_for(self, feature: str, family: str) -> list[str]:
        """What names it. A theme's name is seldom in a post whole."""
        return self.words_in(feature, family) if family == "theme" else [fold(feature)]

    def words_in(self, feature: str, family: str) -> list[str]:
        """Its name; and in each part of that, the word that best finds its posts: 月饼, in
        #中秋月饼礼盒."""
        return [fold(feature), *(words[0] for words in self._parts(feature, family))]

    def is_named(self, feature: str, family: str, among: Bools) -> bool:
        """Whether several of these posts bear its name out, and one a theme's in its title."""
        named, words = self._naming(feature, family) & among, self.words_for(feature, family)
        titled = any(_holds(title, words) for title in self._field.posts["title"][named])
        return bool(named.sum() >= EXAMPLES and (titled or family != "theme"))

    def touching(self, feature: str, family: str) -> Bools:
        """Its posts, those that name it, and those with a concept that marks its posts out."""
        corpus, features = self._field.corpus, self._field.corpus.features
        found = self._has(feature, family) | self.saying(*self.words_in(feature, family))
        if family == "theme":
            rows = np.flatnonzero(corpus.has(feature, family))
            shares = column_sums(corpus.matrix[rows]) / len(rows)
            usual = corpus.keep("shares", lambda: column_sums(corpus.matrix) / len(corpus))
            marks = (shares >= np.maximum(_OFTEN, _LIFT * usual)) & self._field.widest
            for mark, kind, place in features[marks & features["family"].isin(_MARKING)].to_numpy():
                if not any(names_in(mark, corpus.knowledge)):
                    found |= corpus.has(mark, kind, place) & self._among
        return found

    def examples(self, feature: str, family: str, among: Bools, by: str) -> list[Row]:
        """The best posts that name it, in the title first and in a tag last. Where the title does
        not, `shows` quotes the words that do."""
        field, words = self._field, self.words_for(feature, family)
        posts = field.posts[among & self._naming(feature, family) & ~field.posts["quiet"]]
        plain = [
            2 * _holds(title, words) or _holds(without(body), words)
            for title, body, _ in self._texts.loc[posts.index].to_numpy()
        ]
        posts = posts.assign(plain=np.array(plain, int)).dropna(subset=by)
        rows = posts.sort_values(["plain", by], ascending=False).index
        return [
            post | {"shows": None if _holds(post["title"], words) else self._quote(row, words)}
            for row in rows[:EXAMPLES]
            for post in [field.shown(row)]
        ]

    def _has(self, feature: str, family: str) -> Bools:
        return self._field.corpus.has(feature, family) & self._among

    def _parts(self, feature: str, family: str) -> Iterator[list[str]]:
        """The words of each part of a name. The first best finds its posts."""
        has, segmenter = self._has(feature, family), self._field.corpus.knowledge.segmenter
        for part in re.split("[、,] ?", fold(feature)):
            fits = {
                word: (says & has).sum() / (says | has).sum() * (_HEAD if end == len(part) else 1)
                for start, end in segmenter.spans(part)
                if len(word := part[start:end]) > 1
                if not segmenter.part_of_speech(word).startswith(_DESCRIBING)
                for says in [self.saying(word)]
            }
            if fits:
                yield sorted(fits, key=fits.__getitem__, reverse=True)

    def _naming(self, feature: str, family: str) -> Bools:
        """A theme also takes in posts that are only near it: a 泳池派对 is no 跨年派对."""
        has, known = self._has(feature, family), self._field.corpus.knowledge.concept_named
        if family != "theme":
            return has
        whole = [
            np.all([self.saying(word) for word in (first, *filter(known, rest))], axis=0)
            for first, *rest in self._parts(feature, family)
        ]
        return has & np.any([self.saying(fold(feature)), *whole], axis=0)

    def _quote(self, row: int, words: list[str]) -> str | None:
        body, tags = self._texts.loc[row, ["body", "tags"]]
        for clause in _CLAUSE.split(without(body).replace("\n", "。")):
            if _holds(clause, words):
                return snippet(clause, words, _QUOTED)
        return next((f"#{tag}" for tag in tags.split() if _holds(tag, words)), None)


def _holds(text: str, words: list[str]) -> bool:
    return any(find_word(fold(text), word) for word in words)
