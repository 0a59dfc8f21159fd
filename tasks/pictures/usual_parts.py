"""Parts that a whole nearly always has, such as a person's top or a bottle's label.

The open detector places them well and scores them low, so where they belong they need less proof.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import area, centre, inside, size_of
from whattree.tasks.pictures.scene import Detection, Instance, Scene

_PROMINENT = 0.03
_WHOLES = 5
_FLOOR = 0.05
_BY_NAME = 0.15
"""Below this score, a top may as well be a coat, and the broader name is used."""
_SHARES = (0.02, 0.9)


def usual_parts(
    scene: Scene, frame: Box, instances: Sequence[Instance], detections: Sequence[Detection]
) -> list[Instance]:
    """For each prominent thing, the best sighting in each place where it lacks a part."""
    vocab, names = scene.vocab, scene.prompts.names
    wholes = [t for t in instances if t.concept and area(t.box) >= _PROMINENT * area(frame)]
    found: list[Instance] = []
    for whole in sorted(wholes, key=lambda instance: -area(instance.box))[:_WHOLES]:
        taken = {
            vocab.usual_place(instance.concept)
            for instance in (*instances, *found)
            if inside(instance.box, whole.box) > 0.85
            and vocab.way_to(whole.concept, instance.concept)
        }
        for score, index, box in sorted(_candidates(scene, whole, detections), reverse=True):
            if (place := vocab.usual_place(names[index])) not in taken:
                taken.add(place)
                name = names[index] if score >= _BY_NAME else vocab.lineage(names[index])[-1]
                found.append(Instance(name, box, min(score, 0.2), verified=True))
    return found


def _candidates(
    scene: Scene, whole: Instance, detections: Sequence[Detection]
) -> Iterator[tuple[float, int, Box]]:
    vocab, names = scene.vocab, scene.prompts.names
    for seen in detections:
        top = int(seen.scores.argmax())
        place, score = vocab.usual_place(names[top]), float(seen.scores[top])
        if not place or score < _FLOOR or not vocab.way_to(whole.concept, names[top]):
            continue
        height = (centre(seen.box)[1] - whole.box.y0) / size_of(whole.box)[1]
        sized = _SHARES[0] < area(seen.box) / area(whole.box) < _SHARES[1]
        if sized and place[0] <= height <= place[1] and inside(seen.box, whole.box) > 0.85:
            yield score, top, seen.box
