"""Resize and encode pictures for a server, and convert a model's boxes back to pixels."""

from __future__ import annotations

import base64
import hashlib
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from whattree.schemas.settings.model import BoxConvention
from whattree.schemas.tree import Box
from whattree.tasks.model.profiles import ModelFamily, ProviderProfile

if TYPE_CHECKING:
    from PIL.Image import Image

_OVERSHOOT = 0.03
"""How far a box may stick out of the picture and be clipped, as a share of the side; set by eye."""
_JPEG_QUALITIES = (88, 70, 50, 25)
"""Tried in turn until the file fits the server's limit; set by eye."""


@dataclass(frozen=True)
class EncodedImage:
    """A picture as it is sent: JPEG bytes, and its (width, height) in pixels."""

    jpeg: bytes
    size: tuple[int, int]

    @property
    def url(self) -> str:
        return "data:image/jpeg;base64," + base64.b64encode(self.jpeg).decode()

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.jpeg).hexdigest()


def sent_size(
    size: tuple[int, int], side: int, profile: ProviderProfile, family: ModelFamily
) -> tuple[int, int]:
    """The (width, height) in pixels at which to send a picture, given its longest `side`.

    A very thin one is stretched, not padded, so that boxes scale straight back.
    """
    width, height = size
    scale = min(1.0, side / max(size), math.sqrt((family.max_pixels or math.inf) / width / height))
    scale = max(scale, min(profile.min_side / min(size), side / max(size)))
    least = max(profile.min_side, math.ceil(max(size) * scale / profile.max_ratio))
    # A model that answers in pixels means those that it saw: leave the server nothing to resize.
    step = family.patch if family.boxes.endswith("pixels") else 1
    least = math.ceil(least / step) * step
    width, height = (max(least, round(length * scale) // step * step) for length in size)
    return width, height


def encode(image: Image, side: int, profile: ProviderProfile, family: ModelFamily) -> EncodedImage:
    """An upright picture as a JPEG within the server's limits, with no metadata."""
    from PIL import Image as Pillow

    if image.has_transparency_data:
        image = Pillow.alpha_composite(
            Pillow.new("RGBA", image.size, "white"), image.convert("RGBA")
        )
    size = sent_size(image.size, side, profile, family)
    small = image.convert("RGB").resize(size, Pillow.Resampling.LANCZOS, reducing_gap=2)
    small.info.clear()
    for quality in _JPEG_QUALITIES:
        buffer = io.BytesIO()
        small.save(buffer, "JPEG", quality=quality)
        if buffer.tell() <= profile.max_picture_bytes:
            break
    return EncodedImage(buffer.getvalue(), size)


def box_format(convention: BoxConvention) -> str:
    """The convention in words, for a prompt."""
    order, scale = convention.split("_")
    edges = "[left, top, right, bottom]" if order == "xyxy" else "[top, left, bottom, right]"
    unit = {
        "1000": "each from 0 to 1000 across the whole picture's width or height",
        "unit": "each from 0 to 1 across the whole picture's width or height",
        "pixels": "in pixels of the whole picture",
    }
    return f"A box is {edges}, {unit[scale]}."


def to_box(
    numbers: Sequence[float],
    convention: BoxConvention,
    sent: tuple[int, int],
    size: tuple[int, int],
) -> Box | None:
    """A model's four numbers as a box in the original's pixels; None if it is not in the picture.

    `sent` and `size` are the (width, height) of the picture as sent and of the original.
    """
    if len(numbers) != 4:
        return None
    order, scale = convention.split("_")
    x0, y0, x1, y1 = numbers if order == "xyxy" else (numbers[i] for i in (1, 0, 3, 2))
    across, down = {"1000": (1000, 1000), "unit": (1, 1), "pixels": sent}[scale]
    if all(0 <= number <= 1 for number in numbers) and any(number % 1 for number in numbers):
        across = down = 1  # Fractions can mean nothing else, whatever was asked for.
    shares = (x0 / across, y0 / down, x1 / across, y1 / down)
    if not all(-_OVERSHOOT <= share <= 1 + _OVERSHOOT for share in shares):
        return None
    box = Box(*(round(min(1, max(0, s)) * n) for s, n in zip(shares, size * 2, strict=True)))
    return box if box.x0 < box.x1 and box.y0 < box.y1 else None
