"""Each clause's polarity and aspect, by the classifiers that the packs' examples teach."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from whattree.schemas.tree import Polarity
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.text.opinions.clauses import Clause, grammar_of
from whattree.tasks.text.opinions.targets import TargetName

Shared = Literal["author", "thread"] | None
"""What makes some texts each other's context. With None, each is read as if it were alone."""

OVERALL = "overall"
"""The aspect of an opinion that names none."""
COUNTED = 0.7
"""The confidence from which an opinion is counted in what a client reads. Below it, many of those
found in posts are narration."""
QUOTED_FIRST = 0.97
"""An opinion this confident is nearly always right, and is quoted before the others."""
OPPOSITE: dict[Polarity, Polarity] = {
    "positive": "negative",
    "negative": "positive",
    "neutral": "neutral",
}

_POLARITIES: tuple[Polarity, ...] = ("positive", "negative", "neutral")
_SIGN = {"positive": 1, "negative": -1, "neutral": 0}
_CONCEDED_WEIGHT = 0.4  # Two things conceded before 但是 still lose to the one after it.
_PRONOUN = "它"  # Stands for a name: 完美日记 praises nothing, and 保温杯 is no aspect.
_PARTICLES = "啊呀哇啦哦噢喔哟耶诶捏哈嘻嘿"  # They end any remark, and would outweigh a short one.
_UNUSUAL = 0.42  # What is left of an aspect's chance where it is not expected: it must be 0.95.
_ASPECT_SHARE = 0.2  # The aspect's weight in the geometric mean of the two classifiers.


class Text(NamedTuple):
    """A masked text, with its clauses and its names in order."""

    masked: str
    clauses: Sequence[Clause]
    names: Sequence[TargetName]


class Judgement(NamedTuple):
    """What one clause says."""

    clause: Clause
    polarity: Polarity
    aspect: str
    """A label's id."""
    confidence: float
    weight: float
    """How much it counts towards the text's leaning: less if 但是 follows."""


class _Claim(NamedTuple):
    """A clause that asserts or denies `words`."""

    text: int
    clause: Clause
    words: str
    denied: bool
    beside_brand: bool
    begins_run: bool
    """It begins a run of clauses that are likely to agree."""


def judge(
    texts: Sequence[Text], knowledge: Knowledge, shared: Shared = None, category: str | None = None
) -> list[list[Judgement]]:
    """For each text, those of its clauses that surely hold an opinion.

    The post's `category` says which aspects to expect: a cake has no picture quality.
    """
    import numpy as np

    from whattree.tasks.learning import classifiers
    from whattree.tasks.text.opinions.context import in_context

    found: list[list[Judgement]] = [[] for _ in texts]
    claims = [claim for at, text in enumerate(texts) for claim in _claims(at, text, knowledge)]
    if not claims:
        return found
    learnt = classifiers(("polarity", "aspect"), knowledge)
    chances = learnt.probabilities([claim.words for claim in claims])
    alone = chances["polarity"][:, [learnt.labels["polarity"].index(p) for p in _POLARITIES]]
    denied = np.array([claim.denied for claim in claims])
    alone[denied, :2] = alone[denied, 1::-1]
    aspects = chances["aspect"] * _expected(learnt.labels["aspect"], category, knowledge)
    # Both classifiers learn what is no opinion. The aspect's knows goods from life in general.
    alone *= (aspects.max(axis=1) / alone.sum(axis=1))[:, None] ** _ASPECT_SHARE
    polar = in_context(
        alone,
        authors=np.array([0 if shared == "author" else claim.text for claim in claims]),
        runs=np.array([claim.begins_run for claim in claims]).cumsum(),
        beside_brand=np.array([claim.beside_brand for claim in claims]),
        thread=shared == "thread",
    )
    confidence = polar.max(axis=1)

    least = {name: knowledge.dimensions[name].min_confidence for name in chances}
    for row in np.flatnonzero(confidence >= least["polarity"]).tolist():
        at, clause, *_ = claims[row]
        polarity, aspect = _POLARITIES[polar[row].argmax()], aspects[row].argmax()
        sure = aspects[row, aspect] >= least["aspect"] * chances["aspect"][row].sum()
        conceded = any(
            later.turns and later.sentence == clause.sentence and later.start > clause.start
            for later in texts[at].clauses
        )
        found[at].append(
            Judgement(
                clause,
                polarity,
                learnt.labels["aspect"][aspect] if sure else OVERALL,
                round(float(confidence[row]), 2),
                _CONCEDED_WEIGHT if conceded else 1.0,
            )
        )
    return found


def leaning(judgements: Iterable[Judgement]) -> Polarity | None:
    """Which way several opinions lean, taken together; None if there are none."""
    scores = [_SIGN[each.polarity] * each.confidence * each.weight for each in judgements]
    total = sum(scores)
    return "positive" if total > 0 else "negative" if total < 0 else "neutral" if scores else None


def _expected(aspects: list[str], category: str | None, knowledge: Knowledge) -> list[float]:
    """A factor for each aspect's chance. In a post of no known category, all are expected."""
    pack = knowledge.pack_for(category or "")
    if pack is knowledge.packs[GENERAL]:
        return [1.0] * len(aspects)
    usual = (knowledge.cues["aspect"][aspect].usual_in for aspect in aspects)
    return [
        1.0 if not names or any(knowledge.packs.get(name) is pack for name in names) else _UNUSUAL
        for names in usual
    ]


def _claims(at: int, text: Text, knowledge: Knowledge) -> Iterator[_Claim]:
    grammar = grammar_of(knowledge)
    sentence, block, begins_run = None, None, True
    for clause in text.clauses:
        words = text.masked[clause.start : clause.end]
        for start, end, _, brand, _ in reversed(text.names):
            if clause.start <= start < clause.end:
                words = words[: start - clause.start] + _PRONOUN + words[end - clause.start :]
                sentence, begins_run = clause.sentence if brand else sentence, True
        begins_run = begins_run or clause.block != block or bool(grammar.contrast.match(words))
        block = clause.block
        if asserted := grammar.asserted(words):
            claimed, denied = asserted
            # In 它没人觉得很油吗, the name is still what the claim is about.
            claimed = _PRONOUN * (_PRONOUN in words[: words.rfind(claimed)]) + claimed
            words = grammar.softener.sub("", claimed).rstrip(_PARTICLES)
            yield _Claim(at, clause, words, denied, clause.sentence == sentence, begins_run)
            begins_run = False
