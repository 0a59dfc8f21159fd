"""The flows that take a run's batches apart and publish them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from typing import Any

from prefect import Flow, flow
from prefect.client.orchestration import get_client
from prefect.client.schemas.objects import FlowRun
from prefect.context import FlowRunContext
from prefect.exceptions import ObjectNotFound
from prefect.flow_engine import run_flow
from prefect.runtime import deployment
from prefect.states import Pending

from whattree.flows.artifacts import ProgressArtifact, summarise_run
from whattree.flows.control import default_store, rename_run
from whattree.flows.fanout import FanOut, task_runner
from whattree.tasks.common.logs import log_to_stderr
from whattree.tasks.common.settings import load_settings, options_given
from whattree.tasks.ingest.rebuild import start_rebuild
from whattree.tasks.ingest.run import Run, start
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ingest.work import Outcome, Work
from whattree.tasks.ingest.workers import worker_processes
from whattree.tasks.ops.nightly.last_good import store_with_good_settings
from whattree.tasks.store import Store

_NAMED_EXPORTS = 3  # In a run's name.
_begun: ContextVar[Run] = ContextVar("begun")
"""Prefect pickles the flow for every Dask task, so its function must not close over the run."""


@flow(name="whattree ingest", flow_run_name="ingest", persist_result=False)
def ingest(
    paths: list[str], store: str = "", settings: dict[str, Any] | None = None, retry: bool = False
) -> Tally:
    """Take the new and changed posts of these exports apart, and publish them a batch at a time.

    `settings` take the place of the store's, as `{"media": false, "model.budget": 5}`.
    `retry` also tries the posts that once crashed a worker.
    """
    if deployment.get_id():
        log_to_stderr()  # A worker starts the flow, and not the command, which does this.
    exports = [Path(path) for path in paths]
    with start(exports, _opened(store, settings), retry=retry) as run:
        rename_run(_name(run, exports))
        return _complete(run)


@flow(name="whattree rebuild", flow_run_name="rebuild", persist_result=False)
def rebuild(store: str = "", settings: dict[str, Any] | None = None) -> Tally:
    """Make again, from the store alone, whatever is stale or damaged."""
    with start_rebuild(_opened(store, settings)) as begun:
        return _complete(begun.run)


def _opened(store: str, settings: dict[str, Any] | None) -> Store:
    root = default_store(store)
    if settings:
        return Store(root, load_settings(root, settings))
    return store_with_good_settings(root)[0]


def _complete(run: Run) -> Tally:
    settings = run.store.settings
    with worker_processes(settings.run, run.progress.remaining), task_runner(settings) as runner:
        shown = ProgressArtifact(run.progress)

        def fan_out(works: list[Work]) -> list[Outcome]:
            outcomes = FanOut(settings, run.progress, runner).run(works)
            shown.update()
            return outcomes

        try:
            run.complete(fan_out)
            shown.update()
        finally:
            summarise_run(run.store, run.tally)
    return run.tally


def complete_ingest(run: Run, paths: Sequence[Path], *, retry: bool) -> Tally:
    """Complete a run that this process has begun, as a run of `ingest`."""
    exports = [str(path.absolute()) for path in paths]
    return _complete_as(ingest, run, _name(run, paths), paths=exports, retry=retry)


def complete_rebuild(run: Run) -> Tally:
    """Complete a run that this process has begun, as a run of `rebuild`."""
    return _complete_as(rebuild, run, "rebuild")


def _complete_as(shown: Flow[..., Tally], run: Run, name: str, **parameters: Any) -> Tally:
    """The run gets the flow's name, parameters and any deployment, so the UI can retry it."""

    @flow(name=shown.name, flow_run_name=lambda: name, persist_result=False)
    @wraps(shown.fn)
    def begun(*_: Any, **__: Any) -> Tally:
        return _complete_begun()

    root = run.store.root
    parameters |= {"store": str(root), "settings": options_given(root, run.store.settings)}
    token = _begun.set(run)
    try:
        run_flow(begun, flow_run=_deployed_run(shown, parameters), parameters=parameters)
    finally:
        _begun.reset(token)
    return run.tally


def _complete_begun() -> Tally:
    return _complete(_begun.get())


def _deployed_run(shown: Flow[..., Tally], parameters: dict[str, Any]) -> FlowRun | None:
    if FlowRunContext.get() is None:  # Otherwise it is a subflow, and its parent is retried.
        with get_client(sync_client=True) as client, suppress(ObjectNotFound):
            deployed = client.read_deployment_by_name(f"{shown.name}/{shown.fn.__name__}")
            return client.create_flow_run_from_deployment(
                deployed.id, parameters=parameters, state=Pending()
            )
    return None


def _name(run: Run, exports: Sequence[Path]) -> str:
    names = ", ".join(path.name for path in exports[:_NAMED_EXPORTS])
    more = "…" if exports[_NAMED_EXPORTS:] else ""
    return f"{run.reading.post_count if run.reading else 0} posts from {names}{more}"
