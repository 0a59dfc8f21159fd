"""Search by meaning on a whole store: the shortlist, against a stored vector for every text.

    python benchmarks/search_vectors.py STORE [--sample 1500]

Embedding every text takes too long to wait for, so its time is scaled up from a random sample.
The later search over stored vectors is timed on made-up vectors of the same number and width.
"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path

import numpy as np

from whattree.tasks.networks import sentences
from whattree.tasks.search import search
from whattree.tasks.search.meaning import TEXTS
from whattree.tasks.store import Store


def cpu(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def main(source, folder, sample):
    skipped = shutil.ignore_patterns("cache", "prefect", "*.duckdb")
    store = Store.existing(shutil.copytree(source, folder / "store", ignore=skipped))
    with store.connect() as con:
        ((posts,),) = con.sql("SELECT count(*) FROM posts").fetchall()
        texts = sorted(text for _, text in con.sql(TEXTS).fetchall())
    sentences.embed(["warm"], store.settings)
    print(f"{posts:,} posts, {len(texts):,} distinct texts; CPU-s with the model loaded")

    first = cpu(lambda: search(store, "买完就后悔了", meaning=True))
    later = cpu(lambda: search(store, "I cannot stop scrolling", meaning=True))
    kept = sum(path.stat().st_size for path in store.paths.cache.rglob("*.npz"))
    print(f"shortlist: first {first:.0f}, later {later:.1f}, {kept / 1e6:.0f} MB")

    rng = np.random.default_rng(0)
    some = [texts[row] for row in rng.permutation(len(texts))[:sample]]
    every = cpu(lambda: sentences.embed(some, store.settings)) * len(texts) / len(some)
    path = folder / "vectors.npy"
    np.save(path, rng.random((len(texts), sentences.WIDTH), np.float32).astype(np.float16))

    def scan():
        query = sentences.embed(["I cannot stop scrolling"], store.settings)[0]
        return np.argsort(np.load(path).astype(np.float32) @ query)

    print(
        f"stored vectors: first {every:.0f} ({every / first:.1f} times the shortlist's), "
        f"later {cpu(scan):.1f}, {path.stat().st_size / 1e6:.0f} MB"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("store", type=Path)
    parser.add_argument("--sample", type=int, default=1500)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        main(given.store, Path(scratch), given.sample)
