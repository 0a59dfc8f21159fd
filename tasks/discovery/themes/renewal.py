"""One relearning: old themes stay as they are, new ones are born, and emptied ones go."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

from whattree.schemas.settings.findings import FindingsSettings
from whattree.schemas.tables.themes import THEME_WORDS, THEMES
from whattree.tasks.discovery.themes.births import born
from whattree.tasks.discovery.themes.naming import ThemeNamer, phrases_of
from whattree.tasks.discovery.themes.posts import Ints, Posts
from whattree.tasks.discovery.themes.space import learn_space
from whattree.tasks.discovery.themes.theme import Theme, members, weights_of
from whattree.tasks.store import Store
from whattree.tasks.vectors.words import Floats

_MOST_BY_ONE_AUTHOR = 0.4
_SAME_POSTS = 0.5  # A Jaccard index. A group that shares so much with a theme adds nothing.
_SAME_POSTS_AND_PHRASE = 0.2  # The same, where their names begin alike.
_FEW_CLAUSES = 6
_FEWEST_WORDS = 300  # That several authors use. Text with fewer was made from a form.


def renewed(
    old: list[Theme], posts: Posts, authors: Sequence[str], store: Store, complete: bool
) -> list[Theme]:
    """The store's themes, given those so far and the posts to learn from, with their authors.

    If these are the `complete` store, what none of its posts says any more is dropped.
    """
    if not posts.ids:
        return []
    numbers = np.unique(authors, return_inverse=True)[1]
    space, settings = learn_space(posts, numbers), store.settings.findings
    varied = (
        np.count_nonzero(space.salience * posts.whole(posts.prose).sum(axis=0)) >= _FEWEST_WORDS
    )
    namer = ThemeNamer(posts, numbers, store.knowledge())
    if complete:
        _drop_unsaid(old, posts, namer)
    roll = _Roll(namer, numbers, settings, {theme.name for theme in old if theme.name})
    themes = []
    for breadth in _in_order(posts):
        rivals = [theme for theme in old if theme.breadth == breadth]
        rivals += born(breadth, posts, numbers, space, rivals) if varied else []
        for theme, rows, affinity in _with_posts(rivals, posts):
            if complete and len(set(numbers[rows])) < settings.min_authors:
                theme.name = None
            roll.enter(theme, rows, affinity)
            themes += [theme] if max(theme.words.values(), default=0) > 0 else []
    if roll.new and store.settings.uses_model:
        from whattree.tasks.discovery.themes.model_names import name_by_model

        name_by_model(roll.new, posts, numbers, roll.taken, store)
    return sorted(themes, key=lambda theme: theme.theme_id)


@dataclass
class _Roll:
    """The themes so far. A group joins them if it is shared, adds something and can be named."""

    namer: ThemeNamer
    authors: Ints
    settings: FindingsSettings
    taken: set[str]
    new: list[tuple[Theme, Ints]] = field(default_factory=list)
    _posts: list[tuple[set[int], str | None]] = field(default_factory=list)
    """Each theme's posts, and unless it is broad, its name's first phrase."""

    def enter(self, theme: Theme, rows: Ints, affinity: Floats) -> None:
        own, broad = set(rows.tolist()), theme.breadth == "broad"
        if not theme.name and self._is_shared(rows) and (broad or not self._repeats(own)):
            name = self.namer.name(rows, affinity, self.taken)
            if name and (broad or not self._repeats(own, phrases_of(name)[0])):
                theme.name, theme.named_by = name, "posts"
                self.new.append((theme, rows))
        if theme.name:
            self.taken.add(theme.name)
            self._posts.append((own, None if broad else phrases_of(theme.name)[0]))

    def _is_shared(self, rows: Ints) -> bool:
        counts = np.unique(self.authors[rows], return_counts=True)[1]
        enough = len(rows) >= self.settings.min_posts and len(counts) >= self.settings.min_authors
        return enough and counts.max() <= _MOST_BY_ONE_AUTHOR * len(rows)

    def _repeats(self, own: set[int], phrase: str = "") -> bool:
        return any(
            len(own & other) / len(own | other)
            >= (_SAME_POSTS_AND_PHRASE if first == phrase else _SAME_POSTS)
            for other, first in self._posts
        )


def as_tables(themes: Sequence[Theme]) -> dict[str, pa.Table]:
    """`themes` and `theme_words`."""
    words = [
        (theme.theme_id, word, weight, rank)
        for theme in themes
        for rank, (word, weight) in enumerate(theme.words.items(), 1)
    ]
    rows = [(t.theme_id, t.name, t.breadth, t.name and t.named_by) for t in themes]
    return {THEMES.name: THEMES.from_tuples(rows), THEME_WORDS.name: THEME_WORDS.from_tuples(words)}


def _with_posts(rivals: list[Theme], posts: Posts) -> Iterator[tuple[Theme, Ints, Floats]]:
    """Each with its posts, the surest first, and its words' weights. Named, then large, first."""
    if not rivals:
        return
    weights = weights_of(rivals, posts)
    found = members(posts, rivals).tocsc()
    for column in np.lexsort((-np.diff(found.indptr), [not theme.name for theme in rivals])):
        own = slice(*found.indptr[column : column + 2])
        rows = found.indices[own][np.argsort(-found.data[own], kind="stable")]
        yield rivals[column], rows, weights[:, column]


def _drop_unsaid(themes: list[Theme], posts: Posts, namer: ThemeNamer) -> None:
    said = set(posts.words)
    for theme in themes:
        theme.words = {word: weight for word, weight in theme.words.items() if word in said}
        if theme.name and theme.named_by == "posts" and not namer.is_written(theme.name):
            theme.name = None


def _in_order(posts: Posts) -> tuple[str, ...]:
    """The breadths. Of two groups with the same posts, the earlier is the theme.

    A short post is a few remarks, which its clauses tell apart better than the whole does.
    """
    short = np.median(np.bincount(posts.post, posts.prose > 0)) <= _FEW_CLAUSES
    return ("point", "broad", "narrow") if short else ("broad", "narrow", "point")
