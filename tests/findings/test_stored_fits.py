"""What an ingest worked out is read again, but never once the store has moved on."""

import json
import pickle
import shutil
import subprocess
import sys

import pandas as pd
import pytest

from whattree.tasks import findings
from whattree.tasks.common.disk_cache import DiskCache
from whattree.tasks.findings.regression import Regression
from whattree.tasks.ingest.ahead import work_ahead
from whattree.tasks.ingest.listed_hits import listed_hits
from whattree.tasks.store import Store
from whattree.tasks.store.forgetting import erase_rows
from whattree.tasks.store.scope import scoped
from whattree.tasks.store.staleness import findings_cache, remembered


@pytest.fixture
def store(world):
    w = world(posts=400)
    w.add("青苔山房", w.some(0.2), 4)
    w.add("面膜", w.some(0.2), 4, family="product", place="title")
    return w.store()


def advised(store, **options):
    rows = findings.hits(store, **options)
    return set(rows["feature"][rows["advice"]])


def test_readers_refit_nothing_and_say_what_a_refit_would(store, monkeypatch):
    asked = [{}, {"about": "面膜推荐"}, {"lang": "en"}, {"weaker": True}, {"place": "title"}]
    findings.publish_findings(store)
    with monkeypatch.context() as patch:
        patch.delattr(Regression, "__init__")
        read = [findings.hits(store, **options) for options in asked]
    for options, rows in zip(asked, read, strict=True):
        shutil.rmtree(store.paths.cache)
        pd.testing.assert_frame_equal(rows, findings.hits(store, **options))
    assert [rows["advice"].sum() for rows in read] == [2, 1, 2, 0, 1]


def test_only_a_large_run_works_ahead_of_its_readers(store, monkeypatch):
    work_ahead(store, 100)
    assert not store.paths.findings_cache.exists()
    work_ahead(store, 500)
    category = findings.load_corpus(store).posts["category"].mode()[0]
    with monkeypatch.context() as patch:
        patch.delattr(Regression, "__init__")
        read = findings.checkup(store), advised(store, category=category)
        findings.combos(store), findings.hits(store, all=True), findings.saves(store)
    shutil.rmtree(store.paths.cache)
    assert read == (findings.checkup(store), advised(store, category=category))


def test_printing_the_stored_hits_loads_no_statistics(store):
    listed_hits(store)
    script = """
import sys
from whattree.cli import main
main(["hits", "--format", "json", "--store", sys.argv[1]], standalone_mode=False)
assert not {"numpy", "pandas", "scipy", "jieba"} & set(sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script, store.root], timeout=120)
    assert {row["feature"] for row in json.loads(printed)} == {"青苔山房", "面膜"}


def test_packs_settings_scopes_and_forgetting_are_followed(store):
    assert advised(store) == {"青苔山房", "面膜"}
    assert not advised(scoped(store, account="a1"))

    store.packs.mkdir()
    (store.packs / "own.yaml").write_text("vocabulary: {brand: {moss house: 青苔山房}}", "utf-8")
    assert advised(store) == {"面膜"}

    store.paths.settings.write_text("brands: {own: {name: 青苔山房}}", "utf-8")
    store = Store(store.root)
    assert advised(store) == {"青苔山房", "面膜"}

    gone = findings.hits(store)["examples"][0][0]
    late = findings_cache(store)
    erase_rows(store, [gone], [])
    assert gone not in findings.hits(store)["examples"][0]
    files = set(store.paths.cache.rglob("*"))
    late.keep("a slow reader's", lambda: gone)
    assert set(store.paths.cache.rglob("*")) == files
    assert len(list(store.paths.findings_cache.iterdir())) == 1


def test_a_snapshot_keeps_its_version(store):
    snapshot = store.snapshot()
    erase_rows(store, ["p0"], [])
    for each, posts in ((snapshot, 400), (store, 399), (snapshot, 400)):
        assert len(findings.load_corpus(each)) == posts


def test_a_file_that_this_user_did_not_write_is_never_loaded(tmp_path, monkeypatch):
    cache = DiskCache(tmp_path / "kept", "basis")
    assert [cache.keep("key", lambda n=n: n) for n in (1, 2)] == [1, 1]
    (file,) = tmp_path.glob("kept/*/*")
    for n, content in enumerate((file.read_bytes()[:32] + pickle.dumps("forged"), b"")):
        file.write_bytes(content)
        assert cache.keep("key", lambda n=n: n) == n
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "another user"))
    assert cache.keep("key", lambda: 3) == 3


def test_with_nowhere_to_write_values_are_only_made_again(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    assert DiskCache(tmp_path / "file" / "kept", "basis").keep("key", lambda: 1) == 1
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert DiskCache(tmp_path / "kept", "basis").keep("key", lambda: 2) == 2


def test_an_answer_is_remembered_until_any_setting_changes(store):
    assert [remembered(store, "question", lambda n=n: n) for n in (1, 2)] == [1, 1]
    store.paths.settings.write_text("brands: {competitors: [{name: 青苔山房}]}", "utf-8")
    assert remembered(Store(store.root), "question", lambda: 3) == 3
