"""The ingest. Prefect is started only when there are posts to take apart."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from whattree.flows.session import prefect_session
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
        if not run.has_work():
            return run.complete()
        with prefect_session(store.root):
            from whattree.flows.batches import run_here

            run_here(paths, store, retry=retry)
    return run.tally
