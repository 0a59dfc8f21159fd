"""Make `data/vectors/static.npz`, the static vectors that the label classifiers read text with.

    python scripts/distil_vectors.py        (downloads two models; about four CPU-minutes)

Words: jieba's commonest, and the packs' own, each embedded alone by
sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 (Apache 2.0).
Characters: the input embeddings of google-bert/bert-base-chinese (Apache 2.0).
Afterwards raise `VERSION` in `tasks/learning/fit.py` and run `python -m whattree.tasks.learning`.
"""

import re
from pathlib import Path

import jieba
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open

from whattree.schemas.settings import Settings
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.learning.features import LONGEST_WORD, STATIC_VECTORS, key_of
from whattree.tasks.networks.sentences import embed

BERT = "google-bert/bert-base-chinese"
COMMON_WORDS = 36_000
WORD_WIDTH, CHARACTER_WIDTH = 96, 128
LONE_CHARACTER = 0.4  # Its weight as a word: it is mostly part of a longer one.
LEVELS = 64  # Steps of quantisation in a unit. Finer ones only make the file larger.
WORD = re.compile(f"[\u4e00-\u9fff]{{1,{LONGEST_WORD}}}")


def frequencies():
    with jieba.Tokenizer().get_dict_file() as file:
        cells = file.read().decode().split()
    return dict(zip(cells[::3], map(int, cells[1::3]), strict=True))


def word_vectors(counts):
    common = sorted(filter(WORD.fullmatch, counts), key=lambda word: -counts[word])[:COMMON_WORDS]
    words = list(dict.fromkeys([*common, *filter(WORD.fullmatch, load_knowledge().lexicon.senses)]))
    return words, embed(words, Settings())


def character_vectors(counts):
    tokens = Path(hf_hub_download(BERT, "vocab.txt")).read_text(encoding="utf-8").split("\n")
    rows = [row for row, token in enumerate(tokens) if len(token) == 1 and token in counts]
    with safe_open(hf_hub_download(BERT, "model.safetensors"), "np") as file:
        table = file.get_tensor("bert.embeddings.word_embeddings.weight")
    return [tokens[row] for row in rows], table[rows]


def reduced(vectors, width):
    """Unit vectors on the first principal components, half whitened."""
    centred = unit(vectors) - unit(vectors).mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    return unit(centred @ axes[:, ::-1][:, :width] / variances[::-1][:width] ** 0.25)


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def table(words, vectors):
    keys = np.array([key_of(word) for word in words], np.uint64)
    order = np.argsort(keys)
    return keys[order], np.round(vectors[order] * LEVELS).astype(np.int8)


def main():
    counts = frequencies()
    words, vectors = word_vectors(counts)
    weights = np.array([[LONE_CHARACTER if len(word) == 1 else 1] for word in words])
    word_keys, of_words = table(words, reduced(vectors, WORD_WIDTH) * weights)
    characters, vectors = character_vectors(counts)
    character_keys, of_characters = table(characters, reduced(vectors, CHARACTER_WIDTH))
    np.savez_compressed(
        STATIC_VECTORS,
        words=word_keys,
        word_vectors=of_words,
        characters=character_keys,
        character_vectors=of_characters,
    )


if __name__ == "__main__":
    main()
