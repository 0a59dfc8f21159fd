"""What the packs say about things that can be seen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whattree.schemas.sight import Rivals, Sight, Trait
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.media.arrays import Floats, Mask

_MOST_MENTIONS = 8
"""Concepts with no `sight` that one post's words may add to the search. Set by eye."""
_BY_NAME = Sight(use="mentioned", traits=["confusable"])
_DRAWN_FIGURE = "cartoon character"


@dataclass(frozen=True)
class PromptSet:
    """The concepts that one post's pictures are searched for, and their prompts in one list."""

    names: list[str]
    texts: list[str]
    starts: list[int]
    """Where in `texts` each concept's prompts begin."""
    mentioned: frozenset[str]
    """The concepts that the post's words name, with the broader ones."""

    def by_concept(self, scores: Floats) -> Floats:
        """From a score for each prompt to the best for each concept, along the last axis."""
        return np.maximum.reduceat(scores, self.starts, axis=-1)


class VisualVocabulary:
    """The concepts that can be seen, with their prompts, traits and parts.

    Every pack's are always searched for: the right name must be there to beat a wrong one.
    """

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self._sights = {name: c.sight for name, c in knowledge.concepts.items() if c.sight}
        self._lineages: dict[str | None, list[str]] = {}
        self._ways: dict[tuple[str | None, str | None], str | None] = {}
        self._seen_on = {n: d.seen_on for n, d in knowledge.dimensions.items() if d.seen_on}
        self.lookalikes = [f"a photo of {each}" for each in knowledge.lists["lookalikes"]]
        self.looks: dict[str, dict[str, list[str]]] = {}
        self.rivals: dict[str, Rivals] = {}
        for pack in knowledge.packs.values():
            self.rivals |= pack.rivals
            for dimension, values in pack.looks.items():
                self.looks[dimension] = self.looks.get(dimension, {}) | values

    def prompts_for(self, mentions: Sequence[str]) -> PromptSet:
        """The prompts for the packs' objects, and for those that the post's own words name."""
        concepts, visible = self.knowledge.concepts, self.knowledge.lists["visible_types"]
        new = [
            name
            for name in mentions
            if name in concepts and name not in self._sights and concepts[name].type in visible
        ]
        names = [n for n, sight in self._sights.items() if sight.use not in ("broad", "gathering")]
        # A variety or a grade of a known thing cannot be seen, so the word would be the only proof.
        names += [name for name in new if not {*self.lineage(name)} & {*names}][:_MOST_MENTIONS]
        prompts: list[str] = []
        starts = []
        for name in names:
            starts.append(len(prompts))
            article = "an" if name[0] in "aeiou" else "a"
            prompts += [
                f"a photo of {p}" for p in self.sight(name).prompts or [f"{article} {name}"]
            ]
        # To name a floral dress is to name a dress.
        named = {above for name in mentions for above in self.knowledge.lineage(name)}
        return PromptSet(names, prompts, starts, frozenset(named))

    def every_prompt(self) -> set[str]:
        """All that a post can be searched for, whichever things its words name."""
        return {p for name in self.knowledge.concepts for p in self.prompts_for([name]).texts}

    def seen_dimensions(self, name: str) -> dict[str, str]:
        """A thing's own dimensions that a picture shows, each with its captions' word for it."""
        own = self.knowledge.properties.dimensions_of(name)
        return {
            dimension: thing
            for dimension in self.looks
            for thing in reversed(self.lineage(name))
            if dimension in own and thing in self._seen_on.get(dimension, ())
        }

    def is_seen_whole(self, dimension: str) -> bool:
        """Whether it is judged from a whole picture, and not from a thing in it."""
        return dimension in self.looks and dimension not in self._seen_on

    def captions(self, dimension: str, thing: str = "") -> list[str]:
        """Those of each of a dimension's values in turn, said of `thing`."""
        return [c.replace("{}", thing) for each in self.looks[dimension].values() for c in each]

    def every_caption(self) -> set[str]:
        """All that the packs' `looks` can ask of a picture or of a thing in it."""
        return {
            caption
            for dimension in self.looks
            for thing in self._seen_on.get(dimension, [""])
            for caption in self.captions(dimension, thing)
        }

    def sight(self, name: str) -> Sight:
        """How it looks. A concept with no `sight` is sought by its name, if a post mentions it."""
        return self._sights.get(name, _BY_NAME)

    def lineage(self, name: str | None) -> list[str]:
        """A concept, and the broader names to fall back on."""
        if name not in self._lineages:
            self._lineages[name] = self._climb(name)
        return self._lineages[name]

    def _climb(self, name: str | None) -> list[str]:
        names: list[str] = []
        while name and name in self.knowledge.concepts and name not in names:
            names.append(name)
            if name in self._sights:
                name = self._sights[name].broader
            else:
                name = next((n for n in self.knowledge.lineage(name) if n in self._sights), None)
        return names

    def basic(self, name: str) -> str:
        """The broadest name for it that is looked for: shoes, for boots."""
        return [name, *(n for n in self.lineage(name) if self.sight(n).use == "sought")][-1]

    def akin(self, a: str | None, b: str | None) -> bool:
        """Whether one is the other, or a narrower name for it."""
        return a in self.lineage(b) or b in self.lineage(a)

    def has(self, name: str | None, trait: Trait) -> bool:
        """Whether it, or a broader concept, has the trait."""
        return any(trait in self.sight(above).traits for above in self.lineage(name))

    def bears(self, name: str | None) -> bool:
        """Whether other things lie on it or in it."""
        return self.has(name, "surface") or self.has(name, "vessel")

    def parts(self, name: str | None) -> list[str]:
        """What it may divide into."""
        return [part for above in self.lineage(name) for part in self.sight(above).parts]

    def usual_place(self, name: str | None) -> tuple[float, float] | None:
        """Where in its whole it belongs, if it has one place."""
        return next((at for n in self.lineage(name) if (at := self.sight(n).usually_at)), None)

    def way_to(self, whole: str | None, part: str | None) -> str | None:
        """The entry among the parts of `whole` that admits `part`: itself, or a gathering."""
        if (whole, part) not in self._ways:
            self._ways[whole, part] = self._find_way(whole, part)
        return self._ways[whole, part]

    def _find_way(self, whole: str | None, part: str | None) -> str | None:
        lineage = self.lineage(part)
        for entry in self.parts(whole):
            gathers = self.sight(entry).parts if self.sight(entry).use == "gathering" else []
            if any(name in lineage for name in (entry, *gathers)):
                return entry
        return None

    def chinese(self, name: str | None) -> str:
        """What it is called."""
        concept = self.knowledge.concepts.get(name or "")
        return concept.zh if concept else self.knowledge.say("seen_unnamed")


class Names:
    """How the names that are sought stand to each other in one picture.

    Each mask is over `PromptSet.names`. In a picture that is `drawn`, all figures are one name.
    """

    def __init__(self, vocab: VisualVocabulary, prompts: PromptSet, *, drawn: bool) -> None:
        self._vocab, self._said, self.drawn = vocab, prompts.mentioned, drawn
        self.mentioned = np.array([name in prompts.mentioned for name in prompts.names])
        self.counted_as = [self._count_as(name) for name in prompts.names]
        """What a node is called that looks like each: bottle, for shampoo that no word names."""
        self.basic = {
            name: vocab.basic(counted) if self._is_proposed(counted) else None
            for name, counted in zip(prompts.names, self.counted_as, strict=True)
        }
        """The name under which each is proposed and scored, if it is."""
        self._under: dict[str, Mask] = {}
        self._rivals: dict[str, Mask] = {}

    def under(self, name: str) -> Mask:
        """It, and the narrower names."""
        if name not in self._under:
            self._under[name] = np.array([name in self._vocab.lineage(n) for n in self.counted_as])
        return self._under[name]

    def rivals(self, name: str) -> Mask:
        """The names that cannot be true of the same region. Its parts and wholes show in it too."""
        if name not in self._rivals:
            akin, way_to = self._vocab.akin, self._vocab.way_to
            self._rivals[name] = ~np.array(
                [akin(name, n) or bool(way_to(name, n) or way_to(n, name)) for n in self.counted_as]
            )
        return self._rivals[name]

    def kin(self, name: str) -> Mask:
        """The other things under its broadest name: other foods, for a food."""
        lineage = self._vocab.lineage(name)
        return self.under(lineage[-1]) & ~self.under(name) & ~np.isin(self.counted_as, lineage)

    def _count_as(self, name: str) -> str:
        vocab = self._vocab
        lineage = vocab.lineage(name)
        figure = vocab.has(name, "living") and not vocab.way_to("person", name)
        if self.drawn and (figure or "toy" in lineage):
            return _DRAWN_FIGURE
        return next((n for n in lineage if self._may_be_said(n)), name)

    def _may_be_said(self, name: str) -> bool:
        return self._vocab.sight(name).use != "mentioned" or name in self._said

    def _is_proposed(self, name: str) -> bool:
        return self._may_be_said(name) and self._vocab.sight(name).use in ("sought", "mentioned")
