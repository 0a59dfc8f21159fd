"""Everything that follows from a store's posts: phrases, findings, compact files, the catalog."""

from __future__ import annotations

import hashlib
import logging

from whattree.tasks.curate.hierarchy import publish_concepts
from whattree.tasks.store import Store
from whattree.tasks.store.catalog import refresh_catalog
from whattree.tasks.store.store import CONTENT
from whattree.tasks.store.upkeep import compact, sweep

log = logging.getLogger(__name__)

_FINDINGS = "findings"


def refresh(store: Store) -> None:
    """Redo what is stale. With nothing new it writes nothing."""
    with store.lock():
        compact(store)
        publish_concepts(store)
        if findings_are_stale(store):
            from whattree.tasks.discover import discover_phrases
            from whattree.tasks.findings import publish_findings

            log.info("Working out the findings")
            discover_phrases(store)
            publish_findings(store)
            store.commit(marks={_FINDINGS: _basis(store)})
        refresh_catalog(store)
        sweep(store)


def findings_are_stale(store: Store) -> bool:
    """Whether the posts or the settings have changed since the findings were stored."""
    return store.manifest().marks.get(_FINDINGS) != _basis(store)


def _basis(store: Store) -> str:
    settings = store.settings.timezone + store.settings.findings.model_dump_json()
    digest = hashlib.sha256(settings.encode()).hexdigest()[:12]
    return f"{store.manifest().marks.get(CONTENT)}:{digest}"
