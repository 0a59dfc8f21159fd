"""Great Expectations checks each batch once, and names the posts that fail."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

import duckdb

from whattree.schemas.expectations import NODE_RULES, REFERENCE_RULE, expectations_for
from whattree.schemas.tables import TABLES
from whattree.tasks.common.progress import stage
from whattree.tasks.common.startup import deferred, loading
from whattree.tasks.store.store import silence

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

_GATED = (
    "posts", "media", "nodes", "attributes", "relations", "summaries", "features", "highlights",
    "opinions",
)  # fmt: skip

_NODES = """
WITH families AS (
    SELECT post_id, parent_id, sum(weight) AS weight, count(*) AS n,
           CASE WHEN parent_id IS NOT NULL AND bool_and(modality = 'text')
                THEN string_agg(what, '' ORDER BY char_start) END AS text
    FROM nodes GROUP BY post_id, parent_id
),
described AS (SELECT post_id, node_id, count(DISTINCT dimension) AS n FROM attributes GROUP BY ALL),
related AS (SELECT DISTINCT post_id, node_id FROM relations),
carried AS (
    SELECT n.post_id, n.node_id, arg_max(above.what, above.depth) AS text
    FROM nodes n JOIN nodes above ON above.post_id = n.post_id
    WHERE n.field IN ('ocr', 'speech') AND above.kind IN ('text_overlay', 'speech')
      AND starts_with(n.node_id || '_', above.node_id || '_')
    GROUP BY ALL
)
SELECT {columns} FROM nodes n
LEFT JOIN posts p ON p.post_id = n.post_id
LEFT JOIN nodes parent ON parent.post_id = n.post_id AND parent.node_id = n.parent_id
LEFT JOIN families siblings
    ON siblings.post_id = n.post_id AND siblings.parent_id IS NOT DISTINCT FROM n.parent_id
LEFT JOIN families children ON children.post_id = n.post_id AND children.parent_id = n.node_id
LEFT JOIN described ON described.post_id = n.post_id AND described.node_id = n.node_id
LEFT JOIN related ON related.post_id = n.post_id AND related.node_id = n.node_id
LEFT JOIN carried ON carried.post_id = n.post_id AND carried.node_id = n.node_id
LEFT JOIN media m ON m.post_id = n.post_id AND m.media_index = n.media_index
"""
_SOURCE_TEXT = """CASE n.field WHEN 'title' THEN p.title WHEN 'body' THEN p.body
    WHEN 'hashtags' THEN array_to_string(p.hashtags, ' ') ELSE carried.text END"""


@dataclass
class Verdict:
    """The outcome of the gate."""

    expectations: int = 0
    failed: dict[str, str] = field(default_factory=dict)
    """Why, by post id."""


@stage("Checking the trees")
def check_batch(tables: dict[str, pa.Table]) -> Verdict:
    """Validate the rows of newly taken-apart posts."""
    verdict = Verdict()
    with duckdb.connect() as con:
        silence(con)
        for name in _GATED:
            con.register(name, tables.get(name) or TABLES[name].from_tuples([]))
        for name in _GATED:
            if tables.get(name):
                _validate(name, _frame(con, name), verdict)
    return verdict


def warm_up() -> None:
    """Load Great Expectations, which takes seconds, at a moment when the caller would be idle."""
    _batches()


def _frame(con: duckdb.DuckDBPyConnection, name: str) -> pd.DataFrame:
    """The columns that have expectations, and one for each rule."""
    table = TABLES[name]
    columns = [f'n."{c.name}"' for c in table.columns if c.required or c.choices or c.between]
    if name == "nodes":
        columns += [
            f'coalesce({check.replace("source_text", _SOURCE_TEXT)}, false) AS "{rule}"'
            for rule, check in NODE_RULES.items()
        ]
        query = _NODES.format(columns=", ".join(columns))
    elif "node_id" in table.names:
        query = (
            f'SELECT {", ".join(columns)}, known.node_id IS NOT NULL AS "{REFERENCE_RULE}" '
            f"FROM {name} n LEFT JOIN nodes known "
            "ON known.post_id = n.post_id AND known.node_id = n.node_id"
        )
    else:
        query = f"SELECT {', '.join(columns)} FROM {name} n"
    return con.sql(query).to_arrow_table().to_pandas()


def _validate(name: str, frame: pd.DataFrame, verdict: Verdict) -> None:
    rules = tuple(column for column in frame.columns if column not in TABLES[name].names)
    batch = _batches().get_batch({"dataframe": frame})
    outcome = batch.validate(_suite(name, rules), result_format="BOOLEAN_ONLY")
    verdict.expectations += len(outcome.results)
    if outcome.success:  # As nearly always. Asking for the rows at fault costs twice as much.
        return
    for result in batch.validate(_suite(name, rules), result_format="COMPLETE").results:
        if result.success:
            continue
        says = result.expectation_config.description
        indexes = result.result.get("unexpected_index_list")
        if not indexes:
            raise RuntimeError(f"the gate could not check {name}: {says}: {result.exception_info}")
        for row in frame.loc[indexes].to_dict("records"):
            where = f"node {row['node_id']}" if "node_id" in row else name
            verdict.failed.setdefault(
                row["post_id"], f"failed the gate at {where}: expected that {says}"
            )


@cache
def _batches() -> Any:
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    # Half of its import is these three, for sources, charts and expectations that the gate lacks.
    with loading(without="sqlalchemy"), deferred("scipy.stats", "altair"):
        import great_expectations as gx

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = {"globally": False}
    asset = context.data_sources.add_pandas("whattree").add_dataframe_asset("batch")
    return asset.add_batch_definition_whole_dataframe("whole")


@cache
def _suite(name: str, rules: tuple[str, ...]) -> Any:
    import great_expectations as gx

    return gx.ExpectationSuite(name, expectations=expectations_for(TABLES[name], list(rules)))
