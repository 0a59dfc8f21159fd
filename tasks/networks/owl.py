"""OWL-ViT, an open-vocabulary detector. Pictures and prompts are embedded apart, each once."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch.nn import functional
from transformers import CLIPTokenizer, OwlViTForObjectDetection

from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.runtime import (
    Runtime,
    corners,
    fitted,
    pretrained,
    to_numpy,
    unmapped,
)

_STATISTICS = ((0.48145466, 0.4578275, 0.40821073), (0.26862954, 0.26130258, 0.27577711))
_PATCH = 32
_TOKENS = 16
"""The longest prompt that the model takes."""
_INT8 = ("q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2")


class OwlImageEncoder:
    """The image tower, with the box and class heads."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.runtime = runtime
        model = pretrained(OwlViTForObjectDetection, folder)
        del model.owlvit.text_model
        runtime.place(model.owlvit.vision_model, _INT8)
        self.model = runtime.place(unmapped(model))

    @torch.inference_mode()
    def box_features(self, image: Image.Image, side: int) -> tuple[Floats, Floats]:
        """For each 32 px patch, a box (n x 4 float32, in 0..1) and features (n x 513 float16).

        The picture is resized to about `side` squared pixels. A box's logit for a prompt is
        `features[:-1] @ prompt + features[-1]`.
        """
        pixels = self.runtime.tensor(image, fitted(image.size, side, _PATCH), _STATISTICS)
        head = self.model.class_head
        with self.runtime.precision():
            grid = self.model.image_embedder(pixels, interpolate_pos_encoding=True)[0]
        grid = grid.float()
        patches = grid.flatten(1, 2)
        boxes = self.model.box_predictor(patches, grid, interpolate_pos_encoding=True)
        scale = head.elu(head.logit_scale(patches)) + 1
        direction = functional.normalize(head.dense0(patches), dim=-1)
        vectors = torch.cat([direction, head.logit_shift(patches)], -1) * scale
        return corners(boxes[0]), to_numpy(vectors[0]).astype(np.float16)


class OwlTextEncoder:
    """The text tower. Most prompts ship embedded, so it is seldom loaded, and stays on the CPU."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.tokenizer = CLIPTokenizer.from_pretrained(folder, local_files_only=True)
        self.model = pretrained(OwlViTForObjectDetection, folder).owlvit

    @torch.inference_mode()
    def embed(self, prompt: str) -> Floats:
        """A unit vector: 512 float32."""
        tokenizer, owl = self.tokenizer, self.model
        tokens = tokenizer(prompt, truncation=True, max_length=_TOKENS, return_tensors="pt")
        pooled = owl.text_model(input_ids=tokens["input_ids"])[1]
        return to_numpy(functional.normalize(owl.text_projection(pooled), dim=-1)[0])
