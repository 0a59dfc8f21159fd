"""A node's `what` and attributes, in the packs' words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from whattree.schemas.tree import Attribute, Box, Node, Source
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.media.arrays import Floats, Mask, area
from whattree.tasks.pictures import measures, style
from whattree.tasks.pictures.lettering import Block
from whattree.tasks.pictures.measures import Patch
from whattree.tasks.pictures.notes import Line, Scene, Thing
from whattree.tasks.pictures.panels import layout
from whattree.tasks.pictures.relations import quoted

_ALWAYS = ("colour", "area", "position")
_MEASURED: dict[str, Callable[[Patch], str]] = {
    "colour": lambda patch: patch.colours[0][0],
    "area": Patch.area,
    "position": Patch.position,
    "light": Patch.light,
    "palette": Patch.palette,
    "saturation": Patch.saturation,
    "free_space": Patch.free_space,
    "texture": Patch.texture,
    "frame_shape": lambda patch: measures.frame_shape(patch.box),
}
_MUCH_TEXT = 40
_PRINTED_LINES = 3


def measure(scene: Scene, node: Node, mask: Mask) -> Patch:
    """Add the measured dimensions that the node's kind has and that it still lacks."""
    patch = Patch(scene.canvas, mask if mask.any() else scene.canvas.rectangle(_box(scene, node)))
    for dimension in dict.fromkeys([*_dimensions(scene, node), *_ALWAYS]):
        if dimension in _MEASURED and not node.values(dimension):
            value = _MEASURED[dimension](patch)
            value = value if dimension == "area" else scene.sights.knowledge.say(value)
            node.attributes.append(Attribute(dimension, value, "measured"))
    return patch


def object_node(scene: Scene, thing: Thing) -> Node:
    """A node for a thing, with what was learnt in finding it."""
    node = Node("image", "object", "", concept=thing.concept)
    note_outline(scene.sights.knowledge, node, passed=thing.cut)
    largest = sorted(thing.printed, key=lambda line: -line.height)[:_PRINTED_LINES]
    if words := " ".join(line.text for line in sorted(largest, key=lambda line: line.box.y0)):
        node.attributes.append(Attribute("print", words, "detector"))
    return node


def note_outline(knowledge: Knowledge, node: Node, *, passed: bool) -> None:
    """Say whether the node's mask was cut, or is its box."""
    value = knowledge.say("outline_cut" if passed else "outline_box")
    node.attributes.append(Attribute("outline", value, "detector"))


def overlay_node(scene: Scene, block: Block) -> Node:
    """A node for a block of text."""
    node = Node("image", "text_overlay", block.text)
    ink = measures.colour_names(np.array([max(block.lines, key=lambda line: area(line.box)).ink]))
    _note(scene, node, "overlay_role", block.role, "rule")
    _note(
        scene,
        node,
        "lettering_size",
        measures.lettering_size(block.height, scene.canvas.box),
        "measured",
    )
    _note(scene, node, "lettering_colour", str(ink[0]), "measured")
    return node


def name_part(scene: Scene, node: Node, patch: Patch) -> None:
    """A phrase for an object or a background."""
    say = scene.sights.knowledge.say
    colour, share = patch.colours[0]
    if node.kind == "background":
        node.what = say("seen_background", colour=say(colour))
    elif scene.sights.has(node.concept, "living") or share < 0.5:
        node.what = scene.sights.chinese(node.concept)
    else:
        node.what = say(
            "seen_coloured", colour=say(colour), name=scene.sights.chinese(node.concept)
        )


def describe_frame(
    scene: Scene,
    node: Node,
    patch: Patch,
    kind: str,
    impression: Floats | None,
    things: Sequence[Thing] | None,
    overlaid: Sequence[Line],
) -> None:
    """A picture or panel that has its children. `things` is None where none were looked for."""
    sights, say = scene.sights, scene.sights.knowledge.say
    ranked = sorted(node.children, key=lambda child: -child.salience)
    objects = [child for child in ranked if child.kind == "object"]
    panels = [_box(scene, child) for child in node.children if child.kind == "panel"]
    texts = [
        c
        for c in ranked
        if c.kind == "text_overlay" and not c.has("overlay_role", "overlay_watermark")
    ]
    letters = (
        sum(len(line.text) for line in overlaid) if panels else sum(len(t.what) for t in texts)
    )
    amount = (
        "amount_much" if letters > _MUCH_TEXT else "amount_little" if letters else "amount_none"
    )
    leading = [c for child in objects for c in _shown(scene, scene.notes.things.get(child), child)]
    concepts = [c for c in (node.concept, *leading) if c]
    if sights.bears(node.concept):
        concepts = [*concepts[1:], concepts[0]]

    _note(scene, node, "picture_style", kind, "detector")
    if node.kind == "picture":
        _note(scene, node, "layout", layout(panels), "measured")
    _note(scene, node, "text_amount", amount, "measured")
    if concepts and (node.concept or leading[0]):
        node.attributes.append(Attribute("subject", sights.chinese(concepts[0]), "detector"))
    if things is not None:
        boxes = [_box(scene, n) for n in ([node] if node.concept else objects)]
        _note(scene, node, "composition", measures.composition(patch.box, boxes), "measured")
    if things is not None and kind in style.PHOTOGRAPHED:
        _note(scene, node, "people", _people(scene, things, patch.box), "detector")
    if impression is not None and kind in (style.PHOTO, style.PRODUCT):
        for dimension in _dimensions(scene, node):
            if dimension in sights.looks and not node.values(dimension):
                _note(
                    scene, node, dimension, style.judged(scene, impression, dimension), "detector"
                )

    details = say("seen_panels", n=len(panels)) if panels else ""
    if names := _first(map(sights.chinese, concepts), 4):
        details += say("seen_things", things=say("seen_and").join(names))
    if texts:
        details += say("seen_words", words=quoted(texts[0].what, 24))
    if node.kind == "picture":
        node.what = say(
            "seen_picture", palette=say(patch.palette()), style=say(kind), details=details
        )
    else:
        node.what = say("seen_panel", place=say(patch.position()), style=say(kind), details=details)


def _shown(scene: Scene, thing: Thing | None, node: Node) -> list[str | None]:
    """A thing's name, after those of what it bears: a picture is of the cake, not of its table."""

    def borne(thing: Thing) -> list[str | None]:
        parts = thing.parts if scene.sights.bears(thing.concept) else []
        ranked = sorted(parts, key=lambda part: -area(part.box))
        return [*(name for part in ranked for name in borne(part)), thing.concept]

    return borne(thing) if thing else [node.concept]


def _people(scene: Scene, things: Sequence[Thing], frame: Box) -> str:
    """Passers-by in the distance are not counted."""
    near = [scene.sights.lineage(t.concept) for t in things if area(t.box) >= 0.02 * area(frame)]
    people = sum("person" in lineage for lineage in near)
    if people:
        return "people_one" if people == 1 else "people_several"
    return "people_hand" if any("hand" in lineage for lineage in near) else "people_none"


def _note(scene: Scene, node: Node, dimension: str, term: str | None, source: Source) -> None:
    if term and dimension in _dimensions(scene, node):
        node.attributes.append(Attribute(dimension, scene.sights.knowledge.say(term), source))


def _dimensions(scene: Scene, node: Node) -> list[str]:
    return scene.sights.knowledge.dimensions_for(node.kind, scene.tree.about.category, node.concept)


def _first(names: Iterable[str], most: int) -> list[str]:
    return list(dict.fromkeys(names))[:most]


def _box(scene: Scene, node: Node) -> Box:
    return node.box or scene.canvas.box
