"""The engine's reply types. Parts are flat lists, since servers disagree on recursive schemas.

They take what models write in practice, such as a null or a box in a string. Whether any of it
is true is checked elsewhere. The bounds guide a server's grammar, and are not enforced here.
"""

from __future__ import annotations

import re
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

TEXT_KINDS = ["section", "list", "list_item", "sentence", "phrase"]
REGION_KINDS = ["object", "text_overlay", "panel"]
BOX_NAMES = AliasChoices("box", "bbox_2d", "box_2d", "bbox")

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def hinted(**keywords: Any) -> Any:
    """JSON Schema keywords that guide the server, and that pydantic does not enforce."""
    return Field(json_schema_extra=keywords)


def _numbers(value: Any) -> list[float]:
    return [float(number) for number in _NUMBER.findall(str(value))]


def _strings(value: Any) -> list[str]:
    if isinstance(value, dict):
        pair = {"dimension", "value"} <= set(value) or {"name", "value"} <= set(value)
        value = {value.get("dimension") or value["name"]: value["value"]} if pair else value
        return [f"{name}={one}" for name, many in value.items() for one in _strings(many)]
    if isinstance(value, list):
        return [one for item in value for one in _strings(item)]
    return [] if value is None else [str(value)]


Word = Annotated[str, hinted(maxLength=30)]
Line = Annotated[str, hinted(maxLength=120)]
Words = Annotated[list[Word], BeforeValidator(_strings), hinted(maxItems=10)]
Corners = Annotated[list[float], BeforeValidator(_numbers), hinted(minItems=4, maxItems=4)]


class ReplyModel(BaseModel):
    """The base of reply types. A null or empty string counts as a field left out."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value not in (None, "")}
        return given


class UnderstandingReply(ReplyModel):
    """The reply to `understand`."""

    category: Word
    theme: Line = ""
    keywords: Words = Field(default=[])


class Relation(ReplyModel):
    """Part `a` does `verb` to part `b`."""

    a: int = 0
    verb: Word = ""
    b: int = 0


class Part(ReplyModel):
    """What parts of text and of pictures have in common."""

    id: int = 0
    parent: int = 0
    traits: Words = Field(default=[])
    weight: Annotated[float, hinted(type="integer")] = 5


class QuotedPart(Part):
    """A part of a text, given by its quote."""

    kind: Annotated[str, hinted(enum=TEXT_KINDS)] = ""
    quote: Annotated[str, hinted(maxLength=400)] = ""
    names: Words = Field(default=[])


class TextReply(ReplyModel):
    """One text, whole and in parts."""

    number: int = 0
    traits: Words = Field(default=[])
    names: Words = Field(default=[])
    parts: Annotated[list[QuotedPart], hinted(maxItems=80)] = Field(default=[])
    relations: Annotated[list[Relation], hinted(maxItems=40)] = Field(default=[])


class TextsReply(ReplyModel):
    """The reply to `text`."""

    texts: Annotated[list[TextReply], hinted(minItems=1, maxItems=60)]


class Region(Part):
    """A part of a picture."""

    kind: Annotated[str, hinted(enum=REGION_KINDS)] = "object"
    names: Words = Field(default=[], validation_alias=AliasChoices("names", "name", "label"))
    what: Annotated[str, hinted(maxLength=600)] = ""
    box: Corners = Field(default=[], validation_alias=BOX_NAMES)

    @property
    def said(self) -> str:
        """Its description, or else its name."""
        return next(filter(None, map(str.strip, [self.what, *self.names])), "")


class PictureReply(ReplyModel):
    """One picture, whole and in parts."""

    number: int = 0
    what: Line = ""
    traits: Words = Field(default=[])
    parts: Annotated[list[Region], hinted(maxItems=60)] = Field(default=[])
    relations: Annotated[list[Relation], hinted(maxItems=30)] = Field(default=[])


class PicturesReply(ReplyModel):
    """The reply to `picture`."""

    pictures: Annotated[list[PictureReply], hinted(minItems=1, maxItems=8)]


class HighlightReply(ReplyModel):
    """One thing that commenters noticed."""

    node: Word = ""
    comments: Annotated[list[int], hinted(maxItems=40)] = Field(default=[])
    quote: Line = ""
    reason: Line = ""
    intent: Word = ""
    emotion: Word = ""


class HighlightsReply(ReplyModel):
    """The reply to `highlights`."""

    highlights: Annotated[list[HighlightReply], hinted(maxItems=12)]
