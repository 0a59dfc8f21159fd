"""Filling a text node's dimensions: by a measure here, a learnt label, or the packs' cues."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from whattree.schemas.post import Post
from whattree.schemas.tree import Attribute, Source
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.cues import Hit, cues_of
from whattree.tasks.text.divide import ABOVE_SENTENCES
from whattree.tasks.text.layout import block_cuts, prose_of, whole_listing
from whattree.tasks.text.meanings import SAID_OF_THINGS, anchors
from whattree.tasks.text.parts import TAG_KINDS, TextSegment

_BELOW_SENTENCES = ("phrase", *TAG_KINDS)
_INNER_KINDS = ("section", "list", "list_item", "sentence", "phrase")
_EDGES = {"opening": 0, "ending": -1}  # Dimensions that are the role of this sentence.
_WORDING_PER_HIT = 150  # Characters. A long text has a cued value only if it keeps showing it.
_SHORT_LINE = 16  # Characters, on average: a line that fits a phone's screen.
_FEWEST_SHORT_LINES = 4  # Fewer are no layout.
_LINE = re.compile(r"[^\W_][^\n]*")

_Rule = Callable[[TextSegment, Post], list[str]]


class _Step(NamedTuple):
    """How one dimension is filled: from the part's labels, by a rule, or by its cues."""

    dimension: str
    rule: _Rule | None
    source: Source
    default: list[Attribute]
    """What is said where nothing is found."""


class Describer:
    """Answers each dimension that the packs give a kind."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self._one_value = set(knowledge.lists["one_value"])
        self._plans: dict[tuple[str, str, bool], list[_Step]] = {}
        self._rules: dict[str, tuple[_Rule, Source]] = {
            "sense": (self._sense, "rule"),
            "tag_type": (self._tag_type, "rule"),
            "structure": (self._structure, "measured"),
            "list_style": (self._list_style, "measured"),
            "price": (self._prices, "measured"),
        }

    def describe(self, part: TextSegment, post: Post, category: str) -> list[Attribute]:
        """Along its kind's dimensions; and a sentence's, when no sentence lies below it."""
        kind, (passage, start, end) = part.kind, part.stretch
        as_sentence = part.method not in ABOVE_SENTENCES and kind not in _BELOW_SENTENCES
        hits, role = passage.found(start, end), self._fixed_role(part)
        found = []
        for dimension, rule, source, default in self._plan(kind, category, as_sentence):
            if role and dimension == "role":
                found.append(Attribute(dimension, role, source))
            elif rule:
                found += [Attribute(dimension, value, source) for value in rule(part, post)]
            elif dimension in _EDGES:
                found += self._edge(dimension, part)
            elif dimension in part.labels:
                found += part.labels[dimension] or default
            elif dimension in hits:
                found += [Attribute(dimension, v, source) for v in self._cued(dimension, part)]
            else:
                found += default
        return found

    def sought(self, kind: str, category: str) -> set[str]:
        """The dimensions whose cues a text of this kind, or any piece of it, will ask about."""
        plans = (self._plan(each, category, False) for each in (kind, *_INNER_KINDS))
        asked = {"tie", *(step.dimension for plan in plans for step in plan)}
        cued = asked & self.knowledge.cues.keys()
        return {name for name in cued if cues_of(name, self.knowledge).has_wording}

    def _plan(self, kind: str, category: str, as_sentence: bool) -> list[_Step]:
        plan = self._plans.get((kind, category, as_sentence))
        if plan is None:
            knowledge, plan = self.knowledge, []
            kinds = (kind, "sentence") if as_sentence else (kind,)
            for name in {n: None for k in kinds for n in knowledge.dimensions_for(k, category)}:
                if name in self._rules:
                    plan.append(_Step(name, *self._rules[name], []))
                elif name in knowledge.cues or name in _EDGES:
                    plan.append(_Step(name, None, "rule", self._default(name)))
            self._plans[kind, category, as_sentence] = plan
        return plan

    def _default(self, dimension: str) -> list[Attribute]:
        cues = cues_of(dimension, self.knowledge)
        return [Attribute(dimension, cues.names[cues.default], "rule")] if cues.default else []

    def _cued(self, dimension: str, part: TextSegment) -> list[str]:
        cues = cues_of(dimension, self.knowledge)
        hits = part.stretch.hits(dimension)
        if not hits:
            return [cues.names[cues.default]] if cues.default else []
        if dimension not in self._one_value:
            return [cues.names[cue] for cue in cues.ranked(hits)]
        cue = self._prevailing(dimension, hits, part) if part.is_long else cues.foremost(hits)
        return [cues.names[cue]] if cue else []

    def _prevailing(self, dimension: str, hits: list[Hit], part: TextSegment) -> str | None:
        cues = cues_of(dimension, self.knowledge)
        commonest = cues.ranked(hits)[0]
        count = sum(hit.cue == commonest for hit in hits)
        return commonest if count * _WORDING_PER_HIT >= part.stretch.size() else cues.default

    def _fixed_role(self, part: TextSegment) -> str | None:
        if part.is_tags:
            return self.knowledge.say("role_tags")
        return self.knowledge.say("role_list") if part.method == "items" else None

    def _edge(self, dimension: str, part: TextSegment) -> list[Attribute]:
        """The role of the first or the last sentence, in a text that has several."""
        sentences = part.sentences()
        if len(sentences) < 2:
            return []
        roles = sentences[_EDGES[dimension]].labels.get("role") or self._default("role")
        return [Attribute(dimension, role.value, role.source, role.confidence) for role in roles]

    def _sense(self, part: TextSegment, post: Post) -> list[str]:
        terms = self.knowledge.terms
        senses = [anchor.sense for anchor in anchors(part.stretch, self.knowledge)]
        senses += [dimension for dimension in SAID_OF_THINGS if part.labels.get(dimension)]
        named = (terms.get(f"sense_{sense}", terms["sense_thing"]).zh for sense in senses)
        return list(dict.fromkeys(named))

    def _tag_type(self, part: TextSegment, post: Post) -> list[str]:
        passage, start, end = part.stretch
        found = [_type_of_tag(tag.name, self.knowledge) for tag in passage.tags(start, end)]
        return list(dict.fromkeys(found or [_type_of_tag("", self.knowledge)]))

    def _structure(self, part: TextSegment, post: Post) -> list[str]:
        prose = prose_of(part.stretch)
        if part.is_tags:
            terms = ["layout_tags_only"]
        else:
            cuts, listings = block_cuts(prose)
            lines = len(_LINE.findall(prose.masked))
            title = post.title.strip()
            shown = {
                "list_numbered": any(found.numbered for found in listings),
                "list_bulleted": any(not found.numbered for found in listings),
                "layout_paragraphs": any(prose.after_blank_line(cut) for cut in cuts),
                "layout_short_lines": lines >= max(_FEWEST_SHORT_LINES, prose.size() / _SHORT_LINE),
                "layout_one_line": lines == 1,
                "layout_repeats_title": bool(title) and post.body.lstrip().startswith(title),
                "layout_no_title": not title,
            }
            terms = [term for term, holds in shown.items() if holds]
        return [*map(self.knowledge.say, terms), *self._cued("structure", part)]

    def _list_style(self, part: TextSegment, post: Post) -> list[str]:
        if listing := whole_listing(part.stretch):
            return [self.knowledge.say("list_numbered" if listing.numbered else "list_bulleted")]
        return []

    def _prices(self, part: TextSegment, post: Post) -> list[str]:
        text, hits = part.stretch.passage.text, part.stretch.hits("detail")
        return [text[hit.start : hit.end] for hit in hits if hit.cue == "price"]


@lru_cache(maxsize=65536)
def _type_of_tag(name: str, knowledge: Knowledge) -> str:
    cues = cues_of("tag_type", knowledge)
    return cues.names[cues.foremost(cues.find(fold(name))) or "subject"]
