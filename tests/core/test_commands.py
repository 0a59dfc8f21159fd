import csv
import io
import json
import subprocess
import sys

import pytest

import whattree
from tests.support import cli, export, post

ELEMENT_KEYS = ["id", "what", "描述", "子节点元素关系", "元素重要性权重", "子节点元素"]


def test_tree_json_keeps_the_contract(filled):
    tree = json.loads(cli("tree", "p1", "--store", filled.root, "--format", "json").stdout)
    assert list(tree) == ["帖子总结", "帖子包含元素"] and len(tree["帖子总结"]) >= 3
    families = [tree["帖子包含元素"]]
    assert [element["id"] for element in families[0]] == ["1", "2", "3"]
    for siblings in families:
        assert sum(element["元素重要性权重"] for element in siblings) == pytest.approx(1)
        for element in siblings:
            assert list(element) == ELEMENT_KEYS and len(element["描述"]) >= 3
            if parts := element["子节点元素"]:
                assert "".join(part["what"] for part in parts) == element["what"]
                families.append(parts)
    assert tree == whattree.open(filled.root).tree("p1")


def test_post_text_stays_text_in_terminals_and_spreadsheets(filled):
    drawn = cli("tree", "p7", "--store", filled.root).stdout
    assert "[red]" in drawn and "\x1b" not in drawn and "└─" in drawn
    sql = "SELECT body, -1 AS n FROM posts WHERE post_id = 'p7'"
    printed = cli("sql", sql, "--store", filled.root, "--format", "csv").stdout
    (row,) = csv.DictReader(io.StringIO(printed))
    assert row["body"].startswith("'=cmd") and row["n"] == "-1"


def test_sql_prints_json_types(filled):
    sql = "SELECT published_at, hashtags, followers, 'nan'::DOUBLE AS x FROM posts LIMIT 1"
    assert json.loads(cli("sql", sql, "--store", filled.root, "--format", "json").stdout) == [
        {
            "published_at": "2026-05-01T20:00:00+08:00",
            "hashtags": ["烘焙", "早餐"],
            "followers": None,
            "x": None,
        }
    ]


@pytest.mark.parametrize(
    "sql",
    [
        "COPY posts TO '{out}'",
        "SELECT 1; COPY posts TO '{out}'",
        "EXPLAIN ANALYZE COPY posts TO '{out}'",
        "COPY (PIVOT posts ON author_id USING count(*)) TO '{out}'",
        "ATTACH '{out}'",
        "DROP VIEW posts",
        "SELECT nothing FROM nowhere",
        "",
    ],
)
def test_sql_only_reads(filled, tmp_path, sql):
    result = cli("sql", sql.format(out=tmp_path / "out"), "--store", filled.root)
    assert result.exit_code == 2 and not result.stdout and not (tmp_path / "out").exists()


def test_sql_can_pivot(filled):
    sql = "PIVOT (SELECT author_id FROM posts) ON author_id USING count(*)"
    printed = cli("sql", sql, "--store", filled.root, "--format", "json").stdout
    assert json.loads(printed) == [{"a0": 2, "a1": 3, "a2": 2}]


def test_wrong_calls_say_what_to_do(filled, tmp_path):
    for arguments, advice in [
        (("tree", "nobody", "--store", filled.root), "SELECT post_id"),
        (("sql", "SELECT 1", "--store", tmp_path / "none"), "whattree ingest"),
        (("ingest", tmp_path / "none.csv", "--store", tmp_path / "none"), "none.csv"),
        (("demo", "--store", filled.root), "your own posts"),
    ]:
        result = cli(*arguments)
        assert result.exit_code == 2 and advice in result.stderr
    assert not (tmp_path / "none").exists()


def test_a_dry_run_writes_nothing(tmp_path):
    path = export(tmp_path / "posts.jsonl", [post(1), post(2), "{broken"])
    result = cli("ingest", path, "--dry-run", "--store", tmp_path / "store")
    assert "2 posts to take apart" in result.stdout and "row 3" in result.stdout
    assert not (tmp_path / "store").exists()


def test_new_counts_need_no_prefect_and_bad_rows_give_status_3(filled, tmp_path):
    path = export(tmp_path / "later.jsonl", [post(2, likes=77, day=9), "{broken"])
    result = cli("ingest", path, "--store", filled.root)
    assert result.exit_code == 3 and "later.jsonl, row 2" in result.stderr
    assert "2 rows = 1 stored + 0 unchanged + 0 repeated + 1 set aside" in result.stdout
    assert not (filled.root / "prefect").exists()
    status = json.loads(cli("status", "--store", filled.root, "--format", "json").stdout)
    assert {"section": "quarantine", "name": "entries", "value": 1} in status
    assert any(row["section"] == "runs" and "1 updated" in row["value"] for row in status)


def test_forget_can_be_rehearsed(filled):
    arguments = ("forget", "--author", "a0", "--store", filled.root, "--format", "json")
    assert json.loads(cli(*arguments, "--dry-run").stdout) == [{"post_id": "p3"}, {"post_id": "p6"}]
    assert len(whattree.open(filled.root).posts) == 7
    cli(*arguments)
    assert len(whattree.open(filled.root).posts) == 5


def test_the_api_gives_data_frames(filled):
    store = whattree.open(filled.root)
    assert store.sql("SELECT likes FROM posts WHERE post_id = ?", ["p1"]).likes.tolist() == [10]
    assert len(store.view("comments")) == 3
    assert {"feature", "tier", "effect"} <= set(store.hits().columns)
    assert {"feature", "direction"} <= set(store.trends().columns)


def test_commands_that_only_read_import_nothing_heavy(filled):
    script = (
        "import sys; from whattree.cli import main\n"
        "for a in (['--help'], ['sql', 'FROM posts', '--store', sys.argv[1]]):\n"
        "    main(a, standalone_mode=False)\n"
        "print({'prefect', 'torch', 'pandas', 'great_expectations', 'jieba'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, filled.root], text=True)
    assert printed.splitlines()[-1] == "set()"


def test_the_api_asks_reviews_and_briefs(filled):
    store = whattree.open(filled.root)
    assert {"answer", "sources", "steps"} <= set(store.ask("标题用哪些维度描述？"))
    assert {"strengths", "issues", "options", "rules", "warnings"} <= set(store.review("p1"))
    assert store.brief("蛋糕")["topic"] == "蛋糕"
    assert len(store.search("蛋糕")) == 6


def test_an_error_is_json_when_the_log_is(tmp_path, monkeypatch):
    monkeypatch.setenv("WHATTREE_LOG_FORMAT", "json")
    result = cli("hits", "--store", tmp_path / "none")
    entry = json.loads(result.stderr)
    assert (result.exit_code, entry["level"]) == (2, "ERROR")
    assert "whattree ingest" in entry["message"]
