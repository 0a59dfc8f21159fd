"""Finding brands in one text, and telling them from ordinary words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from whattree.tasks.brands.profiles import GAP, Kind, Profile, key_of
from whattree.tasks.brands.words import words
from whattree.tasks.common.spelling import fold, is_han
from whattree.tasks.common.words import find_word, is_latin, splits_word
from whattree.tasks.knowledge import Knowledge

_SURE = {"direct": 0.95, "indirect": 0.85}  # The confidence in a spelling that means nothing else.
_DOUBTFUL = 0.35  # In one that is also an ordinary word: it takes a sign to pass the threshold.
_NEAR = 20  # Characters on each side in which a sign counts fully: about a sentence.
_SEGMENTED = 5  # Characters on each side that the segmenter needs to place a word's edges.
_LONGEST_CHANCE_NAME = 2  # Three characters seldom meet by chance.
_SHORTEST_JOINED_NAME = 4  # Letters. A shorter name with `pro` or `s` on it is another word.

# What each sign adds to the confidence in a doubtful spelling. A strong one passes alone.
_NAMED_SURELY, _CONTEXT_NEAR, _MODEL_NUMBER = 0.45, 0.4, 0.4
_RIVAL_NEAR, _CONTEXT_FAR, _AT_HOME, _ORDINARY_NEAR = 0.4, 0.2, 0.2, -0.35


class Found(NamedTuple):
    """A spelling at `[start, end)` of a text."""

    start: int
    end: int
    brand: str
    kind: Kind
    confidence: float


class Matcher:
    """Looks for several brands at once."""

    def __init__(self, profiles: Sequence[Profile], knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._owners: dict[str, list[Profile]] = defaultdict(list)
        for profile in profiles:
            for key in profile.spellings:
                self._owners[key].append(profile)
        self._keys = sorted(self._owners, key=len, reverse=True)
        gap = f"[{re.escape(GAP)}]?"
        # Grouped by first character, so that most places in a text are ruled out by one test.
        tails: dict[str, list[str]] = defaultdict(list)
        for key in self._keys:
            tails[key[0]].append("".join(gap + re.escape(character) for character in key[1:]))
        branches = (f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in tails.items())
        self._pattern = re.compile("|".join(branches))
        self._surely_named = lru_cache(maxsize=64)(self._sure_brands)
        units = "|".join(words("units"))
        self._model = re.compile(rf" ?[a-z]?\d{{1,3}}(?![\d.~\-]| ?(?:{units}))")
        self._joined = re.compile(f"(?:{'|'.join(words('joined'))})+(?![a-z])")

    def find(self, text: str, category: str | None = None, around: str = "") -> list[Found]:
        """Every candidate, with its confidence. `around` is the rest of the post."""
        folded = fold(text)
        spans = [match.span() for match in self._pattern.finditer(folded)]
        if not spans:
            return []
        starts, ends = {s for s, _ in spans}, {e for _, e in spans}
        candidates = []
        for start, end in spans:
            key = key_of(folded[start:end])
            if key in self._owners and self._stands_alone(folded, start, end, starts, ends):
                candidates += [
                    (start, end, profile, key)
                    for profile in self._owners[key]
                    if not _is_barred(folded, start, end, profile)
                ]
        found = []
        for start, end, profile, key in candidates:
            kind, doubtful = profile.spellings[key]
            confidence = _SURE[kind]
            if self._is_cut(folded, start, end, profile):
                confidence = _DOUBTFUL
            elif doubtful and kind == "indirect" and self._is_anothers(folded, start, profile):
                continue
            elif doubtful:
                rival = any(
                    other is not profile and abs(at - start) <= _NEAR and not other.spellings[k][1]
                    for at, _, other, k in candidates
                )
                signs = self._signs(folded, start, end, profile, category, around)
                confidence = min(confidence, _DOUBTFUL + signs + _RIVAL_NEAR * rival)
            found.append(Found(start, end, profile.name, kind, round(max(confidence, 0), 2)))
        return found

    def _stands_alone(
        self, folded: str, start: int, end: int, starts: set[int], ends: set[int]
    ) -> bool:
        """Not `mac` in `macaron`; but both names in `djipocket3`, and `iphone` in `iphonepro`."""
        glued = is_latin(folded[max(start - 1, 0) : start]) and folded[start].isdigit()
        if start not in ends and (glued or splits_word(folded, start)):
            return False
        if not splits_word(folded, end):
            return True
        if folded[end].isdigit():
            return False
        if end in starts:
            return True
        return end - start >= _SHORTEST_JOINED_NAME and bool(self._joined.match(folded, end))

    def _is_cut(self, folded: str, start: int, end: int, profile: Profile) -> bool:
        """Whether its characters belong to other words, as 华为 do in 升华为."""
        segmenter = self._knowledge.segmenter
        doubtful = profile.spellings[key_of(folded[start:end])].doubtful
        if not is_han(folded[start]) or (end - start > _LONGEST_CHANCE_NAME and not doubtful):
            return False
        if not segmenter.crosses(folded, start) and not segmenter.crosses(folded, end):
            return False
        left = max(start - _SEGMENTED, 0)
        for a, b in segmenter.spans(folded[left : end + _SEGMENTED]):
            a, b = a + left, b + left
            if a < start < b < end or start < a < end < b:
                return True
            if a <= start and end <= b and b - a > end - start:
                rest = folded[a:start] + folded[end:b]
                branded = rest.isascii() or rest in profile.context or rest in words("endings")
                return doubtful and not branded
        return False

    def _is_anothers(self, folded: str, start: int, profile: Profile) -> bool:
        """Whether another brand's name comes right before it: several sell a 小金瓶."""
        before, knowledge = folded[max(start - _NEAR, 0) : start].rstrip("的家 "), self._knowledge
        names = [match[0] for match in self._pattern.finditer(before) if match.end() == len(before)]
        names += [
            before[at:]
            for at, end, name in knowledge.mentions(before)
            if end == len(before) and knowledge.concepts[name].type == "brand"
        ]
        return bool(names) and not any(key_of(name) in profile.spellings for name in names)

    def _signs(
        self, folded: str, start: int, end: int, profile: Profile, category: str | None, around: str
    ) -> float:
        near = folded[max(start - _NEAR, 0) : start] + " " + folded[end : end + _NEAR]
        whole, sure = self._surely_named(folded, around)
        cued = _has_word(near, profile.context) or folded.startswith(words("endings"), end)
        return (
            _NAMED_SURELY * (profile.name in sure)
            + (_CONTEXT_NEAR if cued else _CONTEXT_FAR * _has_word(whole, profile.context))
            + _MODEL_NUMBER * bool(self._model.match(folded, end))
            + _AT_HOME * (category in profile.categories)
            + _ORDINARY_NEAR * _has_word(near, words("ordinary"))
        )

    def _sure_brands(self, folded: str, around: str) -> tuple[str, set[str]]:
        """The text with the rest of its post, folded, and the brands that it names beyond doubt."""
        whole, sure = f"{folded}\n{fold(around)}", set()
        for match in self._pattern.finditer(whole):
            if self._stands_alone(whole, match.start(), match.end(), {match.end()}, set()):
                key = key_of(match[0])
                sure |= {p.name for p in self._owners.get(key, ()) if not p.spellings[key].doubtful}
        return whole, sure


def _is_barred(folded: str, start: int, end: int, profile: Profile) -> bool:
    return any(
        phrase in folded[max(end - len(phrase), 0) : start + len(phrase)]
        for phrase in profile.never
    )


def _has_word(folded: str, wanted: set[str] | tuple[str, ...]) -> bool:
    return any(find_word(folded, word) for word in wanted)
