"""The ingest and the rebuild. Prefect is started only when there are posts to take apart."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from whattree.flows.session import prefect_session
from whattree.tasks.common.settings import options_given
from whattree.tasks.ingest.rebuild import start_rebuild
from whattree.tasks.ingest.run import start
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.store import Store


def ingest(
    paths: Sequence[Path],
    store: Store,
    *,
    retry: bool = False,
    skip: Callable[[Path], bool] | None = None,
    kind: str = "ingest",
) -> Tally:
    """Read exports into the store, and bring its findings up to date."""
    with start(paths, store, retry=retry, skip=skip, kind=kind) as run:
        if not run.advance_to_work():
            return run.complete()
        with prefect_session(store.root):
            from whattree.flows.batches import run_here

            run_here(paths, store, retry=retry)
    return run.tally


def rebuild(store: Store) -> list[dict[str, Any]]:
    """Make again whatever is stale or damaged. Gives a row for each thing done or left."""
    with start_rebuild(store) as begun:
        if begun.run.advance_to_work():
            with prefect_session(store.root):
                from whattree.flows import batches

                batches.rebuild(str(store.root), options_given(store.root, store.settings))
        else:
            begun.run.complete()
    return begun.rows()
