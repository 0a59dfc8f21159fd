"""How long text takes: a post taken apart, and phrases discovered in a large store.

    python benchmarks/text_speed.py STORE [--posts 100000]

STORE holds real posts, ingested with --no-media. The baseline is word segmentation of the same
text. The large store is STORE's posts repeated under new ids and authors, so its text recurs.
"""

from __future__ import annotations

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.discovery.phrases import discover_phrases
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.knowledge.segment import words
from whattree.tasks.store import Store
from whattree.tasks.store.loading import load_posts

TIMED_POSTS = 1000
WARM_UP = 100


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def time_posts(store: Store) -> None:
    engine = LocalEngine(Job(store.root, store.settings))
    knowledge = engine.knowledge
    with store.connect() as con:
        query = "SELECT post_id FROM posts ORDER BY md5(post_id) LIMIT ?"
        ids = [row[0] for row in con.execute(query, [TIMED_POSTS + WARM_UP]).fetchall()]
        posts = [stored.post for stored in load_posts(con, ids).values()]
    steps = {
        "segment words": lambda post: words(post.title + post.body, knowledge),
        "understand": engine.understand,
        "take_apart": lambda post: take_apart(post, [], engine, knowledge, media=False),
    }
    spent = dict.fromkeys(steps, 0.0)
    for index, post in enumerate(posts):
        for name, step in steps.items():
            seconds = cpu_seconds(lambda step=step, post=post: step(post))
            spent[name] += seconds * (index >= WARM_UP)
    timed = posts[WARM_UP:]
    length = sum(len(post.title + post.body) for post in timed) / len(timed)
    print(f"{len(timed)} posts of {length:.0f} characters on average")
    for name, seconds in spent.items():
        ratio = seconds / spent["segment words"]
        print(f"{name:14} {seconds / len(timed) * 1000:5.1f} CPU-ms a post, {ratio:.1f} x baseline")


def time_phrases(store: Store, wanted: int) -> None:
    with store.connect() as con, tempfile.TemporaryDirectory() as scratch:
        large = Store(scratch)
        ((count,),) = con.execute("SELECT count(*) FROM posts").fetchall()
        copies = -(-wanted // count)
        for copy in range(copies):
            new_id = f"post_id || '-{copy}' AS post_id"
            posts = f"SELECT * REPLACE ({new_id}, author_id || '-{copy}' AS author_id) FROM posts"
            queries = {"posts": posts, "nodes": f"SELECT * REPLACE ({new_id}) FROM nodes"}
            large.commit({name: con.sql(query).to_arrow_table() for name, query in queries.items()})
        seconds = cpu_seconds(lambda: discover_phrases(large))
        print(f"discover_phrases over {copies * count} posts: {seconds:.1f} CPU-s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("store", type=Path)
    parser.add_argument("--posts", type=int, default=100_000)
    args = parser.parse_args()
    store = Store.existing(args.store)
    time_posts(store)
    if args.posts:
        time_phrases(store, args.posts)


if __name__ == "__main__":
    main()
