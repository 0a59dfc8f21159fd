"""A scheduled run outlives a bad edit of the settings."""

from __future__ import annotations

import shutil
from pathlib import Path

from whattree.schemas.errors import UsageError
from whattree.tasks.common.files import staging
from whattree.tasks.common.settings import load_settings
from whattree.tasks.store import Store
from whattree.tasks.store.paths import StorePaths


def store_with_good_settings(root: Path) -> tuple[Store, str | None]:
    """The store with its settings read anew; or with the last good ones, and what is wrong."""
    root = root.expanduser().resolve()
    root.mkdir(parents=True, exist_ok=True)
    paths = StorePaths(root)
    try:
        settings = load_settings(root)
    except UsageError as error:
        return Store(root, load_settings(root, file=paths.last_good_settings)), str(error)
    if paths.settings.is_file():
        with staging(paths.last_good_settings) as staged:
            shutil.copy(paths.settings, staged)
    else:
        paths.last_good_settings.unlink(missing_ok=True)
    return Store(root, settings), None
