"""A title as a row of words, and where a frame lies in it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from whattree.tasks.common.markup import without
from whattree.tasks.common.spelling import fold, is_han
from whattree.tasks.knowledge import Knowledge

SLOT, NUMBER = "…", "N"
LONGEST_SLOT = 10
"""Words. Parts of a title that lie further apart are not read as one frame."""

Frame = tuple[str, ...]
"""Fixed words, with `SLOT` between those that stand apart. Its ends are open."""
Places = tuple[int, ...]
"""Where a frame's fixed words are among a title's words."""

_MOST_WORDS = 40  # A title field that holds more is a body.
_WORD = regex.compile(
    r"(?P<han>[\u3400-\u9fff]+)|(?P<number>(?:\d+(?:\.\d+)?[\ufe0f\u20e3]*)+(?![a-z]))"
    r"|[[\p{L}\p{N}]--[\u3400-\u9fff]]+(?:['’][a-z]+)?",
    regex.V1,
)
_COUNTED = re.compile("[二三四五六七八九十][二三四五六七八九十]?([个件种招步条款点大天本套家岁])")


class Title(NamedTuple):
    """Its words, folded and with `NUMBER` for each number, and what stands between them."""

    words: tuple[str, ...]
    marks: tuple[str, ...]
    """The punctuation or emoji before each word, and after the last; or nothing."""
    written: tuple[str, ...]
    """The words as the author spelt them."""

    @classmethod
    def of(cls, text: str, knowledge: Knowledge) -> Title:
        text = without(text)
        folded, found = fold(text), list[tuple[int, int, str]]()
        for run in _WORD.finditer(folded):
            at = run.start()
            if run.lastgroup != "han":
                found.append((at, run.end(), NUMBER if run.lastgroup else run[0].replace("’", "'")))
                continue
            for start, end in knowledge.segmenter.spans(run[0]):
                if counted := _COUNTED.fullmatch(run[0][start:end]):
                    found.append((at + start, at + end - 1, NUMBER))
                    found.append((at + end - 1, at + end, counted[1]))
                else:
                    found.append((at + start, at + end, run[0][start:end]))
        found = found[:_MOST_WORDS]
        ends, starts = [0, *(each[1] for each in found)], [*(each[0] for each in found), len(text)]
        marks = [text[end:start] for end, start in zip(ends, starts, strict=True)]
        for i, mark in enumerate(marks):
            # A space is a pause only between Chinese words.
            pause = 0 < i < len(found) and is_han(found[i - 1][2][-1]) and is_han(found[i][2][0])
            marks[i] = mark.strip() or ("，" if mark and pause else "")
        written = (text[start:end] for start, end, _ in found)
        return cls(tuple(word for *_, word in found), tuple(marks), tuple(written))

    def pauses_before(self, place: int) -> bool:
        """Whether a clause begins or ends there."""
        return place in (0, len(self.words)) or bool(self.marks[place])


class TitleIndex:
    """Many titles, to be searched for many frames."""

    def __init__(self, titles: Sequence[Title]) -> None:
        self.titles = titles
        self._holders: dict[str, set[int]] = defaultdict(set)
        for number, title in enumerate(titles):
            for word in title.words:
                self._holders[word].add(number)

    def holding(self, words: Iterable[str]) -> set[int]:
        """The titles that have all of these words, in any order."""
        sets = sorted((self._holders.get(w, set()) for w in words if w != SLOT), key=len)
        return sets[0].intersection(*sets[1:])

    def uses(self, frame: Frame) -> dict[int, Places]:
        """Each title that has the frame, and where it first does."""
        found = ((n, _places(self.titles[n].words, frame)) for n in sorted(self.holding(frame)))
        return {number: places for number, places in found if places}


def _places(words: tuple[str, ...], frame: Frame) -> Places | None:
    ways: dict[int, Places] = {i: (i,) for i, word in enumerate(words) if word == frame[0]}
    for before, word in pairwise(frame):
        if word != SLOT:
            steps = range(2, LONGEST_SLOT + 2) if before == SLOT else range(1, 2)
            ways = {
                last + step: (*way, last + step)
                for last, way in ways.items()
                for step in steps
                if last + step < len(words) and words[last + step] == word
            }
    return ways[min(ways)] if ways else None
