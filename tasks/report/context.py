"""What every section is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup

from whattree.tasks import findings
from whattree.tasks.accounts.conclusions import conclusions
from whattree.tasks.accounts.field import HABIT, AccountField, Row, field_of
from whattree.tasks.accounts.mix import is_of_the_making
from whattree.tasks.accounts.profile import profile
from whattree.tasks.accounts.seasons import seasons
from whattree.tasks.comments.voices import Voices, voices
from whattree.tasks.findings.advice.calendar import occasions_in
from whattree.tasks.findings.timing import timing_hits
from whattree.tasks.report.edits import read_edits
from whattree.tasks.report.evidence import Evidence
from whattree.tasks.report.page import render
from whattree.tasks.report.pictures import ThumbnailCache
from whattree.tasks.report.words import Words
from whattree.tasks.store import Store
from whattree.tasks.store.scope import PostScope, ScopedStore


@dataclass(frozen=True)
class ReportSection:
    """One part of the report. The wording has its `nav`, `title` and `intro` under its `name`."""

    name: str
    body: Markup
    heading: str | None = None
    """Where else its wording is."""


@dataclass(frozen=True)
class Unanswered:
    """A question that these posts cannot answer. Such questions are listed together."""

    name: str
    why: str
    tested: bool = False
    """Nothing passed, which is an answer of a kind. A client is told only of these."""


class Report:
    """A store, a language, and the findings that several sections share. Close it after use.

    Of a scope's accounts the first is the client and the rest its rivals. They narrow only
    `own_con`: one account is too little to test anything on, so `store` keeps every account.
    """

    def __init__(self, store: Store, lang: str) -> None:
        self.whole, self.scope = store, PostScope()
        if isinstance(store, ScopedStore):
            self.whole, self.scope = store.whole, store.scope
        self.lang, self.knowledge = lang, store.knowledge()
        self.words = Words(lang, self.knowledge)
        self.store = self._narrowed(()).snapshot()
        self.con = self.own_con = self.store.connect()
        self._own_store = self.store
        if self.scope.accounts:
            self._own_store = self._narrowed(self.scope.accounts[:1]).snapshot()
            self.own_con = self._own_store.connect()
        self.corpus = findings.load_corpus(self.store)
        self.evidence = Evidence(self.con, self.knowledge, ThumbnailCache(store.root))
        client = next(iter(self.scope.accounts), None)
        self.edits = read_edits(store, client, self.field.names, self.knowledge.english)
        self._told: set[tuple[object, ...]] = set()

    @property
    def is_scoped(self) -> bool:
        """A scoped report is for a client. It has only advice, and no notes for the analyst."""
        return bool(self.scope.given())

    def close(self) -> None:
        self.con.close()
        self.own_con.close()

    def _narrowed(self, accounts: tuple[str, ...]) -> Store:
        scope = replace(self.scope, accounts=accounts)
        return ScopedStore(self.whole, scope) if scope.given() else self.whole

    def section(self, name: str, template: str | None = None, /, **values: Any) -> ReportSection:
        """A section from its template, which by default has its name.

        One whose `listing` was all told in other sections has no body, and is left out, unless
        it says so in `elsewhere`.
        """
        if "listing" in values and not (values["listing"].findings or values.get("elsewhere")):
            return ReportSection(name, Markup())
        return ReportSection(name, render(template or name, self.words, **values))

    def tell(self, rows: Iterable[Row]) -> None:
        """Note that these findings are shown, so that no later list repeats them."""
        self._told.update(key for row in rows for key in _keys(row))

    def is_told(self, row: Row) -> bool:
        return not self._told.isdisjoint(_keys(row))

    @property
    def field(self) -> AccountField:
        return field_of(self.corpus, self.lang)

    @cached_property
    def client(self) -> Row | None:
        """The profile of the account that the report is about."""
        accounts = self.scope.accounts
        return profile(self.field, accounts[0], accounts[1:]) if accounts else None

    @cached_property
    def conclusions(self) -> list[Row]:
        """The client's, less what is struck."""
        return conclusions(self.field, self.client, self.edits.keeps) if self.client else []

    @cached_property
    def own_posts(self) -> findings.Corpus:
        """The client's posts, or with no client all of them."""
        accounts = self.scope.accounts
        return self.corpus.where(self.field.by(accounts[0])) if accounts else self.corpus

    @cached_property
    def voices(self) -> Voices:
        return voices(self._own_store, self.lang)

    @cached_property
    def calendar(self) -> pd.DataFrame:
        found = seasons(self.field, (), next(iter(self.scope.accounts), None))
        return found[found["subject"].map(self.edits.keeps).astype(bool)]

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
        rows = self._shown(findings.trends(self.corpus, lang=self.lang))
        # That a festival is near is no news to a client, who has the calendar.
        dated = [
            self.is_scoped and bool(occasions_in(name, self.knowledge)) for name in rows["feature"]
        ]
        return rows[~np.array(dated, dtype=bool)]

    @cached_property
    def openings(self) -> pd.DataFrame:
        return self.tested(findings.openings)

    @cached_property
    def timing(self) -> pd.DataFrame:
        return self.tested(timing_hits)

    @cached_property
    def themes(self) -> pd.DataFrame:
        return self.unstruck(findings.theme_map(self.corpus, self.con, lang=self.lang))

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
        rows = self.edits.kept(rows) if options.get("all") else self._shown(rows)
        return rows.head(0) if self.checkup.too_few else rows

    def _shown(self, rows: pd.DataFrame) -> pd.DataFrame:
        rows = self.edits.kept(rows)
        if not self.is_scoped or "advice" not in rows:
            return rows
        wanted = [row["advice"] and self._concerns(row) for row in rows.to_dict("records")]
        return rows[np.array(wanted, dtype=bool)]

    def _concerns(self, row: Row) -> bool:
        """A way of writing carries over to any account; a subject, only if its like post on it.
        A warning against one concerns only a client that has lately kept posting on it."""
        if not self.client:
            return True
        alike = self.field.by(*(peer["author_id"] for peer in self.client["peers"]))
        least = 1
        if row.get("effect", 1) < 1:
            alike, least = self.field.by(self.client["author_id"]) & self.field.recent, HABIT
        parts = (
            (row[f"feature{end}"], row[f"family{end}"], row[f"place{end}"])
            for end in (("_a", "_b") if "feature_a" in row else ("",))
        )
        return all(
            is_of_the_making(family, place)
            or self.corpus.has(feature, family, place)[alike].sum() >= least
            for feature, family, place in parts
        )

    def notes_on(self, rows: pd.DataFrame) -> list[str]:
        """What a list tells the analyst: how to collect more, and which command to run."""
        return [] if self.is_scoped else list(rows.attrs["notes"])

    def unstruck(self, groups: pd.DataFrame) -> pd.DataFrame:
        """Themes or cover styles, less those struck by name or as one finding with a struck one."""
        for weaker in (False, True) if self.edits.struck else ():
            found = findings.hits(self.corpus, lang=self.lang, weaker=weaker)
            gone = found.drop(self.edits.kept(found).index)
            groups = groups[~groups["feature"].isin(gone["feature"])]
        return self.edits.kept(groups)

    def ability(self, key: str) -> findings.Ability:
        """What the check-up says of one kind of question."""
        return next(ability for ability in self.checkup.can_show if ability.key == key)


def _keys(row: Row) -> set[tuple[object, ...]]:
    """What is claimed, and of what. A rise, more likes and more saves are three findings."""
    if "feature_a" in row:
        return {("pair", row["feature_a"], row["feature_b"])}
    claim = "trend" if "direction" in row else row.get("metric", "likes")
    names = [row["feature"], *(name for name, _ in row.get("also", ()))]
    return {(claim, name) for name in names}
