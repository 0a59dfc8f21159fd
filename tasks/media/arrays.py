"""Names for the arrays that pass between modules, and arithmetic on boxes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whattree.schemas.tree import Box

Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
"""Rows x columns, True inside."""
Pixels = NDArray[Any]
"""Colours along the last axis, as uint8 RGB unless it is said otherwise."""


def area(box: Sequence[float]) -> float:
    """The area of x0, y0, x1, y1: zero for a box that is inside out."""
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)


def clip(box: Box, within: Box) -> Box:
    """What two boxes share. Its `area` is zero if they do not meet."""
    return Box(*map(max, box[:2], within[:2]), *map(min, box[2:], within[2:]))


def inside(box: Box, other: Box) -> float:
    """The share of `box` that lies in `other`."""
    return area(clip(box, other)) / max(area(box), 1)


def box_iou(a: Box, b: Box) -> float:
    """Intersection over union."""
    shared = area(clip(a, b))
    return shared / max(area(a) + area(b) - shared, 1)


def box_ious(box: Sequence[float], boxes: Floats) -> Floats:
    """Intersection over union of one box with each of n x 4 `boxes`, in the same units: n."""
    low, high = np.maximum(boxes[:, :2], box[:2]), np.minimum(boxes[:, 2:], box[2:])
    shared = (high - low).clip(0).prod(1)
    return shared / np.maximum((boxes[:, 2:] - boxes[:, :2]).prod(1) + area(box) - shared, 1e-9)


def enclosing(boxes: Sequence[Box]) -> Box:
    """The smallest box that holds them all."""
    x0, y0, x1, y1 = zip(*boxes, strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1))


def padded(box: Box, share: float, within: Box) -> Box:
    """The box with a margin of `share` of its size on each side."""
    dx, dy = round((box.x1 - box.x0) * share), round((box.y1 - box.y0) * share)
    return clip(Box(box.x0 - dx, box.y0 - dy, box.x1 + dx, box.y1 + dy), within)


def size_of(box: Box) -> tuple[int, int]:
    """Its width and height, in pixels."""
    return box.x1 - box.x0, box.y1 - box.y0


def centre(box: Box) -> tuple[float, float]:
    """The x and y of its middle, in pixels."""
    return (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2


def softmax(logits: Floats) -> Floats:
    """Probabilities from logits, along the last axis."""
    raised = np.exp(logits - logits.max(-1, keepdims=True))
    return raised / raised.sum(-1, keepdims=True)
