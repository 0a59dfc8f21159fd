"""Features whose share is rising or falling."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime

import numpy as np
import pandas as pd

from whattree.schemas.errors import UsageError
from whattree.schemas.tables.findings import TRENDS
from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.arrays import column_sums, q_values, rows_of
from whattree.tasks.findings.corpus import Corpus, Source, load_corpus
from whattree.tasks.findings.groups import examples, leaders
from whattree.tasks.findings.listing import as_listing, filter_notes, filter_rows, name_rows
from whattree.tasks.findings.periods import (
    SURVIVOR_SHARE,
    Periods,
    comparable,
    compare_periods,
    first_day,
    p_values_without,
    split,
)

say = Wording("findings")

# The share of the false-discovery rate that is spent on rises; falls get the rest.
_RISING = 0.8
# The rest were set by eye.
_SHORT_LIST = 3  # With fewer groups, a note says how many posts were compared.
_OVERLAP = 0.1  # The share of posts, beyond chance, that makes a surer trend a possible confounder.
_LOOKS_RISEN = 1.5  # The raw ratio of shares that a reader would take for a rise.
_STILL_RISEN = 1.25  # Under this among like posts, the mix of searches is the reason.
_POSTS_AN_AUTHOR = 3  # From this many, a few authors are the reason.
_LEAST_MATCHED = 0.5  # Of the posts; if a change of engine leaves fewer, a note says so.
_OWN = 0.005  # The p-value that a trend must keep without the posts of surer ones.


def trends(
    store: Source,
    *,
    category: str | None = None,
    family: str | None = None,
    as_of: date | str | None = None,
    weeks: int = 4,
    all: bool = False,
    place: str | None = None,
    lang: str = "zh",
) -> pd.DataFrame:
    """The last `weeks` up to `as_of` against the weeks before; rises first, surest first.

    `posts` and `authors` are those of the recent weeks. `all` adds every other feature tested,
    with a `reason`. `attrs["notes"]` says why a short list is short.
    """
    if weeks < 1:
        raise UsageError("A trend needs at least one week.")
    whole = load_corpus(store)
    corpus = whole.in_category(category)
    notes = filter_notes(whole, category, family, lang)
    last = as_day(as_of) or corpus.last_day
    if last is None:
        why = say("notes.no_dates" if len(corpus) else "notes.no_posts", lang)
        return as_listing(pd.DataFrame(), TRENDS.names, notes or [why])
    periods, rows = corpus.keep(("trends", last, weeks), lambda: _test(corpus, last, weeks))
    notes = notes or _notes(periods, rows, last, weeks, lang)
    if not len(rows):
        return as_listing(rows, TRENDS.names, notes)
    rows = filter_rows(rows if all else rows[rows["passed"]], family, place)
    likes = np.nan_to_num(periods.corpus.outcome("likes"))
    score = {"rising": likes + 100 * periods.recent, "falling": likes - 100 * periods.recent}
    rows["examples"] = [
        examples(periods.corpus, rows_of(periods.corpus.matrix, column), score[direction])
        for column, direction in rows["direction"].items()
    ]
    rows["note"] = [_sentence(row, weeks, lang) for row in rows.to_dict("records")]
    return as_listing(rows.assign(as_of=last.isoformat()), TRENDS.names, notes)


def weekly_shares(
    store: Source,
    features: pd.DataFrame | Iterable[tuple[str, ...]],
    *,
    category: str | None = None,
    as_of: date | str | None = None,
    weeks: int = 26,
) -> pd.DataFrame:
    """A row for each feature and week: its `posts`, `authors`, and `share` of `total` posts.

    `features` is rows of hits or trends, or tuples of (feature, family[, place]). A `week` is
    the first of seven days, counted back from `as_of`. With no posts, its share is NaN.
    """
    corpus = load_corpus(store).in_category(category)
    if isinstance(features, pd.DataFrame):
        features = features[["feature", "family", "place"]].itertuples(index=False, name=None)
    last, rows = as_day(as_of) or corpus.last_day, []
    if last is not None:
        days = (pd.Timestamp(last) - corpus.posts["published"].dt.normalize()).dt.days
        ago = days.fillna(-1).to_numpy(dtype=np.int64) // 7
        inside = (ago >= 0) & (ago < weeks)
        for name in features:
            if (column := corpus.column(*name)) is None:
                continue
            place, have = corpus.features["place"][column], rows_of(corpus.matrix, column)
            have = have[inside[have]]
            total = np.bincount(ago[inside & corpus.seen(place)], minlength=weeks)
            for week in reversed(range(weeks)):
                users = corpus.authors[have[ago[have] == week]]
                share = len(users) / total[week] if total[week] else np.nan
                counts = (len(users), len(set(users)), total[week], share)
                rows.append((*name[:2], place, first_day(last, week + 1), *counts))
    columns = ["feature", "family", "place", "week", "posts", "authors", "total", "share"]
    return pd.DataFrame(rows, columns=columns)


def as_day(day: date | str | None) -> date | None:
    """A day, from whatever names one."""
    if isinstance(day, str):
        try:
            return date.fromisoformat(day)
        except ValueError:
            raise UsageError(f"{day!r} is not a day. Write it as 2026-05-01.") from None
    return day.date() if isinstance(day, datetime) else day


def _test(corpus: Corpus, last: date, weeks: int) -> tuple[Periods, pd.DataFrame]:
    first, settings = first_day(last, weeks), corpus.settings
    periods = split(corpus, first, last)
    rows = compare_periods(
        periods, np.flatnonzero(np.diff(periods.corpus.matrix.indptr) >= settings.min_authors)
    )
    if not len(rows):
        return periods, rows
    rows["leader"] = leaders(periods.corpus, rows.index.to_numpy())
    tests = rows.loc[np.unique(rows["leader"])]
    rising = tests["p_rising"] < tests["p_falling"]
    # A direction is tested only where there are authors enough to show it.
    users = tests["authors"] + tests["authors_before"]
    can_rise, can_fall = users >= settings.min_authors, tests["expected"] >= settings.min_authors
    p = np.where(
        rising,
        tests["p_rising"] / np.where(can_fall, _RISING, 1),
        tests["p_falling"] / (1 - _RISING),
    )
    enough = np.where(rising, tests["authors"] >= settings.min_authors, can_fall)
    q = q_values(np.where(can_rise, np.where(enough, np.minimum(p, 1), 1), np.nan))
    groups = pd.DataFrame({"p": p, "q": q, "passed": q <= settings.fdr}, index=tests.index)
    groups["direction"] = np.where(rising, "rising", "falling")
    grew = tests["share_now"] > _LOOKS_RISEN * tests["raw_before"]
    groups["reason"] = np.select(
        [
            grew & (tests["posts"] >= _POSTS_AN_AUTHOR * tests["authors"]) & (tests["posts"] > 0),
            grew & (tests["share_now"] < _STILL_RISEN * tests["share_before"]),
            ~enough,
        ],
        ["few authors", "mix", "too few"],
        "chance",
    )
    groups["explained_by"] = _confounders(
        periods, groups[groups["passed"]].join(tests["odds"]).sort_values("p")
    )
    groups.loc[groups["explained_by"].notna(), ["passed", "reason"]] = [False, "passenger"]
    groups["reason"] = groups["reason"].where(~groups["passed"])
    rows = rows.join(groups, on="leader")
    earlier = (corpus.posts["published"] < pd.Timestamp(first)).to_numpy(dtype=float)
    rows["new"] = (earlier @ corpus.matrix[:, rows.index] == 0) & (rows["direction"] == "rising")
    rows = rows.sort_values(
        ["passed", "direction", "p"], ascending=[False, False, True], kind="stable"
    )
    return periods, name_rows(periods.corpus, rows, rows["passed"])


def _confounders(periods: Periods, passed: pd.DataFrame) -> pd.Series:
    """For a trend that goes once the posts of surer trends are left out, the main one of those."""
    corpus, confounders = periods.corpus, {}
    matrix = corpus.matrix[:, passed.index]
    shared, sizes = (matrix.T @ matrix).toarray(), column_sums(matrix)
    directions, usual = passed["direction"].to_numpy(), sizes / max(len(corpus), 1)
    kept: list[int] = []
    for i, column in enumerate(passed.index):
        overlap = shared[i] / sizes[i]
        near = [
            k for k in kept if directions[k] == directions[i] and overlap[k] > _OVERLAP + usual[k]
        ]
        if near:
            without = matrix[:, near] @ np.ones(len(near)) > 0
            if (
                p_values_without(periods, column, passed["odds"][column], without)[directions[i]]
                > _OWN
            ):
                main = passed.index[max(near, key=lambda k: overlap[k] - usual[k])]
                confounders[column] = corpus.features["feature"][main]
                continue
        kept.append(i)
    return pd.Series(confounders, dtype=object)


def _sentence(row: dict[str, object], weeks: int, lang: str) -> str:
    key = row["reason"] if not row["passed"] else "new" if row["new"] else row["direction"]
    return say(f"trend.{key}", lang, weeks=weeks, **row)


def _notes(periods: Periods, rows: pd.DataFrame, last: date, weeks: int, lang: str) -> list[str]:
    matched = comparable(periods, "text", tags=False)[0]
    now = int(periods.recent[matched].sum())
    values = {"weeks": weeks, "last": last, "now": now, "before": len(matched) - now}
    notes = []
    if not len(rows) or rows["group_id"][rows["passed"]].nunique() < _SHORT_LIST:
        baseline = periods.corpus.settings.baseline_weeks
        notes.append(
            say("notes.few_trends", lang, baseline=baseline, recent=periods.recent.sum(), **values)
        )
    if len(matched) < _LEAST_MATCHED * len(comparable(periods, "text", tags=True)[0]):
        notes.append(say("notes.engines", lang))
    if len(matched) and periods.survivors.mean() > SURVIVOR_SHARE:
        notes.append(say("notes.survivors", lang))
    return notes
