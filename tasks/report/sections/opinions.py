"""Word of mouth: what each product is praised and faulted for."""

from __future__ import annotations

from dataclasses import replace

from whattree.tasks.comments.selection import unread_note
from whattree.tasks.comments.word_of_mouth import Reputation, is_shared, surely_quoted
from whattree.tasks.report.context import Report, ReportSection, Unanswered

_SIDES = ("positive", "negative")
_LEAST_VOICES = 3  # One or two may be misread, or one person's whim.
_PRODUCTS, _ASPECTS, _QUOTES = 12, 6, 2  # What a page holds; quotes are of each polarity.


def opinions(report: Report) -> ReportSection | Unanswered:
    t, unread = report.words, unread_note(report.own_con, report.lang)
    enough = [each for each in report.voices.reputations if each.voices >= _LEAST_VOICES]
    enough = [each for each in map(_trimmed, enough) if each.aspects]
    named = [each for each in enough if each.target]
    # What nobody named is a mixture, and is shown only for want of anything better.
    shown = (named or enough)[:_PRODUCTS]
    if not shown:
        return Unanswered("opinions", "".join(unread) or t("opinions.few", least=_LEAST_VOICES))
    for quote in (q for each in shown for aspect in each.aspects for q in aspect["quotes"]):
        report.evidence.cited.setdefault(quote["post_id"], set()).add(quote["node_id"])
    more = [t("opinions.more", more=len(named) - _PRODUCTS)] if len(named) > _PRODUCTS else []
    return report.section("opinions", products=shown, notes=more + unread)


def _trimmed(reputation: Reputation) -> Reputation:
    """With the aspects and quotes that are shown."""
    aspects = []
    shared = list(filter(is_shared, surely_quoted(reputation).aspects))
    for row in shared[:_ASPECTS] + [row for row in shared[_ASPECTS:] if row["overall"]]:
        sides = ([q for q in row["quotes"] if q["polarity"] == side] for side in _SIDES)
        aspects.append(row | {"quotes": [q for side in sides for q in side[:_QUOTES]]})
    return replace(reputation, aspects=aspects)
