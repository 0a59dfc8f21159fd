"""The local engine's answers for text."""

from __future__ import annotations

from typing import Final

from whattree.schemas.tree import MAX_DEPTH, Attribute, Field, Node, Span, Tree
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.describe import Describer
from whattree.tasks.text.labelling import Labeller
from whattree.tasks.text.meanings import main_concept, names_in, properties_of
from whattree.tasks.text.parts import TextSegment
from whattree.tasks.text.passage import Passage, Stretch
from whattree.tasks.text.relate import relate, saliences

# Nodes of other modalities whose `what` is text, and the field that their children index.
_CARRIERS: Final[dict[str, Field]] = {"text_overlay": "ocr", "speech": "speech"}
_CARRIED = "carried_text"
_KINDS = ("title", "body", _CARRIED, "section", "list", "list_item", "sentence", "phrase")


class _Parts(dict[Node, TextSegment]):
    """Where each open node of a tree lies in its passage."""


class TextReader:
    """Describes and divides text by rules and the packs' classifiers. It keeps no state."""

    identity = "text-31"
    """Raise it whenever this code would give a text another tree."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self._describer = Describer(knowledge)
        asked = {name for kind in _KINDS for name in knowledge.kinds[kind].dimensions}
        self._labeller = Labeller(asked.intersection(knowledge.examples.dimensions), knowledge)

    def read_level(self, tree: Tree, nodes: list[Node]) -> None:
        """Describe each node, and give those that divide their children."""
        parts = tree.state(_Parts)
        if parts is None:
            parts = tree.remember(_Parts())
        for node in nodes:
            if node.modality != "text" and not node.what.strip():
                continue
            part = parts.get(node) or self._open(tree, node)
            node.attributes += self._describer.describe(part, tree.post, tree.about.category)
            if node.modality == "text" and node not in parts:
                where = self._say("inside") if node.depth else self.knowledge.kinds[part.kind].zh
                node.attributes.append(Attribute("text_position", where, "measured"))
            if part.method is None:
                self._name(node, part.stretch)
                continue
            node.method = part.method
            node.children = self._children(node, part)
            node.relations += relate(part.stretch, part.method, part.pieces, self.knowledge)
            parts.update(zip(node.children, part.children, strict=True))

    def _say(self, position: str) -> str:
        return self.knowledge.say(f"text_{position}")

    def _name(self, leaf: Node, stretch: Stretch) -> None:
        """Concepts go on leaves. An overlay's own concept would mean that the thing is seen."""
        head, others = main_concept(stretch, self.knowledge)
        if head and leaf.modality == "text":
            leaf.concept = head
            leaf.attributes += properties_of(head, stretch, self.knowledge)
        elif head:
            others = [head, *others]
        concepts = self.knowledge.concepts
        leaf.attributes += [Attribute("mentions", concepts[name].zh, "rule") for name in others]
        leaf.attributes += names_in(stretch)

    def _open(self, tree: Tree, node: Node) -> TextSegment:
        """A root, or a node that another reader made, divided to the end and labelled."""
        kind = _CARRIED if node.kind in _CARRIERS else node.kind
        if kind == "hashtags" and node.what == " ".join(tree.post.hashtags):
            passage = Passage.of_tags(tree.post.hashtags)
        else:
            category = tree.about.category
            sought = self._describer.sought(kind, category)
            passage = Passage.of(node.what, sought, category, self.knowledge)
        whole = Stretch(passage, 0, len(node.what))
        part = TextSegment.divided(whole, kind, MAX_DEPTH - node.depth, self.knowledge)
        self._labeller.label(part)
        return part

    def _children(self, parent: Node, whole: TextSegment) -> list[Node]:
        if parent.kind in _CARRIERS or parent.span is None:
            field, shift = _CARRIERS.get(parent.kind, "ocr"), 0
        else:
            field, shift = parent.span.field, parent.span.start - whole.stretch.start
        children = []
        pieces, shares = whole.pieces, saliences(whole.children, self.knowledge)
        for index, ((passage, start, end), kind) in enumerate(pieces):
            where = "first" if index == 0 else "last" if index == len(pieces) - 1 else "middle"
            position = Attribute("text_position", self._say(where), "measured")
            children.append(
                Node(
                    "text",
                    kind,
                    passage.text[start:end],
                    span=Span(field, start + shift, end + shift),
                    media_index=parent.media_index,
                    attributes=[position],
                    salience=shares[index],
                )
            )
        return children
