"""Comments that no header calls comments, and rows that claim another post's id. All made up."""

import pytest

from tests.core.conftest import quick  # noqa: F401
from tests.reading.test_columns import BODIES, LIKES, NAMES, NOTES, TIMES, TITLES, URLS, table
from tests.support import cli, contents, query, store_at
from whattree.tasks.ingest.run import ingest

SAID = ["蹲一个教程", "学到了", "这个颜色绝了"]
POSTS = table(url=URLS, title=TITLES, desc=BODIES, author=NAMES, likes=LIKES, posted=TIMES)
ONE_EACH = table(link=URLS, user=list("甲乙丙丁"), text=[*SAID, "同款"], likes=[1, 2, 3, 4])


def each_comment(**columns):
    """Three comments on each post. A column is a list by post, or a function of the comment."""
    return table(
        **{
            header: [cells(k) if callable(cells) else cells[n] for n in range(4) for k in range(3)]
            for header, cells in columns.items()
        }
    )


def reader(k):
    return f"读者{k}"


@pytest.mark.parametrize(
    "columns",
    [
        {"note": URLS, "user": reader, "text": SAID.__getitem__, "likes": lambda k: k},
        {"文本": SAID.__getitem__, "赞": lambda k: k, "作品ID": NOTES},
        {
            "帖子标题": TITLES,
            "链接": URLS,
            "账号": reader,
            "文字": SAID.__getitem__,
            "赞": lambda k: k,
        },
    ],
)
def test_a_post_that_repeats_with_other_texts_has_comments(read, put, columns):
    result = read(put("a.csv", each_comment(**columns)))
    assert result.posts == {} and [a.post_id for a in result.arrivals] == NOTES
    assert sorted((c.likes, c.content) for c in result.comments) == sorted([*enumerate(SAID)] * 4)


@pytest.mark.parametrize("key", [{"url": URLS}, {}])
@pytest.mark.parametrize("text", ["text", "留言内容"])
def test_a_post_repeated_beside_each_comment_keeps_its_own_author_time_and_likes(
    read, put, key, text
):
    post = {"title": TITLES, "desc": BODIES, "博主": NAMES, "获赞": LIKES, "发布于": TIMES}
    comment = {"nickname": reader, text: SAID.__getitem__, "like_count": lambda k: k}
    rows = each_comment(**key, **post, **comment, date=lambda _: "2025-08-01 10:00")
    result = read(put("a.csv", rows))
    got = {(p.body, p.author_name, p.counts.likes) for p in result.posts.values()}
    assert got == set(zip(BODIES, NAMES, LIKES, strict=True))
    assert {post.published_at.month for post in result.posts.values()} == {6, 7}
    assert sorted((c.likes, c.content) for c in result.comments) == sorted([*enumerate(SAID)] * 4)
    assert {comment.published_at.month for comment in result.comments} == {8}


@pytest.mark.parametrize(
    "columns",
    [
        {"链接": URLS, "内容": BODIES, "点赞": lambda k: 50 * k + 9, "关键词": SAID.__getitem__},
        {"链接": URLS, "内容": lambda k: BODIES[0][: 4 + k] + "…" * (k < 2), "点赞": LIKES},
        {"标题": TITLES, "作者": NAMES, "内容": SAID.__getitem__, "点赞": lambda k: 50 * k},
    ],
)
def test_snapshots_and_series_are_still_posts(read, put, columns):
    result = read(put("a.csv", each_comment(**columns)))
    assert not result.comments and not result.rejects
    assert all(post.body for post in result.posts.values()) and len(result.posts) >= 4


@pytest.mark.usefixtures("quick")
@pytest.mark.parametrize("runs", ["p c", "c p", "pc"])
def test_a_row_that_may_be_a_comment_never_overwrites_a_post(put, tmp_path, runs):
    files = {"p": put("posts.csv", POSTS), "c": put("a.csv", ONE_EACH)}
    store, clean = store_at(tmp_path / "store"), store_at(tmp_path / "clean")
    tallies = [ingest([files[name] for name in run], store) for run in runs.split()]
    ingest([files["p"]], clean)
    for table_name in ("posts", "counts", "nodes"):
        assert contents(store)[table_name] == contents(clean)[table_name]
    for tally in tallies:
        assert tally.read == tally.stored + tally.set_aside
    assert len(query(store, "FROM quarantine")) == (0 if runs == "c p" else 4)

    mapped = store_at(store.root, reading__mapping=put("m.yaml", "text: content"))
    assert ingest([files["c"]], mapped).comments == 4 and not query(store, "FROM quarantine")


def numbered(first):
    posts = table(ID=[1, 2], 标题=TITLES[first : first + 2], 点赞=LIKES[:2])
    return posts, table(帖子ID=[2, 1, 2], 留言=[f"{words}{first}" for words in SAID])


def titled_comments(result):
    return {(a.post and a.post.title, c.content) for a in result.arrivals for c in a.comments}


def test_comments_join_by_the_numbers_of_their_own_workbook(read, put):
    for first in (0, 2):
        posts, comments = numbered(first)
        put(f"{first}.xlsx", {"留言": comments, "帖子": posts})
    assert titled_comments(read()) == {
        (TITLES[first + place], f"{words}{first}")
        for first in (0, 2)
        for place, words in zip((1, 0, 1), SAID, strict=True)
    }


def test_comments_join_another_files_numbers_only_if_one_file_has_them(read, put):
    put("posts.csv", numbered(0)[0])
    put("comments.csv", numbered(0)[1])
    assert (TITLES[0], f"{SAID[1]}0") in titled_comments(result := read())
    assert result.warned("joined by number")
    put("more.csv", numbered(2)[0])
    assert {title for title, _ in titled_comments(read())} == {None}


@pytest.mark.usefixtures("quick")
def test_comments_whose_posts_are_nowhere_are_told_of(put, tmp_path):
    path, store = put("a.csv", table(note_id=NOTES, 评论内容=BODIES)), store_at(tmp_path / "store")
    told = "Comments name posts that are not in the store (4)"
    assert told in cli("ingest", path, "--dry-run", "--store", store.root).output
    assert told in ingest([path], store).warnings[0]
    ingest([put("posts.csv", POSTS)], store)
    assert told not in str(ingest([path], store).warnings)


def test_a_dry_run_counts_accounts_as_accounts(put, tmp_path):
    path = put("a.csv", table(昵称=NAMES[1:3], 粉丝数=[40, 900]))
    shown = cli("ingest", path, "--dry-run", "--store", tmp_path / "store").output
    assert "2 accounts" in shown and "0 rows" not in shown


def test_a_post_written_only_beside_its_first_comment(read, put):
    rows = each_comment(title=TITLES, 链接=URLS, 赞=LIKES, 留言内容=SAID.__getitem__)
    rows[1:] = [[""] * 3 + row[3:] if n % 3 else row for n, row in enumerate(rows[1:])]
    result = read(put("a.csv", rows))
    assert titled_comments(result) == {(title, words) for title in TITLES for words in SAID}
    assert [post.counts.likes for post in result.posts.values()] == LIKES


def test_comments_that_name_their_post_by_its_title(read, put):
    put("posts.csv", POSTS)
    put("comments.csv", each_comment(标题=TITLES, 留言内容=SAID.__getitem__))
    result = read()
    assert (list(result.posts), len(result.comments), result.warnings) == (NOTES, 12, [])


def test_posts_and_comments_in_one_table_with_a_column_of_types(read, put):
    rows = [["数据类型", "url", "text", "user", "likes"]]
    for url, body, name, likes in zip(URLS, BODIES, NAMES, LIKES, strict=True):
        rows += [["回复", url, SAID[0], "读者", 1], ["原帖", url, body, name, likes]]
    result = read(put("a.csv", rows))
    assert [(p.body, p.counts.likes) for p in result.posts.values()] == [
        *zip(BODIES, LIKES, strict=True)
    ]
    assert [(c.content, c.likes) for c in result.comments] == [(SAID[0], 1)] * 4


def test_remarks_beside_snapshots_are_no_comments(read, put):
    rows = each_comment(链接=URLS, 标题=TITLES, 赞=lambda k: 90 * k, 复盘内容=SAID.__getitem__)
    result = read(put("a.csv", rows))
    assert (list(result.posts), result.comments) == (NOTES, [])


def test_a_date_that_changes_among_a_posts_rows_is_when_it_was_counted(read, put):
    rows = each_comment(date=lambda k: f"2025-08-0{k + 1}", url=URLS, likes=lambda k: 90 * k + 1)
    post = read(put("a.csv", rows)).posts[NOTES[0]]
    assert [(c.collected_at.day, c.likes) for c in post.history] == [(1, 1), (2, 91), (3, 181)]
    assert post.published_at.month == 6


def test_changing_text_under_an_unknown_header_is_told_of(read, put):
    result = read(put("a.csv", each_comment(url=URLS, title=TITLES, 原话=SAID.__getitem__)))
    assert result.warned("look like comments were not read: 原话")


def test_nested_comments_under_an_unknown_key_are_told_of_and_can_be_mapped(read, put):
    path = put("a.json", [{"title": "猫", "likes": 3, "comments": [{"说": SAID[0], "楼": 1}]}])
    assert not read(path).comments and read(path).warned("known as the text: 说, 楼")
    assert read(path, mapping=put("m.yaml", "说: content")).comments[0].content == SAID[0]


def test_the_posts_likes_are_not_confused_with_a_comments(read, put):
    both = {"like_count": [1, 2, 3, 4], "note_like_count": LIKES}
    result = read(put("a.csv", table(url=URLS, title=TITLES, **both)))
    assert [post.counts.likes for post in result.posts.values()] == LIKES
    both = {"评论点赞": [1, 2, 3, 4], "点赞": LIKES}
    result = read(put("a.csv", table(url=URLS, 评论内容=BODIES, **both)))
    assert [comment.likes for comment in result.comments] == [1, 2, 3, 4]
