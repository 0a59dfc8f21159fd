"""What a release stored must open, whole, in every later one."""

import json
import re
import shutil
import unicodedata
from pathlib import Path

import pytest

from tests.drawn import draw, stand_in_networks
from tests.support import cli, export, post, query, store_at
from whattree.schemas.errors import UsageError
from whattree.tasks.ingest.rebuild import rebuild
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ingest.stale import find_stale
from whattree.tasks.ops.demo import write_sample
from whattree.tasks.ops.forget import forget
from whattree.tasks.store.demo import claim_for_demo, is_made_up
from whattree.tasks.store.manifest import FORMAT

STORES = Path(__file__).parents[1] / "stores"


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_store_of_each_format_opens_and_grows(version, tmp_path):
    store = store_at(shutil.copytree(STORES / f"format-{version}", tmp_path / "store"))
    expected = json.loads((store.root / "expected.json").read_text(encoding="utf-8"))
    for view, count in expected["rows"].items():
        assert query(store, f"SELECT count(*) FROM {view}") == [(count,)], view
    printed = cli("tree", "p1", "--store", store.root, "--format", "json").stdout
    assert json.loads(printed) == expected["tree"]
    assert ingest([export(tmp_path / "new.jsonl", [post(99)])], store).taken_apart == 1
    assert len(query(store, "FROM posts")) == expected["rows"]["posts"] + 1


@pytest.fixture
def released(tmp_path):
    return store_at(shutil.copytree(STORES / "release-0.1.0", tmp_path / "store"))


def test_an_ingest_upgrades_all_text_and_rebuild_the_pictures(released, tmp_path):
    seen = (
        "SELECT node_id, what, weight, mask_rle FROM nodes WHERE kind IN ('object', 'background')"
    )
    record = "SELECT post_id, title, likes, published_at FROM posts ORDER BY 1"
    pictures, posts = query(released, seen), query(released, record)
    with stand_in_networks(draw(tmp_path / "1.png")) as calls:
        new = export(tmp_path / "new.jsonl", [post(99, post_id="z")])
        tally = ingest([new], released)
        assert (tally.rebuilt, tally.rejects, calls) == (4, [], [])
        assert query(released, seen) == pictures and query(released, record)[:-1] == posts
        assert list(find_stale(released).media) == ["p1"] and not find_stale(released).text
        assert [row["part"] for row in rebuild(released)] == ["pictures", "findings"] and calls
        ingest([released.paths.inbox, new], clean := store_at(tmp_path / "clean"))
    trees = "FROM nodes JOIN attributes USING (post_id, node_id) WHERE post_id = 'p1' ORDER BY ALL"
    assert query(released, trees) == query(clean, trees)


@pytest.mark.usefixtures("quick")
def test_its_posts_keep_their_ids_and_the_forgotten_stay_so(released, tmp_path):
    ids = "SELECT post_id, comment_id FROM posts LEFT JOIN comments USING (post_id) ORDER BY ALL"
    before, sheet = query(released, ids), (released.paths.inbox / "sheet.csv").read_text("utf-8")
    resaved = re.sub(r"2026-03-0?(\d+) (\d+:\d+):\d+", r"\1/3/2026 \2", sheet)
    (tmp_path / "again.csv").write_text(unicodedata.normalize("NFD", resaved), "utf-8")
    for path in (released.paths.inbox, tmp_path / "again.csv"):
        assert ingest([path], released).forgotten == 1
        assert query(released, ids) == before


@pytest.mark.usefixtures("quick")
def test_only_the_demos_own_posts_make_a_store_the_demos(released, tmp_path):
    assert not is_made_up(released)  # Though a post's id is demo-1.
    forget(released, posts=[key for (key,) in query(released, "SELECT post_id FROM posts")][1:])
    with pytest.raises(UsageError, match="your own posts"):
        claim_for_demo(released)
    unmarked = store_at(tmp_path / "demo", media=False)
    ingest([write_sample(tmp_path / "sample", posts=5)], unmarked)
    assert is_made_up(unmarked)
    claim_for_demo(unmarked)
    assert "demo" in unmarked.manifest().marks
