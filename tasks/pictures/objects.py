"""Instance segmentation of a picture or panel, and zooming in on one object for its parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, Mask, area, box_iou, inside, padded, size_of
from whattree.tasks.media.canvas import count, hull
from whattree.tasks.pictures.classifier import CropClassifier
from whattree.tasks.pictures.detection import detect
from whattree.tasks.pictures.naming import Namer
from whattree.tasks.pictures.nesting import nest
from whattree.tasks.pictures.scene import Instance, Scene, TextLine
from whattree.tasks.pictures.segmentation import salient_mask, segment_boxes
from whattree.tasks.pictures.style import ILLUSTRATION, PHOTOGRAPHED, POSTER, SCREENSHOT
from whattree.tasks.pictures.text_lines import CRISP, text_mask
from whattree.tasks.pictures.usual_parts import usual_parts
from whattree.tasks.pictures.verifying import verify_names

_CLUTTER = {SCREENSHOT: 5, POSTER: 3}
"""Where icons abound, a thing must be this many times larger."""

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
_MIN_PART = 0.3  # of the smallest object's area
_PART_INSIDE = 0.5  # of a small box: with this much in a possible whole, it is kept as a part
_BARE = 0.03  # of the region: with no larger mask, a salient object is looked for
_SALIENT_CONFIDENCE = 0.3  # of an object that no detector proposed
_FULL_VESSEL_IOU = 0.9  # a bowl and its food have one box from here
_RIM = 0.08  # of that box's size, taken off each side to make the food's
_BOX_CONFIDENCE = 0.3  # plus its share of the region: needed for a box to stand in for a mask
_MAX_BOX_CONFIDENCE = 0.98  # and the most that this asks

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
    detections = detect(scene, window, scene.preset.owl_side, with_detr=style in PHOTOGRAPHED)
    classifier = CropClassifier(scene, frame, embedding)
    namer = Namer(classifier, drawn=style == ILLUSTRATION)
    smallest = scene.settings.min_area * area(frame) * _CLUTTER.get(style, 1)
    instances = namer.instances(detections, smallest * _MIN_PART)
    large = [instance for instance in instances if area(instance.box) >= smallest]
    instances = [t for t in instances if t in large or any(_may_hold(scene, w, t) for w in large)]
    instances += usual_parts(scene, frame, instances, detections)
    masks = verify_names(classifier, _segment_all(scene, window, instances, region))
    bare = not any(count(mask) > _BARE * count(region) for mask in masks.values())
    if bare and style != SCREENSHOT and (mask := salient_mask(scene, window, frame)) is not None:
        box = scene.canvas.box_of(mask)
        masks[Instance(namer.name_of(box), box, _SALIENT_CONFIDENCE)] = mask & region
    return [t for t in nest(scene.canvas, scene.vocab, masks) if area(t.box) >= smallest]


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
        or max(size_of(instance.box)) < _MIN_ZOOM_SIDE
        or scene.state.zooms >= scene.preset.max_zooms
    ):
        return instance
    scene.state.zooms += 1
    window = padded(instance.box, _ZOOM_MARGIN, canvas.box)
    detections = detect(scene, window, scene.preset.zoom_owl_side, with_detr=False)
    near = Namer(CropClassifier(scene, window, None), drawn=False).instances(
        detections, _MIN_ZOOMED_PART * area(window)
    )
    direct = [part for part in near if vocab.way_to(instance.concept, part.concept)]
    parts = [t for t in near if t in direct or any(_may_hold(scene, w, t) for w in direct)]
    if len(direct) <= len(instance.parts):
        return instance
    scene.sam_embedding(window, scene.preset.zoom_sam_side)
    closer = replace(instance, parts=[], box=window, confidence=1.0)
    nest(canvas, vocab, {closer: region} | _segment_all(scene, window, parts, region))
    return closer if len(closer.parts) >= len(instance.parts) else instance


def sort_out_text(
    scene: Scene, instances: Sequence[Instance], lines: Sequence[TextLine], style: str
) -> list[TextLine]:
    """The lines that were laid over the picture. Each other line goes to what it is printed on."""
    overlaid = []
    bearers = [t for t in _all(instances) if scene.vocab.has(t.concept, "printed") or not t.concept]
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


def _all(instances: Sequence[Instance]) -> Iterator[Instance]:
    for instance in instances:
        yield instance
        yield from _all(instance.parts)


def _may_hold(scene: Scene, whole: Instance, part: Instance) -> bool:
    return (
        bool(scene.vocab.way_to(whole.concept, part.concept))
        and inside(part.box, whole.box) > _PART_INSIDE
    )


def _segment_all(
    scene: Scene, window: Box, instances: list[Instance], region: Mask
) -> dict[Instance, Mask]:
    masks = {}
    vocab = scene.vocab
    for whole, part in permutations(instances, 2):
        # A full bowl and its food get one box. The food is inside the rim.
        filled = vocab.bears(whole.concept) and vocab.way_to(whole.concept, part.concept)
        if (
            filled
            and vocab.has(part.concept, "confusable")
            and box_iou(whole.box, part.box) > _FULL_VESSEL_IOU
        ):
            part.box = padded(part.box, -_RIM, part.box)
    hollow = [t.box for t in instances if vocab.bears(t.concept) or vocab.has(t.concept, "holds")]
    results = segment_boxes(scene, window, [instance.box for instance in instances], region, hollow)
    for instance, (mask, passed) in zip(instances, results, strict=True):
        instance.segmented = passed
        # A box may stand in for a mask, but a doubtful thing with no outline is likely nothing.
        if passed or (
            instance.concept
            and instance.confidence
            >= min(_BOX_CONFIDENCE + count(mask) / count(region), _MAX_BOX_CONFIDENCE)
        ):
            masks[instance] = mask
    return masks
