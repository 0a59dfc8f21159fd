import pytest

from tests.support import contents, export, post, query, store_at
from whattree.schemas.errors import StopRun, UsageError
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ops.forget import forget


def balanced(tally):
    return tally.read == tally.stored + tally.unchanged + tally.repeated + tally.set_aside


def files_of(store):
    """But for the record that each run leaves of itself."""
    kept = (p for p in store.root.rglob("*") if p.suffix in (".parquet", ".json"))
    return {p: p.stat().st_mtime_ns for p in kept if p.parent.name != "runs"}


def test_a_second_ingest_does_nothing(filled, filled_once):
    ingest([filled_once / "posts.jsonl"], filled)  # The store has moved, so its catalog is rebuilt.
    before = files_of(filled)
    tally = ingest([filled_once / "posts.jsonl"], filled)
    assert (tally.stored, tally.unchanged) == (0, 7)
    assert files_of(filled) == before


def test_new_counts_keep_the_tree_and_the_history(filled, tmp_path):
    trees = filled.manifest().files["nodes"]
    tally = ingest([export(tmp_path / "later.jsonl", [post(2, likes=500, day=9)])], filled)
    assert (tally.updated, tally.taken_apart) == (1, 0)
    assert filled.manifest().files["nodes"] == trees
    assert query(filled, "SELECT likes FROM posts WHERE post_id = 'p2'") == [(500,)]
    history = query(filled, "SELECT likes FROM counts WHERE post_id = 'p2' ORDER BY reading")
    assert history == [(10,), (500,)]


def test_an_edit_replaces_all_of_the_posts_rows(filled, tmp_path):
    edited = post(
        2, body="改成了一篇很长很长的露营攻略，帐篷要选防风的，睡袋要选保暖的。" * 2, day=9
    )
    ingest([export(tmp_path / "later.jsonl", [edited])], filled)
    bodies = query(filled, "SELECT what FROM nodes WHERE post_id = 'p2' AND kind = 'body'")
    assert bodies == [(edited["multimedia_content"]["text"]["body"],)]
    assert query(filled, "SELECT count(*) - count(DISTINCT (post_id, node_id)) FROM nodes") == [
        (0,)
    ]


def test_late_comments_get_highlights_on_the_stored_tree(filled, tmp_path):
    tally = ingest([export(tmp_path / "c.jsonl", [post(3, comments=["蛋糕好好看！"])])], filled)
    assert (tally.taken_apart, tally.comments) == (0, 1)
    cited = query(filled, "SELECT unnest(comment_ids) FROM highlights WHERE post_id = 'p3'")
    assert cited == query(filled, "SELECT comment_id FROM comments WHERE post_id = 'p3'")


def test_bad_rows_wait_in_quarantine_until_mended(tmp_path):
    store, path = store_at(tmp_path / "store"), tmp_path / "posts.jsonl"
    empty = {"post_id": "e", "multimedia_content": {"text": {"title": " "}}}
    export(path, [post(1), "{not json", post(1), empty])
    for _ in range(2):
        tally = ingest([path], store)
        assert balanced(tally) and (tally.repeated, tally.set_aside) == (1, 2)
        assert query(store, "SELECT source, row FROM quarantine ORDER BY row") == [
            (str(path), 2),
            (str(path), 4),
        ]
    export(path, [post(1), post(2), post(3, post_id="e")])
    assert not ingest([path], store).rejects
    assert query(store, "FROM quarantine") == []


def test_one_failing_post_does_not_fail_the_batch(tmp_path, monkeypatch):
    summarise = LocalEngine.summarise

    def faulty(self, analysis):
        if analysis.post.post_id == "p1":
            raise ValueError("boom")
        if analysis.post.post_id == "p2":
            analysis.roots[0].what = "words that the post does not have"
        return summarise(self, analysis)

    monkeypatch.setattr(LocalEngine, "summarise", faulty)
    store = store_at(tmp_path / "store")
    tally = ingest([export(tmp_path / "p.jsonl", [post(1), post(2), post(3)])], store)
    reasons = dict(query(store, "SELECT post_id, reason FROM quarantine"))
    assert "boom" in reasons["p1"] and "gate" in reasons["p2"]
    assert balanced(tally)
    assert query(store, "SELECT DISTINCT post_id FROM nodes") == [("p3",)]


def test_a_stop_keeps_what_is_done_and_blames_no_post(tmp_path, monkeypatch):
    understand = LocalEngine.understand

    def spent(self, given):
        if given.post_id == "p3":
            raise StopRun("the quota is spent")
        return understand(self, given)

    monkeypatch.setattr(LocalEngine, "understand", spent)
    store = store_at(tmp_path / "store")
    with pytest.raises(StopRun):
        ingest([export(tmp_path / "p.jsonl", [post(n) for n in range(1, 5)])], store)
    assert query(store, "SELECT post_id FROM posts ORDER BY 1") == [("p1",), ("p2",)]
    assert query(store, "FROM quarantine") == []


def test_a_tree_does_not_depend_on_its_batch(filled, filled_once, tmp_path):
    alone = store_at(tmp_path / "alone", run__batch_posts=3)
    ingest([filled_once / "posts.jsonl"], alone)
    assert contents(alone) == contents(filled)


def test_nothing_readable_makes_no_store(tmp_path):
    (tmp_path / "in").mkdir()
    with pytest.raises(UsageError, match="No posts"):
        ingest([tmp_path / "in"], store_at(tmp_path / "store"))
    assert not (tmp_path / "store").exists()


def test_the_forgotten_leave_no_trace_and_do_not_return(filled, filled_once, tmp_path):
    import pyarrow.parquet as pq

    ingest([export(tmp_path / "later.jsonl", [post(1, likes=99, day=9)])], filled)
    assert forget(filled, posts=["p2"], authors=["a1"]) == ["p1", "p2", "p4", "p7"]
    tally = ingest([filled_once / "posts.jsonl", export(tmp_path / "n.jsonl", [post(10)])], filled)
    assert balanced(tally) and tally.forgotten and not tally.rejects
    assert query(filled, "SELECT post_id FROM posts ORDER BY 1") == [("p3",), ("p5",), ("p6",)]
    for path in filled.root.rglob("*.parquet"):
        text = repr(pq.read_table(path.open("rb")).to_pylist())
        assert not any(f"'{gone}'" in text for gone in ("p1", "p2", "a1")), path
