"""One spelling for text that differs only in case, width, script or invisible characters."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

_TAG_MARKS = re.compile(r"\[话题\]|(?<![a-z])#|(?<![^a-z][cf])(?<!^[cf])#")
_FILLERS = {0x034F, 0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)}


class _Folding(dict[int, str]):
    """A table for `str.translate` that fills itself as characters are met."""

    def __missing__(self, point: int) -> str:
        original = chr(point)
        plain = unicodedata.normalize("NFKC", original).lower()
        if len(plain) != 1:
            plain = original
        self[point] = folded = _simplified().get(plain, plain)
        return folded


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Lower case, half width and Simplified, one character for one, so that offsets hold."""
    return text.translate(_FOLDING)


@lru_cache(maxsize=65536)
def canonical(text: str) -> str:
    """The spelling under which a hashtag or a word is counted."""
    visible = "".join(c for c in text if not _invisible(c))
    plain = unicodedata.normalize("NFKC", visible).lower()
    if not _simplified().keys().isdisjoint(plain):
        # By phrase, not by character: 乾隆 keeps its 乾, and 餅乾 does not.
        plain = _converter().convert(plain)
    return " ".join(_TAG_MARKS.sub(" ", plain.replace("[话题]#", " ")).split())


def is_han(character: str) -> bool:
    """Whether it is a Chinese character."""
    return "\u3400" <= character <= "\u9fff"


def _invisible(character: str) -> bool:
    if character.isspace():
        return False
    return ord(character) in _FILLERS or unicodedata.category(character) in ("Cf", "Cc")


@cache
def _simplified() -> dict[str, str]:
    table = (files("opencc") / "dictionary" / "TSCharacters.txt").read_text(encoding="utf-8")
    rows = (line.split() for line in table.splitlines())
    return {row[0]: row[1] for row in rows if row[0] != row[1]}


@cache
def _converter() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")
