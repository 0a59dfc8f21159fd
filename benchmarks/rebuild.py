"""The cost of `whattree rebuild`, beside that of ingesting the same posts.

    python benchmarks/rebuild.py text EXPORT…
    python benchmarks/rebuild.py pictures FOLDER [--count 12]

`text` runs both commands, with a change of pack between them that makes every post stale.
`pictures` makes a post of each of the folder's first pictures and runs the plain functions, each
in a process of its own. A store of one post with no picture gives the start-up, which would
otherwise outweigh so few pictures.
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import WHATTREE, measure

NEW_TERM = {"terms": {"unused": {"zh": "未用", "en": "unused"}}}
NEW_THING = {"concepts": {"abacus": {"zh": "算盘", "sight": {"prompts": ["a wooden abacus"]}}}}

PLAIN = """
import json, sys
from pathlib import Path
from whattree.tasks.ingest.rebuild import rebuild
from whattree.tasks.ingest.run import ingest
from whattree.tasks.store import Store
store, *exports = Store(sys.argv[1]), *map(Path, sys.argv[2:])
print(json.dumps(ingest(exports, store).numbers() if exports else rebuild(store)))
"""


def edit(store, name, pack):
    (store / "packs").mkdir(exist_ok=True)
    (store / "packs" / f"{name}.yaml").write_text(json.dumps(pack, ensure_ascii=False), "utf-8")


def redone(cost, part):
    return sum(row["posts"] for row in json.loads(cost.output) if row["part"] == part)


def text(exports, store):
    options = ("--store", store, "--format", "json")
    ingested = measure(*WHATTREE, "ingest", *exports, "--no-media", *options)
    edit(store, "term", NEW_TERM)
    rebuilt = measure(*WHATTREE, "rebuild", *options)
    print(f"ingest of {json.loads(ingested.output)[0]['taken_apart']:,} posts: {ingested}")
    print(f"rebuild of {redone(rebuilt, 'text'):,}: {rebuilt}")
    print(f"ratio of CPU time: {rebuilt.cpu / ingested.cpu:.2f}")


def pictures(source, count, folder):
    def write(name, files):
        content = {"text": {"title": "今天的随手拍"}}
        posts = [
            {"post_id": f"p{n}", "multimedia_content": content | {"images": images}}
            for n, images in enumerate(files)
        ]
        (folder / name).write_text("".join(json.dumps(post) + "\n" for post in posts))
        return folder / name

    def plain(*arguments):
        return measure(sys.executable, "-c", PLAIN, *arguments)

    names = [Path(shutil.copy(path, folder)).name for path in sorted(source.glob("*.jp*g"))[:count]]
    start = plain(folder / "one", write("one.jsonl", [[]]))
    ingested = plain(store := folder / "store", write("all.jsonl", [[name] for name in names]))
    print(f"start-up: {start}\ningest of {len(names)} pictures: {ingested}")
    for name, pack in {"term": NEW_TERM, "thing": NEW_THING}.items():
        edit(store, name, pack)
        rebuilt = plain(store)
        ratio = (rebuilt.cpu - start.cpu) / (ingested.cpu - start.cpu)
        print(f"rebuild of {redone(rebuilt, 'pictures')} after a new {name}: {rebuilt}")
        print(
            f"  ratio of CPU time: {ratio:.2f}, or {rebuilt.cpu / ingested.cpu:.2f} with start-up"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["text", "pictures"])
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=12)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if given.what == "text":
            text(given.paths, Path(scratch) / "store")
        else:
            pictures(given.paths[0], given.count, Path(scratch))
