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
    if name in findings.__all__ and name != "templates":  # That one stands for two functions.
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


def test_ingest_takes_a_list_and_tells_of_columns(tmp_path, monkeypatch):
    told = []
    monkeypatch.setattr("whattree.flows.ingest.ingest", ingest)
    monkeypatch.setattr("whattree.api.log.warning", lambda _, line: told.append(line))
    (sheet := tmp_path / "a.csv").write_text("标题,正文,热度\n猫,睡了一天,31\n", encoding="utf-8")
    opened = whattree.ingest([sheet], store=tmp_path / "store", media=False)
    assert len(opened.posts) == 1 and "were not read: 热度" in " ".join(told)
    with pytest.raises(whattree.UsageError, match="paths"):
        whattree.ingest(3, store=tmp_path / "store")
