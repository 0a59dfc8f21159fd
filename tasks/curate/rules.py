"""What can be said of two names for certain, with no model."""

from __future__ import annotations

import re

from whattree.tasks.common.markup import canonical
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.segment import words

# Spaces and light punctuation, but not between digits; an emoji may stand for a word, and stays.
_SEPARATORS = re.compile(r"(?<!\d)[\s_\-·・,，、'’]+|[\s_\-·・,，、'’]+(?!\d)|[!?~。.]+$")
_NUMBERS = re.compile(r"\d+(?:\.\d+)?")


class Rules:
    """Case, width, script, punctuation, particles and the packs' synonyms."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._particles = set(knowledge.lists["particles"])
        self._negations = set(knowledge.lists["opposing_characters"])

    def spelling(self, name: str) -> str:
        """Equal for names that are only written differently."""
        return _SEPARATORS.sub("", canonical(name)) or name

    def meaning(self, name: str) -> str:
        """Equal, too, for names that differ by synonyms and particles: 春天的穿搭, 春季穿搭."""
        text, parts, done = canonical(name), [], 0
        idle = {a for a, b in words(text, self._knowledge) if a and text[a:b] in self._particles}
        idle.discard(len(text) - 1)  # 好看的 is not 好看.
        for start, end, concept in [*self._knowledge.mentions(text), (len(text), len(text), "")]:
            parts += [text[i] for i in range(done, start) if i not in idle]
            word, done = text[start:end], end
            parts.append(self._synonym(word, concept) if concept else "")
        return _SEPARATORS.sub("", "".join(parts)) or name

    def why_same(self, one: str, other: str) -> str | None:
        """The rule by which two names are one, if any."""
        if self.spelling(one) == self.spelling(other):
            return "They differ only in case, width, script or punctuation."
        if self.meaning(one) == self.meaning(other):
            return "They differ only in particles, or in synonyms that the packs list."
        return None

    def why_different(self, one: str, other: str) -> str | None:
        """The rule by which two names are not one, however close their embeddings lie."""
        one, other = canonical(one), canonical(other)
        if _NUMBERS.findall(one) != _NUMBERS.findall(other):
            return "Their numbers differ."
        if self._negations & (set(one) ^ set(other)):
            return "One negates or opposes the other."
        ours, theirs = self._named(one), self._named(other)
        only_ours, only_theirs = _beyond(ours, theirs, other), _beyond(theirs, ours, one)
        # With a concept on one side only, the other may hold a synonym that no pack lists yet.
        adds_a_word = set(one) <= set(other) or set(other) <= set(one)
        if (only_ours and only_theirs) or ((only_ours or only_theirs) and adds_a_word):
            names = (self._knowledge.concepts[c].zh for c in (*only_ours, *only_theirs))
            return f"They name different things: {', '.join(names)}."
        return None

    def _named(self, text: str) -> dict[str, str]:
        return {concept: text[a:b] for a, b, concept in self._knowledge.mentions(text)}

    def _synonym(self, word: str, name: str) -> str:
        concept = self._knowledge.concepts[name]
        synonyms = {fold(w).replace(" ", "") for w in (name, concept.zh, *concept.aliases)}
        certain = word not in self._knowledge.lexicon.ambiguous
        return fold(concept.zh) if certain and word.replace(" ", "") in synonyms else word


def _beyond(named: dict[str, str], others: dict[str, str], other_text: str) -> list[str]:
    """Concepts whose wording the other text lacks; a different cut of the same words is none."""
    return [c for c, word in named.items() if c not in others and set(word) - set(other_text)]
