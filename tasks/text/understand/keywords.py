"""A post's most prominent concepts, its keywords and its theme."""

from __future__ import annotations

import math
from collections import Counter, defaultdict

from whattree.tasks.common.markup import canonical
from whattree.tasks.common.spelling import fold, is_han
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.segment import words
from whattree.tasks.text.understand.post_text import Named, PostText

MAX_KEYWORDS = 8
_FEW_KEYWORDS = 3
_THEME_PARTS = 3
_THEME_LENGTH = 20
_COMMON = 3000
"""A word more frequent than this in general Chinese says little about one post."""


def ranked(named: Named, category: str, knowledge: Knowledge) -> list[str]:
    """The concepts that the post's own words name, the most prominent first."""
    scores: defaultdict[str, float] = defaultdict(float)
    for weight, counts in (
        (4, named.title),
        (2, named.whole_tags),
        (1, named.body),
        (0.8, named.part_tags),
    ):
        for concept, count in counts.items():
            scores[concept] += weight * (1 + math.log(count))
    at_home = knowledge.pack_for(category).concepts
    for concept in scores:
        by_type = knowledge.type_weights.get(knowledge.concepts[concept].type, 1)
        telling = max(knowledge.evidence.get(concept, {}).values(), default=by_type)
        scores[concept] *= (0.5 + min(telling, 1)) * (1.3 if concept in at_home else 1)
    return sorted(scores, key=lambda concept: -scores[concept])


def keywords_of(
    text: PostText, named: Named, concepts: list[str], knowledge: Knowledge
) -> list[str]:
    """Prominent concepts by their Chinese names, and words of the title that no pack knows."""
    firm = {*named.title, *named.body, *named.whole_tags}
    known = [knowledge.concepts[c].zh for c in concepts if c in firm or named.part_tags[c] > 1]
    own = _unknown_nouns(text.title, knowledge)
    body, tags = fold(text.body), fold("\n".join(text.tags))
    stressed = [word for word in own if word in tags or body.count(word) > 1][:2]
    found = list(dict.fromkeys([*known[:3], *stressed, *known[3:]]))
    if len(found) < _FEW_KEYWORDS:
        repeated = Counter(_unknown_nouns(text.body[:500], knowledge)).most_common(3)
        spare = [*own, *(word for word, n in repeated if n > 1), *map(canonical, text.tags)]
        for word in spare:
            if word and len(found) < _FEW_KEYWORDS and not _overlaps(word, found):
                found.append(word)
    return found[:MAX_KEYWORDS]


def theme_of(text: PostText, concepts: list[str], keywords: list[str], knowledge: Knowledge) -> str:
    """The leading keywords, the narrower of two that are akin: `穿搭 · 小个子 · 早春`."""
    leading = [c for c in concepts if knowledge.concepts[c].zh in keywords[: _THEME_PARTS + 1]]
    narrower = {
        knowledge.concepts[above].zh: knowledge.concepts[concept].zh
        for concept in reversed(leading)
        for above in knowledge.lineage(concept)[1:]
    }
    parts: list[str] = []
    for keyword in keywords:
        word = narrower.get(keyword, keyword)
        if not _overlaps(word, parts):
            parts.append(word)
    if leading:
        return " · ".join(parts[:_THEME_PARTS])
    opening = (text.title or text.body).partition("\n")[0].strip()[:_THEME_LENGTH]
    return opening or " · ".join(parts[:_THEME_PARTS])


def _overlaps(word: str, others: list[str]) -> bool:
    return any(word in other or other in word for other in others)


def _unknown_nouns(text: str, knowledge: Knowledge) -> list[str]:
    folded, cutter = fold(text), knowledge.segmenter
    covered = {i for start, end, _ in knowledge.mentions(text) for i in range(start, end)}
    vague = knowledge.lists["vague_words"]
    glue = set("".join(knowledge.lists["glue_characters"]))
    found = []
    for start, end in words(text, knowledge):
        word = folded[start:end]
        if len(word) < (2 if is_han(word[0]) else 4) or not word.isalpha() or word in vague:
            continue
        frequency = cutter.frequency(word)
        guessed_badly = not frequency and not glue.isdisjoint(word)
        nameable = cutter.could_name(word) and frequency < _COMMON and not guessed_badly
        if nameable and covered.isdisjoint(range(start, end)):
            found.append(word)
    return found
