"""Reading pictures in stages: covers, other pictures, whole trees; and one post on demand."""

import logging

import pytest

from tests.drawn import draw, stand_in_networks
from tests.support import contents, export, post, query, store_at
from whattree.tasks.common import progress
from whattree.tasks.engines.deepen import whole_analyses
from whattree.tasks.ingest import run
from whattree.tasks.ingest.rehearsal import rehearse
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ingest.work import process_chunk

SEEN = """
    SELECT post_id, look, media_seen, count(*) FILTER (kind = 'object')
    FROM posts JOIN nodes USING (post_id) GROUP BY ALL ORDER BY post_id"""
QUICK = [("p1", "covers", 1, 0), ("p2", "pictures", 1, 0), ("p3", None, 0, 0)]


@pytest.fixture
def exports(tmp_path, monkeypatch):
    """A post of two pictures, one of a cover alone and one of text. Findings are only noted."""
    drawing, _ = (draw(tmp_path / f"{n}.png", n) for n in range(2))
    posts = [post(1, images=["0.png", "1.png"]), post(2, images=["0.png"]), post(3)]
    monkeypatch.setattr(run, "refresh", lambda store, **_: None)
    with stand_in_networks(drawing):
        yield [export(tmp_path / "posts.jsonl", posts)]


def test_findings_follow_each_stage_and_no_picture_has_two_quick_looks(
    exports, tmp_path, monkeypatch
):
    store, published, given = store_at(tmp_path / "store"), [], []
    monkeypatch.setattr(run, "refresh", lambda store, **_: published.append(query(store, SEEN)))

    def executor(works):
        given.append({(w.post.post_id, m.media_index) for w in works for m in w.files})
        return [process_chunk(works)]

    with run.start(exports, store) as begun:
        tally = begun.complete(executor)
    assert published == [
        QUICK,
        [("p1", "pictures", 2, 0), *QUICK[1:]],
        [("p1", "trees", 2, 4), ("p2", "trees", 1, 2), QUICK[2]],
    ]
    assert given[:2] == [{("p1", 0), ("p2", 0)}, {("p1", 1)}]
    assert (tally.read, tally.stored, tally.media, tally.deepened) == (3, 3, 3, 0)
    assert query(store, "SELECT count(*) FROM nodes") == [(tally.nodes,)]
    lengths = "SELECT round(list_dot_product(vector, vector), 3) FROM picture_vectors"
    assert query(store, lengths) == [(1.0,)] * 3

    before = store.manifest().batch
    ingest(exports, store_at(store.root, look="covers"))
    assert store.manifest().batch == before


def test_a_quick_look_is_deepened_on_demand_and_by_a_later_ingest_of_its_export(exports, tmp_path):
    quick, store = store_at(tmp_path / "store", look="covers"), store_at(tmp_path / "store")
    ingest(exports, quick)
    overlaid = "SELECT DISTINCT what FROM nodes WHERE kind = 'text_overlay'"
    assert query(store, overlaid) == [("花花裙太好看了，只要59元",)]
    assert "2 posts to take apart with 3 pictures" in rehearse(exports, store).lines[0]

    before = contents(store)
    asked = whole_analyses(store, ["p1"])["p1"]
    assert contents(store) == before
    ingest([export(tmp_path / "other.jsonl", [post(3)])], store)
    assert query(store, SEEN) == QUICK

    assert ingest(exports, store).deepened == 2
    stored = whole_analyses(store, ["p1"])["p1"]
    assert sum(node.kind == "object" for node in asked.nodes()) == 4
    assert [(n.node_id, n.what) for n in asked.nodes()] == [
        (n.node_id, n.what) for n in stored.nodes()
    ]
    assert set(asked.features) == set(stored.features)


def test_a_post_whose_files_have_gone_keeps_its_quick_look(exports, tmp_path):
    store = store_at(tmp_path / "store", look="covers")
    ingest(exports, store)
    (tmp_path / "0.png").unlink()
    cover, other, *_ = whole_analyses(store, ["p1"])["p1"].roots
    assert cover.vector and {child.kind for child in cover.children} == {
        "text_overlay",
        "background",
    }
    assert "object" in {child.kind for child in other.children}


def test_progress_tells_the_time_left_at_the_pace_so_far(monkeypatch, caplog):
    now = [0]
    monkeypatch.setattr(progress.time, "monotonic", lambda: now[0])
    shown = progress.Progress("Posts", 5)
    shown.advance(5)
    shown.restart("Trees", 150)
    shown.skip(50)
    now[0] = 60
    with caplog.at_level(logging.INFO, "whattree"):
        shown.advance(10)
    assert caplog.messages == ["Trees: 60 of 150, about 9 min left"]


def test_the_time_left_leaves_out_loading_and_posts_that_will_be_unchanged(monkeypatch):
    now = [0]
    monkeypatch.setattr(progress.time, "monotonic", lambda: now[0])
    shown, said = progress.Progress("Posts", 1000), []
    for now[0] in (40, 50):
        shown.skip(90, beside=10)
        shown.advance(10)
        said.append(str(shown))
    assert said == ["Posts: 100 of 1,000", "Posts: 200 of 1,000, about 80 s left"]


def test_the_time_left_weighs_covers_that_follow_quick_text(monkeypatch):
    now = [0]
    monkeypatch.setattr(progress.time, "monotonic", lambda: now[0])
    shown = progress.Progress("Posts", 2020)
    shown.foresee(1010, effort=1500)
    now[0] = 100
    shown.advance(1000)
    assert str(shown) == "Posts: 1,000 of 2,020, about 3 min left"  # 500 here, 1,500 to come.
    now[0] = 150
    shown.advance(10, effort=500)
    assert str(shown) == "Posts: 1,010 of 2,020, about 2 min left"
