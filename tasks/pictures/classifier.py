"""Asking the judge about the regions of one frame, within the picture's budget."""

from __future__ import annotations

import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, padded
from whattree.tasks.pictures.scene import Scene

SALIENT = 0.04
"""The share of its frame from which a thing keeps its node with no name."""
_MOST_OF_THE_FRAME = 0.7


class CropClassifier:
    """`impression` is of the whole frame, where one was taken."""

    def __init__(self, scene: Scene, frame: Box, embedding: Floats | None) -> None:
        self.scene, self.frame, self.embedding = scene, frame, embedding
        self.cells = scene.canvas.cells * area(frame) / area(scene.canvas.box)
        prompts = scene.prompts
        self.mentioned = np.array([name in prompts.mentioned for name in prompts.names])
        unsaid = np.array([scene.vocab.sight(name).use == "mentioned" for name in prompts.names])
        self.usable = self.mentioned | ~unsaid
        """For each name that is sought, whether a node may carry it in this post."""
        self.frame_logits = None if embedding is None else self.name_logits(embedding)
        """How well each name fits the whole frame."""
        self._seen: dict[Box, Floats] = {}

    def embed_crop(self, box: Box, *, reserved: bool = False) -> Floats | None:
        """An impression of a region. None: the budget is spent.

        Half of it is kept for calls that are `reserved`, which come once things are cut.
        """
        scene = self.scene
        if self.embedding is not None and area(box) >= _MOST_OF_THE_FRAME * area(self.frame):
            return self.embedding
        if box not in self._seen:
            allowed = scene.preset.max_crops if reserved else max(1, scene.preset.max_crops // 2)
            # One panel may not use up the budget of those after it.
            if scene.state.crops >= allowed and len(self._seen) >= scene.preset.max_crops // 6:
                return None
            scene.state.crops += 1
            crop = scene.canvas.crop(padded(box, 0.1, self.frame))
            self._seen[box] = scene.networks.embed_image(crop, scene.preset.crop_side)
        return self._seen[box]

    def name_logits(self, embedding: Floats) -> Floats:
        """A logit for each name that is sought."""
        prompts = self.scene.prompts
        return prompts.by_concept(self.scene.networks.caption_logits(embedding, prompts.texts))

    def lookalike_logits(self, embedding: Floats) -> Floats:
        """A logit for each of the things that have no name in the packs."""
        return self.scene.networks.caption_logits(embedding, self.scene.vocab.lookalikes)
