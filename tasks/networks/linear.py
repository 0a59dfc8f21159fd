"""Linear layers that ONNX Runtime computes. They are nearly all of a transformer's work.

torch is dropping its own int8, which also rounds more coarsely.
"""

from __future__ import annotations

from functools import cache

import onnxruntime
import torch
from torch import Tensor, nn

from whattree.data import DATA_DIR

_MOST_WEIGHT = 63
"""Seven bits: without VNNI, two products are summed in 16 bits, which eight would overflow."""


class OnnxLinear(nn.Module):
    """In place of a layer on the CPU. With `int8`, each call's input is scaled by its own range."""

    def __init__(self, layer: nn.Linear, *, int8: bool) -> None:
        super().__init__()
        weight = layer.weight.T
        bias: Tensor = torch.zeros(layer.out_features) if layer.bias is None else layer.bias.clone()
        tensors: dict[str, Tensor] = {"bias": bias}
        if int8:
            tensors["scale"] = weight.abs().amax(0).clamp(min=1e-12) / _MOST_WEIGHT
            weight = (weight / tensors["scale"]).round().to(torch.int8)
        self._graph = "int8" if int8 else "float32"
        self._inputs = {
            k: t.contiguous().numpy() for k, t in (tensors | {"weight": weight}).items()
        }

    def forward(self, x: Tensor) -> Tensor:
        rows = x.reshape(-1, x.shape[-1]).contiguous().numpy()
        session = _session(self._graph, torch.get_num_threads())
        (y,) = session.run(None, self._inputs | {"x": rows})
        return torch.from_numpy(y).reshape(*x.shape[:-1], -1)


@cache
def _session(graph: str, threads: int) -> onnxruntime.InferenceSession:
    """Of a graph that `scripts/write_graphs.py` wrote."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # torch's threads have their turn between two calls.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    path = DATA_DIR / "graphs" / f"{graph}.onnx"
    return onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
