"""Faults of random strength, applied to real pictures, and their cached measures."""

import io
import math
import pickle
import random
import time
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageFilter

from whattree.tasks.media.images import open_upright
from whattree.tasks.review.measures import measure

# Model-labelled from a contact sheet: places in the sorted pictures of the posts, comics aside.
GRAPHICS = {29, 30, 67, 68, 107, *range(114, 120), *range(136, 140), *range(141, 146), 157}
FAULTS = ("blur", "shake", "underexposure", "overexposure", "color_cast", "tilt_filled")
FAULTS += ("tilt_cropped",)
CASTS = [(1, 0, -1), (-1, 0, 1), (-0.5, 1, -0.5), (0.5, -1, 0.5), (1, -0.5, -0.5), (0.5, 0.5, -1)]


def pictures(data):
    """(path, sort, half). The pictures of one folder's run of eight stay in one half."""
    coco = sorted((data / "coco" / "images").iterdir())
    files = sorted(
        p for p in (data / "posts").rglob("*") if p.suffix in (".jpg", ".jpeg", ".png", ".webp")
    )
    comics = [p for p in files if "comics" in p.parts]
    posts = [p for p in files if "comics" not in p.parts]
    halves = ("tune", "test")
    rows = [(path, "coco", halves[i % 2]) for i, path in enumerate(coco)]
    for i, path in enumerate(posts):
        if not 40 <= i <= 46:  # These repeat earlier ones.
            rows.append((path, "card" if i in GRAPHICS else "post", halves[i // 8 % 2]))
    return rows + [(path, "comic", halves[i // 8 % 2]) for i, path in enumerate(comics[::3])]


def spoil(image, fault, rng):
    """The picture with the fault."""
    width, height = image.size
    pixels = np.asarray(image).astype(np.float32)
    if fault == "blur":
        return image.filter(ImageFilter.GaussianBlur(rng.uniform(1.8, 6)))
    if fault == "shake":
        kernel, turn, reach = np.zeros((31, 31)), rng.uniform(0, math.pi), rng.uniform(5, 13)
        dx, dy = round(reach * math.cos(turn)), round(reach * math.sin(turn))
        cv2.line(kernel, (15 - dx, 15 - dy), (15 + dx, 15 + dy), 1)
        return _picture(cv2.filter2D(pixels, -1, kernel / kernel.sum()))
    if fault == "underexposure":
        return _picture(pixels * rng.uniform(0.15, 0.45))
    if fault == "overexposure":
        return _picture(pixels * rng.uniform(1.8, 3) + rng.choice((0, 0, 30)))
    if fault == "color_cast":
        shift = np.array(rng.choice(CASTS)) * rng.uniform(0.18, 0.35)
        return _picture(pixels * (1 + shift) if rng.random() < 0.75 else pixels + 130 * shift)
    degrees = rng.uniform(4, 15) * rng.choice((-1, 1))
    if fault == "tilt_filled":
        fill, expand = rng.choice(("black", "white", "grey")), rng.random() < 0.5
        return image.rotate(degrees, Image.Resampling.BICUBIC, expand, fillcolor=fill)
    turn = math.radians(abs(degrees))
    kept = 1 / (math.cos(turn) + math.sin(turn) * max(width / height, height / width))
    x, y = width * (1 - kept) / 2 + 1, height * (1 - kept) / 2 + 1
    return image.rotate(degrees, Image.Resampling.BICUBIC).crop((x, y, width - x, height - y))


def measured(data: Path, cache: Path, seconds: float):
    """Rows of (sort, half, fault, measures, path); None if time ran out, to be resumed."""
    done = pickle.loads(cache.read_bytes()) if cache.exists() else {}
    stop = time.process_time() + seconds
    for index, (path, sort, half) in enumerate(pictures(data)):
        if path in done:
            continue
        if time.process_time() > stop:
            break
        image = open_upright(path)
        image.thumbnail((640, 640), Image.Resampling.LANCZOS)
        spoiled = sort == "coco" or (sort == "post" and index % 4 == 0)
        done[path] = []
        for fault in ("none", *(FAULTS if spoiled else ())):
            rng, saved = random.Random(f"{index} {fault}"), io.BytesIO()
            changed = image if fault == "none" else spoil(image, fault, rng)
            changed.save(saved, "JPEG", quality=rng.choice((85, 92, 97)))
            found = measure(changed if rng.random() < 0.3 else Image.open(saved))
            done[path].append((sort, half, fault, found, path))
    cache.write_bytes(pickle.dumps(done))
    whole = len(done) == len(pictures(data))
    return [row for rows in done.values() for row in rows] if whole else None


def _picture(pixels):
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
