"""The features of a post that is not stored, as the store would count them."""

from __future__ import annotations

import duckdb

from whattree.schemas.tables import TABLES
from whattree.schemas.tree import Analysis, Feature
from whattree.tasks.findings.phrases.publish import locate_phrases
from whattree.tasks.store import Store
from whattree.tasks.store.rows import Rows


def draft_features(analysis: Analysis, store: Store) -> list[Feature]:
    """Its own features with the store's coined phrases added and its merges applied.

    The draft's rows go through the same SQL as a stored post's, in a database of their own.
    """
    rows = Rows()
    rows.add_tree(analysis, store.knowledge())
    tables = rows.tables()
    with store.connect() as con:
        merges = con.sql("FROM merges").to_arrow_table()
        phrases = [name for (name,) in con.sql("SELECT DISTINCT feature FROM phrases").fetchall()]
    with duckdb.connect() as con:
        con.register("nodes", tables["nodes"])
        con.register("own", tables["features"])
        con.register("merges", merges)
        con.register("phrases", locate_phrases(con, phrases))
        view = TABLES["features"].view.replace("{rows}", "own")
        found = con.sql(f"SELECT {', '.join(Feature._fields)} FROM ({view}) ORDER BY ALL")
        return [Feature(*row) for row in found.fetchall()]
