"""From a store's text to its `phrases` table. No count of likes is ever read."""

from __future__ import annotations

import logging
from collections.abc import Mapping

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection

from whattree.tasks.common.spelling import fold
from whattree.tasks.discovery.learner import Learner, clauses
from whattree.tasks.discovery.phrases.coinage import coined
from whattree.tasks.discovery.phrases.strings import Strings
from whattree.tasks.discovery.update import update_learnt
from whattree.tasks.store import Store

log = logging.getLogger(__name__)

FEWEST_AUTHORS = 5
_SAMPLE_CHARACTERS = 2_000_000

# Phrases are learnt from a sample that does not favour any date, and then sought in every post.
_SAMPLE = """
    CREATE OR REPLACE TEMP TABLE sampled AS
    SELECT post_id, coalesce(nullif(author_id, ''), post_id) AS author FROM posts
    QUALIFY coalesce(sum(length(title) + length(body)) OVER (
        ORDER BY md5(post_id) ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) < ?
"""
# A clause that many posts copy is evidence once.
_CLAUSES = rf"""
    SELECT any_value(text ORDER BY text) AS text, min(author) AS author
    FROM ({clauses("nodes")}) JOIN sampled USING (post_id)
    GROUP BY regexp_replace(text, '\P{{Han}}+', '', 'g')
"""
_MARKED = r"""
    SELECT name FROM (
        SELECT author, unnest(coalesce(hashtags, []) || regexp_extract_all(
            title || ' ' || body, '[“「『《"](\p{Han}{2,8})[”」』》"]', 1)) AS name
        FROM posts JOIN sampled USING (post_id)
    ) GROUP BY name HAVING count(DISTINCT author) > 1
"""
# A name that posts have by themselves is not counted a second time.
_NAMED = """
    SELECT DISTINCT value FROM attributes JOIN sampled USING (post_id)
    WHERE dimension_id IN ('product_name', 'dish_name', 'place_name', 'style_name')
"""
_ROWS = """
    SELECT post_id, min(node_id) AS node_id, feature, field AS place
    FROM found GROUP BY post_id, feature, field ORDER BY post_id, feature, place
"""


class Phrases(Learner):
    """One row for each post, coined phrase and place."""

    family, table = "phrase", "phrases"
    regrowth = 0.02  # A new phrase is news, and learning from the sample is cheap.

    _phrases: list[str]

    def learn(self, con: DuckDBPyConnection) -> Mapping[str, pa.Table]:
        con.execute(_SAMPLE, [_SAMPLE_CHARACTERS])
        found = con.execute(_CLAUSES).fetchall()
        numbers: dict[str, int] = {}
        authors = np.array([numbers.setdefault(author, len(numbers)) for _, author in found], int)
        ngrams = Strings.of([text for text, _ in found]).ngrams(authors, FEWEST_AUTHORS)
        marked = {fold(name) for (name,) in con.execute(_MARKED).fetchall()}
        named = {name for (name,) in con.execute(_NAMED).fetchall()}
        unnamed = (ngram for ngram in ngrams if ngram.text not in named)
        self._phrases = coined(unnamed, marked, self.store.knowledge())
        log.debug("Found %d coined phrases", len(self._phrases))
        return {}

    def recall(self, con: DuckDBPyConnection) -> bool:
        names = con.sql("SELECT DISTINCT feature FROM phrases").fetchall()
        self._phrases = [name for (name,) in names]
        return True

    def has_features(self) -> bool:
        return bool(self._phrases)

    def locate(self, con: DuckDBPyConnection) -> pa.Table | None:
        leaves = con.sql(clauses()).to_arrow_table()
        rows, which = Strings.of(leaves["text"].to_pylist()).find(self._phrases)
        names = pa.array(self._phrases).take(which)
        con.register(
            "found", leaves.drop_columns("text").take(rows).append_column("feature", names)
        )
        return con.sql(_ROWS).to_arrow_table()


def discover_phrases(store: Store) -> None:
    """Learn the store's coined phrases anew, and rewrite the `phrases` table."""
    update_learnt(store, [Phrases(store)], again=True)
