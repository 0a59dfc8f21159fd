"""Vectors kept in a store by the content of their texts, so that no text is embedded twice."""

from __future__ import annotations

import hashlib
import logging
import uuid
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whattree.schemas.errors import UsageError
from whattree.tasks.common.files import replacing
from whattree.tasks.common.progress import Progress
from whattree.tasks.networks import sentences
from whattree.tasks.store import Store
from whattree.tasks.vectors import words
from whattree.tasks.vectors.words import Floats, unit

log = logging.getLogger(__name__)

Keys = NDArray[np.uint64]
Bytes = NDArray[np.int8]

_MOST_FILES = 32  # More are merged into one.
_PROGRESS_STEP = 1000  # Texts embedded between two reports of progress.


class KeptVectors:
    """One kind of vector, in a folder of files that each hold what one call added."""

    def __init__(self, folder: Path, width: int, make: Callable[[Sequence[str]], Floats]) -> None:
        self._folder, self._make = folder, make
        self._keys, self._vectors = np.zeros(0, np.uint64), np.zeros((0, width), np.int8)
        files = sorted(folder.glob("*.npz"))
        self._add([part for part in map(_read, files) if part])
        if len(files) > _MOST_FILES and self._write(self._keys, self._vectors):
            for file in files:
                file.unlink(missing_ok=True)

    def of(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text, `(len(texts), width)`. Those not kept yet are made."""
        return unit(self.quantised(texts))

    def quantised(self, texts: Sequence[str]) -> Bytes:
        """As `of`, in a quarter of the memory: each row has a length of its own."""
        keys = np.frombuffer(b"".join(map(_digest, texts)), np.uint64)
        distinct, first = np.unique(keys, return_index=True)
        if len(new := first[~np.isin(distinct, self._keys)]):
            made = []
            with Progress("Embedding", len(new)) as progress:
                for start in range(0, len(new), _PROGRESS_STEP):
                    some = self._make([texts[row] for row in new[start : start + _PROGRESS_STEP]])
                    most = np.abs(some).max(axis=1, keepdims=True, initial=1e-9)
                    made.append(np.round(some / most * 127).astype(np.int8))
                    progress.advance(len(some))
            vectors = np.concatenate(made)
            self._write(keys[new], vectors)
            self._add([(keys[new], vectors)])
        return self._vectors[self._order[np.searchsorted(self._keys, keys, sorter=self._order)]]

    def _add(self, parts: list[tuple[Keys, Bytes]]) -> None:
        self._keys = np.concatenate([self._keys, *(keys for keys, _ in parts)])
        self._vectors = np.concatenate([self._vectors, *(vectors for _, vectors in parts)])
        self._order = np.argsort(self._keys)

    def _write(self, keys: Keys, vectors: Bytes) -> bool:
        try:
            path = self._folder / f"{uuid.uuid4().hex}.npz"
            with replacing(path) as staged, staged.open("wb") as file:
                np.savez(file, keys=keys, vectors=vectors)
        except (UsageError, OSError) as error:
            log.warning("The vectors were not kept, so they will be made again. %s", error)
            return False
        return True


def word_vectors(store: Store) -> KeptVectors:
    """`words.encode`: some hundredths of a millisecond a clause, and no model."""
    return KeptVectors(store.paths.vectors / f"words-{words.VERSION}", words.WIDTH, words.encode)


def sentence_vectors(store: Store) -> KeptVectors:
    """The sentence model's: about 10 ms a clause. `of` raises `StopRun` if it cannot be had."""
    folder = store.paths.vectors / sentences.MODEL.rpartition("/")[2]
    return KeptVectors(folder, sentences.WIDTH, lambda new: sentences.embed(new, store.settings))


def _digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="ignore"), digest_size=8).digest()


def _read(path: Path) -> tuple[Keys, Bytes] | None:
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            return arrays["keys"], arrays["vectors"]
    except (OSError, ValueError, EOFError, KeyError, zipfile.BadZipFile):
        return None
