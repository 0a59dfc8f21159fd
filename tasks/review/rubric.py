"""What a picture is held against, and what its maker meant by it."""

from __future__ import annotations

import hashlib
import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field, PositiveFloat, model_validator

from whattree.data import DATA_DIR
from whattree.tasks.common.yaml_files import YamlFile, built_in
from whattree.tasks.review.shapes import Bilingual, Strict

Reviewer = Literal["composition", "colour", "light", "structure"]
REVIEWERS: tuple[Reviewer, ...] = get_args(Reviewer)
COVER_CHECKS = ("subject_cropped", "headline_cropped", "text_too_small", "text_too_faint")
_RETIRED_SCORES = {"soft", "dark", "blown", "corners"}
"""Older rubrics name these. Their checks go on without them."""
Ranges = dict[str, tuple[float, float]]


class Intent(Strict):
    """What the picture is meant to be. All of it is optional."""

    kind: str = ""
    purpose: str = ""
    focus: str = ""
    style: str = ""
    keep: str = ""


class Score(Strict):
    """A logistic curve over measures."""

    bias: float
    weights: dict[str, float]

    def of(self, values: Mapping[str, float]) -> float:
        total = self.bias + sum(w * values.get(name, 0) for name, w in self.weights.items())
        return 0.5 + 0.5 * math.tanh(total / 2)


class Measured(Strict):
    """One way in which measures show a fault."""

    score: str
    fact: Bilingual
    needs: Ranges = Field(default={})
    local: Literal["soft", "dark", "blown"] | None = None
    """Accepted from older rubrics. Such a way is skipped: only a model finds local faults."""
    any_kind: bool = False
    photographs_only: bool = False


class RubricCheck(Strict):
    """One kind of fault."""

    reviewer: Reviewer
    kinds: list[str]
    name: Bilingual
    looks_for: str = ""
    cover_only: bool = False
    waived_by: list[str] = Field(default=[])
    measured: list[Measured] = Field(default=[])
    fact: Bilingual | None = None
    effect: Bilingual | None = None
    goal: Bilingual | None = None
    action: Bilingual | None = None
    keep: Bilingual | None = None
    test: Bilingual | None = None
    strength: Bilingual | None = None


class Feed(Strict):
    """How the feed shows a cover."""

    narrowest: PositiveFloat = 0.75
    widest: PositiveFloat = 1.334
    width: PositiveFloat = 180
    least_text: float = 8
    least_contrast: float = 2


class Option(Strict):
    """A matter of taste."""

    when: Ranges
    text: Bilingual


class Rubric(Strict):
    """`data/rubric/rubric.yaml`, or a team's own. Its `scores` overlay the built-in ones."""

    version: str
    checks: dict[str, RubricCheck] = Field(min_length=1)
    least_confidence: float = Field(default=0.6, ge=0, le=1)
    kinds: list[str] = Field(default=["photograph", "graphic"])
    cover_words: list[str] = Field(default=["cover", "封面"])
    denials: list[str] = Field(default=[])
    feed: Feed = Feed()
    options: list[Option] = Field(default=[])
    fault_words: list[str] = Field(default=[])
    scores: dict[str, Score] = Field(default={})

    @model_validator(mode="after")
    def _complete(self) -> Rubric:
        fitted = {name: Score(**each) for name, each in built_in("rubric/scores.yaml").items()}
        self.scores = fitted | self.scores
        for name, check in self.checks.items():
            check.measured = [
                way for way in check.measured if not (way.local or way.score in _RETIRED_SCORES)
            ]
            if unknown := {each.score for each in check.measured} - set(self.scores):
                raise ValueError(f"{name} names no known score: {', '.join(sorted(unknown))}")
            if (check.measured or name in COVER_CHECKS) and not (check.effect and check.action):
                raise ValueError(f"{name} is measured, so it needs an effect and an action")
        return self

    @property
    def identity(self) -> str:
        """The version, then a hash of the content, so that a forgotten bump is harmless."""
        return f"{self.version}-{hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:8]}"

    def is_cover(self, intent: Intent) -> bool:
        return self._asks(f"{intent.kind}\n{intent.purpose}", self.cover_words)

    def waived(self, intent: Intent) -> set[str]:
        """The checks whose fault is what the intent asks for."""
        said = "\n".join((intent.kind, intent.purpose, intent.style, intent.keep))
        return {name for name, c in self.checks.items() if self._asks(said, [name, *c.waived_by])}

    def _asks(self, said: str, words: list[str]) -> bool:
        said = said.lower()
        return any(
            not said[: found.start()].endswith(tuple(self.denials))
            for word in words
            for found in re.finditer(f"(?<![a-z]){re.escape(word.lower())}", said)
        )


def load_rubric(path: Path | None = None) -> Rubric:
    """The rubric at `path`, or the built-in one."""
    return YamlFile.read(path or DATA_DIR / "rubric" / "rubric.yaml").checked(Rubric)


def within(ranges: Ranges, values: Mapping[str, float]) -> bool:
    """Whether every named value is known and in its range."""
    return all(low <= values.get(name, math.nan) <= high for name, (low, high) in ranges.items())
