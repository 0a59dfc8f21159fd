"""Precision and recall of automatic merges, on 300 model-labelled pairs of real hashtags.

    python benchmarks/curating.py ../shared/data/posts

The pairs lie close by embedding and share much of their spelling, so the half that differ are
hard negatives. They were labelled before any verdict of the rules was seen, and doubtful pairs
were left out. The labels hold digests of the hashtags, which are looked up in the posts.
"""

from __future__ import annotations

import argparse
import csv
import tempfile
from pathlib import Path

from whattree.schemas.settings import Settings
from whattree.tasks.common.markup import canonical
from whattree.tasks.curate.actions import digest
from whattree.tasks.curate.rules import Rules
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.networks.sentences import embed
from whattree.tasks.reading import read_exports

LABELS = Path(__file__).parent / "labels" / "pairs.csv"


def read_pairs(folder: Path) -> list[tuple[str, str, bool]]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        read_exports([folder], Settings(media=False), Path(scratch)) as reading,
    ):
        tags = {canonical(t) for a in reading.arrivals() if a.post for t in a.post.hashtags}
    named = {digest(tag): tag for tag in tags}
    with LABELS.open(encoding="utf-8") as file:
        return [(named[r["a"]], named[r["b"]], r["label"] == "same") for r in csv.DictReader(file)]


def report(title: str, picked: list[bool], same: list[bool]) -> None:
    right = sum(p and s for p, s in zip(picked, same, strict=True))
    print(
        f"{title}: {sum(picked)} pairs, of which {right} are the same "
        f"({right / max(sum(picked), 1):.1%}); recall {right / sum(same):.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("posts", type=Path)
    pairs = read_pairs(parser.parse_args().posts)
    settings, rules = Settings(), Rules(load_knowledge())
    ones, others, same = (list(column) for column in zip(*pairs, strict=True))
    cosines = (embed(ones, settings) * embed(others, settings)).sum(axis=1)
    merged = [bool(rules.why_same(a, b)) for a, b, _ in pairs]
    close = [bool(cosine >= settings.curation.similarity) for cosine in cosines]
    vetoed = [bool(rules.why_different(a, b)) for a, b, _ in pairs]
    proposed = [c and not m and not v for c, m, v in zip(close, merged, vetoed, strict=True)]
    print(f"{len(pairs)} pairs, {sum(same)} the same")
    report("merged by rule", merged, same)
    report("proposed to the model or a person", proposed, same)
    report("merged or proposed", [m or p for m, p in zip(merged, proposed, strict=True)], same)
    report("if embeddings alone merged", close, same)


if __name__ == "__main__":
    main()
