"""A body's moves, found by its layout: the first words, the lists, the prose between, the last."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from whattree.schemas.tree import Node
from whattree.tasks.common.markup import mask, tags_in, without
from whattree.tasks.common.spelling import fold, letters
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.review.signs import matched
from whattree.tasks.text.beats import LIST, SECTIONS, SURE, BodyPiece, sentences_of, units_of

OPENING, MIDDLE, ENDING = "opening", "middle", "ending"

_LEAST_LETTERS = 3  # With fewer, a line is a date or a signature.
_CHAPTER = re.compile(r"\[时刻\]|^\s*\d\d?[:：]\d\d\s+\d+[.、]")
_WHOLE_THOUGHT = 10  # Characters. A first or last line with fewer takes in its neighbour.
_FULL_LINE = 12  # Characters. A shorter line was broken on purpose.
_ASIDE = 45  # Letters, at most.
_CLOSING = ("call", "question", "recommendation")
_MOST_BETWEEN = 4
_FEWEST_ITEMS = 3  # Of a list with no numbers. Two lines that open with an emoji are no list.


class Move(NamedTuple):
    """A stretch of the body."""

    place: str
    """`OPENING`, `MIDDLE`, `ENDING`, `LIST` or `SECTIONS`."""
    role: str | None
    """What most of it does, where that is sure."""
    nodes: list[Node]
    """Its sentences, items or sections."""


def moves_of(body: Node, knowledge: Knowledge, title: str = "") -> list[Move]:
    """In reading order; between the first and the last, only the longest few. Asides make none,
    and nor does the title said again."""
    units = [each for unit in units_of(body, knowledge) for each in _opened(unit, body, knowledge)]
    asides = {node for aside in asides_of(body) for node in aside.walk()}
    units = _unwrapped([u for u in units if _is_listed(u) or u.node not in asides], knowledge)
    said = letters(without(title))
    units = [unit for unit in units if _is_listed(unit) or _is_worded(unit.node.what, said)]
    first = _thought(units, to_a_stop=True)
    last = _thought(units[: len(first) - 1 : -1] if first else units[::-1])[::-1]
    if last and _says("runs_on", last[0].node.what) and _role(last, by_words=True) not in _CLOSING:
        last = []  # The body only stops.
    stretches: list[tuple[str, list[BodyPiece]]] = []
    for listed, group in groupby(units[len(first) : len(units) - len(last)], _is_listed):
        run = list(group)
        stretches += [(str(unit.role), [unit]) for unit in run] if listed else [(MIDDLE, run)]
    longest = sorted(stretches, key=lambda each: -sum(unit.size for unit in each[1]))
    stretches = [each for each in stretches if each in longest[:_MOST_BETWEEN]]
    return [
        Move(place, None, own[0].node.children)
        if place in (LIST, SECTIONS)
        else Move(place, _role(own, by_words=place != MIDDLE), [unit.node for unit in own])
        for place, own in ((OPENING, first), *stretches, (ENDING, last))
        if own
    ]


def asides_of(body: Node) -> list[Node]:
    """Its sentences that are no part of the writing. A campaign or a dated offer takes its
    paragraph with it, unless that is most of the body."""
    sentences = sentences_of(body)
    dated = {node for node in sentences if _says("campaigns", node.what)}
    for part in body.children:
        if 2 * len(part.what) < len(body.what) and not dated.isdisjoint(own := sentences_of(part)):
            dated.update(own)
    return [node for node in sentences if node in dated or _is_aside(node)]


def _is_aside(sentence: Node) -> bool:
    """Whether it is about the posting and not the subject: a disclaimer, a credit, a notice to
    commenters, a row of words for search. A long sentence that holds one says more besides."""
    is_short = len(letters(without(sentence.what))) <= _ASIDE
    declares = sentence.has("role", "disclaimer") or _says("asides", sentence.what)
    return (is_short and declares) or _says("only_for_search", sentence.what)


def _says(kind: str, text: str) -> bool:
    return bool(matched(built_in("advice/teardown.yaml")[kind], without(text)))


def _opened(unit: BodyPiece, body: Node, knowledge: Knowledge) -> list[BodyPiece]:
    """Prose whose every paragraph opens with an emoji is no list, and gives its sentences."""
    if unit.role == LIST and not unit.node.has("list_style", "list_numbered"):
        sentences = sentences_of(unit.node)
        if len(unit.node.children) < _FEWEST_ITEMS or sentences == sentences_of(body):
            return [each for node in sentences for each in units_of(node, knowledge)]
    return [unit]


def _unwrapped(units: list[BodyPiece], knowledge: Knowledge) -> list[BodyPiece]:
    """Text that was pasted with its line breaks has some inside words. Such lines are one."""
    joined = units[:1]
    for before, unit in pairwise(units):
        last, line = joined[-1], joined[-1].node.what.rstrip()
        is_full = before.size >= _FULL_LINE and not (_is_listed(before) or _is_listed(unit))
        if is_full and knowledge.segmenter.crosses(fold(line + unit.node.what), len(line)):
            node = replace(last.node, what=line + unit.node.what)
            joined[-1] = last._replace(node=node, size=last.size + unit.size)
        else:
            joined.append(unit)
    return joined


def _is_listed(unit: BodyPiece) -> bool:
    return unit.role in (LIST, SECTIONS)


def _is_worded(text: str, title: str) -> bool:
    """Other than a name, a video's chapter, the last of a row of tags, or the title's letters."""
    own = sum(map(str.isalpha, mask(text)[0]))
    is_other = (
        text.lstrip().startswith("@") or _CHAPTER.search(text) or letters(without(text)) in title
    )
    return own >= _LEAST_LETTERS * (1 + len(tags_in(text))) and not is_other


def _thought(units: list[BodyPiece], *, to_a_stop: bool = False) -> list[BodyPiece]:
    """The first sentence, with the next ones while it is short; or `to_a_stop`, with the next if
    it ends in a comma. None, if a list comes first."""
    taken: list[BodyPiece] = []
    for unit in takewhile(lambda unit: not _is_listed(unit), units):
        runs_on = to_a_stop and len(taken) == 1 and taken[0].node.what.rstrip()[-1] in ",，"
        if sum(each.size for each in taken) >= _WHOLE_THOUGHT and not runs_on:
            break
        taken.append(unit)
    return taken


def _role(units: list[BodyPiece], *, by_words: bool) -> str | None:
    """One sentence's role is often misread, so own words come first, and then all must agree."""
    if by_words:
        for role, patterns in built_in("advice/teardown.yaml")["roles"].items():
            if any(matched(patterns, without(unit.node.what)) for unit in units):
                return str(role)
    mass = Counter[str | None]()
    for unit in units:
        mass[unit.role] += round(unit.size * unit.confidence)
    role, held = mass.most_common(1)[0]
    return role if held >= SURE * sum(unit.size for unit in units) else None
