from pathlib import Path

import pytest

from whattree.schemas.errors import UsageError
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.review.rules import Fact, FactSheet, check_text, load_rules

RULES = load_rules(Path("no-such-store"))
SHEET = FactSheet(
    facts=[
        Fact(name="价格", value="199元", words=["只要"]),
        Fact(name="容量", value="1升"),
        Fact(name="产地", value="云南"),
    ],
    never=["纯天然"],
)


def breaches(body, rules=RULES, keywords=(), **texts):
    texts["body"] = body
    rows = check_text(texts, rules, SHEET, keywords)
    return [(row["rule"], texts[row["field"]][slice(*row["span"])]) for row in rows]


@pytest.mark.parametrize(
    ("body", "rule", "text"),
    [
        ("最近第一次买到最好的面霜", "absolute_claim", "最好"),
        ("🍰🍰烘焙第一品牌", "absolute_claim", "第一品牌"),
        ("全網銷量第一", "absolute_claim", "銷量第一"),
        ("这条全网最显高", "absolute_claim", "全网最显高"),
        ("能根治失眠", "medical_claim", "根治"),
        ("天天吃能治便秘", "medical_claim", "治便秘"),
        ("喝了降血糖", "medical_claim", "降血糖"),
        ("想要的加微信abc12345", "contact_details", "加微信abc12345"),
        ("电话１３８００００００００", "contact_details", "１３８００００００００"),
        ("写信到 a@example.com", "contact_details", "a@example.com"),
        ("只要99元", "brand_fact", "99元"),
        ("容量500ml", "brand_fact", "500ml"),
        ("产地是福建", "brand_fact", "产地是福建"),
        ("纯天然原料", "brand_never", "纯天然"),
        ("姐妹们，宝子们，您看", "steady_tone", "您"),
        ("好" * 40, "long_sentence", "好" * 40),
    ],
)
def test_a_breach_has_its_span_and_a_suggestion(body, rule, text):
    assert breaches(body) == [(rule, text)]
    assert check_text({"body": body}, RULES, SHEET)[0]["suggestion"]


@pytest.mark.parametrize(
    "body",
    [
        "最近第一次做，最后撒糖，最好先冷藏。",
        "感冒了就吃三明治，三明治和感冒药分开放。",
        "本品不能代替药物治疗，请及时就医。",
        "微信支付也可以，订单号2026050112345678。",
        "价格¥199，容量1000毫升，产地是云南，运费8元。",
    ],
)
def test_ordinary_words_pass(body):
    assert breaches(body) == []


def test_length_limits_point_at_the_excess():
    assert breaches("", title="字" * 20) == breaches("", title="a" * 40) == []
    assert breaches("", title="字" * 20 + "多余") == [("title_length", "多余")]
    assert breaches("短句。\n" * 250 + "多") == [("body_length", "多")]
    assert breaches("", hashtags=" ".join("abcdefghijk")) == [("hashtag_count", "k")]


def test_keywords_are_wanted_and_the_first_in_the_title():
    assert breaches("蛋糕", keywords=["早餐", "蛋糕"], title="早餐") == []
    found = breaches("蛋糕", keywords=["蛋糕", "烤箱"], title="早餐")
    assert [rule for rule, _ in found] == ["keyword_missing", "keyword_in_title"]


def test_a_team_adds_rules_and_turns_others_off(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "ours.yaml").write_text("rules: {no_dupes: {patterns: [平替]}}", "utf-8")
    (off := tmp_path / "off.yaml").write_text("rules: {absolute_claim: {enabled: false}}")
    assert breaches("最好的平替", load_rules(tmp_path, [off])) == [("no_dupes", "平替")]
    off.write_text("rules:\n  broken:\n    patterns: ['(']")
    with pytest.raises(UsageError, match=r"off\.yaml, line 3"):
        load_rules(tmp_path, [off])


@pytest.mark.parametrize(
    ("body", "rule", "text"),
    [
        ("好用！加我薇❤️abc123", "contact_details", "加我薇❤️abc123"),
        ("订位：一三九 〇〇〇〇 一二三四", "contact_details", "一三九 〇〇〇〇 一二三四"),
        ("➕🛰️ tea2026", "contact_details", "➕🛰️ tea2026"),
        ("某 宝 搜 云杉", "other_shop", "某 宝 搜"),
        ("想看的扣1", "engagement_bait", "扣1"),
        ("点赞关注抽奖", "engagement_bait", "点赞关注抽奖"),
        ("7天淡化痘印", "timed_promise", "7天淡化痘印"),
        ("半个月晒斑全没", "timed_promise", "半个月晒斑全没"),
        ("皮肤科主任都在推", "medical_claim", "皮肤科主任都在推"),
        ("用完堪比医美", "medical_claim", "堪比医美"),
        ("订座致电 (86 21) 0000 1234", "contact_details", "(86 21) 0000 1234"),
        ("用了它，脂溢性皮炎也好了", "medical_claim", "皮炎也好了"),
        ("半价入手，最后一天", "false_urgency", "最后一天"),
        ("平时299，这两天159就能拿下", "false_urgency", "平时299，这两天159"),
        ("今晚下单立减80", "false_urgency", "今晚下单立减80"),
        ("复购率连续三年第一", "absolute_claim", "复购率连续三年第一"),
        ("国货面膜第一名", "absolute_claim", "国货面膜第一名"),
        ("蝉联双十一榜首", "absolute_claim", "蝉联双十一榜首"),
        ("🔗放在个签了", "contact_details", "🔗放在个签"),
        ("想要的宝子戳我主页", "contact_details", "想要的宝子戳我主页"),
        ("淡斑抗皱，一支全搞定", "timed_promise", "淡斑抗皱，一支全搞定"),
        ("黑头一擦就没", "timed_promise", "黑头一擦就没"),
        ("兰蔻就是智商税", "rival_run_down", "兰蔻就是智商税"),
    ],
)
def test_what_gets_a_post_throttled_is_found_as_it_was_written(body, rule, text):
    assert breaches(body) == [(rule, text)]


@pytest.mark.parametrize(
    ("clause", "rule"),
    [
        ("想聊的看我签名找我", "contact_details"),
        ("去那个黄色的软件搜我家店名", "other_shop"),
        ("评论区留个“想要”", "engagement_bait"),
        ("照着练两个礼拜瘦出小蛮腰", "timed_promise"),
        ("奶奶的血压喝它就降下来了", "medical_claim"),
        ("同行看了都得关门", "rival_run_down"),
        ("是防晒界的天花板", "absolute_claim"),
    ],
)
def test_wording_that_no_pattern_has_gets_a_warning_that_says_may(clause, rule):
    (row,) = check_text({"body": f"🌞今天出门。{clause}。"}, RULES, SHEET, lang="en")
    assert (row["rule"], row["text"], row["level"]) == (rule, clause, "warning")
    assert row["learnt"] and " may " in row["message"]


@pytest.mark.parametrize(
    ("body", "level"),
    [
        ("最佳防晒霜", "error"),
        ("这家的质量最好", "error"),
        ("最佳观景位", "warning"),
        ("运动是解压最好的方式，睡前最好关掉手机，把噪音降到最低", None),
        ("火锅怎么吃都不会胖", "warning"),
        ("眼周零刺激", "warning"),
        ("我的痘印也淡了", "warning"),
        ("怎么想都不明白。汤的味道也淡了。想知道痘印怎么遮", None),
        ("别人家的汤全是勾兑的", "warning"),
        ("有了它，我的兰蔻都吃灰了", "warning"),
        ("别人家的孩子只会学习。兰蔻这瓶我用着有点油", None),
    ],
)
def test_what_is_an_offence_in_only_some_senses_is_a_warning(body, level):
    assert [row["level"] for row in check_text({"body": body}, RULES, SHEET)] == [level] * bool(
        level
    )


def test_a_stores_example_silences_a_wrong_guess_and_makes_no_post_stale(tmp_path):
    clause = "是防晒界的天花板"
    (tmp_path / "ours" / "examples").mkdir(parents=True)
    (tmp_path / "ours" / "pack.yaml").write_text("version: 1")
    (tmp_path / "ours/examples/ours.tsv").write_text(f"text\toffence\n{clause}\tnone\n", "utf-8")
    ours, built_in = load_knowledge(tmp_path), load_knowledge()
    assert check_text({"body": clause}, RULES, SHEET, knowledge=ours) == []
    assert ours.version_of_words(clause) == built_in.version_of_words(clause)


def test_a_message_quotes_the_clause_of_a_short_match():
    (row,) = check_text({"body": "好用。我的痤疮被它治好了"}, RULES, SHEET)
    assert row["text"] == "治好" and "“我的痤疮被它治好了”" in row["message"]


def test_half_of_an_offence_is_none():
    body = "V领很显瘦。迟到扣1分。7天无理由退货。别信三天美白。做完医美要防晒。记得点赞收藏。"
    body += "假期最后一天。我有毛囊炎。专治起床气。预订20260501的房间。W x SUPERCAT。"
    body += "\n我的国货第一支口红。销量不是第一。今天只要5分钟。收纳一步到位。减肥别想一步到位。"
    body += "更多菜谱看我主页。原价599，我129收的二手。即日起至3月8日，限时特价99元。"
    assert breaches(body) == []


def test_a_teams_rule_can_name_terms_and_see_through_disguises(tmp_path):
    (ours := tmp_path / "ours.yaml").write_text(
        "terms: {cheap: 平替|低配}\nrules: {ours: {patterns: ['大牌<cheap>'], disguised: true}}",
        "utf-8",
    )
    assert breaches("大牌平🌟替", load_rules(tmp_path, [ours])) == [("ours", "大牌平🌟替")]
