"""Make `data/vectors/words.npz`, the word vectors that themes and search read text with.

    python scripts/distil_words.py

Each word goes alone through paraphrase-multilingual-MiniLM-L12-v2 (Apache 2.0), as in model2vec.
The Chinese words are the model's own tokens, the commonest of jieba's dictionary and those of the
packs; the English ones are the commonest of bert-base-uncased. No post is read. It takes about
three CPU-minutes. Afterwards raise `VERSION` in `tasks/vectors/words.py`.
"""

import json
import re
from pathlib import Path

import jieba
import numpy as np
from huggingface_hub import hf_hub_download

from whattree.schemas.settings import Settings
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.networks.sentences import MODEL, embed
from whattree.tasks.vectors.words import WIDTH, WORD_VECTORS, unit

CHINESE_WORDS, ENGLISH_WORDS = 26_000, 13_000
HAN_WORD = re.compile("[\u4e00-\u9fff]{1,4}")
GLUED = re.compile(
    "[的了是在我你他她这那都也就很不有一和与会要能可为对中上]"
)  # 的生活 is two words.
NAMES = ("nr", "ns", "nt")  # jieba's tags for people, places and bodies.
SMOOTHING = 3e-4  # A word this frequent counts half as much as a rare one (Arora et al., 2017).
LEVELS = 40  # Steps of quantisation in a unit. Finer ones only make the file larger.


def frequencies():
    """Each word's share of running text: jieba's counts, and Zipf's law where there are none."""
    with jieba.Tokenizer().get_dict_file() as file:
        entries = [line.split() for line in file.read().decode().splitlines()]
    total = sum(int(count) for _, count, _ in entries)
    shares = {word: int(count) / total for word, count, _ in entries}
    plain = [w for w, _, tag in entries if HAN_WORD.fullmatch(w) and not tag.startswith(NAMES)]
    words = {w: shares[w] for w in sorted(plain, key=lambda w: -shares[w])[:CHINESE_WORDS]}
    tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text("utf-8"))
    # Its counts are of the web, where jieba's are of newspapers.
    more = [(token, np.exp(score) * 30) for token, score in tokenizer["model"]["vocab"]]
    more = [(token, share) for token, share in more if token in shares or not GLUED.search(token)]
    for concept in load_knowledge().concepts.values():
        more += [(word, 1e-6) for word in (concept.zh, *concept.aliases)]
    for token, share in more:
        if HAN_WORD.fullmatch(word := fold(token)):
            words[word] = max(share, words.get(word, 0), shares.get(word, 0))
    listed = Path(hf_hub_download("google-bert/bert-base-uncased", "vocab.txt")).read_text("utf-8")
    english = ["a", "i", *re.findall("^[a-z]{2,}$", listed, re.MULTILINE)][:ENGLISH_WORDS]
    return words | {word: 0.1 / (rank + 3) for rank, word in enumerate(english)}


def reduced(vectors):
    """Unit vectors on the first principal components, half whitened."""
    centred = unit(vectors) - unit(vectors).mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    return unit(centred @ axes[:, ::-1][:, :WIDTH] / variances[::-1][:WIDTH] ** 0.25)


def save(shares, vectors):
    weights = SMOOTHING / (SMOOTHING + np.array(list(shares.values())))
    np.savez_compressed(
        WORD_VECTORS,
        words=np.frombuffer("\n".join(shares).encode(), np.uint8),
        vectors=np.round(reduced(vectors) * LEVELS).astype(np.int8),
        weights=weights.astype(np.float16),
    )


if __name__ == "__main__":
    shares = frequencies()
    save(shares, embed(list(shares), Settings()))
