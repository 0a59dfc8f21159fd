import errno
import json
import os
import subprocess
import sys
from dataclasses import replace

import duckdb
import pytest
from PIL import Image

from tests.support import contents, export, post, query, store_at
from whattree.schemas.errors import WhattreeError
from whattree.schemas.tables import TABLES, Column
from whattree.tasks.ingest.run import ingest
from whattree.tasks.store import manifest
from whattree.tasks.store.catalog import refresh_catalog
from whattree.tasks.store.upkeep import MAX_FILES, compact, sweep
from whattree.tasks.store.views import literal

HOLDER = """
import sys, duckdb
con = duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "read-only")
if sys.argv[2] == "writing":
    con.execute("CREATE TABLE mine AS SELECT post_id FROM posts")
for _ in sys.stdin:
    print(*con.execute("SELECT count(*), (SELECT count(DISTINCT post_id) FROM nodes) FROM posts")
          .fetchall()[0], flush=True)
"""


def comments(post_id, content):
    rows = [{"post_id": post_id, "comment_id": "c", "content": content}]
    return {"comments": TABLES["comments"].from_dicts(rows)}


def test_the_catalog_works_from_anywhere_after_a_move(filled, monkeypatch):
    path = refresh_catalog(filled)
    monkeypatch.chdir("/")
    with duckdb.connect(path, read_only=True) as con:
        assert con.execute("SELECT count(*) FROM posts").fetchall() == [(7,)]
        assert len(con.execute("FROM subtree('p1', '2')").fetchall()) > 2
        above = con.execute("SELECT node_id FROM ancestors('p1', '2_1')").fetchall()
    assert path.name == "catalog.duckdb" and above == [("2",)]


def test_files_inside_a_store_move_with_it(tmp_path):
    store = store_at(tmp_path / "before", media=False)
    export(store.root / "inbox" / "p.jsonl", [post(1, images=["a.png"]), "{broken"])
    Image.new("RGB", (64, 64)).save(store.root / "inbox" / "a.png")
    ingest([store.root / "inbox", export(tmp_path / "before.jsonl", [post(2)])], store)
    moved = store_at(store.root.rename(tmp_path / "之后 it's"), media=False)
    compact(moved, everything=True)
    inbox = moved.root / "inbox"
    assert query(moved, "SELECT path FROM media") == [(str(inbox / "a.png"),)]
    sources = query(moved, "SELECT source FROM posts ORDER BY post_id")
    assert sources == [(str(inbox / "p.jsonl"),), (str(tmp_path / "before.jsonl"),)]
    export(inbox / "p.jsonl", [post(1, images=["a.png"])])
    assert ingest([inbox], moved).unchanged == 1 and query(moved, "FROM quarantine") == []


@pytest.mark.parametrize("mode", ["read-only", "writing"])
def test_an_analyst_holds_the_catalog_all_night(filled, tmp_path, mode):
    catalog = refresh_catalog(filled)
    command = [sys.executable, "-c", HOLDER, str(catalog), mode]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1) as analyst:

        def ask():
            analyst.stdin.write("\n")
            return analyst.stdout.readline().split()

        assert ask() == ["7", "7"]
        ingest([export(tmp_path / "new.jsonl", [post(8), post(1, likes=50, day=9)])], filled)
        compact(filled, everything=True)
        sweep(filled)
        current = refresh_catalog(filled)
        assert ask() == ["7", "7"]
    assert current.name == ("catalog.duckdb" if mode == "read-only" else "catalog-latest.duckdb")
    with duckdb.connect(current, read_only=True) as con:
        assert con.execute("SELECT count(*) FROM posts").fetchall() == [(8,)]
    if mode == "writing":
        filled.commit(comments("p9", "x"))
        refresh_catalog(filled)
        with duckdb.connect(catalog, read_only=True) as con:
            assert con.execute("SELECT count(*) FROM mine").fetchall() == [(7,)]
            con.execute(f"ATTACH {literal(str(current))} AS latest (READ_ONLY)")
            fresh = "SELECT DISTINCT post_id FROM latest.features ANTI JOIN mine USING (post_id)"
            assert con.execute(fresh).fetchall() == [("p8",)]


def test_compaction_bounds_the_files_and_changes_no_row(filled):
    for n in range(MAX_FILES + 5):
        filled.commit(comments("p1", str(n)), replaces={"comments": ["p1"]})
        filled.commit(comments(f"q{n}", "kept"))
    before = contents(filled)
    assert compact(filled)
    sweep(filled, grace_hours=0)
    assert contents(filled) == before
    assert len(list(filled.root.glob("tables/comments/*"))) <= MAX_FILES
    assert query(filled, "SELECT content FROM comments WHERE post_id = 'p1'") == [(str(n),)]


def test_a_full_disk_leaves_the_store_as_it_was(filled, tmp_path, monkeypatch):
    before, path = contents(filled), export(tmp_path / "new.jsonl", [post(8)])
    sync, room = os.fsync, iter(range(6))

    def filling(target):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(target)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", filling)
        ingest([path], filled)
    assert contents(filled) == before
    assert ingest([path], filled).taken_apart == 1


def test_a_newer_format_is_refused(filled):
    path = filled.root / "manifest.json"
    path.write_text(json.dumps({"format": manifest.FORMAT + 1, "unknown": 1}))
    with pytest.raises(WhattreeError, match="Upgrade whattree"):
        filled.connect()


def test_a_column_added_later_reads_as_null_in_old_files(filled, monkeypatch):
    old = TABLES["comments"]
    added = Column("language", "VARCHAR", "")
    monkeypatch.setitem(TABLES, "comments", replace(old, columns=(*old.columns, added)))
    assert query(filled, "SELECT DISTINCT language FROM comments") == [(None,)]
    rows = [{"post_id": "p2", "comment_id": "c", "language": "zh"}]
    filled.commit({"comments": TABLES["comments"].from_dicts(rows)})
    compact(filled, everything=True)
    assert query(filled, "SELECT count(*), count(language) FROM comments") == [(4, 1)]
