"""What is said of each brand, word for word."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from whattree.tasks.brands.study import Study
from whattree.tasks.brands.verdicts import BrandVerdict
from whattree.tasks.common.markup import without
from whattree.tasks.text.opinions import OVERALL

SIDES = ("positive", "negative", "unsure")

_OF_ONE_VOICE = 2  # On each side, so that one long review does not fill it.

_SOURCES = """
    SELECT post_id, comment_id, coalesce(nullif(title, ''), body, ''), url, voice.likes FROM (
        SELECT post_id, NULL AS comment_id, likes FROM posts
        UNION ALL SELECT post_id, comment_id, likes FROM comments
    ) voice JOIN posts USING (post_id) WHERE post_id IN (SELECT unnest($1::VARCHAR[]))
"""


def verbatim(said: Sequence[BrandVerdict], study: Study) -> list[dict[str, Any]]:
    """A row for each passage, by brand and `side`; within those, one from each voice and then a
    second, the most liked first. `likes` are those of the comment or post that says it."""
    with study.store.connect() as con:
        found = con.execute(_SOURCES, [[each.post_id for each in said]]).fetchall()
    sources = {row[:2]: row[2:] for row in found}
    rows: dict[tuple[str, str, str], dict[str, Any]] = {}
    voiced = Counter[tuple[str | None, ...]]()
    for each, aspects in _joined(said):
        side = each.polarity if each.sure else "unsure"
        voice = each.target, side, each.post_id, each.comment_id
        parts = [without(part) for part in (each.before, each.quote, each.after)]
        key = each.target, side, "".join(parts)
        if key not in rows and voiced[voice] < _OF_ONE_VOICE:
            title, url, likes = sources[each.post_id, each.comment_id]
            named = [study.knowledge.cues["aspect"][aspect].zh for aspect in aspects]
            rows[key] = (
                {"brand": each.target, "side": side, "aspects": named, "parts": parts}
                | {"comment": each.comment_id is not None, "turn": voiced[voice]}
                | {"title": title, "url": url, "likes": likes}
            )
            voiced[voice] += 1

    def order(row: dict[str, Any]) -> tuple[int, ...]:
        place = study.names.index(row["brand"]), SIDES.index(row["side"])
        return *place, row["turn"], -(row["likes"] or 0)

    return sorted(rows.values(), key=order)


def _joined(said: Sequence[BrandVerdict]) -> list[tuple[BrandVerdict, list[str]]]:
    """Each with its aspects. One whose lead-in holds the last one like it takes it in."""
    joined: list[tuple[BrandVerdict, list[str]]] = []
    latest: dict[tuple[object, ...], int] = {}
    for each in said:
        aspects = [each.aspect_id] if each.sure and each.aspect_id != OVERALL else []
        alike = each.post_id, each.comment_id, each.target, each.polarity, each.sure
        if (at := latest.get(alike)) is not None:
            last, earlier = joined[at]
            if last.quote in each.before:
                quote = each.before[each.before.rindex(last.quote) :] + each.quote
                whole = each._replace(before=last.before, quote=quote)
                joined[at] = whole, list(dict.fromkeys(earlier + aspects))
                continue
        latest[alike] = len(joined)
        joined.append((each, aspects))
    return joined
