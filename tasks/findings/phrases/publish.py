"""From a store's text to its `phrases` table. No count of likes is ever read."""

from __future__ import annotations

import logging

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection

from whattree.schemas.tables import TABLES
from whattree.tasks.common.markup import without_sql
from whattree.tasks.common.spelling import fold
from whattree.tasks.findings.phrases.coinage import coined
from whattree.tasks.findings.phrases.strings import Strings
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store import Store

log = logging.getLogger(__name__)

FEWEST_AUTHORS = 5
_SAMPLE_CHARACTERS = 2_000_000
_BATCH_ROWS = 200_000

# The words in a tag, a sticker or an @name are not the author's sentence.
_LEAVES = f"""
    SELECT post_id, node_id, field, {without_sql("what")} AS text
    FROM nodes
    WHERE field IN ('title', 'body') AND method IS NULL AND kind NOT IN ('hashtag', 'tag_group')
"""
# Phrases are learnt from a sample that does not favour any date, and then sought in every post.
_SAMPLE = """
    CREATE TEMP TABLE sampled AS
    SELECT post_id, coalesce(nullif(author_id, ''), post_id) AS author FROM posts
    QUALIFY coalesce(sum(length(title) + length(body)) OVER (
        ORDER BY md5(post_id) ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) < ?
"""
# A clause that many posts copy is evidence once.
_CLAUSES = rf"""
    SELECT any_value(text ORDER BY text) AS text, min(author) AS author
    FROM ({_LEAVES}) JOIN sampled USING (post_id)
    GROUP BY regexp_replace(text, '\P{{Han}}+', '', 'g')
"""
_MARKED = r"""
    SELECT name FROM (
        SELECT author, unnest(coalesce(hashtags, []) || regexp_extract_all(
            title || ' ' || body, '[“「『《"](\p{Han}{2,8})[”」』》"]', 1)) AS name
        FROM posts JOIN sampled USING (post_id)
    ) GROUP BY name HAVING count(DISTINCT author) > 1
"""
_ROWS = """
    SELECT post_id, min(node_id) AS node_id, feature, 'phrase' AS family, field AS place
    FROM found GROUP BY post_id, feature, field ORDER BY post_id, feature, place
"""


def discover_phrases(store: Store) -> None:
    """Rewrite the `phrases` table: one row for each post, coined phrase and place."""
    with store.lock(), store.connect() as con:
        phrases = _learn(con, store.knowledge())
        log.debug("Found %d coined phrases", len(phrases))
        rows = locate_phrases(con, phrases)
        if rows.num_rows or store.manifest().files.get("phrases"):
            store.commit(overwrite={"phrases": rows})


def _learn(con: DuckDBPyConnection, knowledge: Knowledge) -> list[str]:
    con.execute(_SAMPLE, [_SAMPLE_CHARACTERS])
    clauses = con.execute(_CLAUSES).fetchall()
    numbers: dict[str, int] = {}
    authors = np.array([numbers.setdefault(author, len(numbers)) for _, author in clauses], int)
    ngrams = Strings.of([text for text, _ in clauses]).ngrams(authors, FEWEST_AUTHORS)
    marked = {fold(name) for (name,) in con.execute(_MARKED).fetchall()}
    return coined(ngrams, marked, knowledge)


def locate_phrases(con: DuckDBPyConnection, phrases: list[str]) -> pa.Table:
    """Rows of the `phrases` table for the places in `nodes` where these stand."""
    names, found = pa.array(phrases), []
    for batch in con.sql(_LEAVES).to_arrow_reader(_BATCH_ROWS) if phrases else ():
        rows, which = Strings.of(batch["text"].to_pylist()).find(phrases)
        leaves = batch.drop_columns("text").take(rows)
        found.append(leaves.append_column("feature", names.take(which)))
    if not found:
        return TABLES["phrases"].from_tuples([])
    con.register("found", pa.Table.from_batches(found))
    return con.sql(_ROWS).to_arrow_table()
