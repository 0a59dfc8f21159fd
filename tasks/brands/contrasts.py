"""What each brand's posts do that the others' do not, and what commenters say of each."""

from __future__ import annotations

import pandas as pd
import scipy

from whattree.tasks.brands.shares import EXAMPLES
from whattree.tasks.brands.study import Study
from whattree.tasks.findings.arrays import q_values

_LEAST_AUTHORS = 3  # Fewer could never pass, and would only add to the number of tests.
_FALSE_DISCOVERY_RATE = 0.1
_LEAST_RATIO = 1.5  # Of the two shares. A smaller difference is not worth acting on.
_QUOTES = 3

_FEATURES = """
SELECT post_id, feature, family, bool_and(place IN ('cover', 'picture', 'video', 'audio')) AS seen
FROM features SEMI JOIN wanted USING (post_id) WHERE family <> 'brand' GROUP BY ALL
"""
_CONTRAST = ["feature", "family", "posts", "authors", "share", "share_others", "q", "examples"]


def distinctive(study: Study) -> pd.DataFrame:
    """The features that each brand's posts use more than the other followed brands' do."""
    features, about, parts = _features(study), study.about, []
    for name in study.comparable:
        mine = about[about["brand"] == name]
        others = about[~about["post_id"].isin(mine["post_id"])]
        parts.append(_contrast(study, features, mine, others).assign(brand=name))
    columns = ["brand", *_CONTRAST]
    parts = [part for part in parts if len(part)]
    return pd.concat(parts, ignore_index=True)[columns] if parts else pd.DataFrame(columns=columns)


def gap(study: Study) -> pd.DataFrame:
    """Features that go with hits, and that competitors' posts use clearly more than ours."""
    about, hits = study.about, study.hit_features
    ours = about[about["brand"] == study.own]
    theirs = about[~about["post_id"].isin(ours["post_id"])]
    features = _features(study).merge(hits[["feature", "family"]])
    rows = _contrast(study, features, theirs, ours)
    rows = rows.rename(columns={"share": "share_theirs", "share_others": "share_ours"})
    rows = rows.merge(hits[["feature", "family", "tier", "effect", "group_id", "likely_effect"]])
    return rows.drop_duplicates("group_id").drop(columns="group_id").reset_index(drop=True)


def opinions(study: Study) -> pd.DataFrame:
    """What comments that name each brand praise and fault in it."""
    said = study.mentions
    said = said[(said["place"] == "comment") & (said["stance"] != "neutral")]
    said = said.drop_duplicates(["brand", "post_id", "comment_id"]).fillna({"concern": ""})
    rows = [
        (
            brand, stance, concern or None, len(part), part["post_id"].nunique(),
            part["snippet"].head(_QUOTES).tolist(), part["post_id"].unique()[:EXAMPLES].tolist(),
        )
        for (brand, stance, concern), part in said.groupby(["brand", "stance", "concern"])
    ]  # fmt: skip
    rows.sort(key=lambda row: (study.names.index(str(row[0])), -row[3]))
    columns = ["brand", "stance", "concern", "comments", "posts", "quotes", "examples"]
    return pd.DataFrame(rows, columns=columns, dtype=object)


def _features(study: Study) -> pd.DataFrame:
    """The features of the brands' posts, but for those that only name a brand."""
    with study.store.connect() as con:
        con.register("wanted", study.about[["post_id"]].astype("string"))
        features = con.execute(_FEATURES).df()
    naming = [name for name in features["feature"].unique() if study.matcher.find(name)]
    return features[~features["feature"].isin(naming)]


def _contrast(
    study: Study, features: pd.DataFrame, these: pd.DataFrame, those: pd.DataFrame
) -> pd.DataFrame:
    """Fisher's exact test on one post an author, so that a busy account is one voice."""
    sides = [side.sort_values("post_id").drop_duplicates("author") for side in (these, those)]
    if min(map(len, sides)) < study.store.settings.brands.min_posts:
        return pd.DataFrame(columns=_CONTRAST)
    # A post whose pictures were not read as far is no evidence that a picture feature is absent.
    both = pd.concat(sides)
    alike = both["post_id"][both["look"].isin(both["look"].mode()[:1])]
    unlike = both["post_id"][~both["post_id"].isin(alike)]
    features = features[~(features["seen"] & features["post_id"].isin(unlike))]
    keys = ["feature", "family"]
    seen = features.groupby(keys)["seen"].all()
    counts = [features[features["post_id"].isin(s["post_id"])].groupby(keys).size() for s in sides]
    rows = pd.DataFrame({"authors": counts[0], "others": counts[1]}).fillna(0)
    # Chosen by the total alone: a choice by either side's count would bias the test.
    rows = rows[rows["authors"] + rows["others"] >= _LEAST_AUTHORS]
    if rows.empty:
        return pd.DataFrame(columns=_CONTRAST)
    mine, others = (
        seen[rows.index].map({True: side["post_id"].isin(alike).sum(), False: len(side)})
        for side in sides
    )
    p = scipy.stats.hypergeom.sf(
        rows["authors"] - 1, mine + others, rows["authors"] + rows["others"], mine
    )
    rows = rows.assign(
        q=q_values(pd.Series(p).fillna(1).to_numpy()),
        share=rows["authors"] / mine,
        share_others=rows["others"] / others,
    )
    rows = rows[
        (rows["q"] <= _FALSE_DISCOVERY_RATE)
        & (rows["share"] >= _LEAST_RATIO * rows["share_others"])
    ]
    rows = rows.sort_values("q").reset_index().astype({"authors": int})
    shown = these[["post_id"]].drop_duplicates().merge(features).merge(rows[keys])
    posts = shown.groupby(keys)["post_id"].agg(list)
    listed = [posts[key] for key in zip(rows["feature"], rows["family"], strict=True)]
    rows = rows.assign(posts=[len(p) for p in listed], examples=[p[:EXAMPLES] for p in listed])
    return rows[_CONTRAST]
