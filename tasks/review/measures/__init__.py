"""Numbers read from a picture's pixels, with no model. The rubric says what they add up to."""

from __future__ import annotations

import numpy as np
from PIL import Image

from whattree.tasks.review.measures import focus, tilt, tone

SIDE = 640
"""About the size at which a phone shows it."""
SMALLEST = 48  # Pixels a side: two of the tiles in which sharpness is measured.
_MAX_ASPECT_RATIO = 60  # Long side over short; set by eye, to bound the work.


Measures = dict[str, float]
"""Values by the names that the rubric's scores use."""


def measure(image: Image.Image) -> Measures | None:
    """Exposure, colour, sharpness and tilt of an upright RGB picture.

    Returns None if it is too small or too thin to measure.
    """
    scale = min(1.0, max(SIDE / max(image.size), SIDE / 3 / min(image.size)))
    width, height = (round(side * scale) for side in image.size)
    if min(width, height) < SMALLEST or max(width, height) > _MAX_ASPECT_RATIO * min(width, height):
        return None
    small = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3.0)
    rgb = np.asarray(small)
    grey = (rgb.astype(np.float32) @ np.array([0.299, 0.587, 0.114], np.float32)).astype(np.float32)
    values = tone.exposure(rgb, grey) | tone.flatness(rgb, grey) | tone.colour_cast(rgb)
    return values | focus.sharpness(grey) | tilt.tilt(grey)
