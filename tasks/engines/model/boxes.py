"""The model's boxes, converted and checked against their parents before anything is cut."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from whattree.schemas.tree import Box
from whattree.tasks.engines.model.nesting import NestedPart, nest, one_line
from whattree.tasks.engines.model.reply_models import PictureReply, Region
from whattree.tasks.media.arrays import area, clip, inside, size_of

_INSIDE_PARENT = 0.7
"""The share of a part's box that must lie in its parent's. Set by eye, like the next."""
_THINNEST = 0.004
"""As a share of the picture's shorter side."""


@dataclass(eq=False)
class BoxedPart:
    """A part whose box lies in its parent's, in the original's pixels."""

    branch: NestedPart[Region]
    box: Box
    children: list[BoxedPart] = field(default_factory=list)

    def walk(self) -> Iterator[BoxedPart]:
        yield self
        for child in self.children:
            yield from child.walk()


def place_parts(
    answer: PictureReply,
    size: tuple[int, int],
    convert: Callable[[Sequence[float], tuple[int, int]], Box | None],
    problems: list[str],
    where: str,
) -> list[BoxedPart]:
    """The top parts that stand. One that fails goes to `problems`, and takes its parts with it."""

    def siblings(branches: list[NestedPart[Region]], frame: Box) -> list[BoxedPart]:
        placed = []
        for branch in branches:
            part = branch.part
            box = convert(part.box, size)
            if box is None or min(size_of(box)) < max(2, _THINNEST * min(size)):
                why = f"{part.box[:8]} is no box in the picture"
            elif inside(box, frame) < _INSIDE_PARENT or not area(clip(box, frame)):
                why = "its box is not inside its parent's"
            elif not one_line(part.said, 2):
                why = "it has no `what`"
            else:
                box = clip(box, frame)
                inner = [] if part.kind == "text_overlay" else siblings(branch.children, box)
                placed.append(BoxedPart(branch, box, inner))
                continue
            problems.append(f"{where}, part {part.id}: {why}")
        return placed

    return siblings(nest(answer.parts, problems, where), Box(0, 0, *size))


def within_budget(top: list[BoxedPart], max_parts: int) -> tuple[list[BoxedPart], int]:
    """The `max_parts` parts that are nearest the top, and how many were left out."""
    every = sorted((one for part in top for one in part.walk()), key=lambda p: p.branch.depth)
    kept = set(every[:max_parts])
    for part in kept:
        part.children = [child for child in part.children if child in kept]
    return [part for part in top if part in kept], len(every) - len(kept)
