"""Mentions in the store's posts and comments, and in plain text files."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import pandas as pd
from duckdb import DuckDBPyConnection
from pydantic import BaseModel

from whattree.schemas.tables.brands import BRAND_MENTIONS
from whattree.tasks.brands.matching import Found, Matcher
from whattree.tasks.brands.stance import NO_STANCE, Stance, stances
from whattree.tasks.comments.selection import AMONG
from whattree.tasks.knowledge import Knowledge

if TYPE_CHECKING:
    from whattree.tasks.model import ModelClient

log = logging.getLogger(__name__)

PLACES = ("title", "picture", "speech", "body", "hashtags", "comment")
"""In the order that a reader meets them."""

_SNIPPET_CHARACTERS = 30  # On each side of a mention: a clause or two.
_PASSAGE_CHARACTERS = 200  # On each side, for the model: enough to show what a word means.
_GLIMPSED_CHARACTERS = 4  # On each side of a doubted one: enough to show the word that it is in.
_NEXT_WORD = 2  # Characters, as most words have.
_WORTH_ASKING = 0.3  # Below this confidence something speaks against the brand.
_SETTLED = {"yes": 0.9, "no": 0.05}  # The confidence after each of the model's rulings.
_POSTS_AT_ONCE = 2000

_TEXTS = f"""
WITH others AS (
    SELECT post_id, list((place, node_id, comment_id, text) ORDER BY node_id, comment_id) AS texts
    FROM (
        SELECT post_id, if(kind = 'speech', 'speech', 'picture') AS place, node_id,
               NULL AS comment_id, what AS text FROM nodes WHERE kind IN ('text_overlay', 'speech')
        UNION ALL SELECT post_id, 'comment', NULL, comment_id, content FROM comments
    ) GROUP BY post_id
)
SELECT post_id, category, title, body, coalesce(array_to_string(hashtags, ' '), ''), texts
FROM posts LEFT JOIN others USING (post_id) WHERE {AMONG} ORDER BY post_id
"""
_SMALLEST_NODES = """
SELECT m.at, arg_max(n.node_id, n.depth) FROM found m JOIN nodes n USING (post_id)
WHERE n.char_start <= m.start AND m.start < n.char_end AND CASE WHEN m.node_id IS NULL
    THEN n.field = m.place ELSE starts_with(n.node_id, m.node_id::VARCHAR || '_') END
GROUP BY m.at
"""


class _Text(NamedTuple):
    """One of a post's texts, and where it stands."""

    place: str
    node_id: str | None
    comment_id: str | None
    words: str | None


class Doubt(NamedTuple):
    """A spelling that fell short of the threshold."""

    brand: str
    post_id: str | None
    confidence: float
    words: str
    """With a little of the text on each side."""
    longer: str
    """With the word after it, which may make a name that leaves no doubt: 半岛酒店."""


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
        self.doubted: list[Doubt] = []

    def in_store(self, con: DuckDBPyConnection, ids: list[str] | None = None) -> pd.DataFrame:
        """The columns of `brand_mentions`, with `start`, for these posts or all."""
        rows: list[dict[str, Any]] = []
        result = con.execute(_TEXTS, {"ids": ids})
        while posts := result.fetchmany(_POSTS_AT_ONCE):
            for post, category, title, body, tags, others in posts:
                own = {"title": title, "body": body, "hashtags": tags}
                texts = [(place, None, None, text) for place, text in own.items()] + (others or [])
                rows += self._in_post(post, category, [_Text(*text) for text in texts])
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
        """Each mention that passes the threshold. `around` is the rest of the post."""
        if found := self._find(text, category, around, post_id):
            (said,) = stances([text], [found], category, self.knowledge)
            yield from (_row(text, *each) for each in zip(found, said, strict=True))

    def _in_post(
        self, post_id: str, category: str | None, texts: list[_Text]
    ) -> Iterator[dict[str, Any]]:
        """The post's own words are read together, and each comment alone. Tags take no stance."""
        words = {text: text.words or "" for text in texts}
        around = "\n".join(words[t] for t in texts if t.place in ("title", "body", "hashtags"))
        found = {text: self._find(words[text], category, around, post_id) for text in texts}
        own = [text for text in texts if text.place not in ("hashtags", "comment")]
        titled = {each.brand for each in found[own[0]]}
        authors = [(own, titled.pop() if len(titled) == 1 else None)]
        authors += [([text], None) for text in texts if text.place == "comment"]
        said: dict[_Text, list[Stance]] = {}
        for group, subject in authors:
            if any(mentions := [found[text] for text in group]):
                read = stances(
                    [words[t] for t in group], mentions, category, self.knowledge, subject
                )
                said.update(zip(group, read, strict=True))
        for text in texts:
            where = {"post_id": post_id} | text._asdict()
            for each, stance in zip(found[text], said.get(text, repeat(NO_STANCE)), strict=False):
                yield where | _row(words[text], each, stance)

    def _find(
        self, text: str, category: str | None, around: str, post_id: str | None
    ) -> list[Found]:
        found = []
        for each in self.matcher.find(text, category, around):
            if self.model and _WORTH_ASKING <= each.confidence < self.threshold:
                passage = _around(text, each, _PASSAGE_CHARACTERS)
                asked = {"brand": each.brand, "words": text[each.start : each.end]}
                verdict = _ask(self.model, asked | {"passage": passage}, post_id)
                each = each._replace(confidence=_SETTLED.get(verdict, each.confidence))
            if each.confidence >= self.threshold:
                found.append(each)
            elif each.confidence > _SETTLED["no"]:
                words = " ".join(_around(text, each, _GLIMPSED_CHARACTERS).split())
                longer = text[each.start : each.end + _NEXT_WORD]
                self.doubted.append(Doubt(each.brand, post_id, each.confidence, words, longer))
        return found


def _row(text: str, found: Found, stance: Stance) -> dict[str, Any]:
    return {
        "brand": found.brand,
        "words": text[found.start : found.end],
        "snippet": _around(text, found, _SNIPPET_CHARACTERS).strip(),
        "kind": found.kind,
        "confidence": found.confidence,
        "stance": stance.polarity,
        "concern": stance.concern,
        "start": found.start,
    }


def _around(text: str, found: Found, reach: int) -> str:
    return text[max(found.start - reach, 0) : found.end + reach]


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
