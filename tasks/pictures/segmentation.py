"""From boxes to verified masks, and from masks to children that do not overlap."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from whattree.schemas.tree import Box, Node
from whattree.tasks.media.arrays import Floats, Mask, area, box_iou, padded, size_of
from whattree.tasks.media.canvas import Canvas, count
from whattree.tasks.networks.vision import STABILITY_OFFSET
from whattree.tasks.pictures.scene import Scene

_ORDER = {"text_overlay": 0}

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
# A mask for a box passes with…
_MIN_PREDICTED_IOU = 0.6  # Segment Anything's own estimate of it
_MIN_STABILITY = 0.4  # its stability score
_MIN_BOX_IOU = 0.4  # between its tight box and the prompt
_MIN_FILL = 0.04  # of the prompt's area: less is a speck or a wisp
_MIN_INSIDE = 0.5  # of its cells in the parent
_FIRST_MASK_BONUS = 0.25  # on predicted IoU plus stability, for the output meant for boxes
_BOX_MARGIN = 0.06  # of the box's size: how far a mask may reach beyond each side
_SPECK = 0.03  # of the largest piece: a smaller piece is dropped
_HOLE = 0.005  # of the mask: a smaller hole is filled

# A mask is the ground around an object, and not the object, if it has…
_GROUND_MIDDLE = 0.2  # less than this of the box's middle ninth
_GROUND_CORNERS = 2  # this many of its corners
_GROUND_SHARE = 0.12  # and more than this of the box

# A mask for a point, where no detector proposed a box.
_SALIENT_POINTS = [(0.5, 0.5), (0.5, 0.65), (0.5, 0.35)]  # x and y in 0..1 of the frame
_SALIENT_PREDICTED_IOU = 0.9  # higher than for a box, since nothing else speaks for it
_MIN_SALIENT = 0.03  # of the frame: less is a detail
_MAX_SALIENT = 0.7  # and more is the ground
_MAX_SALIENT_RIM = 0.08  # of the frame's rim: what touches more runs out of the picture

# Sharing a parent out.
_FILLS = 0.93  # of the parent: a part with this much is the parent
_MIN_VISIBLE = 0.15  # of a mask: with less left once its siblings have theirs, it is no node


class Outline(NamedTuple):
    """What Segment Anything made of a box."""

    mask: Mask
    passed: bool
    """If not, the mask is the box."""
    quality: float
    """The predicted IoU plus the stability score, 0..2. For a box, the least that could pass."""


def segment_boxes(
    scene: Scene, window: Box, boxes: Sequence[Box], within: Mask, hollow: Collection[Box] = ()
) -> list[Outline]:
    """A mask inside `within` for each box.

    Boxes are in pixels and lie in `window`. Masks are rows x columns of the canvas.
    `hollow` boxes are of things, such as a table, that may show only around what is on them.
    """
    if not boxes:
        return []
    canvas = scene.canvas
    prompts = (np.array(boxes) - np.tile(window[:2], 2)) / np.tile(size_of(window), 2)
    logits, predicted_ious = scene.networks.predict_masks(
        scene.sam_embedding(window), prompts.astype(np.float32)
    )
    found = []
    for box, candidates, predicted_iou in zip(boxes, logits, predicted_ious, strict=True):
        # The first output is the one for a box. Another is taken if it is much more stable.
        stability = _stability_scores(candidates)
        for index in np.argsort(
            -(predicted_iou + stability + (_FIRST_MASK_BONUS, 0, 0, 0)), kind="stable"
        ):
            mask = _mask(canvas, window, candidates[index], padded(box, _BOX_MARGIN, window))
            sound = (
                predicted_iou[index] >= _MIN_PREDICTED_IOU and stability[index] >= _MIN_STABILITY
            )
            sound = sound and (box in hollow or not _is_ground(mask[canvas.window(box)]))
            if sound and _verified(canvas, mask, box, within):
                quality = float(predicted_iou[index] + stability[index])
                found.append(Outline(mask & within, True, quality))
                break
        else:
            least = _MIN_PREDICTED_IOU + _MIN_STABILITY
            found.append(Outline(canvas.rectangle(box) & within, False, least))
    return found


def salient_mask(scene: Scene, window: Box, frame: Box) -> Mask | None:
    """The mask of a clear-cut object near a frame's middle, for when no detector found one."""
    canvas, (width, height) = scene.canvas, size_of(frame)
    points = np.array(_SALIENT_POINTS) * (width, height) + frame[:2]
    prompts = ((points - window[:2]) / size_of(window)).astype(np.float32)
    logits, predicted_ious = scene.networks.predict_masks(scene.sam_embedding(window), prompts)
    best, most = None, 0.0
    for point, candidate in np.argwhere(predicted_ious[:, 1:] >= _SALIENT_PREDICTED_IOU):
        mask = _mask(canvas, window, logits[point, candidate + 1], frame)
        part = mask[canvas.window(frame)]
        rim = np.concatenate(
            [part[2:3].ravel(), part[-3:-2].ravel(), part[:, 2:3].ravel(), part[:, -3:-2].ravel()]
        )
        share = float(part.mean())
        if max(_MIN_SALIENT, most) < share < _MAX_SALIENT and rim.mean() < _MAX_SALIENT_RIM:
            best, most = mask, share
    return best


def fills(mask: Mask, region: Mask) -> bool:
    """Whether a part has so much of its parent that it is the parent."""
    return count(mask & region) >= _FILLS * count(region)


def share_out(
    canvas: Canvas, parent: Node, region: Mask, claims: Sequence[tuple[Node, Mask]]
) -> list[tuple[Node, Mask]]:
    """Disjoint masks inside `region`: text wins, then the smaller; the rest is the background.

    Returns the nodes that keep a share, in the order given, each placed; or none, if the parent
    does not divide. An object that fills the parent gives it its concept instead.
    """
    free = region.copy()
    sizes = [count(mask & region) for _, mask in claims]
    shares: dict[Node, Mask] = {}
    ranked = sorted(
        zip(claims, sizes, strict=True), key=lambda c: (_ORDER.get(c[0][0].kind, 1), c[1])
    )
    for (node, mask), size in ranked:
        # A long dress fills its wearer, who is still a person, with a face beside it.
        distinct = len(claims) > 1 and parent.concept and node.concept not in (None, parent.concept)
        if node.kind == "object" and fills(mask, region) and not distinct:
            parent.concept = parent.concept or node.concept
        elif size and count(share := mask & free) >= _MIN_VISIBLE * size:
            shares[node] = share
            free &= ~share
    kept = [(node, shares[node]) for node, _ in claims if node in shares]
    if kept and free.any():
        kept.append((Node("image", "background", "", engine=kept[0][0].engine), free))
    if len(kept) < 2:
        return []
    for node, mask in kept:
        node.media_index = parent.media_index
        canvas.place(node, mask)
    return kept


def _is_ground(mask: Mask) -> bool:
    """Asked for a large box, the network may cut all that is around the thing in it."""
    rows, columns = mask.shape
    middle = mask[rows // 3 : rows - rows // 3, columns // 3 : columns - columns // 3]
    corners = mask[np.ix_((rows // 12, -1 - rows // 12), (columns // 12, -1 - columns // 12))]
    return bool(
        middle.mean() < _GROUND_MIDDLE
        and corners.sum() >= _GROUND_CORNERS
        and mask.mean() > _GROUND_SHARE
    )


def _stability_scores(candidates: Floats) -> Floats:
    """For n x h x w logits, each mask's IoU with itself as its threshold moves: n, in 0..1."""
    loose = (candidates > -STABILITY_OFFSET).sum((1, 2))
    return (candidates > STABILITY_OFFSET).sum((1, 2)) / np.maximum(loose, 1)


def _mask(canvas: Canvas, window: Box, logits: Floats, limit: Box) -> Mask:
    """Logits over a window as a mask on the canvas, inside `limit`, without specks."""
    mask, rows_and_columns = canvas.blank(), canvas.window(window)
    height, width = mask[rows_and_columns].shape
    mask[rows_and_columns] = cv2.resize(logits, (width, height), interpolation=cv2.INTER_LINEAR) > 0
    near = canvas.window(limit)
    kept = _without_specks(mask[near], _SPECK)
    clean = canvas.blank()
    clean[near] = ~_without_specks(~kept, 0.0, _HOLE * count(kept))
    return clean


def _without_specks(mask: Mask, share: float, cells: float = 0) -> Mask:
    """Without pieces under `share` of the largest, or under `cells`."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=4)
    sizes = stats[:, cv2.CC_STAT_AREA].copy()
    sizes[0] = 0
    return (sizes > max(share * sizes.max(), cells)).take(labels.astype(np.int32, copy=False))


def _verified(canvas: Canvas, mask: Mask, box: Box, within: Mask) -> bool:
    cells = count(mask)
    if not cells or cells / canvas.cells < _MIN_FILL * area(box) / area(canvas.box):
        return False
    return (
        box_iou(canvas.box_of(mask), box) >= _MIN_BOX_IOU
        and count(mask & within) >= _MIN_INSIDE * cells
    )
