"""Quotes, vocabulary, the summary and comments."""

import random

import pytest

from whattree.schemas.post import Comment, Counts, Post
from whattree.tasks.model import CallFailed

BODY = "这条小白裙不显胖，只要89元！\n洗了三次也没有变形。记得收藏 #通勤穿搭[话题]#"


def part(id, quote, parent=0, kind="phrase", **more):
    return {"id": id, "parent": parent, "kind": kind, "quote": quote, **more}


def says(model, *parts, traits=("role=推荐",), **more):
    model.text = lambda _: {"texts": [{"number": 1, "traits": traits, "parts": parts, **more}]}


def shape(node):
    return [shape(child) for child in node.children] or f"{node.engine[0]}:{node.what}"


def purposes(server):
    return [request.purpose for request in server.requests]


def test_a_text_post_takes_three_calls_and_a_rerun_none(analyse, model_server):
    post = Post(
        post_id="p", title="小个子通勤｜显高穿搭", body=BODY, hashtags=["通勤穿搭", "小个子"]
    )
    analysis = analyse(post)
    assert purposes(model_server) == ["understand", "text", "summary"]
    assert [root.engine for root in analysis.roots] == ["model", "model", "local"]
    assert {entry.source for entry in analysis.summary} == {"model"}
    again = analyse(post)
    assert len(model_server.requests) == 3
    assert [n.call_id for n in again.nodes()] == [n.call_id for n in analysis.nodes()]


def test_the_fixed_part_of_a_prompt_is_shared_and_counts_are_never_sent(analyse, model_server):
    for key in "12":
        analyse(Post(post_id=key, body=BODY + key, history=[Counts(likes=987654)]), gate=False)
    first, second = model_server.requests[:3], model_server.requests[3:]
    assert [r.instructions for r in first] == [r.instructions for r in second]
    assert "987654" not in str([request.body for request in first])


def test_quotes_become_spans_that_tile_the_text(analyse, model):
    says(
        model,
        part(1, "", kind="sentence", weight=9),
        part(2, "这条小白裙", 1, names=["dress"], weight=6),
        part(3, "不显胖", 1, weight=3),
        part(4, "，只要89元", 1, weight=1),
        part(5, "洗了三次也没有变形。", kind="sentence", traits={"role": "own experience"}),
        part(6, "记得收藏", kind="sentence"),
        relations=[{"a": 5, "verb": "证明", "b": 1}, {"a": 2, "verb": "引出", "b": 5}],
    )
    (body,) = analyse(Post(post_id="p", body=BODY)).roots
    assert shape(body) == [
        ["m:这条小白裙", "m:不显胖，", "m:只要89元！\n"],
        "m:洗了三次也没有变形。",
        "m:记得收藏 ",
        "l:#通勤穿搭[话题]#",
    ]
    first = body.children[0]
    assert first.children[0].concept == "white dress"
    assert [child.weight for child in first.children] == pytest.approx([0.6, 0.3, 0.1])
    assert ("role", "经历", "model") in body.children[1].attributes
    assert body.relations == ["第2部分证明第1部分"]


def test_an_invented_quote_is_asked_for_once_more_then_dropped(analyse, model, model_server):
    says(
        model,
        part(1, "这条小白裙显胖", names=["羽绒服"]),
        part(2, "只要89元！"),
        relations=[{"a": 1, "verb": "引出", "b": 2}],
    )
    analysis = analyse(Post(post_id="p", title="这条小白裙不显胖，只要89元！"))
    (title,) = analysis.roots
    assert purposes(model_server).count("text") == 2
    assert [(c.engine, c.what) for c in title.children] == [
        ("local", "这条小白裙不显胖，"),
        ("model", "只要89元！"),
    ]
    assert "羽绒服" not in {feature.feature for feature in analysis.features}
    assert "引出" not in str(title.relations) and "1 of the model's parts" in analysis.warnings[0]


def test_a_repeated_phrase_is_placed_in_reading_order(analyse, model):
    says(model, part(1, "好吃", weight=1), part(2, "真的"), part(3, "好吃", weight=9))
    (title,) = analyse(Post(post_id="p", title="好吃，真的好吃"), gate=False).roots
    assert [(c.span.start, c.salience) for c in title.children] == [(0, 1), (3, 5), (5, 9)]


def test_only_the_vocabulary_is_counted(analyse, model):
    says(model, traits=["hook=question|蹭热点", "标题钩子：数字清单", "nonsense=1", "colour=红色"])
    analysis = analyse(Post(post_id="p", title="今天也在上班"))
    (title,) = analysis.roots
    hooks = {feature.feature for feature in analysis.features if feature.family == "hook"}
    assert hooks == {"提问式标题", "数字清单式标题"}
    assert title.values("model_note") == ["标题钩子：蹭热点"] and not title.values("colour")
    assert {a.source for a in title.attributes if a.dimension in ("role", "tone")} == {"detector"}


@pytest.mark.parametrize(
    ("name", "concept"),
    [
        ("白色连衣裙", "dress"),
        ("小白裙", "dress"),
        ("white dress", "dress"),
        ("Cup", "cup"),
        ("猫", "cat"),
        ("连衣裙的吊牌绳结", None),
        ("", None),
    ],
)
def test_free_names_map_to_concepts(model, name, concept):
    found = model.vocabulary.concept(name, "其他")
    assert concept in model.knowledge.lineage(found) if concept else found is None


def test_a_text_that_the_model_skips_is_the_local_engine_s(analyse, model):
    says(model)
    analysis = analyse(Post(post_id="p", title="今天也在上班", body=BODY))
    assert {node.engine for node in analysis.roots[1].walk()} == {"local"}
    assert "did not read the body" in analysis.warnings[0]


def test_a_reply_that_says_nothing_fails_the_post(analyse, model):
    model.text = lambda _: {
        "texts": [{"traits": ["role=", "type="], "parts": [part(1, "没有的话")]}]
    }
    with pytest.raises(CallFailed, match=r"the text: .*no text was described"):
        analyse(Post(post_id="p", body=BODY))


def test_any_reply_gives_a_valid_tree(analyse, model):
    chance = random.Random(0)
    words = [
        "好吃",
        "不",
        "1. ",
        "\n",
        "，",
        "👩‍👩‍👧",
        "[笑哭R]",
        " #标签[话题]#",
        "@某人 ",
        "ok then",
        "é",
        "“",
    ]

    def wild(request):
        text, parts = request.material["texts"][0]["text"], []
        for number in range(1, chance.randint(1, 14)):
            start = chance.randrange(len(text))
            quote = chance.choice([text[start : start + chance.randint(0, 25)], "", "没有的话"])
            kind = chance.choice(["phrase", "list", "list_item", "section", "poem"])
            parent, weight = chance.choice([0, 0, number - 1, 99]), chance.choice([-1, 3, 1e30])
            parts.append(part(number, quote, parent, kind, weight=weight, names=None))
        return {"texts": [{"traits": ["tone=平实"], "parts": parts}]}

    model.text = wild
    bodies = ["".join(chance.choices(words, k=chance.randint(1, 30))) + "完" for _ in range(40)]
    made = [analyse(Post(post_id=str(n), body=body), gate=False) for n, body in enumerate(bodies)]
    assert not analyse.rejected(made, model.knowledge)
    assert sum(node.engine == "model" and node.depth > 0 for a in made for node in a.nodes()) > 10


def test_keywords_and_the_category_must_have_grounds(analyse, model):
    model.understand = lambda _: {"category": "玄学", "keywords": ["#通勤穿搭", "连衣裙", "爱马仕"]}
    about = analyse(Post(post_id="p", body=BODY), gate=False).about
    assert (about.category, about.keywords) == ("其他", ["通勤穿搭", "连衣裙"])


def test_a_thin_summary_is_filled_by_rule_and_says_so(analyse, model):
    echo = model.knowledge.dimensions["summary_order"].ask
    model.summary = lambda _: {"summary_hook": "低价\n好物", "summary_order": echo}
    first, *rest = analyse(Post(post_id="p", body=BODY), gate=False).summary
    assert first == ("summary_hook", "低价 好物", "model")
    assert len(rest) >= 2 and {entry.source for entry in rest} == {"rule"}


def test_a_highlight_cites_real_comments(analyse, model, model_server):
    good = {
        "node": "1_1",
        "comments": [1],
        "quote": "好便宜",
        "reason": "觉得便宜",
        "intent": "praise",
    }
    faults = [
        {"node": "9"},
        {"comments": [1, 7]},
        {"comments": []},
        {"quote": "太贵"},
        {"reason": ""},
    ]
    model.highlights = lambda _: {"highlights": [good, good, *(good | fault for fault in faults)]}
    comments = [
        Comment(comment_id="c1", content="路过"),
        Comment(comment_id="c2", content="@小明 好便宜啊", likes=5),
    ]
    analysis = analyse(Post(post_id="p", body=BODY), comments)
    assert analysis.highlights == [("1_1", "觉得便宜", "喜爱", ["c2"], "praise")]
    assert "5 of the model's highlights" in analysis.warnings[0]
    assert "小明" not in str(model_server.requests[-1].body)


def test_a_negated_claim_is_not_counted(analyse, model):
    says(model, names=["显瘦"])
    for title, counted in (("真的显瘦", True), ("真的不显瘦", False)):
        features = analyse(Post(post_id="p", title=title), gate=False).features
        assert ("显瘦" in {feature.feature for feature in features}) == counted
