from whattree.schemas.asking import PackLookup
from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.tasks.asking import Asker, hit_rates
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.knowledge import knowledge_of, load_knowledge
from whattree.tasks.lookup.cache import AnswerCache
from whattree.tasks.report.outline import outline

POST = Post(post_id="p", title="榴莲怎么挑？", body="先看刺。再闻气味，最后摇一摇！")


def tree(root, **asking):
    engine = LocalEngine(Job(root, Settings(asking=asking)))
    return outline(take_apart(POST, [], engine, engine.knowledge), engine.knowledge)


def test_with_no_service_the_recursion_reads_the_packs_and_keeps_no_record(root):
    assert Job(root, Settings()).knowledge() is knowledge_of(root)
    tree(root)
    assert hit_rates(root) == []


def test_a_person_and_the_recursion_share_the_services_answers(root, service):
    service.reply = {"items": ["price"]}
    settings = Settings(asking={"service_url": service.url})
    asked = Job(root, settings).knowledge().dimensions_for("title", "美食")
    with Asker(root, settings) as asker:
        assert asker.ask(PackLookup("dimensions", "title", "美食")).items == asked
    assert len(service.seen) == 1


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
    assert AnswerCache(root).answers(1, everyone=True, warned=True)
