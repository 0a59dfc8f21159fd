"""Putting the sections together."""

from __future__ import annotations

import logging
from datetime import datetime
from zoneinfo import ZoneInfo

from whattree.tasks.common.wording import counted
from whattree.tasks.report.context import Report, ReportSection, Unanswered
from whattree.tasks.report.page import page, render
from whattree.tasks.report.sections import CLOSING, SECTIONS
from whattree.tasks.store import Store
from whattree.tasks.store.demo import is_made_up

log = logging.getLogger(__name__)

_SUBJECTS = """
    SELECT subject FROM (SELECT coalesce(search_term, category) AS subject FROM posts)
    GROUP BY subject ORDER BY count(*) DESC, subject
"""
_SUBJECTS_NAMED = 5


def compose(store: Store, lang: str, title: str | None = None) -> str:
    """The whole report, as HTML."""
    with store.connect() as con:
        report = Report(store, con, lang)
        built = [build(report) for build in SECTIONS]
        sections = [each for each in built if isinstance(each, ReportSection)]
        if unanswered := [each for each in built if isinstance(each, Unanswered)]:
            reasons: dict[str, list[str]] = {}
            for question in unanswered:
                reasons.setdefault(question.why, []).append(question.name)
            sections.append(report.section("unanswered", reasons=reasons))
        sections += [section for build in CLOSING if (section := build(report))]
        subjects = [subject for (subject,) in con.execute(_SUBJECTS).fetchall()]
    if lost := sorted(report.evidence.thumbnails.lost):
        log.warning(
            "Left out, as gone or changed: %s, such as %s", counted(len(lost), "picture"), lost[0]
        )
    t = report.words
    title = title or t("report.title")
    body = render(
        "report",
        t,
        title=title,
        sections=sections,
        checkup=report.checkup,
        made_up=is_made_up(store),
        subjects=[t.term(subject) for subject in subjects[:_SUBJECTS_NAMED]],
        more_subjects=len(subjects[_SUBJECTS_NAMED:]),
        today=datetime.now(ZoneInfo(store.settings.timezone)).date(),
    )
    return page(title, body, t, script="report.js")
