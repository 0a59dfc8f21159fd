"""Which node of a post a comment is about: by number, by quotation or by name."""

from __future__ import annotations

from collections.abc import Iterator

from whattree.schemas.tree import Analysis, Node
from whattree.tasks.common.markup import mask
from whattree.tasks.engines.assemble.features import concepts_of
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.mentions import Mention
from whattree.tasks.text.comments import LAST, item_number, picture_number
from whattree.tasks.text.passage import WORDING

_SHORTEST_QUOTE = 6  # Characters that a comment must repeat to be quoting a phrase.


class Referents:
    """The nodes of one post that a comment can point at. It needs nothing but stored rows."""

    def __init__(self, analysis: Analysis, knowledge: Knowledge) -> None:
        self.analysis, self.knowledge = analysis, knowledge
        self.pictures = {r.media_index: r for r in analysis.roots if r.modality == "image"}
        nodes = list(analysis.nodes())
        self.named = [(node, name) for node in nodes for name in concepts_of(node, knowledge)]
        self.lists = [node for node in nodes if node.kind == "list" or node.method == "items"]
        self.captions: dict[int | None, Node] = {}
        self.quotable: list[tuple[str, Node]] = []
        for node in nodes:
            if node.modality == "text" and node.kind in ("sentence", "list_item"):
                self.captions.setdefault(picture_number(mask(node.what)[0], knowledge), node)
            if not node.children and (node.modality == "text" or node.kind == "text_overlay"):
                wording = _wording(mask(node.what)[0])
                if len(wording) >= _SHORTEST_QUOTE:
                    self.quotable.append((wording, node))

    def meant_by(self, masked: str, before: str = "") -> Node | None:
        """The narrowest node that masked words point at. `before` is what led up to them.

        In 图二的裙子,真好看 the second clause points where the first does. A clause that names a
        thing of its own does not, even if the post has no node for it.
        """
        if before and not picture_number(masked, self.knowledge):
            if not self._things(masked) and not item_number(masked, self.knowledge):
                return self.meant_by(masked) or self.meant_by(before)
            if number := picture_number(before, self.knowledge):
                scope = self._picture(number)
                return (scope and self._by_name(masked, scope)) or self.meant_by(masked)
        if number := picture_number(masked, self.knowledge):
            if scope := self._picture(number) or self.captions.get(number):
                return self._by_name(masked, scope) or scope
            # The picture was not seen. The text stands in only if it names the thing just once.
            written = {n for _, n in self._matches(masked) if n.media_index is None}
            return written.pop() if len(written) == 1 else None
        number = item_number(masked, self.knowledge)
        if number and len(self.lists) == 1 and number <= len(self.lists[0].children):
            item = self.lists[0].children[number - 1]
            return self._by_name(masked, item) or item
        wording = _wording(masked)
        quoted = next((node for phrase, node in self.quotable if phrase in wording), None)
        return quoted or self._by_name(masked)

    def _picture(self, number: int) -> Node | None:
        if number == LAST:
            number = sum(item.kind == "image" for item in self.analysis.post.media)
        return self.pictures.get(number - 1)

    def _by_name(self, masked: str, scope: Node | None = None) -> Node | None:
        inside = set(scope.walk()) if scope else None
        matches = [m for m in self._matches(masked) if inside is None or m[1] in inside]
        return min(matches, key=lambda match: match[0])[1] if matches else None

    def _matches(self, masked: str) -> Iterator[tuple[tuple[int, ...], Node]]:
        """Nodes of a thing that the comment names, or of its kind (裙子 for 连衣裙), ranked."""
        knowledge = self.knowledge
        for start, end, said in self._things(masked):
            above = knowledge.lineage(said)[:2]
            for node, name in self.named:
                if name in above or said in knowledge.lineage(name):
                    yield (name != said, start - end, node.modality == "text"), node

    def _things(self, masked: str) -> list[Mention]:
        """What the words name: things if there are any, or else qualities such as a colour."""
        knowledge, lists = self.knowledge, self.knowledge.lists
        types = {
            mention: knowledge.concepts[mention.concept].type
            for mention in knowledge.mentions(masked, self.analysis.about.category)
        }
        noticed = [mention for mention in types if types[mention] not in lists["unnoticed_types"]]
        return [m for m in noticed if types[m] not in lists["qualifying_types"]] or noticed


def _wording(masked: str) -> str:
    return "".join(WORDING.findall(masked))
