"""Whether a table's rows are posts, comments or authors."""

from __future__ import annotations

from typing import Literal

from whattree.tasks.reading.exporters import Exporter
from whattree.tasks.reading.headers import Headers, parse_header
from whattree.tasks.reading.matching import AUTHOR, ENGAGEMENT, Match, match_columns
from whattree.tasks.reading.profiling import MOST, ColumnProfile

Holds = Literal["posts", "comments", "authors", "nothing"]


def classify(
    headers: Headers,
    mapped: dict[int, str],
    exporter: Exporter,
    profiles: list[ColumnProfile] | None,
) -> tuple[Holds, Match]:
    """What the rows are, and their columns in that role. `mapped` fixes some columns' fields."""
    posts = match_columns(headers, "posts", mapped, profiles, trusted=not exporter.catch_all)
    if "collects" not in posts.columns:
        comments = match_columns(headers, "comments", mapped, profiles)
        if _are_comments(headers, posts.columns, comments.columns, mapped, profiles):
            return "comments", comments
    if "title" not in posts.columns or "title" in posts.guessed:
        authors = match_columns(headers, "authors", mapped, profiles)
        if _are_authors(headers, posts, authors.columns, profiles):
            return "authors", authors
    return "posts" if _are_posts(headers, posts, mapped, profiles) else "nothing", posts


def _concepts(headers: Headers, columns: dict[str, list[int]], name: str) -> frozenset[str]:
    """Those in the header of a field's best column."""
    return parse_header(headers[columns[name][0]]).concepts if name in columns else frozenset()


def _links_to_notes(columns: dict[str, list[int]], profiles: list[ColumnProfile] | None) -> bool:
    return bool(profiles and any(profiles[i].share("note_url") for i in columns.get("url", [])))


def _are_posts(
    headers: Headers, posts: Match, mapped: dict[int, str], profiles: list[ColumnProfile] | None
) -> bool:
    fields = posts.columns.keys()
    if (fields - posts.guessed) & {"title", "body"}:
        return len(fields) > 1 or bool(mapped)
    if fields & {"title", "body"}:
        return bool(fields & {"post_id", "url", *ENGAGEMENT})
    named = "post" in _concepts(headers, posts.columns, "post_id")
    linked = _links_to_notes(posts.columns, profiles)
    return (named or linked) and bool(
        fields & {*ENGAGEMENT, "followers", "images", "cover", "comment_list"}
    )


def _are_comments(
    headers: Headers,
    posts: dict[str, list[int]],
    comments: dict[str, list[int]],
    mapped: dict[int, str],
    profiles: list[ColumnProfile] | None,
) -> bool:
    """Not where a post is repeated beside each of its comments, or has only a column like one."""
    text = [i for i in comments.get("content", [])[:1] if i not in posts.get("comments", [])]
    if posts.get("body", text) != text:
        return False
    certain = bool(posts.keys() & {"comment_id", "comment_text"}) or "content" in mapped.values()
    of_a_post = bool(comments.keys() & {"post_id", "url"})
    if "title" in posts:
        return certain and bool(text) and of_a_post
    if certain or not text:
        return "comment_id" in posts or (certain and bool(text))
    if any(parse_header(h).concepts >= {"reply", "comment"} for h in headers):
        return True
    if "parent_id" in comments or not of_a_post:
        return "parent_id" in comments
    if posts.keys() & {"hashtags", "shares", "comments", "post_type"}:
        return False
    if "comment" in _concepts(headers, comments, "content"):
        return profiles is not None and profiles[text[0]].share("prose") >= MOST
    note = (comments.get("post_id") or comments["url"])[0]
    if profiles and 0 < profiles[note].distinct < MOST * profiles[text[0]].distinct:
        return True  # One note, many texts.
    if "post_id" not in comments:
        return any("reply" in parse_header(header).concepts for header in headers)
    created = _concepts(headers, comments, "published_at") & {"create", "comment"}
    return bool("comment_id" in comments or created)


def _are_authors(
    headers: Headers,
    posts: Match,
    authors: dict[str, list[int]],
    profiles: list[ColumnProfile] | None,
) -> bool:
    """Rows that name a person and nothing that only a post has. A `desc` is then a bio."""
    if not authors.keys() & {*AUTHOR, "handle"}:
        return False
    columns = {name: found for name, found in posts.columns.items() if name not in posts.guessed}
    said = {name: _concepts(headers, columns, name) for name in columns}
    if (
        said.keys() & {"comments", "comment_list", "shares", "post_type"}
        or any("post" in said.get(name, ()) for name in ("post_id", "url", "body", "published_at"))
        or "text" in said.get("body", ())
        or _links_to_notes(columns, profiles)
    ):
        return False
    if "body" in columns and profiles:
        who = profiles[next(authors[name][0] for name in (*AUTHOR, "handle") if name in authors)]
        if who.distinct < profiles[columns["body"][0]].distinct or said.keys() > {
            "likes",
            "collects",
        }:
            return False
    if "followers" in authors:
        return not ("body" in said and "published_at" in said)
    is_person = said.keys() <= {"body", "author_id", "author_name", "author_url", "collected_at"}
    return is_person and "body" in said
