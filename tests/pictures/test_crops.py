import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from whattree.cli import main
from whattree.schemas.tree import Analysis
from whattree.tasks.deconstruct.recursion import grow
from whattree.tasks.media.crops import crop, cutout
from whattree.tasks.store import Store


@pytest.fixture
def analysis(drawing, planted):
    drawn = (
        drawing()
        .thing("plate", (40, 40, 360, 300))
        .thing("apple", (90, 90, 200, 200), everyday="apple")
    )
    reader, tree = planted(drawn)
    root = grow(tree, reader).root
    root.node_id = "1"
    for node in root.walk():
        for number, child in enumerate(node.children, 1):
            child.node_id = f"{node.node_id}_{number}"
    tree.media.sha256 = hashlib.sha256(Path(tree.media.path).read_bytes()).hexdigest()
    tree.post.post_id = "../p"
    return Analysis(tree.post, tree.about, [root])


@pytest.fixture
def command(analysis, tmp_path, monkeypatch):
    monkeypatch.setattr("whattree.cli.commands.crop.open_store", Store)
    monkeypatch.setattr("whattree.tasks.report.outline.stored_analysis", lambda *_: analysis)
    return lambda *words: CliRunner().invoke(main, ["crop", "../p", *map(str, words)])


def test_a_cutout_is_transparent_outside_its_mask(analysis):
    path, body = Path(analysis.post.media[0].path), analysis.roots[0].children[0].children[-1]
    assert crop(path, body).size == (320, 260)
    assert crop(path, body, margin=1).size == (400, 400)
    alpha = np.asarray(cutout(path, body))[..., 3]
    assert (alpha[10, 10], alpha[100, 100]) == (255, 0)
    with pytest.raises(ValueError, match="does not lie in"):
        crop(Image.new("RGB", (50, 50)), body)


def test_every_part_is_saved_inside_the_folder(command, tmp_path):
    rows = json.loads(command("--out", tmp_path / "out", "--format", "json").stdout)
    assert [row["node_id"] for row in rows] == ["1_1", "1_1_1"]
    assert sorted(p.name for p in (tmp_path / "out").iterdir()) == [
        "___p_1_1.png",
        "___p_1_1_1.png",
    ]


def test_one_node_goes_to_one_file(command, tmp_path):
    assert command("1_1_1", "--cutout", "--out", tmp_path / "a.png").exit_code == 0
    with Image.open(tmp_path / "a.png") as saved:
        assert (saved.mode, saved.size) == ("RGBA", (110, 110))


def test_wrong_calls_and_changed_files_are_explained(command, analysis, tmp_path):
    unknown, crowded = command("9"), command("--out", tmp_path / "a.png")
    assert (unknown.exit_code, crowded.exit_code) == (2, 2)
    assert "No node 9" in unknown.output
    assert "need a folder" in crowded.output
    Image.new("RGB", (400, 400)).save(analysis.post.media[0].path)
    changed = command("1_1", "--out", tmp_path)
    assert changed.exit_code == 1
    assert "has changed" in changed.output
