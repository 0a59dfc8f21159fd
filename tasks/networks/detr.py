"""DETR, which knows only COCO's 80 classes and finds them better than an open-vocabulary model."""

from __future__ import annotations

from itertools import pairwise
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from torch import nn
from transformers import DetrForObjectDetection

from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.runtime import (
    IMAGENET,
    Runtime,
    corners,
    fitted,
    pretrained,
    to_numpy,
    unmapped,
)

_STRIDE = 32
"""Pixels to a cell of ResNet-50's last feature map."""
_LINEAR = ("proj", "fc1", "fc2")
_NORM_EPSILON = 1e-5
"""As in the frozen batch norms that are folded."""


def load_stock(folder: Path) -> Any:
    """The model as it ships. Its backbone's weights are in its own file."""
    return pretrained(DetrForObjectDetection, folder)


class Detr:
    """A detector of COCO's 80 classes."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.runtime = runtime
        model = unmapped(load_stock(folder)).requires_grad_(False)
        _fold_norms(model)
        self.model = runtime.place(model.to(memory_format=torch.channels_last), exact=_LINEAR)

    @torch.inference_mode()
    def detect(self, image: Image.Image, side: int) -> tuple[Floats, Floats, list[str]]:
        """Each query's box (n x 4 float32, x0 y0 x1 y1 in 0..1), score (n, 0..1) and class name.

        The picture is resized to about `side` squared pixels.
        """
        pixels = self.runtime.tensor(image, fitted(image.size, side, _STRIDE), IMAGENET)
        with self.runtime.precision():
            found = self.model(pixel_values=pixels)
        scores, labels = found.logits[0].float().softmax(-1)[:, :-1].max(-1)
        names = [self.model.config.id2label[label] for label in labels.tolist()]
        return corners(found.pred_boxes[0].float()), to_numpy(scores), names


def _fold_norms(model: nn.Module) -> None:
    """Fold each frozen batch norm into the convolution before it: the same sums, in one pass."""
    for module in list(model.modules()):
        children = list(module.named_children())
        for (_, conv), (name, norm) in pairwise(children):
            if isinstance(conv, nn.Conv2d) and conv.bias is None and hasattr(norm, "running_var"):
                frozen: Any = norm
                scale = frozen.weight * (frozen.running_var + _NORM_EPSILON).rsqrt()
                conv.weight = nn.Parameter(conv.weight * scale[:, None, None, None])
                conv.bias = nn.Parameter(frozen.bias - frozen.running_mean * scale)
                setattr(module, name, nn.Identity())
