"""Whether a detection is what it is called: one probability, from what each network says.

The score is a logistic regression over `Signals`, none of which is particular to a name.
`python benchmarks/pictures_naming.py fit` gives its weights.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import Floats, area, inside, softmax
from whattree.tasks.pictures.scene import Detection, Scene
from whattree.tasks.pictures.segmentation import Outline
from whattree.tasks.pictures.vocabulary import Names


class Signals(NamedTuple):
    """What speaks for one name on one region."""

    constant: float
    detr_knows: float
    """1 if DETR looked, and has this name to give."""
    detr: float
    """Minus the log of DETR's doubt, where it gave the name."""
    owl: float
    """The log of OWL-ViT's score."""
    owl_lead: float
    """Over that of the best rival name."""
    siglip: float
    """SigLIP's log odds for the region, against every rival and lookalike.

    It is scaled by the box's size, since a small thing has few patches of its own.
    """
    outline: float
    """Segment Anything's predicted IoU plus its stability score."""
    size: float
    """The log of the box's share of its frame."""
    context: float
    """The log of its probability for the whole frame, among things of its sort.

    A yellow piece in a picture of a durian is seldom a lemon. It is 0 for what someone wears, and
    for what DETR finds: a skirt says nothing against a top, nor a bus against a truck.
    """
    on_wearer: float
    """1 if it is worn by someone. Clothes overlap, so their outlines fail more often."""


WEIGHTS = Signals(0.7, -2.03, 0.76, 0.42, 0.6, 0.39, 0.96, 0.26, 0.45, -1.76)
_MIN_FOR_GARMENT = 0.25
"""On its wearer. The lowest that was tried at which four in five of those named are right."""
_MIN_PROBABILITY = 0.33
"""For what DETR finds, a worn accessory, a hand, a drawn figure and the picture's subject."""
_MIN_FOR_PART = 0.6
"""Not every whole shows its parts. Also for a person: under this, often only an arm."""
_MIN_IF_ALONE = 0.8
"""For any other: a side object. Under this, fewer than half of them were in the picture."""
_MIN_FOR_BROADER = 0.9
"""A broad name has fewer rivals than those that the weights were fitted on."""
_SUBJECT = 0.7
"""SigLIP's probability for the whole frame, from which a thing is what it is a picture of."""
_MIN_FOR_NARROWER = 0.7
"""SigLIP's probability among the kinds of a thing, for one of them to be its name."""
_MIN_LARGE = 0.025
"""Of the frame, for a box: five of SigLIP's patches. With fewer it mostly sees what lies around."""
_MENTION_LOGIT = 3.0
"""Added to SigLIP's by the post's own words: enough to settle a doubt, and no more."""
_FLOOR = 1e-3
"""Keeps the log of a detector's score finite."""
_MAX_LOG_ODDS = 10.0
_BEST_OUTLINE = 2.0
_MASK_OVER_BOX = 4.0
"""The most that SigLIP's log odds are expected to gain once a box is cut to its mask."""
_SIZE_POWER = 0.25
_IN_WHOLE = 0.8
"""Of a part's box, in its whole's."""
_OWL_TO_DETR = 3
"""Puts OWL-ViT's scores, which seldom pass a third, beside DETR's."""


@dataclass(frozen=True, eq=False)
class NamedRegion:
    """A detection that has been cut."""

    detection: Detection
    outline: Outline
    embedding: Floats
    """SigLIP's, of its mask."""


class Namer:
    """Names the candidates in one picture, panel or object. `detections` are all that it has."""

    def __init__(
        self,
        names: Names,
        scene: Scene,
        frame: Box,
        detections: Sequence[Detection],
        embedding: Floats | None = None,
    ) -> None:
        """`embedding` is SigLIP's of the whole frame, if it has one."""
        self.names, self.scene, self.frame, self.detections = names, scene, frame, detections
        self._whole = None if embedding is None else scene.name_logits(embedding)
        self._logits: dict[bytes, tuple[Floats, Floats]] = {}

    def name(self, candidate: NamedRegion) -> tuple[str | None, float]:
        """The narrowest name that is likely enough, and the probability of the proposed one."""
        vocab, detection = self.scene.vocab, candidate.detection
        proposed, *broader = vocab.lineage(detection.name)
        chance = probability(self.signals(candidate, proposed))
        if chance >= self._enough(detection):
            return self._narrowed(candidate, proposed), chance
        likely = (n for n in broader if probability(self.signals(candidate, n)) >= _MIN_FOR_BROADER)
        if not (broad := next(likely, None)):
            return None, chance
        # No pear, but surely a fruit: SigLIP may know which.
        narrow = self._narrowed(candidate, broad)
        other = replace(detection, name=vocab.basic(narrow), detr_score=detection.detr_score and 0)
        stands = probability(self.signals(replace(candidate, detection=other), other.name))
        return narrow if stands >= self._enough(other) else broad, chance

    def is_large(self, candidate: NamedRegion) -> bool:
        """Whether it has patches enough for SigLIP to tell more of it than what it is."""
        return area(candidate.detection.box) >= _MIN_LARGE * area(self.frame)

    def has_a_chance(self, detection: Detection, embedding: Floats) -> bool:
        """Whether it is worth cutting, from SigLIP's `embedding` of its box."""
        if detection.detr_score:
            return True
        proposed, *broader = self.scene.vocab.lineage(detection.name)
        needs = {proposed: self._enough(detection)} | dict.fromkeys(broader, _MIN_FOR_BROADER)
        logits = self._siglip(embedding)
        for name, enough in needs.items():
            hoped = self._log_odds(logits, name) + _MASK_OVER_BOX
            if probability(self._signals(detection, name, hoped, _BEST_OUTLINE)) >= enough:
                return True
        return False

    def signals(self, candidate: NamedRegion, name: str) -> Signals:
        """For the detection's own name, or a broader one."""
        log_odds = self._log_odds(self._siglip(candidate.embedding), name)
        return self._signals(candidate.detection, name, log_odds, candidate.outline.quality)

    def _log_odds(self, siglip: tuple[Floats, Floats], name: str) -> float:
        logits, lookalikes = siglip
        own = logits[self.names.under(name)]
        against = np.concatenate([logits[self.names.rivals(name)], lookalikes])
        return float(np.logaddexp.reduce(own) - np.logaddexp.reduce(against))

    def _signals(self, detection: Detection, name: str, log_odds: float, outline: float) -> Signals:
        vocab = self.scene.vocab
        own, rivals = self.names.under(name), self.names.rivals(name)
        owl, rival = (float(detection.scores[n].max(initial=0)) + _FLOOR for n in (own, rivals))
        share = area(detection.box) / area(self.frame)
        context, on_wearer = 0.0, self._is_on_wearer(detection)
        if self._whole is not None and not (on_wearer or detection.detr_score):
            among = np.logaddexp.reduce(self._whole[own | self.names.kin(name)])
            context = float(np.logaddexp.reduce(self._whole[own]) - among)
        return Signals(
            constant=1.0,
            detr_knows=detection.detr_score is not None and vocab.sight(detection.name).everyday,
            detr=-math.log(1 + _FLOOR - (detection.detr_score or 0)),
            owl=math.log(owl),
            owl_lead=math.log(owl / rival),
            siglip=min(max(log_odds, -_MAX_LOG_ODDS), _MAX_LOG_ODDS) * share**_SIZE_POWER,
            outline=outline,
            size=math.log(share),
            context=max(context, -_MAX_LOG_ODDS),
            on_wearer=on_wearer,
        )

    def strength(self, detection: Detection) -> float:
        """How sure the surer detector is, 0..1, before anything is cut."""
        owl = float(detection.scores[self.names.under(detection.name)].max(initial=0))
        return max(detection.detr_score or 0, min(1.0, _OWL_TO_DETR * owl))

    def wholes(self, part: Detection) -> list[Detection]:
        """The detections that it may be a part of, where it lies."""
        vocab = self.scene.vocab
        top, bottom = vocab.usual_place(part.name) or (-math.inf, math.inf)
        middle = (part.box.y0 + part.box.y1) / 2
        return [
            whole
            for whole in self.detections
            if inside(part.box, whole.box) > _IN_WHOLE
            and vocab.way_to(whole.name, part.name)
            and top <= (middle - whole.box.y0) / (whole.box.y1 - whole.box.y0) <= bottom
        ]

    def _is_on_wearer(self, detection: Detection) -> bool:
        return self.scene.vocab.has(detection.name, "worn") and bool(self.wholes(detection))

    def _enough(self, detection: Detection) -> float:
        """The probability from which it stands: less, the more else speaks for it."""
        vocab, name = self.scene.vocab, detection.name
        own, worn = self.names.under(name), self._is_on_wearer(detection)
        if worn and "clothing" in vocab.lineage(name):
            return _MIN_FOR_GARMENT
        subject = self._whole is not None and softmax(self._whole)[own].sum() >= _SUBJECT
        figure = name == "hand" or (self.names.drawn and vocab.has(name, "living"))
        if detection.detr_score or subject or figure or worn:
            return _MIN_PROBABILITY
        return _MIN_FOR_PART if vocab.has(name, "part") or name == "person" else _MIN_IF_ALONE

    def _narrowed(self, candidate: NamedRegion, name: str) -> str:
        """Which kind of it this is: boots, of shoes; shampoo, of bottles."""
        kinds = np.flatnonzero(self.names.under(name))
        chances = softmax(self._siglip(candidate.embedding)[0][kinds])
        best = self.names.counted_as[kinds[chances.argmax()]]
        # A bottle on the shelf behind is not the shampoo that the post is about.
        unseen = self.scene.vocab.sight(best).use == "mentioned" and not self.is_large(candidate)
        return best if chances.max() >= _MIN_FOR_NARROWER and not unseen else name

    def _siglip(self, embedding: Floats) -> tuple[Floats, Floats]:
        """A logit for each name that is sought, and for each thing that has no name."""
        if (key := embedding.tobytes()) not in self._logits:
            scene = self.scene
            self._logits[key] = (
                scene.name_logits(embedding) + _MENTION_LOGIT * self.names.mentioned,
                scene.networks.caption_logits(embedding, scene.vocab.lookalikes),
            )
        return self._logits[key]


def probability(signals: Signals) -> float:
    """That a region with these signals is one such thing, outlined to an IoU of 0.5."""
    return 1 / (1 + math.exp(-float(np.dot(WEIGHTS, signals))))
