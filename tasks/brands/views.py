"""Each question about brands, by the name that `brands --show` gives it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

import pandas as pd

from whattree.schemas.errors import UsageError
from whattree.tasks.brands import contrasts, shares
from whattree.tasks.brands.mentions import class_of
from whattree.tasks.brands.position import position
from whattree.tasks.brands.profiles import key_of, profiles
from whattree.tasks.brands.reputation import word_of_mouth
from whattree.tasks.brands.study import Study, mention_reader, study_brands
from whattree.tasks.common.files import read_text
from whattree.tasks.common.wording import Wording, join
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.store import Store

say = Wording("brands")

_SUGGESTIONS = """
SELECT feature AS brand, count(DISTINCT post_id) AS posts,
       count(DISTINCT coalesce(author_id, post_id)) AS authors,
       list(DISTINCT post_id ORDER BY post_id)[:5] AS examples
FROM features JOIN posts USING (post_id) WHERE family = 'brand'
GROUP BY feature HAVING authors >= 3 ORDER BY authors DESC, brand
"""


def _classes(study: Study, _: str) -> pd.DataFrame:
    said = study.mentions[study.mentions["place"] != "comment"].groupby("post_id")
    lists = said[["brand", "kind"]].agg(list).reindex(study.posts.index)
    rows = [
        (key, class_of(brands, kinds, study.own), list(dict.fromkeys(brands)))
        if isinstance(brands, list)
        else (key, "none", [])
        for key, brands, kinds in lists.itertuples()
    ]
    return pd.DataFrame(rows, columns=["post_id", "class", "brands"])


VIEWS: dict[str, Callable[[Study, str], pd.DataFrame]] = {
    "share": shares.overall,
    "categories": lambda study, _: shares.by_group(study, "category"),
    "terms": lambda study, _: shares.by_group(study, "search_term"),
    "places": lambda study, _: shares.by_group(study, "place"),
    "accounts": lambda study, _: shares.by_group(study, "account"),
    "together": lambda study, _: shares.together(study),
    "features": lambda study, _: contrasts.distinctive(study),
    "comments": lambda study, _: contrasts.opinions(study),
    "opinions": word_of_mouth,
    "gap": lambda study, _: contrasts.gap(study),
    "position": position,
    "mentions": lambda study, _: study.mentions.drop(columns="start"),
    "posts": _classes,
}


def brand_view(
    store: Store, show: str = "share", lang: str = "zh", topic: str | None = None
) -> pd.DataFrame:
    """One of `VIEWS`, or `suggest`. `attrs["notes"]` has the sentences that belong beside it."""
    if show == "suggest":
        rows = suggestions(store)
        rows.attrs["notes"] = [say("suggested", lang)]
        return rows
    if show not in VIEWS:
        raise UsageError("There is no view {!r}; choose from {}, suggest.", show, ", ".join(VIEWS))
    study = study_brands(store, topic)
    rows = VIEWS[show](study, lang)
    notes = [*rows.attrs.get("notes", ())]
    for name in study.names:
        # Opinions say themselves what they rest on, and have no shares to be inflated.
        said = study.doubts(name, lang) if show == "opinions" else [study.note(name, lang)]
        notes += filter(None, said)
    if not topic and (terms := _searches(study)):
        notes.append(say("mixed", lang, terms=join(terms, lang)))
    if show == "share" and len(study.names) == 1:
        notes.append(say("alone", lang))
    if rows.empty and (cause := _why_empty(study, show)):
        notes.insert(0, say(cause, lang, least=store.settings.brands.min_posts))
    rows.attrs["notes"] = notes
    return rows


def _searches(study: Study) -> list[str]:
    """The commonest searches that found the brands, if one of them found only rivals."""
    terms = study.mentions.join(study.posts["search_term"], on="post_id")
    terms = terms.drop_duplicates(["brand", "post_id"]).dropna(subset="search_term")
    terms = terms[~terms["search_term"].isin(study.searched.values())]
    ours = set(terms.loc[terms["brand"] == study.own, "search_term"])
    counts = terms["search_term"].value_counts()
    return list(counts.index[:3]) if ours and len(counts) > len(ours) else []


def _why_empty(study: Study, show: str) -> str | None:
    """A sentence's key; None if the brands' own notes say it."""
    with study.store.connect() as con:
        commented = con.execute("SELECT 1 FROM comments LIMIT 1").fetchall()
    if show == "comments" and not commented:
        return "no_comments"
    if show == "terms" and study.posts["search_terms"].explode().isna().all():
        return "no_terms"
    if study.mentions.empty and study.about.empty:
        return None
    if show in ("together", "features", "gap") and len(study.names) == 1:
        return "no_rivals"
    if show == "comments":
        return "no_stance" if (study.mentions["place"] == "comment").any() else "not_in_comments"
    if show == "opinions" and all(map(study.owner, study.about["post_id"])):
        return "only_official" if len(study.about) else "no_opinions"
    if show in ("together", "opinions"):
        return f"no_{show}"
    if study.own not in study.comparable or len(study.comparable) < min(len(study.names), 2):
        return None
    if show == "gap" and study.hit_features.empty:
        return "no_hits"
    authors = study.about.groupby("brand")["author"].nunique()
    if (authors[study.comparable] < study.store.settings.brands.min_posts).any():
        return "few_authors"
    return "no_gap" if show == "gap" else "nothing"


def suggestions(store: Store) -> pd.DataFrame:
    """The packs' brands that several authors name and that are not yet followed, but for the
    platforms where things are seen and bought. `category` is that of the pack that lists it."""
    settings, knowledge = store.settings.brands, store.knowledge()
    listed = [brand for brand in (settings.own, *settings.competitors) if brand]
    taken = {key for profile in profiles(listed, knowledge) for key in profile.spellings}
    taken |= set(map(key_of, knowledge.lists["opinion_platforms"]))
    categories = {
        concept.zh: str(pack.category.zh)
        for name, pack in knowledge.packs.items()
        if pack.category and name != GENERAL
        for concept in pack.concepts.values()
    }
    with store.connect() as con:
        rows = con.execute(_SUGGESTIONS).df()
    rows.insert(3, "category", rows["brand"].map(categories))
    return rows.loc[[key_of(name) not in taken for name in rows["brand"]]].reset_index(drop=True)


def in_files(store: Store, paths: Sequence[Path]) -> pd.DataFrame:
    """A row for each text file: its class, the brands in the order named, and each mention."""
    rows = []
    with mention_reader(store) as (known, reader):
        for path in paths:
            found = list(reader.in_text(read_text(path)))
            brands, kinds = [m["brand"] for m in found], [m["kind"] for m in found]
            named = list(dict.fromkeys(brands))
            rank = named.index(known[0].name) + 1 if known[0].name in named else None
            rows.append((str(path), class_of(brands, kinds, known[0].name), rank, named, found))
    return pd.DataFrame(rows, columns=["file", "class", "rank", "brands", "mentions"], dtype=object)
