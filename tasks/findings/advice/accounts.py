"""Accounts that belong together, such as the hotels of one chain, and the words that they own."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import islice, takewhile

import numpy as np
from scipy import special

from whattree.tasks.common.spelling import fold
from whattree.tasks.common.words import splits_word
from whattree.tasks.findings.arrays import Bools, Ints
from whattree.tasks.findings.corpus import Corpus

# All were set by eye.
_LONGEST = 8  # Characters of a name's part.
_OWNED = 2 / 3  # Of a feature's posts, for it to be one family's,
_MINORITY = 1 / 3  # if the family has at most this much of the posts that could have it,
_BY_CHANCE = 1e-3  # and so many of its authors would be in one family this seldom.
_COMMON_WORD = 500  # Uses in the dictionary's 60 million words; a commoner word is no brand.
_SIGNED_POSTS = 5  # Posts in which accounts must use a part of their name, for it to be a brand,
_SIGNED_SHARE = 0.2  # as a share of their own posts,
_SIGNED_LIFT = 5  # and this many times as often as the other accounts do.


class Accounts:
    """A family is the accounts whose names share a part."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        named = corpus.posts["author_name"].dropna()
        self._names = dict(zip(corpus.authors[named.index].tolist(), map(fold, named), strict=True))
        self._by_letter: dict[str, list[int]] = defaultdict(list)
        for author, name in self._names.items():
            for letter in set(name):
                self._by_letter[letter].append(author)
        self._sizes = np.bincount(corpus.authors)

    def family_of(self, posts: Ints) -> str | None:
        """The part of their names that the authors of most of these posts share, if any."""
        authors, uses = np.unique(self._corpus.authors[posts], return_counts=True)
        names = [self._names.get(author, "") for author in authors.tolist()]
        # Most features have not even a letter that so many names share.
        letters = Counter[str]()
        for name, count in zip(names, uses.tolist(), strict=True):
            for letter in set(name):
                letters[letter] += count
        shared = {letter for letter, count in letters.items() if count >= _OWNED * len(posts)}
        held: dict[str, list[int]] = defaultdict(list)
        for name, count in zip(names, uses, strict=True):
            for part in _parts(name, shared):
                held[part].append(count)
        owning = [part for part, counts in held.items() if sum(counts) >= _OWNED * len(posts)]
        for part in sorted(owning, key=lambda p: (-len(held[p]), -len(p), p)):
            members = self._members(part)
            chance = special.bdtrc(len(held[part]) - 1, len(authors), members.mean())
            if self._sizes[members].sum() <= _MINORITY * len(self._corpus) and chance < _BY_CHANCE:
                return part
        return None

    def brand_in(self, name: str) -> str | None:
        """The longest part of a feature's name that accounts are called, and sign posts with."""
        knowledge, text = self._corpus.knowledge, fold(name)
        parts = {part for part in _parts(text, set(text)) if len(part) > 1 and self._called(part)}
        ordinary: list[str] = []
        for part in sorted(parts, key=lambda p: (-len(p), p)):
            if any(part in word for word in ordinary):
                continue
            spelt = sum(end - start for start, end, _ in knowledge.mentions(part))
            if len(part) - spelt <= 1 or knowledge.segmenter.frequency(part) >= _COMMON_WORD:
                ordinary.append(part)
            elif self._signs_with(part):
                return name[text.index(part) :][: len(part)]
        return None

    def _signs_with(self, part: str) -> bool:
        corpus = self._corpus
        theirs = self._members(part)[corpus.authors]
        if theirs.sum() < _SIGNED_POSTS or theirs.all():
            return False
        columns = np.flatnonzero(corpus.spellings.str.contains(part, regex=False))
        says = corpus.matrix[:, columns] @ np.ones(len(columns)) > 0
        least = max(_SIGNED_SHARE, _SIGNED_LIFT * says[~theirs].mean())
        return bool(says[theirs].sum() >= _SIGNED_POSTS and says[theirs].mean() >= least)

    def _members(self, part: str) -> Bools:
        members = np.zeros(len(self._sizes), dtype=bool)
        members[self._called(part)] = True
        return members

    def _called(self, part: str) -> list[int]:
        """The authors with this in their names."""
        fewest = min((self._by_letter.get(letter, []) for letter in part), key=len)
        return [author for author in fewest if part in self._names[author]]


def _parts(name: str, letters: set[str]) -> set[str]:
    """Every stretch of these letters that does not cut a Latin word or a number."""
    parts: set[str] = set()
    for start in (at for at, c in enumerate(name) if c in letters and not splits_word(name, at)):
        ends = (end for end in range(start + 1, len(name) + 1) if not splits_word(name, end))
        stretches = (name[start:end] for end in islice(ends, _LONGEST))
        parts.update(takewhile(lambda part: part.isalpha() and letters >= set(part), stretches))
    return parts
