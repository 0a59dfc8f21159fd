"""How well opinions are read, against people's labels, and what reading them costs.

    python benchmarks/opinions.py labelled DIR [--half dev|test]
    python benchmarks/opinions.py speed STORE

DIR holds reviews.csv (topic, polarity, text) and cosmetics.jsonl (text, opinions). Each review is
taken apart as the body of a post, by the code that fills the view. A hash of its text puts it in
one half. STORE holds real posts, ingested with --no-media.
"""

import argparse
import csv
import hashlib
import json
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from whattree.schemas.label import id_of
from whattree.schemas.post import Post
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.opinions import find_opinions
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.store import Store
from whattree.tasks.store.loading import load_posts
from whattree.tasks.text.opinions import COUNTED

# Our aspects under the names that cosmetics.jsonl uses. Any other is its 其他.
THEIRS = {
    "整体": ("overall", "quality", "looks", "colour"),
    "使用体验": ("comfort", "ease"),
    "气味": ("scent", "taste"),
    "功效": ("effect",),
    "价格": ("price",),
    "物流": ("delivery",),
    "包装": ("packaging",),
    "真伪": ("authenticity",),
    "服务": ("service",),
    "成分": ("material",),
    "尺寸": ("size",),
    "新鲜度": ("freshness",),
}
ASPECTS = {ours: theirs for theirs, all_ours in THEIRS.items() for ours in all_ours}
TIMED_POSTS, WARM_UP = 500, 50


def half_of(text):
    return "test" if hashlib.sha256(text.encode()).digest()[0] % 2 else "dev"


def opinions_of(texts):
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        engine = LocalEngine(Job(store.root, store.settings))
        posts = (Post(post_id=str(n), body=text) for n, text in enumerate(texts))
        return [take_apart(p, [], engine, engine.knowledge, media=False).opinions for p in posts]


def score_reviews(rows, found):
    """A review's polarity is that of most of its opinions. A tie, or none, counts as wrong."""
    tallies = defaultdict(Counter)
    for row, opinions in zip(rows, found, strict=True):
        said = Counter(opinion.polarity for opinion in opinions)
        other = "negative" if row["polarity"] == "positive" else "positive"
        for tally in (tallies["all"], tallies[row["topic"]]):
            tally.update({"reviews": 1, row["polarity"]: 1})
            tally["right"] += said[row["polarity"]] > said[other]
            tally["opposite"] += said[row["polarity"]] < said[other]
            tally[f"complaint in {row['polarity']}"] += said["negative"] > 0
    for topic, tally in tallies.items():
        print(
            f"  {topic}: {tally['reviews']} reviews;",
            f"polarity right {tally['right'] / tally['reviews']:.1%},",
            f"opposite {tally['opposite'] / tally['reviews']:.1%};",
            f"a complaint found in {tally['complaint in negative'] / tally['negative']:.1%}",
            f"of bad reviews and {tally['complaint in positive'] / tally['positive']:.1%} of good",
        )


def score_cosmetics(rows, found):
    """Micro-averaged, over each review's set of (aspect, polarity)."""
    tally = Counter()
    for row, opinions in zip(rows, found, strict=True):
        theirs = {(opinion["aspect"], opinion["polarity"]) for opinion in row["opinions"]}
        ours = {(ASPECTS.get(id_of(o.aspect), "其他"), o.polarity) for o in opinions}
        tally.update(both=len(ours & theirs), ours=len(ours), theirs=len(theirs))
    print(
        f"  {len(rows)} reviews; F1 {2 * tally['both'] / (tally['ours'] + tally['theirs']):.3f},",
        f"precision {tally['both'] / tally['ours']:.1%},",
        f"recall {tally['both'] / tally['theirs']:.1%}",
    )


def labelled(folder, half):
    with (folder / "reviews.csv").open(encoding="utf-8-sig", newline="") as file:
        reviews = list(csv.DictReader(file))
    cosmetics = map(json.loads, (folder / "cosmetics.jsonl").read_text("utf-8").splitlines())
    for score, rows in ((score_reviews, reviews), (score_cosmetics, cosmetics)):
        rows = [row for row in rows if half_of(row["text"]) == half]
        found = opinions_of(row["text"] for row in rows)
        print(f"{score.__name__.removeprefix('score_')}, {half} half, every opinion in the view")
        score(rows, found)
        print(f"only those of confidence {COUNTED} or more")
        score(rows, [[o for o in opinions if o.confidence >= COUNTED] for opinions in found])


def speed(root):
    store = Store(root)
    engine = LocalEngine(Job(store.root, store.settings))
    with store.connect() as con:
        query = "SELECT post_id FROM posts ORDER BY md5(post_id) LIMIT ?"
        ids = [row[0] for row in con.execute(query, [TIMED_POSTS + WARM_UP]).fetchall()]
        posts = [stored.post for stored in load_posts(con, ids).values()]
    spent = []
    for post in posts:
        start = time.process_time()
        analysis = take_apart(post, [], engine, engine.knowledge, media=False)
        middle = time.process_time()
        find_opinions(analysis, engine.knowledge)
        spent.append((middle - start, time.process_time() - middle))
    whole, opinions = (1000 * sum(part) / len(part) for part in zip(*spent[WARM_UP:], strict=True))
    print(f"{whole:.1f} CPU-ms a post, of which opinions {opinions:.2f} ({opinions / whole:.0%})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("labelled", "speed"))
    parser.add_argument("path", type=Path)
    parser.add_argument("--half", choices=("dev", "test"), default="dev")
    given = parser.parse_args()
    labelled(given.path, given.half) if given.measure == "labelled" else speed(given.path)


if __name__ == "__main__":
    main()
