"""Whether the picture is tilted. Angles are in degrees, positive when it is turned clockwise."""

from __future__ import annotations

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from whattree.tasks.media.arrays import Floats, Pixels

# But for the weights in `_VOTES`, the numbers in this module were set by eye.
_ANGLES = np.arange(-22, 22.1, 0.5)
_LEVEL, _LEANING = np.abs(_ANGLES) <= 1.5, (np.abs(_ANGLES) >= 3.5) & (np.abs(_ANGLES) <= 17)
_CONVERGENCES = (-0.2, 0, 0.15, 0.3, 0.45, 0.6)
"""One over the distance to the uprights' vanishing point, for a camera looking up or down."""
_MAX_TEXTURE = 0.8  # The cap on the log ratio that `_texture_orientation` gives.
_SHORTEST_LINE = 0.022  # Of the picture's side.
_BORDER = 0.48  # From the centre. A border or a frame is level whatever the scene does.
_VOTES = {
    "both_sides": (2.5, 1.3),
    "every_third": (0.9, 1.4),
    "horizon": (0.1, 1.4),
    "rim_uprights": (1.2, 0.0),
    "rim_horizontals": (2.1, 1.2),
    "top": (0.7, 0.6),
    "rough_uprights": (0.7, 0.0),
    "middle_uprights": (0.0, 1.9),
}
"""Each vote's weight for a lean, and for being level; from the benchmark's tuning half."""


def tilt(grey: Pixels) -> dict[str, float]:
    """The likeliest tilt in degrees, and the evidence for a tilt and for being level.

    `grey` is (height, width) in 0..255. A bottle in the hand leans by itself, so the evidence
    is taken from lines and texture across the frame and at its rim.
    """
    by_name, texture = _votes(grey), _texture_orientation(grey)
    votes = np.sqrt([by_name[name] for name in _VOTES]).T
    leaning, level = ((votes - np.median(votes, axis=0)) @ np.array([*_VOTES.values()])).T
    best = int(np.argmax(np.where(_LEANING, leaning + texture, -np.inf)))
    return {
        "degrees": float(_ANGLES[best]),
        "lines_leaning": float(np.logaddexp.reduce(leaning[_LEANING])),
        "lines_level": float(np.logaddexp.reduce(level[_LEVEL])),
        "grain_leaning": float(min(texture[best], _MAX_TEXTURE)),
        "grain_level": float(min(texture[_LEVEL].max(), _MAX_TEXTURE)),
    }


def _votes(grey: Pixels) -> dict[str, Floats]:
    """For each part of the frame, the length of the line segments aligned with each of `_ANGLES`.

    Lengths are in units of the geometric mean of the picture's sides.
    """
    height, width = grey.shape
    stretched = cv2.normalize(grey, grey.copy(), 0, 255, cv2.NORM_MINMAX).astype(np.uint8)
    found = cv2.createLineSegmentDetector(0, 0.8).detect(stretched)[0]
    x0, y0, x1, y1 = (np.zeros((0, 4)) if found is None else found.reshape(-1, 4)).T
    side, angles = np.sqrt(width * height), np.radians(_ANGLES)
    lengths = np.hypot(x1 - x0, y1 - y0) / side
    orientations = (np.degrees(np.arctan2(y1 - y0, x1 - x0)) + 45) % 90 - 45
    across, down = (x0 + x1) / 2 / width - 0.5, (y0 + y1) / 2 / height - 0.5
    steep = np.abs(y1 - y0) > np.abs(x1 - x0)
    usable = (lengths > _SHORTEST_LINE) & (np.abs(np.where(steep, across, down)) < _BORDER)
    vertical, horizontal = usable & steep, usable & ~steep

    def support(which: Pixels, tolerance: float = 1.15, converging: float = 0) -> Floats:
        x, y = across[which, None] * width / side, down[which, None] * height / side
        x, y = x * np.cos(angles) + y * np.sin(angles), y * np.cos(angles) - x * np.sin(angles)
        fan = np.degrees(np.arctan2(converging * x, 1 - converging * y))
        near = np.exp(-0.5 * ((orientations[which, None] - _ANGLES - fan) / tolerance) ** 2)
        return np.asarray(lengths[which] @ near * (1 - abs(converging) / 2))

    central, rim = np.abs(across) <= 0.15, np.maximum(np.abs(across), np.abs(down)) > 0.3
    left, middle, right = (
        np.sqrt([support(vertical & part, converging=each) for each in _CONVERGENCES])
        for part in (across < -0.15, central, across > 0.15)
    )
    return {
        "both_sides": (left * right).max(0),
        "every_third": (left + middle + right).max(0) ** 2 / 3,
        "horizon": np.sqrt(
            support(horizontal & (across < 0)) * support(horizontal & (across >= 0))
        ),
        "rim_uprights": support(vertical & rim),
        "rim_horizontals": support(horizontal & rim),
        "top": support(usable & (down < -0.15)),
        "rough_uprights": support(vertical, 3),
        "middle_uprights": support(vertical & (np.abs(across) < 0.2), 1.5),
    }


def _texture_orientation(grey: Pixels) -> Floats:
    """For each of `_ANGLES`, the log ratio of the texture along it to the mean over angles."""
    soft = cv2.GaussianBlur(grey, (0, 0), 1.2)
    dx, dy = cv2.Scharr(soft, cv2.CV_32F, 1, 0), cv2.Scharr(soft, cv2.CV_32F, 0, 1)
    xx, yy, xy = (
        cv2.GaussianBlur(np.ascontiguousarray(product[10:-10:2, 10:-10:2]), (0, 0), 2.0)
        for product in (dx * dx, dy * dy, dx * dy)
    )
    directed = np.hypot(xx - yy, 2 * xy)
    weights = (directed / (xx + yy + 400)) ** 4
    orientations = (np.degrees(np.arctan2(2 * xy, xx - yy)) / 2 + 45) % 90
    counts = np.bincount(np.round(orientations * 2).astype(int).ravel() % 180, weights.ravel(), 180)
    smooth = gaussian_filter1d(counts, 3, mode="wrap") + 1
    return np.asarray(np.log(smooth / smooth.mean())[np.round(_ANGLES * 2).astype(int) + 90])
