"""What is worn under an open coat. Detectors seldom give so narrow a thing a box of its own."""

from __future__ import annotations

import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Mask, area, size_of, softmax
from whattree.tasks.pictures.judging import judged
from whattree.tasks.pictures.naming import Namer
from whattree.tasks.pictures.regions import embed_regions
from whattree.tasks.pictures.scene import Instance
from whattree.tasks.pictures.segmentation import segment_boxes

# Set on the even half of the outfits.
_MIN_OUTER = 0.03  # of the frame: the opening of a smaller coat has no patch of its own
_TORSO = 1.3  # a torso's height, in widths of the coat
_OPENING = (0.3, 0.1, 0.7, 0.95)  # x0, y0, x1, y1 in 0..1 of the torso
_MIN_PROBABILITY = 0.8  # SigLIP's, among all names: the front of a closed coat is a coat


def inner_layers(
    namer: Namer, window: Box, seen: Box, named: dict[Instance, Mask]
) -> dict[Instance, Mask]:
    """The front of the likeliest coat is cut, and stands if it is plainly another garment."""
    scene, vocab, names = namer.scene, namer.scene.vocab, namer.names
    coats = [
        instance
        for instance in named
        if vocab.has(instance.concept, "outer")
        and area(instance.box) >= _MIN_OUTER * area(namer.frame)
    ]
    if not coats:
        return {}
    coat = max(coats, key=lambda instance: instance.confidence).box
    width, height = size_of(coat)
    edges = np.multiply(_OPENING, (width, min(height, _TORSO * width)) * 2) + coat[:2] * 2
    front = Box(*map(round, edges))
    (outline,) = segment_boxes(scene, window, [front], scene.canvas.rectangle(coat))
    if not outline.passed:
        return {}
    (embedding,) = embed_regions(scene, seen, [outline.mask])
    chances = softmax(scene.name_logits(embedding))
    name = vocab.basic(names.counted_as[chances.argmax()])
    chance = float(chances[names.under(name)].sum())
    if chance < _MIN_PROBABILITY or "clothing" not in vocab.lineage(name):
        return {}
    inner = Instance(name, front, chance, judged(scene, embedding, name))
    return {} if vocab.has(name, "outer") else {inner: outline.mask}
