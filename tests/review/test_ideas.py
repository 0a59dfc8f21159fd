"""A brief's ideas, on made-up posts about hair dye whose titles say 发色."""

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
