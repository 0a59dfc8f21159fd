"""The report's sections, in order.

Each is a function of the `Report`. It returns a `ReportSection`, or `Unanswered` with the reason,
or None where there is nothing to say.
"""

from collections.abc import Callable

from whattree.tasks.report.context import Report, ReportSection, Unanswered
from whattree.tasks.report.sections import (
    actions,
    brands,
    breakouts,
    checkup,
    comments,
    explorer,
    hits,
    opinions,
    overview,
    scorecard,
    templates,
    themes,
    trends,
)

SECTIONS: list[Callable[[Report], ReportSection | Unanswered | None]] = [
    checkup.checkup,
    actions.actions,
    hits.stronger,
    themes.themes,
    hits.covers,
    hits.titles,
    hits.saves,
    hits.combos,
    trends.rising,
    trends.fading,
    hits.openings,
    hits.weaker,
    hits.decoys,
    templates.templates,
    breakouts.breakouts,
    brands.brands,
    opinions.opinions,
    comments.comments,
    scorecard.scorecard,
    overview.overview,
]

CLOSING: list[Callable[[Report], ReportSection | None]] = [explorer.explorer, checkup.method]
"""The explorer comes after the rest, so that it holds the posts that they cite."""
