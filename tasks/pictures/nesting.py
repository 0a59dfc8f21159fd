"""Which things are parts of which. A whole's mask takes in those of its parts."""

from __future__ import annotations

import numpy as np

from whattree.tasks.media.arrays import Mask, area, inside, padded
from whattree.tasks.media.canvas import Canvas, count, grown, hull
from whattree.tasks.pictures.cutting import fills
from whattree.tasks.pictures.notes import Thing
from whattree.tasks.pictures.vocabulary import Sights

_SAME = 0.7


def nest(canvas: Canvas, sights: Sights, cut: dict[Thing, Mask]) -> list[Thing]:
    """The outermost things, each with its parts and its packed mask."""
    masks = _distinct(sights, cut)
    things = sorted(masks, key=lambda thing: area(thing.box))
    outermost = []
    for position, thing in enumerate(things):
        wholes = (t for t in things[position + 1 :] if _belongs(canvas, sights, masks, thing, t))
        if whole := next(wholes, None):
            whole.parts.append(thing)
        elif _stands_alone(sights, thing):
            outermost.append(thing)
    for thing in outermost:
        _close(canvas, sights, thing, masks)
    return outermost


def _distinct(sights: Sights, cut: dict[Thing, Mask]) -> dict[Thing, Mask]:
    """Of things with one mask, the most trusted. A nameless piece of a named thing is none."""
    kept: dict[Thing, Mask] = {}
    sizes = {thing: count(mask) for thing, mask in cut.items()}
    for thing in sorted(cut, key=lambda t: (t.concept is None, -t.trust)):
        for other in kept:
            if not inside(thing.box, other.box):
                continue
            shared = count(cut[thing] & cut[other])
            related = sights.way_to(other.concept, thing.concept) or sights.way_to(
                thing.concept, other.concept
            )
            if shared > (0.9 if related else _SAME) * (sizes[thing] + sizes[other] - shared):
                # Of a bowl that is all but hidden by its food, it is the food that shows.
                if sights.bears(other.concept) and sights.way_to(other.concept, thing.concept):
                    kept[thing] = kept.pop(other)
                break
            vague = thing.concept is None or (
                sights.akin(thing.concept, other.concept) and thing.trust < 0.99
            )
            holder = sights.bears(other.concept) or sizes[thing] > 4 * sizes[other]
            if vague and not holder and shared > _SAME * min(sizes[thing], sizes[other]):
                break
        else:
            if sizes[thing]:
                kept[thing] = cut[thing]
    return kept


def _belongs(
    canvas: Canvas, sights: Sights, masks: dict[Thing, Mask], part: Thing, whole: Thing
) -> bool:
    if not sights.way_to(whole.concept, part.concept):
        return False
    within = inside(part.box, padded(whole.box, 0.05, canvas.box))
    if within < 0.5:
        return False
    near = canvas.window(padded(part.box, 0.15, canvas.box))
    own = masks[part][near]
    if sights.bears(whole.concept):
        return count(own & hull(masks[whole])[near]) > 0.55 * count(own)
    # Segment Anything often leaves a part out of the whole, but then it touches the whole.
    reach = max(2, round(0.1 * min(own.shape)))
    return count(own & grown(masks[whole][near], reach)) > (0.2 if within > 0.9 else 0.5) * count(
        own
    )


def _stands_alone(sights: Sights, thing: Thing) -> bool:
    """A collar with no coat is a mistake; a dress with no wearer needs better evidence."""
    if sights.has(thing.concept, "part"):
        return False
    return thing.trust >= 0.25 or not sights.has(thing.concept, "worn")


def _close(canvas: Canvas, sights: Sights, thing: Thing, masks: dict[Thing, Mask]) -> Mask:
    """Gather a thing's parts, and pack its mask with theirs."""
    mask = masks.get(thing, canvas.blank())
    for part in thing.parts:
        mask = mask | _close(canvas, sights, part, masks)
    for entry in sights.parts(thing.concept):
        members = [p for p in thing.parts if sights.way_to(thing.concept, p.concept) == entry]
        if sights.sight(entry).use == "gathering" and len(members) > 1:
            own = [canvas.unpack(member.mask) for member in members]
            union = np.logical_or.reduce(own)
            if any(fills(each, union) for each in own):
                continue  # A dress and a ring are no outfit: the dress would lose its node to it.
            gathering = Thing(
                entry, canvas.box_of(union), 1.0, mask=canvas.pack(union), parts=members
            )
            gathering.cut = all(member.cut for member in members)
            thing.parts = [gathering, *(part for part in thing.parts if part not in members)]
    thing.mask, thing.box = canvas.pack(mask), canvas.box_of(mask)
    return mask
