"""The trees, features and findings of a made-up corpus, against those that were stored.

After a change that is meant to move them: `python -m tests.released.test_digest`.
"""

import hashlib
import json
import tempfile
from pathlib import Path

from tests.support import export, post, query, store_at
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ops.demo import write_sample

STORED = Path(__file__).with_name("digest.json")

QUERIES = {
    "posts": "SELECT post_id, author_id, title, body, hashtags, category, theme, keywords, likes "
    "FROM posts",
    "nodes": "SELECT post_id, node_id, parent_id, kind, what, concept, round(weight, 5), field, "
    "char_start, char_end, method FROM nodes",
    "attributes": "SELECT post_id, node_id, dimension, value, source FROM attributes",
    "relations": "SELECT post_id, node_id, relation FROM relations",
    "summaries": "SELECT post_id, dimension, value FROM summaries",
    "highlights": "SELECT post_id, node_id, reason, emotion, comment_ids FROM highlights",
    "features": "SELECT post_id, node_id, feature, family, place FROM features",
    "hits": "SELECT metric, feature, family, tier, posts, authors, round(effect, 3) FROM hits",
    "trends": "SELECT feature, family, direction, posts, authors, round(share_now, 3) FROM trends",
}

# Made up, in shapes that the sample lacks.
BODIES = (
    "你也睡不好吗？\n1. 早点睡\n2. 真丝枕套真的很舒服，才59元\n#睡眠[话题]#",
    "Day1 到大理先去洱海🌊\nDay2 古城吃米线，人均30\n-\n@小岛 下次一起[偷笑R]",
    "這條連衣裙顯瘦又百搭，但是有點透。#穿搭 #OOTD",
    "I tried this cleanser for a week. It is gentle, but it smells odd!",
    "①先洗脸②再涂精华③最后面霜 没有想象中那么好用，不推荐",
)
COMMENTS = ("求链接", "第二个多少钱？", "太好看了吧[赞R]", "买过，一点都不好用", "@阿青 快来看")


def digests(home):
    sample = write_sample(home / "sample", posts=900)
    others = [post(n, body=body, comments=COMMENTS) for n, body in enumerate(BODIES)]
    store = store_at(home / "store", media=False)
    ingest([sample, export(home / "others.jsonl", others)], store)
    found = {}
    for view, sql in QUERIES.items():
        rows = sorted(map(repr, query(store, sql)))
        assert rows, view
        found[view] = [len(rows), hashlib.sha256("\n".join(rows).encode()).hexdigest()[:16]]
    return found


def test_the_same_posts_give_the_same_trees_features_and_findings(tmp_path):
    assert digests(tmp_path) == json.loads(STORED.read_text())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        lines = [f' "{k}": {json.dumps(v)}' for k, v in digests(Path(folder)).items()]
    STORED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
