"""A calendar from years of posts: when those on a festival or a subject start, and peak."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

import numpy as np
import pandas as pd

from whattree.tasks.accounts.field import (
    ENOUGH_POSTS,
    AccountField,
    Row,
    field_of,
    median_of,
)
from whattree.tasks.common.markup import without_sql
from whattree.tasks.common.spelling import fold, spellings_pattern
from whattree.tasks.common.wording import Wording, percent
from whattree.tasks.findings.advice.calendar import (
    days_of,
    is_festival,
    occasion_words,
    occasions_in,
    occasions_sharing,
)
from whattree.tasks.findings.arrays import Bools, Ints
from whattree.tasks.findings.corpus import Source
from whattree.tasks.findings.listing import as_listing

say = Wording("accounts")

COLUMNS = (
    *("subject", "occasion", "years", "posts", "authors", "start_days", "peak_days", "next_day"),
    *(
        "next_start",
        "next_peak",
        "early_over_norm",
        "late_over_norm",
        "by_year",
        "examples",
        "note",
        "next_best",
    ),
)
# All were set by eye.
_SEASON = 75  # Days on either side of the peak that belong to it,
_SEASONAL = 0.75  # and the share of posts that must lie there. An even spread gives 0.41.
_START = 0.1  # A season has started once this share of its posts is out.
_SMOOTHING = 5  # Days: the standard deviation of the kernel whose highest point is the peak.
_LEAST_POSTS, _LEAST_A_YEAR = 10, 3
_BURST = 0.2  # With more of a store in one month, its peaks are those of the collecting.
_EARLIER = 14  # Days before the peak. Then the crowd's day is the wrong one to aim for.
_SLACK = 7  # Days of a season that may lie outside the store, with its year still counted.
_SAYS = """
    SELECT post_id, list_distinct(regexp_extract_all(
        concat_ws(' ', title, body, array_to_string(hashtags, ' ')), $pattern)) AS said
    FROM posts WHERE len(said) > 0
"""
_WISH = (
    "[节年春诞旦秋夕午宵庆一至](快乐|安康|吉祥|大吉)|(^|[^庆])祝(您|你|大家|各位|所有|每|祖国|愿)"
    "|恭祝|恭贺|拜年|(?i:happy |merry )"
)
# Any post of the day may have #儿童节快乐 among its tags.
_WISHES = f"""
    SELECT post_id FROM posts WHERE post_id IN (SELECT unnest($1::VARCHAR[]))
    AND regexp_matches({without_sql("concat_ws(' ', title, body)")}, $2)
"""


def calendar(store: Source, words: str | Sequence[str] = (), *, lang: str = "zh") -> pd.DataFrame:
    """A row for each of `words`, or else each festival and season; the next to peak comes first.

    `start_days` and `peak_days` count from the `occasion`, by the lunar calendar where it follows
    that; they are negative before it. A word with no occasion is dated by the solar year.
    """
    words = [word.strip() for word in ([words] if isinstance(words, str) else words)]
    return seasons(field_of(store, lang), list(filter(None, words)))


def seasons(field: AccountField, words: Sequence[str], client: str | None = None) -> pd.DataFrame:
    """The rows of `calendar`. With a client, each has what it posted `last_time`."""
    lang, sought = field.lang, list(_sought(field, words))
    said = _said(field, [word for *_, spellings in sought for word in spellings])
    months = field.posts["published"].dt.to_period("M").value_counts(normalize=True)
    rows, notes = [], []
    for subject, key, spellings in sought:
        ids = {post for word in spellings for post in said.get(fold(word), ())}
        posts = field.posts[field.posts["post_id"].isin(ids) & field.posts["published"].notna()]
        if len(posts) >= _LEAST_POSTS and (row := _season(field, posts, key, client)):
            row |= {"subject": subject, "occasion": key and _name(field, key)}
            rows += [row | {"note": _sentence(row, field, key)}] * bool(words or row["years"] > 1)
        elif words:
            why = "few" if len(posts) < _LEAST_POSTS else "all_year"
            notes.append(say(f"calendar.{why}", lang, word=subject, posts=len(posts)))
        if rows and not words and months.max() > _BURST:
            break  # None will be listed.
    if rows and months.max() > _BURST:
        notes.append(say("calendar.bursts", lang, share=percent(months.max())))
        rows = rows if words else []
    rows.sort(key=lambda row: row["next_peak"])
    if rows or not notes:
        notes.append(say("calendar.legend" if rows else "calendar.none", lang))
    columns = (*COLUMNS, "last_time") if client else COLUMNS
    return as_listing(pd.DataFrame(rows, dtype=object), columns, notes)


def greetings(field: AccountField) -> Bools:
    """Which posts speak of a festival within a day of it, and wish the reader well."""
    corpus, published = field.corpus, field.posts["published"].dropna()
    named = {k: words for k, words in occasion_words(corpus.knowledge).items() if is_festival(k)}
    said = _said(field, [word for words in named.values() for word in words])
    found = np.zeros(len(corpus), dtype=bool)
    for key, words in named.items():
        saying = corpus.among(post for word in words for post in said.get(fold(word), ()))
        if len(own := published[saying[published.index]]):
            days = days_of(key, range(own.min().year, own.max().year + 1))
            found[own.index[np.abs(days_from(list(own), days)[1]) <= 1]] = True
    assert corpus.store
    with corpus.store.connect() as con:
        wishing = con.execute(_WISHES, [list(field.posts["post_id"][found]), _WISH]).fetchall()
    return corpus.among(post for (post,) in wishing)


def days_from(moments: Sequence[pd.Timestamp], days: Sequence[date]) -> tuple[Ints, Ints]:
    """For each moment, the nearest of these days, as an ordinal, and the days since that."""
    own, anchors = _ordinals(moments), _ordinals(days)
    nearest = anchors[np.abs(own[:, None] - anchors).argmin(axis=1)]
    return nearest, own - nearest


def when(field: AccountField, key: str, days: int) -> str:
    """So many days before or after an occasion, in words."""
    side = "before" if days < 0 else "after" if days else "on"
    return say(f"calendar.{side}", field.lang, days=abs(days), occasion=_name(field, key))


def _name(field: AccountField, key: str) -> str:
    return field.feature_name(occasion_words(field.corpus.knowledge).get(key, [key])[0], "")


def _sought(
    field: AccountField, words: Sequence[str]
) -> Iterator[tuple[str, str | None, list[str]]]:
    """Each subject, its occasion if it has one, and its spellings."""
    knowledge = field.corpus.knowledge
    named = occasion_words(knowledge)
    keys = [] if words else list(named)
    for word in words:
        if shared := occasions_sharing(word):
            keys += shared
        else:
            yield word, next(iter(occasions_in(word, knowledge)), None), [word]
    yield from (
        (field.feature_name(named[key][0], ""), key, named[key]) for key in dict.fromkeys(keys)
    )


def _said(field: AccountField, words: list[str]) -> dict[str, list[str]]:
    """For each word, folded, the posts that hold it."""
    assert field.corpus.store
    pattern = "|".join(map(spellings_pattern, sorted(words, key=len, reverse=True)))
    with field.corpus.store.connect() as con:
        found = con.execute(_SAYS, {"pattern": pattern}).fetchall()
    said: dict[str, list[str]] = {}
    for post_id, spellings in found:
        text = fold(" ".join(spellings))  # The longest match hides the words inside it.
        for word in {fold(word) for word in words if fold(word) in text}:
            said.setdefault(word, []).append(post_id)
    return said


def _season(
    field: AccountField, posts: pd.DataFrame, key: str | None, client: str | None
) -> Row | None:
    first, today = field.posts["published"].min().date(), field.corpus.last_day
    assert today
    years = range(first.year - 1, today.year + 3)
    if key:
        days = days_of(key, years)
    else:
        peak = _peak(posts["published"].dt.day_of_year.to_numpy(), around=365)
        days = [date(year, 1, 1) + timedelta(peak - 1) for year in years]
    anchor, offset = days_from(list(posts["published"]), days)
    posts = posts.assign(anchor=anchor, offset=offset)
    inside = (posts["offset"] - _peak(posts["offset"].to_numpy())).abs() <= _SEASON
    if inside.mean() < _SEASONAL:
        return None
    posts = posts[inside]
    # A season that the store cuts off would seem to peak early, or to start late.
    low, high = posts["offset"].quantile([_START, 1 - _START])
    high = max(high, 0)
    whole = posts["anchor"].between(
        first.toordinal() - low - _SLACK, today.toordinal() - high + _SLACK
    )
    used = posts[whole] if whole.sum() >= _LEAST_POSTS else posts
    start, peak = _start_and_peak(used)
    # Past its peak, a season is still the current one until its occasion has come.
    coming = next(day for day in days if day + timedelta(max(peak, 0)) >= today)
    early = used["offset"] < peak
    by_year = []
    for _, year in used.groupby("anchor"):
        if len(year) >= _LEAST_A_YEAR:
            day = date.fromordinal(year["anchor"].iloc[0])
            began, peaked = (day + timedelta(each) for each in _start_and_peak(year))
            by_year.append({"year": day.year, "posts": len(year), "start": began, "peak": peaked})
    better = posts["offset"][posts["did_well"]]
    best = median_of(better, ENOUGH_POSTS)
    models = field.posts.index.isin(posts.index) & ~field.by(*field.promoted)
    own = posts[posts["author_id"] == client]
    last = own["published"][own["anchor"] == days[days.index(coming) - 1].toordinal()]
    return {
        "years": max(len(by_year), 1),
        "posts": len(used),
        "authors": used["author_id"].nunique(),
        "start_days": start if key else None,
        "peak_days": peak if key else None,
        "next_day": coming if key else None,
        "next_start": coming + timedelta(start),
        "next_peak": coming + timedelta(peak),
        "early_over_norm": median_of(used["over_norm"][early], ENOUGH_POSTS),
        "late_over_norm": median_of(used["over_norm"][~early], ENOUGH_POSTS),
        "by_year": by_year,
        "better": (len(better), best),
        "next_best": None if best is None else coming + timedelta(round(best)),
        "running": int((posts["anchor"] == coming.toordinal()).sum()),
        "last_time": {"posts": len(last), "start": last.min().date() if len(last) else None},
        "examples": field.best(models, "over_norm"),
    }


def _ordinals(days: Sequence[date]) -> Ints:
    return np.array([day.toordinal() for day in days], dtype=np.int64)


def _start_and_peak(posts: pd.DataFrame) -> tuple[int, int]:
    peak = _peak(posts["offset"].to_numpy())
    return min(round(posts["offset"].quantile(_START)), peak), peak


def _peak(days: Ints, around: int | None = None) -> int:
    """The day about which most posts lie; on a circle of `around` days, if that is given."""
    seen, counts = np.unique(days, return_counts=True)
    apart = np.abs(seen[:, None] - seen)
    apart = np.minimum(apart, around - apart) if around else apart
    return int(seen[(np.exp(-((apart / _SMOOTHING) ** 2) / 2) @ counts).argmax()])


def _sentence(row: Row, field: AccountField, key: str | None) -> str:
    lang, today = field.lang, field.corpus.last_day
    text = say("calendar.next", lang, **row)
    if key:
        start, peak = (when(field, key, row[days]) for days in ("start_days", "peak_days"))
        text = say("calendar.usually", lang, start=start, peak=peak) + text
        posts, days = row["better"]
        if days is not None and days <= row["peak_days"] - _EARLIER:
            text += say("calendar.best", lang, posts=posts, day=when(field, key, round(days)))
    if row["running"]:
        text += say("calendar.running", lang, today=today, posts=row["running"])
    if row["next_peak"] < today:
        text += say("calendar.past_peak", lang, **row)
    return text + (say("calendar.one_year", lang) if row["years"] == 1 else "")
