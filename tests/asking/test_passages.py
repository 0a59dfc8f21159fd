import pytest

from tests.report import stores
from whattree.schemas.asking import Question
from whattree.tasks.asking import Asker


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    posts = [
        stores.post("heading", "日常", "挑榴莲的窍门：\n刺要软。\n柄要粗。\n#水果[话题]#"),
        stores.post("clause", "周末", "在挑榴莲的时候，先闻一闻有没有香味。"),
        stores.post("echo", "榴莲怎么挑？", "#榴莲[话题]#"),
        stores.post("priced", "蛋糕到了", "这个蛋糕花了68元。"),
        stores.post("unpriced", "发工资", "有钱了就去买蛋糕。"),
    ]
    said = {"priced": ["求链接", "太好看了", "太贵了，踩雷"], "clause": ["求链接"]}
    store = stores.build(tmp_path_factory.mktemp("passages") / "store", posts, said)
    with Asker(store.root, store.settings) as asker:
        yield lambda text: asker.ask(Question(text, None, None))


def quoted(answer):
    return {source.where.split()[1].rstrip(","): source.text for source in answer.sources}


def test_a_heading_runs_on_a_clause_is_completed_and_an_echo_is_left_out(ask):
    assert quoted(ask("榴莲怎么挑？")) == {
        "heading": "挑榴莲的窍门： 刺要软。 柄要粗。",
        "clause": "在挑榴莲的时候，先闻一闻有没有香味。",
    }


def test_a_passage_must_show_what_is_asked_for(ask):
    assert "unpriced" not in quoted(ask("蛋糕多少钱"))
    assert ask("蛋糕需要什么工具").basis == "nothing"


def test_commenters_are_counted_by_subject_and_sort(ask):
    assert "询问 · 购买渠道：2 条，2 篇" in ask("评论里大家在问什么").answer
    answer = ask("蛋糕的评论区在吐槽什么").answer
    assert "太贵了" in answer and "求链接" not in answer
