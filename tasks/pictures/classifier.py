"""Zero-shot classification of one frame's crops with SigLIP, within the picture's budget."""

from __future__ import annotations

import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, padded
from whattree.tasks.pictures.scene import Scene

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
SALIENT = 0.04  # of its frame: from here an object keeps its node with no name
CROP_MARGIN = 0.1  # of a box's size, on each side, for context
_MOST_OF_THE_FRAME = 0.7  # from here a box needs no crop: the frame's embedding serves
_PANEL_ALLOWANCE = 6  # with the budget spent, each panel still has one crop for so many of it


class CropClassifier:
    """Names for regions of `frame`. `embedding` is SigLIP's of the whole frame, if it has one."""

    def __init__(self, scene: Scene, frame: Box, embedding: Floats | None) -> None:
        self.scene, self.frame, self.embedding = scene, frame, embedding
        self.cells = scene.canvas.cells * area(frame) / area(scene.canvas.box)
        prompts = scene.prompts
        self.mentioned = np.array([name in prompts.mentioned for name in prompts.names])
        unsaid = np.array([scene.vocab.sight(name).use == "mentioned" for name in prompts.names])
        self.usable = self.mentioned | ~unsaid
        """For each name that is sought, whether a node may carry it in this post."""
        self.frame_logits = None if embedding is None else self.name_logits(embedding)
        """Each name's logit for the whole frame."""
        self._crops: dict[Box, Floats] = {}

    def embed_crop(self, box: Box, *, reserved: bool = False) -> Floats | None:
        """SigLIP's embedding of a region. None: the budget is spent.

        Half of it is kept for calls that are `reserved`, which come once masks are made.
        """
        scene = self.scene
        if self.embedding is not None and area(box) >= _MOST_OF_THE_FRAME * area(self.frame):
            return self.embedding
        if box not in self._crops:
            allowed = scene.preset.max_crops if reserved else max(1, scene.preset.max_crops // 2)
            # One panel may not use up the budget of those after it.
            if (
                scene.state.crops >= allowed
                and len(self._crops) >= scene.preset.max_crops // _PANEL_ALLOWANCE
            ):
                return None
            scene.state.crops += 1
            crop = scene.canvas.crop(padded(box, CROP_MARGIN, self.frame))
            self._crops[box] = scene.networks.embed_image(crop, scene.preset.crop_side)
        return self._crops[box]

    def name_logits(self, embedding: Floats) -> Floats:
        """A logit for each of `scene.prompts.names`, from its best prompt."""
        prompts = self.scene.prompts
        return prompts.by_concept(self.scene.networks.caption_logits(embedding, prompts.texts))

    def lookalike_logits(self, embedding: Floats) -> Floats:
        """A logit for each of the things that have no name in the packs."""
        return self.scene.networks.caption_logits(embedding, self.scene.vocab.lookalikes)
