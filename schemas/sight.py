"""What a pack says about finding a concept in pictures."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Trait = Literal[
    "confusable", "printed", "living", "part", "worn", "outer", "surface", "vessel", "holds",
    "fixed",
]  # fmt: skip
"""What holds for a concept and for all that are narrower than it.

confusable: food or packaging, which may fill a vessel, and whose print may look like an overlay.
printed: words on it are print, not an overlay. living: it is not called by its colour.
part: it is a node only inside a whole that lists it. worn: a person wears it.
outer: it may hang open over other clothes.
surface, vessel: its parts lie on it, or in it. holds: it holds what it touches.
fixed: nobody holds it.
"""


class Sight(BaseModel):
    """How a concept looks to the detector."""

    model_config = ConfigDict(extra="forbid")

    prompts: list[str] = []
    """English noun phrases, one for each way that it can look. None listed: its own name."""
    parts: list[str] = []
    """Concepts to look for inside it, with all that are narrower. None listed, here or on a
    broader concept: it does not divide."""
    broader: str | None = None
    """The name to use when this one is in doubt. Its parts and traits hold here too."""
    traits: list[Trait] = []
    usually_at: tuple[float, float] | None = None
    """For a part: the shares of its whole's height, from the top, between which its middle lies.
    Elsewhere it is not looked for."""
    everyday: bool = False
    """One of the 80 things that DETR knows."""
    use: Literal["sought", "mentioned", "broad", "gathering", "decoy"] = "sought"
    """sought: always looked for. mentioned: looks alone cannot tell it from its broader concept,
    so the post must name it too. broad: only a name to fall back on. gathering: made of its
    parts, where there are two or more. decoy: looked for so that it is not taken for something
    else, and never a node."""


class Rivals(BaseModel):
    """Things that compete for one place in a picture, such as what is worn on the legs."""

    model_config = ConfigDict(extra="forbid")

    shots: list[str]
    """The values of the dimension `shot` in which that place can be seen."""
    things: dict[str, str]
    """An English noun phrase for each concept."""
    others: list[str] = []
    """And for what else may be in that place, which is never said."""
    templates: list[str] = Field(default=["a photo of {}"], min_length=1)
    """Captions around each phrase. Their scores are averaged."""

    @property
    def captions(self) -> list[str]:
        """For each template: of the things, then of the others."""
        phrases = (*self.things.values(), *self.others)
        return [template.replace("{}", each) for template in self.templates for each in phrases]
