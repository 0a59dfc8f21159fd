"""A cover as the feed shows it: cropped, and small."""

from __future__ import annotations

import numpy as np
from PIL import Image

from whattree.schemas.errors import StopRun
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Box
from whattree.tasks.common.wording import Wording
from whattree.tasks.media.arrays import area, inside
from whattree.tasks.networks.vision import VisionNetworks
from whattree.tasks.review.candidates import Critique
from whattree.tasks.review.rubric import COVER_CHECKS

say = Wording("review")
_TEXT_SIDE, _DETECTOR_SIDE = 800, 480  # Pixels at which the networks see the cover.
_GAMMA, _FLARE = 2.2, 0.05  # Close to WCAG's contrast ratio.
# The rest were set by eye; the accuracy of these checks is not measured.
_CONFIDENCE = 0.8  # Given to every issue found here.
_HEADLINE_WIDTH = 0.3  # Of the width shown. Shorter lines in a photograph are mostly signs.
_HEADLINE_SIZE = 0.75  # Of the largest line's height.
_UNCUT = 0.9  # The share of a line, or of the cover, that the feed must show.
_INK_AND_PAPER = (3, 97)  # Percentiles of a line's grey levels.
_SURE_OBJECT, _SURE_TEXT = 0.9, 0.8  # The networks' scores.
_SUBJECT_AREA = (0.02, 0.7)  # Of the cover: neither a speck nor the background.
_SUBJECT_LOST = 0.25  # Of its box.
_LEVEL_SLOPE = 0.05
_MOST_LINES = 12


def review_cover(image: Image.Image, critique: Critique, settings: Settings) -> None:
    """The detector is loaded only when the feed's crop takes something away."""
    feed, (width, height), networks = critique.rubric.feed, image.size, VisionNetworks(settings)
    across, down = min(width, height * feed.widest), min(height, width / feed.narrowest)
    x, y = round((width - across) / 2), round((height - down) / 2)
    shown = Box(x, y, width - x, height - y)
    names = {n for n in COVER_CHECKS if n in critique.rubric.checks and critique.fits(n)}
    critique.checked |= names

    def found(name: str, box: Box, **values: object) -> None:
        if name in names:
            where = tuple(n / side for n, side in zip(box, image.size * 2, strict=True))
            candidate = critique.measured(name, _CONFIDENCE, where, **values)
            if critique.admits(candidate):
                critique.issues.append(candidate)

    lines = _lines(image, networks)
    critique.values["lines"], critique.cover_text = len(lines), [text for text, _ in lines]
    if critique.kind != "graphic":
        lines = [line for line in lines if line[1].x1 - line[1].x0 > _HEADLINE_WIDTH * across]
    if lines:
        text, box = max(lines, key=lambda line: _size(line[1]))
        large = [line for line in lines if _size(line[1]) >= _HEADLINE_SIZE * _size(box)]
        for words, cut in [line for line in large if inside(line[1], shown) < _UNCUT][:1]:
            found("headline_cropped", cut, text=words)
        if (points := _size(box) * feed.width / across) < feed.least_text:
            found("text_too_small", box, text=text, points=points)
        low, high = np.percentile(np.asarray(image.crop(box).convert("L")), _INK_AND_PAPER) / 255
        if (contrast := (high**_GAMMA + _FLARE) / (low**_GAMMA + _FLARE)) < feed.least_contrast:
            found("text_too_faint", box, text=text, contrast=float(contrast))
    if "subject_cropped" not in names or area(shown) > _UNCUT * width * height:
        return
    try:
        boxes, scores, _ = networks.detect_coco(image, _DETECTOR_SIDE)
    except StopRun as error:
        critique.warnings.append(
            say("warn.step_failed", critique.lang, step="DETR", why=str(error))
        )
        critique.skipped["subject_cropped"] = "failed"
        return
    things = [
        Box(*map(round, each.clip(0, 1) * (image.size * 2)))
        for each in boxes[scores > _SURE_OBJECT]
    ]
    least, most = _SUBJECT_AREA
    things = [thing for thing in things if least < area(thing) / width / height < most]
    if not things:
        critique.skipped["subject_cropped"] = "no_subject"
    elif (lost := 1 - inside(subject := max(things, key=area), shown)) > _SUBJECT_LOST:
        found("subject_cropped", subject, lost=lost)


def _size(box: Box) -> int:
    return min(box.x1 - box.x0, box.y1 - box.y0)


def _lines(image: Image.Image, networks: VisionNetworks) -> list[tuple[str, Box]]:
    """The largest lines that are level and can be read."""
    boxes = [
        Box(*map(round, (*quad.min(0), *quad.max(0))))
        for quad in networks.detect_text(image, _TEXT_SIDE)
        if abs(quad[1, 1] - quad[0, 1]) <= _LEVEL_SLOPE * abs(quad[1, 0] - quad[0, 0])
    ]
    boxes = [box for box in boxes if _size(box) > 2]
    largest = sorted(boxes, key=_size, reverse=True)[:_MOST_LINES]
    read = [(*networks.recognise_text(image.crop(box)), box) for box in largest]
    return [(text, box) for text, sure, box in read if sure > _SURE_TEXT and len(text) > 1]
