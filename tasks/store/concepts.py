"""The packs' concepts as a table, so that SQL can roll features up."""

from __future__ import annotations

from whattree.schemas.tables import TABLES
from whattree.tasks.store import Store

_MARK = "concepts"


def publish_concepts(store: Store) -> None:
    """Write the `concepts` table, if the packs have changed since it was last written."""
    knowledge = store.knowledge()
    if store.manifest().marks.get(_MARK) == knowledge.version:
        return
    rows = [
        (
            name,
            concept.zh,
            concept.type,
            concept.parent,
            [knowledge.concepts[above].zh for above in knowledge.lineage(name)],
            [alias for alias in concept.aliases if alias != concept.zh],
        )
        for name, concept in knowledge.concepts.items()
    ]
    table = TABLES["concepts"].from_tuples(rows)
    store.commit(overwrite={"concepts": table}, marks={_MARK: knowledge.version})
