"""From texts to opinions with their targets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from whattree.schemas.tree import Polarity
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.opinions.clauses import grammar_of
from whattree.tasks.text.opinions.judging import (
    OPPOSITE,
    OVERALL,
    Judgement,
    Shared,
    Text,
    judge,
    leaning,
)
from whattree.tasks.text.opinions.targets import TargetName, follow_targets, names_in

_OF_THE_POST = "content"  # The aspect that is about a post or its maker, and not what it shows.


class Assessment(NamedTuple):
    """An opinion of one thing. The target is None where nothing names it."""

    target: str | None
    judgement: Judgement


def read_opinions(
    masked: Sequence[str],
    names: Sequence[Sequence[TargetName]],
    knowledge: Knowledge,
    subject: str | None = None,
    shared: Shared = None,
    category: str | None = None,
) -> list[list[Assessment]]:
    """The opinions in each masked text, in order, given the names in each.

    `subject` is the target of those that follow no name, but for a bare verdict in a thread.
    A comparison judges each side.
    """
    clauses = map(grammar_of(knowledge).clauses, masked)
    texts = list(map(Text, masked, clauses, names))
    judged = judge(texts, knowledge, shared, category)
    return [
        _assessments(text, judgements, subject, shared, knowledge) if judgements else []
        for text, judgements in zip(texts, judged, strict=True)
    ]


def polarities(masked: Sequence[str], knowledge: Knowledge) -> list[Polarity | None]:
    """Which way each masked text leans as a whole; None where it holds no opinion."""
    clauses = grammar_of(knowledge).clauses
    texts = [Text(text, clauses(text), names_in(text, None, knowledge)) for text in masked]
    return list(map(leaning, judge(texts, knowledge)))


def _assessments(
    text: Text,
    judgements: list[Judgement],
    subject: str | None,
    shared: Shared,
    knowledge: Knowledge,
) -> list[Assessment]:
    spoken_of = dict(zip(text.clauses, follow_targets(*text, subject, knowledge), strict=True))
    found = []
    for judgement in judgements:
        targets, rival = spoken_of[judgement.clause]
        nameless = shared == "thread" and not text.names
        bare = nameless and _is_bare(text.masked, judgement.aspect, knowledge)
        if bare or (judgement.aspect == _OF_THE_POST and targets == [subject]):
            targets = [None]
        found += [Assessment(target, judgement) for target in targets]
        if rival:
            opposite = judgement._replace(polarity=OPPOSITE[judgement.polarity])
            found.append(Assessment(rival, opposite))
    return found


def _is_bare(words: str, aspect: str, knowledge: Knowledge) -> bool:
    """Whether a comment that names nothing may be for the post, and not for what it is about."""
    dealt_with = any(word in words for word in knowledge.lists["opinion_dealings"])
    return aspect == _OF_THE_POST or (aspect == OVERALL and not dealt_with)
