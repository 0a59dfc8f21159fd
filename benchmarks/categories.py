"""Category accuracy on 200 model-labelled real posts, and the speed of the vocabulary.

    python benchmarks/categories.py ../shared/data/posts

The posts were drawn at random (90 of shopping-keywords, 90 of phone-habits, 20 of the comics
and durian sets) and labelled before any prediction for them was seen. No weight was tuned on
them; a change that is tuned on them needs a new draw.
"""

from __future__ import annotations

import argparse
import csv
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.knowledge.segment import words
from whattree.tasks.reading import read_exports
from whattree.tasks.text.understand import understand

LABELS = Path(__file__).parent / "labels" / "categories.csv"


def read_posts(folder: Path) -> dict[str, Post]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        read_exports([folder], Settings(media=False), Path(scratch)) as reading,
    ):
        return {a.post_id: a.post for a in reading.arrivals() if a.post}


def milliseconds(work: Callable[[Post], object], posts: list[Post]) -> float:
    start = time.process_time()
    for post in posts:
        work(post)
    return 1000 * (time.process_time() - start) / len(posts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("posts", type=Path)
    folder = parser.parse_args().posts

    start = time.process_time()
    knowledge = load_knowledge()
    print(f"{len(knowledge.concepts)} concepts load in {time.process_time() - start:.2f} CPU-s")
    posts = read_posts(folder)
    with LABELS.open(encoding="utf-8") as file:
        labels = {row["post_id"]: row["pack"] for row in csv.DictReader(file)}
    packs = {pack.category.zh: name for name, pack in knowledge.packs.items() if pack.category}

    for title, change in (("as exported", {}), ("without the search term", {"search_terms": []})):
        outcomes = [
            (
                label,
                packs[understand(posts[key].model_copy(update=change), knowledge).category],
                key,
            )
            for key, label in labels.items()
        ]
        right = sum(label == found for label, found, _ in outcomes)
        print(f"{title}: {right} of {len(outcomes)} right ({right / len(outcomes):.1%})")
        for name in ("shopping-keywords", "phone-habits"):
            part = [label == found for label, found, key in outcomes if name in posts[key].source]
            print(f"  {name}: {sum(part)} of {len(part)}")
        confusions = Counter(f"{a} as {b}" for a, b, _ in outcomes if a != b)
        print("  most confused:", dict(confusions.most_common(5)))

    everything = list(posts.values())
    length = sum(len(post.body) for post in everything) / len(everything)
    baseline = milliseconds(lambda post: words(post.body, knowledge), everything)
    print(f"{len(everything)} posts of {length:.0f} characters; jieba alone: {baseline:.2f} ms")
    jobs: dict[str, Callable[[Post], object]] = {
        "mentions": lambda post: knowledge.mentions(post.body),
        "understand": lambda post: understand(post, knowledge),
        "version_for": knowledge.version_for,
    }
    for name, job in jobs.items():
        taken = milliseconds(job, everything)
        print(f"  {name}: {taken:.2f} ms a post, {taken / baseline:.2f} times jieba")


if __name__ == "__main__":
    main()
