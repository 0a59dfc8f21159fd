"""Wording that reads like an offence, by the classifier of the packs' `offence` examples."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import regex

from whattree.tasks.common.markup import mask
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.learning import classifiers
from whattree.tasks.review.disguises import undisguised

_DIMENSION = "offence"
_SENTENCE = regex.compile(r"[^。!?;\n]+")
_CLAUSE = regex.compile(r"(?:[^,|~ ]|(?<!\p{Han}) | (?!\p{Han}))+")
# These were set on real posts.
_ALONE = 8  # Chinese characters. Fewer are judged by one word, and so need a hint.
_HINTED = 0.5  # The chance that is enough where a rule's hint shows.
_HAN = regex.compile(r"\p{Han}")


class _Judged(NamedTuple):
    start: int
    end: int
    label: str
    chance: float
    length: int


def suspected(folded: str, label: str, knowledge: Knowledge) -> list[tuple[int, int, float, bool]]:
    """Start and end of what may be this offence, the chance that it bears without a whole hint,
    and whether it needs none. The likeliest come first, and they may overlap."""
    least = knowledge.dimensions[_DIMENSION].min_confidence
    return [
        (start, end, alone, alone >= least)
        for start, end, likeliest, chance, length in _judged(folded, knowledge)
        if likeliest == label and chance >= min(least, _HINTED)
        for alone in [chance if length >= _ALONE else 0]
    ]


@lru_cache(maxsize=16)
def _judged(folded: str, knowledge: Knowledge) -> list[_Judged]:
    """Each clause, alone and with the next: a long sentence would hide a short offence."""
    plain = undisguised(folded)
    masked, spans = mask(plain.text)[0], []
    for sentence in _SENTENCE.finditer(masked):
        clauses = [each.span() for each in _CLAUSE.finditer(masked, *sentence.span())]
        spans += clauses + [(first[0], second[1]) for first, second in pairwise(clauses)]
    learnt, texts = classifiers((_DIMENSION,), knowledge), [masked[a:b] for a, b in spans]
    labels, chances = learnt.labels[_DIMENSION], learnt.probabilities(texts)[_DIMENSION]
    judged = (
        _Judged(*plain.span(*span), labels[row.argmax()], float(row.max()), length)
        for span, text, row in zip(spans, texts, chances, strict=True)
        if (length := len(_HAN.findall(text)))
    )
    return sorted(judged, key=lambda each: -each.chance)
