"""The pixels of a node. No model is needed."""

from __future__ import annotations

from pathlib import Path

from PIL import Image

from whattree.schemas.tree import Box, Node
from whattree.tasks.media.arrays import area, clip, padded
from whattree.tasks.media.images import open_upright


def crop(picture: Path | Image.Image, node: Node, margin: float = 0.0) -> Image.Image:
    """A node's box in RGB, with a margin of that share of its size on each side.

    `picture` is the file, or what `open_upright` made of it. Raises OSError for a file that will
    not open, and ValueError for a node that does not lie in the picture.
    """
    image = picture if isinstance(picture, Image.Image) else open_upright(picture)
    return image.crop(_frame(image, node, margin))


def cutout(picture: Path | Image.Image, node: Node, margin: float = 0.0) -> Image.Image:
    """As `crop`, in RGBA, with all outside the node's mask transparent."""
    from whattree.tasks.media.canvas import decode

    image = picture if isinstance(picture, Image.Image) else open_upright(picture)
    frame = _frame(image, node, margin if node.mask_rle else 0.0)
    piece = image.crop(frame).convert("RGBA")
    if node.mask_rle:
        mask = decode(node.mask_rle, *image.size)[frame.y0 : frame.y1, frame.x0 : frame.x1]
        piece.putalpha(Image.fromarray(mask.astype("uint8") * 255))
    return piece


def _frame(image: Image.Image, node: Node, margin: float) -> Box:
    whole = Box(0, 0, *image.size)
    if node.box is None or not area(node.box) or clip(node.box, whole) != node.box:
        raise ValueError(f"node {node.node_id} does not lie in a {whole.x1}x{whole.y1} picture")
    return padded(node.box, margin, whole)
