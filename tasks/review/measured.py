"""The review that needs no model: scores over pixel measures."""

from __future__ import annotations

from bisect import bisect

from PIL import Image, ImageOps

from whattree.tasks.common.wording import Wording
from whattree.tasks.review.candidates import CandidateIssue, Critique
from whattree.tasks.review.measures import Measures, measure
from whattree.tasks.review.rubric import Measured, Rubric, within

say = Wording("review")

_HUE_ENDS = (45, 78, 115, 185, 235, 308, 350)  # Degrees in Lab's a-b plane.
_HUES = ("red", "orange", "yellow", "green", "cyan", "blue", "magenta", "red")
_EVEN_ODDS = 0.5
# Set by eye.
_CLEAR_PASS = 0.03  # A score under this earns the check's strength.
_TRIM = 0.03  # Of each side, for the second look.
_EMPTY_CONTRAST = 0.3  # At or under this, the frame is taken for empty.


def review_by_measures(image: Image.Image, critique: Critique) -> None:
    """Fill in the critique. Each issue is then sought again in a mirrored, trimmed copy."""
    found = measure(image)
    if found is None:
        names = [name for name, check in critique.rubric.checks.items() if check.measured]
        critique.skipped |= dict.fromkeys(names, "too_small")
        return
    judge(found, critique)
    if not critique.issues:
        return
    x, y = (round(side * _TRIM) for side in image.size)
    again = measure(ImageOps.mirror(image.crop((x, y, image.width - x, image.height - y))))
    for issue in critique.issues:
        ways = critique.rubric.checks[issue.check].measured
        held = again and any(_score(way, again, critique.rubric) >= _EVEN_ODDS for way in ways)
        issue.verdict = "confirmed" if held else "doubted"


def judge(found: Measures, critique: Critique) -> None:
    """Route the picture, then raise at most one candidate for each measured check."""
    rubric = critique.rubric
    critique.values |= found
    critique.kind = "graphic" if rubric.scores["graphic"].of(found) > _EVEN_ODDS else "photograph"
    critique.inferred["kind"] = critique.kind
    clean = []
    for name, check in rubric.checks.items():
        ways = [way for way in check.measured if way.any_kind or critique.fits(name)]
        if critique.kind == "graphic":
            ways = [way for way in ways if not way.photographs_only]
        if not ways:
            continue
        if critique.fits(name):
            critique.checked.add(name)
        scored = [(_score(way, found, rubric), way) for way in ways]
        passing = [pair for pair in scored if pair[0] >= rubric.least_confidence]
        if passing:
            score, way = max(passing, key=lambda pair: pair[0])
            candidate = _candidate(name, way, score, found, critique)
            if critique.admits(candidate, any_kind=way.any_kind):
                critique.issues.append(candidate)
        elif all(rubric.scores[w.score].of(found) < _CLEAR_PASS for w in ways):
            clean.append(name)
    # Any fault skews the other measures, and an empty frame has no merits.
    if not critique.issues and not critique.dropped and found["contrast"] > _EMPTY_CONTRAST:
        for name in clean:
            critique.praise(name)


def _score(way: Measured, found: Measures, rubric: Rubric) -> float:
    return rubric.scores[way.score].of(found) if within(way.needs, found) else 0.0


def _candidate(
    name: str, way: Measured, score: float, found: Measures, critique: Critique
) -> CandidateIssue:
    degrees, lang = found["degrees"], critique.lang
    values = found | {
        "turn": abs(degrees),
        "way": say("way.anticlockwise" if degrees > 0 else "way.clockwise", lang),
        "colour": say(f"hue.{_HUES[bisect(_HUE_ENDS, found['hue'])]}", lang),
    }
    return critique.measured(name, score, None, way.fact.say(lang, **values), **values)
