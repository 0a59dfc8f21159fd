"""The few moves that a body makes: how it opens, what most of it does, and how it closes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from whattree.schemas.tree import Analysis, Attribute, Node
from whattree.tasks.common.markup import without
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.parts import TAG_KINDS

LIKELY = 0.45
"""The confidence at which a role or a hook is put before a person: from here, half are right."""
SURE = 0.6
"""For a role that is told of several sentences, or without a quotation to check it by."""
STATED = 0.9
"""For a hook that is told of one post as a fact. Exact wording gives 1."""
LIST = "list"
"""In place of a role: the beat is a list."""
SECTIONS = "sections"
"""In place of a role: the beat is a run of sections under headings."""

_MAIN_SHARE = 0.1  # Of the wording, weighed by confidence. With less, a role is a passing remark.
_FEWEST_SECTIONS = 3  # One or two short first lines are often no headings.
_MOST_MAIN = 2  # With the opening and the close, four beats: as many as one sentence can carry.


class Beat(NamedTuple):
    """One move of a body."""

    role: str
    """A role's id, `LIST` or `SECTIONS`."""
    node: Node
    """The sentence that shows the role best, or a node over the items or the sections."""
    place: Literal["at_start", "mainly", "partly", "at_end", "one_sentence"]
    """How much of the body it is, or where. Each has a term `summary_<place>`."""


class BodyPiece(NamedTuple):
    """A sentence, a list, or a run of sections."""

    node: Node
    role: str | None
    confidence: float
    size: int
    """Characters of wording."""


def beats_of(body: Node, knowledge: Knowledge) -> list[Beat]:
    """Four at most, in reading order. A role that is unsure, or that has no wording, makes none."""
    units = units_of(body, knowledge)
    if len(units) == 1 and units[0].role not in (LIST, SECTIONS):
        return [
            Beat(u.role, u.node, "one_sentence") for u in units if u.role and u.confidence >= LIKELY
        ]
    leading = _leading(units, LIKELY)
    # A list is told with its items' role, which another beat would only repeat.
    lists = (unit.node for role, unit in leading[:_MOST_MAIN] if role == LIST)
    told = {role for node in lists for role in main_roles(node, knowledge)[:1]}
    found = {}
    for role, unit in [pair for pair in leading if pair[0] not in told][:_MOST_MAIN]:
        most = 2 * sum(u.size for u in units if u.role == role) >= sum(u.size for u in units)
        node = _all_items(units) if role == LIST else unit.node
        found[units.index(unit)] = Beat(role, node, "mainly" if most else "partly")
    told |= {beat.role for beat in found.values()}
    for index, unit in enumerate(units):
        if 0 < index < len(units) - 1 or unit.confidence < LIKELY:
            continue
        if unit.role and unit.role not in told:
            found[index] = Beat(unit.role, unit.node, "at_end" if index else "at_start")
            told.add(unit.role)
    return [found[index] for index in sorted(found)]


def _all_items(units: list[BodyPiece]) -> Node:
    """The body's list; or, of several, one node over the items of them all."""
    first, *others = lists = [unit.node for unit in units if unit.role == LIST]
    items = [item for each in lists for item in each.children]
    return Node("text", "list", "", children=items) if others else first


def main_roles(text: Node, knowledge: Knowledge) -> list[str]:
    """The ids of the roles that much of a text has, inside its lists too; the largest first."""
    units = [_unit(node, knowledge) for node in sentences_of(text)]
    return [role for role, _ in _leading(units, SURE)]


def sentences_of(text: Node) -> list[Node]:
    """The nodes under a text that are one sentence each, in order. Tags are none."""
    return list(_pieces(text, lists=False))


def confidence_of(attribute: Attribute) -> float:
    """1 for a value that is not an estimate."""
    return 1.0 if attribute.confidence is None else attribute.confidence


def likely(node: Node, dimension: str, knowledge: Knowledge, least: float = LIKELY) -> list[str]:
    """Its values of a dimension that say something, and are sure enough to put before a person."""
    sure = (a.value for a in node.attributes if a[0] == dimension and confidence_of(a) >= least)
    return [value for value in sure if knowledge.is_counted(dimension, value)]


def unsure_features(analysis: Analysis, knowledge: Knowledge) -> set[str]:
    """Features that rest on guesses alone, and so are not told of this post as facts."""
    sure: dict[str, bool] = defaultdict(bool)
    for node in (node for root in analysis.roots for node in root.walk()):
        for found in node.attributes:
            if (dimension := knowledge.dimensions.get(found.dimension)) and dimension.family:
                name = knowledge.feature(found.dimension, found.value)
                least = STATED if found.dimension == "hook" else LIKELY
                sure[name] |= confidence_of(found) >= least
    return {name for name, is_sure in sure.items() if not is_sure}


def is_tags(node: Node) -> bool:
    """Whether a node is hashtags and nothing else."""
    return node.kind in TAG_KINDS or node.has("role", "role_tags")


def role_of(node: Node, knowledge: Knowledge) -> tuple[str | None, float]:
    """The id of a node's role, or of the broader one, if the summary has words for it; how sure."""
    for attribute in node.attributes:
        if attribute.dimension == "role":
            role = worded("role", attribute.value, knowledge)
            return role, confidence_of(attribute)
    return None, 0.0


def worded(dimension: str, value: str, knowledge: Knowledge) -> str | None:
    """The id of a label, or of its broader one, that has a term `summary_<dimension>_<id>`."""
    own = knowledge.value_id(dimension, value)
    cue = knowledge.cues[dimension].get(own or "")
    ids = (own, cue and cue.broader)
    return next((id for id in ids if id and f"summary_{dimension}_{id}" in knowledge.terms), None)


def _pieces(node: Node, *, lists: bool) -> Iterator[Node]:
    """Its sentences; with `lists`, a list stays one piece."""
    stack = [node]
    while stack:
        if is_tags(node := stack.pop()):
            continue
        whole = lists and node.method == "items"
        if whole or all(child.kind == "phrase" or is_tags(child) for child in node.children):
            yield node
        else:
            stack += node.children[::-1]


def units_of(body: Node, knowledge: Knowledge) -> list[BodyPiece]:
    """Its sentences and lists. All from the first headed section to the last is one unit."""
    units = [_unit(node, knowledge) for node in _pieces(body, lists=True)]
    headed = [
        node
        for node in body.walk()
        if node.kind == "section" and node.children and node.children[0].has("role", "heading")
        if len(sentences_of(node)) > 1
    ]
    inside = {node for section in headed for node in section.walk()}
    run = [index for index, unit in enumerate(units) if unit.node in inside]
    if len(headed) >= _FEWEST_SECTIONS and run:
        whole = slice(run[0], run[-1] + 1)
        sections = Node("text", "section", "", children=headed)
        units[whole] = [BodyPiece(sections, SECTIONS, 1.0, sum(unit.size for unit in units[whole]))]
    return units


def _unit(node: Node, knowledge: Knowledge) -> BodyPiece:
    role, confidence = (LIST, 1.0) if node.method == "items" else role_of(node, knowledge)
    return BodyPiece(node, role, confidence, _size(node.what))


@lru_cache(maxsize=256)  # A summary weighs each sentence several times.
def _size(text: str) -> int:
    return sum(map(str.isalnum, without(text)))


def _leading(units: list[BodyPiece], least: float) -> list[tuple[str, BodyPiece]]:
    """Each role that holds enough of the wording, the largest first, with its best example.

    That example's confidence is `least` or more.
    """
    by_role: dict[str, list[BodyPiece]] = defaultdict(list)
    for unit in units:
        if unit.role:
            by_role[unit.role].append(unit)
    mass = {role: sum(u.size * u.confidence for u in own) for role, own in by_role.items()}
    enough = _MAIN_SHARE * sum(unit.size for unit in units)
    best = {
        role: max(by_role[role], key=lambda unit: (unit.confidence, unit.size))
        for role in sorted(mass, key=lambda role: -mass[role])
        if mass[role] > enough
    }
    return [(role, unit) for role, unit in best.items() if unit.confidence >= least]
