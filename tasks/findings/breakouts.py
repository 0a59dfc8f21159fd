"""Strong posts by small accounts."""

from __future__ import annotations

import numpy as np
import pandas as pd

from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.arrays import rows_of
from whattree.tasks.findings.corpus import Corpus, Source, load_corpus, stored_list
from whattree.tasks.findings.hits import hits
from whattree.tasks.findings.listing import as_listing, filter_notes
from whattree.tasks.findings.rates import definitions, post_measures

say = Wording("findings")

BREAKOUTS = (
    *("post_id", "title", "author_id", "likes", "followers", "usual_likes", "basis"),
    *("hits", "shows", "category", "url"),
)
_LEAST_OTHERS = 2  # One other post says too little of what is usual for an account.
_SHOWN = 6  # Features listed for a post, rarest first.


@stored_list
def breakouts(store: Source, *, category: str | None = None, lang: str = "zh") -> pd.DataFrame:
    """Strong posts by small accounts, with the `hits` that each has and what else it `shows`.

    With no follower count, an account is judged by the geometric mean of its other posts.
    """
    whole = load_corpus(store)
    corpus = whole.in_category(category)
    posts, settings, likes = corpus.posts, corpus.settings, pd.Series(corpus.outcome("likes"))
    own = likes.groupby(corpus.authors)
    others = own.transform("count") - 1
    usual = np.expm1((own.transform("sum") - likes) / others.where(others >= _LEAST_OTHERS))
    by_followers = post_measures(corpus)["breakout"].fillna(False).astype(bool)
    by_posts = posts["followers"].isna() & (posts["likes"] > settings.breakout_likes)
    by_posts &= (posts["likes"] >= settings.breakout_multiple * usual) & (
        usual < settings.breakout_likes
    )
    rows = posts.assign(
        usual_likes=usual.round(), basis=np.where(by_followers, "followers", "other posts")
    )[by_followers | by_posts].sort_values(["basis", "likes"], ascending=[True, False])
    rows["hits"], rows["shows"] = _hits_and_features(corpus, rows.index.to_numpy())
    rows = rows.astype({"likes": "Int64", "usual_likes": "Int64"})
    rows["followers"] = rows["followers"].round().astype("Int64")
    notes = [definitions(settings, lang)["breakout"]]
    if unknown := int(posts["followers"].isna().sum()):
        blind = int((posts["followers"].isna() & usual.isna()).sum())
        values = {"unknown": unknown, "blind": blind, "multiple": settings.breakout_multiple}
        notes.append(say("notes.no_followers", lang, **values))
    return as_listing(rows, BREAKOUTS, filter_notes(whole, category, None, lang) or notes)


def _hits_and_features(corpus: Corpus, posts: np.ndarray) -> tuple[pd.Series, pd.Series]:
    carried: dict[int, list[str]] = {post: [] for post in posts}
    if len(posts):
        for hit in hits(corpus).query("leads_group").itertuples():
            column = corpus.column(hit.feature, hit.family, hit.place)
            assert column is not None
            for post in np.intersect1d(rows_of(corpus.matrix, column), posts):
                carried[post].append(hit.feature)
    in_feed = np.flatnonzero(corpus.features["place"].isin(["title", "cover"]))
    names, matrix = corpus.features["feature"].to_numpy()[in_feed], corpus.matrix[:, in_feed]
    rarity, by_post = np.diff(matrix.indptr), matrix[posts].T.tocsc()
    shows = [
        list(dict.fromkeys(names[sorted(rows_of(by_post, i), key=rarity.__getitem__)]))[:_SHOWN]
        for i in range(len(posts))
    ]
    return (
        pd.Series(list(carried.values()), index=posts, dtype=object),
        pd.Series(shows, index=posts, dtype=object),
    )
