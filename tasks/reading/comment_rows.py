"""Tables with a row for each comment: a post repeats, while a text beside it changes."""

from __future__ import annotations

from whattree.tasks.reading.exporters import IGNORE
from whattree.tasks.reading.headers import Headers, parse_header
from whattree.tasks.reading.ids import clean_id, is_rounded
from whattree.tasks.reading.matching import AUTHOR, match_columns
from whattree.tasks.reading.profiling import MOST, ColumnProfile

BESIDE_POST = {
    "content": "comment_text",
    "comment_id": "comment_id",
    "likes": "comment_likes",
    "published_at": "comment_time",
}
"""A comment's fields, as a table of posts names them."""
_OF_THE_POST = frozenset({"post", "publish", "search", "keyword", "crawl"})


def comment_columns(
    headers: Headers, mapped: dict[int, str], profiles: list[ColumnProfile]
) -> dict[int, str]:
    """The columns that describe a row's comment, as fields of posts. None, if rows are posts."""
    posts = match_columns(headers, "posts", mapped).columns
    keys = [profiles[i].note_ids for i in range(len(headers)) if profiles[i].share("note_url")]
    for column in posts.get("post_id", []):
        keys.append([key * (not is_rounded(key)) for key in map(clean_id, profiles[column].values)])
    # Posts of a series share a title too, but then have one author.
    by_title = not keys and sum(len(posts.get(name, ())) for name in AUTHOR) > 1
    if not keys and (by_title or "comment_text" in posts):
        keys = [list(map(clean_id, profiles[i].values)) for i in posts.get("title", [])]
    found = (_by_key(headers, mapped, profiles, key) for key in keys if _repeats(key))
    return next(filter(None, found), {})


def _repeats(keys: list[str]) -> bool:
    return len(set(keys) - {""}) < MOST * sum(map(bool, keys))


def _by_key(
    headers: Headers, mapped: dict[int, str], profiles: list[ColumnProfile], keys: list[str]
) -> dict[int, str]:
    free = [
        column
        for column, header in enumerate(headers)
        if column not in mapped and not parse_header(header).concepts & _OF_THE_POST
    ]
    changing = [column for column in free if profiles[column].changes_within(keys)]
    named = [column for column, field in mapped.items() if field in ("comment_text", "content")]
    if not changing:
        return {}
    # A comment's columns stand together, and its time may be the same as its fellows'.
    last = max(changing)
    block = range(min(changing), len(headers)) if min(changing) else range(last + 1)
    alike = [c for c in free if c in block and _tells_nothing(profiles[c]) and c not in changing]
    others = {c: IGNORE for c in range(len(headers)) if c not in (*changing, *alike)}
    others |= dict.fromkeys(named, "content")
    match = match_columns(headers, "comments", others, profiles)
    fields = match.columns
    if "content" not in fields or ("content" in match.guessed and "commenter" not in fields):
        return {}  # Snapshots of a post may have somebody's remarks beside them.
    own = {fields[name][0]: field for name, field in BESIDE_POST.items() if name in fields}
    return dict.fromkeys(changing, IGNORE) | own


def _tells_nothing(profile: ColumnProfile) -> bool:
    """Whether a column that never changes within a post may still be its comments'."""
    return profile.share("time") >= MOST or set(profile.counts) - {None} == {0}
