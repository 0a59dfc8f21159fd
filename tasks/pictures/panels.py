"""Finding the panels of a collage or a comic, from its pixels.

A picture is cut in two, again and again, along the gutters and seams that cross it.
"""

from __future__ import annotations

from itertools import combinations, pairwise, product

import cv2
import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Mask, Pixels, area, centre, enclosing, inside, size_of
from whattree.tasks.pictures.comics import floating_panels, ruled_panels
from whattree.tasks.pictures.seams import (
    FLAT,
    Cut,
    best_seam,
    distance,
    gutters,
    margin,
    marks_on_page,
    parted,
)

_FIRST_SEAM = 0.8
_NEXT_SEAM = 0.7
_FAINT_SEAM = 0.52
_SEAM_AMONG_GUTTERS = 1.4
_SMALLEST_SIDE = 0.09
_COVERED = 0.4
_MOST = 36


def find_panels(pixels: Pixels, text: Mask, *, drawn: bool = False) -> list[Box]:
    """Two or more panels in reading order, or none. `text` marks cells to be overlooked."""
    height, width = text.shape
    smallest = max(24, round(_SMALLEST_SIDE * min(height, width)))
    if min(height, width) < 2 * smallest:
        return []
    whole = Box(0, 0, width, height)
    best: list[Box] = []
    frames = _framed(pixels, smallest)
    # In a line drawing any straight stroke looks like a seam, so its frames have the last word.
    if drawn and 1 < len(frames) <= _MOST and sum(map(area, frames)) >= 0.5 * area(whole):
        return reading_order(frames)
    if drawn and 1 < len(ruled := ruled_panels(pixels, text)) <= _MOST:
        return reading_order(ruled)
    pieces = _as_grid(pixels, text, _divide(pixels, text, whole, smallest, None))
    for found in (pieces, frames):
        found = [box for box in found if _is_picture(pixels, text, box)]
        if len(best) < len(found) <= _MOST and sum(map(area, found)) >= _COVERED * area(whole):
            best = found
    # A thin band along one side is a wall, a sky or a banner.
    lopsided = len(best) == 2 and min(map(area, best)) < 0.2 * max(map(area, best))
    if len(best) < 2 or lopsided:
        best = floating_panels(pixels, text) if drawn else []
    return reading_order(best) if 1 < len(best) <= _MOST else []


def strip_sections(pixels: Pixels) -> list[Box]:
    """A long strip in screenfuls, cut where it is quietest."""
    tall = pixels.shape[0] > pixels.shape[1]
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).astype(np.int16)
    grey = grey if tall else grey.T
    length, width = grey.shape
    if width < 8:
        return []
    busy = np.convolve(np.abs(np.diff(grey, axis=1)).mean(1), np.ones(7), "same")
    pieces = min(max(2, round(length / width / 1.3)), _MOST)
    reach = length // pieces // 5
    aims = [length * n // pieces for n in range(1, pieces)]
    away = np.abs(np.arange(-reach, reach + 1)) * 1e-3
    cuts = [a - reach + int((busy[a - reach : a + reach + 1] + away).argmin()) for a in aims]
    spans = pairwise([0, *cuts, length])
    return [Box(0, a, width, b) if tall else Box(a, 0, b, width) for a, b in spans]


def reading_order(boxes: list[Box]) -> list[Box]:
    """Row by row, each from the left."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda b: b.y0):
        if rows and box.y0 - rows[-1][0].y0 < 0.4 * min(size_of(box)[1], size_of(rows[-1][0])[1]):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [box for row in rows for box in sorted(row)]


def layout(boxes: list[Box]) -> str:
    """The term for how panels are arranged."""
    if len(boxes) < 2:
        return "layout_single"
    narrowest, lowest = (min(size_of(box)[axis] for box in boxes) for axis in (0, 1))
    columns, rows = (
        1 + int((np.diff(sorted(centre(box)[axis] for box in boxes)) > 0.25 * least).sum())
        for axis, least in enumerate((narrowest, lowest))
    )
    if columns * rows != len(boxes):
        return "layout_uneven"
    if min(columns, rows) == 1:
        return "layout_stacked" if columns == 1 else "layout_side_by_side"
    return {(2, 2): "layout_four", (3, 3): "layout_nine"}.get((columns, rows), "layout_grid")


def _divide(pixels: Pixels, text: Mask, box: Box, smallest: int, last: Cut | None) -> list[Box]:
    """A collage is made one way: `last`, the cut that made this piece, says what to expect."""
    known = last.colour if last else None
    seamless = last is not None and known is None
    box = box if seamless else _trimmed(pixels, text, box, known)
    if min(size_of(box)) < smallest:
        return []
    views = [_rows(pixels, text, box, turned) for turned in (False, True)]
    found: list[tuple[Cut | None, int]] = [
        (cut, turned)
        for turned, view in enumerate(views)
        for cut in gutters(*view, known)
        # A hairline gutter may have passed for a seam.
        if not seamless or (cut.end - cut.start <= 3 and cut.strength > 1.7)
    ]
    if not found:
        needed = _NEXT_SEAM if seamless else _SEAM_AMONG_GUTTERS if last else _FIRST_SEAM
        least = max(smallest, min(size_of(box)) // 5) if last else smallest
        found = [(best_seam(*view, least, needed), turned) for turned, view in enumerate(views)]
    cuts = [(cut, turned) for cut, turned in found if cut]
    if not cuts:
        return [box]
    cut, turned = max(cuts, key=lambda each: each[0].strength)
    pieces = parted(box, cut, turned)
    # A line that only shaves off an edge, as a screen's toolbar does, is no sign of a collage.
    sign = cut if min(min(size_of(piece)) for piece in pieces) >= smallest else last
    return [panel for piece in pieces for panel in _divide(pixels, text, piece, smallest, sign)]


def _as_grid(pixels: Pixels, text: Mask, pieces: list[Box]) -> list[Box]:
    """Among equal cells, a cut inside one is false, and a faint seam between two is true."""
    cells = max(([b for b in pieces if _alike(a, b)] for a in pieces), key=len, default=[])
    rest = [box for box in pieces if box not in cells]
    if len(cells) < 2 or len(pieces) > _MOST:
        return pieces
    for a, b in combinations(list(rest), 2) if len(cells) > 2 else ():
        cell = enclosing([a, b])
        if a in rest and b in rest and _alike(cell, cells[0]) and not _alike(a, b):
            rest = [box for box in rest if inside(box, cell) < 0.9]
            cells.append(cell)
    for box, turned in product(list(rest), (False, True)):
        rows, ignored = _rows(pixels, text, box, turned)
        middle = len(rows) // 2
        halves = parted(box, Cut(middle, middle, 0), turned)
        if _alike(halves[0], cells[0]) and best_seam(rows, ignored, middle - 3, _FAINT_SEAM):
            rest.remove(box)
            cells += halves
    return cells + rest


def _alike(a: Box, b: Box) -> bool:
    return bool(np.allclose(size_of(a), size_of(b), rtol=0.03))


def _rows(pixels: Pixels, text: Mask, box: Box, turned: bool) -> tuple[Pixels, Mask]:
    window = np.s_[box.y0 : box.y1, box.x0 : box.x1]
    return (
        (pixels[window].swapaxes(0, 1), text[window].T)
        if turned
        else (pixels[window], text[window])
    )


def _trimmed(pixels: Pixels, text: Mask, box: Box, known: Pixels | None) -> Box:
    """The box without flat margins."""
    for turned in (False, True, False):
        rows, ignored = _rows(pixels, text, box, turned)
        start, end = margin(rows, ignored, known), margin(rows[::-1], ignored[::-1], known)
        if start + end < len(rows):
            x0, y0, x1, y1 = box
            box = Box(x0 + start, y0, x1 - end, y1) if turned else Box(x0, y0 + start, x1, y1 - end)
    return box


def _framed(pixels: Pixels, smallest: int) -> list[Box]:
    """Rectangles on a plain page, for layouts that no straight cut crosses."""
    if (marks := marks_on_page(pixels, 0.7)) is None:
        return []
    marked = marks.astype(np.uint8)
    found = []
    for outline in cv2.findContours(marked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(outline)
        if min(width, height) >= smallest and cv2.contourArea(outline) > 0.88 * width * height:
            found.append(Box(x, y, x + width, y + height))
    return found


def _is_picture(pixels: Pixels, text: Mask, box: Box) -> bool:
    """Whether something other than flat ground and words is in it."""
    inner = np.s_[box.y0 + 6 : box.y1 - 6 : 3, box.x0 + 6 : box.x1 - 6 : 3]
    seen = pixels[inner][~text[inner]]
    if len(seen) < 0.6 * text[inner].size or max(size_of(box)) > 9 * min(size_of(box)):
        return False
    return bool((distance(seen, np.median(seen, axis=0).astype(np.int16)) > FLAT).mean() > 0.04)
