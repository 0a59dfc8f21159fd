"""A node's `what` and attributes, in the packs' words."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from whattree.schemas.label import Label
from whattree.schemas.tree import Attribute, Box, Node, Source
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.media.arrays import Floats, Mask, area
from whattree.tasks.pictures import measures, style
from whattree.tasks.pictures.measures import RegionSample
from whattree.tasks.pictures.panels import layout
from whattree.tasks.pictures.relations import quoted
from whattree.tasks.pictures.scene import Instance, Scene, TextLine
from whattree.tasks.pictures.text_lines import TextBlock

_ALWAYS = ("colour", "area", "position")
_MEASURED: dict[str, Callable[[RegionSample], str]] = {
    "colour": lambda sample: sample.colours[0][0],
    "area": RegionSample.area,
    "position": RegionSample.position,
    "light": RegionSample.light,
    "palette": RegionSample.palette,
    "saturation": RegionSample.saturation,
    "free_space": RegionSample.free_space,
    "texture": RegionSample.texture,
    "frame_shape": lambda sample: measures.frame_shape(sample.box),
}

# Set by eye.
_MUCH_TEXT = 40  # characters
_PRINTED_LINES = 3  # of the print on an object, the largest
_MAIN_COLOUR = 0.5  # of an object: with less in one colour, its name has none
_QUALIFIERS = 2  # the judged values that a thing is called by
_NAMED_OBJECTS = 4  # in a picture's sentence
_QUOTED = 24  # characters of its first text
_MIN_PERSON = 0.02  # of the frame: a smaller person is a passer-by


def measure(scene: Scene, node: Node, mask: Mask) -> RegionSample:
    """Add the measured dimensions that the node's kind has and that it still lacks."""
    sample = RegionSample(
        scene.canvas, mask if mask.any() else scene.canvas.rectangle(_box(scene, node))
    )
    for dimension in dict.fromkeys([*_dimensions(scene, node), *_ALWAYS]):
        if dimension in _MEASURED and not node.values(dimension):
            value = _MEASURED[dimension](sample)
            value = value if dimension == "area" else scene.vocab.knowledge.say(value)
            node.attributes.append(Attribute(dimension, value, "measured"))
    return sample


def object_node(scene: Scene, instance: Instance) -> Node:
    """A node for an instance, with what was learnt in finding it."""
    node = Node("image", "object", "", concept=instance.concept, attributes=[*instance.judged])
    note_outline(scene.vocab.knowledge, node, passed=instance.segmented)
    largest = sorted(instance.printed, key=lambda line: -line.height)[:_PRINTED_LINES]
    if words := " ".join(line.text for line in sorted(largest, key=lambda line: line.box.y0)):
        node.attributes.append(Attribute("print", words, "detector"))
    return node


def note_outline(knowledge: Knowledge, node: Node, *, passed: bool) -> None:
    """Say whether the node's mask was cut, or is its box."""
    value = knowledge.say("outline_cut" if passed else "outline_box")
    node.attributes.append(Attribute("outline", value, "detector"))


def overlay_node(scene: Scene, block: TextBlock) -> Node:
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


def name_part(scene: Scene, node: Node, sample: RegionSample) -> None:
    """A phrase for an object or a background."""
    say = scene.vocab.knowledge.say
    if node.kind == "background":
        node.what = say("seen_background", colour=say(sample.colours[0][0]))
    else:
        node.what = _phrase(scene, node.concept, node.attributes, sample)


def _phrase(
    scene: Scene, concept: str | None, attributes: Sequence[Attribute], sample: RegionSample
) -> str:
    """A thing by its colour and by what was judged of it: 黑色的长款皮革外套."""
    vocab, say = scene.vocab, scene.vocab.knowledge.say
    name, (colour, share) = vocab.chinese(concept), sample.colours[0]
    values = [a.value for a in attributes if a.dimension in vocab.looks]
    for value in reversed(values[:_QUALIFIERS]):
        name = say("seen_qualified", value=value, name=name)
    if vocab.has(concept, "living") or share < _MAIN_COLOUR:
        return name
    return say("seen_coloured", colour=say(colour), name=name)


def describe_frame(
    scene: Scene,
    node: Node,
    sample: RegionSample,
    kind: str,
    embedding: Floats | None,
    instances: Sequence[Instance] | None,
    overlaid: Sequence[TextLine],
) -> None:
    """A picture or panel that has its children. `instances` is None if none were sought."""
    vocab, say = scene.vocab, scene.vocab.knowledge.say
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
    outermost = [t for child in objects if (t := scene.state.instances.get(child))]
    leading = [shown for instance in outermost for shown in _shown(scene, instance)]
    concepts = [c for c in (node.concept, *(t.concept for t in leading)) if c]
    if vocab.bears(node.concept):
        concepts = [*concepts[1:], concepts[0]]

    _note(scene, node, "picture_style", kind, "detector")
    if node.kind == "picture":
        _note(scene, node, "layout", layout(panels), "measured")
    _note(scene, node, "text_amount", amount, "measured")
    if concepts and (node.concept or leading[0].concept):
        node.attributes.append(Attribute("subject", vocab.chinese(concepts[0]), "detector"))
    if instances is not None:
        boxes = [_box(scene, n) for n in ([node] if node.concept else objects)]
        _note(scene, node, "composition", measures.composition(sample.box, boxes), "measured")
    if instances is not None and kind in style.PHOTOGRAPHED:
        _note(scene, node, "people", _people(scene, instances, sample.box), "detector")
    # A collage has no one setting or shot, but may show a before and an after.
    asked = _dimensions(scene, node) if kind in (style.PHOTO, style.PRODUCT) else []
    for dimension in ["action"] if kind == style.COLLAGE else asked:
        if embedding is not None and vocab.is_seen_whole(dimension) and not node.values(dimension):
            _note(scene, node, dimension, style.classified(scene, embedding, dimension), "detector")

    details = say("seen_panels", n=len(panels)) if panels else ""
    for action in node.values("action"):
        details += say("seen_action", action=action)
    details += _things(scene, node, leading)
    if texts:
        details += say("seen_words", words=quoted(texts[0].what, _QUOTED))
    if node.kind == "picture":
        node.what = say(
            "seen_picture", palette=say(sample.palette()), style=say(kind), details=details
        )
    else:
        node.what = say(
            "seen_panel", place=say(sample.position()), style=say(kind), details=details
        )


def _things(scene: Scene, node: Node, leading: Sequence[Instance]) -> str:
    """The clauses on what a picture shows, and on what its first person wears."""
    vocab, say = scene.vocab, scene.vocab.knowledge.say
    broader = {name for t in leading for name in vocab.lineage(t.concept)[1:]}
    firsts = {t.concept: t for t in reversed(leading) if t.concept and t.concept not in broader}
    named = sorted(firsts.values(), key=leading.index)[:_NAMED_OBJECTS]
    worn = [
        part
        for wearer in named[:1]
        for part in sorted(wearer.walk(), key=lambda t: t.box.y0)
        if part is not wearer and "clothing" in vocab.lineage(part.concept)
    ][:_NAMED_OBJECTS]

    def called(instance: Instance) -> str:
        sample = RegionSample(scene.canvas, scene.canvas.unpack(instance.mask))
        return _phrase(scene, instance.concept, instance.judged, sample)

    # A quick look has only the names that the whole picture suggests.
    said = {vocab.chinese(name) for name in (*broader, *firsts)}
    suggested = [] if worn else [name for name in node.values("shows") if name not in said]
    shown = [*map(called, named), *suggested][:_NAMED_OBJECTS]
    if node.concept:
        shown.insert(len(shown) if vocab.bears(node.concept) else 0, vocab.chinese(node.concept))
    clauses = [("seen_things", shown)]
    if worn:
        clauses = [("seen_wearing", [*map(called, worn)]), ("seen_things", shown[1:])]
    return Label("").join(
        say(term, things=say("seen_and").join(dict.fromkeys(names)))
        for term, names in clauses
        if names
    )


def _shown(scene: Scene, instance: Instance) -> list[Instance]:
    """A thing, after those that it bears: a picture is of the cake, not of its table."""
    parts = instance.parts if scene.vocab.bears(instance.concept) else []
    ranked = sorted(parts, key=lambda part: -area(part.box))
    return [*(shown for part in ranked for shown in _shown(scene, part)), instance]


def _people(scene: Scene, instances: Sequence[Instance], frame: Box) -> str:
    """Passers-by in the distance are not counted."""
    near = [
        scene.vocab.lineage(t.concept)
        for t in instances
        if area(t.box) >= _MIN_PERSON * area(frame)
    ]
    people = sum("person" in lineage for lineage in near)
    if people:
        return "people_one" if people == 1 else "people_several"
    return "people_hand" if any("hand" in lineage for lineage in near) else "people_none"


def _note(scene: Scene, node: Node, dimension: str, term: str | None, source: Source) -> None:
    if term and dimension in _dimensions(scene, node):
        node.attributes.append(Attribute(dimension, scene.vocab.knowledge.say(term), source))


def _dimensions(scene: Scene, node: Node) -> list[str]:
    return scene.vocab.knowledge.dimensions_for(node.kind, scene.tree.about.category, node.concept)


def _box(scene: Scene, node: Node) -> Box:
    return node.box or scene.canvas.box
