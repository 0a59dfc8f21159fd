import csv
import zipfile
from datetime import datetime

import openpyxl
import pytest

from tests.support import cli
from whattree.schemas.errors import UsageError
from whattree.tasks.report.export import export, workbook
from whattree.tasks.report.export.tables import DEFAULT_VIEWS
from whattree.tasks.store.views import literal

RISKY = ["=1+1", "+1", "-1", "@SUM(1)", " =1", "\t=1", "＝1+1", "{=1}", "<r><t>a</t></r>"]


def cells(path, sheet):
    return list(openpyxl.load_workbook(path)[sheet].iter_rows(values_only=True))


def as_rows(texts):
    return f'SELECT unnest([{", ".join(map(literal, texts))}]) AS "=name"'


def test_a_workbook_keeps_ids_text_and_local_times(odd, tmp_path):
    out = tmp_path / "全部.xlsx"
    result = cli("export", "--store", odd.root, "--out", out)
    assert result.exit_code == 0
    assert openpyxl.load_workbook(out).sheetnames == [*DEFAULT_VIEWS, "dictionary"]
    head, *rows = cells(out, "posts")
    posts = {row[0]: dict(zip(head, row, strict=True)) for row in rows}
    assert posts["12345678901234567890"]["title"] == "=1+1"
    assert posts["astral"]["published_at"] == datetime(2026, 5, 31, 12)
    assert (posts["astral"]["likes"], posts["astral"]["followers"]) == (90, None)


def test_no_cell_of_a_workbook_is_a_formula_or_a_link(odd, tmp_path):
    out, texts = tmp_path / "a.xlsx", [*RISKY, "https://a.invalid", "007"]
    export(odd, out, query=as_rows(texts))
    assert [row[0] for row in cells(out, "query")] == ["=name", *texts]
    with zipfile.ZipFile(out) as book:
        sheet = book.read("xl/worksheets/sheet1.xml").decode()
    assert "<f>" not in sheet
    assert "hyperlink" not in sheet


def test_control_characters_do_not_spoil_a_workbook(odd, tmp_path):
    export(odd, tmp_path / "a.xlsx", query="SELECT 'a' || chr(1) || chr(0) || chr(65535) || '好'")
    assert cells(tmp_path / "a.xlsx", "query")[1][0].endswith("好")


def test_csv_has_a_byte_order_mark_and_no_formula(odd, tmp_path):
    out = tmp_path / "a.csv"
    texts = as_rows([*RISKY[:7], "好,\n的"])
    export(odd, out, query=f"SELECT *, -5, NULL FROM ({texts})")
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    with out.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [row[0] for row in rows] == ["'=name", *("'" + text for text in RISKY[:7]), "好,\n的"]
    assert rows[1][1:] == ["-5", ""]


def test_a_folder_gets_a_file_for_each_view(odd, tmp_path):
    written = export(odd, tmp_path / "tables", views=["all"])
    rows = {each["table"]: each["rows"] for each in written}
    assert (rows["posts"], rows["hits"]) == (5, 0)
    assert {path.stem for path in (tmp_path / "tables").iterdir()} == set(rows)


def test_rows_beyond_a_sheet_go_on_the_next(odd, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "SHEET_ROWS", 3)
    export(odd, tmp_path / "a.xlsx", query="FROM range(5)")
    sheets = openpyxl.load_workbook(tmp_path / "a.xlsx").sheetnames
    assert sheets == ["query", "query 2", "query 3"]
    assert [row for s in sheets for (row,) in cells(tmp_path / "a.xlsx", s)[1:]] == [0, 1, 2, 3, 4]


def test_what_a_cell_cannot_hold(odd, tmp_path, caplog):
    query = "SELECT repeat('😀', 20000), 'nan'::DOUBLE, 12345678901234567, {'a': 1}, true"
    export(odd, tmp_path / "a.xlsx", query=query)
    row = cells(tmp_path / "a.xlsx", "query")[1]
    assert row == ("😀" * 16383, None, "12345678901234567", '{"a": 1}', True)
    assert "1 cell was cut" in caplog.text


@pytest.mark.parametrize(
    ("name", "options", "says"),
    [
        ("a.xls", {}, "name a .xlsx file"),
        ("a.csv", {"views": ["posts", "hits"]}, "one table"),
        ("a.xlsx", {"views": ["nothing"]}, "no view nothing"),
        ("a.xlsx", {"query": "DROP VIEW posts"}, "Only one query"),
        ("a.csv", {"query": "SELECT nope"}, "nope"),
    ],
)
def test_a_wrong_call_leaves_the_old_file(odd, tmp_path, name, options, says):
    (tmp_path / name).write_text("old")
    with pytest.raises(UsageError, match=says):
        export(odd, tmp_path / name, **options)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
