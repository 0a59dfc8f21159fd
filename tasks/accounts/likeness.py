"""How alike two posts are: in their subjects, in their words, and in what those words mean."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import sparse

from whattree.tasks.accounts.field import ENOUGH_POSTS, AccountField
from whattree.tasks.common.markup import without_sql
from whattree.tasks.discovery.themes.space import unit_rows
from whattree.tasks.findings.arrays import Floats, Sparse, column_sums, one_hot
from whattree.tasks.vectors import words

# All were set by eye.
_HEAD = 2  # Times a word of the body, for one of the title or a leading keyword.
_WORDS, _MEANING, _SUBJECTS = 0.5, 0.3, 0.2  # The shares of the three cosines.
_TEXTS = f"""
    SELECT post_id, concat({without_sql("title")}, ' ', array_to_string(keywords[:3], ' ')) AS head,
        coalesce(left({without_sql("body")}, 400), '') AS body
    FROM posts
"""


class _Space(NamedTuple):
    words: Sparse
    meaning: words.Floats


def likeness_to(field: AccountField, row: int) -> Floats:
    """Of each of the corpus's posts; 1 at most."""
    space = field.corpus.keep("likeness", lambda: _space(field))
    worded, named = ((m @ m[[row]].T).toarray().ravel() for m in (space.words, field.subjects))
    meant = space.meaning @ space.meaning[row]
    return np.asarray(_WORDS * worded + _MEANING * meant + _SUBJECTS * named)


def _space(field: AccountField) -> _Space:
    """Tags are left out. So is what the whole store means, and an account always says."""
    corpus = field.corpus
    assert corpus.store
    with corpus.store.connect() as con:
        texts = con.execute(_TEXTS).df().set_index("post_id").loc[field.posts["post_id"]]
    head, body = (words.weighted(list(texts[name])).sqrt() for name in ("head", "body"))
    said = _HEAD * head + body
    has, authors = (said > 0).astype(np.float32), one_hot(corpus.authors)
    habits = sparse.diags_array(1 / (np.bincount(corpus.authors) + ENOUGH_POSTS)) @ authors.T @ has
    rarity = np.log((len(corpus) + 1) / np.maximum(column_sums(has), 1))
    telling = unit_rows((said - said.multiply(authors @ habits)) @ sparse.diags_array(rarity))
    meaning = words.unit(telling @ words.lexicon().vectors)
    is_worded = meaning.any(axis=1, keepdims=True)
    return _Space(telling, words.unit((meaning - meaning.mean(axis=0)) * is_worded))
