import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from whattree.schemas.errors import StopRun
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Box, Node
from whattree.tasks.deconstruct.recursion import grow, grow_level
from whattree.tasks.networks.vision import NETWORKS, VisionNetworks
from whattree.tasks.pictures import PictureReader
from whattree.tasks.pictures.measures import colour_names
from whattree.tasks.pictures.vocabulary import VisualVocabulary


def facts(root):
    return [(n.what, n.box, n.mask_rle, n.attributes, n.relations, n.method) for n in root.walk()]


@pytest.fixture
def meal(drawing):
    drawn = (
        drawing()
        .thing("plate", (40, 40, 360, 360))
        .thing("apple", (90, 90, 200, 200), everyday="apple")
    )
    return drawn.text("早餐", (20, 330, 200, 380))


def test_levels_may_travel_between_processes_and_be_retried(meal, planted, read, monkeypatch):
    reader, tree = planted(meal)

    def fail(*_):
        raise MemoryError

    while tree.open:
        with monkeypatch.context() as patch:
            patch.setattr("whattree.tasks.pictures.describe.measure", fail)
            with pytest.raises(MemoryError):
                grow_level(tree, reader)
        tree = pickle.loads(pickle.dumps(grow_level(tree, reader)))
    assert facts(tree.root) == facts(read(meal))


@pytest.mark.parametrize("harm", ["delete", "damage", "replace"])
def test_a_picture_that_will_not_open_is_a_warning(meal, planted, harm):
    reader, tree = planted(meal)
    path = Path(tree.media.path)
    path.unlink()
    if harm == "damage":
        path.write_bytes(b"not a picture")
    elif harm == "replace":
        Image.new("RGB", (50, 50)).save(path)
    grow(tree, reader)
    assert (tree.root.what, tree.root.children) == ("", [])
    assert path.name in tree.warnings[0]


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (40, 40), (2000, 40), (40, 3000)])
def test_odd_sizes_are_described(drawing, read, size):
    assert read(drawing(*size)).values("area") == ["100%"]


def test_masks_of_a_large_picture_are_at_its_full_size(drawing, read):
    drawn = drawing(1701, 1303, ground=(240, 240, 240))
    cup = read(drawn.thing("cup", (401, 303, 999, 1001), everyday="cup")).children[0]
    assert np.abs(np.subtract(cup.box, (401, 303, 999, 1001))).max() <= 3


def test_proposed_boxes_are_cut_and_given_a_background(meal, planted, lawful):
    reader, tree = planted(meal)
    proposed = [
        Node("image", "object", "白盘", box=Box(40, 40, 360, 360), engine="model"),
        Node("image", "object", "并不存在", box=Box(365, 10, 450, 60), engine="model"),
        Node("image", "object", "画面之外", box=Box(500, 500, 600, 600), engine="model"),
    ]
    tree.root.what = "一张照片"
    reader.measure(tree, tree.root)
    plate, nothing, rest = reader.cut_children(tree, tree.root, proposed)
    lawful(tree.root)
    assert (plate.values("outline"), nothing.box) == (["分割所得"], (365, 10, 400, 60))
    assert (rest.kind, rest.engine) == ("background", "model")


edges = st.integers(-20, 140)
proposals = st.lists(
    st.tuples(st.sampled_from(["object", "panel", "text_overlay"]), st.builds(Box, *[edges] * 4)),
    max_size=8,
)


@settings(max_examples=30, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(proposals, proposals)
def test_any_proposals_give_a_lawful_tree(drawing, planted, lawful, first, second):
    reader, tree = planted(drawing(120, 100))
    tree.root.what = "图"
    reader.measure(tree, tree.root)
    parent = tree.root
    for boxes in (first, second):
        children = reader.cut_children(
            tree, parent, [Node("image", k, "物", box=b) for k, b in boxes]
        )
        parent = children[0] if children else parent
    lawful(tree.root)


def test_identity_follows_what_changes_a_tree(knowledge):
    def identity(**pictures):
        return PictureReader(knowledge, Settings(pictures=pictures)).identity

    assert identity() == identity(threads=3) == identity(cache_gb=0)
    assert len({identity(), identity(quality="fast"), identity(zooms=5), identity(int8=False)}) == 4


def test_importing_the_reader_loads_no_network():
    code = (
        "import sys, whattree.tasks.pictures; sys.exit(bool({'torch', 'cv2'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_missing_and_damaged_models_stop_the_run(knowledge, tmp_path):
    reader = PictureReader(knowledge, Settings(models_dir=tmp_path))
    with pytest.raises(StopRun, match="hf download"):
        reader.prepare()
    folder = tmp_path / NETWORKS["sam"].repository
    folder.mkdir(parents=True)
    (folder / "model.safetensors").write_bytes(b"cut off")
    with pytest.raises(StopRun, match="Could not load facebook/sam-vit-base"):
        reader.networks.embed_for_masks(Image.new("RGB", (64, 64)), 224)


def test_the_packs_sights_refer_to_concepts_and_terms_that_exist(knowledge):
    for name, concept in knowledge.concepts.items():
        if concept.sight:
            for other in filter(None, [concept.sight.broader, *concept.sight.parts]):
                assert knowledge.concepts[other].sight, (name, other)
    for dimension, values in VisualVocabulary(knowledge).looks.items():
        if dimension in knowledge.dimensions:
            labels = {"unsure", *knowledge.terms, *knowledge.cues.get(dimension, ())}
            assert set(values) <= labels


def test_every_built_in_prompt_ships_embedded(knowledge):
    """If not: python -m whattree.tasks.pictures.prompts"""
    vocabulary, networks = VisualVocabulary(knowledge), VisionNetworks(Settings())
    prompts = vocabulary.every_prompt()
    captions = vocabulary.every_caption()
    assert prompts <= set(networks.prompts["owl"].shipped())
    assert prompts | captions | {*vocabulary.lookalikes} <= set(
        networks.prompts["siglip"].shipped()
    )


def test_colours_have_their_everyday_names():
    swatches = {
        "red": (210, 30, 40), "pink": (250, 180, 200), "orange": (245, 140, 30),
        "yellow": (235, 215, 90), "green": (60, 150, 70), "blue": (40, 80, 200),
        "purple": (140, 80, 190), "brown": (110, 70, 40), "beige": (230, 215, 190),
        "white": (245, 245, 243), "grey": (128, 128, 130), "black": (20, 20, 25),
    }  # fmt: skip
    names = colour_names(np.array(list(swatches.values())))
    assert names.tolist() == [f"colour_{name}" for name in swatches]
