"""Word segmentation that knows the vocabulary."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from whattree.tasks.common.spelling import fold, is_han

if TYPE_CHECKING:
    from whattree.tasks.knowledge.base import Knowledge

# Enough for a vocabulary word to beat its own pieces, and to lose to a far commoner reading.
_VOCABULARY_FREQUENCY = 1500
_LONGEST_STEM = 4  # Characters before a gap at which a word across it may begin.


def words(text: str, knowledge: Knowledge) -> list[tuple[int, int]]:
    """`[start, end)` of every word, mark and space, which together cover the text."""
    return knowledge.segmenter.spans(fold(text), guess=True)


class Segmenter:
    """jieba's dictionary and ours, apart from the global one that other programs may change."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        jieba, self._general, self._tags = _dictionary()
        self._counts = counts = dict(self._general)
        for word in vocabulary:
            if len(word) > 1 and any(map(is_han, word)):
                counts[word] = max(counts.get(word, 0), _VOCABULARY_FREQUENCY)
                for end in range(1, len(word)):
                    counts.setdefault(word[:end], 0)
        self._tokenizer = jieba.Tokenizer()
        # The total stays put, so a new word changes only the texts that contain it.
        self._tokenizer.FREQ, self._tokenizer.total = counts, sum(self._general.values())
        self._tokenizer.initialized = True

    def spans(self, folded: str, *, guess: bool = False) -> list[tuple[int, int]]:
        """`[start, end)` of each word. With `guess`, jieba's HMM joins unknown runs."""
        spans, start = [], 0
        for word in self._tokenizer.cut(folded, HMM=guess):
            spans.append((start, start + len(word)))
            start += len(word)
        return spans

    def crosses(self, folded: str, place: int) -> bool:
        """Whether any known word lies across the gap before `place`; if not, it is a boundary."""
        counts = self._counts
        for start in range(max(place - _LONGEST_STEM, 0), place):
            for end in range(place + 1, len(folded) + 1):
                count = counts.get(folded[start:end])
                if count is None:
                    break
                if count:
                    return True
        return False

    def frequency(self, word: str) -> int:
        """How common a word is in general Chinese, in 60 million; 0 if it is not known."""
        return self._general.get(word, 0)

    def could_name(self, word: str) -> bool:
        """Whether a word may be the name of something: a noun, or unknown to the dictionary."""
        return self._tags.get(word, "n")[0] == "n"

    def part_of_speech(self, word: str) -> str:
        """Its tag in jieba's dictionary, such as `n` or `vn`; `x` if it is not there."""
        return self._tags.get(word, "x")


@cache
def _dictionary() -> tuple[Any, dict[str, int], dict[str, str]]:
    """The jieba module; each word's frequency, with 0 for a mere prefix; and its tag."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba
    # jieba's own start-up logs, and trusts a cache in the shared temporary folder.
    with jieba.Tokenizer().get_dict_file() as file:
        cells = file.read().decode().split()
    entries = cells[::3]
    counts = {word[:end]: 0 for word in entries for end in range(1, len(word))}
    counts.update(zip(entries, map(int, cells[1::3]), strict=True))
    return jieba, counts, dict(zip(entries, map(sys.intern, cells[2::3]), strict=True))


@cache
def proper_nouns() -> dict[str, str]:
    """The words that jieba's dictionary tags as names: `ns` places, `nr` people, and others."""
    tagged = _dictionary()[2].items()
    return {word: tag for word, tag in tagged if tag.startswith(("ns", "nr", "nt", "nz"))}


def parts_of_speech(words: set[str]) -> dict[str, str]:
    """From jieba's word list: its tagger takes seconds to load, and guesses."""
    tags = _dictionary()[2]
    return {word: tags[word] for word in words if word in tags}
