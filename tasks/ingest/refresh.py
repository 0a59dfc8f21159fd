"""All that follows from a store's posts: learnt features, findings, compact files, the catalog."""

from __future__ import annotations

import logging
from importlib import import_module

from whattree.tasks.common.progress import stage
from whattree.tasks.discovery import learners, update_learnt
from whattree.tasks.ingest.listed_hits import listed_hits
from whattree.tasks.store import Store
from whattree.tasks.store.catalog import refresh_catalog
from whattree.tasks.store.concepts import publish_concepts
from whattree.tasks.store.staleness import FINDINGS, findings_are_stale, findings_basis
from whattree.tasks.store.upkeep import compact, sweep

log = logging.getLogger(__name__)


@stage("Bringing the findings up to date")
def refresh(store: Store, *, grace_hours: float | None = None, new_posts: int = 0) -> None:
    """Redo what is stale. With nothing new it writes nothing.

    `grace_hours` is `sweep`'s, and `new_posts` is `work_ahead`'s.
    """
    with store.lock():
        compact(store)
        publish_concepts(store)
        update_learnt(store)
        if findings_are_stale(store):
            from whattree.tasks.findings import publish_findings
            from whattree.tasks.ingest.ahead import work_ahead

            log.info("Working out the findings")
            publish_findings(store)
            store.commit(marks={FINDINGS: findings_basis(store)})
            for weaker in (False, True):  # As `hits`, `brief` and `review` will ask.
                listed_hits(store, weaker=weaker)
            work_ahead(store, new_posts)
        refresh_catalog(store)
        sweep(store, grace_hours=grace_hours)


def load_refresh(store: Store, characters: str) -> None:
    """Load what `refresh` will need after posts in these characters, while the caller is idle."""
    import_module("whattree.tasks.findings")
    learners(store)
    store.knowledge().segmenter.meet(characters)
