"""Times as exporters, spreadsheets and pages write them."""

from __future__ import annotations

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from decimal import Decimal
from typing import Any, Literal, NamedTuple, cast
from zoneinfo import ZoneInfo

from whattree.tasks.reading.cells import text_of
from whattree.tasks.reading.exporters import vocabulary
from whattree.tasks.reading.ids import is_note_id

EARLIEST = datetime.min.replace(tzinfo=UTC)
"""Where an unknown time sorts."""
AMBIGUOUS_DATES = "Dates that may be day/month or month/day were read as unknown; write 2025-02-01"

_FIRST = datetime(2013, 1, 1, tzinfo=UTC)
"""The platform is no older."""
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DAY = timedelta(days=1)
_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?(?:e\+?\d{1,2})?", re.I)
_EDITED = re.compile(r"(?:编辑|編輯|更新|修改)[于於]|edited")
_YMD = re.compile(r"(?<!\d)(\d{4}|\d\d(?=年)) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)[日号號]?")
_DMY = re.compile(r"(?<!\d)(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)")
_MD = re.compile(r"(?<![\d.])(\d\d?) ?[-/月] ?(\d\d?)(?!\d)[日号號]?")
_CLOCK = re.compile(
    r"(\d\d?)[:.\-时時点點](\d\d?)(?:[:.\-分](\d\d?)(?:[.,](\d+))?)?[分秒]?"
    r" ?(?:[ap]\.?m\.?)? ?(?:(z\b|utc|gmt)?(?:([+-])(\d\d?):?(\d\d)?)?)"
)
_AFTERNOON = re.compile(r"下午|午后|午後|傍晚|黄昏|晚|夜|p\.?m\b")
_SMALL_HOURS = re.compile(r"上午|凌晨|夜|a\.?m\b")
_DAWN = 6
"""An hour below this is after midnight with 夜里, and after noon with 中午."""
_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
_AGO = re.compile(r"(\d{1,4}) ?[个個]?(秒|分|小[时時]|天|[周週]|星期|月|年|[a-z]+? ?(?=s? ago))")
_SECONDS = {
    "秒": 1, "se": 1, "分": 60, "mi": 60, "小": 3600, "ho": 3600, "天": 86400, "da": 86400,
    "周": 604800, "週": 604800, "星": 604800, "we": 604800, "月": 2592000, "mo": 2592000,
    "年": 31536000, "ye": 31536000,
}  # fmt: skip
_DAYS_BACK = {"刚刚": 0, "剛剛": 0, "just now": 0, "今天": 0, "today": 0, "昨天": 1, "yesterday": 1,
              "前天": 2}  # fmt: skip
_GLUED_DATE = re.compile(
    r"""(.+?) [\s·•|]* ((?:(?:编辑|发布)于\s?)?
    (?: (?:[1-5]?\d\s?(?:秒|分钟) | (?:1?\d|2[0-3])\s?小时 | [1-3]?\d\s?[天周]
           | (?:1[01]|\d)\s?个月)前
      | 刚刚 | [今昨前]天 | \b(?:\d\d?\s[a-z]+\sago | just\snow | today | yesterday)
      | (?:20\d\d-)?[01]\d-[0-3]\d | 20\d\d[/.]\d\d?[/.]\d\d?
      | (?:20\d\d年)?(?:1[0-2]|0?\d)月\d\d?日
    ) (?:\s?\d\d?:\d\d(?::\d\d)?)? (?:\s[一-鿿]{2,5})?)  # The hour and the place.
    """,
    re.S | re.X | re.I,
)
_SIGNED_AT = re.compile(r"https?://[^/]*xhscdn\.com/(20\d{10})/")


DateOrder = Literal["day first", "month first"]


class ParsedTime(NamedTuple):
    """A time, and how far it can be trusted."""

    at: datetime | None
    kind: Literal["exact", "day", "rounded", "partial", "edited", "ambiguous"] = "exact"
    slack: timedelta = _DAY
    """How far out a rounded one may be."""
    order: DateOrder | None = None
    """Of a date that ends in its year and can be read one way only."""
    readings: dict[DateOrder, datetime] | None = None
    """Of one that can be read both ways, such as 01/02/2025."""

    @property
    def fixed(self) -> datetime | None:
        """The time, unless it depends on when it was collected or on how it was rounded."""
        return self.at if self.kind in ("exact", "day", "ambiguous") else None


def parse_time(cell: Any, zone: tzinfo, collected: datetime | None = None) -> ParsedTime | None:
    """None for no time. Raises ValueError for what is not one."""
    if isinstance(cell, str) and len(cell) == 13 and cell.isascii() and cell.isdigit():
        cell = int(cell)
    if type(cell) is int and 10**12 < cell < 4 * 10**12 and cell % 10**10:
        return ParsedTime(_EPOCH + timedelta(milliseconds=cell))  # By far the commonest form.
    try:
        moment = _parse(cell, zone, collected)
        if moment and moment.at and not 1990 <= moment.at.astimezone(UTC).year <= 2100:
            raise ValueError
    except (ValueError, ArithmeticError):
        raise ValueError("not a time") from None
    return moment


def resolve_time(
    moment: ParsedTime | None, item_id: str, zone: tzinfo
) -> tuple[datetime | None, bool]:
    """The best time for a post or comment, and whether it is approximate."""
    if moment and moment.kind == "exact":
        return moment.at, False
    clock = id_clock(item_id)
    if moment is None or moment.at is None:
        return clock, clock is not None
    at = moment.at
    if moment.readings:
        near = [t for t in moment.readings.values() if clock and abs(t - clock) < 7 * _DAY]
        return (near[0], near[0].astimezone(zone).time() == time()) if near else (None, False)
    if clock is None:
        return at, True
    if moment.kind == "day":
        return (clock if clock.astimezone(zone).date() == at.astimezone(zone).date() else at), True
    if moment.kind == "rounded":
        return (clock if abs(clock - at) <= moment.slack + 7 * _DAY else at), True
    return (clock if clock <= at + 31 * _DAY else at), True


def id_clock(item_id: str) -> datetime | None:
    """When an id was made, if its first digits are a time at which that could have been."""
    if not is_note_id(item_id):
        return None
    made = _EPOCH + timedelta(seconds=int(item_id[:8], 16))
    return made if _FIRST <= made <= datetime.now(UTC) + _DAY else None


def signed_at(url: str) -> datetime | None:
    """The minute in a picture's signed address, which is when the post was fetched."""
    match = _SIGNED_AT.match(url)
    try:
        return _compact(match[1], ZoneInfo("Asia/Shanghai")).at if match else None
    except ValueError:
        return None


def split_glued_date(text: str) -> tuple[str, str]:
    """`种菜的甲3天前` as the name and the date that a card shows under it. The date may be ""."""
    match = _GLUED_DATE.fullmatch(text.strip()[:200])
    return (match[1], match[2]) if match else (text, "")


def at_hour(day: ParsedTime, cell: Any, zone: tzinfo) -> ParsedTime | None:
    """A date, with the time of day from another cell. Raises ValueError if that is not one."""
    if cell is None or cell == "" or not day.at or day.at.astimezone(zone).time() != time():
        return None
    if isinstance(cell, float) and 0 < cell < 1:  # A spreadsheet's fraction of a day.
        cell = (datetime.min + timedelta(seconds=round(cell * 86400))).time()
    text = unicodedata.normalize("NFKC", text_of(cell)).casefold().strip()
    try:
        moment = _on_day(
            day.at.astimezone(zone).date(), f"{text}:00" if text.isdigit() else text, zone
        )
    except ValueError:
        raise ValueError("not a time") from None
    if moment.at and day.readings:
        both = {o: datetime.combine(at, moment.at.timetz()) for o, at in day.readings.items()}
        return day._replace(at=moment.at, readings=both)
    return moment._replace(order=day.order)


def _parse(cell: Any, zone: tzinfo, collected: datetime | None) -> ParsedTime | None:
    if cell is None or cell != cell:
        return None
    if isinstance(cell, datetime):
        whole_day = cell.tzinfo is None and cell.time() == time()
        return ParsedTime(cell if cell.tzinfo else cell.replace(tzinfo=zone), _kind(whole_day))
    if isinstance(cell, date):
        return ParsedTime(datetime.combine(cell, time(), zone), "day")
    if isinstance(cell, bool) or not isinstance(cell, str | int | float | Decimal):
        raise ValueError
    text = " ".join(unicodedata.normalize("NFKC", str(cell)[:200]).casefold().split()).lstrip("'")
    if text in ("", "0", "-1") or text in vocabulary().unknown:
        return None
    if _NUMBER.fullmatch(text):
        return _from_number(text.replace(",", ""), zone)
    moment = _from_text(text, zone, collected)
    return ParsedTime(moment.at, "edited") if _EDITED.search(text) else moment


def _from_number(text: str, zone: tzinfo) -> ParsedTime:
    if text.startswith("20") and len(text) in (8, 12, 14) and text.isdigit():
        return _compact(text, zone)
    number = Decimal(text)
    if 32_874 <= number <= 73_050:  # A spreadsheet's days, from 1990 to 2100.
        at = datetime(1899, 12, 30, tzinfo=zone) + timedelta(seconds=round(number * 86400))
        return ParsedTime(at, _kind(number == int(number)))
    scale = next((s for s in (1, 10**3, 10**6, 10**9) if number < 5 * 10**9 * s), 1)
    at = _EPOCH + timedelta(microseconds=int(number * 10**6 / scale))
    step = 10 ** int(number.normalize().as_tuple().exponent) / scale
    # Saved again, 1.74E+12 becomes 1740000000000. A real time is that round once in 116 days.
    if step >= 10**7 or ("e" in text and step > 100):
        return ParsedTime(at, "rounded", timedelta(seconds=step))
    return ParsedTime(at)


def _compact(digits: str, zone: tzinfo) -> ParsedTime:
    month, day, hour, minute, second = (int(digits[i : i + 2] or 0) for i in range(4, 14, 2))
    at = datetime(int(digits[:4]), month, day, hour, minute, second, tzinfo=zone)
    return ParsedTime(at, _kind(len(digits) == 8))


def _from_text(text: str, zone: tzinfo, collected: datetime | None) -> ParsedTime:
    if match := _YMD.search(text):
        year, month, day = map(int, match.groups())
        return _on_day(date(_full_year(year), month, day), text[match.end() :], zone)
    if match := re.match(r"(20\d{6})[t_ ](\d\d):?(\d\d):?(\d\d)(.*)", text):
        rest = f"{match[2]}:{match[3]}:{match[4]}{match[5]}"
        return _on_day(date.fromisoformat(match[1]), rest, zone)
    if _MONTH_NAME.search(text) and re.search(r"\d", text):
        return _from_english(text, zone)
    if match := _DMY.search(text):
        first, second, year = map(int, match.groups())
        return _year_last(first, second, year, rest=text[match.end() :], zone=zone)
    today = collected.astimezone(zone) if collected else None
    if (match := _AGO.search(text)) and re.search("前|ago", text):
        seconds = _SECONDS.get(match[2][:2]) or _SECONDS.get(match[2][0], 0)
        if seconds:
            return ParsedTime(
                today and today - timedelta(seconds=int(match[1]) * seconds), "partial"
            )
    for word, back in _DAYS_BACK.items():
        if word in text:
            return ParsedTime(
                today and _on_day(today.date() - back * _DAY, text, zone).at, "partial"
            )
    if match := _MD.search(text):
        month, day = map(int, match.groups())
        date(2024, month, day)  # Raises for a day that no year has.
        if today is None:
            return ParsedTime(None, "partial")
        year = today.year - ((month, day) > (today.month, today.day))
        return ParsedTime(_on_day(date(year, month, day), text[match.end() :], zone).at, "partial")
    raise ValueError


def _year_last(first: int, second: int, year: int, *, rest: str, zone: tzinfo) -> ParsedTime:
    def read(month: int, day: int) -> ParsedTime:
        return _on_day(date(_full_year(year), month, day), rest, zone)

    if first > 12:
        return read(second, first)._replace(order="day first")
    one = read(first, second)
    if second > 12 or first == second:
        return one._replace(order=None if first == second else "month first")
    other = read(second, first)
    both = {"month first": one.at, "day first": other.at}
    return ParsedTime(one.at, "ambiguous", readings=cast(dict[DateOrder, datetime], both))


def _from_english(text: str, zone: tzinfo) -> ParsedTime:
    from dateutil import parser

    # It takes GMT+0800 in the POSIX sense, as eight hours west.
    text = re.sub(r"(?:gmt|utc)(?=[+-])|\(.*\)|edited( on)?", "", text).upper()
    at = parser.parse(text, default=datetime(1904, 1, 1), tzinfos={"CST": zone})
    if at.year == 1904:
        return ParsedTime(None, "partial")
    return ParsedTime(at if at.tzinfo else at.replace(tzinfo=zone), _kind(":" not in text))


def _on_day(day: date, rest: str, zone: tzinfo) -> ParsedTime:
    match = _CLOCK.search(rest)
    if not match:
        return ParsedTime(datetime.combine(day, time(), zone), "day")
    hour, minute, second = (int(part or 0) for part in match.groups()[:3])
    fraction, utc, sign, hours, minutes = match.groups()[3:]
    if _SMALL_HOURS.search(rest) and (hour == 12 or hour < _DAWN):
        hour %= 12
    elif (hour < 12 and _AFTERNOON.search(rest)) or (hour < _DAWN and "中午" in rest):
        hour += 12
    clock = time(hour, minute, second, int((fraction or "").ljust(6, "0")[:6]))
    if not utc and not sign:
        return ParsedTime(datetime.combine(day, clock, zone))
    offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
    return ParsedTime(datetime.combine(day, clock, UTC) + (offset if sign == "-" else -offset))


def _full_year(year: int) -> int:
    return year + 2000 if year < 100 else year


def _kind(whole_day: bool) -> Literal["day", "exact"]:
    return "day" if whole_day else "exact"
