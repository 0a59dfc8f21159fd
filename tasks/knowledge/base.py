"""The questions that the packs answer."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache, partial

from whattree.schemas.label import Label, english_of, id_of
from whattree.schemas.pack import PackFile
from whattree.schemas.post import Post
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge.examples import Examples
from whattree.tasks.knowledge.heads import foreign_heads, parse_heads
from whattree.tasks.knowledge.labels import attach_labels, feature_label, feature_labels, filled
from whattree.tasks.knowledge.lists import word_lists
from whattree.tasks.knowledge.mentions import Lexicon, Mention
from whattree.tasks.knowledge.properties import Properties, attach_dimensions
from whattree.tasks.knowledge.segment import Segmenter
from whattree.tasks.knowledge.versions import Versions

GENERAL = "general"
PLUS = "＋"
THEME_JOINER = Label(" · ")
"""Stands between the keywords of a theme."""
_OF_CONCEPTS = ("mentions", "subject", "shows")  # Dimensions whose values are concepts.
_FIRST_USE = threading.Lock()


class Knowledge:
    """All packs, merged. Read-only, and shared between threads.

    The `zh` of every term, cue, concept, kind, dimension and category is a `Label`.
    """

    def __init__(
        self,
        packs: dict[str, PackFile],
        merged: PackFile,
        version: str,
        examples: Examples | None = None,
    ) -> None:
        attach_dimensions(merged)
        self._labels = attach_labels(merged, packs)
        self.packs = packs
        self.version = version
        self.terms = merged.terms
        self.dimensions = merged.dimensions
        self.kinds = merged.kinds
        self.cues = merged.cues
        self.examples = examples or Examples((), (), (), merged)
        self.concepts = merged.concepts
        self.heads = parse_heads(merged.heads)
        self.definitions = merged.definitions
        self.lists = word_lists(merged)
        self.type_weights = merged.type_weights
        self.properties = Properties(self)
        self._merged = merged
        self._by_category = {p.category.zh: p for p in packs.values() if p.category}

    def pack_for(self, category: str) -> PackFile:
        """The pack of a category, by its Chinese name; the general one if it has none."""
        return self._by_category.get(category, self.packs[GENERAL])

    def dimensions_for(self, kind: str, category: str, concept: str | None = None) -> list[str]:
        """Ids of the dimensions that describe such a thing in such a post."""
        found: list[str] = []
        for pack in (self.packs[GENERAL], self.pack_for(category)):
            if kind in pack.kinds:
                found += pack.kinds[kind].dimensions
        return list(dict.fromkeys([*found, *self.properties.dimensions_of(concept)]))

    def methods_for(self, kind: str) -> list[str]:
        """The methods that divide such a thing, in order; none if it is indivisible."""
        return self.kinds[kind].divides

    def summary_dimensions(self, category: str) -> list[str]:
        """Ids of the dimensions along which such a post is summed up."""
        packs = (self.packs[GENERAL], self.pack_for(category))
        return list({name: None for p in packs for name, d in p.dimensions.items() if d.scale})

    def summary_sources(self, dimension: str) -> list[str]:
        """The dimensions and types of concept whose values a summary dimension gathers."""
        return self._merged.lists.get(dimension, [])

    def false_cues(self, dimension: str) -> list[str]:
        """Words that hold one of a dimension's cues by accident: 不过 is no complaint."""
        return self._merged.lists.get(f"not_{dimension}", [])

    def value_terms(self, dimension: str) -> list[str]:
        """Ids of the terms that are values of a dimension, beside its cues."""
        return self._merged.lists.get(f"values_of_{dimension}", [])

    def lineage(self, concept: str | None) -> list[str]:
        """A concept and the broader ones above it."""
        names: list[str] = []
        while concept in self.concepts and concept not in names:
            names.append(concept)
            concept = self.concepts[concept].parent
        return names

    def mentions(self, text: str, category: str | None = None) -> list[Mention]:
        """The concepts that a text names, in order. The category settles ambiguous words."""
        return list(self._mentions(text, category))

    def concepts_in(self, text: str, types: tuple[str, ...], category: str | None) -> list[Mention]:
        """The `mentions` of these types. A text with none of their spellings is not segmented."""
        if self._spellings_of(types).isdisjoint(self.lexicon.spellings_in(fold(text))):
            return []
        return [m for m in self._mentions(text, category) if self.concepts[m.concept].type in types]

    @lru_cache(maxsize=8)  # noqa: B019
    def _spellings_of(self, types: tuple[str, ...]) -> set[str]:
        senses = self.lexicon.senses.items()
        return {w for w, each in senses for s in each if self.concepts[s.concept].type in types}

    def concept_named(self, word: str) -> str | None:
        """The concept that the whole of a word names, if any."""
        whole = (name for start, end, name in self.mentions(word) if end - start == len(word))
        return next(whole, None)

    @lru_cache(maxsize=4096)  # noqa: B019 - Tags recur, and a post's opinions read its text again.
    def _mentions(self, text: str, category: str | None) -> list[Mention]:
        pack = self._by_category.get(category or "")
        in_category = pack.concepts if pack and pack is not self.packs[GENERAL] else {}
        return self.lexicon.mentions(text, in_category, self.segmenter)

    @cached_property
    def lexicon(self) -> Lexicon:
        """Every spelling in the vocabulary."""
        return Lexicon(self.concepts, self.lists, cache(partial(foreign_heads, knowledge=self)))

    @cached_property
    def segmenter(self) -> Segmenter:
        """Made on first use."""
        with _FIRST_USE:
            # Threads that arrive together must not each build one.
            if "segmenter" not in vars(self):
                vars(self)["segmenter"] = Segmenter(self.lexicon.senses)
        return vars(self)["segmenter"]

    @cached_property
    def evidence(self) -> dict[str, dict[str, float]]:
        """For each concept, how strongly it speaks for each pack's category."""
        table: dict[str, dict[str, float]] = {}
        for name, pack in self.packs.items():
            if pack.category and name != GENERAL:
                by_type = {n: self.type_weights.get(c.type, 1) for n, c in pack.concepts.items()}
                for concept, weight in (by_type | pack.evidence).items():
                    table.setdefault(concept, {})[name] = weight
        return table

    def version_for(self, post: Post, *other_text: str) -> str:
        """A digest of only that in the packs which can change this post's text trees.

        `other_text` is whatever else is read for the post, such as its comments.
        """
        texts = (post.title, post.body, *post.hashtags, *post.search_terms, *other_text)
        return self.version_of_words("\n".join(texts))

    def version_of_words(self, text: str) -> str:
        """A digest of only that in the packs which can change how this text is read."""
        return self._versions.of_text(text)

    @cached_property
    def sight_version(self) -> str:
        """A digest of that in the packs which pictures depend on, beyond the post's words."""
        return self._versions.of_sights()

    @cached_property
    def _versions(self) -> Versions:
        return Versions(self, self._merged, self.packs[GENERAL])

    def say(self, term: str, **values: object) -> str:
        """A term as a `Label`, with its template filled in both languages."""
        return filled(self.terms[term], values) if values else self.terms[term].zh

    def label(self, text: str) -> str:
        """Text as a `Label`, if it is one or the packs have it; any other text, unchanged.

        This is for text that comes without its id: a feature's name, a theme, or a row of an
        older store. A theme's keywords are looked up one by one.
        """
        if isinstance(text, Label):
            return text
        if THEME_JOINER in text:
            return THEME_JOINER.join(map(self.label, text.split(THEME_JOINER)))
        return self._by_chinese.get(text) or self._features.get(text) or self.properties.label(text)

    def english(self, chinese: str) -> str:
        """The English of a label, or of a name in the packs; any other text, unchanged.

        A cover style's name is such names, joined by `PLUS`.
        """
        parts = (english_of(self.label(part)) or part for part in chinese.split(PLUS))
        return english_of(self.label(chinese)) or " + ".join(parts)

    def value_id(self, dimension: str, value: str) -> str | None:
        """The id of a dimension's value: a cue's or a term's key, or a concept's name."""
        if isinstance(value, Label):
            return value.id
        if dimension in _OF_CONCEPTS:
            return self._concept_ids.get(value)
        own = (key for key, cue in self.cues.get(dimension, {}).items() if cue.zh == value)
        return next(own, None) or id_of(self._by_chinese.get(value, value))

    def is_counted(self, dimension: str, value: str) -> bool:
        """Whether a value says something. `not_counted` lists the others by id or in Chinese."""
        plain = self.dimensions[dimension].not_counted
        return not plain or (value not in plain and self.value_id(dimension, value) not in plain)

    def feature(self, dimension: str, value: str) -> str:
        """The name under which a dimension's value is counted."""
        template = self.dimensions[dimension].feature
        return feature_label(template, value) if template else value

    def is_risky(self, features: Iterable[tuple[str, str]]) -> bool:
        """Whether any of these `(name, family)` features is made from a cue marked `risky`."""
        return not self._risky.isdisjoint(features)

    @cached_property
    def _risky(self) -> set[tuple[str, str | None]]:
        return {
            (self.feature(name, cue.zh), dimension.family)
            for name, dimension in self.dimensions.items()
            for cue in self.cues.get(name, {}).values()
            if cue.risky
        }

    @cached_property
    def _by_chinese(self) -> dict[str, str]:
        return {label: label for label in self._labels}

    @cached_property
    def _concept_ids(self) -> dict[str, str]:
        return {concept.zh: name for name, concept in self.concepts.items()}

    @cached_property
    def _features(self) -> dict[str, str]:
        return {label: label for label in feature_labels(self._merged)}
