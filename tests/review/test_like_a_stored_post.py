"""A draft is counted, and warned of, as a stored post and the report are."""

import json

import numpy as np

from tests.findings.conftest import World
from tests.support import export, post, query, store_at
from whattree.schemas.tables import TABLES
from whattree.tasks.findings import load_corpus
from whattree.tasks.ingest.run import ingest
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.review.compare import findings_for
from whattree.tasks.review.run import review


def test_a_draft_has_the_coined_phrases_and_merged_tags_that_it_would_have_if_stored(tmp_path):
    store = store_at(tmp_path / "store", media=False)
    draft = post(1, body="試試蘑菇星球穿搭。#春天野餐[话题]#")
    ingest([export(tmp_path / "p.jsonl", [draft])], store)
    ((node,),) = query(store, "SELECT max(node_id) FROM nodes WHERE what = '試試蘑菇星球穿搭。'")
    coined = ("p1", node, "蘑菇星球穿搭", "phrase", "body")
    merge = {"family": "hashtag", "feature": "春天野餐", "merged_into": "春季野餐"}
    learnt = {
        "phrases": TABLES["phrases"].from_tuples([coined]),
        "merges": TABLES["merges"].from_dicts([merge]),
    }
    store.commit(overwrite=learnt)
    (tmp_path / "draft.json").write_text(json.dumps(draft | {"post_id": "new"}))

    found = review(tmp_path / "draft.json", store.root)["findings"]["features"]
    held = {(row["feature"], row["family"], row["place"]) for row in found}
    assert held == set(query(store, "SELECT feature, family, place FROM features"))
    assert {"蘑菇星球穿搭", "春季野餐"} <= {name for name, _, _ in held}


def test_a_finding_that_is_one_with_a_risky_feature_is_warned_of(tmp_path):
    world = World(tmp_path / "store", posts=900, authors=90)
    users = world.some(0.3)
    world.add("极致断言式标题", users, 3, "hook", "title")
    world.add("天花板", users, 1, "phrase", "title")
    world.add("极致断言研究", world.some(0.3), 3)
    world.set(category=np.full(900, "美食"))
    rows = findings_for(load_corpus(world.store()), "美食", "zh", load_knowledge())
    warned = {row["feature"]: "绝对化用语" in row["evidence"] for row in rows}
    assert warned == {"极致断言式标题": True, "天花板": True, "极致断言研究": False}
