"""What is kept about a picture from one level to the next, and what one level works with."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from whattree.schemas.settings.pictures import PictureSettings
from whattree.schemas.tree import Box, Node, Tree
from whattree.tasks.media.arrays import Floats, area, clip, inside, size_of
from whattree.tasks.media.canvas import Canvas
from whattree.tasks.networks.vision import Eyes
from whattree.tasks.pictures.effort import Effort
from whattree.tasks.pictures.vocabulary import Sights, Sought

STRIP = 2.4
"""A picture this many times longer than wide is looked at a window at a time."""
_WINDOW = 1.6


@dataclass(frozen=True)
class Line:
    """One line of text."""

    text: str
    box: Box
    corners: Floats
    height: float
    """Of its letters, in pixels."""
    upright: bool
    """It runs from top to bottom."""
    crisp: float
    """From 0 to 1: how much it looks drawn on the picture, and not photographed."""
    ink: tuple[int, int, int]


@dataclass(frozen=True)
class Sighting:
    """A box that a detector proposed."""

    box: Box
    scores: Floats
    """The open detector's, for each concept that is sought."""
    label: str | None = None
    """The everyday detector's name for it."""
    certainty: float = 0.0
    """And that detector's score."""
    open_box: Box | None = None
    """Where the open detector has it, for when the everyday one proves wrong."""


@dataclass(eq=False)
class Thing:
    """An object with its mask and its parts, before it is a node."""

    concept: str | None
    box: Box
    trust: float
    """From 0 to 1. Of two things in one place, the more trusted stays."""
    settled: bool = False
    """Its name needs no further look: the judge gave it, or both detectors are sure."""
    scores: Floats | None = None
    """The open detector's, of its sighting."""
    mask: str = ""
    cut: bool = True
    """False: the mask failed, and the box stands in."""
    parts: list[Thing] = field(default_factory=list)
    printed: list[Line] = field(default_factory=list)


@dataclass
class Notes:
    """Picklable, and well under a megabyte."""

    lines: dict[Node, list[Line]] = field(default_factory=dict)
    """The text in a panel that is still to be read."""
    things: dict[Node, Thing] = field(default_factory=dict)
    windows: list[Box] = field(default_factory=list)
    sightings: dict[Box, list[Sighting]] = field(default_factory=dict)
    embeddings: dict[Box, Floats] = field(default_factory=dict)
    style: str = ""
    checks: int = 0
    zooms: int = 0
    glances: int = 0

    def copy(self) -> Notes:
        """A level writes to a copy, so that a retry starts where the failed try did."""
        return replace(
            self,
            lines=dict(self.lines),
            things=dict(self.things),
            windows=list(self.windows),
            sightings=dict(self.sightings),
            embeddings=dict(self.embeddings),
        )


@dataclass
class Scene:
    """All that is at hand while one level of one picture is read."""

    tree: Tree
    canvas: Canvas
    notes: Notes
    eyes: Eyes
    sights: Sights
    sought: Sought
    effort: Effort
    settings: PictureSettings

    def window_for(self, box: Box) -> Box | None:
        """The part of the picture that the networks see when asked about `box`.

        It is the whole picture, unless that is a strip. None: the strip's budget is spent.
        """
        whole = self.canvas.box
        if not is_strip(whole):
            return whole
        if known := [window for window in self.notes.windows if inside(box, window) > 0.98]:
            return min(known, key=area)
        if len(self.notes.windows) >= self.effort.views:
            return None
        length = round(min(size_of(whole)) * _WINDOW)
        if whole.y1 > whole.x1:
            window = Box(0, box.y0, whole.x1, max(box.y1, box.y0 + length))
        else:
            window = Box(box.x0, 0, max(box.x1, box.x0 + length), whole.y1)
        self.notes.windows.append(clip(window, whole))
        return self.notes.windows[-1]

    def embedding(self, window: Box, side: int | None = None) -> Floats:
        """Segment Anything's embedding of a window, made once for all its nodes."""
        if window not in self.notes.embeddings:
            image = self.canvas.crop(window)
            self.notes.embeddings[window] = self.eyes.embed(image, side or self.effort.segmenter)
        return self.notes.embeddings[window]


def is_strip(box: Box) -> bool:
    """Whether it is too long to take in at once."""
    return max(size_of(box)) > STRIP * min(size_of(box))
