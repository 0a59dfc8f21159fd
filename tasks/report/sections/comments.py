"""What commenters ask, praise and object to, grouped by what it is about."""

from __future__ import annotations

from whattree.tasks.comments import commenters
from whattree.tasks.comments.commenters import MOST_READ, Concern
from whattree.tasks.comments.selection import unread_note
from whattree.tasks.report.context import Report, ReportSection, Unanswered

_GROUPS = 6  # Concerns named in a column. The rest are put together.


def comments(report: Report) -> ReportSection | Unanswered:
    t, sorts = report.words, report.voices.concerns
    total, posts = commenters.count_comments(report.own_con)
    if not any(sorts.values()):
        why = t("comments.unsorted", comments=total) if total else t("comments.none")
        return Unanswered("comments", why)
    counts = {sort: commenters.count_remarks(found) for sort, found in sorts.items()}
    shown = {}
    for sort, found in sorts.items():
        named = [concern for concern in found if concern.name][:_GROUPS]
        others = (comment for c in found if c not in named for comment in c.comments)
        rest = list({(c["post_id"], c["comment_id"]): c for c in others}.values())
        shown[sort] = named + ([Concern(None, rest)] if rest else [])
        for concern in shown[sort]:
            for comment in concern.quoted:
                report.evidence.cited.setdefault(comment["post_id"], set()).add(comment["node_id"])
    notes = [t("comments.count", comments=total, posts=posts)]
    notes += unread_note(report.own_con, report.lang)
    if sum(len(c.comments) for found in sorts.values() for c in found) >= MOST_READ:
        notes.append(t("comments.sampled", read=MOST_READ))
    return report.section("comments", sorts=shown, counts=counts, notes=notes)
