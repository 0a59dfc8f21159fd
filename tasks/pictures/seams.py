"""Lines that cross a whole picture, between one panel and the next.

A gutter is flat, and has a panel's straight edge beside it. At a seam every pixel changes at
once. A shelf or a window frame is neither that straight nor that flat, and the scene goes on
behind it. Each function looks at rows; for columns, it is given the picture transposed.
`rows` is height x width x 3 uint8 RGB, and `ignored` marks the cells of text among them.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Mask, Pixels

_EVEN = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4)
"""The shares at which apps cut a frame."""
_LIGHT_AND_COLOUR = np.array([[0.3, 0.25, 0], [0.6, -0.25, 0.25], [0.1, 0, -0.25]], np.float32)
"""From RGB to brightness and two colour differences, weighted as in `distance`."""

# The values below were set by eye, on composed collages and real posts' pictures.
# Colour distances, of 255 (see `distance`).
FLAT = 10  # the most that a gutter's pixels differ from its colour, JPEG's noise included
_EDGE_STEP = 1.5 * FLAT  # a panel's edge stands out from the gutter by more
_SAME_PAGE = 2 * FLAT  # a rim's pixel is the page's within this
_MARK = 2.5 * FLAT  # a mark stands out from the page by more
_SAME_GUTTER = 3 * FLAT  # two rows, or two gutters, are of one colour within this

# Flat rows. Shares are of a row's length.
_NEAR_ROWS = 3  # beyond a line, clear of its blur
_SAMPLES = 200  # along a row: more are thinned to about this many
_COLOUR_STEP = 8  # every so many of them give the row's colour
_MAX_OFF = 0.04  # that may differ from that colour
_MAX_OFF_IF_KNOWN = 0.1  # or where the gutters' colour is known
_MAX_TEXT = 0.9  # a row with more text tells nothing
_MAX_EDGE_TEXT = 0.8  # nor does an edge with more

# Gutters. An edge is the share of a row that stands out from the gutter.
_MIN_EDGE = 0.6  # beside a gutter
_MIN_EDGE_IF_KNOWN = 0.4  # beside a narrow one of the known colour
_MIN_MARGIN_EDGE = 0.3  # beside a margin
_BORDER = 6  # rows: a run this near the picture's end is a margin
_THIN = 4  # rows: a thinner first gutter needs an edge on both sides
_WIDE = 0.05  # of the piece: a wider later gutter needs both too
_WIDE_ALLOWANCE = 0.3  # added to its weaker edge
_GUTTER_CORRELATION = 0.85  # between its two sides: from here, the scene goes on behind it

# Seams. Sharpness is the log of a pixel's change over that of the rows nearby.
_NOISE = 1.5  # added to both, so that flat ground is not sharp
_SHARPNESS_RANGE = (-1, 1.5)  # so that a few pixels cannot carry a row
_PEAK = 0.6  # of the next rows' change: a pixel with less is beside the edge, not on it
_MIN_SEEN = 0.4  # of a row: one more hidden by text is scored as if this much showed
_EVEN_SLACK = 2.5  # rows from an even share
_EVEN_BONUS = 0.3  # added to the score there
_MIN_FIFTH = 3  # samples: a fifth of the row with no more is not judged
_STRENGTH_MARGIN = 0.4  # by which score plus weakest fifth must pass the score needed
_SIDE_ROWS = 6  # the rows this far to each side must differ
_OWN_ROWS = 8  # nearer rows are the same edge
_SECOND_EDGE_REACH = 0.6  # of the smallest panel: a second edge this near makes a pole
_SECOND_EDGE_SCORE = 0.6  # if it has this share of the seam's score
_END_PARTS = 16  # each end of a seam is one such part of it
_END_TO_MEDIAN = 0.4  # of the seam's median sharpness: one end must have it
_MIN_END = 0.15  # the sharpness that both ends need, away from an even share
_SEAM_CORRELATION = 0.8  # between its two sides: from here, the scene goes on behind it
_BEYOND_DOUBT = 2.2  # unless it has this strength, at an even share

# Two rows show different scenes, whatever their correlation, with…
_MIN_SPREAD = 8  # less standard deviation in either, of 255
_MAX_DIFFERENCE = 25  # or more mean difference


class Cut(NamedTuple):
    """Rows `[start, end)` lie between two panels."""

    start: int
    end: int
    strength: float
    colour: Pixels | None = None
    """A gutter's. A seam has none."""


def distance(a: Pixels, b: Pixels) -> Pixels:
    """Between RGB colours (... x 3), in 0..255, mostly of brightness: JPEG smears colour."""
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
    if (distance(rim, page) <= _SAME_PAGE).mean() < plain:
        return None
    return distance(pixels, page) > _MARK


def gutters(rows: Pixels, ignored: Mask, known: Pixels | None) -> list[Cut]:
    """Every gutter. Once one is `known`, others must have its colour, and need less proof."""
    rows, ignored = _thinned(rows, ignored)
    found = []
    for start, end, colour in _flat_runs(rows, ignored, known):
        if start < _BORDER or end > len(rows) - _BORDER:
            continue
        sides = _edge(rows, ignored, start - 1, -1, colour), _edge(rows, ignored, end, 1, colour)
        # A thin flat line with one edge is a rule on a page, or a horizon's glint.
        proof = max(sides) if end - start >= _THIN or known is not None else min(sides)
        needed = (
            _MIN_EDGE if known is None or end - start > _WIDE * len(rows) else _MIN_EDGE_IF_KNOWN
        )
        if known is not None and end - start > _WIDE * len(rows):
            proof = (
                min(sides) + _WIDE_ALLOWANCE
            )  # Or else it is a white sky, which fades into its photograph.
        if (
            proof >= needed
            and _correlation(rows, start - _NEAR_ROWS, end - 1 + _NEAR_ROWS) < _GUTTER_CORRELATION
        ):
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
    peak = change >= _PEAK * np.maximum(np.roll(change, 1, 0), np.roll(change, -1, 0))
    seen = ~ignored[1:]
    sharp = np.log((change + _NOISE) / (usual + _NOISE)).clip(*_SHARPNESS_RANGE) * peak * seen
    scores = sharp.sum(1) / np.maximum(seen.sum(1), _MIN_SEEN * seen.shape[1])
    places = np.arange(1, len(rows))
    even = np.abs(places[:, None] - np.multiply(_EVEN, len(rows))).min(1) <= _EVEN_SLACK
    scores = np.where(
        (places < smallest) | (places > len(rows) - smallest), 0, scores + _EVEN_BONUS * even
    )
    best = None
    for y in map(int, np.flatnonzero(scores >= needed)):
        # A seam that stops half way belongs to a smaller piece.
        fifths = zip(np.array_split(sharp[y], 5), np.array_split(seen[y], 5), strict=True)
        weakest = min((float(s[v].mean()) for s, v in fifths if v.sum() > _MIN_FIFTH), default=0)
        strength = float(scores[y]) + weakest
        apart = (
            distance(rows[y - _SIDE_ROWS], rows[y + 1 + _SIDE_ROWS].astype(np.int16)).mean() > FLAT
        )
        # A pole or a shelf has a second edge.
        away = np.abs(places - y)
        barred = (
            not even[y]
            and scores[(away > _OWN_ROWS) & (away < _SECOND_EDGE_REACH * smallest)].max()
            > _SECOND_EDGE_SCORE * scores[y]
        )
        end = max(2, len(sharp[y]) // _END_PARTS)
        ends = sharp[y, :end].mean(), sharp[y, -end:].mean()
        short = max(ends) < _END_TO_MEDIAN * np.median(sharp[y]) or (
            min(ends) < _MIN_END and not even[y]
        )
        goes_on = _correlation(
            rows, y - _NEAR_ROWS, y + 1 + _NEAR_ROWS
        ) >= _SEAM_CORRELATION and not (even[y] and strength > _BEYOND_DOUBT)
        real = apart and strength > needed + _STRENGTH_MARGIN and not (barred or short or goes_on)
        if real and (best is None or strength > best.strength):
            best = Cut(y + 1, y + 1, strength)
    return best


def margin(rows: Pixels, ignored: Mask, known: Pixels | None) -> int:
    """The number of flat rows at the top, if they end at a straight edge."""
    rows, ignored = _thinned(rows, ignored)
    if not _flat_runs(rows[:1], ignored[:1], known):
        return 0
    _, end, colour = _flat_runs(rows, ignored, known)[0]
    return end if _edge(rows, ignored, end, 1, colour) >= _MIN_MARGIN_EDGE else 0


def _thinned(rows: Pixels, ignored: Mask) -> tuple[Pixels, Mask]:
    step = max(1, rows.shape[1] // _SAMPLES)
    return np.ascontiguousarray(rows[:, ::step]), ignored[:, ::step]


def _flat_runs(rows: Pixels, ignored: Mask, known: Pixels | None) -> list[tuple[int, int, Pixels]]:
    """Stretches of rows that are of one colour from end to end."""
    colours = np.median(rows[:, ::_COLOUR_STEP], axis=1).astype(np.int16)
    off = ((distance(rows, colours[:, None]) > FLAT) & ~ignored).mean(1)
    flat = (
        off <= _MAX_OFF
        if known is None
        else (off <= _MAX_OFF_IF_KNOWN) & (distance(colours, known) <= _SAME_GUTTER)
    )
    runs: list[tuple[int, int]] = []
    for y in map(int, np.flatnonzero(flat & (ignored.mean(1) < _MAX_TEXT))):
        if (
            runs
            and runs[-1][1] == y
            and np.abs(colours[y] - colours[runs[-1][0]]).max() <= _SAME_GUTTER
        ):
            runs[-1] = (runs[-1][0], y + 1)
        else:
            runs.append((y, y + 1))
    return [(start, end, colours[(start + end) // 2]) for start, end in runs]


def _edge(rows: Pixels, ignored: Mask, at: int, step: int, colour: Pixels) -> float:
    """How much of what lies beyond a flat row stands out from it, in the nearest rows."""
    near = [y for y in range(at, at + _NEAR_ROWS * step, step) if 0 <= y < len(rows)]
    if not near or ignored[near[0]].mean() > _MAX_EDGE_TEXT:
        return 0.0
    return float((distance(rows[near], colour).max(0) > _EDGE_STEP)[~ignored[near[0]]].mean())


def _correlation(rows: Pixels, above: int, below: int) -> float:
    """Near 1 where the same scene is on both sides of a line."""
    a, b = (
        cv2.blur(rows[[y]].astype(np.float32), (3, 1))[0].mean(1)
        for y in (max(above, 0), min(below, len(rows) - 1))
    )
    if min(a.std(), b.std()) < _MIN_SPREAD or np.abs(a - b).mean() > _MAX_DIFFERENCE:
        return 0.0
    return float(np.corrcoef(a, b)[0, 1])
