"""Chinese text that carries its id and its English from where it was made."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any


class Label(str):
    """A name, value or sentence made from the packs. As a string it is the Chinese.

    `+` and `join` keep the English. Every other string operation gives a plain `str`.
    """

    __slots__ = ("en", "id")

    id: str | None
    """The key of its term, cue, concept, kind or dimension; None if it was joined from several."""
    en: str

    def __new__(cls, zh: str, id: str | None = None, en: str | None = None) -> Label:
        label = super().__new__(cls, zh)
        label.id, label.en = id, str(zh) if en is None else en
        return label

    def __reduce__(self) -> tuple[Any, ...]:
        return Label, (str(self), self.id, self.en)

    def __add__(self, other: str) -> Label:
        return _NOTHING.join((self, other)) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> Label:
        return _NOTHING.join((other, self)) if isinstance(other, str) else NotImplemented

    def join(self, parts: Iterable[str], /) -> Label:
        """The parts with this between them, in both languages."""
        parts = list(parts)
        english = (part.en if isinstance(part, Label) else part for part in parts)
        return Label(super().join(parts), None, self.en.join(english))


_NOTHING = Label("")


def id_of(text: str) -> str | None:
    """A label's id; None for any other text."""
    return text.id if isinstance(text, Label) else None


def english_of(text: str) -> str | None:
    """A label's English; None for any other text, such as a post's or a model's own words."""
    return text.en if isinstance(text, Label) else None


def restored(text: str, id: str | None, en: str | None) -> str:
    """The label that was stored in these three columns; plain text if it had no English."""
    return text if en is None else Label(text, id, en)
