"""What reviewers put forward, and the gate that all of it passes, measured or not."""

from __future__ import annotations

from dataclasses import dataclass, field

from whattree.tasks.review.rubric import Intent, Rubric

MOST_ISSUES = 5
MOST_OPTIONS = 4


@dataclass
class CandidateIssue:
    """A possible issue. `box` is in 0..1; None is the whole picture."""

    check: str
    reviewer: str
    fact: str
    effect: str
    action: str
    confidence: float
    goal: str = ""
    keep: str = ""
    test: str = ""
    box: tuple[float, ...] | None = None
    source: str = "measured"
    verdict: str = "unchecked"
    edit_prompt: str | None = None


@dataclass
class Critique:
    """One picture's review as it grows."""

    rubric: Rubric
    intent: Intent
    cover: bool
    lang: str
    kind: str | None = None
    """Of the picture; None if the router failed."""
    scene: str | None = None
    inferred: dict[str, str] = field(default_factory=dict)
    values: dict[str, float] = field(default_factory=dict)
    strengths: list[tuple[str, str]] = field(default_factory=list)
    """Each with the check or the reviewer that it comes from."""
    issues: list[CandidateIssue] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    checked: set[str] = field(default_factory=set)
    skipped: dict[str, str] = field(default_factory=dict)
    dropped: list[dict[str, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    cover_text: list[str] = field(default_factory=list)

    def admits(self, candidate: CandidateIssue, *, any_kind: bool = False) -> bool:
        """Whether a candidate stands. One that does not is listed in `dropped`, with why."""
        if why := self._objection(candidate, any_kind):
            self.drop(candidate, why)
        return not why

    def drop(self, candidate: CandidateIssue, why: str) -> None:
        self.dropped.append({"check": candidate.check, "reason": why})

    def fits(self, name: str) -> bool:
        """Whether a check is for this kind of picture."""
        return self.kind is None or self.kind in self.rubric.checks[name].kinds

    def measured(
        self,
        name: str,
        confidence: float,
        box: tuple[float, ...] | None,
        fact: str | None = None,
        /,
        **values: object,
    ) -> CandidateIssue:
        """A candidate in the rubric's own words."""
        check = self.rubric.checks[name]
        own, effect, action, goal, keep, test = (
            text.say(self.lang, **values) if text else ""
            for text in (check.fact, check.effect, check.action, check.goal, check.keep, check.test)
        )
        return CandidateIssue(
            name, check.reviewer, fact or own, effect, action, confidence, goal, keep, test, box
        )

    def praise(self, name: str) -> None:
        """Note the strength that goes with clearly passing a check, if the rubric has one."""
        if (check := self.rubric.checks.get(name)) and check.strength:
            self.strengths.append((name, check.strength.say(self.lang)))

    def _objection(self, candidate: CandidateIssue, any_kind: bool) -> str | None:
        check = self.rubric.checks.get(candidate.check)
        if check is None:
            return "unknown check"
        said = (candidate.fact, candidate.effect, candidate.action)
        objections = {
            "wrong reviewer": check.reviewer != candidate.reviewer,
            "wrong kind of picture": not (any_kind or self.fits(candidate.check))
            or (check.cover_only and not self.cover),
            "no evidence": not all(part.strip() for part in said),
            "low confidence": not self.rubric.least_confidence <= candidate.confidence <= 1,
            "intended": candidate.check in self.rubric.waived(self.intent),
        }
        return next((why for why, holds in objections.items() if holds), None)
