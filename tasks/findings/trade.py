"""The trade's own measures. They have no official definitions, so each is a setting."""

from __future__ import annotations

import numpy as np
import pandas as pd

from whattree.schemas.errors import UsageError
from whattree.schemas.settings.findings import FindingsSettings
from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.arrays import rows_of
from whattree.tasks.findings.corpus import INTERACTIONS, Corpus, Source, load_corpus
from whattree.tasks.findings.hit_list import hits
from whattree.tasks.findings.listing import filter_notes, finish

say = Wording("findings")

MEASURES = ("viral", "viral_rate", "breakout", "saves_per_like", "ces")
RATES = (
    "group",
    "posts",
    "median_likes",
    "viral",
    "viral_rate",
    "breakouts",
    "saves_per_like",
    "ces",
)
BREAKOUTS = (
    *("post_id", "title", "author_id", "likes", "followers", "usual_likes", "basis"),
    *("hits", "shows", "category", "url"),
)
_LEAST_OTHERS = 2
_SHOWN = 6


def definitions(settings: FindingsSettings, lang: str = "zh") -> dict[str, str]:
    """Each measure's name and formula, with the settings in force."""
    return {key: say(f"formulas.{key}", lang, **settings.model_dump()) for key in MEASURES}


def post_measures(store: Source) -> pd.DataFrame:
    """Each post's `interactions`, `viral`, `breakout`, `saves_per_like` and `ces`.

    A measure is missing where its counts are. An unknown count adds nothing to a sum.
    """
    corpus = load_corpus(store)
    posts, settings = corpus.posts, corpus.settings
    interactions = pd.Series(corpus.counts("engagement"))
    small = posts["followers"] < settings.small_account_followers
    breakout = (small & (posts["likes"] > settings.breakout_likes)).astype("boolean")
    viral = (interactions >= settings.viral_interactions).astype("boolean")
    weights = [getattr(settings, f"ces_{name}") for name in INTERACTIONS]
    return posts[["post_id"]].assign(
        interactions=interactions,
        viral=viral.mask(interactions.isna()),
        breakout=breakout.mask(posts["followers"].isna() | posts["likes"].isna()),
        saves_per_like=posts["collects"] / posts["likes"].where(posts["likes"] > 0),
        ces=(posts[INTERACTIONS] * weights).sum(axis=1, min_count=1),
    )


def rates(store: Source, *, by: str = "category", lang: str = "zh") -> pd.DataFrame:
    """The measures for all posts, then by group. `saves_per_like` and `ces` are medians."""
    if by not in ("category", "search_term", "post_type", "author_id"):
        raise UsageError(f"Group by category, search_term, post_type or author_id; not {by!r}.")
    corpus = load_corpus(store)
    table = post_measures(corpus).assign(likes=corpus.posts["likes"])
    labels = corpus.posts[by].fillna(say("words.unknown", lang))
    parts = [
        table.groupby(np.asarray(label))
        .agg(
            posts=("post_id", "size"),
            median_likes=("likes", "median"),
            viral=("viral", "sum"),
            viral_rate=("viral", "mean"),
            breakouts=("breakout", "sum"),
            judged=("breakout", "count"),
            saves_per_like=("saves_per_like", "median"),
            ces=("ces", "median"),
        )
        .sort_values("posts", ascending=False, kind="stable")
        for label in ([say("words.all", lang)] * len(table), labels)
    ]
    rows = pd.concat(parts).rename_axis("group").reset_index()
    rows["viral"] = rows["viral"].mask(rows["viral_rate"].isna())
    rows["breakouts"] = rows["breakouts"].mask(rows["judged"] == 0)
    return finish(rows, RATES, list(definitions(corpus.settings, lang).values()))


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
    rows["hits"], rows["shows"] = _with_what(corpus, rows.index.to_numpy())
    rows = rows.astype({"likes": "Int64", "usual_likes": "Int64"})
    rows["followers"] = rows["followers"].round().astype("Int64")
    notes = [definitions(settings, lang)["breakout"]]
    if unknown := int(posts["followers"].isna().sum()):
        blind = int((posts["followers"].isna() & usual.isna()).sum())
        values = {"unknown": unknown, "blind": blind, "multiple": settings.breakout_multiple}
        notes.append(say("notes.no_followers", lang, **values))
    return finish(rows, BREAKOUTS, filter_notes(whole, category, None, lang) or notes)


def _with_what(corpus: Corpus, posts: np.ndarray) -> tuple[pd.Series, pd.Series]:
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
