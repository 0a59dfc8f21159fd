"""Cuts inside a clause, where there is no punctuation to go by.

A clause is cut only between two things that each mean something, and only where the second
can begin a phrase. What cannot be cut cleanly stays whole.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from whattree.schemas.tree import Attribute
from whattree.tasks.common.markup import EMOJI
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.segment import words
from whattree.tasks.text.cues import listed
from whattree.tasks.text.passage import Stretch

_RUN_ON = 18  # characters; a shorter clause is read in one breath
_SHORTEST_CLAUSE = 5
_SHORTEST_BESIDE_EMOJI = 4
_EMOJI_RUN = re.compile(f"{EMOJI}[{EMOJI} ]*")
SAID_OF_THINGS = ("call_to_act", "promise", "feeling")
_COMMENTS = (*SAID_OF_THINGS, "price", "claim")
_SEPARATOR = re.compile(r"[、+/&·][\W_]*|(?<![a-z0-9]) +(?![a-z])")
_ATTRIBUTIVE = "的"


class Anchor(NamedTuple):
    """Words that mean something."""

    start: int
    end: int
    sense: str
    """The type of the concept that they name, `price`, or the dimension that they show."""


def anchors(stretch: Stretch, knowledge: Knowledge) -> list[Anchor]:
    """The things, prices, claims, feelings and calls to act in a stretch, in order."""
    passage, start, end = stretch
    found = [
        Anchor(a, b, knowledge.concepts[name].type) for a, b, name in passage.named(start, end)
    ]
    for dimension, hits in passage.found(start, end).items():
        if dimension in SAID_OF_THINGS:
            found += [Anchor(hit.start, hit.end, dimension) for hit in hits]
        elif dimension == "detail":
            found += [Anchor(hit.start, hit.end, "price") for hit in hits if hit.cue == "price"]
    return sorted(found)


def main_concept(stretch: Stretch, knowledge: Knowledge) -> tuple[str | None, list[str]]:
    """What a phrase is about, and the other concepts in it. A Chinese phrase ends on its head."""
    passage, start, end = stretch
    names = [named.concept for named in passage.named(start, end)]
    if not names:
        return None, []
    qualifying = knowledge.lists["qualifying_types"]
    things = [name for name in names if knowledge.concepts[name].type not in qualifying]
    described = [said.concept for said in passage.properties(start, end)]
    head = (described or things or names)[-1]
    return head, [name for name in dict.fromkeys(names) if name != head]


def properties_of(concept: str | None, stretch: Stretch, knowledge: Knowledge) -> list[Attribute]:
    """The values of a thing's own dimensions, each with its quote."""
    passage, start, end = stretch
    found = (
        Attribute(name, knowledge.cues[name][cue].zh, "rule", quote=passage.text[a:b])
        for _, thing, name, cue, a, b in passage.properties(start, end)
        if thing == concept
    )
    return list(dict.fromkeys(found))


def names_in(stretch: Stretch) -> list[Attribute]:
    """The names that no pack lists, each under the dimension for its type."""
    passage, start, end = stretch
    found = (
        Attribute(
            f"{name.type}_name", passage.masked[name.start : name.end], "rule", name.confidence
        )
        for name in passage.names(start, end)
    )
    return list(dict.fromkeys(found))


def connective_cuts(stretch: Stretch, knowledge: Knowledge) -> list[int]:
    """Before 但是, 然后 and the like, in a clause that runs on."""
    passage, start, end = stretch
    cuts = [start]
    if end - start >= _RUN_ON:
        for found in listed("connectives", knowledge).finditer(passage.masked, start, end):
            cut = found.start()
            long = min(passage.size(cuts[-1], cut), passage.size(cut, end)) >= _SHORTEST_CLAUSE
            if long and _can_begin(stretch, cut, found.end(), knowledge):
                cuts.append(cut)
    return cuts[1:]


def emoji_cuts(stretch: Stretch, knowledge: Knowledge) -> list[int]:
    """After an emoji that stands for a comma, and not one that illustrates a word: 大海🌊的样子."""
    passage, start, end = stretch
    cuts, masked, lists = [start], passage.masked, knowledge.lists
    for found in _EMOJI_RUN.finditer(masked, start, end):
        cut = found.end()
        if (
            min(passage.size(cuts[-1], cut), passage.size(cut, end)) >= _SHORTEST_BESIDE_EMOJI
            and not masked.endswith(tuple(lists["unfinished"]), start, found.start())
            and not masked.startswith(tuple(lists["continuing"]), cut)
        ):
            cuts.append(cut)
    return cuts[1:]


def meaning_cuts(stretch: Stretch, knowledge: Knowledge) -> list[int]:
    """Between a thing and the next, or what is said of it: 这件大衣|真的显瘦|才199元."""
    cuts: list[int] = []
    passage, reach, end = stretch
    if not passage.found(reach, end) and len(passage.named(reach, end)) < 2:
        return cuts
    for left, right in pairwise(anchors(stretch, knowledge)):
        reach = max(reach, left.end)
        if reach <= right.start and (
            cut := _cut_between(stretch, left._replace(end=reach), right, knowledge)
        ):
            cuts.append(cut)
    return cuts


def _cut_between(stretch: Stretch, left: Anchor, right: Anchor, knowledge: Knowledge) -> int | None:
    masked, after = stretch.passage.masked, left.end
    if (mark := _SEPARATOR.match(masked, after, right.start)) and mark.end() == right.start:
        return right.start
    if masked.startswith(_ATTRIBUTIVE, right.end, stretch.end - 2):
        return None
    opener = listed("phrase_openers", knowledge).search(masked, after, right.start)
    if opener and _can_begin(stretch, *opener.span(), knowledge):
        return opener.start()
    if after < right.start or left.sense in _COMMENTS or right.sense not in _COMMENTS:
        return None
    closes = not stretch.passage.size(right.end + 1, stretch.end)
    return after if closes or right.sense == "price" else None


def _can_begin(stretch: Stretch, start: int, end: int, knowledge: Knowledge) -> bool:
    """Whether a word starts here, after one that can end a phrase."""
    masked = stretch.passage.masked
    left = max(stretch.start, start - 6)
    spans = words(masked[left : min(stretch.end, end + 4)], knowledge)
    for (before, cut), (_, stop) in pairwise(spans):
        if left + cut == start:
            whole = left + stop == end or end - start > 1
            return whole and masked[left + before : start] not in knowledge.lists["unfinished"]
    return False
