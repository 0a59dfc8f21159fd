"""Further made-up shapes of each kind of fault: other words, other nesting, another order."""

import json

import openpyxl
import pytest

from tests.reading.test_columns import (
    BODIES,
    CARDS,
    FANS,
    HOMES,
    LIKES,
    NAMES,
    NOTES,
    SAVES,
    TIMES,
    TITLES,
    URLS,
    USERS,
    VISITOR,
    clocks,
    counts,
    posts,
    table,
)  # fmt: skip

TALK, SHARES = [4, 0, 19, 2], [2, 7, 1, 0]
UTC_TIMES = ["06-15 15:07", "06-25 15:08", "07-05 15:09", "07-15 15:10"]


def records(**columns):
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


@pytest.mark.parametrize(
    "headers",
    [
        "小红心 星标数 讨论数 转发量",
        "赞数 藏数 评数 转数",
        "hearts saves replies reshares",
        "点赞总量 收藏总量 评论条数 分享总量",
        "likes_amount collects_count comments_total share_times",
        "likeTotal collectTotal commentTotal shareTotal",
        "互动-点赞 互动-收藏 互动-评论 互动-分享",
        "当前点赞 当前收藏 当前评论 当前分享",
        "点赞Likes 收藏Saves 评论Comments 分享Shares",
        "no_of_likes no_of_saves no_of_comments no_of_shares",
        "thumbs_up times_saved comment_amount share_amount",
        "👍点赞 ⭐收藏 💬评论 🔁分享",
        "获赞量 被收藏次数 被评论次数 被分享次数",
        "dianzan_shu shoucang_shu pinglun_shu fenxiang_shu",
        "字段1_点赞 字段2_收藏 字段3_评论 字段4_分享",
        "like-wrapper collect-wrapper chat-wrapper share-wrapper",
        "点赞数_int 收藏数_int 评论数_int 分享数_int",
        "7日点赞 7日收藏 7日评论 7日分享",
        "#Likes #Favourites #Comments #Shares",
        "点赞/次 收藏/次 评论/条 分享/次",
    ],
)
def test_counts(read, put, headers):
    columns = dict(zip(headers.split(), (LIKES, SAVES, TALK, SHARES), strict=True))
    result = read(put("a.csv", table(**columns, 正文=BODIES, 标题=TITLES)))
    got = [counts(result, name) for name in ("likes", "collects", "comments", "shares")]
    assert got == [LIKES, SAVES, TALK, SHARES]


@pytest.mark.parametrize(
    "header",
    ["粉丝规模", "博主当前粉丝", "作者被关注数", "followed_by", "follower_cnt", "ownerFansTotal",
     "发布者粉丝总量", "author.stats.fans", "达人粉丝量级", "关注者数量", "n_followers"],
)  # fmt: skip
def test_followers(read, put, header):
    rows = table(**{header: FANS}, 作者=NAMES, 标题=TITLES, 点赞=LIKES, 作者关注数=[3, 3, 90, 90])
    assert counts(read(put("a.csv", rows)), "followers") == FANS


@pytest.mark.parametrize(
    "header",
    ["posted_by", "created_by", "发文账号", "楼主", "红人名称", "KOC昵称", "username",
     "author_handle", "发布账号名", "用户名称", "小红书昵称", "channel_name", "作者_文本"],
)  # fmt: skip
def test_authors(read, put, header):
    result = read(put("a.csv", table(点赞=LIKES, **{header: NAMES}, 标题=TITLES)))
    assert len({post.author_id for post in posts(result)} - {None}) == 2


@pytest.mark.parametrize(
    "header",
    [
        "发文时间",
        "笔记发出时间",
        "pubdate",
        "ctime",
        "gmt_create",
        "postedOn",
        "上线日期",
        "推送时间",
        "date_published",
        "publishTimeStr",
        "createdAtISO",
        "发布时间_格式化",
        "taken_at",
        "发稿时间",
    ],
)
def test_times(read, put, header):
    assert clocks(read(put("a.csv", table(**{header: TIMES}, 标题=TITLES, 赞=LIKES)))) == UTC_TIMES


@pytest.mark.parametrize(
    "header",
    ["笔记文字", "full_text", "post_copy", "图文内容", "正文全文", "noteContentText",
     "clean_text", "博文", "主要内容", "笔记简介"],
)  # fmt: skip
@pytest.mark.parametrize("titled", [True, False])
def test_bodies(read, put, header, titled):
    rows = table(like_count=LIKES, **{header: BODIES}, **{"title": TITLES} if titled else {})
    assert sorted(post.body for post in read(put("a.csv", rows)).posts.values()) == sorted(BODIES)


@pytest.mark.parametrize(
    ("header", "cells", "kind"),
    [("dz_count", SAVES, "counts"), ("nice_count", SAVES, "counts"), ("by", NAMES, "authors"),
     ("笔记创建人", NAMES, "authors"), ("谁", ["豆子", "小波", "阿青", "路人"], "authors"),
     ("message", BODIES, "bodies"), ("摘要", BODIES, "bodies"), ("summary", BODIES, "bodies"),
     ("notes", BODIES, "bodies")],
)  # fmt: skip
def test_a_header_that_settles_nothing_is_told_of(read, put, header, cells, kind):
    result = read(put("a.csv", table(title=TITLES, link=URLS, **{header: cells})))
    assert result.warned(f"look like {kind} were not read: {header}.")


def test_a_category_is_no_body(read, put):
    result = read(
        put("a.csv", table(标题=TITLES, 内容分类=["美食", "园艺", "穿搭", "健身"], 赞=LIKES))
    )
    assert [post.body for post in posts(result)] == [""] * 4


@pytest.mark.parametrize("step", [".", "/", "_", "__", " > ", ":"])
@pytest.mark.parametrize("outer", ["item note_card", "_source payload", "data items 0 noteCard"])
def test_flattened_paths(read, put, step, outer):
    paths = {
        "interact_info liked_count": LIKES, "interact_info comment_count": TALK,
        "user nick_name": NAMES, "user user_id": USERS, "display_title": TITLES,
        "cover height": [1440] * 4, "desc": BODIES,
    }  # fmt: skip
    columns = {step.join(f"{outer} {path}".split()): cells for path, cells in paths.items()}
    result = read(put("a.csv", table(**columns, link=URLS)))
    got = [
        (p.post_id, p.author_id, p.body, p.counts.likes, p.counts.comments) for p in posts(result)
    ]
    assert got == list(zip(NOTES, USERS, BODIES, LIKES, TALK, strict=True))


@pytest.mark.parametrize("outer", ["attributes", "_source", "node", "properties", "json", "红薯"])
def test_records_under_any_key(read, put, outer):
    inner = records(
        title=TITLES,
        reactions=records(likes=LIKES, saves=SAVES),
        who=records(nickname=NAMES, fans=FANS),
    )
    result = read(put("a.json", [{"id": n, outer: i} for n, i in zip(NOTES, inner, strict=True)]))
    assert (list(result.posts), counts(result, "likes"), counts(result, "followers")) == (
        NOTES,
        LIKES,
        FANS,
    )


@pytest.mark.parametrize(
    "columns",
    [
        {"获赞": [9000, 9000, 450, 450], "喜欢": LIKES, "收藏数": SAVES},
        {"likes": LIKES, "collected": ["1.8万", "1.8万", "90", "90"], "bookmarks": SAVES},
        {"user_likes": [9000, 9000, 450, 450], "赞藏": [9, 9, 4, 4], "zan": LIKES, "fav": SAVES},
    ],
)
def test_account_totals_beside_a_posts_counts(read, put, columns):
    result = read(put("a.csv", table(uid=USERS, title=TITLES, **columns)))
    assert (counts(result, "likes"), counts(result, "collects")) == (LIKES, SAVES)


@pytest.mark.parametrize(
    "columns",
    [
        {"时分": ["18:30"] * 4, "年月日": ["2025年3月8日"] * 4},
        {"time_of_day": ["6:30 pm"] * 4, "day": ["2025-03-08"] * 4},
        {"具体时间": ["18:30:00"] * 4, "发布日": ["20250308"] * 4},
        {"date": ["2025-03-08 00:00:00"] * 4, "time": ["18:30"] * 4},
        {
            "采集日期": ["2025-04-01"] * 4,
            "采集时刻": ["09:00"] * 4,
            "日期": ["2025-03-08"] * 4,
            "时间": ["18:30"] * 4,
        },
    ],
)
def test_split_times(read, put, columns):
    assert clocks(read(put("a.csv", table(**columns, 标题=TITLES)))) == ["03-08 10:30"] * 4


@pytest.mark.parametrize(
    "said",
    [
        {"hot_comment_a": "好看", "hot_comment_b": "求链接"},
        {"精选评论1": "好看", "精选评论2": "求链接"},
        {"评论内容_01": "好看", "评论人_01": "路人", "评论内容_02": "求链接", "评论人_02": "阿青"},
        {"comments[0].text": "好看", "comments[0].likes": 3, "comments[1].text": "求链接"},
        {"1st comment": "好看", "2nd comment": "求链接"},
        {"第一条评论": "好看", "第二条评论": "求链接"},
        {"reply_1": "好看", "reply_2": "求链接"},
        {"高赞评论1": "好看", "高赞评论2": "求链接"},
        {"Top1评论": "好看", "Top2评论": "求链接"},
        {"置顶评论": "好看", "热门评论": "求链接"},
    ],
)
def test_comments_beside_the_post(read, put, said):
    result = read(put("a.csv", [said | {"标题": "猫", "正文": "它睡着了。", "点赞": 8}]))
    assert sorted(comment.content for comment in result.comments) == ["好看", "求链接"]
    assert (result.post.counts.likes, result.post.author_id) == (8, None)


A, B = "https://p.test/1.webp", "https://p.test/2.webp"


@pytest.mark.parametrize(
    "pictures",
    [
        {"media": [{"type": "image", "src": A}, {"type": "image", "src": B}]},
        {"attachments": [{"image": {"uri": A}}, {"image": {"uri": B}}]},
        {"album": {"items": [{"large": A}, {"large": B}]}},
        {"图集": f"{A}\n{B}"}, {"无水印图片": f"{A};{B}"}, {"all_imgs": [A, B], "thumb": A},
        {"imageInfoList": [{"urlList": [A]}, {"urlList": [B]}]},
        {"pictures": {"0": A, "1": B}}, {"media": {"photos": [A, B]}}, {"slides": [A, B]},
        {"图1": A, "图2": B},
    ],
)  # fmt: skip
def test_pictures(read, put, pictures):
    assert len(read(put("a.json", [pictures | {"title": "猫", "likes": 1}])).post.media) == 2


@pytest.mark.parametrize(
    "wrap",
    [
        lambda at: {"data": {"items": CARDS}, "meta": {"fetchedAt": at}},
        lambda at: [{"采集于": at, "结果": card} for card in CARDS],
        lambda at: {"generated_at": at, "results": CARDS},
        lambda at: [{"note": card, "request_time": at} for card in CARDS],
        lambda at: {"生成时间": at, "笔记": CARDS},
        lambda at: [{"note": card, "ts": 1754010000} for card in CARDS],
        lambda at: {"updated_at": at, "notes": CARDS},
    ],
)
def test_the_envelopes_time(read, put, wrap):
    result = read(put("a.json", wrap("2025-08-01T09:00:00+08:00")))
    assert {str(at) for at in counts(result, "collected_at")} == {"2025-08-01 01:00:00+00:00"}
    assert clocks(result)[0] == "06-15 15:06"


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: {"choices": [{"message": {"role": "assistant", "content": text}}]},
        lambda text: {"code": 0, "msg": "ok", "data": text},
        lambda text: {"statusCode": 200, "body": text, "time": "2025-08-01 09:00"},
        lambda text: [
            {"type": "tool_result", "id": "t1", "content": [{"type": "text", "text": text}]}
        ],
        lambda text: {
            "log": {
                "entries": [
                    {
                        "request": {"url": "https://site.test/api"},
                        "response": {"content": {"mimeType": "application/json", "text": text}},
                    }
                ]
            }
        },
        lambda text: {"output": f"搜索完成。{text} 以上是全部结果。"},
        lambda text: {"content": [{"type": "text", "text": str(json.loads(text))}]},
    ],
)
def test_json_in_a_string(read, put, wrap):
    result = read(put("a.json", wrap(json.dumps({"items": CARDS}, ensure_ascii=False))))
    assert (list(result.posts), counts(result, "likes")) == (NOTES, LIKES)


@pytest.mark.parametrize("notes", [CARDS, []])
@pytest.mark.parametrize(
    "furniture",
    [
        {
            "banners": [
                {"title": "夏日活动", "desc": "参与赢好礼", "image": A, "start_time": 1750000000}
            ]
        },
        {
            "sugItems": [
                {"text": "防晒推荐", "type": "normal"},
                {"text": "防晒衣", "type": "normal"},
            ]
        },
        {"currentUser": VISITOR | {"fans": 3, "liked": 12, "collected": 4}},
        {
            "topics": [
                {
                    "id": "5c0000000000000001ab0001",
                    "name": "咖啡",
                    "desc": "聊聊咖啡",
                    "view_num": 9,
                }
            ]
        },
        {
            "notifications": [
                {"title": "赞了你的笔记", "content": "去看看", "time": 1750000000, "user": VISITOR}
            ]
        },
        {
            "boards": [
                {
                    "id": "650000000000000001ab0001",
                    "title": "想吃",
                    "desc": "暂无简介",
                    "total": 3,
                    "user": VISITOR,
                }
            ]
        },
        {
            "menu": [
                {"title": "创作中心", "content": "发布与管理"},
                {"title": "业务合作", "content": "专业号"},
            ]
        },
    ],
)
def test_a_pages_furniture(read, put, furniture, notes):
    result = read(put("a.json", {"state": furniture | {"home": {"list": notes}}}))
    assert list(result.posts) == NOTES[: len(notes)]
    assert VISITOR["userId"] not in str(result.posts)


@pytest.mark.parametrize(
    "text",
    [
        "小红书是年轻人的生活方式平台，在这里发现真实、向上、多彩的世界",
        "rednote - Your guide to life",
        "登录后查看更多内容",
        "请打开小红书App查看",
        "3亿人的生活经验 都在小红书",
        "你的生活兴趣社区",
    ],
)
@pytest.mark.parametrize("rows", [1, 3])
def test_slogans(read, put, text, rows):
    bodies = [text] * rows + BODIES[rows:]
    result = read(put("a.csv", table(url=URLS, description=bodies, title=TITLES, likes=LIKES)))
    assert [post.body for post in posts(result)] == [""] * rows + BODIES[rows:]


@pytest.mark.parametrize(
    "export",
    [
        {
            "作品列表": CARDS,
            "博主信息": {"名字": "豆子", "个人简介": "爱咖啡", "粉丝": "8300", "获赞与收藏": "4万"},
        },
        [
            {
                "account": {
                    "name": "豆子",
                    "about": "爱咖啡",
                    "stats": {"followers": 8300, "likes": 9},
                },
                "posts": CARDS,
            }
        ],
        {
            "data": {
                "basic_info": {"nickname": "豆子", "desc": "爱咖啡"},
                "fans": 8300,
                "feeds": CARDS,
            }
        },
        {"summary": {"nickname": "豆子", "desc": "爱咖啡", "fans": 8300}, "notes": CARDS},
        {
            USERS[0]: {
                "nickname": "豆子",
                "description": "爱咖啡",
                "followerCount": 8300,
                "items": CARDS,
            }
        },
        {
            "profile": {
                "nickname": "豆子",
                "desc": "爱咖啡",
                "fans": 8300,
                "liked": 900,
                "collected": 70,
            },
            "notes": CARDS,
        },
    ],
)
def test_profiles_beside_notes(read, put, export):
    result = read(put("a.json", export))
    assert (list(result.posts), counts(result, "followers")) == (NOTES, [8300] * 4)


@pytest.mark.parametrize(
    "row",
    [
        {"KOL": "豆子", "Profile": HOMES[0], "Fans": "8.3k", "Avg Likes": 80, "Category": "美食"},
        {
            "博主ID": USERS[0],
            "博主简介": "爱咖啡",
            "粉丝量": 8300,
            "笔记数": 40,
            "点赞总数": 900,
            "收藏总数": 70,
            "评论总数": 30,
        },
        {
            "userId": USERS[0],
            "nickname": "豆子",
            "desc": "爱咖啡",
            "fans": 8300,
            "liked": 900,
            "collected": 70,
        },
        {
            "昵称": "豆子",
            "主页": HOMES[0],
            "账号类型": "个人",
            "粉丝": 8300,
            "图文报价": 500,
            "内容标签": "咖啡",
            "内容方向": "美食探店",
        },
        {"id": USERS[0], "title": "豆子", "fans": 8300, "note_count": 40, "link": HOMES[0]},
    ],
)
def test_tables_of_accounts(read, put, row):
    result = read(put("a.csv", [row]))
    assert (result.posts, [(p.author_id, p.followers) for p in result.profiles]) == (
        {},
        [(USERS[0], 8300)],
    )


@pytest.mark.parametrize(
    "dates",
    [
        [" · 3天前", " · 2025-03-02", " | 昨天", " · 03-02"],
        ["3月2日", "2024年12月30日", "1个月前", "2024/12/30"],
        [" 2 days ago", " 5 hours ago", " Yesterday 18:05", " 03-02"],
        ["03-02 广东", "昨天 18:05 上海", "2025-03-02 18:05", "3天前 北京"],
    ],
)
def test_dates_glued_to_names(read, put, dates):
    cells = [name + shown for name, shown in zip(NAMES, dates, strict=True)]
    result = read(put("a.json", records(author=cells, title=TITLES, url=URLS)))
    assert [post.author_name for post in posts(result)] == NAMES


@pytest.mark.parametrize("header", ["操作", "查看", "笔记", "封面", "Link"])
def test_a_link_behind_any_cell(read, put, header):
    path = put("a.xlsx", table(**{header: ["点击打开"] * 4}, 标题=TITLES, 点赞=LIKES))
    book = openpyxl.load_workbook(path)
    for url, (cell, *_) in zip(URLS, book.active.iter_rows(min_row=2), strict=True):
        cell.hyperlink = url
    book.save(path)
    assert [post.post_id for post in posts(read())] == NOTES


@pytest.mark.parametrize(
    "fields",
    [
        {
            "标题": [{"text": "猫", "type": "text"}],
            "正文": [
                {"text": "看这里 ", "type": "text"},
                {"text": "原文", "type": "url", "link": URLS[0]},
            ],
            "赞": [{"text": "1.2万", "type": "text"}],
            "链接": [{"text": URLS[0], "type": "url", "link": URLS[0]}],
        },
        {
            "Title": {"type": 1, "value": [{"text": "猫", "type": "text"}]},
            "Likes": {"type": 2, "value": [12000]},
            "URL": {"link": URLS[0], "text": ""},
            "创建人": {"id": "ou_1", "name": "同事", "email": ""},
        },
        {
            "标题": [{"text": "猫"}],
            "点赞数": {"value": 12000},
            "笔记链接": {"url": URLS[0], "text": "打开"},
        },
    ],
)
def test_wrapped_cells(read, put, fields):
    post = read(put("a.json", {"records": [{"record_id": "rec1", "fields": fields}]})).post
    assert (post.post_id, post.title, post.counts.likes, post.author_id) == (
        NOTES[0],
        "猫",
        12000,
        None,
    )


@pytest.mark.parametrize("blank", ["", None, "-", " "])
@pytest.mark.parametrize("extra", [{}, {"fans": FANS}, {"comments": [[]] * 4}])
def test_counts_that_were_never_collected(read, put, blank, extra):
    rows = records(title=TITLES, likes=[5, 8, 9, blank], saves=[1, 2, 3, blank], **extra)
    assert counts(read(put("a.json", rows)), "likes") == [5, 8, 9, None]


@pytest.mark.parametrize("beside", [{"url": URLS}, {"date": TIMES}])
@pytest.mark.parametrize("blank", ["", None, "无标题"])
def test_untitled_posts(read, put, beside, blank):
    result = read(put("a.json", records(title=[*TITLES[:2], blank, blank], likes=LIKES, **beside)))
    assert sorted(post.counts.likes for post in result.posts.values()) == sorted(LIKES)


@pytest.mark.parametrize(
    "export",
    [
        {
            "data": {
                "user_id": USERS[0],
                "nickname": "我",
                "desc": "签名",
                "images": A,
                "red_id": "1",
            }
        },
        {"rules": {"distinct_posts": "Counted once, by id."}, "total": {"distinct_comments": 7}},
        records(商品ID=NOTES, 商品标题=TITLES, 价格=LIKES),
        records(所属笔记=URLS[:1] * 4, 评论者=NAMES, 说了什么=BODIES, 获赞=LIKES),
    ],
)
def test_tables_of_other_things_give_no_posts(read, put, export):
    assert not read(put("a.json", export)).posts


@pytest.mark.parametrize(
    "export",
    [
        {
            "columns": ["title", "likes"],
            "index": [0, 1, 2, 3],
            "data": table(a=TITLES, b=LIKES)[1:],
        },
        {"title": dict(enumerate(TITLES)), "likes": dict(enumerate(LIKES))},
    ],
)
def test_json_that_is_written_by_columns(read, put, export):
    assert counts(read(put("a.json", export)), "likes") == LIKES


def test_headers_that_are_the_pages_css_classes(read, put):
    result = read(
        put("a.csv", table(**{"cover href": URLS}, title=TITLES, name=NAMES, count=LIKES))
    )
    got = [(post.post_id, post.author_name, post.counts.likes) for post in posts(result)]
    assert got == list(zip(NOTES, NAMES, LIKES, strict=True))


def test_followers_with_their_label(read, put):
    rows = table(标题=TITLES, 点赞=LIKES, 粉丝=["粉丝 5200", "0.52万粉丝", "310 fans", "310"])
    assert counts(read(put("a.csv", rows)), "followers") == FANS


def test_a_total_is_no_account(read, put):
    result = read(put("a.csv", "昵称,粉丝\n豆子,5200\n小波,310\n合计,5510\n"))
    assert [profile.author_name for profile in result.profiles] == ["豆子", "小波"]


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        ({"uid": USERS, "desc": ["爱咖啡"] * 4, "人气": FANS}, "`人气: followers`"),
        ({"note_id": NOTES, "评论内容": BODIES, "顶": LIKES, "回复数": TALK}, "read: 顶. "),
        ({"note_id": NOTES, "评论内容": BODIES, "时间": ["05/07/2025"] * 4}, "day/month"),
    ],
)
def test_what_comments_and_accounts_lose_is_told(read, put, columns, words):
    assert read(put("a.csv", table(**columns))).warned(words)
