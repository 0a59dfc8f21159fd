import csv
import io
import json
from dataclasses import dataclass

import openpyxl
import pytest
from PIL import Image

from whattree.schemas.settings import Settings
from whattree.tasks.reading import read_exports


@dataclass
class Result:
    arrivals: list
    rejects: list
    warnings: list
    files: list
    rows_read: int
    profiles: list

    @property
    def posts(self):
        return {a.post_id: a.post for a in self.arrivals if a.post}

    @property
    def post(self):
        (post,) = self.posts.values()
        return post

    @property
    def comments(self):
        return [comment for arrival in self.arrivals for comment in arrival.comments]

    @property
    def reasons(self):
        return " | ".join(reject.reason for reject in self.rejects)

    def warned(self, words):
        return any(words in warning for warning in self.warnings)


@pytest.fixture
def read(tmp_path):
    """Read paths (by default, all that `put` wrote), checking that every row is accounted for."""

    def run(*paths, skip=None, media=True, **options):
        settings = Settings.model_validate({"reading": options, "media": media})
        media_dir = tmp_path / "store" / "media"
        with read_exports(paths or [tmp_path / "in"], settings, media_dir, skip=skip) as reading:
            arrivals = list(reading.arrivals())
            assert reading.post_count == len(arrivals) == len({a.post_id for a in arrivals})
        kept = sum(arrival.post_rows + arrival.comment_rows for arrival in arrivals)
        assert reading.rows_read == kept + sum(r.row is not None for r in reading.rejects)
        return Result(
            arrivals,
            reading.rejects,
            reading.warnings,
            reading.files,
            reading.rows_read,
            reading.profiles,
        )

    return run


@pytest.fixture
def put(tmp_path):
    """Write a file under in/: bytes and text as they are, records in the suffix's format."""

    def write(name, content, encoding="utf-8"):
        path = tmp_path / "in" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str | bytes):
            content = _WRITERS[path.suffix](content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def picture(put):
    """Write a picture whose width says which one it is."""

    def write(name, width=8, kind="WEBP"):
        buffer = io.BytesIO()
        Image.new("RGB", (width, 6), "teal").save(buffer, kind)
        return put(name, buffer.getvalue())

    return write


@pytest.fixture
def note():
    """A made-up MediaCrawler row. Its id's clock is 2025-06-15 23:06:40 in Shanghai."""

    def make(n=1, **changes):
        row = {
            "note_id": f"684ee1800000000012ab{n:04x}",
            "type": "normal",
            "title": f"第{n}杯手冲",
            "desc": '先磨豆，再"闷蒸",\n\t\n最后注水 #咖啡[话题]#',
            "time": 1750000030123,
            "user_id": "5a0000000000000001ab00ff",
            "nickname": "豆子",
            "liked_count": "1.9万",
            "collected_count": "12",
            "tag_list": "咖啡,手冲",
            "last_modify_ts": 1760000100456,
            "source_keyword": "咖啡",
        }
        return {key: value for key, value in (row | changes).items() if value is not ...}

    return make


def _grid(records):
    if records and isinstance(records[0], dict):
        return [list(records[0]), *(list(record.values()) for record in records)]
    return records


def _delimited(records, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(_grid(records))
    return text.getvalue()


def _workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, records in (sheets if isinstance(sheets, dict) else {"Sheet": sheets}).items():
        sheet = book.create_sheet(name)
        for row in _grid(records):
            sheet.append(row)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


_WRITERS = {
    ".csv": _delimited,
    ".tsv": lambda records: _delimited(records, "\t"),
    ".json": lambda value: json.dumps(value, ensure_ascii=False, indent=1),
    ".jsonl": lambda records: "".join(json.dumps(record) + "\n" for record in records),
    ".xlsx": _workbook,
}
