"""What commenters noticed, why and with which feeling, tied to the node that they mean."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from whattree.schemas.post import Comment
from whattree.schemas.tree import Analysis, Highlight, Node
from whattree.tasks.common.markup import excerpt, mask
from whattree.tasks.engines.assemble.features import concepts_of
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.comments import LAST, Remark, class_comment, item_number, picture_number
from whattree.tasks.text.cues import cues_of
from whattree.tasks.text.passage import WORDING

_SHORTEST_QUOTE = 6  # characters that a comment must repeat to be quoting a phrase


def find_highlights(analysis: Analysis, knowledge: Knowledge) -> list[Highlight]:
    """One highlight for each node, intent and concern, those with most comments first.

    A comment that shows no intent and points at nothing is in none.
    """
    if not analysis.roots:
        return []
    targets = _Targets(analysis, knowledge)
    meant = {c.comment_id: targets.meant_by(c.content or "") for c in analysis.comments}
    aimless = cues_of("comment_intent", knowledge).default
    groups: dict[tuple[str, str, str | None], list[tuple[Comment, Remark]]] = defaultdict(list)
    for comment in analysis.comments:
        remark = class_comment(comment.content or "", knowledge)
        node = meant[comment.comment_id]
        if node or remark.intent != aimless:
            node = node or meant.get(comment.parent_comment_id or "") or analysis.roots[0]
            groups[node.node_id, remark.intent, remark.concern].append((comment, remark))
    found = [_highlight(key[0], said, knowledge) for key, said in groups.items()]
    return sorted(found, key=lambda highlight: -len(highlight.comment_ids))


def _highlight(node_id: str, said: list[tuple[Comment, Remark]], knowledge: Knowledge) -> Highlight:
    said = sorted(said, key=lambda pair: -(pair[0].likes or 0))
    intent, concern, _ = said[0][1]
    ids = list(dict.fromkeys(comment.comment_id for comment, _ in said))
    reason = knowledge.say(
        "highlight_concern" if concern else "highlight_reason",
        intent=cues_of("comment_intent", knowledge).names.get(intent, intent),
        concern=concern,
        n=len(ids),
    )
    if quote := next(filter(None, (excerpt(comment.content) for comment, _ in said)), None):
        reason = knowledge.say("highlight_quote", reason=reason, quote=quote)
    emotion = Counter(remark.emotion for _, remark in said).most_common(1)[0][0]
    return Highlight(node_id, reason, emotion, ids, intent)


class _Targets:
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

    def meant_by(self, text: str) -> Node | None:
        """The narrowest node that the comment points at: by number, by quotation or by name."""
        masked, _ = mask(text)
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
        knowledge, lists = self.knowledge, self.knowledge.lists
        types = {
            mention: knowledge.concepts[mention.concept].type
            for mention in knowledge.mentions(masked, self.analysis.about.category)
        }
        noticed = [mention for mention in types if types[mention] not in lists["unnoticed_types"]]
        heads = [mention for mention in noticed if types[mention] not in lists["qualifying_types"]]
        for start, end, said in heads or noticed:
            above = knowledge.lineage(said)[:2]
            for node, name in self.named:
                if name in above or said in knowledge.lineage(name):
                    yield (name != said, start - end, node.modality == "text"), node


def _wording(masked: str) -> str:
    return "".join(WORDING.findall(masked))
