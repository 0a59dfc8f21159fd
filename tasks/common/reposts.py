"""Finding posts that repeat another: the same tags and nearly the same text.

All texts are hashed in one array: datasketch, which hashes shingle by shingle, is far slower.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

_SHINGLE = 4  # characters
_SHORTEST = 16  # Shorter texts agree by accident.
_BINS, _BAND = 32, 4  # Min-hashes in a signature, and in each band of it.
_ESTIMATE_SLACK = 0.35  # How far under the similarity a signature's estimate may fall. By eye.
_HASHED = 300  # Characters from the start; a repost begins as its original does.
_CHUNK = 1000  # Texts hashed at a time, to bound memory.
_NEIGHBOURS = 5  # Posts of its bucket that each is compared with, to keep the time linear.
_PLANE = 0x10000
_EMPTY = 2**32 - 1
_NOT_WORDS = re.compile(r"[\W_]+")
_MIX = np.uint64(0x9E3779B97F4A7C15)


def originals(
    texts: Sequence[str],
    tags: Ints,
    similarity: float,
    *,
    shingle: int = _SHINGLE,
    shortest: int = _SHORTEST,
) -> Ints:
    """For each post, the index of the first post that it repeats, or its own.

    Min-hashes propose pairs, so that the time is linear; the overlap is then measured exactly.
    """
    original = np.arange(len(texts))
    long_enough = np.array([len(text) >= shortest for text in texts], dtype=bool)
    suspects = np.flatnonzero(long_enough & (np.bincount(tags)[tags] > 1))
    if not len(suspects):
        return original
    chunks = (suspects[start : start + _CHUNK] for start in range(0, len(suspects), _CHUNK))
    hashes = np.vstack(
        [_min_hashes([texts[i][:_HASHED] for i in chunk], shingle) for chunk in chunks]
    )
    earlier: dict[int, set[int]] = defaultdict(set)
    for start in range(0, _BINS, _BAND):
        key = tags[suspects].astype(np.uint64)
        for column in hashes[:, start : start + _BAND].T:
            key = (key ^ column) * _MIX + np.uint64(1)
        order = np.argsort(key, kind="stable")
        for step in range(1, _NEIGHBOURS + 1):
            first, second = order[:-step], order[step:]
            same = key[first] == key[second]
            first, second = first[same], second[same]
            one, other = hashes[first], hashes[second]
            filled = (np.minimum(one, other) != _EMPTY).sum(axis=1)
            close = filled - (one != other).sum(axis=1) > filled * (similarity - _ESTIMATE_SLACK)
            for a, b in zip(suspects[first[close]], suspects[second[close]], strict=True):
                earlier[b].add(a)
    for post in sorted(earlier):
        own = shingles(texts[post], shingle, shortest)
        for older in sorted(earlier[post])[:_NEIGHBOURS]:
            other = shingles(texts[older], shingle, shortest)
            if tags[post] == tags[older] and overlap(own, other) >= similarity:
                original[post] = original[older]
                break
    return original


def _min_hashes(texts: list[str], shingle: int) -> np.ndarray:
    """One-permutation min-hashes: the least shingle hash in each of several bins."""
    points = np.frombuffer("".join(texts).encode("utf-32-le"), dtype=np.uint32)
    owner = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in texts])
    wordy = _is_wordy()[np.minimum(points, _PLANE - 1)]
    points, owner = points[wordy], owner[wordy]
    count = max(len(points) - shingle + 1, 0)
    value = np.zeros(count, dtype=np.uint32)
    for offset in range(shingle):
        value += points[offset : offset + count]
        value *= np.uint32(0x9E3779B1)
    whole = owner[:count] == owner[shingle - 1 :]
    value, owner = value[whole], owner[:count][whole]
    least = np.full(len(texts) * _BINS, _EMPTY, dtype=np.uint32)
    np.minimum.at(least, owner * _BINS + (value // np.uint32(2**32 // _BINS)), value)
    return least.reshape(len(texts), _BINS)


@cache
def _is_wordy() -> np.ndarray:
    return np.array([chr(point).isalnum() for point in range(_PLANE)])


def shingles(text: str, size: int, shortest: int) -> set[str]:
    """Its runs of `size` letters; none if it has fewer letters than `shortest`."""
    words = _NOT_WORDS.sub("", text)
    if len(words) < shortest:
        return set()
    return {words[i : i + size] for i in range(len(words) - size + 1)}


def overlap(a: set[str], b: set[str]) -> float:
    """The share of the longer text's shingles that the other has too."""
    return len(a & b) / max(len(a), len(b), 1)
