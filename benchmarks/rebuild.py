"""The cost of `whattree rebuild`, beside that of ingesting the same posts' text.

    python benchmarks/rebuild.py EXPORT…

A change of pack between the two commands makes every post stale. For pictures, see
`pictures.py edit`.
"""

import argparse
import json
import tempfile
from pathlib import Path

from measuring import WHATTREE, measure

NEW_TERM = {"terms": {"unused": {"zh": "未用", "en": "unused"}}}


def compare(exports, store):
    options = ("--store", store, "--format", "json")
    ingested = measure(*WHATTREE, "ingest", *exports, "--no-media", *options)
    (store / "packs").mkdir(exist_ok=True)
    (store / "packs" / "term.yaml").write_text(json.dumps(NEW_TERM, ensure_ascii=False), "utf-8")
    rebuilt = measure(*WHATTREE, "rebuild", *options)
    redone = sum(row["posts"] for row in json.loads(rebuilt.output) if row["part"] == "text")
    print(f"ingest of {json.loads(ingested.output)[0]['taken_apart']:,} posts: {ingested}")
    print(f"rebuild of {redone:,}: {rebuilt}")
    print(f"ratio of CPU time: {rebuilt.cpu / ingested.cpu:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exports", nargs="+", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        compare(parser.parse_args().exports, Path(scratch) / "store")
