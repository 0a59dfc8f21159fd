import shutil

import pytest

from tests.support import export, post, store_at
from whattree.tasks import findings
from whattree.tasks.ingest import publish, refresh
from whattree.tasks.ingest.run import ingest
from whattree.tasks.store import Store
from whattree.tasks.store.gate import Verdict


@pytest.fixture(scope="session")
def filled_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("filled")
    posts = [post(n, comments=["蛋糕好好看", "求链接", ""] if n == 1 else ()) for n in range(1, 7)]
    posts.append(post(7, body="=cmd|' /C calc'!A0 \x1b[31m[red]'; DROP TABLE posts; --"))
    ingest([export(folder / "posts.jsonl", posts)], store_at(folder / "store"))
    return folder


@pytest.fixture
def filled(filled_once, tmp_path):
    """A store of seven made-up posts, moved to an awkward path."""
    return store_at(shutil.copytree(filled_once / "store", tmp_path / "我的 store's [1]"))


@pytest.fixture
def quick(monkeypatch):
    """Runs without the gate, the findings and the catalog, and makes each version's views once.

    Those take most of a small run's time.
    """
    connect, made = Store.connect, {}

    def shared(store, manifest=None):
        store.check()
        version = (store.root, repr(manifest or store.manifest()))
        if version not in made:
            made.clear()
            made[version] = connect(store, manifest)
        return made[version].cursor()

    monkeypatch.setattr(Store, "connect", shared)
    monkeypatch.setattr(refresh, "refresh_catalog", lambda _: None)
    monkeypatch.setattr(publish, "check_batch", lambda _: Verdict())
    monkeypatch.setattr(findings, "publish_findings", lambda _: None)
    monkeypatch.setattr(refresh, "update_learnt", lambda _: None)
