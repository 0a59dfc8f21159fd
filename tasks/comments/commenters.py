"""What commenters ask for, praise and object to, grouped by what it is about."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyConnection

from whattree.schemas.errors import UsageError
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.wording import Wording, clip
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.search.elements import category_in, search
from whattree.tasks.store import Store
from whattree.tasks.store.query import dicts
from whattree.tasks.text.comments import class_comment

if TYPE_CHECKING:
    import pandas as pd

say = Wording("commands")

SORTS = {
    "asks": ("question", "request"),
    "praise": ("praise", "desire", "thanks"),
    "complaints": ("complaint", "doubt"),
}
MOST_READ = 20_000
COLUMNS = ("sort", "concern", "comments", "posts", "quotes", "examples")

_QUOTED = 3
_SHORT = 20
_AMONG = "($ids::VARCHAR[] IS NULL OR post_id IN (SELECT unnest($ids::VARCHAR[])))"
# Chosen by a hash, so that the counts of a large store are those of a fair sample.
_REMARKS = f"""
    SELECT * FROM (
        SELECT DISTINCT ON (post_id, comment_id)
            post_id, comment_id, node_id, intent, content, c.likes, title, url
        FROM (SELECT post_id, node_id, intent, unnest(comment_ids) AS comment_id FROM highlights)
        JOIN comments c USING (post_id, comment_id) JOIN posts USING (post_id)
        WHERE list_contains($intents, intent) AND trim(content) <> '' AND {_AMONG}
        ORDER BY post_id, comment_id, intent, node_id
    ) ORDER BY hash(post_id, comment_id) LIMIT {MOST_READ}
"""
_COUNTS = f"""
    SELECT count(*), count(DISTINCT post_id) FROM comments SEMI JOIN posts USING (post_id)
    WHERE {_AMONG}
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

    ids = _chosen(store, topic, post, category)
    with store.connect() as con:
        total, posts = count_comments(con, ids)
        sorts = concerns(con, store.knowledge(), lang, ids)
    rows = [
        (
            sort, concern.name or say("commenters.other", lang), len(concern.comments),
            concern.posts, [clip(tidy(c["content"]), 40) for c in concern.quoted],
            [c["post_id"] for c in concern.quoted],
        )
        for sort, found in sorts.items()
        for concern in sorted(found, key=lambda concern: concern.name is None)
    ]  # fmt: skip
    listed = sum(row[2] for row in rows)
    note = "none" if not total else "sampled" if listed >= MOST_READ else "read"
    frame = pd.DataFrame(rows, columns=list(COLUMNS))
    frame.attrs["notes"] = [
        say(f"commenters.{note}", lang, comments=total, posts=posts, listed=listed)
    ]
    return frame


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
    for remark in sorted(remarks, key=lambda remark: -(remark["likes"] or 0)):
        name = class_comment(remark["content"], knowledge).concern
        name = name and named(name)
        found[sort_of[remark["intent"]]].setdefault(name, Concern(name)).comments.append(remark)
    return {
        sort: sorted(each.values(), key=lambda c: (-len(c.comments), -c.posts))
        for sort, each in found.items()
    }


def _chosen(
    store: Store, topic: str | None, post: str | None, category: str | None
) -> list[str] | None:
    """The ids of the posts that meet every filter; None where there is no filter."""
    if not topic and post is None and category is None:
        return None
    with store.connect() as con:
        category = category and category_in(con, category, store)
        rows = con.execute(
            "SELECT post_id FROM posts WHERE ($1::VARCHAR IS NULL OR post_id = $1) "
            "AND ($2::VARCHAR IS NULL OR category = $2)",
            [post, category],
        ).fetchall()
    if post is not None and not rows:
        where = f"the category {category}" if category else store.root
        raise UsageError(f"There is no post {post} in {where}. Find one: whattree search WORDS")
    ids = {found for (found,) in rows}
    if topic:
        ids &= {row["post_id"] for row in search(store, topic, limit=1_000_000)}
    return sorted(ids)
