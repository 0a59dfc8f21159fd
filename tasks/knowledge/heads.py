"""The words that names end in, and the concepts that such names count under."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from whattree.tasks.common.spelling import fold

if TYPE_CHECKING:
    from whattree.tasks.knowledge.base import Knowledge

Heads = dict[str, dict[str, str | None]]
"""For each head, by the type of name that it can end, the concept if there is one."""


def parse_heads(lines: Mapping[str, Sequence[str]]) -> Heads:
    """From lines such as `裙 裙子 < skirts and dresses`, by type of name. A later one wins."""
    heads: Heads = {}
    for name_type, listed in lines.items():
        for line in listed:
            words, _, concept = line.partition("<")
            for word in fold(words).replace(",", " ").split():
                heads.setdefault(word, {})[name_type] = concept.strip() or None
    return heads


def foreign_heads(concept: str, knowledge: Knowledge) -> tuple[str, ...]:
    """Heads of things from another field than this one's: no cake is meant in 蛋糕裙.

    One that is also a verb, or ends things of the concept's own field, says too little.
    """
    if set(knowledge.lineage(concept)).isdisjoint(knowledge.lists["lend_their_looks"]):
        return ()
    fields = knowledge.evidence.get(concept, {}).keys()
    return tuple(
        head
        for head, under in knowledge.heads.items()
        if all(
            name and fields.isdisjoint(knowledge.evidence.get(name, fields))
            for name in under.values()
        )
        and knowledge.segmenter.part_of_speech(head) != "v"
        and head not in knowledge.lists["made_for"]
    )
