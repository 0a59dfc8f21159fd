"""The ingest and the rebuild. Prefect is started only when there are posts to take apart."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from whattree.flows.session import prefect_session
from whattree.tasks.engines import engine_class
from whattree.tasks.ingest.rebuild import start_rebuild
from whattree.tasks.ingest.refresh import load_refresh
from whattree.tasks.ingest.run import Run, start
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ingest.work import Work, load_readers
from whattree.tasks.ingest.workers import warm_text_workers, worker_processes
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
        if not (works := run.advance_to_work()):
            return run.complete()
        with _started(run, works):
            from whattree.flows import batches

            return batches.complete_ingest(run, paths, retry=retry)


def rebuild(store: Store) -> list[dict[str, Any]]:
    """Make again whatever is stale or damaged. Gives a row for each thing done or left."""
    with start_rebuild(store) as begun:
        if works := begun.run.advance_to_work():
            with _started(begun.run, works):
                from whattree.flows import batches

                batches.complete_rebuild(begun.run)
        else:
            begun.run.complete()
    return begun.rows()


@contextmanager
def _started(run: Run, works: list[Work]) -> Iterator[None]:
    """Start Prefect's server, and beside it load its client, the workers and the findings."""
    settings, posts = run.store.settings, [work.post for work in works]

    def load_the_rest() -> None:
        import_module("whattree.flows.batches")
        # No sooner: on two cores they would slow the server, which everything waits for.
        if not engine_class(settings.engine).remote:
            characters = "".join({c for post in posts for c in post.title + post.body})
            warm_text_workers(load_readers, run.job, characters)
        load_refresh(run.store, "".join(post.title for post in posts))

    with (
        worker_processes(settings.run, run.progress.remaining),
        prefect_session(run.store.root, load_the_rest),
    ):
        yield
