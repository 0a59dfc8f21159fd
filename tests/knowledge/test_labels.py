"""Ids and English travel with a label, from the packs through the store."""

import pickle
import re
import shutil
from pathlib import Path

import pytest
import yaml

from tests.support import cli, export, post, query, store_at
from whattree.schemas.errors import UsageError
from whattree.schemas.label import Label
from whattree.tasks.ingest.run import ingest
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.knowledge.lists import WordLists, list_names
from whattree.tasks.text.cues import cues_of

HAN = re.compile("[\u4e00-\u9fff]")


def with_pack(folder, content):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mine.yaml").write_text(yaml.safe_dump(content, allow_unicode=True), "utf-8")
    return load_knowledge(folder)


def test_a_sentence_is_made_in_both_languages_and_a_quotation_stays():
    knowledge = load_knowledge()
    say, cake = knowledge.say, knowledge.concepts["cake"].zh
    parts = say("summary_and").join([say("summary_pictures", n=1), say("summary_tags", n=2)])
    made = say("summary_made_of", parts=parts)
    assert (made, made.id) == ("由1张图、2个标签组成。", "summary_made_of")
    assert made.en == "It is made of 1 picture, 2 hashtags."
    assert say("summary_shows", things=cake).en == "The pictures show cake."
    assert say("summary_quoted", text="蛋糕」；{n}[n|a|b]").en == "“蛋糕」；{n}[n|a|b]”"
    assert ("" + say("seen_panels", n=2) + "!").en == ", in 2 panels!"


def test_a_label_survives_a_worker_and_is_plain_text_in_yaml():
    copy = pickle.loads(pickle.dumps(Label("蛋糕", "cake", "a cake")))
    assert (copy, copy.id, copy.en) == ("蛋糕", "cake", "a cake")
    assert yaml.safe_load(yaml.safe_dump({copy: [copy]})) == {"蛋糕": ["蛋糕"]}


def test_names_features_and_themes_are_looked_up_and_nothing_is_guessed():
    english = load_knowledge().english
    assert english("正文以号召结尾").startswith("body ends with: call")
    assert english("咖啡 · 咕咕嘎") == "coffee · 咕咕嘎"
    assert english("咖啡蛋糕和手机") == "咖啡蛋糕和手机"


def test_the_store_holds_ids_and_english_and_every_feature_has_english(tmp_path):
    store = store_at(tmp_path / "store", media=False)
    ingest([export(tmp_path / "p.jsonl", [post(1, comments=["求链接"])])], store)
    named = (
        "SELECT DISTINCT value, value_en FROM attributes WHERE dimension_id = ? AND value_id = ?"
    )
    assert query(store, named, "role", "role_tags")[0][0] == "话题标注"
    told = query(
        store,
        "SELECT value_en FROM summaries UNION ALL SELECT relation_en FROM relations "
        "UNION ALL SELECT reason_en FROM highlights",
    )
    assert not HAN.search("".join(re.sub("“.*?”", "", text) for (text,) in told))
    features = query(store, "SELECT feature FROM features WHERE family <> 'hashtag'")
    assert features and not any(HAN.search(store.knowledge().english(f)) for (f,) in features)


def test_an_older_stores_plain_labels_are_put_into_english(tmp_path):
    old = shutil.copytree(Path(__file__).parents[1] / "stores" / "format-1", tmp_path / "store")
    assert "role: statement" in cli("tree", "p1", "--all", "--store", old, "--lang", "en").stdout


def test_a_renamed_value_is_still_not_counted(tmp_path):
    store = store_at(tmp_path / "store", media=False)
    with_pack(store.root / "packs", {"cues": {"role": {"statement": {"zh": "叙述"}}}})
    ingest([export(tmp_path / "p.jsonl", [post(1, body="事情是这样的。话说回来。")])], store)
    assert query(store, "FROM attributes WHERE value = '叙述'")
    assert not query(store, "FROM features WHERE feature LIKE '%叙述%'")


def test_a_pack_may_still_name_an_uncounted_value_in_chinese(tmp_path):
    knowledge = with_pack(tmp_path, {"dimensions": {"role": {"not_counted": ["提问"]}}})
    assert not knowledge.is_counted("role", "提问") and not knowledge.is_counted("role", "陈述")


def test_a_pattern_that_passes_the_check_runs(tmp_path):
    cue = {"zh": "叠字", "patterns": [r"(\p{Han})\1\1"]}
    knowledge = with_pack(tmp_path, {"cues": {"tone": {"echo": cue}}})
    assert "echo" in [hit.cue for hit in cues_of("tone", knowledge).find("冲冲冲")]


@pytest.mark.parametrize("lists", [{"watermark_patterns": ["("]}, {"item_pointers": ["第.个"]}])
def test_a_listed_pattern_that_would_stop_an_ingest_fails_the_check(tmp_path, lists):
    with pytest.raises(UsageError, match=r"mine.yaml, line \d.*bad pattern"):
        with_pack(tmp_path, {"lists": lists})


def test_a_list_that_nothing_reads_is_a_warning(tmp_path, caplog):
    with_pack(tmp_path, {"lists": {"not_concept": ["蛋糕"], "not_tone": ["绝了"]}})
    (warning,) = caplog.messages
    assert "mine.yaml, line 2" in warning and "Did you mean `not_concepts`?" in warning


def test_the_built_in_lists_are_those_that_are_read():
    knowledge = load_knowledge()
    assert set(knowledge.lists) <= list_names(knowledge._merged)
    assert all(knowledge.lists[name] for name in WordLists.__annotations__)
