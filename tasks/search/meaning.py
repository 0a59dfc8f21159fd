"""The texts closest in meaning to a query, without embedding every text in the store.

A core embeds under a hundred texts a second, and a store has millions. But it has only some
thousands of distinct tokens, and the mean of a text's token vectors ranks it well enough to
draw up a shortlist. Only the shortlist goes through the model.
"""

from __future__ import annotations

import hashlib
import logging
import zipfile
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy import sparse

from whattree.schemas.errors import UsageError
from whattree.tasks.common.files import replacing
from whattree.tasks.common.progress import Progress
from whattree.tasks.networks import sentences as embedding
from whattree.tasks.store import Store

log = logging.getLogger(__name__)

KEY = "hash(trim(what))"
"""In SQL, what stands for a node's text."""
SHORTLIST = 500
"""Texts that go through the model for one query: some seconds on one core."""

_LONGEST = 120  # Characters. A longer text is found through its sentences.
TEXTS = rf"""
    SELECT DISTINCT {KEY} AS key, trim(what) FROM nodes
    WHERE (length(what) <= {_LONGEST} OR method IS NULL) AND regexp_matches(what, '\p{{L}}')
"""
_CHUNK = 50_000  # Texts at a time, so that their mean vectors take under 100 MB.
_KEPT_VECTORS = 30_000  # The latest are cached: 23 MB, or about 60 searches.
_ROUNDS = 5  # Parts of the shortlist. Each part's true scores improve the choice of the next.
_TEXTS_PER_RESULT = 5  # One post is listed once, and often holds several of the nearest texts.
_PROGRESS_STEP = 1000  # Texts embedded between two reports of progress.
_SMOOTHING = 0.01  # A token this frequent counts half as much as a rare one.
_INDEX_FORMAT = 2  # Raise it when the cached arrays change their names or meaning.

Arrays = dict[str, NDArray[Any]]


def closest(
    store: Store,
    con: duckdb.DuckDBPyConnection,
    version: str,
    query: str,
    limit: int,
    allowed: NDArray[Any] | None = None,
) -> pa.Table:
    """The `key` (see `KEY`) and cosine `score` of the texts nearest to the query, unsorted.

    `version` stands for the store's content. `allowed` is a uint64 array of the keys to search.
    """
    index = _index(store, con, version)
    rows = np.arange(len(index["keys"]))
    if allowed is not None:
        rows = rows[np.isin(index["keys"], allowed)]
    query_vector = embedding.embed([query], store.settings)[0]

    def score(chosen: NDArray[Any]) -> NDArray[Any]:
        starts, tokens, names = index["starts"], index["tokens"], index["vocabulary"]
        texts = [names[tokens[starts[row] : starts[row + 1]]].tolist() for row in chosen]
        return _vectors(store, "texts", texts) @ query_vector

    size = max(SHORTLIST, _TEXTS_PER_RESULT * limit)
    if len(rows) > size:
        rows, scores = _shortlist(index, rows, query_vector, size, score)
    else:
        scores = score(rows)
    return pa.table({"key": index["keys"][rows], "score": scores.astype(float).round(4)})


def _shortlist(
    index: Arrays,
    rows: NDArray[Any],
    query_vector: NDArray[Any],
    size: int,
    score: Callable[[NDArray[Any]], NDArray[Any]],
) -> tuple[NDArray[Any], NDArray[Any]]:
    """`size` likely rows, of `rows`, and their true cosines with the `(WIDTH,)` query.

    After each round a ridge regression of the errors on the mean vectors corrects the query.
    """
    vectors, counts, norms = (
        index["token_vectors"].astype(np.float32),
        _counts(index),
        index["norms"],
    )
    waiting = np.zeros(len(norms), dtype=bool)
    waiting[rows] = True
    chosen, scores, direction = rows[:0], np.zeros(0), query_vector
    for _ in range(_ROUNDS):
        rough = np.where(waiting, counts @ (vectors @ direction) / norms, -np.inf)
        best = np.argpartition(-rough, size // _ROUNDS)[: size // _ROUNDS]
        waiting[best] = False
        chosen, scores = np.append(chosen, best), np.append(scores, score(best))
        means = counts[chosen] @ vectors / norms[chosen, None]
        errors = scores - means @ query_vector
        means -= means.mean(axis=0)
        ridge = np.linalg.solve(means.T @ means + np.eye(embedding.WIDTH), means.T @ errors)
        direction = (query_vector + ridge).astype(np.float32)
    return chosen, scores


def _index(store: Store, con: duckdb.DuckDBPyConnection, version: str) -> Arrays:
    """Each of N distinct texts as tokens, and each of V tokens' vector. Remade when posts change.

    `keys` is `(N,)`. Text i is `tokens[starts[i] : starts[i + 1]]`, as indexes into the `(V,)`
    token ids of `vocabulary`. A store too large to embed whole also has `token_vectors`,
    `(V, WIDTH)` and weighted by smooth inverse frequency, and `norms`, the `(N,)` lengths of
    each text's sum of them.
    """
    stamp = f"{embedding.MODEL} {duckdb.__version__} {_SMOOTHING} {_INDEX_FORMAT} {version}"
    index = _load(store, "index")
    if index and str(index["stamp"]) == stamp:
        return index
    log.info("Indexing the store's elements (once after each change)")
    keys, sizes, tokens = [np.zeros(0, np.uint64)], [np.zeros(1, int)], [np.zeros(0, np.int32)]
    result = con.execute(TEXTS)
    with Progress("Reading elements") as progress:
        while batch := result.fetchmany(_CHUNK):
            texts = embedding.tokenize([text for _, text in batch], store.settings)
            keys.append(np.array([key for key, _ in batch], dtype=np.uint64))
            sizes.append(np.fromiter(map(len, texts), int))
            tokens.append(np.fromiter(chain.from_iterable(texts), np.int32))
            progress.advance(len(batch))
    every = np.concatenate(tokens)
    uses = np.bincount(every)
    vocabulary = np.flatnonzero(uses).astype(np.int32)
    index = {
        "stamp": np.array(stamp),
        "keys": np.concatenate(keys),
        "starts": np.cumsum(np.concatenate(sizes)),
        "tokens": (np.cumsum(uses > 0, dtype=np.int32) - 1)[every],
        "vocabulary": vocabulary,
    }
    if len(index["keys"]) > SHORTLIST:
        vectors = _vectors(store, "tokens", [[token] for token in vocabulary.tolist()])
        rarity = _SMOOTHING / (_SMOOTHING + uses[vocabulary] / len(every))
        vectors = ((vectors - vectors.mean(axis=0)) * rarity[:, None]).astype(np.float32)
        counts = _counts(index)
        parts = (counts[i : i + _CHUNK] @ vectors for i in range(0, counts.shape[0], _CHUNK))
        index["norms"] = np.concatenate([np.linalg.norm(part, axis=1) for part in parts]) + 1e-9
        index["token_vectors"] = vectors.astype(np.float16)
    _save(store, "index", index)
    return index


def _counts(index: Arrays) -> sparse.csr_array:
    """How often each text holds each token: `(N, V)`."""
    ones = np.ones(len(index["tokens"]), dtype=np.float32)
    shape = (len(index["keys"]), len(index["vocabulary"]))
    return sparse.csr_array((ones, index["tokens"], index["starts"]), shape=shape)


def _vectors(store: Store, name: str, texts: list[list[int]]) -> NDArray[np.float32]:
    """Unit vectors of tokenised texts, `(len(texts), WIDTH)`, cached under `name` by content."""
    kept = _load(store, name) or {
        "keys": np.zeros(0, np.uint64),
        "vectors": np.zeros((0, embedding.WIDTH), np.float16),
    }
    keys = [_digest(text) for text in texts]
    row_of = {key: row for row, key in enumerate(kept["keys"].tolist())}
    new = {key: text for key, text in zip(keys, texts, strict=True) if key not in row_of}
    vectors, waiting = [kept["vectors"]], list(new.values())
    with Progress("Embedding", len(waiting)) as progress:
        for start in range(0, len(waiting), _PROGRESS_STEP):
            made = embedding.embed_tokens(waiting[start : start + _PROGRESS_STEP], store.settings)
            vectors.append(made.astype(np.float16))
            progress.advance(len(made))
    every = np.concatenate(vectors)
    if new:
        row_of |= {key: row for row, key in enumerate(new, len(kept["keys"]))}
        known = np.concatenate([kept["keys"], np.array(list(new), dtype=np.uint64)])
        _save(store, name, {"keys": known[-_KEPT_VECTORS:], "vectors": every[-_KEPT_VECTORS:]})
    return every[[row_of[key] for key in keys]].astype(np.float32)


def _digest(tokens: list[int]) -> int:
    text = f"{embedding.MODEL}{tokens}".encode()
    return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest())


def _path(store: Store, name: str) -> Path:
    return store.paths.cache / "search" / f"{name}.npz"


def _load(store: Store, name: str) -> Arrays | None:
    try:
        with _path(store, name).open("rb") as file:
            return dict(np.load(file))
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return None


def _save(store: Store, name: str, arrays: dict[str, Any]) -> None:
    try:
        with replacing(_path(store, name)) as staged, staged.open("wb") as file:
            np.savez(file, **arrays)
    except (UsageError, OSError) as error:
        log.warning("The vectors were not kept, so the next search will be as slow. %s", error)
