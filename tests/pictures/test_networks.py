"""The real networks, on photographs that ship with scikit-image."""

import hashlib

import numpy as np
import pytest
from PIL import Image, ImageDraw
from skimage import data

from whattree.schemas.post import Media, Post
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Understanding
from whattree.tasks.deconstruct.recursion import grow, plant
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.networks.vision import VisionNetworks
from whattree.tasks.pictures import PictureReader


@pytest.fixture
def tree_of(tmp_path, lawful):
    def make(reader, image):
        image.save(tmp_path / "picture.png")
        path, (width, height) = str(tmp_path / "picture.png"), image.size
        media = Media(media_index=0, path=path, width=width, height=height, status="ok")
        media.sha256 = hashlib.sha256((tmp_path / "picture.png").read_bytes()).hexdigest()
        (tree,) = plant(Post(post_id="p", media=[media]), Understanding("其他"))
        return lawful(grow(tree, reader).root)

    return make


def facts(root):
    return [(n.what, n.box, n.mask_rle, n.attributes, n.relations) for n in root.walk()]


def test_a_captioned_photograph_is_read_once(knowledge, tree_of, monkeypatch, tmp_path):
    image = Image.fromarray(data.coffee())
    ImageDraw.Draw(image).text((20, 340), "Good morning", "white", font_size=44)
    settings, store = Settings(pictures={"quality": "fast"}), tmp_path / "store"
    reader = PictureReader(knowledge, settings, store=store)
    reader.prepare()
    root = tree_of(reader, image)
    assert root.values("picture_style") == ["实拍照片"]
    assert [n.what for n in root.walk() if n.kind == "text_overlay"] == ["Good morning"]
    assert "cup" in {node.concept for node in root.walk()}

    asked, network = [], VisionNetworks._network
    monkeypatch.setattr(
        VisionNetworks, "_network", lambda *call: asked.append(call[2]) or network(*call)
    )

    def again(packs=knowledge):
        asked.clear()
        return facts(tree_of(PictureReader(packs, settings, store=store), image))

    assert (again(), asked) == (facts(root), [])

    (damaged,) = store.glob("networks/*/*/sam-embed-*")
    damaged.write_bytes(damaged.read_bytes()[:1000])
    assert (again(), asked) == (facts(root), ["SamPredictor"])

    (store / "packs" / "food").mkdir(parents=True)
    new = "concepts: {abacus: {zh: 算盘, sight: {prompts: [a wooden abacus]}}}"
    (store / "packs" / "food" / "mine.yaml").write_text(new, encoding="utf-8")
    edited = load_knowledge(store / "packs")
    assert (again(edited), asked) == (facts(root), ["SiglipTextEncoder", "OwlTextEncoder"])
    assert (again(edited), asked) == (facts(root), [])


@pytest.mark.parametrize("network", ["owl", "siglip"])
def test_shipped_prompts_are_what_the_network_gives(network):
    networks, prompt = VisionNetworks(Settings()), "a photo of a cat"
    fresh = networks._embed_prompt(network, prompt)
    assert fresh @ networks.prompts[network].shipped()[prompt] == pytest.approx(1, abs=1e-3)


@pytest.mark.slow
def test_a_portrait_divides_into_parts(knowledge, tree_of):
    root = tree_of(PictureReader(knowledge, Settings()), Image.fromarray(data.astronaut()))
    person = next(node for node in root.children if node.concept == "person")
    assert "face" in {node.concept for node in person.walk()}


@pytest.mark.slow
def test_the_encoder_at_full_size_is_the_stock_one():
    import torch

    from whattree.tasks.networks.runtime import IMAGENET, Runtime
    from whattree.tasks.networks.sam import SamPredictor

    runtime, image = Runtime(int8=False), Image.fromarray(data.astronaut())
    segmenter = SamPredictor(VisionNetworks(Settings()).folder("sam"), runtime)
    with torch.inference_mode():
        stock = segmenter.sam.image_encoder(runtime.tensor(image, (1024, 1024), IMAGENET))[0]
    assert np.abs(segmenter.embed(image, 1024) - stock.numpy()).max() < 0.01
