"""Parts that a whole nearly always has, such as a person's top or a bottle's label.

The open detector places them well and scores them low, so where they belong they need less proof.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import area, centre, inside, size_of
from whattree.tasks.pictures.notes import Scene, Sighting, Thing

_PROMINENT = 0.03
_WHOLES = 5
_FLOOR = 0.05
_BY_NAME = 0.15
"""Below this score, a top may as well be a coat, and the broader name is used."""
_SHARES = (0.02, 0.9)


def usual_parts(
    scene: Scene, frame: Box, things: Sequence[Thing], sightings: Sequence[Sighting]
) -> list[Thing]:
    """For each prominent thing, the best sighting in each place where it lacks a part."""
    sights, names = scene.sights, scene.sought.names
    wholes = [t for t in things if t.concept and area(t.box) >= _PROMINENT * area(frame)]
    found: list[Thing] = []
    for whole in sorted(wholes, key=lambda thing: -area(thing.box))[:_WHOLES]:
        taken = {
            sights.usual_place(thing.concept)
            for thing in (*things, *found)
            if inside(thing.box, whole.box) > 0.85 and sights.way_to(whole.concept, thing.concept)
        }
        for score, index, box in sorted(_candidates(scene, whole, sightings), reverse=True):
            if (place := sights.usual_place(names[index])) not in taken:
                taken.add(place)
                name = names[index] if score >= _BY_NAME else sights.lineage(names[index])[-1]
                found.append(Thing(name, box, min(score, 0.2), settled=True))
    return found


def _candidates(
    scene: Scene, whole: Thing, sightings: Sequence[Sighting]
) -> Iterator[tuple[float, int, Box]]:
    sights, names = scene.sights, scene.sought.names
    for seen in sightings:
        top = int(seen.scores.argmax())
        place, score = sights.usual_place(names[top]), float(seen.scores[top])
        if not place or score < _FLOOR or not sights.way_to(whole.concept, names[top]):
            continue
        height = (centre(seen.box)[1] - whole.box.y0) / size_of(whole.box)[1]
        sized = _SHARES[0] < area(seen.box) / area(whole.box) < _SHARES[1]
        if sized and place[0] <= height <= place[1] and inside(seen.box, whole.box) > 0.85:
            yield score, top, seen.box
