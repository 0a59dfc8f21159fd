"""Boxes that may hold something, from both detectors, with no name settled yet."""

from __future__ import annotations

import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, overlaps, size_of
from whattree.tasks.pictures.notes import Scene, Sighting

_EVERYDAY_FLOOR = 0.5
_OPEN_FLOOR = 0.05
_SAME_BOX = 0.6
_MOST = 80


def spot(scene: Scene, window: Box, side: int, *, everyday: bool) -> list[Sighting]:
    """What is in a window, found once for all its panels. `everyday` is for photographs."""
    if window in scene.notes.sightings:
        return scene.notes.sightings[window]
    image = scene.canvas.crop(window)
    boxes, scores = scene.eyes.search(image, side, scene.sought.prompts)
    scores = scene.sought.by_concept(scores)
    found: list[Sighting] = []
    free = scores.max(1) >= _OPEN_FLOOR

    sights, names = scene.sights, scene.sought.names
    tops = scores.argmax(1)

    def claim(box: Floats, name: str, certainty: float = 0.0) -> None:
        shared = overlaps(box.tolist(), boxes)
        # A dress has nearly its wearer's box, and is no second sighting of her.
        for index in np.flatnonzero(shared > 0.4):
            part, whole = sorted((name, names[tops[index]]), key=lambda n: not close_fitting(n))
            if close_fitting(part) and sights.way_to(whole, part):
                shared[index] = 0
        same = shared >= min(_SAME_BOX, max(float(shared.max()), 0.4))
        free[shared >= (0.7 if certainty else _SAME_BOX)] = False
        best = scores[same].max(0, initial=0).astype(np.float16)
        nearest = boxes[np.where(same, scores.max(1), 0).argmax()] if same.any() else box
        if area(placed := _in_pixels(box, window)):
            label = name if certainty else None
            found.append(Sighting(placed, best, label, certainty, _in_pixels(nearest, window)))

    def close_fitting(name: str) -> bool:
        return sights.has(name, "worn") or bool(sights.usual_place(name))

    if everyday:
        known, certainties, labels = scene.eyes.everyday(image, scene.effort.everyday)
        for index in np.argsort(-certainties, kind="stable"):
            if certainties[index] >= _EVERYDAY_FLOOR and labels[index] in scene.sought.names:
                claim(known[index], labels[index], float(certainties[index]))
    for index in np.argsort(-scores.max(1), kind="stable"):
        if free[index] and len(found) < _MOST:
            claim(boxes[index], names[tops[index]])
    scene.notes.sightings[window] = found
    return found


def _in_pixels(box: Floats, window: Box) -> Box:
    placed = box * np.tile(size_of(window), 2) + np.tile(window[:2], 2)
    return Box(*(round(float(edge)) for edge in placed))
