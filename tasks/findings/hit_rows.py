"""The tests of one count as ranked rows, before any is called advice or given examples."""

from __future__ import annotations

import numpy as np
import pandas as pd

from whattree.schemas.tables.findings import HITS
from whattree.tasks.findings.listing import name_rows
from whattree.tasks.findings.reasons import explain, raw_effects
from whattree.tasks.findings.study import HitStudy


def tested_hits(
    tests: HitStudy | None, *, everything: bool = False, weaker: bool = False
) -> pd.DataFrame:
    """A row for each column of the corpus that passed, or with `everything` that was tested."""
    if tests is None or not len(tests.design.columns):
        return pd.DataFrame(columns=[*HITS.names[: HITS.names.index("advice")], "found"])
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
        likely_low=np.exp(rows["likely_low"]),
        likely_high=np.exp(rows["likely_high"]),
        raw_effect=np.exp(rows["raw"]),
    )
    return name_rows(design.corpus, rows, rows["tier"] != "rejected")
