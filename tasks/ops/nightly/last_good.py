"""A scheduled run outlives a bad edit of the settings."""

from __future__ import annotations

import shutil
from pathlib import Path

from whattree.schemas.errors import UsageError
from whattree.tasks.common.files import staging
from whattree.tasks.common.settings import FILE_NAME, load_settings
from whattree.tasks.store import Store

_LAST_GOOD = ".settings-last-good.yaml"


def store_with_good_settings(root: Path) -> tuple[Store, str | None]:
    """The store with its settings read anew; or with the last good ones, and what is wrong."""
    root = root.expanduser().resolve()
    root.mkdir(parents=True, exist_ok=True)
    try:
        settings = load_settings(root)
    except UsageError as error:
        return Store(root, load_settings(root, file=root / _LAST_GOOD)), str(error)
    if (root / FILE_NAME).is_file():
        with staging(root / _LAST_GOOD) as staged:
            shutil.copy(root / FILE_NAME, staged)
    else:
        (root / _LAST_GOOD).unlink(missing_ok=True)
    return Store(root, settings), None
