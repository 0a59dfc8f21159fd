"""Strengths, weaknesses, openings and threats, each with the posts behind it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import pandas as pd

from whattree.tasks.brands.contrasts import distinctive, gap, opinions
from whattree.tasks.brands.shares import overall
from whattree.tasks.brands.study import Study
from whattree.tasks.common.wording import Wording

say = Wording("brands")

KINDS = ("strength", "weakness", "opening", "threat")
_COLUMNS = ["kind", "brand", "says", "examples", "feature", "family", "quotes"]
_LEAST_COMMENTS = 3  # One or two may be misread, or one person's whim.
_MOST_OF_A_KIND = 4


def position(study: Study, lang: str) -> pd.DataFrame:
    """Only what the counts bear out; it may be empty."""
    points = [*_of_voice(study, lang), *_of_features(study, lang), *_of_comments(study, lang)]
    rows = [
        row for kind in KINDS for row in [p for p in points if p["kind"] == kind][:_MOST_OF_A_KIND]
    ]
    return pd.DataFrame(
        [[r.get(c) for c in _COLUMNS] for r in rows], columns=_COLUMNS, dtype=object
    )


def _point(kind: str, row: dict[Any, Any], says: str) -> dict[str, Any]:
    return {name: row.get(name) for name in _COLUMNS} | {"kind": kind, "says": says}


def _of_voice(study: Study, lang: str) -> Iterator[dict[str, Any]]:
    """A lead counts where the intervals do not meet, and no search term made it."""
    ours, *rivals = overall(study, lang).to_dict("records")
    fair = {name for name in study.comparable if name not in study.searched}
    if study.own in fair and rivals and all(ours["share_low"] > r["share_high"] for r in rivals):
        yield _point("strength", ours, say("leads", lang, brand=study.own, share=ours["share"]))
    for rival in rivals:
        if rival["brand"] in fair and rival["share_low"] > ours["share_high"]:
            shares = {"theirs": rival["share"], "ours": ours["share"]}
            says = say("trails", lang, brand=study.own, rival=rival["brand"], **shares)
            yield _point("threat", rival, says)


def _of_features(study: Study, lang: str) -> Iterator[dict[str, Any]]:
    def named(row: dict[Any, Any]) -> str:
        if row["family"] == "hashtag":
            return f"#{row['feature']}"
        return study.knowledge.english(row["feature"]) if lang == "en" else row["feature"]

    ours = distinctive(study).merge(study.hit_features[["feature", "family", "group_id"]])
    for row in ours[ours["brand"] == study.own].drop_duplicates("group_id").to_dict("records"):
        shares = {"share": row["share"], "others": row["share_others"]}
        says = say("uses", lang, brand=study.own, feature=named(row), **shares)
        yield _point("strength", row, says)
    for row in gap(study).to_dict("records"):
        shares = {"theirs": row["share_theirs"], "ours": row["share_ours"]}
        says = say("lacks", lang, brand=study.own, feature=named(row), **shares)
        yield _point("opening", row | {"brand": study.own}, says)


def _of_comments(study: Study, lang: str) -> Iterator[dict[str, Any]]:
    for row in opinions(study).to_dict("records"):
        if row["comments"] < _LEAST_COMMENTS:
            continue
        praised, concern = row["stance"] == "positive", row["concern"]
        if concern and lang == "en":
            concern = study.knowledge.english(concern)
        about = say("concern", lang, name=concern) if concern else ""
        says = say("praised" if praised else "faulted", lang, **row | {"concern": about})
        if row["brand"] == study.own:
            yield _point("strength" if praised else "weakness", row, says)
        else:
            yield _point("threat" if praised else "opening", row, says)
