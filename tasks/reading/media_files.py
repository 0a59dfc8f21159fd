"""Which files on disk belong to a post: by its paths, its id, its time or its title."""

from __future__ import annotations

import os
import re
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path

from whattree.schemas.post import Post
from whattree.tasks.media.suffixes import media_kind
from whattree.tasks.reading.exporters import Exporter
from whattree.tasks.reading.ids import is_note_id
from whattree.tasks.reading.report import Warnings
from whattree.tasks.reading.walk import walk

_ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{24}(?![0-9a-f])")
_STAMP = re.compile(r"(\d{4})-(\d\d)-(\d\d)[_ ](\d\d)[.:](\d\d)[.:](\d\d)")
_NUMBER = re.compile(r"(?:^|[_\- (])(\d{1,3})\)?$")
_MEDIA_FOLDERS = (
    "images",
    "image",
    "img",
    "imgs",
    "videos",
    "media",
    "covers",
    "图片",
    "封面",
    "视频",
)
_ONLY_NUMBERED = ("", "image", "img", "cover", "video", "图片", "封面")


@dataclass(frozen=True)
class ExportLocation:
    """Where an export lies, and whose conventions it follows."""

    folder: Path
    exporter: Exporter
    unpacked: Path | None = None
    """The folder of the zip that it came from, which its paths cannot leave."""


def number_in(path: Path) -> int | None:
    match = _NUMBER.search(path.stem)
    return int(match[1]) if match else None


def natural(path: Path) -> tuple[bool, list[int | str]]:
    """The cover first, and image_9 before image_10."""
    pieces = re.split(r"([0-9]+)", path.stem.casefold())
    key = [int(piece) if i % 2 else piece for i, piece in enumerate(pieces)]
    return path.stem.casefold() not in ("cover", "封面"), [*key, 0, path.name]


def resolve_path(address: str, place: ExportLocation, roots: Iterable[Path]) -> Path | None:
    """Where a path in an export points, there or not; None if that is outside `roots`."""
    roots = [place.unpacked] if place.unpacked else list(roots)
    written = address[:1000].removeprefix("file://").replace("\\", "/")
    steps = [step for step in written.split("/") if step]
    elsewhere = written.startswith("/") or written[1:3] == ":/"
    guesses = [place.folder / written]
    if ".." not in steps and (elsewhere or not place.exporter.native):
        # A path from the exporter's own folder or machine still ends as it did there.
        tails = range(max(len(steps) - 6, 0), len(steps) - (not elsewhere))
        guesses += [place.folder.joinpath(*steps[start:]) for start in tails]
        guesses.append(place.folder.parent / written)
    guesses += [
        Path(unicodedata.normalize(form, str(guesses[0])))
        for form in ("NFC", "NFD")
        if not written.isascii()
    ]
    inside = [real(guess) for guess in guesses]
    allowed = [
        path if any(path.is_relative_to(root) for root in roots) else None for path in inside
    ]
    return next((path for path in allowed if path and os.path.isfile(path)), allowed[0])  # noqa: PTH113


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


class MediaFiles:
    """An index of media files by what their names say."""

    def __init__(
        self, spool: sqlite3.Connection, roots: list[Path], zone: tzinfo, warnings: Warnings
    ) -> None:
        self._spool, self._zone, self._warnings = spool, zone, warnings
        self.roots = roots
        self._indexed: set[Path] = set()
        self._any = False
        self._loose = False
        """Whether any file is named by a time or a title."""

    def mark_indexed(self, folder: Path) -> None:
        self._indexed.add(folder)

    def index(self, folder: Path) -> None:
        if not self._indexed.isdisjoint((folder, *folder.parents)):
            return
        self.mark_indexed(folder)
        for path, passed_over in walk(folder):
            if not passed_over and media_kind(path):
                self.add(path)

    def add(self, path: Path) -> None:
        if path.is_symlink() and not any(real(path).is_relative_to(root) for root in self.roots):
            self._warnings.add(
                "Links that lead outside the folders given were not followed", str(path)
            )
            return
        self._any = True
        folder = path.parent.name
        keys = [f"id:{found}" for found in _ID.findall(path.stem.lower())]
        keys += [f"id:{found}" for found in _ID.findall(folder.lower())[-1:]]
        if not _ID.search(folder) and path.parent.parent.name in _MEDIA_FOLDERS:
            keys.append(f"id:{_squashed(folder)}")
        if stamp := _STAMP.search(path.stem) or _STAMP.search(folder):
            keys.append(f"time:{''.join(stamp.groups())}")
        elif not _ID.search(f"{folder}/{path.stem}"):
            named = _NUMBER.sub("", path.stem)
            if named.casefold() in _ONLY_NUMBERED:
                keys.append(f"title:{_squashed(folder)}")
            # A chart named after a search must not join a post with that title.
            elif named != path.stem or folder.casefold() in _MEDIA_FOLDERS:
                keys.append(f"title:{_squashed(named)}")
        self._loose = self._loose or any(not key.startswith("id:") for key in keys)
        rows = [(key, os.fsencode(path)) for key in keys]
        self._spool.executemany("INSERT OR IGNORE INTO media VALUES (?, ?)", rows)

    def claim(self, posts: Iterable[Post]) -> None:
        """Note the keys that posts would join on, to know later whether two share one."""
        if self._loose:
            rows = ((key, post.post_id) for post in posts for key in self._loose_keys(post))
            self._spool.executemany("INSERT OR IGNORE INTO claims VALUES (?, ?)", rows)

    def find(self, post: Post, place: ExportLocation) -> list[Path]:
        """The files that are named for a post, in natural order."""
        if not self._any or place.exporter.native:
            return []
        key = post.post_id if is_note_id(post.post_id) else _squashed(post.post_id)
        if found := self._under(f"id:{key}"):
            return _nearest(found, place.folder)
        for key in self._loose_keys(post) if self._loose else ():
            found = self._under(key)
            if key.startswith("title:"):
                found = [path for path in found if path.is_relative_to(place.folder.parent)]
            if not found:
                continue
            claims = "SELECT count(*) FROM (SELECT 1 FROM claims WHERE key = ? LIMIT 2)"
            shared = self._spool.execute(claims, (key,)).fetchone()[0] > 1
            if key.startswith("time:") and (shared or len(set(map(_series, found))) > 1):
                # Two posts in one second: the title in the name must decide.
                title = _squashed(post.title)
                found = [path for path in found if title and _series(path).endswith(title)]
                shared = (
                    not found or self._spool.execute(claims, (f"title:{title}",)).fetchone()[0] > 1
                )
            if not shared:
                return _nearest(found, place.folder)
            self._warnings.add(
                "Files named by a title or time that several posts share are ambiguous, "
                "and were not attached",
                f"{post.post_id} ({post.title[:20]})",
            )
            break
        return []

    def look_around(self, place: ExportLocation) -> None:
        """An export that was named by itself still has its media where its exporter puts it."""
        folders = [place.folder / name for name in place.exporter.media_folders]
        if _ID.search(place.folder.name):
            folders.append(place.folder)
        elif not folders:
            folders = [place.folder / name for name in _MEDIA_FOLDERS]
        for folder in () if place.unpacked or place.exporter.native else folders:
            folder = Path(os.path.normpath(folder))
            if folder.is_dir() and not folder.is_symlink():
                self.index(folder)

    def _loose_keys(self, post: Post) -> list[str]:
        keys = []
        if post.published_at and not post.published_approx:
            keys.append(f"time:{post.published_at.astimezone(self._zone):%Y%m%d%H%M%S}")
        if title := _squashed(post.title):
            keys.append(f"title:{title}")
        return keys

    def _under(self, key: str) -> list[Path]:
        rows = self._spool.execute("SELECT path FROM media WHERE key = ?", (key,))
        return [Path(os.fsdecode(path)) for (path,) in rows]


def _nearest(paths: list[Path], export: Path) -> list[Path]:
    """Of each kind, the files of one folder: a post may have been saved in several."""
    folders: dict[str | None, dict[Path, list[Path]]] = defaultdict(lambda: defaultdict(list))
    for path in paths:
        folders[media_kind(path)][path.parent].append(path)

    def closeness(files: list[Path]) -> tuple[int, int]:
        return len({*files[0].parents} & {export, *export.parents}), len(files)

    chosen = (max(by_folder.values(), key=closeness) for by_folder in folders.values())
    return sorted((path for files in chosen for path in files), key=natural)


def _series(path: Path) -> str:
    return _squashed(_NUMBER.sub("", path.stem))


def _squashed(text: str) -> str:
    """Without all that exporters strip or replace to make a file's name."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
