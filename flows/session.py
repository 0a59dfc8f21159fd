"""Connecting a run to a Prefect server: the team's, `whattree serve`'s, or one for this run."""

from __future__ import annotations

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from whattree.flows.server import Process, Server, running_server, spawn
from whattree.schemas.errors import WhattreeError
from whattree.tasks.common.progress import stage
from whattree.tasks.common.proxies import settle_proxies
from whattree.tasks.common.startup import loading

log = logging.getLogger(__name__)

_RECORDING_SECONDS = 15  # The longest wait at exit for each of logs and events.
_STALL_SECONDS = 3  # The server records once a second. An interrupted task run never ends.
_POLL_SECONDS = 0.1

_submitted = 0


@contextmanager
def head_start(store: Path) -> Iterator[Process | None]:
    """The process for a server that `prefect_session` will probably have to start."""
    if _in_a_flow() or running_server(store):
        yield None
        return
    with spawn() as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def prefect_session(
    store: Path, meanwhile: Callable[[], object] | None = None, process: Process | None = None
) -> Iterator[None]:
    """Flows that are called in the block report to a server, which is started if need be.

    Outside a flow, `meanwhile` is called before the server is waited for.
    """
    settle_proxies()
    if _in_a_flow():
        yield
        return
    url = running_server(store)
    server = None if url else Server(store, process=process)
    try:
        if server:
            log.info("Starting Prefect")
        with stage("Waiting for Prefect"), loading():  # Its import takes as long as its server.
            from prefect.context import SyncClientContext
            from prefect.settings import PREFECT_API_URL, temporary_settings

            if meanwhile:
                meanwhile()
            if server:
                server.wait()
        with temporary_settings({PREFECT_API_URL: server.url if server else url}):
            _check_connection()
            with SyncClientContext.get_or_create():  # Each new client would load the certificates.
                began, before = datetime.now(UTC), _submitted
                try:
                    yield
                finally:
                    _flush()
                    if server:
                        _await_task_runs(_submitted - before, began)
    finally:
        if server:
            server.stop()


def expect_task_runs(count: int) -> None:
    """So many more are being submitted. A run's own server is stopped once it has them all."""
    global _submitted
    _submitted += count


def _in_a_flow() -> bool:
    if "prefect" not in sys.modules:
        return False
    from prefect.context import FlowRunContext

    return FlowRunContext.get() is not None


def _check_connection() -> None:
    from prefect.client.orchestration import get_client

    with get_client(sync_client=True) as client:
        if error := client.api_healthcheck():
            raise WhattreeError(
                "The Prefect server at {} does not answer ({}). Start it, or unset "
                "PREFECT_API_URL to run with no server.",
                client.api_url,
                error,
            )


def _flush() -> None:
    """Send the logs and events that are queued."""
    try:  # These are Prefect's insides. If they change, only the UI's last lines are lost.
        from prefect.events.worker import EventsWorker
        from prefect.logging.handlers import APILogWorker

        APILogWorker.drain_all(timeout=_RECORDING_SECONDS)
        EventsWorker.drain_all(timeout=_RECORDING_SECONDS)
    except (ImportError, AttributeError, TypeError) as error:
        log.warning("With this Prefect, its UI may lack the run's last lines (%s).", error)


def _await_task_runs(count: int, since: datetime) -> None:
    """Before a server stops, let it record the last task runs."""
    import httpx
    from prefect.client.orchestration import get_client

    final = {"type": {"any_": ["COMPLETED", "FAILED", "CRASHED"]}}
    ours = {"task_runs": {"state": final, "expected_start_time": {"after_": since.isoformat()}}}
    route: Any = "/task_runs/count"  # The client has no call for it.
    recorded, moved = 0, time.monotonic()
    with get_client(sync_client=True) as client, suppress(httpx.HTTPError):
        while (now := client.request("POST", route, json=ours).json()) < count:
            if now > recorded:
                recorded, moved = now, time.monotonic()
            elif time.monotonic() > moved + _STALL_SECONDS:
                return
            time.sleep(_POLL_SECONDS)
