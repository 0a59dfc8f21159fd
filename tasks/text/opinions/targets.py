"""Which thing each opinion is about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.text.opinions.clauses import Clause, grammar_of

_LONGEST_GAP = 3  # Characters between 比 or 像 and its name: 比之前的索尼.
_LONGEST_HEADING_REST = 4  # Characters of a heading that are not its name: 第一款, 蓝瓶.
_LATEST_TOPIC = 3  # Characters before a name that a clause is about: 不过, 第二件.
_LASTING_SENTENCES = 4  # Or lines. Many posts are one paragraph, and move on without saying so.
_BULLETED, _LONGEST_BULLET = regex.compile(r"\n[^\S\n]*[^\w\s][^\w\n]*\Z"), 12
_DEMONSTRATIVES = ("这", "它", "家")  # 这款防晒 and 他家的防晒 are still the brand's.


class TargetName(NamedTuple):
    """A thing that can be judged, named at `[start, end)` in code points."""

    start: int
    end: int
    target: str
    """Its canonical name."""
    brand: bool
    aside: bool = False
    """It is seldom what the post judges: a platform, another category's, or one given up."""


class Targets(NamedTuple):
    """What one clause speaks of. None is something that the text does not name."""

    judged: list[str | None]
    rival: str | None = None
    """The brand that they are compared with, of which the opposite holds."""


def names_in(masked: str, category: str | None, knowledge: Knowledge) -> list[TargetName]:
    """The products and brands that a masked text names, in order."""
    concepts, types = knowledge.concepts, knowledge.lists["target_types"]
    pack, general = knowledge.pack_for(category or ""), knowledge.packs[GENERAL]
    found = []
    for start, end, name in knowledge.mentions(masked, category):
        if concepts[name].type in types and not _modifies(masked, end, knowledge):
            if brand := concepts[name].type == "brand":
                aside = concepts[name].zh in knowledge.lists["opinion_platforms"]
            else:
                elsewhere = name in knowledge.evidence and name not in pack.concepts
                aside = elsewhere and pack is not general
            found.append(TargetName(start, end, concepts[name].zh, brand and not aside, aside))
    return with_switches(found, masked, knowledge)


def with_switches(names: list[TargetName], masked: str, knowledge: Knowledge) -> list[TargetName]:
    """With each that was given up for the next set aside, as the first is in 华为转OPPO."""
    found = list(names)
    for at, (former, later) in enumerate(pairwise(names)):
        if masked[former.end : later.start].strip() in knowledge.lists["opinion_switches"]:
            found[at] = former._replace(brand=False, aside=True)
    return found


def _modifies(masked: str, end: int, knowledge: Knowledge) -> bool:
    """Whether the name that ends here only describes: it does in 草莓味, and not in 草莓味道好."""
    return any(
        masked.startswith(word, end)
        and not knowledge.segmenter.crosses(masked[end : end + len(word) + 1], len(word))
        for word in knowledge.lists["opinion_modifiers"]
    )


def follow_targets(
    masked: str,
    clauses: Sequence[Clause],
    names: Sequence[TargetName],
    subject: str | None,
    knowledge: Knowledge,
) -> Iterator[Targets]:
    """For each clause: what it names; or else what was last spoken of; or else the `subject`.

    A brand, and a name that is a heading, hold for a few sentences of their paragraph or list
    item. Any other name holds to the end of its sentence, but an `aside` and one named in passing
    only in their clause. A brand outranks its products.
    """
    grammar = grammar_of(knowledge)
    held: list[TargetName] = []
    since, lasting, waiting = None, False, list(reversed(names))
    headed = False  # What is held has a line to itself, and so heads the bullets under it.
    elsewhere = None  # The sentence that has turned to other products.
    for clause in clauses:
        reach = _LASTING_SENTENCES if lasting else 0
        if since and (clause.block > since.block or clause.sentence > since.sentence + reach):
            held = []
        if not headed and _BULLETED.search(
            masked, max(clause.start - _LONGEST_BULLET, 0), clause.start
        ):
            held = []
        own, rival, compared = [], None, False
        while waiting and waiting[-1].start < clause.end:
            name = waiting.pop()
            if name.start < clause.start:
                continue
            if _follows(grammar.likeness, masked, clause, name):
                continue
            if _follows(grammar.comparison, masked, clause, name):
                rival, compared = rival or (name.target if name.brand else None), True
            elif not compared and not (name.aside and name.end == clause.end and (held or subject)):
                own.append(name)
        words = masked[clause.start : clause.end]
        if grammar.others.match(words):
            elsewhere = clause.sentence
        elif own or clause.turns or words.startswith(_DEMONSTRATIVES):
            elsewhere = None
        if elsewhere == clause.sentence and not any(name.brand for name in own):
            yield Targets([None])
            continue
        if brands := [name for name in own if name.brand]:
            elsewhere, headed = None, _is_heading(masked, clause, own)
            held, since, lasting = brands, clause, True
        elif own and (all(name.aside for name in own) or _in_passing(masked, clause, own, subject)):
            yield Targets([own[-1].target], rival)
            continue
        elif own and not (held and held[0].brand and _refers_back(masked, clause, own, subject)):
            held, since = [name for name in own if not name.aside][-1:], clause
            lasting = headed = _is_heading(masked, clause, own)
        judged: list[str | None] = [*{name.target: None for name in held}] or [subject]
        if not own and grammar.person.search(masked, clause.start, clause.end):
            judged = [None]
        if rival:
            judged = [target for target in judged if target != rival] or [None]
        yield Targets(judged, rival)


def _follows(marker: regex.Pattern[str], masked: str, clause: Clause, name: TargetName) -> bool:
    return any(
        0 <= name.start - found.end() <= _LONGEST_GAP
        for found in marker.finditer(masked, clause.start, clause.end)
    )


def _in_passing(masked: str, clause: Clause, own: list[TargetName], subject: str | None) -> bool:
    """Whether other things than the subject are named only late in the clause: 平时可以搭短裤."""
    late = own[0].start - clause.start > _LATEST_TOPIC
    if not subject or not late or _is_heading(masked, clause, own):
        return False
    return not _refers_back(masked, clause, own, subject)


def _refers_back(masked: str, clause: Clause, own: list[TargetName], subject: str | None) -> bool:
    """Whether a product's name stands for the brand that was being spoken of."""
    before = masked[clause.start : own[-1].start]
    return own[-1].target == subject or any(word in before for word in _DEMONSTRATIVES)


def _is_heading(masked: str, clause: Clause, own: list[TargetName]) -> bool:
    """Whether the clause is little more than its names, and has a line to itself."""
    rest = clause.end - clause.start - sum(name.end - name.start for name in own)
    line = masked[masked.rfind("\n", 0, clause.start) + 1 :].partition("\n")[0]
    alone = sum(map(str.isalpha, line)) <= clause.end - clause.start
    return alone and rest <= _LONGEST_HEADING_REST
