"""All that follows from a store's posts: learnt features, findings, compact files, the catalog."""

from __future__ import annotations

import logging

from whattree.tasks.discovery import update_learnt
from whattree.tasks.store import Store
from whattree.tasks.store.catalog import refresh_catalog
from whattree.tasks.store.concepts import publish_concepts
from whattree.tasks.store.staleness import FINDINGS, findings_are_stale, findings_basis
from whattree.tasks.store.upkeep import compact, sweep

log = logging.getLogger(__name__)


def refresh(store: Store, *, grace_hours: float | None = None) -> None:
    """Redo what is stale. With nothing new it writes nothing. `grace_hours` is `sweep`'s."""
    with store.lock():
        compact(store)
        publish_concepts(store)
        update_learnt(store)
        if findings_are_stale(store):
            from whattree.tasks.findings import publish_findings

            log.info("Working out the findings")
            publish_findings(store)
            store.commit(marks={FINDINGS: findings_basis(store)})
        refresh_catalog(store)
        sweep(store, grace_hours=grace_hours)
