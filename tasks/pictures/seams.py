"""Lines that cross a whole picture, between one panel and the next.

A gutter is flat, and has a panel's straight edge beside it. At a seam every pixel changes at
once. A shelf or a window frame is neither that straight nor that flat, and the scene goes on
behind it. Each function looks at rows; for columns, it is given the picture transposed.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Mask, Pixels

FLAT = 10
"""The most that a gutter's pixels differ from its colour, JPEG's noise included."""
_EDGE = 0.6
"""The share of a panel's edge that must stand out from the gutter."""
_EVEN = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4)
_LIGHT_AND_COLOUR = np.array([[0.3, 0.25, 0], [0.6, -0.25, 0.25], [0.1, 0, -0.25]], np.float32)


class Cut(NamedTuple):
    """Rows `[start, end)` lie between two panels."""

    start: int
    end: int
    strength: float
    colour: Pixels | None = None
    """A gutter's. A seam has none."""


def distance(a: Pixels, b: Pixels) -> Pixels:
    """Between colours, mostly of brightness: JPEG smears colour across an edge."""
    apart = a.astype(np.int16) - b
    red, green, blue = apart[..., 0], apart[..., 1], apart[..., 2]
    light = np.abs(3 * red + 6 * green + blue) // 10
    return np.maximum(light, np.maximum(np.abs(red - green), np.abs(blue - green)) // 4)


def parted(box: Box, cut: Cut, turned: int) -> tuple[Box, Box]:
    """The pieces on each side of a cut, which is between columns if `turned`."""
    if turned:
        return box._replace(x1=box.x0 + cut.start), box._replace(x0=box.x0 + cut.end)
    return box._replace(y1=box.y0 + cut.start), box._replace(y0=box.y0 + cut.end)


def marks_on_page(pixels: Pixels, plain: float) -> Mask | None:
    """All that stands out from the page. None if less than `plain` of the rim is one colour."""
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    page = np.median(rim, axis=0).astype(np.int16)
    if (distance(rim, page) <= 2 * FLAT).mean() < plain:
        return None
    return distance(pixels, page) > 2.5 * FLAT


def gutters(rows: Pixels, ignored: Mask, known: Pixels | None) -> list[Cut]:
    """Every gutter. Once one is `known`, others must have its colour, and need less proof."""
    rows, ignored = _thinned(rows, ignored)
    found = []
    for start, end, colour in _flat_runs(rows, ignored, known):
        if start < 6 or end > len(rows) - 6:
            continue
        sides = _edge(rows, ignored, start - 1, -1, colour), _edge(rows, ignored, end, 1, colour)
        # A thin flat line with one edge is a rule on a page, or a horizon's glint.
        proof = max(sides) if end - start >= 4 or known is not None else min(sides)
        needed = _EDGE if known is None or end - start > 0.05 * len(rows) else 0.4
        if known is not None and end - start > 0.05 * len(rows):
            proof = min(sides) + 0.3  # Or else it is a white sky, which fades into its photograph.
        if proof >= needed and _likeness(rows, start - 3, end + 2) < 0.85:
            found.append(Cut(start, end, sum(sides), colour))
    return found


def best_seam(rows: Pixels, ignored: Mask, smallest: int, needed: float) -> Cut | None:
    """The strongest seam. Apps cut a frame evenly, so a seam at an even share needs less proof."""
    if len(rows) < 2 * smallest:
        return None
    rows, ignored = _thinned(rows, ignored)
    # Blurred along the line, foliage and fur average out, and a seam does not.
    smooth = cv2.blur(rows.astype(np.float32) @ _LIGHT_AND_COLOUR, (5, 1))
    steps = np.abs(np.diff(smooth, axis=0))
    change = steps[..., 0] + steps[..., 1] + steps[..., 2]
    # Not the next row, since a resized seam is blurred over two.
    usual = sum(np.roll(change, shift, 0) for shift in (-3, -2, 2, 3)) / 4
    peak = change >= 0.6 * np.maximum(np.roll(change, 1, 0), np.roll(change, -1, 0))
    seen = ~ignored[1:]
    sharp = np.log((change + 1.5) / (usual + 1.5)).clip(-1, 1.5) * peak * seen
    scores = sharp.sum(1) / np.maximum(seen.sum(1), 0.4 * seen.shape[1])
    places = np.arange(1, len(rows))
    even = np.abs(places[:, None] - np.multiply(_EVEN, len(rows))).min(1) <= 2.5
    scores = np.where((places < smallest) | (places > len(rows) - smallest), 0, scores + 0.3 * even)
    best = None
    for y in map(int, np.flatnonzero(scores >= needed)):
        # A seam that stops half way belongs to a smaller piece.
        fifths = zip(np.array_split(sharp[y], 5), np.array_split(seen[y], 5), strict=True)
        weakest = min((float(s[v].mean()) for s, v in fifths if v.sum() > 3), default=0)
        strength = float(scores[y]) + weakest
        apart = distance(rows[y - 6], rows[y + 7].astype(np.int16)).mean() > FLAT
        # A pole or a shelf has a second edge.
        away = np.abs(places - y)
        barred = (
            not even[y] and scores[(away > 8) & (away < 0.6 * smallest)].max() > 0.6 * scores[y]
        )
        end = max(2, len(sharp[y]) // 16)
        ends = sharp[y, :end].mean(), sharp[y, -end:].mean()
        short = max(ends) < 0.4 * np.median(sharp[y]) or (min(ends) < 0.15 and not even[y])
        goes_on = _likeness(rows, y - 3, y + 4) >= 0.8 and not (even[y] and strength > 2.2)
        real = apart and strength > needed + 0.4 and not (barred or short or goes_on)
        if real and (best is None or strength > best.strength):
            best = Cut(y + 1, y + 1, strength)
    return best


def margin(rows: Pixels, ignored: Mask, known: Pixels | None) -> int:
    """The number of flat rows at the top, if they end at a straight edge."""
    rows, ignored = _thinned(rows, ignored)
    if not _flat_runs(rows[:1], ignored[:1], known):
        return 0
    _, end, colour = _flat_runs(rows, ignored, known)[0]
    return end if _edge(rows, ignored, end, 1, colour) >= 0.3 else 0


def _thinned(rows: Pixels, ignored: Mask) -> tuple[Pixels, Mask]:
    step = max(1, rows.shape[1] // 200)
    return np.ascontiguousarray(rows[:, ::step]), ignored[:, ::step]


def _flat_runs(rows: Pixels, ignored: Mask, known: Pixels | None) -> list[tuple[int, int, Pixels]]:
    """Stretches of rows that are of one colour from end to end."""
    colours = np.median(rows[:, ::8], axis=1).astype(np.int16)
    off = ((distance(rows, colours[:, None]) > FLAT) & ~ignored).mean(1)
    flat = off <= 0.04 if known is None else (off <= 0.1) & (distance(colours, known) <= 3 * FLAT)
    runs: list[tuple[int, int]] = []
    for y in map(int, np.flatnonzero(flat & (ignored.mean(1) < 0.9))):
        if (
            runs
            and runs[-1][1] == y
            and np.abs(colours[y] - colours[runs[-1][0]]).max() <= 3 * FLAT
        ):
            runs[-1] = (runs[-1][0], y + 1)
        else:
            runs.append((y, y + 1))
    return [(start, end, colours[(start + end) // 2]) for start, end in runs]


def _edge(rows: Pixels, ignored: Mask, at: int, step: int, colour: Pixels) -> float:
    """How much of what lies beyond a flat row stands out from it, within three rows."""
    near = [y for y in range(at, at + 3 * step, step) if 0 <= y < len(rows)]
    if not near or ignored[near[0]].mean() > 0.8:
        return 0.0
    return float((distance(rows[near], colour).max(0) > 1.5 * FLAT)[~ignored[near[0]]].mean())


def _likeness(rows: Pixels, above: int, below: int) -> float:
    """Near 1 where the same scene is on both sides of a line."""
    a, b = (
        cv2.blur(rows[[y]].astype(np.float32), (3, 1))[0].mean(1)
        for y in (max(above, 0), min(below, len(rows) - 1))
    )
    if min(a.std(), b.std()) < 8 or np.abs(a - b).mean() > 25:
        return 0.0
    return float(np.corrcoef(a, b)[0, 1])
