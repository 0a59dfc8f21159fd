import pytest

from whattree.schemas.errors import UsageError
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.text.cues import Cues
from whattree.tasks.text.divide import METHODS


@pytest.mark.parametrize(
    ("title", "hook"),
    [
        ("5️⃣个收纳习惯", "数字清单"),
        ("周末去哪里好❓", "提问"),
        ("千萬別這樣洗頭", "警告劝阻"),
        ("小个子看这里", "点名人群"),
        ("从120斤到100斤", "前后变化"),
        ("How to fold a shirt", "教方法"),
        ("窗外的云", "平铺直叙"),
        ("窗外的云 #千万别错过[话题]#", "平铺直叙"),
    ],
)
def test_hooks(analyse, title, hook):
    assert hook in analyse(title).roots[0].values("hook")


@pytest.mark.parametrize(
    ("title", "hook", "shown"),
    [
        ("Action 5大疆用了一周", "数字清单", False),
        ("每天要包40-50个饺子", "数字清单", False),
        ("纯棉四件套", "数字清单", False),
        ("iPad 5个隐藏用法", "数字清单", True),
        ("周末的科学实验", "权威背书", False),
        ("周末的科学实验", "挑战打赌", False),
        ("终于下雨了", "亲历成果", False),
        ("终于学会骑车", "亲历成果", True),
        ("从早到晚都在下雨", "前后变化", False),
        ("今天好累……", "指代悬念", False),
        ("打开门，里面竟然是……", "指代悬念", True),
        ("猫跑回来了", "新鲜事", False),
        ("秋季菜单来啦", "新鲜事", True),
    ],
)
def test_a_hook_needs_more_than_a_stray_word(analyse, title, hook, shown):
    assert (hook in analyse(title).roots[0].values("hook")) == shown


@pytest.mark.parametrize(
    ("text", "dimension", "values"),
    [
        ("真的很推荐", "role", ["推荐"]),
        ("不太推荐", "role", ["提醒"]),
        ("特别推荐", "role", ["推荐"]),
        ("我不开心", "feeling", ["难过"]),
        ("一点也不焦虑", "feeling", []),
        ("this is a chip", "role", ["陈述"]),
        ("考试想带手表", "device", []),
        ("记得收藏哦", "call_to_act", ["收藏"]),
        ("太好了‼️", "tone", ["激动"]),
        ("只要3分钟", "detail", ["时长"]),
    ],
)
def test_wording(analyse, text, dimension, values):
    assert analyse(body=text).roots[0].values(dimension) == values


def test_phrases_say_what_they_are(analyse, concept):
    thing, price, call = analyse(body="羊毛连衣裙，到手199元，记得收藏").roots[0].children
    assert thing.concept == concept("连衣裙")
    assert thing.values("mentions") == ["羊毛"]
    assert price.values("sense") == ["价格"] and price.values("price") == ["199元"]
    assert call.values("sense") == ["行动号召"]


def test_a_negated_claim_is_not_named(analyse, concept):
    assert analyse(body="很显瘦").roots[0].concept == concept("显瘦")
    assert analyse(body="并不显瘦").roots[0].concept is None


def test_the_body_as_a_whole(analyse):
    body = analyse(
        "题目", "你也睡不好吗？\n\n1. 早点睡\n2. 多喝水\n\n记得点赞\n#睡眠[话题]#"
    ).roots[1]
    assert {"编号分点", "空行分段"} <= set(body.values("structure"))
    assert (body.values("opening"), body.values("ending")) == (["提问"], ["号召"])


def test_relations_follow_the_wording(analyse):
    root = analyse(body="颜色很正，但是有点贵，所以没有买").roots[0]
    assert root.relations == ["第2部分与第1部分形成转折", "第3部分是第2部分的结果"]


def test_a_category_adds_its_own_dimensions(analyse):
    assert analyse(body="这块蛋糕口感绵密").roots[0].values("food_points") == ["口感味道"]


def test_the_packs_agree_with_the_code(knowledge):
    for kind in ("title", "body", "section", "list", "list_item", "sentence", "phrase", "hashtags"):
        assert set(knowledge.methods_for(kind)) <= set(METHODS)
    for cue in knowledge.cues["tie"]:
        assert f"text_{cue}" in knowledge.terms
    for dimension in knowledge.cues:
        assert Cues(dimension, knowledge).find("") == []


def test_a_bad_pattern_names_its_cue(tmp_path):
    (tmp_path / "general").mkdir()
    (tmp_path / "general/mine.yaml").write_text("cues: {hook: {mine: {zh: x, patterns: ['(']}}}")
    with pytest.raises(UsageError, match="mine"):
        Cues("hook", load_knowledge(tmp_path))
