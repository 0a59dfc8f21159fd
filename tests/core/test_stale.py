"""What a change of pack, setting or code makes stale, and who brings it up to date."""

import itertools
import json

import pytest

import whattree
from tests.drawn import draw, stand_in_networks
from tests.model.stand_in import StandIn
from tests.support import add_alias, cli, contents, export, post, query, store_at
from whattree.schemas.errors import StopRun
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.findings import trends
from whattree.tasks.ingest.rebuild import rebuild, rehearse_rebuild
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ingest.stale import find_stale
from whattree.tasks.store.staleness import READERS
from whattree.tasks.text import TextReader

pytestmark = pytest.mark.usefixtures("quick")

SEEN = "FROM nodes WHERE modality = 'image' AND kind <> 'text_overlay' AND depth > 0 ORDER BY ALL"


def summary(rows):
    return {(row["part"], row["state"]): row["posts"] for row in rows if row["posts"]}


def dresses(numbers, month):
    """A third of the posts name a floral dress, by a word that no pack has."""
    return [
        post(
            n,
            multimedia_content={"text": {"title": f"第{n}天穿了{'衬衫' if n % 3 else '花花裙'}"}},
            creator_info={"id": f"a{n}"},
            published_at=f"2026-{month:02d}-{n % 27 + 1:02d}T20:00:00+08:00",
            collected_at="2026-08-01T08:00:00+08:00",
        )
        for n in numbers
    ]


def test_a_new_alias_is_no_trend_even_if_the_run_is_stopped(tmp_path, monkeypatch):
    store, understand = store_at(tmp_path / "store", run__batch_posts=90), LocalEngine.understand
    ingest([old := export(tmp_path / "old.jsonl", dresses(range(120), 4))], store)
    old.unlink()
    add_alias(store)
    new = export(tmp_path / "new.jsonl", dresses(range(120, 210), 5))

    count = itertools.count()

    def stopping(self, given):
        if next(count) == 90 + 12:
            raise StopRun("the power went")
        return understand(self, given)

    with monkeypatch.context() as patch, pytest.raises(StopRun):
        patch.setattr(LocalEngine, "understand", stopping)
        ingest([new], store)
    assert len(find_stale(store).text) == 40 - 12 and trends(store).empty
    assert ingest([new], store).rebuilt == 40 - 12
    named = "SELECT count(DISTINCT post_id) FROM features WHERE feature = '碎花裙'"
    assert (
        query(store, named) == [(70,)] and trends(store).empty and not query(store, "FROM cohorts")
    )


def test_an_alias_in_a_comment_alone_makes_its_post_stale(tmp_path):
    store = store_at(tmp_path / "store")
    ingest([export(tmp_path / "p.jsonl", [post(1), post(2)])], store)
    ingest([export(tmp_path / "p.jsonl", [post(1, comments=["花花裙好看", "帐篷求链接"])])], store)
    assert rehearse_rebuild(store) == []
    add_alias(store)
    assert summary(rehearse_rebuild(store)) == {("text", "to do"): 1}


@pytest.fixture
def pictured(tmp_path):
    """A store of a post with two pictures, and the calls that the networks get from now on."""
    draw(tmp_path / "2.png", shade=3)
    with stand_in_networks(draw(tmp_path / "1.png")) as calls:
        store = store_at(tmp_path / "store")
        ingest([export(tmp_path / "p.jsonl", [post(1, images=["1.png", "2.png"])])], store)
        calls.clear()
        yield store, calls


def test_text_in_and_around_pictures_is_read_again_with_no_network(pictured, tmp_path, monkeypatch):
    store, calls = pictured
    clean = store_at(tmp_path / "clean")
    monkeypatch.setattr(TextReader, "identity", "a later one")
    for each in (store, clean):
        add_alias(each)
    other = export(tmp_path / "q.jsonl", [post(2)])
    assert ingest([other], store).rebuilt == 1 and not calls
    assert query(store, "SELECT place FROM features WHERE feature = '碎花裙' ORDER BY 1") == [
        ("cover",),
        ("picture",),
    ]
    ingest([tmp_path / "p.jsonl", other], clean)
    assert contents(store) == contents(clean)


def test_stale_pictures_wait_to_be_asked_and_are_kept_apart(pictured, tmp_path):
    store, calls = pictured
    store.paths.settings.write_text("pictures: {zooms: 1}\n")
    store = store_at(store.root)
    tally = ingest([tmp_path / "p.jsonl"], store)
    assert not calls and tally.unchanged == 1 and "whattree rebuild" in tally.warnings[0]
    status = json.loads(cli("status", "--store", store.root, "--format", "json").stdout)
    assert {"section": "stale", "name": "posts, media", "value": 1} in status
    assert "whattree rebuild" in whattree.open(store.root).checkup().biases[0]
    ingest([export(tmp_path / "q.jsonl", [post(2, images=["1.png"])])], store)
    readers = f"SELECT count(DISTINCT text_reader), count(DISTINCT media_reader) FROM ({READERS})"
    assert query(store, readers) == [(1, 2)]
    assert summary(rebuild(store_at(store.root, media=False))) == {("pictures", "waiting"): 1}
    assert summary(rebuild(store)) == {("pictures", "done"): 1}
    assert query(store, readers) == [(1, 1)] and rebuild(store) == []


def test_a_vanished_file_never_takes_its_tree(pictured, tmp_path):
    store, calls = pictured
    before, status = query(store, SEEN), "SELECT status FROM media ORDER BY media_index"
    (tmp_path / "1.png").rename(tmp_path / "away")
    for day, media in ((8, True), (9, False)):
        edited = post(1, body=f"改了第{day}次的蛋糕。", images=["1.png", "2.png"], day=day)
        ingest([export(tmp_path / "p.jsonl", [edited])], store_at(store.root, media=media))
        assert query(store, SEEN) == before and query(store, status) == [("missing",), ("ok",)]
        assert query(store, "SELECT body FROM posts") == [(f"改了第{day}次的蛋糕。",)]
    finer = store_at(store.root, pictures__zooms=1)
    assert summary(rebuild(finer)) == {("pictures", "waiting"): 1} and query(store, SEEN) == before
    (tmp_path / "away").rename(tmp_path / "1.png")
    assert summary(rebuild(finer)) == {("pictures", "done"): 1} and calls
    assert query(store, status) == [("ok",), ("ok",)]


def test_pictures_that_were_left_out_are_not_stale(tmp_path):
    draw(tmp_path / "1.png")
    path = export(tmp_path / "p.jsonl", [post(1, images=["1.png"])])
    ingest([path], store_at(tmp_path / "store", media=False))
    assert rebuild(store_at(tmp_path / "store")) == []


def test_what_was_paid_for_waits_and_is_never_paid_for_twice(model_server, tmp_path):
    model_server.respond = StandIn()
    paid, free = store_at(tmp_path / "store", engine="model"), store_at(tmp_path / "store")
    ingest([export(tmp_path / "p.jsonl", [post(1, body="花花裙真好看。"), post(2)])], paid)
    before, sent = contents(paid), len(model_server.requests)
    (paid.root / paid.manifest().files["attributes"][0]).unlink()
    assert summary(rebuild(free)) == {("model", "done"): 2}
    assert contents(paid) == before and len(model_server.requests) == sent

    add_alias(paid)
    ingest([tmp_path / "p.jsonl"], paid)
    assert summary(rebuild(free)) == {("model", "waiting"): 1}
    assert query(paid, "SELECT target FROM opinions WHERE post_id = 'p1'") == [("碎花裙",)]
    assert (
        contents(paid) | {"opinions": before["opinions"]} == before
        and len(model_server.requests) == sent
    )
    ingest([export(tmp_path / "q.jsonl", [post(3)])], paid)
    readers = f"SELECT list(post_id ORDER BY post_id) FROM ({READERS}) GROUP BY text_reader"
    assert sorted(query(paid, readers)) == [(["p1", "p2"],), (["p3"],)]
    assert summary(rebuild(paid)) == {("model", "done"): 1} and len(query(paid, readers)) == 1
