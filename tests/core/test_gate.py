import pytest

from whattree.schemas.post import Media, Post
from whattree.schemas.tree import Attribute, Box, Feature, Node, Span
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.store.gate import check_batch
from whattree.tasks.store.rows import Provenance, Rows


def body(analysis):
    return analysis.roots[1]


def picture(analysis, box):
    described = [Attribute(d, v, "measured") for d, v, _ in body(analysis).attributes]
    analysis.post.media = [Media(media_index=0, width=100, height=100, status="ok")]
    root = Node("image", "picture", "图", media_index=0, box=box, attributes=described)
    root.node_id = "9"
    analysis.roots.append(root)


def set_on(pick, **values):
    def damage(analysis):
        for name, value in values.items():
            setattr(pick(analysis), name, value)

    return damage


def first_part(analysis):
    return body(analysis).children[0]


DAMAGE = {
    "unique": set_on(lambda a: a.roots[0], node_id="2"),
    "parent exists": set_on(first_part, depth=3),
    "sum to 1": set_on(first_part, weight=0.999),
    "weight is given": set_on(first_part, weight=float("nan")),
    "span": set_on(first_part, span=Span("body", 1, 6)),
    "dimensions": set_on(first_part, attributes=[]),
    "relations": set_on(body, relations=[]),
    "its node exists": lambda a: a.features.append(Feature("8_8", "x", "hook", "title")),
    "box": lambda a: picture(a, Box(0, 0, 101, 100)),
}


@pytest.fixture(scope="module")
def verdict(tmp_path_factory):
    from tests.support import store_at

    store = store_at(tmp_path_factory.mktemp("store"))
    engine, rows = LocalEngine(Job(store.root, store.settings)), Rows()
    cases = DAMAGE | {
        "sound": lambda _: None,
        "pictured": lambda a: picture(a, Box(0, 0, 100, 100)),
    }
    for name, damage in cases.items():
        post = Post(post_id=name, title="早餐", body="今天做了蛋糕😋。真的太好吃了！你们想学吗？")
        analysis = take_apart(post, [], engine, engine.knowledge)
        damage(analysis)
        rows.add_post(post, analysis.about, Provenance(0, "local", "", ""))
        rows.add_tree(analysis, engine.knowledge)
    return check_batch(rows.tables())


def test_only_the_damaged_posts_fail(verdict):
    assert set(verdict.failed) == set(DAMAGE)


@pytest.mark.parametrize("cause", DAMAGE)
def test_the_reason_names_the_rule(verdict, cause):
    assert cause in verdict.failed[cause]
