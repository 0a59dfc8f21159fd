"""Accounts listed, and one account beside its peers."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pandas as pd

from whattree.schemas.errors import UsageError
from whattree.tasks.accounts.conclusions import conclusions
from whattree.tasks.accounts.field import (
    DAY,
    ENOUGH_POSTS,
    YEAR,
    AccountField,
    Row,
    field_of,
    median_of,
)
from whattree.tasks.accounts.mix import mix
from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.corpus import Source
from whattree.tasks.findings.listing import as_listing
from whattree.tasks.findings.reactions import REACTIONS
from whattree.tasks.store.scope import accounts_meant

say = Wording("accounts")

COLUMNS = (
    *("author_id", "name", "posts", "followers", "median_likes", "first_day", "last_day"),
    *("recent_posts", "recent_likes", "earlier_posts", "earlier_likes", "standing"),
    *(f"recent_{name}" for name in REACTIONS),
)
_MONTH_DAYS = 30.4
_PERIODS = 12  # The latest ones.
_EXTREMES = 3  # Best posts, and worst.


def accounts(store: Source, names: str | Sequence[str] = (), *, lang: str = "zh") -> pd.DataFrame:
    """Every account, the most prolific first; or each named one, with all that `profile` gives.

    Named accounts are each other's peers. One that is named alone gets the most alike accounts.
    """
    field = field_of(store, lang)
    table = _table(field)
    notes = [say("notes.recent", lang, months=_months(field))] if len(table) else []
    if ids := accounts_meant(names, field.names):
        rows = [profile(field, key, [other for other in ids if other != key]) for key in ids]
        return as_listing(pd.DataFrame(rows), list(rows[0]), notes)
    if table["name"].isna().all():
        notes.append(say("notes.unnamed" if len(table) else "notes.no_authors", lang))
    return as_listing(table.reset_index(), COLUMNS, notes)


def profile(field: AccountField, author_id: str, rivals: Sequence[str] = ()) -> Row:
    """An account's row, with its `peers`, `periods`, `mix`, `best`, `worst` and `conclusions`."""
    table = _table(field)
    if missing := [key for key in (author_id, *rivals) if key not in table.index]:
        raise UsageError("{} has no post here, other than reposts.", field.name(missing[0]))
    peers = list(rivals) or field.peers_of(author_id)
    group = table.loc[[author_id, *peers]]
    group = group.assign(peer_standing=_standing(group["recent_likes"])).reset_index()
    group["name"] = group["author_id"].map(field.name)
    rows = group.astype(object).where(group.notna(), None).to_dict("records")
    parts = mix(field, author_id, peers)
    signatures = {
        row["author_id"]: field.feature_name(row["feature"], row["family"])
        for row in parts["signatures"]
    }
    compared = [
        row | {"signature": row["peer_standing"] and signatures.get(row["author_id"])}
        for row in rows
    ]
    theirs = field.posts[field.by(*peers) & field.recent & ~field.by(*field.promoted)]
    theirs = theirs[~theirs["quiet"]]
    theirs = theirs.sort_values("likes", ascending=False, kind="stable").drop_duplicates(
        "author_id"
    )
    own = field.posts[field.by(author_id) & field.posts["stands_out"]]
    best, worst = own[own["over_norm"] > 1], own[(own["over_norm"] < 1) & own["settled"]]
    worst = worst.assign(old=~field.recent[worst.index]).sort_values(["old", "over_norm"])
    found = rows[0] | {
        "months": _months(field),
        "ranked": int(table["standing"].count()),
        "peers_chosen": not rivals,
        "peers": sorted(compared, key=lambda row: row["peer_standing"] or np.inf),
        "periods": _periods(field, author_id, peers),
        **parts,
        "their_best": [field.shown(row) for row in theirs.index[:_EXTREMES]],
        "best": [field.shown(row) for row in best["over_norm"].nlargest(_EXTREMES).index],
        "worst": [field.shown(row) for row in worst.index[:_EXTREMES]],
    }
    return found | {"conclusions": conclusions(field, found)}


def _months(field: AccountField) -> float:
    months = field.recent_span.days / _MONTH_DAYS
    return round(months) if months >= 2 else round(months, 1)


def _table(field: AccountField) -> pd.DataFrame:
    def make() -> pd.DataFrame:
        posts, spans = field.posts, field.spans_back
        table = posts.groupby("author_id").agg(
            posts=("post_id", "size"),
            followers=("followers", "last"),
            median_likes=("likes", "median"),
            first_day=("published", "min"),
            last_day=("published", "max"),
        )
        for name, within in (("recent", spans <= 1), ("earlier", (spans > 1) & (spans <= 2))):
            likes = posts[within].groupby("author_id")["likes"]
            table[f"{name}_posts"] = likes.size().reindex(table.index, fill_value=0)
            table[f"{name}_likes"] = likes.median().where(likes.count() >= ENOUGH_POSTS)
        recent = posts[spans <= 1].groupby("author_id")
        for name in REACTIONS:
            table[f"recent_{name}"] = recent[name].median().where(table["recent_likes"].notna())
        table["quiet_posts"] = recent["quiet"].sum().reindex(table.index, fill_value=0)
        table["name"] = pd.Series(field.names, dtype=object)
        table["followers"] = table["followers"].round().astype("Int64")
        table["standing"] = _standing(table["recent_likes"])
        return table.sort_values("posts", ascending=False, kind="stable")

    return field.corpus.keep("account table", make)


def _standing(likes: pd.Series) -> pd.Series:
    return likes.rank(method="min", ascending=False).astype("Int64")


def _periods(field: AccountField, author_id: str, peers: Sequence[str]) -> list[Row]:
    """Quarters; or months, or weeks, where the account's posts span too few of those."""
    dated = field.posts[field.posts["published"] < pd.Timestamp(field.corpus.last_day or 0) + DAY]
    own = dated[dated["author_id"] == author_id]
    if own.empty:
        return []
    first, last = own["published"].min(), dated["published"].max()
    unit = "Q" if last - first > YEAR else "M" if last - first > YEAR / 6 else "W"
    theirs = dated[dated["author_id"].isin(peers)]
    rows = []
    for period in pd.period_range(first, last, freq=unit)[-_PERIODS:]:
        ours, others = (e[e["published"].dt.to_period(unit) == period] for e in (own, theirs))
        rows.append(
            {
                "period": str(period).partition("/")[0],
                "posts": len(ours),
                "median_likes": median_of(ours["likes"]),
                "peer_output": round(len(others) / len(peers), 1) if peers else None,
                "peer_likes": median_of(others.groupby("author_id")["likes"].median()),
            }
        )
    return rows
