"""Warnings for views that hold the result of an earlier run, where commands work afresh."""

from __future__ import annotations

import logging
import re

from whattree.tasks.store import Store

log = logging.getLogger(__name__)

_OF_FINDINGS = ("hits", "trends", "phrases")
_OF_THE_NIGHT = "brand_mentions"


def warn_of_stale_views(store: Store, *queries: str) -> None:
    """Say so if the queries read a view that no longer follows from the store."""
    read = set(re.findall(r'(?:\bfrom|\bjoin|,)\s+"?(\w+)', " ".join(queries).lower()))
    if behind := [name for name in _OF_FINDINGS if name in read]:
        from whattree.tasks.refresh import findings_are_stale

        if findings_are_stale(store):
            log.warning(
                "Out of date: %s. The posts or the settings have changed since the findings were "
                "stored. `whattree hits` and `whattree trends` are current, and the next "
                "`whattree ingest` or `whattree nightly` renews the views.",
                ", ".join(behind),
            )
    if _OF_THE_NIGHT in read:
        log.warning(
            "%s is as the last nightly run left it. For the store as it is now: "
            "whattree brands --show mentions --format csv",
            _OF_THE_NIGHT,
        )
