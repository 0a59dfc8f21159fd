"""Features that go with stronger posts."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtri

from whattree.schemas.tables.findings import HITS
from whattree.tasks.common.wording import Wording, times
from whattree.tasks.findings.advice.decision import decide
from whattree.tasks.findings.corpus import SAVES_PER_LIKE, Corpus, Source, load_corpus, stored_list
from whattree.tasks.findings.evidence import best_examples
from whattree.tasks.findings.hit_rows import tested_hits
from whattree.tasks.findings.listing import as_listing, filter_notes, filter_rows, hidden_notes
from whattree.tasks.findings.study import FEW_POSTS, FOLLOWERS_KNOWN, HitStudy, study

say = Wording("findings")

_SHORT_LIST = 5  # With fewer groups, a note says what effect the posts could have shown.
_POWER = 0.8  # The usual convention.
_TYPICAL_ONE_IN = 20  # The smallest effect is stated for a feature of one post in this many.


def hits(
    store: Source,
    *,
    category: str | None = None,
    family: str | None = None,
    metric: str = "likes",
    all: bool = False,
    place: str | None = None,
    weaker: bool = False,
    about: str = "",
    lang: str = "zh",
) -> pd.DataFrame:
    """Confirmed hits, then leads, each by `likely_effect`.

    `all` adds every other feature tested, as `rejected` with a `reason`. `weaker` lists what
    goes with weaker posts instead. `advice` says whether a finding can be acted on, and
    `context` why not; `about` is the reader's own topic, for that. `attrs["notes"]` says
    why a short list is short.
    """
    whole = load_corpus(store)
    corpus = whole.in_category(category)
    notes = filter_notes(whole, category, family, lang)
    tests = study(corpus, metric)
    posts = tests.design.corpus if tests else corpus
    every = _judged(whole, category, metric, all, weaker, about, lang)

    def examples() -> list[list[str]]:
        scores = {}
        if tests:
            scores = dict.fromkeys(every.index, -tests.adjusted if weaker else tests.adjusted)
        return best_examples(posts, scores, every.index[every["tier"] != "rejected"])

    shown = whole.stored(("examples of hits", category, metric, all, weaker), examples)
    rows = filter_rows(every.assign(examples=shown), family, place)
    found, unfiltered = (each[each["tier"] != "rejected"] for each in (rows, every))
    if found.empty and place in ("cover", "picture"):
        seen = corpus.seen(place).sum()
        notes = notes or [say("notes.few_pictures", lang, seen=seen)] * int(seen < FEW_POSTS)
    notes = notes or hidden_notes(found, unfiltered, lang)
    notes = notes or _notes(corpus, tests, unfiltered, metric, lang)
    sized = _has_followers(posts)
    rows["note"] = [_sentence(row, sized, lang) for row in rows.to_dict("records")]
    return as_listing(rows, HITS.names, notes)


def bare_hits(
    whole: Corpus, category: str | None, *, weaker: bool = False, about: str = "", lang: str = "zh"
) -> pd.DataFrame:
    """As `hits` for likes, without the `examples` and notes, which take longest."""
    every = _judged(whole, category, "likes", False, weaker, about, lang)
    return as_listing(filter_rows(every, None, None), HITS.names, [])


def _judged(
    whole: Corpus, category: str | None, metric: str, all: bool, weaker: bool, about: str, lang: str
) -> pd.DataFrame:
    name, corpus = ("hits", category, metric, all, weaker), whole.in_category(category)
    tests = study(corpus, metric)
    posts = tests.design.corpus if tests else corpus

    def judged() -> pd.DataFrame:
        rows = whole.stored(name, lambda: tested_hits(tests, everything=all, weaker=weaker))
        rows = rows.assign(metric=metric)
        advice = decide(whole, posts, rows, tests=tests, about=about, lang=lang, stored_as=name)
        return rows.join(advice)

    # A report asks for one list many times, by family and by place.
    return whole.keep((name, about, lang), judged)


@stored_list
def adjusted_likes(store: Source, *, metric: str = "likes") -> pd.DataFrame:
    """Each post against what its category, search term, type, age, length and followers predict.

    `adjusted` is the log of (1 + count) / (1 + `expected`), and `multiple` that ratio itself.
    Reposts have no row.
    """
    corpus = load_corpus(store)
    count = corpus.counts(metric)
    rows = corpus.posts[["post_id", "author_id"]].assign(count=count, expected=np.nan)
    if tests := study(corpus, metric):
        rows.loc[~np.isnan(count), "expected"] = np.expm1(tests.y - tests.adjusted)
    rows["adjusted"] = np.log1p(rows["count"]) - np.log1p(rows["expected"])
    rows["expected"] = rows["expected"].clip(lower=0)
    rows["multiple"] = np.exp(rows["adjusted"])
    rows["percentile"] = 100 * rows["adjusted"].rank(pct=True)
    return rows


def smallest_effect(tests: HitStudy | None) -> float | None:
    """The multiplier that a feature of one post in twenty would show four times in five."""
    if tests is None or np.isnan(tests.across.se).all():
        return None
    design = tests.design
    posts = np.diff(design.matrix.indptr)
    noise = np.nanmedian(tests.across.se * np.sqrt(posts * (1 - posts / len(tests.y))))
    typical = max(len(tests.y) / _TYPICAL_ONE_IN, design.corpus.settings.min_posts)
    found = max((tests.verdicts["tier"] != "rejected").sum(), 1)
    z = ndtri(_POWER) - ndtri(design.corpus.settings.fdr * found / len(posts) / 2)
    return float(np.exp(z * noise / np.sqrt(typical * (1 - typical / len(tests.y)))))


def why_untestable(tests: HitStudy, metric: str, lang: str) -> str:
    """Why no feature could be tested. `metric` is the count's name in `lang`."""
    settings, authors = tests.design.corpus.settings, len(np.unique(tests.design.corpus.authors))
    key = "none_testable"
    if len(tests.y) >= 2 * settings.min_posts:
        key = "few_authors" if authors < settings.min_authors else key
        key = "same_counts" if not np.ptp(tests.y) else key
    least = {"min_posts": settings.min_posts, "min_authors": settings.min_authors}
    return say(f"notes.{key}", lang, posts=len(tests.y), authors=authors, metric=metric, **least)


def _has_followers(corpus: Corpus) -> bool:
    """Then account size is allowed for, and is not what keeps a lead from being confirmed."""
    return bool(corpus.posts["followers"].notna().mean() >= FOLLOWERS_KNOWN)


def _sentence(row: dict[Any, Any], has_followers: bool, lang: str) -> str:
    basis = "followers known" if has_followers and row["tier"] == "lead" else row["basis"]
    key = f"rejected.{row['reason']}" if row["tier"] == "rejected" else f"basis.{basis}"
    metric = say(f"metrics.{row['metric']}", lang)
    return say(key, lang, **row | {"metric": metric, "effect": times(row["likely_effect"])})


def _notes(
    corpus: Corpus, tests: HitStudy | None, found: pd.DataFrame, metric: str, lang: str
) -> list[str]:
    name = say(f"metrics.{metric}", lang)
    if not len(corpus):
        return [say("notes.no_posts", lang)]
    if tests is None and metric == SAVES_PER_LIKE:
        return [say("notes.no_ratios", lang)]
    if tests is None:
        return [say("notes.no_counts", lang, metric=name)]
    effect = smallest_effect(tests)
    if effect is None:
        return [why_untestable(tests, name, lang)]
    notes = []
    if found["group_id"].nunique() < _SHORT_LIST:
        tested = len(tests.design.columns)
        notes.append(say("notes.few_hits", lang, posts=len(tests.y), tested=tested, effect=effect))
    if (found["tier"] == "lead").any():
        sized = _has_followers(tests.design.corpus)
        notes.append(say("notes.leads_with_followers" if sized else "notes.leads", lang))
    return notes
