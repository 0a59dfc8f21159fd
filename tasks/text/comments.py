"""What one comment does, is about, feels and points at."""

from __future__ import annotations

from typing import NamedTuple

from whattree.tasks.common.markup import mask
from whattree.tasks.common.patterns import compile_pattern
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.cues import cues_of

LAST = -1
"""The number of the picture that 最后一张 points at."""


class Remark(NamedTuple):
    """A comment, classed."""

    intent: str
    """A cue of `comment_intent`, such as `question` or `praise`; `remark` when none shows."""
    concern: str | None
    """What it is about, in Chinese, such as 价格."""
    emotion: str
    """In Chinese."""


def class_comment(text: str, knowledge: Knowledge) -> Remark:
    """Class a comment by its words; by its stickers if the words show nothing."""
    masked, _ = mask(text)
    intents = cues_of("comment_intent", knowledge)
    intent = intents.foremost(intents.find(masked))
    if intent == intents.default:
        stickers = cues_of("comment_sticker", knowledge)
        intent = stickers.foremost(stickers.find(fold(text))) or intent
    usual = knowledge.terms.get(f"emotion_{intent}", knowledge.terms["emotion_none"]).zh
    return Remark(
        intent or "remark",
        _foremost("comment_concern", masked, knowledge),
        _foremost("comment_emotion", masked, knowledge) or usual,
    )


def picture_number(masked: str, knowledge: Knowledge) -> int | None:
    """The picture that `p2`, 图二, 第二张 or 封面 points at, from 1; or `LAST`."""
    if number := _pointed(knowledge.lists["picture_pointers"], masked, knowledge):
        return number
    if any(word in masked for word in knowledge.lists["first_picture"]):
        return 1
    return LAST if any(word in masked for word in knowledge.lists["last_picture"]) else None


def item_number(masked: str, knowledge: Knowledge) -> int | None:
    """The item of a list that 第二个 points at, from 1."""
    return _pointed(knowledge.lists["item_pointers"], masked, knowledge)


def _foremost(dimension: str, masked: str, knowledge: Knowledge) -> str | None:
    cues = cues_of(dimension, knowledge)
    cue = cues.foremost(cues.find(masked))
    return cues.names[cue] if cue else None


def _pointed(pointers: list[str], masked: str, knowledge: Knowledge) -> int | None:
    found = [match for p in pointers if (match := compile_pattern(p).search(masked))]
    return _number(min(found, key=lambda match: match.start())[1], knowledge) if found else None


def _number(written: str, knowledge: Knowledge) -> int | None:
    """A number under 20, in digits or characters."""
    if written.isdecimal():
        return int(written) if len(written) < 3 else None
    digits = knowledge.lists["han_digits"]
    values = [digits.index(character) for character in written if character in digits]
    if len(values) == len(written) and (len(values) == 1 or values[:-1] == [10]):
        return sum(values)
    return None
