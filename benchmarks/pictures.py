"""What the picture reader finds, beside what is there.

    python benchmarks/pictures.py coco   [--quality fast] [--half odd] [--cache DIR]
    python benchmarks/pictures.py durian [--quality fast] [--cache DIR]
    python benchmarks/pictures.py memory

`--cache` keeps the networks' answers, so a second run takes seconds, and a stopped one resumes.
Thresholds were chosen on the even half of COCO's photographs, so the halves are shown apart.
"""

from __future__ import annotations

import argparse
import csv
import hashlib
import json
import resource
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from pycocotools import mask as coco

from whattree.schemas.post import Media, Post
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Node, Understanding
from whattree.tasks.deconstruct.recursion import grow, plant
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.media.images import upright_size
from whattree.tasks.pictures import PictureReader
from whattree.tasks.reading import read_exports
from whattree.tasks.text.understand import understand

DATA = Path(__file__).parents[2] / "shared" / "data"
LABELS = Path(__file__).parent / "labels" / "durian_pictures.csv"
LARGE = 0.01


def tree_of(reader: PictureReader, path: Path, about: Understanding | None = None) -> Node:
    """The whole tree of one picture. By default, of a post with no words."""
    width, height = upright_size(path)
    sha256 = hashlib.sha256(path.read_bytes()).hexdigest()
    media = Media(
        media_index=0, path=str(path), sha256=sha256, width=width, height=height, status="ok"
    )
    (tree,) = plant(Post(post_id="p", media=[media]), about or Understanding("其他"))
    return grow(tree, reader).root


def photographs() -> Iterator[tuple[Path, list[dict[str, Any]], set[str]]]:
    """Each of COCO's photographs with its true objects, and the 80 names."""
    truth = json.loads((DATA / "coco" / "instances.json").read_text())
    names = {category["id"]: category["name"] for category in truth["categories"]}
    for image in sorted(truth["images"], key=lambda image: image["file_name"]):
        height, width, objects = image["height"], image["width"], []
        for each in (a for a in truth["annotations"] if a["image_id"] == image["id"]):
            rle = each["segmentation"]
            if isinstance(rle, list):
                rle = coco.merge(coco.frPyObjects(rle, height, width))
            elif isinstance(rle["counts"], list):
                rle = coco.frPyObjects(rle, height, width)
            share = float(coco.area(rle)) / (height * width)
            objects.append(each | {"name": names[each["category_id"]], "rle": rle, "share": share})
        yield DATA / "coco" / "images" / image["file_name"], objects, set(names.values())


def match(
    root: Node, objects: list[dict[str, Any]], names: set[str]
) -> list[tuple[str, str, float]]:
    """Each outcome, with its name and IoU. A node and an object match once, at mask IoU 0.5."""
    assert root.box
    width, height = root.box[2:]
    whole = coco.encode(np.ones((height, width), np.uint8, order="F"))
    nodes = [node for node in root.walk() if node.concept in names]
    rles = [{"size": [height, width], "counts": n.mask_rle} if n.mask_rle else whole for n in nodes]
    single = [each for each in objects if not each["iscrowd"]]
    pairs = [
        (float(coco.iou([rle], [each["rle"]], [0])[0, 0]), n, o)
        for n, rle in enumerate(rles)
        for o, each in enumerate(single)
        if each["name"] == nodes[n].concept
    ]
    by_node: dict[int, int] = {}
    ious: dict[int, float] = {}
    for iou, n, o in sorted(pairs, reverse=True):
        if iou >= 0.5 and n not in by_node and o not in ious:
            by_node[n], ious[o] = o, iou
    outcomes = [
        ("found" if o in ious else "missed", each["name"], ious.get(o, 0.0))
        for o, each in enumerate(single)
        if each["share"] >= LARGE
    ]
    for n, (node, rle) in enumerate(zip(nodes, rles, strict=True)):
        size = "large" if coco.area(rle) >= LARGE * width * height else "small"
        outcomes.append((f"{'right' if n in by_node else 'wrong'} {size}", str(node.concept), 0.0))
    return outcomes


def summary(outcomes: list[tuple[str, str, float]]) -> str:
    n = Counter(outcome for outcome, _, _ in outcomes)
    large, right = n["right large"] + n["wrong large"], n["right large"] + n["right small"]
    named = large + n["right small"] + n["wrong small"]
    iou = np.mean([iou for outcome, _, iou in outcomes if outcome == "found"])
    there = n["found"] + n["missed"]
    return (
        f"found {n['found']} of {there} ({n['found'] / there:.1%}); "
        f"precision {right / named:.1%} of {named} named nodes, "
        f"{n['right large'] / large:.1%} of the {large} that fill 1%; mean mask IoU {iou:.3f}"
    )


def on_coco(reader: PictureReader, half: str | None) -> None:
    halves: dict[str, list[tuple[str, str, float]]] = {"even": [], "odd": []}
    for number, (path, objects, names) in enumerate(photographs()):
        own = "odd" if number % 2 else "even"
        if half in (None, own):
            halves[own] += match(tree_of(reader, path), objects, names)
    for name, outcomes in (*halves.items(), ("all", halves["even"] + halves["odd"])):
        if outcomes:
            print(f"{name}: {summary(outcomes)}")


def posts(*sets: str) -> list[Post]:
    """The posts of some of the real exports."""
    folders = [DATA / "posts" / name for name in sets]
    with (
        tempfile.TemporaryDirectory() as media,
        read_exports(folders, Settings(), Path(media)) as read,
    ):
        return [arrival.post for arrival in read.arrivals() if arrival.post]


def on_durians(reader: PictureReader) -> None:
    """The labels are model-labelled: whether durian shows, and what else does."""
    with LABELS.open() as file:
        labels = {row["sha256"]: row for row in csv.DictReader(file)}
    n = Counter[str]()
    for post in posts("durian-b", "durian-c", "durian-bodycare"):
        for media in post.media:
            label = labels.pop((media.sha256 or "")[:16], None)
            if label is None or label["durian"] == "unclear":
                continue
            root = tree_of(reader, Path(media.path or ""), understand(post, reader.knowledge))
            named = {node.concept for node in root.walk() if node.concept}
            there = ["durian"] * (label["durian"] == "yes")
            there += f"{label['other_food']};{label['other_things']}".split(";")
            right = {name for each in there for name in reader.vocabulary.lineage(each)}
            n.update([label["durian"], f"{label['durian']} named"][: 1 + ("durian" in named)])
            if wrong := named - right - {"outfit"}:
                n["wrong"] += 1
                print(f"  {label['sha256']}: wrongly {', '.join(sorted(wrong))}")
    print(f"Durian named in {n['yes named']} of {n['yes']} pictures that show it")
    print(f"Durian named in {n['no named']} of {n['no']} that do not")
    print(f"Anything that is not there named in {n['wrong']} of {n['yes'] + n['no']}")


def on_threads(reader: PictureReader, count: int) -> None:
    """Peak memory, with eight tasks at once, as under Prefect."""
    work = [
        (Path(media.path or ""), understand(post, reader.knowledge))
        for post in posts("durian-bodycare")
        for media in post.media[:1]
    ][:count]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda each: tree_of(reader, *each), work))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    print(f"Peak memory over {len(work)} pictures: {peak:.1f} GB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", choices=["coco", "durian", "memory"])
    parser.add_argument("--quality", default="standard")
    parser.add_argument("--half", choices=["even", "odd"])
    parser.add_argument("--cache", type=Path)
    options = parser.parse_args()
    settings = Settings.model_validate({"pictures": {"quality": options.quality}})
    if options.data == "memory":
        on_threads(PictureReader(load_knowledge(), settings), 8)
        return
    reader = PictureReader(load_knowledge(), settings, store=options.cache)
    on_coco(reader, options.half) if options.data == "coco" else on_durians(reader)


if __name__ == "__main__":
    main()
