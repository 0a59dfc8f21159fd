from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.tasks.asking import hit_rates
from whattree.tasks.asking.memory import Memory
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.report.outline import outline

POST = Post(post_id="p", title="榴莲怎么挑？", body="先看刺。再闻气味，最后摇一摇！")


def tree(root, **asking):
    engine = LocalEngine(Job(root, Settings(asking=asking)))
    return outline(take_apart(POST, [], engine, engine.knowledge), engine.knowledge)


def test_with_no_service_the_answers_are_the_packs(root):
    packs = load_knowledge()
    for _ in range(2):  # The second run reads the store's cache.
        asked = Job(root, Settings()).knowledge()
        for kind in packs.kinds:
            assert asked.methods_for(kind) == packs.methods_for(kind)
            assert asked.dimensions_for(kind, "美食", "cake") == packs.dimensions_for(
                kind, "美食", "cake"
            )
        assert asked.summary_dimensions("美食") == packs.summary_dimensions("美食")
        assert asked.version_for(POST) == packs.version_for(POST)


def test_a_repeated_question_is_counted_and_leaves_one_record(root):
    knowledge = Job(root, Settings()).knowledge()
    for _ in range(10):
        knowledge.methods_for("body")
        knowledge.summary_dimensions("美食")
    assert hit_rates(root)[0] == {"name": "recursion", "hits": 18, "misses": 2, "rate": 0.9}
    assert len(Memory(root).answers(99, everyone=True)) == 2


def test_a_person_and_the_recursion_share_a_cache(root, ask):
    Job(root, Settings()).knowledge().methods_for("picture")
    assert ask("Which tool divides this picture?").steps[-1].cached


def test_a_service_is_asked_by_concept_and_adds_what_the_packs_define(root, service):
    service.reply = {"items": ["price", "made up"]}
    settings = Settings(asking={"service_url": service.url})
    for _ in range(2):
        knowledge = Job(root, settings).knowledge()
        assert knowledge.dimensions_for("title", "美食")[-1] == "price"
    asked = {"topic": "dimensions", "kind": "title", "category": "美食", "concept": None}
    assert [body for _, body, _ in service.seen] == [asked]
    assert knowledge.methods_for("title") == load_knowledge().methods_for("title")
    assert knowledge.version_for(POST) != load_knowledge().version_for(POST)


def test_a_service_that_is_down_is_tried_once_and_the_tree_is_the_packs(root, service, caplog):
    service.status = 500
    assert tree(root, service_url=service.url) == tree(root)
    assert len(service.seen) == caplog.text.count("answered 500") == 1
    assert Memory(root).answers(1, everyone=True, warned=True)
