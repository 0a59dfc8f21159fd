"""Hits that few posts use yet."""

from __future__ import annotations

import numpy as np
import pandas as pd

from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.corpus import Corpus, Source, load_corpus, stored_list
from whattree.tasks.findings.hits import hits
from whattree.tasks.findings.listing import as_listing, context_notes
from whattree.tasks.findings.periods import RECENT_WEEKS, first_day
from whattree.tasks.findings.trends import trends

say = Wording("findings")

# Both were set by eye.
_ENOUGH_RECENT = 200  # With fewer recent posts, use is measured on posts of any date.
_PRIOR_POSTS = 20  # Added at the overall share, so that a tiny niche does not read as 100%.


@stored_list
def openings(
    store: Source,
    *,
    category: str | None = None,
    family: str | None = None,
    metric: str = "likes",
    weeks: int = 4,
    all: bool = False,
    about: str = "",
    lang: str = "zh",
) -> pd.DataFrame:
    """Hits that few posts use yet: rows of `hits`, with `share_now` and `trend`; rising first.

    Use is measured where the feature is at home, among recent posts of the categories and
    searches that it comes from, so that a staple of one niche does not pass for a gap. Those that
    are not advice are named in the notes; `all` lists them too, last.
    """
    whole = load_corpus(store)
    corpus = whole.in_category(category)
    rows = hits(whole, category=category, family=family, metric=metric, about=about, lang=lang)
    found = rows["group_id"].nunique()
    notes, columns = rows.attrs["notes"], [*rows.columns, "share_now", "trend"]
    found_trends = trends(whole, category=category, weeks=weeks)
    moving = found_trends.set_index(["feature", "family"])["direction"].to_dict()
    names = zip(rows["feature"], rows["family"], strict=True)
    rows["trend"] = pd.Series([moving.get(name, "steady") for name in names], dtype=object)
    rows, limit = little_used(corpus, rows, weeks), corpus.settings.little_used_share
    order = rows["trend"].map({"rising": 0, "steady": 1, "falling": 2})
    rows["order"] = order.groupby(rows["group_id"]).transform("first")
    rows = rows.sort_values(["advice", "order"], ascending=[False, True], kind="stable")
    context = rows[~rows["advice"] & rows["leads_group"]]
    key = "openings" if rows["advice"].any() else "only_context" if len(rows) else "all_in_use"
    said = [say(f"notes.{key}", lang, limit=limit, found=found)] if found else []
    if not all:
        rows = rows[rows["advice"]]
        said += context_notes(context, corpus, lang)
    return as_listing(rows, columns, [*said, *notes])


def little_used(corpus: Corpus, rows: pd.DataFrame, weeks: int = RECENT_WEEKS) -> pd.DataFrame:
    """Those of these hits that few posts use, with their `share_now`."""
    names = rows[["feature", "family", "place"]].itertuples(index=False, name=None)
    shares = np.array([_share_in_use(corpus, name, weeks) for name in names], dtype=float)
    rows, limit = rows.assign(share_now=shares), corpus.settings.little_used_share
    return rows[rows.groupby("group_id")["share_now"].transform("max") <= limit]


def _share_in_use(corpus: Corpus, name: tuple[str, ...], weeks: int) -> float:
    """The feature's share in each niche, weighted by where its posts are."""
    posts, has, wanted = corpus.posts, corpus.has(*name), corpus.seen(name[2])
    if last := corpus.last_day:
        recent = wanted & (posts["published"] >= pd.Timestamp(first_day(last, weeks))).to_numpy()
        wanted = recent if recent.sum() >= _ENOUGH_RECENT else wanted
    niche = corpus.niches
    home = np.bincount(niche, has)
    overall = has[wanted].mean()
    users = np.bincount(niche, has & wanted) + _PRIOR_POSTS * overall
    share = users / (np.bincount(niche, wanted) + _PRIOR_POSTS)
    return float(home @ share / home.sum())
