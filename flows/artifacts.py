"""What a run shows in Prefect's UI."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

from prefect.artifacts import (
    create_markdown_artifact,
    create_progress_artifact,
    update_progress_artifact,
)

from whattree.tasks.common.progress import Progress
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ops.status import model_cost, top_findings
from whattree.tasks.store import Store

_ROWS = 20  # In each table of an artifact; set by eye.


class ProgressArtifact:
    """A bar in the UI that follows a run's progress."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._id: Any = create_progress_artifact(0.0, "whattree-progress", self._words())

    def update(self) -> None:
        share = self._progress.done / (self._progress.total or 1)
        update_progress_artifact(self._id, min(100.0, 100 * share), self._words())

    def _words(self) -> str:
        progress = self._progress
        return f"{progress.label}: {progress.done:,.0f} of {progress.total or 0:,.0f}"


def summarise_run(store: Store, tally: Tally) -> None:
    """Counts, the gate's results, cost and the top findings. A card shows its first line."""
    counts = [(name.replace("_", " "), f"{n:,}") for name, n in tally.numbers().items() if n]
    _show("summary", tally.equation, _table(("count", "value"), counts))
    rejects = [(r.source, r.row, r.post_id, _unquoted(r.reason)) for r in tally.rejects[:_ROWS]]
    _show(
        "quality",
        f"Expectations checked: {tally.expectations:,}. Set aside: {len(tally.rejects):,}. "
        f"Warnings: {len(tally.warnings):,}.",
        _table(("source", "row", "post", "reason"), rejects),
        _table(["warning"], [[_unquoted(warning)] for warning in tally.warnings[:_ROWS]]),
    )
    if store.exists():
        store = store.snapshot()
        cost = model_cost(store)
        _show("cost", f"Model calls to date: {cost['calls']:,}", _records([cost]))
        top = top_findings(store, _ROWS)
        _show("findings", "The surest hits for likes" if top else "No hits yet", _records(top))


def _unquoted(message: str) -> str:
    """Without the cells that it quotes: `forget` cannot reach a team's own server."""
    return re.sub(r"""(?<!\w)(['"]).*(\1|$)""", "…", message)


def _show(key: str, line: str, *tables: str) -> None:
    text = "\n\n".join(filter(None, (line, *tables)))
    create_markdown_artifact(text, key=f"whattree-{key}", description=line)


def _records(rows: list[dict[str, Any]]) -> str:
    return _table(list(rows[0]), [list(row.values()) for row in rows]) if rows else ""


def _table(names: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ["| " + " | ".join(map(_text, row)) + " |" for row in rows]
    head = ["| " + " | ".join(map(_text, names)) + " |", "|" + "---|" * len(names)]
    return "\n".join(head + lines) if lines else ""


def _text(value: object) -> str:
    """Posts' words are never Markdown."""
    text = "" if value is None else " ".join(str(value).split())
    return re.sub(r"([\\`*_\[\]<>|!&~])", r"\\\1", text)
