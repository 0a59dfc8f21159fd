"""A batch as mapped tasks. The flow loops over depth: a task never waits on another."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from prefect import task
from prefect.cache_policies import NONE
from prefect.futures import PrefectFuture
from prefect.task_runners import TaskRunner, ThreadPoolTaskRunner

from whattree.flows.session import expect_task_runs
from whattree.schemas.errors import StopRun, UsageError
from whattree.schemas.message import Message
from whattree.schemas.settings import Settings
from whattree.schemas.settings.run import RunSettings
from whattree.schemas.tree import Tree
from whattree.tasks.common.progress import Progress
from whattree.tasks.engines import engine_class
from whattree.tasks.ingest import work as units
from whattree.tasks.ingest.work import STOPS, Outcome, Work, effort_of, failure
from whattree.tasks.ingest.workers import Lane, call, side_by_side, text_workers
from whattree.tasks.store.gate import warm_up

_MIN_CHUNK_POSTS = 50  # So that a task's overhead is spread over many posts; set by eye.
_CHUNK_PICTURES = 16  # Quick looks in one task: well inside its timeout, though all be of text.
_MAX_BISECTIONS = 40  # Halvings in a batch: enough for five posts at fault.
_REMOTE_THREADS = 16  # A remote engine has its own, lower, limit on calls in flight.
_REMOTE_TASK_SECONDS = 3600  # Its calls time out and are retried by the engine.


# Prefect warns at every task that a thread cannot be interrupted. The worker process can.
logging.getLogger("prefect.task_runs").addFilter(
    lambda record: "running in a worker thread" not in record.getMessage()
)


class Unit(NamedTuple):
    """One task run: its name in the UI, where it runs, and its function's arguments."""

    name: str
    lane: Lane | None
    arguments: tuple[Any, ...]


class OpaqueCall:
    """A function and its arguments, wrapped so that Prefect does not walk every node in them.

    Prefect's own `quote` does that on threads, but reaches a Dask worker still wrapped.
    """

    def __init__(self, function: Callable[..., Any], unit: Unit, run: RunSettings) -> None:
        self.function, self.unit, self.run = function, unit, run


def _worth_retrying(_task: Any, _run: Any, state: Any) -> bool:
    return not isinstance(state.data, STOPS)


@task(
    task_run_name="{name}",
    cache_policy=NONE,
    persist_result=False,
    retry_condition_fn=_worth_retrying,
)
def run_unit(name: str, work: OpaqueCall) -> Any:
    """Call one unit's function in a worker process: the run's own, or a Dask worker's."""
    return call(work.unit.lane, work.run, work.function, *work.unit.arguments)


def task_runner(settings: Settings) -> TaskRunner[Any]:
    """Threads that hand their work to processes, or Dask."""
    run, remote = settings.run, engine_class(settings.engine).remote
    if not run.dask:
        threads = text_workers(run) + run.media_workers
        return ThreadPoolTaskRunner(_REMOTE_THREADS if remote else threads)
    try:
        from prefect_dask.task_runners import DaskTaskRunner
    except ImportError as error:
        raise UsageError("run.dask needs Dask: install whattree's `dask` extra.") from error
    if run.dask != "local":
        return DaskTaskRunner(address=run.dask)
    cluster = {"n_workers": text_workers(run) or 1, "threads_per_worker": 1, "memory_limit": 0}
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    return DaskTaskRunner(cluster_kwargs=cluster | loopback)


class FanOut:
    """Takes the posts of one batch apart."""

    def __init__(self, settings: Settings, progress: Progress, runner: TaskRunner[Any]) -> None:
        self.settings, self.progress, self._runner = settings, progress, runner
        self.outcomes: list[Outcome] = []
        self._bisections = 0
        self._at_once = side_by_side("text") or text_workers(settings.run) or 1

    def run(self, works: list[Work]) -> list[Outcome]:
        """Run text and quick looks in chunks, and the others as a task for each tree and level."""
        chunks = self._chunks([work for work in works if work.cheap])
        pending = self._map_chunks(chunks)
        if chunks and side_by_side("text"):
            warm_up()  # The work is in other processes, and this one would be idle.
        self._run_by_level([work for work in works if not work.cheap])
        # Chunks that run side by side end together. Counted singly, the first would seem slow.
        texts = sum(not chunk[0].files for chunk in chunks)
        uncounted: list[Work] = []
        for number, (chunk, future) in enumerate(zip(chunks, pending, strict=True), 1):
            self._collect(chunk, _result(future))
            uncounted += chunk
            if number >= texts or number % self._at_once == 0:
                self.progress.advance(len(uncounted), effort=effort_of(uncounted))
                uncounted = []
        return self.outcomes

    def _chunks(self, works: list[Work]) -> list[list[Work]]:
        run, texts = self.settings.run, [work for work in works if not work.files]
        share = math.ceil(len(texts) / self._at_once)
        size = min(run.chunk_posts, max(share, _MIN_CHUNK_POSTS))
        chunks, room = [texts[start : start + size] for start in range(0, len(texts), size)], 0
        for work in (work for work in works if work.files):
            if room < len(work.files):
                chunks.append([])
                room = _CHUNK_PICTURES
            chunks[-1].append(work)
            room -= len(work.files)
        return chunks

    def _map_chunks(self, chunks: list[list[Work]]) -> Sequence[PrefectFuture[Any]]:
        texts = [_chunk_unit(chunk, "text posts") for chunk in chunks if not chunk[0].files]
        looks = [_chunk_unit(chunk, "posts") for chunk in chunks if chunk[0].files]
        return [
            *self._map("take text posts apart", units.process_chunk, texts),
            *self._map("take a quick look", units.process_chunk, looks),
        ]

    def _collect(self, chunk: list[Work], result: Outcome | BaseException) -> None:
        """Record a chunk's outcome. One that hung or crashed is bisected to find the bad post."""
        if isinstance(result, BaseException) and not isinstance(result, STOPS) and chunk[1:]:
            self._bisections += 1
            if self._bisections > _MAX_BISECTIONS:
                stop = StopRun("Workers keep failing, whichever posts they get: {}", result)
                self.outcomes.append(Outcome(stop=stop))
                return
            halves = [chunk[: len(chunk) // 2], chunk[len(chunk) // 2 :]]
            batch = [_chunk_unit(half, "again") for half in halves]
            futures = self._map("find the post at fault", units.process_chunk, batch, retry=False)
            for half, future in zip(halves, futures, strict=True):
                self._collect(half, _result(future))
            return
        self.outcomes.append(result if isinstance(result, Outcome) else failure(chunk[0], result))

    def _run_by_level(self, works: list[Work]) -> None:
        """Understand the posts, read their open trees a level at a time, then assemble them."""
        forests: dict[int, list[Tree]] = {}
        batch = [Unit(f"{w.post.post_id}: understand", _lane(w), (w,)) for w in works]
        for index, future in enumerate(self._map("understand", units.understand_post, batch)):
            if (trees := self._checked(works[index], future)) is not None:
                forests[index] = trees
        level = 0
        while open_trees := [
            (index, at) for index, trees in forests.items() for at, t in enumerate(trees) if t.open
        ]:
            batch = [
                _level_unit(works[index], forests[index][at], level) for index, at in open_trees
            ]
            futures = self._map(f"level {level}", units.read_level, batch)
            for count, ((index, at), future) in enumerate(zip(open_trees, futures, strict=True), 1):
                if index not in forests:
                    future.wait()
                elif tree := self._checked(works[index], future):
                    forests[index][at] = tree
                else:
                    del forests[index]
                self.progress.advance(
                    0, Message("level {}, tree {} of {}", level, count, len(batch))
                )
            level += 1
        grown = [(works[index], trees) for index, trees in forests.items()]
        batch = [Unit(f"{w.post.post_id}: assemble", _lane(w), (w, trees)) for w, trees in grown]
        futures = self._map("assemble", units.assemble_post, batch)
        for (work, _), future in zip(grown, futures, strict=True):
            if outcome := self._checked(work, future):
                self.outcomes.append(outcome)
        self.progress.advance(len(works), effort=effort_of(works))

    def _checked(self, work: Work, future: PrefectFuture[Any]) -> Any:
        """The task's result; or None, with the post's failure noted."""
        result = _result(future)
        if isinstance(result, BaseException):
            self.outcomes.append(failure(work, result))
            return None
        return result

    def _map(
        self, name: str, function: Callable[..., Any], batch: list[Unit], *, retry: bool = True
    ) -> Sequence[PrefectFuture[Any]]:
        """Submit a Prefect task for each unit, with the run's retries and timeout."""
        if not batch:
            return []
        run, local = self.settings.run, not engine_class(self.settings.engine).remote
        delays = run.retry_delays if retry and local else []
        seconds = run.timeout_seconds if local else _REMOTE_TASK_SECONDS
        if local and (workers := text_workers(run)):
            # The worker process keeps the timeout. Prefect's also counts the wait for a worker.
            seconds *= workers + run.media_workers + 1
        configured = run_unit.with_options(
            name=name,
            retries=len(delays),
            retry_delay_seconds=delays or 0,
            timeout_seconds=seconds,
        )
        expect_task_runs(len(batch))
        calls = [OpaqueCall(function, unit, run) for unit in batch]
        return self._runner.map(configured, {"name": [unit.name for unit in batch], "work": calls})


def _lane(work: Work, tree: Tree | None = None) -> Lane | None:
    """The pool of worker processes for this work; None to run it on the task's thread."""
    if work.engine.remote:
        return None  # It waits on the network, and its budget is shared.
    return "media" if tree and tree.media else "text"


def _chunk_unit(chunk: list[Work], what: str) -> Unit:
    name = f"{len(chunk)} {what} from {chunk[0].post.post_id}"
    return Unit(name, "media" if chunk[0].files else "text", (chunk,))


def _level_unit(work: Work, tree: Tree, level: int) -> Unit:
    part = f"{tree.root.kind} {tree.media.media_index + 1}" if tree.media else tree.root.kind
    return Unit(f"{work.post.post_id}: {part}, level {level}", _lane(work, tree), (work.job, tree))


def _result(future: PrefectFuture[Any]) -> Any:
    """The task's value, or the exception that ended it."""
    try:
        return future.result()
    except Exception as error:
        return error
