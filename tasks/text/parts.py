"""A text divided all the way down, before any node is made of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from whattree.schemas.tree import Attribute
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.divide import ABOVE_SENTENCES, METHODS, Piece
from whattree.tasks.text.passage import Stretch

TAG_KINDS = ("hashtags", "tag_group", "hashtag")


@dataclass(slots=True, eq=False)
class TextSegment:
    """A stretch of text, and the parts that it divides into."""

    stretch: Stretch
    kind: str
    method: str | None = None
    """How it divides. None: it does not."""
    children: list[TextSegment] = field(default_factory=list)
    labels: dict[str, list[Attribute]] = field(default_factory=dict)
    """Its values of the dimensions that are taught by examples."""

    @classmethod
    def divided(cls, stretch: Stretch, kind: str, levels: int, knowledge: Knowledge) -> TextSegment:
        """By the first of the kind's methods that gives two pieces, `levels` deep at most."""
        for method in knowledge.methods_for(kind) if levels > 0 else ():
            pieces = METHODS[method](stretch, kind, knowledge) if method in METHODS else []
            if len(pieces) > 1:
                children = [cls.divided(*piece, levels - 1, knowledge) for piece in pieces]
                return cls(stretch, kind, method, children)
        return cls(stretch, kind)

    @property
    def pieces(self) -> list[Piece]:
        return [Piece(child.stretch, child.kind) for child in self.children]

    @property
    def is_long(self) -> bool:
        """Whether it is made of sentences. A title is read at a glance, however it divides."""
        return self.method in ABOVE_SENTENCES and self.kind != "title"

    @property
    def is_tags(self) -> bool:
        return self.kind in TAG_KINDS or (self.kind != "phrase" and self.stretch.only_tags())

    def walk(self) -> Iterator[TextSegment]:
        """This part and all below it, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()

    def sentences(self) -> list[TextSegment]:
        """The parts in it that are one sentence each, in order. Tags are none."""
        if self.is_long:
            return [sentence for child in self.children for sentence in child.sentences()]
        return [] if self.is_tags else [self]
