"""The texts closest in meaning to a query, without putting every text through the model.

A core embeds about a hundred texts a second, and a store has millions. But the sum of a text's
word vectors ranks it well enough to draw up a shortlist, and only that goes through the model.
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from whattree.schemas.errors import StopRun
from whattree.tasks.store import Store
from whattree.tasks.vectors import words
from whattree.tasks.vectors.kept import Bytes, sentence_vectors, word_vectors
from whattree.tasks.vectors.words import Floats, unit

log = logging.getLogger(__name__)

KEY = "hash(trim(what))"
"""In SQL, what stands for a node's text."""
SHORTLIST = 500
"""Texts that go through the model for one query: some seconds on one core."""

_LONGEST = 120  # Characters. A longer text is found through its sentences.
TEXTS = rf"""
    SELECT DISTINCT {KEY} AS key, trim(what) AS text FROM nodes
    WHERE (length(what) <= {_LONGEST} OR method IS NULL) AND regexp_matches(what, '\p{{L}}')
"""
_CHUNK = 100_000  # Texts at a time, so that their vectors take 50 MB.
_ROUNDS = 5  # Parts of the shortlist. Each part's true scores improve the choice of the next.
_TEXTS_PER_RESULT = 5  # One post is listed once, and often holds several of the nearest texts.


def closest(
    store: Store,
    con: duckdb.DuckDBPyConnection,
    version: str,
    query: str,
    limit: int,
    allowed: NDArray[Any] | None = None,
) -> pa.Table:
    """The `key` (see `KEY`) and cosine `score` of the texts nearest to the query, unsorted.

    `allowed` is a uint64 array of the keys to search. Vectors are kept by content, so `version`
    is not needed.
    """
    found = con.execute(f"{TEXTS} ORDER BY key").fetchnumpy()
    keys, texts = found["key"], found["text"]
    if allowed is not None:
        wanted = np.isin(keys, allowed)
        keys, texts = keys[wanted], texts[wanted]
    size = max(SHORTLIST, _TEXTS_PER_RESULT * limit)
    exact, rough = sentence_vectors(store), word_vectors(store).quantised(texts.tolist())
    direction = words.encode([query])[0]
    try:
        wish = exact.of([query])[0]

        def score(chosen: NDArray[Any]) -> Floats:
            return exact.of(texts[chosen].tolist()) @ wish

        if len(keys) > size:
            rows, scores = _shortlist(rough, direction, size, score)
        else:
            scores = score(rows := np.arange(len(keys)))
    except StopRun as error:
        log.warning("Searching by word vectors alone, which is rougher. %s", error)
        every = _cosines(rough, direction)
        scores = every[rows := np.argsort(-every, kind="stable")[:size]]
    return pa.table({"key": keys[rows], "score": scores.astype(float).round(4)})


def _shortlist(
    rough: Bytes, query: Floats, size: int, score: Callable[[NDArray[Any]], Floats]
) -> tuple[NDArray[Any], Floats]:
    """`size` likely rows of the word vectors `rough`, and their true cosines with the query.

    After each round a ridge regression of the errors on the word vectors corrects the query.
    """
    chosen, scores, direction = np.zeros(0, int), np.zeros(0, np.float32), query
    for _ in range(_ROUNDS):
        guesses = _cosines(rough, direction)
        guesses[chosen] = -np.inf
        best = np.argpartition(-guesses, size // _ROUNDS)[: size // _ROUNDS]
        chosen, scores = np.append(chosen, best), np.append(scores, score(best))
        vectors = unit(rough[chosen])
        errors = scores - vectors @ query
        vectors -= vectors.mean(axis=0)
        ridge = np.linalg.solve(vectors.T @ vectors + np.eye(words.WIDTH), vectors.T @ errors)
        direction = (query + ridge).astype(np.float32)
    return chosen, scores


def _cosines(rough: Bytes, direction: Floats) -> Floats:
    starts = range(0, len(rough) or 1, _CHUNK)
    return np.concatenate([unit(rough[start : start + _CHUNK]) @ direction for start in starts])
