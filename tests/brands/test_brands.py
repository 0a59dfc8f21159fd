import json
import random
import shutil
from datetime import date, timedelta

import numpy as np
import pytest

import whattree
from tests.support import cli, export, post, query, store_at
from whattree.schemas.tables import TABLES
from whattree.tasks.brands import track_brands
from whattree.tasks.brands.shifts import find_shift
from whattree.tasks.ingest.run import ingest

SETTINGS = "brands:\n  own: {name: 大疆, accounts: [a0]}\n  competitors: [影石, 尼康]\n"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """影石's posts use a tag that triples likes; 大疆's do not, and its commenters find it dear."""
    folder, rng, posts = tmp_path_factory.mktemp("brands"), random.Random(1), []
    for n in range(400):
        brand = ["大疆", "影石", "影石", "相机"][n % 4]
        tagged = brand != "大疆" and rng.random() < 0.5
        both = "，之前用大疆" if n in (1, 2) else ""
        text = {"title": "出门记录", "hashtags": ["第一视角" if tagged else f"随手{n}号"]}
        text["body"] = f"带{brand}出门{both}。{rng.getrandbits(160):x}"
        posts.append(
            post(
                n,
                likes=round(100 * (3 if tagged else 1) * rng.lognormvariate(0, 0.4)),
                comments=["大疆太贵了<b>"] if n % 80 == 0 else [],
                multimedia_content={"text": text},
                creator_info={"id": f"a{n % 99}"},
            )
        )
    ingest([export(folder / "p.jsonl", posts)], store_at(folder / "store"))
    (folder / "store" / "settings.yaml").write_text(SETTINGS, encoding="utf-8")
    return folder / "store"


def shown(store, *arguments):
    result = cli("brands", *arguments, "--store", store, "--format", "json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout), result.stderr


def test_shares_and_a_sentence_for_the_unmentioned(made):
    rows, said = shown(made, "--brand", "DJI", "--competitor", "insta360", "尼康", "--lang", "en")
    assert [(row["brand"], row["posts"]) for row in rows] == [
        ("DJI", 102),
        ("insta360", 200),
        ("尼康", 0),
    ]
    assert rows[0]["share_low"] < rows[0]["share"] == 102 / 302 < rows[0]["share_high"]
    assert rows[1]["engagement_share"] > rows[1]["share"]
    assert "No post mentions 尼康" in said


def test_a_share_with_no_rival_is_said_to_compare_nothing(made, tmp_path):
    store = shutil.copytree(made, tmp_path / "store")
    (store / "settings.yaml").unlink()
    assert "No competitor is named" in shown(store, "--brand", "DJI", "--lang", "en")[1]


def test_own_accounts_are_told_apart(made):
    rows, _ = shown(made, "--show", "accounts")
    assert {(r["account"], r["posts"]) for r in rows if r["brand"] == "大疆"} == {
        ("own", 5),
        ("others", 100),
    }


def test_a_mention_points_at_its_node(made):
    store = whattree.open(made)
    mentions = store.brands(show="mentions").merge(store.nodes, on=["post_id", "node_id"])
    assert len(mentions) == 302
    assert all(words in what for words, what in zip(mentions.words, mentions.what, strict=True))


def test_the_gap_and_the_position(made):
    (gap,), _ = shown(made, "--show", "gap")
    assert "视角" in gap["feature"] and gap["share_ours"] < 0.1 and gap["examples"]
    (pair,), _ = shown(made, "--show", "together")
    assert (pair["brand_first"], pair["other_first"]) == (0, 2)
    points = {point["kind"]: point for point in shown(made, "--show", "position")[0]}
    assert set(points) == {"weakness", "opening", "threat"}
    assert "价格" in points["weakness"]["says"] and all(p["examples"] for p in points.values())


def test_an_empty_gap_is_explained_beside_other_notes(made):
    rivals = ("--competitor", "大疆", "无此牌")
    rows, said = shown(made, "--brand", "影石", *rivals, "--show", "gap")
    assert not rows and "--show features" in said and "没有笔记提到无此牌" in said


@pytest.mark.parametrize(
    "view",
    [
        "categories",
        "terms",
        "places",
        "features",
        "comments",
        "gap",
        "position",
        "together",
        "posts",
    ],
)
def test_every_view_copes_with_brands_that_nobody_names(made, view):
    _, said = shown(made, "--brand", "无此牌", "--competitor", "亦无此牌", "--show", view)
    assert "没有笔记提到无此牌" in said


def test_unlisted_brands_are_suggested(made):
    rows, _ = shown(made, "--brand", "DJI", "--competitor", "尼康", "--show", "suggest")
    assert [(row["brand"], row["category"]) for row in rows] == [("影石", "数码科技")]


def test_text_files_are_classed_with_no_store(tmp_path):
    texts = {
        "direct": "首选影石，其次大疆",
        "indirect": "推荐Osmo",
        "competitor_only": "推荐影石",
        "none": "无",
    }
    files = []
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="gb18030")
        files += ["--file", tmp_path / name]
    rows, _ = shown(tmp_path / "no store", "--brand", "大疆", "--competitor", "影石", *files)
    assert [row["class"] for row in rows] == list(texts) and rows[0]["rank"] == 2


def test_the_report_has_a_section_with_the_posts(made, tmp_path):
    page = whattree.open(made).report(tmp_path / "r.html", lang="en").read_text(encoding="utf-8")
    section = page[page.index('id="brands"') :].partition("</section>")[0]
    assert "Weakness" in section and 'data-post="p' in section
    assert "太贵了&lt;b&gt;" in section and "No post mentions 尼康" in section


def test_nights_are_recorded_and_a_real_jump_is_told_once(made, tmp_path):
    store = store_at(shutil.copytree(made, tmp_path / "store"))
    day = date(2026, 7, 1)
    earlier = [(str(day - timedelta(1 + n // 40)), f"p{n}", None) for n in range(400)]
    store.commit({"first_seen": TABLES["first_seen"].from_tuples(earlier)})

    def night(number, bodies):
        posts = [
            post(
                1000 * number + n,
                creator_info={"id": f"b{n}"},
                multimedia_content={"text": {"title": "出门记录", "body": body}},
            )
            for n, body in enumerate(bodies)
        ]
        ingest([export(tmp_path / f"{number}.jsonl", posts)], store)
        return [alert.key.split(":")[:2] for alert in track_brands(store, day + timedelta(number))]

    usual = ["带大疆出门", "带影石出门", "带影石出门", "带相机出门"]
    assert night(1, usual * 40) == []
    assert ["jump", "尼康"] in night(2, [*usual * 30, *["带尼康出门"] * 15])
    assert night(3, [*usual * 30, *["带尼康出门"] * 15]) == []
    history = query(
        store, "SELECT posts, rank FROM brand_history WHERE brand = '尼康' ORDER BY night"
    )
    assert history == [(0, 3), (15, 3), (30, 3)]


def test_collecting_more_or_other_searches_is_no_shift():
    totals = np.array([[200.0, 200, 0]] * 20 + [[2000, 20, 500]])
    events = totals * [0.2, 0.01, 0.9]
    assert find_shift(events, totals, 0.001) is None
    events[-1, 0] /= 3
    assert find_shift(events, totals, 0.001).rising is False


def test_a_model_settles_only_the_doubtful(model_server, tmp_path):
    from whattree.tasks.brands.views import in_files

    (tmp_path / "a.txt").write_text(
        "还是苹果适合我。\n" + "别的话。" * 20 + "华为也行。", encoding="utf-8"
    )
    store = store_at(
        tmp_path / "s", engine="model", brands__own="苹果", brands__competitors=["华为"]
    )
    model_server.queue({"verdict": "yes"})
    assert in_files(store, [tmp_path / "a.txt"])["brands"][0] == ["苹果", "华为"]
    assert len(model_server.requests) == 1


def test_praise_and_fault_are_given_by_brand_and_aspect_with_quotes(made):
    (row,), _ = shown(made, "--show", "opinions")
    assert (row["brand"], row["aspect"], row["negative"]) == ("大疆", "价格", 5)
    assert row["complaints"][0].startswith("大疆太贵了")


def test_few_voices_are_quoted_and_not_counted(made):
    named = ("--brand", "大疆", "--competitor", "影石", "--show", "opinions", "--lang", "zh")
    result = cli("brands", *named, "--store", made)
    head, *rows = (line.split() for line in result.stdout.splitlines())
    assert "差评" not in head and rows[0][:3] == ["大疆", "差评", "价格"]
    assert {row[0] for row in rows} == {"大疆"} and "分别搜索大疆、影石" in result.stderr
    assert (
        "样本太少" in result.stderr and "影石：200 篇笔记、0 条评论提到。没有读到" in result.stderr
    )


def test_mentions_left_out_for_doubt_are_counted_and_can_be_had(made):
    (row, *_), said = shown(made, "--brand", "出门?", "--lang", "en")
    assert row["posts"] + row["doubted_posts"] == 400 and row["doubted_posts"]
    assert f"{row['doubted_posts']} more posts were left out" in said
    least = said.split("--threshold ")[1].split()[0]
    assert shown(made, "--brand", "出门?", "--threshold", least)[0][0]["posts"] == 400


@pytest.mark.parametrize(
    ("show", "cause"),
    [("together", "No post names two"), ("comments", "No comment names"), ("opinions", "No prai")],
)
def test_an_empty_answer_names_its_cause(made, show, cause):
    rows, said = shown(
        made, "--brand", "影石", "--competitor", "尼康", "--show", show, "--lang", "en"
    )
    assert not rows and cause in said
