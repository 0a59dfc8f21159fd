import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whattree.tasks.common.markup import canonical
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import load_knowledge, segment
from whattree.tasks.knowledge.segment import words


def named(text, category=None):
    return [(text[a:b], concept) for a, b, concept in load_knowledge().mentions(text, category)]


@pytest.mark.parametrize(
    ("written", "spelling"),
    [
        ("#穿搭[话题]#", "穿搭"),
        ("＃ＯＯＴＤ", "ootd"),
        ("餅乾\u200b推薦", "饼干推荐"),
        ("乾隆", "乾隆"),
        ("  Girls\u3000 Talk ", "girls talk"),
        ("C#", "c#"),
        ("#C#[话题]#", "c#"),
        ("#\ufeff#", ""),
    ],
)
def test_canonical(written, spelling):
    assert canonical(written) == spelling


@pytest.mark.parametrize(
    "text", ["白色连衣裙", "小白裙", "White Dress", "白色連衣裙", "white dresses"]
)
def test_spellings_of_one_thing(text):
    assert named(text) == [(text, "white dress")]


@pytest.mark.parametrize(
    "text",
    ["macaronic", "花钱", "面包车", "大熊猫", "葡萄紫", "不好吃", "TOP榜", "人物", "马上"],
)
def test_no_mention(text):
    assert named(text, "时尚美妆") == []


def test_offsets_are_the_originals_code_points():
    assert named("👨‍👩‍👧…İ㎏ 买了ＩＰＨＯＮＥ１６") == [("ＩＰＨＯＮＥ１６", "iphone 16")]


def test_a_longer_number_is_another_model():
    assert named("iphone160") == [("iphone", "iphone")]


def test_the_head_of_a_compound_counts():
    assert ("蛋糕", "cake") in named("奶油蛋糕")


@pytest.mark.parametrize(
    ("text", "category", "concept"),
    [
        ("苹果", "美食", "apple"),
        ("苹果", "数码科技", "apple inc"),
        ("苹果", None, None),
        ("苹果的系统", "美食", "apple inc"),
        ("小米", "数码科技", "xiaomi"),
        ("小米煮得很软", "数码科技", "millet"),
        ("mac", "时尚美妆", "mac cosmetics"),
    ],
)
def test_ambiguous_words(text, category, concept):
    assert next((found for _, found in named(text, category)), None) == concept


def test_words_know_the_vocabulary():
    text = "细软塌也能穿碎花裙"
    assert {"细软塌", "碎花裙"} <= {text[a:b] for a, b in words(text, load_knowledge())}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from(["手機", "壳", "dress", "es", " ", "15", "猫"]) | st.text(max_size=3))
)
def test_spans_hold_for_any_text(pieces):
    text, knowledge = "".join(pieces), load_knowledge()
    assert len(fold(text)) == len(text)
    assert "".join(text[a:b] for a, b in words(text, knowledge)) == text
    edges = [edge for a, b, _ in knowledge.mentions(text) for edge in (a, b)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


def test_a_clause_is_searched_once_however_its_text_is_dressed():
    knowledge = load_knowledge()
    plain = knowledge.mentions("头一回穿这条连衣裙🌹配了杯咖啡 ")
    searches = knowledge.lexicon._spelt_in.cache_info().misses
    masked = knowledge.mentions("头一回穿这条连衣裙\ue000配了杯咖啡\ue002", "美食")
    assert [m.concept for m in plain] == [m.concept for m in masked] == ["dress", "coffee"]
    assert knowledge.lexicon._spelt_in.cache_info().misses == searches


def test_the_total_frequency_is_the_dictionarys():
    counts = (segment._read(*key) for key in segment._dictionary() if key[1] == "counts")
    assert sum(sum(each.values()) for each in counts) == segment.TOTAL_FREQUENCY
