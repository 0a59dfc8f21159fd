"""Results that are slow to work out, kept as files for as long as what they follow from stands.

They are pickles, and loading a pickle can run code. So each is signed with a secret of this
user's, and one that came with somebody else's store is never loaded.
"""

from __future__ import annotations

import hashlib
import hmac
import os
import pickle
import secrets
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from whattree.tasks.common.files import cache_folder, staging

T = TypeVar("T")

_HASH = "sha256"
_BYTES = 32  # Of the secret, and of a signature.
_NAME = 24  # Characters of a file's or a folder's name.
_LIBRARIES = ("numpy", "pandas", "scipy", "pydantic", "jieba", "regex", "jinja2")
"""They shape the values."""


class DiskCache:
    """A folder of values that all follow from `basis` and the installed code.

    A value that is gone, damaged or cannot be written is only worked out again. None is written
    unless the basis still `stands`: a post may have been forgotten meanwhile.
    """

    def __init__(
        self,
        root: Path,
        basis: object,
        prefix: object = None,
        stands: Callable[[], bool] = lambda: True,
    ) -> None:
        self._root, self._prefix, self._stands = root, prefix, stands
        self._folder = root / _digest((basis, _code_stamp()))

    def keep(self, key: object, make: Callable[[], T]) -> T:
        """The value kept under `key`, or else `make()`. A key is known by its `repr`."""
        try:
            name = _signature(repr((self._folder.name, self._prefix, key)).encode())
        except OSError:
            return make()
        path = self._folder / name.hex()[:_NAME]
        with suppress(OSError), path.open("rb") as file:
            if hmac.compare_digest(file.read(_BYTES), _signature(name, content := file.read())):
                return pickle.loads(content)
        value = make()
        if self._stands():
            with suppress(OSError):
                self._write(path, name, pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
        return value

    def _write(self, path: Path, name: bytes, content: bytes) -> None:
        if not self._folder.is_dir():
            shutil.rmtree(self._root, ignore_errors=True)  # All of it has an earlier basis.
        with staging(path) as staged, staged.open("wb") as file:
            file.writelines((_signature(name, content), content))


def from_the_install(key: object, make: Callable[[], T]) -> T:
    """As `DiskCache.keep`, for a value that follows only from whattree's own code and data."""
    return DiskCache(cache_folder() / "compiled" / _digest(__file__), None).keep(key, make)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:_NAME]


def _signature(*parts: bytes) -> bytes:
    signed = hmac.new(_secret(cache_folder()), digestmod=_HASH)
    for part in parts:
        signed.update(part)
    return signed.digest()


@cache
def _secret(folder: Path) -> bytes:
    path = folder / "secret"
    if not path.is_file() or path.stat().st_size != _BYTES:
        with staging(path) as staged:
            staged.touch(mode=0o600)
            staged.write_bytes(secrets.token_bytes(_BYTES))
    return path.read_bytes()


@cache
def _code_stamp() -> str:
    """Changes with any upgrade, and with any edit of a checkout's code, packs or wording."""
    from whattree import data, schemas, tasks

    folders = [folder for package in (data, schemas, tasks) for folder in package.__path__]
    files = sorted(file for folder in folders for file in _files(folder))
    return _digest((files, sys.version, [*map(version, _LIBRARIES)]))


def _files(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.is_file():
            yield entry.name, entry.stat().st_size, entry.stat().st_mtime_ns
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _files(entry.path)
