"""The scorer that `whattree evaluate` and the benchmark share."""

import json

from PIL import Image

from whattree.schemas.tree import Box, Node
from whattree.tasks.media.canvas import Canvas
from whattree.tasks.ops.evaluation import Scores, load_truth, score

CATEGORIES = {"cake": {"cake"}, "cheesecake": {"cake"}, "cat": {"cat"}}
IMAGE = Image.new("RGB", (100, 100))


def photo(folder, *objects):
    IMAGE.save(folder / "a.png")
    truth = {
        "images": [{"id": 1, "file_name": "a.png", "width": 100, "height": 100}],
        "categories": [{"id": name, "name": name} for name in ("cake", "cat")],
        "annotations": [
            {"image_id": 1, "category_id": name, "segmentation": [[a, b, c, b, c, d, a, d]]}
            for name, (a, b, c, d) in objects
        ],
    }
    (folder / "truth.json").write_text(json.dumps(truth))
    return load_truth(folder / "truth.json", None, 1)[0][0]


def tree(*objects, concept=None):
    root, canvas = Node("image", "picture", "", concept=concept), Canvas(IMAGE)
    for name, box in objects:
        root.children.append(Node("image", "object", "", concept=name))
        canvas.place(root.children[-1], canvas.rectangle(Box(*box)))
    return root


def test_a_plate_does_not_take_its_cakes_match_and_a_second_cake_is_wrong(tmp_path):
    truth = photo(tmp_path, ("cake", (0, 0, 50, 50)))
    found = tree(
        ("plate", (0, 0, 50, 50)), ("cheesecake", (0, 0, 50, 40)), ("cake", (0, 0, 50, 30))
    )
    assert score(truth, found, CATEGORIES) == Scores(1, [1.0], [0.8], claimed=2, right=1)


def test_an_object_that_fills_the_picture_is_found_as_the_root(tmp_path):
    truth = photo(tmp_path, ("cat", (0, 0, 100, 95)))
    assert score(truth, tree(concept="cat"), CATEGORIES).named == [0.95]


def test_a_small_object_counts_for_precision_alone_and_a_failure_as_nothing_found(tmp_path):
    truth = photo(tmp_path, ("cat", (0, 0, 5, 5)), ("cake", (50, 50, 100, 100)))
    both = score(truth, tree(("cat", (0, 0, 5, 5))), CATEGORIES) + score(truth, None, CATEGORIES)
    assert both.row() == {"objects": 2, "found": 0, "named": 0, "precision": 1, "mask_iou": None}
