"""What `whattree tree` draws, and what it leaves to `--all`."""

from datetime import UTC, datetime

import pytest

from whattree.schemas.post import Counts, Media
from whattree.schemas.tree import Attribute, Highlight, Opinion
from whattree.tasks.report.printing import TreePrinter
from whattree.tasks.report.words import Words

TAGS = ["烘焙", "早餐", "周末"]
BODY = "这个蛋糕很松软，一点也不腻。\n.\n记得收藏[派对R]\n#烘焙[话题]# #早餐[话题]# #周末[话题]#"


@pytest.fixture
def printed(knowledge):
    def run(analysis, lang="zh", **options):
        printer = TreePrinter(analysis, Words(lang, knowledge), **options)
        return ["".join(line) for line in printer.lines("Asia/Shanghai")]

    return run


def test_a_short_post_is_a_few_lines_with_each_sentence_and_tag_once(analyse, printed):
    lines = printed(analyse("蛋糕教程", BODY, TAGS))
    tree = "\n".join(line for line in lines if line[0] in "├└│" or line.startswith("   "))
    assert len(lines) < 16 and "  #烘焙 #早餐 #周末" in lines
    assert tree.count("这个蛋糕很松软，一点也不腻。") == 1 and "标题钩子: 教方法" in tree
    for idle in ("#烘焙", "文中位置", "平实", "依次展开", "[派对R]", "↵", " ."):
        assert idle not in tree


def test_all_has_every_node_and_value(analyse, printed):
    analysis = analyse("蛋糕教程", BODY, TAGS)
    text = "\n".join(printed(analysis, everything=True))
    for node in analysis.nodes():
        assert f"─ {node.node_id} " in text
        assert all(value in text for _, value, _ in node.attributes)
    assert "─ 2_1 " not in "\n".join(printed(analysis, everything=True, depth=0))


def test_the_head_has_the_day_and_the_counts_that_are_known(analyse, printed):
    analysis = analyse(
        "蛋糕",
        published_at=datetime(2026, 5, 1, 20, tzinfo=UTC),
        history=[Counts(likes=100_000, collects=0, followers=1200, floors=["likes"])],
        media=[Media(media_index=0)],
    )
    counts = "  2026-05-02 · 点赞 10万+ · 收藏 0 · 粉丝 1,200"
    assert printed(analysis)[1] == f"{counts} · 1 个图片或视频未读取"
    assert "Likes 100,000+" in printed(analysis, "en")[1]


def test_what_is_said_of_a_phrase_is_printed_under_its_sentence(analyse, printed, knowledge):
    analysis = analyse("蛋糕教程", BODY, TAGS)
    phrase = next(node for node in analysis.nodes() if node.what == "一点也不腻。\n.\n")
    taste = knowledge.cues["aspect"]["taste"].zh
    analysis.opinions = [
        Opinion(phrase.node_id, comment, "蛋糕", taste, "positive", quote, "detector", 0.9)
        for comment, quote in ((None, "一点也不腻"), ("c1", "真香"))
    ]
    analysis.highlights = [
        Highlight(phrase.node_id, f"理由{n}", "喜爱", [f"c{n}"], "praise") for n in range(5)
    ]
    lines = printed(analysis)
    at = next(n for n, line in enumerate(lines) if "─ " in line and "很松软" in line)
    notes = [line.lstrip(" │") for line in lines[at + 1 :] if "＋" in line or "💬" in line]
    assert notes[0] == "＋蛋糕·味道「一点也不腻」"
    assert notes[1:] == ["💬 理由0", "💬 理由1", "💬 理由2", "💬 另有 2 条评论"]
    assert "理由4" in "".join(printed(analysis, everything=True))


def test_a_picture_shows_its_things_and_words_but_not_its_background(analyse, printed, region):
    parts = [region(*part, 0) for part in (("object", "白色的杯子"), ("text_overlay", "三步做好"))]
    parts.append(region("background", "灰色为主的背景", 0))
    text = "\n".join(printed(analyse(seen=[region("picture", "一张照片", 0, children=parts)])))
    assert "白色的杯子" in text and "三步做好" in text and "灰色为主的背景" not in text


def test_a_post_of_tags_alone_still_has_a_tree(analyse, printed):
    assert printed(analyse(tags=TAGS))[-1].startswith("└─ 1 ")


def test_a_dimension_that_the_printer_has_never_met_is_shown(analyse, printed):
    analysis = analyse("蛋糕教程", BODY, TAGS)
    phrase = next(node for node in analysis.nodes() if node.what.startswith("这个蛋糕很松软"))
    for node in phrase.walk():
        if node.kind == "phrase" and node.concept:
            node.attributes.append(Attribute("组织", "很松软", "rule"))
    next(n for n in analysis.nodes() if n.what.startswith("记得收藏")).attributes.append(
        Attribute("语速", "快", "rule")
    )
    text = "\n".join(printed(analysis))
    assert "◆ 蛋糕" in text and "组织: 很松软" in text and "语速: 快" in text


def test_tags_are_spelt_as_written_and_a_sticker_leaves_no_gap(analyse, printed):
    lines = printed(analyse("裙子", "今天穿了新裙子[派对R]！\n#OOTD[话题]#", ["ootd", "穿搭"]))
    assert "  #OOTD #穿搭" in lines and "今天穿了新裙子！" in "".join(lines)


def test_a_tag_that_finishes_a_sentence_stays_in_it(analyse, printed):
    lines = printed(analyse("周末", "天气真不错。\n这家店就在#西湖[话题]#\n人不算多。"))
    assert any("这家店就在#西湖" in line for line in lines)


def test_a_tree_stored_without_ids_prints_the_same(analyse, printed):
    analysis = analyse("蛋糕教程", BODY + "\n窗外是一条路。", TAGS)
    expected = printed(analysis)
    for node in analysis.nodes():
        node.relations = [str(relation) for relation in node.relations]
        node.attributes = [
            Attribute(a.dimension, str(a.value), a.source, a.confidence, a.quote)
            for a in node.attributes
        ]
    assert printed(analysis) == expected


def test_a_things_value_is_followed_by_words_that_put_it_otherwise(analyse, printed):
    analysis = analyse("周末", "这家酒店房间很大，窗外就是海景。")
    (zh,), (en,) = ([x for x in printed(analysis, lang) if "◆" in x] for lang in ("zh", "en"))
    assert "房间: 宽敞「" in zh and "很大」" in zh and zh.endswith("景观: 海景")
    assert "room: spacious “" in en
