"""The benchmark's made-up corpora hold what their truth says, by raw counts alone."""

import numpy as np
import pandas as pd
import pytest

from benchmarks.planted import ROLES, generate


def raw_ratios(records):
    """For each tag, its likes against the other posts', and its recent share against before."""
    posts = pd.json_normalize(records)
    has = posts["multimedia_content.text.hashtags"].str.join("|").str.get_dummies()
    likes = np.log1p(posts["metrics.likes"])
    recent = posts["published_at"] >= "2026-06-01"
    lift = np.exp(likes @ has / has.sum() - likes @ (1 - has) / (1 - has).sum())
    return {"hit": lift, "rising": has[recent].mean() / has[~recent].mean()}


@pytest.mark.parametrize("null", [False, True])
def test_what_is_planted_is_there_and_decoys_look_real(null):
    records, truth = generate(0, posts=3000, null=null)
    ratios = raw_ratios(records)
    decoys = pd.Series(truth["decoys"])
    assert len(decoys) == 30
    # The weakest decoy, long posts, has about 1.3 times the likes by design.
    for role, tags in decoys.groupby(decoys):
        if not (null and role == "passenger"):
            assert ratios[ROLES[role].looks_like][tags.index].median() > 1.15, role
    if null:
        assert not truth["hits"] and not truth["rising"]
    else:
        assert ratios["hit"][list(truth["hits"])].median() > 1.8
        assert ratios["rising"][list(truth["rising"])].median() > 2


def test_a_seed_gives_one_corpus():
    assert generate(1, posts=500) == generate(1, posts=500) != generate(2, posts=500)
