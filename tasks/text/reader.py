"""The local engine's answers for text."""

from __future__ import annotations

from typing import Final

from whattree.schemas.tree import MAX_DEPTH, Attribute, Field, Node, Span, Tree
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.describe import Describer, Subject
from whattree.tasks.text.divide import METHODS, Piece
from whattree.tasks.text.meanings import main_concept
from whattree.tasks.text.passage import Passage, Stretch
from whattree.tasks.text.relate import relate, saliences

# Nodes of other modalities whose `what` is text, and the field that their children index.
_CARRIERS: Final[dict[str, Field]] = {"text_overlay": "ocr", "speech": "speech"}
_CARRIED = "carried_text"


class TextReader:
    """Describes and divides text by rules and the packs' lexicons. It keeps no state."""

    identity = "text-5"
    """Raise it whenever this code would give a text another tree."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self._describer = Describer(knowledge)

    def read_level(self, tree: Tree, nodes: list[Node]) -> None:
        """Describe each node, and give those that divide their children."""
        stretches: dict[Node, Stretch] = tree.scratch.setdefault("text", {})
        for node in nodes:
            if node.modality != "text" and not node.what.strip():
                continue
            kind = _CARRIED if node.kind in _CARRIERS else node.kind
            stretch = stretches.get(node) or self._open(tree, node, kind)
            method, pieces = self._divide(stretch, kind) if node.depth < MAX_DEPTH else (None, [])
            subject = Subject(stretch, kind, method, pieces, tree.post)
            node.attributes += self._describer.describe(subject, tree.about.category)
            if node.modality == "text" and node not in stretches:
                where = self.knowledge.kinds[kind].zh if node.depth == 0 else self._say("inside")
                node.attributes.append(Attribute("text_position", where, "measured"))
            if method is None:
                self._name(node, stretch)
                continue
            node.method = method
            node.children = self._children(node, stretch, pieces)
            node.relations += relate(stretch, method, pieces, self.knowledge)
            stretches.update(zip(node.children, (p.stretch for p in pieces), strict=True))

    def _say(self, position: str) -> str:
        return self.knowledge.say(f"text_{position}")

    def _name(self, leaf: Node, stretch: Stretch) -> None:
        """Concepts go on leaves. An overlay's own concept would mean that the thing is seen."""
        head, others = main_concept(stretch, self.knowledge)
        if head and leaf.modality == "text":
            leaf.concept = head
        elif head:
            others = [head, *others]
        concepts = self.knowledge.concepts
        leaf.attributes += [Attribute("mentions", concepts[name].zh, "rule") for name in others]

    def _open(self, tree: Tree, node: Node, kind: str) -> Stretch:
        """The passage of a root, or of a node that another reader made."""
        if node.kind == "hashtags" and node.what == " ".join(tree.post.hashtags):
            passage = Passage.of_tags(tree.post.hashtags)
        else:
            category = tree.about.category
            sought = self._describer.sought(kind, category)
            passage = Passage.of(node.what, sought, category, self.knowledge)
        return Stretch(passage, 0, len(node.what))

    def _divide(self, stretch: Stretch, kind: str) -> tuple[str | None, list[Piece]]:
        for method in self.knowledge.methods_for(kind):
            if method in METHODS:
                pieces = METHODS[method](stretch, kind, self.knowledge)
                if len(pieces) > 1:
                    return method, pieces
        return None, []

    def _children(self, parent: Node, whole: Stretch, pieces: list[Piece]) -> list[Node]:
        if parent.kind in _CARRIERS or parent.span is None:
            field, shift = _CARRIERS.get(parent.kind, "ocr"), 0
        else:
            field, shift = parent.span.field, parent.span.start - whole.start
        children = []
        shares = saliences(pieces)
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
