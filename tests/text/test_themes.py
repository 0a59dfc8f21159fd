"""Themes, on made-up posts about known subjects."""

import json
import random
import shutil
import subprocess
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta

import numpy as np
import pandas as pd
import pytest

import whattree
from tests.support import cli, query, store_at
from whattree.schemas.errors import UsageError
from whattree.schemas.post import Counts
from whattree.schemas.tables import TABLES
from whattree.tasks.curate import hide, rename, say_same, undo
from whattree.tasks.discovery import update_learnt
from whattree.tasks.discovery.groups import clustering
from whattree.tasks.discovery.themes import Themes, learner, naming, texts
from whattree.tasks.discovery.themes.posts import PostReader
from whattree.tasks.findings import load_corpus, publish_findings, themes
from whattree.tasks.findings.drafts import draft_features
from whattree.tasks.findings.maps import abridged
from whattree.tasks.ingest.rebuild import rebuild
from whattree.tasks.report import write_report
from whattree.tasks.store import Store
from whattree.tasks.store.forgetting import erase_rows
from whattree.tasks.vectors.words import unit

SUBJECTS = {
    "camp": "露营 帐篷 睡袋 篝火 营地 星空 天幕 草地 山谷 野餐",
    "bake": "烘焙 蛋糕 面粉 烤箱 黄油 奶油 面包 饼干 鸡蛋 酵母",
    "exam": "考研 复习 笔试 真题 单词 图书馆 导师 分数 课本 试卷",
    "code": "python compiler database server software keyboard laptop browser network linux",
    "cats": "猫咪 猫粮 猫砂 疫苗 兽医 爪子 尾巴 罐头 绝育 宠物",
}
SLOGAN = "欢迎光临翡翠珠宝，钻石戒指项链"
TODAY = datetime(2026, 6, 1, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _few_words_will_do(monkeypatch):
    monkeypatch.setattr(texts, "_FEWEST_WORDS", 30)
    monkeypatch.setattr(learner, "FEWEST_POSTS", 100)
    monkeypatch.setattr(clustering, "_STARTS", 12)  # Four groups for four subjects leave no slack.


@pytest.fixture(scope="module")
def write(analyse):
    def make(subject, n, more="", author=None):
        chance = random.Random(f"{subject}{n}")
        a, b, c, d, e = chance.sample(SUBJECTS[subject].split(), 5)
        title, body = f"{a}和{b}", f"今天很开心。{c}很好，{d}和{e}也在。{more}"
        if subject == "code":
            title, body = f"My {a} and {b}", f"It is good. The {c} has a {d}, and {e} too."
        likes = round(chance.lognormvariate(4, 0.5) * (6 if subject == "camp" else 1))
        return analyse(
            title,
            body,
            post_id=f"{subject}{n}",
            author_id=author or f"{subject}{n}",
            published_at=TODAY - timedelta(days=chance.randrange(90)),
            history=[Counts(likes=likes, collected_at=TODAY + timedelta(days=30))],
        )

    return make


@pytest.fixture(scope="module")
def unlearnt(write, tables, tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("themes") / "store")
    posts = [write(subject, n) for subject in list(SUBJECTS)[:4] for n in range(40)]
    posts += [write("bake", n, SLOGAN, author="shop") for n in range(40, 60)]
    store.commit(tables(posts))
    return store.root


@pytest.fixture
def store(unlearnt, tmp_path):
    update_learnt(store := Store(shutil.copytree(unlearnt, tmp_path / "store")), [Themes(store)])
    return store


def members(store):
    listed = "SELECT feature, list(post_id) FROM features WHERE family = 'theme' GROUP BY 1"
    return {name: set(posts) for name, posts in query(store, listed)}


def theme_of(store, subject):
    """The name of the theme that is most nearly these posts, and its F1."""
    truth = {key for (key,) in query(store, "SELECT post_id FROM posts") if subject in key}
    fits = {n: 2 * len(truth & own) / (len(truth) + len(own)) for n, own in members(store).items()}
    return max(sorted(fits), key=fits.get), max(fits.values())


def test_each_subject_is_a_theme_named_in_its_own_words_and_shown_by_its_sentence(store):
    for subject in list(SUBJECTS)[:4]:
        name, fit = theme_of(store, subject)
        assert fit > 0.8 and any(word in name for word in SUBJECTS[subject].split())
    shown = "SELECT post_id, what FROM learnt JOIN nodes USING (post_id, node_id)"
    about = [any(w in what for w in SUBJECTS[key[:4]].split()) for key, what in query(store, shown)]
    assert all(about)
    assert max(Counter(key for own in members(store).values() for key in own).values()) > 1


def test_one_accounts_slogan_is_no_theme(store):
    assert not query(store, "FROM theme_words WHERE word IN ('翡翠', '珠宝', '钻石')")


def test_old_themes_stay_and_a_new_one_is_born(store, write, tables):
    before, ids = members(store), query(store, "SELECT theme_id, feature FROM themes")
    store.commit(tables([write("cats", n) for n in range(40)]))
    update_learnt(store, [Themes(store)])
    after = members(store)
    kept = sum(len(own & after[name]) for name, own in before.items())
    assert kept >= 0.9 * sum(map(len, before.values()))
    assert {row for row in ids if row[1]} <= set(
        query(store, "SELECT theme_id, feature FROM themes")
    )
    name, fit = theme_of(store, "cats")
    assert fit > 0.8 and name not in before


def test_a_night_and_a_draft_label_a_post_as_a_relearning_does(store, write, tables):
    post = write("camp", 99)
    drafted = {row.feature for row in draft_features(post, store) if row.family == "theme"}
    store.commit(tables([post]))
    update_learnt(store, [Themes(store)])
    nightly = members(store)
    assert drafted == {name for name, own in nightly.items() if "camp99" in own} != set()
    update_learnt(store, [Themes(store)], again=True)
    assert members(store) == nightly


def test_forgetting_a_subjects_posts_takes_its_theme_and_words(store):
    name, _ = theme_of(store, "camp")
    erase_rows(store, [f"camp{n}" for n in range(40)], [])
    update_learnt(store, [Themes(store)])
    assert not query(store, "FROM themes WHERE feature = ?", name)
    assert not query(store, "FROM theme_words WHERE word = '帐篷'")
    assert theme_of(store, "bake")[1] > 0.8


def test_lost_labels_come_back_under_the_same_names(store):
    before = members(store)
    (store.root / store.manifest().files["learnt"][0]).unlink()
    rebuild(store)
    assert members(store) == before


def test_renaming_merging_and_hiding_can_be_undone_and_outlast_a_relearning(store):
    before = members(store)
    camp, bake, exam, code = (theme_of(store, subject)[0] for subject in list(SUBJECTS)[:4])
    claim = {"as_of": "2026-01-01", "feature": camp, "family": "theme", "claim": "lead"}
    store.commit(overwrite={"past_findings": TABLES["past_findings"].from_dicts([claim])})
    done = rename(store, camp, "去野外", "theme", apply=True) + hide(
        store, code, "theme", apply=True
    )
    done += say_same(store, exam, bake, "theme", apply=True)
    update_learnt(store, [Themes(store)], again=True)
    after = members(store)
    assert after["去野外"] == before[camp] and after[bake] == before[bake] | before[exam]
    assert not {camp, exam, code} & {*after, *themes(store)["feature"]}
    assert load_corpus(store).past["feature"].tolist() == ["去野外"]
    publish_findings(store)
    assert query(store, "SELECT feature FROM past_findings WHERE as_of = '2026-01-01'") == [(camp,)]
    for taken in (bake, " "):
        with pytest.raises(UsageError, match="name"):
            rename(store, "去野外", taken, "theme")
    for row in done:
        undo(store, row["key"], apply=True)
    assert members(store) == before


def test_the_map_in_python_at_the_command_line_and_in_the_report(store, tmp_path):
    (camp, _), hostile = theme_of(store, "camp"), "<b>野外</b>"
    assert cli("curate", "--rename", camp, hostile, "--apply", "--store", store.root).exit_code == 0
    rows = json.loads(cli("themes", "--format", "json", "--store", store.root).stdout)
    assert [row["feature"] for row in rows] == whattree.open(store.root).themes()[
        "feature"
    ].tolist()
    (row,) = (row for row in rows if row["feature"] == hostile)
    assert row["posts"] == len(members(store)[hostile]) and row["median_likes"] > 200
    assert len(row["titles"]) == 3 and all(key.startswith("camp") for key in row["examples"])
    assert hostile in cli("themes", "--store", store.root).stdout
    write_report(store, out := tmp_path / "report.html", lang="en")
    page = out.read_text(encoding="utf-8").partition('<section id="themes">')[2]
    assert "&lt;b&gt;野外" in page and row["titles"][0] in page


def test_the_model_names_new_themes_only_when_asked_and_may_fail(unlearnt, model_server, tmp_path):
    def answer(request):
        words = request.material["words"]
        return {"name": "周末去露营" if "帐篷" in words[:10] else "太长" * 99}

    model_server.respond = answer
    for engine, wanted in (("local", []), ("model", [("周末去露营",)])):
        store = store_at(shutil.copytree(unlearnt, tmp_path / engine), engine=engine)
        update_learnt(store, [Themes(store)])
        assert query(store, "SELECT feature FROM themes WHERE named_by = 'model'") == wanted
        assert bool(model_server.requests) == bool(wanted) and theme_of(store, "bake")[1] > 0.8


def test_themes_can_be_switched_off_and_the_map_says_so(store):
    off = store_at(store.root, findings__themes=False)
    update_learnt(off, [Themes(off)])
    assert not members(off) and "findings.themes" in themes(off).attrs["notes"][0]


def test_a_small_store_loads_nothing_for_themes(unlearnt, tmp_path):
    code = """import sys
from whattree.tasks.discovery import update_learnt
from whattree.tasks.discovery.themes import Themes
from whattree.tasks.store import Store
update_learnt(store := Store(sys.argv[1]), [Themes(store)])
assert not {"jieba", "scipy", "whattree.tasks.vectors"} & set(sys.modules)"""
    root = shutil.copytree(unlearnt, tmp_path / "store")
    subprocess.run([sys.executable, "-c", code, root], check=True)
    assert "200" in themes(Store(root), lang="en").attrs["notes"][0]


def test_only_groups_that_most_starts_find_are_kept():
    chance = np.random.default_rng(0)
    centres = unit(chance.normal(size=(3, 200)))
    points = unit(
        np.vstack([centres.repeat(30, axis=0), np.zeros((60, 200))])
        + chance.normal(0, 0.04, (150, 200))
    )
    found = clustering.recurring_directions(points, np.ones(150, np.float32), 12, 0.7)
    assert len(found) == 3 and ((found @ centres.T).max(axis=0) > 0.9).all()
    assert not len(clustering.recurring_directions(points[90:], np.ones(60, np.float32), 3, 0.7))


def test_a_name_is_one_phrase_unless_it_leaves_many_posts_out(write, tables, tmp_path):
    said = {"cake": "奶油蛋糕", "moon": "中秋月饼礼盒", "net": "重启路由器", "tent": "露营装备"}
    posts = [write("cats", f"{key}{n}", text) for key, text in said.items() for n in range(4)]
    (store := Store(tmp_path)).commit(tables(posts))
    with store.connect() as con:
        read = PostReader(store.knowledge()).read(con, "nodes")
    namer = texts.TextPopulation(read, read.ids, store.knowledge()).namer
    affinity = np.array([word in "".join(said.values()) for word in read.words], np.float32)

    def name(*keys, broad=False):
        rows = np.flatnonzero([key[4:-1] in keys for key in read.ids])
        found = namer.name(rows, affinity, broad=broad)
        return found and set(found.split("、"))

    assert name("moon") == {"中秋月饼礼盒"}
    assert name("moon", "tent") == {"中秋月饼礼盒", "露营装备"}
    assert name(*said) is None and len(name(*said, broad=True)) == 3
    assert naming.beginning_of("孩子沉迷手机") == naming.beginning_of("沉迷手机的孩子、家长")


@pytest.mark.parametrize(
    "said",
    ["欢迎收看节目，了解这家百年老店的故事和它的主人。", "本店祝您。"],
    ids=["pasted", "courtesy"],
)
def test_what_is_pasted_or_is_a_courtesy_names_no_theme(write, tables, tmp_path, said):
    (store := Store(tmp_path)).commit(tables([write("cats", n, said) for n in range(6)]))
    with store.connect() as con:
        read = PostReader(store.knowledge()).read(con, "nodes")
    namer = texts.TextPopulation(read, read.ids, store.knowledge()).namer
    affinity = np.array([word in said for word in read.words], np.float32)
    assert namer.name(np.arange(6), affinity) is None


def test_a_table_keeps_the_largest_themes_and_those_that_pass_a_test():
    rows = pd.DataFrame(
        {"breadth": ["broad"] + ["narrow"] * 9, "parent": [None] + ["a"] * 8 + [None]}
    )
    rows = rows.assign(tier=pd.Series({6: "lead"}), trend_passed=rows.index == 8)
    assert abridged(rows).index.tolist() == [0, 1, 2, 3, 6, 8, 9]
