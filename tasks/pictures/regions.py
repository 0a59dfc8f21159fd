"""SigLIP's embedding of any region of a frame, from one pass over the frame.

The network's own attention head pools a picture's patches into its embedding. Shown only the
patches under a mask, it embeds that region, and names it as well as a pass over its crop does.
"""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, Mask, size_of
from whattree.tasks.networks.vision import SIGLIP_PATCH
from whattree.tasks.pictures.scene import Scene


def embed_regions(scene: Scene, frame: Box, masks: Sequence[Mask]) -> Floats:
    """An embedding for each mask, as `caption_logits` takes them. The masks lie in `frame`."""
    grid = (_side(scene, frame) // SIGLIP_PATCH,) * 2
    parts = (mask[scene.canvas.window(frame)].view(np.uint8) * np.uint8(255) for mask in masks)
    shares = np.stack([cv2.resize(part, grid, interpolation=cv2.INTER_AREA) for part in parts])
    return _pooled(scene, frame, shares.astype(np.float32))


def embed_boxes(scene: Scene, frame: Box, boxes: Sequence[Box]) -> Floats:
    """As `embed_regions`, for boxes in the picture's pixels."""
    grid = _side(scene, frame) // SIGLIP_PATCH
    edges = (np.reshape(boxes, (-1, 2, 2)) - frame[:2]) / size_of(frame) * grid
    before = (edges[..., None] - np.arange(grid)).clip(0, 1).astype(np.float32)
    across, down = (before[:, 1] - before[:, 0]).swapaxes(0, 1)
    return _pooled(scene, frame, down[:, :, None] * across[:, None])


def _side(scene: Scene, frame: Box) -> int:
    return scene.preset.siglip_side if frame == scene.canvas.box else scene.preset.crop_side


def _pooled(scene: Scene, frame: Box, shares: Floats) -> Floats:
    most = shares.max((1, 2), keepdims=True)
    # Squared, since a patch that lies half in a region is mostly of something else.
    weights = (shares / np.where(most, most, 1)) ** 2
    return scene.networks.embed_regions(scene.canvas.crop(frame), _side(scene, frame), weights)
