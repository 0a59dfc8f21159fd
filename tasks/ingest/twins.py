"""Finding a post or a comment that has no id of its own under the id that it was stored with."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from datetime import datetime, tzinfo

from duckdb import DuckDBPyConnection

from whattree.schemas.post import Arrival, Comment
from whattree.tasks.reading.ids import MADE_COMMENT, MADE_POST, former_ids, rough_time
from whattree.tasks.store.forgetting import Forgotten


class Twins:
    """The made ids of one version of a store."""

    def __init__(self, con: DuckDBPyConnection, forgotten: Forgotten, zone: tzinfo) -> None:
        query = "SELECT post_id, published_at FROM posts WHERE starts_with(post_id, ?)"
        self._stored: dict[str, datetime | None] = dict(con.execute(query, [MADE_POST]).fetchall())
        self._forgotten, self._zone = forgotten, zone

    def as_stored(self, arrival: Arrival) -> Arrival:
        """The arrival under the id of the same post, if that is stored or was forgotten."""
        post = arrival.post
        if not post or arrival.post_id in self._stored or not (self._stored or self._forgotten):
            return arrival
        others = [key for each in arrival.fingerprints for key in former_ids(each, self._zone)]
        found = [
            key
            for key in others
            if key in self._stored and _same_minute(self._stored[key], post.published_at)
        ] or [key for key in others if self._forgotten.has_post(key)]
        if not found:
            return arrival
        renamed = {"post_id": found[0]}
        return arrival.model_copy(update=renamed | {"post": post.model_copy(update=renamed)})


def comments_as_stored(arrival: Arrival, stored: list[Comment], zone: tzinfo) -> list[Comment]:
    """The arrival's comments. One with a made id takes that of a stored one that it repeats."""
    arriving, known = ({c.comment_id for c in side} for side in (arrival.comments, stored))
    unclaimed = defaultdict(list)
    for comment in stored:
        if comment.comment_id.startswith(MADE_COMMENT) and comment.comment_id not in arriving:
            unclaimed[_words(comment)].append(comment)
    if not unclaimed:
        return arrival.comments

    def repeats(new: Comment, old: Comment) -> bool:
        if new.published_at and old.published_at:
            return rough_time(new.published_at, zone) == rough_time(old.published_at, zone)
        # With nothing to have changed its id, the same words are another reader's.
        resaved = (new.content, new.published_at) != (old.content, old.published_at)
        return resaved or bool(arrival.fingerprints)

    renamed: dict[str | None, str] = {}
    for new in arrival.comments:
        if new.comment_id.startswith(MADE_COMMENT) and new.comment_id not in known:
            alike = unclaimed[_words(new)]
            if twin := next((old for old in alike if repeats(new, old)), None):
                alike.remove(twin)
                renamed[new.comment_id] = twin.comment_id
    return [
        comment.model_copy(
            update={
                name: renamed.get(key := getattr(comment, name), key)
                for name in ("comment_id", "parent_comment_id")
            }
        )
        for comment in arrival.comments
    ]


def _words(comment: Comment) -> str:
    return "".join(unicodedata.normalize("NFC", comment.content).split())


def _same_minute(one: datetime | None, other: datetime | None) -> bool:
    """An unknown time agrees with any."""
    return one is None or other is None or one.timestamp() // 60 == other.timestamp() // 60
