"""Each clause's polarity and aspect, by the classifiers that the packs' examples teach."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from whattree.schemas.tree import Polarity
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.opinions.clauses import Clause, grammar_of
from whattree.tasks.text.opinions.targets import Name

if TYPE_CHECKING:
    from whattree.tasks.learning.features import Floats

OVERALL = "overall"
"""The aspect of an opinion that names none."""
OPPOSITE: dict[Polarity, Polarity] = {
    "positive": "negative",
    "negative": "positive",
    "neutral": "neutral",
}

_POLARITIES: tuple[Polarity, ...] = ("positive", "negative", "neutral")
_SIGN = {"positive": 1, "negative": -1, "neutral": 0}
_CONCEDED_WEIGHT = 0.4  # Two things conceded before 但是 still lose to the one after it.
_PRONOUN = "它"  # Stands for a brand: 完美日记 and 好利来 praise nothing.
_CERTAINTY = 1 - 1e-6  # Keeps odds finite.

# Both classifiers learn what is no opinion. The aspect's knows goods from life in general.
_ASPECT_SHARE = 0.3
# Most clauses of a review are opinions, and hardly any of an essay's. So a clause's odds are
# scaled by the share of opinions among the author's other clauses. A short text shows little, and
# stays near the assumed share.
_ASSUMED_SHARE, _ASSUMED_CLAUSES = 0.5, 20
_EVEN_SHARE = 0.4  # The share at which the classifiers' own odds stand.
_SHARE_POWER = 2.5  # Above 1, since false alarms make an essay's share look larger than it is.
_SHARE_BESIDE_BRAND = 0.35  # At least: even an essay names a brand mostly to judge it.


class Text(NamedTuple):
    """A masked text, with its clauses and its names in order."""

    masked: str
    clauses: Sequence[Clause]
    names: Sequence[Name]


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


def judge(texts: Sequence[Text], knowledge: Knowledge, *, together: bool) -> list[list[Judgement]]:
    """For each text, those of its clauses that surely hold an opinion.

    Texts `together` are one author's, and are each other's context. Otherwise each result
    depends on its own text alone.
    """
    import numpy as np

    from whattree.tasks.learning import classifiers

    found: list[list[Judgement]] = [[] for _ in texts]
    claims = [claim for at, text in enumerate(texts) for claim in _claims(at, text, knowledge)]
    if not claims:
        return found
    learnt = classifiers(("polarity", "aspect"), knowledge)
    chances = learnt.probabilities([claim.words for claim in claims])
    polar = chances["polarity"][:, [learnt.labels["polarity"].index(p) for p in _POLARITIES]]
    aspects, signed = chances["aspect"], polar.sum(axis=1)
    alone = signed ** (1 - _ASPECT_SHARE) * aspects.sum(axis=1) ** _ASPECT_SHARE
    confidence = _in_context(alone, claims, together) * polar.max(axis=1) / signed

    least = {name: knowledge.dimensions[name].min_confidence for name in chances}
    for row in np.flatnonzero(confidence >= least["polarity"]).tolist():
        at, clause, _, denied, _ = claims[row]
        polarity, aspect = _POLARITIES[polar[row].argmax()], aspects[row].argmax()
        sure = aspects[row, aspect] >= least["aspect"] * aspects[row].sum()
        conceded = any(
            later.turns and later.sentence == clause.sentence and later.start > clause.start
            for later in texts[at].clauses
        )
        found[at].append(
            Judgement(
                clause,
                OPPOSITE[polarity] if denied else polarity,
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


def _claims(at: int, text: Text, knowledge: Knowledge) -> Iterator[_Claim]:
    grammar, brands = grammar_of(knowledge), [name for name in text.names if name.brand]
    sentence = None
    for clause in text.clauses:
        words = text.masked[clause.start : clause.end]
        for start, end, *_ in reversed(brands):
            if clause.start <= start < clause.end:
                words = words[: start - clause.start] + _PRONOUN + words[end - clause.start :]
                sentence = clause.sentence
        if asserted := grammar.asserted(words):
            yield _Claim(at, clause, *asserted, clause.sentence == sentence)


def _in_context(alone: Floats, claims: Sequence[_Claim], together: bool) -> Floats:
    """(claims,): the chance that each is an opinion, given what its author's others are."""
    import numpy as np

    authors = np.array([0 if together else claim.text for claim in claims])
    chances = alone.astype(float).clip(max=_CERTAINTY)
    others, counts = np.bincount(authors, chances)[authors] - chances, np.bincount(authors)[authors]
    share = (others + _ASSUMED_CLAUSES * _ASSUMED_SHARE) / (counts - 1 + _ASSUMED_CLAUSES)
    share = share.clip(min=[_SHARE_BESIDE_BRAND * claim.beside_brand for claim in claims])
    scale = (share / (1 - share) * (1 - _EVEN_SHARE) / _EVEN_SHARE) ** _SHARE_POWER
    return chances * scale / (chances * scale + 1 - chances)
