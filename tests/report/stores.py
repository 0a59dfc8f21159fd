"""Made-up stores. Text goes through the local engine; pictures get trees that are drawn here."""

import hashlib
import math
import random
from datetime import UTC, datetime, timedelta

import numpy as np
from PIL import Image, ImageDraw
from pycocotools import mask as masks

from whattree.schemas.post import Comment, Counts, Media, Post
from whattree.schemas.tree import Attribute, Box, Node, Span, Tree
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.deconstruct.recursion import grow, plant
from whattree.tasks.engines.assemble.whole import assemble
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.findings import publish_findings
from whattree.tasks.store import Store
from whattree.tasks.store.rows import Provenance, Rows

LAST_DAY = datetime(2026, 6, 1, 4, tzinfo=UTC)
WIDTH, HEIGHT = 300, 400
CUP, OVERLAY = Box(60, 180, 220, 340), Box(20, 30, 280, 90)

HOSTILE = (
    '</script><img src="https://remote.invalid/a.png" onerror="window.hacked=1">'
    "<script>window.hacked=1</script><!-- {{ 7*7 }} {name} '\"&amp; \u202e"
)
ASTRAL = "👩‍👩‍👧𠮷野家的咖啡真好喝😀！第二句在表情后面。最后一句是结尾。"
COMMENTS = ("这个多少钱？", "求链接", "太好看了", "质量太差了，踩雷", "请问多少钱呀？", "路过")
_ENDINGS = ("", "坐了一会。", "只要29元，太划算了！", "记得点赞收藏。", "我带了相机、雨伞和蛋糕。")


def post(post_id, title="", body="", *, likes=None, days_ago=None, **more):
    counts = {name: more.pop(name, None) for name in ("collects", "followers")}
    return Post(
        post_id=post_id,
        title=title,
        body=body,
        published_at=None if days_ago is None else LAST_DAY - timedelta(days=days_ago),
        history=[Counts(likes=likes, collected_at=LAST_DAY + timedelta(days=30), **counts)],
        **more,
    )


def paint(path):
    """A picture of a round cup under a band of words."""
    image = Image.new("RGB", (WIDTH, HEIGHT), "#d9c7a7")
    ImageDraw.Draw(image).ellipse(CUP, fill="#1040c0")
    ImageDraw.Draw(image).rectangle(OVERLAY, fill="#222")
    image.save(path)
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    size = {"width": WIDTH, "height": HEIGHT}
    return Media(media_index=0, path=str(path), sha256=digest, status="ok", **size)


def planted(count, cover):
    """Posts in which what works, rises and fades is known."""
    chance, posts = random.Random(1), []
    for n in range(count):
        author, days = n % (count // 6), chance.randrange(84)
        big = author % 10 == 0
        shares = {
            "有效": 0.25,
            "拖累": 0.2,
            "稀有": 0.035,
            "常用": 0.2,
            "甲": 0.3,
            "乙": 0.3,
            "新潮": 0.3 if days < 28 else 0.02,
            "过气": 0.02 if days < 28 else 0.3,
            "大号": 0.6 if big else 0.04,
        }
        tags = [tag for tag, share in shares.items() if chance.random() < share]
        tags += [f"闲话{k}" for k in chance.sample(range(900), chance.randrange(9))]
        question, cup = chance.random() < 0.3, chance.random() < 0.4
        boost = 1.2 * ("有效" in tags) - ("拖累" in tags) + 1.5 * ("稀有" in tags) + 2 * big
        boost += 0.8 * question + 0.8 * cup + 1.2 * ("甲" in tags and "乙" in tags)
        likes = round(math.exp(4 + boost + chance.gauss(0, 0.4)))
        noise = "".join(chance.sample("赵钱孙李周吴郑王冯陈褚卫蒋沈韩杨", 8))
        posts.append(
            post(
                f"p{n}",
                f"{noise[:4]}这杯咖啡" + ("好喝吗？" if question else "的小记录"),
                f"{noise}。今天去了一家咖啡店，点了拿铁。第{n}次来。" + chance.choice(_ENDINGS),
                likes=likes,
                collects=round(likes * (1.2 if "常用" in tags else 0.3) * chance.uniform(0.7, 1.3)),
                days_ago=days,
                hashtags=tags,
                author_id=f"a{author}",
                url=f"https://posts.invalid/{n}",
                media=[cover] if n % 3 or cup else [],
            )
        )
        posts[-1].source = "cup" if cup else "plain"
    return posts


def build(root, posts, comments=None):
    """A store of these posts. A picture shows a cup unless its post's `source` is `plain`."""
    store, rows = Store(root), Rows()
    engine = LocalEngine(Job(store.root, store.settings))
    for each in posts:
        with_cup, each = each.source != "plain", each.model_copy(update={"source": "made up"})
        said = [
            Comment(comment_id=f"c{n}", content=content, likes=n)
            for n, content in enumerate((comments or {}).get(each.post_id, ()))
        ]
        about = engine.understand(each)
        trees = [Tree(each, about, _seen(media, with_cup), media) for media in each.media]
        trees += [grow(tree, engine) for tree in plant(each, about, media=False)]
        analysis = assemble(trees, said, engine, engine.knowledge)
        rows.add_post(each, about, Provenance(len(each.media), "local", "test", ""))
        rows.add_tree(analysis, engine.knowledge)
        rows.add_comments(each.post_id, said)
        rows.add_highlights(each.post_id, analysis.highlights)
        rows.add_opinions(each.post_id, analysis.opinions)
    store.commit(rows.tables())
    publish_findings(store)
    return store


def _seen(media, with_cup):
    """A video is one key frame at a second in, and something said."""
    root = _picture(with_cup)
    if media.kind == "image":
        return root
    for node in root.walk():
        node.seconds, node.depth = (1.0, 1.0), node.depth + 1
    root.kind = "key_frame"
    said = Node("audio", "speech", "早上好", media_index=0, seconds=(0.0, 2.0), depth=1)
    return Node("video", "video", "一段视频", media_index=0, seconds=(0, 2), children=[root, said])


def _picture(with_cup):
    def region(kind, what, box, depth=1, **more):
        facts = [Attribute(name, "中", "measured") for name in ("colour", "area", "position")]
        return Node(
            "image", kind, what, media_index=0, box=box, attributes=facts, depth=depth, **more
        )

    whole = Box(0, 0, WIDTH, HEIGHT)
    words = region("text_overlay", "每天一杯，元气满满", OVERLAY, method="phrases")
    words.children = [
        Node("text", "phrase", words.what[a:b], span=Span("ocr", a, b), media_index=0, depth=2)
        for a, b in ((0, 5), (5, 9))
    ]
    root = region("picture", "桌上的一张照片", whole, depth=0, method="objects")
    root.children = [words, region("background", "米色背景", whole)]
    root.relations = ["文字在上方"]
    if with_cup:
        y, x = np.mgrid[:HEIGHT, :WIDTH]
        disc = np.asfortranarray((x - 140) ** 2 + (y - 260) ** 2 < 80**2, dtype=np.uint8)
        rle = masks.encode(disc)["counts"].decode()
        root.children.insert(1, region("object", "蓝色杯子", CUP, concept="cup", mask_rle=rle))
    return root
