"""OWL-ViT, which finds whatever a prompt names."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch.nn import functional
from transformers import CLIPTokenizer, OwlViTForObjectDetection

from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.runtime import (
    Runtime,
    corners,
    pretrained,
    to_numpy,
    unmapped,
)

_STATISTICS = ((0.48145466, 0.4578275, 0.40821073), (0.26862954, 0.26130258, 0.27577711))
_TOKENS = 16
_INT8 = ("q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2")


class OpenDetector:
    """Pictures and prompts are embedded apart, so each is embedded once."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.folder, self.runtime = folder, runtime
        model = pretrained(OwlViTForObjectDetection, folder)
        del model.owlvit.text_model
        self.model = runtime.place(unmapped(model))
        runtime.place(self.model.owlvit.vision_model, _INT8)

    @cached_property
    def _words(self) -> tuple[Any, Any]:
        """Most prompts ship embedded, so this half is loaded only for a new one, on the CPU."""
        tokenizer = CLIPTokenizer.from_pretrained(self.folder, local_files_only=True)
        return tokenizer, pretrained(OwlViTForObjectDetection, self.folder).owlvit

    @torch.inference_mode()
    def propose(self, image: Image.Image, side: int) -> tuple[Floats, Floats]:
        """A box in 0..1 for each patch, and a vector whose last number is a bias.

        A box's logit for a prompt is `vector[:-1] @ prompt + vector[-1]`.
        """
        pixels = self.runtime.tensor(image, (side, side), _STATISTICS)
        head = self.model.class_head
        with self.runtime.precision():
            grid = self.model.image_embedder(pixels, interpolate_pos_encoding=True)[0]
        grid = grid.float()
        patches = grid.flatten(1, 2)
        boxes = self.model.box_predictor(patches, grid, interpolate_pos_encoding=True)
        scale = head.elu(head.logit_scale(patches)) + 1
        meaning = functional.normalize(head.dense0(patches), dim=-1)
        vectors = torch.cat([meaning, head.logit_shift(patches)], -1) * scale
        return corners(boxes[0]), to_numpy(vectors[0]).astype(np.float16)

    @torch.inference_mode()
    def embed_prompt(self, prompt: str) -> Floats:
        """A unit vector."""
        tokenizer, owl = self._words
        tokens = tokenizer(prompt, truncation=True, max_length=_TOKENS, return_tensors="pt")
        pooled = owl.text_model(input_ids=tokens["input_ids"])[1]
        return to_numpy(functional.normalize(owl.text_projection(pooled), dim=-1)[0])
