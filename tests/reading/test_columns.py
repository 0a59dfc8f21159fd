"""Columns that no list names: made-up files, in the shapes that other exporters write."""

import json
import sqlite3
from contextlib import closing
from datetime import date, time

import openpyxl
import pytest

from tests.support import cli
from whattree.tasks.reading.headers import parse_header

NOTES = [f"{0x684EE180 + n * 864_000:08x}0000000012ab000{n}" for n in range(4)]
URLS = [f"https://www.xiaohongshu.com/explore/{note}" for note in NOTES]
USERS = ["5a0000000000000001ab00aa"] * 2 + ["5a0000000000000001ab00bb"] * 2
HOMES = [f"https://www.xiaohongshu.com/user/profile/{user}" for user in USERS]
NAMES = ["豆子", "豆子", "小波", "小波"]
TITLES = ["手冲入门", "阳台番茄", "雨天穿搭", "睡前拉伸"]
BODIES = ["先磨豆，再闷蒸。", "每天晒四小时。", "短靴配风衣。", "十分钟就够。"]
TIMES = ["2025-06-15 23:07", "2025-06-25 23:08", "2025-07-05 23:09", "2025-07-15 23:10"]
LIKES, SAVES, FANS = [120, 56, 830, 14], [31, 9, 77, 12], [5200, 5200, 310, 310]


def table(**columns):
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def counts(result, name):
    return [getattr(post.counts, name) for post in posts(result)]


def posts(result):
    return sorted(result.posts.values(), key=lambda post: TITLES.index(post.title))


def clocks(result):
    return [f"{post.published_at:%m-%d %H:%M}" for post in posts(result)]


@pytest.mark.parametrize(
    ("header", "concepts", "unknown"),
    [
        ("笔记点赞数量", "post like count", 0), ("interact_info/liked_count", "like count", 0),
        ("authorFansNum", "author follower count", 0), ("LIKECOUNT", "like count", 0),
        ("noteIDs", "post id", 0), ("hash_tags", "tag", 0), ("content.title", "title", 0),
        ("發佈時間（北京）", "publish time", 0), ("门店名称", "name", 1), ("starbucks", "", 1),
    ],
)  # fmt: skip
def test_a_header_is_split_into_words(header, concepts, unknown):
    assert parse_header(header)[:2] == (set(concepts.split()), unknown)


@pytest.mark.parametrize(
    ("field", "headers"),
    [
        ("likes", "post_like, 帖子获赞, 点赞人数, 作品点赞量, numLikes"),
        (
            "likes",
            "stats/diggCount, 总点赞数, 点赞（个）",
        ),
        ("collects", "笔记收藏量, fav_count, bookmarkNum, 被收藏数, stars, note.collected_count"),
        ("comments", "笔记评论总数, cmt_num, 留言量, post_comments, reply_count, n_comments"),
        ("shares", "作品转发数, reposts_count, forwardNum, 分享次数"),
        (
            "followers",
            "博主粉丝量, user_fans_num, subscribers, creator/followerCount, 账号粉丝(个)",
        ),
    ],
)
def test_counts_under_plain_headers(read, put, field, headers):
    for header in headers.split(", "):
        assert counts(read(put("a.csv", table(标题=TITLES, **{header: LIKES}))), field) == LIKES, (
            header
        )


@pytest.mark.parametrize(
    "header",
    [
        "author_total_likes",
        "获赞与收藏",
        "点赞率",
        "平均点赞数",
        "评论点赞数",
        "点赞增量",
        "点赞(作者)",
        "热度",
    ],
)
def test_what_is_not_the_posts_likes_is_left_and_told_of(read, put, header):
    result = read(put("a.csv", table(标题=TITLES, 正文=BODIES, **{header: LIKES})))
    assert counts(result, "likes") == counts(result, "collects") == [None] * 4
    assert result.warned(f"look like counts were not read: {header}")
    assert result.warned("No likes were read")


@pytest.mark.parametrize(
    ("header", "values", "kind"),
    [("所属门店", NAMES, "authors"), ("who", USERS, "authors"), ("档期", TIMES, "times")],
)
def test_unread_authors_and_times_are_told_of_until_a_mapping_says(read, put, header, values, kind):
    path = put("a.csv", table(标题=TITLES, 点赞=LIKES, 序=[1, 2, 3, 4], **{header: values}))
    (warning,) = read(path).warnings
    assert f"look like {kind} were not read: {header}." in warning
    assert read(path, mapping=put("m.yaml", f"{header}: ignore")).warnings == []


@pytest.mark.parametrize(
    ("header", "cell", "kind"),
    [
        ("粉丝区间", "1k-5k", "followers"), ("likes|saves", "12|7", "counts"),
        ("上线日期", "第3周", "times"), ("收藏情况", "较多", "counts"),
    ],
)  # fmt: skip
def test_a_header_that_promises_what_its_cells_do_not_give_is_told_of(
    read, put, header, cell, kind
):
    result = read(put("a.csv", table(标题=TITLES, 正文=BODIES, **{header: [cell] * 4})))
    assert result.warned(f"look like {kind} were not read: {header}.")


def test_no_field_is_suggested_for_a_number_that_could_be_anything(read, put):
    result = read(put("a.csv", table(标题=TITLES, 正文=BODIES, 报价=LIKES)))
    assert result.warned("`报价: FIELD`") and not result.warned("`报价: likes`")


@pytest.mark.parametrize(
    ("above", "second"), [([["", "首日", "一周"]], "收藏 (一周)"), ([], "收藏 (column 3)")]
)
def test_equal_headers_have_names_of_their_own(read, put, above, second):
    path = put(
        "a.xlsx", [*above, ["标题", "收藏", "收藏"], *zip(TITLES, SAVES, LIKES, strict=True)]
    )
    assert read(path).warned(f"`{second}: collects`")
    assert counts(read(path, mapping=put("m.yaml", f"{second}: collects")), "collects") == LIKES
    assert counts(read(path, mapping=put("m.yaml", "收藏: shares")), "shares") == SAVES


@pytest.mark.parametrize("header", ["渠道", "Platform", "来源平台"])
def test_rows_of_other_platforms_are_set_aside(read, put, header):
    sites = ["RED", "视频号", "小红书/抖音", "TikTok"]
    result = read(put("a.csv", table(标题=TITLES, 点赞=LIKES, **{header: sites})))
    assert [post.title for post in posts(result)] == TITLES[::2]
    assert f"its {header} is '视频号'" in result.reasons


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("404 Not Found", "nginx"), ("安全验证 - 小红书", "拖动滑块完成拼图"),
        ("小红书", "该笔记已被删除，去看看别的吧"),
    ],
)  # fmt: skip
def test_an_error_page_is_no_post_but_a_post_may_be_called_so(read, put, title, body):
    rows = table(链接=URLS[:2], 标题=[title] * 2, 正文=[body, BODIES[0]], 点赞=["", 40])
    result = read(put("a.csv", rows))
    assert list(result.posts) == [NOTES[1]] and "the site's page" in result.reasons


def test_values_alone_give_links_authors_times_pictures_and_the_body(read, put):
    pictures = [f"https://pictures.test/{n}.jpg" for n in range(4)]
    tagged = [f"{body} #日常[话题]#" for body in BODIES]
    result = read(put("a.csv", table(标题=TITLES, a=URLS, b=HOMES, c=TIMES, d=pictures, e=tagged)))
    got = [
        (p.post_id, p.author_id, p.body, len(p.media), p.published_approx) for p in posts(result)
    ]
    assert got == [(*row, 1, False) for row in zip(NOTES, USERS, tagged, strict=True)]
    assert result.warned("`c: published_at`")


@pytest.mark.parametrize("author", [{"作者": NAMES}, {"主页": HOMES}, {"shop_name": NAMES}])
def test_an_accounts_totals_and_bio_are_not_a_posts(read, put, author):
    bios = ["爱喝咖啡的人"] * 2 + ["每周更新"] * 2
    totals = {"点赞数": [9000, 9000, 450, 450], "收藏": [800, 800, 60, 60], "desc": bios}
    result = read(put("a.csv", table(title=TITLES, fans=FANS, **author, **totals, favs=SAVES)))
    assert (counts(result, "likes"), counts(result, "collects")) == ([None] * 4, SAVES)
    assert [post.body for post in posts(result)] == [""] * 4
    assert len({post.author_id for post in posts(result)}) == 2
    assert result.warned("`点赞数: likes`")


def test_two_close_readings_are_told_with_the_line_that_settles_them(read, put):
    path = put("a.csv", table(title=TITLES, likes=LIKES, favorites=SAVES, stars=[3, 90, 1, 40]))
    result = read(path)
    assert counts(result, "collects") == SAVES
    assert result.warned("`stars: collects`")
    assert counts(read(path, mapping=put("m.yaml", "stars: collects")), "collects") == [
        3,
        90,
        1,
        40,
    ]


def test_a_databases_own_id_and_time_are_not_the_notes(read, put):
    own = [f"6900000{n}aaaaaaaaaaaaaaaa" for n in range(4)]
    saved = [f"2025-10-28 09:0{n}" for n in range(4)]
    result = read(put("a.csv", table(_id=own, title=TITLES, url=URLS, likes=LIKES, time=saved)))
    assert [post.post_id for post in posts(result)] == NOTES
    assert clocks(result)[0] == "06-15 15:06"
    assert {at.day for at in counts(result, "collected_at")} == {28}


@pytest.mark.parametrize(
    ("cells", "likes"),
    [
        (["35.000", "7.000", "120.000", "1.2万"], [35, 7, 120, 12000]),
        (["35,000", "0,000", "1200,000", "8,000"], [35, 0, 1200, 8]),
        (["35.000", "7", "1.204", "980"], [35000, 7, 1204, 980]),
        (["35,000", "7,000", "1,000", "8,000"], [35000, 7000, 1000, 8000]),
    ],
)
def test_three_zeros_are_decimals_or_thousands_as_the_column_shows(read, put, cells, likes):
    assert counts(read(put("a.csv", table(标题=TITLES, 点赞=cells))), "likes") == likes


@pytest.mark.parametrize(
    ("suffix", "header", "cell"),
    [
        (".csv", "发布时间", "18:30"), (".csv", "时刻", "傍晚6:30"), (".csv", "time", "6:30:00 PM"),
        (".xlsx", "几点", time(18, 30)), (".csv", "publish_hour", "18点30分"),
    ],
)  # fmt: skip
def test_the_hour_in_its_own_column(read, put, suffix, header, cell):
    rows = table(标题=TITLES, 发布日期=[date(2025, 3, 8)] * 4, **{header: [cell] * 4})
    assert clocks(read(put(f"a{suffix}", rows))) == ["03-08 10:30"] * 4


def test_a_whole_hour_in_its_own_column(read, put):
    rows = table(标题=TITLES, 日期=["2025/3/8"] * 4, 小时=[8, 9, 18, 23])
    assert [clock[6:] for clock in clocks(read(put("a.csv", rows)))] == [
        "00:00",
        "01:00",
        "10:00",
        "15:00",
    ]


@pytest.mark.parametrize(
    "form", ["评论{}", "热评{}内容", "top_comment_{}", "comments/{}/content", "第{}条评论"]
)
def test_comments_in_numbered_columns(read, put, form):
    said = {form.format(1): ["好看", "666", "", "求链接"], form.format(2): ["多少钱", "", "", ""]}
    beside = {"评论1点赞数": [3, 1, "", 0], "评论1用户": ["路人", "路人", "", "阿青"]}
    result = read(put("a.csv", table(标题=TITLES, 点赞=LIKES, 评论数=SAVES, **said, **beside)))
    assert sorted(c.content for c in result.comments) == ["666", "多少钱", "好看", "求链接"]
    assert (counts(result, "likes"), counts(result, "comments")) == (LIKES, SAVES)
    assert {post.author_id for post in posts(result)} == {None}


@pytest.mark.parametrize(
    "pictures",
    [
        {"pics": ["https://p.test/1", "https://p.test/2"]},
        {"photoList": [{"original": "https://p.test/1"}, {"sizes": {"big": "https://p.test/2"}}]},
        {"图片1": "https://p.test/1", "图片2": "https://p.test/2", "图片3": "", "图片数量": 2},
        {"image_list/0/url": "https://p.test/1", "image_list/0/url_default": "https://p.test/1",
         "image_list/0/width": 9, "image_list/1/url": "https://p.test/2"},
        {"gallery": "https://p.test/1.jpg,https://p.test/2.jpg", "头像": "https://p.test/a.jpg"},
    ],
)  # fmt: skip
def test_pictures_under_other_keys(read, put, pictures):
    assert len(read(put("a.json", [{"title": "猫", "likes": 1} | pictures])).post.media) == 2


def test_comments_in_columns_that_are_numbered_in_words(read, put):
    result = read(put("a.csv", "标题,点赞,评论一,评论二\n猫,3,好看,真棒\n"))
    assert sorted(comment.content for comment in result.comments) == ["好看", "真棒"]


def test_an_account_on_several_rows_with_different_texts_has_posts(read, put):
    result = read(put("a.csv", table(账号=NAMES, 描述=BODIES, 点赞数=LIKES, 粉丝数=FANS)))
    assert (len(result.posts), result.profiles) == (4, [])


def test_comments_that_no_header_calls_comments_are_not_posts(read, put):
    rows = table(User=NAMES, Content=BODIES, Likes=LIKES, **{"Note Link": URLS[:1] * 3 + URLS[1:2]})
    result = read(put("a.csv", rows))
    assert (result.posts, sorted(c.content for c in result.comments)) == ({}, sorted(BODIES))


def test_links_behind_cells(read, put):
    path = put("a.xlsx", table(标题=TITLES, 博主=NAMES, 点赞=LIKES))
    book = openpyxl.load_workbook(path)
    for row, cells in enumerate(book.active.iter_rows(min_row=2)):
        cells[0].hyperlink = URLS[row]
        cells[1].value = f'=HYPERLINK("{HOMES[row]}","{NAMES[row]}")'
    book.save(path)
    result = read()
    got = [(post.post_id, post.author_id, post.author_name) for post in posts(result)]
    assert got == list(zip(NOTES, USERS, NAMES, strict=True))


def test_feishu_cells(read, put):
    fields = {
        "标题": [{"type": "text", "text": "手冲"}, {"type": "text", "text": "入门"}],
        "原文": {"link": URLS[0], "text": "打开"},
        "点赞": {"type": 2, "value": [120]},
        "作者": [{"type": "text", "text": "豆子"}],
        "话题": ["咖啡", "手冲"],
        "封面": [{"file_token": "x", "name": "1.jpg", "tmp_url": "https://files.test/x"}],
    }
    untitled = {"原文": {"link": URLS[1], "text": "打开"}, "点赞": {"type": 2, "value": [7]}}
    records = [
        {"record_id": f"rec{n}", "id": f"rec{n}", "fields": f}
        for n, f in enumerate([fields, untitled])
    ]
    result = read(put("a.json", {"data": {"items": records, "total": 2}}))
    post = result.posts[NOTES[0]]
    assert (post.title, post.author_name, post.hashtags) == ("手冲入门", "豆子", ["咖啡", "手冲"])
    assert (post.counts.likes, len(post.media), result.posts[NOTES[1]].counts.likes) == (120, 1, 7)


def test_objects_written_into_cells(read, put):
    cards = [str({"liked": False, "liked_count": str(n)}) for n in LIKES]
    users = [json.dumps({"user_id": user}) for user in USERS]
    result = read(put("a.csv", table(display_title=TITLES, interact_info=cards, user=users)))
    assert (counts(result, "likes"), [post.author_id for post in posts(result)]) == (LIKES, USERS)


CARDS = [
    {"id": note, "noteCard": {"displayTitle": title, "interactInfo": {"likedCount": str(likes)}}}
    for note, title, likes in zip(NOTES, TITLES, LIKES, strict=True)
]
VISITOR = {"userId": "5a0000000000000001ab0099", "nickname": "访客", "desc": "访客的签名"}
FURNITURE = {
    "footer": [{"title": "营业执照", "desc": "查看资质", "url": "https://site.test/1"}],
    "hot": {"queries": [{"id": "68000000aaaaaaaaaaaaaaaa", "title": "夏日穿搭", "score": 9}]},
    "seo": {"title": "发现好生活", "description": "千万人在这里分享"},
    "me": VISITOR,
}


@pytest.mark.parametrize(
    "export",
    [
        FURNITURE | {"feed": {"feeds": CARDS}},
        {"search": {"feeds": [CARDS]}} | FURNITURE,
        {
            "jsonrpc": "2.0",
            "id": 1,
            "result": {"content": [{"type": "text", "text": json.dumps(CARDS)}]},
        },
        [{"role": "tool", "content": f"找到 4 条：\n```json\n{json.dumps({'feeds': CARDS})}\n```"}],
        {"title": "周报", "text": json.dumps(json.dumps(CARDS))},
        {
            "id": "68000000aaaaaaaaaaaaaaaa",
            "title": "我的专辑",
            "desc": "想去的地方",
            "notes": CARDS,
        },
    ],
)
def test_only_the_notes_of_a_page_or_a_tools_answer_are_posts(read, put, export):
    result = read(put("a.json", export))
    assert (list(result.posts), counts(result, "likes"), result.rejects) == (NOTES, LIKES, [])
    assert {post.author_id for post in posts(result)} == {None}


@pytest.mark.parametrize(
    "export",
    [
        {"global": FURNITURE, "user": {"userInfo": VISITOR}, "note": {"noteDetailMap": {}}},
        VISITOR,
        {"content": [{"type": "text", "text": '{"feeds": [{"id": "684ee'}], "type": "result"},
        {"title": "小红书 - 你的生活指南", "desc": "2 亿人的生活经验，都在小红书"},
    ],
)
def test_a_page_without_notes_gives_no_post(read, put, export):
    assert not read(put("a.json", export)).posts


def test_a_scrapers_stray_rows_are_set_aside(read, put):
    rows = table(标题=TITLES, 链接=URLS, 点赞=LIKES)
    rows += [
        ["我", HOMES[0], ""],
        ["秋天的第一杯奶茶", "", "0"],
        ["隐私政策", "https://site.test/p", ""],
    ]
    result = read(put("a.csv", rows))
    assert (list(result.posts), [reject.row for reject in result.rejects]) == (NOTES, [6, 7, 8])


@pytest.mark.parametrize(
    "text",
    [
        "小红书，标记我的生活！",
        "来小红书，和有趣的人一起发现新大陆",
        '{"code": -1, "msg": "请登录"}',
    ],
)
def test_the_sites_own_words_are_no_body(read, put, text):
    result = read(
        put("a.csv", table(标题=TITLES, 正文=[text] * 3 + ["我在小红书学会了拉伸"], 点赞=LIKES))
    )
    assert [post.body for post in posts(result)] == ["", "", "", "我在小红书学会了拉伸"]


@pytest.mark.parametrize(
    "profile",
    [
        {"profile": {"id": USERS[0], "name": "豆子", "desc": "爱咖啡", "followers": "8300"}},
        {"nickname": "豆子", "desc": "爱咖啡", "likes": 41000, "粉丝": 8300},
        {"userBasicInfo": {"nickname": "豆子", "desc": "爱咖啡", "redId": "95"},
         "interactions": [{"type": "follows", "count": "3"}, {"type": "fans", "count": "8300"}]},
        {"user": {"userInfo": VISITOR, "userPageData": {"basicInfo": {"nickname": "豆子"},
         "interactions": [{"name": "粉丝", "count": "8300"}]}}},
    ],
)  # fmt: skip
def test_a_profile_beside_its_notes(read, put, profile):
    result = read(put("a.json", profile | {"notes": CARDS, "crawled_at": "2025-08-01 09:00"}))
    assert (counts(result, "followers"), counts(result, "likes")) == ([8300] * 4, LIKES)
    assert {post.author_name for post in posts(result)} == {"豆子"}
    assert VISITOR["userId"] not in str(result)
    assert {at.isoformat() for at in counts(result, "collected_at")} == {
        "2025-08-01T01:00:00+00:00"
    }


@pytest.mark.parametrize(
    "row",
    [
        {"用户id": USERS[0], "用户主页url": HOMES[0], "用户名": "豆子", "小红书号": "95",
         "介绍": "爱咖啡", "关注数量": "3", "粉丝数量": "8300",
         "作品被赞和收藏数量": "4万", "标签": "['咖啡']"},
        {"name": "豆子", "url": HOMES[0], "description": "爱咖啡", "followers": 8300, "likes": 9},
        {"达人名称": "豆子", "达人主页链接": HOMES[0], "粉丝数(万)": 0.83, "赞藏总数": 9000},
    ],
)  # fmt: skip
def test_an_authors_table_gives_profiles_and_no_posts(read, put, row):
    result = read(put("a.xlsx", [row]))
    assert (result.posts, result.rejects, result.files[0].holds) == ({}, [], "authors")
    assert [(p.author_id, p.followers) for p in result.profiles] == [(USERS[0], 8300)]


def test_followers_of_zero_are_unknown_only_where_most_are(read, put):
    for fans, want in (([0, 0, 0, 70], [None] * 3 + [70]), ([0, 5, 6, 70], [0, 5, 6, 70])):
        assert counts(read(put("a.csv", table(标题=TITLES, 粉丝=fans))), "followers") == want


@pytest.mark.parametrize(
    "dates",
    [
        ["昨天 18:05", "5小时前", "\n2024-12-30", " 03-02"],
        ["刚刚", "12分钟前", "编辑于 07-05", " 关注"],
    ],
)
def test_a_date_glued_to_a_name(read, put, dates):
    names = ["豆子7", "豆子7", "小波", "小波"]
    cells = [name + shown for name, shown in zip(names, dates, strict=True)]
    result = read(put("a.csv", table(标题=TITLES, 作者=cells, 链接=URLS)))
    assert [post.author_name for post in posts(result)] == names


def test_a_row_with_every_count_blank_is_unknown(read, put):
    result = read(put("a.csv", table(标题=TITLES, 点赞=[5, "", "", "赞"], 收藏=[1, 2, "", "收藏"])))
    assert (counts(result, "likes"), counts(result, "collects")) == (
        [5, 0, None, 0],
        [1, 2, None, 0],
    )


def test_mediacrawlers_database_named_alone_finds_its_pictures(read, put, picture, note):
    row = note()
    picture(f"data/xhs/images/{row['note_id']}/0.jpg")
    path = put("database/sqlite_tables.db", b"")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"CREATE TABLE xhs_note ({', '.join(map(repr, row))})")
        db.execute(f"INSERT INTO xhs_note VALUES ({','.join('?' * len(row))})", [*row.values()])
    assert [media.status for media in read(path).post.media] == ["ok"]


def test_a_live_photo_is_no_video(read, put, picture):
    row = {"作品ID": NOTES[0], "作品类型": "LivePhoto", "作品标题": "猫",
           "发布时间": "2025-06-15_23:07:10",
           "下载地址": "https://p.test/1", "动图地址": "https://p.test/1.mp4"}  # fmt: skip
    picture("2025-06-15_23.07.10_豆子_猫_1.jpeg")
    put("2025-06-15_23.07.10_豆子_猫_1.mp4", b"a moment of motion")
    post = read(put("a.csv", [row])).post
    assert (post.post_type, [(m.kind, m.status) for m in post.media]) == (
        "image",
        [("image", "ok")],
    )


def test_a_dry_run_writes_a_mapping_that_reads_the_same_and_can_be_edited(read, put, tmp_path):
    path = put("a.csv", table(desc=BODIES, **{"大字: 一": TITLES}, 热度=LIKES, 链接=URLS))
    mapping = tmp_path / "columns.yaml"
    arguments = "ingest", path, "--dry-run", "--write-mapping", mapping, "--store", tmp_path / "s"
    assert "look like counts were not read: 热度" in cli(*arguments).output
    assert read(path, mapping=mapping).arrivals == read(path).arrivals
    text = mapping.read_text(encoding="utf-8")
    text = text.replace('"热度": ignore', "热度: likes").replace('一": ignore', '一": title')
    mapping.write_text(text, encoding="utf-8")
    assert counts(read(path, mapping=mapping), "likes") == LIKES
    assert cli(*arguments).exit_code == 2
    assert mapping.read_text(encoding="utf-8") == text
