"""Whether a Latin word or a number stands whole in folded text: `app` is not in `apple`.

Chinese has no spaces, so any gap beside a Chinese character passes. Its words are the
segmenter's to find.
"""

from __future__ import annotations

_TAKE_ES = ("s", "sh", "ch", "x", "o")
_SHORTEST_WITH_PLURAL = 3  # Letters. `as` and `its` are not the plurals of `a` and `it`.


def is_latin(character: str) -> bool:
    """Whether it is a lower-case Latin letter, with or without an accent."""
    return "a" <= character <= "z" or ("à" <= character <= "ž" and character != "÷")


def splits_word(folded: str, at: int) -> bool:
    """Whether the gap before code point `at` lies between two Latin letters or two digits."""
    before, after = folded[max(at - 1, 0) : at], folded[at : at + 1]
    return (is_latin(before) and is_latin(after)) or (before.isdigit() and after.isdigit())


def word_end(folded: str, start: int, end: int, *, plural: bool = False) -> int | None:
    """Where the word at `[start, end)` ends; None if it is part of a longer word or number.

    With `plural`, an English plural ending belongs to it.
    """
    if plural and end - start >= _SHORTEST_WITH_PLURAL and is_latin(folded[end - 1]):
        for ending in ("s", "es") if folded.endswith(_TAKE_ES, start, end) else ("s",):
            if folded.startswith(ending, end) and not splits_word(folded, end + len(ending)):
                end += len(ending)
                break
    return None if splits_word(folded, start) or splits_word(folded, end) else end


def find_word(folded: str, word: str, *, plural: bool = False) -> tuple[int, int] | None:
    """`[start, end)` of the first place where a word stands whole."""
    start = folded.find(word) if word else -1
    while start >= 0:
        if end := word_end(folded, start, start + len(word), plural=plural):
            return start, end
        start = folded.find(word, start + 1)
    return None
