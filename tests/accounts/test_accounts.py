import json
import re
from dataclasses import replace
from datetime import date, datetime

import pytest

import whattree
from tests.accounts.conftest import CHINA, NAMES
from tests.report import stores
from tests.support import cli
from whattree.tasks.accounts import accounts, calendar, flops
from whattree.tasks.accounts.conclusions import conclusions
from whattree.tasks.accounts.field import field_of
from whattree.tasks.findings import load_corpus
from whattree.tasks.findings.advice.calendar import occasion_words
from whattree.tasks.findings.timing import hits_with_timing
from whattree.tasks.store.scope import scoped


@pytest.fixture(scope="module")
def corpus(hotels):
    return load_corpus(hotels)


def test_accounts_are_listed_by_name(hotels):
    rows = json.loads(cli("accounts", "--store", hotels.root, "--format", "json").stdout)
    assert [(r["author_id"], r["name"], r["posts"]) for r in rows] == [
        (f"a{n}", name, 40) for n, name in enumerate(NAMES)
    ]


def test_an_account_is_ranked_and_told_what_its_peers_post_that_it_does_not(corpus):
    (own,) = accounts(corpus, "纸鸢").to_dict("records")
    assert own["peer_standing"] == len(own["peers"]) > 3
    assert "亲子" in {row["feature"] for row in own["gaps"]}
    assert not {"月饼", "下午茶"} & {row["feature"] for row in own["gaps"]}
    assert all(p["likes"] > p["usual_likes"] for p in own["best"])
    assert all(p["likes"] < p["usual_likes"] for p in own["worst"])
    assert own["conclusions"][0]["tier"] == "described"


def test_a_peer_far_ahead_is_set_beside_us(corpus):
    small, large = (
        [row for row in each if row["kind"] == "leader"]
        for each in accounts(corpus, ["纸鸢", "松果"])["conclusions"]
    )
    assert not large and "松果旅居" in small[0]["headline"]
    assert {post["name"] for post in small[0]["examples"]} == {"松果旅居"}


def test_saves_are_compared_and_likes_without_comments_are_no_model(corpus):
    theirs = corpus.posts["author_id"] == "a5"
    counts = {"collects": 50.0 - 40 * theirs, "comments": 1e3 * ~theirs, "shares": 0.0}
    counted = replace(corpus, posts=corpus.posts.assign(**counts))
    own, _ = accounts(counted, ["纸鸢", "松果"]).to_dict("records")
    (row,) = (row for row in own["conclusions"] if row["kind"] == "reactions")
    assert "2 个账号中排第 1" in row["headline"] and "收藏 50（同行 10）" in row["text"]
    assert "松果旅居有" in row["text"] and not own["their_best"]
    shown = {post["name"] for row in own["conclusions"] for post in row["examples"]}
    assert "松果旅居" not in shown and "a5" not in field_of(counted, "zh").peers_of("a0")


def test_a_like_or_two_is_no_verdict(corpus):
    own, _ = accounts(corpus, ["纸鸢", "松果"]).to_dict("records")

    def headlines(ours, theirs):
        names = ("earlier_likes", "recent_likes")
        peers = [own["peers"][0] | dict(zip(names, theirs, strict=True))]
        found = own | dict(zip(names, ours, strict=True)) | {"peers": peers}
        return "".join(row["headline"] for row in conclusions(field_of(corpus, "zh"), found)[:2])

    assert re.search("与同行相当.*持平", headlines((3, 4), (4, 6)))
    assert re.search("低于同行.*没有跟上", headlines((39, 40), (40, 60)))


def test_what_rivals_won_with_is_told_with_its_posts_and_a_slogan_is_not(tmp_path):
    posts = [
        stores.post(f"{author}{n}", f"泳池{author}{n}", likes=10, author_id=author)
        for author in "ab"
        for n in range(8)
    ]
    for n, tag in enumerate(["乐高", "乐高", "慢慢来", "慢慢来"]):
        posts.append(stores.post(f"w{n}", f"房间{n}", likes=200 + n, hashtags=[tag], author_id="b"))
    own, _ = accounts(stores.build(tmp_path, posts), ["a", "b"]).to_dict("records")
    (row,) = (row for row in own["conclusions"] if row["kind"] == "wins")
    assert (
        "乐高" in row["headline"] and "《房间1》（文中有“#乐高”；201 赞，平时 10）" in row["text"]
    )


def _wins(tmp_path, *ours):
    posts = [
        stores.post(f"{author}{n}", f"泳池{author}{n}", likes=10, author_id=author)
        for author in "ab"
        for n in range(8)
    ]
    posts += [
        stores.post(f"w{n}", f"房间{n}", body, likes=200 - n, hashtags=["乐高"], author_id="b")
        for n, body in enumerate(["来住一晚。", "天亮了，床头摆着乐高城堡。"])
    ]
    posts += [stores.post("own", *ours, likes=90, author_id="a")]
    own, _ = accounts(stores.build(tmp_path, posts), ["a", "b"]).to_dict("records")
    return [row for row in own["conclusions"] if row["kind"] == "wins"]


def test_a_rivals_tie_in_is_quoted_and_set_beside_ours(tmp_path):
    (row,) = _wins(tmp_path, "小熊联名客房")
    assert "别的联名" in row["headline"] and "《小熊联名客房》（90 赞" in row["text"]
    assert [post["shows"] for post in row["examples"]] == ["床头摆着乐高城堡", "#乐高"]


def test_we_are_not_told_that_we_never_wrote_what_we_did(tmp_path):
    assert not _wins(tmp_path, "儿童房", "桌上有乐高。")


@pytest.mark.parametrize(("mentions", "told"), [(0, True), (1, True), (5, False)])
def test_a_rivals_habit_is_none_if_we_speak_of_it_without_its_tag(tmp_path, mentions, told):
    posts = [
        stores.post(f"a{n}", f"泳池{n}", "旁边有露营区。" * (n < mentions), likes=10, author_id="a")
        for n in range(10)
    ]
    for author in "bc":
        for n in range(10):
            title = f"草地露营{author}" if n == 0 else f"泳池{author}{n}"
            tags = ["露营"] * (n < 5)
            posts.append(
                stores.post(f"{author}{n}", title, likes=10 + n, hashtags=tags, author_id=author)
            )
    own, *_ = accounts(stores.build(tmp_path, posts), ["a", "b", "c"]).to_dict("records")
    text = "".join(row["text"] for row in own["conclusions"] if row["kind"] == "habits")
    assert text.count("如《草地露营") == told and ("另有 1 篇顺带" in text) == (mentions == 1)


def test_named_accounts_are_each_others_peers(corpus):
    for row in accounts(corpus, ["松果", "a0"]).to_dict("records"):
        assert [peer["name"] for peer in row["peers"]] == ["松果旅居", "纸鸢酒店"]


@pytest.mark.parametrize(("name", "why"), [("店", "2 accounts match"), ("纸鸢饭馆", "纸鸢酒店")])
def test_an_unclear_name_is_refused_with_the_likely_ones(corpus, name, why):
    with pytest.raises(whattree.UsageError, match=why):
        accounts(corpus, name)


def test_each_flop_gets_better_posts_on_its_own_subject(corpus):
    own = corpus.posts[corpus.posts["author_id"] == "a0"].sort_values("likes")
    worst = own.groupby(own["title"].str[:4]).head(1)
    for row in flops(corpus, list(worst["post_id"])).to_dict("records"):
        assert {each["title"][:4] for each in row["alike"]} == {row["title"][:4]}
        assert all(each["in_common"] and each["likeness"] >= 0.25 for each in row["alike"])
        assert all(each["likes"] > max(row["likes"], each["usual_likes"]) for each in row["alike"])
        assert row["subject"] and not [
            d for d in row["differences"] if d["family"] == "title_pattern"
        ]
        assert {d["feature"] for d in row["differences"] if d["tier"] == "confirmed"} & {
            "视频笔记",
            "18–24 点发布",
        }


def test_a_flop_is_told_only_what_sets_the_better_posts_on_its_subject_apart(tmp_path):
    def post(key, title, likes, day, author):
        made = stores.post(key, title, likes=likes, author_id=author)
        return made.model_copy(update={"published_at": datetime(2025, *day, 9, tzinfo=CHINA)})

    posts = [post("late", "月饼", 0, (10, 3), "a0"), post("plain", "咖啡", 0, (3, 1), "a0")]
    for n in range(6):
        posts += [post(f"m{n}", f"月饼怎么挑？｜{n}", 200, (8, 10 + n), f"a{n}")]
        posts += [post(f"o{n}", f"月饼到了{n}", 20, (9, 20 + n), f"a{n}")]
        posts += [post(f"c{n}", f"咖啡｜{n}", 200 if n < 3 else 20, (3, 10 + n), f"a{n}")]
        posts += [post(f"x{n}{k}", f"泳池{n}{k}", 20, (5, 1 + k), f"a{n}") for k in range(5)]
        posts += [post(f"g{n}", f"中秋快乐{n}", 200 if n else 0, (10, 6), f"a{n}")]
    posts += [
        post("wish", "月饼，祝大家中秋快乐", 0, (10, 6), "a1"),
        post("guide", "中秋喝咖啡 #中秋快乐", 0, (10, 6), "a2"),
    ]
    found = flops(stores.build(tmp_path, posts), ["late", "plain", "wish", "guide"])
    late, plain, greeting, guide = found.to_dict("records")
    assert greeting["subject"] == "节日问候" != guide["subject"]
    assert "timing" not in {each["family"] for each in greeting["differences"]}
    assert {each["post_id"][0] for each in greeting["alike"]} == {"g"}
    told = "".join(each["text"] for each in late["differences"])
    assert "中秋节前 3 天" in told and "提问式标题" in told and "竖线" not in told
    assert plain["subject"] == "咖啡" and len(plain["alike"]) == 3 and "看不出" in plain["verdict"]


def test_a_flop_is_set_beside_the_nearest_better_post_in_things_that_both_write_of(tmp_path):
    body = "新的篇章开始，酒吧的鸡尾酒用了桂花。"
    posts = [
        stores.post("flop", "晚风里的新篇章", f"本店谨此宣布开业。{body}", likes=0, author_id="a"),
        stores.post(
            "hit", "这间酒吧怎么点？", f"先点一杯再上露台。{body}", likes=300, author_id="b"
        ),
    ]
    posts += [
        stores.post(f"{a}{n}", f"客房{a}{n}", likes=20, author_id=a) for a in "ab" for n in range(6)
    ]
    (row,) = flops(stores.build(tmp_path, posts), "flop").to_dict("records")
    (model,) = row["alike"]
    assert "鸡尾酒" in model["in_common"] and "开始" not in model["in_common"]
    told = row["differences"][0]["text"]
    assert (
        "明显低于平时" in row["verdict"] and "标题点出了「酒吧」" in told and "提问式标题" in told
    )
    assert "它开头写“先点一杯再上露台。”，这篇写“本店谨此宣布开业。”" in told


def test_a_shared_tag_alone_makes_no_post_alike(tmp_path):
    def post(key, title, likes, author):
        return stores.post(key, title, likes=likes, author_id=author, hashtags=["周末"])

    posts = [post("flop", "健身房新到跑步机和哑铃", 0, "a0")]
    for n in range(6):
        posts.append(post(f"hit{n}", f"主厨的海鲜晚餐{n}", 300, f"a{n}"))
        posts += [post(f"x{n}{k}", f"客房窗外的风景{n}{k}", 20, f"a{n}") for k in range(5)]
    (row,) = flops(stores.build(tmp_path, posts), "flop").to_dict("records")
    assert not row["alike"] and "不作对比" in row["verdict"]


def test_the_hour_and_the_medium_are_hits_and_no_weekday_is(corpus):
    found = hits_with_timing(corpus)
    timed = found[found["family"] == "timing"].set_index("feature")
    assert set(timed.index) == {"视频笔记", "18–24 点发布"}
    assert (timed["ci_low"] < 3).all() and (timed["ci_high"] > 2.7).all()
    assert "周一发布" in set(hits_with_timing(corpus, family="timing", all=True)["feature"])


def test_an_export_of_videos_alone_says_so_and_claims_no_test_of_the_medium(corpus):
    videos = corpus.where(corpus.posts["post_type"] == "video")
    tested, untested = hits_with_timing(videos, family="timing").attrs["notes"]
    assert "视频" not in tested and "视频还是图文无法检验" in untested
    assert "只有视频" in accounts(videos, "纸鸢")["conclusions"][0][0]["text"]


def test_a_season_follows_the_lunar_date_and_an_all_year_subject_has_none(corpus):
    found = calendar(corpus, ["月饼", "泳池", "滑雪"], lang="en")
    (row,) = found.to_dict("records")
    assert (row["years"], row["next_day"]) == (3, date(2026, 9, 25))
    assert -40 <= row["start_days"] < row["peak_days"] and abs(row["peak_days"] + 30) <= 3
    assert re.search("泳池.*no clear season.*滑雪.*too few", " ".join(found.attrs["notes"]))
    assert list(calendar(corpus)["subject"]) == ["中秋节"]
    burst = calendar(corpus.where(corpus.posts["published"].dt.month.isin([8, 9])), lang="en")
    assert burst.empty and "when they were collected" in burst.attrs["notes"][0]


def test_a_word_for_two_festivals_dates_neither(corpus):
    words = occasion_words(corpus.knowledge)
    assert words["new year"][0] == "元旦" and not any("新年" in each for each in words.values())
    assert re.search("春节.*元旦", "".join(calendar(corpus, "新年").attrs["notes"]))


def test_a_season_is_the_current_one_until_its_festival(hotels):
    (row,) = calendar(scoped(hotels, until="2025-09-28"), "月饼", lang="en").to_dict("records")
    assert row["next_day"] == date(2025, 10, 6) and "that peak had passed" in row["note"]


def test_a_gap_that_gains_the_peers_nothing_is_not_offered_as_one(corpus):
    (own,) = accounts(corpus, "纸鸢").to_dict("records")

    def headlines(**multiples):
        plain = own["gaps"][0] | {"tier": "described", "likely_effect": None, "peer_z": 3}
        gaps = [plain | {"feature": name, "peer_over_norm": m} for name, m in multiples.items()]
        rows = conclusions(field_of(corpus, "zh"), own | {"gaps": gaps})
        return [row["headline"] for row in rows if row["kind"] == "gaps"]

    (paying,) = headlines(打卡=1.0, 婚礼=1.6)
    assert "婚礼" in paying and not headlines(打卡=1.0, 婚礼=1.01)


@pytest.mark.parametrize(
    ("likes", "said"),
    [((2, 3, 4, 5, 6, 7), "weak subject"), ((9, 12, 15, 16, 40, 50), "may be chance")],
)
def test_a_subject_is_weak_only_beyond_chance(tmp_path, likes, said):
    titled = [("咖啡", count) for count in (0, *likes)] + [("泳池", 20)] * 12
    posts = [
        stores.post(f"p{n}", f"{title}{n}", likes=count, author_id="a")
        for n, (title, count) in enumerate(titled)
    ]
    # A norm is of the posts around one, so the subject is spread among the rest.
    posts = [
        post.model_copy(update={"published_at": datetime(2025, 3, 1 + n * 3 % 19, tzinfo=CHINA)})
        for n, post in enumerate(posts)
    ]
    (told,) = flops(stores.build(tmp_path, posts), "p0", lang="en")["differences"]
    assert said in "".join(each["text"] for each in told)


def test_a_few_likes_short_of_a_small_norm_is_no_flop(tmp_path):
    likes = (0, 2, 5, 5, 5, 5, 5, 5, 9, 40)
    posts = [
        stores.post(f"p{n}", f"咖啡{n}", likes=count, author_id="a")
        for n, count in enumerate(likes)
    ]
    corpus = load_corpus(stores.build(tmp_path, posts))
    none, two = flops(corpus, ["p0", "p1"], lang="en")["verdict"]
    assert "may be luck" in none and "clearly" not in none and "no flop" in two
    (own,) = accounts(corpus, "a").to_dict("records")
    assert [(p["likes"], p["over_norm"]) for p in own["worst"] + own["best"]] == [(0, 0), (40, 8)]


@pytest.mark.parametrize("command", ["accounts 纸鸢", "flops p6 p12", "calendar 月饼"])
def test_what_is_printed_is_in_chinese(hotels, command):
    printed = cli(*command.split(), "--store", hotels.root).stdout
    assert printed.count("\n") > 4
    assert not re.findall(r"[A-Za-z]\w*", re.sub(r"p\d+|ID|Q\d", "", printed))


def test_posts_with_no_dates_counts_or_author_are_described_as_far_as_they_go(tmp_path):
    posts = [stores.post("x", "咖啡", author_id="a"), stores.post("y", "咖啡豆", likes=3)]
    store = stores.build(tmp_path, posts)
    (own,) = accounts(store, "a", lang="en").to_dict("records")
    assert own["conclusions"][0]["headline"] == "Too few recent posts to rank"
    first, second = flops(store, ["x", "y"], lang="en")["verdict"]
    assert "no count" in first and "too few posts" in second
    assert "needs years" in calendar(store, lang="en").attrs["notes"][0]
