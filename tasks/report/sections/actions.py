"""Up to five things to do. Where nothing passed a test, they are honest next steps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain, islice

import pandas as pd

from whattree.tasks.common.wording import clip
from whattree.tasks.findings.advice.calendar import AHEAD
from whattree.tasks.report.context import Report, ReportSection
from whattree.tasks.report.evidence import Exhibit, Quote
from whattree.tasks.report.lists import (
    Finding,
    Row,
    described,
    effect,
    groups,
    movement,
    weekly_line,
)
from whattree.tasks.report.sections import client, hits, overview

COUNT = 5

_FIRST = 2  # Findings, before what is drawn from the client's own posts.
_ASKED = 3  # Comments, before a question is worth answering in the next post.
_PICTURED = ("cover", "picture")


@dataclass
class Advice:
    """An instruction, and what it rests on."""

    headline: str
    badge: str
    why: str = ""
    finding: Finding | None = None
    exhibits: list[Exhibit] = field(default_factory=list)
    warns: bool = False
    """It says what not to do, which is no way to open a report."""


def actions(report: Report) -> ReportSection | None:
    found = _from_findings(report)
    steps = chain(islice(found, _FIRST), _for_the_client(report), found, _to_answer(report))
    chosen = list(islice(steps, COUNT))
    tested = any(action.finding for action in chosen)
    if not (tested or report.client):
        chosen += islice(_next_steps(report), COUNT - len(chosen))
    if not chosen:
        return None
    chosen.sort(key=lambda action: action.warns)
    t = report.words
    intro = t.as_of(report.corpus.last_day)
    stale = bool(intro)
    intro += t(f"actions.{'tested' if tested else 'described' if report.is_scoped else 'untested'}")
    tiers = [tier for tier in ("confirmed", "lead") if any(a.badge == tier for a in chosen)]
    section = report.section("actions", actions=chosen, intro=intro, tiers=tiers)
    return replace(section, heading="next_steps") if stale or len(chosen) < COUNT else section


def _from_findings(report: Report) -> Iterator[Advice]:
    """The best of each kind of advice, then the second best; leads only after what is surer."""
    found, trends = _advice(report.hits), _advice(report.trends)
    fading = {row["feature"] for row in trends if row["direction"] == "falling"}
    worse = set(report.weaker["feature"])
    found = [row for row in found if row["feature"] not in fading]
    rising = {row["feature"]: row for row in trends if row["direction"] == "rising"}
    kinds = {
        "both": [r | {"rise": rising[r["feature"]]} for r in found if r["feature"] in rising],
        "opening": [row for row in _advice(report.openings) if row["feature"] not in fading],
        "in_title": [row for row in found if row["place"] == "title"],
        "cover": [row for row in found if row["place"] in _PICTURED],
        "use": found,
        "timing": _advice(report.timing),
        # A client has better things to do than to watch a word, which has its own section.
        "rising": [row for name, row in rising.items() if name not in worse and not report.client],
        "pair": _advice(report.combos),
        # How to write carries over to any post, which a subject does not.
        "saves": sorted(_advice(report.saves), key=lambda row: _form(report, row) != "any"),
        "avoid": sorted(_advice(report.weaker), key=lambda row: _form(report, row) != "any"),
    }
    used: set[str] = set()
    for leads in (False, True):
        waiting = {
            k: [r for r in rows if (r.get("tier") == "lead") == leads] for k, rows in kinds.items()
        }
        for _ in range(COUNT):
            for kind, rows in waiting.items():
                fresh = (r for r in rows if not _names(r) & used and not report.is_told(r))
                if row := next(fresh, None):
                    used |= _names(row)
                    report.tell([row, row.get("rise", row)])
                    yield _action(report, kind, row)
            if not leads and not any(r.get("tier") == "confirmed" for r in found):
                break  # Trends alone must not crowd out every lead.


def _advice(rows: pd.DataFrame) -> list[Row]:
    return [row for row in groups(rows) if row["advice"]]


def _names(row: Row) -> set[str]:
    if "feature_a" in row:
        return {f"{row['feature_a']} + {row['feature_b']}"}
    return {row["feature"], *(name for name, _ in row["also"])}


def _features(row: Row) -> list[tuple[str, str]]:
    """The name and family of each feature that a finding advises."""
    if "feature_a" in row:
        return [(row[f"feature_{end}"], row[f"family_{end}"]) for end in "ab"]
    return [(row["feature"], row["family"]), *row["also"]]


def _action(report: Report, kind: str, row: Row) -> Advice:
    t = report.words
    finding = {"pair": hits.pair, "rising": movement}.get(kind, effect)(report, row)
    name, why = clip(finding.name, 60), finding.note
    if kind == "in_title" and row["family"] != "hashtag":
        # "title hook: question" would say "title" twice.
        name = name.rpartition(": ")[2].removeprefix(t.label("place", "title"))
    if kind == "both":
        why = t("actions.and", first=why, second=row["rise"]["note"])
        finding.trend = weekly_line(report, row["rise"])
    if kind == "opening":
        total = report.corpus.seen(row["place"]).sum()
        why += t("actions.little_used", posts=int(row["posts"]), total=total)
    if report.client and kind != "avoid" and _form(report, row) != "any":
        why += _our_best(report, report.client["author_id"], row)
    if kind != "avoid" and report.knowledge.is_risky(_features(row)):
        why += t("actions.risky")
    if kind in ("cover", "use") and row["place"] in _PICTURED:
        kind = row["place"]
    key = f"{kind}.{_form(report, row)}"
    key = key if key in t.group("advice") else f"{kind}.any"
    headline = t(f"advice.{key}", name=name)
    return Advice(headline, finding.badge, why, finding, finding.exhibits, kind == "avoid")


def _our_best(report: Report, client_id: str, row: Row) -> str:
    """What the client has already done with a subject that it is told to take up."""
    ours = report.corpus.has(row["feature"], row["family"], row["place"])
    ours = ours & report.field.by(client_id)
    return "".join(
        report.words(
            "actions.our_best", posts=ours.sum(), title=clip(p["title"], 30), likes=p["likes"]
        )
        for p in report.field.best(ours, "likes")[:1]
    )


def _form(report: Report, row: Row) -> str:
    """A tag is added and a subject is written about; a way of writing is tried."""
    if row.get("family") == "hashtag":
        return "tag"
    subjects = {concept.type for concept in report.knowledge.concepts.values()}
    subjects |= {"phrase", "theme", "custom"}
    return "subject" if row.get("family") in subjects else "any"


def _for_the_client(report: Report) -> Iterator[Advice]:
    if not report.client:
        return
    t, why = report.words, ""
    for kind, key in (("strong", "more_of"), ("gaps", "also_try"), ("weak", "less_of")):
        rows = [row for row in report.conclusions if row["kind"] == kind and row["acts"]]
        # What worked for others must have passed a test.
        if rows := [row for row in rows if kind != "gaps" or row["tier"] != "described"]:
            names = (t("actions.quoted", name=t.feature(r["feature"], r["family"])) for r in rows)
            why += t(f"actions.{key}", names=t.join(names))
    if why:
        yield Advice(t("actions.rebalance"), "description", why + t("actions.then_check"))
    if theirs := report.client["their_best"]:
        named = (t("actions.rival", name=e["name"], likes=t.count(e["likes"])) for e in theirs)
        why = t("actions.rivals_why", posts=t.join(named))
        best = [each for each, _ in client.exhibits(report, theirs)]
        yield Advice(t("actions.rivals"), "description", why, exhibits=best)
    # A season whose posts peak after it has begun gives no day to plan for.
    coming = [row for row in report.calendar.to_dict("records") if row["peak_days"] <= 0]
    today = date.today()
    soon = [row for row in coming if today <= row["next_start"] <= today + AHEAD]
    if row := max(soon, key=lambda row: row["posts"], default=None):
        best, last = [e for e, _ in client.exhibits(report, row["examples"])], row["last_time"]
        why = row["note"] + t(f"actions.season_{'own' if last['posts'] else 'none'}", **last)
        yield Advice(t("actions.season", name=row["subject"]), "description", why, exhibits=best)


def _to_answer(report: Report) -> Iterator[Advice]:
    t = report.words
    asked = [c for c in report.voices.concerns["asks"] if c.name and len(c.comments) >= _ASKED]
    for concern in asked[:1]:
        why = t("actions.asked", comments=len(concern.comments), posts=concern.posts)
        quoted = [
            Exhibit(c["post_id"], c["node_id"], c["title"], c["url"], None, Quote(said, "", ""))
            for c in concern.quoted[:3]
            if (said := clip(c["content"], 120))
        ]
        yield Advice(t("actions.answer", name=concern.name), "description", why, exhibits=quoted)


def _next_steps(report: Report) -> Iterator[Advice]:
    t, posts = report.words, report.corpus.posts
    if len(posts) > 1 and posts["likes"].max() > 0:
        best = overview.best_posts(report, 3)
        yield Advice(t("actions.read"), "description", t("actions.read_why"), exhibits=best)
    if report.is_scoped:
        return
    for rows in list(overview.commonest(report).values())[: len(posts) > 1]:
        common = described(report, rows[0], "description")
        why = t("actions.common_why", posts=int(rows[0]["posts"]), total=len(posts))
        headline = t("actions.common", name=clip(common.name, 60))
        yield Advice(headline, "description", why, exhibits=common.exhibits)
    for advice in report.checkup.collect_next:
        yield Advice(advice, "collect")
    for step in ("experiment", "review", "again"):
        yield Advice(t(f"actions.{step}"), "habit")
