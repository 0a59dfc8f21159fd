"""How well columns are understood when their exporter is not known: leave one exporter out.

    python benchmarks/reading_unseen.py [FOLDER …] [--show]

Each exporter's table is made up from its real headers. The files in any FOLDER that come from one
of these exporters are read as well. Each is read with two things taken away:

entry   the exporter's entry, and every word that is one of its headers written whole
words   besides, every word of its headers that no other exporter here uses

A column is misread in silence if it gives a wrong field, or if its counts, authors or times are
lost, and no warning or refusal names it.
"""

from __future__ import annotations

import argparse
import csv
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from whattree.schemas.post import COUNTS
from whattree.schemas.settings import Settings
from whattree.tasks.reading import read_exports
from whattree.tasks.reading.exporters import exporters, header_key, vocabulary
from whattree.tasks.reading.headers import lexicon, parse_header, words_in

ROWS = 60
# header=field. After `-` comes the kind of value in a column that should not be read.
TABLES = {
    "MediaCrawler": """note_id=post_id type=post_type title=title desc=body video_url=video
        time=published_at last_update_time=-time user_id=author_id nickname=author_name
        avatar=-avatar liked_count=likes collected_count=collects comment_count=comments
        share_count=shares ip_location=-place image_list=images tag_list=hashtags
        last_modify_ts=collected_at note_url=url source_keyword=search_term xsec_token=-token""",
    "Spider_XHS": """笔记id=post_id 笔记url=url 笔记类型=post_type 用户id=author_id
        用户主页url=author_url 昵称=author_name 头像url=-avatar 标题=title 描述=body 点赞数量=likes
        收藏数量=collects 评论数量=comments 分享数量=shares 视频封面url=cover 视频地址url=video
        图片地址url列表=images 标签=hashtags 上传时间=published_at ip归属地=-place""",
    "XHS-Downloader": """采集时间=collected_at 作品ID=post_id 作品类型=post_type 作品标题=title
        作品描述=body 作品标签=hashtags 发布时间=published_at 最后更新时间=-time 收藏数量=collects
        评论数量=comments 分享数量=shares 点赞数量=likes 作者昵称=author_name 作者ID=author_id
        IP归属地=-place 作者链接=author_url 作品链接=url 下载地址=downloads 动图地址=-video""",
    "xiaohongshu-mcp": """feed_id=post_id data.note.noteId=post_id data.note.title=title
        data.note.desc=body data.note.type=post_type data.note.time=published_at
        data.note.ipLocation=-place data.note.user.userId=author_id
        data.note.user.nickname=author_name data.note.interactInfo.likedCount=likes
        data.note.interactInfo.collectedCount=collects data.note.interactInfo.commentCount=comments
        data.note.interactInfo.sharedCount=shares data.note.imageList=images""",
    "web API": """id=post_id xsec_token=-token note_card.type=post_type
        note_card.display_title=title note_card.desc=body note_card.time=published_at
        note_card.last_update_time=-time note_card.user.user_id=author_id
        note_card.user.nickname=author_name note_card.user.avatar=-avatar
        note_card.interact_info.liked_count=likes note_card.interact_info.collected_count=collects
        note_card.interact_info.comment_count=comments note_card.interact_info.share_count=shares
        note_card.tag_list=hashtags note_card.image_list=images""",
    "社媒助手": """笔记ID=post_id 笔记链接=url 博主ID=author_id 博主链接=author_url
        博主昵称=author_name 笔记类型=post_type 笔记标题=title 笔记详情=body 点赞数=likes
        收藏数=collects 评论数=comments 分享数=shares 发布时间=published_at 更新时间=-time
        IP地址=-place 视频/图片下载链接=downloads""",
    "vendor sheet": """官方笔记地址=url 笔记标题=title 关键词=hashtags 预估阅读量=-count
        互动量=-count 点赞数=likes 收藏数=collects 评论数=comments 分享数=shares
        发布时间=published_at 笔记类型=post_type 封面地址=cover 达人名称=author_name
        小红书号=author_id 粉丝数=followers""",
    "creator centre": """笔记标题=title 首次发布时间=published_at 体裁=post_type 曝光=-count
        观看量=-count 封面点击率=-count 点赞=likes 评论=comments 收藏=collects 涨粉=-count
        分享=shares""",
    "page scrape": """note_author=author_name search_title=title search_author=author_name
        search_time=published_at search_like_count=likes search_href=url note_url=url
        note_title=title note_desc=body note_tags=hashtags note_like_count=likes
        note_collect_count=collects note_comment_count=comments top_comments=comment_list""",
    "one entry a picture": """image_path=images content.title=title content.desc=body
        content.tags=hashtags user.nickname=author_name user.user_id=author_id
        user.avatar=-avatar
        stats.liked_count=likes stats.collected_count=collects stats.comment_count=comments
        stats.share_count=shares info.note_id=post_id info.type=post_type info.url=url
        info.publish_time=published_at info.last_update_time=-time info.ip_location=-place""",
}
RIGHT = {name: dict(pair.split("=") for pair in text.split()) for name, text in TABLES.items()}
MUST_BE_TOLD = {*COUNTS, "author_id", "author_name", "author_url", "published_at", "collected_at"}
WORDS = ["今天", "咖啡", "真的", "推荐", "周末", "好看", "姐妹", "第一次", "阳台", "通勤"]


def made_up_row(chance: random.Random) -> dict[str, object]:
    def text(words: int) -> str:
        return "".join(chance.choices(WORDS, k=words))

    def clock(seconds: int) -> str:
        return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S}"

    made, person = 1_740_000_000 + chance.randrange(10**7), chance.randrange(ROWS // 3)
    note, user = f"{made:08x}{chance.randbytes(8).hex()}", f"5f00000000000000aa{person:06x}"
    picture, kind = f"https://pictures.test/{note}/1.jpg", chance.choice(["normal", "video"])
    video = f"https://videos.test/{note}.mp4" if kind == "video" else ""
    counts = ("likes", "collects", "comments", "shares", "-count")
    return {name: int(chance.lognormvariate(4, 1.5)) for name in counts} | {
        "post_id": note, "url": f"https://www.xiaohongshu.com/explore/{note}", "post_type": kind,
        "title": text(5), "body": f"{text(30)} #{text(1)}[话题]#",
        "hashtags": f"{text(1)},{text(1)}",
        "search_term": "咖啡", "published_at": clock(made + 60), "-time": clock(made + 900),
        "collected_at": clock(1_760_000_000 + chance.randrange(600)), "author_id": user,
        "author_name": f"豆子{person}号", "followers": 137 * (person + 1),
        "author_url": f"https://www.xiaohongshu.com/user/profile/{user}",
        "images": picture, "cover": picture, "downloads": picture, "video": video, "-video": video,
        "comment_list": f"{text(4)} || {text(3)}", "-avatar": f"https://avatar.test/{user}.jpg",
        "-place": chance.choice(["上海", "广东"]), "-token": chance.randbytes(20).hex(),
    }  # fmt: skip


def write_table(path: Path, right: dict[str, str]) -> Path:
    chance = random.Random(path.name)
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = (made_up_row(chance) for _ in range(ROWS))
        csv.writer(file).writerows([right, *([row[f] for f in right.values()] for row in rows)])
    return path


@contextmanager
def left_out(name: str, level: str) -> Iterator[None]:
    """Read as if this exporter had never been seen."""
    own = {word for header in RIGHT[name] for word in words_in(header)}
    whole = {header_key(header) for header in RIGHT[name] if len(words_in(header)) == 1}
    others = {w for other in RIGHT if other != name for h in RIGHT[other] for w in words_in(h)}
    gone = (own if level == "words" else whole) - others
    gone |= {word.removesuffix("s") for word in gone} - {w.removesuffix("s") for w in others}
    words, entries = dict(vocabulary().words), list(exporters())
    for concepts, listed in words.items():
        vocabulary().words[concepts] = " ".join(w for w in listed.split() if w not in gone)
    exporters()[:] = [entry for entry in entries if entry.name != name]
    lexicon.cache_clear(), parse_header.cache_clear()
    try:
        yield
    finally:
        vocabulary().words.update(words)
        exporters()[:] = entries
        lexicon.cache_clear(), parse_header.cache_clear()


def score(path: Path, right: dict[str, str], scratch: Path) -> Iterator[tuple[str, str, str]]:
    """For each column: its header, the field that it gave, and the outcome."""
    with read_exports([path], Settings(), scratch) as reading:
        told = " ".join([*reading.warnings, *(reject.reason for reject in reading.rejects)])
        refused = not reading.post_count
        given = {h: f for file in reading.files for h, f in file.columns.items() if not refused}
        present = {h for file in reading.files for h in (*file.columns, *file.ignored)}
    for header in present & right.keys():
        wanted, got = right[header], given.get(header, "")
        if got == wanted:
            yield header, got, "understood"
        elif not got and wanted.startswith("-"):
            continue
        elif refused or header in told:
            yield header, got, "told"
        else:
            lost = wanted in MUST_BE_TOLD and wanted not in given.values()
            yield header, got, "silent" if got or lost else "unread"


def real_files(folders: list[Path], scratch: Path) -> dict[str, list[Path]]:
    """The files of posts in these folders, by exporter. Of one file a post, only the first."""
    if not folders:
        return {}
    found: dict[str, dict[str, Path]] = {}
    with read_exports(folders, Settings(), scratch) as reading:
        for file in reading.files:
            if file.holds == "posts" and file.rows and file.exporter in RIGHT:
                found.setdefault(file.exporter, {}).setdefault(file.path.name, file.path)
    return {name: list(paths.values()) for name, paths in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--show", action="store_true", help="List the columns that went wrong.")
    options = parser.parse_args()
    print("taken out  files     columns  understood  told  unread  silent")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        made = {name: [write_table(scratch / f"{name}.csv", RIGHT[name])] for name in RIGHT}
        sets = {"made up": made, "real": real_files(options.folders, scratch)}
        for level, kind in ((a, b) for a in ("entry", "words") for b in sets if sets[b]):
            found: set[tuple[str, str, str, str]] = set()
            for name, paths in sets[kind].items():
                with left_out(name, level):
                    found |= {(name, *c) for p in paths for c in score(p, RIGHT[name], scratch)}
            outcomes = Counter(outcome for *_, outcome in found)
            print(
                f"{level:11}{kind:9}{len(found):8}{outcomes['understood'] / len(found):12.1%}"
                f"{outcomes['told']:6}{outcomes['unread']:8}{outcomes['silent']:8}"
            )
            for name, header, got, outcome in sorted(found) if options.show else ():
                if outcome != "understood":
                    print(f"    {outcome}: {name}, {header} → {got or 'nothing'}")


if __name__ == "__main__":
    main()
