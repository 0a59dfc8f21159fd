"""`whattree define`, on made-up posts. But for one test, there is no sentence model to be had."""

import json
import random
import shutil

import pytest
import yaml

import whattree
from tests.support import cli, query, store_at
from whattree.schemas.errors import UsageError
from whattree.schemas.post import Counts
from whattree.tasks.define import define, run
from whattree.tasks.discovery import update_learnt
from whattree.tasks.discovery.custom import matcher, views
from whattree.tasks.findings.drafts import draft_features
from whattree.tasks.ingest.refresh import refresh
from whattree.tasks.ops.forget import forget

MOONCAKES = ["今年的月饼礼盒真好看", "流心月饼开售了", "中秋节当然要吃月饼", "收到一盒五仁月饼"]
OTHERS = [
    "泳池的水很清", "房间可以看到江景", "周末带孩子来玩", "早餐有现煮的面条", "健身房全天开放",
    "大堂换了新的鲜花", "婚礼在草坪上举行", "床垫睡起来很舒服", "地铁站就在门口", "酒吧晚上有乐队",
    "停车场在地下二层", "会议室可以坐两百人",
]  # fmt: skip
LIKE = ["中秋月饼礼盒开售", "流心奶黄月饼", "这款月饼适合送人"]
TRUE = {f"p{n}" for n in range(0, 160, 4)}


@pytest.fixture(scope="module")
def add(analyse, tables):
    def commit(store, posts):
        analyses = [analyse(post_id=key, **fields) for key, fields in posts.items()]
        store.commit(tables(analyses), replaces={"tree": posts, "post": posts})
        update_learnt(store)

    return commit


@pytest.fixture(scope="module")
def stocked(add, tmp_path_factory):
    def made_up(n):
        second = MOONCAKES[n // 4 % 4] if n % 4 == 0 else OTHERS[n * 5 % 11]
        likes = (400 if n % 4 == 0 else 40) + n * 7 % 30
        body = f"{OTHERS[n // 3 % 12]}，{second}。"
        return {"body": body, "author_id": f"a{n // 5}", "history": [Counts(likes=likes)]}

    store = store_at(tmp_path_factory.mktemp("define"))
    add(store, {f"p{n}": made_up(n) for n in range(160)})
    return store.root


@pytest.fixture
def store(stocked, tmp_path, monkeypatch):
    """Findings take most of the time, so they are published only where a test asks."""
    monkeypatch.setenv("WHATTREE_MODELS_DIR", str(tmp_path / "no-models"))
    monkeypatch.setattr(run, "refresh", lambda store, **_: update_learnt(store))
    return store_at(shutil.copytree(stocked, tmp_path / "store"))


def having(store, name="月饼"):
    found = "SELECT post_id FROM features WHERE family = 'custom' AND feature = ?"
    return {post for (post,) in query(store, found, name)}


def test_an_idea_is_counted_on_its_clause_and_tested(store, caplog, monkeypatch):
    monkeypatch.setattr(run, "refresh", refresh)
    (row,) = whattree.open(store.root).define("月饼", like=LIKE, limit=2).to_dict("records")
    assert "by words alone" in caplog.text
    assert having(store) == TRUE and (row["posts"], row["tier"]) == (40, "confirmed")
    shown = query(store, "SELECT what FROM learnt JOIN nodes USING (post_id, node_id) "
        "WHERE family = 'custom'")  # fmt: skip
    assert all("月饼" in what and "，" not in what for (what,) in shown)
    scores = [match["score"] for name in ("surest", "doubtful", "missed") for match in row[name]]
    assert scores == sorted(scores, reverse=True) and scores[3] >= 0.5 > scores[4]
    assert query(store, "FROM hits WHERE family = 'custom' AND tier = 'confirmed'")


def test_the_sentence_model_finds_a_paraphrase_in_a_later_post(stocked, add, tmp_path):
    store = store_at(shutil.copytree(stocked, tmp_path / "store"))
    like = ["她在酒店前台工作了十年", "从实习生一路做到总厨", "认识一下我们的礼宾员"]
    (row,) = define(store, "员工故事", like=like).to_dict("records")
    assert row["posts"] == 0 and "没有笔记符合" in row["note"]
    add(store, {"new": {"body": "She has worked at the hotel's front desk for ten years."}})
    assert having(store, "员工故事") == {"new"}


def test_later_posts_and_drafts_are_matched_without_fitting_again(store, add, analyse, monkeypatch):
    trees = store.knowledge().version_for(post := analyse(body="月饼").post)
    define(store, "月饼", like=LIKE)
    assert store.knowledge().version_for(post) == trees
    monkeypatch.setattr(matcher, "fit", None)
    add(store, {"new": {"body": "豆沙月饼到货了"}, "other": {"body": "泳池重新开放"}})
    assert having(store) == TRUE | {"new"}
    features = draft_features(analyse(body="来吃月饼吧"), store)
    assert ("月饼", "custom") in {(each.feature, each.family) for each in features}


def test_a_story_within_the_stores_subject_is_not_that_subject(add, tmp_path, monkeypatch):
    monkeypatch.setenv("WHATTREE_MODELS_DIR", str(tmp_path / "no-models"))
    story = ["我把跑步捡了起来", "坚持了三个月", "体重终于降下来了", "整个人都轻松了"]
    usual = [
        "跑步鞋怎么选",
        "跑步前要热身",
        "跑步伤膝盖吗",
        "跑步的姿势",
        "跑步听什么歌",
        "夜里跑步",
    ]

    def post(n):
        chance = random.Random(n)
        told = chance.sample(story, 3) if n % 15 == 0 else chance.sample(OTHERS, 3)
        return {"body": "。".join([*chance.sample(usual, 2), *told, *chance.sample(OTHERS, 2)])}

    add(store := store_at(tmp_path / "store"), {f"p{n}": post(n) for n in range(90)})
    monkeypatch.setattr(run, "refresh", lambda store, **_: update_learnt(store))
    like = ["我坚持跑步三个月", "跑步以后体重降下来了", "跑步让我整个人轻松了"]
    define(store, "跑步见效", like=like)
    assert having(store, "跑步见效") == {f"p{n}" for n in range(0, 90, 15)}
    add(store, {"p90": post(90), "p91": post(91)})
    assert having(store, "跑步见效") == {f"p{n}" for n in range(0, 91, 15)}


def test_a_correction_reaches_posts_that_say_the_same(store):
    define(store, "月饼", like=LIKE)
    saying = "SELECT post_id FROM posts WHERE contains(body, ?)"
    five_nuts, noodles = ({p for (p,) in query(store, saying, w)} for w in ("五仁", "面条"))
    define(store, "月饼", wrong=[min(five_nuts)])
    assert having(store) == TRUE - five_nuts
    define(store, "月饼", right=[min(five_nuts)], unlike=["流心月饼开售了"], like=["现煮的面条"])
    assert having(store) >= five_nuts | noodles and "p4" not in having(store) - noodles
    assert store.knowledge().definitions["月饼"].wrong == []


def test_a_pack_edited_by_hand_is_counted_and_keeps_its_comments(store):
    store.packs.mkdir()
    mine = store.packs / "mine.yaml"
    mine.write_text(
        "definitions:\n    月饼:\n        like: [流心月饼, 月饼礼盒]\n"
        "    # Ask sales.\n    2024: {like: [泳池的水很清]}\n",
        encoding="utf-8",
    )
    assert define(store)["feature"].tolist() == ["月饼", "2024"] and having(store) == TRUE
    define(store, "月饼", like=["五仁月饼"])
    assert "# Ask sales." in mine.read_text("utf-8") and not store.paths.definitions.exists()
    define(store, "月饼", remove=True)
    assert not having(store) and having(store, "2024")
    define(store, "2024", remove=True)
    assert define(store).empty and not query(store, "FROM learnt WHERE family = 'custom'")
    mine.write_text("definitions:\n  月饼:\n    lik: [流心月饼]\n", encoding="utf-8")
    with pytest.raises(UsageError, match=r"mine.yaml, line \d: definitions.月饼"):
        define(store)


@pytest.mark.parametrize("name", ["../a/'; DROP--", "<b>{x}: [y] #z", "no"])
def test_a_name_is_only_text(store, name):
    like = [word for text in LIKE for word in ("--like", text)]
    result = cli("define", name, *like, "--store", store.root, "--format", "json")
    assert [(row["feature"], row["posts"]) for row in json.loads(result.stdout)] == [(name, 40)]
    written = yaml.safe_load(store.paths.definitions.read_text("utf-8"))
    assert written == {"definitions": {name: {"like": LIKE}}}
    assert (
        f"“{name}”: 40 of 160" in cli("define", name, "--store", store.root, "--lang", "en").stdout
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["新的"], "give about three examples"),
        (["--like", "月饼"], "Name the feature"),
        (["月饼", "--like", "！"], "has no words"),
        (["月饼", "--like", "月饼", "--wrong", "nobody"], "no post 'nobody'"),
        (["月饼", "--like", "月饼", "--unlike", "月饼"], "both --like and --unlike"),
        (["月饼", "--like", "月饼", "--engine", "model"], "WHATTREE_MODEL"),
    ],
)
def test_a_wrong_call_changes_nothing(store, words, said):
    result = cli("define", *words, "--store", store.root)
    assert result.exit_code == 2 and said in result.stderr and not store.packs.exists()


def test_an_untested_idea_says_why(store, add):
    add(store, {"rare": {"body": "今天钓了一条大鲤鱼", "history": [Counts(likes=3)]}})
    assert "Too few to test" in define(store, "钓鱼", like="钓了一条鲤鱼", lang="en")["note"][0]
    assert "No post matches" in define(store, "房贷", like="房贷利率降了", lang="en")["note"][0]


def test_the_model_sees_a_bounded_number_of_clauses(store, monkeypatch):
    asked = []

    def stand_in(self, texts):
        asked.append(len(texts))
        return views.words.encode(texts)

    monkeypatch.setattr(views.SentenceModel, "__call__", stand_in)
    monkeypatch.setattr(matcher, "_VERIFIED", 4)
    define(store, "月饼", like=LIKE)
    assert asked[-1] <= 5 < len(MOONCAKES + OTHERS) and having(store) == TRUE


def test_a_model_teaches_and_checks_and_is_paid_once(store, model_server):
    def respond(request):
        has = "月饼" in (text := request.material["post"]) and "五仁" not in text
        return {
            "verdict": "yes" if has else "no",
            "quote": text.partition("，")[2] if has else None,
        }

    model_server.respond = respond
    define(store, "月饼", like=LIKE)
    assert not model_server.requests
    (row,) = define(store, "月饼", engine="model").to_dict("records")
    assert (row["posts"], row["precision"], row["recall"]) == (30, 1, 1)
    paid = len(model_server.requests)
    assert query(store, "SELECT count(*) FROM model_calls WHERE purpose = 'define_judge'") == [
        (paid,)
    ]
    define(store, "月饼", engine="model")
    assert len(model_server.requests) == paid
    ((judged,),) = query(store, "SELECT min(post_id) FROM judgements WHERE verdict")
    forget(store, [judged])
    assert not query(store, "FROM judgements WHERE post_id = ?", judged)
    assert len(having(store)) == 29 and len(model_server.requests) == paid


def test_a_spent_budget_ends_the_judging_and_not_the_count(store, model_server, monkeypatch):
    monkeypatch.setenv("WHATTREE_MODEL__INPUT_PRICE", "1000")
    monkeypatch.setenv("WHATTREE_MODEL__OUTPUT_PRICE", "0")
    model_server.respond = lambda request: {"verdict": "uncertain", "quote": None}
    rows = define(store, "月饼", like=LIKE, engine="model", budget=2, lang="en")
    assert 2 <= len(model_server.requests) <= 6 and having(store) == TRUE
    assert "remains unknown" in rows.attrs["notes"][-1]
