"""Parts that a whole nearly always has, such as a person's top or a bottle's label.

OWL-ViT places them well and scores them low, so where they belong they need less proof.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import area, centre, inside, size_of
from whattree.tasks.pictures.scene import Detection, Instance, Scene

# The values below were set by eye, on the pictures of benchmarks/pictures.py.
_MIN_WHOLE = 0.03  # of the frame: a smaller object is given no usual parts
_MAX_WHOLES = 5  # in one frame, the largest first
_MIN_SCORE = 0.05  # OWL-ViT's, for a part in its usual place
_NAMED_SCORE = 0.15  # below, a top may as well be a coat, and the broader name is used
_MAX_CONFIDENCE = 0.2  # so that any object found in its own right prevails
_PART_AREAS = (0.02, 0.9)  # the least and the most of its whole's box
_PART_INSIDE = 0.85  # of a part's box, in its whole's


def usual_parts(
    scene: Scene, frame: Box, instances: Sequence[Instance], detections: Sequence[Detection]
) -> list[Instance]:
    """For each prominent thing, the best detection in each place where it lacks a part."""
    vocab, names = scene.vocab, scene.prompts.names
    wholes = [t for t in instances if t.concept and area(t.box) >= _MIN_WHOLE * area(frame)]
    found: list[Instance] = []
    for whole in sorted(wholes, key=lambda instance: -area(instance.box))[:_MAX_WHOLES]:
        taken = {
            vocab.usual_place(instance.concept)
            for instance in (*instances, *found)
            if inside(instance.box, whole.box) > _PART_INSIDE
            and vocab.way_to(whole.concept, instance.concept)
        }
        for score, index, box in sorted(_candidates(scene, whole, detections), reverse=True):
            if (place := vocab.usual_place(names[index])) not in taken:
                taken.add(place)
                name = names[index] if score >= _NAMED_SCORE else vocab.lineage(names[index])[-1]
                found.append(Instance(name, box, min(score, _MAX_CONFIDENCE), verified=True))
    return found


def _candidates(
    scene: Scene, whole: Instance, detections: Sequence[Detection]
) -> Iterator[tuple[float, int, Box]]:
    vocab, names = scene.vocab, scene.prompts.names
    for detection in detections:
        top = int(detection.scores.argmax())
        place, score = vocab.usual_place(names[top]), float(detection.scores[top])
        if not place or score < _MIN_SCORE or not vocab.way_to(whole.concept, names[top]):
            continue
        height = (centre(detection.box)[1] - whole.box.y0) / size_of(whole.box)[1]
        sized = _PART_AREAS[0] < area(detection.box) / area(whole.box) < _PART_AREAS[1]
        if (
            sized
            and place[0] <= height <= place[1]
            and inside(detection.box, whole.box) > _PART_INSIDE
        ):
            yield score, top, detection.box
