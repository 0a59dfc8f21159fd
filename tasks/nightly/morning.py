"""What follows the night's ingest, in order. Each step returns the alerts that it raises."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path

from whattree.tasks.files import write_atomically
from whattree.tasks.nightly.alerts import Alert
from whattree.tasks.refresh import refresh
from whattree.tasks.store import Store
from whattree.tasks.store.catalog import refresh_catalog

_PROPOSALS = "proposals.json"


def curate_vocabulary(store: Store) -> list[Alert]:
    """What is proposed is saved as `proposals.json`, for a person to read."""
    from whattree.tasks.curate import curate

    if (mode := store.settings.nightly.curate) != "off" and _is_stale(
        store, store.root / _PROPOSALS
    ):
        rows = curate(store, apply=mode == "apply")
        text = json.dumps(rows, ensure_ascii=False, indent=1, default=str)
        write_atomically(store.root / _PROPOSALS, text)
    return []


def update_findings(store: Store) -> list[Alert]:
    """Curating may have changed what counts as one feature."""
    refresh(store)
    return []


def follow_brands(store: Store) -> list[Alert]:
    """If the settings name any."""
    if store.settings.brands.own is None:
        return []
    from whattree.tasks.brands import track_brands

    alerts = track_brands(store)
    refresh_catalog(store)
    return alerts


def write_the_report(store: Store) -> list[Alert]:
    """In the language and the place that the settings name."""
    from whattree.tasks.report import write_report

    nightly = store.settings.nightly
    out = store.root / nightly.report
    if _is_stale(store, out):
        out.parent.mkdir(parents=True, exist_ok=True)
        write_report(store, out, lang=nightly.language)
    return []


def _is_stale(store: Store, made: Path) -> bool:
    inputs = [store.root / name for name in ("manifest.json", "settings.yaml")]
    changed = max(path.stat().st_mtime for path in inputs if path.exists())
    return not made.exists() or made.stat().st_mtime <= changed


STEPS: dict[str, Callable[[Store], list[Alert]]] = {
    "curate": curate_vocabulary,
    "findings": update_findings,
    "brands": follow_brands,
    "report": write_the_report,
}
