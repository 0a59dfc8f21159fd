"""Roughly how long work takes, for dry runs. The rates are the benchmarks', on a laptop's CPU."""

from __future__ import annotations

from collections.abc import Iterable

from whattree.schemas.settings.run import RunSettings
from whattree.tasks.ingest.workers import text_workers

START_SECONDS = 25
"""Prefect, the gate and the workers: once a run, if it takes any post apart."""
_POST_SECONDS = 0.03
_FILE_SECONDS = {"image": 4.0, "video": 60.0, "audio": 20.0}
_CACHED_SHARE = 0.15
"""Of a file's time, that which is left when the networks' outputs are on disk."""
_MINUTES_FROM, _HOURS_FROM = 120, 7200  # Seconds.


def seconds_for(posts: int, files: Iterable[tuple[str, bool]], settings: RunSettings) -> float:
    """Each of `files` is a kind of media, and whether the networks have seen that file."""
    looking = sum(_FILE_SECONDS[kind] * (_CACHED_SHARE if seen else 1) for kind, seen in files)
    return looking + posts * _POST_SECONDS / (text_workers(settings) or 1)


def duration(seconds: float) -> str:
    """In the unit that suits it, such as `3 min`."""
    if seconds < _MINUTES_FROM:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < _HOURS_FROM else f"{seconds / 3600:.1f} h"
