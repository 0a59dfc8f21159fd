"""Each post's themes, and the sentence that shows each best."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from whattree.tasks.discovery.themes.posts import Posts
from whattree.tasks.discovery.themes.theme import BREADTHS, Theme, members, weights_of
from whattree.tasks.vectors.words import lengths

_SHORT_SENTENCE = 1.0
"""Added to a sentence's length as a vector, so that one bare word is not the best evidence."""


def label(posts: Posts, themes: Sequence[Theme]) -> pa.Table:
    """Rows of `learnt`. They depend on the post and the themes alone, never on other posts."""
    prose = np.flatnonzero(posts.prose)
    numbers: dict[tuple[int, str], int] = {}
    keys = ((posts.post[clause], posts.sentence[clause]) for clause in prose)
    number = np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)
    joining = csr_array((np.ones(len(prose)), (number, prose)), (len(numbers), len(posts.post)))
    sentences, nodes = joining @ posts.clauses.sign(), list(numbers)
    sentences.data = posts.content[sentences.indices]
    scale = 1 / (lengths(sentences) + _SHORT_SENTENCE)
    starts = np.searchsorted([post for post, _ in nodes], np.arange(len(posts.ids) + 1))
    rows = []
    for name in BREADTHS:
        if not (rivals := [theme for theme in themes if theme.breadth == name]):
            continue
        weights = weights_of(rivals, posts)
        found = members(posts, rivals).tocsc()
        for column, theme in enumerate(rivals):
            own = slice(*found.indptr[column : column + 2])
            shows = sentences @ weights[:, column] * scale
            for post, score in zip(found.indices[own], found.data[own], strict=True):
                if theme.name:
                    _, node = nodes[starts[post] + shows[starts[post] : starts[post + 1]].argmax()]
                    rows.append((posts.ids[post], node, theme.name, "text", round(float(score), 4)))
    names = ("post_id", "node_id", "feature", "place", "score")
    return pa.table({name: [row[at] for row in rows] for at, name in enumerate(names)})
