"""Texts as the words that they hold, and as weighted sums of those words' vectors.

The vectors ship with whattree, so this needs no model. Chinese and English share one space.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from whattree.data import DATA_DIR
from whattree.tasks.common.spelling import fold

Floats = NDArray[np.float32]

WORD_VECTORS = DATA_DIR / "vectors" / "words.npz"
"""Made by `scripts/distil_words.py`."""
VERSION = 1
"""Raise it whenever the same text would get another vector."""
WIDTH = 128
LONGEST_WORD = 4  # Chinese characters.

_RUNS = re.compile("[\u4e00-\u9fff]+|[a-z]+")
_ENDINGS = ("s", "es", "ed", "d", "ing", "ly")


class WordVectors(NamedTuple):
    """The V words that have a vector."""

    rows: dict[str, int]
    vectors: Floats
    """(V, WIDTH), of unit length."""
    weights: Floats
    """(V,): near 0 for the commonest words, and near 1 for rare ones."""


@cache
def lexicon() -> WordVectors:
    """Loaded on first use."""
    with np.load(WORD_VECTORS, allow_pickle=False) as file:
        names = file["words"].tobytes().decode().split("\n")
        vectors, weights = unit(file["vectors"]), file["weights"].astype(np.float32)
    return WordVectors({word: row for row, word in enumerate(names)}, vectors, weights)


def encode(texts: Sequence[str]) -> Floats:
    """A unit vector for each text, `(len(texts), WIDTH)`; zeros if it has no known word."""
    return unit(weighted(texts) @ lexicon().vectors)


def weighted(texts: Sequence[str]) -> csr_array:
    """Texts by the lexicon's words: each word's weight, as often as it occurs."""
    known = lexicon()
    found = [[known.rows[word] for word in words_in(text)] for text in texts]
    columns = np.fromiter((row for rows in found for row in rows), np.int32)
    starts = np.cumsum([0, *map(len, found)])
    return csr_array((known.weights[columns], columns, starts), (len(texts), len(known.rows)))


def words_in(text: str) -> list[str]:
    """The lexicon's words in a text, in order. Chinese is matched longest first, from the end."""
    known, found = lexicon().rows, []
    for run in reversed(_RUNS.findall(fold(text))):
        if run.isascii():
            stems = (run.removesuffix(ending) for ending in ("", *_ENDINGS))
            found += [stem for stem in stems if stem in known][:1]
            continue
        end = len(run)
        while end:
            start = max(end - LONGEST_WORD, 0)
            while start < end and run[start:end] not in known:
                start += 1
            if start < end:
                found.append(run[start:end])
            end = min(start, end - 1)
    return found[::-1]


def lengths(rows: csr_array) -> Floats:
    """Of each row; never 0."""
    return np.asarray(np.sqrt(rows.multiply(rows).sum(axis=1)) + 1e-9, np.float32)


def unit(vectors: NDArray[np.number]) -> Floats:
    """The rows at unit length. A row of zeros stays so."""
    rows = np.asarray(vectors, np.float32)
    lengths = np.sqrt(np.einsum("ij,ij->i", rows, rows))
    scaled: Floats = rows / np.maximum(lengths, np.float32(1e-9))[:, None]
    return scaled
