"""Short texts as character n-grams and as sums of static vectors, a whole batch at once.

Texts come masked, as `common.markup.mask` gives them.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whattree.data import DATA_DIR
from whattree.tasks.common.markup import EMOJI, LINK, NUMERAL, TAG, TAG_REST

Floats = NDArray[np.float32]
Keys = NDArray[np.uint64]

STATIC_VECTORS = DATA_DIR / "vectors" / "static.npz"
"""Made by `scripts/distil_vectors.py`."""
LONGEST_WORD = 4
"""Characters. Four of 16 bits fill a key."""

_LONGEST_NGRAM = 3
_LONGEST_TEXT = 160  # Characters. What a text does shows by then.
_START, _END = "\x02", "\x03"
_NEGATED = np.uint64(1 << 63)
_DROPPED = re.compile(f"[{TAG}{TAG_REST}{_START}{_END}\0\ud800-\udfff\U00010000-\U0010ffff]+")
_NUMBER = re.compile(r"\d+")
_REPEATED = re.compile(f"([{NUMERAL}{LINK}])(?=\\1)")
_PAUSE = re.compile(f"[{EMOJI}\\s。.~,;、…]+")
# Up to six characters after a negator, within the clause. 不错, 没想到 and 无敌 negate nothing.
_NEGATED_WORDS = re.compile(
    r"(?:不(?![错过少仅但愧得然])|没(?!想到)|无(?![敌比论])|未(?!来))([^\W\d_]{1,6})"
)


class Encoded(NamedTuple):
    """A batch of texts. Each n-gram is listed as often as it occurs."""

    rows: NDArray[np.intp]
    """For each n-gram, the index of its text."""
    ngrams: Keys
    vectors: Floats
    """(texts, 224): a unit vector of its words' meanings, then one of its characters'."""

    def among(self, known: Keys) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Each text's distinct n-grams, as places in the sorted `known`; and where each starts.

        No text is without one, since the mark of a text's start is always known.
        """
        places, found = _look_up(self.ngrams, known)
        cells = (self.rows * len(known) + places)[found]
        cells.sort()
        cells = cells[np.concatenate(([True], cells[1:] > cells[:-1]))]
        return cells % len(known), cells.searchsorted(np.arange(len(self.vectors)) * len(known))


def encode(masked: Sequence[str]) -> Encoded:
    """The features of one text or more. Each text's are independent of the others."""
    texts = [f"{_START}{_normalised(text)}{_END}" for text in masked]
    joined = "".join(texts)
    rows = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    negated = np.zeros(len(joined), np.uint64)
    for found in _NEGATED_WORDS.finditer(joined):
        negated[found.start(1) : found.end(1)] = _NEGATED
    # keys[n][i] packs the n + 1 characters from i on. It is 0 if they run into the next text.
    points = np.frombuffer((joined + "\0" * LONGEST_WORD).encode("utf-16-le"), "<u2")
    keys = np.empty((LONGEST_WORD, len(joined)), np.uint64)
    keys[0] = points[: len(joined)]
    for n in range(1, LONGEST_WORD):
        keys[n] = keys[n - 1] << np.uint64(16) | points[n : n + len(joined)]
        keys[n, (keys[n - 1] == 0) | (points[n - 1 : n - 1 + len(joined)] == ord(_END))] = 0
    within = keys[:_LONGEST_NGRAM] > 0
    ngrams = (keys[:_LONGEST_NGRAM] | negated)[within]
    keys[:, negated > 0] = 0
    words, characters = _static_vectors()
    vectors = [words.pooled(keys), characters.pooled(keys[:1])]
    return Encoded(rows[within.nonzero()[1]], ngrams, np.hstack(vectors))


def embed(masked: Sequence[str]) -> Floats:
    """(texts, 224). A dot product is a rough cosine of meaning; 0 where no word is known."""
    return _unit(encode(masked).vectors)


def key_of(word: str) -> int:
    """The key of up to four characters of the Basic Multilingual Plane."""
    return int.from_bytes(word.encode("utf-16-be"))


class _Table(NamedTuple):
    """Sorted keys, and a quantised vector for each."""

    keys: Keys
    vectors: NDArray[np.int8]

    def pooled(self, keys: Keys) -> Floats:
        """For each text, the unit sum of the vectors of its keys, which are (lengths, places)."""
        places, found = _look_up(keys.T, self.keys)
        places = places[found]
        starts = (places == 0).nonzero()[0]
        return _unit(np.add.reduceat(self.vectors.take(places, axis=0).astype("f4"), starts))


@cache
def _static_vectors() -> list[_Table]:
    """Of words, and of characters. Row 0 is empty, and stands for the mark of a text's start."""
    with np.load(STATIC_VECTORS, allow_pickle=False) as file:
        return [
            _Table(np.insert(file[keys], 0, ord(_START)), np.insert(file[vectors], 0, 0, axis=0))
            for keys, vectors in (("words", "word_vectors"), ("characters", "character_vectors"))
        ]


def _normalised(masked: str) -> str:
    """Without tags, and with one sign for any number and one for any pause, emoji included."""
    text = _PAUSE.sub(",", _DROPPED.sub("", masked)[:_LONGEST_TEXT]).strip(",")
    return _REPEATED.sub("", _NUMBER.sub("0", text))


def _look_up(keys: Keys, known: Keys) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    places = known[:-1].searchsorted(keys)
    return places, known[places] == keys


def _unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return vectors / np.maximum(lengths, np.float32(1e-9))[:, None]
