import io
import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlwt

from whattree.schemas.errors import UsageError
from whattree.tasks.reading.containers import json_stream


def content(result):
    return [post.model_dump(exclude={"source", "row"}) for post in result.posts.values()]


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return buffer.getvalue()


@pytest.fixture
def notes(note):
    return [note(1), note(2), note(3)]


@pytest.fixture
def expected(read, put, notes):
    path = put("reference.jsonl", notes)
    found = content(read(path))
    path.unlink()
    assert [post["body"] for post in found] == [row["desc"] for row in notes]
    return found


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".json", ".jsonl", ".xlsx"])
def test_a_file_is_known_by_its_content(read, put, notes, expected, suffix):
    path = put(f"posts{suffix}", notes)
    path.rename(path.with_name("misnamed.txt" if suffix == ".xlsx" else "misnamed.xlsx"))
    assert content(read()) == expected


def test_parquet(read, put, notes, expected):
    pq.write_table(pa.Table.from_pylist(notes), put("posts.bin", b""))
    assert content(read()) == expected


def test_sqlite_with_rows_still_in_its_log(read, put, notes, expected):
    path = put("crawl #1?.db", b"")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(
            f"CREATE TABLE xhs_note (id INTEGER PRIMARY KEY, {', '.join(map(repr, notes[0]))})"
        )
        db.execute("CREATE TABLE douyin_aweme (aweme_id, title, liked_count)")
        db.execute("CREATE TABLE xhs_creator (user_id, nickname, 'desc', fans, follows)")
        db.execute("INSERT INTO xhs_creator VALUES ('u', 'n', '简介', 1, 2)")
        for row in notes:
            row = row | {"tag_list": json.dumps(row["tag_list"])}
            db.execute(f"INSERT INTO xhs_note VALUES (NULL{', ?' * len(row)})", [*row.values()])
        db.commit()
        before = sorted(path.parent.iterdir())
        result = read()
        assert sorted(path.parent.iterdir()) == before
    assert (content(result), result.rejects) == (expected, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("suffix", [".csv", ".json"])
def test_encodings(read, put, notes, expected, encoding, suffix):
    put(f"posts{suffix}", notes, encoding)
    assert content(read()) == expected


@pytest.mark.parametrize("encoding", ["cp950", "utf-16-le", "utf-16-be"])
def test_another_encoding_is_refused_with_the_remedy(read, put, encoding):
    text = "標題,正文,點讚數\n這是我最喜歡的咖啡,週末和朋友一起去的，味道很香！,3\n"
    result = read(put("a.csv", text, encoding))
    assert not result.posts
    assert "Save it again as UTF-8" in result.reasons


def test_a_file_in_two_encodings_is_refused_with_the_remedy(read, put):
    text = "标题,点赞\n联通手冲,1\n".encode("gbk") + "周末去探店,2\n今天天气很好,30\n".encode()
    result = read(put("a.csv", text))
    assert not result.posts
    assert "Save it again as UTF-8" in result.reasons


@pytest.mark.parametrize("separator", [";", "|", "\t", "，", ", "])
def test_separators(read, put, separator):
    post = read(
        put("a.csv", f"标题{separator}正文{separator}点赞\r猫{separator}喵{separator}5\r")
    ).post
    assert (post.title, post.body, post.counts.likes) == ("猫", "喵", 5)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_banner_blank_rows_repeated_header_and_totals(read, put, notes, expected, suffix):
    header, rows = list(notes[0]), [list(row.values()) for row in notes]
    grid = [
        ["最多导出 1000 条", "标题"],
        [],
        [*header, "", "备注"],
        rows[0],
        [""] * 5,
        header,
        rows[1],
    ]
    total = ["合计", *[""] * 6, "57000", *[""] * 4]
    result = read(put(f"a{suffix}", [*grid, header[::-1], rows[2][::-1], header, total]))
    assert content(result) == expected
    assert [(r.row, r.reason[:21]) for r in result.rejects] == [(11, "it is a row of totals")]


def test_a_bad_csv_row_costs_only_itself(read, put):
    lines = [
        "id,title,likes,tags",
        'a,"never closed,1,',
        "b,two,2,",
        "c,one, comma,3,",
        'd,"x" y,4,',
    ]
    result = read(put("a.csv", "\n".join([*lines, "e,fine,5,", "f,cut o"])))
    assert {key: post.title for key, post in result.posts.items()} == {
        "a": '"never closed', "b": "two", "d": '"x" y', "e": "fine"
    }  # fmt: skip
    assert [reject.row for reject in result.rejects] == [4, 7]


def test_workbook_cells(read, put):
    header = ["笔记标题", "笔记详情", "发布时间", "点赞数"]
    rows = [["=_= 好累", "a_x000D_\nb", datetime(2025, 3, 4, 5, 6, 7), 12.0]]
    result = read(put("a.xlsx", {"说明": [["仅供内部"]], "数据": [header, *rows], "空": [header]}))
    post = result.post
    assert (post.title, post.body, post.counts.likes) == ("=_= 好累", "a\r\nb", 12)
    assert post.published_at.isoformat() == "2025-03-03T21:06:07+00:00"
    assert not result.rejects


def test_a_sheet_that_starts_away_from_its_corner_keeps_its_row_numbers(read, put):
    rows = [[], [], [None, "标题", "点赞"], [None, "=^_^=", 3], [None, "合计", 3]]
    result = read(put("a.xlsx", rows))
    assert (result.post.title, result.post.row, result.rejects[0].row) == ("=^_^=", 4, 5)


def test_an_error_in_a_cell_is_not_a_count_of_zero(read, put):
    result = read(put("a.xlsx", [["标题", "点赞", "收藏"], ["猫", 3, 1], ["狗", "#DIV/0!", 2]]))
    assert {post.counts.likes for post in result.posts.values()} == {3, None}


def test_a_table_pasted_with_its_code_fence(read, put):
    result = read(put("a.csv", "```csv\n标题,正文,点赞\n猫,喵,3\n```\n"))
    assert (result.post.counts.likes, result.rejects) == (3, [])


def test_a_stray_cell_in_the_far_corner_is_named(read, put):
    path = put("a.xlsx", [["标题", "点赞"], ["猫", 3]])
    book = openpyxl.load_workbook(path)
    book.active["XFD1048576"] = "x"
    book.save(path)
    assert "XFD1048576" in read().reasons


def test_an_old_workbook(read, put):
    book = xlwt.Workbook()
    sheet = book.add_sheet("笔记")
    for row, cells in enumerate([["标题", "点赞"], ["=_= 好累", 3]]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(put("a.xls", b""))
    post = read().post
    assert (post.title, post.counts.likes) == ("=_= 好累", 3)


@pytest.mark.parametrize("wrap", [lambda rows: rows, lambda rows: {"data": {"items": rows}}])
def test_cut_off_json_gives_its_whole_records(read, put, notes, expected, wrap):
    text = json.dumps(wrap(notes))
    for cut in range(text.rindex('{"note_id"'), text.rindex("}]"), 17):
        result = read(put("a.json", text[:cut]))
        assert (content(result), result.rejects) == (expected[:2], [])
        assert result.warned("cut off")
    assert "cut off" in read(put("a.json", text[:50])).reasons


def test_a_bad_json_record_costs_only_itself(read, put, notes, expected):
    good = [json.dumps(row, indent=1) for row in notes]
    bad = ['{\n"title": "a"b",\n"x": 1\n}', "7", '{"post_id": "p9"}', "[" * 5000 + "]" * 5000]
    result = read(put("a.json", f"[{good[0]},{','.join(bad)},{good[1]},{good[2]},]"))
    assert content(result) == expected
    assert [(r.row, r.post_id) for r in result.rejects] == [
        (2, None),
        (3, None),
        (4, "p9"),
        (5, None),
    ]


@pytest.mark.parametrize("first", ["not json", '{"note_id": "68', "{", '{"a": 1}'])
def test_json_lines_with_a_bad_first_line(read, put, notes, expected, first):
    result = read(put("a.jsonl", "\n".join([first, "", *map(json.dumps, notes)])))
    assert content(result) == expected
    assert [reject.row for reject in result.rejects] == [1]


@pytest.mark.parametrize(
    "write",
    [
        json.dumps,
        lambda rows: "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]",
        lambda rows: (
            "```json\n// saved\n" + "\n".join(json.dumps(r, indent=2) for r in rows) + "\n```"
        ),
        lambda rows: json.dumps({"title": "导出", "date": "2026-01-01", "data": {"notes": rows}}),
        lambda rows: json.dumps({row.pop("note_id"): row for row in rows}),
        lambda rows: json.dumps([{"keyword": r.pop("source_keyword"), "list": [r]} for r in rows]),
    ],
)
@pytest.mark.parametrize("window", [7, 1 << 18])
def test_json_shapes_whatever_the_window(read, put, notes, expected, write, window, monkeypatch):
    monkeypatch.setattr(json_stream, "CHUNK", window)
    put("a.json", write(notes))
    result = read()
    assert (result.reasons, content(result)) == ("", expected)


def test_json_larger_than_the_window(read, put, note):
    long = "字" * 3000
    rows = [note(n, desc=long) for n in range(100)]
    put("envelope.json", {"code": 0, "data": {"items": [{"oops": 1}, *rows]}})
    put("keyed.json", {row.pop("note_id"): row for row in rows})
    comments = [{"content": f"{n}{long}"} for n in range(100)]
    put("one.json", {"comments": comments, "multimedia_content": {"text": {"body": "长"}}})
    result = read()
    assert (len(result.posts), len(result.comments), result.rows_read) == (101, 100, 202)
    assert [reject.row for reject in result.rejects] == [1]


def test_zip_keeps_its_media_and_nothing_else(read, put, note, picture, tmp_path):
    row = note()
    files = [put("csv/a.csv", [row]), picture("0.jpg"), picture("unrelated.jpg", 9)]
    names = ["csv/a.csv", f"images/{row['note_id']}/0.jpg", "unrelated.jpg"]
    inner = zipped({name: path.read_bytes() for name, path in zip(names, files, strict=True)})
    # A name in GBK, as Windows writes it.
    outer = zipped({"XXXX.zip": inner, "__MACOSX/._a": "x"}).replace(b"XXXX", "导出".encode("gbk"))
    post = read(put("z/all.zip", outer)).post
    assert post.source.endswith("all.zip/导出.zip/csv/a.csv")
    kept = [str(path) for path in (tmp_path / "store").rglob("*") if path.is_file()]
    assert [(media.path, media.status) for media in post.media] == [(*kept, "ok")]


def test_a_zip_cannot_reach_outside(read, put, picture, tmp_path):
    outside = picture("outside.jpg")
    native = {"multimedia_content": {"images": [str(outside)], "text": {"title": "猫"}}}
    link = zipfile.ZipInfo("link.jpg")
    link.external_attr = 0o120777 << 16
    escape = str(tmp_path / "escaped.txt")
    entries = {"../up.txt": "x", escape: "x", "..\\b.txt": "x", link: str(outside)}
    put("a.zip", zipped(entries | {"a.json": json.dumps(native)}))
    result = read()
    assert len(result.rejects) == 4
    assert [(media.path, media.status) for media in result.post.media] == [(None, "missing")]
    assert not (tmp_path / "escaped.txt").exists()


@pytest.mark.parametrize(
    ("make", "options", "cause"),
    [
        (lambda: zipped({"a.csv": bytes(70 << 20)}), {}, "would expand to 70 MB"),
        (lambda: zipped({"xl/workbook.xml": bytes(2 << 20)}), {"max_unpacked_mb": 1}, "expand"),
        (lambda: zipped({"a": "", "b": ""}), {"max_zip_entries": 1}, "max_zip_entries"),
        (lambda: zipped({"a": "a"}, zipfile.ZIP_BZIP2), {}, "Deflate"),
        (lambda: zipped({"a": zipped({"b": zipped({"c": zipped({"d": ""})})})}), {}, "nested"),
        (lambda: zipped({"a.csv": "x" * 99})[:60], {}, "damaged"),
        (lambda: b"title,likes\n" + b"a,1\n" * 300_000, {"max_file_mb": 1}, "max_file_mb"),
        (lambda: b"PAR1 and no more", {}, "damaged"),
        (lambda: b"SQLite format 3\0" + bytes(200), {}, "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(200), {}, "damaged"),
        (lambda: b"<html><table>", {}, "save as .xlsx"),
        (lambda: b"Rar!\x1a\x07", {}, "unpack it first"),
        (lambda: bytes(range(32)) * 9, {}, "not .xlsx inside"),
        (lambda: b"", {}, "empty"),
    ],
)
def test_a_file_that_cannot_be_read_is_set_aside(read, put, notes, make, options, cause):
    put("bad.xlsx", make())
    put("good.csv", notes)
    result = read(**options)
    (reject,) = result.rejects
    assert (reject.row, "bad.xlsx" in reject.source, len(result.posts)) == (None, True, 3)
    assert cause in reject.reason


@pytest.mark.parametrize("suffix", [".csv", ".json", ".jsonl"])
@pytest.mark.parametrize("limit", ["max_row_chars", "max_text_chars"])
def test_a_row_over_a_limit_costs_only_itself(read, put, note, suffix, limit):
    result = read(put(f"a{suffix}", [note(1), note(2, desc="长" * 5000), note(3)]), **{limit: 1000})
    assert (len(result.posts), len(result.rejects)) == (2, 1)
    assert limit in result.reasons


def test_a_first_line_over_the_limit_costs_only_itself(read, put, note):
    result = read(put("a.jsonl", [note(1, desc="x" * 200_000), note(2)]), max_row_chars=1000)
    assert (len(result.posts), [reject.row for reject in result.rejects]) == (1, [1])


def test_unrelated_files_are_ignored_unless_named(read, put, notes, picture, tmp_path):
    put("posts.csv", notes)
    put("old-store/manifest.json", {"format": 1, "batch": 3, "files": {}})
    put("old-store/posts.csv", [notes[0] | {"note_id": "other"}])
    others = [
        put("README.md", "| note_id | title | desc |\n| a | b | c |\n"),
        put("truth.json", {"hits": ["猫"], "as_of": "2026-01-01"}),
        put("schema.json", {"title": "Settings", "description": "What can be set"}),
        put("notes.txt", "记得导出评论\n"),
        put("budget.csv", "month,spent\n1,2\n"),
        put("~$posts.xlsx", b"\x05owner"),
        put(".DS_Store", bytes(99)),
        picture("chart.png"),
    ]
    result = read()
    assert (len(result.posts), result.rejects) == (3, [])
    assert {*others[:-1], tmp_path / "in/old-store"} <= {f.path for f in result.files if f.note}
    assert result.warned("budget.csv")
    assert len(read(others[1], others[4], others[5], others[7]).rejects) == 3
    assert not (tmp_path / "store").exists()


def test_a_path_that_does_not_exist(read, tmp_path):
    with pytest.raises(UsageError, match="nowhere does not exist"):
        read(tmp_path / "nowhere")


def test_a_file_given_twice_is_read_once(read, put, notes):
    path = put("sub/a.csv", notes)
    assert read(path, path.parent, path.parents[1], path).rows_read == 3


def test_skipped_files_are_left(read, put, note, picture):
    put("a.csv", [note(1)])
    put("b.csv", [note(2)])
    picture(f"images/{note(1)['note_id']}/0.jpg")
    result = read(skip=lambda path: path.name != "a.csv")
    assert [media.status for media in result.post.media] == ["missing"]
    assert not result.rejects
