"""The panels of a drawn page whose frames are slanted, drawn by hand, or not there at all.

Both finders cut the page again and again along lanes with no ink in them. They look at rows; for
columns they are given the page transposed.
"""

from __future__ import annotations

from itertools import pairwise

import cv2
import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, Mask, Pixels, area, size_of
from whattree.tasks.pictures.seams import Cut, marks_on_page, parted

_SIDE = 520
"""The page is looked at with about this many pixels squared."""
_SLANT = 0.1
_RULED = 0.66
"""The share of a lane's length that a frame's line must run beside, on each side."""
_CROSSED = 0.22
"""And the most of it that bubbles and limbs may cover."""
_WIDEST_LANE = 22
_SMALLEST = 52


def ruled_panels(pixels: Pixels, text: Mask) -> list[Box]:
    """Frames with a lane between them. One line alone may be a horizon, and divides nothing."""
    height, width = text.shape
    scale = min(1.0, _SIDE / (height * width) ** 0.5)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
    # Darker than its surroundings, since photographed paper is unevenly lit.
    darker = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, np.ones((9, 9), np.uint8))
    paper = np.percentile(grey, 90)
    ink = (darker > max(18, 3 * np.median(darker))) | (grey < 0.45 * paper)
    tint = np.ptp(small, axis=2)
    painted = (grey < 0.7 * paper) | (tint > np.percentile(tint[grey >= paper], 20) + 20)
    words = cv2.resize(text.astype(np.uint8), size, interpolation=cv2.INTER_NEAREST) > 0
    found = _between_lines(ink & ~words, (ink | painted) & ~words, Box(0, 0, *size))
    if sum(map(area, found)) < 0.5 * ink.size:
        return []
    boxes = [Box(*(round(edge / scale) for edge in box)) for box in found]
    return [box._replace(x1=min(box.x1, width), y1=min(box.y1, height)) for box in boxes]


def floating_panels(pixels: Pixels, text: Mask) -> list[Box]:
    """Drawings of like size, in two rows or more on a plain page, each with the words near it."""
    if (marked := marks_on_page(pixels, 0.8)) is None:
        return []
    near_words = cv2.dilate(text.astype(np.uint8), np.ones((7, 7), np.uint8)) > 0
    drawn = marked & ~near_words
    least = round(0.1 * min(text.shape))
    rows = _bands(drawn, marked | text, least)
    cells, sizes = [], []
    for top, bottom in rows if len(rows) > 1 else ():
        band = np.s_[top:bottom]
        for left, right in _bands(drawn[band].T, (marked | text)[band].T, least):
            cells.append(Box(left, top, right, bottom))
            sizes.append(area(_inked(drawn, cells[-1])))
    alike = sizes and max(sizes) < 3 * min(sizes) and sum(sizes) > 0.15 * text.size
    return [_inked(marked | text, cell) for cell in cells] if alike else []


def _between_lines(ink: Mask, marked: Mask, box: Box) -> list[Box]:
    """`marked` is all that is not bare paper."""
    box = _inked(ink, box)
    window = np.s_[box.y0 : box.y1, box.x0 : box.x1]
    across, y = _lane(ink[window], marked[window])
    down, x = _lane(ink[window].T, marked[window].T)
    if not (across or down):
        return [box]
    turned = down > across
    pieces = parted(box, Cut(x, x, down) if turned else Cut(y, y, across), turned)
    # A door or a shelf leaves a sliver.
    sizes = [size_of(_inked(ink, piece)) for piece in pieces]
    if any(max(s) > 6 * min(s) or s[0] * s[1] < 0.04 * ink.size for s in sizes):
        return [box]
    return [panel for piece in pieces for panel in _between_lines(ink, marked, piece)]


def _lane(ink: Mask, marked: Mask) -> tuple[float, int]:
    """The strength of the best lane across, or 0, and the row at its middle."""
    height, width = ink.shape
    best = 0.0, 0
    if height < 2 * _SMALLEST or width < _SMALLEST:
        return best
    layers = [
        np.ascontiguousarray(marked, np.uint8),
        cv2.dilate(ink.astype(np.uint8), np.ones((3, 1), np.uint8)),
    ]
    reach, half = round(_SLANT * width / 2), _WIDEST_LANE // 2
    for rise in sorted(range(-reach, reach + 1), key=abs):
        crossed, ruled = (_along(layer, 2 * rise) for layer in layers)
        # Hatching and crowds have ink on every row; a line stands out from the rows around it.
        ruled[ruled < cv2.blur(ruled, (1, 41)) + 0.25] = 0
        above, below = (
            cv2.dilate(ruled, np.ones((half, 1), np.uint8), anchor=(0, anchor))
            for anchor in (half - 1, 0)
        )
        lines = np.minimum(above, below)
        score = np.where((lines >= _RULED) & (crossed <= _CROSSED), lines - crossed, 0)[:, 0]
        score[:_SMALLEST] = score[height - _SMALLEST :] = 0
        if score.max() > best[0] + 0.01:
            best = float(score.max()), int(score.argmax())
    return best


def _along(ink: Pixels, rise: int) -> Floats:
    """For each row, the share of ink on a line through its middle that rises by so much."""
    slope = rise / ink.shape[1]
    shear = np.array([[1, 0, 0], [slope, 1, -rise / 2]], np.float32)
    level = cv2.warpAffine(ink, shear, ink.shape[::-1], flags=cv2.INTER_NEAREST)
    return np.asarray(cv2.reduce(level, 1, cv2.REDUCE_AVG, dtype=cv2.CV_32F), np.float32)


def _bands(drawn: Mask, marked: Mask, least: int) -> list[tuple[int, int]]:
    """A stretch of rows for each drawing, parted where the blank between two is widest."""
    drawings = [(a, b) for a, b in _runs(drawn.mean(1) > 0.004) if b - a >= least]
    cuts = []
    for (_, end), (start, _) in pairwise(drawings):
        blanks = _runs(marked[end:start].mean(1) <= 0.004) or [(0, start - end)]
        cuts.append(end + sum(max(blanks, key=lambda run: run[1] - run[0])) // 2)
    return list(pairwise([0, *cuts, len(drawn)])) if drawings else []


def _runs(flags: Mask) -> list[tuple[int, int]]:
    edges = np.flatnonzero(np.diff(np.concatenate([[False], flags, [False]])))
    return [(int(start), int(end)) for start, end in edges.reshape(-1, 2)]


def _inked(ink: Mask, box: Box) -> Box:
    """The box without its blank margins."""
    window = ink[box.y0 : box.y1, box.x0 : box.x1]
    if not min(size_of(box)) or not window.any():
        return box
    xs, ys = (np.flatnonzero(window.sum(axis) >= min(3, window.sum(axis).max())) for axis in (0, 1))
    return Box(
        *map(int, (box.x0 + xs[0], box.y0 + ys[0], box.x0 + xs[-1] + 1, box.y0 + ys[-1] + 1))
    )
