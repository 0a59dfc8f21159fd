import json

import pytest

import whattree
from tests.support import cli


def listed(store, *words):
    result = cli("commenters", *words, "--store", store.root, "--format", "json")
    rows = {(row["sort"], row["concern"]): row for row in json.loads(result.stdout)}
    return rows, result.stderr


def test_comments_are_counted_by_sort_and_concern(rich):
    rows, said = listed(rich)
    price = rows["asks", "价格"]
    assert (price["comments"], price["posts"]) == (8, 4)
    assert set(price["quotes"]) == {"这个多少钱？", "请问多少钱呀？"}
    assert {sort for sort, _ in rows} == {"asks", "praise", "complaints"}
    assert "4 篇笔记下有 24 条评论，其中 20 条" in said
    assert len(whattree.open(rich.root).commenters()) == len(rows)


def test_one_post_in_english(rich):
    rows, said = listed(rich, "--post", "p1", "--lang", "en")
    assert rows["asks", "price"]["comments"] == 2
    assert "6 comments under 1 post" in said


def test_a_topic_with_no_comments_says_what_to_do(odd):
    rows, said = listed(odd, "连衣裙")
    assert not rows and "连同评论一起导出" in said


@pytest.mark.parametrize(("option", "says"), [("--post", "no post"), ("--category", "There are")])
def test_a_wrong_filter_is_an_error(odd, option, says):
    result = cli("commenters", option, "nowhere", "--store", odd.root)
    assert result.exit_code == 2 and says in result.stderr
