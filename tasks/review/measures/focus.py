"""How sharp the sharpest parts are, so that a soft background counts for nothing."""

from __future__ import annotations

from itertools import product

import cv2
import numpy as np

from whattree.tasks.media.arrays import Floats, Pixels

# The numbers in this module were set by eye. `benchmarks/review.py --fit` fits the scores to them.
_TILE = 24  # Pixels.
_MIN_TEXTURED_SHARE = 0.15  # Of the tiles. With fewer, the picture is words on a bare card.
_MOTION_BLUR_LENGTHS = (5, 45)  # Pixels.
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


def sharpness(grey: Pixels) -> dict[str, float]:
    """Measures of focus and motion blur, from `grey` of shape (height, width) in 0..255.

    Sharpness is the log ratio of fine to coarse detail in the sharpest tiles, which exposure
    leaves alone. Motion blur lowers it in one direction only.
    """
    fine, coarse = cv2.GaussianBlur(grey, (0, 0), 0.6), cv2.GaussianBlur(grey, (0, 0), 2.0)
    details = np.array([_tiles(_second_difference(fine, *step)) for step in _DIRECTIONS])
    shapes = np.array([_tiles(_second_difference(coarse, *step)) for step in _DIRECTIONS])
    floor = 0.05 * shapes.max() ** 0.5 + 0.05
    ratios = np.sqrt(details) / (np.sqrt(shapes) + floor)
    textured = shapes.max(0) >= 1e-4 * shapes.max()
    if textured.mean() < _MIN_TEXTURED_SHARE:  # The rest has nothing to be sharp.
        ratios = ratios[:, textured]
    by_direction = np.log(np.percentile(ratios, 97, axis=1) + 0.05)
    return {
        "sharpest": float(by_direction.mean()),
        "sharpest_one_way": float(by_direction.min()),
        "trail": _cepstral_trough(grey),
        "contrast": float(np.sqrt(shapes.max())),
    }


def _cepstral_trough(grey: Pixels) -> float:
    """Log depth of the cepstrum's trough, which motion blur leaves at its own length."""
    side = min(128, *grey.shape)
    window, power = cv2.createHanningWindow((side, side), cv2.CV_32F), np.ones((side, side))
    tops, lefts = (
        np.linspace(0, n - side, max(2, round(1.5 * n / side))).astype(int) for n in grey.shape
    )
    for top, left in product(tops, lefts):
        tile = grey[top : top + side, left : left + side]
        spectrum = cv2.dft((tile - tile.mean()) * window, flags=cv2.DFT_COMPLEX_OUTPUT)
        power += spectrum[..., 0] ** 2 + spectrum[..., 1] ** 2
    lags = np.fft.fftfreq(side, 1 / side)
    radius = np.hypot(lags[:, None], lags)
    trough = (
        np.fft.ifft2(np.log(power))
        .real[(radius >= _MOTION_BLUR_LENGTHS[0]) & (radius <= _MOTION_BLUR_LENGTHS[1])]
        .min()
    )
    return float(np.log(0.01 + np.clip(-trough, 0, 0.12)))


def _second_difference(grey: Pixels, down: int, across: int) -> Floats:
    """The squared second derivative along (down, across), less a border of 6 pixels."""
    before, after = (np.roll(grey, (n * down, n * across), (0, 1)) for n in (1, -1))
    return np.square((before + after - 2 * grey)[6:-6, 6:-6] / (down**2 + across**2))


def _tiles(values: Floats) -> Floats:
    """The mean of each tile of a (height, width) array, flattened."""
    size = (max(1, values.shape[1] // _TILE), max(1, values.shape[0] // _TILE))
    return np.asarray(cv2.resize(values, size, interpolation=cv2.INTER_AREA), np.float32).ravel()
