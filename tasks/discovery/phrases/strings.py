"""Many short texts as one array of code points, and the n-grams that recur in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whattree.tasks.common.spelling import fold

Ints = NDArray[np.int64]

LONGEST = 8
_HAN = range(0x3400, 0xA000)
_HASH_BASE = np.uint64(0x9E3779B97F4A7C15)


class Ngram(NamedTuple):
    """A string of characters that several authors wrote."""

    text: str
    authors: int
    pmi: float
    """Pointwise mutual information of its two parts, in nats, at the split where it is lowest."""
    boundary_entropy: float
    """The entropy of the character beside it, in nats, on the side where that is lower."""


@dataclass(frozen=True)
class Strings:
    """Texts end to end, in Simplified characters. All that is not Chinese is 0."""

    codes: NDArray[np.uint16]
    starts: Ints

    @classmethod
    def of(cls, texts: Sequence[str]) -> Strings:
        joined = "\0" + "\0".join(texts) + "\0" * LONGEST
        points = np.frombuffer(joined.encode("utf-32-le"), dtype=np.uint32)
        lengths = np.fromiter(map(len, texts), np.int64, len(texts)) + 1
        return cls(_SIMPLIFIED[np.minimum(points, _HAN.stop)], np.cumsum(lengths) - lengths + 1)

    def text_at(self, places: Ints) -> Ints:
        """The index of the text that holds each place."""
        return np.searchsorted(self.starts, places, side="right") - 1

    def ngrams(self, author_of_text: Ints, fewest_authors: int) -> Iterator[Ngram]:
        """Every n-gram of 2 to `LONGEST` characters that enough authors wrote."""
        places = np.flatnonzero(self.codes)
        total = len(places)
        ids = self.codes[places].astype(np.int64)
        authors = author_of_text[self.text_at(places)]
        # counts[n][place] is how often the n characters from that place occur.
        counts = {1: np.bincount(self.codes)[self.codes].astype(np.int32)}
        for n in range(2, LONGEST + 1):
            last = self.codes[places + n - 1]
            _, ids, sizes = np.unique(ids << 16 | last, return_inverse=True, return_counts=True)
            keep = (sizes[ids] >= fewest_authors) & (last > 0)
            places, authors = places[keep], authors[keep]
            if not len(places):
                return
            _, first, ids = np.unique(ids[keep], return_index=True, return_inverse=True)
            sizes, at = np.bincount(ids), places[first]
            counts[n] = np.zeros(len(self.codes), np.int32)
            counts[n][places] = sizes[ids]
            parts = [counts[k][at].astype(float) * counts[n - k][at + k] for k in range(1, n)]
            pmi = np.log(sizes * float(total) / np.max(parts, axis=0))
            before, after = self.codes[places - 1], self.codes[places + n]
            boundary_entropy = np.minimum(_entropy(ids, before, sizes), _entropy(ids, after, sizes))
            writers = np.bincount(np.unique(ids << 32 | authors) >> 32)
            for i in np.flatnonzero(writers >= fewest_authors):
                text = "".join(map(chr, self.codes[at[i] : at[i] + n]))
                yield Ngram(text, int(writers[i]), float(pmi[i]), float(boundary_entropy[i]))

    def find(self, phrases: Sequence[str]) -> tuple[Ints, Ints]:
        """The index of the text and of the phrase, for each place where one is the longest."""
        wanted = Strings.of(phrases)
        lengths = np.array([len(phrase) for phrase in phrases])
        opens = np.zeros(1 << 16, bool)
        opens[wanted.codes[wanted.starts] * np.uint16(31) + wanted.codes[wanted.starts + 1]] = True
        places = np.flatnonzero(opens[self.codes[:-1] * np.uint16(31) + self.codes[1:]])
        places = places[self.codes[places] > 0]
        which = np.full(len(places), -1)
        for n in np.unique(lengths):
            indexes = np.flatnonzero(lengths == n)
            keys = wanted._hashes(wanted.starts[indexes], n)
            order = np.argsort(keys)
            here = self._hashes(places, n)
            nearest = order[np.minimum(np.searchsorted(keys[order], here), len(keys) - 1)]
            which = np.where(keys[nearest] == here, indexes[nearest], which)
        places, which = places[which >= 0], which[which >= 0]
        ends = places + lengths[which]
        outer = ends > np.maximum.accumulate(np.concatenate([[0], ends]))[:-1]
        return self.text_at(places[outer]), which[outer]

    def _hashes(self, places: Ints, n: int) -> NDArray[np.uint64]:
        hashes = np.zeros(len(places), np.uint64)
        for offset in range(n):
            hashes = hashes * _HASH_BASE + self.codes[places + offset]
        return hashes


def _entropy(ids: Ints, neighbours: NDArray[np.uint16], sizes: Ints) -> NDArray[np.float64]:
    """Of each run's neighbours. Each edge of a text or a clause counts as a new neighbour."""
    pairs, counts = np.unique((ids << 16 | neighbours)[neighbours > 0], return_counts=True)
    repeated = np.bincount(pairs >> 16, counts * np.log(counts), len(sizes))
    return np.log(sizes) - repeated / sizes


def _simplified() -> NDArray[np.uint16]:
    folded = np.array([*map(ord, fold("".join(map(chr, _HAN))))])
    table = np.zeros(_HAN.stop + 1, np.uint16)
    table[_HAN.start : _HAN.stop] = np.where(folded < _HAN.stop, folded, _HAN)
    return table


_SIMPLIFIED = _simplified()
