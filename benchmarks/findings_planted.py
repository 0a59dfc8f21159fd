"""False discoveries and recall on corpora with known answers, through the real ingest.

    python benchmarks/findings_planted.py STORES [--seeds 10] [--kinds KIND…] [--limit MINUTES]

The corpora are made up by `planted.py`. Their stores are kept under STORES, so a second run
measures only the statistics, and one cut short by `--limit` goes on where it stopped; `--limit 0`
scores the stores that are there. Use a new folder once the generator or the ingest has changed.
Every row listed, of any family, is false unless it was planted.
"""

from __future__ import annotations

import argparse
import json
import shutil
import tempfile
import time
from pathlib import Path

import pandas as pd
from planted import generate, write

from whattree.tasks.findings import hits, load_corpus, trends
from whattree.tasks.ingest.run import ingest
from whattree.tasks.store import Store

KINDS = {"planted": {}, "null": {"null": True}, "4000-authors": {"authors": 4000}}


def build(folder: Path, kind: str, seed: int, posts: int) -> None:
    """Generate and ingest one corpus. Its `truth.json` arrives last, and marks it as done."""
    with tempfile.TemporaryDirectory() as scratch:
        write(Path(scratch), *generate(seed, posts, **KINDS[kind]))
        ingest([Path(scratch) / "posts.jsonl"], Store(folder))
        shutil.copy(Path(scratch) / "truth.json", folder)


def score(folder: Path) -> dict[str, float]:
    truth = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
    corpus = load_corpus(Store(folder))
    found, moving = hits(corpus), trends(corpus)
    confirmed = found[found["tier"] == "confirmed"]
    rising = moving["feature"].where(moving["direction"] == "rising", "")
    row: dict[str, float] = {"corpora": 1, "silent": not len(confirmed) and not len(moving)}
    for name, listed, planted in (
        ("confirmed", confirmed["feature"], truth["hits"]),
        ("both tiers", found["feature"], truth["hits"]),
        ("trends", rising, truth["rising"]),
    ):
        row[f"{name}: false"] = (~listed.isin(list(planted))).sum() / max(len(listed), 1)
        row[f"{name}: recall"] = len(set(listed) & set(planted)) / max(len(planted), 1)
    true = confirmed[confirmed["feature"].isin(list(truth["hits"]))]
    lift = true["feature"].map(truth["hits"]).astype(float)
    row["intervals that cover"] = ((true["ci_low"] <= lift) & (lift <= true["ci_high"])).mean()
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stores", type=Path)
    parser.add_argument("--seeds", type=int, default=10, help="how many corpora of each kind")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--posts", type=int, default=5000, help="in each corpus")
    parser.add_argument("--limit", type=float, default=float("inf"), help="minutes of ingesting")
    args = parser.parse_args()
    runs = {
        (kind, seed): args.stores / f"{kind}-{args.posts}-posts-seed-{seed}"
        for seed in range(args.seeds)
        for kind in args.kinds
    }
    missing = [run for run, folder in runs.items() if not (folder / "truth.json").exists()]
    began = time.monotonic()
    for done, (kind, seed) in enumerate(missing if args.limit else ()):
        if done and (time.monotonic() - began) * (done + 1) / done > 60 * args.limit:
            print(f"{len(missing) - done} corpora are still to be ingested.")
            return
        build(runs[kind, seed], kind, seed, args.posts)
    if missing == list(runs) and not args.limit:
        parser.error(f"{args.stores} holds no finished corpus to score")
    scores = pd.DataFrame(
        {"kind": kind, **score(folder)}
        for (kind, _), folder in runs.items()
        if (folder / "truth.json").exists()
    ).groupby("kind", sort=False)
    summary = scores.mean().assign(corpora=scores.size(), silent=scores["silent"].sum())
    print(summary.T.round(3).to_string())


if __name__ == "__main__":
    main()
