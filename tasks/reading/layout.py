"""What a table is: its exporter, whether it holds posts, comments or authors, and its columns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from whattree.tasks.reading import cells
from whattree.tasks.reading.exporters import IGNORE, Exporter, Role, exporters, header_key
from whattree.tasks.reading.headers import parse_header, path_steps
from whattree.tasks.reading.ids import is_note_id
from whattree.tasks.reading.mapping import Mappings
from whattree.tasks.reading.matching import AUTHOR, ENGAGEMENT, Match, match_columns
from whattree.tasks.reading.profiling import MOST, ColumnProfile

Holds = Literal["posts", "comments", "authors", "nothing"]
Headers = tuple[str, ...]

_MAX_STEPS = 8
"""How deep into a record's objects its fields are looked for."""
_GROUPS = frozenset({"post", "author", "comment", "parent", "text", "count", "crawl"})
"""An object whose key has only these concepts groups fields of the record round it."""
_MEDIA = frozenset({"image", "cover", "video", "audio"})
_NAMES_A_TEXT = frozenset({"title", "text", "desc"})


@dataclass(frozen=True, eq=False)
class Layout:
    """What the columns under one set of headers mean."""

    exporter: Exporter
    holds: Holds
    headers: Headers
    columns: dict[str, list[int]]
    """For each field, the columns that hold it, most trusted first."""
    doubts: list[str] = field(default_factory=list)
    """Warnings of columns that were guessed at or left unread."""
    three_decimals: frozenset[int] = frozenset()
    """Columns in which `35.000` is 35."""
    dated_names: bool = False
    """Whether authors' names have a date glued on."""
    boilerplate: frozenset[str] = frozenset()
    """Bodies that are the site's own text."""

    @property
    def known(self) -> bool:
        """Whether the table is understood, even if only well enough to refuse it."""
        return self.holds != "nothing" or self.exporter.foreign

    def has(self, *fields: str) -> bool:
        """Whether any of these fields has a column."""
        return not self.columns.keys().isdisjoint(fields)

    def mapped(self) -> dict[str, str]:
        """Header -> field, with each field's most trusted column first."""
        fields = sorted(self.columns, key=lambda name: min(self.columns[name]))
        return {self.headers[index]: name for name in fields for index in self.columns[name]}


class SchemaMatcher:
    """Finds layouts, with the user's mappings above all else."""

    def __init__(self, mappings: Mappings | None = None) -> None:
        self._mappings = mappings or Mappings()
        self.layout = lru_cache(maxsize=512)(self._by_headers)
        self.is_header = lru_cache(maxsize=4096)(self._is_header)
        self.is_parent = lru_cache(maxsize=4096)(self._is_parent)

    def sampled_layout(self, headers: Headers, rows: Sequence[Sequence[Any]]) -> Layout:
        """The layout by headers and values. Each of `rows` has a cell for each header."""
        plain = self.layout(headers)
        if plain.exporter.native or plain.exporter.foreign or not headers:
            return plain
        if not plain.known and any("://" in header or is_note_id(header) for header in headers):
            return plain  # The file has no header, and this is its first post.
        profiles = [
            ColumnProfile([row[index] for row in rows], parse_header(header).unit)
            for index, header in enumerate(headers)
        ]
        mapped = self._mapped(headers, plain.exporter)
        holds, match = _classify(headers, mapped, plain.exporter, profiles)
        self._mappings.note_use(headers, understood=holds != "nothing")
        first = {name: profiles[indexes[0]] for name, indexes in match.columns.items()}
        counts = [i for name in (*ENGAGEMENT, "followers") for i in match.columns.get(name, ())]
        unread = (
            _unread(headers, profiles, match, mapped, plain.exporter) if holds == "posts" else []
        )
        return Layout(
            plain.exporter,
            holds,
            headers,
            match.columns,
            match.doubts + unread,
            frozenset(index for index in counts if profiles[index].has_three_decimals),
            "author_name" in first and first["author_name"].share("dated_name") >= 1 - MOST,
            first["body"].boilerplate(first["title"].values)
            if {"title", "body"} <= first.keys()
            else frozenset(),
        )

    def flatten(
        self, items: Iterable[tuple[str, Any]], *, deep: bool = False
    ) -> tuple[Headers, list[Any]]:
        """A record as a row, with dotted headers for the objects that group its fields.

        `deep` opens every other object too, and those that are written into a cell as text.
        """
        headers: list[str] = []
        values: list[Any] = []

        def add(at: str, key: str, value: Any, steps: int) -> None:
            if type(value) in (dict, list) or (deep and cells.is_packed(value)):
                concepts = parse_header(key).concepts
                if isinstance(value, str) and not (value[0] == "{" and concepts & _NAMES_A_TEXT):
                    value = cells.decoded(value)
                value, link = cells.unwrapped(value, concepts)
                if link:
                    add(f"{at}{key}.", "link", link, 0)
                opens = self.is_parent(key) or (deep and not concepts & _MEDIA)
                if type(value) is dict and value and steps and opens:
                    for inner, cell in value.items():
                        add(f"{at}{key}.", str(inner), cell, steps - 1)
                    return
            headers.append(at + key)
            values.append(value)

        for key, value in items:
            add("", key, value, _MAX_STEPS)
        return tuple(headers), values

    def _is_header(self, text: str) -> bool:
        """Whether a text names a field by itself."""
        roles: tuple[Role, ...] = ("posts", "comments")
        named = any(match_columns([text], role, {}).columns for role in roles)
        return named or header_key(text) in self._mappings.keys

    def _is_parent(self, key: str) -> bool:
        """Whether an object under this key only groups fields."""
        header = parse_header(key)
        plain = not header.unknown and header.number is None and header.concepts <= _GROUPS
        return plain or header_key(key) in self._mappings.parents

    def _by_headers(self, headers: Headers, role: Role | None = None) -> Layout:
        """The layout as far as the headers alone show it. `role` says what the rows are."""
        paths = [
            [header_key(step) for step in path_steps(header)][:_MAX_STEPS] for header in headers
        ]
        present = {
            ".".join(steps[start:end])
            for steps in paths
            for start in range(len(steps))
            for end in range(start + 1, len(steps) + 1)
        }
        exporter = next(e for e in exporters() if e.is_signed_by(present))
        mapped = self._mapped(headers, exporter)
        if role or exporter.native:
            role = role or "posts"
            return Layout(exporter, role, headers, match_columns(headers, role, mapped).columns)
        if exporter.foreign:
            return Layout(exporter, "nothing", headers, {})
        holds, match = _classify(headers, mapped, exporter, None)
        self._mappings.note_use(headers, understood=holds != "nothing")
        return Layout(exporter, holds, headers, match.columns)

    def _mapped(self, headers: Headers, exporter: Exporter) -> dict[int, str]:
        return self._mappings.for_headers(headers, exporter.columns)


def _classify(
    headers: Headers,
    mapped: dict[int, str],
    exporter: Exporter,
    profiles: list[ColumnProfile] | None,
) -> tuple[Holds, Match]:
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
    if "followers" in authors:
        return not ("body" in said and "published_at" in said)
    is_person = said.keys() <= {"body", "author_id", "author_name", "author_url", "collected_at"}
    return is_person and "body" in said


def _unread(
    headers: Headers,
    profiles: list[ColumnProfile],
    match: Match,
    mapped: dict[int, str],
    exporter: Exporter,
) -> list[str]:
    """Warnings of the columns that were not read, and look like counts, authors or times."""
    read = {index for indexes in match.columns.values() for index in indexes}
    quiet = {"irrelevant", "id", "type", "handle", *_MEDIA}
    quiet |= set() if exporter.catch_all else {"unused"}
    named = [*match.columns.get("post_id", []), *match.columns.get("url", [])]
    note_ids = profiles[named[0]].note_ids if named else []
    alike: dict[tuple[str, str], list[str]] = {}
    for index, (text, profile) in enumerate(zip(headers, profiles, strict=True)):
        header = parse_header(text)
        if index in read or mapped.get(index) == IGNORE or not profile.filled:
            continue
        is_person = profile.share("hex_id") >= MOST and header.concepts <= {"id", "author"}
        if is_person and "author_id" not in match.columns and profile.note_ids != note_ids:
            alike.setdefault(("authors", "author_id"), []).append(text)
            continue
        if header.concepts & quiet or ("comment" in header.concepts and header.number is not None):
            continue
        if looks := _looks_like(text, profile, match):
            alike.setdefault(looks, []).append(text or f"column {index + 1}")
    return [
        f"Columns that look like {kind} were not read: {', '.join(names)}. A mapping line such as "
        f"`{names[0]}: {example}` reads one, and `{names[0]}: ignore` ends this warning"
        for (kind, example), names in alike.items()
    ]


def _looks_like(text: str, profile: ColumnProfile, match: Match) -> tuple[str, str] | None:
    """What an unread column seems to hold, and a field that it might be."""
    concepts, lacks = parse_header(text).concepts, lambda name: name not in match.columns
    if profile.share("time") >= MOST or profile.share("clock") >= MOST:
        return "times", "published_at" if lacks("published_at") else "FIELD"
    if profile.share("count") >= MOST and not isinstance(profile.filled[0], dict):
        counts = [count for count in profile.counts if count is not None]
        if len(counts) > 1 and counts[0] < 2 and counts == [*range(counts[0], counts[-1] + 1)]:
            return None  # The rows' numbers.
        if "follower" in concepts:
            return "followers", "followers"
        return "counts", "likes" if lacks("likes") else "FIELD"
    if match_columns([text], "posts", {}).columns.keys() & {*ENGAGEMENT, "followers"}:
        return None if isinstance(profile.filled[0], bool) else ("counts", "FIELD")
    if all(map(lacks, AUTHOR)):
        recurs = 1 / len(profile.filled) < profile.distinct < 1 and concepts <= {"post"}
        if profile.share("name") >= MOST and (concepts & {"author", "name"} or recurs):
            return "authors", "author_name"
    is_text = concepts <= {"post"} and min(profile.share("prose"), profile.distinct) >= MOST
    if is_text and len(profile.filled) > 1 and lacks("title"):
        return "titles", "title"
    return None
