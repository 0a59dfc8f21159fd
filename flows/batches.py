"""The flow that takes a run's batches apart and publishes them."""

from __future__ import annotations

from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

from prefect import flow

from whattree.flows.artifacts import ProgressArtifact, summarise_run
from whattree.flows.fanout import FanOut, task_runner
from whattree.tasks.ingest.pick import Batch
from whattree.tasks.ingest.run import Run
from whattree.tasks.ingest.workers import dismiss_workers

# A run holds locks and open files. Prefect could not store it as a parameter, and a closure over
# it could not travel to Dask with the flow.
_under_way: ContextVar[tuple[Run, Iterator[Batch]]] = ContextVar("under_way")


def _current() -> tuple[Run, Iterator[Batch]]:
    """The flow is pickled with the globals that it names, and a ContextVar cannot be."""
    return _under_way.get()


@flow(name="whattree ingest", flow_run_name="{posts} posts from {exports}", persist_result=False)
def take_apart(exports: str, posts: int) -> None:
    """Take the new and changed posts apart, and publish them a batch at a time."""
    run, batches = _current()
    shown = ProgressArtifact(run.progress)
    try:
        for batch in batches:
            run.publish(batch, FanOut(run.store.settings, run.progress).run(batch.works))
            shown.update()
        dismiss_workers()  # The findings need the memory.
        run.finish()
        shown.update()
    finally:
        summarise_run(run.store, run.tally)


def run_batches(run: Run, batches: Iterator[Batch], exports: str) -> None:
    """Call the flow, on the task runner that the settings choose."""
    runner: Any = task_runner(run.store.settings)
    token = _under_way.set((run, batches))
    try:
        take_apart.with_options(task_runner=runner)(exports, run.reading.post_count)
    finally:
        _under_way.reset(token)
