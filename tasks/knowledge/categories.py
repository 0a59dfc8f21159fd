"""The category that a person means by `--category`."""

from __future__ import annotations

from collections.abc import Collection

from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge.base import Knowledge


def category_meant(name: str, known: Collection[str], knowledge: Knowledge) -> str:
    """The one of this name, in Chinese or English, or the only one with it in its name."""
    english, wanted = knowledge.english, fold(name).strip()
    whole = [zh for zh in known if wanted in (fold(zh), fold(english(zh)))]
    part = [
        zh
        for zh in known
        if len(wanted) > 1 and (wanted in zh or wanted in fold(english(zh)).split())
    ]
    found = whole or part
    return found[0] if len(found) == 1 else name
