"""Where and at which precision the networks run."""

from __future__ import annotations

import threading
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.linear import OnnxLinear

IMAGENET = ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
Statistics = tuple[tuple[float, float, float], tuple[float, float, float]]

_MAX_ASPECT = 3
"""A longer picture is squeezed to this shape. Set by eye."""
_loading = threading.Lock()


@dataclass(frozen=True)
class Runtime:
    """A device, with int8 layers on a CPU and half precision elsewhere."""

    device: str = "cpu"
    int8: bool = True

    def place(
        self, network: nn.Module, quantised: tuple[str, ...] = (), exact: tuple[str, ...] = ()
    ) -> Any:
        """Make `network` ready. On a CPU, ONNX Runtime takes the linear layers whose names end so.

        The `quantised` ones become int8, if the runtime is; the `exact` ones never do.
        """
        network.eval().requires_grad_(False)
        if self.device != "cpu":
            return network.to(self.device)
        for name in [name for name, _ in network.named_modules()]:
            layer = network.get_submodule(name)
            if isinstance(layer, nn.Linear) and name.endswith(quantised + exact):
                int8 = self.int8 and name.endswith(quantised)
                network.set_submodule(name, OnnxLinear(layer, int8=int8))
        return network

    def precision(self) -> torch.autocast:
        """Half precision on a GPU. Autocast keeps norms and softmax in full, where it matters."""
        kind = self.device.partition(":")[0]
        return torch.autocast(kind, torch.float16, enabled=kind != "cpu")

    def tensor(self, image: Image.Image, size: tuple[int, int], statistics: Statistics) -> Tensor:
        """A picture, resized to (width, height) and normalised: 1 x 3 x h x w float32."""
        small = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=3.0)
        mean, spread = np.array(statistics, np.float32)
        pixels = (np.asarray(small, np.float32) / 255 - mean) / spread
        return torch.from_numpy(pixels).permute(2, 0, 1)[None].to(self.device)


def unmapped(network: nn.Module) -> Any:
    """With copies of its weights. One weight left mapped would keep the whole file in memory."""
    with torch.no_grad():
        for weight in network.parameters():
            weight.data = weight.data.clone()
        for layer in network.modules():
            for name, buffer in [*layer.named_buffers(recurse=False)]:
                setattr(layer, name, buffer.clone())  # It may be a view, which holds its base.
    return network


def to_numpy(tensor: Tensor) -> Floats:
    """As float32, on the CPU."""
    return tensor.float().cpu().numpy()


def corners(boxes: Tensor) -> Floats:
    """n x 4 boxes, from centre and size to x0, y0, x1, y1, all in 0..1."""
    centre, size = boxes[:, :2], boxes[:, 2:]
    return to_numpy(torch.cat([centre - size / 2, centre + size / 2], 1).clamp(0, 1))


def fitted(size: tuple[int, int], pixels: int, step: int) -> tuple[int, int]:
    """A size of about `pixels` squared with the same shape, in multiples of `step`."""
    shape = min(max(size[0] / size[1], 1 / _MAX_ASPECT), _MAX_ASPECT) ** 0.5
    return step * round(pixels * shape / step), step * round(pixels / shape / step)


def pretrained(kind: Any, folder: Any, **options: Any) -> Any:
    """A transformers model from safetensors in a folder, loaded without chatter."""
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    with _loading:  # It patches torch while it loads, which two threads must not do at once.
        return kind.from_pretrained(folder, use_safetensors=True, local_files_only=True, **options)
