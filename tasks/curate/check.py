"""The check of one feature: findings, then a bundle of actions, then the bundle's risk."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from whattree.schemas.settings.curation import CurationSettings
from whattree.tasks.curate.actions import Action, Decider, Risk, Verdict, digest, merge_key
from whattree.tasks.curate.gaps import Gaps
from whattree.tasks.curate.judge import ModelJudge
from whattree.tasks.curate.ledger import CurationLog, Name
from whattree.tasks.curate.rules import Rules
from whattree.tasks.curate.survey import Item

Outcome = Literal["clean", "applied", "held"]

_MOST_ASKED = 3  # Pairs put to the model for one feature, to bound the cost.
_LONGEST_REASON = 300  # Characters of the model's reason that are logged.


@dataclass
class CurationContext:
    """What all the checks of one run share."""

    settings: CurationSettings
    ledger: CurationLog
    rules: Rules
    gaps: Gaps
    judge: ModelJudge | None
    items: dict[Name, Item]
    rule_matches: dict[Name, list[Item]] = field(default_factory=dict)
    near: dict[Name, list[tuple[Item, float]]] = field(default_factory=dict)
    due: set[Name] = field(default_factory=set)
    seen: set[str] = field(default_factory=set)
    """Keys of the actions already listed in this run."""


@dataclass
class FeatureCheck:
    """One feature, and the actions found for it so far."""

    context: CurationContext
    item: Item
    bundle: list[Action] = field(default_factory=list)
    declined: list[Action] = field(default_factory=list)

    def merge(self, other: Item, verdict: Verdict, by: Decider, reason: str, risk: Risk) -> Action:
        """The rarer goes into the commoner, unless a person has parted any of their names."""
        lesser, greater = sorted((self.item, other), key=lambda item: item.precedence)
        family = self.item.family
        if verdict != "different" and (
            parted := self.context.ledger.kept_apart(family, lesser.feature, greater.feature)
        ):
            risk = "high"
            reason += f" But a person keeps {parted.feature} apart from {parted.value}."
        return Action(
            "merge",
            family,
            lesser.feature,
            greater.feature,
            verdict,
            by,
            reason,
            lesser.posts,
            risk,
        )

    def is_open(self, other: Item) -> bool:
        """Whether this pair is still to be decided, and by this check rather than the other's."""
        ledger = self.context.ledger
        if other.name in self.context.due and other.precedence < self.item.precedence:
            return False
        joined = ledger.head(*other.name) == ledger.head(*self.item.name)
        key = merge_key(other.family, self.item.feature, other.feature)
        return not joined and not ledger.is_settled(key)


def check_feature(check: FeatureCheck) -> Outcome:
    """Fill `check.bundle` and `check.declined`, and say what is to become of the bundle."""
    _merge_by_rule(check)
    if not check.bundle and (candidates := _candidates(check)):
        if check.context.judge:
            _merge_by_model(check, check.context.judge, candidates)
        else:
            check.bundle.append(_proposal(check, *candidates[0]))
    if not check.bundle:
        _find_gaps(check)
    return _weigh(check) if check.bundle else "clean"


def _merge_by_rule(check: FeatureCheck) -> None:
    context, item = check.context, check.item
    for other in context.rule_matches.get(item.name, []):
        if other.precedence > item.precedence and check.is_open(other):
            reason = context.rules.why_same(item.feature, other.feature)
            reason = reason or "A rule makes it one with a name that is already merged there."
            check.bundle.append(check.merge(other, "same", "rule", reason, "low"))
            return


def _candidates(check: FeatureCheck) -> list[tuple[Item, float]]:
    """The nearest features by embedding that no rule keeps apart, each with its cosine."""
    context, item = check.context, check.item
    heads: dict[str, tuple[Item, float]] = {}
    for near, cosine in context.near.get(item.name, []):
        other = context.items.get((near.family, context.ledger.head(*near.name)), near)
        if check.is_open(other) and not context.rules.why_different(item.feature, other.feature):
            heads.setdefault(other.feature, (other, cosine))
    return list(heads.values())[:_MOST_ASKED]


def _proposal(check: FeatureCheck, other: Item, cosine: float) -> Action:
    reason = f"Their embeddings lie close ({cosine:.2f}), which alone never merges."
    return check.merge(other, "uncertain", "embedding", reason, "high")


def _merge_by_model(
    check: FeatureCheck, judge: ModelJudge, candidates: list[tuple[Item, float]]
) -> None:
    context, item = check.context, check.item
    doubts = []
    for other, cosine in candidates:
        answer = judge.compare(item.family, item.feature, other.feature)
        if answer is None:
            doubts.append(_proposal(check, other, cosine))
            continue
        (reply, call_id), large = answer, min(item.posts, other.posts)
        weighty = large >= context.settings.high_risk_posts or item.is_finding or other.is_finding
        risk: Risk = "high" if weighty or reply.verdict == "uncertain" else "medium"
        merge = check.merge(other, reply.verdict, "model", reply.reason[:_LONGEST_REASON], risk)
        merge = replace(merge, call_id=call_id)
        if reply.verdict == "same":
            check.bundle.append(merge)
            return
        (doubts if reply.verdict == "uncertain" else check.declined).append(merge)
    check.bundle += doubts[:1]


def _find_gaps(check: FeatureCheck) -> None:
    for action in check.context.gaps.of(check.item):
        if action.key not in check.context.seen:
            (check.declined if action.verdict == "different" else check.bundle).append(action)


def _weigh(check: FeatureCheck) -> Outcome:
    """A bundle is as risky as its riskiest action, and is applied whole or not at all."""
    order: list[Risk] = ["low", "medium", "high"]
    risk = max((action.risk for action in check.bundle), key=order.index)
    bundle = digest(*(action.key for action in check.bundle))
    check.bundle = [replace(action, risk=risk, bundle=bundle) for action in check.bundle]
    doubtful = any(action.verdict == "uncertain" for action in check.bundle)
    return "held" if risk == "high" or doubtful else "applied"
