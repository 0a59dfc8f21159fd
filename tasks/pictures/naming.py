"""Settling what each sighting is called. A wrong name is worse than a broad one, or none."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from whattree.schemas.sight import Trait
from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, clip, inside, overlap, softmax
from whattree.tasks.pictures.judging import SALIENT, Judging
from whattree.tasks.pictures.notes import Sighting, Thing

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

    def __init__(self, judge: Judging, *, drawn: bool) -> None:
        scene = judge.scene
        self.judge, self.scene, self.frame, self.drawn = judge, scene, judge.frame, drawn
        self.sights, self.names = scene.sights, scene.sought.names
        self.index = {name: i for i, name in enumerate(self.names)}
        self.mentioned, self.usable = judge.mentioned, judge.usable
        self.confusable = np.array([self.sights.has(name, "confusable") for name in self.names])
        self.whole = judge.whole
        self.expected = np.zeros(len(self.names), bool)
        if self.whole is not None:
            chances = softmax(self.whole + _MENTION * self.mentioned)
            for i in np.flatnonzero((chances > 0.15) & (self.whole > _FITS)):
                for name in self.sights.lineage(self.names[i]):
                    if name in self.index:
                        self.expected[self.index[name]] = True
        self.faces: list[Box] = []
        self.confirmed: set[str] = set()
        self.judged: set[tuple[Box, str | None]] = set()

    def things(self, sightings: Sequence[Sighting], smallest: float) -> list[Thing]:
        """Those in the frame that are real, the most prominent judged first."""
        near = [s for s in sightings if inside(s.box, self.frame) > 0.8 and area(s.box) >= smallest]
        near.sort(key=lambda s: -(area(s.box) ** 0.5) * max(s.certainty, 2 * float(s.scores.max())))
        face = self.index.get("face")
        self.faces = [s.box for s in sightings if face is not None and s.scores[face] > _PART]
        found = []
        for sighting in near:
            if thing := self._everyday(sighting) or self._open(sighting):
                thing.settled = self._needs_no_look(sighting, thing.concept)
                thing.scores = sighting.scores
                thing.box = clip(thing.box, self.frame)
                found.append(thing)
        return self._distinct(found + self._overlooked(near, found))

    def name_of(self, box: Box) -> str | None:
        """The judge's name for a region that no detector proposed."""
        logits = self._second_opinion(box)
        return None if logits is None else self._verdict(logits, np.zeros(len(logits)), _PLAINLY)

    def _needs_no_look(self, seen: Sighting, name: str | None) -> bool:
        top = self.names[int((seen.scores * self.usable).argmax())]
        sure = seen.label == name and seen.certainty >= 0.97 and seen.scores.max() >= 0.15
        agreed = sure and self.sights.akin(name, top)
        return agreed or (seen.box, name) in self.judged

    def _overlooked(self, near: Sequence[Sighting], found: Sequence[Thing]) -> list[Thing]:
        """What the picture is plainly of, if its box went to something else, as to its bowl."""
        if self.whole is None or not near:
            return []
        name = self._verdict(self.whole, np.zeros(len(self.whole)), _PLAINLY)
        if name not in self.index or not self.confusable[self.index[name]]:
            return []
        if any(self.sights.akin(name, t.concept) and t.concept in self.index for t in found):
            return []
        best = max(near, key=lambda s: float(s.scores[self.index[name]]) * area(s.box) ** 0.25)
        seen = best.scores[self.index[name]] >= 0.03
        return [Thing(name, clip(best.box, self.frame), 0.5)] if seen else []

    def _everyday(self, seen: Sighting) -> Thing | None:
        if seen.label is None:
            return None
        label, scores = seen.label, seen.scores * self.usable
        own = max(float(scores[i]) for i in range(len(scores)) if self._is(i, label))
        trust = 0.5 + seen.certainty / 2
        if self.sights.has(label, "confusable"):
            real = seen.certainty >= _CERTAIN or seen.certainty + own >= 1
            return self._confusable(seen, trust, own) if real else None
        if label == "person" and self._only_a_hand(seen):
            return Thing("hand", seen.box, trust)
        # The less sure the everyday detector is, the more the open one must agree.
        agreement = own / max(float(scores.max()), 0.2)
        if seen.certainty + 0.12 * agreement + 0.4 * own < _AGREED:
            return None
        if seen.certainty < 0.98 and self._unlikely(label, seen.box):
            return Thing(self._checked(seen), seen.box, trust - 0.3)
        return Thing(self._narrowed(label, seen), seen.box, trust)

    def _unlikely(self, name: str, box: Box) -> bool:
        """Whether a thing is so large that a glance at the picture should have suggested it."""
        if self.whole is None or area(box) < _PROMINENT * area(self.frame):
            return False
        scenery: tuple[Trait, ...] = ("living", "worn", "part", "surface", "vessel", "fixed")
        if any(self.sights.has(name, trait) for trait in scenery):
            return False
        return bool(self.whole[self.index[name]] < min(self.whole.max() - 4, _FITS))

    def _confusable(self, seen: Sighting, trust: float, own: float) -> Thing:
        """An everyday name for food or packaging, which may be the nearest that it knows."""
        label, scores = str(seen.label), seen.scores * self.usable
        rivals = (
            np.array([not self._is(i, label) for i in range(len(self.names))]) & self.confusable
        )
        suspected = rivals & (self.expected | self.mentioned) & (scores > 0.25 * own)
        doubted = suspected.any() or (scores * rivals).max() > 1.5 * own or own < 0.05
        narrower = any(self._is(i, label) for i in np.flatnonzero(self.mentioned))
        if not doubted and not narrower:
            return Thing(label, seen.box, trust)
        if not doubted:
            name = self._checked(seen)
            return Thing(name if label in self.sights.lineage(name) else label, seen.box, trust)
        return Thing(self._checked(seen), seen.box, trust - 0.3)

    def _only_a_hand(self, seen: Sighting) -> bool:
        """The everyday detector calls any hand a person."""
        hand, person = self.index.get("hand"), self.index["person"]
        if hand is None or any(inside(face, seen.box) > 0.8 for face in self.faces):
            return False
        likelier = self.whole is not None and self.whole[hand] > self.whole[person]
        return bool(seen.scores[hand] > max(0.04, (0.5 if likelier else 1.2) * seen.scores[person]))

    def _open(self, seen: Sighting) -> Thing | None:
        scores = seen.scores * self.usable
        top = int((scores * np.where(self.expected, 2, 1)).argmax())
        name, score = self.names[top], float(scores[top])
        if self.sights.sight(name).use == "decoy":
            return None
        part = self.sights.has(name, "part") or self.sights.has(name, "worn")
        if score < (
            _EXPECTED if self.expected[top] else _PART if part and not self.drawn else _FOUND
        ):
            return None
        salient = area(seen.box) >= SALIENT * area(self.frame)
        trust = min(0.7, score + 0.2 * bool(self.expected[top]))
        figure = self.sights.has(name, "living") or "toy" in self.sights.lineage(name)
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
        if found and not self.drawn and self.sights.sight(found).everyday:
            # The everyday detector knows this name and did not give it, which is seldom wrong.
            plain = self.expected[self.index[found]] and area(seen.box) >= _PROMINENT * area(
                self.frame
            )
            if not plain and not (seen.label == found and seen.certainty >= 0.8):
                found = self.sights.sight(found).broader if salient and score >= _UNBACKED else None
                salient = bool(found)
        box = seen.open_box if seen.label and seen.open_box and score >= _FOUND else seen.box
        return Thing(found, box, trust) if found or salient else None

    def _agreed(self, scores: Floats, top: int) -> str | None:
        """The narrowest name that covers the open detector's close runners-up."""
        name = self.names[top]
        if self.expected[top] or self.mentioned[top]:
            return name
        close = [self.names[i] for i in np.flatnonzero(scores > 0.8 * scores[top])]
        lineage = self.sights.lineage(name)
        if not self.sights.at_home(name, self.scene.tree.about.category) and scores[top] < 0.35:
            lineage = lineage[1:]
        return next((n for n in lineage if all(n in self.sights.lineage(c) for c in close)), None)

    def _narrowed(self, label: str, seen: Sighting) -> str:
        """A narrower name that the post uses, where the open detector prefers it."""
        top = int((seen.scores * self.usable).argmax())
        better = self.mentioned[top] and self._is(top, label) and seen.scores[top] >= _FOUND
        return self.names[top] if better else label

    def _checked(self, seen: Sighting) -> str | None:
        """The name on which the judge and the detectors agree."""
        scores = seen.scores.astype(np.float32)
        support = np.log(scores / max(float(scores.max()), 1e-3) + 0.02)
        if seen.label:
            support[self.index[seen.label]] += 2 * seen.certainty
        # One more of what was already confirmed here needs no look of its own.
        alike = [n for n in self.confirmed if n in self.index]
        best = max(float((scores * self.usable).max()), 0.15)
        for name in sorted(alike, key=lambda n: (-scores[self.index[n]], n)):
            share = 0.4 if self.expected[self.index[name]] else 0.7
            if scores[self.index[name]] >= share * best and not self.sights.akin(name, seen.label):
                return name
        logits = self._second_opinion(seen.box)
        if logits is None:
            return self._unchecked(seen)
        verdict = self._verdict(logits, support, _FITS)
        # A crop shows its neighbours too, so the judge's food must be in the detector's box.
        judged = [i for i in range(len(scores)) if verdict and self._is(i, verdict)]
        printed = self.sights.has(verdict, "printed")
        if verdict and not printed and scores[judged].max(initial=0) < 0.12 * best:
            plain = self.names[int((scores * self.usable).argmax())]
            return self.sights.lineage(plain)[-1] if best >= 0.45 else None
        if verdict:
            self.confirmed.add(verdict)
            self.judged.add((seen.box, verdict))
        return verdict

    def _unchecked(self, seen: Sighting) -> str | None:
        """With the budget spent, a name stands only if all that is known speaks for it."""
        scores = seen.scores * self.usable
        if seen.label in self.confirmed:
            return seen.label
        top = int(scores.argmax())
        if self.expected[top]:
            return self.names[top]
        lineage = self.sights.lineage(seen.label or self.names[top])
        broad = lineage[-1] if self.sights.sight(lineage[-1]).use == "broad" else None
        return (
            broad if broad in self.sights.lineage(self.names[top]) and scores[top] > 0.25 else None
        )

    def _verdict(self, logits: Floats, support: Floats, floor: float) -> str | None:
        chances = softmax(logits + support + _MENTION * self.mentioned)
        top = int(chances.argmax())
        if logits[top] < floor or self.sights.sight(self.names[top]).use == "decoy":
            return None
        likely = np.flatnonzero(chances > 0.005)
        for name in self.sights.lineage(self.names[top]):
            allowed = name not in self.index or self.usable[self.index[name]]
            if allowed and sum(chances[i] for i in likely if self._is(i, name)) >= _SURE:
                return name
        return None

    def _second_opinion(self, box: Box) -> Floats | None:
        impression = self.judge.look(box)
        return None if impression is None else self.judge.names_fit(impression)

    def _is(self, index: int | np.integer, name: str) -> bool:
        return name in self.sights.lineage(self.names[index])

    def _distinct(self, things: list[Thing]) -> list[Thing]:
        """Without second sightings of the same thing, before any is cut."""
        kept: list[Thing] = []
        for thing in sorted(things, key=lambda t: (t.concept is None, -t.trust)):
            if not any(self._repeats(thing, other) for other in kept):
                kept.append(thing)
        return kept[: self.scene.settings.max_objects]

    def _repeats(self, thing: Thing, other: Thing) -> bool:
        if thing.concept is None:
            return overlap(thing.box, other.box) > 0.5
        if not self.sights.akin(thing.concept, other.concept):
            return False
        nested = max(inside(thing.box, other.box), inside(other.box, thing.box)) > 0.85
        return overlap(thing.box, other.box) > 0.7 or (nested and thing.trust < 0.95)
