"""Whether the findings on a real export hold: across halves of its authors, and not by chance.

    python benchmarks/findings_real.py STORE [--export ../shared/data/posts/phone-habits]

The export is ingested if STORE does not exist yet.
"""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from whattree.tasks.findings import Corpus, hits, load_corpus, trends
from whattree.tasks.findings.study import study
from whattree.tasks.ingest.run import ingest
from whattree.tasks.store import Store

EXPORT = Path(__file__).resolve().parents[2] / "shared" / "data" / "posts" / "phone-habits"


def halves(corpus: Corpus, splits: int, rng: np.random.Generator) -> pd.DataFrame:
    """The hits of each half of the authors, with their log effect in the `other` half."""
    # The second half only has to give a sign, which takes fewer posts than a finding does.
    lenient = corpus.settings.model_copy(update={"min_posts": 3, "min_authors": 2, "together": 1})
    rows = []
    for _ in range(splits):
        side = (rng.random(corpus.authors.max() + 1) < 0.5)[corpus.authors]
        for first in (side, ~side):
            listed = hits(corpus.where(first)).query("leads_group")
            other = study(replace(corpus.where(~first), settings=lenient), "likes")
            assert other is not None
            beta = dict(zip(other.design.columns, other.marginal.beta, strict=True))
            for hit in listed.itertuples():
                column = corpus.column(hit.feature, hit.family, hit.place)
                again = beta.get(other.design.support["leader"].get(column), np.nan)
                rows.append((hit.posts, np.log(hit.effect), np.log(hit.likely_effect), again))
    return pd.DataFrame(rows, columns=["posts", "effect", "likely", "other"])


def shuffled(corpus: Corpus, names: list[str], order: np.ndarray) -> Corpus:
    moved = {name: corpus.posts[name].to_numpy()[order] for name in names}
    return replace(corpus, posts=corpus.posts.assign(**moved))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=Path)
    parser.add_argument("--export", type=Path, default=EXPORT)
    parser.add_argument("--splits", type=int, default=25)
    parser.add_argument("--shuffles", type=int, default=100)
    args = parser.parse_args()
    store, rng = Store(args.store), np.random.default_rng(0)
    if not store.exists():
        ingest([args.export], store)
    corpus = load_corpus(store)
    listed = hits(corpus).query("leads_group")
    print(listed[["feature", "family", "place", "tier", "posts", "effect", "q"]].to_string())
    print(f"{len(listed)} hits and {len(trends(corpus))} trends in {len(corpus)} posts")

    found = halves(corpus, args.splits, rng)
    tested = found.dropna()
    print(f"Found in a half: {len(found)}; testable in the other: {len(tested)}; ", end="")
    print(f"same sign: {(tested['other'] > 0).mean():.1%}")
    print("Their mean multiplier:", np.exp(tested.iloc[:, 1:].mean()).round(2).to_dict())
    orders = [rng.permutation(len(corpus)) for _ in range(args.shuffles)]
    alarms = sum(len(hits(shuffled(corpus, ["likes"], order))) > 0 for order in orders)
    print(f"Likes shuffled: a hit is reported in {alarms} runs of {len(orders)}")
    alarms = sum(len(trends(shuffled(corpus, ["published"], order))) > 0 for order in orders)
    print(f"Dates shuffled: a trend is reported in {alarms} runs of {len(orders)}")


if __name__ == "__main__":
    main()
