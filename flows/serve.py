"""A server, a worker and the deployments for one store. Run as a module, this is the worker."""

from __future__ import annotations

import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import yaml

from whattree.flows.deployments import POOL, prefect_file
from whattree.flows.server import STOP_SECONDS, Server, running_server
from whattree.schemas.errors import UsageError, WhattreeError
from whattree.tasks.common.orphans import end_with
from whattree.tasks.common.proxies import settle_proxies
from whattree.tasks.store import Store

log = logging.getLogger(__name__)

# Both were set by eye.
_POLL_SECONDS = 1  # Between looks at the server and the worker.
_RESTART_SECONDS = 5  # Before a new worker starts, so that a failing one does not spin.


def serve(store: Store, port: int, ready: Callable[[str], None]) -> None:
    """Run until interrupted, starting the worker again if it dies. `ready` gets the UI's URL."""
    settle_proxies()
    os.environ.pop("PREFECT_API_KEY", None)
    os.environ.pop("PREFECT_API_URL", None)
    if url := running_server(store.root):
        raise UsageError("This store is already served at {}.", url.removesuffix("/api"))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    log.info("Starting Prefect's server")
    server = Server(store.root, port=port, full=True)
    os.environ.update(
        PREFECT_API_URL=server.url, PREFECT_HOME=str(server.home), PYTHONIOENCODING="utf-8"
    )
    worker = None
    try:
        server.wait()
        _deploy(store, server)
        with server.announced():
            worker = _start_worker(server.home)
            ready(server.url.removesuffix("/api"))
            while server.process.poll() is None:
                time.sleep(_POLL_SECONDS)
                if worker.poll() is not None:
                    log.warning("The worker ended; starting another. Its log is in %s", server.home)
                    _end_group(worker)
                    time.sleep(_RESTART_SECONDS)
                    worker = _start_worker(server.home)
        raise WhattreeError("Prefect's server ended; see {}.", server.home / "server.log")
    except KeyboardInterrupt:
        log.info("Stopping")
    finally:
        if worker:
            worker.terminate()
            with suppress(subprocess.TimeoutExpired):
                worker.wait(STOP_SECONDS)
            _end_group(worker)
        server.stop()


def _deploy(store: Store, server: Server) -> None:
    """Create the work pool, deploy the flows and install the automations."""
    log.info("Deploying the flows")
    from prefect.client.orchestration import get_client
    from prefect.client.schemas.actions import WorkPoolCreate
    from prefect.exceptions import ObjectAlreadyExists
    from prefect.settings import PREFECT_API_URL, temporary_settings
    from prefect.workers.process import ProcessWorker

    from whattree.flows.control import install

    content = prefect_file(str(store.root), store.settings)
    (server.home / "prefect.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    template = ProcessWorker.get_default_base_job_template()
    with temporary_settings({PREFECT_API_URL: server.url}), get_client(sync_client=True) as client:
        with suppress(ObjectAlreadyExists):
            pool = WorkPoolCreate(name=POOL, type="process", base_job_template=template)
            client.create_work_pool(pool)
        command = [sys.executable, "-m", "prefect", "--no-prompt", "deploy", "--all"]
        done = subprocess.run(
            command,
            cwd=server.home,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode:
            raise WhattreeError("The flows could not be deployed:\n{}{}", done.stdout, done.stderr)
        install(client, POOL)


def _start_worker(home: Path) -> subprocess.Popen[bytes]:
    with (home / "worker.log").open("wb") as output:
        return subprocess.Popen(
            [sys.executable, "-m", __name__, str(os.getpid())],
            cwd=home,
            # A line for each task would make the log huge. The UI has them, and is pruned.
            env={"PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "WARNING"} | os.environ,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )


def _end_group(worker: subprocess.Popen[bytes]) -> None:
    """End the worker and the runs that it started."""
    worker.kill()
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker.pid, signal.SIGKILL)
    worker.wait()


def _work(parent: int) -> None:
    """Run a Prefect worker that ends, with its runs, when the process `parent` does."""
    import asyncio

    import psutil
    from prefect.workers.process import ProcessWorker

    def end() -> None:
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
        os._exit(1)

    end_with(parent, end)
    signal.signal(signal.SIGTERM, lambda *_: end())
    asyncio.run(ProcessWorker(work_pool_name=POOL, name="whattree serve").start())


if __name__ == "__main__":
    _work(int(sys.argv[1]))
