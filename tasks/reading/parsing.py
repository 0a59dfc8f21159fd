"""What one row says of a post."""

from __future__ import annotations

import os
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

from pydantic import BaseModel

from whattree.schemas.message import Message
from whattree.schemas.post import COUNTS, Comment, Counts, Fingerprint, Post
from whattree.tasks.common.files import sha256_of
from whattree.tasks.reading import cells, ids
from whattree.tasks.reading.authors import author_of
from whattree.tasks.reading.comments import CommentReader, comment_cells
from whattree.tasks.reading.counts import UNKNOWN
from whattree.tasks.reading.exporters import (
    exporters,
    header_key,
    platforms_in,
    post_type_of,
    vocabulary,
)
from whattree.tasks.reading.headers import parse_header
from whattree.tasks.reading.matching import ENGAGEMENT
from whattree.tasks.reading.row import BadRowError, MappedRow
from whattree.tasks.reading.times import DateOrder, ParsedTime, at_hour, resolve_time, signed_at

Addresses = dict[str, list[str]]
"""Paths and URLs, by kind of media."""

MAX_TAGS = 1000
APPROXIMATE = "Publish times that are rounded, partial or absent are marked approximate"

_COPIED_TITLE = 255
"""MediaCrawler gives an untitled post so many characters of its body for a title."""
_MAX_TAG_CHARS = 100 * MAX_TAGS
_ROW_NUMBER_DIGITS = 6
_NATIVE_OBJECTS = ("multimedia_content", "metrics", "creator_info")


class ParsedRow(BaseModel):
    """A row that describes a post, or a comment on it."""

    post_id: str
    post: Post | None
    comments: list[Comment]
    writers: dict[str, list[str]] = {}
    """By comment, hashes of its writer's id and name, to tell the author's own. Never stored."""
    addresses: Addresses
    blanks: list[str]
    """Counts that were blank. Only the whole column can say whether they are 0."""
    date_order: DateOrder | None = None
    """The order that a date such as 25/11/2025 shows its column to have."""
    dates: dict[DateOrder, datetime] | None = None
    """The publish time in each order, where the row cannot say which is meant."""
    fingerprint: Fingerprint | None = None
    """Of a post that has no id of its own."""
    serial: str | None = None
    """The post's number in its own sheet, by which another sheet may name it."""
    only_titled: bool = False
    """It has comments and a title, and nothing else: the post may be described elsewhere."""


def parse_row(row: MappedRow) -> ParsedRow:
    """Raises BadRowError for a row that cannot be used."""
    native = row.layout.exporter.native
    urls = row.parsed("url", cells.text_of)
    given = _given_ids(row)
    post_id = _best_id(given, urls, native)
    if len(post_id) > ids.MAX_ID_CHARS or not post_id.isprintable():
        raise BadRowError("its id is too long or holds line breaks")
    try:
        host, url = ids.public_url(urls[0]) if urls else ("", "")
        if native:
            _check_native(row)
        elif host and host != "www.xiaohongshu.com":
            for exporter in exporters():
                if ids.on_host(host, exporter.hosts):
                    raise BadRowError(Message("it is from {}, not Xiaohongshu", exporter.name))
        if not ids.id_in_url(url):
            _check_platform(row)
        if not native and not ids.is_note_id(post_id) and is_total(row):
            post_id = ""
            raise BadRowError("it is a row of totals")
        if row.layout.holds == "posts":
            return _post(row, post_id, url, given[0] if given else "")
        if not post_id and not given:
            raise BadRowError("the comment names no post")
        post_id = post_id or given[0]
        reader = CommentReader(post_id, row.sheet.named_day)
        blanks = ["likes"] if reader.add(row).blank else []
        return ParsedRow(
            post_id=post_id,
            post=None,
            comments=reader.found,
            writers=reader.writers,
            addresses={},
            blanks=blanks,
        )
    except BadRowError as error:
        error.post_id = post_id or None
        with suppress(BadRowError):
            error.author = author_of(row) if row.layout.holds == "posts" else error.author
        raise


def _best_id(given: list[str], urls: list[str], native: bool) -> str:
    """A note's id comes first, wherever it stands."""
    if native:
        return given[0] if given else ""
    whole = [text for text in given if not ids.is_rounded(text)]
    for text in whole:
        if ids.is_note_id(text):
            return text
    return next(filter(None, [*map(ids.id_in_url, urls + whole), *whole]), "")


def _given_ids(row: MappedRow) -> list[str]:
    """Not small numbers under `id`, which would make one post of different files' first rows."""
    given = row.parsed("post_id", ids.clean_id)
    if given and _is_serial(given[-1]):
        header = parse_header(row.layout.headers[row.layout.columns["post_id"][-1]])
        if not row.layout.exporter.native and "post" not in header.concepts:
            given.pop()
    return given


def _is_serial(key: str) -> bool:
    return key.isdigit() and len(key) <= _ROW_NUMBER_DIGITS


def has_note_id(row: MappedRow) -> bool:
    """Whether a row names a note by the platform's id, alone or in a link."""
    texts = [cell for name in ("post_id", "url") for _, cell in row.cells(name)]
    return any(isinstance(t, str) and (ids.is_note_id(t) or ids.id_in_url(t)) for t in texts)


def is_total(row: MappedRow) -> bool:
    """Whether a row begins with 合计 or the like, and has no text of its own."""
    texts = [cell for cell in row.values if isinstance(cell, str) and cell.strip()]
    if not texts or header_key(texts[0][:20]) not in vocabulary().totals:
        return False
    return not any(row.text(name) not in ("", texts[0]) for name in ("title", "body"))


def _check_platform(row: MappedRow) -> None:
    """A post that was put on several platforms may name them all."""
    for index, cell in row.cells("platform"):
        named = platforms_in(cell)
        if named and named.isdisjoint(vocabulary().own_platform):
            header = row.layout.headers[index]
            raise BadRowError(Message("its {} is {!r}, not Xiaohongshu", header, str(cell)[:20]))


def _check_native(row: MappedRow) -> None:
    for index, header in enumerate(row.layout.headers):
        if header in _NATIVE_OBJECTS and row.values[index] not in (None, {}):
            raise BadRowError(Message("{} is not an object", header))


def _post(row: MappedRow, post_id: str, url: str, rounded_id: str) -> ParsedRow:
    title, body = _texts(row)
    post_type = post_type_of(row.first("post_type", cells.text_of) or "")
    addresses = _addresses(row, post_type == "video")
    tags, (author, name) = _hashtags(row, body), author_of(row)
    collected, inferred = _collected(row, addresses)
    moment = row.time("published_at", collected)
    if moment and moment.fixed:
        with_hour = partial(at_hour, moment, zone=row.sheet.zone)
        moment = row.first("published_hour", with_hour) or moment
    counts = {name: row.count(name) for name in COUNTS}
    listed, stated = comment_cells(row)
    if stated is not UNKNOWN:
        counts["comments"] = stated
    has_content = bool(title or body or tags or addresses)
    has_counts = any(count.value is not None for count in counts.values())
    engagement = [counts[name] for name in ENGAGEMENT]
    is_counted = any(count.value is not None for count in engagement)
    if not has_content and not (has_counts or listed if post_id else is_counted and moment):
        raise BadRowError("it has no title, body, tags or media")
    if not moment and not any(count.value for count in engagement):
        _check_is_post(row, post_id, url)
    fingerprint, comments_key = None, post_id
    if not post_id:
        media = _media_marks(row, addresses, bool(title or body))
        at = moment.fixed if moment else None
        fingerprint = Fingerprint(
            texts=[rounded_id, title, body],
            author_id=author,
            author_name=name,
            times=list(moment.readings.values())
            if moment and moment.readings
            else [at]
            if at
            else [],
            marks=media if title or body else media + tags,
        )
        post_id = ids.post_id_of(fingerprint)
        # The post's id may yet change with the order of day and month; its comments' must not.
        when = ids.rough_time(at, row.sheet.zone)
        comments_key = ids.stable_id("", *fingerprint.texts, author, when, *fingerprint.marks)
        if rounded_id:
            row.warn("Ids that a spreadsheet rounded were replaced by ids made from content")
    published, approximate = _published(row, moment, post_id)
    if inferred and collected and published and collected < published:
        collected = None
    elif inferred:
        row.sheet.warnings.add(
            Message("Collection times were taken from {}", inferred), row.sheet.source
        )
    reading = Counts(
        collected_at=collected.astimezone(UTC) if collected else None,
        floors=sorted(name for name, count in counts.items() if count.floor),
        **{name: count.value for name, count in counts.items()},
    )
    post = Post(
        post_id=post_id,
        author_id=author,
        author_name=name,
        post_type=post_type or ("video" if "video" in addresses else None),
        published_at=published,
        published_approx=approximate,
        title=title,
        body=body,
        hashtags=tags,
        search_terms=sorted(set(row.first("search_term", _terms_of) or [])),
        url=url or None,
        media=[],
        history=[reading] if has_counts or collected else [],
        source=row.sheet.source,
        row=row.number,
    )
    reader = CommentReader(comments_key, collected)
    reader.add_all(row, listed)
    reader.add_beside_post(row)
    if not has_content and not has_counts and reader.found:
        return ParsedRow(post_id=post_id, post=None, comments=reader.found, addresses={}, blanks=[])
    return ParsedRow(
        post_id=post_id,
        post=post,
        comments=reader.found,
        writers=reader.writers,
        addresses=addresses,
        # A row with no count at all was never opened, and blank followers were not looked up.
        blanks=[name for name in ENGAGEMENT if counts[name].blank]
        if is_counted or (has_content and any(count.label for count in engagement))
        else [],
        date_order=moment.order if moment else None,
        dates=moment.readings if moment and not published else None,
        fingerprint=fingerprint,
        only_titled=bool(fingerprint and reader.found and not (body or has_counts or moment)),
        serial=next(filter(_is_serial, row.parsed("post_id", ids.clean_id)), None),
    )


def _texts(row: MappedRow) -> tuple[str, str]:
    title, body = row.text("title"), row.text("body")
    if row.layout.exporter.native:
        return title, body
    error = vocabulary().error_page
    is_error = error.fullmatch(title.strip()) or (
        error.match(body.strip()) and (title.strip() in ("", "小红书") or _is_sites(row, title))
    )
    if is_error and not any(row.count(name).value for name in ENGAGEMENT):
        raise BadRowError(
            Message("it is the site's page {!r}, not a post", (title or body).strip()[:40])
        )
    if body and _is_sites(row, body):
        row.warn("Bodies that are the site's own text, or a program's JSON, were read as empty")
        body = ""
    if not body and _is_sites(row, title):
        if not any(row.count(name).value for name in ENGAGEMENT):
            raise BadRowError(Message("it is the site's page {!r}, not a post", title.strip()[:40]))
        title = ""
    for suffix in vocabulary().title_suffixes:
        title = title.removesuffix(suffix)
    copied = (
        row.layout.exporter.copies_body_to_title
        and title.lstrip()[:1] == body.lstrip()[:1]
        and (
            title.split() == body[:_COPIED_TITLE].split()
            or (len(title) > 100 and "".join(body.split()).startswith("".join(title.split())[:100]))
        )
    )
    return "" if copied or title.strip() in vocabulary().no_title else title, body


def _is_sites(row: MappedRow, text: str) -> bool:
    """Whether a text is a slogan, a footer, an error page or JSON, and so nobody's post."""
    return (
        text in row.layout.boilerplate
        or cells.is_json(text)
        or vocabulary().site_text.fullmatch(text.strip()) is not None
    )


def _check_is_post(row: MappedRow, post_id: str, url: str) -> None:
    """For a row with no time or counts. A scraper also picks up menus, hints and profiles."""
    if row.layout.exporter.native or ids.is_note_id(post_id) or "xhslink" in url:
        return
    if row.sheet.has_note_ids:
        raise BadRowError("it has no note id, time or counts, where the other rows are notes")
    if ids.author_in_url(url) or url.rstrip("/").endswith(("/search_result", "xiaohongshu.com")):
        raise BadRowError("it links to a page of the site that is not a note")


def _hashtags(row: MappedRow, body: str) -> list[str]:
    spaces = row.layout.exporter.spaces_between_tags
    listed = row.parts("hashtags", partial(cells.tags_of, spaces=spaces))
    tags = listed[0] if listed else []
    in_body = cells.tags_in_text(body, plain=not tags)
    if max(len(tags), len(in_body)) > MAX_TAGS or sum(map(len, tags)) > _MAX_TAG_CHARS:
        raise BadRowError(Message("it has more than {:,} tags, or tags of great length", MAX_TAGS))
    if spaces:  # A tag with a space in it was split.
        pieces = {piece for tag in in_body if " " in tag for piece in tag.split()}
        tags = [tag for tag in tags if tag not in pieces]
    spelt = {tag.casefold() for tag in tags}
    return list(dict.fromkeys(tags + [tag for tag in in_body if tag.casefold() not in spelt]))


def _addresses(row: MappedRow, is_video: bool) -> Addresses:
    def find(name: str) -> list[str]:
        # A column of saved files is worth more than one of addresses that expire.
        if not (lists := row.parts(name, cells.addresses_of)):
            return []
        if not row.layout.exporter.native:
            lists = [kept for found in lists if (kept := list(filter(cells.is_address, found)))]
        return min(lists, key=lambda found: cells.is_url(found[0])) if lists else []

    downloads = find("downloads")
    found = {
        "image": find("images") or ([] if is_video else downloads) or find("cover")[:1],
        "video": (find("video") or (downloads if is_video else []))[:1],
        "audio": find("audio")[:1],
    }
    return {kind: addresses for kind, addresses in found.items() if addresses}


def _media_marks(row: MappedRow, addresses: Addresses, has_text: bool) -> list[str]:
    """What tells apart the media of posts with no id. Without text, `1.jpg` is not enough."""
    every = [address for found in addresses.values() for address in found]
    if has_text:
        return (
            []
            if row.layout.exporter.one_picture_a_row
            else [a for a in every if not cells.is_url(a)]
        )
    path = row.sheet.locate(every[0]) if every and not cells.is_url(every[0]) else None
    if path and os.access(path, os.R_OK) and path.is_file() and (content := sha256_of(path)):
        every.append(content)
    return every


def _collected(row: MappedRow, addresses: Addresses) -> tuple[datetime | None, str]:
    """When the row was collected, and from what that was inferred, if it was."""
    moment = row.time("collected_at")
    if moment and moment.kind == "exact":
        return moment.at, ""
    if "image" in addresses and (signed := signed_at(addresses["image"][0])):
        return signed, "the pictures' signed addresses"
    if moment and moment.at and moment.kind == "day":
        return moment.at.replace(hour=23, minute=59, second=59), "a date, as the end of that day"
    if row.sheet.named_day:
        return row.sheet.named_day, "the date in the file's name, as the end of that day"
    return None, ""


def _published(
    row: MappedRow, moment: ParsedTime | None, post_id: str
) -> tuple[datetime | None, bool]:
    published, approximate = resolve_time(moment, post_id, row.sheet.zone)
    if moment and published is None and not moment.readings:
        row.warn("Dates with no year, and no note id to give it, were read as unknown")
    elif approximate:
        row.sheet.warnings.add(APPROXIMATE, row.sheet.source)
    return published.astimezone(UTC) if published else None, approximate


def _terms_of(cell: Any) -> list[str]:
    terms = (cells.text_of(term).strip() for term in (cell if isinstance(cell, list) else [cell]))
    return [term for term in terms if term and term.casefold() not in vocabulary().unknown]
