"""A last look at each name that only a detector stands behind, once its thing is cut."""

from __future__ import annotations

from itertools import permutations

import cv2
import numpy as np

from whattree.tasks.media.arrays import Floats, Mask, area, inside, padded, size_of, softmax
from whattree.tasks.media.canvas import count
from whattree.tasks.pictures.judging import SALIENT, Judging
from whattree.tasks.pictures.notes import Thing

_REFUTED = 4.0
"""A name falls if another fits by this much more, as a logit."""
_DOUBTED = 2.5
"""Or by this much, if the two have a broader name in common to fall back on."""
_NO_LIKENESS = -9.0
"""A weak sighting's name also falls if it fits this badly, and is not the best."""
_TAKES_OVER = (-3.0, 0.7)
"""The logit and the chance at which the better name is used in its place."""
_LEGIBLE = 40
"""The judge can say nothing about a thing whose longer side has fewer pixels."""
_SAME_COLOUR = 12.0


def verified(judge: Judging, masks: dict[Thing, Mask]) -> dict[Thing, Mask]:
    """The things, without the names that the judge refutes. A small one goes with its name."""
    sights, things = judge.scene.sights, list(masks)
    colours = {t: _colour(judge, mask) for t, mask in masks.items() if t.concept and mask.any()}
    for thing in sorted(colours, key=lambda t: -(area(t.box) ** 0.5) * (1.3 - t.trust)):
        twins = (t for t in colours if t.settled and t.concept == thing.concept)
        if thing.settled or _beyond_judging(judge, thing, things):
            continue
        if any(np.linalg.norm(colours[t] - colours[thing]) < _SAME_COLOUR for t in twins):
            continue
        impression = judge.look(thing.box, reserved=True)
        if impression is not None:
            thing.concept = _name_that_holds(judge, thing, impression, things)
            thing.settled = True
        elif thing.trust < (0.9 if sights.has(thing.concept, "confusable") else 0.4):
            thing.concept = None
    for thing, other in permutations(colours, 2):
        if _is_a_piece_of(judge, thing, other):
            thing.concept = None
    small = {t for t in colours if count(masks[t]) < SALIENT * judge.cells}
    return {thing: mask for thing, mask in masks.items() if thing.concept or thing not in small}


def _beyond_judging(judge: Judging, thing: Thing, others: list[Thing]) -> bool:
    """A crop of a hand shows what it holds, and one of a plate what is on it."""
    sights, name = judge.scene.sights, thing.concept
    minor = sights.has(name, "part") or sights.has(name, "worn")
    laden = sights.bears(name) and any(
        sights.way_to(name, other.concept) and inside(other.box, thing.box) > 0.8
        for other in others
    )
    return (
        laden
        or max(size_of(thing.box)) < _LEGIBLE
        or sights.has(name, "holds")
        or (sights.has(name, "surface") and sights.has(name, "fixed"))
        or (minor and area(thing.box) < SALIENT * area(judge.frame))
    )


def _is_a_piece_of(judge: Judging, thing: Thing, other: Thing) -> bool:
    """Whether one food lies within another that the picture is plainly of, as a stone in a fruit.

    Seen alone, such a piece can look like anything.
    """
    sights, names = judge.scene.sights, judge.scene.sought.names
    a, b = thing.concept, other.concept
    if judge.whole is None or a not in names or b not in names or sights.akin(a, b):
        return False
    foods = all(sights.has(n, "confusable") and not sights.has(n, "printed") for n in (a, b))
    if not foods or sights.way_to(b, a) or judge.mentioned[names.index(a)]:
        return False
    nested = max(inside(thing.box, other.box), inside(other.box, thing.box)) > 0.9
    return nested and bool(judge.whole[names.index(b)] > judge.whole[names.index(a)] + _REFUTED)


def _name_that_holds(
    judge: Judging, thing: Thing, impression: Floats, others: list[Thing]
) -> str | None:
    sights, names = judge.scene.sights, judge.scene.sought.names
    logits, strangers = judge.names_fit(impression), judge.lookalikes_fit(impression)
    own = np.array([sights.akin(name, thing.concept) for name in names])
    # The crop also shows its neighbours, its parts and its wearer.
    crop = padded(thing.box, 0.1, judge.frame)
    near = {
        other.concept
        for other in others
        if other is not thing
        and other.concept
        and inside(other.box, crop) * area(other.box) > 0.15 * area(crop)
    }
    beside = np.array(
        [
            any(sights.akin(name, other) for other in near)
            or bool(sights.way_to(thing.concept, name) or sights.way_to(name, thing.concept))
            for name in names
        ]
    )
    # What the picture is of shows in the corners of most crops, found or not.
    unseen = np.zeros(len(names), bool) if thing.scores is None else _unseen(thing.scores)
    if judge.whole is not None:
        beside |= unseen & (softmax(judge.whole) > 0.3)
    rivals = np.where(own | beside | ~judge.usable, -np.inf, logits)
    if sights.bears(thing.concept):
        strangers = strangers[:0]  # Any of them may be what is in it.
    rival, stranger = int(rivals.argmax()), float(strangers.max(initial=-np.inf))
    lead = max(float(rivals[rival]), stranger) - float(logits[own].max(initial=-np.inf))
    name = names[rival] if rivals[rival] > stranger else None
    shared = next((n for n in sights.lineage(thing.concept) if n in sights.lineage(name)), None)
    if thing.trust < 0.5 and own.any() and logits[own].max() < _NO_LIKENESS and lead > 0:
        lead = np.inf
    # The judge sees a small thing blurred, and a sure detector is seldom wrong.
    lead -= 1.5 * (max(size_of(thing.box)) < 2.5 * _LEGIBLE) + 1.0 * (thing.trust > 0.95)
    if not own.any() or lead < (_DOUBTED if shared else _REFUTED):
        return thing.concept
    chance = softmax(np.concatenate([rivals, strangers, logits[own]]))[rival]
    sure = rivals[rival] > _TAKES_OVER[0] and chance > _TAKES_OVER[1]
    if name and sure and sights.sight(name).use != "decoy" and not sights.has(name, "part"):
        # The everyday detector knows its own things, and did not see this one.
        return sights.sight(name).broader if sights.sight(name).everyday else name
    return shared


def _unseen(scores: Floats) -> Mask:
    """The names for which the open detector saw next to nothing in a box."""
    return np.asarray(scores < max(0.02, 0.12 * float(scores.max())))


def _colour(judge: Judging, mask: Mask) -> Floats:
    """The middle colour in Lab, with lightness counting half: one of two may lie in shade."""
    middle = np.median(judge.scene.canvas.pixels[mask][::7], axis=0).astype(np.float32) / 255
    lab = cv2.cvtColor(middle[None, None], cv2.COLOR_RGB2Lab)[0, 0]
    return np.asarray(lab * (0.5, 1, 1), np.float32)
