"""Every real set against the numbers that were counted for it independently."""

import hashlib
import json
from zoneinfo import ZoneInfo

import pytest

from whattree.tasks.reading import merge_posts

SETS = ["comics", "downloader-db", "durian-b", "durian-bodycare", "durian-c", "one-video",
        "phone-habits", "school-sheets", "shopping-keywords"]  # fmt: skip
# The scrape's comments share a cell, five to each of its 40 posts. expected.json leaves them out.
SCRAPE = "shopping-keywords/拼豆.csv"


@pytest.fixture
def root(shared):
    return shared / "data" / "posts"


@pytest.fixture
def expected(root):
    return json.loads((root / "expected.json").read_text(encoding="utf-8"))


def day(moment):
    return str(moment.astimezone(ZoneInfo("Asia/Shanghai")).date())


@pytest.mark.parametrize("name", SETS)
def test_each_set(read, root, expected, name):
    result, want = read(root / name), expected["sets"][name]
    posts = list(result.posts.values())
    files = {key: file for key, file in expected["files"].items() if key.startswith(f"{name}/")}
    # expected.json counts a post folder once, and info.json is a second row for it.
    twice = len(list((root / name).rglob("info.json")))
    assert result.rows_read == sum(file["rows"] for file in files.values()) + twice
    assert (len(posts), len(result.arrivals), result.rejects) == (want["distinct_posts"],) * 2 + (
        [],
    )

    in_cells = 40 if SCRAPE in files else 0
    assert len(result.comments) == want["distinct_comments"] + 5 * in_cells
    assert sum(bool(a.comments) for a in result.arrivals) == want["posts_with_comments"] + in_cells
    days = sorted(day(post.published_at) for post in posts)
    assert (days[0], days[-1]) == (want["earliest"], want["latest"])

    found = [[media for media in post.media if media.status == "ok"] for post in posts]
    pictures = [media for of_post in found for media in of_post if media.kind == "image"]
    on_disk = list((root / name).rglob("*.jpg"))
    assert len(on_disk) == want["image_files"]
    # A post that was saved twice has each of its pictures once.
    assert len(pictures) == len({(path.parent.name, path.name) for path in on_disk})
    assert {m.sha256 for m in pictures} <= {
        hashlib.sha256(p.read_bytes()).hexdigest() for p in on_disk
    }
    assert sum(map(bool, found)) == want["posts_with_images"]
    assert sum(map(len, found)) - len(pictures) == want["video_files"]

    # expected.json leaves out the blanks that are read here as 0.
    likes = sorted(
        p.history[0].likes for p in posts if p.history[0].likes or not result.warned("as 0")
    )
    for key, share in {"min": 0, "p10": 0.1, "median": 0.5, "p90": 0.9, "max": 0.9999}.items():
        assert likes[int(share * len(likes))] == want["likes"][key]
    assert all(merge_posts(post, post) == post for post in posts)


def test_each_file(read, root, expected):
    for name, want in expected["files"].items():
        result = read(root / name)
        assert len(result.arrivals) == want["distinct_posts"], name
        if want["kind"] == "comments":
            assert len(result.comments) == want["distinct_comments"], name
            likes = sum(comment.likes or 0 for comment in result.comments)
        else:
            likes = sum(post.history[0].likes or 0 for post in result.posts.values())
        if name == SCRAPE:  # Of its two like counts the higher is kept, not always the list's.
            assert want["sum_likes"] < likes < want["sum_likes"] * 1.01
        elif want["kind"] == "comments":  # Of a comment's rows the highest is kept, not the first.
            assert want["sum_likes"] <= likes <= want["sum_likes"] * 1.001, name
        else:
            assert likes == want["sum_likes"], name


def test_an_export_whose_headers_no_exporter_has(read, shared):
    result = read(shared / "data" / "hotels" / "posts.csv")
    posts = result.posts.values()
    assert (len(posts), len({post.author_id for post in posts})) == (4045, 96)
    assert None not in {post.counts.followers for post in posts}
    assert None not in {post.counts.collects for post in posts}
    assert (result.files[0].columns["favors"], result.rejects) == ("collects", [])
    assert result.warned("were not read: follows, praises")
