"""Word segmentation that knows the vocabulary."""

from __future__ import annotations

import marshal
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from whattree.tasks.common.disk_cache import from_the_install
from whattree.tasks.common.spelling import fold, is_han

if TYPE_CHECKING:
    from whattree.tasks.knowledge.base import Knowledge

# Enough for a vocabulary word to beat its own pieces, and to lose to a far commoner reading.
_VOCABULARY_FREQUENCY = 1500
_LONGEST_STEM = 4  # Characters before a gap at which a word across it may begin.
TOTAL_FREQUENCY = 60_101_964
"""Of all the words in jieba's dictionary."""


def words(text: str, knowledge: Knowledge) -> list[tuple[int, int]]:
    """`[start, end)` of every word, mark and space, which together cover the text."""
    return knowledge.segmenter.spans(fold(text), guess=True)


class Segmenter:
    """jieba's dictionary and ours, apart from the global one that other programs may change.

    The words that begin with a character are read when a text first has it, so that a few short
    texts do not cost the whole dictionary.
    """

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self._vocabulary: dict[str, list[str]] = {}
        for word in vocabulary:
            self._vocabulary.setdefault(word[:1], []).append(word)
        self._counts: dict[str, int] = {}
        self._met: set[str] = set()
        self._tokenizer = _jieba().Tokenizer()
        # The total stays put, so a new word changes only the texts that contain it.
        self._tokenizer.FREQ, self._tokenizer.total = self._counts, TOTAL_FREQUENCY
        self._tokenizer.initialized = True

    def meet(self, text: str) -> None:
        """Read the words that begin with these characters."""
        for character in set(text) - self._met:
            counts = _read(character, "counts")
            for word in self._vocabulary.get(character, ()):
                if len(word) > 1 and any(map(is_han, word)):
                    counts[word] = max(counts.get(word, 0), _VOCABULARY_FREQUENCY)
                    for end in range(1, len(word)):
                        counts.setdefault(word[:end], 0)
            self._counts.update(counts)
            self._met.add(character)

    def spans(self, folded: str, *, guess: bool = False) -> list[tuple[int, int]]:
        """`[start, end)` of each word. With `guess`, jieba's HMM joins unknown runs."""
        self.meet(folded)
        spans, start = [], 0
        for word in self._tokenizer.cut(folded, HMM=guess):
            spans.append((start, start + len(word)))
            start += len(word)
        return spans

    def crosses(self, folded: str, place: int) -> bool:
        """Whether any known word lies across the gap before `place`; if not, it is a boundary."""
        counts = self._counts
        for start in range(max(place - _LONGEST_STEM, 0), min(place, len(folded))):
            if folded[start] not in self._met:
                self.meet(folded[start])
            for end in range(place + 1, len(folded) + 1):
                count = counts.get(folded[start:end])
                if count is None:
                    break
                if count:
                    return True
        return False

    def frequency(self, word: str) -> int:
        """How common a word is in general Chinese, in 60 million; 0 if it is not known."""
        return _words_from(word[:1], "counts").get(word, 0)

    def could_name(self, word: str) -> bool:
        """Whether a word may be the name of something: a noun, or unknown to the dictionary."""
        return (_tag(word) or "n")[0] == "n"

    def part_of_speech(self, word: str) -> str:
        """Its tag in jieba's dictionary, such as `n` or `vn`; `x` if it is not there."""
        return _tag(word) or "x"


def name_tag(word: str) -> str | None:
    """Its tag, if jieba's dictionary has it as a name: `ns` places, `nr` people, and others."""
    tag = _tag(word)
    return tag if tag and tag.startswith(("ns", "nr", "nt", "nz")) else None


def parts_of_speech(words: set[str]) -> dict[str, str]:
    """From jieba's word list: its tagger takes seconds to load, and guesses."""
    return {word: tag for word in words if (tag := _tag(word))}


def _tag(word: str) -> str | None:
    return _words_from(word[:1], "tags").get(word)


def _read(character: str, column: str) -> dict[str, Any]:
    """The `tags` or `counts` of the dictionary's words that begin with a character. A mere prefix
    has a count of 0."""
    packed = _dictionary().get((character, column))
    return marshal.loads(packed) if packed else {}


_words_from = cache(_read)


@cache
def _dictionary() -> dict[tuple[str, str], bytes]:
    """What `_read` gives, packed: most of it is never needed."""

    def pack() -> dict[tuple[str, str], bytes]:
        columns: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict)
        # jieba's own start-up logs, and trusts a cache in the shared temporary folder.
        with _jieba().Tokenizer().get_dict_file() as file:
            for word, count, tag in map(str.split, file.read().decode().splitlines()):
                counts = columns[word[0], "counts"]
                for end in range(1, len(word)):
                    counts.setdefault(word[:end], 0)
                counts[word], columns[word[0], "tags"][word] = int(count), sys.intern(tag)
        return {key: marshal.dumps(column) for key, column in columns.items()}

    return from_the_install("dictionary", pack)


@cache
def _jieba() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba
    return jieba
