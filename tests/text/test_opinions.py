"""All the texts here are made up."""

import pytest

from whattree.tasks.common.markup import mask
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.text.opinions import COUNTED, names_in, polarities, read_opinions

ESSAY = """以前我总觉得时间不够用，事情越拖越多，心里很烦。
后来才明白，糟糕的不是工作本身，而是没完没了的打断。
好的休息不是躺着刷视频，出门走一走，效果反而不一样。
你不必做到完美，也不用讨厌自己。先把手机放远一点，再做五分钟。
愿你也能找回平静又充实的生活。"""


def read(text, subject=None):
    knowledge, masked = load_knowledge(), mask(text)[0]
    (found,) = read_opinions([masked], [names_in(masked, None, knowledge)], knowledge, subject)
    return [(t, j.aspect, j.polarity, text[j.clause.start : j.clause.end]) for t, j in found]


def test_each_clause_has_its_target_aspect_polarity_and_exact_words():
    assert read("這條連衣裙真的很顯瘦[赞R]但是价钱有点贵，快递也慢得很 #穿搭") == [
        ("连衣裙", "fit", "positive", "這條連衣裙真的很顯瘦"),
        ("连衣裙", "price", "negative", "但是价钱有点贵"),
        ("连衣裙", "delivery", "negative", "快递也慢得很"),
    ]


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("真的不怎么好吃", "negative"),
        ("一点儿也不油腻", "positive"),
        ("没有网上说的那么好看", "negative"),
        ("没有想象中那么贵", "positive"),
        ("并没有特别满意", "negative"),
        ("这花色漂亮得不行", "positive"),
        ("也太好闻了好吗", "positive"),
        ("这也能叫好吃？", "negative"),
        ("难道不划算吗", "positive"),
        ("虽然有点贵，但是真的好用", "positive"),
        ("样子挺好看，可惜质量太差", "negative"),
        ("难道只有我觉得难喝吗", "negative"),
        ("怎么可以这么好看呀", "positive"),
        ("不加糖也很好喝", "positive"),
        ("这是我这些年碰到过最糟糕的一家", "negative"),
        ("洗了三回颜色也没咋掉", "positive"),
        ("也没有很好吃", "negative"),
        ("为什么散装的比盒装的便宜", None),
        ("厚的又怕太闷", None),
        ("不然会很难看", None),
        ("不想显胖的看过来", None),
        ("不比柜台里卖的那些差", "positive"),
        ("鞋底必须很舒服", None),
        ("尽量挑便宜好用的", None),
        ("不错不错哈哈哈", "positive"),
        ("谁会觉得这个好喝啊", "negative"),
        ("好用？", None),
        ("这款耐用不耐用", None),
        ("姐妹这个显白吗", None),
        ("希望这次的质量很好", None),
        ("本来以为会很难吃", None),
        ("昨天在完美日记下的单", None),
        ("", None),
        ("[赞R] @小岛 #好用", None),
    ],
)
def test_negation_contrast_and_questions_are_followed(text, polarity):
    assert polarities([mask(text)[0]], load_knowledge()) == [polarity]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("索尼比佳能重多了", {("索尼", "negative"), ("佳能", "positive")}),
        ("比佳能重多了", {("相机", "negative"), ("佳能", "positive")}),
        ("索尼没有佳能好用", {("索尼", "negative"), ("佳能", "positive")}),
        ("我用的索尼，朋友的佳能太卡了", {("佳能", "negative")}),
        ("索尼和佳能都很好用", {("索尼", "positive"), ("佳能", "positive")}),
        ("1. 索尼\n续航太差了\n2. 三脚架\n很结实", {("索尼", "negative"), ("三脚架", "positive")}),
        ("索尼到了\n\n真的很好用", {("相机", "positive")}),
        ("像蛋糕一样可爱", {("相机", "positive")}),
        ("草莓味真的很好闻", {("相机", "positive")}),
        ("索尼到了。拆箱。充电。吃饭。出门。回家。真的很好用", {("相机", "positive")}),
        ("在小红书刷到的，真的很好用", {("相机", "positive")}),
        ("出门拍夜景不用再带三脚架，真的很好用", {("相机", "positive")}),
        ("博主好漂亮", {(None, "positive")}),
    ],
)
def test_the_target_is_the_thing_spoken_of(text, said):
    assert {(target, polarity) for target, _, polarity, _ in read(text, "相机")} == said


def test_what_is_said_of_other_products_is_not_held_against_the_brand():
    found = read("兰蔻的面霜。之前用的面霜很油腻，还很难闻，但这个真的很好用")
    assert [(target, polarity) for target, _, polarity, _ in found] == [
        (None, "negative"),
        (None, "negative"),
        ("兰蔻", "positive"),
    ]


def test_a_brand_does_not_hold_into_the_next_bullet_unless_it_heads_it():
    assert [each[0] for each in read("👉华为的屏幕很清晰\n👉某某牌续航很差")] == ["华为", None]
    assert [each[0] for each in read("华为\n✅屏幕很清晰\n✅续航很好")] == ["华为", "华为"]


def test_a_post_about_a_switch_judges_the_new_brand(analyse):
    opinions = analyse("从三星换成小米的感受", "续航真的很好，屏幕也很清晰").opinions
    assert {opinion.target for opinion in opinions} == {"小米"}


def test_an_aspect_must_fit_the_posts_category():
    knowledge, text = load_knowledge(), mask("很好吃，看着很清晰")[0]

    def aspects(category):
        (found,) = read_opinions([text], [[]], knowledge, category=category)
        return {judgement.aspect for _, judgement in found}

    assert aspects("数码科技") >= {"screen_and_sound"}
    assert "taste" in aspects("美食")
    assert "screen_and_sound" not in aspects("美食")


def test_an_essay_and_a_recipe_hold_no_opinions_that_count():
    (found,) = read_opinions([mask(ESSAY)[0]], [[]], load_knowledge())
    assert [each for each in found if each.judgement.confidence >= COUNTED] == []
    assert read("两个鸡蛋打散，加一勺糖，不要太多，小火煎到两面金黄，喜欢辣的撒点辣椒面") == []


def test_a_text_is_read_alike_in_any_batch():
    knowledge = load_knowledge()
    texts = [mask(text)[0] for text in ("还行，有点重", ESSAY, "太差了，太差了", "很轻便")]
    together = read_opinions(texts, [[] for _ in texts], knowledge)
    assert together == [read_opinions([text], [[]], knowledge)[0] for text in texts]


def test_a_thread_of_questions_makes_an_opinion_less_likely_than_one_of_reviews():
    def confidence(others):
        texts = ["感觉有点薄", *[others] * 30]
        read = read_opinions(texts, [[] for _ in texts], load_knowledge(), None, "thread")
        return max((each.judgement.confidence for each in read[0]), default=0)

    assert confidence("求链接，我也想要") < confidence("质量很好，很满意")


def test_an_opinion_lies_in_its_node_and_takes_the_posts_subject(analyse):
    analysis = analyse("新买的保温杯", "用了两周。保温效果很好，就是太重了", comments=["好贵啊"])
    nodes = {node.node_id: node for node in analysis.nodes()}
    assert [(o.comment_id, o.target, o.aspect, o.polarity) for o in analysis.opinions] == [
        (None, "保温杯", "使用效果", "positive"),
        (None, "保温杯", "大小分量", "negative"),
        ("c0", "保温杯", "价格", "negative"),
    ]
    for opinion in analysis.opinions[:2]:
        assert opinion.quote in nodes[opinion.node_id].what and nodes[opinion.node_id].depth > 0


@pytest.mark.parametrize(("modality", "kind"), [("image", "text_overlay"), ("audio", "speech")])
def test_words_that_are_seen_or_heard_hold_opinions(analyse, region, modality, kind):
    root = region("picture", "画面", 0, children=[region(kind, "这个保温杯真的太重了", 0)])
    root.children[0].modality = modality
    analysis = analyse("开箱", seen=[root])
    (opinion,) = analysis.opinions
    assert (opinion.target, opinion.aspect, opinion.polarity) == ("保温杯", "大小分量", "negative")
    assert opinion.node_id in {node.node_id for node in root.children[0].walk()}


def test_a_title_gives_a_subject_that_no_pack_lists(analyse, knowledge):
    assert not knowledge.mentions("防滑垫")
    analysis = analyse("新买的防滑垫", "做工很好，就是太贵了")
    assert [o.target for o in analysis.opinions] == ["防滑垫", "防滑垫"]


def test_a_product_of_another_category_is_not_what_a_post_judges(analyse):
    analysis = analyse("备考三个月，远离手机", "考研复习用了番茄钟和错题本，效果真的很好")
    assert [(o.target, o.polarity) for o in analysis.opinions] == [(None, "positive")]


def test_a_highlight_points_at_what_its_quote_is_about(analyse):
    comment = "连衣裙太好看了，但是高跟鞋好丑，求链接"
    analysis = analyse("今天的穿搭", "白色连衣裙。\n红色高跟鞋。", comments=[comment])
    nodes = {node.node_id: node.what for node in analysis.nodes()}
    by_intent = {highlight.intent: highlight for highlight in analysis.highlights}
    assert set(by_intent) == {"praise", "complaint", "request"}
    for intent, thing in (("praise", "连衣裙"), ("complaint", "高跟鞋")):
        assert thing in nodes[by_intent[intent].node_id] and thing in by_intent[intent].reason


def test_bare_praise_under_a_post_about_a_brand_is_not_the_brands(analyse):
    comments = ["太棒了", "续航真的很差", "真的很好用"]
    analysis = analyse("我的华为用了一年", "记录一下", comments=comments)
    assert [o.target for o in analysis.opinions if o.comment_id] == [None, "华为", "华为"]


def test_a_subject_is_not_credited_with_another_thing_or_with_the_authors_looks(analyse):
    analysis = analyse("洗发水空瓶", "还有一罐特别好用的唇膜", comments=["好美啊", "真的很好闻"])
    assert [o.target for o in analysis.opinions] == ["唇膜", None, "洗发水"]


def test_what_the_author_judges_is_a_feature_and_what_a_comment_judges_is_not(analyse):
    analysis = analyse("保温杯", "用了两周，就是太贵了", comments=["味道很难闻"])
    assert [f.feature for f in analysis.features if f.feature.startswith("点评")] == ["点评价格"]
