"""Tags, stickers, emoji, @names and links: what is in a text but is not its wording.

`mask` puts a stand-in for each of their code points. Offsets stay as they are, no rule can cut
one of them in two, and the words inside a tag are never read as the author's sentence.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

import regex

from whattree.tasks.common.spelling import fold

EMOJI, NUMERAL, TAG, TAG_REST, LINK = "\ue000", "\ue001", "\ue002", "\ue003", "\ue004"
QUOTED_CHARACTERS = 30
"""Enough for a whole title, which the app limits to 20, and short enough for a table's cell."""
_UNKNOWN = "\ufffd"
_READ_AS = {
    emoji: sign
    for sign, all_of in [("!", "❗❕‼"), ("?", "❓❔⁉"), ("¥", "💰💴💵")]
    for emoji in all_of
}

_MARKS = regex.compile(
    r"""
    [#＃](?P<tag>[^#＃\n\[]{1,80})\[[^\[\]\n]{1,6}\][#＃]
  | (?<![A-Za-z0-9&/])[#＃](?P<tag>(?=\p{N}*\p{L})[\p{L}\p{N}_]{1,30})(?![\p{L}\p{N}_])
        (?:[#＃](?![\p{L}\p{N}]))?
  | (?P<numeral>[0-9](?:\ufe0f?\u20e3\ufe0f?|\ufe0f)|[①-⒛❶-➓🔟]\ufe0f?
        |\[[一二三四五六七八九十零]R\])
  | (?P<link>https?://[!-~]+|(?<![A-Za-z0-9])@[\p{L}\p{N}_\-]{1,24})
  | \[(?:[^\[\]\s]{1,8}[RH]|doge)\]
  | [#*]\ufe0f?\u20e3
  | (?:[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]
        [\ufe0e\ufe0f\u200d\u20e3\U000e0020-\U000e007f]*)+
    """,
    regex.VERBOSE,
)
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
_QUOTED = regex.compile(r"\[[^\[\]\s]{1,9}\]|\X")


class Tag(NamedTuple):
    """A hashtag in running text."""

    start: int
    end: int
    name: str


def mask(text: str) -> tuple[str, list[Tag]]:
    """The text folded, with stand-ins for its marks and at the same length; and its tags."""
    plain = fold(_NOT_PLAIN.sub(lambda found: _PLAIN[ord(found[0])], text))
    parts, tags, done = [], [], 0
    for found in _marks(text):
        start, end = found.span()
        kind = found.lastgroup
        if kind == "tag" and plain[found.start("tag") : found.end("tag")].strip():
            tags.append(Tag(start, end, found["tag"].strip()))
            stand_in = tag_stand_in(end - start)
        elif kind in ("numeral", "link"):
            stand_in = (NUMERAL if kind == "numeral" else LINK) * (end - start)
        else:
            stand_in = "".join([_READ_AS.get(character, EMOJI) for character in found[0]])
        parts += [plain[done:start], stand_in]
        done = end
    return "".join([*parts, plain[done:]]), tags


def _marks(text: str) -> Iterator[regex.Match[str]]:
    at = 0
    while maybe := _MAYBE_MARK.search(text, at):
        at = maybe.end()
        if found := _MARKS.match(text, maybe.start()):
            at = found.end()
            yield found


def tags_in(text: str) -> list[Tag]:
    """The tags that `mask` finds."""
    found = (mark for mark in _marks(text) if mark.lastgroup == "tag")
    return [Tag(mark.start(), mark.end(), mark["tag"].strip()) for mark in found]


def tag_stand_in(length: int) -> str:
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
    return "" if found["link"] else f"#{found['tag']} " if found["tag"] else found[0]
