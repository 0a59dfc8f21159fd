"""What commenters ask, praise and object to, grouped by what it is about."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from whattree.tasks.report.context import Report, Section, Unanswered
from whattree.tasks.store.query import dicts
from whattree.tasks.text.comments import class_comment
from whattree.tasks.wording import tidy

SORTS = {
    "asks": ("question", "request"),
    "praise": ("praise", "desire", "thanks"),
    "complaints": ("complaint", "doubt"),
}

_READ = 20_000
_GROUPS = 6
_QUOTED = 3
_SHORT = 20
# Chosen by a hash, so that the counts of a large store are those of a fair sample.
_REMARKS = f"""
    SELECT * FROM (
        SELECT DISTINCT ON (post_id, comment_id)
            post_id, comment_id, node_id, intent, content, c.likes, title, url
        FROM (SELECT post_id, node_id, intent, unnest(comment_ids) AS comment_id FROM highlights)
        JOIN comments c USING (post_id, comment_id) JOIN posts USING (post_id)
        WHERE list_contains($intents, intent) AND trim(content) <> ''
        ORDER BY post_id, comment_id, intent, node_id
    ) ORDER BY hash(post_id, comment_id) LIMIT {_READ}
"""


@dataclass
class Concern:
    """Comments of one sort about one thing, the best liked first."""

    name: str | None
    comments: list[dict[str, Any]] = field(default_factory=list)

    @property
    def posts(self) -> int:
        return len({comment["post_id"] for comment in self.comments})

    @property
    def quoted(self) -> list[dict[str, Any]]:
        """A few, with different words, from as many posts as there are.

        Short ones come first: a long comment says several things, of which this may be the least.
        """
        distinct = list({tidy(c["content"]).strip(): c for c in reversed(self.comments)}.values())
        distinct.sort(key=lambda c: (len(tidy(c["content"])) > _SHORT, -(c["likes"] or 0)))
        first = {comment["post_id"]: comment for comment in reversed(distinct)}
        return sorted(distinct, key=lambda c: first[c["post_id"]] is not c)[:_QUOTED]


def comments(report: Report) -> Section | Unanswered:
    t, sorts = report.words, concerns(report)
    ((total, posts),) = report.con.execute(
        "SELECT count(*), count(DISTINCT post_id) FROM comments SEMI JOIN posts USING (post_id)"
    ).fetchall()
    if not any(sorts.values()):
        why = t("comments.unsorted", comments=total) if total else t("comments.none")
        return Unanswered("comments", why)
    counts = {sort: sum(len(c.comments) for c in found) for sort, found in sorts.items()}
    shown = {}
    for sort, found in sorts.items():
        named = [concern for concern in found if concern.name][:_GROUPS]
        rest = [comment for c in found if c not in named for comment in c.comments]
        shown[sort] = named + ([Concern(None, rest)] if rest else [])
        for concern in shown[sort]:
            for comment in concern.quoted:
                report.evidence.cited.setdefault(comment["post_id"], set()).add(comment["node_id"])
    notes = [t("comments.count", comments=total, posts=posts)]
    if sum(counts.values()) >= _READ:
        notes.append(t("comments.sampled", read=_READ))
    return report.section("comments", sorts=shown, counts=counts, notes=notes)


def concerns(report: Report) -> dict[str, list[Concern]]:
    """For each sort of remark, what it is about, the commonest first."""
    return report.corpus.keep("report concerns", lambda: _concerns(report))


def _concerns(report: Report) -> dict[str, list[Concern]]:
    knowledge = report.knowledge
    sort_of = {intent: sort for sort, intents in SORTS.items() for intent in intents}
    remarks = dicts(report.con.execute(_REMARKS, {"intents": list(sort_of)}))
    found: dict[str, dict[str | None, Concern]] = {sort: {} for sort in SORTS}
    for remark in sorted(remarks, key=lambda remark: -(remark["likes"] or 0)):
        name = class_comment(remark["content"], knowledge).concern
        name = name and report.words.term(name)
        found[sort_of[remark["intent"]]].setdefault(name, Concern(name)).comments.append(remark)
    return {
        sort: sorted(named.values(), key=lambda c: (-len(c.comments), -c.posts))
        for sort, named in found.items()
    }
