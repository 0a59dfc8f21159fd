"""The ingest. Prefect is started only when there are posts to take apart."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path

from whattree.flows.session import prefect_session
from whattree.tasks.ingest.history import recorded
from whattree.tasks.ingest.run import start
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ingest.workers import worker_processes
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
    with start(paths, store, retry=retry, skip=skip) as run, recorded(store, kind, run.tally):
        batches = run.batches()
        if first := next(batches, None):
            with worker_processes(store.settings.run), prefect_session(store.root):
                from whattree.flows.batches import run_batches

                names = ", ".join(path.name for path in paths[:3]) + ("…" if paths[3:] else "")
                run_batches(run, chain([first], batches), names)
        else:
            run.finish()
    return run.tally
