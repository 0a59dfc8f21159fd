"""Comments, from rows of their own or from inside a post's."""

from __future__ import annotations

from collections import Counter
from datetime import UTC, datetime
from typing import Any

from whattree.schemas.message import Message
from whattree.schemas.post import Comment
from whattree.tasks.reading import cells, ids
from whattree.tasks.reading.authors import creator_hash
from whattree.tasks.reading.counts import UNKNOWN, Count
from whattree.tasks.reading.exporters import vocabulary
from whattree.tasks.reading.headers import parse_header
from whattree.tasks.reading.row import BadRowError, MappedRow
from whattree.tasks.reading.times import AMBIGUOUS_DATES, resolve_time

MAX_REPLY_DEPTH = 20


def comment_cells(row: MappedRow) -> tuple[list[Any], Count]:
    """A post's column named `comments` holds either the comments or how many there are."""
    parts: dict[int | None, list[Any]] = {}
    stated = UNKNOWN
    for index, cell in row.cells("comment_list"):
        cell, number = cells.decoded(cell), parse_header(row.layout.headers[index]).number
        if number is not None and isinstance(cell, str | int | float):  # 评论1 is one comment.
            cell = [cell] if cells.text_of(cell).strip() not in ("", *vocabulary().unknown) else []
        if not isinstance(cell, list):
            try:
                stated = row.count_in(index) if stated.value is None else stated
                continue
            except ValueError:
                if cell and not isinstance(cell, str):
                    row.complain(index, "not a list of comments")
                texts = cell.split("||") if isinstance(cell, str) else []
                cell = [text.strip() for text in texts if text.strip()]
        earlier = parts.get(number, [])
        is_text = number is None and all(isinstance(item, str) for item in (*earlier, *cell))
        parts[number] = (
            earlier + [t for t in cell if t not in earlier] if is_text else earlier or cell
        )
    listed = parts.get(None) or [item for part in parts.values() for item in part]
    return listed, UNKNOWN if "comments" in row.layout.columns else stated


class CommentReader:
    """Gathers the comments in one row, each before its replies."""

    def __init__(self, post_id: str, collected: datetime | None) -> None:
        self._post_id, self._collected = post_id, collected
        self._made_ids: Counter[str] = Counter()
        self.found: list[Comment] = []
        self.writers: dict[str, list[str]] = {}

    def add_beside_post(self, row: MappedRow) -> None:
        """The comment of a sheet that repeats the post on each comment's row."""
        if content := row.text("comment_text"):
            key = row.first("comment_id", ids.clean_id) or ""
            if not key or ids.is_rounded(key):
                key = ids.stable_id(ids.MADE_COMMENT, self._post_id, content)
            moment = row.time("comment_time", self._collected)
            published = resolve_time(moment, key, row.sheet.zone)[0] if moment else None
            self.found.append(
                Comment(
                    comment_id=key[: ids.MAX_ID_CHARS],
                    content=content,
                    likes=row.count("comment_likes").value,
                    published_at=published.astimezone(UTC) if published else None,
                )
            )

    def add_all(
        self, row: MappedRow, items: list[Any], parent: str | None = None, depth: int = 0
    ) -> None:
        if depth > MAX_REPLY_DEPTH:
            raise BadRowError(Message("its replies are nested more than {} deep", MAX_REPLY_DEPTH))
        matcher = row.sheet.matcher
        for item in items:
            if item is None:
                continue
            if len(self.found) >= (limit := row.sheet.settings.reading.max_comments):
                row.warn(
                    Message(
                        "Comments after a post's first {:,} were left out (reading.max_comments)",
                        limit,
                    )
                )
                return
            record = item if isinstance(item, dict) else {"content": item}
            headers, values = matcher.flatten((str(key), cell) for key, cell in record.items())
            layout = matcher.layout(headers, "comments")
            if layout.has("content", "comment_id", "replies"):
                self.add(MappedRow(row.sheet, layout, values, row.number), parent, depth)
            elif headers:
                message = Message(
                    "Comments were not read, as none of their keys is known as the text: {}. A "
                    "mapping line such as `KEY: content` reads them",
                    ", ".join(key[:40] for key in headers[:8]),
                )
                row.sheet.warnings.add(message, row.sheet.source, first=True)

    def add(self, row: MappedRow, parent: str | None = None, depth: int = 0) -> Count:
        """Gives back the comment's likes."""
        content, likes = row.text("content"), row.count("likes")
        moment = row.time("published_at", self._collected)
        key = (row.first("comment_id", ids.clean_id) or "")[: ids.MAX_ID_CHARS]
        if not key or ids.is_rounded(key):
            who = row.first("commenter", ids.clean_id)
            when = ids.rough_time(moment.fixed if moment else None, row.sheet.zone)
            key = ids.stable_id(ids.MADE_COMMENT, self._post_id, key, parent, content, when, who)
            self._made_ids[key] += 1
            key += f"-{self._made_ids[key]}" if self._made_ids[key] > 1 else ""
        for named in row.parsed("parent_id", ids.clean_id):
            if named.strip("0.") and named != key and not ids.is_rounded(named):
                parent = named[: ids.MAX_ID_CHARS]
                break
        self.writers[key] = list(map(creator_hash, row.parsed("commenter", ids.clean_id)))
        published = resolve_time(moment, key, row.sheet.zone)[0] if moment else None
        if moment and moment.readings and not published:
            row.warn(AMBIGUOUS_DATES)
        self.found.append(
            Comment(
                comment_id=key,
                parent_comment_id=parent,
                content=content,
                likes=likes.value,
                published_at=published.astimezone(UTC) if published else None,
            )
        )
        if isinstance(replies := row.first("replies", cells.decoded), list):
            self.add_all(row, replies, key, depth + 1)
        return likes
