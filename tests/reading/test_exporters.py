from datetime import datetime

import pytest

from whattree.schemas.errors import UsageError
from whattree.schemas.settings import Settings
from whattree.tasks.reading import post_from_native
from whattree.tasks.reading.exporters import exporters, header_key, vocabulary
from whattree.tasks.reading.profiling import KINDS

NOTE = "684ee1800000000012ab0001"
USER = "5a0000000000000001ab00ff"
URL = f"https://www.xiaohongshu.com/explore/{NOTE}"
SIGNED = f"{URL}?xsec_token=SECRET"
PICTURE = "http://pictures.test/1"
TIME = "2025-06-15 23:07:10"
CARD = {
    "type": "normal",
    "user": {"user_id": USER, "nickname": "豆子"},
    "interact_info": {"liked": False, "liked_count": "1.9万", "collected_count": "12"},
}
CAMEL = {
    "noteId": NOTE, "title": "手冲", "desc": "好喝 #咖啡[话题]#", "type": "normal",
    "time": 1750000030000, "user": {"userId": USER}, "imageList": [{"urlDefault": PICTURE}],
    "interactInfo": {"likedCount": "1.9万", "collectedCount": "12", "sharedCount": ""},
}  # fmt: skip
NATIVE = {
    "post_id": NOTE,
    "published_at": "2025-06-15T23:07:10+08:00",
    "multimedia_content": {
        "images": [PICTURE], "video": None, "text": {"title": "手冲", "hashtags": ["咖啡"]},
    },
    "creator_info": {"id": USER, "followers": 1200},
    "metrics": {"likes": 19000, "collects": 12, "comments": 0},
}  # fmt: skip
EXPORTS = {
    "native": ("a.json", NATIVE),
    "MediaCrawler": ("a.csv", [{
        "note_id": NOTE, "title": "手冲", "time": 1750000030000, "creator_hash": USER,
        "liked_count": "1.9万", "collected_count": 12, "image_list": PICTURE, "tag_list": "咖啡",
        "last_modify_ts": 1760000100456, "note_url": SIGNED, "xsec_token": "SECRET",
    }]),
    "Spider_XHS": ("a.xlsx", [{
        "笔记id": NOTE, "笔记url": SIGNED, "笔记类型": "图集", "用户id": USER, "标题": "手冲",
        "点赞数量": "1.9万", "收藏数量": "12", "视频封面url": "None", "视频地址url": "None",
        "图片地址url列表": str([PICTURE]), "标签": "['咖啡']", "上传时间": TIME,
    }]),
    "XHS-Downloader": ("a.csv", [{
        "作品ID": NOTE, "作品标题": "手冲", "作品标签": "咖啡", "发布时间": TIME.replace(" ", "_"),
        "收藏数量": "12", "点赞数量": "1.9w", "分享数量": "-1", "作者ID": USER, "作品链接": URL,
        "下载地址": PICTURE, "动图地址": "NaN",
    }]),
    "xiaohongshu-mcp": ("a.json", {
        "success": True,
        "data": {"feed_id": NOTE, "data": {"note": CAMEL, "comments": {"list": []}}},
    }),
    "web API": ("a.json", {"code": 0, "data": {"items": [
        {"id": "x", "model_type": "rec_query", "rec_query": {"title": "相关搜索"}},
        {"id": NOTE, "xsec_token": "SECRET", "note_card": CARD | {
            "title": "手冲", "time": 1750000030000, "tag_list": [{"name": "咖啡", "type": "topic"}],
            "image_list": [{"url_default": "", "info_list": [{"url": PICTURE}]}],
        }},
    ]}}),
    "社媒助手": ("a.xlsx", [{
        "笔记ID": NOTE, "笔记链接": SIGNED, "博主ID": USER, "笔记标题": "手冲", "笔记话题": "咖啡",
        "点赞数": 19000, "收藏数": 12, "发布时间": datetime.fromisoformat(TIME),
        "视频/图片下载链接": PICTURE,
    }]),
    "vendor sheet": ("a.xlsx", [{
        "官方笔记地址": SIGNED.replace("explore", "discovery/item"), "笔记标题": "手冲",
        "关键词": "咖啡", "点赞数": 19000, "收藏数": 12, "发布时间": TIME, "封面地址": PICTURE,
        "小红书号": USER,
    }]),
    "other table": ("a.csv", [{
        "ＮＯＴＥ　ＵＲＬ": SIGNED, " 標題 ": "手冲", "點讚數（万）": "1.9", "Favorites": 12,
        "话题(topics)": "#咖啡", "Publish-Time": TIME, "图片": PICTURE,
        "作者主页": f"https://www.xiaohongshu.com/user/profile/{USER}",
    }]),
}  # fmt: skip


@pytest.mark.parametrize("exporter", EXPORTS)
def test_each_exporter_gives_the_same_post(read, put, exporter):
    result = read(put(*EXPORTS[exporter]))
    post = result.post
    assert ([file.exporter for file in result.files], result.rejects) == ([exporter], [])
    assert (post.post_id, post.author_id, post.title, post.hashtags) == (
        NOTE,
        USER,
        "手冲",
        ["咖啡"],
    )
    assert (post.counts.likes, post.counts.collects, post.counts.shares) == (19000, 12, None)
    assert post.published_at.isoformat() == "2025-06-15T15:07:10+00:00"
    assert [(media.kind, media.path, media.status) for media in post.media] == [
        ("image", None, "missing")
    ]
    assert (post.published_approx, post.search_terms, result.warnings) == (False, [], [])
    assert "SECRET" not in post.model_dump_json()


def test_the_data_names_only_what_exists_and_each_word_once():
    words = [word for listed in vocabulary().words.values() for word in listed.split()]
    assert sorted(words) == sorted(set(map(header_key, words)))
    concepts = {concept for key in vocabulary().words for concept in key.split()}
    for rule in (r for role in vocabulary().roles for r in vocabulary().fields(role).values()):
        assert rule.may.union(*(name for _, name in rule.names), *rule.guesses) <= concepts
        assert {rule.holds, rule.unsure, rule.alone} <= {*KINDS, "unique_id", ""}
    assert all(
        set(exporter.columns.values()) <= set(vocabulary().posts) for exporter in exporters()
    )


def test_the_report_says_how_columns_were_mapped(read, put, note):
    (report,) = read(put("a.csv", [note(ip_location="火星")])).files
    assert (report.holds, report.rows, report.ignored) == ("posts", 1, ["ip_location"])
    assert report.columns["desc"] == "body"


def test_search_cards_and_a_video(read, put):
    cover = {"urlDefault": PICTURE}
    card = {
        "type": "video",
        "displayTitle": "手冲",
        "cover": cover,
        "interactInfo": {"likedCount": "3"},
    }
    put("list.json", {"feeds": [{"id": NOTE, "modelType": "note", "noteCard": card}], "count": 1})
    video = {"media": {"stream": {"h264": [{"master_url": "http://videos.test/1"}]}}}
    put("card.json", CARD | {"note_id": NOTE, "desc": "正文", "video": video})
    post = read().post
    assert (post.title, post.body, post.published_approx) == ("手冲", "正文", True)
    assert [media.kind for media in post.media] == ["image", "video"]


def test_creator_centre_has_no_ids(read, put):
    header = ["笔记标题", "首次发布时间", "体裁", "曝光", "点赞", "评论", "收藏", "涨粉", "分享"]
    rows = [
        ["早安", f"2025年12月{day}日10时13分09秒", "图文", 900, 5, 2, 1, 0, 0] for day in (29, 30)
    ]
    first = read(put("a.xlsx", [["最多导出排序后前1000条笔记"] * 9, header, *rows]))
    assert [post.counts.comments for post in first.posts.values()] == [2, 2]
    rows[0][4] = 50
    assert read(put("b.csv", [header, *rows])).posts.keys() == first.posts.keys()


def test_detail_txt_whose_body_holds_labels(read, put):
    body = "第一行\n标题: 假的\n点赞数量: 9\n\n时间: 周末"
    lines = [
        f"笔记id: {NOTE}",
        "标题: 无标题",
        f"描述: {body}",
        "点赞数量: 43",
        f"上传时间: {TIME}",
    ]
    post = read(put("detail.txt", "\r\n".join(lines) + "\r\n")).post
    assert (post.title, post.body, post.counts.likes) == ("", body, 43)


def test_labels_between_the_body_and_the_likes(read, put):
    post = read(put("a.txt", f"笔记id: {NOTE}\n正文: 好喝\n作者: 豆子\n点赞: 3\n")).post
    assert (post.body, post.author_name) == ("好喝", "豆子")


def test_page_scrape(read, put):
    row = {
        "search_href": SIGNED.replace("explore", "search_result"), "note_url": SIGNED,
        "note_title": "手冲", "note_desc": "好喝 #咖啡", "note_tags": "#咖啡 | #咖啡",
        "search_time": "03-25", "search_like_count": "42.6万", "note_like_count": "100000",
        "note_collect_count": "100000", "note_comment_count": "评论",
        "top_comments": "好 || 好 || 贵",
    }  # fmt: skip
    blank = dict.fromkeys(row, "") | {"note_url": SIGNED.replace("0001?", "0002?")}
    result = read(put("a.csv", [row, blank, blank | {"note_title": "安全限制"}]))
    counts = result.post.counts
    assert (counts.likes, counts.floors, counts.comments) == (426000, ["collects"], None)
    assert sorted(comment.content for comment in result.comments) == ["好", "好", "贵"]
    assert [(r.row, r.post_id[-4:]) for r in result.rejects] == [(3, "0002"), (4, "0002")]
    assert "SECRET" not in str(result.rejects)


def test_blanks_are_zero_only_where_the_column_never_says_zero(read, put, note):
    rows = [
        note(1, liked_count="", collected_count="", share_count=""),
        note(2, liked_count="点赞", collected_count="0", share_count=""),
        note(3, liked_count="10万+", collected_count="4", share_count=""),
        note(4, liked_count="-1", collected_count="多", share_count=""),
    ]
    result = read(put("a.csv", rows))
    counts = [post.counts for post in result.posts.values()]
    assert [c.likes for c in counts] == [None, 0, 100000, None]
    assert [c.collects for c in counts] == [None, 0, 4, None]
    assert {(c.shares, c.comments) for c in counts} == {(None, None)}
    assert [c.floors for c in counts] == [[], [], ["likes"], []]
    assert result.warned("read as 0")
    assert result.warned("a.csv, row 5, collected_count '多'")


def test_a_column_settles_the_order_of_day_and_month(read, put):
    rows = [["id", "title", "date"], ["a", "猫", "04/03/2025 12:00"]]
    alone = read(put("a.csv", rows))
    assert alone.post.published_at is None
    assert alone.warned("day/month")
    for other, month in (("25/11/2025", 3), ("11/25/2025", 4)):
        post = read(put("a.csv", [*rows, ["b", "狗", other]])).posts["a"]
        assert (post.published_at.month, post.published_approx) == (month, False)


def test_a_copied_body_is_not_a_title(read, put, note):
    body = "没有标题的笔记。" * 40
    rows = [
        note(1, title=body[:255], desc=body),
        note(2, title="短", desc="短"),
        note(3, title="没有", desc=body),
    ]
    assert [post.title for post in read(put("a.csv", rows)).posts.values()] == ["", "", "没有"]


def test_collection_time_is_read_or_inferred_aloud(read, put, note):
    def collected(name, **changes):
        result = read(put(name, [note(last_modify_ts="1.76E+12", **changes)]))
        at = result.post.counts.collected_at
        assert result.warned("Collection times") == bool(at)
        return at and at.isoformat()

    signed = "http://pictures.xhscdn.com/202510091655/made-up/1"
    assert collected("a.csv") is None
    assert collected("a.csv", image_list=signed) == "2025-10-09T08:55:00+00:00"
    assert collected("a.csv", crawl_date="2025-10-08") == "2025-10-08T15:59:59+00:00"
    assert collected("search_contents_2025-10-07.csv") == "2025-10-07T15:59:59+00:00"
    assert collected("search_contents_2024-01-01.csv") is None


def test_rounded_ids_never_merge_rows(read, put, note):
    real = "686123450000000012345678"
    url = URL.replace(NOTE, real)
    ids = [("6.86E+23", url), ("6.87E+23", ""), ("6.87E+23", "")]
    put("a.csv", [note(n, note_id=key, note_url=link) for n, (key, link) in enumerate(ids)])
    comments = [
        ("6.9E+23", "6.86E+23", "甲"),
        ("6.9E+23", "6.86E+23", "乙"),
        ("c", "6.87E+23", "丙"),
    ]
    put("b.csv", [["comment_id", "note_id", "content"], *comments])
    result = read()
    assert len(result.posts) == 3
    assert {c.content for a in result.arrivals if a.post_id == real for c in a.comments} == {
        "甲",
        "乙",
    }
    assert [reject.row for reject in result.rejects] == [4]


def test_row_numbers_are_not_ids(read, put):
    put("a.csv", "id,title,likes\n1,猫,3\n")
    put("b.csv", "id,title,likes\n1,狗,3\n")
    assert len(read().posts) == 2


@pytest.mark.parametrize(
    ("row", "platform"),
    [
        ({"aweme_id": "7", "title": "猫", "desc": "喵", "liked_count": 1}, "Douyin"),
        ({"comment_id": "7", "aweme_id": "7", "content": "喵"}, "Douyin"),
        ({"video_id": "7", "title": "猫", "video_play_count": 1}, "Bilibili"),
        ({"note_id": "7", "content": "喵", "create_date_time": TIME, "liked_count": 1}, "Weibo"),
        ({"content_id": "7", "title": "猫", "voteup_count": 1}, "Zhihu"),
        ({"标题": "猫", "点赞": 1, "链接": "https://www.douyin.com/video/7"}, "Douyin"),
    ],
)
@pytest.mark.parametrize("suffix", [".csv", ".json"])
def test_another_platform_is_refused_by_name(read, put, row, platform, suffix):
    put(f"search_contents_2026-01-01{suffix}", [row])
    result = read()
    assert not result.arrivals
    assert platform in result.reasons


def test_comments_join_their_post_and_keep_no_commenter(read, put, note):
    def comment(key, parent, content, post=NOTE):
        return {
            "comment_id": key, "create_time": 1750000090000, "ip_location": "火星", "note_id": post,
            "content": content, "nickname": "路人甲", "parent_comment_id": parent, "like_count": 2,
        }  # fmt: skip

    rows = [comment("c1", 0, ""), comment("c2", "c1", "同问"), comment("c1", "", "#NAME?")]
    rows += [comment("c3", 0, "早到", "elsewhere"), comment("c4", 0, "无主", "")]
    result = read(put("a.xlsx", {"Comments": rows, "Contents": [note()]}))
    known, early = result.arrivals
    assert [(c.comment_id, c.parent_comment_id, c.content) for c in known.comments] == [
        ("c1", None, ""), ("c2", "c1", "同问")
    ]  # fmt: skip
    assert (known.post_rows, known.comment_rows, early.post) == (1, 3, None)
    assert "无主" in result.rejects[0].raw
    assert not any(
        private in str((result.arrivals, result.rejects)) for private in ("路人甲", "火星")
    )


REPLY = {"id": "c2", "content": "同问", "likeCount": "2"}


@pytest.mark.parametrize(
    ("name", "export"),
    [
        ("a.json", {"feed_id": NOTE, "data": {"note": CAMEL, "comments": {"list": [
            {"id": "c1", "content": "哪买", "userInfo": {}, "subComments": [REPLY]}]}}}),
        ("a.json", {"data": {"comments": [{"id": "c1", "note_id": NOTE, "content": "哪买",
            "sub_comments": [REPLY | {"target_comment": {"id": "c1"}}]}]}}),
        ("a.json", {"post_id": NOTE, "comments": [
            {"id": "c1", "text": "哪买", "replies": [REPLY]}]}),
        ("a.xlsx", [["评论ID", "笔记链接", "笔记标题", "评论内容", "点赞数", "一级评论ID"],
            ["c1", URL, "手冲", "哪买", 1, ""], ["c2", URL, "手冲", "同问", 2, "c1"]]),
    ],
)  # fmt: skip
def test_replies_keep_their_parent(read, put, name, export):
    result = read(put(name, export))
    (arrival,) = result.arrivals
    assert arrival.post_id == NOTE
    assert arrival.post is None or arrival.post.body == CAMEL["desc"]
    assert [(c.content, c.parent_comment_id) for c in arrival.comments] == [
        ("哪买", None),
        ("同问", "c1"),
    ]
    assert arrival.comments[1].likes == 2


def test_a_post_repeated_beside_each_comment(read, put):
    rows = [["标题", "正文", "点赞数", "评论内容"], ["猫", "喵", 5, "好"], ["猫", "喵", 5, "萌"]]
    result = read(put("a.csv", rows))
    assert (result.post.counts.likes, {c.content for c in result.comments}) == (5, {"好", "萌"})


def test_comments_over_the_limit_are_set_aside(read, put):
    rows = [{"comment_id": f"c{n}", "note_id": NOTE, "content": "好"} for n in (1, 2, 3, 1)]
    result = read(put("a.csv", rows), max_comments=2)
    assert (len(result.comments), [reject.row for reject in result.rejects]) == (2, [4])
    nested = read(put("a.json", NATIVE | {"comments": ["一", "二", "三"]}), max_comments=2)
    assert (len(nested.comments), nested.warned("max_comments")) == (2, True)


@pytest.mark.parametrize(
    "text",
    ["大字: title\n热度: Likes\n内容: ignore", '{"columns": {"title": "大字", "likes": "热度"}}'],
)
def test_a_mapping_file_covers_the_rest(read, put, text):
    path = put("a.csv", "大字,热度,点赞\n猫,3千,1\n")
    assert "--mapping" in read(path).reasons
    result = read(mapping=put("columns.txt", text))
    assert (result.post.title, result.post.counts.likes, result.rejects) == ("猫", 3000, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("大字: titel", "not a field"), ("- a", "header: field"), ("a: [", "cannot be read")],
)
def test_a_bad_mapping_file(read, put, text, cause):
    with pytest.raises(UsageError, match=cause):
        read(mapping=put("map.yaml", text))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"metrics": {"likes": "很多"}}, "metrics.likes '很多' is not a count"),
        ({"published_at": "soon"}, "published_at 'soon' is not a time"),
        ({"multimedia_content": "猫"}, "multimedia_content is not an object"),
        ({"multimedia_content": {"images": [1]}}, "not a path"),
        ({"multimedia_content": {"text": {"title": {"a": 1}}}}, "not text"),
        (
            {"multimedia_content": {}, "metrics": None, "creator_info": None},
            "no title, body, tags or media",
        ),
        ({"multimedia_content": {"text": {"hashtags": [*range(1001)]}}}, "1,000 tags"),
        ({"post_id": "a\nb"}, "its id"),
    ],
)
def test_a_bad_native_post_is_set_aside(read, put, change, cause):
    result = read(put("a.jsonl", [NATIVE | change, NATIVE]))
    assert (len(result.posts), [reject.row for reject in result.rejects]) == (1, [1])
    assert cause in result.reasons


def test_native_text_is_kept_as_written_but_storable(read, put):
    text = {"title": "无标题", "body": " 无标题\0\ud83d\n"}
    post = read(put("a.jsonl", [{"post_id": 7, "multimedia_content": {"text": text}}])).post
    assert (post.post_id, post.title, post.body) == ("7", "无标题", " 无标题\ufffd\n")


def test_picture_only_posts_without_ids_stay_apart(read, put, picture):
    for width in (8, 9):
        picture(f"{width}/1.jpg", width)
        put(f"{width}/post.json", {"multimedia_content": {"images": ["1.jpg"]}})
    assert len(read().posts) == 2


def test_a_draft(picture):
    path = picture("p/1.jpg", 11)
    draft = {"multimedia_content": {"images": ["p/1.jpg"]}, "comments": [{"content": "好"}] * 2}
    arrival = post_from_native(draft, path.parents[1], Settings())
    assert [(m.path, m.width) for m in arrival.post.media] == [(str(path), 11)]
    assert len(arrival.comments) == 2
    for bad in ([], {"multimedia_content": {}}):
        with pytest.raises(UsageError):
            post_from_native(bad, path.parent, Settings())
