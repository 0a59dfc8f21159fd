"""The examples in CONTRIBUTING.md, added to a copy of the source and nothing else."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import query, store_at

ROOT = Path(__file__).parents[2]
EXPORT = (
    "acme_key,大字,小字,红心\n"
    "a1,雨天用盖碗泡岩茶,下雨天，泡一杯大红袍。香气很足，回甘也好！大牌平替。,120\n"
)
SCRIPT = """
from pathlib import Path
from whattree.cli import main
from whattree.tasks.ingest.run import ingest
from whattree.tasks.common.settings import load_settings
from whattree.tasks.store import Store

root = Path("store")
engine = "shallow.ShallowEngine"
ingest([Path("acme.csv")], Store(root, load_settings(root, {"engine": engine})))
main(["review", "a1", "--store", "store", "--format", "json"])
"""


@pytest.fixture(scope="module")
def tried(tmp_path_factory):
    """The store that the extended copy made, and its review of the post."""
    home = tmp_path_factory.mktemp("extended")
    package = shutil.copytree(ROOT / "whattree", home / "whattree")
    for name in ("flows", "tasks", "schemas", "data"):
        shutil.copytree(ROOT / name, package / name)
    page = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    for path, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.S):
        file = (home if path.startswith("./") else package) / path
        assert not file.exists()
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
    (home / "acme.csv").write_text(EXPORT, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT],
        cwd=home,
        env=os.environ | {"PYTHONPATH": str(home)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return store_at(home / "store"), json.loads(done.stdout)


def test_an_exporter(tried):
    assert query(tried[0], "SELECT post_id, title, likes FROM posts") == [
        ("a1", "雨天用盖碗泡岩茶", 120)
    ]


def test_a_pack(tried):
    assert query(tried[0], "SELECT category FROM posts") == [("茶文化",)]
    assert query(tried[0], "FROM features WHERE feature = '盖碗' AND family = 'product'")


def test_a_feature_family(tried):
    found = query(tried[0], "SELECT DISTINCT feature FROM features WHERE family = 'weather'")
    assert found == [("写到雨天",)]


def test_a_review_rule(tried):
    assert ("no_dupes", "大牌平替") in [(r["rule"], r["text"]) for r in tried[1]["rules"]]


def test_an_engine(tried):
    assert query(tried[0], "SELECT engine, max(depth) FROM nodes GROUP BY 1") == [("shallow", 1)]
