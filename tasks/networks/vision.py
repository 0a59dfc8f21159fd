"""Every call to the vision networks. Each is loaded once a process, when first needed."""

from __future__ import annotations

import copy
import ctypes
import importlib
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from whattree.schemas.errors import StopRun
from whattree.schemas.settings import Settings
from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.cache import NetworkCache
from whattree.tasks.networks.hub import (
    device,
    device_turn,
    model_folder,
    precision,
    weights_version,
)
from whattree.tasks.networks.prompt_vectors import PromptVectors


class Checkpoint(NamedTuple):
    """A repository on the hub, and the files of it that are needed."""

    repository: str
    files: tuple[str, ...]


_WEIGHTS = ("config.json", "model.safetensors")
NETWORKS = {
    "sam": Checkpoint("facebook/sam-vit-base", _WEIGHTS[1:]),
    "detr": Checkpoint("facebook/detr-resnet-50", _WEIGHTS),
    "owl": Checkpoint(
        "google/owlvit-base-patch32",
        (*_WEIGHTS, "vocab.json", "merges.txt", "tokenizer_config.json", "special_tokens_map.json"),
    ),
    "siglip": Checkpoint("google/siglip-base-patch16-224", (*_WEIGHTS, "tokenizer.json")),
}
"""By module in this package."""
SIGLIP_PATCH = 16
"""The side of one of its patches, in pixels."""
STABILITY_OFFSET = 1
"""A mask's stability is taken between the logits this far above and below 0, as in SAM itself."""

_TEXT_ENCODERS = {"owl": "OwlTextEncoder", "siglip": "SiglipTextEncoder"}
_AT_ONCE = 4
"""Pictures in the networks at one time. This bounds memory, however many tasks are waiting."""
_MAX_LOGIT = 30
"""Beyond this a sigmoid is 0 or 1, and its exponential may overflow."""

_loading = threading.RLock()
_loaded: dict[tuple[object, ...], Any] = {}


class VisionNetworks:
    """OCR, DETR, OWL-ViT, SigLIP and Segment Anything. `side` is a network's input size in px.

    What a network makes of pixels is kept in the store, and prompts are applied afterwards, so a
    new prompt needs no pass over the picture.
    """

    def __init__(self, settings: Settings, store: Path | None = None) -> None:
        self.settings = settings
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        given = os.environ.get("OMP_NUM_THREADS", "")
        usual = int(given) if given.isdigit() else (cores or 1) // _AT_ONCE
        self.threads = settings.pictures.threads or max(1, usual)
        self._slots = _slots(min(_AT_ONCE, max(1, (cores or 1) // self.threads)))
        self._store = store if settings.pictures.cache_gb else None
        self._cache = NetworkCache()
        self._versions: dict[str, str] = {}
        self.prompts = {name: PromptVectors(name, self._embed_prompt) for name in _TEXT_ENCODERS}

    def for_media(self, sha256: str | None) -> Self:
        """The same networks, keeping their outputs under the hash of this picture or video."""
        bound = copy.copy(self)
        bound._cache = NetworkCache.of_media(self._store, sha256)
        return bound

    def fetch(self, *names: str) -> None:
        """Make sure that these models, or else all, are on disk; or raise `StopRun`."""
        for name in names or NETWORKS:
            self.folder(name)

    def folder(self, name: str) -> Path:
        """Where a network's files are."""
        return model_folder(*NETWORKS[name], self.settings)

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Wait for a share of the cores, so that pictures do not fight over them."""
        with self._slots:
            yield
            for key in [key for key in [*_loaded] if key[0] in _TEXT_ENCODERS.values()]:
                _loaded.pop(key, None)  # They hold 0.5 GB, are seldom needed, and load in 0.5 s.
            _give_back_memory()

    def detect_text(self, image: Image.Image, side: int) -> Floats:
        """The corners of each line of text, in the picture's pixels: n x 4 x 2."""
        return self._run("ocr", "Ocr", "detect", image, side)[0]

    def recognise_text(self, line: Image.Image) -> tuple[str, float]:
        """One level line's words, and the confidence in them, 0..1."""
        text, confidence = self._run("ocr", "Ocr", "recognise", line)
        return str(text), float(confidence)

    def detect_coco(self, image: Image.Image, side: int) -> tuple[Floats, Floats, list[str]]:
        """DETR's boxes (n x 4, in 0..1), scores (n, 0..1) and names of COCO's 80 classes."""
        boxes, scores, names = self._run("detr", "Detr", "detect", image, side)
        return boxes, scores, names.tolist()

    def detect_prompts(
        self, image: Image.Image, side: int, prompts: Sequence[str]
    ) -> tuple[Floats, Floats]:
        """OWL-ViT's boxes (n x 4, in 0..1) and scores (n x prompts, 0..1)."""
        boxes, features = self._run("owl", "OwlImageEncoder", "box_features", image, side)
        logits = self._logits("owl", features, prompts).clip(-_MAX_LOGIT, _MAX_LOGIT)
        return boxes, 1 / (1 + np.exp(-logits))

    def embed_image(self, image: Image.Image, side: int) -> Floats:
        """SigLIP's embedding, for `caption_logits`: 769 float32."""
        return self._run("siglip", "SiglipImageEncoder", "embed", image, side)[0]

    def keep_patches(self, image: Image.Image, side: int) -> None:
        """Right after `embed_image`: spare `embed_regions` a pass, if the run goes on to trees."""
        if self.settings.look == "trees" and self._cache.folder:
            self._run("siglip", "SiglipImageEncoder", "patches", image, side)

    def embed_regions(self, image: Image.Image, side: int, weights: Floats) -> Floats:
        """As `embed_image`, for n regions of it: n x 769. One pass serves the whole and them all.

        `weights` are n x rows x columns of `SIGLIP_PATCH` px, in 0..1: each patch's part in each.
        """
        (patches,) = self._run("siglip", "SiglipImageEncoder", "patches", image, side)
        flat = weights.reshape(len(weights), -1)
        return self._cache.get(
            "siglip-pool",
            lambda: (self._version("siglip"), patches, flat),
            lambda: [self._network("siglip", "SiglipImageEncoder").pool(patches, flat)],
        )[0]

    def caption_logits(self, embedding: Floats, captions: Sequence[str]) -> Floats:
        """SigLIP's logit for each caption."""
        return self._logits("siglip", embedding[None], captions)[0]

    def embed_for_masks(self, image: Image.Image, side: int) -> Floats:
        """Segment Anything's embedding, for `predict_masks`: 256 x rows x columns, float16."""
        return self._run("sam", "SamPredictor", "embed", image, side)[0]

    def predict_masks(self, embedding: Floats, prompts: Floats) -> tuple[Floats, Floats]:
        """Mask logits (n x 4 x height x width) and predicted IoU (n x 4) for n prompts.

        A prompt is a box or a point in 0..1. The logits are those of `coarsened`.
        """

        def decode() -> tuple[Floats, Floats]:
            logits, ious = self._call("sam", "SamPredictor", "decode", embedding, prompts)
            return coarsened(logits), ious

        logits, ious = self._cache.get(
            "sam-decode", lambda: (self._version("sam"), embedding, prompts), decode
        )
        return logits, ious

    def _run(
        self, name: str, part: str, method: str, image: Image.Image, *sizes: int
    ) -> list[NDArray[Any]]:
        """The outputs of a method of class `part` in module `name`, through the cache."""

        def compute() -> Any:
            output = self._call(name, part, method, image, *sizes)
            return output if isinstance(output, tuple) else [output]

        return self._cache.get(
            f"{name}-{method}", lambda: (self._version(name), sizes, np.asarray(image)), compute
        )

    def _logits(self, name: str, vectors: Floats, prompts: Sequence[str]) -> Floats:
        vectors = vectors.astype(np.float32)
        return vectors[:, :-1] @ self.prompts[name].matrix(prompts).T + vectors[:, -1:]

    def _embed_prompt(self, name: str, prompt: str) -> Floats:
        return NetworkCache.of_prompts(self._store).get(
            name,
            lambda: (weights_version(self.folder(name)), prompt),
            lambda: [self._call(name, _TEXT_ENCODERS[name], "embed", prompt)],
        )[0]

    def _version(self, name: str) -> str:
        """Stands for a network's weights and the precision at which they run."""
        if name not in self._versions:
            self._versions[name] = (
                metadata.version("rapidocr")  # Its models come in its wheel.
                if name == "ocr"
                else weights_version(self.folder(name))
                + precision(int8=self.settings.pictures.int8)
            )
        return self._versions[name]

    def _call(self, name: str, part: str, method: str, *arguments: object) -> Any:
        with nullcontext() if name == "ocr" else device_turn():
            return getattr(self._network(name, part), method)(*arguments)

    def _network(self, name: str, part: str) -> Any:
        made = self.threads if name == "ocr" else self.settings.pictures.int8
        key = (part, self.settings.models_dir, made)
        if (network := _loaded.get(key)) is None:
            with _loading:
                if (network := _loaded.get(key)) is None:
                    network = _loaded[key] = self._load(name, part)
                    _give_back_memory()
        if name != "ocr":
            import torch

            if torch.get_num_threads() != self.threads:
                torch.set_num_threads(self.threads)
        return network

    def _load(self, name: str, part: str) -> Any:
        build = getattr(importlib.import_module(f"whattree.tasks.networks.{name}"), part)
        if name == "ocr":
            return build(self.threads)
        from whattree.tasks.networks.runtime import Runtime

        folder, runtime = self.folder(name), Runtime(device(), self.settings.pictures.int8)
        try:
            return build(folder, runtime)
        except Exception as error:  # Each library has its own error for a damaged file.
            raise StopRun(
                "Could not load {} from {} on {}: {}\n"
                "If its files are damaged, delete them and fetch them again. WHATTREE_DEVICE=cpu "
                "avoids the GPU; --no-media needs no model.",
                NETWORKS[name].repository,
                folder,
                runtime.device,
                error,
            ) from error


def coarsened(logits: Floats) -> Floats:
    """Mask logits (... x height x width) that compress well and give the very same masks.

    Only beside a change of sign does a value decide where an interpolated edge falls. Elsewhere
    it is replaced by one of four, on its own side of 0 and of `STABILITY_OFFSET`.
    """
    inside = logits > 0
    padded = np.pad(inside, [(0, 0)] * (logits.ndim - 2) + [(1, 1), (1, 1)], mode="edge")
    height, width = logits.shape[-2:]
    edge = np.zeros_like(inside)
    for down, across in np.ndindex(3, 3):
        edge |= padded[..., down : down + height, across : across + width] != inside
    level = inside.astype(np.uint8) + (logits > STABILITY_OFFSET) + (logits > -STABILITY_OFFSET)
    levels = np.array([-1.5, -0.5, 0.5, 1.5], np.float32) * STABILITY_OFFSET
    return np.where(edge, logits, levels[level])


def _give_back_memory() -> None:
    """glibc keeps what each thread freed, which adds up to gigabytes over many threads."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@cache
def _slots(count: int) -> threading.Semaphore:
    return threading.Semaphore(count)
