"""Boxes that may hold something, from both detectors, with no name settled yet."""

from __future__ import annotations

import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, box_ious, size_of
from whattree.tasks.pictures.scene import Detection, Scene

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
_MIN_DETR_SCORE = 0.5  # low, like the next: naming decides what stands
_MIN_OWL_SCORE = 0.05  # for a box's best name
_NMS_IOU = 0.6  # an OWL-ViT box this near a kept one is the same detection
_DETR_NMS_IOU = 0.7  # and this near one of DETR's
_MIN_MATCH_IOU = 0.4  # with none that near, the nearest lends its scores from here
_MAX_DETECTIONS = 80  # in one window, which bounds the time that naming takes


def detect(scene: Scene, window: Box, side: int, *, with_detr: bool) -> list[Detection]:
    """Both detectors' boxes in a window, merged, and found once for all its panels.

    `side` is OWL-ViT's input size in pixels. `with_detr` is for photographs.
    """
    if window in scene.state.detections:
        return scene.state.detections[window]
    image = scene.canvas.crop(window)
    boxes, scores = scene.networks.detect_prompts(image, side, scene.prompts.texts)
    scores = scene.prompts.by_concept(scores)
    found: list[Detection] = []
    free = scores.max(1) >= _MIN_OWL_SCORE

    vocab, names = scene.vocab, scene.prompts.names
    tops = scores.argmax(1)

    def claim(box: Floats, name: str, detr_score: float = 0.0) -> None:
        shared = box_ious(box.tolist(), boxes)
        # A dress has nearly its wearer's box, and is no second detection of her.
        for index in np.flatnonzero(shared > _MIN_MATCH_IOU):
            part, whole = sorted((name, names[tops[index]]), key=lambda n: not close_fitting(n))
            if close_fitting(part) and vocab.way_to(whole, part):
                shared[index] = 0
        same = shared >= min(_NMS_IOU, max(float(shared.max()), _MIN_MATCH_IOU))
        free[shared >= (_DETR_NMS_IOU if detr_score else _NMS_IOU)] = False
        best = scores[same].max(0, initial=0).astype(np.float16)
        nearest = boxes[np.where(same, scores.max(1), 0).argmax()] if same.any() else box
        if area(placed := _in_pixels(box, window)):
            label = name if detr_score else None
            found.append(Detection(placed, best, label, detr_score, _in_pixels(nearest, window)))

    def close_fitting(name: str) -> bool:
        return vocab.has(name, "worn") or bool(vocab.usual_place(name))

    if with_detr:
        known, detr_scores, labels = scene.networks.detect_coco(image, scene.preset.detr_side)
        for index in np.argsort(-detr_scores, kind="stable"):
            if detr_scores[index] >= _MIN_DETR_SCORE and labels[index] in scene.prompts.names:
                claim(known[index], labels[index], float(detr_scores[index]))
    for index in np.argsort(-scores.max(1), kind="stable"):
        if free[index] and len(found) < _MAX_DETECTIONS:
            claim(boxes[index], names[tops[index]])
    scene.state.detections[window] = found
    return found


def _in_pixels(box: Floats, window: Box) -> Box:
    placed = box * np.tile(size_of(window), 2) + np.tile(window[:2], 2)
    return Box(*(round(float(edge)) for edge in placed))
