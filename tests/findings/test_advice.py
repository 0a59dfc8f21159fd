"""Which findings are advice. The made-up posts end on 28 June 2026."""

from datetime import date

import numpy as np
import pytest

from tests.findings.conftest import World
from tests.support import cli
from whattree.schemas.tables import TABLES
from whattree.tasks import findings
from whattree.tasks.common.wording import Wording, times
from whattree.tasks.findings.advice.calendar import out_of_season
from whattree.tasks.findings.advice.influence import carrier
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.findings.evidence import wording_of
from whattree.tasks.findings.shrinkage import posterior
from whattree.tasks.findings.study import study
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.report.compose import compose

CONTEXT = {
    "苏州": "place",
    "顺德寻味": "place",
    "马斯克语录": "person",
    "华为新机": "brand",
    "云栖里会员日": "brand",
    "岚朵": "brand",
    "岚朵同款": "brand",
    "拾光者": "accounts",
    "酒店": "subject",
    "情人节晚餐": "date",
    "寻宝计划": "date",
    "泳池": None,
    "夏日清单": None,
    "员工故事": None,
}
FAMILIES = {"苏州": "place", "泳池": "place", "酒店": "product", "岚朵": "brand"}
FAMILIES |= {"拾光者": "phrase", "员工故事": "theme", "情人节晚餐": "custom"}


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    """Made-up hotels, a fifth of them one chain's."""
    w = World(tmp_path_factory.mktemp("advice") / "store", posts=2000, authors=60)
    chain = w.author < 12
    where = {
        "云栖里会员日": w.some(np.where(chain, 0.3, 0.01)),
        "拾光者": w.some(0.15) & chain,
        "酒店": w.some(0.6),
        "寻宝计划": w.some(0.1) & (w.age > 100),
    }
    for name in CONTEXT:
        family = FAMILIES.get(name, "hashtag")
        place = "hashtags" if family == "hashtag" else "body"
        w.add(name, where.get(name, w.some(0.035)), 2.5, family, place)
    w.add("端午", w.some(np.where(w.recent, 0.2, 0.005)))
    w.add("露台", w.some(np.where(w.recent, 0.2, 0.005)))
    w.set(author_name=[f"{'云栖里' * (a < 12)}酒店{a}" for a in w.author.tolist()])
    store = w.store()
    node = {"node_id": "1", "depth": 0, "modality": "text", "kind": "body", "what": "正文"}
    nodes = [node | {"post_id": f"p{n}", "salience": 1.0, "weight": 1.0} for n in range(w.n)]
    store.commit({"nodes": TABLES["nodes"].from_dicts(nodes)})
    return store


@pytest.fixture(scope="module")
def corpus(store):
    return findings.load_corpus(store)


def context_of(rows):
    return dict(zip(rows["feature"], rows["context"], strict=True))


def test_findings_of_any_family_stay_listed_with_why_they_are_not_advice(corpus):
    rows = findings.hits(corpus, lang="en")
    assert {name: context_of(rows)[name] for name in CONTEXT} == CONTEXT
    assert (rows["advice"] == rows["context"].isna()).all()
    notes = dict(zip(rows["feature"], rows["context_note"], strict=True))
    assert "云栖里" in notes["拾光者"] and "2027-02-14" in notes["情人节晚餐"]
    rejected = findings.hits(corpus, all=True).query("tier == 'rejected'")
    assert not rejected["advice"].any() and rejected["context"].isna().all()


def test_a_festival_rises_as_advice_only_until_its_day(corpus):
    assert context_of(findings.trends(corpus).query("direction == 'rising'")) == {
        "端午": "date",
        "露台": None,
    }
    assert context_of(findings.trends(corpus, as_of="2026-06-15"))["端午"] is None


def test_the_readers_own_brand_and_topic_change_the_verdict(store, corpus):
    about = context_of(findings.hits(corpus, about="苏州"))
    assert about["苏州"] == "subject"
    assert context_of(findings.hits(corpus, about="顺德美食"))["顺德寻味"] is None
    (store.root / "settings.yaml").write_text("brands: {own: 云栖里}", "utf-8")
    try:
        own = context_of(findings.hits(type(store)(store.root)))
    finally:
        (store.root / "settings.yaml").unlink()
    assert (own["云栖里会员日"], own["拾光者"], own["华为新机"]) == (None, None, "brand")


def test_nobody_is_told_to_avoid_what_their_post_is_about(world):
    w = world()
    w.add("护肤", w.some(0.2), 0.4, "topic", "body")
    corpus = w.corpus()
    assert context_of(findings.hits(corpus, weaker=True))["护肤"] is None
    assert context_of(findings.hits(corpus, weaker=True, about="面膜测评"))["护肤"] == "subject"


def test_openings_are_advice_and_name_the_rest(corpus):
    rows = findings.openings(corpus)
    assert set(rows["feature"]) <= {"泳池", "夏日清单", "员工故事"} and len(rows)
    every = findings.openings(corpus, all=True)
    left_out = every.loc[~every["advice"], "feature"]
    assert len(left_out) and all(name in "".join(rows.attrs["notes"]) for name in left_out)


def test_a_finding_has_one_multiplier_and_context_is_no_action(store, corpus):
    html = compose(store, "zh")
    actions = html[html.index('id="actions"') : html.index('id="hits"')]
    rows = findings.hits(corpus).set_index("feature")
    assert not [name for name, why in CONTEXT.items() if why and name in actions]
    for name in ("泳池", "员工故事"):
        figure = times(rows["likely_effect"][name])
        assert name in actions and f"×{figure}" in actions and f"{figure} 倍" in rows["note"][name]
    assert all(note in html for note in rows["context_note"].dropna())
    assert "仅供参考 · 苏州" in cli("hits", "--store", store.root).stderr


def test_a_tier_has_one_name():
    for lang in ("zh", "en"):
        for tier, name in Wording("findings").group("tier", lang).items():
            assert Wording("report")(f"badge.{tier}", lang).lower() == name


@pytest.mark.parametrize("who", ["one post", "one author", None])
def test_leaving_one_out_finds_what_carries_an_effect(world, who):
    w = world(posts=600, authors=30)
    has = w.add("可疑", (w.author == 0) & w.some(0.5) | w.some(0.02), 3 if who is None else 1)
    if who == "one post":
        w.level[np.flatnonzero(has)[0]] += 25
    w.level += 3 * (has & (w.author == 0)) * (who == "one author")
    corpus = w.corpus()
    found = carrier(study(corpus, "likes"), corpus.column("可疑", "hashtag"))
    assert (found and found[0]) == who


def test_what_the_scorecard_says_did_not_hold_is_not_advice(world):
    w = world(posts=2400)
    w.level += 1.2 * (w.add("过时", w.some(0.2)) & ~w.recent)
    w.add("长青", w.some(0.2), 2.5)
    found = context_of(findings.hits(w.corpus()))
    assert (found["过时"], found["长青"]) == ("did not hold", None)


def test_evidence_is_surest_first(world):
    w = world(posts=300, authors=20)
    posts = np.flatnonzero(w.add("提问句", w.some(0.3), 4, "role", "body"))
    store = w.store()
    node = {"node_id": "1", "depth": 0, "modality": "text", "kind": "body", "what": "正文"}
    label = {"node_id": "1", "dimension": "句子作用", "value": "提问", "source": "detector"}
    rows = {
        "nodes": [node | {"post_id": f"p{n}"} for n in posts],
        "attributes": [label | {"post_id": f"p{n}", "confidence": 0.5 + n / 1000} for n in posts],
    }
    store.commit({name: TABLES[name].from_dicts(each) for name, each in rows.items()})
    numbers = [int(post[1:]) for post in findings.hits(store)["examples"][0]]
    assert len(numbers) == 5 and numbers == sorted(numbers, reverse=True)


@pytest.mark.parametrize(
    ("feature", "text", "marked"),
    [
        ("广东", "周末去广州喝茶", "广州"),
        ("带平台活动标签", "咖啡 笔记灵感 早餐", "笔记灵感"),
        ("正文用分隔线", "先说结论\n———\n再说原因", "———"),
    ],
)
def test_evidence_points_at_the_feature_itself(feature, text, marked):
    start, end = wording_of(feature, text, load_knowledge())
    assert text[start:end].strip() == marked


@pytest.mark.parametrize(
    ("name", "today", "verdict"),
    [
        ("七夕礼物", "2024-08-23", ("七夕", date(2025, 8, 29))),
        ("七夕礼物", "2025-08-23", None),
        ("七夕礼物", "2006-08-15", ("七夕", date(2007, 8, 19))),  # A leap seventh month.
        ("月饼礼盒", "2024-08-23", None),
        ("年夜饭", "2026-02-01", None),
        ("冬日穿搭", "2026-01-10", None),
        ("冬日穿搭", "2026-03-10", ("冬日", date(2026, 11, 15))),
        ("2023年度总结", "2024-08-23", ("2023", None)),
        ("兔年限定", "2024-08-23", ("兔年", None)),
        ("周末早餐", "2024-08-23", None),
    ],
)
def test_dates_solar_and_lunar(name, today, verdict):
    assert out_of_season(name, date.fromisoformat(today), load_knowledge()) == verdict


def test_ordinary_words_are_no_names():
    knowledge = load_knowledge()
    for word in ("餐厅", "海边", "古镇", "好东西", "城市漫步", "温泉", "宝宝辅食", "macaron"):
        assert not list(names_in(word, knowledge)), word
    assert [name.kind for name in names_in("vivox200", knowledge)] == ["brand"]


def test_the_likely_range_holds_the_truth_four_times_in_five():
    rng = np.random.default_rng(0)
    truth = rng.normal(0, rng.choice([0.1, 0.4], 20_000))
    _, low, high = posterior(truth + rng.normal(0, 0.2, len(truth)), np.full(len(truth), 0.2))
    assert np.mean(((low < truth) & (truth < high))[low < high]) == pytest.approx(0.8, abs=0.03)


def test_the_checkup_calls_nothing_listed_unanswerable(world):
    w = world(posts=120, authors=12)
    w.add("露营", w.some(0.3), 8)
    corpus = w.corpus()
    abilities = {a.key: a for a in findings.checkup(corpus, lang="en").can_show}
    assert list(findings.hits(corpus)["tier"]) == ["confirmed"]
    for key in ("hits", "confirmed"):
        assert abilities[key].answer == "partly" and "Found: 1." in abilities[key].why


def test_an_empty_list_gives_its_true_cause(world, corpus):
    def why(find, corpus, **options):
        rows = find(corpus, lang="en", **options)
        assert rows.empty
        return rows.attrs["notes"][0]

    alone = world(posts=400, authors=2).corpus()
    for find in (findings.hits, findings.combos, findings.openings):
        assert "Too few authors" in why(find, alone)
    assert "a trend takes 5" in why(findings.trends, alone)
    assert "similar accounts" in findings.checkup(alone, lang="en").collect_next[0]
    flat = world(posts=200)
    flat.set(likes=7)
    flat.age[:] = 3
    flat = flat.corpus()
    assert "the same count" in why(findings.hits, flat)
    assert "have none to compare" in why(findings.trends, flat)
    assert "No post is from" in why(findings.trends, corpus, as_of="2020-01-01")
    assert "filter hides" in why(findings.hits, corpus, place="title")
