"""The things in a picture or panel, and a closer look at one of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, Mask, area, inside, overlap, padded, size_of
from whattree.tasks.media.canvas import count, hull
from whattree.tasks.pictures.cutting import cut, salient
from whattree.tasks.pictures.judging import Judging
from whattree.tasks.pictures.lettering import CRISP, text_mask
from whattree.tasks.pictures.naming import Namer
from whattree.tasks.pictures.nesting import nest
from whattree.tasks.pictures.notes import Line, Scene, Thing
from whattree.tasks.pictures.spotting import spot
from whattree.tasks.pictures.style import ILLUSTRATION, PHOTOGRAPHED, POSTER, SCREENSHOT
from whattree.tasks.pictures.usual_parts import usual_parts
from whattree.tasks.pictures.verifying import verified

_SMALLEST_PART = 0.3
"""As a share of the smallest object."""
_CLUTTER = {SCREENSHOT: 5, POSTER: 3}
"""Where icons abound, a thing must be this many times larger."""
_ZOOM_AREAS = (0.02, 0.2)
_ZOOM_PIXELS = 120


def find_things(
    scene: Scene, frame: Box, region: Mask, style: str, impression: Floats | None
) -> list[Thing] | None:
    """The outermost things in a frame, with their parts. None: the picture's budget is spent."""
    window = scene.window_for(frame)
    if window is None:
        return None
    sightings = spot(scene, window, scene.effort.open, everyday=style in PHOTOGRAPHED)
    judge = Judging(scene, frame, impression)
    namer = Namer(judge, drawn=style == ILLUSTRATION)
    smallest = scene.settings.min_area * area(frame) * _CLUTTER.get(style, 1)
    things = namer.things(sightings, smallest * _SMALLEST_PART)
    large = [thing for thing in things if area(thing.box) >= smallest]
    things = [t for t in things if t in large or any(_may_hold(scene, w, t) for w in large)]
    things += usual_parts(scene, frame, things, sightings)
    masks = verified(judge, _cut_all(scene, window, things, region))
    bare = not any(count(mask) > 0.03 * count(region) for mask in masks.values())
    if bare and style != SCREENSHOT and (mask := salient(scene, window, frame)) is not None:
        box = scene.canvas.box_of(mask)
        masks[Thing(namer.name_of(box), box, 0.3)] = mask & region
    return [t for t in nest(scene.canvas, scene.sights, masks) if area(t.box) >= smallest]


def zoomed(scene: Scene, thing: Thing, region: Mask) -> Thing:
    """The thing with the parts that show from closer, if it is small and the budget allows."""
    canvas, sights = scene.canvas, scene.sights
    seen_in = scene.window_for(thing.box) or canvas.box
    small = _ZOOM_AREAS[0] <= area(thing.box) / area(seen_in) <= _ZOOM_AREAS[1]
    # Only what is worn has parts that are worth the time: a bottle's cap shows without it.
    detailed = any(sights.sight(part).use == "gathering" for part in sights.parts(thing.concept))
    worth = small and (detailed or sights.has(thing.concept, "worn")) and len(thing.parts) < 2
    if (
        not worth
        or max(size_of(thing.box)) < _ZOOM_PIXELS
        or scene.notes.zooms >= scene.effort.zooms
    ):
        return thing
    scene.notes.zooms += 1
    window = padded(thing.box, 0.1, canvas.box)
    sightings = spot(scene, window, scene.effort.zoom_open, everyday=False)
    near = Namer(Judging(scene, window, None), drawn=False).things(sightings, 0.004 * area(window))
    direct = [part for part in near if sights.way_to(thing.concept, part.concept)]
    parts = [t for t in near if t in direct or any(_may_hold(scene, w, t) for w in direct)]
    if len(direct) <= len(thing.parts):
        return thing
    scene.embedding(window, scene.effort.zoom_segmenter)
    closer = replace(thing, parts=[], box=window, trust=1.0)
    nest(canvas, sights, {closer: region} | _cut_all(scene, window, parts, region))
    return closer if len(closer.parts) >= len(thing.parts) else thing


def sort_out_text(
    scene: Scene, things: Sequence[Thing], lines: Sequence[Line], style: str
) -> list[Line]:
    """The lines that were laid over the picture. Each other line goes to what it is printed on."""
    overlaid = []
    bearers = [t for t in _all(things) if scene.sights.has(t.concept, "printed") or not t.concept]
    masks = {thing: hull(scene.canvas.unpack(thing.mask)) for thing in bearers} if lines else {}
    for line in lines:
        covered = text_mask(scene.canvas, [line])
        on = [t for t in masks if t.cut and count(covered & masks[t]) > 0.9 * count(covered)]
        if line.crisp >= 0.97:
            # An overlay has nowhere to lie but on a thing that fills the picture.
            on = [t for t in on if count(masks[t]) < 0.8 * covered.size]
        packaged = any(scene.sights.has(thing.concept, "confusable") for thing in on)
        if style not in PHOTOGRAPHED:
            laid_over = not packaged
        elif on:
            # Bright print can be as crisp as a caption, but is seldom as wide.
            wide = size_of(line.box)[0] > 0.4 * scene.canvas.image.width
            spans = all(size_of(line.box)[0] > 0.85 * size_of(thing.box)[0] for thing in on)
            pure = line.crisp >= 0.97 and not packaged
            laid_over = wide and (pure or (spans and line.crisp >= CRISP))
        else:
            laid_over = line.crisp >= CRISP
        if laid_over:
            overlaid.append(line)
        elif on:
            max(on, key=lambda thing: area(thing.box)).printed.append(line)
    return overlaid


def _all(things: Sequence[Thing]) -> Iterator[Thing]:
    for thing in things:
        yield thing
        yield from _all(thing.parts)


def _may_hold(scene: Scene, whole: Thing, part: Thing) -> bool:
    return (
        bool(scene.sights.way_to(whole.concept, part.concept)) and inside(part.box, whole.box) > 0.5
    )


def _cut_all(scene: Scene, window: Box, things: list[Thing], region: Mask) -> dict[Thing, Mask]:
    masks = {}
    sights = scene.sights
    for whole, part in permutations(things, 2):
        # A full bowl and its food get one box. The food is inside the rim.
        filled = sights.bears(whole.concept) and sights.way_to(whole.concept, part.concept)
        if filled and sights.has(part.concept, "confusable") and overlap(whole.box, part.box) > 0.9:
            part.box = padded(part.box, -0.08, part.box)
    hollow = [t.box for t in things if sights.bears(t.concept) or sights.has(t.concept, "holds")]
    results = cut(scene, window, [thing.box for thing in things], region, hollow)
    for thing, (mask, passed) in zip(things, results, strict=True):
        thing.cut = passed
        # A box may stand in for a mask, but a doubtful thing with no outline is likely nothing.
        if passed or (
            thing.concept and thing.trust >= min(0.3 + count(mask) / count(region), 0.98)
        ):
            masks[thing] = mask
    return masks
