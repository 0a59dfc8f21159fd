import pytest
import yaml

from whattree.schemas.settings import Settings
from whattree.tasks.asking import Asker
from whattree.tasks.asking.drafts import approve, list_tools, reject


@pytest.fixture
def declare(root):
    def declare(**tool):
        (root / "tools").mkdir(exist_ok=True)
        content = {"about": "Mine.", "when": ["^查 ?(?P<word>.*)"], **tool}
        content.setdefault("parameters", {"word": {"type": "text"}})
        (root / "tools" / "mine.yaml").write_text(yaml.safe_dump(content, sort_keys=False))

    return declare


def context(root, **asking):
    return Asker(root, Settings(asking=asking)).context


def waiting(root, **asking):
    return [row["name"] for row in list_tools(context(root, **asking)) if row["state"] == "waiting"]


def test_a_declared_query_gets_its_parameters_as_values(ask, declare):
    parameters = {"word": {"type": "text"}, "n": {"type": "integer", "default": 5}}
    declare(sql="SELECT $word AS word, $n + 1 AS n FROM posts LIMIT 1", parameters=parameters)
    assert ask("查 O'Neil; --").answer == "- word: O'Neil; --; n: 6"
    assert ask("查 7").answer == "- word: 7; n: 8"


@pytest.mark.parametrize(
    ("tool", "says"),
    [
        ({"sql": "DROP VIEW posts"}, "one SELECT"),
        ({"sql": "SELECT 1; SELECT 2"}, "one SELECT"),
        ({"sql": "SELECT $other"}, "other is used but not declared"),
        ({"sql": "SELECT 1", "when": ["("]}, "line 2: when: bad pattern"),
        ({"sql": "SELECT 1", "code": "print()"}, "code: no such key"),
        ({"builtin": "hits"}, "give either"),
    ],
)
def test_a_faulty_tool_is_named_and_the_rest_go_on(tool, says, ask, declare):
    declare(**tool)
    answer = ask("什么是榴莲")
    assert answer.basis == "tool"
    assert "mine.yaml, line" in answer.warnings[0]
    assert says in answer.warnings[0]


def test_a_query_reads_no_other_file_and_is_stopped_in_time(ask, declare, tmp_path):
    (tmp_path / "private.txt").write_text("not for tools")
    declare(sql=f"SELECT content FROM read_text('{tmp_path / 'private.txt'}')")
    answer = ask("查一查")
    assert "not for tools" not in answer.answer
    assert "Permission" in answer.warnings[0]
    declare(sql="SELECT sum(hash(range)) FROM range(100000000000)")
    assert "no result in 0.1 s" in ask("查一查", timeout_seconds=0.1).warnings[0]


def test_a_request_goes_only_to_an_allowed_host(ask, declare, service, monkeypatch):
    monkeypatch.setenv("WHATTREE_TOKEN_SHOP", "made-up")
    request = {
        "url": service.url + "/p/{word}",
        "results": "a.b",
        "token_env": "WHATTREE_TOKEN_SHOP",
    }
    declare(request=request)
    service.reply = {"a": {"b": [{"price": 9}]}}
    assert "not in asking.allowed_hosts" in ask("查 x").warnings[0]
    assert ask("查 ..", allowed_hosts=[service.host]).warnings
    assert service.seen == []
    assert ask("查 a/b?c", allowed_hosts=[service.host]).answer == '- {"price": 9}'
    assert service.seen == [("/p/a%2Fb%3Fc", None, "Bearer made-up")]


def test_a_draft_waits_for_approval_and_then_serves_other_subjects(ask, root):
    ask("榴莲怎么挑")
    assert ask("蛋糕怎么挑").basis != "tool"
    (name,) = waiting(root)
    approve(name, context(root))
    answer = ask("榴莲怎么挑？")
    assert (answer.basis, answer.steps[-1].step) == ("tool", f"call:{name}")
    assert "挑榴莲" in answer.answer
    assert {"subject": "蛋糕", "word1": "挑"} in [s.input for s in ask("蛋糕怎么挑").steps]


def test_a_rejected_draft_is_not_drafted_again(ask, root):
    ask("榴莲怎么挑")
    reject(waiting(root)[0], context(root))
    ask("蛋糕怎么挑")
    assert waiting(root) == []


def test_what_only_the_search_endpoint_answered_is_drafted_as_a_request(ask, root, service):
    service.reply, url = [{"snippet": "泰国"}], f"{service.url}/s"
    ask("榴莲的产地在哪里", search_url=url)
    approve(waiting(root, search_url=url)[0], context(root, search_url=url))
    assert ask("芒果的产地在哪里", search_url=url).answer == "- 泰国"
