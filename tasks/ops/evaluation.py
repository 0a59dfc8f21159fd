"""Scoring an engine's objects against true masks, in COCO's format."""

from __future__ import annotations

import json
import logging
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from whattree.schemas.errors import UsageError
from whattree.schemas.post import Media, Post
from whattree.schemas.tree import Node, Understanding
from whattree.tasks.common.progress import Progress
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.deconstruct.recursion import grow, plant
from whattree.tasks.engines import engine_for
from whattree.tasks.engines.model.vocabulary import Vocabulary
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.media.images import upright_size
from whattree.tasks.model.faults import CallFailed
from whattree.tasks.store import Store

log = logging.getLogger(__name__)

_MATCH = 0.5
_SMALLEST = 0.01
"""Objects that fill less of the picture need not be found."""

Rle = dict[str, Any]


@dataclass(frozen=True)
class TrueObject:
    """One annotation."""

    name: str
    mask: Rle
    needed: bool


@dataclass(frozen=True)
class Photograph:
    """One picture and all that is marked in it."""

    path: Path
    size: tuple[int, int]
    objects: list[TrueObject]


def load_truth(path: Path, folder: Path | None, limit: int) -> tuple[list[Photograph], list[str]]:
    """The first `limit` pictures of an instances file that are on disk, and its category names."""
    folders = [folder] if folder else [path.parent / "images", path.parent]
    try:
        whole = json.loads(path.read_bytes())
        names = {category["id"]: str(category["name"]) for category in whole["categories"]}
        marked = defaultdict(list)
        for annotation in whole["annotations"]:
            marked[annotation["image_id"]].append(annotation)
        found: list[Photograph] = []
        for image in whole["images"]:
            file = next((p for f in folders if (p := f / image["file_name"]).is_file()), None)
            size = (image["width"], image["height"])
            if len(found) < limit and file and _usable(file, size):
                objects = [_object(a, names[a["category_id"]], size) for a in marked[image["id"]]]
                found.append(Photograph(file, size, objects))
    except (ValueError, LookupError, TypeError) as error:
        raise UsageError(
            f"{path} is not a COCO instances file with images, annotations, masks and categories "
            f"({type(error).__name__}: {error})"
        ) from error
    if not found:
        raise UsageError(f"None of the pictures in {path} is in {folders[0]}. Use --images DIR.")
    return found, list(names.values())


def evaluate(
    store: Store, engine: str, photos: list[Photograph], names: list[str]
) -> dict[str, Any]:
    """One engine's row. A picture that it fails on counts as one in which nothing was found."""
    job = Job(store.root, store.settings.model_copy(update={"engine": engine}))
    reader, knowledge = engine_for(job), job.knowledge()
    general = knowledge.packs[GENERAL].category
    about = Understanding(general.zh if general else "")
    reader.prepare(media=True)

    def objects_in(photo: Photograph) -> list[Node] | None:
        width, height = photo.size
        media = Media(media_index=0, path=str(photo.path), width=width, height=height, status="ok")
        (tree,) = plant(Post(post_id=f"evaluate:{photo.path.name}", media=[media]), about)
        try:
            return [node for node in grow(tree, reader).root.walk() if node.kind == "object"]
        except CallFailed as error:
            log.warning("%s: %s", photo.path.name, error)
            return None
        finally:
            progress.advance()

    started = time.monotonic()
    workers = store.settings.model.concurrency if engine == "model" else 1
    try:
        progress = Progress(f"Pictures, {engine}", len(photos))
        with progress, ThreadPoolExecutor(workers) as pool:
            seen = list(pool.map(objects_in, photos))
    finally:
        reader.settle()
    row = {"engine": engine, "pictures": len(photos), "failed": seen.count(None)}
    scores = _scores(photos, [nodes or [] for nodes in seen], names, Vocabulary(knowledge))
    return row | scores | _spent(store, job) | {"seconds": round(time.monotonic() - started, 1)}


def _scores(
    photos: list[Photograph], seen: list[list[Node]], names: list[str], vocabulary: Vocabulary
) -> dict[str, Any]:
    lineage = vocabulary.knowledge.lineage
    concepts = {n: n if lineage(n) else vocabulary.concept(n, "") or n for n in names}
    found: list[float] = []
    needed = named = claimed = right = 0
    for photo, nodes in zip(photos, seen, strict=True):
        matches = _matches(photo, nodes)
        needed += sum(truth.needed for truth in photo.objects)
        for node in nodes:
            truth, overlap = matches.get(node, (None, 0.0))
            is_right = bool(truth and concepts[truth.name] in lineage(node.concept))
            if truth and truth.needed:
                found.append(overlap)
                named += is_right
            # A thing of a sort that nobody marked is neither right nor wrong.
            if set(lineage(node.concept)) & set(concepts.values()):
                claimed, right = claimed + 1, right + is_right
    return {
        "objects": needed,
        "found": len(found) / needed if needed else None,
        "named": named / needed if needed else None,
        "precision": right / claimed if claimed else None,
        "mask_iou": fmean(found) if found else None,
    }


def _matches(photo: Photograph, nodes: list[Node]) -> dict[Node, tuple[TrueObject, float]]:
    """Each node's true object, one to one, the best overlaps first."""
    from pycocotools import mask as coco

    if not nodes or not photo.objects:
        return {}
    masks = [{"size": [*photo.size[::-1]], "counts": node.mask_rle} for node in nodes]
    overlaps = coco.iou(masks, [t.mask for t in photo.objects], [0] * len(photo.objects))
    pairs = [(float(v), n, t) for n, row in enumerate(overlaps) for t, v in enumerate(row)]
    matches: dict[Node, tuple[TrueObject, float]] = {}
    taken = set()
    for overlap, node, truth in sorted(pairs, reverse=True):
        if overlap >= _MATCH and nodes[node] not in matches and truth not in taken:
            matches[nodes[node]] = photo.objects[truth], overlap
            taken.add(truth)
    return matches


def _spent(store: Store, job: Job) -> dict[str, Any]:
    query = """
        SELECT count(*), sum(input_tokens + output_tokens), sum(cost)
        FROM model_calls WHERE run_id = ?"""
    with store.connect() as con:
        (row,) = con.execute(query, [job.run_id]).fetchall()
    return dict(zip(("calls", "tokens", "cost"), row, strict=True))


def _usable(file: Path, size: tuple[int, int]) -> bool:
    try:
        if upright_size(file) == size:
            return True
        log.warning("%s is left out: upright, it is not the size that its masks have.", file)
    except (OSError, ValueError) as error:
        log.warning("%s is left out: %s", file, error)
    return False


def _object(annotation: dict[str, Any], name: str, size: tuple[int, int]) -> TrueObject:
    from pycocotools import mask as coco

    (width, height), mask = size, annotation["segmentation"]
    if isinstance(mask, list):
        polygons = [polygon for polygon in mask if len(polygon) >= 6]
        mask = coco.merge(coco.frPyObjects(polygons or [[0] * 6], height, width))
    elif isinstance(mask["counts"], list):
        mask = coco.frPyObjects(mask, height, width)
    large = coco.area(mask) >= _SMALLEST * width * height
    return TrueObject(name, mask, bool(large and not annotation.get("iscrowd")))
