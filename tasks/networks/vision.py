"""Everything that the networks are asked. Each is loaded once a process, when first needed."""

from __future__ import annotations

import ctypes
import hashlib
import importlib
import os
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from PIL import Image

from whattree.schemas.errors import StopRun
from whattree.schemas.settings import Settings
from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.hub import device, model_folder
from whattree.tasks.networks.prompt_vectors import PromptVectors

_WEIGHTS = ("config.json", "model.safetensors")
# By module in `networks`: its class, its repository on the hub and the files that it needs.
NETWORKS = {
    "sam": ("Segmenter", "facebook/sam-vit-base", _WEIGHTS[1:]),
    "detr": ("EverydayDetector", "facebook/detr-resnet-50", _WEIGHTS),
    "owl": (
        "OpenDetector",
        "google/owlvit-base-patch32",
        (*_WEIGHTS, "vocab.json", "merges.txt", "tokenizer_config.json", "special_tokens_map.json"),
    ),
    "siglip": ("Judge", "google/siglip-base-patch16-224", (*_WEIGHTS, "tokenizer.json")),
}
_AT_ONCE = 4
"""Pictures in the networks at one time. This bounds memory, however many tasks are waiting."""
_REMEMBERED = 600

T = TypeVar("T")
_loading = threading.RLock()
_loaded: dict[tuple[object, ...], Any] = {}


class Eyes:
    """Answers depend on the pixels alone, so a picture that comes again costs nothing."""

    def __init__(self, settings: Settings, memory: MutableMapping[str, Any] | None = None) -> None:
        self.settings = settings
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        given = os.environ.get("OMP_NUM_THREADS", "")
        usual = int(given) if given.isdigit() else (cores or 1) // _AT_ONCE
        self.threads = settings.pictures.threads or max(1, usual)
        self._turns = _turns(min(_AT_ONCE, max(1, (cores or 1) // self.threads)))
        self._memory = OrderedDict() if memory is None else memory
        self._remembering = threading.Lock()
        self.prompts = {name: PromptVectors(name, self._embed_prompt) for name in ("owl", "siglip")}

    def fetch(self) -> None:
        """Make sure that every model is on disk, or raise `StopRun`."""
        for name in NETWORKS:
            self.folder(name)

    def folder(self, name: str) -> Path:
        """Where a network's files are."""
        return model_folder(*NETWORKS[name][1:], self.settings)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait for a share of the cores, so that pictures do not fight over them."""
        with self._turns:
            yield
            _give_back_memory()

    def find_text(self, image: Image.Image, side: int) -> Floats:
        """The four corners of each line of text."""
        return self._once("find", image, side, lambda: self._network("ocr").find(image, side))

    def read_text(self, line: Image.Image) -> tuple[str, float]:
        """One line's words, and the confidence in them."""
        return self._once("read", line, 0, lambda: self._network("ocr").read(line))

    def everyday(self, image: Image.Image, side: int) -> tuple[Floats, Floats, list[str]]:
        """Boxes in 0..1 of COCO's 80 things, with their scores and names."""
        return self._once("detr", image, side, lambda: self._network("detr").detect(image, side))

    def search(
        self, image: Image.Image, side: int, prompts: Sequence[str]
    ) -> tuple[Floats, Floats]:
        """Boxes in 0..1, and each one's score in 0..1 for each prompt."""
        boxes, vectors = self._once(
            "owl", image, side, lambda: self._network("owl").propose(image, side)
        )
        return boxes, 1 / (1 + np.exp(-self._logits("owl", vectors, prompts).clip(-30, 30)))

    def glance(self, image: Image.Image, side: int) -> Floats:
        """An impression of a picture, for `fit`."""
        return self._once(
            "siglip", image, side, lambda: self._network("siglip").embed([image], side)[0]
        )

    def fit(self, impression: Floats, captions: Sequence[str]) -> Floats:
        """How well each caption fits, as a logit."""
        return self._logits("siglip", impression[None], captions)[0]

    def embed(self, image: Image.Image, side: int) -> Floats:
        """Segment Anything's embedding, for `segment`."""
        return self._once("sam", image, side, lambda: self._network("sam").embed(image, side))

    def segment(self, embedding: Floats, prompts: Floats) -> tuple[Floats, Floats]:
        """Four masks' logits and their predicted quality, for each box or point in 0..1."""
        return self._network("sam").decode(embedding, prompts)

    def _logits(self, name: str, vectors: Floats, prompts: Sequence[str]) -> Floats:
        vectors = vectors.astype(np.float32)
        return vectors[:, :-1] @ self.prompts[name].matrix(prompts).T + vectors[:, -1:]

    def _embed_prompt(self, name: str, prompt: str) -> Floats:
        return self._network(name).embed_prompt(prompt)

    def _once(self, job: str, image: Image.Image, side: int, work: Callable[[], T]) -> T:
        digest = hashlib.sha256(image.tobytes()).hexdigest()[:32]
        key = f"{job}-{side}-{image.width}-{digest}"
        with self._remembering:
            answer = self._memory.get(key)
        if answer is None:
            answer = work()
            with self._remembering:
                self._memory[key] = answer
                # Under 150 MB: a picture leaves six answers or more, and 1 MB between them.
                if isinstance(self._memory, OrderedDict) and len(self._memory) > _REMEMBERED:
                    self._memory.popitem(last=False)
        return answer

    def _network(self, name: str) -> Any:
        made = self.threads if name == "ocr" else self.settings.pictures.int8
        key = (name, self.settings.models_dir, made)
        if key not in _loaded:
            with _loading:
                if key not in _loaded:
                    _loaded[key] = self._load(name)
                    _give_back_memory()
        if name != "ocr":
            import torch

            if torch.get_num_threads() != self.threads:
                torch.set_num_threads(self.threads)
        return _loaded[key]

    def _load(self, name: str) -> Any:
        module = importlib.import_module(f"whattree.tasks.networks.{name}")
        if name == "ocr":
            return module.TextFinder(self.threads)
        from whattree.tasks.networks.runtime import Runtime

        folder, runtime = self.folder(name), Runtime(device(), self.settings.pictures.int8)
        try:
            return getattr(module, NETWORKS[name][0])(folder, runtime)
        except Exception as error:  # Each library has its own error for a damaged file.
            raise StopRun(
                f"Could not load {NETWORKS[name][1]} from {folder} on {runtime.device}: {error}\n"
                "If its files are damaged, delete them and fetch them again. "
                "WHATTREE_DEVICE=cpu avoids the GPU; --no-media needs no model."
            ) from error


def _give_back_memory() -> None:
    """glibc keeps what each thread freed, which adds up to gigabytes over many threads."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@cache
def _turns(count: int) -> threading.Semaphore:
    return threading.Semaphore(count)
