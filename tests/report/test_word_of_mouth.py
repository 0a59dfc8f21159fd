"""Opinions in a store. All the posts are made up."""

import json
import shutil
from pathlib import Path

import pytest

import whattree
from tests.support import cli, export, post, query, store_at
from whattree.tasks.comments.word_of_mouth import Reputation, surely_quoted
from whattree.tasks.ingest.run import ingest
from whattree.tasks.report.compose import compose

BODIES = (
    "保温效果特别好，但是太重了",
    "保温效果很不错。保温效果真的很棒",
    "太重了，不想带出门 <b>",
    "今天带它去了公园",
)


def review(number, **more):
    made = post(number, body=BODIES[number], creator_info={"id": f"a{number}"}, **more)
    made["multimedia_content"]["text"] |= {"title": "新买的保温杯", "hashtags": []}
    return made


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    home = tmp_path_factory.mktemp("opinions")
    store = store_at(home / "store", media=False)
    ingest([export(home / "posts.jsonl", map(review, range(len(BODIES))))], store)
    return store


def test_an_export_with_no_comments_has_its_word_of_mouth(reviewed):
    result = cli("opinions", "--store", reviewed.root, "--format", "json")
    rows = {(row["target"], row["aspect"]): row for row in json.loads(result.stdout)}
    effect, size = rows["保温杯", "使用效果"], rows["保温杯", "大小分量"]
    assert (effect["positive"], effect["negative"], effect["posts"]) == (2, 0, 2)
    assert (size["negative"], set(size["complaints"])) == (2, {"但是太重了", "太重了"})
    english = whattree.open(reviewed.root).opinions(post="p2", lang="en")
    assert "size and amount" in set(english["aspect"]) and english["posts"].max() == 1

    section = compose(reviewed, "zh").partition('<section id="opinions">')[2].partition("</sec")[0]
    assert all(words in section for words in ("保温杯", "使用效果", "好评 2", "但是太重了"))


def test_opinions_follow_later_comments_and_go_with_their_post(reviewed, tmp_path):
    store = store_at(shutil.copytree(reviewed.root, tmp_path / "store"), media=False)
    said = "SELECT comment_id IS NULL, polarity, quote FROM opinions WHERE post_id = 'p0'"
    before = query(store, said)
    ingest([export(tmp_path / "later.jsonl", [review(0, comments=["质量太差了"], day=2)])], store)
    assert sorted(query(store, said)) == sorted([*before, (False, "negative", "质量太差了")])
    assert whattree.open(store.root).commenters()[["sort", "concern"]].values.tolist() == [
        ["complaints", "质量"]
    ]

    assert cli("forget", "--post", "p0", "--store", store.root).exit_code == 0
    assert query(store, said) == [] != query(store, "FROM opinions")


def test_a_comparison_is_neither_praise_nor_complaint(reviewed, tmp_path):
    store = store_at(shutil.copytree(reviewed.root, tmp_path / "store"), media=False)
    later = review(0, comments=["这个保温杯比安耐晒差远了"], day=2)
    ingest([export(tmp_path / "later.jsonl", [later])], store)
    sides = query(store, "SELECT DISTINCT polarity FROM opinions WHERE comment_id IS NOT NULL")
    assert len(sides) == 2 and whattree.open(store.root).commenters().empty


def test_among_several_brands_one_gets_only_what_its_own_sentence_says(reviewed, tmp_path):
    store = store_at(shutil.copytree(reviewed.root, tmp_path / "store"), media=False)
    later = post(9, body="华为的续航很不错。\n非常轻便。\n以上是和OPPO比的。")
    ingest([export(tmp_path / "later.jsonl", [later])], store)
    assert len(query(store, "FROM opinions WHERE target = '华为'")) == 2
    asked = ("brands", "--brand", "华为", "--show", "opinions", "--format", "json")
    (row,) = json.loads(cli(*asked, "--store", store.root).stdout)
    assert row["praise"] == ["华为的续航很不错"]


def test_a_client_is_shown_only_sure_quotes():
    def aspect(name, voices, *confidences):
        quotes = [{"confidence": each, "sure": each > 0.9} for each in confidences]
        return {"aspect": name, "positive": voices, "negative": 0, "quotes": quotes}

    rows = [aspect("价格", 2, 0.99, 0.8), aspect("外观", 2, 0.8, 0.8), aspect("质量", 1, 0.8)]
    shown = surely_quoted(Reputation("保温杯", 5, 5, 0, 5, rows)).aspects
    assert shown == [aspect("价格", 2, 0.99), aspect("外观", 2)]


def test_a_store_from_before_opinions_says_what_to_run(tmp_path):
    old = shutil.copytree(Path(__file__).parents[1] / "stores" / "format-1", tmp_path / "old")
    for command in (["opinions"], ["commenters"], ["sql", "FROM opinions"]):
        assert "whattree rebuild" in cli(*command, "--store", old).stderr


@pytest.mark.slow
def test_a_stores_pack_adds_an_aspect_by_examples(tmp_path):
    pack = tmp_path / "store" / "packs" / "general"
    (pack / "examples").mkdir(parents=True)
    (pack / "aspects.yaml").write_text("cues: {aspect: {pets: {zh: 宠物友好}}}", "utf-8")
    taught = dict.fromkeys(["对狗狗很友好", "可以带宠物太好了", "带猫入住很方便"], "positive")
    taught |= dict.fromkeys(["不让带宠物", "对宠物不友好"], "negative")
    lines = ["text\tpolarity\taspect", *(f"{text}\t{side}\tpets" for text, side in taught.items())]
    (pack / "examples" / "pets.tsv").write_text("\n".join(lines), "utf-8")
    store = store_at(tmp_path / "store", media=False)
    ingest([export(tmp_path / "p.jsonl", [post(1, body="这家对宠物特别友好，很满意")])], store)
    assert ("宠物友好", "positive") in query(store, "SELECT aspect, polarity FROM opinions")
