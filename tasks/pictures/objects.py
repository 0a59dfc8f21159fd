"""Instance segmentation of a picture or panel, and zooming in on one object for its parts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import (
    Floats,
    Mask,
    area,
    box_iou,
    clip,
    inside,
    padded,
    size_of,
    softmax,
)
from whattree.tasks.media.canvas import count, hull
from whattree.tasks.pictures.detection import detect
from whattree.tasks.pictures.judging import judged
from whattree.tasks.pictures.layers import inner_layers
from whattree.tasks.pictures.naming import NamedRegion, Namer
from whattree.tasks.pictures.nesting import nest
from whattree.tasks.pictures.regions import embed_boxes, embed_regions
from whattree.tasks.pictures.scene import Instance, Scene, TextLine
from whattree.tasks.pictures.segmentation import salient_mask, segment_boxes
from whattree.tasks.pictures.style import ILLUSTRATION, PHOTOGRAPHED, POSTER, SCREENSHOT
from whattree.tasks.pictures.text_lines import CRISP, text_mask
from whattree.tasks.pictures.vocabulary import Names

_CLUTTER = {SCREENSHOT: 5, POSTER: 3}
"""Where icons abound, a thing must be this many times larger."""

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
_IN_FRAME = 0.8  # of a box: with less inside, it belongs to another panel
_MIN_PART = 0.3  # of the smallest object's area
_SIZE_POWER = 0.25  # of a box's area, times its detector's score, orders those that are cut
_MIN_EVERYDAY = 0.1  # the probability that a picture is of one of DETR's things, for DETR to run
_BARE = 0.03  # of the region: with no larger mask, a salient object is looked for
_SALIENT_CONFIDENCE = 0.3  # of an object that no detector proposed
_FULL_VESSEL_IOU = 0.9  # a bowl and its food have one box from here
_RIM = 0.08  # of that box's size, taken off each side to make the food's

# Zooming in on an object, for its parts.
_ZOOM_AREAS = (0.02, 0.2)  # of the window: a smaller is too blurred, a larger was seen well
_MIN_ZOOM_SIDE = 120  # pixels, of its longer side
_ZOOM_MARGIN = 0.1  # of its size, on each side
_MIN_ZOOMED_PART = 0.004  # of the zoomed window's area

# Telling an overlay from print on an object.
_PRINTED_ON = 0.9  # of a line: this much within an object's hull puts it on the object
_PURE = 0.97  # the crispness from which a line is hardly ever photographed
_FILLS_PICTURE = 0.8  # of the picture: such a line is not print on an object this large
_CAPTION_WIDTH = 0.4  # of the picture's width: the least for an overlay that lies on an object
_SPANS_OBJECT = 0.85  # of the object's width: print leaves more of a margin


def find_instances(
    scene: Scene, frame: Box, region: Mask, style: str, embedding: Floats | None
) -> list[Instance] | None:
    """The outermost objects in a frame, with their parts. None: the picture's budget is spent."""
    window = scene.window_for(frame)
    if window is None:
        return None
    namer, candidates = find_candidates(scene, window, frame, region, style, embedding)
    masks = _named(namer, candidates)
    masks |= inner_layers(namer, window, _seen(window, frame, embedding), masks)
    bare = not any(count(mask) > _BARE * count(region) for mask in masks.values())
    if bare and style != SCREENSHOT and (mask := salient_mask(scene, window, frame)) is not None:
        masks[Instance(None, scene.canvas.box_of(mask), _SALIENT_CONFIDENCE)] = mask & region
    smallest = _smallest(scene, frame, style)
    return [t for t in nest(scene.canvas, scene.vocab, masks) if area(t.box) >= smallest]


def find_candidates(
    scene: Scene, window: Box, frame: Box, region: Mask, style: str, embedding: Floats | None
) -> tuple[Namer, list[NamedRegion]]:
    """All in a frame that is worth a score, and the namer to give it."""
    names = Names(scene.vocab, scene.prompts, drawn=style == ILLUSTRATION)
    detr = style in PHOTOGRAPHED and (
        embedding is None or frame != window or _shows_everyday_things(scene, embedding)
    )
    found = detect(names, scene, window, scene.preset.owl_side, detr=detr)
    near = [replace(d, box=clip(d.box, frame)) for d in found if inside(d.box, frame) > _IN_FRAME]
    namer = Namer(names, scene, frame, near, embedding)
    seen = _seen(window, frame, embedding)
    return namer, _cut(namer, window, seen, region, _smallest(scene, frame, style))


def zoomed(scene: Scene, instance: Instance, region: Mask) -> Instance:
    """The thing with the parts that show from closer, if it is small and the budget allows."""
    canvas, vocab = scene.canvas, scene.vocab
    seen_in = scene.window_for(instance.box) or canvas.box
    small = _ZOOM_AREAS[0] <= area(instance.box) / area(seen_in) <= _ZOOM_AREAS[1]
    # Only what is worn has parts that are worth the time: a bottle's cap shows without it.
    detailed = any(vocab.sight(part).use == "gathering" for part in vocab.parts(instance.concept))
    worth = small and (detailed or vocab.has(instance.concept, "worn")) and len(instance.parts) < 2
    if (
        not worth
        or instance.passing
        or max(size_of(instance.box)) < _MIN_ZOOM_SIDE
        or scene.state.zooms >= scene.preset.max_zooms
    ):
        return instance
    scene.state.zooms += 1
    window = padded(instance.box, _ZOOM_MARGIN, canvas.box)
    names = Names(vocab, scene.prompts, drawn=scene.state.style == ILLUSTRATION)
    found = detect(names, scene, window, scene.preset.zoom_owl_side, detr=False)
    if not any(vocab.way_to(instance.concept, each.name) for each in found):
        return instance
    scene.sam_embedding(window, scene.preset.zoom_sam_side)
    namer = Namer(names, scene, window, found)
    near = _named(namer, _cut(namer, window, window, region, _MIN_ZOOMED_PART * area(window)))
    parts = {t: mask for t, mask in near.items() if not vocab.akin(t.concept, instance.concept)}
    closer = replace(instance, parts=[], box=window, confidence=1.0)
    nest(canvas, vocab, {closer: region} | parts)
    return closer if len(closer.parts) >= len(instance.parts) else instance


def sort_out_text(
    scene: Scene, instances: Sequence[Instance], lines: Sequence[TextLine], style: str
) -> list[TextLine]:
    """The lines that were laid over the picture. Each other line goes to what it is printed on."""
    overlaid = []
    every = [t for instance in instances for t in instance.walk()]
    bearers = [t for t in every if scene.vocab.has(t.concept, "printed") or not t.concept]
    masks = (
        {instance: hull(scene.canvas.unpack(instance.mask)) for instance in bearers}
        if lines
        else {}
    )
    for line in lines:
        covered = text_mask(scene.canvas, [line])
        on = [
            t
            for t in masks
            if t.segmented and count(covered & masks[t]) > _PRINTED_ON * count(covered)
        ]
        if line.crisp >= _PURE:
            # An overlay has nowhere to lie but on a thing that fills the picture.
            on = [t for t in on if count(masks[t]) < _FILLS_PICTURE * covered.size]
        packaged = any(scene.vocab.has(instance.concept, "confusable") for instance in on)
        if style not in PHOTOGRAPHED:
            laid_over = not packaged
        elif on:
            # Bright print can be as crisp as a caption, but is seldom as wide.
            wide = size_of(line.box)[0] > _CAPTION_WIDTH * scene.canvas.image.width
            spans = all(
                size_of(line.box)[0] > _SPANS_OBJECT * size_of(instance.box)[0] for instance in on
            )
            pure = line.crisp >= _PURE and not packaged
            laid_over = wide and (pure or (spans and line.crisp >= CRISP))
        else:
            laid_over = line.crisp >= CRISP
        if laid_over:
            overlaid.append(line)
        elif on:
            max(on, key=lambda instance: area(instance.box)).printed.append(line)
    return overlaid


def _seen(window: Box, frame: Box, embedding: Floats | None) -> Box:
    """What SigLIP passes over. A panel that was not embedded shares the window's pass."""
    return window if embedding is None else frame


def _smallest(scene: Scene, frame: Box, style: str) -> float:
    return scene.settings.min_area * area(frame) * _CLUTTER.get(style, 1)


def _shows_everyday_things(scene: Scene, embedding: Floats) -> bool:
    """Whether DETR is worth its time. To a picture of an outfit or a durian it adds little."""
    chances = softmax(scene.name_logits(embedding))
    everyday = np.array([scene.vocab.sight(name).everyday for name in scene.prompts.names])
    return bool(chances[everyday].sum() >= _MIN_EVERYDAY)


def _cut(namer: Namer, window: Box, seen: Box, region: Mask, smallest: float) -> list[NamedRegion]:
    """The most promising detections, each with its mask and that mask's embedding in `seen`."""
    scene, vocab = namer.scene, namer.scene.vocab
    worth = [
        d
        for d in namer.detections
        if (area(d.box) >= smallest and not vocab.has(d.name, "part"))
        or (area(d.box) >= smallest * _MIN_PART and namer.wholes(d))
    ]
    if not worth:
        return []
    uncut = embed_boxes(scene, seen, [d.box for d in worth])
    worth = [d for d, each in zip(worth, uncut, strict=True) if namer.has_a_chance(d, each)]
    worth.sort(key=lambda d: -namer.strength(d) * area(d.box) ** _SIZE_POWER)
    prompts = {d: d.box for d in worth}
    for whole, part in permutations(worth, 2):
        # A full bowl and its food get one box. The food is inside the rim.
        filled = vocab.way_to(whole.name, part.name) and vocab.bears(whole.name)
        if (
            filled
            and vocab.has(part.name, "confusable")
            and box_iou(whole.box, part.box) > _FULL_VESSEL_IOU
        ):
            prompts[part] = padded(part.box, -_RIM, part.box)
    boxes = list(dict.fromkeys(prompts.values()))[: scene.preset.max_cuts]
    if not boxes:
        return []
    hollow = [d.box for d in worth if vocab.bears(d.name) or vocab.has(d.name, "holds")]
    outlines = segment_boxes(scene, window, boxes, region, hollow)
    embeddings = embed_regions(scene, seen, [outline.mask for outline in outlines])
    cut = dict(zip(boxes, zip(outlines, embeddings, strict=True), strict=True))
    return [NamedRegion(d, *cut[box]) for d, box in prompts.items() if box in cut]


def _named(namer: Namer, candidates: Sequence[NamedRegion]) -> dict[Instance, Mask]:
    """The candidates that earn a name, with what can be seen of each."""
    masks = {}
    for candidate in candidates:
        name, confidence = namer.name(candidate)
        if name:
            large = namer.is_large(candidate)
            seen = judged(namer.scene, candidate.embedding, name) if large else []
            instance = Instance(name, candidate.detection.box, confidence, seen)
            instance.segmented, masks[instance] = candidate.outline.passed, candidate.outline.mask
    return masks
