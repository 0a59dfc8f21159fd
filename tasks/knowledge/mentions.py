"""Finding the vocabulary's concepts in text."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from whattree.schemas.pack import Concept
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.words import word_end
from whattree.tasks.knowledge.lists import WordLists
from whattree.tasks.knowledge.segment import Segmenter

_WINDOW = 4  # Characters each side that are segmented with a spelling: few words are longer.
_CONTEXT = 16  # Characters each side in which a context word counts: about one clause.
_RARE = 100  # Uses in the dictionary's 60 million words, below which a rival word is ignored.
_CLAUSES_KEPT = 16_384  # Searched clauses in memory: those of a few hundred posts.
_SHORT_NAME = 5  # Letters. A shorter English name, such as `top`, is too often something else.
# What speaks for one sense of a spelling. Each outweighs all those after it together.
_CONTEXT_WORD, _OWN_CATEGORY, _NOT_LOOSE = 4, 2, 1
_SHORTEST_IDIOM = 4  # Characters.
_CONTENT = "nvabjs"  # How the dictionary's tags for nouns, verbs and their qualifiers begin.
_SIGNS = "+#&.%-×÷"  # which the segmenter or `is_latin` takes for parts of words
_ENGLISH_BEFORE = re.compile(r"[a-z] $")
_ENGLISH_AFTER = re.compile(r" [a-z]")


class Mention(NamedTuple):
    """`[start, end)` in code points of the text as given, and the concept's English name."""

    start: int
    end: int
    concept: str


class Sense(NamedTuple):
    """One thing that a spelling can mean."""

    concept: str
    loose: bool = False
    """It needs its category or a context word."""
    in_english: bool = False
    """A short English name, such as `top`, which counts only among English words."""


class Lexicon:
    """Every spelling, folded, with what it can mean. One with no sense hides those inside it."""

    def __init__(
        self,
        concepts: Mapping[str, Concept],
        lists: WordLists,
        foreign_heads: Callable[[str], tuple[str, ...]] = lambda concept: (),
    ) -> None:
        """`foreign_heads` gives the heads that make a concept's name a likeness: 饺 for 金鱼."""
        self._foreign_heads = foreign_heads
        self.senses: dict[str, list[Sense]] = {}
        self._context = {n: [fold(w) for w in c.context] for n, c in concepts.items() if c.context}
        for name, concept in concepts.items():
            for spelling, sense in _spellings(name, concept).items():
                self.senses.setdefault(spelling, []).append(sense)
        self.senses |= {fold(word): [] for word in lists["not_concepts"]}
        self._colour_endings = set(lists["colour_endings"])
        self._denials = tuple(lists["claim_denials"])
        self._claims = {n for n, c in concepts.items() if c.type == "claim"}
        self._lend_colours = {n for n, c in concepts.items() if c.type in ("product", "place")}
        self.ambiguous = {w for w, s in self.senses.items() if len(s) > 1 or (s and s[0].loose)}
        self._prefixes = {word[:end] for word in self.senses for end in range(1, len(word) + 1)}
        # No word lies across a clause's edge, so a clause is searched once, in whatever text it
        # comes: a post's version, its understanding and its tree each read it in their own form.
        signs = re.escape("".join(sorted({*re.sub(r"[\w ]", "", "".join(self.senses)), *_SIGNS})))
        self._clause = re.compile(rf"[\w{signs}]+(?: +[\w{signs}]+)*")
        self._spelt_in = lru_cache(_CLAUSES_KEPT)(self._search)
        self._mention_end = lru_cache(_CLAUSES_KEPT)(_mention_end)

    def spellings_in(self, folded: str) -> set[str]:
        """Every spelling that stands in a text, whether or not it is a word there."""
        clauses = self._clause.findall(folded)
        return {clause[start:end] for clause in clauses for start, end in self._spelt_in(clause)}

    def _search(self, clause: str) -> list[tuple[int, int]]:
        """Every place where a spelling stands, leftmost and then longest first."""
        prefixes, senses, length, found = self._prefixes, self.senses, len(clause), []
        for start, piece in enumerate(clause):
            end = start + 1
            while piece in prefixes:
                if piece in senses:
                    found.append((start, end))
                if end == length:
                    break
                end += 1
                piece = clause[start:end]
        return sorted(found, key=lambda span: (span[0], -span[1])) if found[1:] else found

    def mentions(
        self, text: str, in_category: Collection[str], segmenter: Segmenter
    ) -> list[Mention]:
        """The concepts named, leftmost and longest. `in_category` are the post's category's own."""
        folded = fold(text)
        found: list[Mention] = []
        done = 0
        places = [
            (clause[0], clause.start(), span)
            for clause in self._clause.finditer(folded)
            for span in self._spelt_in(clause[0])
        ]
        for clause, offset, span in places:
            start, end = offset + span[0], offset + span[1]
            if start < done:
                continue
            senses = self.senses[folded[start:end]]
            concept = self._meant(senses, folded, start, end, in_category)
            if senses and not concept:
                continue
            if stop := self._mention_end(clause, *span, segmenter):
                done = stop = offset + stop
                denied = concept in self._claims and folded.endswith(self._denials, 0, start)
                if (
                    concept
                    and not denied
                    and not self._is_likeness(concept, folded, stop, segmenter)
                ):
                    found.append(Mention(start, stop, concept))
        return found

    def _is_likeness(self, concept: str, folded: str, end: int, segmenter: Segmenter) -> bool:
        """Whether it only lends its look to the next word: 金鱼饺, 蛋糕裙, 葡萄紫."""
        rest, heads = folded[end : end + _WINDOW], self._foreign_heads(concept)
        if rest.startswith(heads):
            head = max((each for each in heads if rest.startswith(each)), key=len)
            return not segmenter.crosses(rest, len(head))
        return self._is_colour(concept, folded, end, segmenter)

    def _is_colour(self, concept: str, folded: str, end: int, segmenter: Segmenter) -> bool:
        """No grape is meant in 葡萄紫, but a lipstick is in 口红色号 and a dress in 连衣裙紫色."""
        if folded[end : end + 1] not in self._colour_endings or concept not in self._lend_colours:
            return False
        return not segmenter.crosses(folded[end : end + _WINDOW], 1)

    def _meant(
        self, senses: list[Sense], folded: str, start: int, end: int, in_category: Collection[str]
    ) -> str | None:
        """The concept that a spelling means at this place; None if nothing speaks for any."""
        if len(senses) == 1 and not senses[0].loose and not senses[0].in_english:
            return senses[0].concept
        before, after = folded[max(start - _CONTEXT, 0) : start], folded[end : end + _CONTEXT]
        english = _ENGLISH_BEFORE.search(before) or _ENGLISH_AFTER.match(after.removeprefix("s"))
        best, meant = _NOT_LOOSE, None  # Of equals the last wins, and users' packs come last.
        for concept, loose, in_english in senses:
            if english or not in_english:
                cued = any(w in before or w in after for w in self._context.get(concept, ()))
                score = _CONTEXT_WORD * cued + _OWN_CATEGORY * (concept in in_category)
                score += _NOT_LOOSE * (not loose)
                if score >= best:
                    best, meant = score, concept
        return meant


def _spellings(name: str, concept: Concept) -> dict[str, Sense]:
    """A concept's folded spellings, each also without its spaces."""
    short = len(name) < _SHORT_NAME and concept.type != "brand"
    found = {fold(name): Sense(name, in_english=short)}
    # One character is too often part of something else, unless the pack lists it as an alias.
    for word in [concept.zh] * (len(concept.zh) > 1) + concept.aliases + concept.includes:
        found[fold(word)] = Sense(name)
    for word in concept.loose:
        found[fold(word)] = Sense(name, loose=True)
    return {word.replace(" ", ""): sense for word, sense in found.items()} | found


def _is_word(window: str, start: int, end: int, segmenter: Segmenter) -> bool:
    """Whether it is a word here, or the head or a half of a compound.

    手机 is the head of 智能手机 and a half of 手机软件; neither 面包 nor 包车 is in 面包车.
    """
    for a, b in segmenter.spans(window):
        if a < start < b or a < end < b:
            inside = a <= start and end <= b and end - start > 1
            if start - a == 1 and (b != end or segmenter.frequency(window[a : start + 1]) > _RARE):
                return False
            return (
                inside and b - end != 1 and not _is_idiom(window[a:b], window[start:end], segmenter)
            )
    return True


def _is_idiom(phrase: str, word: str, segmenter: Segmenter) -> bool:
    """Whether a phrase of the dictionary is more than this word and another: 硬着头皮."""
    tag = segmenter.part_of_speech(phrase)
    if tag.startswith("n") or len(phrase) < _SHORTEST_IDIOM:
        return False
    rest = [part for part in phrase.split(word) if part]
    return tag == "i" or not all(segmenter.part_of_speech(part)[0] in _CONTENT for part in rest)


def _mention_end(clause: str, start: int, end: int, segmenter: Segmenter) -> int | None:
    """Where a spelling's mention ends; None if it is no word here."""
    stop = word_end(clause, start, end, plural=True)
    return stop if stop and _on_boundaries(clause, start, end, segmenter) else None


def _on_boundaries(folded: str, start: int, end: int, segmenter: Segmenter) -> bool:
    """Whether `[start, end)` begins and ends where Chinese words do."""
    if not segmenter.crosses(folded, start) and not segmenter.crosses(folded, end):
        return True
    left = max(start - _WINDOW, 0)
    return _is_word(folded[left : end + _WINDOW], start - left, end - left, segmenter)
