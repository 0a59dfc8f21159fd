"""The ingest and the rebuild. Prefect is started only when there are posts to take apart.

The steps are imported late, so that its server's process can load beside them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whattree.flows.session import head_start, prefect_session

if TYPE_CHECKING:
    from whattree.flows.server import Process
    from whattree.tasks.ingest.run import Run
    from whattree.tasks.ingest.tally import Tally
    from whattree.tasks.ingest.work import Work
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
    with head_start(store.root) if _look_new(paths, store) else nullcontext() as server:
        from whattree.tasks.ingest.run import start

        with start(paths, store, retry=retry, skip=skip, kind=kind) as run:
            if not (works := run.advance_to_work()):
                return run.complete()
            with _started(run, works, server):
                from whattree.flows import batches

                return batches.complete_ingest(run, paths, retry=retry)


def rebuild(store: Store) -> list[dict[str, Any]]:
    """Make again whatever is stale or damaged. Gives a row for each thing done or left."""
    from whattree.tasks.ingest.rebuild import start_rebuild

    with start_rebuild(store) as begun:
        if works := begun.run.advance_to_work():
            with _started(begun.run, works):
                from whattree.flows import batches

                batches.complete_rebuild(begun.run)
        else:
            begun.run.complete()
    return begun.rows()


def _look_new(paths: Sequence[Path], store: Store) -> bool:
    """Whether any is newer than the store. A wrong guess costs a second, and changes nothing."""
    manifest = store.paths.manifest
    try:
        since = manifest.stat().st_mtime if manifest.exists() else 0
        return any(path.stat().st_mtime > since for path in paths)
    except OSError:
        return False


@contextmanager
def _started(run: Run, works: list[Work], server: Process | None = None) -> Iterator[None]:
    """Start Prefect's server, and beside it load its client, the workers and the findings."""
    from whattree.tasks.engines import engine_class
    from whattree.tasks.ingest.refresh import load_refresh
    from whattree.tasks.ingest.work import load_readers
    from whattree.tasks.ingest.workers import warm_text_workers, worker_processes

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
        prefect_session(run.store.root, load_the_rest, server),
    ):
        yield
