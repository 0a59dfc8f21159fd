"""A run from files, or from the store alone, to findings. The flows take the same steps."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from whattree.schemas.errors import UsageError
from whattree.schemas.looks import Look, is_deeper
from whattree.schemas.message import Message
from whattree.schemas.post import Reject
from whattree.tasks.common.progress import Progress
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines import engine_for
from whattree.tasks.ingest import cohorts
from whattree.tasks.ingest.authors import is_barred, join_authors
from whattree.tasks.ingest.erasing import erase_returned
from whattree.tasks.ingest.history import recorded
from whattree.tasks.ingest.pick import Batch, Picker
from whattree.tasks.ingest.plan import Plan, plan_for, waiting_notes
from whattree.tasks.ingest.publish import publish
from whattree.tasks.ingest.refresh import refresh
from whattree.tasks.ingest.stale import TEXT, find_stale
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ingest.work import Outcome, Work, effort_of, process_chunk
from whattree.tasks.ingest.workers import CRASHED, dismiss_workers
from whattree.tasks.reading import Reading, read_exports
from whattree.tasks.reading.mapping import remember
from whattree.tasks.store import Store
from whattree.tasks.store.quarantine import LOST, Quarantine
from whattree.tasks.store.scratch import scratch_folder
from whattree.tasks.video import fetch_speech_model

log = logging.getLogger(__name__)

Executor = Callable[[list[Work]], list[Outcome]]
"""Takes the posts of one batch apart, and advances the run's progress."""

_CAUSES_SHOWN = 10
_LATER_STAGES: dict[Look, str] = {
    "pictures": "Posts' other pictures",
    "trees": "Posts' whole trees",
}


class Run:
    """A run under way: its exports are read, and `complete` does the rest.

    One with exports also reads stale text again. One with none is a rebuild, and does what is
    costly as well. The exports' pictures are read in stages, each of which ends in findings:
    covers, other pictures, whole trees. The store says what is left, so any run can take it up.
    """

    def __init__(self, store: Store, reading: Reading | None, *, retry: bool) -> None:
        self.store, self.reading = store, reading
        self.job, self.tally = Job(store.root, store.settings), Tally()
        found = store.snapshot()
        self._quarantine = Quarantine(found)
        failed = {} if retry else self._quarantine.posts()
        crashed = {key: reason for key, reason in failed.items() if CRASHED in reason}
        lost = self._quarantine.posts(LOST)
        self._picker = Picker(store, self.job, self.tally, crashed, lost, staged=True)
        if reading:
            self._count_in(reading)
        self._mark = found.manifest().marks.get(TEXT)
        with found.connect() as con:
            mark = self._mark if reading else None  # A rebuild takes nothing on trust.
            self.plan: Plan = plan_for(con, self._picker.current, mark, rebuilding=reading is None)
        besides = sum(not (reading and reading.has_post(key)) for key in self.plan.ids)
        self.progress = Progress("Posts", (reading.post_count if reading else 0) + besides)
        self._prepared: set[tuple[str, bool]] = set()
        self._done: set[str] = set()
        self._deepened: set[str] = set()
        self._batches = self._pick_batches()

    def advance_to_work(self) -> list[Work]:
        """Publish the batches that need no engine, up to one that does. Gives that one's work."""
        first = list(islice(self._batches, 1))
        self._batches = chain(first, self._batches)
        return first[0].works if first else []

    def complete(self, executor: Executor | None = None) -> Tally:
        """Take each batch apart and publish it, then bring the findings up to date."""
        self.progress.start_clock()
        for batch in self._batches:
            self._publish(batch, (executor or self._in_this_process)(batch.works))
        self._refresh()
        if self.reading and (self.plan.stale.text or self.plan.stale.media):
            notes = waiting_notes(find_stale(self.store, self._picker.current))
            self.tally.warnings[:0] = [note for _, note in notes.values()]
        return self.tally

    def _count_in(self, reading: Reading) -> None:
        forgotten, tally = self._picker.forgotten, self.tally

        def is_forgotten(reject: Reject) -> bool:
            author = reject.author_id, reject.author_name
            return forgotten.has_post(reject.post_id) or is_barred(forgotten, *author)

        tally.read, tally.warnings = reading.rows_read, list(reading.warnings)
        tally.set_aside = sum(reject.row is not None for reject in reading.rejects)
        tally.rejects = [reject for reject in reading.rejects if not is_forgotten(reject)]
        tally.forgotten = len(reading.rejects) - len(tally.rejects)
        self._picker.returned.posts.update(
            reject.post_id
            for reject in reading.rejects
            if reject.post_id and is_forgotten(reject) and not forgotten.has_post(reject.post_id)
        )
        self._quarantine.reread({str(file.path) for file in reading.files}, tally.rejects)

    def _in_this_process(self, works: list[Work]) -> list[Outcome]:
        outcome = process_chunk(works)
        self.progress.advance(len(works), effort=effort_of(works))
        return [outcome]

    def _pick_batches(self) -> Iterator[Batch]:
        """The batches that have posts to take apart. The others are published on the way."""
        if overwrite := cohorts.opened(self.store, self.plan.stale.text):
            self.store.commit(overwrite=overwrite)
        arrived = self._picker.batches(self.reading.arrivals() if self.reading else ())
        yield from self._with_work(chain(arrived, self._stale_batches()))
        self._close()
        settings = self.store.settings
        for depth, label in _LATER_STAGES.items():
            if not settings.media or is_deeper(depth, settings.look):
                return
            if ids := self._picker.shallower_than(depth):
                self._refresh()
                log.info("The findings so far are published. Next: %s", label.lower())
                self.progress.restart(label, len(ids))
                yield from self._with_work(self._picker.deeper_batches(ids, depth))

    def _refresh(self) -> None:
        dismiss_workers()  # The findings need the memory.
        refresh(self.store, new_posts=len(self._done))

    def _with_work(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        for batch in batches:
            self.progress.skip(batch.size - len(batch.works), beside=len(batch.works))
            if not batch.works:
                self._publish(batch, [])
                continue
            self.progress.foresee(len(batch.works), effort_of(batch.works))
            for work in batch.works:
                need = (work.job.settings.engine, bool(work.files))
                if need not in self._prepared:
                    work.engine.prepare(media=need[1])
                    self._prepared.add(need)
                    self.progress.start_clock()  # That may have been a download.
                if any(item.kind != "image" for item in work.files):
                    fetch_speech_model(work.post, work.job.settings)
            yield batch

    def _stale_batches(self) -> Iterator[Batch]:
        left = [key for key in self.plan.ids if key not in self._done]
        self.progress.total = self.progress.done + len(left)
        if left:
            log.info("Reading %d stored posts again, as they are out of date", len(left))
        yield from self._picker.stale_batches(left, self.plan.look)
        if self._mark != self._picker.current.mark:
            waiting = self.plan.stale.costly.intersection(self.plan.stale.text) - self._done
            yield from self._picker.opinion_batches(sorted(waiting))

    def _publish(self, batch: Batch, outcomes: list[Outcome]) -> None:
        """Commit a batch. If the run must stop, what is done is committed first."""
        done = publish(batch, outcomes, self.store, self.job, self._quarantine, self.tally)
        (self._deepened if batch.deepens else self._done).update(done)
        self.tally.deepened = len(self._deepened - self._done)
        if self._prepared or batch.recommented:
            engine_for(self.job).flush()
        if stop := next((outcome.stop for outcome in outcomes if outcome.stop), None):
            raise stop

    def _close(self) -> None:
        """Commit that the text is up to date, but for what waits and what failed; and all else
        that the exports told of.
        """
        store, behind = self.store, set(self.plan.stale.text) - self._done
        if self.reading:
            files = [str(file.path) for file in self.reading.files if file.rows]
            self._quarantine.reread((), self._picker.refused)
            self.tally.rejects += self._picker.refused
            self.tally.warnings[:0] = self._picker.warnings()
            self._quarantine.regained(files, self._picker.arrived)
        waiting = behind & self.plan.stale.costly
        failed = (behind - waiting) | set(self._quarantine.posts())
        overwrite = self._quarantine.changes() | cohorts.closed(store, waiting, failed)
        mark = self._picker.current.mark
        if overwrite or self._mark != mark:
            store.commit(overwrite=overwrite, marks={TEXT: mark})
        erase_returned(store, self._picker.returned.posts, self._picker.returned.media)
        profiles = self.reading.profiles if self.reading else []
        self.tally.profiles, self.tally.joined = len(profiles), join_authors(store, profiles)
        if self.reading:
            remember(store.paths.mappings, self.reading.mappings)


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

    `retry` lifts the bar on crashers.
    """
    began = time.monotonic()
    store.check()  # Before the exports are read, which may take minutes.
    with (
        scratch_folder(store.paths.scratch) as scratch,
        read_exports(
            paths,
            store.settings,
            store.paths.media,
            skip=skip,
            remembered=store.paths.mappings,
            scratch=scratch,
        ) as read,
    ):
        if read.is_empty and skip is None:
            raise UsageError(nothing_readable(read, paths))
        with store.lock(), running(Run(store, read, retry=retry), kind, began) as run:
            yield run


@contextmanager
def running(run: Run, kind: str, began: float) -> Iterator[Run]:
    """Show, time and record the block as this run. `began` is by `time.monotonic`."""
    try:
        with run.progress, recorded(run.store, kind, run.tally):
            yield run
    finally:
        run.tally.seconds = round(time.monotonic() - began, 1)


def ingest(paths: Sequence[Path], store: Store, *, retry: bool = False) -> Tally:
    """The whole job in this process, one post after another."""
    with start(paths, store, retry=retry) as run:
        return run.complete()


def nothing_readable(reading: Reading, paths: Sequence[Path]) -> str:
    """Why no post came of these paths."""
    causes = [Message("{}: {}", reject.source, reject.reason) for reject in reading.rejects]
    causes = causes or [Message("{}: {}", f.path, f.note) for f in reading.files if f.note]
    lines = [Message("No posts or comments could be read from {}.", ", ".join(map(str, paths)))]
    lines += causes[:_CAUSES_SHOWN]
    advice = "`whattree ingest --dry-run` shows how each file was understood."
    return Message("{}\n{}", Message("\n  ").join(lines), advice)
