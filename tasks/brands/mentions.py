"""Mentions in the store's posts and comments, and in plain text files."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal

import pandas as pd
from duckdb import DuckDBPyConnection
from pydantic import BaseModel

from whattree.schemas.tables.brands import BRAND_MENTIONS
from whattree.tasks.brands.matching import Matcher
from whattree.tasks.brands.stance import stance_of
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.comments import class_comment

if TYPE_CHECKING:
    from whattree.tasks.model import ModelClient

log = logging.getLogger(__name__)

PLACES = ("title", "picture", "speech", "body", "hashtags", "comment")
"""In the order that a reader meets them."""

_SNIPPET, _PASSAGE = 30, 200
_WORTH_ASKING, _SETTLED = 0.3, {"yes": 0.9, "no": 0.05}

_TEXTS = """
WITH others AS (
    SELECT post_id, list((place, node_id, comment_id, text) ORDER BY node_id, comment_id) AS texts
    FROM (
        SELECT post_id, if(kind = 'speech', 'speech', 'picture') AS place, node_id,
               NULL AS comment_id, what AS text FROM nodes WHERE kind IN ('text_overlay', 'speech')
        UNION ALL SELECT post_id, 'comment', NULL, comment_id, content FROM comments
    ) GROUP BY post_id
)
SELECT post_id, category, title, body, coalesce(array_to_string(hashtags, ' '), ''), texts
FROM posts LEFT JOIN others USING (post_id) ORDER BY post_id
"""
_SMALLEST_NODES = """
SELECT m.at, arg_max(n.node_id, n.depth) FROM found m JOIN nodes n USING (post_id)
WHERE n.char_start <= m.start AND m.start < n.char_end AND CASE WHEN m.node_id IS NULL
    THEN n.field = m.place ELSE starts_with(n.node_id, m.node_id::VARCHAR || '_') END
GROUP BY m.at
"""


class Ruling(BaseModel):
    """Whether some words mean a brand."""

    verdict: Literal["yes", "no", "uncertain"]


class MentionReader:
    """Turns texts into rows of mentions. A model, if given, settles the doubtful ones."""

    def __init__(
        self, matcher: Matcher, knowledge: Knowledge, threshold: float, model: ModelClient | None
    ) -> None:
        self.matcher, self.knowledge = matcher, knowledge
        self.threshold, self.model = threshold, model

    def in_store(self, con: DuckDBPyConnection) -> pd.DataFrame:
        """The columns of `brand_mentions`, with `start`."""
        rows = []
        result = con.execute(_TEXTS)
        while posts := result.fetchmany(2000):
            for post, category, title, body, tags, others in posts:
                own = {"title": title, "body": body, "hashtags": tags}
                texts = [(place, None, None, text) for place, text in own.items()] + (others or [])
                around = "\n".join(own.values())
                for place, node, comment, text in texts:
                    at = {"post_id": post, "place": place, "node_id": node, "comment_id": comment}
                    rows += [row | at for row in self.in_text(text or "", category, around, post)]
        mentions = pd.DataFrame(rows, columns=[*BRAND_MENTIONS.names, "start"], dtype=object)
        mentions = mentions.astype({"confidence": float, "start": int})
        if len(mentions):
            spans = mentions[["post_id", "place", "node_id", "start"]].reset_index(names="at")
            con.register("found", spans)
            nodes = dict(con.execute(_SMALLEST_NODES).fetchall())
            con.unregister("found")
            kept = [nodes.get(at, node) for at, node in enumerate(mentions["node_id"])]
            mentions["node_id"] = pd.Series(kept, dtype=object)
        return mentions

    def in_text(
        self, text: str, category: str | None = None, around: str = "", post_id: str | None = None
    ) -> Iterator[dict[str, Any]]:
        """Each mention that passes the threshold."""
        found = []
        for each in self.matcher.find(text, category, around):
            if self.model and _WORTH_ASKING <= each.confidence < self.threshold:
                passage = text[max(each.start - _PASSAGE, 0) : each.end + _PASSAGE]
                asked = {"brand": each.brand, "words": text[each.start : each.end]}
                verdict = _ask(self.model, asked | {"passage": passage}, post_id)
                each = each._replace(confidence=_SETTLED.get(verdict, each.confidence))
            if each.confidence >= self.threshold:
                found.append(each)
        folded = fold(text) if found else ""
        for each in found:
            stance, said = stance_of(text, folded, each, found)
            concern = None if stance == "neutral" else class_comment(said, self.knowledge).concern
            yield {
                "brand": each.brand,
                "words": text[each.start : each.end],
                "snippet": text[max(each.start - _SNIPPET, 0) : each.end + _SNIPPET].strip(),
                "kind": each.kind,
                "confidence": each.confidence,
                "stance": stance,
                "concern": concern,
                "start": each.start,
            }


def class_of(brands: Sequence[str], kinds: Sequence[str], own: str) -> str:
    """What a text with these mentions is to the analyst's own brand."""
    ours = {kind for brand, kind in zip(brands, kinds, strict=True) if brand == own}
    if ours:
        return "direct" if "direct" in ours else "indirect"
    return "competitor_only" if len(brands) else "none"


def _ask(model: ModelClient, material: dict[str, str], post_id: str | None) -> str:
    from whattree.tasks.model import CallFailed

    try:
        return model.ask("brand_mention", material, Ruling, post_id=post_id).reply.verdict
    except CallFailed as error:
        log.warning("The model did not settle a mention of %s: %s", material["brand"], error)
        return "uncertain"
