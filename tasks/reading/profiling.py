"""What a column holds, judged on a sample of its cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, time
from functools import cached_property, partial
from itertools import pairwise
from typing import Any, NamedTuple

from whattree.tasks.reading import cells, ids
from whattree.tasks.reading.counts import parse_count
from whattree.tasks.reading.exporters import platforms_in, post_type_of, vocabulary
from whattree.tasks.reading.times import id_clock, parse_time, split_glued_date

SAMPLE_ROWS = 500
"""Enough for several authors in a file that is sorted by author."""
MOST = 0.8
"""The share of cells that makes a column of one kind, allowing for placeholders and typing."""

_CELLS_TRIED = 25
_MAX_NAME_CHARS = 60
_MAX_TIME_CHARS = 60
_TELLING_COUNT = 10
"""Smaller counts are often equal by chance."""
_HEX_ID = re.compile(r"[0-9a-f]{24}|[0-9a-f]{16}")
_CLOCK = re.compile(r"\D{0,3}\d\d?[:：时点]\d\d?(?:[:：分]\d\d?)?\D{0,3}")
_PICTURE = re.compile(r"\.(?:jpe?g|png|webp|heic)(?:$|[?!])|//sns-(?:webpic|img)", re.I)
_PAGE = re.compile(r"https?://|^/(?:explore|discovery|search_result|user)/|xiaohongshu\.com/")
_THREE_ZEROS = re.compile(r"(\d+)[.,]000")
_SENTENCE = re.compile(r"[，。！？…～~!?#\n]|[,.] |\.$|.{21}")
"""Punctuation, or more characters than a title may have."""
_SITE = re.compile("小红书|xiaohongshu|rednote", re.I)
_BOILERPLATE_TITLES = 3
"""Under this many different titles, one body that names the site is the site's."""


class Repetition(NamedTuple):
    """How a column behaves among the posts of one author."""

    repeats: int = 0
    """Posts beyond an author's first, if nearly all repeat that author's value; else 0."""
    varies: bool = False
    """Whether the value differs between authors."""


class ColumnProfile:
    """The sampled cells of one column, a cell to each sampled row."""

    def __init__(self, values: Sequence[Any], unit: int = 1) -> None:
        """`unit` is the multiplier in its header."""
        self.values, self._as_count = values, partial(parse_count, unit=unit)
        self.filled = [value for value in values if not _is_blank(value)]
        self._tried = self.filled[:: len(self.filled) // _CELLS_TRIED + 1]
        self._shares: dict[str, float] = {}

    def share(self, kind: str) -> float:
        """The share of filled cells that are of a kind, from 0 to 1."""
        if kind == "unique_id":
            return self.share("hex_id") * self.distinct
        if kind not in self._shares:
            check = self._as_count if kind == "count" else KINDS[kind]
            passed = sum(bool(_attempt(check, value)) for value in self._tried)
            self._shares[kind] = passed / max(len(self._tried), 1)
        return self._shares[kind]

    @cached_property
    def distinct(self) -> float:
        """Different values, as a share of the filled cells."""
        return len(set(map(str, self.filled))) / max(len(self.filled), 1)

    @cached_property
    def counts(self) -> list[int | None]:
        return [
            count and count.value for count in (_attempt(self._as_count, v) for v in self.values)
        ]

    @cached_property
    def times(self) -> list[datetime | None]:
        return [at and at.at for at in (_attempt(_time, value) for value in self.values)]

    @cached_property
    def note_ids(self) -> list[str]:
        texts = (value if isinstance(value, str) else "" for value in self.values)
        return [text if ids.is_note_id(text) else ids.id_in_url(text) for text in texts]

    @cached_property
    def id_times(self) -> list[datetime | None]:
        return list(map(id_clock, self.note_ids))

    @property
    def has_three_decimals(self) -> bool:
        """Whether `35.000` is 35 here. Thousands would not all be round, nor run to `1234.000`."""
        texts = [v.strip() for v in self.filled if isinstance(v, str) and v.strip()[-1].isdigit()]
        wholes = [match[1] for text in texts if (match := _THREE_ZEROS.fullmatch(text))]
        if any(len(whole) > 3 or whole == "0" for whole in wholes):
            return True
        return bool(wholes) and all(text.endswith(".000") or text == "0" for text in texts)

    def repetition(self, authors: Sequence[Any], posts: Sequence[Any]) -> Repetition:
        """`authors` and `posts` identify each sampled row's author and post."""
        by_author: dict[str, dict[str, str]] = {}
        for author, post, value in zip(authors, posts, self.values, strict=True):
            count = _attempt(self._as_count, value)
            chance = count and (count.floor or (count.value or 0) < _TELLING_COUNT)
            if not _is_blank(value) and not chance:
                by_author.setdefault(str(author), {})[str(post)] = str(value)
        tops = [Counter(found.values()).most_common(1)[0] for found in by_author.values()]
        repeats = sum(len(found) - 1 for found in by_author.values())
        if not repeats or sum(times - 1 for _, times in tops) < MOST * repeats:
            return Repetition()
        return Repetition(repeats, len({value for value, _ in tops}) > 1)

    def changes_within(self, posts: Sequence[str]) -> bool:
        """Whether the rows of one post often differ here, other than by being cut short."""
        by_post: dict[str, set[str]] = {}
        for post, value in zip(posts, self.values, strict=True):
            if post and not _is_blank(value):
                by_post.setdefault(post, set()).add(str(value).strip())
        different = sum(
            not (shorter and longer.startswith(shorter.rstrip(".…")) and _is_prose(longer))
            for values in by_post.values()
            for shorter, longer in pairwise(["", *sorted(values)])
        )
        return len(by_post) < MOST * different

    def boilerplate(self, titles: Sequence[Any]) -> frozenset[str]:
        """Bodies that are the site's description of itself, scraped from each page."""
        pairs = {(str(body), str(title)) for body, title in zip(self.values, titles, strict=True)}
        return frozenset(
            body
            for body, times in Counter(body for body, _ in pairs).items()
            if times >= max(_BOILERPLATE_TITLES, len(pairs) / 4)
            and "#" not in body
            and _SITE.search(body)
        )


def _attempt(parse: Callable[[Any], Any], cell: Any) -> Any:
    try:
        return parse(cell)
    except (ValueError, RecursionError):
        return None


def _is_blank(cell: Any) -> bool:
    if isinstance(cell, str):
        text = cell.strip()
        return text in ("", "[]") or text[:12].casefold() in vocabulary().unknown
    return cell is None or cell != cell or cell in ([], {})


def _time(cell: Any) -> Any:
    return parse_time(cell, UTC)


def _is_time(cell: Any) -> bool:
    return len(str(cell)) < _MAX_TIME_CHARS and not _is_clock(cell) and bool(_time(cell))


def _is_clock(cell: Any) -> bool:
    if isinstance(cell, time) or (isinstance(cell, float) and 0 < cell < 1):
        return True
    return isinstance(cell, str) and bool(_CLOCK.fullmatch(cell)) and not _attempt(_time, cell)


def _is_text(cell: Any) -> bool:
    lines = cell if isinstance(cell, list) else [cell]
    return not any(isinstance(line, bool | list | dict) for line in lines)


def _is_link(cell: Any) -> bool:
    return isinstance(cell, str) and _PAGE.search(cell) is not None


def _is_note_url(cell: Any) -> bool:
    return isinstance(cell, str) and cells.is_url(cell) and bool(ids.id_in_url(cell))


def _is_profile_url(cell: Any) -> bool:
    return isinstance(cell, str) and bool(ids.author_in_url(cell)) and not ids.id_in_url(cell)


def _is_hex_id(cell: Any) -> bool:
    return _HEX_ID.fullmatch(ids.clean_id(cell)) is not None


def _is_picture(cell: Any) -> bool:
    found = cells.addresses_of(cell)
    return bool(found) and bool(_PICTURE.search(found[0])) and "avatar" not in found[0]


def _is_prose(cell: Any) -> bool:
    if not isinstance(cell, str) or cells.is_url(cell) or _is_hex_id(cell):
        return False
    return not _attempt(parse_count, cell) and not (cell[0].isdigit() and _attempt(_is_time, cell))


def _is_name(cell: Any) -> bool:
    name = ids.clean_id(cell)
    return 0 < len(name) <= _MAX_NAME_CHARS and not _is_link(name) and not _is_hex_id(name)


KINDS: dict[str, Callable[[Any], object]] = {
    "address": lambda cell: (
        any(map(cells.is_address, cells.addresses_of(cell))) and not _is_note_url(cell)
    ),
    "clock": _is_clock,
    "comments": lambda cell: isinstance(cell, list) or _is_prose(cell),
    "count": parse_count,
    "dated_name": lambda cell: isinstance(cell, str) and split_glued_date(cell)[1],
    "hex_id": _is_hex_id,
    "id": lambda cell: not isinstance(cell, bool | list | dict),
    "link": _is_link,
    "name": _is_name,
    "note_url": _is_note_url,
    "page": lambda cell: _is_link(cell) and not _is_profile_url(cell) and not _PICTURE.search(cell),
    "picture": _is_picture,
    "platform": lambda cell: platforms_in(cell) & vocabulary().platforms,
    "post_type": lambda cell: isinstance(cell, str) and post_type_of(cell),
    "profile_url": _is_profile_url,
    "prose": _is_prose,
    "sentence": lambda cell: _is_prose(cell) and _SENTENCE.search(cell),
    "tagged_prose": lambda cell: _is_prose(cell) and cells.tags_in_text(cell, plain=False),
    "tags": lambda cell: not isinstance(cell, bool) and not _is_link(cell),
    "text": _is_text,
    "time": _is_time,
}
"""Whether a filled cell is of each kind. Raising ValueError is a no."""
