"""What is kept about a picture from one level to the next, and what one level works with."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from whattree.schemas.settings.pictures import PictureSettings
from whattree.schemas.tree import Attribute, Box, Node, Tree
from whattree.tasks.media.arrays import Floats, area, clip, inside, size_of
from whattree.tasks.media.canvas import Canvas
from whattree.tasks.networks.vision import VisionNetworks
from whattree.tasks.pictures.presets import Preset
from whattree.tasks.pictures.vocabulary import PromptSet, VisualVocabulary

# Set by eye.
STRIP = 2.4  # a picture this many times longer than wide is read a window at a time
_WINDOW_LENGTH = 1.6  # in widths of the strip
_IN_WINDOW = 0.98  # of a box: with this much in a window already read, it needs no other


@dataclass(frozen=True)
class TextLine:
    """One line of text."""

    text: str
    box: Box
    corners: Floats
    """4 x 2, in pixels, clockwise from top left."""
    height: float
    """Of its letters, in pixels."""
    vertical: bool
    """It runs from top to bottom."""
    crisp: float
    """From 0 to 1: how much it looks drawn on the picture, and not photographed."""
    ink: tuple[int, int, int]
    """Its letters' RGB."""


@dataclass(frozen=True, eq=False)
class Detection:
    """A name and a box that a detector proposed, in the picture's pixels."""

    name: str
    box: Box
    scores: Floats
    """OWL-ViT's, in 0..1, for each of `PromptSet.names`: float16."""
    detr_score: float | None
    """DETR's, 0..1; 0 if it did not propose this. None: it did not look."""


@dataclass(eq=False)
class Instance:
    """An object with its mask and its parts, before it is a node."""

    concept: str | None
    box: Box
    confidence: float
    """From 0 to 1. Of two instances in one place, the more confident stays."""
    judged: list[Attribute] = field(default_factory=list)
    """The values of its concept's own dimensions that can be seen."""
    mask: str = ""
    """As `Canvas.pack` gives it."""
    segmented: bool = True
    """False: the mask failed, and the box stands in."""
    passing: bool = False
    """A person in the distance, who is not divided."""
    parts: list[Instance] = field(default_factory=list)
    printed: list[TextLine] = field(default_factory=list)

    def walk(self) -> Iterator[Instance]:
        """It, and all its parts at every depth."""
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass
class PictureState:
    """What one level leaves for the next. Picklable, and well under a megabyte."""

    lines: dict[Node, list[TextLine]] = field(default_factory=dict)
    """The text in a panel that is still to be read."""
    instances: dict[Node, Instance] = field(default_factory=dict)
    windows: list[Box] = field(default_factory=list)
    detections: dict[Box, list[Detection]] = field(default_factory=dict)
    sam_embeddings: dict[Box, Floats] = field(default_factory=dict)
    style: str = ""
    zooms: int = 0
    """Spent so far of the preset's budget, like the next."""
    panels_classified: int = 0

    def copy(self) -> PictureState:
        """A level writes to a copy, so that a retry starts where the failed try did."""
        return replace(
            self,
            lines=dict(self.lines),
            instances=dict(self.instances),
            windows=list(self.windows),
            detections=dict(self.detections),
            sam_embeddings=dict(self.sam_embeddings),
        )


@dataclass
class Scene:
    """All that is at hand while one level of one picture is read."""

    tree: Tree
    canvas: Canvas
    state: PictureState
    networks: VisionNetworks
    vocab: VisualVocabulary
    prompts: PromptSet
    preset: Preset
    settings: PictureSettings

    def window_for(self, box: Box) -> Box | None:
        """The part of the picture that the networks see when asked about `box`.

        It is the whole picture, unless that is a strip. None: the strip's budget is spent.
        """
        whole = self.canvas.box
        if not is_strip(whole):
            return whole
        if known := [window for window in self.state.windows if inside(box, window) > _IN_WINDOW]:
            return min(known, key=area)
        if len(self.state.windows) >= self.preset.max_windows:
            return None
        length = round(min(size_of(whole)) * _WINDOW_LENGTH)
        if whole.y1 > whole.x1:
            window = Box(0, box.y0, whole.x1, max(box.y1, box.y0 + length))
        else:
            window = Box(box.x0, 0, max(box.x1, box.x0 + length), whole.y1)
        self.state.windows.append(clip(window, whole))
        return self.state.windows[-1]

    def name_logits(self, embedding: Floats) -> Floats:
        """SigLIP's logit for each of `prompts.names`."""
        return self.prompts.by_concept(self.networks.caption_logits(embedding, self.prompts.texts))

    def sam_embedding(self, window: Box, side: int | None = None) -> Floats:
        """Segment Anything's embedding of a window, made once for all its nodes."""
        if window not in self.state.sam_embeddings:
            image = self.canvas.crop(window)
            self.state.sam_embeddings[window] = self.networks.embed_for_masks(
                image, side or self.preset.sam_side
            )
        return self.state.sam_embeddings[window]


def is_strip(box: Box) -> bool:
    """Whether it is too long to take in at once."""
    return max(size_of(box)) > STRIP * min(size_of(box))
