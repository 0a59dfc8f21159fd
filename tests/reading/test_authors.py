"""Authors' tables join their posts in the store, in any order."""

import hashlib

import pytest

from tests.support import cli, query, store_at
from whattree.tasks.ingest.refresh import refresh
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ops.forget import forget
from whattree.tasks.store.gate import Verdict

ANN, BO = "5a0000000000000001ab00aa", "5a0000000000000001ab00bb"
FOLLOWERS = "SELECT author_id, followers FROM posts ORDER BY post_id"


def hashed(author):
    return hashlib.sha256(author.encode()).hexdigest()[:16]


def creator(author, name, fans, day=0):
    return {
        "user_id": author, "nickname": name, "desc": "爱喝咖啡的人", "follows": 3, "fans": fans,
        "interaction": 900, "tag_list": "{}", "last_modify_ts": 1760000100456 + day * 86_400_000,
    }  # fmt: skip


@pytest.fixture(autouse=True)
def _only_reading(monkeypatch, request):
    if "untitled" not in request.node.name:
        monkeypatch.setattr("whattree.tasks.ingest.publish.check_batch", lambda _: Verdict())
    for module in ("ingest.run", "ops.forget"):
        monkeypatch.setattr(f"whattree.tasks.{module}.refresh", lambda *_, **__: None)


@pytest.fixture
def store(tmp_path):
    return store_at(tmp_path / "store", media=False)


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (2, 1, 0)])
def test_any_order_of_arrival(put, note, store, order):
    masked = note(2, user_id=..., creator_hash=hashed(BO), nickname="小***波")
    files = [
        put("a.jsonl", [note(1, user_id=ANN), masked]),
        put("b.csv", [creator(ANN, "豆子", "4500"), creator(BO, "小波", "1万+")]),
        put("c.csv", [creator(ANN, "豆子", "4200", day=9)]),
    ]
    for index in order:
        ingest([files[index]], store)
    assert query(store, FOLLOWERS) == [(ANN, 4200), (BO, 10000)]
    assert query(store, "SELECT floors FROM posts ORDER BY post_id") == [([],), (["followers"],)]
    batch, again = store.manifest().batch, ingest(files, store)
    assert (again.unchanged, again.joined, store.manifest().batch) == (2, 0, batch)


def test_a_list_of_accounts_joins_by_a_nickname_that_one_account_bears(put, note, store):
    others = [f"5a0000000000000001ab00c{n}" for n in range(3)]
    names = zip([ANN, BO, *others], ["豆子", "小波", "小波", "momo", "阿青"], strict=True)
    put("a.jsonl", [note(n, user_id=key, nickname=name) for n, (key, name) in enumerate(names)])
    put("b.jsonl", [note(4, user_id=others[2], nickname="阿青", fans=77)])
    accounts = [["达人昵称", "小红书号", "粉丝总数", "平均点赞", "最新笔记标题"]]
    accounts += [
        [n, f"9{i}", "3.2万", 80, "早安"] for i, n in enumerate(["豆子", "小波", "momo", "阿青"])
    ]
    tally = ingest([put("c.xlsx", accounts).parent], store)
    assert [followers for _, followers in query(store, FOLLOWERS)] == [32000, None, None, None, 77]
    assert (tally.profiles, tally.joined, tally.rejects) == (4, 1, [])


@pytest.mark.parametrize("named", [ANN, hashed(ANN)])
def test_a_forgotten_author_has_no_profile_and_gets_none(put, note, store, named):
    put(
        "a.jsonl",
        [note(1, user_id=..., creator_hash=hashed(ANN)), note(2, user_id=BO, nickname="小波")],
    )
    put("b.csv", [creator(ANN, "豆子", 45), creator(BO, "小波", 12)])
    folder = put("c.csv", [["账号名称", "粉丝数"], ["豆子", 46]]).parent
    ingest([folder], store)
    forget(store, authors=[named])
    assert query(store, "SELECT author_name FROM author_profiles") == [("小波",)]
    ingest([folder], store)
    assert query(store, FOLLOWERS) == [(BO, 12)]
    assert query(store, "SELECT author_name FROM author_profiles") == [("小波",)]


def test_an_untitled_post_with_counts_is_stored(put, store):
    rows = [
        ["标题", "发布时间", "点赞"],
        ["早安", "2025-03-03 10:00", 5],
        ["", "2025-03-04 11:00", 9],
    ]
    path = put("a.csv", [*rows, ["", "", 14]])
    assert [reject.row for reject in ingest([path], store).rejects] == [4]
    assert query(store, "SELECT title, likes FROM posts ORDER BY 2") == [("早安", 5), ("", 9)]
    assert ingest([path], store).unchanged == 2
    refresh(store)
    assert cli("report", "--out", store.root / "r.html", "--store", store.root).exit_code == 0


def test_a_store_remembers_a_mapping_for_the_same_headers(put, tmp_path):
    mapping = put("columns.yaml", "大字: title\n热度: likes\n")
    first = store_at(tmp_path / "store", media=False, reading__mapping=mapping)
    ingest([put("a.csv", "大字,热度\n早安猫猫,3\n")], first)
    store = store_at(tmp_path / "store", media=False)
    ingest(
        [put("b.csv", "热度,大字\n4,晚安狗狗\n"), put("c.csv", "标题,正文,热度\n午安,小鸟,5\n")],
        store,
    )
    assert query(store, "SELECT likes FROM posts ORDER BY 1") == [(3,), (4,), (None,)]
