"""Ids: as given, from an address, or made from content."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import Any, Literal

from whattree.schemas.post import Fingerprint
from whattree.tasks.reading.cells import text_of
from whattree.tasks.reading.exporters import vocabulary

NAMED_AUTHOR = "name-"
"""Begins an author's id that stands for a nickname, for want of the platform's."""
MADE_POST, MADE_COMMENT = "post-", "c-"
"""Begin the ids that are made from content."""
MAX_ID_CHARS = 200

_FORMS: tuple[Literal["NFC", "NFD"] | None, ...] = (None, "NFC", "NFD")
_SPREADSHEET_DIGITS = 15
"""A spreadsheet keeps so many digits of a number."""
_MONTHS = 12

_NOTE_ID = re.compile(r"[0-9a-fA-F]{24}")
_IN_URL = re.compile(
    r"(?:/(?:explore|item|search_result|note|user/profile/\w+)/|[?&]note_?id=)"
    r"([0-9a-f]{24})(?![0-9a-z])",
    re.I,
)
_PROFILE = re.compile(r"/user/profile/([0-9a-f]{24})")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d{1,3}|\d\.\d+[eE]\d{1,3}|\d{1,15}0{9,}")
_URL = re.compile(r"https?://(?:[^\s/@]*@)?([^\s/?#:\"]+)(:\d+)?([^\s?#\"，]*)", re.I)


def is_note_id(text: str) -> bool:
    return _NOTE_ID.fullmatch(text) is not None


def clean_id(cell: Any) -> str:
    """An id as text, without what spreadsheets put round it. Empty for none."""
    if isinstance(cell, str) and is_note_id(cell):
        return cell.lower()
    if isinstance(cell, float) and abs(cell) >= 10**_SPREADSHEET_DIGITS:
        return f"{cell:.14E}"
    if isinstance(cell, list | dict | bool):
        return ""
    text = text_of(cell).strip().strip("\ufeff\u200b").removeprefix("'")
    if text.startswith('="'):
        text = text[2:].removesuffix('"')
    if is_note_id(plain := unicodedata.normalize("NFKC", text)):
        return plain.lower()
    return (
        ""
        if text.casefold() in vocabulary().unknown or text in vocabulary().spreadsheet_errors
        else text
    )


def is_rounded(item_id: str) -> bool:
    """Whether a spreadsheet took the id for a number, so that it may stand for several."""
    if is_note_id(item_id):
        return item_id.isdigit() and item_id.endswith("0" * 9) and item_id[0] != "0"
    return _ROUNDED.fullmatch(item_id) is not None and (len(item_id) > 18 or not item_id.isdigit())


def rounds_to(item_id: str, rounded: str) -> bool:
    """Whether a spreadsheet could have shown `item_id` as `rounded`."""
    shown = rounded.replace(",", ".")
    digits = len(shown.upper().partition("E")[0].replace(".", "").rstrip("0"))
    try:
        return (
            f"{float(item_id):.{max(digits - 1, 0)}E}" == f"{float(shown):.{max(digits - 1, 0)}E}"
        )
    except ValueError:
        return False


def id_in_url(url: str) -> str:
    match = _IN_URL.search(url)
    return match[1].lower() if match else ""


def author_in_url(url: str) -> str:
    match = _PROFILE.search(url)
    return match[1] if match else ""


def public_url(text: str) -> tuple[str, str]:
    """The host of the first address in a cell, and that address without its access tokens."""
    match = _URL.search(text)
    if not match:
        return "", ""
    host = match[1].lower()
    return host, f"{match[0].partition(':')[0].lower()}://{host}{match[2] or ''}{match[3]}"[:500]


def on_host(host: str, domains: list[str]) -> bool:
    return any(host == domain or host.endswith(f".{domain}") for domain in domains)


def stable_id(prefix: str, *parts: object) -> str:
    """The same for the same content, however it is spaced and its accents are composed."""
    return _hashed(prefix, _joined(parts, "NFC"))


def post_id_of(fingerprint: Fingerprint) -> str:
    """The id of a post that has none. Seconds are left out, since spreadsheets drop them."""
    minute = _minute(fingerprint.times[0]).timestamp() if fingerprint.times else None
    parts = (*fingerprint.texts, fingerprint.author_id, minute, *fingerprint.marks)
    return stable_id(MADE_POST, *parts)


def rough_time(at: datetime | None, zone: tzinfo) -> float | None:
    """A number for a time that is the same without its seconds, and with day and month swapped."""
    return None if at is None else min(map(_minute, _either_order(at, zone))).timestamp()


def former_ids(fingerprint: Fingerprint, zone: tzinfo) -> Iterator[str]:
    """Ids under which a store may hold the same post.

    Version 0.1.0 hashed the text as it was composed and the time to the second, and read 4/3 as
    April in any sheet. So every second of the minute is tried, in either order of day and month.
    """
    times = {each for at in fingerprint.times for each in _either_order(at, zone)}
    whole = {at + timedelta(seconds=n) for at in times if at == _minute(at) for n in range(60)}
    stamps = [str(at.timestamp()) for at in sorted(times | whole | set(map(_minute, times)))]
    author, name = fingerprint.author_id, fingerprint.author_name
    named = author == stable_id(NAMED_AUTHOR, name)
    around: dict[tuple[str, str], None] = {}
    for form in _FORMS:
        who = _hashed(NAMED_AUTHOR, _joined([name], form)) if named else author
        after = "".join(f"\x1f{_joined([mark], form)}" for mark in fingerprint.marks)
        around[_joined([*fingerprint.texts, who], form), after] = None
    for before, after in around:
        for stamp in stamps or [""]:
            yield _hashed(MADE_POST, f"{before}\x1f{stamp}{after}")


def ids_of_name(name: str) -> set[str]:
    """The ids that may stand for an author who is known only by this nickname."""
    return {_hashed(NAMED_AUTHOR, _joined([name], form)) for form in _FORMS}


def _minute(at: datetime) -> datetime:
    return at.replace(second=0, microsecond=0)


def _either_order(at: datetime, zone: tzinfo) -> list[datetime]:
    at = at.astimezone(zone)
    return [at, at.replace(month=at.day, day=at.month)] if at.day <= _MONTHS else [at]


def _joined(parts: Sequence[object], form: Literal["NFC", "NFD"] | None) -> str:
    content = "\x1f".join("".join(str(part or "").split()) for part in parts)
    return unicodedata.normalize(form, content) if form else content


def _hashed(prefix: str, content: str) -> str:
    return prefix + hashlib.sha256(content.encode(errors="replace")).hexdigest()[:20]
