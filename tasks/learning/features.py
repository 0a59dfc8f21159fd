"""Short texts as character n-grams and as sums of character vectors, a whole batch at once.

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
Places = NDArray[np.intp]

CHARACTER_VECTORS = DATA_DIR / "vectors" / "characters.npz"
"""Made by `scripts/distil_vectors.py`."""

_LONGEST_NGRAM = 3  # Characters, of 16 bits each in a key.
_LONGEST_TEXT = 160  # Characters. What a text does shows by then.
_SPARSE_FROM = 100  # Rows. To add fewer, building a sparse matrix costs more than it saves.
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

    rows: Places
    """For each n-gram, the index of its text."""
    ngrams: Keys
    """One that begins among negated words has its top bit set, and so is another n-gram."""
    vectors: Floats
    """(texts, 128): the unit sum of the vectors of each text's characters, but the negated."""

    def among(self, known: Keys) -> tuple[Places, Places]:
        """Each text's distinct n-grams, as places in the sorted `known`; and where each starts.

        No text is without one, since the mark of a text's start is always known.
        """
        order = self.ngrams.argsort()  # Sorted keys are found much faster.
        ngrams = self.ngrams[order]
        places = known[:-1].searchsorted(ngrams)
        cells = (self.rows[order] * len(known) + places)[known[places] == ngrams]
        cells.sort()
        cells = cells[np.concatenate(([True], cells[1:] > cells[:-1]))]
        return cells % len(known), cells.searchsorted(np.arange(len(self.vectors)) * len(known))


def encode(masked: Sequence[str]) -> Encoded:
    """The features of one text or more. Each text's are independent of the others."""
    texts = [f"{_START}{_normalised(text)}{_END}" for text in masked]
    joined = "".join(texts)
    size = len(joined)
    negated = np.zeros(size, np.uint64)
    for found in _NEGATED_WORDS.finditer(joined):
        negated[found.start(1) : found.end(1)] = _NEGATED
    # keys[n, i] packs the n + 1 characters from i on, which are `within` one text or not.
    points = np.frombuffer((joined + _END * _LONGEST_NGRAM).encode("utf-16-le"), "<u2")
    keys = np.empty((_LONGEST_NGRAM, size), np.uint64)
    within = np.ones((_LONGEST_NGRAM, size), bool)
    keys[0], goes_on = points[:size], points != ord(_END)
    for n in range(1, _LONGEST_NGRAM):
        keys[n] = keys[n - 1] << np.uint64(16) | points[n : n + size]
        within[n] = within[n - 1] & goes_on[n - 1 : n - 1 + size]
    opens = points[:size] == ord(_START)
    row_of, table = _character_vectors()
    sums = summed(table, row_of[points[:size]] * (negated == 0), opens.nonzero()[0])
    lengths = np.sqrt(np.einsum("ij,ij->i", sums, sums))[:, None]
    rows = (opens.cumsum() - 1)[within.nonzero()[1]]
    return Encoded(rows, (keys | negated)[within], sums / np.maximum(lengths, 1))


def summed(table: Floats, places: Places, starts: Places) -> Floats:
    """For each text, the sum of the table's rows at its places. Every text has one at least.

    The tables hold whole numbers, so that both ways of adding give exactly the same.
    """
    if len(places) < _SPARSE_FROM:
        return np.add.reduceat(table[places], starts)
    from scipy.sparse import csr_array

    members = (np.ones(len(places), np.float32), places, np.append(starts, len(places)))
    return csr_array(members, (len(starts), len(table))) @ table


@cache
def _character_vectors() -> tuple[Places, Floats]:
    """The row of each code point, and the rows. Row 0 is zeros, for a character with no vector."""
    with np.load(CHARACTER_VECTORS, allow_pickle=False) as file:
        points, vectors = file["points"], file["vectors"]
    row_of = np.zeros(1 << 16, np.intp)
    row_of[points] = np.arange(len(points)) + 1
    return row_of, np.insert(vectors, 0, 0, axis=0).astype(np.float32)


def _normalised(masked: str) -> str:
    """Without tags, and with one sign for any number and one for any pause, emoji included."""
    text = _PAUSE.sub(",", _DROPPED.sub("", masked)[:_LONGEST_TEXT]).strip(",")
    return _REPEATED.sub("", _NUMBER.sub("0", text))
