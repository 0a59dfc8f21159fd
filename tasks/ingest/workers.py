"""Worker processes: they use every core, and a post that hangs or crashes takes only one down."""

from __future__ import annotations

import math
import multiprocessing
import os
import queue
import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from typing import Any, Literal, TypeVar

from whattree.schemas.message import Message
from whattree.schemas.settings.run import RunSettings
from whattree.tasks.common.orphans import end_with
from whattree.tasks.common.startup import collect_seldom

CRASHED = "it crashed its worker process"

_POSTS_A_WORKER = 200  # Starting one costs about as much as taking so many posts apart.

Lane = Literal["text", "media"]
T = TypeVar("T")


class WorkerCrashError(RuntimeError):
    """The process died while it did this work."""


class _Pool:
    """Processes that are lent out one at a time, so that each can be ended alone."""

    def __init__(self, size: int, env: dict[str, str]) -> None:
        self.size, self.env = size, env
        self._all: list[Any] = []
        self._closed = False
        self._idle: queue.LifoQueue[Any] = queue.LifoQueue()
        for _ in range(size):
            self._idle.put(None)

    def call(self, timeout: float | None, function: Callable[..., T], *arguments: Any) -> T:
        from loky import BrokenProcessPool

        worker = self._idle.get()
        try:
            worker = worker or self._start()
            future = worker.submit(function, *arguments)
            try:
                future.exception(timeout)
            except TimeoutError:
                hung, worker = worker, None
                hung.shutdown(kill_workers=True)
                raise TimeoutError(Message("no result after {:g} s", timeout)) from None
            return future.result()
        except BrokenProcessPool as error:
            broken, worker = worker, None
            broken.shutdown(kill_workers=True)
            raise WorkerCrashError(
                Message("{}; `ingest --retry` tries it again", CRASHED)
            ) from error
        finally:
            self._idle.put(worker)

    def start_all(self, function: Callable[..., object], *arguments: Any) -> None:
        """Start every process on this call, and wait for none. The pool must be idle."""
        for worker in [self._idle.get() or self._start() for _ in range(self.size)]:
            worker.submit(function, *arguments)
            self._idle.put(worker)

    def close(self) -> None:
        self._closed = True
        for worker in self._all:
            worker.shutdown(kill_workers=True)

    def _start(self) -> Any:
        from loky import ProcessPoolExecutor

        if self._closed:
            raise RuntimeError("the run has ended")
        worker = ProcessPoolExecutor(1, initializer=_begin, initargs=(os.getpid(),), env=self.env)
        self._all.append(worker)
        return worker


_pools: dict[Lane, _Pool] = {}


def text_workers(settings: RunSettings) -> int:
    """How many processes take text apart."""
    if settings.workers is not None:
        return settings.workers
    from loky import cpu_count

    return min(cpu_count(), 8)


@contextmanager
def worker_processes(settings: RunSettings, posts: float = math.inf) -> Iterator[None]:
    """Within the block, `call` runs its work in other processes: no more than `posts` repay."""
    if _pools or settings.dask or not (count := text_workers(settings)):
        yield
        return
    if posts < count * _POSTS_A_WORKER:
        count = max(1, math.ceil(posts / _POSTS_A_WORKER))
    _pools["text"] = _Pool(count, {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"})
    _pools["media"] = _Pool(settings.media_workers, _media_environment(settings))
    try:
        yield
    finally:
        while _pools:
            _pools.popitem()[1].close()


def side_by_side(lane: Lane) -> int:
    """How many processes the lane has in this run; 0 if the run keeps none of its own."""
    return _pools[lane].size if _pools else 0


def warm_text_workers(function: Callable[..., object], *arguments: Any) -> None:
    """Have each load what it will need while the caller goes on. What fails is met again later."""
    if _pools:
        _pools["text"].start_all(function, *arguments)


def dismiss_workers() -> None:
    """End the run's worker processes, and so give back the memory of their models.

    Further work starts new ones.
    """
    for lane, pool in _pools.items():
        pool.close()
        _pools[lane] = _Pool(pool.size, pool.env)


def call(
    lane: Lane | None, settings: RunSettings, function: Callable[..., T], *arguments: Any
) -> T:
    """Run a function in one of the lane's processes; here, if it has none."""
    pool = None
    if lane and settings.workers != 0:
        pool = _dask_workers_own() if settings.dask else _pools.get(lane)
    if pool is None:
        return function(*arguments)
    return pool.call(settings.timeout_seconds, function, *arguments)


def call_apart(settings: RunSettings, function: Callable[..., T], *arguments: Any) -> T:
    """Run a function in a process that ends with it: nothing else gives a model's memory back."""
    if settings.workers == 0:
        return function(*arguments)
    with closing(_Pool(1, {})) as pool:
        return pool.call(None, function, *arguments)


@cache
def _dask_workers_own() -> _Pool:
    """A process for each busy thread of a Dask worker, which keeps its models from run to run.

    Dask cannot end a hung task, and would try a post that crashes on one worker after another.
    """
    multiprocessing.current_process().daemon = False  # A nanny's child could start none.
    return _Pool(os.cpu_count() or 1, {})


def _media_environment(settings: RunSettings) -> dict[str, str]:
    """A media worker has one picture at a time, so it may use its whole share of the cores."""
    from loky import cpu_count

    threads = max(1, cpu_count(only_physical_cores=True) // settings.media_workers)
    wanted = {"OMP_NUM_THREADS": str(threads), "OMP_WAIT_POLICY": "PASSIVE"}
    return {name: os.environ.get(name, value) for name, value in wanted.items()}


def _begin(parent: int) -> None:
    from whattree.tasks.common.logs import log_to_stderr

    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    # Loky restarts a worker whose memory grows, which here would only load the models again.
    import loky.process_executor

    loky.process_executor._USE_PSUTIL = False
    log_to_stderr()
    end_with(parent)
