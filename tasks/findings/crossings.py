"""Findings set against each other: hits against their use, and saves against likes."""

from __future__ import annotations

import numpy as np
import pandas as pd

from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.arrays import rows_of
from whattree.tasks.findings.corpus import SAVES_PER_LIKE, Corpus, Source, load_corpus
from whattree.tasks.findings.hit_list import hits
from whattree.tasks.findings.listing import finish
from whattree.tasks.findings.trend_list import trends
from whattree.tasks.findings.votes import first_day

say = Wording("findings")

_ENOUGH_RECENT = 200


def openings(
    store: Source,
    *,
    category: str | None = None,
    family: str | None = None,
    metric: str = "likes",
    weeks: int = 4,
    lang: str = "zh",
) -> pd.DataFrame:
    """Hits that few posts use yet: rows of `hits`, with `share_now` and `trend`; rising first.

    Use is measured where the feature is at home, among recent posts of the categories and
    searches that it comes from, so that a staple of one niche does not pass for a gap.
    """
    whole = load_corpus(store)
    corpus = whole.in_category(category)
    rows = hits(whole, category=category, family=family, metric=metric, lang=lang)
    notes, columns = rows.attrs["notes"], [*rows.columns, "share_now", "trend"]
    moving = trends(corpus, weeks=weeks).set_index(["feature", "family"])["direction"].to_dict()
    names = list(rows[["feature", "family", "place"]].itertuples(index=False, name=None))
    rows["share_now"] = np.array([_use(corpus, name, weeks) for name in names], dtype=float)
    rows["trend"] = pd.Series([moving.get(name[:2], "steady") for name in names], dtype=object)
    limit = corpus.settings.little_used_share
    rows = rows[rows.groupby("group_id")["share_now"].transform("max") <= limit]
    order = rows["trend"].map({"rising": 0, "steady": 1, "falling": 2})
    order = order.groupby(rows["group_id"]).transform("first").sort_values(kind="stable")
    return finish(
        rows.loc[order.index], columns, [say("notes.openings", lang, limit=limit), *notes]
    )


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
        has = _has(corpus, name)
        medians.append((ratio[has].median(), ratio[~has & corpus.seen(name[2])].median()))
    rows[["saves_per_like", "others"]] = np.array(medians, dtype=float).reshape(-1, 2)
    return rows


def _has(corpus: Corpus, name: tuple[str, ...]) -> np.ndarray:
    has = np.zeros(len(corpus), dtype=bool)
    if (column := corpus.column(*name)) is not None:
        has[rows_of(corpus.matrix, column)] = True
    return has


def _use(corpus: Corpus, name: tuple[str, ...], weeks: int) -> float:
    """The feature's share in each niche, weighted by where its posts are."""
    posts, has, wanted = corpus.posts, _has(corpus, name), corpus.seen(name[2])
    if last := corpus.last_day:
        recent = wanted & (posts["published"] >= pd.Timestamp(first_day(last, weeks))).to_numpy()
        wanted = recent if recent.sum() >= _ENOUGH_RECENT else wanted
    niche = corpus.keep(
        "niches", lambda: posts.groupby(["category", "search_term"], dropna=False).ngroup()
    ).to_numpy()
    home = np.bincount(niche, has)
    # Adding a few posts at the overall share keeps a tiny niche from reading as 100%.
    overall = has[wanted].mean()
    share = (np.bincount(niche, has & wanted) + 20 * overall) / (np.bincount(niche, wanted) + 20)
    return float(home @ share / home.sum())
