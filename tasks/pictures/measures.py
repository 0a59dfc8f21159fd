"""Colour, light and place, measured from pixels. Each answer is the id of a term in the packs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Mask, Pixels, area, centre, size_of
from whattree.tasks.media.canvas import Canvas
from whattree.tasks.pictures.scene import is_strip

_PLACES = (
    ("top_left", "top", "top_right"),
    ("left", "centre", "right"),
    ("bottom_left", "bottom", "bottom_right"),
)

# The values below were set by eye. A pair is the bounds between three terms.
_SAMPLES = 160  # a region is sampled at about this many cells squared
_COLOUR_STEP = 3  # and every so many samples are given a colour's name
_CALM_RANGE = 16  # of 255: a sample whose neighbours span less has no detail nearby
_CALM_REACH = 7  # samples across, that are its neighbours
_WHOLE = 0.9  # of the picture: a larger region is all of it, or lies around its middle
_MIDDLE = 0.5  # of the middle ninth: with less, it lies around
_THIRDS = (0.36, 0.64)  # of each side; the centre is narrower than a third
_LUMA = (0.299, 0.587, 0.114)  # ITU-R BT.601's weights of red, green and blue
_CHROMA_PERCENTILE = 98  # all but stray pixels
_MONOCHROME = 0.06  # have less chroma (0..1) in black and white
_WARMEST_HUE = 30  # degrees: orange
_MIN_SUBJECT = 0.02  # of the frame: with no larger object, there is no composition
_CLOSE_UP = 0.6  # of the frame
_PEER = 0.5  # of the first subject's area: three objects this large are spread out
_CENTRED = 0.3  # see `off_centre`
_LIGHT = (80, 165)  # mean luma, of 255
_WARMTH = (-0.04, 0.08)  # mean chroma towards the warmest hue
_CHROMA = (0.08, 0.27)  # its mean, 0..1
_FREE_SPACE = (0.15, 0.5)  # the calm share of a picture
_TEXTURE = (0.35, 0.8)  # and of a background
_SQUARE = (0.92, 1.08)  # width over height
_LETTERING = (0.04, 0.08)  # the letters' height, as a share of the shorter side


def colour_names(pixels: Pixels) -> Pixels:
    """The term for the everyday colour of each pixel in an n x 3 array of uint8 RGB.

    The first rule that holds decides. Hue is in degrees, and the bounds were set by eye.
    """
    hue, saturation, value = _hsv(pixels)
    warm = (hue >= 12) & (hue < 68)
    rules = {
        "black": (value < 0.17) | ((value < 0.27) & (saturation < 0.35)),
        "white": (saturation < np.where(warm, 0.09, 0.11)) & (value > 0.76),
        "grey": ((saturation < 0.13) & (value <= 0.76)) | ((saturation < 0.22) & (value < 0.55)),
        "beige": warm & (saturation < np.where(hue < 43, 0.36, 0.24)) & (value >= 0.55),
        "brown": warm & (value < np.where(hue < 40, 0.7, 0.45)),
        "orange": warm & (hue < 39),
        "yellow": warm & (hue < 63),
        "green": (hue >= 63) & (hue < 165),
        "cyan": (hue >= 165) & (hue < 195),
        "blue": (hue >= 195) & (hue < 252),
        "purple": (hue >= 252) & (hue < 310),
        "pink": (value > 0.6) & ((saturation < 0.48) | ((hue >= 310) & (hue < 338))),
        "brown ": (hue < 12) & (saturation < 0.5),
    }
    return np.select(list(rules.values()), [f"colour_{n.strip()}" for n in rules], "colour_red")


class RegionSample:
    """A sample of one region's pixels."""

    def __init__(self, canvas: Canvas, mask: Mask) -> None:
        self.box = canvas.box_of(mask)
        self.share = float(np.count_nonzero(mask)) / canvas.cells
        self._whole = canvas.box
        window = canvas.window(self.box)
        step = max(1, round((mask[window].size ** 0.5) / _SAMPLES))
        if not mask[window][::step, ::step].any():
            step = 1
        self._grid = np.ascontiguousarray(canvas.pixels[window][::step, ::step])
        self._mask = mask[window][::step, ::step]
        self.pixels = self._grid[self._mask]

    @cached_property
    def colours(self) -> list[tuple[str, float]]:
        """Each colour with its share, the commonest first."""
        names, counts = np.unique(colour_names(self.pixels[::_COLOUR_STEP]), return_counts=True)
        return [
            (str(names[i]), counts[i] / counts.sum()) for i in np.argsort(-counts, kind="stable")
        ]

    @cached_property
    def calm(self) -> float:
        """The share that has no detail nearby."""
        grey = cv2.cvtColor(self._grid, cv2.COLOR_RGB2GRAY)
        spread = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((_CALM_REACH,) * 2, np.uint8))
        return float((spread[self._mask] < _CALM_RANGE).mean())

    def area(self) -> str:
        """As a percentage of the picture."""
        return f"{self.share:.0%}" if self.share >= 0.01 else "<1%"

    def position(self) -> str:
        """In the whole picture."""
        if area(self.box) > _WHOLE * area(self._whole):
            if self.share > _WHOLE:
                return "place_whole"
            rows, columns = self._mask.shape
            if (
                self._mask[
                    rows // 3 : rows - rows // 3, columns // 3 : columns - columns // 3
                ].mean()
                < _MIDDLE
            ):
                return "place_around"
        down, across = (float(cells.mean() + 0.5) for cells in np.nonzero(self._mask))
        x = self.box.x0 + across / self._mask.shape[1] * size_of(self.box)[0]
        y = self.box.y0 + down / self._mask.shape[0] * size_of(self.box)[1]
        row, column = np.digitize([y / self._whole.y1, x / self._whole.x1], _THIRDS)
        return f"place_{_PLACES[row][column]}"

    def light(self) -> str:
        """By mean brightness."""
        return _band(
            float(self.pixels.mean(0) @ _LUMA),
            *_LIGHT,
            "light",
            "dark medium bright",
        )

    def palette(self) -> str:
        """By the balance of warm and cool hues, each weighed by its strength."""
        hue, saturation, value = _hsv(self.pixels)
        chroma = saturation * value
        if np.percentile(chroma, _CHROMA_PERCENTILE) < _MONOCHROME:
            return "palette_mono"
        warmth = float((chroma * np.cos(np.radians(hue - _WARMEST_HUE))).mean())
        return _band(warmth, *_WARMTH, "palette", "cool neutral warm")

    def saturation(self) -> str:
        """By mean chroma."""
        _, saturation, value = _hsv(self.pixels)
        return _band(float((saturation * value).mean()), *_CHROMA, "saturation", "low medium high")

    def free_space(self) -> str:
        """By how much is calm."""
        return _band(self.calm, *_FREE_SPACE, "space", "little some much")

    def texture(self) -> str:
        """Of a background."""
        return _band(self.calm, *_TEXTURE, "texture", "busy soft plain")


def frame_shape(box: Box) -> str:
    """Upright, square, wide or a strip."""
    width, height = size_of(box)
    if is_strip(box):
        return "shape_strip"
    return _band(width / height, *_SQUARE, "shape", "upright square wide")


def lettering_size(height: float, frame: Box) -> str:
    """Beside the picture's shorter side."""
    return _band(height / min(size_of(frame)), *_LETTERING, "lettering", "small medium large")


def composition(frame: Box, subjects: Sequence[Box]) -> str | None:
    """How the things in a frame sit, given the most prominent first."""
    if not subjects or area(subjects[0]) < _MIN_SUBJECT * area(frame):
        return None
    if area(subjects[0]) > _CLOSE_UP * area(frame):
        return "composition_close"
    if sum(area(box) > _PEER * area(subjects[0]) for box in subjects) > 2:
        return "composition_spread"
    return (
        "composition_centred" if off_centre(subjects[0], frame) < _CENTRED else "composition_aside"
    )


def off_centre(box: Box, frame: Box) -> float:
    """0 in the middle of the frame, 1 at its edge."""
    away = np.abs(np.subtract(centre(box), centre(frame))) / size_of(frame)
    return 2 * float(away.max())


def _hsv(pixels: Pixels) -> Pixels:
    return cv2.cvtColor(pixels[None].astype(np.float32) / 255, cv2.COLOR_RGB2HSV)[0].T


def _band(value: float, low: float, high: float, prefix: str, names: str) -> str:
    return f"{prefix}_{names.split()[(value >= low) + (value >= high)]}"
