"""What a graphics card does for the networks: their time on it, and how far their outputs move.

    python benchmarks/device.py PICTURE… [--device cuda] [--models-dir DIR]

Each side has a process of its own and one thread, at the sizes of `standard`. Times include
resizing and copies to and from the card, but not loading. Outputs are set beside float32's.
"""

import argparse
import os
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from whattree.schemas.settings import Settings
from whattree.tasks.media.images import open_upright
from whattree.tasks.networks.vision import SIGLIP_PATCH, VisionNetworks
from whattree.tasks.pictures.presets import preset_for


def calls(networks, image):
    """One tree's calls, with as many boxes as it may cut. Each gives one array."""
    preset, random = preset_for(networks.settings.pictures), np.random.default_rng(0)
    boxes = np.sort(random.random((preset.max_cuts, 2, 2), np.float32), axis=1).reshape(-1, 4)
    patches = preset.siglip_side // SIGLIP_PATCH
    regions = random.random((preset.max_cuts, patches, patches), np.float32).round()
    prompts = ["a person"]
    return {
        "SigLIP": lambda: networks.embed_regions(image, preset.siglip_side, regions)[:, :-1],
        "DETR": lambda: networks.detect_coco(image, preset.detr_side)[0],
        "OWL-ViT": lambda: networks.detect_prompts(image, preset.owl_side, prompts)[0],
        "Segment Anything": lambda: networks.predict_masks(
            networks.embed_for_masks(image, preset.sam_side), boxes
        )[0],
    }


def run(device, int8, given):
    os.environ["WHATTREE_DEVICE"] = device
    pictures = {"int8": int8, "threads": 1}
    networks = VisionNetworks(Settings(models_dir=given.models_dir, pictures=pictures))
    images = [open_upright(path) for path in given.pictures]
    for call in calls(networks, images[0].rotate(180)).values():
        call()
    seconds, outputs = defaultdict(list), defaultdict(list)
    for image in images:
        for name, call in calls(networks, image).items():
            began = time.perf_counter()
            outputs[name].append(call().ravel())
            seconds[name].append(time.perf_counter() - began)
    return seconds, outputs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="+", type=Path)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--models-dir", type=Path)
    given = parser.parse_args()
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        (_, exact), (on_cpu, _), (on_card, outputs) = (
            pool.submit(run, *side, given).result()
            for side in (("cpu", False), ("cpu", True), (given.device, True))
        )
    for name in exact:
        cpu, card = np.mean(on_cpu[name]), np.mean(on_card[name])
        alike = min(
            np.corrcoef(*pair)[0, 1] for pair in zip(exact[name], outputs[name], strict=True)
        )
        print(f"{name:17} CPU {cpu:.3f} s, card {card:.3f} s; least correlation {alike:.4f}")
    cpu, card = (sum(map(np.mean, side.values())) for side in (on_cpu, on_card))
    print(f"{'all':17} CPU {cpu:.3f} s, card {card:.3f} s: {cpu / card:.0f} times less")


if __name__ == "__main__":
    main()
