"""Asking the judge about the regions of one frame, within the picture's budget."""

from __future__ import annotations

import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, padded
from whattree.tasks.pictures.notes import Scene

SALIENT = 0.04
"""The share of its frame from which a thing keeps its node with no name."""
_MOST_OF_THE_FRAME = 0.7


class Judging:
    """`impression` is of the whole frame, where one was taken."""

    def __init__(self, scene: Scene, frame: Box, impression: Floats | None) -> None:
        self.scene, self.frame, self.impression = scene, frame, impression
        self.cells = scene.canvas.cells * area(frame) / area(scene.canvas.box)
        sought = scene.sought
        self.mentioned = np.array([name in sought.mentioned for name in sought.names])
        unsaid = np.array([scene.sights.sight(name).use == "mentioned" for name in sought.names])
        self.usable = self.mentioned | ~unsaid
        """For each name that is sought, whether a node may carry it in this post."""
        self.whole = None if impression is None else self.names_fit(impression)
        """How well each name fits the whole frame."""
        self._seen: dict[Box, Floats] = {}

    def look(self, box: Box, *, reserved: bool = False) -> Floats | None:
        """An impression of a region. None: the budget is spent.

        Half of it is kept for calls that are `reserved`, which come once things are cut.
        """
        scene = self.scene
        if self.impression is not None and area(box) >= _MOST_OF_THE_FRAME * area(self.frame):
            return self.impression
        if box not in self._seen:
            allowed = scene.effort.checks if reserved else max(1, scene.effort.checks // 2)
            # One panel may not use up the budget of those after it.
            if scene.notes.checks >= allowed and len(self._seen) >= scene.effort.checks // 6:
                return None
            scene.notes.checks += 1
            crop = scene.canvas.crop(padded(box, 0.1, self.frame))
            self._seen[box] = scene.eyes.glance(crop, scene.effort.crop)
        return self._seen[box]

    def names_fit(self, impression: Floats) -> Floats:
        """A logit for each name that is sought."""
        sought = self.scene.sought
        return sought.by_concept(self.scene.eyes.fit(impression, sought.prompts))

    def lookalikes_fit(self, impression: Floats) -> Floats:
        """A logit for each of the things that have no name in the packs."""
        return self.scene.eyes.fit(impression, self.scene.sights.lookalikes)
