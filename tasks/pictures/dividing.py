"""One node at a time: what it is, whether it divides, and into what."""

from __future__ import annotations

from collections.abc import Sequence

from whattree.schemas.tree import Box, Node
from whattree.tasks.media.arrays import Floats, Mask, area, clip, inside, size_of
from whattree.tasks.pictures import describe, style, whole
from whattree.tasks.pictures.main_things import main_things
from whattree.tasks.pictures.objects import find_instances, sort_out_text, zoomed
from whattree.tasks.pictures.panels import find_panels, is_grid, strip_sections
from whattree.tasks.pictures.relations import relate, weigh
from whattree.tasks.pictures.scene import Instance, Scene, TextLine, is_strip
from whattree.tasks.pictures.segmentation import fills, segment_boxes, share_out
from whattree.tasks.pictures.text_lines import CRISP, group, read_lines, text_mask

Claims = list[tuple[Node, Mask]]

# Set by eye.
_MIN_SIDE = 32  # pixels: a smaller picture is described by its colour alone
_MAX_PANELS_CLASSIFIED = 9  # a 3 x 3 grid's; further panels take the whole's style
_IN_PANEL = 0.85  # of a line's box: with no more in any one panel, it lies across them
_POSTER_AS_COLLAGE = 0.7  # of a poster: its panels must cover more, or it stays whole


def read_picture(scene: Scene, node: Node) -> None:
    """The kind first, then the text, then panels if it has any, or else things.

    A quick look does the same, but searches for no objects.
    """
    canvas, methods = scene.canvas, scene.vocab.knowledge.methods_for(node.kind)
    node.box = frame = canvas.box
    region = canvas.mask_of(node)
    if min(size_of(frame)) < _MIN_SIDE:
        sample = describe.measure(scene, node, region)
        node.what = scene.vocab.knowledge.say(
            "seen_tiny", colour=scene.vocab.knowledge.say(sample.colours[0][0])
        )
        return
    embedding = whole.embed(scene.networks, canvas.image, scene.preset)
    node.vector = whole.unit(embedding).tolist()
    photograph = style.looks_photographed(scene, embedding)
    lines = read_lines(scene, photograph=photograph) if "overlays" in methods else []
    scene.state.style = kind = style.classify_style(scene, frame, embedding, lines)
    if kind not in (style.TEXT_CARD, style.SCREENSHOT, style.ILLUSTRATION):
        node.attributes += main_things(scene, embedding)
    boxes, node.method = _panels(scene, kind, embedding, lines, methods)
    if not boxes:
        if scene.tree.quick and kind != style.TEXT_CARD and not is_strip(frame):
            scene.networks.keep_patches(canvas.image, scene.preset.siglip_side)
        _read_frame(scene, node, region, kind, embedding, lines)
        return
    overlaid = [line for line in lines if line.crisp >= CRISP or kind not in style.PHOTOGRAPHED]
    claims: Claims = []
    for box in boxes:
        panel = Node("image", "panel", "")
        scene.state.lines[panel] = [line for line in lines if inside(line.box, box) > _IN_PANEL]
        claims.append((panel, canvas.rectangle(box)))
    across = [line for line in overlaid if all(inside(line.box, box) <= _IN_PANEL for box in boxes)]
    _adopt(scene, node, region, [*_overlays(scene, across), *claims])
    if node.method == "panels":
        kind = style.COMIC if kind == style.ILLUSTRATION else style.COLLAGE
    sample = describe.measure(scene, node, region)
    describe.describe_frame(scene, node, sample, kind, embedding, None, overlaid)


def read_panel(scene: Scene, node: Node) -> None:
    """As a picture. A comic's panels, and those beyond the budget, are of the whole's kind."""
    state, frame = scene.state, node.box or scene.canvas.box
    lines, kind, embedding = state.lines.pop(node, []), state.style or style.PHOTO, None
    allowed = 0 if scene.tree.quick else _MAX_PANELS_CLASSIFIED
    if kind != style.ILLUSTRATION and state.panels_classified < allowed:
        state.panels_classified += 1
        embedding = scene.networks.embed_image(scene.canvas.crop(frame), scene.preset.crop_side)
        kind = style.classify_style(scene, frame, embedding, lines)
    _read_frame(scene, node, scene.canvas.mask_of(node), kind, embedding, lines)


def read_part(scene: Scene, node: Node) -> None:
    """An object, a block of text or a background."""
    vocab, region = scene.vocab, scene.canvas.mask_of(node)
    sample = describe.measure(scene, node, region)
    if not node.what:
        describe.name_part(scene, node, sample)
    methods = vocab.knowledge.methods_for(node.kind)
    if node.kind != "object" or "parts" not in methods or not vocab.parts(node.concept):
        return
    node.method = "parts"
    if instance := scene.state.instances.pop(node, None):
        _adopt(scene, node, region, _objects(scene, zoomed(scene, instance, region).parts))


def segment_proposed(scene: Scene, parent: Node, proposed: Sequence[Node]) -> None:
    """Make children of nodes that have only boxes."""
    canvas, region = scene.canvas, scene.canvas.mask_of(parent)
    frame = parent.box or canvas.box
    boxes = {n: clip(n.box, frame) for n in proposed if n.box and area(clip(n.box, frame))}
    masks = {node: canvas.rectangle(box) for node, box in boxes.items()}
    windows: dict[Box, list[Node]] = {}
    for node, box in boxes.items():
        if node.kind == "object":
            windows.setdefault(scene.window_for(box) or canvas.box, []).append(node)
    for window, nodes in windows.items():
        asked = [boxes[node] for node in nodes]
        results = segment_boxes(scene, window, asked, region, hollow=asked)
        for node, (masks[node], passed, _) in zip(nodes, results, strict=True):
            describe.note_outline(scene.vocab.knowledge, node, passed=passed)
    _adopt(scene, parent, region, [c for c in masks.items() if c[0].kind != "background"])
    for child in parent.children:
        sample = describe.measure(scene, child, canvas.mask_of(child))
        if not child.what and child.kind == "background":
            describe.name_part(scene, child, sample)


def _panels(
    scene: Scene, kind: str, embedding: Floats, lines: Sequence[TextLine], methods: Sequence[str]
) -> tuple[list[Box], str | None]:
    canvas = scene.canvas
    if "panels" in methods and kind not in (style.TEXT_CARD, style.SCREENSHOT):
        words = text_mask(canvas, [line for line in lines if line.crisp >= CRISP])
        found = find_panels(canvas.pixels, words, drawn=kind == style.ILLUSTRATION)
        # A strip's embedding is only of its first screenful.
        evident = kind == style.ILLUSTRATION or is_grid(found) or is_strip(canvas.box)
        if not evident and not style.looks_joined(scene, embedding):
            found = []
        # A poster has boxes and banners. It is a collage only if pictures fill it.
        if found and (
            kind != style.POSTER or sum(map(area, found)) > _POSTER_AS_COLLAGE * canvas.cells
        ):
            return [canvas.box_at(*box) for box in found], "panels"
    # A panorama is one scene, and text needs no sections to be read.
    tall = is_strip(canvas.box) and canvas.rows > canvas.columns
    if "strip_sections" in methods and tall and kind != style.TEXT_CARD:
        return [canvas.box_at(*box) for box in strip_sections(canvas.pixels)], "strip_sections"
    return [], None


def _read_frame(
    scene: Scene,
    node: Node,
    region: Mask,
    kind: str,
    embedding: Floats | None,
    lines: list[TextLine],
) -> None:
    frame, methods = node.box or scene.canvas.box, scene.vocab.knowledge.methods_for(node.kind)
    instances = None
    if "objects" in methods and kind != style.TEXT_CARD and not scene.tree.quick:
        node.method = "objects"
        instances = find_instances(scene, frame, region, kind, embedding)
        warning = f"picture {node.media_index}: too long to search all of it for objects"
        if instances is None and warning not in scene.tree.warnings:
            scene.tree.warnings.append(warning)
    elif "overlays" in methods:
        node.method = "overlays"
    overlaid = sort_out_text(scene, instances or [], lines, kind)
    # What fills the frame is the frame, so its parts are the frame's.
    shown = list(instances or [])
    for instance in instances or []:
        if fills(scene.canvas.unpack(instance.mask), region):
            if not node.concept:
                node.concept = instance.concept
                node.attributes += instance.judged
            shown = [other for other in shown if other is not instance] + instance.parts
    _adopt(scene, node, region, [*_overlays(scene, overlaid), *_objects(scene, shown)])
    sample = describe.measure(scene, node, region)
    describe.describe_frame(scene, node, sample, kind, embedding, instances, overlaid)


def _overlays(scene: Scene, lines: Sequence[TextLine]) -> Claims:
    blocks = group(lines, scene.canvas.box, scene.vocab.knowledge.lists["watermark_patterns"])
    return [(describe.overlay_node(scene, b), text_mask(scene.canvas, b.lines)) for b in blocks]


def _objects(scene: Scene, instances: Sequence[Instance]) -> Claims:
    """The largest first, so that it has first call on the budget for a closer look."""
    claims = []
    for instance in sorted(instances, key=lambda instance: -area(instance.box)):
        node = describe.object_node(scene, instance)
        scene.state.instances[node] = instance
        claims.append((node, scene.canvas.unpack(instance.mask)))
    return claims


def _adopt(scene: Scene, parent: Node, region: Mask, claims: Claims) -> None:
    children = share_out(scene.canvas, parent, region, claims)
    parent.children = [node for node, _ in children]
    if not children:
        return
    say, last = scene.vocab.knowledge.say, parent.children[-1]
    if last.kind == "background" and parent.kind == "object":
        name = scene.vocab.chinese(parent.concept) if parent.concept else parent.what
        last.what = say("seen_body", name=name)
    elif last.kind == "background" and any(node.kind == "panel" for node in parent.children):
        last.what = say("seen_gutter")
    weigh(scene.vocab, parent, parent.box or scene.canvas.box, children)
    parent.relations = parent.relations or relate(scene.canvas, scene.vocab, parent, children)
