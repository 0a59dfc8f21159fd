"""A last look at each name that only a detector stands behind, once its thing is cut."""

from __future__ import annotations

from itertools import permutations

import cv2
import numpy as np

from whattree.tasks.media.arrays import Floats, Mask, area, inside, padded, size_of, softmax
from whattree.tasks.media.canvas import count
from whattree.tasks.pictures.classifier import SALIENT, CropClassifier
from whattree.tasks.pictures.scene import Instance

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


def verify_names(classifier: CropClassifier, masks: dict[Instance, Mask]) -> dict[Instance, Mask]:
    """The things, without the names that the judge refutes. A small one goes with its name."""
    vocab, instances = classifier.scene.vocab, list(masks)
    colours = {
        t: _colour(classifier, mask) for t, mask in masks.items() if t.concept and mask.any()
    }
    for instance in sorted(colours, key=lambda t: -(area(t.box) ** 0.5) * (1.3 - t.confidence)):
        twins = (t for t in colours if t.verified and t.concept == instance.concept)
        if instance.verified or _beyond_classifying(classifier, instance, instances):
            continue
        if any(np.linalg.norm(colours[t] - colours[instance]) < _SAME_COLOUR for t in twins):
            continue
        embedding = classifier.embed_crop(instance.box, reserved=True)
        if embedding is not None:
            instance.concept = _name_that_holds(classifier, instance, embedding, instances)
            instance.verified = True
        elif instance.confidence < (0.9 if vocab.has(instance.concept, "confusable") else 0.4):
            instance.concept = None
    for instance, other in permutations(colours, 2):
        if _is_a_piece_of(classifier, instance, other):
            instance.concept = None
    small = {t for t in colours if count(masks[t]) < SALIENT * classifier.cells}
    return {
        instance: mask
        for instance, mask in masks.items()
        if instance.concept or instance not in small
    }


def _beyond_classifying(
    classifier: CropClassifier, instance: Instance, others: list[Instance]
) -> bool:
    """A crop of a hand shows what it holds, and one of a plate what is on it."""
    vocab, name = classifier.scene.vocab, instance.concept
    minor = vocab.has(name, "part") or vocab.has(name, "worn")
    laden = vocab.bears(name) and any(
        vocab.way_to(name, other.concept) and inside(other.box, instance.box) > 0.8
        for other in others
    )
    return (
        laden
        or max(size_of(instance.box)) < _LEGIBLE
        or vocab.has(name, "holds")
        or (vocab.has(name, "surface") and vocab.has(name, "fixed"))
        or (minor and area(instance.box) < SALIENT * area(classifier.frame))
    )


def _is_a_piece_of(classifier: CropClassifier, instance: Instance, other: Instance) -> bool:
    """Whether one food lies within another that the picture is plainly of, as a stone in a fruit.

    Seen alone, such a piece can look like anything.
    """
    vocab, names = classifier.scene.vocab, classifier.scene.prompts.names
    a, b = instance.concept, other.concept
    if classifier.frame_logits is None or a not in names or b not in names or vocab.akin(a, b):
        return False
    foods = all(vocab.has(n, "confusable") and not vocab.has(n, "printed") for n in (a, b))
    if not foods or vocab.way_to(b, a) or classifier.mentioned[names.index(a)]:
        return False
    nested = max(inside(instance.box, other.box), inside(other.box, instance.box)) > 0.9
    return nested and bool(
        classifier.frame_logits[names.index(b)] > classifier.frame_logits[names.index(a)] + _REFUTED
    )


def _name_that_holds(
    classifier: CropClassifier, instance: Instance, embedding: Floats, others: list[Instance]
) -> str | None:
    vocab, names = classifier.scene.vocab, classifier.scene.prompts.names
    logits, strangers = classifier.name_logits(embedding), classifier.lookalike_logits(embedding)
    own = np.array([vocab.akin(name, instance.concept) for name in names])
    # The crop also shows its neighbours, its parts and its wearer.
    crop = padded(instance.box, 0.1, classifier.frame)
    near = {
        other.concept
        for other in others
        if other is not instance
        and other.concept
        and inside(other.box, crop) * area(other.box) > 0.15 * area(crop)
    }
    beside = np.array(
        [
            any(vocab.akin(name, other) for other in near)
            or bool(vocab.way_to(instance.concept, name) or vocab.way_to(name, instance.concept))
            for name in names
        ]
    )
    # What the picture is of shows in the corners of most crops, found or not.
    unseen = np.zeros(len(names), bool) if instance.scores is None else _unseen(instance.scores)
    if classifier.frame_logits is not None:
        beside |= unseen & (softmax(classifier.frame_logits) > 0.3)
    rivals = np.where(own | beside | ~classifier.usable, -np.inf, logits)
    if vocab.bears(instance.concept):
        strangers = strangers[:0]  # Any of them may be what is in it.
    rival, stranger = int(rivals.argmax()), float(strangers.max(initial=-np.inf))
    lead = max(float(rivals[rival]), stranger) - float(logits[own].max(initial=-np.inf))
    name = names[rival] if rivals[rival] > stranger else None
    shared = next((n for n in vocab.lineage(instance.concept) if n in vocab.lineage(name)), None)
    if instance.confidence < 0.5 and own.any() and logits[own].max() < _NO_LIKENESS and lead > 0:
        lead = np.inf
    # The judge sees a small thing blurred, and a sure detector is seldom wrong.
    lead -= 1.5 * (max(size_of(instance.box)) < 2.5 * _LEGIBLE) + 1.0 * (instance.confidence > 0.95)
    if not own.any() or lead < (_DOUBTED if shared else _REFUTED):
        return instance.concept
    chance = softmax(np.concatenate([rivals, strangers, logits[own]]))[rival]
    sure = rivals[rival] > _TAKES_OVER[0] and chance > _TAKES_OVER[1]
    if name and sure and vocab.sight(name).use != "decoy" and not vocab.has(name, "part"):
        # The everyday detector knows its own things, and did not see this one.
        return vocab.sight(name).broader if vocab.sight(name).everyday else name
    return shared


def _unseen(scores: Floats) -> Mask:
    """The names for which the open detector saw next to nothing in a box."""
    return np.asarray(scores < max(0.02, 0.12 * float(scores.max())))


def _colour(classifier: CropClassifier, mask: Mask) -> Floats:
    """The middle colour in Lab, with lightness counting half: one of two may lie in shade."""
    middle = np.median(classifier.scene.canvas.pixels[mask][::7], axis=0).astype(np.float32) / 255
    lab = cv2.cvtColor(middle[None, None], cv2.COLOR_RGB2Lab)[0, 0]
    return np.asarray(lab * (0.5, 1, 1), np.float32)
