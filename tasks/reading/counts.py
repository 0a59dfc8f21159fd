"""Counts as people and pages write them."""

from __future__ import annotations

import math
import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from whattree.tasks.reading.exporters import header_key, vocabulary

_LARGEST = 10**11
"""Anything larger is a time in milliseconds, or an id."""
_MAX_CHARS = 40
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([,.'’_])\d{3})(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_LAKHS = re.compile(r"\d{1,2}(?:,\d\d)+,\d{3}")
_NUMBER = re.compile(r"(\d[\d,.'’_]*(?:e\+?\d{1,2})?)(\D{0,2}?)(\d?)")
_FLOOR = re.compile(r"^(?:>=?|≥|超过|超過)|\+|以上$|多$")
_FILLER = re.compile(r"^(?:共|约|約|~|')|[个個次条條人]$")
_DIGITS = dict(zip("零〇一二两兩三四五六七八九", (0, 0, 1, 2, 2, 2, *range(3, 10)), strict=True))


class Count(NamedTuple):
    """A number; or None, which `blank` tells apart from one that is plainly unknown."""

    value: int | None
    floor: bool = False
    blank: bool = False
    label: bool = False
    """The blank is a button's label, such as 点赞: the page was seen, and showed no number."""


UNKNOWN, BLANK, LABEL = Count(None), Count(None, blank=True), Count(None, blank=True, label=True)


def parse_count(cell: Any, unit: int = 1) -> Count:
    """`unit` is the header's multiplier. Raises ValueError for what is not a count."""
    if cell is None:
        return UNKNOWN
    if isinstance(cell, str) and len(cell) < _MAX_CHARS:
        return _from_text(cell, unit)
    if isinstance(cell, bool) or not isinstance(cell, int | float | Decimal):
        raise ValueError("not a count")
    if cell == -1 or (not isinstance(cell, int) and math.isnan(cell)):
        return UNKNOWN
    if not 0 <= cell <= _LARGEST:
        raise ValueError("not a count")
    return Count(_whole(Decimal(str(cell)), unit))


@lru_cache(maxsize=8192)
def _from_text(cell: str, unit: int) -> Count:
    text = "".join(unicodedata.normalize("NFKC", cell).casefold().split()).strip("\ufeff\u200b")
    if not text:
        return BLANK
    if not text[0].isdigit() and header_key(text) in vocabulary().count_labels:
        return LABEL
    if text in vocabulary().unknown or text in ("-1", "-1.0", "−1"):
        return UNKNOWN
    for label in sorted(vocabulary().count_labels, key=len, reverse=True):
        text = text.removeprefix(label).removeprefix(":").removesuffix(label)
    text = _FILLER.sub("", text).removeprefix("=").strip('"').removeprefix("+")
    floor = False
    if "e+" not in text:
        text, marks = _FLOOR.subn("", text)
        floor = marks > 0
    match = _NUMBER.fullmatch(text)
    if not match:
        return Count(_whole(Decimal(_from_numerals(text)), unit), floor)
    digits, suffix, tenths = match.groups()
    if suffix and suffix not in vocabulary().count_units:
        raise ValueError("not a count")
    unit = vocabulary().count_units.get(suffix, unit)
    # A count is whole, so 1.234 is a thousand and more; 1.234万 is not.
    grouped = _GROUPED.fullmatch(digits)
    if grouped and not (unit > 1 and grouped[1] == "."):
        digits = digits.replace(grouped[1], "")
    elif _LAKHS.fullmatch(digits):
        digits = digits.replace(",", "")
    try:
        number = Decimal(digits.replace(",", ".")) + Decimal(tenths or 0) / 10  # As in 1万2.
    except ArithmeticError:
        raise ValueError("not a count") from None
    return Count(_whole(number, unit), floor)


def _from_numerals(text: str) -> int:
    """三千五百, and 两万三 for 23,000."""
    total = section = digit = 0
    last_unit = 10
    for char in text or "?":
        unit = vocabulary().count_units.get(char, 0) if not char.isascii() else 0
        if char in _DIGITS and not digit:
            digit = _DIGITS[char]
            last_unit = last_unit if digit else 10
        elif unit >= 10_000 and (section or digit):
            total, section, digit, last_unit = total + (section + digit) * unit, 0, 0, unit
        elif 0 < unit < 10_000 and (digit or unit == 10):
            section, digit, last_unit = section + (digit or 1) * unit, 0, unit
        else:
            raise ValueError("not a count")
    return total + section + digit * last_unit // 10


def _whole(number: Decimal, unit: int) -> int:
    value = number * unit
    if value > _LARGEST or (unit == 1 and value != int(value)):
        raise ValueError("not a count")
    return round(value)
