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
_SHARED = 3
_COMMON, _FEW = 0.35, 50  # Of the store's posts, and how many. A word in more shows no likeness.
_RARE = 0.04  # Of its posts. 美食 is in more of a hotel's.
THINGS = ("product", "occasion", "activity", "topic", "thing", "pain_point", "place", "brand")
# A keyword counts if the text bears it out, as 粽 does 粽子. Others are tags, or misread.
_TEXTS = f"""
    WITH texts AS (
        SELECT post_id, keywords, coalesce({without_sql("title")}, '') AS title,
            coalesce(left({without_sql("body")}, 400), '') AS body
        FROM posts
    )
    SELECT post_id, body,
        [k FOR k IN coalesce(keywords[:3], [])
            IF contains(lower(title || body), lower(k[1]))] AS own,
        concat(title, ' ', array_to_string(own, ' ')) AS head
    FROM texts
"""


class _Space(NamedTuple):
    words: Sparse
    meaning: words.Floats
    holders: Floats
    """How many posts have each word."""
    keywords: list[list[str]]


def likeness_to(field: AccountField, row: int) -> Floats:
    """Of each of the corpus's posts; 1 at most."""
    space = _kept_space(field)
    worded, named = ((m @ m[[row]].T).toarray().ravel() for m in (space.words, field.subjects))
    meant = space.meaning @ space.meaning[row]
    return np.asarray(_WORDS * worded + _MEANING * meant + _SUBJECTS * named)


def shared_words(field: AccountField, row: int, other: int, *, rare: bool = False) -> list[str]:
    """The things that both write of, for a reader to judge by: their keywords, and then the words
    that do most to make them alike. A word that no pack has, as 篇章, counts only as a keyword."""
    space = _kept_space(field)
    knowledge = field.corpus.knowledge
    most = max((_RARE if rare else _COMMON) * len(field.corpus), _FEW)
    both, rows = space.words[[row]].multiply(space.words[[other]]).tocoo(), words.lexicon().rows
    names, accounts = list(rows), "".join(field.shown(n)["name"] or "" for n in (row, other))
    ranked = [word for word in space.keywords[row] if word in space.keywords[other]]
    for word in (names[column] for column in both.col[np.argsort(-both.data, kind="stable")]):
        if concept := knowledge.concept_named(word):
            ranked += [word] * (knowledge.concepts[concept].type in THINGS)
        elif word in (*space.keywords[row], *space.keywords[other]):
            ranked += [word] * knowledge.segmenter.part_of_speech(word).startswith("n")
    found: dict[str, str] = {}
    for word in ranked:
        is_common = word in accounts or (word in rows and space.holders[rows[word]] > most)
        is_said = any(word in each or each in word for each in found.values())
        if len(word) > 1 and not (is_common or is_said):
            found.setdefault(knowledge.concept_named(word) or word, word)
    return list(found.values())[:_SHARED]


def _kept_space(field: AccountField) -> _Space:
    return field.corpus.keep("likeness", lambda: _space(field))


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
    holders = column_sums(has)
    rarity = np.log((len(corpus) + 1) / np.maximum(holders, 1))
    telling = unit_rows((said - said.multiply(authors @ habits)) @ sparse.diags_array(rarity))
    meaning = words.unit(telling @ words.lexicon().vectors)
    is_worded = meaning.any(axis=1, keepdims=True)
    meaning = words.unit((meaning - meaning.mean(axis=0)) * is_worded)
    return _Space(telling, meaning, holders, [list(each) for each in texts["own"]])
