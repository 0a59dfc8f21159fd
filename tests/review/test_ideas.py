"""A brief's ideas, on made-up posts about hair dye whose titles say 发色."""

import shutil

import pytest

from tests.support import cli, export, post, store_at
from whattree.tasks.brief.plan import brief
from whattree.tasks.ingest.run import ingest

# A title, its author, its likes and its comments.
WRITTEN = [
    *((f"学生党的发色第{n}版", f"小林{n}", 900 + n, []) for n in range(4)),
    *((f"青禾发色第{n}版", f"青禾{n}号店", 800 + n, []) for n in range(4)),
    *((f"通勤发色第{n}版", f"阿青{n}", 20 + n, []) for n in range(4)),
    ("我们的新发色", "云杉堂", 3000, []),
    ("学生也能选的发色", "云杉堂", 700, []),
    ("周一的发色", "路人甲", 60, ["洗了两回就掉色"]),
    ("周二的发色", "路人乙", 61, ["最烦的就是掉色太快"]),
    ("周三的发色", "路人丙", 62, ["一游泳发尾全掉色了"]),
    *((f"第{n}天的发色", f"路人{n}", 63 + n, []) for n in range(13)),
]


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    posts = []
    for n, (title, author, likes, comments) in enumerate(WRITTEN):
        text = {"title": title, "body": f"第{n}次染发。", "hashtags": ["染发"]}
        more = {
            "multimedia_content": {"text": text},
            "creator_info": {"id": author, "name": author},
        }
        posts.append(post(n, likes=likes, comments=comments, **more))
    posts += [post(n, likes=70, creator_info={"id": f"b{n}"}) for n in range(100, 140)]
    home = tmp_path_factory.mktemp("ideas")
    ingest([export(home / "posts.jsonl", posts)], store_at(home / "store"))
    (home / "store" / "settings.yaml").write_text("brands: {own: 云杉堂}", "utf-8")
    return store_at(home / "store")


@pytest.fixture(scope="module")
def made(store):
    return brief("染发", store)


def test_ideas_are_of_different_kinds(made):
    names = ["染发：写给「学生」", "染发：讲清「掉色」怎么办", "给我们的《我们的新发色》写续篇"]
    assert [idea["name"] for idea in made["ideas"]] == names


def test_an_idea_has_its_evidence_and_says_what_we_have(made):
    angle, trouble, _ = (idea["lines"] for idea in made["ideas"])
    assert angle["why"].startswith("5 位作者写过 5 篇，其中 5 篇")
    assert "学生党的发色" in angle["model"] and "《学生也能选的发色》" in angle["ours"]
    assert "3 处" in trouble["why"] and trouble["readers"].count("掉色") == 2
    assert "ours" not in trouble, "we may have said it in other words"


def test_a_chains_own_name_is_no_angle(made):
    assert "通勤" in (angles := [row["feature"] for row in made["angles"]])
    assert not any("青禾" in angle for angle in angles)


def test_ideas_are_on_the_page(store, made, tmp_path):
    said = cli("brief", "染发", "--store", store.root, "--out", tmp_path / "b.html").stdout
    page = (tmp_path / "b.html").read_text("utf-8")
    assert all(line in said and line in page for line in made["ideas"][0]["lines"].values())


def test_what_did_worse_is_labelled_and_comes_last(store, made):
    angles = {row["feature"]: row for row in made["angles"]}
    assert (angles["学生"]["standing"], angles["通勤"]["standing"]) == ("better", "worse")
    assert list(angles)[-1] == "通勤" and len(angles["通勤"]["examples"]) == 1
    assert "[表现偏弱] 场景「通勤」" in cli("brief", "染发", "--store", store.root).stdout


def test_a_brief_on_old_posts_says_so_and_is_not_for_this_week(store, tmp_path):
    said = cli("brief", "染发", "--store", store.root, "--out", tmp_path / "b.html").stdout
    for text in (said, (tmp_path / "b.html").read_text("utf-8")):
        assert "笔记只到" in text and "本周选题" not in text and "下周可以写" not in text


def test_a_rivals_post_is_marked_and_is_the_last_choice_of_model(store, tmp_path):
    root = shutil.copytree(store.root, tmp_path / "store")
    (root / "settings.yaml").write_text("brands: {competitors: [云杉堂]}", "utf-8")
    made = brief("染发", store_at(root))
    rivals = {post["title"]: post["rival"] for post in made["cited"].values()}
    assert rivals["我们的新发色"] == "云杉堂" and set(rivals.values()) == {"云杉堂", None}
    assert "涉及竞品云杉堂" in made["best"][0]["evidence"]
    assert "竞品" not in made["ideas"][0]["lines"]["model"]


def test_single_hits_fill_the_ideas_that_are_lacking(store):
    ideas = brief("青禾", store)["ideas"]
    assert ideas and len({idea["examples"][0] for idea in ideas}) == len(ideas)
    assert all("的切入点" in idea["name"] and "一篇的成绩" in idea["evidence"] for idea in ideas)
