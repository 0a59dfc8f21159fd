"""The declared Python API."""

import inspect
import subprocess
import sys

import pytest

import whattree
from tests.support import export, post, store_at
from whattree.tasks import findings
from whattree.tasks.ingest.run import ingest

METHODS = [name for name in vars(whattree.OpenStore) if not name.startswith("_")]


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    home = tmp_path_factory.mktemp("api")
    ingest([export(home / "p.jsonl", map(post, range(6)))], store_at(home / "store"))
    return whattree.open(home / "store")


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, whattree; print({'pandas', 'pydantic', 'duckdb'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_every_exported_name_is_there_and_explained():
    assert all(getattr(whattree, name).__doc__ for name in whattree.__all__)


@pytest.mark.parametrize("name", METHODS)
def test_a_method_names_its_arguments_and_keeps_the_defaults_of_its_function(name):
    declared = inspect.signature(getattr(whattree.OpenStore, name)).parameters
    assert all(p.kind is not p.VAR_KEYWORD for p in declared.values())
    if name in findings.__all__:
        _, *theirs = inspect.signature(getattr(findings, name)).parameters.values()
        assert [(p.name, p.default) for p in theirs] == [
            (p.name, p.default) for p in [*declared.values()][1:]
        ]


def test_an_analysts_jobs_need_no_other_import(store, tmp_path):
    assert store.weekly_shares([("烘焙", "hashtag")], weeks=2)["share"].iloc[-1] == 1
    assert "multiple" in store.adjusted_likes()
    assert store.export(tmp_path / "posts.csv", views=["posts"])["rows"].tolist() == [6]
    with pytest.raises(whattree.UsageError, match="no picture"):
        store.picture("p1")
    with pytest.raises(whattree.UsageError, match="list"):
        store.forget(posts="p1")
    assert store.forget(posts=["p1"]) == ["p1"] and len(store.posts) == 5
