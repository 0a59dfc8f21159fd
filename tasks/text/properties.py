"""What the words around a mention say of the thing: 真丝的连衣裙很显瘦.

A value counts only if nothing but grammar and other values stands between it and the thing, so
another noun, a verb or a new subject ends the search.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile
from typing import Literal, NamedTuple

from whattree.tasks.common.patterns import compile_pattern
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge, Mention
from whattree.tasks.knowledge.properties import Value

_ATTRIBUTIVE = "的"
_JOINERS = (_ATTRIBUTIVE, "款", "感", "型", "专用", "必备")  # Between a modifier and its noun.
_COORDINATORS = ("和", "、")  # Straight after a thing, one of these begins the next.
_RESULTS = ("到", "得")  # After a predicate: 甜到心里.
_NOT = "不"
_CLAUSE = re.compile(r"[\w、¥￥]+(?:(?<=\d)[.,]\d[\w、]*)*")
_COMMA = re.compile("[,: \ue000]{1,4}")  # An emoji may stand for one.
_ASKING = re.compile(r" *\?|[吗么嘛呢](?!\w)")
_PARTICLES = set("了的啊呀哦啦呢耶哇吧哒噢喔嘞捏")
_MARGIN = 3  # Characters each side that are segmented with a word, to see whether it is one.
_FURTHEST = 40  # Characters from a thing, beyond which nothing is taken to be said of it.

# An `aside` qualifies a thing and is no value of it. It is passed over among modifiers.
_Kind = Literal["value", "name", "link", "denial", "aside"]


class Property(NamedTuple):
    """One value of one of a thing's dimensions."""

    at: int
    """Where the thing's mention starts."""
    concept: str
    dimension: str
    cue: str
    start: int
    end: int
    """`[start, end)` are the words that say it, the mention included."""


class _Token(NamedTuple):
    start: int
    end: int
    kind: _Kind
    word: str
    values: list[Value]


def find_properties(masked: str, named: list[Mention], knowledge: Knowledge) -> list[Property]:
    """What a masked text says of each thing that it names, in the order of the things."""
    found: list[Property] = []
    for mention in named:
        if knowledge.properties.dimensions_of(mention.concept):
            said = _Surroundings(masked, mention, named, knowledge).said()
            found += {(each.dimension, each.cue): each for each in said}.values()
    return found


class _Grammar:
    """The words that may follow or precede one sort of thing."""

    def __init__(self, dimensions: tuple[str, ...], knowledge: Knowledge) -> None:
        lists = knowledge.lists
        self.values, self.names, patterns = knowledge.properties.wording(dimensions)
        self.patterns = [(compile_pattern(pattern), value) for pattern, value in patterns]
        self.kinds: dict[str, _Kind] = {
            **dict.fromkeys(map(fold, lists["property_asides"]), "aside"),
            **dict.fromkeys(map(fold, lists["property_links"]), "link"),
            **dict.fromkeys(map(fold, lists["negations"] + lists["property_denials"]), "denial"),
            **dict.fromkeys(self.names, "name"),
            **dict.fromkeys(self.values, "value"),
        }
        self.links = set(lists["property_links"])
        self.longest = max(map(len, self.kinds))


_grammar = lru_cache(maxsize=256)(_Grammar)


class _Surroundings:
    """One mention in its text."""

    def __init__(
        self, masked: str, mention: Mention, named: list[Mention], knowledge: Knowledge
    ) -> None:
        self.text, self.mention, self.named, self.knowledge = masked, mention, named, knowledge
        self.grammar = _grammar(knowledge.properties.dimensions_of(mention.concept), knowledge)

    def said(self) -> Iterator[Property]:
        end = self.mention.end
        before, after = self._before(), self._after(end)
        if after and after[0].word in _COORDINATORS:
            after = []
        if not (before or after or _COMMA.match(self.text, end)):
            return
        clause_start, clause_end = self._clause()
        stop = after[-1].end if after else end
        # In 白色沙发套 and 红色连衣裙的腰带 the thing only qualifies another.
        if any(token.kind != "link" for token in after) or not self._noun_at(stop):
            yield from self._values(self._modifiers(before))
        if not self._is_asserted(clause_start, clause_end):
            return
        yield from self._values(self._without_modifier(after))
        if self._ends_clause(stop) and self._is_alone(clause_start):
            yield from self._continued(clause_end)

    def _continued(self, at: int) -> Iterator[Property]:
        """Later clauses that have no subject and hold nothing else: …，面料是真丝的，很显瘦."""
        while (comma := _COMMA.match(self.text, at)) and (
            clause := _CLAUSE.match(self.text, comma.end())
        ):
            tokens, at = self._after(clause.start()), clause.end()
            if not (tokens and len(clause[0]) > 1 and self._ends_clause(tokens[-1].end)):
                return
            if not self._is_asserted(*clause.span()):
                return
            yield from self._values(tokens)

    def _values(self, tokens: list[_Token]) -> Iterator[Property]:
        at, end, concept = self.mention
        announced: set[str] = set()
        denials = 0
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            if token.kind == "name":
                announced = self.grammar.names[token.word]
            elif token.kind == "denial":
                denials += 1
            # 好 is a value in 服务很好, and only a degree in 房间好小.
            elif token.kind == "value" and not (token.word in self.grammar.links and following):
                values = self.grammar.values.get(_NOT + token.word, []) if denials else token.values
                fitting = [v for v in values if v.dimension in announced]
                fitting += [v for v in values if not v.loose]
                if fitting and denials < 2:
                    span = min(at, tokens[0].start if token.start < at else at), max(end, token.end)
                    yield Property(at, concept, fitting[0].dimension, fitting[0].cue, *span)
                # One negation covers a run of values: 不是纯棉白色的.
                denials = denials if following and following.kind == "value" else 0

    def _after(self, at: int) -> list[_Token]:
        tokens: list[_Token] = []
        while at < self.mention.end + _FURTHEST and (token := self._token_from(at)):
            tokens.append(token)
            at = token.end
        return tokens

    def _before(self) -> list[_Token]:
        tokens: list[_Token] = []
        at = self.mention.start
        while at > self.mention.start - _FURTHEST and (token := self._token_until(at)):
            tokens.insert(0, token)
            at = token.start
        return tokens

    def _token_from(self, start: int) -> _Token | None:
        for pattern, value in self.grammar.patterns:
            if found := pattern.match(self.text, start):
                return _Token(start, found.end(), "value", found[0], [value])
        ends = range(min(start + self.grammar.longest, len(self.text)), start, -1)
        return next(filter(None, (self._token(start, end, end) for end in ends)), None)

    def _token_until(self, end: int) -> _Token | None:
        starts = range(max(end - self.grammar.longest, 0), end)
        if token := next(filter(None, (self._token(at, end, at) for at in starts)), None):
            return token
        for pattern, value in self.grammar.patterns:
            for found in pattern.finditer(self.text, max(end - _FURTHEST, 0), end):
                if found.end() == end and not self.text[: found.start()][-1:].isdigit():
                    return _Token(found.start(), end, "value", found[0], [value])
        return None

    def _token(self, start: int, end: int, edge: int) -> _Token | None:
        """The word at `[start, end)`, unless its far `edge` is inside another: 重 in 重要."""
        word = self.text[start:end]
        kind = self.grammar.kinds.get(word)
        if kind is None or (kind == "aside" and edge == end):
            return None
        if self._is_inside_word(edge, start, end):
            return None
        return _Token(start, end, kind, word, self.grammar.values.get(word, []))

    def _is_inside_word(self, edge: int, start: int, end: int) -> bool:
        text, segmenter = self.text, self.knowledge.segmenter
        if text[edge - 1 : edge + 1].isascii() and text[edge - 1 : edge + 1].isalnum():
            return True
        if not segmenter.crosses(text, edge):
            return False
        left = max(start - _MARGIN, 0) if edge == start else start
        right = end if edge == start else end + _MARGIN
        for a, b in segmenter.spans(text[left:right]):
            if left + a < edge < left + b:
                # The dictionary has 很大 and 太甜 as words.
                rest = text[left + a : edge] if edge == start else text[edge : left + b]
                tight = self.grammar.kinds.get(text[start:end]) in ("link", "denial")
                known = self.grammar.kinds.get(rest, "aside") != "aside" or rest in _PARTICLES
                return not (known or (tight and edge == end))
        return False

    def _without_modifier(self, tokens: list[_Token]) -> list[_Token]:
        """Less the last values, if they qualify the next word: 酒店的免费接送."""
        if not tokens or self._ends_clause(tokens[-1].end):
            return tokens
        last = tokens[-1]
        if last.word == _ATTRIBUTIVE:
            tokens = tokens[:-1]
        elif last.kind != "value" or self.text.startswith(_RESULTS, last.end):
            return tokens
        rest = list(dropwhile(lambda token: token.kind == "value", reversed(tokens)))[::-1]
        owned = len(rest) == 1 and rest[0].word == _ATTRIBUTIVE
        return rest if owned or len(last.word) == 1 or self._noun_at(last.end) else tokens

    def _modifiers(self, tokens: list[_Token]) -> list[_Token]:
        """Those that qualify this thing, and are not said of the one before: 衬衫很显瘦裙子."""
        if not tokens or not (tokens[-1].kind in ("value", "aside") or tokens[-1].word in _JOINERS):
            return []
        if tokens[0].kind != "value" and tokens[0].word != _ATTRIBUTIVE:
            has_dimensions = self.knowledge.properties.dimensions_of
            if any(n.end == tokens[0].start and has_dimensions(n.concept) for n in self.named):
                return []
        return list(dropwhile(lambda token: token.kind in ("link", "aside"), tokens))

    def _clause(self) -> tuple[int, int]:
        start, end, _ = self.mention
        while start and self.text[start - 1].isalnum():
            start -= 1
        rest = _CLAUSE.match(self.text, end)
        return start, rest.end() if rest else end

    def _ends_clause(self, at: int) -> bool:
        while self.text[at : at + 1] in _PARTICLES:
            at += 1
        return not self.text[at : at + 1].isalnum()

    def _noun_at(self, at: int) -> bool:
        rest = _CLAUSE.match(self.text, at, at + 2 * _MARGIN)
        if not rest or not rest[0][0].isalpha():
            return False
        first = rest[0][: self.knowledge.segmenter.spans(rest[0])[0][1]]
        return self.knowledge.segmenter.could_name(first) and not first.isascii()

    def _is_alone(self, clause_start: int) -> bool:
        """Whether its clause names no other thing, of which the next clause might speak."""
        concepts, qualifying = self.knowledge.concepts, self.knowledge.lists["qualifying_types"]
        return not any(
            clause_start <= other.start and other.end < self.mention.start
            for other in self.named
            if concepts[other.concept].type not in qualifying
        )

    def _is_asserted(self, start: int, end: int) -> bool:
        """Not in a question, a wish or a comparison."""
        lists, clause = self.knowledge.lists, self.text[start:end]
        lead = self.text[start : self.mention.start]
        rivals = lists["opinion_comparisons"] + lists["opinion_likenesses"]
        return not (
            _ASKING.match(self.text, end)
            or any(word in lead for word in lists["property_conditions"])
            or any(
                compile_pattern(pattern).search(clause) for pattern in lists["opinion_unasserted"]
            )
            or any(
                (found := compile_pattern(pattern).search(clause)) and found.start() < len(lead)
                for pattern in rivals
            )
        )
