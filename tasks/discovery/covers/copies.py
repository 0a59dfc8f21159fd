"""Whether two covers are one picture.

Their vectors only propose it: to SigLIP, two cards of one template with different Chinese words
are as alike as two copies. The fine detail of their pixels decides.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import scipy
from duckdb import DuckDBPyConnection
from PIL import Image

from whattree.schemas.tables.covers import IS_COVER
from whattree.tasks.common.files import sha256_of
from whattree.tasks.media.images import open_upright
from whattree.tasks.networks.cache import NetworkCache
from whattree.tasks.store import Store
from whattree.tasks.vectors.words import Floats, unit

# Set by eye; benchmarks/covers.py tries them.
_LEAST_COSINE = 0.8
_SIDE = 64  # Pixels. A card's characters are still several wide.
_SHADING = 2.0  # Pixels; anything smoother is left out.
_SAME_DETAIL = 0.9  # A correlation.
_NEIGHBOURS = 5  # That a cover is compared with, to keep the time linear.
_HELD = 4096  # Covers' details in memory.


class CoverFile(NamedTuple):
    """Where a cover was read from, and what it was then."""

    path: str | None
    sha256: str | None


class CoverFiles:
    """The store's covers. Of one whose file has gone unseen, only exact copies are known."""

    def __init__(self, store: Store, con: DuckDBPyConnection) -> None:
        rows = con.sql(f"SELECT post_id, path, sha256 FROM media WHERE {IS_COVER}").fetchall()
        self._files = {key: CoverFile(*file) for key, *file in rows}
        self._cache = store.root if store.settings.pictures.cache_gb else None
        self._detail = lru_cache(_HELD)(self._read)

    def of(self, post_id: str) -> CoverFile:
        return self._files.get(post_id, CoverFile(None, None))

    def copies_of(
        self, file: CoverFile, post_ids: Sequence[str], cosines: Floats, most: int = _NEIGHBOURS
    ) -> Iterator[str]:
        """Those of the `most` alike posts whose cover is this picture, given their `cosines`."""
        close = np.flatnonzero(cosines >= _LEAST_COSINE)
        for row in close[np.argsort(-cosines[close], kind="stable")[:most]]:
            if self._is_same(file, self.of(post_ids[row])):
                yield post_ids[row]

    def _is_same(self, one: CoverFile, other: CoverFile) -> bool:
        if one.sha256 and one.sha256 == other.sha256:
            return True
        try:
            return bool(self._detail(one) @ self._detail(other) >= _SAME_DETAIL)
        except (OSError, ValueError):
            return False

    def _read(self, file: CoverFile) -> Floats:
        def shrunk() -> list[Floats]:
            if not file.path or sha256_of(Path(file.path)) != file.sha256:
                raise OSError("it is gone, or is no longer the file that was taken apart")
            grey = open_upright(Path(file.path)).convert("L")
            return [np.asarray(grey.resize((_SIDE, _SIDE), Image.Resampling.LANCZOS))]

        cache = NetworkCache.of_media(self._cache, file.sha256)
        pixels = cache.get("thumbnail", lambda: [_SIDE], shrunk)[0].astype(np.float32)
        return unit((pixels - scipy.ndimage.gaussian_filter(pixels, _SHADING)).reshape(1, -1))[0]
