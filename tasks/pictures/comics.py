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

# The values below were set by eye, on real posts' comics. Lengths are in pixels of the reduced
# page.
_SIDE = 520  # the page is reduced to about this many pixels squared

# Ink and paint. Levels are of 255.
_PAPER_PERCENTILE = 90  # the page's grey here is the paper's
_STROKE = 9  # a line is thinner than this
_MIN_INK = 18  # ink is darker than its surroundings by this
_INK_TO_GRAIN = 3  # and by this many times the page's median
_BLACK = 0.45  # of the paper's grey: anything darker is ink
_PAINT = 0.7  # and anything darker than this is paint
_TINT_PERCENTILE = 20  # the paper's own tint, among its pixels
_PAINT_TINT = 20  # paint is more tinted by this
_MIN_INKED = 3  # pixels: a row with less ink is margin

# Lanes between ruled frames. Shares are of the lane's length.
_MAX_SLOPE = 0.1  # about 6°
_RULED = 0.66  # that a frame's line must run beside, on each side
_CROSSED = 0.22  # the most that bubbles and limbs may cover
_WIDEST_LANE = 22  # between the two lines
_LINE_CONTEXT = 41  # rows around a line
_LINE_CONTRAST = 0.25  # by which it has more ink than they have
_SLANT_COST = 0.01  # by which a steeper lane must beat a more level one
_MIN_SIDE = 52  # of a panel: a tenth of the page
_MAX_ASPECT = 6  # a longer piece is a sliver
_MIN_AREA = 0.04  # and so is one with less of the page
_MIN_COVER = 0.5  # of the page, by all panels together

# Drawings that float on a plain page.
_PLAIN_RIM = 0.8  # of the rim, in one colour
_HALO = 7  # cells across, around each cell of text: its fringe is no drawing
_BLANK = 0.004  # of a row: with no more marked, it is blank
_MIN_DRAWING = 0.1  # of the page's shorter side
_MAX_SIZE_RATIO = 3  # between the largest drawing's area and the smallest's
_MIN_DRAWN_COVER = 0.15  # of the page, by all drawings together


def ruled_panels(pixels: Pixels, text: Mask) -> list[Box]:
    """Frames with a lane between them. One line alone may be a horizon, and divides nothing."""
    height, width = text.shape
    scale = min(1.0, _SIDE / (height * width) ** 0.5)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
    # Darker than its surroundings, since photographed paper is unevenly lit.
    darker = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, np.ones((_STROKE, _STROKE), np.uint8))
    paper = np.percentile(grey, _PAPER_PERCENTILE)
    ink = (darker > max(_MIN_INK, _INK_TO_GRAIN * np.median(darker))) | (grey < _BLACK * paper)
    tint = np.ptp(small, axis=2)
    painted = (grey < _PAINT * paper) | (
        tint > np.percentile(tint[grey >= paper], _TINT_PERCENTILE) + _PAINT_TINT
    )
    words = cv2.resize(text.astype(np.uint8), size, interpolation=cv2.INTER_NEAREST) > 0
    found = _between_lines(ink & ~words, (ink | painted) & ~words, Box(0, 0, *size))
    if sum(map(area, found)) < _MIN_COVER * ink.size:
        return []
    boxes = [Box(*(round(edge / scale) for edge in box)) for box in found]
    return [box._replace(x1=min(box.x1, width), y1=min(box.y1, height)) for box in boxes]


def floating_panels(pixels: Pixels, text: Mask) -> list[Box]:
    """Drawings of like size, in two rows or more on a plain page, each with the words near it."""
    if (marked := marks_on_page(pixels, _PLAIN_RIM)) is None:
        return []
    near_words = cv2.dilate(text.astype(np.uint8), np.ones((_HALO, _HALO), np.uint8)) > 0
    drawn = marked & ~near_words
    least = round(_MIN_DRAWING * min(text.shape))
    rows = _bands(drawn, marked | text, least)
    cells, sizes = [], []
    for top, bottom in rows if len(rows) > 1 else ():
        band = np.s_[top:bottom]
        for left, right in _bands(drawn[band].T, (marked | text)[band].T, least):
            cells.append(Box(left, top, right, bottom))
            sizes.append(area(_inked(drawn, cells[-1])))
    alike = (
        sizes
        and max(sizes) < _MAX_SIZE_RATIO * min(sizes)
        and sum(sizes) > _MIN_DRAWN_COVER * text.size
    )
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
    if any(max(s) > _MAX_ASPECT * min(s) or s[0] * s[1] < _MIN_AREA * ink.size for s in sizes):
        return [box]
    return [panel for piece in pieces for panel in _between_lines(ink, marked, piece)]


def _lane(ink: Mask, marked: Mask) -> tuple[float, int]:
    """The strength of the best lane across, or 0, and the row at its middle."""
    height, width = ink.shape
    best = 0.0, 0
    if height < 2 * _MIN_SIDE or width < _MIN_SIDE:
        return best
    layers = [
        np.ascontiguousarray(marked, np.uint8),
        cv2.dilate(ink.astype(np.uint8), np.ones((3, 1), np.uint8)),
    ]
    reach, half = round(_MAX_SLOPE * width / 2), _WIDEST_LANE // 2
    for rise in sorted(range(-reach, reach + 1), key=abs):
        crossed, ruled = (_along(layer, 2 * rise) for layer in layers)
        # Hatching and crowds have ink on every row; a line stands out from the rows around it.
        ruled[ruled < cv2.blur(ruled, (1, _LINE_CONTEXT)) + _LINE_CONTRAST] = 0
        above, below = (
            cv2.dilate(ruled, np.ones((half, 1), np.uint8), anchor=(0, anchor))
            for anchor in (half - 1, 0)
        )
        lines = np.minimum(above, below)
        score = np.where((lines >= _RULED) & (crossed <= _CROSSED), lines - crossed, 0)[:, 0]
        score[:_MIN_SIDE] = score[height - _MIN_SIDE :] = 0
        if score.max() > best[0] + _SLANT_COST:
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
    drawings = [(a, b) for a, b in _runs(drawn.mean(1) > _BLANK) if b - a >= least]
    cuts = []
    for (_, end), (start, _) in pairwise(drawings):
        blanks = _runs(marked[end:start].mean(1) <= _BLANK) or [(0, start - end)]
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
    xs, ys = (
        np.flatnonzero(window.sum(axis) >= min(_MIN_INKED, window.sum(axis).max()))
        for axis in (0, 1)
    )
    return Box(
        *map(int, (box.x0 + xs[0], box.y0 + ys[0], box.x0 + xs[-1] + 1, box.y0 + ys[-1] + 1))
    )
