"""Deciding what each detection is called. A wrong name is worse than a broad one, or none."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from whattree.schemas.sight import Trait
from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, box_iou, clip, inside, softmax
from whattree.tasks.pictures.classifier import SALIENT, CropClassifier
from whattree.tasks.pictures.scene import Detection, Instance

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
# Boxes. A share is of the frame's area, unless it is said to be of a box.
_IN_FRAME = 0.8  # of a box: with less inside, it belongs to another panel
_PROMINENT = 0.15  # from this share, the whole frame's embedding should suggest the name
_PAGE = 0.7  # in a drawing, a box this large is the page itself
_HAS_FACE = 0.8  # of a face's box: a person with this much of one inside is no hand

# Suppression of duplicates.
_NAMELESS_NMS_IOU = 0.5  # a nameless box repeats any other from this IoU
_NMS_IOU = 0.7  # and a named one repeats one of a kindred name from this
_NESTED = 0.85  # or when this much of one box is in the other
_KEEPS_NESTED = 0.95  # unless it has this confidence, as one person in front of another may

# DETR's scores, 0..1.
_DETR_ALONE = 0.9  # food or packaging is real from here, with no support from OWL-ViT
_DETR_NO_CROP = 0.97  # if OWL-ViT agrees, the name is not checked on a crop
_DETR_BEYOND_DOUBT = 0.98  # the name stands though the whole frame does not suggest it
_DETR_BACKS = 0.8  # enough to back OWL-ViT where it gives one of COCO's names

# A DETR box stands if its score, plus OWL-ViT's weighted support, reaches the first.
_MIN_JOINT_SCORE = 1.0  # so DETR alone never suffices
_AGREEMENT_WEIGHT = 0.12  # for OWL-ViT's score of the name, as a share of its best for the box
_OWL_WEIGHT = 0.4  # for that score itself
_AGREEMENT_FLOOR = 0.2  # a lower best score counts as this: weak agreement is little support

# OWL-ViT's scores, 0..1: the least for a name that is…
_OWL_ALONE = 0.2  # backed by nothing else
_OWL_PART = 0.12  # of a part or of something worn, in a photograph
_OWL_EXPECTED = 0.07  # suggested by the whole frame too
_OWL_OVERLOOKED = 0.03  # plainly the frame's subject, and still without a box
_OWL_HAND = 0.04  # a hand's, in a box that DETR calls a person
_OWL_UNDOUBTED = 0.05  # DETR's, for food or packaging, to pass without a crop
_OWL_NO_CROP = 0.15  # a sure DETR's, to be spared verification
_OWL_UNCHECKED = 0.25  # broad, with no budget left for a crop
_OWL_UNBACKED = 0.3  # broader than one of COCO's that DETR passed over
_OWL_FOREIGN = 0.35  # from another category's pack; below, the broader name is used
_OWL_OVERRULES = 0.45  # broad, where SigLIP named something that is not in the box

# Ratios between OWL-ViT's scores for one box.
_OWL_TO_DETR = 2  # puts its scores beside DETR's when boxes are ranked
_EXPECTED_GAIN = 2  # favours the names that the whole frame suggests
_RUNNER_UP = 0.8  # of the best: a name this close must be covered by the one that is given
_EXPECTED_RIVAL = 0.25  # of DETR's name: an expected or mentioned rival above this casts doubt
_ANY_RIVAL = 1.5  # and any rival above this
_HAND_IF_LIKELIER = 0.5  # hand to person, where the whole frame suggests a hand
_HAND_OTHERWISE = 1.2  # and where it does not
_REPEAT_IF_EXPECTED = 0.4  # of the best: a name confirmed in this frame is reused from here
_REPEAT_OTHERWISE = 0.7  # or from here, if the whole frame does not suggest it
_IN_THE_BOX = 0.12  # of the best: below, SigLIP's name is a neighbour's
_BEST_FLOOR = 0.15  # for the last three, a lower best score counts as this

# SigLIP's logits.
_LOGIT_FITS = -7.0  # below, even its best name does not fit
_LOGIT_ALONE = -4.0  # above, a name stands with no detector behind it
_LOGIT_BEHIND = 4  # a name this far behind the frame's best is not suggested by it
_MENTION_LOGIT = 1.5  # added by the post's own words: enough to break a tie, and no more
_DETR_LOGIT = 2  # added by DETR's name, times its score
_SUPPORT_FLOOR = 0.02  # bounds what a name loses because OWL-ViT did not see it

# SigLIP's probabilities, over all names.
_EXPECTED_PROBABILITY = 0.15  # from here, the whole frame suggests a name
_MIN_PROBABILITY = 0.7  # summed over narrower names: from here, a name is used
_NEGLIGIBLE = 0.005  # left out of that sum

# An instance's confidence, 0..1. DETR's score is mapped onto the upper half.
_MAX_OWL_CONFIDENCE = 0.7  # with OWL-ViT alone behind it
_EXPECTED_BONUS = 0.2  # where the whole frame suggests its name
_DOUBT_PENALTY = 0.3  # where DETR's name was doubted
_OVERLOOKED_CONFIDENCE = 0.5  # where only the whole frame named it


class Namer:
    """Names the detections in one picture, panel or object."""

    def __init__(self, classifier: CropClassifier, *, drawn: bool) -> None:
        scene = classifier.scene
        self.classifier, self.scene = classifier, scene
        self.frame, self.drawn = classifier.frame, drawn
        self.vocab, self.names = scene.vocab, scene.prompts.names
        self.index = {name: i for i, name in enumerate(self.names)}
        self.mentioned, self.usable = classifier.mentioned, classifier.usable
        self.confusable = np.array([self.vocab.has(name, "confusable") for name in self.names])
        self.frame_logits = classifier.frame_logits
        self.expected = np.zeros(len(self.names), bool)
        if self.frame_logits is not None:
            probabilities = softmax(self.frame_logits + _MENTION_LOGIT * self.mentioned)
            for i in np.flatnonzero(
                (probabilities > _EXPECTED_PROBABILITY) & (self.frame_logits > _LOGIT_FITS)
            ):
                for name in self.vocab.lineage(self.names[i]):
                    if name in self.index:
                        self.expected[self.index[name]] = True
        self.faces: list[Box] = []
        self.confirmed: set[str] = set()
        self.classified: set[tuple[Box, str | None]] = set()

    def instances(self, detections: Sequence[Detection], smallest: float) -> list[Instance]:
        """The real objects in the frame of `smallest` px² or more, the prominent checked first."""
        near = [
            s
            for s in detections
            if inside(s.box, self.frame) > _IN_FRAME and area(s.box) >= smallest
        ]
        near.sort(
            key=lambda s: (
                -(area(s.box) ** 0.5) * max(s.detr_score, _OWL_TO_DETR * float(s.scores.max()))
            )
        )
        face = self.index.get("face")
        self.faces = [s.box for s in detections if face is not None and s.scores[face] > _OWL_PART]
        found = []
        for detection in near:
            if instance := self._from_detr(detection) or self._from_owl(detection):
                instance.verified = self._needs_no_crop(detection, instance.concept)
                instance.scores = detection.scores
                instance.box = clip(instance.box, self.frame)
                found.append(instance)
        return self._distinct(found + self._overlooked(near, found))

    def name_of(self, box: Box) -> str | None:
        """SigLIP's name for a region that no detector proposed."""
        logits = self._crop_logits(box)
        return (
            None if logits is None else self._verdict(logits, np.zeros(len(logits)), _LOGIT_ALONE)
        )

    def _needs_no_crop(self, detection: Detection, name: str | None) -> bool:
        top = self.names[int((detection.scores * self.usable).argmax())]
        sure = (
            detection.detr_label == name
            and detection.detr_score >= _DETR_NO_CROP
            and detection.scores.max() >= _OWL_NO_CROP
        )
        agreed = sure and self.vocab.akin(name, top)
        return agreed or (detection.box, name) in self.classified

    def _overlooked(self, near: Sequence[Detection], found: Sequence[Instance]) -> list[Instance]:
        """What the picture is plainly of, if its box went to something else, as to its bowl."""
        if self.frame_logits is None or not near:
            return []
        name = self._verdict(self.frame_logits, np.zeros(len(self.frame_logits)), _LOGIT_ALONE)
        if name not in self.index or not self.confusable[self.index[name]]:
            return []
        if any(self.vocab.akin(name, t.concept) and t.concept in self.index for t in found):
            return []
        best = max(near, key=lambda s: float(s.scores[self.index[name]]) * area(s.box) ** 0.25)
        detected = best.scores[self.index[name]] >= _OWL_OVERLOOKED
        return (
            [Instance(name, clip(best.box, self.frame), _OVERLOOKED_CONFIDENCE)] if detected else []
        )

    def _from_detr(self, detection: Detection) -> Instance | None:
        if detection.detr_label is None:
            return None
        label, scores = detection.detr_label, detection.scores * self.usable
        own = max(float(scores[i]) for i in range(len(scores)) if self._is(i, label))
        confidence = 0.5 + detection.detr_score / 2
        if self.vocab.has(label, "confusable"):
            real = (
                detection.detr_score >= _DETR_ALONE
                or detection.detr_score + own >= _MIN_JOINT_SCORE
            )
            return self._confusable(detection, confidence, own) if real else None
        if label == "person" and self._only_a_hand(detection):
            return Instance("hand", detection.box, confidence)
        # The less sure DETR is, the more OWL-ViT must agree.
        agreement = own / max(float(scores.max()), _AGREEMENT_FLOOR)
        if (
            detection.detr_score + _AGREEMENT_WEIGHT * agreement + _OWL_WEIGHT * own
            < _MIN_JOINT_SCORE
        ):
            return None
        if detection.detr_score < _DETR_BEYOND_DOUBT and self._unlikely(label, detection.box):
            return Instance(self._checked(detection), detection.box, confidence - _DOUBT_PENALTY)
        return Instance(self._narrowed(label, detection), detection.box, confidence)

    def _unlikely(self, name: str, box: Box) -> bool:
        """Whether a thing is so large that the whole frame's embedding should have suggested it."""
        if self.frame_logits is None or area(box) < _PROMINENT * area(self.frame):
            return False
        scenery: tuple[Trait, ...] = ("living", "worn", "part", "surface", "vessel", "fixed")
        if any(self.vocab.has(name, trait) for trait in scenery):
            return False
        return bool(
            self.frame_logits[self.index[name]]
            < min(self.frame_logits.max() - _LOGIT_BEHIND, _LOGIT_FITS)
        )

    def _confusable(self, detection: Detection, confidence: float, own: float) -> Instance:
        """DETR's name for food or packaging, which may be the nearest that it knows."""
        label, scores = str(detection.detr_label), detection.scores * self.usable
        rivals = (
            np.array([not self._is(i, label) for i in range(len(self.names))]) & self.confusable
        )
        suspected = rivals & (self.expected | self.mentioned) & (scores > _EXPECTED_RIVAL * own)
        doubted = (
            suspected.any() or (scores * rivals).max() > _ANY_RIVAL * own or own < _OWL_UNDOUBTED
        )
        narrower = any(self._is(i, label) for i in np.flatnonzero(self.mentioned))
        if not doubted and not narrower:
            return Instance(label, detection.box, confidence)
        if not doubted:
            name = self._checked(detection)
            return Instance(
                name if label in self.vocab.lineage(name) else label, detection.box, confidence
            )
        return Instance(self._checked(detection), detection.box, confidence - _DOUBT_PENALTY)

    def _only_a_hand(self, detection: Detection) -> bool:
        """DETR calls any hand a person."""
        hand, person = self.index.get("hand"), self.index["person"]
        if hand is None or any(inside(face, detection.box) > _HAS_FACE for face in self.faces):
            return False
        likelier = (
            self.frame_logits is not None and self.frame_logits[hand] > self.frame_logits[person]
        )
        return bool(
            detection.scores[hand]
            > max(
                _OWL_HAND,
                (_HAND_IF_LIKELIER if likelier else _HAND_OTHERWISE) * detection.scores[person],
            )
        )

    def _from_owl(self, detection: Detection) -> Instance | None:
        scores = detection.scores * self.usable
        top = int((scores * np.where(self.expected, _EXPECTED_GAIN, 1)).argmax())
        name, score = self.names[top], float(scores[top])
        if self.vocab.sight(name).use == "decoy":
            return None
        part = self.vocab.has(name, "part") or self.vocab.has(name, "worn")
        if score < (
            _OWL_EXPECTED
            if self.expected[top]
            else _OWL_PART
            if part and not self.drawn
            else _OWL_ALONE
        ):
            return None
        salient = area(detection.box) >= SALIENT * area(self.frame)
        confidence = min(_MAX_OWL_CONFIDENCE, score + _EXPECTED_BONUS * bool(self.expected[top]))
        figure = self.vocab.has(name, "living") or "toy" in self.vocab.lineage(name)
        found: str | None
        if self.drawn and not figure and area(detection.box) > _PAGE * area(self.frame):
            return None  # The page itself, which passes for a book or a box.
        if self.confusable[top] or self._unlikely(name, detection.box):
            found = self._checked(detection)
        elif self.drawn and figure and not part and name != "hand":
            found = "cartoon character"
        elif name == "cartoon character":
            found = name if self.expected[top] else None
        else:
            found = self._agreed(scores, top)
        if found and not self.drawn and self.vocab.sight(found).everyday:
            # DETR knows this name and did not give it, which is seldom wrong.
            plain = self.expected[self.index[found]] and area(detection.box) >= _PROMINENT * area(
                self.frame
            )
            if not plain and not (
                detection.detr_label == found and detection.detr_score >= _DETR_BACKS
            ):
                found = (
                    self.vocab.sight(found).broader if salient and score >= _OWL_UNBACKED else None
                )
                salient = bool(found)
        box = (
            detection.owl_box
            if detection.detr_label and detection.owl_box and score >= _OWL_ALONE
            else detection.box
        )
        return Instance(found, box, confidence) if found or salient else None

    def _agreed(self, scores: Floats, top: int) -> str | None:
        """The narrowest name that covers OWL-ViT's close runners-up."""
        name = self.names[top]
        if self.expected[top] or self.mentioned[top]:
            return name
        close = [self.names[i] for i in np.flatnonzero(scores > _RUNNER_UP * scores[top])]
        lineage = self.vocab.lineage(name)
        if (
            not self.vocab.at_home(name, self.scene.tree.about.category)
            and scores[top] < _OWL_FOREIGN
        ):
            lineage = lineage[1:]
        return next((n for n in lineage if all(n in self.vocab.lineage(c) for c in close)), None)

    def _narrowed(self, label: str, detection: Detection) -> str:
        """A narrower name that the post uses, where OWL-ViT prefers it."""
        top = int((detection.scores * self.usable).argmax())
        better = (
            self.mentioned[top] and self._is(top, label) and detection.scores[top] >= _OWL_ALONE
        )
        return self.names[top] if better else label

    def _checked(self, detection: Detection) -> str | None:
        """The name on which SigLIP and the detectors agree."""
        scores = detection.scores.astype(np.float32)
        support = np.log(scores / max(float(scores.max()), 1e-3) + _SUPPORT_FLOOR)
        if detection.detr_label:
            support[self.index[detection.detr_label]] += _DETR_LOGIT * detection.detr_score
        # One more of what was already confirmed here needs no look of its own.
        alike = [n for n in self.confirmed if n in self.index]
        best = max(float((scores * self.usable).max()), _BEST_FLOOR)
        for name in sorted(alike, key=lambda n: (-scores[self.index[n]], n)):
            share = _REPEAT_IF_EXPECTED if self.expected[self.index[name]] else _REPEAT_OTHERWISE
            if scores[self.index[name]] >= share * best and not self.vocab.akin(
                name, detection.detr_label
            ):
                return name
        logits = self._crop_logits(detection.box)
        if logits is None:
            return self._unchecked(detection)
        verdict = self._verdict(logits, support, _LOGIT_FITS)
        # A crop shows its neighbours too, so SigLIP's food must be in the detector's box.
        classified = [i for i in range(len(scores)) if verdict and self._is(i, verdict)]
        printed = self.vocab.has(verdict, "printed")
        if verdict and not printed and scores[classified].max(initial=0) < _IN_THE_BOX * best:
            plain = self.names[int((scores * self.usable).argmax())]
            return self.vocab.lineage(plain)[-1] if best >= _OWL_OVERRULES else None
        if verdict:
            self.confirmed.add(verdict)
            self.classified.add((detection.box, verdict))
        return verdict

    def _unchecked(self, detection: Detection) -> str | None:
        """With the budget spent, a name stands only if all that is known speaks for it."""
        scores = detection.scores * self.usable
        if detection.detr_label in self.confirmed:
            return detection.detr_label
        top = int(scores.argmax())
        if self.expected[top]:
            return self.names[top]
        lineage = self.vocab.lineage(detection.detr_label or self.names[top])
        broad = lineage[-1] if self.vocab.sight(lineage[-1]).use == "broad" else None
        return (
            broad
            if broad in self.vocab.lineage(self.names[top]) and scores[top] > _OWL_UNCHECKED
            else None
        )

    def _verdict(self, logits: Floats, support: Floats, floor: float) -> str | None:
        probabilities = softmax(logits + support + _MENTION_LOGIT * self.mentioned)
        top = int(probabilities.argmax())
        if logits[top] < floor or self.vocab.sight(self.names[top]).use == "decoy":
            return None
        likely = np.flatnonzero(probabilities > _NEGLIGIBLE)
        for name in self.vocab.lineage(self.names[top]):
            allowed = name not in self.index or self.usable[self.index[name]]
            if (
                allowed
                and sum(probabilities[i] for i in likely if self._is(i, name)) >= _MIN_PROBABILITY
            ):
                return name
        return None

    def _crop_logits(self, box: Box) -> Floats | None:
        embedding = self.classifier.embed_crop(box)
        return None if embedding is None else self.classifier.name_logits(embedding)

    def _is(self, index: int | np.integer, name: str) -> bool:
        return name in self.vocab.lineage(self.names[index])

    def _distinct(self, instances: list[Instance]) -> list[Instance]:
        """Without second detections of one object: non-maximum suppression, by name."""
        kept: list[Instance] = []
        for instance in sorted(instances, key=lambda t: (t.concept is None, -t.confidence)):
            if not any(self._repeats(instance, other) for other in kept):
                kept.append(instance)
        return kept[: self.scene.settings.max_objects]

    def _repeats(self, instance: Instance, other: Instance) -> bool:
        if instance.concept is None:
            return box_iou(instance.box, other.box) > _NAMELESS_NMS_IOU
        if not self.vocab.akin(instance.concept, other.concept):
            return False
        nested = max(inside(instance.box, other.box), inside(other.box, instance.box)) > _NESTED
        return box_iou(instance.box, other.box) > _NMS_IOU or (
            nested and instance.confidence < _KEEPS_NESTED
        )
