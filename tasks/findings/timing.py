"""When and how a post went out, as features: its hour, its weekday, its medium and its rhythm.

No node shows these, so they are not in the `features` view. They pass through the same tests as
those that are, beside the features that those tests chose.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from whattree.tasks.common.wording import Wording, join
from whattree.tasks.findings.corpus import Corpus, Source, load_corpus, stored_list
from whattree.tasks.findings.hits import hits
from whattree.tasks.findings.listing import as_listing
from whattree.tasks.findings.matrix import COVERS
from whattree.tasks.findings.study import study

say = Wording("findings")

TIMING = "timing"
"""Their family."""

_HOURS = {"night": 0, "morning": 6, "noon": 11, "afternoon": 14, "evening": 18}  # From then on.
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_PAUSES = {"straight_after": 0, "within_days": 1, "after_a_week": 7, "after_a_month": 30}  # Days.
SLOTS = {"hour": _HOURS, "weekday": _WEEKDAYS, "medium": ("video", "image"), "rhythm": _PAUSES}
"""Each kind's slots, in order."""
_POSTS_FOR_RHYTHM = 10  # With fewer of an author's posts, most of theirs are likely missing.
# A list of its own at the full rate would bring a false finding to one store in ten.
_STRICTER = 5
_MEDIA = ("cover", "picture", "video", "audio")


def slots(corpus: Corpus) -> pd.DataFrame:
    """Each post's `hour`, `weekday`, `medium` and `rhythm`, as keys of the wording; or missing."""

    def make() -> pd.DataFrame:
        posts = corpus.posts
        at, rough = posts["published"], posts["published_approx"]
        by_author = at.groupby(corpus.authors)
        pause = by_author.diff() / pd.Timedelta(days=1)
        known = by_author.transform("count") >= _POSTS_FOR_RHYTHM
        medium = posts["post_type"].where(posts["post_type"].isin(SLOTS["medium"]))
        return pd.DataFrame(
            {
                "hour": _banded(at.dt.hour.mask(rough), _HOURS),
                "weekday": at.dt.day_of_week.map(dict(enumerate(_WEEKDAYS))),
                "medium": medium,
                "rhythm": _banded(pause.where(known), _PAUSES),
            }
        ).astype(object)

    return corpus.keep("slots", make)


def slot_name(slot: str, lang: str) -> str:
    """The feature's name."""
    return say(f"timing.{slot}", lang)


@stored_list
def timing_hits(
    store: Source,
    *,
    category: str | None = None,
    metric: str = "likes",
    all: bool = False,
    weaker: bool = False,
    lang: str = "zh",
) -> pd.DataFrame:
    """Rows of `hits` for the family `timing`. They have no `place`."""
    corpus = load_corpus(store).in_category(category)
    timed = corpus.part((TIMING, metric, lang), lambda: _timed(corpus, metric, lang))
    rows = hits(timed, family=TIMING, metric=metric, all=all, weaker=weaker, lang=lang)
    rows["place"] = None
    rejected = rows["tier"] == "rejected"
    # So few features, none of which counts, give shrinkage no spread to go by.
    rows.loc[rejected, ["likely_effect", "likely_low", "likely_high"]] = np.nan
    rows.loc[rows["context"] == "did not hold", "context_note"] = say("timing.did_not_hold", lang)
    varies = slots(corpus).nunique() > 1
    told = {"none" if rejected.all() else "passed": varies, "untested": ~varies}
    rows.attrs["notes"] = [
        say(f"timing.{key}", lang, kinds=join(names, lang))
        for key, among in told.items()
        if (names := [say(f"timing.kind_{kind}", lang) for kind in among.index[among]])
    ]
    return rows


def hits_with_timing(
    store: Source, *, family: str | None = None, place: str | None = None, **options: Any
) -> pd.DataFrame:
    """`hits`, then those of timing that passed; with that `family`, only those of timing."""
    corpus = load_corpus(store)
    shared = {name: value for name, value in options.items() if name != "about"}
    if family == TIMING:
        return timing_hits(corpus, **shared)
    rows = hits(corpus, family=family, place=place, **options)
    shared["all"] = False
    if family or place or not len(timed := timing_hits(corpus, **shared)):
        return rows
    both = pd.concat([rows, timed]) if len(rows) else timed
    order = both["tier"].map({"confirmed": 0, "lead": 1, "rejected": 2})
    both = both.iloc[np.argsort(order.to_numpy(), kind="stable")]
    return as_listing(both, list(rows.columns), rows.attrs["notes"])


def _timed(corpus: Corpus, metric: str, lang: str) -> Corpus:
    """The same posts, with a column for each slot and for each feature of the text that counts."""
    found, tests = slots(corpus), study(corpus, metric)
    chosen = tests.design.columns[tests.chosen] if tests else np.zeros(0, dtype=np.int64)
    chosen = chosen[corpus.features["place"].iloc[chosen].isin(COVERS["text"])]
    marks = pd.get_dummies(found, prefix="", prefix_sep="")
    marks = marks.drop(columns="image", errors="ignore")  # It is the other side of `video`.
    if {"saturday", "sunday"} <= set(marks):
        marks["weekend"] = marks["saturday"] | marks["sunday"]
    names = [slot_name(str(slot), lang) for slot in marks]
    features = pd.DataFrame({"feature": names, "family": TIMING, "place": "text"})
    # The controls that tell a video from pictures would leave it nothing to explain.
    posts = corpus.posts.assign(
        post_type=None,
        pictures=0,
        media_reader=corpus.posts["text_reader"],
        seen_text=True,
        **{f"seen_{place}": False for place in _MEDIA},
        **{f"seen_{kind}": found[kind].notna() for kind in found},
    )
    own = sparse.csc_array(marks.to_numpy(dtype=float))
    return replace(
        corpus,
        posts=posts,
        matrix=sparse.hstack([own, corpus.matrix[:, chosen]], format="csc"),
        features=pd.concat([features, corpus.features.iloc[chosen]], ignore_index=True),
        past=corpus.past.head(0),
        settings=corpus.settings.model_copy(update={"fdr": corpus.settings.fdr / _STRICTER}),
        store=None,
    )


def _banded(values: pd.Series, starts: dict[str, int]) -> pd.Series:
    return pd.cut(values, [*starts.values(), np.inf], right=False, labels=list(starts))
