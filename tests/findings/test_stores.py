"""Reposts, the trade's measures, the check-up, what is published, and awkward stores."""

import json

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

from whattree.cli import main
from whattree.cli.findings import print_findings
from whattree.schemas.tables.findings import HITS, TRENDS
from whattree.tasks import findings
from whattree.tasks.store import Store

TEXT = "周末去了城郊新开的营地，帐篷和天幕都能现场租，傍晚在湖边看日落，记得带上驱蚊水。"
COMMANDS = "hits trends combos openings saves breakouts rates scorecard checkup"


def test_a_repost_has_the_same_tags_and_nearly_the_same_text(world):
    w = world(posts=6)
    w.age = np.array([0, 9, 8, 7, 6, 5.0])
    w.set(
        title="",
        body=[TEXT + "冲！", TEXT, TEXT, TEXT[::-1], "好看", "好看"],
        hashtags=[["湖", "露营"], ["露营", "湖"], ["别的"], ["露营", "湖"], [], []],
    )
    corpus = w.corpus()
    assert corpus.reposts[["post_id", "original"]].to_numpy().tolist() == [["p0", "p1"]]
    assert len(corpus) == 5


def test_a_viral_post_reposted_many_times_makes_no_hit(world):
    w = world()
    copies = w.add("搬运", np.arange(w.n) < 40, 10)
    w.set(title="", body=[f"{TEXT}{i}" if copy else "正文" for i, copy in enumerate(copies)])
    assert findings.hits(w.store()).empty


def test_the_trades_measures_follow_their_settings(world):
    w = world(posts=4, authors=None)
    w.set(likes=[1001, 1000, 100, None], collects=[0, 500, 50, None])
    w.set(comments=[1, 1, 1, None], followers=[9999, 10, None, 5])
    store = w.store()
    everything = findings.rates(store).iloc[0]
    assert everything[["posts", "viral", "breakouts", "ces"]].tolist() == [4, 2, 1, 1005]
    assert everything["viral_rate"] == pytest.approx(2 / 3)
    assert findings.breakouts(store)["post_id"].tolist() == ["p0"]

    (store.root / "settings.yaml").write_text("findings: {viral_interactions: 1500}")
    rows = findings.rates(Store(store.root))
    assert rows["viral"][0] == 1
    assert "≥ 1,500" in rows.attrs["notes"][0]


def test_with_no_followers_a_breakout_is_judged_by_its_authors_other_posts(world):
    w = world(posts=7)
    w.author = np.array([0, 0, 0, 1, 1, 1, 2])
    w.set(likes=[5000, 20, 20, 50000, 3000, 3000, 9000])
    w.add("数字", np.arange(7) == 0, family="hook", place="title")
    (row,) = findings.breakouts(w.store()).itertuples()
    assert (row.post_id, row.usual_likes, row.shows) == ("p0", 20, ["数字"])


def test_fifty_posts_get_a_description_and_an_honest_too_few(world):
    w = world(posts=50, authors=None)
    w.add("常见", w.some(0.7))
    corpus = w.corpus()
    report = findings.checkup(corpus, lang="en")
    assert report.too_few
    assert "too few" in report.headline
    assert any("appears once" in bias for bias in report.biases)
    assert findings.common_features(corpus)["feature"][0] == "常见"
    assert findings.hits(corpus).empty


def test_the_smallest_effect_is_one_that_would_be_found(world):
    w = world(posts=2000)
    effect = findings.checkup(w.store()).smallest_effect
    assert 1.2 < effect < 1.5
    w.add("just enough", w.some(0.05), effect * 1.1)
    assert findings.hits(w.store())["feature"].tolist() == ["just enough"]


def test_published_findings_are_scored_by_later_posts(world):
    w = world(posts=3000)
    early = w.age > 60
    w.add("lasting", w.some(0.1), 2.5)
    w.level += np.log(2.5) * (w.add("fad", w.some(0.1)) & early)
    w.add("risen", w.some(np.where(w.age < 88, 0.2, 0.03)))
    whole = w.store()
    with whole.connect() as con:
        posts = con.sql("FROM posts").to_arrow_table()
    whole.commit(
        overwrite={"posts": posts.filter(early[[int(p[1:]) for p in posts["post_id"].to_pylist()]])}
    )
    findings.publish_findings(whole)
    findings.publish_findings(whole)
    whole.commit(overwrite={"posts": posts})
    findings.publish_findings(whole)

    rows = findings.scorecard(whole, lang="en")
    verdicts = dict(zip(rows["feature"], rows["verdict"], strict=True))
    assert verdicts == {"lasting": "held", "fad": "did not hold", "risen": "held"}
    assert len(rows) == 3
    assert "findings recorded" in rows.attrs["notes"][0]
    replayed = findings.scorecard(whole, as_of="2026-04-20", lang="en")
    assert "Nothing was recorded" in replayed.attrs["notes"][0]
    with whole.connect() as con:
        stored = con.execute("SELECT feature FROM hits WHERE metric = 'likes'").df()["feature"]
    assert stored.tolist() == findings.hits(whole)["feature"].tolist()


def test_a_date_in_the_future_does_not_move_the_last_day(world):
    w = world(posts=20)
    w.age[5] = -4000
    assert w.corpus().last_day.year == 2026


AWKWARD = {
    "empty": (0, {}),
    "one post": (1, {}),
    "a dozen": (12, {}),
    "no likes": (150, {"likes": None, "collects": None}),
    "all zero": (150, {"likes": 0, "collects": 0}),
    "no authors": (150, {"author_id": None}),
    "one author": (150, {"author_id": "me"}),
    "no dates": (150, {"published_at": None, "collected_at": None}),
    "never collected": (150, {"collected_at": None}),
    "floors": (150, {"likes": [10, 1000, 10000] * 50, "floors": [["likes"]] * 150}),
    "a search each": (150, {"search_term": [str(i) for i in range(150)]}),
    "no features": (150, {}),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", AWKWARD)
def test_an_awkward_store_gives_no_finding_and_says_why(world, kind):
    w = world(posts=AWKWARD[kind][0])
    w.set(**AWKWARD[kind][1])
    if kind == "no features":
        w.features.clear()
    store = w.store()
    findings.publish_findings(store)
    corpus = findings.load_corpus(store)
    for table, rows in ((HITS, findings.hits(corpus)), (TRENDS, findings.trends(corpus))):
        assert rows.empty
        assert rows.columns.tolist() == table.names
        assert rows.attrs["notes"]
    assert set(findings.hits(corpus, all=True)["tier"]) <= {"rejected"}
    assert not findings.trends(corpus, all=True)["passed"].any()
    for name in ("combos", "openings", "saves", "scorecard"):
        assert getattr(findings, name)(corpus).empty
    for name in ("breakouts", "rates", "common_features", "adjusted_likes"):
        assert isinstance(getattr(findings, name)(corpus), pd.DataFrame)
    assert "nan" not in str(findings.checkup(corpus, lang="en").rows())


def test_commands_keep_results_and_notes_apart(world):
    w = world()
    w.add("帐篷", w.add("露营", w.some(0.12), 2.5), family="product", place="body")
    store = ["--store", str(w.store().root)]
    for command in COMMANDS.split():
        result = CliRunner().invoke(main, [command, *store, "--format", "json"])
        assert result.exit_code == 0, result.output
        assert isinstance(json.loads(result.stdout), list)
    result = CliRunner().invoke(main, ["hits", *store, "--all", "--lang", "en"])
    assert "露营 = tent" in result.stdout
    assert "The list is short" in result.stderr
    result = CliRunner().invoke(
        main, ["trends", *store, "--as-of", "2026-01-01", "--format", "csv"]
    )
    assert result.stdout.strip().split(",") == TRENDS.names


def test_an_english_table_has_english_names_and_json_keeps_the_stored_ones(tmp_path, capsys):
    rows = pd.DataFrame({"feature": ["数字清单式标题", "咖啡"], "family": ["hook", "hashtag"]})
    print_findings(rows, "table", "feature", tmp_path, "en")
    table = capsys.readouterr().out
    assert "numbered list" in table and "咖啡" in table
    print_findings(rows, "json", "feature", tmp_path, "en")
    assert json.loads(capsys.readouterr().out)[0]["feature"] == "数字清单式标题"
