"""Text in a picture: its lines, whether they were laid over it, and the blocks that they form."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from PIL import Image

from whattree.schemas.tree import Box
from whattree.tasks.common.patterns import compile_pattern
from whattree.tasks.media.arrays import Floats, Mask, area, centre, clip, enclosing, size_of
from whattree.tasks.media.canvas import Canvas
from whattree.tasks.pictures.scene import Scene, TextLine, is_strip

CRISP = 0.5
"""A line at least this crisp may be an overlay."""
_CONFIDENT = 0.8
_PRINT_LINES = 4
"""Lines of a photograph that are read though they are not crisp: a label's largest."""
_MOST_TILES = 24


@dataclass(frozen=True)
class TextBlock:
    """Lines that are read as one."""

    lines: list[TextLine]
    role: str = "overlay_caption"

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def box(self) -> Box:
        return enclosing([line.box for line in self.lines])

    @property
    def height(self) -> float:
        return float(np.median([line.height for line in self.lines]))


def read_lines(scene: Scene, *, photograph: bool) -> list[TextLine]:
    """The picture's text, the largest first. Of a photograph's small print, none is read."""
    image, faint = scene.canvas.image, 0
    lines: list[TextLine] = []
    found = sorted(_find(scene, photograph), key=lambda quad: -min(_sides(quad)))
    for quad in found:
        if len(lines) >= scene.preset.max_lines:
            scene.tree.warnings.append(
                f"picture {scene.tree.root.media_index}: only the largest {len(lines)} "
                f"of {len(found)} lines of text were read"
            )
            break
        level = _levelled(image, quad)
        crisp, ink = _ink(level, quad)
        if photograph and crisp < CRISP and (faint := faint + 1) > _PRINT_LINES:
            continue
        upright = level.height > 1.5 * level.width
        text, confidence = scene.networks.recognise_text(
            level.rotate(90, expand=True) if upright else level
        )
        letters = sum(character.isalnum() for character in text)
        # A pattern or an eye is often read as one letter.
        if confidence < _CONFIDENT or letters < 1 or (letters < 2 and confidence < 0.98):
            continue
        # So is a row of round things, as a few letters that fill the picture.
        vast = level.width * level.height > 0.3 * image.width * image.height
        if vast and letters < 4 and (photograph or confidence < 0.98):
            continue
        box = clip(Box(*map(int, quad.min(0)), *map(math.ceil, quad.max(0))), scene.canvas.box)
        lines.append(TextLine(text, box, quad, min(level.size), upright, crisp, ink))
    return lines


def text_mask(canvas: Canvas, lines: Sequence[TextLine]) -> Mask:
    """The cells that lines cover."""
    mask = np.zeros((canvas.rows, canvas.columns), np.uint8)
    scale = np.array([canvas.columns, canvas.rows]) / canvas.image.size
    for line in lines:
        cv2.fillConvexPoly(mask, (line.corners * scale).round().astype(np.int32), 1)
    return mask.astype(bool)


def group(lines: Sequence[TextLine], frame: Box, watermarks: Sequence[str]) -> list[TextBlock]:
    """Blocks from the top down, each with its role in `frame`."""
    marks = [
        line for line in lines if any(compile_pattern(p).search(line.text) for p in watermarks)
    ]
    groups: list[list[TextLine]] = []
    for line in lines:
        if any(line is mark for mark in marks):
            continue
        near = [any(_follows(line, other) for other in each) for each in groups]
        joined = [other for each, hit in zip(groups, near, strict=True) if hit for other in each]
        groups = [each for each, hit in zip(groups, near, strict=True) if not hit]
        groups.append([*joined, line])
    blocks = [TextBlock(_in_order(each)) for each in groups]
    largest = max((block.height for block in blocks), default=0)
    blocks = [replace(block, role=_role(block, frame, largest, len(blocks))) for block in blocks]
    blocks += [TextBlock([line], "overlay_watermark") for line in marks]
    return sorted(blocks, key=lambda block: (block.box.y0, block.box.x0))


def _find(scene: Scene, photograph: bool) -> list[Floats]:
    whole, preset = scene.canvas.box, scene.preset
    found = []
    for tile, own in _tiles(whole):
        image = scene.canvas.crop(tile)
        quads = scene.networks.detect_text(
            image, preset.photo_ocr_side if photograph else preset.ocr_side
        )
        for quad in quads + np.array(tile[:2]):
            x, y = quad.mean(0)
            if own.x0 <= x < own.x1 and own.y0 <= y < own.y1 and min(_sides(quad)) >= 6:
                found.append(quad)
    return found


def _tiles(whole: Box) -> list[tuple[Box, Box]]:
    """Overlapping pieces of a tall strip, each with the part whose lines are its own."""
    if not is_strip(whole) or whole.x1 > whole.y1:
        return [(whole, whole)]
    step = max(round(1.3 * whole.x1), math.ceil(whole.y1 / _MOST_TILES))
    extra = whole.x1 // 8
    owns = [Box(0, y, whole.x1, y + step) for y in range(0, whole.y1, step)]
    return [(clip(own._replace(y0=own.y0 - extra, y1=own.y1 + extra), whole), own) for own in owns]


def _sides(quad: Floats) -> tuple[float, float]:
    return math.dist(quad[0], quad[1]), math.dist(quad[0], quad[3])


def _levelled(image: Image.Image, quad: Floats) -> Image.Image:
    width, height = (max(1, round(side)) for side in _sides(quad))
    corners = quad[[0, 3, 2, 1]].ravel().tolist()
    return image.transform(
        (width, height), Image.Transform.QUAD, corners, Image.Resampling.BILINEAR
    )


def _ink(level: Image.Image, quad: Floats) -> tuple[float, tuple[int, int, int]]:
    """How crisp a line is, and its letters' colour.

    An editor draws level letters in pure colours. A camera tilts them and greys them.
    """
    pixels = np.asarray(level)
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    light = grey > cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[0]
    rim = np.concatenate([light[0], light[-1], light[:, 0], light[:, -1]])
    letters = ~light if rim.mean() > light.mean() else light
    if not letters.any():
        return 0.0, (0, 0, 0)
    pure = pixels.max(2) >= 245
    # Outlined letters are both light and dark; their colour is the pure one inside.
    outlined = pure.mean() > 0.08 and np.concatenate([pure[0], pure[-1]]).mean() < 0.5 * pure.mean()
    red, green, blue = map(int, np.median(pixels[pure if outlined else letters], axis=0))
    low, high = np.percentile(grey, (2, 98))
    purity = np.interp(np.percentile(pixels.max(2), 97), (243, 253), (0, 1))
    blackness = np.interp(max(red, green, blue), (4, 14), (1, 0))
    # A caption's own ground is of one colour; light falls unevenly on a label.
    ground = np.percentile(grey[~letters], (35, 90)) if not letters.all() else (0, 255)
    evenness = np.interp(np.ptp(ground), (3, 6), (1, 0)) * (high - low > 190)
    contrast = np.interp(high - low, (25, 60), (0, 1))
    dx, dy = quad[1] - quad[0]
    tilt = abs(math.degrees(math.atan2(dy, dx)))
    level_enough = np.interp(tilt, (1.2, 2.2), (1, 0.7 if high - low > 240 else 0.45))
    drawn = max(purity, 0.7 * blackness, 0.7 * evenness)
    return float(drawn * contrast * level_enough), (red, green, blue)


def _follows(a: TextLine, b: TextLine) -> bool:
    """Whether two lines are of one size, and close enough to be read together."""
    small, large = sorted((a.height, b.height))
    if a.upright != b.upright or large > 1.55 * small:
        return False
    shared = size_of(clip(a.box, b.box))
    along, across = shared[::-1] if a.upright else shared
    shorter = min(size_of(line.box)[a.upright] for line in (a, b))
    stacked = along > 0.4 * shorter and across > -0.8 * small
    return stacked or (across > 0.6 * small and along > -0.6 * small)


def _in_order(lines: list[TextLine]) -> list[TextLine]:
    if lines[0].upright:
        return sorted(lines, key=lambda line: -line.box.x1)
    rows: list[list[TextLine]] = []
    for line in sorted(lines, key=lambda line: centre(line.box)[1]):
        if rows and centre(line.box)[1] - centre(rows[-1][0].box)[1] < 0.4 * line.height:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.box.x0)]


def _role(block: TextBlock, frame: Box, largest: float, blocks: int) -> str:
    width, height = size_of(frame)
    size, letters = block.height / min(width, height), len("".join(block.text.split()))
    x, y = centre(block.box)
    cornered = (
        abs((x - frame.x0) / width - 0.5) > 0.27 and abs((y - frame.y0) / height - 0.5) > 0.41
    )
    if cornered and size < 0.04 and len(block.lines) == 1 and blocks <= 6:
        return "overlay_watermark"
    prominent = size >= 0.07 and area(block.box) >= 0.025 * area(frame)
    if prominent and block.height >= 0.8 * largest and 2 <= letters <= 40:
        return "overlay_headline"
    return "overlay_label" if letters <= 6 and len(block.lines) == 1 else "overlay_caption"
