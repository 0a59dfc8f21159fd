import re
import shutil
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import pandas as pd
import pytest

from whattree.schemas.errors import UsageError
from whattree.tasks import findings
from whattree.tasks.ops.nightly.morning import write_the_report
from whattree.tasks.report.compose import compose
from whattree.tasks.report.context import Report
from whattree.tasks.report.sections import actions
from whattree.tasks.report.sections.scorecard import scorecard
from whattree.tasks.store import Store
from whattree.tasks.store.scope import scoped


def sections(html):
    return dict(re.findall(r'<section id="(\w+)">(.*?)</section>', html, re.S))


def told(html, name):
    """The headlines that name a finding."""
    return [line for line in re.findall(r'class="name">.*?<b>(.*?)</b>', html) if name in line]


@pytest.fixture
def edited(hotels, tmp_path):
    def edited(text):
        store = Store(shutil.copytree(hotels.root, tmp_path / "store"))
        store.paths.report_edits.write_text(text, encoding="utf-8")
        return store

    return edited


def test_a_clients_report_opens_with_it_and_tells_each_finding_once(edited):
    store = edited("summary: 给内部\naccounts: {纸鸢: {summary: <b>多发视频</b>, strike: [走势]}}")
    html = compose(scoped(store, account=["纸鸢", "青苔"]), "zh")
    parts = sections(html)
    assert "<h1>纸鸢酒店" in html and list(parts)[:2] == ["summary", "conclusions"]
    assert "&lt;b&gt;多发视频" in parts["summary"] and "给内部" not in html
    assert "排第 2" in parts["conclusions"] and "走势" not in parts["conclusions"]
    assert "青苔山房" in parts["peers"] and "橘灯饭店" not in parts["peers"]
    assert "240" in parts["checkup"] and not {"overview", "themes", "scorecard"} & set(parts)
    assert "起 " in parts["calendar"] and "本周" not in html and "badge habit" not in html
    assert [len(told(html, name)) for name in ("视频笔记", "18–24 点发布")] == [1, 1]
    assert not re.search(r"whattree [a-z]|\.yaml|--[a-z]|采集一", "".join(parts.values()))
    # A description does not silence the warning that its likes have another cause.
    assert {name for name in parts if told(parts[name], "亲子")} == {"conclusions", "decoys"}


def test_a_client_is_not_told_of_subjects_that_its_like_never_post_on(hotels):
    found = [("泳池", "hashtag"), ("滑雪", "hashtag"), ("提问式标题", "hook")]
    rows = pd.DataFrame(found, columns=["feature", "family"]).assign(place="title", advice=True)
    with closing(Report(scoped(hotels, account="纸鸢"), "zh")) as report:
        assert list(report.tested(lambda *_, **__: rows)["feature"]) == ["泳池", "提问式标题"]
        # Only its peers post on 亲子, so it needs no warning against that.
        weaker = rows.assign(effect=0.5).replace("滑雪", "亲子").assign(place="hashtags")
        assert list(report.tested(lambda *_, **__: weaker)["feature"]) == ["泳池", "提问式标题"]


def test_a_season_that_has_begun_is_no_next_step(hotels, monkeypatch):
    with closing(Report(scoped(hotels, account="纸鸢"), "zh")) as report:
        for today, planned in ((date(2026, 8, 1), True), (date(2026, 9, 10), False)):
            monkeypatch.setattr(actions, "date", SimpleNamespace(today=lambda day=today: day))
            steps = [step.headline for step in actions._for_the_client(report)]
            assert ("排好「中秋节」的内容" in steps) == planned


def test_a_period_opens_with_conclusions_on_its_own_posts(hotels):
    parts = sections(compose(scoped(hotels, since="2026-01-01"), "en"))
    assert next(iter(parts)) == "conclusions" and "checkup" in parts
    assert "240" not in parts["checkup"] and "peers" not in parts


def test_the_night_keeps_the_analysts_summary_and_strikes(edited, caplog):
    store = edited("summary: 本月看晚间\nstrike: [视频笔记, 并无此项]")
    write_the_report(store)
    html = (store.root / store.settings.nightly.report).read_text(encoding="utf-8")
    assert "本月看晚间" in sections(html)["summary"]
    assert "视频笔记" not in html and told(html, "18–24 点发布")
    assert "does not list: 并无此项\n" in caplog.text


def test_a_season_that_passed_is_no_forecast_that_held(hotels, monkeypatch):
    held = {"family": "hashtag", "place": "hashtags", "claim": "falling", "verdict": "held"}
    held |= {"effect": 0.2, "effect_since": 0.2, "ci_low": 0.1, "ci_high": 0.4, "note": ""}
    rows = pd.DataFrame([held | {"feature": name} for name in ("春节", "泳池")])
    rows.attrs["notes"] = []
    monkeypatch.setattr(findings, "scorecard", lambda *_, **__: rows)
    with closing(Report(hotels, "zh")) as report:
        body = scorecard(report).body
    assert "泳池" in body and "春节" not in body and "1 条没有计入" in body


def test_a_tag_that_yaml_takes_for_a_comment_is_an_error(edited):
    with pytest.raises(UsageError, match=r"report.yaml, line 1: strike: .*without its #"):
        compose(edited("strike:\n  - #亲子\n"), "zh")
