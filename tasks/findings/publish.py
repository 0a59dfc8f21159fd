"""Keeping findings in the store, as tables."""

from __future__ import annotations

import shutil
from typing import TYPE_CHECKING

import pandas as pd

from whattree.schemas.tables import Table
from whattree.schemas.tables.findings import HITS, METRICS, PAST_FINDINGS, TRENDS
from whattree.tasks.common.progress import stage
from whattree.tasks.findings.corpus import load_corpus
from whattree.tasks.findings.hits import hits
from whattree.tasks.findings.scorecard import claims
from whattree.tasks.findings.trends import trends
from whattree.tasks.store import Store

if TYPE_CHECKING:
    import pyarrow as pa


@stage("Working out the findings")
def publish_findings(store: Store) -> None:
    """Overwrite `hits` and `trends`, and enter the data's last day in `past_findings`."""
    with store.lock():
        shutil.rmtree(store.paths.findings_cache, ignore_errors=True)
        corpus = load_corpus(current := store.snapshot())
        with current.connect() as con:  # The corpus has them under today's names.
            earlier = "FROM past_findings WHERE as_of <> ?"
            past = [con.execute(earlier, [str(corpus.last_day)]).df()]
        past += [claims(corpus)] if corpus.last_day else []
        tables = {
            HITS.name: _arrow(HITS, [hits(corpus, metric=metric) for metric in METRICS]),
            TRENDS.name: _arrow(TRENDS, [trends(corpus)]),
            PAST_FINDINGS.name: _arrow(PAST_FINDINGS, past),
        }
        store.commit(overwrite=tables)


def _arrow(table: Table, frames: list[pd.DataFrame]) -> pa.Table:
    return table.from_dicts(row for frame in frames for row in frame.to_dict("records"))
