"""A narrow cover style's name: a few words, each true of most of its covers and few others."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from whattree.tasks.discovery.covers.encoder import PictureEncoder
from whattree.tasks.discovery.covers.words import FACETS, cover_words
from whattree.tasks.discovery.groups.population import Ints
from whattree.tasks.discovery.groups.sample import SAMPLED_NODES
from whattree.tasks.discovery.themes.naming import ThemeNamer, phrases_of
from whattree.tasks.discovery.themes.posts import PostReader, Posts
from whattree.tasks.knowledge.base import PLUS
from whattree.tasks.store import Store
from whattree.tasks.vectors.pictures import PictureVectors
from whattree.tasks.vectors.words import encode

Chances = NDArray[np.float32 | np.bool_]
"""(N,): that a word is true of each cover."""

_SHOWN = ("cover_subject", "cover_form")  # No other word is a name by itself.

# All were set by eye, on half of the authors of real covers.
_TRUE_OF = 0.6  # Of a style's covers.
_MORE_OFTEN = 0.2  # The same share, less that of all covers.
_OWN = 0.3  # Of the covers that a name is true of. With fewer, the style is of something else.
_USUAL_PARTS, _MOST_PARTS = 2, 4
_SUBJECT_SHARE = 0.4  # Of its posts, that use a word.

# Families of the trees' features that say how covers are lettered, coloured and laid out.
_HOW = ("overlay", "palette", "light", "layout", "composition", "picture_scene")
_READ = """
    SELECT feature, family, list(post_id) FROM features SEMI JOIN learnt_from USING (post_id)
    WHERE place = 'cover' GROUP BY ALL ORDER BY ALL
"""


class StyleNamer:
    """Names groups of the sampled covers."""

    def __init__(
        self,
        covers: PictureVectors,
        authors: Mapping[str, str],
        con: DuckDBPyConnection,
        store: Store,
    ) -> None:
        self._covers, self._authors, self._con = covers, authors, con
        self._knowledge = store.knowledge()
        self.words = cover_words(covers.vectors, PictureEncoder(store))

    def name(self, rows: Ints, taken: Collection[str]) -> tuple[str | None, str | None]:
        """A name for the covers `rows`, and the part of it that is their posts' own words.

        What no pack names, such as one game or one toy, is called what its posts call it.
        """
        subject, found = self._subject(rows), self._marks(rows)
        marks = {facet: word for facet, (word, _) in found.items()}
        true_of = dict(found.values())
        if subject:
            marks["cover_subject"] = subject
        shown = list(dict.fromkeys(marks[facet] for facet in _SHOWN if facet in marks))
        seen = [marks[facet] for facet in (*FACETS, "object") if facet in marks]
        how = [word for family, word in marks.items() if family in _HOW]
        words = list(dict.fromkeys(seen + how))[:_MOST_PARTS]
        if not shown and (not seen or len(words) < _USUAL_PARTS):
            return None, None
        for count in range(max(len(shown), min(_USUAL_PARTS, len(words))), len(words) + 1):
            name = PLUS.join(parts := words[:count])
            if name not in taken and (subject or _is_own(rows, [true_of[p] for p in parts])):
                return name, subject
        return None, None

    def is_written(self, subject: str) -> bool:
        """Whether it is still in some post."""
        return self._text is not None and self._text[1].is_written(subject)

    def _marks(self, rows: Ints) -> dict[str, tuple[str, Chances]]:
        """What marks the covers out: a word for each facet or family with one, the most first."""
        words: list[tuple[str, str, Chances]]
        words = [(w.word, w.facet, w.chances) for w in self.words if w.marks_out(rows)]
        gains = [
            (has.mean() - share, facet, word, has)
            for word, facet, has in (*words, *self._features)
            if (share := has[rows].mean()) >= max(_TRUE_OF, has.mean() + _MORE_OFTEN)
        ]
        best: dict[str, tuple[str, Chances]] = {}
        for _, facet, word, has in sorted(gains, key=lambda gain: gain[:3]):
            best.setdefault(facet, (word, has))
        return best

    @cached_property
    def _features(self) -> list[tuple[str, str, Chances]]:
        rows = self._con.sql(_READ).fetchall()
        return [(name, family, np.isin(self._covers.post_ids, ids)) for name, family, ids in rows]

    def _subject(self, rows: Ints) -> str | None:
        if self._text is None:
            return None
        posts, namer = self._text
        at = {key: row for row, key in enumerate(posts.ids)}
        own = np.array([at[key] for row in rows if (key := self._covers.post_ids[row]) in at], int)
        uses = posts.whole(posts.prose).sign()
        inside = uses[own].sum(axis=0)
        telling = inside >= np.maximum(_SUBJECT_SHARE * len(rows), _OWN * uses.sum(axis=0))
        name = namer.name(own, telling.astype(np.float32)) if telling.any() else None
        return name and phrases_of(name)[0]

    @cached_property
    def _text(self) -> tuple[Posts, ThemeNamer] | None:
        posts = PostReader(self._knowledge).read(self._con, SAMPLED_NODES)
        if not posts.ids:
            return None
        authors = np.unique([self._authors[key] for key in posts.ids], return_inverse=True)[1]
        return posts, ThemeNamer(posts, authors, encode(posts.words), self._knowledge)


def _is_own(rows: Ints, words: list[Chances]) -> bool:
    together = np.prod(words, axis=0)
    return bool(together[rows].sum() >= _OWN * together.sum())
