"""A small record of each run, beside the data: a run with nothing new changes no table."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from whattree.tasks.common.files import write_atomically
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.store import Store

KEPT = 500


class RunRecord(BaseModel):
    """One ingest, by hand or by night."""

    kind: str
    started_at: datetime
    ended_at: datetime | None = None
    state: Literal["running", "done", "failed", "stopped", "crashed"] = "running"
    error: str | None = None
    counts: dict[str, float] = {}


def past_runs(store: Store, kind: str | None = None) -> list[RunRecord]:
    """The records, or those of one kind, oldest first."""
    records = []
    for path in sorted(store.paths.runs.glob("*.json")):
        with suppress(OSError, ValidationError):
            records.append(RunRecord.model_validate_json(path.read_bytes()))
    # Runs hold the writer's lock, so one that never ended and does not hold it has died.
    for record in records:
        if record.state == "running" and not (record is records[-1] and store.is_being_written()):
            record.state = "crashed"
    return [record for record in records if kind in (None, record.kind)]


def drop_errors(store: Store) -> None:
    """Take the messages out of the records of failed runs: one may quote a post."""
    for path in store.paths.runs.glob("*.json"):
        with suppress(OSError, ValidationError):
            if (record := RunRecord.model_validate_json(path.read_bytes())).error:
                _save(path, record.model_copy(update={"error": None}))


@contextmanager
def recorded(store: Store, kind: str, tally: Tally) -> Iterator[None]:
    """Record the block as a run. The caller holds the writer's lock."""
    record = RunRecord(kind=kind, started_at=datetime.now(UTC))
    path = store.paths.runs / f"{record.started_at:%Y%m%dT%H%M%S%f}-{os.getpid()}.json"
    _save(path, record)
    record.state = "stopped"  # Unless it ends otherwise.
    try:
        yield
        record.state = "done"
    except Exception as error:
        record.state, record.error = "failed", str(error)
        raise
    finally:
        record.ended_at = datetime.now(UTC)
        seconds = (record.ended_at - record.started_at).total_seconds()
        record.counts = tally.numbers() | {"seconds": round(seconds, 1)}
        _save(path, record)
        for old in sorted(path.parent.glob("*.json"))[:-KEPT]:
            old.unlink(missing_ok=True)


def _save(path: Path, record: RunRecord) -> None:
    with suppress(OSError):  # A full disk must be reported as the run's fault, not the record's.
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, record.model_dump_json())
