"""Features that earn saves rather than likes."""

from __future__ import annotations

import numpy as np
import pandas as pd

from whattree.tasks.findings.corpus import SAVES_PER_LIKE, Source, load_corpus, stored_list
from whattree.tasks.findings.hits import hits


@stored_list
def saves(
    store: Source,
    *,
    category: str | None = None,
    family: str | None = None,
    likes: bool = False,
    lang: str = "zh",
) -> pd.DataFrame:
    """What earns saves rather than likes, or with `likes` the reverse: rows of `hits`.

    `effect` multiplies saves per like. `saves_per_like` is the median of the posts that have
    the feature, and `others` of those that lack it.
    """
    whole = load_corpus(store)
    corpus = whole.in_category(category)
    rows = hits(
        whole, category=category, family=family, metric=SAVES_PER_LIKE, weaker=likes, lang=lang
    )
    ratio = corpus.posts["collects"] / corpus.posts["likes"]
    ratio = ratio.where(~np.isnan(corpus.outcome(SAVES_PER_LIKE)))
    medians = []
    for name in rows[["feature", "family", "place"]].itertuples(index=False, name=None):
        has = corpus.has(*name)
        medians.append((ratio[has].median(), ratio[~has & corpus.seen(name[2])].median()))
    rows[["saves_per_like", "others"]] = np.array(medians, dtype=float).reshape(-1, 2)
    return rows
