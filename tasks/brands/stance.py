"""Whether the words about a brand praise it or fault it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from whattree.tasks.brands.matching import Found
from whattree.tasks.brands.words import words

_CLAUSE_END = re.compile(r"[,;。.!?\n#]")
_SENTENCE_END = re.compile(r"[。!?\n#]")

_REACH = 40


def stance_of(
    text: str, folded: str, mention: Found, all_found: Sequence[Found]
) -> tuple[str, str]:
    """The stance, and the words that show it: up to the sentence's end or another brand."""
    others = [found for found in all_found if found.brand != mention.brand]
    earliest = max(mention.start - _REACH, 0)
    start = max(
        [earliest]
        + [match.end() for match in _CLAUSE_END.finditer(folded, earliest, mention.start)]
        + [found.end for found in others if found.end <= mention.start]
    )
    sentence_end = _SENTENCE_END.search(folded, mention.end)
    end = min(sentence_end.end() if sentence_end else len(text), mention.end + _REACH)
    if later := [found.start for found in others if mention.end <= found.start < end]:
        breaks = [m.end() for m in _CLAUSE_END.finditer(folded, mention.end, later[0])]
        end = breaks[-1] if breaks else later[0]
    before, after = folded[start : mention.start], folded[mention.end : end]
    score = 0
    if before.endswith(words("worse_than")):
        score = 1
    elif later and after.rstrip().endswith(words("worse_than")):
        score = -1
    elif not any(word in before + after for word in words("asking")):
        score = _score(f"{before} {after}")
    return ("positive" if score > 0 else "negative" if score < 0 else "neutral"), text[start:end]


def _score(folded: str) -> int:
    score = 0
    for match in _opinions().finditer(folded):
        sign = 1 if match[0] in words("positive") else -1
        score += -sign if folded.endswith(words("denials"), 0, match.start()) else sign
    return score


@cache
def _opinions() -> re.Pattern[str]:
    both = sorted(words("positive") + words("negative"), key=len, reverse=True)
    return re.compile("|".join(map(re.escape, both)))
