"""An Excel workbook, within Excel's limits."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Any

from whattree.tasks.common.wording import counted

log = logging.getLogger(__name__)

SHEET_ROWS = 1_048_576
CELL_LENGTH = 32_767

_WIDE = {"title", "body", "what", "content", "note", "reason", "theme", "url", "meaning"}

Row = Sequence[Any]


class Workbook:
    """Written a row at a time, so that a table's size does not matter."""

    def __init__(self, path: Path) -> None:
        import xlsxwriter

        self._book = xlsxwriter.Workbook(str(path), {"constant_memory": True, "use_zip64": True})
        # Cells formatted as text stay text when someone edits them.
        self._text = self._book.add_format({"num_format": "@"})
        self._head = self._book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        self._time = self._book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        self._day = self._book.add_format({"num_format": "yyyy-mm-dd"})
        self._cut = 0

    def add(self, name: str, columns: Sequence[str], rows: Iterable[Row]) -> int:
        """Add a table, on further sheets if one cannot hold it, and count its rows."""
        sheet, count = self._sheet(name, columns), 0
        for row in rows:
            page, line = divmod(count, SHEET_ROWS - 1)
            if page and not line:
                sheet = self._sheet(f"{name} {page + 1}", columns)
            for column, value in enumerate(row):
                self._write(sheet, line + 1, column, value)
            count += 1
        return count

    def close(self) -> None:
        self._book.close()
        if self._cut:
            log.warning(
                "%s cut to the %d characters that Excel allows. CSV keeps them whole.",
                counted(self._cut, "cell was", "cells were"),
                CELL_LENGTH,
            )

    def _sheet(self, name: str, columns: Sequence[str]) -> Any:
        sheet = self._book.add_worksheet(name)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, 0, len(columns) - 1)
        for column, title in enumerate(columns):
            long = title.endswith(("_at", "post_id", "author_id")) or title == "feature"
            sheet.set_column(column, column, 48 if title in _WIDE else 26 if long else 14)
            self._write_text(sheet, 0, column, title, self._head)
        return sheet

    def _write(self, sheet: Any, row: int, column: int, value: Any) -> None:
        if isinstance(value, str):
            self._write_text(sheet, row, column, value, self._text)
        elif isinstance(value, bool):
            sheet.write_boolean(row, column, value)
        elif isinstance(value, date):
            style = self._time if isinstance(value, datetime) else self._day
            sheet.write_datetime(row, column, value, style)
        elif value is not None:
            sheet.write_number(row, column, value)

    def _write_text(self, sheet: Any, row: int, column: int, text: str, style: Any) -> None:
        # Excel counts UTF-16 units, of which an emoji has two.
        if (
            len(text) > CELL_LENGTH // 2
            and len(units := text.encode("utf-16-le")) > 2 * CELL_LENGTH
        ):
            text = units[: 2 * CELL_LENGTH].decode("utf-16-le", errors="ignore")
            self._cut += 1
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take such a string for its own XML, and not escape it.
            sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], style)
        else:
            sheet.write_string(row, column, text, style)
