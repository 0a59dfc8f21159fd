"""One picture, and masks on it.

Boxes are always in the upright original's pixels. Masks are worked on a grid of at most
`_MOST_CELLS` cells, and only this module converts between the two.
"""

from __future__ import annotations

import warnings
from functools import cached_property, lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from pycocotools import mask as coco

from whattree.schemas.tree import Box, Node
from whattree.tasks.media.arrays import Mask, Pixels
from whattree.tasks.media.images import open_upright

_MOST_CELLS = 1_600_000
"""A picture of 1080 x 1440 has a cell for each pixel. This bounds the work on a larger one."""
_MOST_PIXELS_KEPT = 16_000_000
"""A larger picture is not kept open between levels, to bound memory."""

# Pictures run side by side, a thread each.
cv2.setNumThreads(0)
warnings.filterwarnings("ignore", category=DeprecationWarning, module="pycocotools")


def encode(mask: Mask) -> str:
    """A mask as COCO's compressed run lengths."""
    return coco.encode(np.asfortranarray(mask).view(np.uint8))["counts"].decode("ascii")


def decode(rle: str, width: int, height: int) -> Mask:
    """A height x width mask from COCO's compressed run lengths."""
    return coco.decode({"size": [height, width], "counts": rle.encode("ascii")}).view(bool)


def count(mask: Mask) -> int:
    """The number of cells in a mask."""
    return int(np.count_nonzero(mask))


def dilated(mask: Mask, cells: int) -> Mask:
    """The mask and all within `cells` of it."""
    return cv2.dilate(mask.astype(np.uint8), np.ones((2 * cells + 1,) * 2, np.uint8)).astype(bool)


def hull(mask: Mask) -> Mask:
    """A mask that is not empty, with its holes and bays filled."""
    filled = mask.astype(np.uint8)
    outlines = cv2.findContours(filled, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    cv2.fillConvexPoly(filled, cv2.convexHull(np.concatenate(outlines)), 1)
    return filled.astype(bool)


class Canvas:
    """A picture and its grid of rows x columns cells. Read-only, and shared between threads."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.box = Box(0, 0, *image.size)
        scale = min(1.0, (_MOST_CELLS / (image.width * image.height)) ** 0.5)
        self.columns, self.rows = (max(1, int(n * scale)) for n in image.size)
        self.cells = self.columns * self.rows
        # The first pixel of each cell, and the picture's end.
        self._xs = np.arange(self.columns + 1) * image.width // self.columns
        self._ys = np.arange(self.rows + 1) * image.height // self.rows

    @cached_property
    def pixels(self) -> Pixels:
        """Each cell's colour: rows x columns x 3, uint8 RGB."""
        return np.asarray(self.image.resize((self.columns, self.rows), Image.Resampling.BOX))

    def crop(self, box: Box) -> Image.Image:
        """The pixels in a box, at the original's full size."""
        return self.image if box == self.box else self.image.crop(box)

    def window(self, box: Box) -> tuple[slice, slice]:
        """The rows and columns of a box's cells: at least one of each."""
        return _span(self._ys, box.y0, box.y1), _span(self._xs, box.x0, box.x1)

    def box_at(self, x0: int, y0: int, x1: int, y1: int) -> Box:
        """A box in pixels, from its edges in cells."""
        return Box(int(self._xs[x0]), int(self._ys[y0]), int(self._xs[x1]), int(self._ys[y1]))

    def blank(self) -> Mask:
        """An empty mask."""
        return np.zeros((self.rows, self.columns), bool)

    def rectangle(self, box: Box) -> Mask:
        """A box as a mask."""
        mask = self.blank()
        mask[self.window(box)] = True
        return mask

    def box_of(self, mask: Mask) -> Box:
        """The tight box of a mask that is not empty."""
        x, y, width, height = cv2.boundingRect(np.ascontiguousarray(mask).view(np.uint8))
        return self.box_at(x, y, x + width, y + height)

    def mask_of(self, node: Node) -> Mask:
        """A node's mask, or else the cells that lie wholly in its box."""
        if node.mask_rle:
            full = decode(node.mask_rle, *self.image.size)
            if full.size != self.cells:
                full = full.T[self._xs[:-1]].T[self._ys[:-1]]
            return np.ascontiguousarray(full)
        x0, y0, x1, y1 = node.box or self.box
        across = (self._xs[:-1] >= x0) & (self._xs[1:] <= x1)
        down = (self._ys[:-1] >= y0) & (self._ys[1:] <= y1)
        return down[:, None] & across

    def place(self, node: Node, mask: Mask) -> None:
        """Give a node this mask, at the picture's full size, and its tight box."""
        node.box = self.box_of(mask)
        if self.image.size != (self.columns, self.rows):
            mask = mask.T.repeat(np.diff(self._ys), 1).repeat(np.diff(self._xs), 0).T
        node.mask_rle = encode(mask)

    def pack(self, mask: Mask) -> str:
        """A mask as run lengths on the grid: small enough to travel between levels."""
        return encode(mask)

    def unpack(self, packed: str) -> Mask:
        """The mask that `pack` was given."""
        return np.ascontiguousarray(decode(packed, self.columns, self.rows))


def open_canvas(path: Path) -> Canvas:
    """The picture at `path`, with the errors of `open_upright`. The last few stay open."""
    status = path.stat()
    canvas = _open(path, status.st_mtime_ns, status.st_size)
    if canvas.image.width * canvas.image.height > _MOST_PIXELS_KEPT:
        _open.cache_clear()
    return canvas


@lru_cache(maxsize=4)
def _open(path: Path, modified: int, size: int) -> Canvas:
    return Canvas(open_upright(path))


def _span(edges: Pixels, start: int, end: int) -> slice:
    first = min(int(np.searchsorted(edges, start)), len(edges) - 2)
    return slice(first, min(max(int(np.searchsorted(edges, end)), first + 1), len(edges) - 1))
