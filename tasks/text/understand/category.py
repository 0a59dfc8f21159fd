"""Which pack a post belongs to, by the votes of the concepts that it names."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.text.understand.post_text import Named

TITLE, BODY, WHOLE_TAG, PART_TAG, SEARCH = 4.0, 1.0, 3.0, 1.5, 1.7
SIGNATURE = 1.5
"""A concept this strong, such as 穿搭, is never a stray word."""
FADING = 0.75
"""Each further concept of one type and pack adds less: a list of countries is not a trip."""
ENOUGH = 1.6
"""More than one word in the body, or one inside a longer tag."""


def categorise(named: Named, knowledge: Knowledge) -> str:
    """The Chinese name of the category with the most evidence; the general one if none has any."""
    firm: defaultdict[str, float] = defaultdict(float)
    stray: defaultdict[str, float] = defaultdict(float)
    for weight, counts in (
        (TITLE, named.title),
        (BODY, named.body),
        (WHOLE_TAG, named.whole_tags),
        (SEARCH, named.search),
        (PART_TAG, named.part_tags),
    ):
        for pack, strength, vote in _votes(counts, knowledge):
            is_stray = counts is named.part_tags and strength < SIGNATURE
            (stray if is_stray else firm)[pack] += weight * vote
    best, most = GENERAL, ENOUGH
    for pack in sorted({*firm, *stray}):
        # Words inside longer tags back up other evidence, but many stray ones do not add up.
        score = firm[pack] + min(stray[pack], PART_TAG + 2 * firm[pack])
        if score > most:
            best, most = pack, score
    category = knowledge.packs[best].category
    return category.zh if category else best


def _votes(counts: Counter[str], knowledge: Knowledge) -> Iterator[tuple[str, float, float]]:
    """A pack, how strongly one concept speaks for it, and what that concept adds here."""
    cast = [
        (strength * (1 + math.log(count)), strength, pack, knowledge.concepts[concept].type)
        for concept, count in counts.items()
        for pack, strength in knowledge.evidence.get(concept, {}).items()
    ]
    earlier: Counter[tuple[str, str]] = Counter()
    for vote, strength, pack, sort in sorted(cast, reverse=True):
        yield pack, strength, vote * FADING ** earlier[pack, sort]
        earlier[pack, sort] += 1
