"""How well brands are found, how often an alert is false, and how long it takes.

python benchmarks/brands.py mentions STORE    a store of shopping-keywords and phone-habits
python benchmarks/brands.py draw STORE        the passages to label
python benchmarks/brands.py quotes STORE      the praise and complaints shown, to be labelled
python benchmarks/brands.py alerts
python benchmarks/brands.py speed STORE       its rows are copied up to 100,000 posts
"""

import csv
import random
import re
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from whattree.schemas.settings.brands import BrandSettings
from whattree.tasks.brands import VIEWS, study_brands
from whattree.tasks.brands.reputation import hear
from whattree.tasks.brands.shifts import find_shift
from whattree.tasks.brands.study import mention_reader
from whattree.tasks.common.settings import load_settings
from whattree.tasks.store import Store

LABELS = Path(__file__).parent / "labels" / "brands.csv"
DEVICES = "苹果 华为 小米 荣耀 三星 OPPO vivo 大疆 索尼 富士 佳能"
CARE = "卡诗 欧莱雅 潘婷 海飞丝 安热沙 理肤泉 蜜丝婷"
BRANDS = f"{DEVICES} {CARE}".split()
HARD = "小米|荣耀|三星|富士|apple|mac|果子|红米|p3|mate|小金|大哥大|[升中才年芳]华|最佳|搜索"
UNSEEN = (
    "三星 荣耀 一加 魅族 iQOO 诺基亚 真我 索尼 联想 富士 佳能 中国电信 中国联通 中国移动 微信读书 "
    "卡诗 潘婷 海飞丝 忆丝芸 施华蔻 多芬 清扬 珀莱雅 薇诺娜 玉泽 优衣库 "
    "茶百道 喜茶 奈雪 星巴克 霸王茶姬 蜜雪冰城 古茗 瑞幸 盒马 山姆 好利来 膳魔师 象印"
)
SEARCHES = ("大疆pocket3", "洗发水推荐", "防晒霜推荐", "手机壳")


def opened(root, brands):
    flags = {"brands.own": brands[0], "brands.competitors": brands[1:]}
    return Store(root, load_settings(root, flags))


def texts(store):
    """By post and part: the text, its post's category, the post's own text, and its search."""
    query = """
        SELECT post_id, part, text, category, concat_ws('\n', title, body), search_term FROM (
            SELECT post_id, 'title' AS part, title AS text FROM posts
            UNION ALL SELECT post_id, 'body', body FROM posts
            UNION ALL SELECT post_id, comment_id, content FROM comments
        ) JOIN posts USING (post_id) ORDER BY 1, 2"""
    with store.connect() as con:
        return {row[:2]: row[2:] for row in con.execute(query).fetchall()}


def draw(root):
    """By plain search, not by the matcher: traps, each name, and any from brand searches."""
    passages = [
        (*key, *found.span(), found[0], search)
        for key, (text, *_, search) in texts(Store(root)).items()
        for found in re.finditer(r"[^\n。！？]{6,}", text)
        if len(found[0]) <= 70
    ]
    random.Random(9).shuffle(passages)
    pools = [(lambda p: re.search(HARD, p[4], re.I), 70), (lambda p: "苹果" in p[4], 30)]
    pools += [(lambda p: "苹果" in p[4] and re.search("[吃糕茶甲色肌]", p[4]), 15)]
    pools += [(lambda p, name=name: name.lower() in p[4].lower(), 5) for name in BRANDS]
    pools += [(lambda p: re.search("iphone|ipad|ios|pocket|dji", p[4], re.I), 25)]
    pools += [(lambda p: p[5] in SEARCHES, 300)]
    chosen = {}
    for fits, count in pools:
        for passage in passages:
            if count and len(chosen) < 300 and passage[4] not in chosen and fits(passage):
                chosen[passage[4]], count = passage, count - 1
    csv.writer(sys.stdout).writerows(passage[:5] for passage in chosen.values())


def mentions(root):
    store = opened(root, BRANDS)
    stored, right, found_all, true_all = texts(store), 0, 0, 0
    with mention_reader(store) as (_, reader), LABELS.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(line for line in file if not line.startswith("#")))
        for row in rows:
            text, category, around, _ = stored[row["post_id"], row["part"]]
            span, true = range(int(row["start"]), int(row["end"])), set(row["brands"].split())
            found = {
                m["brand"] for m in reader.in_text(text, category, around) if m["start"] in span
            }
            right += len(found & true)
            found_all, true_all = found_all + len(found), true_all + len(true)
            if found != true:
                print(
                    f"{text[span.start : span.stop]!r}: {found - true} wrong, {true - found} missed"
                )
    print(f"{len(rows)} passages, {sum(not row['brands'] for row in rows)} with none of the brands")
    print(f"precision {right}/{found_all} = {right / found_all:.1%}")
    print(f"recall {right}/{true_all} = {right / true_all:.1%}")


def quotes(root):
    """Of brands whose quotes were not read while the rules were set."""
    for row in hear(study_brands(opened(root, UNSEEN.split()))).passages:
        passage = "{}【{}】{}".format(*row["parts"])
        print(row["brand"], row["side"], repr(passage), repr(row["title"][:30]), sep="\t")


def nights(rng, count, rate, wobble, tripled_from=None):
    """About 500 posts a night, from six searches whose volumes swing and whose rates differ."""
    totals = rng.poisson(80 * rng.lognormal(0, 0.4, (count, 1)) * rng.lognormal(0, 0.5, (count, 6)))
    rates = rate * np.array([3, 1.5, 0.8, 0.5, 0.2, 0]) * rng.lognormal(0, wobble, (count, 1))
    if tripled_from:
        rates[tripled_from:] *= 3
    return rng.binomial(totals, np.minimum(rates, 1)).astype(float), totals.astype(float)


def alerts():
    brands, alpha = 5, BrandSettings().false_alerts
    for rate, wobble in ((0.01, 0), (0.03, 0), (0.1, 0), (0.03, 0.2)):
        rng, each = np.random.default_rng(1), alpha / 3 / brands
        false = 0
        for _ in range(20):
            fired = set()
            for series in range(2 * brands):  # Each brand's mentions, and its complaints.
                events, totals = nights(rng, 100, rate, wobble)
                shifts = {n: find_shift(events[:n], totals[:n], each) for n in range(1, 101)}
                fired |= {n for n, s in shifts.items() if s and (s.rising or series % 2)}
            false += len(fired)
        caught = 0
        for _ in range(300):
            events, totals = nights(rng, 32, rate, wobble, tripled_from=30)
            caught += any(find_shift(events[:n], totals[:n], each) for n in (31, 32))
        print(
            f"{rate:.0%} of posts, the rate varying by {wobble:.0%}: {false / 20:.2f} nights "
            f"in 100 with a false alert; {caught / 300:.0%} of triplings caught within two nights"
        )


def repeated(root, folder):
    """A store of the same posts, nodes and comments under new ids."""
    store = opened(folder, BRANDS[:10])
    with Store(root).connect() as con:
        ((count,),) = con.execute("SELECT count(*) FROM posts").fetchall()
        for first in range(0, copies := -(-100_000 // count), 10):
            times = f"range({first}, {min(first + 10, copies)}) t(i)"
            query = "SELECT v.* REPLACE (i || post_id AS post_id) FROM {} v, " + times
            views = ("posts", "nodes", "comments")
            store.commit({view: con.sql(query.format(view)).to_arrow_table() for view in views})
    return store


def speed(root):
    with tempfile.TemporaryDirectory() as folder:
        _time(repeated(root, Path(folder)))


def _time(store):
    began = time.process_time()
    with store.connect() as con:
        texts = con.execute("SELECT title || body FROM posts").fetchall()
    sum(name in text for (text,) in texts for name in BRANDS[:10])
    floor = time.process_time() - began
    began, wall = time.process_time(), time.monotonic()
    study = study_brands(store)
    VIEWS["share"](study, "zh")
    cpu = time.process_time() - began
    print(
        f"{len(texts):,} posts, {len(study.mentions):,} mentions: {time.monotonic() - wall:.1f} s"
    )
    print(f"{cpu:.1f} CPU-s, {cpu / floor:.0f} times a plain search for the ten names")


if __name__ == "__main__":
    job = {each.__name__: each for each in (draw, mentions, quotes, alerts, speed)}[sys.argv[1]]
    job(*map(Path, sys.argv[2:]))
