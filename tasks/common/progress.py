"""Progress of long work, on standard error."""

from __future__ import annotations

import logging
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType
from typing import Any, NamedTuple

from whattree.schemas.message import Message
from whattree.tasks.common.logs import lines_logged
from whattree.tasks.common.messages import translated

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LINES = 10  # Without a terminal: an hour's work makes a log that can be read.
_FIRST_BEAT = 2.0  # Seconds of silence after which a person wonders whether a command has hung.
_LATER_BEATS = 15.0  # Seconds. Once told, they wait longer.
_TICK = 0.25  # Seconds between looks at the clock.
_LOADING_SECONDS = 60  # First steps that take less are largely loading, and give no estimate.
_BAR_COLUMNS = 24
_MINUTES_FROM, _HOURS_FROM = 120, 7200  # Seconds.

_bars: set[Progress] = set()
_stages: list[str | Progress] = []
"""What is under way, the innermost last."""
_answered = threading.Event()


@contextmanager
def stage(name: str) -> Iterator[None]:
    """Name some work that cannot be counted, for the heartbeat and bar. Also a decorator."""
    _stages.append(name)
    try:
        yield
    finally:
        _stages.remove(name)


@contextmanager
def heartbeat(work: str) -> Iterator[None]:
    """Say which stage `work` is in, whenever nothing else has been said for a while."""
    ended, start = threading.Event(), time.monotonic()

    def beat() -> None:
        lines, due = lines_logged(), start + _FIRST_BEAT
        while not ended.wait(_TICK) and not _answered.is_set():
            now = time.monotonic()
            if _bars or lines != lines_logged():
                lines, due = lines_logged(), now + _LATER_BEATS
            elif now >= due:
                log.info("%s (%s so far)", str([work, *_stages][-1]), duration(now - start))

    _answered.clear()
    # Whoever has taken standard error over is a program, and waits without being told to.
    if sys.stderr is sys.__stderr__:
        threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def end_heartbeat() -> None:
    """Results are being printed, perhaps into a pager, and no line may fall among them."""
    _answered.set()


def duration(seconds: float) -> str:
    """In the unit that suits it, such as `3 min`."""
    if seconds < _MINUTES_FROM:
        return Message("{:.0f} s", max(seconds, 1))
    if seconds < _HOURS_FROM:
        return Message("{:.0f} min", seconds / 60)
    return Message("{:.1f} h", seconds / 3600)


class _Load(NamedTuple):
    """Steps, and the effort that they take together. An ordinary step takes 1."""

    steps: float
    effort: float


class Progress:
    """A bar on a terminal; elsewhere, a log line now and then."""

    def __init__(self, label: str, total: float | None = None) -> None:
        self.label, self.total, self.done = label, total, 0.0
        self._said = time.monotonic()
        self._lock = threading.Lock()
        self._live: Any = None
        self._note, self._needing_work = "", 1.0
        self._foreseen = self._ahead = _Load(0, 0)
        self.start_clock()

    def __enter__(self) -> Progress:
        _stages.append(self)
        if sys.stderr.isatty() and log.isEnabledFor(logging.INFO):
            from rich.console import Console
            from rich.live import Live

            if not _bars:  # The outermost draws whichever is innermost.
                self._live = Live(console=Console(stderr=True), transient=True, get_renderable=_bar)
                self._live.start(refresh=True)
            _bars.add(self)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        if self._live:
            self._live.stop()
        _bars.discard(self)
        _stages.remove(self)

    def __str__(self) -> str:
        label = Message("{} ({})", self.label, self._note) if self._note else self.label
        done = self._amount(self.done)
        if self.total:
            done += Message(" of {}", self._amount(self.total))
        left = self._time_left()
        return Message("{}: {}", translated(label), done + (left and Message(", {}", left)))

    @property
    def remaining(self) -> float:
        return (self.total or 0) - self.done

    def start_clock(self) -> None:
        """The time until now was spent on starting, and says nothing of the time left."""
        self._began, self._timed, self._pace = time.monotonic(), 0.0, 0.0
        self._cold = True

    def restart(self, label: str, total: float) -> None:
        """Count another stage of the work, from nothing."""
        with self._lock:
            self.label, self.total, self.done = label, total, 0.0
            self._foreseen = self._ahead = _Load(0, 0)
            self.start_clock()
        self.advance(0)

    def foresee(self, steps: float, effort: float) -> None:
        """Say what the next steps take together. Later ones are taken to be like all so far."""
        with self._lock:
            self._ahead = _Load(steps, effort)
            self._foreseen = _Load(self._foreseen.steps + steps, self._foreseen.effort + effort)

    def advance(self, steps: float = 1, note: str = "", *, effort: float | None = None) -> None:
        """Count `steps` more as done, in the units of `total`. Any thread may call it."""
        effort = steps if effort is None else effort
        with self._lock:
            self.done, self._note, now = self.done + steps, note, time.monotonic()
            ahead = self._ahead
            self._ahead = _Load(max(ahead.steps - steps, 0), max(ahead.effort - effort, 0))
            if steps and self._cold and now - self._began < _LOADING_SECONDS:
                self.start_clock()
            elif steps:
                self._timed += effort
                self._pace = (now - self._began) / self._timed
            self._cold = self._cold and not steps
            if not _bars and now - self._said >= _SECONDS_BETWEEN_LINES:
                self._said = now
                log.info("%s", str(self))

    def skip(self, steps: float, beside: float = 0) -> None:
        """Count steps that needed no work, and so say nothing of the pace.

        If they came `beside` so many that do need it, the rest are taken to be mixed alike.
        """
        with self._lock:
            if beside:
                self._needing_work = beside / (beside + steps)
            self.done += steps
        self.advance(0)

    def _amount(self, steps: float) -> str:
        return f"{steps:,.0f}"

    def _time_left(self) -> str:
        if not self._pace or self.remaining <= 0:
            return ""
        usual = self._foreseen.effort / self._foreseen.steps if self._foreseen.steps else 1
        later = (self.remaining - self._ahead.steps) * self._needing_work * usual
        return Message("about {} left", duration((self._ahead.effort + later) * self._pace))


class ByteProgress(Progress):
    """Of a download."""

    def _amount(self, steps: float) -> str:
        return f"{steps / 1e6:,.0f} MB"


def _bar() -> Any:
    """The innermost stage, as one line. Work that cannot be counted has a bar that pulses."""
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    now, line = ["", *_stages][-1], Table.grid(padding=(0, 1))
    total, done = (now.total, now.done) if isinstance(now, Progress) else (None, 0)
    line.add_row(ProgressBar(total, done, _BAR_COLUMNS), Text(translated(str(now))))
    return line
