"""Segment Anything at a reduced size.

The stock encoder pads every picture to 1024 px square. Here the same weights run on a smaller
grid of the picture's own shape, so no time is spent on padding.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from safetensors.torch import load_file
from segment_anything import sam_model_registry
from segment_anything.modeling.image_encoder import window_partition, window_unpartition
from torch import Tensor
from torch.nn import functional

from whattree.tasks.media.arrays import Floats
from whattree.tasks.networks.runtime import IMAGENET, Runtime, to_numpy, unmapped

_PATCH = 16
_STOCK_SIDE = 1024
_PROMPTS_AT_ONCE = 16
"""The decoder copies the embedding for each prompt, so this bounds its memory."""
# From the hub's names to those of the segment-anything package, applied in order.
_RENAMES = (
    (r"^vision_encoder\.layers", "image_encoder.blocks"),
    (r"^vision_encoder", "image_encoder"),
    (r"patch_embed\.projection", "patch_embed.proj"),
    (r"neck\.conv1", "neck.0"),
    (r"neck\.layer_norm1", "neck.1"),
    (r"neck\.conv2", "neck.2"),
    (r"neck\.layer_norm2", "neck.3"),
    (r"mask_embed\.conv1", "mask_downscaling.0"),
    (r"mask_embed\.layer_norm1", "mask_downscaling.1"),
    (r"mask_embed\.conv2", "mask_downscaling.3"),
    (r"mask_embed\.layer_norm2", "mask_downscaling.4"),
    (r"mask_embed\.conv3", "mask_downscaling.6"),
    (r"\.point_embed\.", ".point_embeddings."),
    (r"^shared_image_embedding.*", "prompt_encoder.pe_layer.positional_encoding_gaussian_matrix"),
    (r"upscale_conv1", "output_upscaling.0"),
    (r"upscale_layer_norm", "output_upscaling.1"),
    (r"upscale_conv2", "output_upscaling.3"),
    (r"layer_norm", "norm"),
    (r"(mlps\.\d|iou_prediction_head)\.layers\.0", r"\1.layers.1"),
    (r"proj_in", "layers.0"),
    (r"proj_out", "layers.2"),
)


def load_stock(folder: Path) -> Any:
    """The package's own ViT-B model with the hub's weights. Fails if any weight is missing."""
    weights = {}
    for name, tensor in load_file(folder / "model.safetensors").items():
        for old, new in _RENAMES:
            name = re.sub(old, new, name)
        weights[name] = tensor
    model = sam_model_registry["vit_b"]()
    model.load_state_dict(weights, assign=True)
    return model


class SamPredictor:
    """Embeds a picture once, then answers any number of prompts. Keeps no state between calls."""

    def __init__(self, folder: Path, runtime: Runtime) -> None:
        self.runtime = runtime
        self.sam = runtime.place(unmapped(load_stock(folder)))
        runtime.place(self.sam.image_encoder, ("qkv", "proj", "lin1", "lin2"))

    @torch.inference_mode()
    def embed(self, image: Image.Image, side: int) -> Floats:
        """256 x rows x columns float16: a cell for each 16 px, with the long side at `side` px."""
        encoder, grid = self.sam.image_encoder, side // _PATCH
        columns, rows = (max(2, round(grid * n / max(image.size))) for n in image.size)
        pixels = self.runtime.tensor(image, (columns * _PATCH, rows * _PATCH), IMAGENET)
        places = functional.interpolate(
            encoder.pos_embed.permute(0, 3, 1, 2), (grid, grid), mode="bilinear"
        )
        with self.runtime.precision():
            x = encoder.patch_embed(pixels) + places.permute(0, 2, 3, 1)[:, :rows, :columns]
            for block in encoder.blocks:
                x = x + _attend(block, block.norm1(x), grid)
                x = x + block.mlp(block.norm2(x))
        # The neck's own layer norm squares its input, which overflows in half precision.
        return to_numpy(encoder.neck(x.float().permute(0, 3, 1, 2))[0]).astype("float16")

    @torch.inference_mode()
    def decode(self, embedding: Floats, prompts: Floats) -> tuple[Floats, Floats]:
        """Mask logits (n x 4 x 4*rows x 4*columns) and their predicted IoU (n x 4), as float32.

        `prompts` are n x 4 boxes or n x 2 points, in 0..1 of the picture. The first of a prompt's
        masks is the single-mask output; the others are the multimask outputs.
        """
        features = torch.from_numpy(embedding).to(self.runtime.device).float()[None]
        rows, columns = features.shape[2:]
        grid, encoder = max(rows, columns), self.sam.prompt_encoder
        scale = features.new_tensor([columns, rows]) * _STOCK_SIDE / grid
        places = encoder.pe_layer((grid, grid))[None, :, :rows, :columns]
        masks, ious = [], []
        for chunk in torch.from_numpy(prompts).to(features).split(_PROMPTS_AT_ONCE):
            points = chunk.reshape(len(chunk), -1, 2) * scale
            if points.shape[1] == 2:
                sparse, _ = encoder(None, points.reshape(-1, 4), None)
            else:
                sparse, _ = encoder((points, points.new_ones(len(chunk), 1)), None, None)
            dense = encoder.no_mask_embed.weight.reshape(1, -1, 1, 1)
            logits, iou = self.sam.mask_decoder.predict_masks(features, places, sparse, dense)
            masks.append(logits)
            ious.append(iou)
        return to_numpy(torch.cat(masks)), to_numpy(torch.cat(ious))


def _attend(block: Any, x: Tensor, grid: int) -> Tensor:
    """A block's attention, with its linear layers applied to real patches only."""
    attention, window = block.attn, block.window_size
    shape = x.shape[1:3]
    qkv = attention.qkv(x)
    if window:
        # The stock model pads with zeros, which its linear layer turns into its bias.
        bias = attention.qkv(x.new_zeros(1, x.shape[-1]))[0]
        qkv, padded = window_partition(qkv - bias, window)
        qkv = qkv + bias
    count, rows, columns, _ = qkv.shape
    q, k, v = qkv.reshape(count, rows * columns, 3, attention.num_heads, -1).permute(2, 0, 3, 1, 4)
    placed = q.unflatten(2, (rows, columns))
    down = _offsets(attention.rel_pos_h, window or grid, rows).to(q.dtype)
    across = _offsets(attention.rel_pos_w, window or grid, columns).to(q.dtype)
    position_bias = (
        torch.einsum("bnhwc,hkc->bnhwk", placed, down)[..., :, None]
        + torch.einsum("bnhwc,wkc->bnhwk", placed, across)[..., None, :]
    ).reshape(count, -1, rows * columns, rows * columns)
    mixed = functional.scaled_dot_product_attention(q, k, v, attn_mask=position_bias)
    mixed = mixed.transpose(1, 2).reshape(count, rows, columns, -1)
    return attention.proj(window_unpartition(mixed, window, padded, shape) if window else mixed)


def _offsets(table: Tensor, grid: int, length: int) -> Tensor:
    """Relative position embeddings for `length` patches of a `grid` that stands for the stock."""
    table = functional.interpolate(table.T[None], 2 * grid - 1, mode="linear")[0].T
    steps = torch.arange(length, device=table.device)
    return table[steps[:, None] - steps[None, :] + grid - 1]
