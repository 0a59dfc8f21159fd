"""What is praised and faulted in each brand, on made-up posts."""

import json
import shutil

import pytest

import whattree
from tests.support import cli, export, post, store_at
from whattree.tasks.brands import study_brands, verdicts
from whattree.tasks.brands.reputation import hear
from whattree.tasks.ingest.run import ingest

SETTINGS = """
brands:
  own: 露白集
  competitors: [{name: 禾茉, products: ["小蓝罐?"], context: [面霜]}, 澄屿]
"""
POSTS = [
    ("面霜合集", "今年用过的面霜都在这里。", ["露白集我一涂就长痘", "禾茉很保湿<b>", "澄屿好用吗"]),
    ("面霜怎么选", "聊聊面霜。", ["网上都说澄屿很好用", "露白集小蓝罐面霜太油了"]),
    ("澄屿面霜用后感", "上妆总是卡粉起皮，烦死了。\n味道很好闻。价格很便宜。", ["太棒了"]),
    ("洗发水记录", "禾茉的洗发水太难用了。", []),
    ("本月新品", "露白集面霜的保湿效果特别好。", []),
]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reputation")
    posts = [
        post(
            n,
            comments=comments,
            multimedia_content={"text": {"title": title, "body": body}},
            creator_info={"id": f"a{n}", "name": "露白集官方" if title == "本月新品" else "路人"},
        )
        for n, (title, body, comments) in enumerate(POSTS)
    ]
    ingest([export(folder / "p.jsonl", posts)], store_at(folder / "store"))
    (folder / "store" / "settings.yaml").write_text(SETTINGS, encoding="utf-8")
    return folder / "store"


@pytest.fixture(scope="module")
def heard(made):
    rows = hear(study_brands(store_at(made))).passages
    return {"".join(row["parts"]): (row["brand"], row["side"]) for row in rows}


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("一涂就长痘", ("露白集", "negative")),
        ("小蓝罐", ("露白集", "negative")),
        ("很保湿", ("禾茉", "positive")),
        ("很好闻", ("澄屿", "positive")),
        ("好用吗", None),
        ("网上都说", None),
        ("卡粉起皮", None),
        ("太棒了", None),
        ("效果特别好", None),
    ],
)
def test_each_verdict_goes_to_its_brand_and_the_rest_to_none(heard, words, verdict):
    assert {said for quote, said in heard.items() if words in quote} == {verdict} - {None}


def test_a_product_name_after_another_brand_is_no_mention(made):
    assert "小蓝罐" not in set(whattree.open(made).brands(show="mentions")["words"])


def test_a_topic_leaves_other_goods_out(made):
    def complaints(**topic):
        return str(whattree.open(made).brands(show="opinions", **topic)["complaints"].tolist())

    assert "洗发水" in complaints() and "洗发水" not in complaints(topic="面霜")
    assert "长痘" in complaints(topic="面霜")
    result = cli("brands", "--topic", "拖拉机", "--store", made)
    assert result.exit_code and "No post is about" in result.stderr


def test_what_a_model_read_of_a_voice_replaces_the_local_reading(made, tmp_path):
    store = store_at(shutil.copytree(made, tmp_path / "store"))
    with store.connect() as con:
        rows = con.sql(
            "SELECT * REPLACE ('model' AS source, '澄屿' AS target, 'negative' AS polarity) "
            "FROM opinions WHERE post_id = 'p2' AND quote = '价格很便宜'"
        ).to_arrow_table()
    store.commit({"opinions": rows})
    heard = hear(study_brands(store))
    assert not heard.quoted("澄屿", "positive") and len(heard.quoted("澄屿", "negative")) == 1


def written(store, out):
    result = cli("brands", "--show", "opinions", "--out", out, "--store", store, "--format", "json")
    assert json.loads(result.stdout), result.stderr
    return out.read_text(encoding="utf-8"), result.stderr


def test_the_page_says_first_that_the_data_is_thin(made, tmp_path):
    page, _ = written(made, tmp_path / "voices.html")
    page = page[page.index("<h1") :]
    assert page.index("样本太少") < page.index("<blockquote") and "<table" not in page
    assert "一涂就长痘" in page and "很保湿<b>" not in page


def test_the_analyst_strikes_confirms_and_sums_up(made, tmp_path, monkeypatch):
    store = shutil.copytree(made, tmp_path / "store")
    monkeypatch.setattr(verdicts, "_FAULTED", 2)  # Every complaint is now in doubt.
    assert "长痘" not in written(store, tmp_path / "before.html")[0]
    edits = "brands: {summary: 先改肤感, strike: [很保湿, 没这句], confirm: [就长痘]}"
    (store / "report.yaml").write_text(edits, encoding="utf-8")
    page, said = written(store, tmp_path / "after.html")
    assert "先改肤感" in page and "长痘" in page and "很保湿" not in page
    assert "没这句" in said


@pytest.mark.parametrize("flags", [("--out", "a.html"), ("--show", "opinions", "--out", "a.txt")])
def test_out_is_refused_where_there_is_no_such_page(made, flags):
    result = cli("brands", *flags, "--store", made)
    assert result.exit_code == 2 and "--out" in result.stderr


def test_a_brand_that_was_left_or_is_a_yardstick_gets_none_of_anothers_verdicts(tmp_path):
    texts = [
        ("禾茉转兰蔻一周的感受", "味道很好闻。价格很便宜。比禾茉保湿。"),
        ("新面霜到了", "和澄屿相比，质地太油腻了。"),
    ]
    posts = [
        post(n, multimedia_content={"text": {"title": title, "body": body}})
        for n, (title, body) in enumerate(texts)
    ]
    ingest([export(tmp_path / "p.jsonl", posts)], store_at(tmp_path / "store"))
    (tmp_path / "store" / "settings.yaml").write_text(SETTINGS, encoding="utf-8")
    rows = hear(study_brands(store_at(tmp_path / "store"))).passages
    assert {(row["brand"], row["side"]) for row in rows} <= {("禾茉", "negative")}
