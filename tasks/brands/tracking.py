"""The nightly record of each brand's standing, and alerts when it really changes."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pandas as pd

from whattree.schemas.tables import TABLES
from whattree.tasks.brands.shares import overall
from whattree.tasks.brands.shifts import Counts, find_shift
from whattree.tasks.brands.study import Study, study_brands
from whattree.tasks.common.wording import Wording
from whattree.tasks.store import Store
from whattree.tasks.store.alerts import Alert

say = Wording("brands")

_TESTS = 3  # A jump, a drop and a burst of complaints.

_UNSEEN = """
SELECT ?::VARCHAR AS night, * FROM (
    SELECT post_id, NULL AS comment_id FROM posts
    UNION ALL SELECT post_id, comment_id FROM comments SEMI JOIN posts USING (post_id)
    EXCEPT SELECT post_id, comment_id FROM first_seen
)"""


def track_brands(store: Store, night: date | None = None) -> list[Alert]:
    """Record tonight, in place of an earlier run on the same day, and return the alerts."""
    today = (night or datetime.now(ZoneInfo(store.settings.timezone)).date()).isoformat()
    with store.lock():
        study = study_brands(store)
        standing = overall(study, "en").assign(night=today)
        rates = standing["mention_rate"].astype(float)
        standing["gap"] = [rate - rates.drop(at).max() for at, rate in enumerate(rates)]
        with store.connect() as con:
            unseen = con.sql(_UNSEEN, params=[today]).to_arrow_table()
            history = con.execute("FROM brand_history WHERE night <> ?", [today]).df()
        tables = {"brand_history": [history, standing], "brand_mentions": [study.mentions]}
        overwrite = {
            name: TABLES[name].from_dicts(row for frame in frames for row in _records(frame))
            for name, frames in tables.items()
        }
        store.commit({"first_seen": unseen}, overwrite=overwrite)
        with store.connect() as con:
            seen = con.execute("FROM first_seen").df()
    return list(_alerts(study, seen, today)) if (seen["night"] == today).any() else []


def _records(frame: pd.DataFrame) -> list[dict[str, object]]:
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    return [{str(name): value for name, value in row.items()} for row in rows]


def _alerts(study: Study, seen: pd.DataFrame, today: str) -> Iterator[Alert]:
    """Past nights are counted anew with today's aliases, so a new alias is no jump."""
    seen = seen.fillna({"comment_id": ""}).join(study.posts, on="post_id", how="inner")
    seen["stratum"] = seen["search_term"].fillna(seen["category"])
    nights, strata = sorted(seen["night"].unique()), sorted(seen["stratum"].unique())

    def votes(rows: pd.DataFrame, voter: list[str]) -> Counts:
        counts = rows.drop_duplicates(["night", "stratum", *voter]).groupby(["night", "stratum"])
        cells = counts.size().reindex(pd.MultiIndex.from_product([nights, strata]), fill_value=0)
        return cells.to_numpy(float).reshape(len(nights), len(strata))

    settings, lang = study.store.settings.brands, study.store.settings.nightly.language
    alpha = settings.false_alerts / _TESTS / len(study.names)
    posts, item = seen[seen["comment_id"] == ""], ["post_id", "comment_id"]
    authors, items = votes(posts, ["author"]), votes(seen, item)
    faults = study.mentions[study.mentions["stance"] == "negative"].fillna({"comment_id": ""})
    for brand in study.names:
        naming = posts[posts["post_id"].isin(study.about["post_id"][study.about["brand"] == brand])]
        faulting = seen.merge(faults.loc[faults["brand"] == brand, item].astype(str))
        series = {
            "": (votes(naming, ["author"]), authors),
            "complaints": (votes(faulting, item), items),
        }
        for name, (events, totals) in series.items():
            shift, last = (find_shift(events[:n], totals[:n], alpha) for n in (None, -1))
            if not shift or (name and not shift.rising) or (last and last.rising == shift.rising):
                continue
            kind = name or ("jump" if shift.rising else "drop")
            message = say(kind, lang, brand=brand, **shift._asdict())
            yield Alert(kind="brand", message=message, key=f"{kind}:{brand}:{today}")
