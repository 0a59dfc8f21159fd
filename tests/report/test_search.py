import json
import zlib

import numpy as np
import pytest

from tests.report import stores
from tests.support import cli, store_at
from whattree.schemas.errors import UsageError
from whattree.tasks.networks import sentences as embedding
from whattree.tasks.search import meaning, search


def posts(rows):
    return [row["post_id"] for row in rows]


def test_words_find_the_smallest_element_that_has_them_all(odd):
    (row,) = search(odd, "表情 第二句")
    assert (row["post_id"], row["what"]) == ("astral", "第二句在表情后面。")


def test_a_concept_finds_its_other_names(odd):
    assert posts(search(odd, "连衣裙")) == ["dress", "12345678901234567890"]
    assert [row["what"] for row in search(odd, "cup", modality="image")] == ["蓝色杯子"]


def test_case_width_and_script_do_not_matter_on_either_side(tmp_path):
    titles = {"a": "這條褲腳很長 ＯＯＴＤ", "b": "这条裤脚很长 ootd", "c": "小白裙"}
    store = stores.build(tmp_path, [stores.post(*each) for each in titles.items()])
    for query in ("裤脚很长", "褲腳很長", "Ootd"):
        assert sorted(posts(search(store, query))) == ["a", "b"]
    assert posts(search(store, "連衣裙")) == ["c"]


def test_a_query_is_only_text(odd):
    assert posts(search(odd, "%_")) == ["12345678901234567890"]
    assert search(odd, "' OR 1=1 --") == []


def test_the_command_lists_the_most_liked_first(rich):
    result = cli("search", "拿铁", "--limit", 3, "--store", rich.root, "--format", "json")
    likes = [row["likes"] for row in json.loads(result.stdout)]
    assert len(likes) == 3
    assert likes == sorted(likes, reverse=True)
    assert "--meaning" in cli("search", "没有这句话", "--store", rich.root).stderr


@pytest.mark.parametrize(
    ("query", "options", "says"),
    [(" ", {}, "some words"), ("a", {"kind": "titel"}, "title"), ("a", {"limit": 0}, "limit")],
)
def test_a_wrong_call_says_what_is_right(odd, query, options, says):
    with pytest.raises(UsageError, match=says):
        search(odd, query, **options)


@pytest.fixture
def embedded(monkeypatch):
    """A stand-in model, to test the index and not its quality: a text is its characters."""
    seen = []

    def embed(texts, settings):
        seen.extend(texts)
        vectors = np.zeros((len(texts), embedding.WIDTH), dtype=np.float32)
        for row, text in enumerate(texts):
            for character in text:
                vectors[row, zlib.crc32(character.encode()) % embedding.WIDTH] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    monkeypatch.setattr(embedding, "embed", embed)
    monkeypatch.setattr(meaning, "SHORTLIST", 10)
    return seen


def test_meaning_embeds_a_shortlist_once_and_follows_the_store(embedded, tmp_path):
    lines = [stores.post(f"p{n}", f"平常的第{n}天") for n in range(60)]
    store = stores.build(tmp_path, [*lines, stores.post("sea", "去海边看日落")])
    assert posts(search(store, "海边日落", meaning=True, limit=1)) == ["sea"]
    assert len(embedded) == 1 + meaning.SHORTLIST

    embedded.clear()
    assert posts(search(store, "海边日落", meaning=True, limit=1)) == ["sea"]
    assert not embedded

    stores.build(tmp_path, [stores.post("later", "海边日落")])
    assert posts(search(store, "海边日落", meaning=True, limit=2)) == ["later", "sea"]

    for path in store.paths.vectors.rglob("*.npz"):
        path.write_bytes(b"PK\x03\x04 damaged")
    assert posts(search(store, "海边日落", meaning=True, limit=1)) == ["later"]


def test_without_the_model_meaning_says_so_and_goes_by_word_vectors(tmp_path, caplog):
    titles = ["周末去海边看日落", "这条裙子买完就后悔了", "十分钟做好的早餐"]
    stores.build(tmp_path, [stores.post(f"p{n}", t) for n, t in enumerate(titles)])
    store = store_at(tmp_path, models_dir=tmp_path / "none")
    assert posts(search(store, "a quick breakfast", meaning=True))[0] == "p2"
    assert "word vectors alone" in caplog.text


def test_meaning_keeps_to_its_filters(embedded, tmp_path):
    store = stores.build(tmp_path, [stores.post("a", "早餐", "海边日落"), stores.post("b", "日落")])
    rows = search(store, "海边日落", meaning=True, kind="title")
    assert [row["what"] for row in rows] == ["日落", "早餐"]


@pytest.mark.slow
def test_the_model_finds_chinese_from_english(tmp_path):
    titles = ["周末去海边看日落", "这条裙子买完就后悔了", "十分钟做好的早餐"]
    store = stores.build(tmp_path, [stores.post(f"p{n}", t) for n, t in enumerate(titles)])
    assert posts(search(store, "I regret buying it", meaning=True))[0] == "p1"
    vectors = embedding.embed(
        ["白色连衣裙", "a white dress", "", "\ud83d" + "长" * 9999], store.settings
    )
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-4)
    assert vectors[0] @ vectors[1] > 0.8 > vectors[0] @ vectors[3]
