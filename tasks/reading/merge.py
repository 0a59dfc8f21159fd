"""One post from two readings of it.

A later collection wins, except with a text that is only a poorer copy of the earlier one.
Where times cannot order two readings, the second is taken as the newer.
"""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, TypeVar

from whattree.schemas.post import COUNTS, Comment, Counts, Media, Post
from whattree.tasks.common.markup import skeleton
from whattree.tasks.reading.ids import NAMED_AUTHOR, is_note_id
from whattree.tasks.reading.times import EARLIEST

T = TypeVar("T")

KINDS: tuple[Literal["image", "video", "audio"], ...] = ("image", "video", "audio")
ANOTHER_POST = (
    "another post has this id, with another text and author. If this is a comment on it, the "
    "mapping line for its text is `HEADER: content`"
)
_RECENT = 50
"""Readings that a later row may still go among. Looking at all would take quadratic time."""
_STATUS = {"missing": 0, "unreadable": 1, "ok": 2}
_LOST = re.compile(r"[?\ufffd]")
_ELLIPSIS = re.compile(r"(?:\.{3}|……?) ?(?:展开|全文)?\s{0,3}$")


def merge_posts(a: Post, b: Post) -> Post:
    """All that two readings of one post say. It equals `a` when `b` says nothing new."""
    times = _collected(a), _collected(b)
    # The same row of the same file, read again: whatever differs was edited there.
    rewritten = a.source == b.source != "" and None not in (a.row, b.row) and times[0] == times[1]
    history = _merge_history(a.history, b.history, rewritten)
    old, new = (a, b) if rewritten or _is_newer(a, b, history) else (b, a)
    later = None not in times and times[0] != times[1]
    if rewritten and (b.body or not a.body):
        title, body, hashtags = b.title, b.body, b.hashtags
    else:
        title, body = _text(old.title, new.title, later), _text(old.body, new.body, later)
        hashtags = _hashtags(old, new, body)
    published_at, approximate = _published(old, new)
    merged = Post(
        post_id=a.post_id,
        author_id=max(new.author_id, old.author_id, key=_author_rank),
        author_name=new.author_name or old.author_name,
        post_type=new.post_type or old.post_type,
        published_at=published_at,
        published_approx=approximate,
        title=title,
        body=body,
        hashtags=hashtags,
        search_terms=sorted({*a.search_terms, *b.search_terms}),
        url=min(filter(None, (a.url, b.url)), key=_url_rank, default=None),
        media=_merge_media(a.media, b.media, b_is_newer=new is b, rewritten=rewritten),
        history=history,
        source=a.source,
    )
    # A row is named only while it alone gives the post's content and latest counts.
    for post in (a, b):
        if _content(post) == _content(merged):
            merged.source, merged.row = post.source, post.row
            break
    return merged


def is_another(post: Post, other: Post) -> bool:
    """Whether two rows with one id cannot be readings of one post, as a comment and its post."""
    if post is other:
        return False
    mine, theirs = ([text for text in (p.title, p.body) if text] for p in (post, other))
    if (
        not mine
        or not theirs
        or any(_is_copy(a, b) or _is_copy(b, a) for a in mine for b in theirs)
    ):
        return False
    if post.author_id and post.author_id == other.author_id:
        return False
    if post.author_name and other.author_name:
        return post.author_name != other.author_name
    if _author_rank(post.author_id) == _author_rank(other.author_id) > 0:
        return True
    # With no author to go by: an edit keeps a title, if not the same one.
    return bool(post.body and other.body) and bool(post.title) != bool(other.title)


def standing(post: Post) -> tuple[bool, int]:
    """Of two that claim one id, the post has a title and more counts than the comment."""
    return bool(post.title), sum(getattr(post.counts, name) is not None for name in COUNTS)


def merge_comments(a: list[Comment], b: list[Comment]) -> list[Comment]:
    """Each comment once, oldest first, with its fullest text and its highest count."""
    found: dict[str, Comment] = {}
    for comment in (*a, *b):
        known = found.setdefault(comment.comment_id, comment)
        if known is not comment and known != comment:
            found[comment.comment_id] = Comment(
                comment_id=comment.comment_id,
                parent_comment_id=_greater(known.parent_comment_id, comment.parent_comment_id),
                content=max(known.content, comment.content, key=_fullness),
                likes=_greater(known.likes, comment.likes),
                published_at=_greater(known.published_at, comment.published_at),
                by_author=known.by_author or comment.by_author,
            )
    return sorted(found.values(), key=lambda c: (c.published_at or EARLIEST, c.comment_id))


def merge_rows(posts: list[Post]) -> Post:
    """One post from the rows of one run, whatever their order."""
    merged, *rest = sorted(posts, key=_age) if len(posts) > 1 else posts
    settled: list[Counts] = []
    for post in rest:
        # Two rows of one file are two readings, not one that was edited.
        row, recent = merged.row, merged.history[-_RECENT:]
        settled += merged.history[:-_RECENT]
        before = merged.model_copy(update={"row": None, "history": recent})
        merged = merge_posts(before, post)
        if _content(merged) == _content(before):
            merged.row = row
    return merged.model_copy(update={"history": settled + merged.history}) if settled else merged


def _age(post: Post) -> tuple[object, ...]:
    """Without times, the reading with the higher counts is taken as the later."""
    counts = post.counts
    return (
        _collected(post) or EARLIEST,
        [-1 if (count := getattr(counts, name)) is None else count for name in COUNTS],
        _fullness(post.body),
        _fullness(post.title),
        [item.sha256 or "" for item in post.media],
        (post.hashtags, post.published_at or EARLIEST, post.author_id or "", post.post_type or ""),
        (counts.floors, post.source, post.row or 0),
    )


def _content(post: Post) -> tuple[object, ...]:
    media = [(item.kind, item.sha256) for item in post.media]
    return post.title, post.body, post.hashtags, media, post.history[-1:]


def _collected(post: Post) -> datetime | None:
    return max((c.collected_at for c in post.history if c.collected_at), default=None)


def _is_newer(a: Post, b: Post, history: list[Counts]) -> bool:
    """Whether `b` is, going by where each one's last reading stands."""
    if not a.history or not b.history:
        return True
    first, second = (
        max(i for i, reading in enumerate(history) if _covers(reading, post.history[-1]))
        for post in (a, b)
    )
    return second >= first


def _merge_history(a: list[Counts], b: list[Counts], rewritten: bool) -> list[Counts]:
    history = list(a)
    if rewritten and len(b) == 1 and b[0] in a[:-1] and a[-1].collected_at == b[0].collected_at:
        history.remove(b[0])  # A count that was changed, and changed back.
    by_time = {known.collected_at: known for known in history}
    for reading in b:
        if by_time.get(reading.collected_at) == reading or any(
            _covers(known, reading) for known in history
        ):
            continue
        history = [known for known in history if not _covers(reading, known)]
        place = len(history)
        while place and _follows(history[:place], reading):
            place -= 1
        history.insert(place, reading)
    return history


def _follows(earlier: list[Counts], reading: Counts) -> bool:
    """Whether the last of `earlier` belongs after `reading`."""
    last, at = earlier[-1], reading.collected_at
    if at and any(known.collected_at and known.collected_at > at for known in earlier):
        return True
    if (last.collected_at is None) == (at is None):
        return False
    # Only one of them has a time. Counts seldom fall.
    for name in COUNTS:
        mine, theirs = getattr(reading, name), getattr(last, name)
        if mine is not None and theirs is not None and mine != theirs:
            return theirs > mine
    return False


def _covers(full: Counts, part: Counts) -> bool:
    """Whether `part` adds nothing to `full`."""
    if part.collected_at not in (None, full.collected_at):
        return False
    return all(
        getattr(part, name) is None
        or (
            getattr(part, name) == getattr(full, name)
            and (name in part.floors or name not in full.floors)
        )
        for name in COUNTS
    )


def _text(old: str, new: str, later: bool) -> str:
    if old == new or not old or not new:
        return new or old
    if _is_copy(new, old) and not (later and _was_shortened(old, new)):
        return max(old, new, key=_fullness) if _is_copy(old, new) else old
    return new


def _is_copy(poor: str, full: str) -> bool:
    """Whether `poor` is `full` cut short, stripped of markup or saved in a smaller alphabet."""
    if _LOST.search(poor):
        poor, full = (_LOST.sub("", t.encode("gbk", "replace").decode("gbk")) for t in (poor, full))
    return skeleton(full).startswith(skeleton(_ELLIPSIS.sub("", poor)))


def _was_shortened(old: str, new: str) -> bool:
    """An author stops at the end of a sentence or a tag; an exporter stops anywhere."""
    kept = new.rstrip()
    rest = old[len(kept) :]
    if not kept or not old.startswith(kept) or not rest.strip() or _ELLIPSIS.search(kept):
        return False
    return rest[0].isspace() or rest[0] == "#" or kept[-1] in "。！？!?"


def _fullness(text: str) -> tuple[int, int, int, str]:
    kept = _LOST.sub("", _ELLIPSIS.sub("", text))
    return len("".join(kept.split())), len(text), -text.count("?"), text


def _hashtags(old: Post, new: Post, body: str) -> list[str]:
    """Those that go with the body that was kept."""
    if old.body != new.body:
        kept, other = (new, old) if new.body == body else (old, new)
        return kept.hashtags if kept.hashtags or other.body else other.hashtags
    mine, theirs = set(new.hashtags), set(old.hashtags)
    if mine == theirs:
        return min(old.hashtags, new.hashtags)
    return old.hashtags if mine < theirs else new.hashtags


def _published(old: Post, new: Post) -> tuple[datetime | None, bool]:
    if old.published_at is None or new.published_at is None:
        best = new if new.published_at else old
    elif old.published_approx != new.published_approx:
        best = old if new.published_approx else new
    elif abs(old.published_at - new.published_at) < timedelta(minutes=1):
        best = old if old.published_at > new.published_at else new  # The one that has seconds.
    else:
        best = new
    return best.published_at, best.published_approx


def _author_rank(author: str | None) -> int:
    """The platform's id, then any other, then one made from a nickname."""
    return 0 if not author else 1 if author.startswith(NAMED_AUTHOR) else 2 + is_note_id(author)


def _url_rank(url: str) -> tuple[bool, str]:
    return "/explore/" not in url, url


def _merge_media(
    a: list[Media], b: list[Media], *, b_is_newer: bool, rewritten: bool
) -> list[Media]:
    merged: list[Media] = []
    for kind in KINDS:
        mine, theirs = ([item for item in side if item.kind == kind] for side in (a, b))
        if rewritten and theirs and all(item.path for item in theirs):
            mine = mine[: len(theirs)]
        merged += [_better(x, y, b_is_newer) for x, y in zip(mine, theirs, strict=False)]
        merged += mine[len(theirs) :] + theirs[len(mine) :]
    return [
        item if item.media_index == index else item.model_copy(update={"media_index": index})
        for index, item in enumerate(merged)
    ]


def _better(a: Media, b: Media, b_is_newer: bool) -> Media:
    if a.status != b.status:
        return max(a, b, key=lambda item: _STATUS[item.status])
    if a.status == "missing":
        return a if a.path else b
    if a.sha256 == b.sha256:
        # A copy elsewhere is no change, but a folder that was moved is followed.
        return a if a.path == b.path or (a.path and Path(a.path).exists()) else b
    return b if b_is_newer or a.path == b.path else a


def _greater(a: T | None, b: T | None) -> T | None:
    return max((value for value in (a, b) if value is not None), default=None)  # type: ignore[type-var]
