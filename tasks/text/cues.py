"""Finding the wording that the packs' cues list."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from whattree.schemas.pack import Cue
from whattree.tasks.common.markup import mask
from whattree.tasks.common.patterns import compile_pattern
from whattree.tasks.common.spelling import fold, is_han
from whattree.tasks.common.words import word_end
from whattree.tasks.knowledge import Knowledge

_NEGATION_REACH = 6  # Characters: the length of the longest negation.
_RARE = 100  # Occurrences in the dictionary's 60 million words. A rarer word hides no cue.


class Hit(NamedTuple):
    """Wording that shows one value of a dimension."""

    start: int
    end: int
    dimension: str
    cue: str


def any_of(words: list[str]) -> str:
    """A pattern for the longest of `words` that is there. With no words it matches nothing."""
    endings: dict[str, list[str]] = {}
    for word in sorted({fold(word) for word in words if word}, key=lambda w: (-len(w), w)):
        endings.setdefault(word[0], []).append(re.escape(word[1:]))
    branches = [f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in endings.items()]
    return "|".join(branches) or "(?!)"


class Cues:
    """The cues of one dimension, compiled."""

    def __init__(self, dimension: str, knowledge: Knowledge) -> None:
        cues = knowledge.cues.get(dimension, {})
        self.dimension = dimension
        self.names = {key: cue.zh for key, cue in cues.items()}
        self.order = {key: index for index, key in enumerate(cues)}.__getitem__
        self.has_wording = any(cue.words or cue.patterns for cue in cues.values())
        named = knowledge.dimensions[dimension].default if dimension in knowledge.dimensions else ""
        self.default = named or next((key for key, cue in cues.items() if _is_bare(cue)), None)
        """The label that is given where no other is found."""
        self._by_word = {fold(w): key for key, cue in reversed(cues.items()) for w in cue.words}
        # A harmless word hides the cue inside it: 不过 is no complaint, 要求 no request.
        harmless = knowledge.false_cues(dimension)
        self._words = re.compile(any_of([*self._by_word, *harmless]))
        self._patterns = [
            (key, compile_pattern(pattern, f"cues.{dimension}.{key}"))
            for key, cue in cues.items()
            for pattern in cue.patterns
        ]
        self._negatable = dimension in knowledge.lists["undone_by_negation"]
        self._knowledge = knowledge
        # An example that lacks a label, yet has its wording, shows that the wording is not exact.
        self._overruled: set[tuple[str, str]] = set()
        for example in knowledge.examples.corrections(dimension) if self.has_wording else []:
            masked = mask(example.text)[0]
            for start, end, _, cue in self.find(masked):
                same = {cue, cues[cue].broader or cue}
                if same.isdisjoint(example.labels) and any(map(example.weight_for, same)):
                    self._overruled.add((cue, masked[start:end]))

    def find(self, masked: str) -> list[Hit]:
        """Every hit in a masked text, in order."""
        hits = []
        for found in self._words.finditer(masked):
            start, end = found.span()
            cue = self._by_word.get(found[0])
            if not cue or _inside_word(masked, start, end, self._knowledge):
                continue
            if not (self._negatable and negated(masked, start, self._knowledge)):
                hits.append(Hit(start, end, self.dimension, cue))
        for cue, pattern in self._patterns:
            if first := pattern.search(masked):
                hits += [
                    Hit(m.start(), m.end(), self.dimension, cue)
                    for m in pattern.finditer(masked, first.start())
                ]
        return sorted(h for h in hits if (h.cue, masked[h.start : h.end]) not in self._overruled)

    def in_order(self, hits: list[Hit]) -> list[str]:
        """The cues that were hit, in the pack's order."""
        return sorted({hit.cue for hit in hits}, key=self.order)

    def ranked(self, hits: list[Hit]) -> list[str]:
        """The cues that were hit, the commonest first; of equals, the first in the pack."""
        if len(hits) < 2:
            return [hit.cue for hit in hits]
        counts: dict[str, int] = {}
        for hit in hits:
            counts[hit.cue] = counts.get(hit.cue, 0) + 1
        return sorted(counts, key=lambda cue: (-counts[cue], self.order(cue)))

    def foremost(self, hits: list[Hit]) -> str | None:
        """Of the cues that were hit, the first in the pack; or the one that needs no wording."""
        return min((hit.cue for hit in hits), key=self.order, default=self.default)


@lru_cache(maxsize=256)
def cues_of(dimension: str, knowledge: Knowledge) -> Cues:
    return Cues(dimension, knowledge)


@lru_cache(maxsize=256)
def listed(name: Literal["connectives", "phrase_openers"], knowledge: Knowledge) -> re.Pattern[str]:
    """A pattern for the words of one of the packs' lists."""
    return re.compile(any_of(knowledge.lists[name]))


def negated(masked: str, start: int, knowledge: Knowledge) -> bool:
    """Whether the word at `start` comes straight after a negation."""
    before = masked[max(0, start - _NEGATION_REACH) : start]
    lists = knowledge.lists
    return before.endswith(tuple(lists["negations"])) and not before.endswith(
        tuple(lists["not_negations"])
    )


def _is_bare(cue: Cue) -> bool:
    return not (cue.words or cue.patterns or cue.examples or cue.definition or cue.broader)


def _inside_word(text: str, start: int, end: int, knowledge: Knowledge) -> bool:
    """Whether the hit is an accident of other words: `hi` in `this`, 试想 in 考试想带."""
    if not is_han(text[start]):
        return word_end(text, start, end) is None
    if end - start != 2:
        return False
    frequency = knowledge.segmenter.frequency
    rival = max(frequency(text[max(start - 1, 0) : start + 1]), frequency(text[end - 1 : end + 1]))
    if rival <= max(frequency(text[start:end]), _RARE):
        return False
    left = max(start - 2, 0)
    spans = knowledge.segmenter.spans(text[left : end + 2])
    return any(
        a < start - left < b < end - left or start - left < a < end - left < b for a, b in spans
    )
