"""Brightness, colour, and the flat fills that mark a picture as drawn or typeset.

`rgb` is (height, width, 3) and `grey` is (height, width), both in 0..255. Each function returns
inputs to the rubric's scores. The levels and percentiles that define them were set by eye, and
decide nothing alone: after changing one, refit with `benchmarks/review.py --fit`.
"""

from __future__ import annotations

import cv2
import numpy as np

from whattree.tasks.media.arrays import Floats, Pixels

CLIPPED = 250
_WARM = np.array([0.3, 0.954])
"""Lamplight's direction in Lab's a and b."""


def exposure(rgb: Pixels, grey: Pixels) -> dict[str, float]:
    """Brightness percentiles and the shares of clipped pixels, all in 0..1.

    A night scene has lights and a white card has ink; a badly exposed picture has neither.
    """
    pixels, luma = rgb[::2, ::2].reshape(-1, 3), grey[::2, ::2].ravel()
    most, least = pixels.max(1), pixels.min(1)
    white = least >= CLIPPED - 8
    rest = luma[~white] if not white.all() else luma
    median, upper, peak = np.percentile(most, (50, 90, 99.7)) / 255
    darkest, lower, middle = np.percentile(rest, (2, 20, 50)) / 255
    return {
        "brightness": float(luma.mean() / 255),
        "median": float(median),
        "upper": float(upper),
        "peak": float(peak),
        "clipped": float((most >= CLIPPED).mean()),
        "white": float(white.mean()),
        "colour_clipped": float(np.sqrt(((most >= CLIPPED) & ~white).mean())),
        "darkest": float(darkest),
        "lower": float(lower),
        "middle": float(middle),
    }


def flatness(rgb: Pixels, grey: Pixels) -> dict[str, float]:
    """The shares of flat fills, shading, hard edges and the four main colours.

    Drawings and type are even fills with hard edges; photographs shade gradually.
    """
    spread = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    unclipped = (grey > 12) & (grey < CLIPPED - 2)
    light = grey > 100
    near_edge = cv2.dilate((spread > 70).astype(np.uint8), np.ones((7, 7), np.uint8)) > 0
    shaded = (spread > 3) & ~near_edge
    codes = (rgb[::2, ::2] >> 3).astype(np.int32) @ np.array([1024, 32, 1], np.int32)
    shares = np.sort(np.bincount(codes.ravel(), minlength=8))[::-1] / codes.size
    return {
        "flat": float(((spread < 1) & unclipped & light).mean()),
        "shaded": float(np.sqrt(shaded.mean())),
        "hard_edges": float(np.sqrt((spread > 110).sum() / max((spread > 12).sum(), 1))),
        "main_colours": float(shares[:4].sum()),
    }


def colour_cast(rgb: Pixels) -> dict[str, float]:
    """The strength of a colour cast in Lab, and its `hue` in degrees.

    A cast tints everything one way, whites and greys too. A colourful subject does not.
    """
    small = cv2.resize(rgb, (128, 128), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    lab = cv2.cvtColor(small, cv2.COLOR_RGB2Lab).reshape(-1, 3)
    seen = (lab[:, 0] > 12) & (lab[:, 0] < 98)
    lab = lab[seen] if seen.mean() > 0.05 else lab
    tint = lab[:, 1:] * (70 / (lab[:, :1] + 16))  # As it would be at middle grey.
    chroma = np.hypot(*tint.T)
    lights = np.median(tint[lab[:, 0] >= np.percentile(lab[:, 0], 95)], axis=0)
    drift = np.median(tint, axis=0) + lights
    direction = drift / max(float(np.hypot(*drift)), 1e-6)
    along = tint @ direction
    edges = np.log(np.abs(np.diff(small, axis=0)).mean((0, 1)) + 1e-4)
    peaks = np.log(np.percentile(small.reshape(-1, 3), 99, axis=0) + 0.02)

    def compressed(value: float) -> float:
        return float(np.arcsinh(value / 5))

    return _illuminant(rgb) | {
        "tint": float(np.median(along)),
        "tint_least": compressed(float(np.percentile(along, 4))),
        "tint_lights": compressed(float(lights @ direction)),
        "tint_greys": compressed(float(np.percentile(chroma, 5))),
        "tint_edges": float(min(np.ptp(edges), 0.6)),
        "tint_peaks": float(min(np.ptp(peaks), 0.6)),
        "warmth": float(max(direction @ _WARM, 0) ** 2),
        "hue": float(np.degrees(np.arctan2(direction[1], direction[0])) % 360),
    }


def _illuminant(rgb: Pixels) -> dict[str, float]:
    """The light's colour as the median of five estimates, and how much is left neutral.

    Rooms and food are often warm, but seldom green, magenta or blue all over.
    """
    small = cv2.resize(rgb, (192, 192), interpolation=cv2.INTER_AREA).astype(np.float32)
    pixels, edges = small.reshape(-1, 3), np.abs(np.diff(small, axis=0)).mean((0, 1))
    tints, bright = _log_tint(pixels + 6), pixels.mean(1)
    whites = np.array([pixels.mean(0), *np.percentile(pixels, (99, 99.9), axis=0), edges]) + 1e-3
    lights = np.median(tints[bright >= np.percentile(bright, 95)], axis=0)
    warm, green = np.median([*_log_tint(whites), lights], axis=0)
    return {
        "light_green": float(min(abs(green), 0.3)),
        "light_cool": float(np.clip(-warm, 0, 0.4)),
        "neutral": float(np.log(((np.hypot(*tints.T) < 0.06) & (bright > 50)).mean() + 0.003)),
    }


def _log_tint(colours: Floats) -> Floats:
    """Red against blue, and green against both, whatever the brightness."""
    return np.asarray(np.log(colours) @ np.array([[0.707, -0.408], [0, 0.816], [-0.707, -0.408]]))
