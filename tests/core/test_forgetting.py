import json
import sqlite3
import zipfile
from contextlib import closing

import pyarrow.parquet as pq
import pytest

from tests.drawn import draw
from tests.support import cli, contents, export, post, query, store_at
from whattree.schemas.errors import UsageError
from whattree.schemas.tables import TABLES
from whattree.tasks.ingest import erasing
from whattree.tasks.ingest.history import past_runs, recorded
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ops.forget import forget
from whattree.tasks.store.scratch import scratch_folder

pytestmark = pytest.mark.usefixtures("quick")

SECRET = "只有这一篇才写过的秘密句子"


def by(author, key, name=None, **more):
    return post(0, post_id=key, creator_info={"id": author, "name": name}, **more)


def bad(author, key):
    return by(author, key, body=f"{SECRET}{key}") | {"metrics": {"likes": "7 or so"}}


def comment_sheet(path, key, words):
    path.write_text(f"note_id,comment_id,content\n{key},c{key},{words}\n", encoding="utf-8")
    return path


def files_holding(root, words):
    def holds(path):
        if path.suffix == ".parquet":
            return words in repr(pq.read_table(path.open("rb")).to_pylist())
        return words.encode() in path.read_bytes()

    return [path for path in root.rglob("*") if path.is_file() and holds(path)]


def test_an_author_is_not_the_post_of_the_same_id(tmp_path):
    store = store_at(tmp_path / "store")
    rows = [by("7", "1", comments=["好看"]), by("8", "7"), bad("7", "2"), bad("8", "70")]
    ingest([path := export(tmp_path / "p.jsonl", rows)], store)
    arguments, before = (
        ("--author", "7", "--store", store.root, "--format", "json"),
        contents(store),
    )
    rehearsed = cli("forget", *arguments, "--dry-run")
    assert json.loads(rehearsed.stdout) == [{"post_id": "1"}, {"post_id": "2"}]
    assert "2 posts, 1 comment and 1 row" in rehearsed.stderr and contents(store) == before
    assert cli("forget", *arguments).stdout == rehearsed.stdout
    for _ in ("at once", "after the export is read again"):
        assert query(store, "SELECT DISTINCT post_id FROM posts JOIN nodes USING (post_id)") == [
            ("7",)
        ]
        assert query(store, "SELECT post_id FROM quarantine") == [("70",)]
        assert not files_holding(store.root, f"{SECRET}2")
        assert [reject.post_id for reject in ingest([path], store).rejects] == ["70"]


def test_an_author_may_be_named_unless_the_name_is_shared(tmp_path):
    store = store_at(tmp_path / "store")
    rows = [by("a", "1", "Zoé 日记"), by(None, "2", "Zoé 日记"), by("b", "3", "momo")]
    ingest([export(tmp_path / "p.jsonl", [*rows, by("c", "4", "momo")])], store)
    with pytest.raises(UsageError, match="2 authors are called 'momo': b, c"):
        forget(store, authors=["momo"])
    assert forget(store, authors=["Zoe\u0301日记"]) == ["1", "2"]
    assert ingest([export(tmp_path / "q.jsonl", [by(None, "5", "Zoé 日记")])], store).forgotten == 1


def test_a_nickname_bars_its_author_under_a_new_id_and_nobody_else(tmp_path):
    store, uid = store_at(tmp_path / "store"), "5a0000000000000001ab00{:02}".format
    rows = [by(None, "1", "山野"), by(uid(2), "2", "海盐"), by(None, "3", "Momo")]
    rows += [by(uid(4), "4", "同名"), by(uid(5), "5", "同名")]
    ingest([export(tmp_path / "p.jsonl", rows)], store)
    forget(store, authors=["山野", uid(2), "Momo", uid(4)])
    returning = [by(uid(1), "a", "山野"), by(None, "b", "海盐"), by("9527", "c", "海盐")]
    returning.append(bad(uid(1), "d") | {"creator_info": {"id": uid(1), "name": "山野"}})
    others = [by(uid(6), "x", "海盐"), by(uid(7), "y", "Momo"), by(None, "z", "同名")]
    accounts = tmp_path / "accounts.csv"
    accounts.write_text(f"用户ID,昵称,粉丝\n{uid(1)},山野,80\n{uid(7)},Momo,90\n", encoding="utf-8")
    assert (
        ingest([export(tmp_path / "q.jsonl", returning + others), accounts], store).forgotten == 4
    )
    assert sorted(query(store, "SELECT post_id FROM posts")) == [("5",), ("x",), ("y",), ("z",)]
    assert query(store, "SELECT author_id FROM author_profiles") == [(uid(7),)]
    assert not files_holding(store.root, SECRET) and not files_holding(store.root, "山野")


def test_a_dry_run_shows_whose_posts_would_go_and_their_titles(tmp_path):
    store, texts = store_at(tmp_path / "store"), {"text": {"title": "雨后的苔藓"}}
    ingest([export(tmp_path / "p.jsonl", [by("a", "1", "山野", multimedia_content=texts)])], store)
    shown = cli("forget", "--author", "a", "--dry-run", "--store", store.root).stdout
    assert "山野" in shown and "雨后的苔藓" in shown


def test_a_run_that_meets_a_forgotten_author_keeps_its_own_record_in_prefect(filled, tmp_path):
    forget(filled, authors=["a1"])
    ingest([comment_sheet(tmp_path / "early.csv", "new", SECRET)], filled)
    filled.paths.prefect.mkdir()
    with closing(sqlite3.connect(filled.paths.prefect_database)) as db:
        db.execute("CREATE TABLE flow_run (created, state_type)")
        db.execute("INSERT INTO flow_run VALUES (1, 'COMPLETED'), (3, 'RUNNING'), (5, 'RUNNING')")
        for table in erasing._PREFECT_TABLES:
            db.execute(f"CREATE TABLE {table} AS SELECT 2 AS created UNION SELECT 4")
        db.commit()
        ingest([export(tmp_path / "p.jsonl", [by("a1", "new")])], filled)
        for table in erasing._PREFECT_TABLES:
            assert db.execute(f"SELECT * FROM {table}").fetchall() == [(4,)]


def test_nothing_is_forgotten_if_anything_named_is_unknown(filled):
    for dry in ([], ["--dry-run"]):
        result = cli("forget", "--post", "p1", "--author", "p2", *dry, "--store", filled.root)
        assert result.exit_code == 2 and "the author 'p2'" in result.stderr
    assert len(query(filled, "FROM posts")) == 7 and not filled.manifest().forgotten


def test_comments_on_a_forgotten_authors_new_post_go_whenever_they_come(filled, tmp_path):
    forget(filled, authors=["a1"])
    ingest([comment_sheet(tmp_path / "early.csv", "new", SECRET)], filled)
    assert query(filled, "SELECT post_id FROM comments") == [("new",)]
    ingest([export(tmp_path / "p.jsonl", [by("a1", "new"), by("a1", "newer")])], filled)
    late = [comment_sheet(tmp_path / f"{key}.csv", key, SECRET) for key in ("p1", "new", "newer")]
    assert ingest(late, filled).forgotten == 3
    assert not files_holding(filled.root, SECRET)


def test_no_file_of_the_store_keeps_the_words_or_the_pictures(tmp_path):
    store, path = store_at(tmp_path / "store", media=False), tmp_path / "export.zip"
    rows = [post(1, body=SECRET, images=["1.png"]), post(2, images=["2.png"])]
    with zipfile.ZipFile(path, "w") as archive:
        archive.write(export(tmp_path / "p.jsonl", rows), "p.jsonl")
        for shade in (1, 2):
            draw(tmp_path / "drawn.png", shade)
            archive.write(tmp_path / "drawn.png", f"{shade}.png")
    ingest([path], store)
    store.paths.prefect.mkdir()
    with closing(sqlite3.connect(store.paths.prefect_database)) as db:
        db.executescript(f"""
            PRAGMA journal_mode = WAL;
            CREATE TABLE artifact AS SELECT '{SECRET}' AS data;
            CREATE TABLE block_document AS SELECT 'a webhook' AS data;""")
        with scratch_folder(store.paths.scratch) as live:
            (live / "spool.db").write_text("a run that is still reading")
            (killed := live.with_name(f"{live.name}-killed")).mkdir()
            (killed / "spool.db").write_text(SECRET, encoding="utf-8")
            forget(store, posts=["p1"])
            assert (live / "spool.db").exists()
        assert not files_holding(store.root, SECRET)
        assert db.execute("SELECT * FROM block_document").fetchall() == [("a webhook",)]
    for _ in ("at once", "after the archive is unpacked again"):
        kept = [(str(file),) for file in store.paths.media.rglob("*.png")]
        assert kept == query(store, "SELECT path FROM media") and len(kept) == 1
        ingest([path], store)


def test_every_table_loses_what_is_theirs_and_keeps_the_rest(tmp_path):
    """A new table is covered if it has `post_id`, `author_id`, `examples` or a feature."""
    store = store_at(tmp_path / "store")
    tags = {"gone": SECRET, "stays": "别人的话题"}
    texts = {key: {"text": {"title": "早餐", "hashtags": [tag]}} for key, tag in tags.items()}
    rows = [by(f"{key}-a", f"{key}-p", multimedia_content=texts[key]) for key in tags]
    ingest([export(tmp_path / "p.jsonl", rows)], store)

    def row(table, key):
        theirs = {"post_id": f"{key}-p", "author_id": f"{key}-a", "examples": [f"{key}-p"]}
        if not table.record:
            theirs |= {"family": "hashtag", "feature": tags[key]}
        numbers = {"BIGINT": 1, "BOOLEAN": False}
        return {c.name: theirs.get(c.name, numbers.get(c.type)) for c in table.columns}

    empty = [table for name, table in TABLES.items() if not store.manifest().files.get(name)]
    filled = {t.name: t.from_dicts(row(t, key) for key in tags) for t in empty}
    del filled["merges"], filled["cohorts"]  # Their rows would change what other views show.
    store.commit(filled)
    forget(store, authors=["gone-a"])
    assert [files_holding(store.root, words) for words in (SECRET, "gone-")] == [[], []]
    assert len(filled) > 10 and all(query(store, f"FROM {name}") for name in filled)

    known = {"post_id", "author_id", "examples", "feature"}
    assert {name for name, table in TABLES.items() if known.isdisjoint(table.names)} == {
        "concepts", "brand_history",
        "theme_words",  # Three authors wrote each, and relearning drops those that no post has.
    }, "Forgetting cannot reach this table. Does it hold a post's words?"  # fmt: skip


def test_the_error_of_a_failed_run_goes_too(filled):
    with pytest.raises(ValueError, match=SECRET), recorded(filled, "ingest", Tally()):
        raise ValueError(SECRET)
    forget(filled, posts=["p1"])
    assert not files_holding(filled.root, SECRET) and past_runs(filled)[-1].state == "failed"


def test_prefect_still_has_the_tables_that_are_emptied():
    from prefect.server.database.orm_models import Base

    for table in (*erasing._PREFECT_TABLES, "flow_run_state", "flow_run"):
        assert "created" in Base.metadata.tables[table].columns
