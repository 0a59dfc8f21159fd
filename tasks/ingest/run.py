"""An ingest from files to findings. The flow takes the same steps, and fans the work out."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from whattree.schemas.errors import UsageError
from whattree.tasks.common.progress import Progress
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines import engine_for
from whattree.tasks.ingest.authors import join_authors
from whattree.tasks.ingest.history import recorded
from whattree.tasks.ingest.pick import Batch, Picker
from whattree.tasks.ingest.publish import publish
from whattree.tasks.ingest.refresh import refresh
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ingest.work import Outcome, Work, take_apart_all
from whattree.tasks.ingest.workers import CRASHED, dismiss_workers
from whattree.tasks.reading import Reading, read_exports
from whattree.tasks.reading.mapping import remember
from whattree.tasks.store import Store
from whattree.tasks.store.quarantine import Quarantine
from whattree.tasks.video import fetch_speech_model

log = logging.getLogger(__name__)

TakeApart = Callable[[list[Work]], list[Outcome]]
"""Takes the posts of one batch apart, and advances the run's progress."""

_under_way: dict[tuple[Path, int], Run] = {}
"""By store and thread."""


class Run:
    """One ingest under way: its exports are read, and `complete` does the rest."""

    def __init__(self, store: Store, reading: Reading, progress: Progress, *, retry: bool) -> None:
        self.store, self.reading, self.progress = store, reading, progress
        self.job = Job(store.root, store.settings)
        self.tally = Tally(
            read=reading.rows_read,
            set_aside=sum(reject.row is not None for reject in reading.rejects),
            rejects=list(reading.rejects),
            warnings=list(reading.warnings),
        )
        self._quarantine = Quarantine(store)
        self._quarantine.reread({str(file.path) for file in reading.files}, reading.rejects)
        failed = {} if retry else self._quarantine.posts()
        crashed = {key: reason for key, reason in failed.items() if CRASHED in reason}
        self._picker = Picker(store, self.job, self.tally, crashed)
        self._prepared: set[tuple[str, bool]] = set()
        self._batches = self._pick_batches()

    def has_work(self) -> bool:
        """Whether any post is to be taken apart."""
        first = list(islice(self._batches, 1))
        self._batches = chain(first, self._batches)
        return bool(first)

    def complete(self, take_apart: TakeApart | None = None) -> Tally:
        """Take each batch apart and publish it, then bring the findings up to date."""
        for batch in self._batches:
            self._publish(batch, (take_apart or self._in_this_process)(batch.works))
        dismiss_workers()  # The findings need the memory.
        overwrite = self._quarantine.changes()
        if overwrite or not self.store.exists():
            self.store.commit(overwrite=overwrite)
        self.tally.profiles = len(self.reading.profiles)
        self.tally.joined = join_authors(self.store, self.reading.profiles)
        remember(self.store.paths.mappings, self.reading.mappings)
        refresh(self.store)
        return self.tally

    def _in_this_process(self, works: list[Work]) -> list[Outcome]:
        outcome = take_apart_all(works)
        self.progress.advance(len(works))
        return [outcome]

    def _pick_batches(self) -> Iterator[Batch]:
        """The batches that have posts to take apart. The others are published on the way."""
        for batch in self._picker.batches(self.reading.arrivals()):
            self.progress.advance(batch.size - len(batch.works))
            if not batch.works:
                self._publish(batch, [])
                continue
            for work in batch.works:
                need = (work.job.settings.engine, work.media_count > 0)
                if need not in self._prepared:
                    work.engine.prepare(media=need[1])
                    self._prepared.add(need)
                fetch_speech_model(work.post, work.job.settings)
            yield batch

    def _publish(self, batch: Batch, outcomes: list[Outcome]) -> None:
        """Commit a batch. If the run must stop, what is done is committed first."""
        publish(batch, outcomes, self.store, self.job, self._quarantine, self.tally)
        if self._prepared or batch.recommented:
            engine_for(self.job).flush()
        if stop := next((outcome.stop for outcome in outcomes if outcome.stop), None):
            raise stop


@contextmanager
def start(
    paths: Sequence[Path],
    store: Store,
    *,
    retry: bool = False,
    skip: Callable[[Path], bool] | None = None,
    kind: str = "ingest",
) -> Iterator[Run]:
    """Read the exports, hold the store for writing, and record the run as one of this `kind`.

    `retry` lifts the bar on crashers. Like the store's lock it is re-entrant: the flow joins the
    run that its caller began in order to learn whether Prefect is needed at all.
    """
    if (key := (store.root, threading.get_ident())) in _under_way:
        yield _under_way[key]
        return
    began = time.monotonic()
    with read_exports(
        paths, store.settings, store.root / "media", skip=skip, remembered=store.paths.mappings
    ) as reading:
        if reading.is_empty and skip is None:
            raise UsageError(nothing_readable(reading, paths))
        with store.lock(), Progress("Posts", reading.post_count) as progress:
            run = _under_way[key] = Run(store, reading, progress, retry=retry)
            try:
                with recorded(store, kind, run.tally):
                    yield run
            finally:
                del _under_way[key]
                run.tally.seconds = round(time.monotonic() - began, 1)


def ingest(paths: Sequence[Path], store: Store, *, retry: bool = False) -> Tally:
    """The whole job in this process, one post after another."""
    with start(paths, store, retry=retry) as run:
        return run.complete()


def nothing_readable(reading: Reading, paths: Sequence[Path]) -> str:
    """Why no post came of these paths."""
    causes = [f"{reject.source}: {reject.reason}" for reject in reading.rejects]
    causes += [f"{file.path}: {file.note}" for file in reading.files if file.note and not causes]
    lines = [f"No posts or comments could be read from {', '.join(map(str, paths))}.", *causes[:10]]
    return "\n  ".join(lines) + "\n`whattree ingest --dry-run` shows how each file was understood."
