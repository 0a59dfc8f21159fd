"""Prompts as vectors, each embedded once.

Those of the built-in packs ship with whattree, since embedding them takes minutes. After changing
a pack's prompts, renew them with `python -m whattree.tasks.pictures.prompts`. A prompt that is
missing costs a fraction of a second, once a store, and 0.5 GB for the networks' text towers.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from whattree.data import DATA_DIR
from whattree.tasks.media.arrays import Floats


class PromptVectors:
    """One network's prompts."""

    def __init__(self, network: str, embed: Callable[[str, str], Floats]) -> None:
        self.network = network
        self.path = DATA_DIR / "vectors" / f"{network}.npz"
        self._embed = embed
        self._known: dict[str, Floats] | None = None
        self._lock = threading.Lock()
        self._matrix = lru_cache(maxsize=16)(self._stack)

    def matrix(self, prompts: Sequence[str]) -> Floats:
        """A unit row for each prompt: prompts x width, float32."""
        return self._matrix(tuple(prompts))

    def shipped(self) -> dict[str, Floats]:
        """The vectors that came with whattree."""
        if not self.path.is_file():
            return {}
        with np.load(self.path, allow_pickle=False) as file:
            return dict(zip(file["prompts"].tolist(), file["vectors"], strict=True))

    def save(self, prompts: Sequence[str]) -> None:
        """Make these the shipped prompts."""
        prompts = sorted(set(prompts))
        self.path.parent.mkdir(exist_ok=True)
        vectors = self.matrix(prompts).astype(np.float16)
        np.savez_compressed(self.path, prompts=np.array(prompts), vectors=vectors)

    def _stack(self, prompts: tuple[str, ...]) -> Floats:
        with self._lock:
            if self._known is None:
                self._known = self.shipped()
            for prompt in prompts:
                if prompt not in self._known:
                    # Alone, and rounded as the shipped ones are: its batch must not matter.
                    self._known[prompt] = self._embed(self.network, prompt).astype(np.float16)
            return np.stack([self._known[prompt] for prompt in prompts]).astype(np.float32)
