"""Collages composed from COCO's photographs, and plain photographs that must stay whole.

    python benchmarks/pictures_collages.py [--count 300] [--seed 1]

This measures the panel finder on pixels alone, so it needs no model.
"""

from __future__ import annotations

import argparse
import io
import random
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from whattree.schemas.tree import Box
from whattree.tasks.media.arrays import box_iou
from whattree.tasks.media.canvas import Canvas
from whattree.tasks.media.images import open_upright
from whattree.tasks.pictures.panels import find_panels

DATA = Path(__file__).parents[2] / "shared" / "data"
ALREADY_A_COLLAGE = "000000000138.jpg"
LAYOUTS = ("2x2", "3x3", "1xN", "Nx1", "2x3", "one and two", "uneven")
GUTTERS = ("white", "white", "white", "black", "#f5e9dc", "#f6c6d0")


def cells(layout: str, rng: random.Random) -> list[tuple[float, ...]]:
    """Panels in 0..1."""

    def even(n: int) -> list[tuple[float, float]]:
        return list(pairwise(np.linspace(0, 1, n + 1)))

    def uneven(n: int) -> list[tuple[float, float]]:
        sizes = np.cumsum([0, *(rng.uniform(1, 2) for _ in range(n))])
        return list(pairwise(sizes / sizes[-1]))

    if layout == "one and two":
        cut, rest = rng.uniform(0.45, 0.67), rng.uniform(0.4, 0.6)
        found = [(0, 0, cut, 1), (cut, 0, 1, rest), (cut, rest, 1, 1)]
        return found if rng.random() < 0.5 else [(b, a, d, c) for a, b, c, d in found]
    if layout == "uneven":
        rows = uneven(rng.randint(2, 3))
        return [(a, b, c, d) for b, d in rows for a, c in uneven(rng.randint(1, 3))]
    across, down = (rng.randint(2, 4) if n == "N" else int(n) for n in layout.split("x"))
    return [(a, b, c, d) for b, d in even(down) for a, c in even(across)]


def compose(
    photos: list[Image.Image], layout: str, gutter: int, rng: random.Random
) -> tuple[Image.Image, list[Box]]:
    """A collage as an app would export it, then shrunk and compressed as the platform would."""
    width, height = rng.choice([(1080, 1440), (1080, 1080), (1440, 1080), (900, 1200)])
    margin = gutter * rng.randint(0, 1)
    sheet, boxes = Image.new("RGB", (width, height), rng.choice(GUTTERS)), []
    places = cells(layout, rng)
    span = np.array([width, height] * 2) - 2 * margin + gutter
    for place, photo in zip(places, rng.sample(photos, len(places)), strict=True):
        x0, y0, x1, y1 = (np.array(place) * span + margin).round().astype(int).tolist()
        boxes.append((x0, y0, x1 - gutter, y1 - gutter))
        sheet.paste(ImageOps.fit(photo, (x1 - gutter - x0, y1 - gutter - y0)), (x0, y0))
    scale, file = rng.choice([1, 0.75, 0.6]), io.BytesIO()
    sheet = sheet.resize((round(width * scale), round(height * scale)), Image.Resampling.LANCZOS)
    sheet.save(file, rng.choice(["JPEG", "WEBP"]), quality=rng.randint(70, 92))
    return Image.open(file).convert("RGB"), [Box(*(round(n * scale) for n in b)) for b in boxes]


def panels_of(image: Image.Image) -> list[Box]:
    canvas = Canvas(image)
    return [canvas.box_at(*box) for box in find_panels(canvas.pixels, canvas.blank())]


def right(found: list[Box], truth: list[Box]) -> bool:
    """Every panel at IoU 0.9, and no other."""
    return len(found) == len(truth) and all(any(box_iou(t, f) >= 0.9 for f in found) for t in truth)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    paths = sorted((DATA / "coco" / "images").iterdir())
    photos = [open_upright(path) for path in paths if path.name != ALREADY_A_COLLAGE]
    tried, passed = Counter[str](), Counter[str]()
    for number in range(options.count):
        layout, gutter = LAYOUTS[number % len(LAYOUTS)], rng.choice([0, 0, 0, 4, 10, 24])
        image, truth = compose(photos, layout, gutter, rng)
        keys = ["all", layout, "with gutters" if gutter else "without gutters"]
        tried.update(keys)
        passed.update(keys if right(panels_of(image), truth) else [])
    for key, count in tried.items():
        print(f"{key}: {passed[key]} of {count} ({passed[key] / count:.1%})")
    print(f"COCO photographs split: {sum(bool(panels_of(p)) for p in photos)} of {len(photos)}")
    files = {p.read_bytes(): p for p in sorted(DATA.glob("posts/durian*/**/*.jpg"))}.values()
    split = [path for path in files if panels_of(open_upright(path))]
    print(f"Pictures of the durian sets that split: {len(split)} of {len(files)}")
    for path in split:
        print(" ", path.relative_to(DATA))


if __name__ == "__main__":
    main()
