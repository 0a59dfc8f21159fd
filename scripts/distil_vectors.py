"""Make `data/vectors/characters.npz`, the vectors that the label classifiers read text with.

    python scripts/distil_vectors.py

They are the input embeddings of google-bert/bert-base-chinese (Apache 2.0; a 400 MB download), for
the characters in jieba's dictionary, reduced and quantised. Afterwards raise `VERSION` in
`tasks/learning/fit.py` and run `python -m whattree.tasks.learning`.
"""

from pathlib import Path

import jieba
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open

from whattree.tasks.learning.features import CHARACTER_VECTORS

MODEL = "google-bert/bert-base-chinese"
WIDTH = 128  # Wider vectors score no better.
LEVELS = 64  # Steps of quantisation in a unit. Finer ones only make the file larger.


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def reduced(vectors):
    """Unit vectors on the first principal components, half whitened."""
    centred = unit(vectors) - unit(vectors).mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    return unit(centred @ axes[:, ::-1][:, :WIDTH] / variances[::-1][:WIDTH] ** 0.25)


def main():
    with jieba.Tokenizer().get_dict_file() as file:
        words = set(file.read().decode().split()[::3])
    tokens = Path(hf_hub_download(MODEL, "vocab.txt")).read_text(encoding="utf-8").split("\n")
    rows = [row for row, token in enumerate(tokens) if len(token) == 1 and token in words]
    with safe_open(hf_hub_download(MODEL, "model.safetensors"), "np") as file:
        table = file.get_tensor("bert.embeddings.word_embeddings.weight")
    np.savez_compressed(
        CHARACTER_VECTORS,
        points=np.array([ord(tokens[row]) for row in rows], np.uint16),
        vectors=np.round(reduced(table[rows]) * LEVELS).astype(np.int8),
    )


if __name__ == "__main__":
    main()
