"""The quick look: what it costs, whether it finds likes planted on garments, and its memory.

    python benchmarks/looks.py cost --released PYTHON [--pictures 8]
    python benchmarks/looks.py planted [--networks DIR] [--runs 5] [--nulls 20]
    python benchmarks/looks.py memory [--networks DIR] [--pictures 200 2000] [--look covers]
                                      [--distinct 600] [--own-prompt]

`--released` is an interpreter that has commit 591a9af installed. `--networks` is a folder for the
networks' outputs that outlasts the run. The posts around the photographs are made up.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
from measuring import WHATTREE, measure

DATA = Path(__file__).resolve().parents[1] / ".." / "shared" / "data"
PLANTED, LIFT = ("hat", "sunglasses", "coat", "skirt"), 2.5
COLLECTED = datetime(2026, 6, 28, tzinfo=UTC)

# Runs under either version: a picture's CPU time for each path that it is sent, on one thread.
# A picture with no hash is never cached.
TIMER = """
import sys, time
from PIL import Image
from whattree.schemas.post import Media, Post
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Understanding
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.deconstruct.recursion import grow, plant
from whattree.tasks.deconstruct.engines.local import LocalEngine
from pathlib import Path

settings = Settings(pictures={"threads": 1})
engine, look = LocalEngine(Job(Path(sys.argv[1]), settings)), dict(zip(["look"], sys.argv[2:]))
for line in sys.stdin:
    width, height = Image.open(line.strip()).size
    media = Media(media_index=0, path=line.strip(), width=width, height=height, status="ok")
    began = time.process_time()
    grow(plant(Post(post_id="p", media=[media]), Understanding("其他"), **look)[0], engine)
    print(time.process_time() - began, flush=True)
"""


def cost(home: Path, released: str, pictures: int) -> None:
    """The two sides take turns at each picture, so that they meet the same load."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": home}
    with (
        subprocess.Popen([released, "-c", TIMER, home], **pipes) as tree,
        subprocess.Popen([sys.executable, "-c", TIMER, home, "covers"], **pipes) as quick,
    ):

        def seconds(path: Path) -> list[float]:
            found = []
            for side in (tree, quick):
                print(path.resolve(), file=side.stdin, flush=True)
                found.append(float(side.stdout.readline()))
            return found

        seconds(min((DATA / "covers" / "images").glob("*.jpg")))  # Loads the networks.
        for name in ("outfits/tagged", "outfits/masked", "covers/images"):
            paths = sorted((DATA / name).glob("*.jpg"))[1:]
            slow, fast = np.mean(
                [seconds(p) for p in paths[:: len(paths) // pictures][:pictures]], 0
            )
            print(
                f"{name}: the release's tree {slow:.2f} CPU-s, a quick look {fast:.2f}: "
                f"{slow / fast:.1f} times less",
                flush=True,
            )


def export(home: Path, paths: list[Path], likes: np.ndarray, reading: int = 0) -> Path:
    """A post for each picture, five to an author. A later `reading` brings only new counts."""
    ages = np.random.default_rng(0).uniform(30, 180, len(paths))
    posts = [
        {
            "post_id": f"p{n}",
            "published_at": (COLLECTED - timedelta(days=ages[n])).isoformat(),
            "collected_at": (COLLECTED + timedelta(minutes=reading)).isoformat(),
            "multimedia_content": {"images": [str(path.resolve())], "text": {"title": f"街拍{n}"}},
            "creator_info": {"id": f"a{n // 5}"},
            "metrics": {"likes": int(likes[n])},
        }
        for n, path in enumerate(paths)
    ]
    (file := home / "posts.jsonl").write_text("\n".join(map(json.dumps, posts)))
    return file


def new_store(root: Path, networks: Path | None) -> Path:
    root.mkdir()
    folders = {"reading": {"media_folders": [str(DATA.resolve())]}}
    (root / "settings.yaml").write_text(json.dumps(folders))
    if networks:
        networks.mkdir(exist_ok=True)
        (root / "networks").symlink_to(networks.resolve())
    return root


def planted(home: Path, networks: Path | None, runs: int, nulls: int) -> None:
    """The rivals' captions were chosen on the even photographs, so F1 is that on the odd ones."""
    import whattree

    tags = json.loads((DATA / "outfits" / "labels.json").read_text())["tags"]
    paths = sorted((DATA / "outfits" / "tagged").glob("*.jpg"))
    truth = {tag: np.array([tag in tags[path.name] for path in paths]) for tag in PLANTED}
    root = new_store(home / "store", networks)
    first = export(home, paths, np.ones(len(paths)))
    print("Ingest:", measure(*WHATTREE, "ingest", first, "--look", "covers", "--store", root))
    rows = whattree.open(root).sql("SELECT DISTINCT feature, post_id FROM features")
    ids = np.array([f"p{n}" for n in range(len(paths))])
    has = {name: np.isin(ids, each["post_id"]) for name, each in rows.groupby("feature")}

    def f1(feature: str, tag: str) -> float:
        said, true = has[feature][1::2], truth[tag][1::2]
        return 2 * (said & true).sum() / (said.sum() + true.sum())

    empty = 0
    for run in range(1, runs + nulls + 1):
        rng = np.random.default_rng(run)
        level = 5 + rng.normal(0, 0.8, len(paths) // 5).repeat(5) + rng.normal(0, 0.8, len(paths))
        level += np.log(LIFT) * sum(truth.values()) * (run <= runs)
        file = export(home, paths, np.exp(level), run)
        store = whattree.ingest(file, store=root, look="covers")
        strong, weak = store.hits(), store.hits(weaker=True)
        if run > runs:
            empty += strong.empty and weak.empty
            continue
        effects = dict(zip(strong["feature"], strong["effect"], strict=True))
        best = {tag: max(effects, key=lambda name: f1(name, tag), default="") for tag in PLANTED}
        found = [f"{t}: {n} ×{effects[n]:.1f}, F1 {f1(n, t):.2f}" for t, n in best.items() if n]
        print(f"Run {run}: {'; '.join(found)}")
        print(f"  also {sorted({*effects} - {*best.values()})}; weaker {[*weak['feature']]}")
    print(f"With nothing planted, {empty} of {nulls} runs list nothing, stronger or weaker")


def memory(home: Path, counts: list[int], options: argparse.Namespace) -> None:
    """Of all the processes of the command. The street photographs repeat, and so are cached.

    One picture in a hundred is a real post's and is always new, so that the networks are loaded
    and at work throughout, whatever is in `--networks`.
    """
    photographs = sorted((DATA / "outfits" / "tagged").glob("*.jpg"))[: options.distinct]
    real = sorted((DATA / "posts").rglob("*.jpg"))
    for count in counts:
        paths = [photographs[n % len(photographs)] for n in range(count)]
        for n in range(0, count, 100):
            paths[n] = home / f"{count}-{n}.jpg"
            paths[n].write_bytes(real[n * len(real) // count].read_bytes() + uuid.uuid4().bytes)
        file = export(home, paths, np.random.default_rng(0).lognormal(5, 1, count))
        root = new_store(home / str(count), options.networks)
        if options.own_prompt:
            (pack := root / "packs" / "general" / "mine.yaml").parent.mkdir(parents=True)
            thing = {"zh": "算盘", "sight": {"prompts": [f"an abacus {uuid.uuid4().hex[:4]}"]}}
            pack.write_text(json.dumps({"concepts": {"abacus": thing}}))
        spent = measure(*WHATTREE, "ingest", file, "--look", options.look, "--store", root)
        print(f"{count} pictures: {spent}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["cost", "planted", "memory"])
    parser.add_argument("--released")
    parser.add_argument("--networks", type=Path)
    parser.add_argument("--pictures", type=int, nargs="+")
    parser.add_argument("--look", default="covers")
    parser.add_argument("--distinct", type=int, default=600, help="street photographs")
    parser.add_argument("--own-prompt", action="store_true", help="loads the text towers too")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--nulls", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.what == "cost":
            cost(Path(folder), options.released, (options.pictures or [8])[0])
        elif options.what == "planted":
            planted(Path(folder), options.networks, options.runs, options.nulls)
        else:
            memory(Path(folder), options.pictures or [200, 2000], options)


if __name__ == "__main__":
    main()
