"""How the pieces of a text stand to each other, and how attention falls among them."""

from __future__ import annotations

import re
from itertools import pairwise

from whattree.schemas.label import id_of
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.divide import Piece
from whattree.tasks.text.layout import whole_listing
from whattree.tasks.text.parts import TextSegment
from whattree.tasks.text.passage import WORDING, Stretch

_TAGS = ("hashtag", "tag_group")
_ENDS_ON = re.compile(r"([:?])[\W_]*$")
_MOST_RELATIONS = 6

_FIRST_PIECE = 1.5
_HAS_ROLE = 1.3
_NAMES_SOMETHING = 1.3
_TAG_SALIENCE = 0.5


def relate(whole: Stretch, method: str, pieces: list[Piece], knowledge: Knowledge) -> list[str]:
    """The pieces' order, and then the ties between neighbours that their wording shows."""
    if method == "items":
        listing = whole_listing(whole)
        term = "text_numbered" if listing and listing.numbered else "text_side_by_side"
        return [knowledge.say(term, n=len(pieces))]
    if all(piece.kind in _TAGS for piece in pieces):
        return [knowledge.say("text_side_by_side", n=len(pieces))]
    ties = [
        knowledge.say(tie, a=index, b=index + 1)
        for index, (before, after) in enumerate(pairwise(pieces), 1)
        if (tie := _tie(before, after, method, knowledge))
    ]
    if len(ties) < len(pieces) - 1:
        listed = method == "meanings" and whole.masked.count("、") >= len(pieces) - 1
        ties.insert(
            0, knowledge.say("text_side_by_side" if listed else "text_in_turn", n=len(pieces))
        )
    return ties[:_MOST_RELATIONS]


def _tie(before: Piece, after: Piece, method: str, knowledge: Knowledge) -> str | None:
    if after.kind in _TAGS:
        return None if before.kind in _TAGS else "text_tags"
    passage, start, end = after.stretch
    first = WORDING.search(passage.masked, start, end)
    if first and (hits := after.stretch.hits("tie")) and hits[0].start == first.start():
        term = f"text_{hits[0].cue}"
        return term if term in knowledge.terms else None
    mark = _ENDS_ON.search(passage.masked, max(before.stretch.start, start - 12), start)
    if (mark and mark[1] == ":") or (after.kind == "list" and before.kind == "sentence"):
        return "text_introduces"
    if mark and "?" not in after.stretch.masked:
        return "text_answers"
    if method == "meanings" and "、" not in before.stretch.masked:
        named = passage.named(before.stretch.start, start)
        return "text_comments" if named and not passage.named(start, end) else None
    return None


def saliences(parts: list[TextSegment], knowledge: Knowledge) -> list[float]:
    """The root of a piece's length, raised if it comes first, has a role or names something."""
    shares, plain = [], knowledge.dimensions["role"].default
    for index, part in enumerate(parts):
        stretch = part.stretch
        if part.kind in _TAGS:
            share = _TAG_SALIENCE * len(stretch.passage.tags(stretch.start, stretch.end)) ** 0.5
        else:
            share = max(stretch.size(), 1) ** 0.5
            if any(id_of(role.value) != plain for role in part.labels.get("role", ())):
                share *= _HAS_ROLE
            if stretch.passage.named(stretch.start, stretch.end):
                share *= _NAMES_SOMETHING
        shares.append(share * (_FIRST_PIECE if index == 0 else 1))
    return shares
