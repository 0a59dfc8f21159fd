"""What a made-up corpus gives, against what was stored; and that no change slips by its version.

A store is brought up to date only when a version says that it is stale. So after a change that is
meant to move the output, raise the version, then: `python -m tests.released.test_digest`.
"""

import hashlib
import json
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.drawn import draw, stand_in_networks
from tests.support import export, post, query, store_at
from whattree.schemas.tables import TABLES
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ops.demo import write_sample
from whattree.tasks.store.staleness import FINDINGS_VERSION

STORED = Path(__file__).with_name("digest.json")

RAISE = {
    "text": "`identity` in tasks/text/reader.py",
    "pictures": "`_VERSION` in tasks/pictures/reader.py",
    "findings": "`FINDINGS_VERSION` in tasks/store/staleness.py",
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

# The stored trees of pictures, less what is read again with the text.
SEEN = "(SELECT post_id, node_id FROM nodes WHERE modality = 'image' AND kind <> 'text_overlay')"
PICTURES = {
    "nodes": "SELECT node_id, kind, what, concept, round(weight, 3), x0, y0, x1, y1, mask_rle "
    "FROM nodes WHERE modality = 'image' AND depth > 0",
    "attributes": f"FROM attributes JOIN {SEEN} USING (post_id, node_id)",
    "relations": f"FROM relations JOIN {SEEN} USING (post_id, node_id)",
}
LEARNT = "SELECT family FROM phrases UNION SELECT family FROM learnt"
FINDINGS = {
    "phrases": "FROM phrases",
    "hits": "SELECT metric, feature, family, tier, posts, authors, round(effect, 3) FROM hits",
    "trends": "SELECT feature, family, direction, posts, authors, round(share_now, 3) FROM trends",
}


def text_queries():
    """Every table that is made post by post, so that a new one is covered by itself."""
    queries = {"posts": "SELECT post_id, category, theme, keywords, concepts FROM posts"}
    for name, table in TABLES.items():
        if table.scope and not (table.record or table.store_wide):
            columns = [
                f'round("{c.name}", 4)' if c.type == "DOUBLE" else f'"{c.name}"'
                for c in table.columns
            ]
            own = f" WHERE family NOT IN ({LEARNT})" if name == "features" else ""
            queries[name] = f"SELECT {', '.join(columns)} FROM {name}{own}"
    return queries


def digests(home):
    """By part: the version that a store would hold it to, and each table's rows and digest."""
    others = [post(n, body=body, comments=COMMENTS) for n, body in enumerate(BODIES)]
    store, pictured = store_at(home / "store", media=False), store_at(home / "pictured")
    ingest([write_sample(home / "sample", posts=900), export(home / "p.jsonl", others)], store)
    with stand_in_networks(draw(home / "1.png")):
        ingest([export(home / "q.jsonl", [post(1, images=["1.png"])])], pictured)

    def digest(store, sql):
        rows = sorted(map(repr, query(store, sql)))
        return [len(rows), hashlib.sha256("\n".join(rows).encode()).hexdigest()[:16]]

    def part(store, queries, version):
        return {"version": version} | {name: digest(store, sql) for name, sql in queries.items()}

    text = part(
        store, text_queries(), digest(store, "SELECT post_id, engine_version FROM posts")[1]
    )
    pictures = part(pictured, PICTURES, digest(pictured, "SELECT media_version FROM posts")[1])
    assert text["nodes"][0] > 10_000 and pictures["nodes"][0] > 3
    findings = part(store, FINDINGS, f"{FINDINGS_VERSION} of text {text['version']}")
    return {"text": text, "pictures": pictures, "findings": findings}


def slips(before, now):
    """A sentence for each part whose output has changed while its version has not."""
    return [
        f"{part}: {', '.join(changed)} changed under the same version, so stores would keep the "
        f"old output beside the new. Raise {RAISE[part]}."
        for part, tables in now.items()
        if tables["version"] == before.get(part, {}).get("version")
        and (changed := [name for name in tables if tables[name] != before[part].get(name)])
    ]


def committed():
    """The digests of the last commit, which a conflict or a renewal since has not touched."""
    with suppress(OSError, subprocess.CalledProcessError):
        shown = ["git", "show", f"HEAD:./{STORED.name}"]
        return json.loads(subprocess.check_output(shown, cwd=STORED.parent, stderr=subprocess.PIPE))
    return json.loads(STORED.read_text())


def test_the_same_posts_give_the_same_output_or_a_new_version(tmp_path):
    now, stored = digests(tmp_path), json.loads(STORED.read_text())
    assert slips(stored, now) == []
    assert now == stored, "If this is meant: python -m tests.released.test_digest"


def test_a_change_under_the_same_version_is_refused():
    before = {"pictures": {"version": "a", "nodes": [4, "x"], "relations": [1, "y"]}}
    moved = before["pictures"] | {"nodes": [5, "z"]}
    (slip,) = slips(before, {"pictures": moved})
    assert slip.startswith("pictures: nodes changed") and "pictures/reader.py" in slip
    assert not slips(before, before) and not slips(before, {"pictures": moved | {"version": "b"}})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        found = digests(Path(folder))
    if refusals := slips(committed(), found):
        raise SystemExit("\n".join(["Not renewed.", *refusals]))
    STORED.write_text(json.dumps(found).replace("], ", "],\n  ").replace("}, ", "},\n ") + "\n")
