"""A store's own Prefect server, on loopback. Run as a module, this is the server's process."""

from __future__ import annotations

import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from whattree.schemas.errors import UsageError, WhattreeError
from whattree.tasks.common.files import cache_folder, staging
from whattree.tasks.common.orphans import end_with
from whattree.tasks.common.proxies import settle_proxies
from whattree.tasks.common.startup import collect_seldom, loading

HOST = "127.0.0.1"
# These were set by eye.
_START_SECONDS = 300  # A first start also migrates the database.
STOP_SECONDS = 10  # From asking a process to end until it is killed.
_POLL_SECONDS = 0.05
_HEALTH_SECONDS = 2  # For the reply to a health check.
_SHUTDOWN_SECONDS = 2  # For open requests to finish.

_SERVING = "serving.json"
# What Prefect's server imports, but for Prefect itself, which reads its settings as it loads.
_LIBRARIES = ("uvicorn", "httpx", "fastapi", "sqlalchemy.orm", "docket")

_ENVIRONMENT = {
    # Relative to the server's working directory, so that the store's path may hold anything.
    "PREFECT_SERVER_DATABASE_CONNECTION_URL": "sqlite+aiosqlite:///prefect.db",
    "PREFECT_SERVER_DATABASE_TIMEOUT": "60",
    # With the defaults, task runs are recorded slowly and the last ones are lost at exit.
    "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_BATCH_SIZE": "200",
    "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_READ_BATCH_SIZE": "200",
    # Prefect rounds this down to whole seconds, and at 0 it spins on a core.
    "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_FLUSH_INTERVAL": "1",
    "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
}
# One run's server has no blocks to offer, and no deployed runs for an automation to watch.
_FOR_ONE_RUN = {
    "PREFECT_SERVER_REGISTER_BLOCKS_ON_START": "false",
    "PREFECT_SERVER_MEMOIZE_BLOCK_AUTO_REGISTRATION": "false",  # It would import every plugin.
    "PREFECT_SERVER_SERVICES_TRIGGERS_ENABLED": "false",
}


Process = subprocess.Popen[bytes]


def spawn() -> Process:
    """A process that loads a server's libraries, and touches no file until `Server` is given it."""
    settle_proxies()  # It inherits them.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(os.getpid())],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


class Server:
    """A server process that ends with the one that started it."""

    def __init__(
        self, store: Path, *, port: int = 0, full: bool = False, process: Process | None = None
    ) -> None:
        self.home = store / "prefect"
        self.home.mkdir(parents=True, exist_ok=True)
        self.port = _free_port(port)
        self.url = f"http://{HOST}:{self.port}/api"
        self._new = not (self.home / "prefect.db").exists()
        environment = _ENVIRONMENT | {"PREFECT_HOME": str(self.home)}
        if self._new and _template().is_file():
            with staging(self.home / "prefect.db") as staged:
                shutil.copyfile(_template(), staged)
        if (revision := _revision(self.home / "prefect.db")) and revision == _revision(_template()):
            environment["PREFECT_SERVER_DATABASE_MIGRATE_ON_START"] = "false"
        environment |= {"PREFECT_API_URL": self.url, "PREFECT_SERVER_UI_API_URL": "/api"}
        if not full:
            environment |= _FOR_ONE_RUN
        self.process = process or spawn()
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as orders:  # If it has died, `wait` says so.
            orders.write(json.dumps([self.port, full, environment]).encode())

    def wait(self) -> None:
        """Block until the server answers. Raises `WhattreeError` if it dies or takes too long."""
        deadline = time.monotonic() + _START_SECONDS
        while not is_up(self.url):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise WhattreeError(
                    "Prefect's server did not start; see {}. {} holds only the history of runs, "
                    "and can be deleted.",
                    self.home / "server.log",
                    self.home,
                )
            time.sleep(_POLL_SECONDS)
        if self._new and not _template().is_file():
            with suppress(OSError, sqlite3.Error):
                self._keep_template()

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    @contextmanager
    def announced(self) -> Iterator[None]:
        """Within the block, other commands on this store use this server."""
        (self.home / _SERVING).write_text(json.dumps({"url": self.url, "home": str(self.home)}))
        try:
            yield
        finally:
            (self.home / _SERVING).unlink(missing_ok=True)

    def _keep_template(self) -> None:
        """Save the empty, migrated database: the next store is spared the migrations."""
        with (
            staging(_template()) as staged,
            closing(sqlite3.connect(self.home / "prefect.db")) as source,
            closing(sqlite3.connect(staged)) as copy,
        ):
            source.backup(copy)


def running_server(store: Path) -> str | None:
    """The API that this store's runs go to: PREFECT_API_URL, or that of `whattree serve`."""
    if url := os.environ.get("PREFECT_API_URL"):
        return url
    with suppress(OSError, ValueError, KeyError):
        serving = json.loads((store / "prefect" / _SERVING).read_text())
        if serving["home"] == str(store / "prefect") and is_up(serving["url"]):
            return str(serving["url"])
    return None


def is_up(url: str) -> bool:
    """Whether a loopback server answers. No proxy is asked."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(f"{url}/health", timeout=_HEALTH_SECONDS):
            return True
    except OSError:
        return False


def _template() -> Path:
    return cache_folder() / f"prefect-{version('prefect')}.db"


def _revision(database: Path) -> str | None:
    """The last migration that a database of Prefect's has had."""
    if database.is_file():
        with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as con:
            return con.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0]
    return None


def _free_port(wanted: int) -> int:
    """`wanted` if it is free, or any free port for 0. Raises `UsageError` otherwise."""
    with socket.socket() as probe:
        if os.name != "nt":  # There it would let a port that is in use pass for free.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, wanted))
        except OSError as error:
            raise UsageError("Port {} is in use. Choose another with --port.", wanted) from error
        return int(probe.getsockname()[1])


def _serve(parent: int) -> None:
    def end() -> None:
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_SHUTDOWN_SECONDS + 1)
        os._exit(1)

    collect_seldom()
    end_with(parent, end)
    with loading():
        with suppress(Exception):  # It is met again below, where it is logged.
            for library in _LIBRARIES:
                import_module(library)
        port, full, environment = json.load(sys.stdin)
        os.environ.update(environment)
        os.chdir(environment["PREFECT_HOME"])
        with Path("server.log").open("wb") as log:
            for stream in (sys.stdout, sys.stderr):
                os.dup2(log.fileno(), stream.fileno())
        import uvicorn
        from prefect.server.api.server import create_app

        app = create_app(ephemeral=not full)
    uvicorn.run(
        app, host=HOST, port=port, log_level="error", timeout_graceful_shutdown=_SHUTDOWN_SECONDS
    )


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
