"""Word of mouth (口碑): the stored opinions, counted by product and aspect."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyConnection

from whattree.tasks.comments.selection import AMONG, chosen_posts, unread_note
from whattree.tasks.common.wording import Wording
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store import Store
from whattree.tasks.store.query import dicts
from whattree.tasks.text.opinions import COUNTED, OVERALL, QUOTED_FIRST

if TYPE_CHECKING:
    import pandas as pd

say = Wording("commands")

COLUMNS = ("target", "aspect", "positive", "negative", "posts", "praise", "complaints", "examples")

OPINIONS = f"(SELECT *, confidence >= {QUOTED_FIRST} AS sure FROM opinions)"
"""The view, with whether each is fit to quote to a client."""

_QUOTES = 3
_TELLING_CHARACTERS = 7  # A longer quote says no more; a shorter one, such as 好看, says less.

_TALLY = """
    count(DISTINCT voice) FILTER (polarity = 'positive') AS positive,
    count(DISTINCT voice) FILTER (polarity = 'negative') AS negative,
    count(DISTINCT post_id) AS posts"""
# A voice is an author or a comment, so that a long review or a busy account counts once.
_ASPECTS = f"""
    WITH said AS (
        SELECT o.*, title, url, coalesce(post_id || ' ' || comment_id, author_id, post_id) AS voice,
            (sure, contains(lower(quote), lower(coalesce(target, ''))),
                least(length(quote), {_TELLING_CHARACTERS}), confidence,
                post_id, quote, node_id, voice) AS merit
        FROM {{opinions}} o JOIN posts USING (post_id)
        WHERE polarity <> 'neutral' AND confidence >= {COUNTED} AND {AMONG}
    ),
    targets AS (SELECT target, count(DISTINCT voice) AS voices, {_TALLY} FROM said GROUP BY target),
    aspects AS (
        SELECT target, aspect, bool_or(aspect_id = '{OVERALL}') AS overall, {_TALLY}
        FROM said GROUP BY target, aspect
    ),
    one_a_voice AS (
        SELECT DISTINCT ON (target, aspect, polarity, voice) * FROM said ORDER BY merit DESC
    ),
    different AS (
        SELECT DISTINCT ON (target, aspect, polarity, quote) * FROM one_a_voice ORDER BY merit DESC
    ),
    best AS (
        FROM different QUALIFY
        row_number() OVER (PARTITION BY target, aspect, polarity ORDER BY merit DESC) <= {_QUOTES}
    ),
    quoted AS (
        SELECT target, aspect, list(
            struct_pack(post_id, node_id, comment_id, quote, polarity, confidence, sure, title, url)
            ORDER BY merit DESC
        ) AS quotes FROM best GROUP BY target, aspect
    )
    SELECT t AS whole, a.* EXCLUDE (target), a.positive + a.negative AS voices, quotes
    FROM aspects a
    JOIN targets t ON a.target IS NOT DISTINCT FROM t.target
    JOIN quoted q ON a.target IS NOT DISTINCT FROM q.target AND a.aspect = q.aspect
    ORDER BY a.target IS NULL, t.voices DESC, a.target, overall, a.positive + a.negative DESC,
        a.aspect
"""


@dataclass(frozen=True)
class Reputation:
    """What is said of one product or brand. Counts are of voices: authors and comments."""

    target: str | None
    """None holds the opinions of things that nobody named."""
    voices: int
    positive: int
    negative: int
    posts: int
    aspects: list[dict[str, Any]]
    """With `aspect`, `positive`, `negative`, `posts` and `quotes`; the most spoken of first,
    and 整体 last."""


def is_shared(row: Mapping[Any, Any]) -> bool:
    """Whether two voices agree on an aspect. One may be misread, or one person's whim."""
    return bool(max(row["positive"], row["negative"]) > 1)


def surely_quoted(reputation: Reputation) -> Reputation:
    """For a client's eyes: only sure quotes, and no aspect that rests on one unsure voice."""
    aspects = [
        row | {"quotes": [q for q in row["quotes"] if q["sure"]]} for row in reputation.aspects
    ]
    return replace(reputation, aspects=[row for row in aspects if row["quotes"] or is_shared(row)])


def reputations(
    con: DuckDBPyConnection, ids: Collection[str] | None = None, opinions: str = OPINIONS
) -> list[Reputation]:
    """Under these posts, or all: the most spoken of first, and the unnamed last.

    `opinions` is SQL for `OPINIONS`, or for its rows with other targets.
    """
    rows = dicts(con.execute(_ASPECTS.format(opinions=opinions), {"ids": ids}))
    by_target = groupby(rows, lambda row: row["whole"])
    return [Reputation(**whole, aspects=list(aspects)) for whole, aspects in by_target]


def word_of_mouth(
    store: Store,
    topic: str | None = None,
    *,
    post: str | None = None,
    category: str | None = None,
    lang: str = "zh",
) -> pd.DataFrame:
    """A row for each product and aspect. `attrs["notes"]` says how to read it, and
    `attrs["solid"]` which rows are more than a stray remark."""
    ids, knowledge = chosen_posts(store, topic, post, category), store.knowledge()
    named = knowledge.english if lang == "en" else str
    with store.connect() as con:
        found, unread = reputations(con, ids), unread_note(con, lang)
    frame = as_rows(found, named, say("opinions.unnamed", lang))
    read = [say("opinions.read", lang)] if found else []
    frame.attrs["notes"] = read + unread or [say("opinions.none", lang)]
    frame.attrs["solid"] = [
        _is_solid(each, row, knowledge) for each in found for row in each.aspects
    ]
    return frame


def _is_solid(whole: Reputation, row: Mapping[str, Any], knowledge: Knowledge) -> bool:
    """Whether two voices agree or one is surely read, of a brand or of what several posts judge."""
    concept = knowledge.concept_named(whole.target or "")
    brand = bool(concept and knowledge.concepts[concept].type == "brand")
    return (brand or (bool(whole.target) and whole.posts > 1)) and (
        is_shared(row) or any(q["sure"] for q in row["quotes"])
    )


def as_rows(
    found: list[Reputation], named: Callable[[str], str], unnamed: str = ""
) -> pd.DataFrame:
    """A row for each target and aspect, with `COLUMNS`. `named` translates the packs' names."""
    import pandas as pd

    rows = [
        (
            named(each.target) if each.target else unnamed,
            named(row["aspect"]), row["positive"], row["negative"], row["posts"],
            [q["quote"] for q in row["quotes"] if q["polarity"] == "positive"],
            [q["quote"] for q in row["quotes"] if q["polarity"] == "negative"],
            list(dict.fromkeys(q["post_id"] for q in row["quotes"])),
        )
        for each in found
        for row in each.aspects
    ]  # fmt: skip
    return pd.DataFrame(rows, columns=list(COLUMNS))
