"""A brief and a review on a store too small for any test to pass."""

import shutil

import pytest

from tests.support import cli, export, post, store_at
from whattree.tasks.brief.description import find_angles
from whattree.tasks.brief.plan import brief
from whattree.tasks.brief.readers import Readers
from whattree.tasks.findings import load_corpus
from whattree.tasks.ingest.run import ingest
from whattree.tasks.review.run import review
from whattree.tasks.review.topic import find_topic
from whattree.tasks.store.demo import DEMO

TITLES = ["油皮必看的5款面膜", "学生党面膜怎么选？", "全网最强面膜攻略", "熬夜后的蚕丝面膜"]
COMMENTS = ["用了两次就长痘", "这款我也长痘", "孕妇能用吗？", "这个卸妆油孕妇能用吗？"]


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    def worded(n, title, body, **more):
        text = {
            "title": title,
            "body": f"护肤第{n}天，{body}",
            "hashtags": ["面膜", "根治痘痘", f"周{n}"],
        }
        made = {"multimedia_content": {"text": text}, "creator_info": {"id": f"a{n}"}}
        return post(n, metrics={"likes": 900 - 200 * (n % 4) + n}, **made, **more)

    posts = [worded(n, TITLES[n % 4], "很保湿，性价比很高。") for n in range(12)]
    posts[0] = worded(0, TITLES[0], "很保湿。", comments=COMMENTS)
    posts[4] = worded(4, "油皮的面膜日记", "很保湿。本期视频的赞助来自一家面膜厂。")
    posts += [worded(n, "洗面奶", "泡沫很多。") for n in range(12, 26)]
    for each in posts[12:]:
        each["multimedia_content"]["text"]["hashtags"] = []
    home = tmp_path_factory.mktemp("topic")
    ingest([export(home / "posts.jsonl", posts)], store_at(home / "store"))
    return store_at(home / "store")


@pytest.fixture(scope="module")
def made(store):
    return brief("面膜", store)


def test_a_brief_describes_where_nothing_is_tested(made):
    assert not made["titles"] and not made["outline"]
    assert [row["feature"] for row in made["angles"]] == ["油皮", "学生"], "no 蚕丝面膜 did well"
    assert made["hooks"][0]["example_titles"] == TITLES[:2]
    assert made["pains"][0]["quotes"] == COMMENTS[:2]
    assert made["questions"][0]["quotes"] == COMMENTS[2:3], "none on another product"
    assert made["best"][0]["name"] == made["covers"][0]["name"] == TITLES[0]
    assert made["hashtags"][0]["feature"] == "面膜"


def test_the_word_before_the_topics_narrows_it(store):
    angles = find_angles(find_topic("面膜", store, load_corpus(store)), store.knowledge())
    assert "蚕丝面膜" in [angle.usage.feature for angle in angles]


def test_an_advert_is_named_and_is_no_model(made):
    assert "“油皮的面膜日记”（像是广告）" in "".join(made["notes"])
    assert "油皮的面膜日记" not in [post["title"] for post in made["cited"].values()]


def test_what_breaks_a_rule_is_not_offered(made):
    assert "根治痘痘" not in [row["feature"] for row in made["hashtags"]]
    assert not any("最强" in "".join(row["example_titles"]) for row in made["hooks"])


@pytest.mark.parametrize(
    ("text", "parts", "posts"),
    [("护肤面膜", ["面膜"], 12), ("油皮面膜", ["油皮", "面膜"], 3), ("潜水面膜", ["面膜"], 12)],
)
def test_a_compound_finds_what_its_parts_find(store, text, parts, posts):
    topic = find_topic(text, store, load_corpus(store))
    assert (topic.parts, len(topic.ids)) == (parts, posts)


def test_a_brief_is_written_as_a_page(store, tmp_path):
    said = cli("brief", "面膜", "--store", store.root, "--out", tmp_path / "b.html").stdout
    page = (tmp_path / "b.html").read_text("utf-8").partition("<body>")[2]
    assert COMMENTS[2] in said and COMMENTS[2] in page
    assert "<mark>油皮</mark>必看" in page and "--" not in page


def test_a_draft_is_told_what_the_topics_best_posts_do(store, draft):
    writing = review(draft("我的面膜", "它很保湿。"), store.root)["findings"]["writing"]
    hook, scene, benefit = writing["comments"]
    assert writing["topic"] == "面膜"
    assert [row["advice"] for row in (hook, scene, benefit)] == ["add_hook", "add_scene", "verify"]
    assert "没有核对" in benefit["comment"] and "保持" not in benefit["comment"]
    assert scene["best"][0]["feature"] == "学生" and scene["best"][0]["quote"].startswith("学生")


def test_a_hook_that_did_worse_than_its_topic_is_neither_offered_nor_kept(tmp_path, draft):
    # The question is common among the best, and yet most of its posts flop.
    titles = ["面膜怎么选？"] * 3 + ["我的5款面膜"] * 6 + ["面膜日记"] * 9 + ["面膜怎么选？"] * 10
    posts = [
        post(
            n,
            metrics={"likes": round(3000 * 0.85**n)},
            multimedia_content={"text": {"title": title, "body": f"护肤第{n}天，很保湿。"}},
            creator_info={"id": f"a{n}"},
        )
        for n, title in enumerate(titles)
    ]
    ingest([export(tmp_path / "posts.jsonl", posts)], store_at(tmp_path / "store"))
    report = review(draft("面膜怎么选？", "它很保湿。"), tmp_path / "store")
    hook = report["findings"]["writing"]["comments"][0]
    assert hook["advice"] == "weak_hook"
    assert [way["quote"] for way in hook["best"]] == ["我的5款面膜"]


def test_a_page_on_the_demos_posts_says_that_they_are_made_up(store, draft, tmp_path):
    demo = store_at(shutil.copytree(store.root, tmp_path / "demo"))
    with demo.lock():
        demo.commit(marks={DEMO: "yes"})
    for each, said in ((store, False), (demo, True)):
        cli("review", draft(), "--store", each.root, "--out", tmp_path / "r.html")
        assert ("示例报告" in (tmp_path / "r.html").read_text("utf-8")) == said


def test_a_benefit_that_breaks_a_rule_is_not_moved_into_the_title(store, draft):
    report = review(draft("我的面膜", "它很保湿，孕妇宝宝放心涂。"), store.root)
    assert [row["text"] for row in report["rules"]] == ["孕妇宝宝放心涂"]
    benefit = report["findings"]["writing"]["comments"][-1]
    assert "保湿" in benefit["comment"] and "放心" not in benefit["comment"]


def test_a_trouble_that_is_denied_is_a_benefit(store, draft):
    report = review(draft("我的面膜", "敷完上妆不搓泥。"), store.root)
    assert [use["feature"] for use in report["findings"]["writing"]["comments"][-1]["own"]] == [
        "不搓泥"
    ]


@pytest.fixture(scope="module")
def branded(store, tmp_path_factory):
    root = shutil.copytree(store.root, tmp_path_factory.mktemp("branded") / "store")
    brands = "brands: {own: 安热沙, competitors: [{name: 云杉堂, aliases: [杉杉家]}]}"
    (root / "settings.yaml").write_text(brands, "utf-8")
    return store_at(root)


def test_a_sentence_with_a_competitor_is_to_be_checked_and_is_no_benefit(branded, draft):
    report = review(draft("我的面膜", "安热沙很保湿。和杉杉家放一起，性价比很高。"), branded.root)
    assert [(row["rule"], row["level"], row["text"]) for row in report["rules"]] == [
        ("competitor_named", "warning", "和杉杉家放一起，性价比很高")
    ]
    benefit = report["findings"]["writing"]["comments"][-1]["comment"]
    assert "保湿" in benefit and "性价比" not in benefit


def test_a_review_has_no_advert_among_its_best_posts(store, draft):
    writing = review(draft("我的面膜", "它很保湿。"), store.root)["findings"]["writing"]
    assert "日记" not in str(writing)
    posts = {way["feature"]: way["posts"] for way in writing["comments"][1]["best"]}
    assert posts["油皮"] == 2, "the third is the advert"


def test_a_page_with_nothing_found_is_no_clearance(store, draft, tmp_path):
    said = cli("review", draft(), "--store", store.root, "--out", tmp_path / "r.html").stdout
    assert "不等于可以发" in said and "不等于可以发" in (tmp_path / "r.html").read_text("utf-8")


def test_no_angle_answers_a_question_on_another_brands_product(branded):
    readers = Readers(find_topic("面膜", branded, load_corpus(branded)), "zh")
    things = ["蓝胖子", "小棕瓶", "兰蔻", "杉杉家", "Allie", "第一款", "安耐晒面膜"]
    first = readers._questions[0]
    readers._questions = [(*first[:2], first[2]._replace(words=f"油皮能用{t}吗")) for t in things]
    assert readers.question_on("油皮")[1] == "油皮能用安耐晒面膜吗"
