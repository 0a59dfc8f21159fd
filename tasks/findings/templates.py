"""The store's templates, and how their uses did."""

from __future__ import annotations

from typing import Any

import pandas as pd

from whattree.schemas.errors import UsageError
from whattree.schemas.tables.templates import KINDS
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.spelling import letters
from whattree.tasks.common.wording import Wording, times
from whattree.tasks.findings.advice.decision import could_be_advice
from whattree.tasks.findings.corpus import Corpus, Source, load_corpus, stored_list
from whattree.tasks.findings.hits import adjusted_likes, hits
from whattree.tasks.findings.listing import as_listing, filter_notes

say = Wording("findings")

LISTED = (
    *("feature", "form", "kind", "place", "uses", "authors", "above_expected", "multiple"),
    *("tier", "likely_effect", "context", "context_note", "examples", "titles", "note"),
)
USES = (
    *("feature", "post_id", "title", "author_id", "published", "count", "expected", "multiple"),
    *("repost", "url"),
)
_FAMILY = "template"
_TIERS = ("confirmed", "lead", "described", "weaker")
_EXAMPLES = 3
_DESCRIBED: dict[Any, Any] = {
    "tier": "described",
    "likely_effect": float("nan"),
    "context": None,
    "context_note": None,
}
# Under the names that curating has given them.
_KNOWN = f"""
    SELECT coalesce(merged_into, feature) AS name, min(kind) AS kind,
        min(feature_en) FILTER (merged_into IS NULL) AS english
    FROM templates LEFT JOIN (FROM merges WHERE family = '{_FAMILY}') USING (feature) GROUP BY name
"""
_USED = f"""
    SELECT DISTINCT post_id, feature, place, kind,
        CASE WHEN $lang = 'en' THEN coalesce(english, feature) ELSE feature END AS form
    FROM features JOIN ({_KNOWN}) ON feature = name WHERE family = '{_FAMILY}' ORDER BY ALL
"""


@stored_list
def templates(
    store: Source,
    *,
    kind: str | None = None,
    category: str | None = None,
    metric: str = "likes",
    about: str = "",
    lang: str = "zh",
) -> pd.DataFrame:
    """Those that passed a test, then the rest by kind and by their number of authors.

    `multiple` is the median of its uses' counts over those expected. It describes: only a `tier`
    other than `described` says that a test passed. A repost is a use, but has no count of its own.
    """
    whole = load_corpus(store)
    uses = _uses(whole, kind, category, metric, lang)
    rows = _summed_up(whole, uses, category, metric, about, lang)
    legend = say("templates.legend", lang)
    none = say("templates.none", lang, posts=len(whole.in_category(category)))
    notes = filter_notes(whole, category, None, lang) or [legend if len(rows) else none]
    return as_listing(rows, LISTED, notes)


def template_uses(
    store: Source,
    template: str,
    *,
    kind: str | None = None,
    category: str | None = None,
    metric: str = "likes",
    lang: str = "zh",
) -> pd.DataFrame:
    """Every use of one template, the best first. Any part of its form that is its own names it."""
    whole = load_corpus(store)
    uses = _uses(whole, kind, category, metric, lang)
    uses = uses[uses["feature"] == _meant(template, uses)]
    rows = _summed_up(whole, uses, category, metric, "", lang)
    notes = [f"{row['form']}  {row['note']}" for row in rows.to_dict("records")]
    return as_listing(uses.astype({"count": "Int64", "expected": "Int64"}), USES, notes)


def _uses(
    whole: Corpus, kind: str | None, category: str | None, metric: str, lang: str
) -> pd.DataFrame:
    if kind not in (None, *KINDS):
        raise UsageError("The kind is one of {}; not {!r}.", ", ".join(KINDS), kind)
    corpus = whole.in_category(category)
    if not whole.store:
        raise UsageError("Templates are kept in a store, and this corpus has none.")
    with whole.store.connect() as con:
        used = con.execute(_USED, {"lang": lang}).df()
    posts = pd.concat([corpus.posts.assign(repost=False), corpus.reposts.assign(repost=True)])
    posts = posts[["post_id", "title", "author_id", "published", "url", "repost"]]
    posts = posts.assign(writer=posts["author_id"].fillna(posts["post_id"]))
    counts = adjusted_likes(corpus, metric=metric)[["post_id", "count", "expected", "multiple"]]
    used = used[used["kind"] == kind] if kind else used
    used = used.astype({"post_id": posts["post_id"].dtype})
    rows = used.merge(posts, on="post_id").merge(counts, how="left", on="post_id")
    rows = rows.assign(expected=rows["expected"].round(), title=rows["title"].map(tidy))
    return rows.sort_values("multiple", ascending=False, kind="stable")


def _summed_up(
    whole: Corpus, uses: pd.DataFrame, category: str | None, metric: str, about: str, lang: str
) -> pd.DataFrame:
    corpus = whole.in_category(category)
    if uses.empty:
        return pd.DataFrame()
    tested: dict[str, dict[Any, Any]] = {}
    for weaker in (False, True):
        found = hits(
            whole,
            category=category,
            family=_FAMILY,
            metric=metric,
            weaker=weaker,
            about=about,
            lang=lang,
        )
        for hit in found.to_dict("records"):
            tested[hit["feature"]] = hit | ({"tier": "weaker"} if weaker else {})
    untested = _untested(corpus, about, lang)
    rows = _described(uses).to_dict("records")
    for row in rows:
        verdict = tested.get(row["feature"]) or _DESCRIBED | untested.get(row["feature"], {})
        row |= {key: verdict[key] for key in ("tier", "likely_effect", "context", "context_note")}
        row["note"] = _sentence(row, corpus, metric, lang)
    rows.sort(key=lambda r: (_TIERS.index(r["tier"]), KINDS.index(r["kind"]), -r["authors"]))
    return pd.DataFrame(rows)


def _described(uses: pd.DataFrame) -> pd.DataFrame:
    """A row for each template. Its examples are by different writers, and differ if they can."""
    counts = (
        uses.assign(above=uses["multiple"] > 1)
        .groupby("feature")
        .agg(
            uses=("post_id", "size"),
            authors=("writer", "nunique"),
            counted=("multiple", "count"),
            above_expected=("above", "sum"),
            multiple=("multiple", "median"),
        )
    )
    shown = uses.drop_duplicates(["feature", "writer"])
    shown = shown.iloc[shown.duplicated(["feature", "title"]).argsort(kind="stable")]
    shown = shown.groupby("feature").head(_EXAMPLES).astype(object).groupby("feature")
    examples = shown.agg(examples=("post_id", list), titles=("title", list))
    names = uses.drop_duplicates("feature").set_index("feature")[["form", "kind", "place"]]
    return names.join([counts, examples]).sort_index().reset_index(names="feature")


def _untested(corpus: Corpus, about: str, lang: str) -> dict[str, dict[Any, Any]]:
    """Whether each template could be advice, unless all of its uses are reposts."""
    names = corpus.features["feature"][corpus.features["family"] == _FAMILY].unique()
    columns = [column for name in names if (column := corpus.column(name, _FAMILY)) is not None]
    decided = could_be_advice(corpus, columns, about=about, lang=lang, stored_as=_FAMILY)
    return dict(zip(names, decided.to_dict("records"), strict=True))


def _sentence(row: dict[str, Any], corpus: Corpus, metric: str, lang: str) -> str:
    name, settings = say(f"metrics.{metric}", lang), corpus.settings
    if not row["counted"]:
        return say("templates.no_counts", lang, metric=name)
    did = say("templates.did", lang, **row | {"metric": name, "multiple": times(row["multiple"])})
    if row["tier"] != "described":
        return did + say(f"templates.{row['tier']}", lang, effect=times(row["likely_effect"]))
    few = row["counted"] < settings.min_posts or row["authors"] < settings.min_authors
    return did + say("templates.few" if few else "templates.described", lang)


def _meant(wanted: str, uses: pd.DataFrame) -> str:
    """Punctuation is ignored, since few keyboards have `…`."""
    forms = dict(zip(uses["feature"], uses["form"], strict=True))
    if wanted in forms:
        return wanted
    spelt = {name: (letters(name), letters(form)) for name, form in sorted(forms.items())}
    same = [name for name, both in spelt.items() if letters(wanted) in both]
    near = same or [name for name, both in spelt.items() if letters(wanted) in " ".join(both)]
    if len(near) == 1:
        return str(near[0])
    if near:
        raise UsageError("{!r} could be any of these templates: {}", wanted, "; ".join(near[:10]))
    raise UsageError("No template is written {!r}. `whattree templates` lists them.", wanted)
