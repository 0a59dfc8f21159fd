"""Why a feature that looks like a hit is not one."""

from __future__ import annotations

import numpy as np
import pandas as pd
from scipy import sparse

from whattree.tasks.findings.arrays import Floats
from whattree.tasks.findings.controls import count_controls
from whattree.tasks.findings.regression import Regression
from whattree.tasks.findings.study import CLEAR_Z, HitStudy

# These choose a rejected feature's reason and decide no test. They were set by eye.
_LOOKS_LIKE = np.log(1.3)  # The raw log effect that a reader would take for a hit.
_STRONG_P = 0.01  # A marginal effect this sure needs a better reason than chance.


def explain(study: HitStudy) -> pd.DataFrame:
    """For each leader: its `raw` log effect, whether it `looks_like_hit`, and a `reason`.

    Controls are added a block at a time. If most of the raw effect goes, the block that took
    most of it is the reason. Otherwise the evidence is just too thin.
    """
    design = study.design
    raw = raw_effects(study)
    steps: dict[str, Floats] = {}
    last, given = raw["raw"].to_numpy(), []
    for name, block in (*design.blocks.items(), ("length", count_controls(design.corpus))):
        given.append(block)
        if block.shape[1]:
            so_far = sparse.hstack(given, format="csc")
            fit = Regression(study.y, so_far, design.matrix, design.corpus.authors, 0)
            beta = np.nan_to_num(fit.estimates().beta)
            steps[name], last = steps.get(name, 0) + last - beta, beta
    precise = study.could_confirm
    marginal = np.nan_to_num(np.where(precise, study.within_marginal.beta, last))
    joint = np.nan_to_num(np.where(precise, study.within.beta, study.across.beta))
    steps["big accounts"] = steps.get("big accounts", 0) + last - marginal
    steps["passenger"] = np.where(study.confounder >= 0, marginal - joint, 0)
    largest = np.array(list(steps))[np.argmax(list(steps.values()), axis=0)]
    verdicts = study.verdicts
    late = {"length": study.marginal.beta - last, "passenger": steps["passenger"]}
    late["big accounts"] = last - marginal
    main_cause = np.array(list(late))[np.argmax(np.nan_to_num(list(late.values())), axis=0)]
    reason = np.select(
        [
            (verdicts["tier"] != "rejected") & (verdicts["beta"] < 0),
            study.big_accounts & (study.across.beta > CLEAR_Z * study.across.se),
            raw["looks_like_hit"] & (joint < raw["raw"] / 2),
            (study.marginal.p < _STRONG_P)
            & (study.marginal.beta > 0)
            & (joint < study.marginal.beta / 2),
            np.isnan(study.across.beta),
        ],
        ["weaker", "big accounts", largest, main_cause, "inseparable"],
        "chance",
    )
    return raw.assign(reason=reason)


def raw_effects(study: HitStudy) -> pd.DataFrame:
    """What comparing posts with and without each feature gives, with nothing allowed for."""
    design, y = study.design, study.y
    places = design.corpus.features["place"].to_numpy()[design.columns]
    posts, totals = np.diff(design.matrix.indptr), y @ design.matrix
    raw = np.zeros(len(posts))
    for place in set(places):
        seen, here = design.corpus.seen(place), places == place
        others = (y[seen].sum() - totals[here]) / (seen.sum() - posts[here])
        raw[here] = totals[here] / posts[here] - others
    looks = (raw >= _LOOKS_LIKE) & (raw > CLEAR_Z * y.std() / np.sqrt(posts))
    return pd.DataFrame({"raw": raw, "looks_like_hit": looks}, index=design.columns)
