"""Pictures made small enough to travel inside a page, and masks as outlines."""

from __future__ import annotations

import base64
import io
import logging
import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from whattree.schemas.post import Media
from whattree.schemas.tree import Box, Node
from whattree.tasks.common.files import sha256_of
from whattree.tasks.media.frames import frame_of
from whattree.tasks.media.images import open_upright

log = logging.getLogger(__name__)

# Sides are in pixels. All of these were set by eye, for the page's look and size.
_WORKING_SIDE = 1280
_CROP_SIDE = 300
_OUTLINE_SIDE = 240
_RINGS = 20  # Contours drawn for one mask, the longest first.
_SPECK = 12  # Points; a contour of no more is not drawn.
_KEPT = 16  # Pictures held open.
_NEARLY_WHOLE = 0.8  # Of the area; a larger part is shown as the whole picture.


class PictureView(NamedTuple):
    """One thing to look at: a picture, or one frame of a video."""

    media: Media
    whole: Node
    """The node that stands for all of it."""
    width: int
    height: int


class ThumbnailCache:
    """Opens the files that posts were read from. One that is gone or changed gives None."""

    def __init__(self, store: Path) -> None:
        self.lost: set[str] = set()
        self._store = store
        self._opened: dict[Node, Image.Image | None] = {}

    def whole(self, view: PictureView, side: int) -> str | None:
        """A view as a data URL, at most `side` pixels long."""
        image = self._open(view)
        return data_url(image, side) if image else None

    def crop(self, view: PictureView, box: Box | None) -> str | None:
        """A part, framed, with a little of what lies around it."""
        image = self._open(view)
        if image is None or box is None:
            return self.whole(view, _CROP_SIDE)
        x0, y0, x1, y1 = (edge * image.width / view.width for edge in box)
        if (x1 - x0) * (y1 - y0) > _NEARLY_WHOLE * image.width * image.height:
            return data_url(image, _CROP_SIDE)
        across = max(x1 - x0, 0.75 * (y1 - y0), 80) * 0.65
        down = max(y1 - y0, 0.6 * (x1 - x0), 80) * 0.65
        x, y = min((x0 + x1) / 2, image.width), min((y0 + y1) / 2, image.height)
        left, top = int(max(0, x - across)), int(max(0, y - down))
        part = image.crop((left, top, min(image.width, x + across), min(image.height, y + down)))
        frame, stroke = (x0 - left, y0 - top, x1 - left, y1 - top), max(2, max(part.size) // 110)
        ImageDraw.Draw(part).rectangle(frame, outline="#ffd43b", width=stroke)
        return data_url(part, _CROP_SIDE)

    def _open(self, view: PictureView) -> Image.Image | None:
        if view.whole not in self._opened:
            if len(self._opened) >= _KEPT:
                del self._opened[next(iter(self._opened))]
            self._opened[view.whole] = self._read(view)
        return self._opened[view.whole]

    def _read(self, view: PictureView) -> Image.Image | None:
        media = view.media
        try:
            if media.kind == "video":
                path = frame_of(self._store, media, view.whole)
            else:
                path = _if_unchanged(media)
            if path is None:
                raise OSError("it is gone, or is no longer the file that was taken apart")
            image = open_upright(path)
        except (OSError, ValueError) as error:
            log.debug("Left %s out: %s", media.path, error)
            self.lost.add(str(media.path))
            return None
        image.thumbnail((_WORKING_SIDE, _WORKING_SIDE))
        return image


def data_url(image: Image.Image, side: int) -> str:
    """A picture for an `src`, with none of its file's metadata."""
    small, buffer = image.copy(), io.BytesIO()
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    small.save(buffer, "WEBP", quality=58, method=3)
    return "data:image/webp;base64," + base64.b64encode(buffer.getvalue()).decode()


def outline(node: Node, view: PictureView) -> str | None:
    """An SVG path around a node's mask, or its box, in the original's pixels."""
    if node.mask_rle and (path := _mask_path(node.mask_rle, view.width, view.height)):
        return path
    if node.box is None:
        return None
    x0, y0, x1, y1 = node.box
    return f"M{x0} {y0}H{x1}V{y1}H{x0}Z"


def step_of(width: int, height: int) -> int:
    """Pixels between the samples of a mask."""
    return max(1, max(width, height) // _OUTLINE_SIDE)


def sampled_mask(rle: str, width: int, height: int) -> np.ndarray | None:
    """The middle pixel of each step. None, if it is no mask of this size."""
    from pycocotools import mask as masks

    step = step_of(width, height)
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            mask = masks.decode({"size": [height, width], "counts": rle.encode()})
    except ValueError:
        return None
    return np.ascontiguousarray(mask[step // 2 :: step, step // 2 :: step])


def _mask_path(rle: str, width: int, height: int) -> str:
    import cv2

    if (small := sampled_mask(rle, width, height)) is None:
        return ""
    step = step_of(width, height)
    contours, _ = cv2.findContours(small, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    rings = []
    for contour in sorted(contours, key=len, reverse=True)[:_RINGS]:
        corners = cv2.approxPolyDP(contour, 1.0, closed=True)[:, 0]
        if len(corners) >= 3 and len(contour) > _SPECK:
            points = ((corners + 0.5) * step).round().astype(int)
            rings.append("M" + " ".join(map(str, points.ravel())) + "Z")
    return "".join(rings)


def _if_unchanged(media: Media) -> Path | None:
    if not media.path or not (path := Path(media.path)).is_file():
        return None
    return path if media.sha256 in (None, sha256_of(path)) else None
