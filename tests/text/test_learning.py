"""Labels that are learnt from examples: the built-in ones, and a store's own."""

import copy
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

from whattree.schemas.errors import UsageError
from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Attribute
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.learning import classifiers, weights
from whattree.tasks.learning.context import SequenceContext
from whattree.tasks.text.comments import class_comment

GUIDE = Path(__file__).parents[2] / "docs/guide/packs.md"


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(weights, "cache_folder", lambda: folder)
        yield


def write(store, name, content):
    path = store / "packs/general" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, "utf-8")
    return store / "packs"


def hooks(engine, title):
    post = Post(post_id="p", title=title)
    return take_apart(post, [], engine, engine.knowledge, media=False).roots[0].values("hook")


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """An engine with the pack that the guide shows."""
    section = GUIDE.read_text("utf-8").split("## A label of your own")[1]
    store = tmp_path_factory.mktemp("store")
    write(store, "mine.yaml", re.search(r"```yaml\n(.*?)```", section, re.S)[1])
    return LocalEngine(Job(store, Settings()))


def test_the_shipped_weights_are_those_of_the_examples(knowledge):
    wanted = {f"{d}-{weights.file_name(d, knowledge)}" for d in knowledge.examples.dimensions}
    shipped = {path.name for path in weights.SHIPPED.glob("*.npz")}
    assert shipped == wanted, "Run: python -m whattree.tasks.learning"


def test_every_learnt_label_is_defined(knowledge):
    dimensions = ("role", "hook", "genre", "tone", "feeling", "call_to_act", "comment_intent")
    for dimension, labels in classifiers(dimensions, knowledge).labels.items():
        assert all(knowledge.cues[dimension][label].definition for label in labels)


@pytest.mark.parametrize(
    ("text", "dimension", "value", "shown"),
    [
        ("真的是太尴尬了", "feeling", "感激", False),
        ("真的是太堵了", "feeling", "感激", False),
        ("真的太感谢你们了", "feeling", "感激", True),
        ("不要在评论区发广告", "call_to_act", "评论", False),
        ("请不要在评论区骂人", "role", "号召", False),
        ("有想法欢迎在评论区告诉我", "call_to_act", "评论", True),
        ("太好吃了好吗", "role", "提问", False),
        ("这部剧太上头了好吗", "role", "提问", False),
        ("这个好吃吗", "role", "提问", True),
        ("先别慌", "feeling", "焦虑", False),
    ],
)
def test_wording_is_read_in_its_sense(analyse, text, dimension, value, shown):
    assert (value in analyse(body=text).roots[0].values(dimension)) == shown


@pytest.mark.parametrize("title", ["谁能告诉我这盆花是啥", "有谁晓得这个标志啥意思"])
def test_a_question_needs_no_question_mark(engine, title):
    assert "提问" in hooks(engine, title)


def test_a_heading_has_something_under_it(analyse):
    first, _, last = analyse(body="使用感受\n质地很清爽，一抹就化开。\n使用感受").roots[0].children
    assert (first.values("role"), last.values("role")) == (["小标题"], ["陈述"])


def test_neighbours_decide_a_role_that_is_in_doubt():
    context = SequenceContext(["a", "b", "c"], [["a"] * 6, ["b"] * 6] * 10)
    doubtful = [0.3, 0.3, 0.3]
    for sure, label in (([0.9, 0.05, 0.05], 0), ([0.05, 0.9, 0.05], 1)):
        weighed = context.weighed(np.array([sure, doubtful, sure], np.float32))
        assert weighed[1].argmax() == label
        assert weighed.sum(axis=1) == pytest.approx([1, 0.9, 1])


def test_a_sentence_is_read_with_its_post(analyse):
    def role(*lines):
        return analyse(body="\n".join(lines)).roots[0].children[1].values("role")

    cooking = role("锅里倒油烧热，下蒜末爆香", "两边都要均匀", "加一勺生抽，盖上盖焖五分钟")
    assert cooking == ["操作步骤"]
    assert role("这件毛衣面料很软，版型宽松", "两边都要均匀", "颜色温柔，很显白") != cooking


def test_a_call_in_new_wording_has_a_kind(analyse):
    assert analyse(body="邀您共度仲夏良宵").roots[0].values("call_to_act") == ["一起参与"]


def test_a_learnt_value_has_a_confidence_and_an_exact_one_has_none(analyse, knowledge):
    found = {a.value: a for a in analyse("5个收纳习惯，你有吗").roots[0].attributes}
    assert (found["数字清单"].source, found["数字清单"].confidence) == ("rule", None)
    assert found["提问"].source == "detector"
    assert knowledge.dimensions["hook"].min_confidence <= found["提问"].confidence <= 1


def test_what_is_unsure_is_unsaid(tmp_path):
    write(tmp_path, "mine.yaml", "dimensions: {hook: {min_confidence: 1}}")
    assert hooks(LocalEngine(Job(tmp_path, Settings())), "这盆花好养吗") == ["平铺直叙"]


def test_a_text_is_read_the_same_in_any_batch(knowledge):
    texts = [e.text for e in knowledge.examples.of("role")[::40]] + ["", "\0", "不", "🙂" * 500]
    reader = classifiers(("hook", "role"), knowledge)
    for dimension, together in reader.probabilities(texts).items():
        alone = [reader.probabilities([text])[dimension][0] for text in texts]
        assert np.array_equal(together, alone)


def test_a_few_examples_add_a_label(taught):
    assert "怀旧" in hooks(taught, "外婆家的童年味道")
    assert "怀旧" in hooks(taught, "小时候最爱的零食")
    for title in ("新手怎么选粉底液", "今天的晚饭", "千万别这样洗头"):
        assert "怀旧" not in hooks(taught, title)


def test_a_few_examples_correct_a_label(engine, taught):
    assert "警告劝阻" in hooks(engine, "避雷针是怎么工作的")
    assert "警告劝阻" not in hooks(taught, "避雷针是怎么工作的")
    assert "警告劝阻" in hooks(taught, "避雷这家理发店")
    assert class_comment("回甘明显吗", engine.knowledge).concern != "味道"
    assert class_comment("回甘明显吗", taught.knowledge).concern == "味道"


@pytest.mark.parametrize(
    ("table", "error"),
    [
        ("句子\trole\n", "line 1: expected `text`"),
        ("text\trol\n好\tadvice\n", "line 1: no dimension `rol`"),
        ("text\trole\n早点睡\tadvice\n多喝水\tadvise\n", "line 3: `role` has no label `advise`"),
        ("text\trole\n早点睡 advice\n", "line 2: expected a tab"),
    ],
)
def test_a_bad_table_names_its_line(tmp_path, table, error):
    with pytest.raises(UsageError, match=f"mine.tsv, {error}"):
        load_knowledge(write(tmp_path, "examples/mine.tsv", table))


def test_an_attribute_is_still_three_values_and_keeps_its_confidence():
    made = Attribute("role", "建议", "detector", 0.8)
    dimension, value, source = made
    assert made == (dimension, value, source) == ("role", "建议", "detector")
    assert made in {("role", "建议", "detector")}
    assert made._asdict() == {"dimension": "role", "value": "建议", "source": "detector"}
    assert made._replace(value="提问") == ("role", "提问", "detector")
    assert pickle.loads(pickle.dumps(made)).confidence == copy.deepcopy(made).confidence == 0.8


def test_every_dimension_has_examples_to_fit_anew(knowledge):
    for dimension in knowledge.examples.dimensions:
        assert any(e.weight_for(e.labels[0]) for e in knowledge.examples.of(dimension) if e.labels)
