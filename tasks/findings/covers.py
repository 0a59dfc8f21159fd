"""Covers to look at: each style's typical ones, and the strong ones among some posts."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from whattree.schemas.tables.covers import IS_COVER
from whattree.tasks.common.wording import Wording
from whattree.tasks.discovery.covers.learner import FEWEST_COVERS, CoverStyles
from whattree.tasks.findings.corpus import Corpus, load_corpus
from whattree.tasks.findings.hits import adjusted_likes
from whattree.tasks.findings.listing import as_listing, filter_notes
from whattree.tasks.findings.maps import DESCRIBED, group_map
from whattree.tasks.knowledge.base import PLUS
from whattree.tasks.store import Store
from whattree.tasks.store.query import dicts

say = Wording("findings")

COLUMNS = ("feature", "family", "style_id", *DESCRIBED)
_EXAMPLES = 6
_STYLES = "(SELECT style_id, feature, breadth FROM cover_styles)"
_REFERENCES = f"""
    SELECT post_id, title, url, likes, path, media.sha256, ARRAY(
        SELECT feature FROM features f
        WHERE f.post_id = posts.post_id AND family = '{CoverStyles.family}' ORDER BY feature
    ) AS styles
    FROM posts JOIN media USING (post_id)
    WHERE {IS_COVER} AND list_contains($1::VARCHAR[], post_id)
    ORDER BY list_position($1::VARCHAR[], post_id)
"""


def cover_styles(
    store: Store, *, category: str | None = None, weeks: int = 4, lang: str = "zh"
) -> pd.DataFrame:
    """Each cover style, as `themes` gives each theme. Only covers that count are described."""
    corpus = load_corpus(store)
    with store.connect() as con:
        return cover_style_map(corpus, con, category=category, weeks=weeks, lang=lang)


def cover_style_map(
    whole: Corpus,
    con: DuckDBPyConnection,
    *,
    category: str | None = None,
    weeks: int = 4,
    lang: str = "zh",
) -> pd.DataFrame:
    """As `cover_styles`, for a corpus that is loaded and a connection to its store."""
    corpus = whole.in_category(category)
    rows = group_map(corpus, con, CoverStyles.family, "cover", _STYLES, weeks, _EXAMPLES)
    if rows.empty:
        notes = filter_notes(whole, category, None, lang) or [_why_none(whole, con, lang)]
        return as_listing(rows, COLUMNS, notes)
    return as_listing(rows, COLUMNS, [say("themes.described", lang, weeks=weeks)])


def cover_references(
    corpus: Corpus, con: DuckDBPyConnection, among: Collection[str], most: int = _EXAMPLES
) -> list[dict[str, Any]]:
    """The covers of those posts `among` that most beat what was expected of them, one an author.

    Rows have `post_id, title, url, likes, multiple, styles`, and the file's `path` and `sha256`.
    They are examples, and no evidence that the cover was the cause.
    """
    posts = adjusted_likes(corpus).assign(author=corpus.authors)[corpus.seen("cover")]
    posts = posts[posts["post_id"].isin(among) & (posts["multiple"] > 1)]
    best = posts.sort_values("multiple", ascending=False).drop_duplicates("author")[:most]
    rows = dicts(con.execute(_REFERENCES, [best["post_id"].tolist()]))
    multiples = best.set_index("post_id")["multiple"]
    for row in rows:
        row["multiple"] = round(float(multiples[row["post_id"]]), 2)
        row["styles"] = styles_to_tell(row["styles"])
    return rows


def styles_to_tell(styles: list[str]) -> list[str]:
    """Of one cover's. Each part of a longer name is true only of most of its style's covers."""
    return [style for style in styles if PLUS not in style] or styles[:1]


def _why_none(corpus: Corpus, con: DuckDBPyConnection, lang: str) -> str:
    if not corpus.settings.cover_styles:
        return say("cover_styles.off", lang)
    ((covers,),) = con.sql("SELECT count(DISTINCT cover_id) FROM cover_ids").fetchall()
    if covers < FEWEST_COVERS:
        return say("cover_styles.few", lang, covers=covers, least=FEWEST_COVERS)
    return say("cover_styles.none", lang, authors=corpus.settings.min_authors)
