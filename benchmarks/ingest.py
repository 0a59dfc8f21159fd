"""The cost of `whattree ingest`, beside the same plain functions in a loop.

    python benchmarks/ingest.py text EXPORT… [--posts 20000]
    python benchmarks/ingest.py scale EXPORT… [--posts 100000] [--keep DIR]
    python benchmarks/ingest.py night STORE
    python benchmarks/ingest.py copied STORE EXPORT… [--posts 100000]
    python benchmarks/ingest.py pictures EXPORT…
    python benchmarks/ingest.py startup STORE
    python benchmarks/ingest.py small RELEASE EXPORT… [--posts 100]

`text` and `scale` make as many posts as they need from the exports' own, each with a new id,
another post's title and its lines in another order. `night` runs two nights on a store, such
as one that `scale` kept. `copied` is the quick way to a large store: it copies a store's rows under
new ids and authors, learns from them, and then runs a night of 1,000 new posts. `small`
takes turns with RELEASE, a checkout that has its own `.venv`, each time into a new store.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import WHATTREE, measure

from whattree.schemas.settings import Settings
from whattree.tasks.ingest.stale import TEXT
from whattree.tasks.reading import read_exports
from whattree.tasks.store import Store

TURNS = 3
COUNTS = {"likes", "collects", "comments", "shares"}
PLAIN_LOOP = """
import sys
from pathlib import Path
from whattree.tasks.ingest.run import ingest
from whattree.tasks.store import Store
ingest([Path(sys.argv[1])], Store(sys.argv[2]))
"""
COPIED = ("posts", "nodes", "attributes", "features", "summaries", "opinions")
LEARN = """
import sys
from whattree.tasks.discovery import update_learnt
from whattree.tasks.store import Store
update_learnt(Store(sys.argv[1]))
"""
WITHOUT_FINDINGS = """
import sys
from whattree.tasks.ingest import refresh
refresh.update_learnt = refresh.findings_are_stale = lambda _: None
from whattree.cli import main
main(sys.argv[1:])
"""


def multiplied(exports, path, count, first=0):
    with read_exports(exports, Settings(), path.parent / "media") as reading:
        real = [a.post for a in reading.arrivals() if a.post and a.post.published_at]
    rng = random.Random(first)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        for number in range(first, first + count):
            post = rng.choice(real)
            lines = post.body.split("\n")
            rng.shuffle(lines)
            text = {"title": rng.choice(real).title or "无", "body": "\n".join(lines)}
            record = {
                "post_id": f"m{number}",
                "published_at": post.published_at.isoformat(),
                "multimedia_content": {"text": text | {"hashtags": post.hashtags}},
                "creator_info": {"id": f"a{rng.randrange(count // 4 + 1)}"},
                "metrics": rng.choice(real).counts.model_dump(include=COUNTS),
            }
            file.write(json.dumps(record, ensure_ascii=False) + "\n")
    return path


def ingest(store, *arguments, findings=True):
    program = WHATTREE if findings else [sys.executable, "-c", WITHOUT_FINDINGS]
    return measure(*program, "ingest", *arguments, "--store", store, "--format", "json")


def text(exports, count, folder):
    path = multiplied(exports, folder / "posts.jsonl", count)
    start = ingest(folder / "one", multiplied(exports, folder / "one.jsonl", 1))
    flowed = ingest(folder / "flow", path)
    plain = measure(sys.executable, "-c", PLAIN_LOOP, path, folder / "plain")
    print(f"start-up (one post): {start}\ningest: {flowed}\nplain loop: {plain}")
    print(f"{flowed.cpu / plain.cpu:.2f} times the CPU, on {flowed.cpu / flowed.wall:.2f} cores")
    print(
        f"{count / flowed.wall:.0f} posts/s; {count / (flowed.wall - start.wall):.0f} after start"
    )


def scale(exports, count, folder):
    start = ingest(folder / "one", multiplied(exports, folder / "one.jsonl", 1))
    print(f"start-up (one post): {start}", flush=True)
    for size in (count // 10, count):
        store = folder / f"store-{size}"
        cost = ingest(store, multiplied(exports, store / "inbox" / "posts.jsonl", size))
        whole, net, own = (
            1e3 * cpu / size for cpu in (cost.cpu, cost.cpu - start.cpu, cost.own - start.own)
        )
        stored = sum(path.stat().st_size for path in store.glob("tables/*/*.parquet"))
        print(
            f"{size:,} posts: {cost}; {whole:.1f} CPU-ms a post, {net:.1f} after start-up, "
            f"{own:.1f} of them in the run's own process; {stored / size / 1e3:.1f} kB a post",
            flush=True,
        )
    more = multiplied(exports, folder / "more.jsonl", 1000, first=count)
    empty, full = (ingest(each, more, findings=False) for each in (folder / "empty", store))
    print(f"1,000 more: empty store {empty}; full store {full}; {full.cpu / empty.cpu:.2f} times")


def night(stores, *_):
    command = [*WHATTREE, "nightly", "--store", stores[0], "--format", "json"]
    env = os.environ | {"WHATTREE_NIGHTLY__SETTLE_SECONDS": "0"}
    first = measure(*command, env=env)
    print(f"a night that reads {json.loads(first.output)[0]['read']:,} rows: {first}", flush=True)
    print(f"a night with nothing new: {measure(*command, env=env)}")


def copied(paths, count, folder):
    small, large = Store.existing(paths[0]), Store(folder / "large")
    with small.connect() as con:
        each = con.sql("SELECT count(*) FROM posts").fetchall()[0][0]
        for copy in range(-(-count // each)):
            key = f"post_id || '-{copy}'"
            changed = dict.fromkeys(COPIED, f"{key} AS post_id")
            changed["posts"] += f""", (hash({key}, 1) % {count // 4})::VARCHAR AS author_id,
                (likes * exp((hash({key}) % 200) / 100 - 1))::BIGINT AS likes,
                left(repeat(md5({key}), 40), length(body)) AS body"""  # So that it is no repost.
            queries = {
                name: f"SELECT * REPLACE ({new}) FROM {name}" for name, new in changed.items()
            }
            queries["features"] += " WHERE family NOT IN (SELECT family FROM learnt)"
            large.commit({name: con.sql(query).to_arrow_table() for name, query in queries.items()})
    large.commit(marks={TEXT: small.manifest().marks[TEXT]})  # The copies are not to be read again.
    print(f"learning from {count:,} posts: {measure(sys.executable, '-c', LEARN, large.root)}")
    multiplied(paths[1:], large.root / "inbox" / "posts.jsonl", 1000)
    night([large.root])


def pictures(exports, _, folder):
    without = ingest(folder / "without", *exports, "--no-media")
    whole = ingest(folder / "with", *exports)
    seen = json.loads(whole.output)[0]["media"]
    print(f"--no-media: {without}\n{seen} pictures: {whole}")
    print(f"{(whole.cpu - without.cpu) / seen:.1f} CPU-s a picture")


def startup(stores, *_):
    def median(*command):
        times = []
        for _ in range(7):
            began = time.monotonic()
            subprocess.run([*map(str, command)], check=True, capture_output=True)
            times.append(time.monotonic() - began)
        return statistics.median(times)

    floor = median(sys.executable, "-c", "import duckdb; duckdb.connect()")
    print(f"Python and DuckDB alone: {floor:.2f} s")
    for arguments in (["--help"], ["sql", "SELECT count(*) FROM posts", "--store", stores[0]]):
        seconds = median(*WHATTREE, *arguments)
        print(f"{arguments[0]}: {seconds:.2f} s, {seconds / floor:.1f} times that")


def small(paths, count, folder):
    path = multiplied(paths[1:], folder / "posts.jsonl", count)
    release = paths[0].absolute() / Path(sys.executable).relative_to(Path(sys.prefix).parent)
    # As after an install, both have their bytecode. -P: neither imports the other's checkout.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    costs = {"release": [], "this": []}
    for turn in range(TURNS + 1):  # The first fills the caches.
        for name, python in zip(costs, (release, sys.executable), strict=True):
            arguments = ("ingest", path, "--no-media", "--store", folder / f"{name}-{turn}")
            cost = measure(python, "-P", "-m", "whattree", *arguments, env=env, memory=False)
            print(f"{name}: {cost.wall:.1f} s, {cost.cpu:.1f} CPU-s", flush=True)
            costs[name] += [cost] if turn else []
    for kind in ("wall", "cpu"):
        old, new = (statistics.median(getattr(c, kind) for c in each) for each in costs.values())
        print(f"median {kind}: {new:.1f} s against {old:.1f} s, {new / old:.0%}")


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (text, scale, night, copied, pictures, startup, small)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--posts", type=int)
    parser.add_argument("--keep", type=Path, help="leave the stores in this folder")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = given.keep or Path(scratch)
        home.mkdir(exist_ok=True)
        usual = {"scale": 100_000, "copied": 100_000, "small": 100}.get(given.job, 20_000)
        jobs[given.job](given.paths, given.posts or usual, home)
