"""The report's size and speed, and how much search by meaning misses.

    python benchmarks/report.py size STORE [--posts 10000]
    python benchmarks/report.py search STORE [--texts 3000]

`size` grows a copy of STORE by repeating its posts, with half of the copies drawn from those that
have pictures. Repeats make nearly every feature a finding, so every list is full: a worst case.
"""

import argparse
import resource
import tempfile
import time
from pathlib import Path

import numpy as np

from whattree.schemas.tables import TABLES
from whattree.tasks import findings
from whattree.tasks.networks import sentences as embedding
from whattree.tasks.report import write_report
from whattree.tasks.search import meaning
from whattree.tasks.store import Store

QUERIES = (
    "买完就后悔了", "晚上睡不着觉", "适合小个子的穿搭", "孩子不肯写作业", "价格很便宜",
    "和朋友出去玩", "做起来很简单", "心情变好了", "送人的礼物", "眼睛很累",
    "a cosy winter coat", "I cannot stop scrolling", "step by step instructions",
    "it tastes sweet", "asking readers for advice", "keeping the room tidy",
    "protection from the sun", "reading more books", "a birthday party", "a waste of time",
)  # fmt: skip


def copy_of(source, root, picks):
    """A store of the posts that a query picks, as `post_id`, each under a new id `n`."""
    with source.connect() as con:
        con.execute(f"CREATE TABLE picks AS {picks}")
        tables = {}
        for name, table in TABLES.items():
            if table.scope and not table.store_wide:
                changed = "t.post_id || '-' || n AS post_id"
                if name == "posts":  # Its own tag and author, or it would count as a repost.
                    changed += ", list_append(hashtags, n::VARCHAR) AS hashtags"
                    changed += ", author_id || n % 7 AS author_id"
                query = f"SELECT t.* REPLACE ({changed}) FROM {name} t JOIN picks USING (post_id)"
                tables[name] = con.sql(query).to_arrow_table()
    store = Store(root)
    store.commit(tables)
    return store


def cpu(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def size(source, folder, options):
    picks = f"""
        WITH pools AS (
            SELECT list(post_id ORDER BY post_id) AS every,
                   list(post_id ORDER BY post_id) FILTER (media_seen > 0) AS seen FROM posts
        ), pool AS (SELECT every, coalesce(seen, every) AS seen FROM pools)
        SELECT n, IF(n % 2 = 0, every[1 + n // 2 % len(every)], seen[1 + n // 2 % len(seen)])
            AS post_id
        FROM range({options.posts}) numbers(n), pool
    """
    store = copy_of(source, folder / "store", picks)
    with store.connect() as con:
        counts = con.sql("SELECT count(*), count(*) FILTER (media_seen > 0) FROM posts").fetchall()
    print("{:,} posts, {:,} with pictures".format(*counts[0]))
    out = options.keep or folder / "report.html"
    baseline = cpu(lambda: findings.hits(store))
    seconds = cpu(lambda: write_report(store, out))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    pictures = out.read_text(encoding="utf-8").count("data:image/")
    print(f"{out.stat().st_size / 1e6:.2f} MB with {pictures} pictures; peak {peak:.1f} GB")
    print(f"{seconds:.1f} CPU-s, {seconds / baseline:.1f} times `hits` ({baseline:.1f} CPU-s)")


def search(source, folder, options):
    """Of the ten texts that the model ranks highest among all, how many does a search find?"""
    picks = f"""
        SELECT post_id, 0 AS n
        FROM (SELECT post_id, count(DISTINCT what) AS texts FROM nodes GROUP BY 1)
        QUALIFY sum(texts) OVER (ORDER BY md5(post_id)) <= {options.texts}
    """
    store = copy_of(source, folder / "store", picks)
    embedding.embed(["warm"], store.settings)
    with store.connect() as con:

        def best(query, shortlist):
            meaning.SHORTLIST = shortlist
            found = meaning.closest(store, con, "", query, 1).sort_by([("score", "descending")])
            return found["key"].to_pylist()

        first = cpu(lambda: best(QUERIES[0], 500))
        later = cpu(lambda: best(QUERIES[1], 500))
        rest = cpu(lambda: best(QUERIES[0], 10**9))
        truth = {query: best(query, 10**9) for query in QUERIES}
        print(f"{len(truth[QUERIES[0]]):,} texts; CPU-s with the model loaded:")
        print(f"first search {first:.1f}, the next {later:.1f}, embedding the rest {rest:.1f}")
        for shortlist in (500, 50):
            recall = np.mean(
                [len({*best(q, shortlist)[:10]} & {*truth[q][:10]}) / 10 for q in QUERIES]
            )
            print(f"shortlist of {shortlist}: {recall:.0%} of the true top 10")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=["size", "search"])
    parser.add_argument("store", type=Path)
    parser.add_argument("--posts", type=int, default=10_000)
    parser.add_argument("--texts", type=int, default=3000)
    parser.add_argument("--keep", type=Path, help="Where to leave the report.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure = {"size": size, "search": search}[given.measure]
        measure(Store.existing(given.store), Path(scratch), given)
