import json
from copy import deepcopy
from functools import cache

import numpy as np
import pytest
import yaml
from PIL import Image, ImageFilter
from skimage import data

from whattree.tasks.networks.vision import VisionNetworks

_parsed = cache(yaml.safe_load)


@pytest.fixture(autouse=True)
def _parse_each_text_once(monkeypatch):
    """Every review reads the rubric and the rules, which would be much of these tests' time."""
    monkeypatch.setattr(yaml, "safe_load", lambda text: deepcopy(_parsed(text)))


@pytest.fixture
def photo(tmp_path):
    def save(change=lambda image: image, name="p.png"):
        change(Image.fromarray(data.astronaut())).save(tmp_path / name, compress_level=1)
        return tmp_path / name

    return save


@pytest.fixture
def blurred():
    return lambda image: image.filter(ImageFilter.GaussianBlur(4))


@pytest.fixture
def draft(tmp_path):
    def save(title="早餐", body="先打发蛋白。", images=(), name="draft.json", **more):
        content = {"images": list(images), "text": {"title": title, "body": body}}
        (tmp_path / name).write_text(json.dumps({"multimedia_content": content} | more))
        return tmp_path / name

    return save


@pytest.fixture
def detections(monkeypatch):
    """Stands in for OCR and the detector: `lines` are in pixels, `things` in 0..1."""
    found = {"lines": [], "things": [], "text": "今日早餐"}

    def detect_text(self, image, side):
        return [np.array([(a, b), (c, b), (c, d), (a, d)], float) for a, b, c, d in found["lines"]]

    def detect_coco(self, image, side):
        return np.array(found["things"]).reshape(-1, 4), np.ones(len(found["things"])), None

    monkeypatch.setattr(VisionNetworks, "detect_text", detect_text)
    monkeypatch.setattr(VisionNetworks, "recognise_text", lambda self, image: (found["text"], 0.99))
    monkeypatch.setattr(VisionNetworks, "detect_coco", detect_coco)
    return found
