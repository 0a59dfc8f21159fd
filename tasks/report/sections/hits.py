"""The questions that are answered by an effect and its interval."""

from __future__ import annotations

import numpy as np
import pandas as pd

from whattree.tasks import findings
from whattree.tasks.common.wording import percent, times
from whattree.tasks.findings.study import FEW_POSTS
from whattree.tasks.report.context import Report, ReportSection, Unanswered
from whattree.tasks.report.lists import (
    EXAMPLES,
    MAIN,
    OTHER,
    Finding,
    FindingList,
    Row,
    described,
    effect,
    effects,
    groups,
    note_of,
    sort_of,
    untold,
    why_empty,
)

_UNDECIDED = ("chance", "weaker", "inseparable")


def stronger(report: Report) -> ReportSection | Unanswered:
    if not len(report.hits):
        few = report.checkup.too_few
        if report.is_scoped:
            return nothing(report, "hits", report.ability("hits"))
        return Unanswered("hits", _too_few(report) if few else why_empty(report.hits))
    t, told = report.words, filter(report.is_told, groups(report.hits))
    names = [t.feature(row["feature"], row["family"]) for row in told]
    return report.section(
        "hits",
        "findings",
        listing=effects(report, report.hits, MAIN),
        elsewhere=names and not report.is_scoped and t("list.elsewhere", names=t.join(names)),
        notes=report.notes_on(report.hits),
    )


def titles(report: Report) -> ReportSection | Unanswered:
    if not len(found := in_places(report, ["title"])):
        return nothing(report, "titles", report.ability("hits"))
    return report.section("titles", "findings", listing=effects(report, found, len(found)))


def saves(report: Report) -> ReportSection | Unanswered:
    if not len(report.saves):
        return nothing(report, "saves", report.ability("saves"))
    return report.section("saves", "findings", listing=effects(report, report.saves, OTHER))


def openings(report: Report) -> ReportSection | Unanswered:
    t, rows = report.words, report.openings
    if not len(rows) and len(report.hits):
        return Unanswered("openings", " ".join(_own_notes(report)))
    if not len(rows):
        return nothing(report, "openings", report.ability("hits"))
    shown, more = untold(report, rows, OTHER)
    listing = FindingList([effect(report, row) for row in shown], more)
    for finding, row in zip(listing.findings, shown, strict=True):
        finding.support = t(f"openings.{row['trend']}", share=percent(row["share_now"]))
    return report.section("openings", "findings", listing=listing, notes=_own_notes(report))


def _own_notes(report: Report) -> list[str]:
    """What the openings say beyond what the hits have said."""
    return [n for n in report.notes_on(report.openings) if n not in report.hits.attrs["notes"]]


def weaker(report: Report) -> ReportSection | None:
    if not len(report.weaker):
        return None
    return report.section("weaker", "findings", listing=effects(report, report.weaker, OTHER))


def decoys(report: Report) -> ReportSection | None:
    """What a ranking by raw likes would have picked, where something else accounts for it."""
    rows = report.tested(findings.hits, all=True)
    rows = rows[(rows["tier"] == "rejected") & rows["looks_like_hit"].astype(bool)]
    rows = rows[~rows["reason"].isin(_UNDECIDED)]
    if report.is_scoped:  # A client is warned only against what the report might lead it to try.
        rows = rows[np.array([report.is_told(row) for row in rows.to_dict("records")], bool)]
    # A few of each reason tell more than many of the commonest.
    rows = rows[rows["leads_group"].astype(bool)].groupby("reason").head(3)
    if not len(rows):
        return None
    t, listed = report.words, []
    shown = groups(rows)[:OTHER]
    report.evidence.load(post for row in shown for post in row["examples"][:EXAMPLES])
    for row in shown:
        finding = described(report, row, "rejected")
        finding.verdict = t.label("reason", row["reason"])
        finding.figure, finding.small_print = f"×{times(row['raw_effect'])}", t("decoys.seems")
        listed.append(finding)
    return report.section("decoys", "findings", listing=FindingList(listed))


def combos(report: Report) -> ReportSection | Unanswered:
    if not len(report.combos):
        return nothing(report, "combos", report.ability("hits"))
    shown, more = untold(report, report.combos, OTHER)
    listing = FindingList([pair(report, row) for row in shown], more)
    return report.section("combos", "findings", listing=listing)


def pair(report: Report, row: Row) -> Finding:
    """A combination, with both of its parts shown in each example."""
    t = report.words
    parts = [(row[f"feature_{s}"], row[f"family_{s}"], row[f"place_{s}"]) for s in "ab"]
    finding = Finding(
        name=" + ".join(t.feature(name, family) for name, family, _ in parts),
        sort=" + ".join(sort_of(t, family, place) for _, family, place in parts),
        badge=row["tier"],
        note=note_of(t, row, row["feature_a"], row["feature_b"]),
        support=t("list.support", posts=int(row["posts"]), authors=int(row["authors"])),
        exhibits=[
            exhibit
            for post in row["examples"][:2]
            for part in parts
            for exhibit in report.evidence.of_feature([post], *part)
        ],
    )
    # Its `effect` is only the part beyond what each would give alone, which its note says.
    finding.figure, finding.small_print = f"×{times(row['together'])}", t("actions.with_both")
    finding.context = row.get("context_note") or ""
    return finding


def in_places(report: Report, places: list[str]) -> pd.DataFrame:
    """The first few findings in these places, and then a few of the weaker."""
    lists = []
    for worse, most in ((False, OTHER), (True, OTHER // 2)):
        rows = pd.concat(report.tested(findings.hits, place=p, weaker=worse) for p in places)
        lists.append(rows[rows["group_id"].isin(rows["group_id"].unique()[:most])])
    return pd.concat(lists)


def _too_few(report: Report) -> str:
    if report.checkup.smallest_effect is None and report.checkup.posts >= FEW_POSTS:
        return why_empty(report.hits)
    if report.checkup.median_likes is None:
        return why_empty(report.hits)
    return report.words("unanswered.too_few", posts=int(report.corpus.posts["likes"].count()))


def nothing(report: Report, name: str, ability: findings.Ability) -> Unanswered:
    """Too little to test is not the same as tested and not found."""
    if report.checkup.too_few:
        return Unanswered(name, _too_few(report))
    if ability.answer == "no":
        return Unanswered(name, ability.why)
    why = "nothing_to_copy" if report.is_scoped else "none_passed"
    said = report.words(f"unanswered.{why}", posts=report.checkup.posts)
    return Unanswered(name, said, tested=True)
