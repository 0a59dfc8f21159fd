"""Engines of a user's own, named by dotted path."""

import pytest

from tests.support import export, post, query, store_at
from whattree.schemas.errors import UsageError
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.ingest.run import ingest

SOURCE = """
from whattree.tasks.engines.local import LocalEngine

class Paid(LocalEngine):
    name, paid = "dear", True

class Bare:
    name, flushed = "bare", 0

    def __init__(self, job):
        self.local = LocalEngine(job)
        self.knowledge = self.local.knowledge

    def settle(self):
        Bare.flushed += 1

for each in ("identity", "prepare", "understand", "read_level", "summarise", "highlight"):
    setattr(Bare, each, property(lambda self, each=each: getattr(self.local, each)))

ENGINE = Bare
"""


@pytest.fixture
def posts(tmp_path, monkeypatch):
    (tmp_path / "their_engines.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    return [export(tmp_path / "p.jsonl", map(post, range(12)))]


def test_a_paid_engine_gets_its_sample_and_is_never_overwritten(posts, tmp_path):
    store = store_at(tmp_path / "s", engine="their_engines.Paid", model__sample=0.5)
    ingest(posts, store)
    before = query(store, "SELECT engine, count(*) FROM posts GROUP BY 1 ORDER BY 1")
    assert [name for name, _ in before] == ["dear", LocalEngine.name]
    assert ingest(posts, store_at(store.root)).taken_apart == 0


def test_an_engine_that_only_meets_the_released_protocol(posts, tmp_path):
    store = store_at(tmp_path / "s", engine="their_engines.ENGINE")
    assert ingest(posts, store).taken_apart == 12
    assert query(store, "SELECT DISTINCT engine FROM posts") == [("bare",)]
    assert __import__("their_engines").Bare.flushed == 1


@pytest.mark.parametrize(
    ("name", "cause"), [("no.such.Engine", "PYTHONPATH"), ("json.loads", "is no engine")]
)
def test_a_wrong_path_says_what_to_do(posts, tmp_path, name, cause):
    with pytest.raises(UsageError, match=cause):
        ingest(posts, store_at(tmp_path / "s", engine=name))
