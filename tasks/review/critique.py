"""One picture's critique, from either engine, in its published form."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from PIL import Image

from whattree.schemas.settings import Settings
from whattree.tasks.common.wording import Wording
from whattree.tasks.review.candidates import MOST_ISSUES, MOST_OPTIONS, Critique
from whattree.tasks.review.measured import review_by_measures
from whattree.tasks.review.measures import SMALLEST
from whattree.tasks.review.rubric import within
from whattree.tasks.review.shapes import Json

if TYPE_CHECKING:
    from whattree.tasks.model import ModelClient

say = Wording("review")

_LONGEST_COVER = 20  # Long side over short; a thinner strip is no cover. Set by eye.


def critique_picture(
    image: Image.Image, critique: Critique, settings: Settings, model: ModelClient | None
) -> dict[str, list[Json]]:
    """The picture's `strengths`, `issues`, `options` and `not_checked`."""
    rubric, lang = critique.rubric, critique.lang
    if model:
        from whattree.tasks.review.panel import Panel

        Panel(image, critique, model).review()
    else:
        review_by_measures(image, critique)
    if critique.cover and SMALLEST <= min(image.size) >= max(image.size) / _LONGEST_COVER:
        from whattree.tasks.review.cover import review_cover

        review_cover(image, critique, settings)
    values = critique.values | {"cover": critique.cover, "shape": image.width / image.height}
    values["photograph"] = critique.kind == "photograph"
    options = [o for o in critique.options if not any(w in o.lower() for w in rubric.fault_words)]
    if not critique.issues and not critique.intent.style:
        options += [o.text.say(lang) for o in rubric.options if within(o.when, values)]
    issues = []
    for issue in critique.issues[:MOST_ISSUES]:
        row: Json = asdict(issue) | {"name": rubric.checks[issue.check].name.say(lang)}
        box = row.pop("box")
        row["target"] = [round(min(max(n, 0), 1), 4) for n in box] if box else "global"
        row["confidence"] = round(issue.confidence, 2)
        issues.append({key: value for key, value in row.items() if value is not None})
    return {
        "strengths": [{"from": source, "text": text} for source, text in critique.strengths],
        "issues": issues,
        "options": [{"text": text} for text in dict.fromkeys(options) if text][:MOST_OPTIONS],
        "not_checked": [
            {"check": name, "name": check.name.say(lang), "reason": say(f"skip.{why}", lang)}
            for name, check in rubric.checks.items()
            if (why := _unchecked(name, critique))
        ],
    }


def _unchecked(name: str, critique: Critique) -> str | None:
    if name in critique.rubric.waived(critique.intent):
        return "intended"
    if name in critique.skipped or name in critique.checked:
        return critique.skipped.get(name)
    if critique.rubric.checks[name].cover_only:
        return "other_kind" if critique.cover else "not_cover"
    return "needs_model" if critique.fits(name) else "other_kind"
