"""Putting the sections together."""

from __future__ import annotations

import logging
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pandas as pd

from whattree.tasks.common.progress import stage
from whattree.tasks.common.wording import counted
from whattree.tasks.report.context import Report, ReportSection, Unanswered
from whattree.tasks.report.lists import load_examples
from whattree.tasks.report.page import page, render
from whattree.tasks.report.sections import (
    CLOSING,
    OF_A_SCOPE,
    OF_A_STORE,
    OF_AN_ACCOUNT,
    TAKE_THE_REST,
)
from whattree.tasks.store import Store
from whattree.tasks.store.demo import is_made_up

log = logging.getLogger(__name__)

_SUBJECTS = """
    SELECT subject FROM (SELECT coalesce(search_term, category) AS subject FROM posts)
    GROUP BY subject ORDER BY count(*) DESC, subject
"""
_SUBJECTS_NAMED = 5


@stage("Writing the report")
def compose(store: Store, lang: str, title: str | None = None) -> str:
    """The whole report, as HTML."""
    with closing(Report(store, lang)) as report:
        order = OF_AN_ACCOUNT if report.client else OF_A_SCOPE if report.is_scoped else OF_A_STORE
        load_examples(report)
        turns = [*(build for build in order if build not in TAKE_THE_REST), *TAKE_THE_REST]
        made = {build: build(report) for build in turns}
        built = [made[build] for build in order]
        sections = [each for each in built if isinstance(each, ReportSection) and each.body]
        unanswered = [each for each in built if isinstance(each, Unanswered)]
        if unanswered := [each for each in unanswered if each.tested or not report.is_scoped]:
            reasons: dict[str, list[str]] = {}
            for question in unanswered:
                reasons.setdefault(question.why, []).append(question.name)
            listed = report.section("unanswered", reasons=reasons)
            sections.append(replace(listed, heading="no_difference" if report.is_scoped else None))
        sections += [section for build in CLOSING if (section := build(report))]
        t, named = report.words, _scope_named(report)
        found = report.con.execute(_SUBJECTS).fetchall()
        subjects = named if report.is_scoped else [t.term(subject) for (subject,) in found]
    report.edits.warn_of_unused()
    if lost := sorted(report.evidence.thumbnails.lost):
        log.warning(
            "Left out, as gone or changed: %s, such as %s", counted(len(lost), "picture"), lost[0]
        )
    title = title or _title(report)
    published = report.own_posts.posts["published"].min()
    body = render(
        "report",
        t,
        title=title,
        sections=sections,
        first_day=None if pd.isna(published) else published.date(),
        last_day=report.own_posts.last_day,
        made_up=is_made_up(report.store),
        subjects=subjects[:_SUBJECTS_NAMED],
        more_subjects=len(subjects[_SUBJECTS_NAMED:]),
        today=datetime.now(ZoneInfo(store.settings.timezone)).date(),
    )
    return page(title, body, t, script="report.js")


def _title(report: Report) -> str:
    t, scope = report.words, report.scope
    if report.client:
        return t("scope.account_title", name=report.client["name"])
    name = next(iter(scope.themes), None) or (scope.category and t.term(scope.category))
    return t("scope.title", name=name) if name else t("report.title")


def _scope_named(report: Report) -> list[str]:
    t, scope = report.words, report.scope
    days = {"since": scope.since, "until": scope.until}
    return [
        *(t("scope.rival", name=report.field.name(key)) for key in scope.accounts[1:]),
        *([t.term(scope.category)] if scope.category else []),
        *(t(f"scope.{end}", day=day) for end, day in days.items() if day),
        *scope.themes,
    ]
