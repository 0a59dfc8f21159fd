"""What kind of picture it is, and the other dimensions that are judged from a glance."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, softmax
from whattree.tasks.media.canvas import dilated
from whattree.tasks.pictures.scene import Scene, TextLine
from whattree.tasks.pictures.text_lines import CRISP, text_mask

PHOTO, PRODUCT = "style_photo", "style_product"
TEXT_CARD, SCREENSHOT, POSTER = "style_text_card", "style_screenshot", "style_poster"
ILLUSTRATION, COMIC, COLLAGE = "style_illustration", "style_comic", "style_collage"
PHOTOGRAPHED = (PHOTO, PRODUCT, COLLAGE)

_UNSURE = "unsure"
_PHOTO_FLOOR = -8.0
_CLEARLY = 0.9


def fits(scene: Scene, embedding: Floats, dimension: str) -> dict[str, float]:
    """For each value of a dimension, the logit of its best caption."""
    values = scene.vocab.looks[dimension]
    logits = scene.networks.caption_logits(
        embedding, [c for captions in values.values() for c in captions]
    )
    starts = np.cumsum([0, *map(len, values.values())])[:-1]
    return dict(zip(values, np.maximum.reduceat(logits, starts).tolist(), strict=True))


def classified(scene: Scene, embedding: Floats, dimension: str) -> str | None:
    """The term of the value that clearly fits, if one does."""
    logits = fits(scene, embedding, dimension)
    best = max(logits, key=logits.__getitem__)
    chance = softmax(np.array(list(logits.values()))).max()
    return best if best != _UNSURE and chance >= _CLEARLY and logits[best] > -9 else None


def looks_photographed(scene: Scene, embedding: Floats) -> bool:
    """A first guess, before any text is read."""
    logits = _style_logits(scene, embedding)
    return logits[PHOTO] >= max(logits.values())


def _style_logits(scene: Scene, embedding: Floats) -> dict[str, float]:
    """No caption as bare as "a photo" fits well, so a photograph wins unless another does."""
    logits = fits(scene, embedding, "picture_style")
    logits[PHOTO] = max(logits[PHOTO] + 0.5, _PHOTO_FLOOR)
    logits[POSTER] += 1
    return logits


def classify_style(scene: Scene, box: Box, embedding: Floats, lines: Sequence[TextLine]) -> str:
    """The kind of a picture or panel, leaving aside whether it has panels of its own.

    The judge's guess counts only where the pixels bear it out: a poster needs its words.
    """
    logits = _style_logits(scene, embedding)
    window = scene.canvas.window(box)
    pixels = np.ascontiguousarray(scene.canvas.pixels[window][::4, ::4])
    wordless = ~dilated(text_mask(scene.canvas, lines)[window][::4, ::4], 2)
    ground = np.median(pixels[wordless] if wordless.any() else pixels[0], axis=0)
    plain = np.abs(pixels - ground).max(2) <= 12
    edges = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)).max(2) > 50
    drawing = float((edges & wordless).mean())
    worded = sum(area(line.box) for line in lines) / area(box)
    captioned = sum(area(line.box) for line in lines if line.crisp >= CRISP) / area(box)
    mostly_words = bool(lines) and drawing < min(0.4 * worded, 0.08)
    allowed = {PHOTO: logits[PHOTO], ILLUSTRATION: logits[ILLUSTRATION]}
    if mostly_words:
        allowed[TEXT_CARD] = logits[TEXT_CARD] + 2
    elif lines and drawing < 0.2 and logits[TEXT_CARD] > logits[ILLUSTRATION] + 4:
        allowed[TEXT_CARD] = logits[TEXT_CARD]
    if len(lines) >= 5:
        allowed[SCREENSHOT] = logits[SCREENSHOT] + len(lines) / 4
    if len(lines) >= 2 and worded > 0.08:
        # Words on a plain ground around a cut-out make a poster of a photograph.
        allowed[POSTER] = logits[POSTER] + (2 if plain.mean() > 0.35 else -1)
        if max(logits[ILLUSTRATION], allowed.get(TEXT_CARD, -np.inf)) > _PHOTO_FLOOR:
            allowed[POSTER] = logits[POSTER] - 2
    style = max(allowed, key=allowed.__getitem__)
    if lines and (plain | ~wordless).mean() > 0.985 and style != SCREENSHOT:
        return TEXT_CARD
    rim = np.concatenate([plain[0], plain[-1], plain[:, 0], plain[:, -1]])
    if style == PHOTO and rim.mean() > 0.9 and 0.3 < plain.mean() < 0.99:
        return POSTER if captioned > 0.08 else PRODUCT
    return style
