"""Which of the dropped files are new, and which are still being copied."""

from __future__ import annotations

import hashlib
import json
import os
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from whattree.tasks.common.files import write_atomically
from whattree.tasks.media.suffixes import media_kind
from whattree.tasks.store import Store
from whattree.tasks.store.paths import StorePaths

_FORMAT_FOLDERS = {"csv", "json", "jsonl", "excel_datas"}
_UNFINISHED = (".part", ".partial", ".crdownload", ".download", ".tmp", ".filepart")


class Inbox:
    """The export folders as they are now, set beside the ledger of the last good night.

    The ledger only saves reading: without it every file is read, and the store ends the same.
    """

    def __init__(self, store: Store, folders: Sequence[Path] = (), version: str = "") -> None:
        self._store, self._version = store, version
        self.folders = [
            (store.root / f).resolve() for f in folders or store.settings.nightly.exports
        ]
        self.copying: set[str] = set()
        self._now: dict[str, str] = {}
        media: dict[Path, list[str]] = defaultdict(list)
        tables: dict[Path, str] = {}
        settled = time.time() - store.settings.nightly.settle_seconds
        for path, stat in _files(self.folders):
            # Copying tools keep a file's old mtime, but not its ctime. A clock ahead of ours
            # must not hold a file back for ever.
            changed = max(t for t in (0, stat.st_mtime, stat.st_ctime) if t <= time.time() + 60)
            if changed > settled or path.name.lower().endswith(_UNFINISHED):
                self.copying.add(str(path))
            elif media_kind(path):
                media[path.parent].append(f"{path}:{stat.st_size}:{stat.st_mtime_ns}")
            else:
                tables[path] = f"{stat.st_size}:{stat.st_mtime_ns}"
        # An export's pictures lie below its folder or the one above, so a new picture
        # changes the stamp of the files that may refer to it.
        below: dict[Path, int] = defaultdict(int)
        for folder, entries in media.items():
            digest = hashlib.sha256("\n".join(sorted(entries)).encode(errors="replace")).digest()
            for parent in (folder, *folder.parents):
                below[parent] ^= int.from_bytes(digest[:8])
        for path, stamp in tables.items():
            scope = path.parent.parent if path.parent.name in _FORMAT_FOLDERS else path.parent
            self._now[str(path)] = f"{stamp}:{below[scope]:x}"
        self._done = self._read_ledger()

    @property
    def waiting(self) -> list[str]:
        """Files that are whole and have not been ingested as they are."""
        return [path for path, stamp in self._now.items() if self._done.get(path) != stamp]

    def note_backlog(self) -> list[int]:
        """Record how many files are left waiting, and return that of the last nights."""
        path, earlier = self._store.paths.backlog, []
        with suppress(OSError, ValueError):
            earlier = json.loads(path.read_text(encoding="utf-8"))
        backlogs = [*earlier[-29:], len(self.waiting) + len(self.copying)]
        with suppress(OSError):
            write_atomically(path, json.dumps(backlogs))
        return backlogs

    def skip(self, path: Path) -> bool:
        """Whether tonight's run leaves this file alone."""
        key = str(path)
        if key in self._now:
            return self._done.get(key) == self._now[key]
        return key in self.copying or not media_kind(path)

    def mark_done(self, retry: set[str]) -> None:
        """Note every whole file as ingested, but for those with posts to try again."""
        earlier = {path: stamp for path, stamp in self._done.items() if path in self.copying}
        self._done = earlier | {p: stamp for p, stamp in self._now.items() if p not in retry}
        ledger = {"version": self._version, "files": self._done}
        write_atomically(self._store.paths.inbox_ledger, json.dumps(ledger))

    def _read_ledger(self) -> dict[str, str]:
        with suppress(OSError, ValueError, KeyError):
            ledger = json.loads(self._store.paths.inbox_ledger.read_text(encoding="utf-8"))
            if self._version in ("", ledger["version"]):
                return dict(ledger["files"])
        return {}


def reading_version(store: Store) -> str:
    """Changes when files that were ingested must be read again. A new pack needs no files."""
    rules = store.settings.model_dump_json(include={"timezone", "engine", "media", "reading"})
    return hashlib.sha256(f"{version('whattree')}{rules}".encode()).hexdigest()[:16]


def _files(folders: Sequence[Path]) -> list[tuple[Path, os.stat_result]]:
    found = []
    for root in folders:
        for folder, subfolders, names in os.walk(root):
            inside = StorePaths(Path(folder))
            if (
                inside.manifest.name in names and inside.tables.name in subfolders
            ):  # A store is not an export.
                subfolders.clear()
                continue
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
            for name in names:
                with suppress(OSError):
                    if not name.startswith((".", "~$")):
                        found.append((Path(folder, name), Path(folder, name).stat()))
    return found
