"""Segment Anything 2.1 at a reduced size, where it cuts as well as `sam.py` for half the work."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor
from torch.nn import functional
from transformers import Sam2Model

from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.runtime import IMAGENET, Runtime, pretrained, to_numpy, unmapped

_STOCK_SIDE = 1024
_PROMPTS_AT_ONCE = 4
"""On a CPU. The decoder copies the embedding for each prompt, and so few stay in its cache."""
_STEPS = 32
"""To a unit, in the embedding's 8 bits. Its values have a spread of 0.25 and seldom pass 2."""


class Sam2Predictor:
    """Embeds a picture once, then answers any number of prompts. Keeps no state between calls."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.runtime = runtime
        self.sam = runtime.place(unmapped(pretrained(Sam2Model, folder)))
        runtime.place(self.sam.vision_encoder, ("qkv", "proj", "proj_in", "proj_out"))
        runtime.place(self.sam.mask_decoder.transformer, exact=("proj", "proj_in", "proj_out"))

    @torch.inference_mode()
    def embed(self, image: Image.Image, side: int) -> NDArray[np.int8]:
        """1024 x n x n: a cell for each 16 px of the picture, resized to `side` px square.

        `side` is a multiple of 224, so that no window of attention needs padding. A cell has its
        own features, then those of its 8 px and 4 px parts.
        """
        encoder, decoder = self.sam.vision_encoder, self.sam.mask_decoder
        backbone, stages = encoder.backbone, []
        with self.runtime.precision():
            x = backbone.patch_embed(self.runtime.tensor(image, (side, side), IMAGENET))
            x = x + backbone._get_pos_embed(x.shape[1:3])
            for number, block in enumerate(backbone.blocks):
                x = _through(block, x)
                if number in backbone.stage_ends:
                    stages.append(x.float().permute(0, 3, 1, 2))
        by4, by8, by16, by32 = (
            conv(stage) for conv, stage in zip(encoder.neck.convs[::-1], stages, strict=True)
        )
        by16 += functional.interpolate(by32, scale_factor=2)
        levels = [
            by16 + self.sam.no_memory_embedding.reshape(1, -1, 1, 1),
            functional.pixel_unshuffle(decoder.conv_s1(by8), 2),
            functional.pixel_unshuffle(decoder.conv_s0(by4), 4),
        ]
        return (to_numpy(torch.cat(levels, 1)[0]) * _STEPS).round().clip(-127, 127).astype(np.int8)

    @torch.inference_mode()
    def decode(self, embedding: NDArray[np.int8], prompts: Floats) -> tuple[Floats, Floats]:
        """Mask logits (n x 4 x height x width) and their predicted IoU (n x 4), as in `sam.py`."""
        encoder, decoder = self.sam.prompt_encoder, self.sam.mask_decoder
        packed = torch.from_numpy(embedding).to(self.runtime.device)[None] / _STEPS
        features, by8, by4 = packed.split([256, 256, 512], 1)
        features = features + encoder.no_mask_embed.weight.reshape(1, -1, 1, 1)
        features, by8, by4 = (
            functional.pixel_shuffle(level, parts).contiguous(memory_format=torch.channels_last)
            for level, parts in ((features, 1), (by8, 2), (by4, 4))
        )
        grid = packed.shape[-1]
        steps = (torch.arange(grid).to(packed) + 0.5) / grid
        cells = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1)
        places = self.sam.shared_image_embedding(cells).permute(2, 0, 1)[None]
        asked = torch.from_numpy(prompts).to(packed)[None] * _STOCK_SIDE
        if asked.shape[-1] == 4:
            sparse, _ = encoder(None, None, asked, None)
        else:
            sparse, _ = encoder(
                asked[:, :, None], torch.ones_like(asked[..., :1]).int(), None, None
            )
        own = [decoder.obj_score_token.weight, decoder.iou_token.weight, decoder.mask_tokens.weight]
        tokens = torch.cat([torch.cat(own).expand(len(prompts), -1, -1), sparse[0]], 1)
        masks, ious = [], []
        at_once = _PROMPTS_AT_ONCE if self.runtime.device == "cpu" else len(prompts)
        # The stock decoder gives either the single mask or the three others, and not all four.
        for chunk in tokens.split(at_once):
            copies = features.expand(len(chunk), -1, -1, -1)
            answers, x = decoder.transformer(chunk[:, None], copies, places, None)
            x = x[:, 0].unflatten(1, (grid, grid)).permute(0, 3, 1, 2)
            x = functional.gelu(decoder.upscale_layer_norm(decoder.upscale_conv1(x) + by8))
            x = functional.gelu(decoder.upscale_conv2(x) + by4)
            heads = enumerate(decoder.output_hypernetworks_mlps, 2)
            filters = torch.cat([head(answers[:, :, token]) for token, head in heads], 1)
            masks.append(torch.einsum("nmc,nchw->nmhw", filters, x))
            ious.append(decoder.iou_prediction_head(answers[:, 0, 1]))
        return to_numpy(torch.cat(masks)), to_numpy(torch.cat(ious))


def _through(block: Any, x: Tensor) -> Tensor:
    """A block of the encoder on 1 x n x n x channels, without the stock one's spare copies."""
    attention, normed = block.attn, block.layer_norm1(x)
    across = x.shape[1] // block.window_size if block.window_size else 1
    q, k, v = attention.qkv(normed).chunk(3, -1)
    if block.query_stride:
        x, q = (
            functional.max_pool2d(each.permute(0, 3, 1, 2), 2).permute(0, 2, 3, 1)
            for each in (block.proj(normed), q)
        )
    heads, window = attention.num_attention_heads, x.shape[1] // across

    def windows(whole: Tensor) -> Tensor:
        side = whole.shape[1] // across
        cut = whole.reshape(across, side, across, side, heads, -1).permute(0, 2, 4, 1, 3, 5)
        return cut.reshape(across**2, heads, side**2, -1)

    mixed = functional.scaled_dot_product_attention(windows(q), windows(k), windows(v))
    mixed = mixed.reshape(across, across, heads, window, window, -1).permute(0, 3, 1, 4, 2, 5)
    x = x + attention.proj(mixed.reshape(x.shape))
    return x + block.mlp(block.layer_norm2(x))
