"""The hit rate of the recursion's questions on real posts, and the cost of a cached answer.

python benchmarks/asking.py STORE [--posts 600]

The posts of STORE are taken apart again, text only, with an empty cache in a temporary folder.
"""

import tempfile
import time
from pathlib import Path

import click

from whattree.schemas.asking import Concern, Question
from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.tasks.asking import Asker, hit_rates
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.store import Store
from whattree.tasks.store.query import dicts


def microseconds(work, times):
    work()
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times * 1e6


@click.command()
@click.argument("store", type=click.Path(exists=True, path_type=Path))
@click.option("--posts", "count", default=600)
def main(store, count):
    query = "SELECT post_id, title, body, hashtags FROM posts ORDER BY md5(post_id) LIMIT ?"
    with Store.existing(store).connect() as con:
        posts = [Post(**row) for row in dicts(con.execute(query, [count]))]
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "settings.yaml").touch()
        engine = LocalEngine(Job(root, Settings()))
        asked, packs, hits, misses = engine.knowledge, load_knowledge(), 0, 0
        for name, part in (("first 100 posts", posts[:100]), ("the rest", posts[100:])):
            for post in part:
                take_apart(post, [], engine, asked, media=False)
            row = hit_rates(root)[0]
            hit, missed = row["hits"] - hits, row["misses"] - misses
            print(f"{name}: {hit} hits, {missed} misses, {hit / (hit + missed):.2%}")
            hits, misses = row["hits"], row["misses"]
        thing = ("object", "时尚美妆", "dress")
        concern, question = Concern("dimensions", *thing), Question("连衣裙用哪些维度描述？")
        with Asker(root, Settings()) as asker:
            for name, work, times in (
                ("the packs alone (baseline)", lambda: packs.dimensions_for(*thing), 100_000),
                ("the recursion, in memory", lambda: asked.dimensions_for(*thing), 100_000),
                ("the recursion, from the store's cache", lambda: asker.ask(concern), 1000),
                ("a person's question, with its record", lambda: asker.ask(question), 1000),
            ):
                print(f"{name}: {microseconds(work, times):.2f} CPU-µs")


if __name__ == "__main__":
    main()
