"""Finding pretrained models: in a folder that the user chose, or from the Hugging Face hub."""

from __future__ import annotations

import hashlib
import logging
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path

from whattree.schemas.errors import StopRun
from whattree.schemas.message import Message
from whattree.schemas.settings import Settings
from whattree.tasks.common.progress import ByteProgress

log = logging.getLogger(__name__)

REVISIONS = {
    "facebook/detr-resnet-50": "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    "facebook/sam-vit-base": "70c1a07f894ebb5b307fd9eaaee97b9dfc16068f",
    "google/owlvit-base-patch32": "cbc355fb364588351c5d51c7f74465e8e7ec6f72",
    "google/siglip-base-patch16-224": "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
}
"""The commits that were measured. A model that the user names is taken as it is now."""

_SAMPLES, _SAMPLE_BYTES = 256, 1024
"""Of a file of weights. Training changes nearly every number, and hashing all takes seconds."""
_apple_gpu = threading.RLock()


def model_folder(repo: str, files: Sequence[str], settings: Settings) -> Path:
    """A folder that holds `files` of the hub's `repo`, downloaded on first use."""
    if settings.models_dir:
        for folder in (settings.models_dir / repo, settings.models_dir / repo.split("/")[-1]):
            if _holds(folder, files):
                return folder
        raise StopRun(
            "{} should hold {}. Fetch them with `hf download {} --local-dir {}`, or unset "
            "models_dir to download on first use.",
            settings.models_dir / repo,
            ", ".join(files),
            " ".join([repo, *files, "--revision", REVISIONS.get(repo, "main")]),
            settings.models_dir / repo,
        )
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        for name in files:
            path = downloaded(repo, name) or _download(repo, name)
    except Exception as error:  # The hub's client raises its HTTP library's errors as well.
        cause = str(error).strip().partition("\n")[0]
        raise StopRun(
            "Could not download {}: {}\n"
            "Check the connection or set HF_ENDPOINT to a mirror; or copy the model into DIR/{} "
            "and set WHATTREE_MODELS_DIR=DIR; or use --no-media, which needs no model.",
            repo,
            cause,
            repo,
        ) from error
    return Path(path).parents[files[-1].count("/")]


def _download(repo: str, name: str) -> str:
    """The hub's own bars show only on a terminal, and its newer ones have no time left."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    from whattree.tasks.common.proxies import settle_proxies

    class Bar(tqdm):
        def __init__(self, total: int | None = None, initial: int = 0, **_: object) -> None:
            super().__init__(total=total, disable=True)
            shown.total = total
            shown.skip(initial)

        def update_transfer(self, count: int) -> None:
            shown.advance(count)

        def set_transfer_postfix_str(self, *_: object, **__: object) -> None:
            """The speed, which the time left already tells."""

    log.info("Downloading %s of %s (first use only)", name, repo)
    settle_proxies()
    with ByteProgress(repo.rpartition("/")[2]) as shown:
        return hf_hub_download(repo, name, revision=REVISIONS.get(repo), tqdm_class=Bar)


def downloaded(repo: str, name: str) -> str | None:
    """The path of one of a model's files, if the hub's cache has it."""
    from huggingface_hub import try_to_load_from_cache

    path = try_to_load_from_cache(repo, name, revision=REVISIONS.get(repo))
    return path if isinstance(path, str) else None


def device() -> str:
    """Where torch models run: CUDA or MPS where it works."""
    if chosen := os.environ.get("WHATTREE_DEVICE"):
        return chosen
    import torch

    if torch.cuda.is_available() and _cuda_works():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


@contextmanager
def device_turn() -> Iterator[None]:
    """Hold it while a network loads or runs: two threads on Apple's GPU can abort the process."""
    with _apple_gpu if device().startswith("mps") else nullcontext():
        yield


@cache
def _cuda_works() -> bool:
    """A card that is too old for this build of torch is available, and fails its first kernel."""
    import torch

    try:
        torch.ones(1, device="cuda").add(1).item()
    except RuntimeError as error:
        cause = str(error).strip().partition("\n")[0]
        log.warning("This PyTorch cannot use the graphics card, so the CPU is used: %s", cause)
        return False
    return True


def try_device() -> str:
    """Put a tensor on the device, and describe it. Raises torch's error if it does not work."""
    import torch

    torch.zeros(1, device=device())
    return Message("{}, with torch {}", device(), torch.__version__)


def precision(*, int8: bool) -> str:
    """The kind of device and the type that the networks' linear layers have on it."""
    kind = device().partition(":")[0]
    return f"{kind}-{'float16' if kind != 'cpu' else 'int8' if int8 else 'float32'}"


def weights_version(folder: Path) -> str:
    """A fingerprint of the folder's `model.safetensors`, the same wherever the file is copied."""
    status = (path := folder / "model.safetensors").stat()
    return _fingerprint(path, status.st_size, status.st_mtime_ns)


@cache
def _fingerprint(path: Path, size: int, modified: int) -> str:
    digest = hashlib.sha256(str(size).encode())
    with path.open("rb") as file:
        for sample in range(_SAMPLES):
            file.seek(size * sample // _SAMPLES)
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:16]


def _holds(folder: Path, files: Sequence[str]) -> bool:
    return all((folder / name).is_file() for name in files)
