"""SigLIP, which says how well words fit a picture: it judges kinds, and doubtful names."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from tokenizers import Tokenizer
from torch.nn import functional
from transformers import SiglipModel

from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.runtime import Runtime, pretrained, to_numpy, unmapped

_STATISTICS = ((0.5, 0.5, 0.5), (0.5, 0.5, 0.5))
_TOKENS = 64
_END = 1
_INT8 = ("q_proj", "k_proj", "v_proj", "self_attn.out_proj", "fc1")


class Judge:
    """Pictures and prompts as vectors whose product is a logit."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.folder, self.runtime = folder, runtime
        model = pretrained(SiglipModel, folder)
        del model.text_model
        self.model = runtime.place(unmapped(model))
        runtime.place(self.model.vision_model.encoder, _INT8)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    @cached_property
    def _text_model(self) -> Any:
        """Most prompts ship embedded, so this half is loaded only for a new one, on the CPU."""
        return pretrained(SiglipModel, self.folder).text_model

    @torch.inference_mode()
    def embed(self, images: list[Image.Image], side: int) -> Floats:
        """A vector for each picture, whose last number is a bias, as `OpenDetector` gives."""
        pixels = torch.cat([self.runtime.tensor(i, (side, side), _STATISTICS) for i in images])
        # int8 layers scale by the whole batch's range, which would let one crop sway another.
        batches = pixels.split(1 if self.runtime.device == "cpu" else 32)
        tower = self.model.vision_model
        with self.runtime.precision():
            pooled = torch.cat([tower(b, interpolate_pos_encoding=True)[1] for b in batches])
        meaning = functional.normalize(pooled.float(), dim=-1) * self.model.logit_scale.exp()
        return to_numpy(torch.cat([meaning, self.model.logit_bias.expand(len(images), 1)], 1))

    @torch.inference_mode()
    def embed_prompt(self, prompt: str) -> Floats:
        """A unit vector. The model was trained on prompts padded to full length."""
        ids = self.tokenizer.encode(prompt.lower(), add_special_tokens=False).ids[: _TOKENS - 1]
        tokens = torch.tensor([ids + [_END] * (_TOKENS - len(ids))])
        return to_numpy(functional.normalize(self._text_model(input_ids=tokens)[1], dim=-1)[0])
