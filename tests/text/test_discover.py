import itertools
import random

import pytest

from whattree.tasks.discovery.phrases import discover_phrases
from whattree.tasks.discovery.phrases.strings import Strings
from whattree.tasks.store import Store

COINED = "蘑菇星球穿搭"


@pytest.fixture
def discovered(analyse, tables, tmp_path):
    def ngram(bodies, author=lambda i: f"a{i}"):
        store = Store(tmp_path)
        posts = [
            analyse(body=b, post_id=f"p{i}", author_id=author(i)) for i, b in enumerate(bodies)
        ]
        store.commit(tables(posts))
        discover_phrases(store)
        query = """SELECT feature, what FROM features JOIN nodes USING (post_id, node_id)
            WHERE family = 'phrase'"""
        return store.connect().sql(query).fetchall()

    return ngram


def among_noise(phrase, times=8):
    """Bodies of random characters, some of which hold the phrase."""
    rng = random.Random(0)

    def noise(n):
        return "".join(chr(rng.randrange(0x6000, 0x6400)) for _ in range(n))

    return [f"{noise(60)}。{noise(2)}{phrase if i < times else ''}{noise(2)}" for i in range(30)]


def test_a_coined_phrase_is_found_whole_and_tied_to_its_node(discovered):
    rows = discovered([*among_noise(COINED), "試試蘑菇星球穿搭", f"#{COINED}[话题]#"])
    assert {feature for feature, _ in rows} == {COINED}
    assert len(rows) == 9 and all("蘑菇星球" in what and len(what) <= 10 for _, what in rows)


def test_one_author_coins_nothing(discovered):
    assert discovered(among_noise(COINED), author=lambda i: "same") == []


@pytest.mark.parametrize("ordinary", ["东西", "不会", "连衣裙", "已经逐渐", "我的东西"])
def test_ordinary_language_is_left_alone(discovered, ordinary):
    assert discovered(among_noise(ordinary)) == []


def test_a_copied_sentence_is_evidence_once(discovered):
    assert discovered([*among_noise(""), *[COINED] * 9]) == []


def test_filler_gives_nothing(discovered):
    parts = (
        ["今天", "早些时候", "昨晚", "平时", "刚才"],
        ["随便", "照常", "慢慢"],
        ["写一写", "说两句"],
    )
    assert discovered(["".join(words) for words in itertools.product(*parts)]) == []


def test_a_store_without_words(discovered):
    assert discovered(["😭"]) == []


def test_the_longest_phrase_wins_and_none_spans_two_texts():
    texts, which = Strings.of(["甲乙丙", "x乙丙", "甲", "乙丙丁"]).find(["乙丙", "甲乙丙"])
    assert list(zip(texts, which, strict=True)) == [(0, 1), (1, 0), (3, 0)]
