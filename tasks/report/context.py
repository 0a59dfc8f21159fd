"""What every section is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection
from markupsafe import Markup

from whattree.tasks import findings
from whattree.tasks.report.evidence import Evidence
from whattree.tasks.report.page import render
from whattree.tasks.report.pictures import ThumbnailCache
from whattree.tasks.report.words import Words
from whattree.tasks.store import Store


@dataclass(frozen=True)
class ReportSection:
    """One part of the report. The wording has its `nav`, `title` and `intro` under its `name`."""

    name: str
    body: Markup


@dataclass(frozen=True)
class Unanswered:
    """A question that these posts cannot answer. Such questions are listed together."""

    name: str
    why: str


class Report:
    """A store, a language, and the findings that several sections share."""

    def __init__(self, store: Store, con: DuckDBPyConnection, lang: str) -> None:
        self.store, self.con, self.lang = store, con, lang
        self.knowledge = store.knowledge()
        self.words = Words(lang, self.knowledge)
        self.corpus = findings.load_corpus(store)
        self.evidence = Evidence(con, self.knowledge, ThumbnailCache(store.root))

    def section(self, name: str, template: str | None = None, /, **values: Any) -> ReportSection:
        """A section from its template, which by default has its name."""
        return ReportSection(name, render(template or name, self.words, **values))

    @cached_property
    def checkup(self) -> findings.Checkup:
        return findings.checkup(self.corpus, lang=self.lang)

    @cached_property
    def hits(self) -> pd.DataFrame:
        return self.tested(findings.hits)

    @cached_property
    def weaker(self) -> pd.DataFrame:
        return self.tested(findings.hits, weaker=True)

    @cached_property
    def trends(self) -> pd.DataFrame:
        return findings.trends(self.corpus, lang=self.lang)

    @cached_property
    def openings(self) -> pd.DataFrame:
        return self.tested(findings.openings)

    @cached_property
    def saves(self) -> pd.DataFrame:
        return self.tested(findings.saves)

    @cached_property
    def combos(self) -> pd.DataFrame:
        return self.tested(findings.combos)

    def tested(self, find: Callable[..., pd.DataFrame], **options: Any) -> pd.DataFrame:
        """A list of effects; an empty one where the check-up says that posts are too few.

        The report holds several lists, and on a handful of posts one would too often be chance.
        """
        rows = find(self.corpus, lang=self.lang, **options)
        return rows.head(0) if self.checkup.too_few else rows

    def ability(self, key: str) -> findings.Ability:
        """What the check-up says of one kind of question."""
        return next(ability for ability in self.checkup.can_show if ability.key == key)
