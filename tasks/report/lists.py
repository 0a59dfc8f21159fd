"""Rows of findings as the lists that the report draws: named, plotted, and with evidence."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from whattree.tasks.common.wording import between, percent, times
from whattree.tasks.findings import weekly_shares
from whattree.tasks.findings.arrays import rows_of
from whattree.tasks.findings.timing import TIMING
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.report.charts import Scale, ShareLine, line
from whattree.tasks.report.context import Report
from whattree.tasks.report.evidence import Exhibit
from whattree.tasks.report.words import Words

EXAMPLES = 3
MAIN, OTHER = 40, 10
"""Findings in the main list, and in any other."""
RECENT_WEEKS = 4

_AT_HOME = 0.6

Row = dict[Any, Any]


@dataclass
class Finding:
    """One line of a list."""

    name: str
    sort: str
    """What kind of feature it is, and where it stands."""
    badge: str
    """A key of the wording's `badge` group, and the class that colours it."""
    note: str
    support: str
    home: str = ""
    """The category that most of its posts are in, where the store has several."""
    context: str = ""
    """Why it is not advice, if it is not."""
    figure: str = ""
    small_print: str = ""
    also: list[str] = field(default_factory=list)
    interval: tuple[float, float, float] | None = None
    earlier: float | None = None
    """An earlier multiplier, to set beside the interval."""
    trend: ShareLine | None = None
    verdict: str = ""
    """Words that stand in place of a plot."""
    exhibits: list[Exhibit] = field(default_factory=list)


@dataclass
class FindingList:
    """Findings that share an axis."""

    findings: list[Finding]
    more: int = 0
    """How many further ones were left out."""

    @property
    def scale(self) -> Scale | None:
        values = [v for f in self.findings if f.interval for v in (*f.interval, f.earlier or 1)]
        return Scale.around(values) if values else None


def groups(rows: pd.DataFrame) -> list[Row]:
    """The first row of each finding, with the rest of its group as `also`; advice first."""
    heads: dict[object, Row] = {}
    for number, row in enumerate(rows.to_dict("records")):
        head = heads.setdefault(row.get("group_id", number), row | {"also": []})
        if row.get("feature") != head.get("feature"):
            # Only the first few are named, and a template is the easiest to copy.
            at = 0 if row["family"] == "template" else len(head["also"])
            head["also"].insert(at, (row["feature"], row["family"]))
    return sorted(heads.values(), key=lambda row: bool(row.get("context")))


def load_examples(report: Report) -> None:
    """Read those that lead the main lists together, since each reading scans the store."""
    others = (report.weaker, report.saves, report.trends, report.timing)
    leading = groups(report.hits)[: MAIN + 2 * OTHER]  # Covers and titles are listed apart.
    leading += [row for rows in others for row in groups(rows)[: 2 * OTHER]]
    report.evidence.load(post for row in leading for post in row["examples"][:EXAMPLES])


def untold(report: Report, rows: pd.DataFrame, limit: int) -> tuple[list[Row], int]:
    """The first findings that no section has shown, now noted as shown; and how many are left."""
    every = [row for row in groups(rows) if not report.is_told(row)]
    report.tell(every[:limit])
    report.evidence.load(post for row in every[:limit] for post in row["examples"][:EXAMPLES])
    return every[:limit], len(every[limit:])


def effects(
    report: Report, rows: pd.DataFrame, limit: int, examples: int = EXAMPLES
) -> FindingList:
    """Rows of hits, as interval plots."""
    shown, more = untold(report, rows, limit)
    return FindingList([effect(report, row, examples) for row in shown], more)


def effect(report: Report, row: Row, examples: int = EXAMPLES) -> Finding:
    """One hit."""
    finding = described(report, row, row["tier"], examples)
    add_interval(finding, row["likely_effect"], row["likely_low"], row["likely_high"])
    return finding


def add_interval(finding: Finding, middle: float, low: float, high: float) -> None:
    if all(math.isfinite(value) for value in (middle, low, high)):
        finding.interval = (low, middle, high)
        finding.figure, finding.small_print = f"×{times(middle)}", between(middle, low, high)


def movements(report: Report, rows: pd.DataFrame, limit: int) -> FindingList:
    """Rows of trends, as lines."""
    shown, more = untold(report, rows, limit)
    return FindingList([movement(report, row) for row in shown], more)


def movement(report: Report, row: Row) -> Finding:
    """One trend."""
    finding = described(report, row, "new" if row["new"] else row["direction"])
    finding.trend = weekly_line(report, row)
    finding.support = report.words("list.lately", support=finding.support)
    finding.figure = percent(row["share_now"])
    finding.small_print = report.words("list.was", share=percent(row["share_before"]))
    return finding


def weekly_line(report: Report, row: Row) -> ShareLine | None:
    weeks = weekly_shares(report.corpus, [(row["feature"], row["family"], row["place"])])
    return line(weeks["share"].astype(float).tolist(), RECENT_WEEKS)


def described(report: Report, row: Row, badge: str, examples: int = EXAMPLES) -> Finding:
    """A feature's name, support and evidence, with no plot yet."""
    t, name = report.words, (row["feature"], row["family"], row["place"])
    shown = t.feature(*name[:2])
    return Finding(
        name=shown,
        sort=sort_of(t, row["family"], row["place"]),
        badge=badge,
        note=note_of(t, row, row.get("explained_by")),
        support=t("list.support", posts=int(row["posts"]), authors=int(row["authors"])),
        home=_home(report, name),
        context=row.get("context_note") or "",
        also=list(dict.fromkeys(t.feature(*other) for other in row.get("also", []))),
        exhibits=_exhibits(report, row["examples"][:examples], name),
    )


def _exhibits(report: Report, posts: list[str], name: tuple[str, str, str]) -> list[Exhibit]:
    if name[1] == TIMING:  # No part of a post shows it.
        return [report.evidence.of_post(each) for each in report.evidence.load(posts)]
    return report.evidence.of_feature(posts, *name)


def _home(report: Report, name: tuple[str, str, str]) -> str:
    """Advice drawn from one category may not carry over to the rest, so say which."""
    corpus, column = report.corpus, report.corpus.column(*name)
    numbers, names = corpus.keep("numbered", lambda: pd.factorize(corpus.posts["category"]))
    own = numbers[rows_of(corpus.matrix, column)] if column is not None else numbers[:0]
    if not len(own := own[own >= 0]) or names[home := np.bincount(own).argmax()] == GENERAL:
        return ""
    if not (own == home).mean() >= _AT_HOME > (numbers == home).mean():
        return ""
    return report.words("list.home", category=report.words.term(names[home]))


def note_of(t: Words, row: Row, *names: object) -> str:
    """A row's sentence, with the features that it quotes named as the report names them."""
    note = row.get("note") or ""
    for name in names:
        note = note.replace(f"“{name}”", f"“{t.term(str(name))}”")
    return note


def sort_of(t: Words, family: str, place: str) -> str:
    """A family and a place, without saying the same thing twice."""
    kind = t.label("family", family)
    if family in ("hashtag", TIMING):
        return kind
    where = t.label("place", place)
    return kind if where.lower() in kind.lower() else f"{kind} · {where}"


def why_empty(rows: pd.DataFrame) -> str:
    """What the findings have to say about a list with nothing in it."""
    return " ".join(rows.attrs.get("notes", []))
