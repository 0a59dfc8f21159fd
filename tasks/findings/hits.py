"""Features that go with stronger posts."""

from __future__ import annotations

import numpy as np
import pandas as pd
from scipy.special import ndtri

from whattree.schemas.tables.findings import HITS
from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.arrays import rows_of
from whattree.tasks.findings.corpus import SAVES_PER_LIKE, Corpus, Source, load_corpus
from whattree.tasks.findings.groups import examples
from whattree.tasks.findings.listing import as_listing, filter_notes, filter_rows, name_rows
from whattree.tasks.findings.reasons import explain, raw_effects
from whattree.tasks.findings.study import FEW_POSTS, HitStudy, study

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
    lang: str = "zh",
) -> pd.DataFrame:
    """Confirmed hits, then leads, each by `likely_effect`.

    `all` adds every other feature tested, as `rejected` with a `reason`. `weaker` lists what
    goes with weaker posts instead. `attrs["notes"]` says why a short list is short.
    """
    whole = load_corpus(store)
    corpus = whole.in_category(category)
    notes = filter_notes(whole, category, family, lang)
    tests = study(corpus, metric)
    rows = pd.DataFrame(columns=HITS.names)
    if tests and len(tests.design.columns):
        rows = _rows(tests, all, weaker)
    rows = filter_rows(rows, family, place).assign(metric=metric)
    if place in ("cover", "picture") and (seen := corpus.seen(place).sum()) < FEW_POSTS:
        notes = notes or [say("notes.few_pictures", lang, seen=seen)]
    notes = notes or _notes(corpus, tests, rows[rows["tier"] != "rejected"], metric, lang)
    if tests:
        posts, score = tests.design.corpus, -tests.adjusted if weaker else tests.adjusted
        rows["examples"] = [examples(posts, rows_of(posts.matrix, c), score) for c in rows.index]
    rows["note"] = [_sentence(row, lang) for row in rows.to_dict("records")]
    return as_listing(rows, HITS.names, notes)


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


def _rows(tests: HitStudy, everything: bool, weaker: bool) -> pd.DataFrame:
    design, sign = tests.design, -1 if weaker else 1
    groups = tests.verdicts.join(explain(tests) if everything else raw_effects(tests))
    groups.loc[~(sign * groups["beta"] > 0), "tier"] = "rejected"
    rejected = groups["tier"] == "rejected"
    if everything:
        groups["reason"] = groups["reason"].where(rejected)
        if weaker:
            groups.loc[rejected & (tests.verdicts["tier"] != "rejected"), "reason"] = "stronger"
        driver = design.corpus.features["feature"].to_numpy()[design.columns[tests.confounder]]
        groups["explained_by"] = np.where(groups["reason"] == "passenger", driver, None)
    groups["order"] = np.select(
        [groups["tier"] == "confirmed", ~rejected, groups["looks_like_hit"]], [0, 1, 2], 3
    )
    groups["merit"] = (sign * groups["likely"]).where(~rejected, groups["raw"])
    groups = groups if everything else groups[~rejected]
    rows = design.support.join(groups, on="leader", how="inner")
    rows = rows.sort_values(["order", "merit"], ascending=[True, False], kind="stable")
    rows = rows.assign(
        effect=np.exp(rows["beta"]),
        ci_low=np.exp(rows["beta"] - rows["margin"]),
        ci_high=np.exp(rows["beta"] + rows["margin"]),
        likely_effect=np.exp(rows["likely"]),
        raw_effect=np.exp(rows["raw"]),
    )
    return name_rows(design.corpus, rows, rows["tier"] != "rejected")


def _sentence(row: dict[str, object], lang: str) -> str:
    metric = say(f"metrics.{row['metric']}", lang)
    if row["tier"] == "rejected":
        return say(f"rejected.{row['reason']}", lang, **row | {"metric": metric})
    return say(f"basis.{row['basis']}", lang, **row | {"metric": metric})


def _notes(
    corpus: Corpus, tests: HitStudy | None, found: pd.DataFrame, metric: str, lang: str
) -> list[str]:
    settings, name = corpus.settings, say(f"metrics.{metric}", lang)
    if not len(corpus):
        return [say("notes.no_posts", lang)]
    if tests is None and metric == SAVES_PER_LIKE:
        return [say("notes.no_ratios", lang)]
    if tests is None:
        return [say("notes.no_counts", lang, metric=name)]
    effect = smallest_effect(tests)
    if effect is None:
        least = {"min_posts": settings.min_posts, "min_authors": settings.min_authors}
        authors = len(np.unique(tests.design.corpus.authors))
        return [say("notes.none_testable", lang, posts=len(tests.y), authors=authors, **least)]
    notes = []
    if found["group_id"].nunique() < _SHORT_LIST:
        tested = len(tests.design.columns)
        notes.append(say("notes.few_hits", lang, posts=len(tests.y), tested=tested, effect=effect))
    if (found["tier"] == "lead").any():
        notes.append(say("notes.leads", lang))
    return notes
