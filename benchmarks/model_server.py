"""Whole posts through the model engine against a real server: valid trees, or clear failures?

    OPENAI_BASE_URL=… WHATTREE_MODEL=… python benchmarks/model_server.py EXPORTS --store DIR

It takes the posts with the fewest words: those with one picture, and as many with comments and
no picture. Replies are cached in the store, so an interrupted run goes on where it stopped.
"""

import argparse
import tempfile
from pathlib import Path

from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.model.engine import ModelEngine
from whattree.tasks.model import CallFailed
from whattree.tasks.reading import read_exports
from whattree.tasks.store import Store
from whattree.tasks.store.gate import check_batch
from whattree.tasks.store.rows import Provenance, Rows


def smallest(paths, settings, scratch, count):
    with read_exports(paths, settings, scratch) as reading:
        arrivals = [a for a in reading.arrivals() if a.post and a.post.title]
    arrivals.sort(key=lambda a: (len(a.post.title + a.post.body), a.post_id))
    seen = {a.post_id: [m.kind for m in a.post.media if m.status == "ok"] for a in arrivals}
    pictured = [a for a in arrivals if seen[a.post_id] == ["image"]]
    commented = [a for a in arrivals if not seen[a.post_id] and a.comments]
    return pictured[:count] + commented[:count]


def outcome(arrival, engine, show):
    try:
        analysis = take_apart(arrival.post, arrival.comments, engine, engine.knowledge)
    except CallFailed as error:
        return f"set aside: {error}"
    rows = Rows()
    rows.add_post(analysis.post, analysis.about, Provenance(0, "model", "", ""))
    rows.add_tree(analysis, engine.knowledge)
    rows.add_highlights(arrival.post_id, analysis.highlights)
    rows.add_opinions(arrival.post_id, analysis.opinions)
    failed = check_batch(rows.tables()).failed
    nodes = list(analysis.nodes())
    made = sum(node.engine == "model" for node in nodes)
    lines = [f"{failed or 'valid'}: {len(nodes)} nodes, {made} by the model", *analysis.warnings]
    if show:
        lines += [f"{n.node_id} {n.engine} {n.kind} {n.what[:60]!r}" for n in nodes]
    return "\n    ".join(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exports", nargs="+", type=Path)
    parser.add_argument("--store", type=Path, required=True)
    parser.add_argument("--posts", type=int, default=2, help="of each sort")
    parser.add_argument("--show", action="store_true", help="print the trees")
    options = parser.parse_args()
    store = Store(options.store)
    engine = ModelEngine(Job(store.root, store.settings))
    with tempfile.TemporaryDirectory() as scratch:
        chosen = smallest(options.exports, store.settings, Path(scratch), options.posts)
        for number, arrival in enumerate(chosen, 1):
            print(f"post {number}: {outcome(arrival, engine, options.show)}", flush=True)
    engine.flush()
    with store.connect() as con:
        print(
            con.sql("SELECT purpose, status, count(*) FROM model_calls GROUP BY ALL ORDER BY ALL")
        )


if __name__ == "__main__":
    main()
