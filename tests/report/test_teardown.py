import json
from datetime import timedelta
from types import SimpleNamespace

import numpy as np
import pytest
from pycocotools import mask as masks

import whattree
from tests.report import stores
from tests.report.test_browser import opened
from tests.support import cli, export, store_at
from whattree.schemas.errors import UsageError
from whattree.schemas.post import Comment
from whattree.schemas.tree import Attribute, Box, Node
from whattree.tasks.ingest.run import ingest
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.report.outline import stored_analysis
from whattree.tasks.report.pictures import PictureView
from whattree.tasks.report.words import Words
from whattree.tasks.teardown.blanks import blanked
from whattree.tasks.teardown.choosing import named_posts
from whattree.tasks.teardown.elements import Elements
from whattree.tasks.teardown.page import brief_lines
from whattree.tasks.teardown.pins import pins
from whattree.tasks.teardown.points import Point, Teardown, TornPost
from whattree.tasks.teardown.reach import signs_of
from whattree.tasks.teardown.run import teardown

NO_FIGURES = {"quiet": False, "usual_likes": None}


@pytest.fixture(scope="module")
def page_path(tmp_path_factory):
    return tmp_path_factory.mktemp("teardown") / "page.html"


@pytest.fixture(scope="module")
def best(rich, page_path):
    return whattree.open(rich.root).teardown(topic="咖啡", out=page_path)


def of(row, part):
    return [point for point in row["points"] if point["part"] == part]


def test_the_best_of_a_topic_are_set_against_what_was_expected(best):
    assert len(best) == 5
    assert [row["likes"] for row in best] == sorted((row["likes"] for row in best), reverse=True)
    for row in best:
        assert row["multiple"] == pytest.approx((1 + row["likes"]) / (1 + row["expected"]))


def test_only_what_passed_a_test_is_marked_tested(best, rich):
    store = whattree.open(rich.root)
    passed = {*store.hits()["feature"], *store.hits(weaker=True)["feature"]}
    points = [point for row in best for point in (*row["points"], *row["shared"])]
    tested = {point["label"].lstrip("#") for point in points if point["basis"] == "tested"}
    assert "稀有" in tested and tested <= passed
    assert all((point["effect"] is not None) == (point["basis"] == "tested") for point in points)
    assert {p["basis"] for p in points if p["part"] in ("cover", "outline")} <= {
        "reading",
        "absent",
    }


def test_a_lead_is_printed_apart_from_what_is_confirmed():
    points = [
        Point("findings", "tested", name, effect=e, tier=tier)
        for name, e, tier in (("甲", 3, "lead"), ("乙", 2, "confirmed"))
    ]
    torn = TornPost(SimpleNamespace(post=SimpleNamespace(post_id="p")), "标题", [], {}, points)
    _, _, lead, confirmed, *_ = brief_lines(Teardown([torn], [], 100), "zh")
    assert lead.endswith("[线索] 甲 ×3.0") and confirmed.endswith("[已确认] 乙 ×2.0")


def test_a_topic_gives_posts_that_can_be_copied_and_a_formula_against_ordinary_ones(tmp_path):
    body = "我每天都起不来床，太难受。\n1. 把闹钟放远\n2. 睡前别刷手机\n3. 拉开窗帘\n记得点赞收藏！"
    heads = ("天冷风大被窝暖。", "加班到了后半夜。", "周末总想多躺会。")
    posts = [
        stores.post(f"p{n}", f"周沐澄早起的{n + 3}个方法", heads[n] * 9 + body, likes=900 + n)
        for n in range(3)
    ]
    posts += [stores.post(f"o{n}", f"早起第{n}天", f"{n}起床了。" * 20, likes=n) for n in range(30)]
    posts.append(stores.post("aside", "我的书桌", "今天早起了。" + "书桌很大。" * 30, likes=999))
    posts.append(stores.post("paid", "早起的闹钟", "【本期视频客户是闹钟】" + body, likes=5000))
    for post in posts:
        post.author_id = post.post_id
    store = whattree.open(stores.build(tmp_path / "store", posts).root)
    rows = store.teardown(topic="早起", top=3, out=(out := tmp_path / "a.html"))
    assert {row["post_id"] for row in rows} == {"p0", "p1", "p2"}
    formula, *steps = (point for point in rows[0]["shared"] if point["part"] == "formula")
    assert "数字清单" in formula["text"] and "分点列出" in formula["text"]
    assert any("〔名字〕〔主题〕的〔数字〕个方法" in point["quotes"] for point in steps)
    assert "分点列出（3 篇中 3 篇；普通笔记 0%）" in [point["text"] for point in steps]
    page = out.read_text(encoding="utf-8")
    assert "<h1>「早起」3 篇" in page and page.count("没有封面图") == 1
    assert "《早起的闹钟》（5,000赞，像是广告）" in page


@pytest.mark.parametrize(
    ("body", "comments", "figures", "expected"),
    [
        ("评论区揪三位送同款", [], {}, ["giveaway"]),
        ("很好用", ["这是广吗", "又接广告了"], {}, ["advert_say"]),
        ("很好用", ["你好漂亮", "姐姐太美了", "博主的颜值绝了"], {}, ["fans_say"]),
        ("很好用", [], {"quiet": True, "usual_likes": 800}, ["quiet", "usual"]),
        ("无广，弹窗广告真烦", ["是广州吗", "不是广告就好", "你好漂亮"], {"usual_likes": 90}, []),
    ],
)
def test_likes_that_a_creator_cannot_copy_have_signs(body, comments, figures, expected):
    said = [Comment(comment_id=text, content=text) for text in comments]
    post, figures = stores.post("a", "水杯", body, likes=999), NO_FIGURES | figures
    assert [sign.key for sign in signs_of(post, said, figures, load_knowledge())] == expected


@pytest.mark.parametrize(
    ("title", "form"),
    [
        ("花了三千，这五款咖啡真的别买", "花了〔数字〕，这〔数字〕款〔主题〕真的别买"),
        ("不踩雷的咖啡推荐", "不踩雷的〔主题〕推荐"),
        ("像垫了假发片的咖啡", ""),
        ("为什么冰咖啡比热咖啡贵", ""),
        ("咖啡我只喝带油脂的", ""),
        ("今天也没有早起", ""),
    ],
)
def test_a_title_has_blanks_only_where_they_leave_a_form_for_another_subject(title, form):
    assert blanked(title, stores.post("a", title), ["咖啡"], load_knowledge(), "zh") == form


def test_a_formula_is_of_hits_that_have_all_of_it_and_says_that_they_are_old(tmp_path):
    body = "这个方子做出来的蛋糕又松又软特别好\n吃，家里人都喜欢。" + "烤箱先预热十分钟。" * 4
    titles = {"a": "学生党的平价蛋糕", "b": "宝妈的平价蛋糕", "c": "新手蛋糕", "d": "平价蛋糕"}
    titles |= {"e": "上班族的平价蛋糕", "flat": "懒人的平价蛋糕"}
    posts = [
        stores.post(key, title, body * (key == "b"), likes=9 if key == "flat" else 5000)
        for key, title in titles.items()
    ]
    posts += [stores.post(f"o{n}", f"蛋糕{n}号", f"{n}出炉。" * n, likes=20) for n in range(40)]
    for post in posts:
        post.author_id = post.post_id
        is_old = post.post_id in ("a", "b") or post.post_id.endswith("1")
        post.published_at = stores.LAST_DAY - timedelta(days=2000 * is_old)
    whole = teardown(stores.build(tmp_path / "store", posts), list(titles))
    said = {point.label: point.text for point in whole.of("formula")}
    assert "第 1、2、5 篇全都这样写。其中第 1、2 篇是三年以上的旧帖" in said["公式"]
    assert said["照着写"].startswith("用第 2 篇") and said["留意"].startswith("第 6 篇")
    assert "没有明显超出同类笔记" in [point.label for point in whole.posts[5].of("reach")]
    assert whole.posts[1].of("outline")[1].quotes == [
        "这个方子做出来的蛋糕又松又软特别好吃，家里人都喜欢。"
    ]


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    """Three hits that are written as every other post is."""
    body = (
        "我家阳台朝北，晒不到太阳。\n我把花盆挪到了窗边，每周只浇一次水。\n两个月后叶子终于不黄了。"
    )
    likes = [5000, 4000, 3000] + [20] * 40
    own = ["".join(chr(0x5000 + 60 * n + k) for k in range(60)) for n in range(len(likes))]
    posts = [
        stores.post(f"p{n}", f"绿萝第{n}盆", f"{own[n]}。\n{body}", likes=count)
        for n, count in enumerate(likes)
    ]
    for post in posts:
        post.author_id = post.post_id
    return teardown(stores.build(tmp_path_factory.mktemp("usual"), posts), topic="绿萝")


def test_a_topic_gives_fewer_posts_rather_than_ones_that_are_no_hits(usual):
    assert [each.analysis.post.post_id for each in usual.posts] == ["p0", "p1", "p2"]
    assert any(line.startswith("要的是 5 篇，只选出 3 篇") for line in brief_lines(usual, "zh"))


def test_a_topic_that_posts_only_mention_is_not_torn_down(tmp_path):
    bodies = [f"第{n}天，喝完咖啡就出门。" + "路上风很大。" * 30 for n in range(3)]
    posts = [stores.post(f"p{n}", "我的早晨", body, likes=900) for n, body in enumerate(bodies)]
    posts += [stores.post(f"o{n}", f"绿萝第{n}盆", "又长新叶了。", likes=n) for n in range(9)]
    with pytest.raises(UsageError, match="only in passing"):
        teardown(stores.build(tmp_path, posts), topic="咖啡")


def test_what_most_share_is_told_with_no_formula_and_marked_as_the_convention(usual):
    points = usual.of("formula")
    assert [point.label for point in points[:2]] == ["共同写法", "突出之处"]
    assert "150 字以内" in points[0].text and points[0].basis == "reading"
    assert "150 字以内（3 篇中 3 篇；普通笔记 100%），是这个主题的惯例" in [p.text for p in points]
    assert all(point.quotes for point in usual.posts[0].of("outline"))


def test_a_dated_event_is_no_close_and_a_promised_result_is_a_draw(tmp_path):
    real = "每晚十点我就把灯调暗。\n手机放到客厅，床头只留纸书。\n坚持下来白天再也不犯困了。"
    event = "福利来了！\n3月8日晚八点直播间见，等你来。"
    post = stores.post("a", "轻松早睡，睡完状态起飞", f"{real}\n\n{event}")
    (torn,) = teardown(stores.build(tmp_path / "store", [post]), ["a"]).posts
    assert torn.of("outline")[-1].quotes == real.split()[-1:]
    assert "许诺了结果「状态起飞」、许诺了好处「轻松」" in [p.text for p in torn.of("title")]


def test_the_authors_own_comment_is_marked_and_is_no_readers_question(tmp_path):
    asked = [
        {"user": who, "content": f"多少钱{n}？", "likes": 9 - n}
        for n, who in enumerate(["小岛", "小岛", "路人甲", "路人乙"])
    ]
    row = {"note_id": "a", "title": "水杯", "desc": "很好用", "nickname": "小岛", "comments": asked}
    ingest([export(tmp_path / "a.jsonl", [row])], store := store_at(tmp_path / "s", media=False))
    labels = [point.label for point in teardown(store, ["水杯"]).posts[0].of("comments")]
    assert labels == ["作者自己在评论区说", "作者自己在评论区说", "7赞的评论"]


@pytest.mark.parametrize(
    ("sureness", "stated", "label"),
    [
        (0.6, [], "没有读出常见的钩子"),
        (0.8, [], "钩子拿不准 · 也许是揭秘"),
        (0.95, ["揭秘"], "钩子 · 揭秘"),
    ],
)
def test_a_hook_is_stated_and_counted_only_if_it_is_sure(odd, sureness, stated, label):
    analysis = stored_analysis(odd, "dress", knowledge := odd.knowledge())
    title = next(root for root in analysis.roots if root.kind == "title")
    title.attributes = [Attribute("hook", "揭秘", "detector", sureness)]
    elements = Elements(analysis, Words("zh", knowledge))
    assert (elements.hooks, next(elements.title()).label) == (stated, label)


def test_notices_and_credits_are_no_opening_and_no_close(tmp_path):
    real = "搬家后我才发现厨房放不下东西。\n于是量好尺寸装了三层搁板。\n做饭终于不用满屋找锅了。"
    credits = "图源：邻居小周\n厨房改造｜小户型｜搁板｜出租屋"
    bodies = {
        "notice": f"评论区请勿打广告，见一个删一个。\n{real}\n{credits}",
        "repost": f"上一篇被吞了，只好再来。\n{real}\n而且搁板还很便宜很结实。",
        "bare": "无广！仅供参考，禁止搬运。",
    }
    posts = [stores.post(key, "小厨房", body) for key, body in bodies.items()]
    whole = teardown(stores.build(tmp_path / "store", posts), list(bodies))
    notice, repost, bare = ({p.label[:2]: p.quotes for p in e.of("body")} for e in whole.posts)
    assert notice["开头"] == repost["开头"] == real.split()[:1]
    assert notice["结尾"] == real.split()[-1:] and "结尾" not in repost and "开头" not in bare
    assert notice["声明"] == ["评论区请勿打广告，见一个删一个。"]


@pytest.mark.parametrize(
    ("title", "tags", "placed"),
    [
        ("头发终于不塌了", ["护发", "欧莱雅洗发水"], True),
        ("头发终于不塌了", ["QVX洗发水"], True),
        ("头发终于不塌了", ["沐芃洗发水", "沐芃蓬蓬瓶"], True),
        ("欧莱雅用了一个月", ["欧莱雅洗发水"], False),
        ("头发终于不塌了", ["网红洗发水", "mini洗发水", "拼多多洗发水", "华为p60"], False),
    ],
)
def test_a_tag_for_a_product_that_the_title_does_not_own_up_to_is_a_sign(title, tags, placed):
    post = stores.post("a", title, likes=999).model_copy(update={"hashtags": tags})
    keys = [sign.key for sign in signs_of(post, [], NO_FIGURES, load_knowledge())]
    assert keys == ["placed"] * placed


def test_another_accounts_same_tags_and_the_authors_own_link_are_signs(tmp_path):
    tags = " ".join(f"#标签{letter}" for letter in "甲乙丙丁戊己庚辛")
    link = [{"user": "丙", "content": "链接放这里啦"}]
    rows = [
        {"note_id": key, "title": f"水杯{who}", "desc": desc, "user_id": who, "nickname": who}
        for key, who, desc in (
            ("a", "甲", f"好用 {tags}"),
            ("b", "乙", f"轻便 {tags}"),
            ("c", "丙", "好"),
        )
    ]
    rows[2]["comments"] = link
    ingest([export(tmp_path / "a.jsonl", rows)], store := store_at(tmp_path / "s", media=False))
    whole = teardown(store, ["a", "c"])
    signs = [(point.label, point.quotes) for post in whole.posts for point in post.of("reach")]
    assert signs == [("可能是批量投放或搬运", ["水杯乙"]), ("在带货", ["链接放这里啦"])]


def test_a_number_is_on_its_part_and_not_on_what_that_holds():
    ring = np.zeros((200, 200), np.uint8, order="F")
    ring[20:180, 20:180], ring[20:120, 20:120] = 1, 0  # An L, whose box's corner is empty.
    hand = Node("image", "object", "手", box=Box(20, 20, 180, 180))
    hand.mask_rle = masks.encode(ring)["counts"].decode()
    held = Node("image", "object", "杯子", box=Box(110, 110, 190, 190))
    view = PictureView(None, hand, 200, 200)
    (x, y), cup, unplaced = pins([hand, held, Node("image", "object", "光")], view, 6)
    assert ring[int(y), int(x)] and min(x, y) < 110
    assert cup == pytest.approx((150, 150), abs=2) and unplaced is None


def test_what_is_shared_is_in_each_post_that_is_said_to_have_it(best):
    shared = [(row, p) for row in best for p in row["shared"] if p["basis"] == "tested"]
    assert shared
    for row, point in shared:
        assert point["label"] in [own["label"] for own in of(row, "findings")]


def test_a_post_has_its_cover_hook_words_comments_and_outline(tmp_path):
    body = "我每天都起不来床，太难受。\n1. 把闹钟放远\n2. 睡前别刷手机\n3. 拉开窗帘\n记得点赞收藏！"
    cover = stores.paint(tmp_path / "cover.png")
    post = stores.post("a", "学生党必看的3款咖啡[笑哭R]", body, likes=9, media=[cover])
    store = stores.build(
        tmp_path / "store", [post], {"a": [*stores.COMMENTS, "多少钱一杯？", "价格是多少？"]}
    )
    (row,) = json.loads(
        cli("teardown", "必看的3款", "--store", store.root, "--format", "json").stdout
    )
    assert "蓝色杯子" in [point["label"] for point in of(row, "cover")]
    assert any("必看" in point["quotes"] for point in of(row, "title"))
    quotes = [quote for point in of(row, "body") for quote in point["quotes"]]
    assert "2. 睡前别刷手机" in quotes and all(quote in body for quote in quotes)
    assert any("价格" in point["text"] and point["quotes"] for point in of(row, "comments"))
    assert any(p["text"].startswith("〔人群〕必看的〔数字〕款〔") for p in of(row, "outline"))
    assert row["expected"] is None and not row["shared"]
    printed = cli("teardown", "a", "--store", store.root, "--lang", "en").stdout
    assert "Hook · " in printed and "[笑哭R]" not in printed and len(printed.splitlines()) < 25


def test_a_models_view_is_a_reading(odd):
    analysis = stored_analysis(odd, "dress", knowledge := odd.knowledge())
    analysis.summary.append(Attribute("summary_why", "先抑后扬", "model"))
    technique = Attribute("technique", "反差", "model", quote="买完就后悔了")
    analysis.roots[-1].attributes += [technique, Attribute("effect", "让人想看原因", "model")]
    points = Elements(analysis, Words("zh", knowledge)).techniques()
    assert [(p.part, p.basis, p.text, p.quotes) for p in points] == [
        ("standing", "reading", "先抑后扬", []),
        ("body", "reading", "让人想看原因", ["买完就后悔了"]),
    ]


def test_a_post_is_named_by_id_link_or_title(tmp_path):
    key = "0123456789abcdef01234567"
    posts = [
        stores.post(key, "早起！真的有用吗？"),
        stores.post("b", "早起", url="https://posts.invalid/b"),
        stores.post("c", "早起的第30天"),
    ]
    store = stores.build(tmp_path / "store", posts)
    shared = f"看看这篇 https://www.xiaohongshu.com/explore/{key}?xsec_token=AB 复制"
    assert named_posts(store, [shared, "早起!真的", key]) == [key]
    assert named_posts(store, ["早起", "第３０天", "https://posts.invalid/b"]) == ["b", "c"]
    with pytest.raises(UsageError, match=r"(?s)2 posts have '的'.*No stored post.*holds no post's"):
        named_posts(store, ["的", "晚睡", "http://short.invalid/a/Xy"])
    for wrong in (["b", "--topic", "早起"], ["--top", "0"], ["b", "--out", "a.pdf"], []):
        assert cli("teardown", *wrong, "--store", store.root).exit_code == 2


def test_the_page_shows_each_cover_and_opens_its_parts(browser, best, page_path):
    with opened(browser, page_path, width=390) as page:
        assert page.locator(".torn").count() == 5
        assert page.locator("#shared .badge.lead, #shared .badge.confirmed").count()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.locator(".of-cover li", has_text="蓝色杯子").first.locator("button").click()
        assert page.locator(".node[aria-current] .what").text_content() == "蓝色杯子"


def test_hostile_text_stays_text_on_the_page(browser, odd, tmp_path):
    whattree.open(odd.root).teardown([stores.HOSTILE, "quote"], out=(out := tmp_path / "a.html"))
    with opened(browser, out) as page:
        assert page.evaluate("window.hacked") is None
        assert not page.locator("a[href^=javascript], img[src^=http]").count()
