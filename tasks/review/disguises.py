"""A text as a reader takes it, when it is written to slip past a filter."""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from whattree.tasks.common.yaml_files import built_in

_DRAWN_LETTER = regex.compile(r"(?:LATIN \w+|INDICATOR SYMBOL) LETTER ([A-Z])(?: WITH .+)?$")
_DIGITS = "0-9〇零幺一二三四五六七八九壹贰叁肆伍陆柒捌玖❶-❾⓿"
_GAP = r"[ .·•*/|_~\-]"
# Seven digits or more are a number to be dialled, however they are written or grouped.
_NUMBER = regex.compile(rf"[{_DIGITS}](?:[ ·•*_]?[{_DIGITS}]){{6,}}")
_SPELT_OUT = regex.compile(
    rf"(?<!\p{{Han}})\p{{Han}}(?:{_GAP}\p{{Han}}(?!\p{{Han}}))+"
    rf"|(?<![a-z0-9])[a-z](?:(?:{_GAP}[a-z0-9]){{2,}}| [a-z](?! [a-z]{{2}}))(?![a-z0-9])"
    r"|(?<=\p{Han}) (?=[a-z])|(?<=[a-z]) (?=\p{Han})"
)
_UNREAD = regex.compile(
    r"\[[^\[\]\s]{1,8}[rh]\]|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Cf}\p{Mn}\p{Me}]"
)


class Undisguised(NamedTuple):
    """A text, and the place in the original of each of its characters."""

    text: str
    places: list[int]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """A span of this text in the original."""
        return self.places[start], self.places[end - 1] + 1

    def without(self, dropped: set[int]) -> Undisguised:
        kept = [at for at in range(len(self.text)) if at not in dropped]
        return Undisguised("".join(self.text[at] for at in kept), [self.places[at] for at in kept])


@lru_cache(maxsize=16)
def undisguised(folded: str) -> Undisguised:
    """Emoji that stand for words are read out and the rest dropped, letters lose their tone
    marks and the spaces around them, and a long number is in plain digits."""
    stand_for = built_in("rubric/writing.yaml")["read_as"]
    read = [stand_for.get(character) or _letter(character) for character in folded]
    reading = Undisguised("".join(read), [at for at, each in enumerate(read) for _ in each])
    reading = reading.without(_covered(_UNREAD, reading.text))
    text = list(reading.text)
    numbers = _covered(_NUMBER, reading.text)
    for at in numbers:
        text[at] = "1" if text[at] == "幺" else f"{unicodedata.numeric(text[at], -1):.0f}"
    gaps = {at for at in numbers if text[at] == "-1"}
    gaps |= {at for at in _covered(_SPELT_OUT, reading.text) if not text[at].isalnum()}
    joined = "".join(" " if at in gaps else each for at, each in enumerate(text))
    return Undisguised(joined, reading.places).without(gaps)


def _letter(character: str) -> str:
    drawn = _DRAWN_LETTER.search(unicodedata.name(character, ""))
    return drawn[1].lower() if drawn else character


def _covered(pattern: regex.Pattern[str], text: str) -> set[int]:
    return {at for found in pattern.finditer(text) for at in range(*found.span())}
