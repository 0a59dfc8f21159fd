import numpy as np
import pytest

from whattree.schemas.errors import UsageError
from whattree.tasks.findings import adjusted_likes, combos, hits, openings, saves


def by_name(rows):
    return rows.set_index("feature")


def test_a_true_hit_is_confirmed_and_each_decoy_gets_its_reason(world):
    w = world(posts=2000)
    true = w.add("true", w.some(0.1), 2.5)
    w.add("passenger", true & w.some(0.6) | w.some(0.03))
    w.add("big", (w.reach > 0.8) & w.some(0.5))
    travel = w.some(0.3)
    w.set(category=np.where(travel, "旅游", "美食"))
    w.add("popular", travel & w.some(0.4))
    length = w.rng.integers(5, 400, w.n)
    w.set(body=["字" * n for n in length], hashtags=[[str(i)] for i in range(w.n)])
    w.add("long", (length > 250) & w.some(0.4))
    w.level += travel + 0.8 * np.log(length / 150)
    corpus = w.corpus()

    (hit,) = hits(corpus).itertuples()
    assert (hit.feature, hit.tier, hit.posts) == ("true", "confirmed", true.sum())
    assert hit.ci_low < 2.5 < hit.ci_high
    assert len({w.author[int(post[1:])] for post in hit.examples if true[int(post[1:])]}) == 5
    rows = by_name(hits(corpus, all=True, lang="en"))
    assert rows.loc[["passenger", "big", "popular", "long"], "reason"].tolist() == [
        *("passenger", "big accounts", "category or search term", "length")
    ]
    assert rows.loc["passenger", "explained_by"] == "true"
    assert rows.loc["big", "looks_like_hit"]
    assert rows.loc["true", "reason"] is None


def test_authors_who_post_once_give_leads_until_followers_are_known(world):
    w = world(authors=None)
    w.add("true", w.some(0.15), 2.5)
    assert hits(w.store())[["feature", "tier"]].to_numpy().tolist() == [["true", "lead"]]

    w.add("big", (w.reach > 0.8) & w.some(0.5))
    w.set(followers=np.exp(8 + w.reach).astype(int))
    rows = hits(w.store())[["feature", "tier", "basis"]]
    assert rows.to_numpy().tolist() == [["true", "confirmed", "followers"]]


def test_with_followers_known_a_lead_is_not_put_down_to_account_size(world):
    w = world(authors=None)
    cause = w.some(0.3)
    w.level += np.log(1.6) * cause
    w.set(followers=np.exp(8 + w.reach).astype(int))
    for n in range(12):
        w.add(f"sign{n}", (cause & w.some(0.3)) | w.some(0.02))
    rows = hits(w.store(), lang="en")
    notes = [*rows["note"][rows["tier"] == "lead"]]
    assert notes and not any("account size" in note for note in notes + rows.attrs["notes"])


def test_unknown_authors_are_not_one_author(world):
    w = world()
    w.add("true", w.some(0.15), 2.5)
    w.set(author_id=None)
    hit = by_name(hits(w.store())).loc["true"]
    assert (hit["tier"], hit["authors"]) == ("lead", hit["posts"])


def test_features_that_occur_together_are_one_finding(world):
    w = world()
    tag = w.add("露营", w.some(0.12), 2.5)
    w.add("帐篷", tag & w.some(0.97), family="product", place="body")
    w.add("露营", tag, family="topic", place="title")
    w.add("露营", tag, family="topic", place="body")
    corpus = w.corpus()

    rows = hits(corpus)
    assert sorted(rows["family"]) == ["hashtag", "product", "topic"]
    assert rows["group_id"].nunique() == rows["leads_group"].sum() == 1
    (product,) = hits(corpus, family="product").itertuples()
    assert (product.q, product.group_id) == (rows["q"][0], rows["group_id"][0])


def test_a_feature_is_found_in_the_place_where_it_works(world):
    w = world()
    w.add("价格", w.some(0.1), 2.5, family="claim", place="title")
    w.add("价格", w.some(0.3), family="claim", place="body")
    corpus = w.corpus()
    assert hits(corpus)[["feature", "place"]].to_numpy().tolist() == [["价格", "title"]]
    assert hits(corpus, place="cover").empty


def test_unseen_pictures_are_no_evidence_of_absence(world):
    w = world()
    w.covers = w.some(0.4)
    w.level += 1.5 * w.covers
    w.add("猫", w.covers & w.some(0.5), family="object", place="cover")
    w.add("狗", w.covers & w.some(0.3), 2.5, family="object", place="cover")
    (hit,) = hits(w.store()).itertuples()
    assert hit.feature == "狗"
    assert hit.share == pytest.approx(0.3, abs=0.06)


@pytest.mark.parametrize("difference", ["engine", "no bodies"])
def test_a_difference_in_reading_is_no_hit(world, difference):
    w = world()
    other = w.some(0.5)
    if difference == "engine":
        w.set(engine=np.where(other, "model", "local"))
    else:
        w.set(body=np.where(other, "文", ""), source=np.where(other, "a.csv", "b.csv"))
    w.level += 1.5 * other
    w.add("反问", other & w.some(0.6), family="role", place="body")
    assert hits(w.store()).empty


def test_what_goes_with_weaker_posts_is_listed_only_on_request(world):
    w = world()
    w.add("bad", w.some(0.15), 0.4)
    corpus = w.corpus()
    assert hits(corpus).empty
    assert hits(corpus, weaker=True)["feature"].tolist() == ["bad"]
    assert by_name(hits(corpus, all=True)).loc["bad", "reason"] == "weaker"


def test_a_category_is_tested_by_itself(world):
    w = world()
    travel = w.some(0.5)
    w.set(category=np.where(travel, "旅游", "美食"))
    w.level += np.log(3) * (w.add("攻略", w.some(0.2)) & travel)
    corpus = w.corpus()
    assert hits(corpus, category="旅游")["effect"][0] == pytest.approx(3, rel=0.2)
    assert hits(corpus, category="美食").empty
    assert "旅游" in hits(corpus, category="旅行").attrs["notes"][0]


def test_a_category_may_be_named_in_english_or_in_part(world):
    w = world()
    w.set(category=np.where(w.some(0.5), "时尚美妆", "美食"))
    corpus = w.corpus()
    for name, meant in {"Food": "美食", "美妝": "时尚美妆", "beauty": "时尚美妆"}.items():
        assert set(corpus.in_category(name).posts["category"]) == {meant}
    assert not len(corpus.in_category("美"))
    assert "现有品类" not in "".join(hits(corpus, category="food").attrs["notes"])


def test_counts_too_small_for_a_ratio_are_not_called_absent(world):
    corpus = world().corpus()
    corpus.posts[["likes", "collects"]] = 3.0
    assert "合计不少于 20" in saves(corpus).attrs["notes"][0]


def test_saves_are_told_from_likes(world):
    w = world()
    w.add("liked", w.some(0.15), 2.5)
    w.saved += np.log(2) * w.add("清单", w.some(0.15))
    corpus = w.corpus()
    (row,) = saves(corpus).itertuples()
    assert row.feature == "清单"
    assert row.saves_per_like / row.others == pytest.approx(2, rel=0.15)
    assert set(hits(corpus, metric="collects")["feature"]) == {"liked", "清单"}


def test_a_pair_must_beat_its_parts(world):
    w = world(posts=2000)
    w.add("c", w.some(0.3), 2)
    w.add("d", w.some(0.3), 2)
    w.level += np.log(2.5) * (w.add("a", w.some(0.25)) & w.add("b", w.some(0.25)))
    corpus = w.corpus()
    (pair,) = combos(corpus).itertuples()
    assert ({pair.feature_a, pair.feature_b}, pair.tier) == ({"a", "b"}, "confirmed")
    assert pair.effect == pytest.approx(2.5, rel=0.25)
    assert combos(corpus, family="object").empty


def test_a_pair_that_only_undoes_a_weak_part_is_not_listed(world):
    w = world(posts=3000)
    weak, other = w.add("weak", w.some(0.12), 0.15), w.add("other", w.some(0.25))
    w.level += np.log(6.2) * (weak & other)
    assert combos(w.corpus()).empty


def test_an_opening_is_little_used_in_its_own_niche(world):
    w = world(posts=2000)
    niche = w.some(0.1)
    w.set(search_term=np.where(niche, "露营", "咖啡"))
    w.add("staple", niche & w.some(0.35), 3)
    w.add("rare", w.some(0.025), 3)
    corpus = w.corpus()
    assert set(hits(corpus)["feature"]) == {"staple", "rare"}
    assert openings(corpus)["feature"].tolist() == ["rare"]


def test_adjusted_likes_remove_the_search_term(world):
    w = world()
    hot = w.some(0.5)
    w.set(search_term=np.where(hot, "热", "冷"))
    own = w.level.copy()
    w.level += 2 * hot
    rows = adjusted_likes(w.store()).set_index("post_id").loc[[f"p{i}" for i in range(w.n)]]
    assert np.corrcoef(rows["adjusted"], own)[0, 1] > 0.98


@pytest.mark.parametrize("wrong", [{"metric": "views"}, {"place": "top"}, {"lang": "fr"}])
def test_a_wrong_argument_is_named(world, wrong):
    with pytest.raises(UsageError, match=next(iter(wrong.values()))):
        hits(world(posts=30).store(), **wrong)


def test_leads_are_not_passengers_or_tags_of_posts_that_have_many(world):
    w = world(posts=2500, authors=None)
    true = w.add("true", w.some(0.15), 3)
    w.add("passenger", true & w.some(0.6) | w.some(0.03))
    stuffed = w.some(0.3)
    w.set(hashtags=[list("abcdefghij") if many else ["a"] for many in stuffed])
    w.level += stuffed
    w.add("one of ten", stuffed & w.some(0.3))
    rows = by_name(hits(w.store(), all=True))
    assert rows.index[rows["tier"] == "lead"].tolist() == ["true"]
    assert rows.loc[["passenger", "one of ten"], "reason"].tolist() == ["passenger", "length"]
    assert 2 < rows.loc["true", "likely_effect"] <= rows.loc["true", "effect"]
