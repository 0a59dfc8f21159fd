"""What is in the Xiaohongshu posts that work.

>>> store = whattree.open("whattree-store")  # doctest: +SKIP
>>> store.hits(category="美食")  # doctest: +SKIP
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from whattree.moved import keep_old_paths

if TYPE_CHECKING:
    from whattree.api import OpenStore

keep_old_paths()


def open(store: str | os.PathLike[str] | None = None) -> OpenStore:
    """A store's views and findings. By default, WHATTREE_STORE or ./whattree-store."""
    from whattree.api import open_store

    return open_store(store)


def ingest(
    *paths: str | os.PathLike[str], store: str | os.PathLike[str] | None = None, **settings: Any
) -> OpenStore:
    """Do what `whattree ingest` does, and open the store. Keywords are settings: `media=False`."""
    from whattree.api import ingest_into

    return ingest_into(paths, store, settings)
