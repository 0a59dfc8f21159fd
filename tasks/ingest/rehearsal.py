"""`ingest --dry-run`: what would be read and done. Nothing is stored, fetched or sent."""

from __future__ import annotations

import dataclasses
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from whattree.schemas.errors import UsageError
from whattree.tasks.common.files import replacing
from whattree.tasks.common.wording import counted
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines import engine_for
from whattree.tasks.ingest.pick import Picker
from whattree.tasks.ingest.run import nothing_readable
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ingest.workers import text_workers
from whattree.tasks.reading import read_exports
from whattree.tasks.reading.mapping import mapping_text
from whattree.tasks.store import Store

# Rounded from the benchmarks, on a laptop's CPU.
_START_SECONDS = 25
_POST_SECONDS = 0.015
_MEDIA_SECONDS = {"image": 4.0, "video": 60.0, "audio": 20.0}


@dataclasses.dataclass
class Rehearsal:
    """How each file was understood, and the outlook in a few sentences."""

    files: list[dict[str, Any]]
    lines: list[str]


def rehearse(paths: Sequence[Path], store: Store, write_mapping: Path | None = None) -> Rehearsal:
    """Read the exports and set them beside the store. `write_mapping` names a new file to edit."""
    if write_mapping and write_mapping.exists():
        raise UsageError(f"{write_mapping} exists, and may hold your edits. Name a new file.")
    offline = store.settings.reading.model_copy(update={"download": False})
    settings = store.settings.model_copy(update={"reading": offline})
    with (
        tempfile.TemporaryDirectory() as scratch,
        read_exports(paths, settings, Path(scratch), remembered=store.paths.mappings) as reading,
    ):
        written = []
        if write_mapping:
            with replacing(write_mapping) as staged:
                staged.write_text(mapping_text(reading.files), encoding="utf-8")
            written = [f"Wrote {write_mapping}. Edit it, then pass it with --mapping."]
        if reading.is_empty:
            raise UsageError("\n".join([nothing_readable(reading, paths), *written]))
        tally, job = Tally(), Job(store.root, settings)
        posts, media, paid = 0, dict.fromkeys(_MEDIA_SECONDS, 0), []
        rejects = list(reading.rejects)
        for batch in Picker(store, job, tally).batches(reading.arrivals()):
            posts += len(batch.works)
            rejects += batch.rejects
            for work in batch.works:
                for item in work.post.media if work.media_count else ():
                    media[item.kind] += item.status == "ok"
                if work.engine.paid:
                    paid.append(work.post)
        seconds = posts * _POST_SECONDS / (text_workers(settings.run) or 1)
        seconds += sum(_MEDIA_SECONDS[kind] * count for kind, count in media.items())
        lines = [f"Warning: {warning}" for warning in reading.warnings]
        lines += [
            f"Would set aside {r.source}{f', row {r.row}' if r.row else ''}: {r.reason}"
            for r in rejects[:20]
        ]
        lines.append(
            f"{counted(reading.rows_read, 'row')}: {counted(posts, 'post')} to take apart with "
            f"{counted(media['image'], 'picture')} and "
            f"{counted(media['video'] + media['audio'], 'video or sound', 'videos or sounds')}, "
            f"{tally.updated:,} to update, {counted(tally.comments, 'comment')} to store, "
            f"{len(rejects):,} to set aside."
        )
        lines.append(f"Time: about {_duration(seconds + _START_SECONDS * bool(posts))} on a CPU.")
        if paid and (cost := engine_for(job).estimate(paid)):
            lines.append(f"Model, besides: {cost}")
        files = [dataclasses.asdict(file) | {"path": str(file.path)} for file in reading.files]
    return Rehearsal(files, lines + written)


def _duration(seconds: float) -> str:
    if seconds < 120:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"
