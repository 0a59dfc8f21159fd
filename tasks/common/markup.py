"""Tags, stickers, emoji, @names and links: what is in a text but is not its wording.

`mask` puts a stand-in for each of their code points. Offsets stay as they are, no rule can cut
one of them in two, and the words inside a tag are never read as the author's sentence.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

import regex

from whattree.tasks.common.spelling import fold, normalised

Mark = Literal["topic", "tag", "sticker", "name", "link"]
"""A `topic` is a hashtag that the app made, `#穿搭[话题]#`; a `tag` was typed, `#穿搭`."""
TAGS: tuple[Mark, ...] = ("topic", "tag")
MARKS: tuple[Mark, ...] = (*TAGS, "link", "name", "sticker")

EMOJI, NUMERAL, TAG, TAG_REST, LINK = "\ue000", "\ue001", "\ue002", "\ue003", "\ue004"
QUOTED_CHARACTERS = 30
"""Enough for a whole title, which the app limits to 20, and short enough for a table's cell."""
_UNKNOWN = "\ufffd"
_READ_AS = {
    emoji: sign
    for sign, all_of in [("!", "❗❕‼"), ("?", "❓❔⁉"), ("¥", "💰💴💵")]
    for emoji in all_of
}

# Each mark is written once, in the syntax that `regex` shares with DuckDB's RE2.
_TOPIC_NAME = r"[^#＃\n\[]{1,100}"
_TOPIC_END = r"\[(?:[^\[\]\n]{1,6}\][#＃]|[话話][题題]\])"  # [话题]#, or [地点]# and the like
_TAG_NAME = r"\p{N}*\p{L}[\p{L}\p{N}_]*(?:·[\p{L}\p{N}_]+)*"
_STICKER = r"\[(?:[^\[\]\s]{1,8}[RH]|doge)\]"
# Nothing marks a name's end. One that opens with digits is most often a price or a time, and the
# Chinese after it is the sentence. The app allows a name 24 characters.
_AT_NAME = r"@(?:[0-9][0-9A-Za-z_\-]{0,23}|[\p{L}\p{N}_\-]{1,24})"
_LINK = r"https?://[!-~]+"
_ANY_CODE = r"\[[^\[\]\s]{1,9}\]"  # Other apps' stickers too, such as [赞].

_NO_HASHTAG = ("[时刻]", "[投票]", "[PK]")
_LONGEST_TAG = 40  # Characters. More after a bare # is a sentence.
_COLOUR_CODE = r"(?=[a-fA-F]*[0-9])[0-9a-fA-F]{6}(?![\p{L}\p{N}])"

_MARKS = regex.compile(
    rf"""
    [#＃](?P<topic>{_TOPIC_NAME}){_TOPIC_END}
  | (?<![A-Za-z0-9&/=])[#＃](?!{_COLOUR_CODE}|[\p{{L}}\p{{N}}_]{{{_LONGEST_TAG + 1}}})
        (?P<tag>{_TAG_NAME})(?:[#＃](?![\p{{L}}\p{{N}}]))?
  | (?P<link>{_LINK})
  | (?P<name>(?<![A-Za-z0-9]){_AT_NAME})
  | (?P<numeral>[0-9](?:\ufe0f?\u20e3\ufe0f?|\ufe0f)|[①-⒛❶-➓🔟]\ufe0f?
        |\[[一二三四五六七八九十零]R\])
  | (?P<sticker>{_STICKER})
  | [#*]\ufe0f?\u20e3
  | (?:[\p{{Extended_Pictographic}}\p{{Regional_Indicator}}\p{{Emoji_Modifier}}]
        [\ufe0e\ufe0f\u200d\u20e3\U000e0020-\U000e007f]*)+
    """,
    regex.VERBOSE,
)
# RE2 cannot look behind, but its `\B` is ASCII, and so spares `C#` and `a@example.com`.
_IN_RE2: dict[Mark, str] = {
    "topic": f"[#＃]{_TOPIC_NAME}{_TOPIC_END}",
    "tag": rf"\B(?:[#＃]{_TAG_NAME})+[#＃]?",
    "link": _LINK,
    "name": rf"\B{_AT_NAME}",
    "sticker": _STICKER,
}
_CODES = regex.compile(rf"({_STICKER})|{_TOPIC_END}")
# A quotation may have been cut off inside `[话题]`.
_APP_CODES = regex.compile(rf"\[[话話][题題]\]#?|\[话?题?(?=…?$)|{_STICKER}")
_CIRCLED = dict(zip("零一二三四五六七八九十", "⓪①②③④⑤⑥⑦⑧⑨⑩", strict=True))
_NUMBERED_STICKER = re.compile(rf"\[([{''.join(_CIRCLED)}])R\]")
_NOT_COPIED = regex.compile(rf"{_ANY_CODE}|[\s#\ufeff\u200b]")
_AROUND_TAG = re.compile(r"\[话题\]#?|(?<![a-z])#|(?<![^a-z][cf])(?<!^[cf])#")
# Where a mark may begin. Searching for this first is several times faster.
_MAYBE_MARK = re.compile(
    "[#＃@h\\[*0-9©®\u203c-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001ffff]"
)
_PLAIN = {
    **dict.fromkeys(map(ord, "\t\xa0\u3000\ufeff\u200b\u200c\u2060\ufffc\u2800\u3164\r"), " "),
    **dict.fromkeys(map(ord, "\u2028\u2029\x0b\x0c\x85"), "\n"),
    **dict.fromkeys(map(ord, (EMOJI, NUMERAL, TAG, TAG_REST, LINK)), _UNKNOWN),
}
_NOT_PLAIN = re.compile(f"[{re.escape(''.join(map(chr, _PLAIN)))}]")
_QUOTED = regex.compile(rf"{_ANY_CODE}|\X")


class Tag(NamedTuple):
    """A hashtag in running text."""

    start: int
    end: int
    name: str


@lru_cache(maxsize=1024)  # A post's tree, its opinions and its highlights read the same texts.
def mask(text: str) -> tuple[str, tuple[Tag, ...]]:
    """The text folded, with stand-ins for its marks and at the same length; and its tags."""
    plain = fold(_NOT_PLAIN.sub(lambda found: _PLAIN[ord(found[0])], text))
    parts, tags, done = [], [], 0
    for found in _marks(text):
        start, end = found.span()
        kind = found.lastgroup
        if kind in TAGS and plain[found.start(kind) : found.end(kind)].strip():
            tags.append(Tag(start, end, found[kind].strip()))
            stand_in = tag_stand_in(end - start)
        elif kind in ("numeral", "link", "name"):
            stand_in = (NUMERAL if kind == "numeral" else LINK) * (end - start)
        else:
            stand_in = "".join([_READ_AS.get(character, EMOJI) for character in found[0]])
        parts += [plain[done:start], stand_in]
        done = end
    return "".join([*parts, plain[done:]]), tuple(tags)


def _marks(text: str) -> Iterator[regex.Match[str]]:
    at = 0
    while maybe := _MAYBE_MARK.search(text, at):
        at = maybe.end()
        if found := _MARKS.match(text, maybe.start()):
            at = found.end()
            yield found


def tags_in(text: str, kinds: tuple[Mark, ...] = TAGS) -> list[Tag]:
    """The hashtags of these kinds. A poll or a video's time mark is masked as one, and is none."""
    found = ((mark, kind) for mark in _marks(text) if (kind := mark.lastgroup) and kind in kinds)
    return [
        Tag(mark.start(), mark.end(), mark[kind].strip())
        for mark, kind in found
        if not mark[0].endswith(_NO_HASHTAG, 0, -1)
    ]


def without(text: str, kinds: tuple[Mark, ...] = MARKS) -> str:
    """The text with a space for each mark of these kinds. Emoji stay."""
    parts, done = [], 0
    for found in _marks(text):
        # A numbered sticker, [一R], is a sticker too.
        if ("sticker" if found[0].startswith("[") else found.lastgroup) in kinds:
            parts.append(text[done : found.start()])
            done = found.end()
    return " ".join([*parts, text[done:]])


def without_sql(column: str, kinds: tuple[Mark, ...] = MARKS, gap: str = " ") -> str:
    """`without` as a DuckDB expression, for work on a whole store. `gap` stands for each mark."""
    return f"regexp_replace({column}, '{'|'.join(_IN_RE2[kind] for kind in kinds)}', '{gap}', 'g')"


def tidy(text: str) -> str:
    """A quotation without the codes that the app shows as stickers or does not show at all."""
    return _APP_CODES.sub("", with_digits(text))


def with_digits(text: str) -> str:
    """A numbered sticker is wording, and shows as its sign: `第[一R]页` is `第①页`."""
    return _NUMBERED_STICKER.sub(lambda sticker: _CIRCLED[sticker[1]], text)


def legible(text: str) -> str:
    """As `tidy`, for a text shown whole: a sticker stays, as its name. `[笑哭R]` is `（笑哭）`."""
    if "[" not in text:
        return text
    text = with_digits(text)
    return _CODES.sub(lambda code: f"（{code[1][1:-1].rstrip('RH')}）" if code[1] else "", text)


def whole_codes(text: str, start: int, end: int) -> tuple[int, int]:
    """A span, widened so that it cuts none of the app's codes in two."""
    for code in _CODES.finditer(text):
        start = code.start() if code.start() < start < code.end() else start
        end = code.end() if code.start() < end < code.end() else end
    return start, end


def skeleton(text: str) -> str:
    """What every exporter keeps of a text: no codes, `#` signs or spaces. For comparing copies."""
    return _NOT_COPIED.sub("", text)


@lru_cache(maxsize=65536)
def canonical(text: str) -> str:
    """The spelling under which a hashtag or a word is counted. `C#` keeps its sign."""
    return " ".join(_AROUND_TAG.sub(" ", normalised(text)).split())


def tag_stand_in(length: int) -> str:
    """What `mask` puts for a tag of this many code points."""
    return TAG + TAG_REST * (length - 1)


def listed_tags(names: list[str]) -> list[Tag]:
    """Where each tag lies in the `hashtags` field. A tag may itself hold a space."""
    tags, start = [], 0
    for name in names:
        if name.strip():
            indent = len(name) - len(name.lstrip())
            tags.append(Tag(start + indent, start + len(name), name.strip()))
        start += len(name) + 1
    return tags


def excerpt(text: str, most: int = QUOTED_CHARACTERS) -> str:
    """The start of a text on one line, for quoting: no @name or link, and no mark cut in two."""
    kept = _MARKS.sub(_for_quoting, text)
    pieces = _QUOTED.findall(" ".join(kept.replace("\ufeff", "").split()))
    return "".join(pieces[:most]) + ("…" if len(pieces) > most else "")


def _for_quoting(found: regex.Match[str]) -> str:
    if found.lastgroup in TAGS:
        return f"#{found[found.lastgroup]} "
    return "" if found.lastgroup in ("link", "name") else found[0]
