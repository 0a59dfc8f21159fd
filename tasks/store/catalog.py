"""`catalog.duckdb`: the views, for any DuckDB client. whattree itself never queries it."""

from __future__ import annotations

import hashlib
import json
import logging
import os
import re
from pathlib import Path

import duckdb

from whattree.schemas.tables import TABLES
from whattree.schemas.tables.macros import MACROS
from whattree.tasks.common.files import staging, write_atomically
from whattree.tasks.store.integrity import refuse_damage
from whattree.tasks.store.store import Store
from whattree.tasks.store.views import view_statements

log = logging.getLogger(__name__)

_OLDEST_CLIENT = "v1.0.0"
"""The storage version. By default DuckDB writes a file that no older client opens."""
_IN_USE = re.compile(r"set lock|already open|another process|different configuration|ermission")
"""DuckDB tells a file that is in use from a damaged one only in its message."""

_USER_OBJECTS = """
    SELECT table_name FROM duckdb_tables()
    UNION ALL SELECT sequence_name FROM duckdb_sequences()
    UNION ALL SELECT schema_name FROM duckdb_schemas() WHERE NOT internal AND schema_name <> 'main'
    UNION ALL SELECT view_name FROM duckdb_views()
        WHERE NOT internal AND NOT list_contains($ours, view_name)
    UNION ALL SELECT function_name FROM duckdb_functions()
        WHERE NOT internal AND NOT list_contains($ours, function_name)
"""


def refresh_catalog(store: Store) -> Path | None:
    """Bring the catalog up to date, and return the file that is. An analyst's work is kept."""
    paths, manifest = store.paths, store.manifest()
    statements = view_statements(store.root, manifest)
    wanted = hashlib.sha256("\n".join([_OLDEST_CLIENT, *statements]).encode()).hexdigest()
    stamps = _read_stamps(paths.catalog_stamps)
    for path in (paths.catalog, *paths.spare_catalogs):
        if path.exists() and stamps.get(path.name) == wanted:
            return path
        if path.exists() and not _replaceable(path, stamps.get(f"{path.name} as built")):
            continue
        refuse_damage(store.root, manifest)
        try:
            _build(path, statements)
            stamps |= {path.name: wanted, f"{path.name} as built": _stamp(path)}
            write_atomically(paths.catalog_stamps, json.dumps(stamps))
        except (OSError, duckdb.Error) as error:
            if os.access(store.root, os.W_OK) and path == paths.catalog and path.exists():
                continue  # Windows refuses to replace a file that is open at all.
            log.warning("Could not write %s: %s", path, error)
            return None
        if path != paths.catalog:
            log.warning(
                "%s is open for writing or holds your own tables, so it was left alone. "
                "The current views are in %s.",
                paths.catalog.name,
                path,
            )
        return path
    return None


def catalog_is_damaged(store: Store) -> bool:
    """Whether the catalog is there and cannot be opened, though nobody is writing to it."""
    path = store.paths.catalog
    if not path.exists() or _write_ahead_log(path).exists():
        return False
    try:
        with duckdb.connect(path, read_only=True) as con:
            con.execute("FROM duckdb_views()").fetchall()
    except duckdb.Error as error:
        return not _IN_USE.search(str(error))
    return False


def _write_ahead_log(path: Path) -> Path:
    return path.with_name(path.name + ".wal")


def _read_stamps(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return {}


def _stamp(path: Path) -> str:
    stat = path.stat()
    return f"{stat.st_size}:{stat.st_mtime_ns}"


def _replaceable(path: Path, as_built: str | None) -> bool:
    if _write_ahead_log(path).exists():
        return False
    ours = [*TABLES, *(macro.signature.partition("(")[0] for macro in MACROS)]
    try:
        with duckdb.connect(path, read_only=True) as con:
            if _stamp(path) == as_built:  # Listing a database's objects is slow.
                return True
            return not con.execute(_USER_OBJECTS, {"ours": ours}).fetchall()
    except duckdb.Error:
        return False


def _build(path: Path, statements: list[str]) -> None:
    with (
        staging(path) as staged,
        duckdb.connect(staged, config={"storage_compatibility_version": _OLDEST_CLIENT}) as con,
    ):
        con.execute(";".join(["BEGIN", *statements, "COMMIT"]))
