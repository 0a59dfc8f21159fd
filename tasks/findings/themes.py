"""A map of the field: each theme described, whether or not any test passes."""

from __future__ import annotations

import pandas as pd
from duckdb import DuckDBPyConnection

from whattree.tasks.common.wording import Wording
from whattree.tasks.discovery.themes.learner import FEWEST_POSTS
from whattree.tasks.findings.corpus import Corpus, load_corpus
from whattree.tasks.findings.listing import as_listing, filter_notes
from whattree.tasks.findings.maps import DESCRIBED, group_map
from whattree.tasks.store import Store

say = Wording("findings")

COLUMNS = ("feature", "family", "theme_id", *DESCRIBED, "words")
_EXAMPLES, _WORDS = 3, 8
_TELLING_WORDS = 30

_THEMES = f"""(
    SELECT theme_id, feature, breadth, list(word ORDER BY rank) AS words
    FROM themes JOIN theme_words USING (theme_id) WHERE rank <= {_TELLING_WORDS} GROUP BY ALL
)"""


def themes(
    store: Store, *, category: str | None = None, weeks: int = 4, lang: str = "zh"
) -> pd.DataFrame:
    """Each broad theme, the largest first, and after it those that lie mostly inside it.

    `tier` and the effects are those of `hits`, stronger or weaker, and are empty where no test
    passes. `direction` only describes the last `weeks`, unless `trend_passed`.
    """
    corpus = load_corpus(store)
    with store.connect() as con:
        return theme_map(corpus, con, category=category, weeks=weeks, lang=lang)


def theme_map(
    whole: Corpus,
    con: DuckDBPyConnection,
    *,
    category: str | None = None,
    weeks: int = 4,
    lang: str = "zh",
) -> pd.DataFrame:
    """As `themes`, for a corpus that is loaded and a connection to its store."""
    corpus = whole.in_category(category)
    rows = corpus.stored(
        ("theme map", weeks),
        lambda: group_map(corpus, con, "theme", "text", _THEMES, weeks, _EXAMPLES, _is_akin),
    )
    if rows.empty:
        notes = filter_notes(whole, category, None, lang) or [_why_none(whole, lang)]
        return as_listing(rows, COLUMNS, notes)
    rows = rows.assign(words=rows["words"].map(lambda words: list(words[:_WORDS])))
    return as_listing(rows, COLUMNS, [say("themes.described", lang, weeks=weeks)])


def _is_akin(theme: pd.Series, broad: pd.Series) -> bool:
    """Whether they share a word. A broad theme also draws posts that merely fit no other."""
    return not set(theme["words"]).isdisjoint(broad["words"][:_WORDS])


def _why_none(corpus: Corpus, lang: str) -> str:
    if not corpus.settings.themes:
        return say("themes.off", lang)
    if len(corpus) < FEWEST_POSTS:
        return say("themes.few_posts", lang, posts=len(corpus), least=FEWEST_POSTS)
    return say("themes.none", lang, authors=corpus.settings.min_authors)
