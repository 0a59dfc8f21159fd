"""The one region most like a local fault, and how sharply it stands out on each side.

A soft background, a sky or a shadow runs out of the frame or fades. A fault is enclosed by
picture that does not share it.
"""

from __future__ import annotations

import cv2
import numpy as np

from whattree.tasks.media.arrays import Floats, Pixels
from whattree.tasks.review.measures.tone import CLIPPED

Area = tuple[float, float, float, float]
"""Left, top, right and bottom, in 0..1."""

_GRID = 40
_LEAST = 7
_MOST = 0.62
"""Of the picture's area. More than that is a fault of the whole."""


def suspects(rgb: Pixels, grey: Pixels) -> dict[str, tuple[Area, dict[str, float]]]:
    """For `soft`, `dark` and `blown`: the region, and its measures."""
    detail = np.log(_cells(np.abs(cv2.Laplacian(cv2.GaussianBlur(grey, (0, 0), 0.7), -1))) + 0.1)
    coarse = cv2.GaussianBlur(grey, (0, 0), 3.0)
    slope = np.hypot(cv2.Sobel(coarse, -1, 1, 0), cv2.Sobel(coarse, -1, 0, 1)) / 8
    shape = np.log(_cells(slope) + 0.25)
    brightest = cv2.max(cv2.max(rgb[..., 0], rgb[..., 1]), rgb[..., 2]).astype(np.float32)
    light = _cells(np.log(brightest + 8))
    clipped = _cells((brightest >= CLIPPED).astype(np.float32))
    highs = _cells(cv2.dilate(brightest, np.ones((9, 9), np.uint8))) / 255
    maps = {
        "soft": (0.6 * shape - detail, np.tanh(2 * (0.6 * shape - detail - 0.2)), shape),
        "dark": (-light, np.tanh(8 * (0.27 - highs)), detail),
        "blown": (light + clipped, np.tanh(4 * (clipped - 0.3)), detail),
    }
    return {name: _enclosed(*each) for name, each in maps.items()}


def _cells(values: Pixels) -> Floats:
    return np.asarray(cv2.resize(values, (_GRID, _GRID), interpolation=cv2.INTER_AREA), np.float32)


def _enclosed(level: Floats, faulty: Floats, content: Floats) -> tuple[Area, dict[str, float]]:
    """Try every rectangle: `faulty` within it, and `level` stepping up as each side is crossed."""
    start, end = np.triu_indices(_GRID + 1, _LEAST)
    top, bottom, left, right = start[:, None], end[:, None], start[None], end[None]
    areas = ((bottom - top) * (right - left)).astype(np.float32)
    sums = np.pad(faulty.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    bands = sums[end] - sums[start]
    within = (bands[:, end] - bands[:, start]) / areas

    def steps(values: Floats) -> tuple[Floats, Floats]:
        """The mean step into the span at its start and end, by span and by crosswise span."""
        padded = np.pad(values, ((2, 2), (0, 0)), mode="edge")
        rise = np.tanh((padded[3:] + padded[2:-1] - padded[1:-2] - padded[:-3]) / 2)
        rise[[0, -1]] = 0
        run = np.pad(rise.cumsum(1), ((0, 0), (1, 0)))
        means = ((run[:, end] - run[:, start]) / (end - start)).astype(np.float32)
        return means[start], -means[end]

    sides = [*steps(level), *(side.T for side in steps(level.T))]
    merit = (np.add.reduce(sides) / 4 + 0.3 * within) * areas**0.2
    row, column = np.unravel_index(
        np.argmax(np.where(areas <= _MOST * _GRID**2, merit, -np.inf)), merit.shape
    )
    y0, y1, x0, x1 = (int(n) for n in (start[row], end[row], start[column], end[column]))
    inner = [y0 > 0, y1 < _GRID, x0 > 0, x1 < _GRID]
    found = [float(side[row, column]) for side, kept in zip(sides, inner, strict=True) if kept]
    outside = np.ones_like(faulty, bool)
    outside[y0:y1, x0:x1] = False
    return (x0 / _GRID, y0 / _GRID, x1 / _GRID, y1 / _GRID), {
        "size": float(np.sqrt(areas[row, column]) / _GRID),
        "within": float(within[row, column]),
        "elsewhere": float((faulty[outside] > 0).mean()),
        "step": float(np.mean(found)),
        "least_step": min(found),
        "sides": len(found) / 4,
        "content": float(content[y0 + 1 : y1 - 1, x0 + 1 : x1 - 1].mean()),
    }
