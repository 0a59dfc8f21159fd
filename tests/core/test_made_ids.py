"""Sheets with no ids, as spreadsheets save them again."""

import unicodedata

import pytest

from tests.support import query, store_at
from whattree.schemas.settings import Settings
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ops.forget import forget
from whattree.tasks.reading import read_exports

pytestmark = pytest.mark.usefixtures("quick")

HEADER = "标题,正文,作者,发布时间,点赞数,评论列表"
ROWS = ("Café 探店,拿铁很好喝,Zoé,{},10,好喝吗 || très bon", "早餐,今天吃了蛋糕,小岛,{},20,求做法")
SAVED = {
    "as exported": ("2026-03-04 20:15:30", "2026-03-25 08:00:59"),
    "without seconds": ("2026/3/4 20:15", "2026/3/25 8:00"),
    "day first": ("4/3/2026 20:15", "25/3/2026 8:00"),
    "month first": ("3/4/2026 20:15", "3/25/2026 8:00"),
    "decomposed": ("2026-03-04 20:15:30", "2026-03-25 08:00:59"),
    "day first, with nothing to show it": ("4/3/2026 20:15", "2026-03-25 08:00"),
}


def sheet(folder, form):
    text = "\n".join([HEADER, *map(str.format, ROWS, SAVED[form])])
    path = folder / f"{form}.csv"
    path.write_text(unicodedata.normalize("NFD" if form == "decomposed" else "NFC", text), "utf-8")
    return path


def ids(paths, home):
    with read_exports(paths, Settings(), home / "media") as reading:
        return {a.post_id: sorted(c.comment_id for c in a.comments) for a in reading.arrivals()}


def test_every_saving_gives_the_same_ids(tmp_path):
    *plain, unclear = (sheet(tmp_path, form) for form in SAVED)
    first = ids(plain[:1], tmp_path)
    assert sorted(map(len, first.values())) == [1, 2]
    assert all(ids([path], tmp_path) == first for path in plain)
    assert ids([unclear, *plain], tmp_path) == first


def test_the_same_words_on_swapped_days_are_two_posts(tmp_path):
    path, store = tmp_path / "daily.csv", store_at(tmp_path / "store")
    for day in ("2026-03-04", "2026-04-03"):
        path.write_text(f"{HEADER}\n打卡,今天也跑步了,小岛,{day},1,\n", encoding="utf-8")
        ingest([path], store)
    assert len(query(store, "FROM posts")) == 2


def test_a_post_is_stored_once_and_stays_forgotten(tmp_path):
    store = store_at(tmp_path / "store")
    ingest([sheet(tmp_path, "day first, with nothing to show it")], store)
    ingest([sheet(tmp_path, "as exported")], store)
    assert query(
        store, "SELECT count(published_at), (SELECT count(*) FROM comments) FROM posts"
    ) == [(2, 3)]
    forget(store, posts=query(store, "SELECT post_id FROM posts WHERE likes = 10")[0])
    ingest([sheet(tmp_path, form) for form in SAVED], store)
    assert query(store, "SELECT title FROM posts") == [("早餐",)]
