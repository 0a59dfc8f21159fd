"""How long each SQL recipe in docs/guide/sql.md takes on a large store.

    python benchmarks/recipes.py STORE [--nodes 10000000] [--keep DIR]

The store's posts are copied under fresh post and author ids until there are enough nodes, and
left in the files that ingests would leave. Its findings are kept as they are. The baseline is
one pass over the text of every node.
"""

import argparse
import math
import re
import tempfile
import time
from pathlib import Path

from whattree.schemas.tables import TABLES
from whattree.tasks.store import Store
from whattree.tasks.store.upkeep import compact, sweep
from whattree.tasks.store.views import live_rows

PAGE = Path(__file__).parents[1] / "docs/guide/sql.md"
BASELINE = "SELECT kind, sum(length(what)) FROM nodes GROUP BY kind"
TARGET_SECONDS = 2


def enlarge(source, large, nodes):
    manifest = source.manifest()
    with source.connect(manifest) as con:
        stored = {name: files for name, files in manifest.files.items() if name in TABLES and files}
        for name, files in stored.items():
            rows = live_rows(source.root, manifest, TABLES[name], files)
            con.execute(f"CREATE TEMP TABLE own_{name} AS {rows}")

        def copied(name, suffix):
            ids = {"post_id", "author_id"} & set(TABLES[name].names)
            fresh = ", ".join(f"{column} || '{suffix}' AS {column}" for column in ids)
            return con.sql(f"SELECT * REPLACE ({fresh}) FROM own_{name}").to_arrow_table()

        large.commit({name: con.table(f"own_{name}").to_arrow_table() for name in stored})
        for copy in range(1, math.ceil(nodes / count(con, "nodes"))):
            large.commit({name: copied(name, f"-{copy}") for name in stored if TABLES[name].scope})
    compact(large)
    sweep(large, grace_hours=0)


def count(con, view):
    return con.execute(f"SELECT count(*) FROM {view}").fetchall()[0][0]


def timed(store, query):
    """The better of two tries, each on a new connection: seconds, CPU seconds and rows."""
    tries = []
    for _ in range(2):
        with store.connect() as con:
            began, cpu = time.monotonic(), time.process_time()
            rows = con.execute(query).fetchall()
            tries.append((time.monotonic() - began, time.process_time() - cpu, len(rows)))
    return min(tries)


def main(store):
    with store.connect() as con:
        views = ("posts", "nodes", "attributes", "features")
        print(", ".join(f"{count(con, view):,} {view}" for view in views))
    floor, floor_cpu, _ = timed(store, BASELINE)
    print(f"baseline: {floor:.2f} s, {floor_cpu:.2f} CPU-s")
    pattern = re.compile(r"^### (.+?)\n.*?```sql\n(.*?)```", re.DOTALL | re.MULTILINE)
    times = []
    for name, query in pattern.findall(PAGE.read_text(encoding="utf-8")):
        seconds, cpu, rows = timed(store, query)
        times.append(seconds)
        cost = f"{seconds:5.2f} s {cpu:5.2f} CPU-s {cpu / floor_cpu:5.1f} times"
        print(f"{cost} {rows:6,} rows  {name}", flush=True)
    print(f"{sum(t < TARGET_SECONDS for t in times)} of {len(times)} under {TARGET_SECONDS} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=Store.existing)
    parser.add_argument("--nodes", type=int, default=10_000_000)
    parser.add_argument("--keep", type=Path, help="leave the large store here, or use that one")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        enlarged = Store(given.keep or scratch)
        if not enlarged.exists():
            enlarge(given.store, enlarged, given.nodes)
        main(enlarged)
