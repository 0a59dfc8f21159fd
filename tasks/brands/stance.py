"""What is said of each mention of a brand, by the same reading that fills `opinions`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from whattree.schemas.tree import Polarity
from whattree.tasks.brands.matching import Found
from whattree.tasks.common.markup import mask
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.opinions import (
    COUNTED,
    OVERALL,
    Judgement,
    TargetName,
    leaning,
    names_in,
    read_opinions,
    with_switches,
)


class Stance(NamedTuple):
    """Which way the opinions of a mention lean, and the aspect of the surest that leans so."""

    polarity: Polarity
    concern: str | None


NO_STANCE = Stance("neutral", None)


def stances(
    texts: Sequence[str],
    mentions: Sequence[Sequence[Found]],
    category: str | None,
    knowledge: Knowledge,
    subject: str | None = None,
) -> list[list[Stance]]:
    """A stance for each mention in each of one author's texts, which are in reading order.

    An opinion of a brand counts towards its latest mention. `subject` is the brand that an
    opinion is of if it follows no name. The texts are read afresh, since the brands that an
    analyst follows need not be in any pack.
    """
    masked = [mask(text)[0] for text in texts]
    names = [names_with(*each, category, knowledge) for each in zip(masked, mentions, strict=True)]
    said: list[list[list[Judgement]]] = [[[] for _ in own] for own in mentions]
    latest: dict[str | None, list[Judgement]] = {}
    for at, read in enumerate(read_opinions(masked, names, knowledge, subject, "author", category)):
        waiting = list(zip(mentions[at], said[at], strict=True))
        for target, judgement in read:
            while waiting and waiting[0][0].start < judgement.clause.end:
                mention, own = waiting.pop(0)
                latest[mention.brand] = own
            if judgement.confidence >= COUNTED:
                latest.get(target, []).append(judgement)
        latest |= {mention.brand: own for mention, own in waiting}
    return [[_stance(judgements, knowledge) for judgements in own] for own in said]


def names_with(
    masked: str, mentions: Sequence[Found], category: str | None, knowledge: Knowledge
) -> list[TargetName]:
    """The followed brands, and the packs' other names: an unfollowed rival is still a rival."""
    followed = {
        found.start: TargetName(found.start, found.end, found.brand, True) for found in mentions
    }.values()
    others = [
        name
        for name in names_in(masked, category, knowledge)
        if not any(name.start < found.end and found.start < name.end for found in followed)
    ]
    return with_switches(sorted([*followed, *others]), masked, knowledge)


def _stance(judgements: list[Judgement], knowledge: Knowledge) -> Stance:
    polarity = leaning(judgements)
    if polarity in (None, "neutral"):
        return NO_STANCE
    specific = [j for j in judgements if j.polarity == polarity and j.aspect != OVERALL]
    surest = max(specific, key=lambda judgement: judgement.confidence, default=None)
    return Stance(polarity, surest and knowledge.cues["aspect"][surest.aspect].zh)
