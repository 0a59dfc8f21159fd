"""What commenters noticed, why and with which feeling, tied to the node that they mean."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from whattree.schemas.label import id_of
from whattree.schemas.post import Comment
from whattree.schemas.tree import Analysis, Highlight, Opinion
from whattree.tasks.common.markup import QUOTED_CHARACTERS, excerpt, mask
from whattree.tasks.engines.assemble.pointing import Referents
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.comments import Remark, class_comments
from whattree.tasks.text.opinions import COUNTED, OVERALL
from whattree.tasks.text.opinions.clauses import grammar_of
from whattree.tasks.text.passage import WORDING

_INTENTS = {"positive": "praise", "negative": "complaint"}
_AIMLESS = "remark"


class _Point(NamedTuple):
    """One thing that a comment says of one node. A comment may make several."""

    node_id: str
    remark: Remark
    comment: Comment
    quote: str


def find_highlights(analysis: Analysis, knowledge: Knowledge) -> list[Highlight]:
    """One highlight for each node, intent and concern, those with most comments first.

    Praise and complaints are `analysis.opinions`. A comment that has no opinion, shows no other
    intent and points at nothing is in none.
    """
    if not analysis.roots:
        return []
    groups: dict[tuple[str, str, str | None], list[_Point]] = defaultdict(list)
    for point in _points(analysis, knowledge):
        groups[point.node_id, point.remark.intent, point.remark.concern].append(point)
    found = [_highlight(points, knowledge) for points in groups.values()]
    return sorted(found, key=lambda highlight: -len(highlight.comment_ids))


def _points(analysis: Analysis, knowledge: Knowledge) -> Iterator[_Point]:
    referents, opinions = Referents(analysis, knowledge), _by_comment(analysis.opinions)
    masked = {c.comment_id: mask(c.content or "")[0] for c in analysis.comments}
    remarks = class_comments([c.content or "" for c in analysis.comments], knowledge)
    for comment, remark in zip(analysis.comments, remarks, strict=True):
        text, own = masked[comment.comment_id], opinions[comment.comment_id]
        for opinion in own:
            yield _Point(
                opinion.node_id, _as_remark(opinion, remark, knowledge), comment, opinion.quote
            )
        # Stickers alone can praise. Words do so only through their opinions.
        if remark.intent in _INTENTS.values() and WORDING.search(text):
            remark = remark._replace(intent=_AIMLESS)
        node = referents.meant_by(text)
        if remark.intent != _AIMLESS or (node and not own):
            # The quotation begins at the clause that points at the node.
            clauses = grammar_of(knowledge).clauses(text) if node else []
            starts = (c.start for c in clauses if referents.meant_by(text[c.start : c.end]) is node)
            quote = (comment.content or "")[
                next(starts, 0) if len(text) > QUOTED_CHARACTERS else 0 :
            ]
            node = node or referents.meant_by(masked.get(comment.parent_comment_id or "", ""))
            yield _Point((node or analysis.roots[0]).node_id, remark, comment, quote)


def _by_comment(opinions: list[Opinion]) -> dict[str | None, list[Opinion]]:
    """Praise and complaints. Of a comparison's two, the first: that of the thing in hand."""
    counted = [o for o in opinions if o.polarity in _INTENTS and o.confidence >= COUNTED]
    firsts = {(o.comment_id, o.quote): o for o in reversed(counted)}
    found: dict[str | None, list[Opinion]] = defaultdict(list)
    for opinion in reversed(firsts.values()):
        found[opinion.comment_id].append(opinion)
    return found


def _as_remark(opinion: Opinion, whole: Remark, knowledge: Knowledge) -> Remark:
    """An opinion as a remark, with the feeling of the `whole` comment if that agrees."""
    intent = _INTENTS[opinion.polarity]
    emotion = whole.emotion if whole.intent == intent else knowledge.say(f"emotion_{intent}")
    return Remark(intent, None if id_of(opinion.aspect) == OVERALL else opinion.aspect, emotion)


def _highlight(points: list[_Point], knowledge: Knowledge) -> Highlight:
    points = sorted(points, key=lambda point: -(point.comment.likes or 0))
    intent, concern, _ = points[0].remark
    ids = list(dict.fromkeys(point.comment.comment_id for point in points))
    name = knowledge.cues["comment_intent"].get(intent)
    reason = knowledge.say(
        "highlight_concern" if concern else "highlight_reason",
        intent=name.zh if name else intent,
        concern=concern,
        n=len(ids),
    )
    if quote := next(filter(None, (excerpt(point.quote) for point in points)), None):
        reason = knowledge.say("highlight_quote", reason=reason, quote=quote)
    emotion = Counter(point.remark.emotion for point in points).most_common(1)[0][0]
    return Highlight(points[0].node_id, reason, emotion, ids, intent)
