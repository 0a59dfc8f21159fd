"""Checking each name that only a detector stands behind with SigLIP, once it has a mask."""

from __future__ import annotations

from itertools import permutations

import cv2
import numpy as np

from whattree.tasks.media.arrays import Floats, Mask, area, inside, padded, size_of, softmax
from whattree.tasks.media.canvas import count
from whattree.tasks.pictures.classifier import CROP_MARGIN, SALIENT, CropClassifier
from whattree.tasks.pictures.scene import Instance

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
# SigLIP's logits for a crop.
_REFUTED = 4.0  # a name falls if another leads it by this much
_DOUBTED = 2.5  # or by this much, if the two have a broader name to fall back on
_BLURRED_LEAD = 1.5  # taken off that lead for an object under `_SHARP_SIDE`
_SURE_LEAD = 1.0  # and for one above `_SURE`
_NO_LIKENESS = -9.0  # a weak detection's name falls if it fits this badly and is not the best
_TAKES_OVER = (-3.0, 0.7)  # the logit and the probability at which the better name is used

# An instance's confidence, 0..1.
_WEAK = 0.5  # below, it is a weak detection
_SURE = 0.95  # above, the detector is seldom wrong
_UNCHECKED = 0.4  # keeps a name for which the budget leaves no crop
_UNCHECKED_CONFUSABLE = 0.9  # and one of food or packaging
_URGENCY = 1.3  # less its confidence, times its size, orders the checks; over 1, so none is 0

# Sizes and boxes.
_MIN_SIDE = 40  # pixels, of the longer side: SigLIP can say nothing about a smaller object
_SHARP_SIDE = 2.5 * _MIN_SIDE  # and sees one below this blurred
_LADEN = 0.8  # of a box: with this much in a plate's or a table's, it lies on that
_NESTED = 0.9  # of a box: with this much in another, one food may be a piece of the other
_NEIGHBOUR = 0.15  # of a crop: an object that fills this much shows in it, and is no rival

# Names that are no rivals, and objects that need no check.
_FRAME_SUBJECT = 0.3  # the probability from which the whole frame is of something
_UNSEEN_SCORE = 0.02  # OWL-ViT saw next to nothing of a name below this score
_UNSEEN_SHARE = 0.12  # or below this share of its best
_SAME_COLOUR = 12.0  # in Lab: an object this near a verified namesake is its twin
_COLOUR_STEP = 7  # every so many cells are enough for a median colour


def verify_names(classifier: CropClassifier, masks: dict[Instance, Mask]) -> dict[Instance, Mask]:
    """The instances, without the names that SigLIP refutes. A small one goes with its name."""
    vocab, instances = classifier.scene.vocab, list(masks)
    colours = {
        t: _colour(classifier, mask) for t, mask in masks.items() if t.concept and mask.any()
    }
    for instance in sorted(
        colours, key=lambda t: -(area(t.box) ** 0.5) * (_URGENCY - t.confidence)
    ):
        twins = (t for t in colours if t.verified and t.concept == instance.concept)
        if instance.verified or _beyond_classifying(classifier, instance, instances):
            continue
        if any(np.linalg.norm(colours[t] - colours[instance]) < _SAME_COLOUR for t in twins):
            continue
        embedding = classifier.embed_crop(instance.box, reserved=True)
        if embedding is not None:
            instance.concept = _name_that_holds(classifier, instance, embedding, instances)
            instance.verified = True
        elif instance.confidence < (
            _UNCHECKED_CONFUSABLE if vocab.has(instance.concept, "confusable") else _UNCHECKED
        ):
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
        vocab.way_to(name, other.concept) and inside(other.box, instance.box) > _LADEN
        for other in others
    )
    return (
        laden
        or max(size_of(instance.box)) < _MIN_SIDE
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
    nested = max(inside(instance.box, other.box), inside(other.box, instance.box)) > _NESTED
    return nested and bool(
        classifier.frame_logits[names.index(b)] > classifier.frame_logits[names.index(a)] + _REFUTED
    )


def _name_that_holds(
    classifier: CropClassifier, instance: Instance, embedding: Floats, others: list[Instance]
) -> str | None:
    vocab, names = classifier.scene.vocab, classifier.scene.prompts.names
    logits, lookalikes = classifier.name_logits(embedding), classifier.lookalike_logits(embedding)
    own = np.array([vocab.akin(name, instance.concept) for name in names])
    # The crop also shows its neighbours, its parts and its wearer.
    crop = padded(instance.box, CROP_MARGIN, classifier.frame)
    near = {
        other.concept
        for other in others
        if other is not instance
        and other.concept
        and inside(other.box, crop) * area(other.box) > _NEIGHBOUR * area(crop)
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
        beside |= unseen & (softmax(classifier.frame_logits) > _FRAME_SUBJECT)
    rivals = np.where(own | beside | ~classifier.usable, -np.inf, logits)
    if vocab.bears(instance.concept):
        lookalikes = lookalikes[:0]  # Any of them may be what is in it.
    rival, lookalike = int(rivals.argmax()), float(lookalikes.max(initial=-np.inf))
    lead = max(float(rivals[rival]), lookalike) - float(logits[own].max(initial=-np.inf))
    name = names[rival] if rivals[rival] > lookalike else None
    shared = next((n for n in vocab.lineage(instance.concept) if n in vocab.lineage(name)), None)
    if instance.confidence < _WEAK and own.any() and logits[own].max() < _NO_LIKENESS and lead > 0:
        lead = np.inf
    # SigLIP sees a small thing blurred, and a sure detector is seldom wrong.
    lead -= _BLURRED_LEAD * (max(size_of(instance.box)) < _SHARP_SIDE) + _SURE_LEAD * (
        instance.confidence > _SURE
    )
    if not own.any() or lead < (_DOUBTED if shared else _REFUTED):
        return instance.concept
    probability = softmax(np.concatenate([rivals, lookalikes, logits[own]]))[rival]
    sure = rivals[rival] > _TAKES_OVER[0] and probability > _TAKES_OVER[1]
    if name and sure and vocab.sight(name).use != "decoy" and not vocab.has(name, "part"):
        # DETR knows its own things, and did not see this one.
        return vocab.sight(name).broader if vocab.sight(name).everyday else name
    return shared


def _unseen(scores: Floats) -> Mask:
    """The names for which OWL-ViT saw next to nothing in a box."""
    return np.asarray(scores < max(_UNSEEN_SCORE, _UNSEEN_SHARE * float(scores.max())))


def _colour(classifier: CropClassifier, mask: Mask) -> Floats:
    """The middle colour in Lab, with lightness counting half: one of two may lie in shade."""
    middle = (
        np.median(classifier.scene.canvas.pixels[mask][::_COLOUR_STEP], axis=0).astype(np.float32)
        / 255
    )
    lab = cv2.cvtColor(middle[None, None], cv2.COLOR_RGB2Lab)[0, 0]
    return np.asarray(lab * (0.5, 1, 1), np.float32)
