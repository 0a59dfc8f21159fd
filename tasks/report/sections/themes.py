"""A map of what the posts are about."""

from __future__ import annotations

from typing import Any

from whattree.tasks.findings.maps import abridged
from whattree.tasks.report.context import Report, ReportSection, Unanswered


def themes(report: Report) -> ReportSection | Unanswered:
    found = report.themes
    if not len(found):
        return Unanswered("themes", " ".join(found.attrs["notes"]))
    groups: dict[str | None, list[dict[Any, Any]]] = {}
    kept = abridged(found)
    rows = kept.astype(object).where(kept.notna(), None).to_dict("records")
    for row in rows:
        head = row["feature"] if row["breadth"] == "broad" else row["parent"]
        groups.setdefault(head, []).append(row)
    posts = report.corpus.posts.set_index("post_id")[["url", "likes"]]
    posts = posts.loc[list({post for row in rows for post in row["examples"]})].astype(object)
    known = dict(zip(posts.index, posts.where(posts.notna(), None).to_numpy(), strict=True))
    for row in rows:
        titled = zip(row["examples"], row["titles"], strict=True)
        row["typical"] = [(post, title, *known[post]) for post, title in titled]
    more = len(found) - len(rows)
    notes = found.attrs["notes"] + [report.words("themes.more", more=more)] * bool(more)
    shown = list(groups.values())
    return report.section("themes", groups=shown, widest=found["share"].max(), notes=notes)
