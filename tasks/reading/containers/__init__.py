"""From a file to its tables. What a file is, its bytes say."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from whattree.tasks.common.files import NotTextError, encoding_of
from whattree.tasks.reading.containers import databases, workbook
from whattree.tasks.reading.containers.delimited import delimited_table, labelled_table
from whattree.tasks.reading.containers.jsons import json_table
from whattree.tasks.reading.containers.table import (
    NotAnExportError,
    RawTable,
    ReadContext,
    UnreadableError,
)

Container = Literal["zip", "workbook", "database", "parquet", "text"]

_HEAD = 1 << 17
"""Characters by which the format of a text file is judged."""
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|table|meta|head)", re.I)
_MAGIC: dict[bytes, Container] = {b"SQLite format 3\0": "database", b"PAR1": "parquet"}
_ARCHIVES = (b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ")


def container_of(path: Path) -> Container:
    with path.open("rb") as file:
        head = file.read(16)
    if not head:
        raise NotAnExportError("the file is empty")
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        if not path.suffix.lower().startswith((".xls", ".et", ".csv")):
            raise NotAnExportError("an old Office document, not a workbook")
        return "workbook"
    if head.startswith(_ARCHIVES):
        raise UnreadableError("an archive that is not a zip; unpack it first")
    if not head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return next((kind for magic, kind in _MAGIC.items() if head.startswith(magic)), "text")
    with zipfile.ZipFile(path) as packed:
        names = set(packed.namelist())
    if names & {"xl/workbook.xml", "xl/workbook.bin"} or path.suffix.lower() == ".ods":
        return "workbook"
    if "Index/Document.iwa" in names:
        raise UnreadableError("a spreadsheet in another format; save it as .xlsx or CSV")
    if names & {"[Content_Types].xml", "mimetype"}:
        raise NotAnExportError("a document, not a workbook")
    return "zip"


def tables_in(path: Path, container: Container, context: ReadContext) -> Iterator[RawTable]:
    """Each table must be read before the next is asked for."""
    if container == "workbook":
        yield from workbook.workbook_tables(path, context)
    elif container == "database":
        yield from databases.database_tables(path, context)
    elif container == "parquet":
        yield from databases.parquet_tables(path, context)
    else:
        try:
            encoding = encoding_of(path.read_bytes())
        except NotTextError as error:
            raise NotAnExportError(str(error)) from None
        with path.open(encoding=encoding, newline="") as text:
            head = text.read(_HEAD).removeprefix("\ufeff")
            text.seek(0)
            if table := json_table(text, head, context, path.suffix.lower()):
                yield table
            elif _MARKUP.match(head):
                raise NotAnExportError(
                    "a web page or XML; open it in a spreadsheet and save as .xlsx"
                )
            elif len(head) < _HEAD - 1 and (table := labelled_table(head, context.matcher)):
                yield table
            else:
                yield delimited_table(text, head, context)
