import hashlib
import io
import os
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image

from whattree.tasks.media import images
from whattree.tasks.media.images import open_upright, upright_size

NOTE = "684ee1800000000012ab0001"
URLS = [f"http://pictures.test/{n}" for n in range(20)]


def widths(post):
    return [media.width for media in post.media]


def native(*paths, **more):
    return {"post_id": "p", "multimedia_content": {"images": paths, "text": {"title": "猫"}} | more}


@pytest.fixture
def clip():
    buffer = io.BytesIO()
    with av.open(buffer, "w", "mp4") as file:
        stream = file.add_stream("mpeg4", 5)
        stream.width, stream.height = 32, 48
        file.mux(stream.encode(av.VideoFrame(32, 48, "yuv420p")))
        file.mux(stream.encode())
    return buffer.getvalue()


@pytest.mark.parametrize("named", ["", "xhs/csv", "xhs/csv/a.csv"])
def test_mediacrawler_folders_in_natural_order(read, put, note, picture, clip, tmp_path, named):
    put("xhs/csv/a.csv", [note(type="video", image_list=",".join(URLS[:12]))])
    paths = [picture(f"xhs/images/{NOTE}/{n}.jpg", 10 + n) for n in range(12) if n != 1]
    put(f"xhs/videos/{NOTE}/0.mp4", clip)
    result = read(tmp_path / "in" / named)
    assert widths(result.post) == [10, None, *range(12, 22), 32]
    cover, video = result.post.media[0], result.post.media[-1]
    assert (cover.path, cover.sha256) == (
        str(paths[0]),
        hashlib.sha256(paths[0].read_bytes()).hexdigest(),
    )
    assert (video.kind, video.media_index, video.height, video.status) == ("video", 12, 48, "ok")
    assert result.warned("picture 2")


def test_a_post_has_at_most_18_pictures(read, put, picture):
    folder = f"media_datas/豆子_5a0000000000000001ab00ff/...标题_{NOTE}"
    path = put(f"{folder}/detail.txt", f"笔记id: {NOTE}\n笔记url: \n标题: 猫\n")
    for n in range(20):
        picture(f"{folder}/image_{n}.jpg", 10 + n)
    for result in (read(), read(path)):
        assert widths(result.post) == list(range(10, 28))
        assert result.warned("first 18")


def test_downloader_files_join_on_the_publish_time(read, put, picture, clip):
    def row(n, title, second):
        time = f"2024-04-12_21:53:{second}"
        return {
            "作品ID": f"{NOTE[:-1]}{n}",
            "作品标题": title,
            "作品类型": "图文",
            "发布时间": time,
            "下载地址": URLS[0],
        }

    path = put("Download/a.csv", [row(1, "猫/咪", 10), row(2, "狗", 20), row(3, "鱼", 20)])
    for name, width in (("10_豆子_猫_咪_2", 12), ("10_豆子_猫_咪_1", 11), ("20_豆子_狗_1", 21)):
        picture(f"Download/2024-04-12_21.53.{name}.jpeg", width)
    put("Download/2024-04-12_21.53.10_豆子_猫_咪_1.mp4", clip)
    assert [widths(post) for post in read(path).posts.values()] == [[11, 12], [21], [None]]


def test_a_join_by_title_that_is_ambiguous_attaches_nothing(read, put, picture):
    put("a.csv", "id,标题,正文\na,早安?,一\nb,晚安,二\nc,晚安!,三\nd,词云,四\n")
    for name, width in (
        ("图/早安__2.webp", 12),
        ("图/早安__1.webp", 11),
        ("图/晚安_1.webp", 9),
        ("词云.png", 7),
    ):
        picture(name, width)
    result = read()
    assert [widths(post) for post in result.posts.values()] == [[11, 12], [], [], []]
    assert result.warned("ambiguous")


def test_one_entry_a_picture_with_stale_windows_paths(read, put, picture):
    def entry(n):
        path = f"data\\image\\{NOTE}\\{n}.jpg"
        post = {
            "content": {"title": "猫"},
            "stats": {"liked_count": "7"},
            "info": {"note_id": NOTE},
        }
        return path, {"image_path": path} | post

    put("past/annotations.json", dict(map(entry, (2, 0, 1))))
    for n in (0, 2):
        picture(f"past/image/{NOTE}/{n}.jpg", 10 + n)
    post = read().post
    assert (widths(post), [counts.likes for counts in post.history]) == ([10, None, 12], [7])


def test_missing_and_unreadable_files_are_warnings(read, put, picture):
    whole = picture("whole.jpg", 64, "JPEG").read_bytes()
    put("cut.jpg", whole[:-12])
    put("cut.webp", picture("whole.webp", 64).read_bytes()[:-12])
    put("v.mp4", "ffconcat version 1.0\nfile whole.jpg\n")
    result = read(
        put("a.json", native("gone.jpg", "cut.jpg", "cut.webp", "whole.jpg", video="v.mp4"))
    )
    statuses = [media.status for media in result.post.media]
    assert statuses == ["missing", "unreadable", "unreadable", "ok", "unreadable"]
    assert result.post.media[0].path.endswith("gone.jpg")
    assert (result.warned("gone.jpg"), result.warned("cut.jpg"), result.rejects) == (True, True, [])


def test_missing_files_are_no_warning_where_no_picture_is_to_be_read(read, put):
    result = read(put("a.json", native("gone.jpg")), media=False)
    assert (result.post.media[0].status, result.warned("gone.jpg")) == ("missing", False)


def test_a_path_cannot_reach_outside_the_folders_given(read, put, picture):
    outside = picture("private/secret.jpg")
    path = put(
        "export/a.json",
        native("../private/secret.jpg", str(outside), "..\\private\\secret.jpg", "link.jpg"),
    )
    (path.parent / "link.jpg").symlink_to(outside)
    (path.parent / "linked").symlink_to(outside.parent)
    result = read(path.parent)
    assert {(media.path, media.status) for media in result.post.media} == {(None, "missing")}
    assert result.warned("outside the folders given")
    assert result.warned("a link to a folder")
    assert widths(read(path, media_folders=[outside.parent]).post) == [8] * 4


def test_a_name_that_is_not_unicode(read, put, note, picture):
    folder = os.fsdecode("猫".encode("gbk"))
    put(f"{folder}/a.csv", [note()])
    picture(f"{folder}/images/{NOTE}/0.jpg")
    assert open_upright(Path(read().post.media[0].path)).size == (8, 6)


def marked():
    image = Image.new("RGB", (64, 32), "blue")
    image.paste("red", (0, 0, 16, 16))
    return image


def near(pixel, colour):
    return np.abs(np.subtract(pixel, colour)).max() < 30


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "TIFF"])
def test_exif_rotation(tmp_path, kind):
    images._formats()
    exif = Image.Exif()
    exif[0x0112] = 6
    marked().save(path := tmp_path / "a.jpg", kind, exif=exif.tobytes())
    image = open_upright(path)
    assert image.size == upright_size(path) == (32, 64)
    assert near(image.getpixel((26, 5)), (255, 0, 0))
    assert not image.getexif()


@pytest.mark.parametrize(
    ("image", "kind", "options", "colour"),
    [
        (Image.new("RGBA", (4, 4), (0, 0, 0, 0)), "PNG", {}, (255, 255, 255)),
        (Image.new("LA", (4, 4), (0, 128)), "PNG", {}, (127, 127, 127)),
        (Image.new("P", (4, 4), 0), "GIF", {"transparency": 0}, (255, 255, 255)),
        (Image.new("CMYK", (4, 4), (0, 255, 255, 0)), "JPEG", {}, (255, 0, 0)),
        (Image.new("I;16", (4, 4), 32896), "PNG", {}, (128, 128, 128)),
        (marked(), "GIF", {"save_all": True, "append_images": [marked().rotate(180)]}, (255, 0, 0)),
        (Image.new("RGB", (8, 40_000), "red"), "PNG", {}, (255, 0, 0)),
    ],
)
def test_every_mode_opens_as_rgb(tmp_path, image, kind, options, colour):
    image.save(path := tmp_path / "a.jpg", kind, **options)
    opened = open_upright(path)
    assert (opened.mode, opened.size, upright_size(path)) == ("RGB", image.size, image.size)
    assert near(opened.getpixel((1, 1)), colour)


def test_pictures_that_cannot_be_opened(put, picture, monkeypatch):
    with pytest.raises(OSError, match="not a picture"):
        open_upright(put("a.jpg", "<html>expired</html>"))
    monkeypatch.setattr(images, "MAX_PIXELS", 40)
    with pytest.raises(ValueError, match="more than 40 pixels"):
        open_upright(picture("b.jpg"))
