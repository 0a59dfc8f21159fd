"""Filling a text node's dimensions: by a rule of its own here, or else by the packs' cues."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from whattree.schemas.post import Post
from whattree.schemas.tree import Attribute, Source
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.cues import Hit, cues_of
from whattree.tasks.text.divide import ABOVE_SENTENCES, Piece, sentences
from whattree.tasks.text.layout import block_cuts, prose_of, whole_listing
from whattree.tasks.text.meanings import anchors
from whattree.tasks.text.passage import Stretch

TAG_KINDS = ("hashtags", "tag_group", "hashtag")
_BELOW_SENTENCES = ("phrase", *TAG_KINDS)
_HEADLINE = 40  # characters of a title that can hook: some exports put the body there
_WORDING_PER_HIT = 150  # a long text has a tone or a genre only if it keeps showing it
_SHORT_LINE = 16
_LINE = re.compile(r"[^\W_][^\n]*")


@dataclass(slots=True)
class Subject:
    """A node as the rules see it."""

    stretch: Stretch
    kind: str
    method: str | None
    pieces: list[Piece]
    post: Post

    @property
    def is_long(self) -> bool:
        """Whether it is made of sentences. A title is read at a glance, however it divides."""
        return self.method in ABOVE_SENTENCES and self.kind != "title"

    @property
    def is_tags(self) -> bool:
        return self.kind in TAG_KINDS or (self.kind != "phrase" and self.stretch.only_tags())


_Rule = Callable[[Subject], list[str]]


class _Step(NamedTuple):
    """How one dimension is filled."""

    dimension: str
    rule: _Rule
    source: Source
    unhit: list[Attribute] | None
    """What the rule gives when none of the dimension's cues is hit, if that is known."""


class Describer:
    """Answers each dimension that the packs give a kind."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self._one_value = set(knowledge.lists["one_value"])
        self._plans: dict[tuple[str, str, bool], list[_Step]] = {}
        self._rules: dict[str, tuple[_Rule, Source]] = {
            "hook": (self._hooks, "rule"),
            "genre": (self._genre, "rule"),
            "sense": (self._sense, "rule"),
            "tag_type": (self._tag_type, "rule"),
            "opening": (lambda subject: self._edge(subject, 0), "rule"),
            "ending": (lambda subject: self._edge(subject, -1), "rule"),
            "structure": (self._structure, "measured"),
            "list_style": (self._list_style, "measured"),
            "price": (self._prices, "measured"),
        }

    def describe(self, subject: Subject, category: str) -> list[Attribute]:
        """Along its kind's dimensions; and a sentence's, when no sentence lies below it."""
        kind, (passage, start, end) = subject.kind, subject.stretch
        as_sentence = subject.method not in ABOVE_SENTENCES and kind not in _BELOW_SENTENCES
        hit, role = passage.found(start, end), self._fixed_role(subject)
        found = []
        for dimension, rule, source, unhit in self._plan(kind, category, as_sentence):
            if role and dimension == "role":
                found.append(Attribute(dimension, role, source))
            elif unhit is None or dimension in hit:
                found += [Attribute(dimension, value, source) for value in rule(subject)]
            elif unhit:
                found += unhit
        return found

    def sought(self, kind: str, category: str) -> set[str]:
        """The dimensions whose cues a text of this kind, or any piece of it, will ask about."""
        kinds = (kind, "section", "list", "list_item", "sentence", "phrase")
        asked = {step.dimension for k in kinds for step in self._plan(k, category, False)}
        return {*asked, "tie"} & self.knowledge.cues.keys()

    def _plan(self, kind: str, category: str, as_sentence: bool) -> list[_Step]:
        plan = self._plans.get((kind, category, as_sentence))
        if plan is None:
            knowledge, plan = self.knowledge, []
            kinds = (kind, "sentence") if as_sentence else (kind,)
            for name in {n: None for k in kinds for n in knowledge.dimensions_for(k, category)}:
                if name in self._rules:
                    plan.append(_Step(name, *self._rules[name], None))
                elif name in knowledge.cues:
                    cues = cues_of(name, knowledge)
                    unhit = [Attribute(name, cues.names[c], "rule") for c in [cues.default] if c]
                    plan.append(_Step(name, partial(self._cued, name), "rule", unhit))
            self._plans[kind, category, as_sentence] = plan
        return plan

    def _cued(self, dimension: str, subject: Subject) -> list[str]:
        cues = cues_of(dimension, self.knowledge)
        hits = subject.stretch.hits(dimension)
        if not hits:
            return [cues.names[cues.default]] if cues.default else []
        if dimension not in self._one_value:
            return [cues.names[cue] for cue in cues.ranked(hits)]
        cue = self._prevailing(dimension, hits, subject) if subject.is_long else cues.foremost(hits)
        return [cues.names[cue]] if cue else []

    def _prevailing(self, dimension: str, hits: list[Hit], subject: Subject) -> str | None:
        cues = cues_of(dimension, self.knowledge)
        commonest = cues.ranked(hits)[0]
        count = sum(hit.cue == commonest for hit in hits)
        return commonest if count * _WORDING_PER_HIT >= subject.stretch.size() else cues.default

    def _fixed_role(self, subject: Subject) -> str | None:
        if subject.is_tags:
            return self.knowledge.say("role_tags")
        return self.knowledge.say("role_list") if subject.method == "items" else None

    def _hooks(self, subject: Subject) -> list[str]:
        passage, start, end = subject.stretch
        headline = Stretch(passage, start, min(end, start + _HEADLINE))
        cues = cues_of("hook", self.knowledge)
        found = sorted({hit.cue for hit in headline.hits("hook")}, key=cues.order)
        return [cues.names[cue] for cue in found or [cues.default or ""] if cue]

    def _genre(self, subject: Subject) -> list[str]:
        hits = subject.stretch.hits("genre")
        cues, counts = cues_of("genre", self.knowledge), Counter(hit.cue for hit in hits)
        needed = 1 if subject.stretch.size() <= _WORDING_PER_HIT else 2
        return [cues.names[cue] for cue in cues.ranked(hits)[:2] if counts[cue] >= needed]

    def _sense(self, subject: Subject) -> list[str]:
        terms = self.knowledge.terms
        senses = [f"sense_{anchor.sense}" for anchor in anchors(subject.stretch, self.knowledge)]
        return list(dict.fromkeys(terms.get(sense, terms["sense_thing"]).zh for sense in senses))

    def _tag_type(self, subject: Subject) -> list[str]:
        passage, start, end = subject.stretch
        found = [_type_of_tag(tag.name, self.knowledge) for tag in passage.tags(start, end)]
        return list(dict.fromkeys(found or [_type_of_tag("", self.knowledge)]))

    def _edge(self, subject: Subject, index: int) -> list[str]:
        """The role of the first or the last sentence, in a text that has several."""
        if not subject.is_long:
            return []
        prose = [piece.stretch for piece in subject.pieces if piece.kind not in TAG_KINDS]
        inner = [s for s in sentences(prose[index]) if not s.only_tags()] if prose else []
        if not inner or len(prose) == len(inner) == 1:
            return []
        return self._cued("role", Subject(inner[index], "sentence", None, [], subject.post))

    def _structure(self, subject: Subject) -> list[str]:
        prose, post = prose_of(subject.stretch), subject.post
        if subject.is_tags:
            terms = ["layout_tags_only"]
        else:
            cuts, listings = block_cuts(prose)
            lines = _LINE.findall(prose.masked)
            title = post.title.strip()
            shown = {
                "list_numbered": any(found.numbered for found in listings),
                "list_bulleted": any(not found.numbered for found in listings),
                "layout_paragraphs": any(prose.after_blank_line(cut) for cut in cuts),
                "layout_short_lines": len(lines) > 3 and prose.size() <= _SHORT_LINE * len(lines),
                "layout_one_line": len(lines) == 1,
                "layout_repeats_title": bool(title) and post.body.lstrip().startswith(title),
                "layout_no_title": not title,
            }
            terms = [term for term, holds in shown.items() if holds]
        return [*map(self.knowledge.say, terms), *self._cued("structure", subject)]

    def _list_style(self, subject: Subject) -> list[str]:
        if listing := whole_listing(subject.stretch):
            return [self.knowledge.say("list_numbered" if listing.numbered else "list_bulleted")]
        return []

    def _prices(self, subject: Subject) -> list[str]:
        text, hits = subject.stretch.passage.text, subject.stretch.hits("detail")
        return [text[hit.start : hit.end] for hit in hits if hit.cue == "price"]


@lru_cache(maxsize=65536)
def _type_of_tag(name: str, knowledge: Knowledge) -> str:
    cues = cues_of("tag_type", knowledge)
    return cues.names[cues.foremost(cues.find(fold(name))) or "subject"]
