"""What commenters ask for, praise and object to, grouped by what it is about."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyConnection

from whattree.tasks.comments.selection import AMONG, chosen_posts, unread_note
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.wording import Wording, clip
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store import Store
from whattree.tasks.store.query import dicts
from whattree.tasks.text.comments import with_confidence
from whattree.tasks.text.opinions import COUNTED, QUOTED_FIRST

if TYPE_CHECKING:
    import pandas as pd

say = Wording("commands")

SORTS = {
    "asks": ("question", "request"),
    "praise": ("praise", "desire", "thanks"),
    "complaints": ("complaint", "doubt"),
}
MOST_READ = 20_000
"""Remarks. A larger store is sampled, so that a command still answers in seconds."""
COLUMNS = ("sort", "concern", "comments", "posts", "quotes", "examples")

_QUOTES = 3
_QUOTE_CHARACTERS = 40  # What fits a table's cell.
_SHORT = 20  # Characters: a comment of one or two clauses.
_NAMED_BY_INTENT = ("desire", "thanks")
# Chosen by a hash, so that the counts of a large store are those of a fair sample. Praise and
# complaints are the opinions. A highlight's count only for a comment that has no opinion: one of
# stickers alone, one that a model read, or one stored before opinions were. A comparison praises
# one thing and faults another in the same words, and with no thing named here it is neither.
_REMARKS = f"""
    WITH judged AS (
        SELECT post_id, comment_id, node_id, aspect, quote, confidence,
            CASE polarity WHEN 'positive' THEN 'praise' ELSE 'complaint' END AS intent
        FROM opinions
        WHERE comment_id IS NOT NULL AND polarity <> 'neutral' AND confidence >= {COUNTED}
    ),
    noticed AS (SELECT post_id, unnest(comment_ids) AS comment_id, node_id, intent FROM highlights),
    remarks AS (
        (
            FROM judged
            QUALIFY count(DISTINCT intent) OVER (PARTITION BY post_id, comment_id, quote) = 1
        )
        UNION ALL BY NAME
        SELECT n.* FROM noticed n ANTI JOIN judged j
            ON n.post_id = j.post_id AND n.comment_id = j.comment_id
            AND n.intent IN ('praise', 'complaint', 'doubt')
    )
    SELECT * FROM (
        SELECT DISTINCT ON (post_id, comment_id, intent, aspect)
            remarks.*, content, c.likes, title, url
        FROM remarks JOIN comments c USING (post_id, comment_id) JOIN posts USING (post_id)
        WHERE list_contains($intents, intent) AND trim(content) <> '' AND {AMONG}
            AND c.by_author IS NOT TRUE
        ORDER BY post_id, comment_id, intent, aspect, confidence DESC, node_id
    ) ORDER BY hash(post_id, comment_id), intent, aspect LIMIT {MOST_READ}
"""
_COUNTS = f"""
    SELECT count(*), count(DISTINCT post_id) FROM comments SEMI JOIN posts USING (post_id)
    WHERE {AMONG}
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

        Those surely read come first, and then short ones: a long comment says several things, of
        which this may be the least.
        """
        distinct = list({tidy(c["content"]).strip(): c for c in reversed(self.comments)}.values())
        distinct = sorted((c for c in distinct if tidy(c["content"]).strip()), key=_quoting_order)
        first = {comment["post_id"]: comment for comment in reversed(distinct)}
        return sorted(distinct, key=lambda c: first[c["post_id"]] is not c)[:_QUOTES]


def _quoting_order(comment: dict[str, Any]) -> tuple[float, bool, int]:
    sureness = min(comment["confidence"], QUOTED_FIRST)
    return -sureness, len(tidy(comment["content"])) > _SHORT, -(comment["likes"] or 0)


def commenters(
    store: Store,
    topic: str | None = None,
    *,
    post: str | None = None,
    category: str | None = None,
    lang: str = "zh",
) -> pd.DataFrame:
    """A row for each sort of remark and what it is about. `attrs["notes"]` says what was read."""
    import pandas as pd

    ids = chosen_posts(store, topic, post, category)
    with store.connect() as con:
        total, posts = count_comments(con, ids)
        sorts = concerns(con, store.knowledge(), lang, ids)
        unread = unread_note(con, lang)
    rows = [
        (
            sort, concern.name or say("commenters.other", lang), len(concern.comments),
            concern.posts, [clip(tidy(c["content"]), _QUOTE_CHARACTERS) for c in concern.quoted],
            [c["post_id"] for c in concern.quoted],
        )
        for sort, found in sorts.items()
        for concern in sorted(found, key=lambda concern: concern.name is None)
    ]  # fmt: skip
    listed = count_remarks(concern for found in sorts.values() for concern in found)
    sampled = sum(row[2] for row in rows) >= MOST_READ
    note = "none" if not total else "sampled" if sampled else "read"
    frame = pd.DataFrame(rows, columns=list(COLUMNS))
    frame.attrs["notes"] = [
        say(f"commenters.{note}", lang, comments=total, posts=posts, listed=listed),
        *(unread if total else []),
    ]
    return frame


def count_remarks(concerns: Iterable[Concern]) -> int:
    """How many comments these concerns hold. One that makes several points counts once."""
    return len({(c["post_id"], c["comment_id"]) for each in concerns for c in each.comments})


def count_comments(con: DuckDBPyConnection, ids: Collection[str] | None = None) -> tuple[int, int]:
    """How many comments there are under these posts, or all, and under how many of them."""
    ((total, posts),) = con.execute(_COUNTS, {"ids": ids}).fetchall()
    return total, posts


def concerns(
    con: DuckDBPyConnection, knowledge: Knowledge, lang: str, ids: Collection[str] | None = None
) -> dict[str, list[Concern]]:
    """For each sort of remark, what it is about, the commonest first."""
    named = knowledge.english if lang == "en" else str
    sort_of = {intent: sort for sort, intents in SORTS.items() for intent in intents}
    remarks = dicts(con.execute(_REMARKS, {"intents": list(sort_of), "ids": ids}))
    found: dict[str, dict[str | None, Concern]] = {sort: {} for sort in SORTS}
    unjudged = [remark for remark in remarks if not remark["aspect"]]
    classed = with_confidence([remark["content"] for remark in unjudged], knowledge)
    for remark, (read, confidence) in zip(unjudged, classed, strict=True):
        remark["confidence"] = confidence
        by_intent = remark["intent"] in _NAMED_BY_INTENT
        intents = knowledge.cues["comment_intent"]
        remark["aspect"] = intents[remark["intent"]].zh if by_intent else read.concern
    for remark in sorted(remarks, key=lambda remark: -(remark["likes"] or 0)):
        if remark["quote"] and len(tidy(remark["content"])) > _SHORT:
            remark["content"] = remark["quote"]
        name = remark["aspect"] and named(remark["aspect"])
        found[sort_of[remark["intent"]]].setdefault(name, Concern(name)).comments.append(remark)
    return {
        sort: sorted(each.values(), key=lambda c: (-len(c.comments), -c.posts))
        for sort, each in found.items()
    }
