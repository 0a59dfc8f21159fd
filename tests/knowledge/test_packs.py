import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from whattree.schemas.errors import UsageError
from whattree.schemas.post import Post
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.knowledge.checks import faults
from whattree.tasks.knowledge.files import PackSource
from whattree.tasks.knowledge.packs import BUILT_IN
from whattree.tasks.text.understand import understand

CAKE = Post(post_id="1", title="戚风蛋糕做法", body="加了一点酥酥粉")
DRESS = Post(post_id="2", title="碎花裙穿搭")


@pytest.fixture
def own(tmp_path):
    def load(text, name="mine/words.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_knowledge(tmp_path)

    return load


def test_built_in_packs_are_sound():
    knowledge, defined = load_knowledge(), Counter()
    for path in BUILT_IN.glob("*/*.yaml"):
        source = PackSource.read(path, path.parent.name)
        source.check_repeats()
        assert list(faults(source, knowledge, knowledge.cues)) == [], path
        if path.name == "words.yaml":
            defined.update(source.content["concepts"].keys())
    assert [name for name, count in defined.items() if count > 1] == []


def test_no_two_concepts_share_a_name_or_a_firm_spelling():
    knowledge = load_knowledge()
    names = Counter(concept.zh for concept in knowledge.concepts.values())
    assert [zh for zh, count in names.items() if count > 1] == []
    senses = knowledge.lexicon.senses
    assert [word for word in senses if sum(not s.loose for s in senses[word]) > 1] == []


def test_concepts_roll_up():
    knowledge = load_knowledge()
    above = [knowledge.concepts[name].zh for name in knowledge.lineage("floral dress")]
    assert above[:3] == ["碎花裙", "连衣裙", "裙装"]


def test_the_example_in_the_docs_makes_a_category(own):
    page = (Path(__file__).parents[2] / "docs/guide/packs.md").read_text(encoding="utf-8")
    knowledge = own(re.search(r"```yaml\n(.*?)```", page, re.S)[1], "tea/pack.yaml")
    assert understand(Post(post_id="1", title="用三才碗泡大红袍"), knowledge).category == "茶文化"
    assert knowledge.concepts["floral dress"].aliases[-1] == "花花裙"


def test_an_override_need_not_repeat_the_rest(own):
    knowledge = own("concepts:\n  cake: {aliases: [小蛋蛋]}\n", "food.yml")
    assert [m.concept for m in knowledge.mentions("小蛋蛋和蛋糕")] == ["cake", "cake"]
    assert load_knowledge().mentions("小蛋蛋") == []


def test_a_spelling_can_be_switched_off(own):
    assert own("lists:\n  not_concepts: [蛋糕]\n").mentions("蛋糕") == []


def test_chinese_punctuation_is_understood(own):
    concept = own("vocabulary:\n  brand:\n    acme: 顶好，顶顶？；顶好家\n").concepts["acme"]
    assert (concept.zh, concept.loose, concept.includes) == ("顶好", ["顶顶"], ["顶好家"])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("version: 1\nconcepts: [a\n", 3, "expected"),
        ("- a\n", 1, "name: value"),
        ("version: 1\nconcept: {}\n", 2, "no such key"),
        ("concepts:\n  acme:\n    zh: 顶好\n    alias: [x]\n", 4, "no such key"),
        ("concepts:\n  acme: {type: brand}\n", 2, "required"),
        ("version: 1\nconcepts: [a]\n", 2, "dictionary"),
        ("concepts:\n  cake:\n    aliases: 糕\n", 3, "list"),
        ("vocabulary:\n  brand:\n    a: 甲\n    b: 乙 < dres\n", 4, "Did you mean `dress`"),
        ("vocabulary:\n  brand:\n    a: [甲]\n", 3, "中文名"),
        ("vocabulary:\n  brand: [甲]\n", 2, "name: value"),
        ("vocabulary:\n  brand:\n    a: 甲\n    a: 乙\n", 4, "twice"),
        ("concepts:\n  dessert:\n    parent: cake\n", 3, "own ancestor"),
        ("concepts:\n  cake: {aliases: ['']}\n", 2, "empty"),
        ("kinds:\n  title: {dimensions: [nope]}\n", 2, "no dimension `nope`"),
        ("dimensions:\n  mood: {zh: 语气}\n", 2, "already the name"),
        ("cues:\n  tone:\n    odd: {zh: 怪, patterns: ['(']}\n", 3, "bad pattern"),
        ("evidence:\n  nope: 2\n", 2, "no concept"),
        ("version: 1\ncategory: {zh: 美食}\n", 2, "`food`"),
    ],
)
def test_errors_name_file_and_line(own, text, line, cause):
    with pytest.raises(UsageError) as raised:
        own(text)
    assert f"words.yaml, line {line}: " in str(raised.value)
    assert cause in str(raised.value)


def test_a_file_in_another_encoding(own):
    text = "terms: {a: {zh: 手冲咖啡}}"
    with pytest.raises(UsageError, match="Save it again as UTF-8"):
        own(text.encode("gbk") + b"\xff\xff\xff")


FOOD_ONLY = {
    "kinds": {"sentence": {"dimensions": ["crumb"]}},
    "dimensions": {"crumb": {"zh": "组织"}},
    "cues": {"crumb": {"fine": {"zh": "细腻", "words": ["细腻"]}}},
}


@pytest.mark.parametrize(
    ("change", "cake", "dress", "sights"),
    [
        ({"vocabulary": {"product": {"crisp powder": "酥酥粉"}}}, True, False, False),
        ({"vocabulary": {"product": {"unheard of": "没人提"}}}, False, False, False),
        ({"concepts": {"chiffon cake": {"aliases": ["七疯"]}}}, False, False, False),
        ({"concepts": {"floral dress": {"parent": "clothing"}}}, False, True, False),
        ({"concepts": {"cake": {"sight": {"prompts": ["a gateau"]}}}}, False, False, True),
        ({"translations": {"碎花裙": "flowery frock"}}, False, False, False),
        (FOOD_ONLY, True, False, False),
        ({"cues": {"tone": {"odd": {"zh": "怪", "words": ["怪"]}}}}, True, True, True),
    ],
)
def test_a_change_redoes_only_what_it_touches(own, change, cake, dress, sights):
    before, after = load_knowledge(), own(yaml.safe_dump(change), "food/more.yaml")
    assert (before.version_for(CAKE) != after.version_for(CAKE)) == cake
    assert (before.version_for(DRESS) != after.version_for(DRESS)) == dress
    assert (before.sight_version != after.sight_version) == sights
