"""One relearning: old themes stay as they are, new ones are born, and empty ones go."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from whattree.schemas.tables.themes import THEME_WORDS, THEMES
from whattree.tasks.discovery.themes.births import born
from whattree.tasks.discovery.themes.naming import Namer
from whattree.tasks.discovery.themes.posts import Ints, Posts
from whattree.tasks.discovery.themes.space import learn_space
from whattree.tasks.discovery.themes.theme import BREADTHS, Theme, members, weights_of
from whattree.tasks.store import Store

_MOST_BY_ONE_AUTHOR = 0.4
_SAME_POSTS = 0.5  # A Jaccard index. A narrower group that has them adds nothing.


def renewed(old: list[Theme], posts: Posts, names: Sequence[str], store: Store) -> list[Theme]:
    """The store's themes, given those so far and the posts to learn from, with their authors."""
    if not posts.ids:
        return []
    authors = np.unique(names, return_inverse=True)[1]
    space = learn_space(posts, posts.whole(posts.weight), authors)
    namer = Namer(posts, authors, store.knowledge())
    settings = store.settings.findings
    themes, wider = [], list[set[int]]()
    taken = {theme.name for theme in old if theme.name}
    for name, breadth in BREADTHS.items():
        rivals = [theme for theme in old if theme.breadth == name]
        rivals += born(name, posts, authors, space, rivals)
        weights = weights_of(rivals, posts)
        found = members(posts, breadth, weights).tocsc()
        found.eliminate_zeros()
        for column in np.argsort(-np.diff(found.indptr), kind="stable"):
            theme, own = rivals[column], slice(*found.indptr[column : column + 2])
            rows = found.indices[own][np.argsort(-found.data[own], kind="stable")]
            if not theme.name and len(rows) >= settings.min_posts and _is_shared(authors[rows], settings.min_authors) and _is_new(set(rows), wider):
                theme.name = namer.name(rows, weights[:, column], taken)
                theme.named_by = theme.name and "posts"
            if theme.name:
                taken.add(theme.name)
                wider.append(set(rows))
            themes.append(theme)
    return sorted(themes, key=lambda theme: theme.theme_id)


def _is_shared(authors: Ints, least: int) -> bool:
    counts = np.unique(authors, return_counts=True)[1]
    return len(counts) >= least and counts.max() <= _MOST_BY_ONE_AUTHOR * len(authors)


def _is_new(rows: set[int], others: list[set[int]]) -> bool:
    return all(len(rows & other) < _SAME_POSTS * len(rows | other) for other in others)


def as_tables(themes: Sequence[Theme]) -> dict[str, pa.Table]:
    """`themes` and `theme_words`."""
    words = [
        (theme.theme_id, word, weight, rank)
        for theme in themes
        for rank, (word, weight) in enumerate(theme.words.items(), 1)
    ]
    rows = [(theme.theme_id, theme.name, theme.breadth, theme.named_by) for theme in themes]
    return {THEMES.name: THEMES.from_tuples(rows), THEME_WORDS.name: THEME_WORDS.from_tuples(words)}
