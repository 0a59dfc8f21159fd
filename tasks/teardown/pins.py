"""Where the number of each part of a cover goes: on the thing, and clear of the other numbers."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.ndimage import distance_transform_edt

from whattree.schemas.tree import Node
from whattree.tasks.findings.arrays import Bools
from whattree.tasks.report.pictures import PictureView, sampled_mask, step_of

Place = tuple[float, float]


def pins(parts: Sequence[Node], view: PictureView, radius: float) -> list[Place | None]:
    """In the original's pixels; None for a part that has no place.

    It is the deepest point of what smaller parts leave of it, so that a hand's number is not on
    what it holds. That of lettering is at its start, where it hides the least.
    """
    step = step_of(view.width, view.height)
    ys, xs = np.ogrid[step // 2 : view.height : step, step // 2 : view.width : step]
    areas = [_area(part, view, xs, ys) for part in parts]
    free = (np.minimum(xs, view.width - xs) >= radius) & (
        np.minimum(ys, view.height - ys) >= radius
    )
    placed: list[Place | None] = []
    for part, area in zip(parts, areas, strict=True):
        over = np.any([area & False, *(each for each in areas if each.sum() < area.sum())], axis=0)
        if part.kind == "text_overlay" and area.any():
            left = area.any(axis=0).argmax()
            start = (xs[0, left] - radius / 2, ys[area[:, left], 0].mean())
            room, fit = [free], -np.hypot(xs - start[0], ys - start[1])
        else:
            room = [area & ~over & free, area & free, area]
            fit = distance_transform_edt(np.pad(area & ~over, 1))[1:-1, 1:-1]
        if (within := next((each for each in room if each.any()), None)) is None:
            placed.append(None)
            continue
        row, column = np.unravel_index(np.where(within, fit, -np.inf).argmax(), area.shape)
        x, y = float(xs[0, column]), float(ys[row, 0])
        free &= np.hypot(xs - x, ys - y) >= 2 * radius
        placed.append((x, y))
    return placed


def _area(part: Node, view: PictureView, xs: np.ndarray, ys: np.ndarray) -> Bools:
    """Its mask, or else its box."""
    mask = sampled_mask(part.mask_rle, view.width, view.height) if part.mask_rle else None
    if mask is not None and mask.any():
        return mask > 0
    x0, y0, x1, y1 = part.box or (0, 0, 0, 0)
    return np.asarray((x0 <= xs) & (xs < x1) & (y0 <= ys) & (ys < y1))
