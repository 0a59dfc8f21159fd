"""Which things are parts of which. A whole's mask takes in those of its parts."""

from __future__ import annotations

import numpy as np

from whattree.tasks.media.arrays import Mask, area, inside, padded
from whattree.tasks.media.canvas import Canvas, count, dilated, hull
from whattree.tasks.pictures.scene import Instance
from whattree.tasks.pictures.segmentation import fills
from whattree.tasks.pictures.vocabulary import VisualVocabulary

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
# Two masks of one object.
_SAME_MASK = 0.7  # IoU; for a nameless or kindred one, the share of the smaller mask
_SAME_MASK_IF_PART = 0.9  # IoU, where one may be a part of the other
_SAME_MASK_IF_WORN = 0.94  # IoU, of a person and what they wear: a long dress has 0.9
_TAKEN = 0.5  # of a mask: with more in likelier things of its sort, a skirt is a dress's hem
_OPENING = 0.4  # of a coat's mask: the most that what is under it fills
_MIN_UNDER = 0.5  # and the confidence that this needs
_BEYOND_DOUBT = 0.95  # with this confidence, an object is no piece of a kindred one
_HOLDER_TIMES = 4  # a mask this many times larger holds the other, and does not repeat it

# A part and its whole.
_WHOLE_MARGIN = 0.05  # of the whole's size, added to each side of its box
_MIN_INSIDE = 0.5  # of the part's box, in that box
_WELL_INSIDE = 0.9  # from here, less contact is needed
_PART_MARGIN = 0.15  # of the part's size: the masks are compared only this near it
_REACH = 0.1  # of that window's shorter side: a mask this near the whole touches it
_CONTACT = 0.5  # of the part's mask, within that reach
_CONTACT_IF_INSIDE = 0.2  # the same, for a box that is well inside
_PASSER_BY = 0.33  # of the largest person's box: anyone smaller is in the distance
_BORNE = 0.55  # of the part's mask, within the hull of a plate or a table


def nest(
    canvas: Canvas, vocab: VisualVocabulary, segmented: dict[Instance, Mask]
) -> list[Instance]:
    """The outermost things, each with its parts and its packed mask."""
    masks = _distinct(vocab, segmented)
    instances = sorted(masks, key=lambda instance: area(instance.box))
    outermost = []
    for position, instance in enumerate(instances):
        wholes = (
            t for t in instances[position + 1 :] if _belongs(canvas, vocab, masks, instance, t)
        )
        if whole := next(wholes, None):
            whole.parts.append(instance)
        elif instance.parts or not vocab.has(instance.concept, "part"):
            # A collar with no coat is a mistake. A face with its eyes is not.
            outermost.append(instance)
    for instance in outermost:
        _close(canvas, vocab, instance, masks)
    return _without_passers_clothes(vocab, outermost)


def _without_passers_clothes(vocab: VisualVocabulary, outermost: list[Instance]) -> list[Instance]:
    """What people in the distance wear is no part of the post, and would count as its feature."""
    people = [t for t in outermost if vocab.way_to(t.concept, "clothing")]
    near = _PASSER_BY * max((area(t.box) for t in people), default=0)
    for person in people:
        if area(person.box) < near:
            person.parts, person.passing = [], True
    return [
        t for t in outermost if area(t.box) >= near or "clothing" not in vocab.lineage(t.concept)
    ]


def _distinct(vocab: VisualVocabulary, segmented: dict[Instance, Mask]) -> dict[Instance, Mask]:
    """Of things with one mask, the most confident. A nameless piece of a named thing is none."""
    kept: dict[Instance, Mask] = {}
    sizes = {instance: count(mask) for instance, mask in segmented.items()}
    for instance in sorted(segmented, key=lambda t: (t.concept is None, -t.confidence)):
        worn, taken = vocab.has(instance.concept, "worn"), 0
        for other in kept:
            if not inside(instance.box, other.box):
                continue
            shared = count(segmented[instance] & segmented[other])
            related = vocab.way_to(other.concept, instance.concept) or vocab.way_to(
                instance.concept, other.concept
            )
            same = _SAME_MASK_IF_PART if related else _SAME_MASK
            if related and "person" in (instance.concept, other.concept):
                same = _SAME_MASK_IF_WORN
            if shared > same * (sizes[instance] + sizes[other] - shared):
                if _shows_instead(vocab, instance, other):
                    kept[instance] = kept.pop(other)
                break
            alike = vocab.lineage(instance.concept)[-1:] == vocab.lineage(other.concept)[-1:]
            rival = alike and (worn or not vocab.akin(instance.concept, other.concept))
            shows = related or vocab.bears(other.concept) or _layered(vocab, sizes, instance, other)
            taken += shared if rival and not shows else 0
            if taken > _TAKEN * sizes[instance]:
                break
            vague = instance.concept is None or (
                vocab.akin(instance.concept, other.concept) and instance.confidence < _BEYOND_DOUBT
            )
            holder = vocab.bears(other.concept) or sizes[instance] > _HOLDER_TIMES * sizes[other]
            if vague and not holder and shared > _SAME_MASK * min(sizes[instance], sizes[other]):
                break
        else:
            if sizes[instance]:
                kept[instance] = segmented[instance]
    return kept


def _layered(vocab: VisualVocabulary, sizes: dict[Instance, int], *pair: Instance) -> bool:
    """Whether one shows in the opening of the other, a coat, whose mask often takes it in."""
    inner, outer = sorted(pair, key=sizes.__getitem__)
    narrow = sizes[inner] < _OPENING * sizes[outer] and inner.confidence >= _MIN_UNDER
    return narrow and vocab.has(outer.concept, "outer") and not vocab.has(inner.concept, "outer")


def _shows_instead(vocab: VisualVocabulary, instance: Instance, other: Instance) -> bool:
    """Of two with one mask: food hides the bowl that bears it, but a cup hides its drink.

    A bottle hides its label, which would be no node without it.
    """
    if vocab.way_to(instance.concept, other.concept) and vocab.has(other.concept, "part"):
        return True
    if vocab.way_to(other.concept, instance.concept):
        return vocab.bears(other.concept)
    filled = vocab.way_to(instance.concept, other.concept) and not vocab.bears(instance.concept)
    contents = [vocab.has(each.concept, "confusable") for each in (instance, other)]
    return bool(filled) and contents == [False, True]


def _belongs(
    canvas: Canvas,
    vocab: VisualVocabulary,
    masks: dict[Instance, Mask],
    part: Instance,
    whole: Instance,
) -> bool:
    if not vocab.way_to(whole.concept, part.concept):
        return False
    within = inside(part.box, padded(whole.box, _WHOLE_MARGIN, canvas.box))
    if within < _MIN_INSIDE:
        return False
    near = canvas.window(padded(part.box, _PART_MARGIN, canvas.box))
    own = masks[part][near]
    if vocab.bears(whole.concept):
        return count(own & hull(masks[whole])[near]) > _BORNE * count(own)
    # Segment Anything often leaves a part out of the whole, but then it touches the whole.
    reach = max(2, round(_REACH * min(own.shape)))
    return count(own & dilated(masks[whole][near], reach)) > (
        _CONTACT_IF_INSIDE if within > _WELL_INSIDE else _CONTACT
    ) * count(own)


def _close(
    canvas: Canvas, vocab: VisualVocabulary, instance: Instance, masks: dict[Instance, Mask]
) -> Mask:
    """Gather a thing's parts, and pack its mask with theirs."""
    mask = masks.get(instance, canvas.blank())
    for part in instance.parts:
        mask = mask | _close(canvas, vocab, part, masks)
    for entry in vocab.parts(instance.concept):
        members = [p for p in instance.parts if vocab.way_to(instance.concept, p.concept) == entry]
        if vocab.sight(entry).use == "gathering" and len(members) > 1:
            own = [canvas.unpack(member.mask) for member in members]
            union = np.logical_or.reduce(own)
            # What fills its whole is no node: a dress beside a ring, or a winter outfit.
            if any(fills(each, union) for each in own) or fills(union, mask):
                continue
            gathering = Instance(
                entry, canvas.box_of(union), 1.0, mask=canvas.pack(union), parts=members
            )
            gathering.segmented = all(member.segmented for member in members)
            instance.parts = [gathering, *(part for part in instance.parts if part not in members)]
    instance.mask, instance.box = canvas.pack(mask), canvas.box_of(mask)
    return mask
