"""Settling what each sighting is called. A wrong name is worse than a broad one, or none."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from whattree.schemas.sight import Trait
from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, box_iou, clip, inside, softmax
from whattree.tasks.pictures.classifier import SALIENT, CropClassifier
from whattree.tasks.pictures.scene import Detection, Instance

_CERTAIN = 0.9
"""The everyday detector's score that needs no support from the open one."""
_AGREED = 1.0
"""The least sum of both detectors' support for an everyday name."""
_FOUND = 0.2
"""The open detector's score for a thing that nothing else speaks for."""
_UNBACKED = 0.3
"""And for the broader name of an everyday thing that the everyday detector passed over."""
_EXPECTED = 0.07
"""And for one that a glance at the whole picture also suggests."""
_PART = 0.12
_SURE = 0.7
"""The judge's chance, summed over narrower names, at which a name is used."""
_FITS = -7.0
"""The judge's logit below which even its best name does not fit."""
_PLAINLY = -4.0
"""And above which a name stands with no detector behind it."""
_MENTION = 1.5
"""What the post's own words add to a name's logit: enough to break a tie, and no more."""
_PROMINENT = 0.15


class Namer:
    """Names the sightings in one picture, panel or object."""

    def __init__(self, classifier: CropClassifier, *, drawn: bool) -> None:
        scene = classifier.scene
        self.classifier, self.scene, self.frame, self.drawn = (
            classifier,
            scene,
            classifier.frame,
            drawn,
        )
        self.vocab, self.names = scene.vocab, scene.prompts.names
        self.index = {name: i for i, name in enumerate(self.names)}
        self.mentioned, self.usable = classifier.mentioned, classifier.usable
        self.confusable = np.array([self.vocab.has(name, "confusable") for name in self.names])
        self.frame_logits = classifier.frame_logits
        self.expected = np.zeros(len(self.names), bool)
        if self.frame_logits is not None:
            chances = softmax(self.frame_logits + _MENTION * self.mentioned)
            for i in np.flatnonzero((chances > 0.15) & (self.frame_logits > _FITS)):
                for name in self.vocab.lineage(self.names[i]):
                    if name in self.index:
                        self.expected[self.index[name]] = True
        self.faces: list[Box] = []
        self.confirmed: set[str] = set()
        self.classified: set[tuple[Box, str | None]] = set()

    def instances(self, detections: Sequence[Detection], smallest: float) -> list[Instance]:
        """Those in the frame that are real, the most prominent judged first."""
        near = [
            s for s in detections if inside(s.box, self.frame) > 0.8 and area(s.box) >= smallest
        ]
        near.sort(
            key=lambda s: -(area(s.box) ** 0.5) * max(s.detr_score, 2 * float(s.scores.max()))
        )
        face = self.index.get("face")
        self.faces = [s.box for s in detections if face is not None and s.scores[face] > _PART]
        found = []
        for detection in near:
            if instance := self._from_detr(detection) or self._from_owl(detection):
                instance.verified = self._needs_no_crop(detection, instance.concept)
                instance.scores = detection.scores
                instance.box = clip(instance.box, self.frame)
                found.append(instance)
        return self._distinct(found + self._overlooked(near, found))

    def name_of(self, box: Box) -> str | None:
        """The judge's name for a region that no detector proposed."""
        logits = self._crop_logits(box)
        return None if logits is None else self._verdict(logits, np.zeros(len(logits)), _PLAINLY)

    def _needs_no_crop(self, seen: Detection, name: str | None) -> bool:
        top = self.names[int((seen.scores * self.usable).argmax())]
        sure = seen.detr_label == name and seen.detr_score >= 0.97 and seen.scores.max() >= 0.15
        agreed = sure and self.vocab.akin(name, top)
        return agreed or (seen.box, name) in self.classified

    def _overlooked(self, near: Sequence[Detection], found: Sequence[Instance]) -> list[Instance]:
        """What the picture is plainly of, if its box went to something else, as to its bowl."""
        if self.frame_logits is None or not near:
            return []
        name = self._verdict(self.frame_logits, np.zeros(len(self.frame_logits)), _PLAINLY)
        if name not in self.index or not self.confusable[self.index[name]]:
            return []
        if any(self.vocab.akin(name, t.concept) and t.concept in self.index for t in found):
            return []
        best = max(near, key=lambda s: float(s.scores[self.index[name]]) * area(s.box) ** 0.25)
        seen = best.scores[self.index[name]] >= 0.03
        return [Instance(name, clip(best.box, self.frame), 0.5)] if seen else []

    def _from_detr(self, seen: Detection) -> Instance | None:
        if seen.detr_label is None:
            return None
        label, scores = seen.detr_label, seen.scores * self.usable
        own = max(float(scores[i]) for i in range(len(scores)) if self._is(i, label))
        confidence = 0.5 + seen.detr_score / 2
        if self.vocab.has(label, "confusable"):
            real = seen.detr_score >= _CERTAIN or seen.detr_score + own >= 1
            return self._confusable(seen, confidence, own) if real else None
        if label == "person" and self._only_a_hand(seen):
            return Instance("hand", seen.box, confidence)
        # The less sure the everyday detector is, the more the open one must agree.
        agreement = own / max(float(scores.max()), 0.2)
        if seen.detr_score + 0.12 * agreement + 0.4 * own < _AGREED:
            return None
        if seen.detr_score < 0.98 and self._unlikely(label, seen.box):
            return Instance(self._checked(seen), seen.box, confidence - 0.3)
        return Instance(self._narrowed(label, seen), seen.box, confidence)

    def _unlikely(self, name: str, box: Box) -> bool:
        """Whether a thing is so large that a glance at the picture should have suggested it."""
        if self.frame_logits is None or area(box) < _PROMINENT * area(self.frame):
            return False
        scenery: tuple[Trait, ...] = ("living", "worn", "part", "surface", "vessel", "fixed")
        if any(self.vocab.has(name, trait) for trait in scenery):
            return False
        return bool(self.frame_logits[self.index[name]] < min(self.frame_logits.max() - 4, _FITS))

    def _confusable(self, seen: Detection, confidence: float, own: float) -> Instance:
        """An everyday name for food or packaging, which may be the nearest that it knows."""
        label, scores = str(seen.detr_label), seen.scores * self.usable
        rivals = (
            np.array([not self._is(i, label) for i in range(len(self.names))]) & self.confusable
        )
        suspected = rivals & (self.expected | self.mentioned) & (scores > 0.25 * own)
        doubted = suspected.any() or (scores * rivals).max() > 1.5 * own or own < 0.05
        narrower = any(self._is(i, label) for i in np.flatnonzero(self.mentioned))
        if not doubted and not narrower:
            return Instance(label, seen.box, confidence)
        if not doubted:
            name = self._checked(seen)
            return Instance(
                name if label in self.vocab.lineage(name) else label, seen.box, confidence
            )
        return Instance(self._checked(seen), seen.box, confidence - 0.3)

    def _only_a_hand(self, seen: Detection) -> bool:
        """The everyday detector calls any hand a person."""
        hand, person = self.index.get("hand"), self.index["person"]
        if hand is None or any(inside(face, seen.box) > 0.8 for face in self.faces):
            return False
        likelier = (
            self.frame_logits is not None and self.frame_logits[hand] > self.frame_logits[person]
        )
        return bool(seen.scores[hand] > max(0.04, (0.5 if likelier else 1.2) * seen.scores[person]))

    def _from_owl(self, seen: Detection) -> Instance | None:
        scores = seen.scores * self.usable
        top = int((scores * np.where(self.expected, 2, 1)).argmax())
        name, score = self.names[top], float(scores[top])
        if self.vocab.sight(name).use == "decoy":
            return None
        part = self.vocab.has(name, "part") or self.vocab.has(name, "worn")
        if score < (
            _EXPECTED if self.expected[top] else _PART if part and not self.drawn else _FOUND
        ):
            return None
        salient = area(seen.box) >= SALIENT * area(self.frame)
        confidence = min(0.7, score + 0.2 * bool(self.expected[top]))
        figure = self.vocab.has(name, "living") or "toy" in self.vocab.lineage(name)
        found: str | None
        if self.drawn and not figure and area(seen.box) > 0.7 * area(self.frame):
            return None  # The page itself, which passes for a book or a box.
        if self.confusable[top] or self._unlikely(name, seen.box):
            found = self._checked(seen)
        elif self.drawn and figure and not part and name != "hand":
            found = "cartoon character"
        elif name == "cartoon character":
            found = name if self.expected[top] else None
        else:
            found = self._agreed(scores, top)
        if found and not self.drawn and self.vocab.sight(found).everyday:
            # The everyday detector knows this name and did not give it, which is seldom wrong.
            plain = self.expected[self.index[found]] and area(seen.box) >= _PROMINENT * area(
                self.frame
            )
            if not plain and not (seen.detr_label == found and seen.detr_score >= 0.8):
                found = self.vocab.sight(found).broader if salient and score >= _UNBACKED else None
                salient = bool(found)
        box = seen.owl_box if seen.detr_label and seen.owl_box and score >= _FOUND else seen.box
        return Instance(found, box, confidence) if found or salient else None

    def _agreed(self, scores: Floats, top: int) -> str | None:
        """The narrowest name that covers the open detector's close runners-up."""
        name = self.names[top]
        if self.expected[top] or self.mentioned[top]:
            return name
        close = [self.names[i] for i in np.flatnonzero(scores > 0.8 * scores[top])]
        lineage = self.vocab.lineage(name)
        if not self.vocab.at_home(name, self.scene.tree.about.category) and scores[top] < 0.35:
            lineage = lineage[1:]
        return next((n for n in lineage if all(n in self.vocab.lineage(c) for c in close)), None)

    def _narrowed(self, label: str, seen: Detection) -> str:
        """A narrower name that the post uses, where the open detector prefers it."""
        top = int((seen.scores * self.usable).argmax())
        better = self.mentioned[top] and self._is(top, label) and seen.scores[top] >= _FOUND
        return self.names[top] if better else label

    def _checked(self, seen: Detection) -> str | None:
        """The name on which the judge and the detectors agree."""
        scores = seen.scores.astype(np.float32)
        support = np.log(scores / max(float(scores.max()), 1e-3) + 0.02)
        if seen.detr_label:
            support[self.index[seen.detr_label]] += 2 * seen.detr_score
        # One more of what was already confirmed here needs no look of its own.
        alike = [n for n in self.confirmed if n in self.index]
        best = max(float((scores * self.usable).max()), 0.15)
        for name in sorted(alike, key=lambda n: (-scores[self.index[n]], n)):
            share = 0.4 if self.expected[self.index[name]] else 0.7
            if scores[self.index[name]] >= share * best and not self.vocab.akin(
                name, seen.detr_label
            ):
                return name
        logits = self._crop_logits(seen.box)
        if logits is None:
            return self._unchecked(seen)
        verdict = self._verdict(logits, support, _FITS)
        # A crop shows its neighbours too, so the judge's food must be in the detector's box.
        classified = [i for i in range(len(scores)) if verdict and self._is(i, verdict)]
        printed = self.vocab.has(verdict, "printed")
        if verdict and not printed and scores[classified].max(initial=0) < 0.12 * best:
            plain = self.names[int((scores * self.usable).argmax())]
            return self.vocab.lineage(plain)[-1] if best >= 0.45 else None
        if verdict:
            self.confirmed.add(verdict)
            self.classified.add((seen.box, verdict))
        return verdict

    def _unchecked(self, seen: Detection) -> str | None:
        """With the budget spent, a name stands only if all that is known speaks for it."""
        scores = seen.scores * self.usable
        if seen.detr_label in self.confirmed:
            return seen.detr_label
        top = int(scores.argmax())
        if self.expected[top]:
            return self.names[top]
        lineage = self.vocab.lineage(seen.detr_label or self.names[top])
        broad = lineage[-1] if self.vocab.sight(lineage[-1]).use == "broad" else None
        return (
            broad if broad in self.vocab.lineage(self.names[top]) and scores[top] > 0.25 else None
        )

    def _verdict(self, logits: Floats, support: Floats, floor: float) -> str | None:
        chances = softmax(logits + support + _MENTION * self.mentioned)
        top = int(chances.argmax())
        if logits[top] < floor or self.vocab.sight(self.names[top]).use == "decoy":
            return None
        likely = np.flatnonzero(chances > 0.005)
        for name in self.vocab.lineage(self.names[top]):
            allowed = name not in self.index or self.usable[self.index[name]]
            if allowed and sum(chances[i] for i in likely if self._is(i, name)) >= _SURE:
                return name
        return None

    def _crop_logits(self, box: Box) -> Floats | None:
        embedding = self.classifier.embed_crop(box)
        return None if embedding is None else self.classifier.name_logits(embedding)

    def _is(self, index: int | np.integer, name: str) -> bool:
        return name in self.vocab.lineage(self.names[index])

    def _distinct(self, instances: list[Instance]) -> list[Instance]:
        """Without second sightings of the same thing, before any is cut."""
        kept: list[Instance] = []
        for instance in sorted(instances, key=lambda t: (t.concept is None, -t.confidence)):
            if not any(self._repeats(instance, other) for other in kept):
                kept.append(instance)
        return kept[: self.scene.settings.max_objects]

    def _repeats(self, instance: Instance, other: Instance) -> bool:
        if instance.concept is None:
            return box_iou(instance.box, other.box) > 0.5
        if not self.vocab.akin(instance.concept, other.concept):
            return False
        nested = max(inside(instance.box, other.box), inside(other.box, instance.box)) > 0.85
        return box_iou(instance.box, other.box) > 0.7 or (nested and instance.confidence < 0.95)
