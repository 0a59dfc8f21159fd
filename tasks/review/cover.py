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
            candidate = critique.measured(name, 0.8, where, **values)
            if critique.admits(candidate):
                critique.issues.append(candidate)

    lines = _lines(image, networks)
    critique.values["lines"], critique.cover_text = len(lines), [text for text, _ in lines]
    if critique.kind != "graphic":  # Short lines in a photograph are mostly labels and signs.
        lines = [line for line in lines if line[1].x1 - line[1].x0 > 0.3 * across]
    if lines:
        text, box = max(lines, key=lambda line: _size(line[1]))
        large = [line for line in lines if _size(line[1]) >= 0.75 * _size(box)]
        for words, cut in [line for line in large if inside(line[1], shown) < 0.9][:1]:
            found("headline_cropped", cut, text=words)
        if (points := _size(box) * feed.width / across) < feed.least_text:
            found("text_too_small", box, text=text, points=points)
        low, high = np.percentile(np.asarray(image.crop(box).convert("L")), (3, 97)) / 255
        if (contrast := (high**2.2 + 0.05) / (low**2.2 + 0.05)) < feed.least_contrast:
            found("text_too_faint", box, text=text, contrast=float(contrast))
    if "subject_cropped" not in names or area(shown) > 0.9 * width * height:
        return
    try:
        boxes, scores, _ = networks.detect_coco(image, 480)
    except StopRun as error:
        critique.warnings.append(
            say("warn.step_failed", critique.lang, step="DETR", why=str(error))
        )
        critique.skipped["subject_cropped"] = "failed"
        return
    things = [Box(*map(round, each.clip(0, 1) * (image.size * 2))) for each in boxes[scores > 0.9]]
    things = [thing for thing in things if 0.02 < area(thing) / width / height < 0.7]
    if not things:
        critique.skipped["subject_cropped"] = "no_subject"
    elif (lost := 1 - inside(subject := max(things, key=area), shown)) > 0.25:
        found("subject_cropped", subject, lost=lost)


def _size(box: Box) -> int:
    return min(box.x1 - box.x0, box.y1 - box.y0)


def _lines(image: Image.Image, networks: VisionNetworks) -> list[tuple[str, Box]]:
    """The largest lines that are level and can be read."""
    boxes = [
        Box(*map(round, (*quad.min(0), *quad.max(0))))
        for quad in networks.detect_text(image, 800)
        if abs(quad[1, 1] - quad[0, 1]) <= 0.05 * abs(quad[1, 0] - quad[0, 0])
    ]
    largest = sorted((box for box in boxes if _size(box) > 2), key=_size, reverse=True)[:12]
    read = [(*networks.recognise_text(image.crop(box)), box) for box in largest]
    return [(text, box) for text, sure, box in read if sure > 0.8 and len(text) > 1]
