"""SigLIP, which scores a caption against a picture or a region of it: a zero-shot classifier."""

from __future__ import annotations

import threading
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
"""The model was trained on prompts padded to this length, with the end token."""
_END = 1
_UNSEEN = 1e-9
"""The weight of a patch outside a region, whose log must be finite."""
_INT8 = ("q_proj", "k_proj", "v_proj", "self_attn.out_proj", "fc1")
_EXACT = ("fc2",)
"""Its inputs have outliers. In int8 too, the cosine to an exact embedding falls to 0.988."""


class SiglipImageEncoder:
    """The image tower."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.runtime = runtime
        model = pretrained(SiglipModel, folder)
        del model.text_model
        runtime.place(model.vision_model.encoder, _INT8, _EXACT)
        self.model = runtime.place(unmapped(model))
        self._last = threading.local()

    @torch.inference_mode()
    def embed(self, image: Image.Image, side: int) -> Floats:
        """The embedding of a picture resized to `side` px square: 769 float32.

        Its logit for a caption is `embedding[:-1] @ caption + embedding[-1]`. Pictures go one at
        a time: int8 layers scale by a batch's range, which would let one crop sway another.
        """
        return self._scaled(self._run(image, side)[1])[0]

    @torch.inference_mode()
    def patches(self, image: Image.Image, side: int) -> Floats:
        """What `embed` pools, row by row: patches x 768 float16."""
        return to_numpy(self._run(image, side)[0][0]).astype("float16")

    @torch.inference_mode()
    def pool(self, patches: Floats, weights: Floats) -> Floats:
        """As `embed`, for each of n regions. `weights` (n x patches, 0..1) scale the attention."""
        head, device = self.model.vision_model.head, self.runtime.device
        seen = torch.from_numpy(patches).to(device).float()[None]
        bias = torch.from_numpy(weights).to(device).clamp(min=_UNSEEN).log()
        probes = head.probe.expand(1, len(weights), -1)
        pooled = head.attention(probes, seen, seen, attn_mask=bias, need_weights=False)[0][0]
        return self._scaled(pooled + head.mlp(head.layernorm(pooled)))

    def _run(self, image: Image.Image, side: int) -> Any:
        """A thread's last pass is kept: a picture's patches are asked for after its embedding."""
        pixels, last = (
            self.runtime.tensor(image, (side, side), _STATISTICS).contiguous(),
            self._last,
        )
        if not hasattr(last, "pixels") or not torch.equal(last.pixels, pixels):
            with self.runtime.precision():
                last.output = self.model.vision_model(pixels, interpolate_pos_encoding=True)
            last.pixels = pixels
        return last.output

    def _scaled(self, pooled: torch.Tensor) -> Floats:
        scaled = functional.normalize(pooled.float(), dim=-1) * self.model.logit_scale.exp()
        return to_numpy(torch.cat([scaled, self.model.logit_bias.expand(len(scaled), 1)], 1))


class SiglipTextEncoder:
    """The text tower. Most prompts ship embedded, so it is seldom loaded, and stays on the CPU."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.model = pretrained(SiglipModel, folder).text_model

    @torch.inference_mode()
    def embed(self, prompt: str) -> Floats:
        """A unit vector: 768 float32."""
        ids = self.tokenizer.encode(prompt.lower(), add_special_tokens=False).ids[: _TOKENS - 1]
        tokens = torch.tensor([ids + [_END] * (_TOKENS - len(ids))])
        return to_numpy(functional.normalize(self.model(input_ids=tokens)[1], dim=-1)[0])
