"""A post beside the store's findings for its category."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from whattree.schemas.post import Post
from whattree.tasks.common.markup import excerpt, tidy
from whattree.tasks.common.wording import Wording, between, clip, times
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines import engine_for
from whattree.tasks.engines.assemble.features import place_of
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.findings import COVERS, Corpus, adjusted_likes, hits
from whattree.tasks.findings.arrays import Bools
from whattree.tasks.findings.drafts import draft_features
from whattree.tasks.findings.evidence import POOL, Sighting, surest
from whattree.tasks.findings.hits import bare_hits
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.report.words import Words
from whattree.tasks.review.display import is_craft
from whattree.tasks.review.models import set_aside
from whattree.tasks.review.rules import Rule, barred_in
from whattree.tasks.review.shapes import Json
from whattree.tasks.review.topic import Topic
from whattree.tasks.review.writing import beside_the_best, topic_of
from whattree.tasks.store import Store
from whattree.tasks.store.loading import load_analyses

say = Wording("review")

_KEPT = (
    *("feature", "family", "place", "tier", "effect", "likely_effect", "ci_low", "ci_high"),
    *("likely_low", "likely_high"),
    *("posts", "authors", "q", "group_id", "advice", "context", "context_note"),
)
_PARTS = ("has", "lacks", "weaker", "unseen", "context")
SURELY_SHOWN = 0.75
"""The confidence in a learnt feature at which a post may be shown for it. Set by eye."""
_TITLES = """
    SELECT post_id, coalesce(nullif(trim(title), ''), body, '') FROM posts
    WHERE post_id IN (SELECT unnest($1::VARCHAR[]))
"""
_EXAMPLES = 3
_QUOTED = 36  # Characters.
_LEAST_USES = 3
_LEAST_SHARE = 0.5
"""Of the whole store's share. A subject rarer than this in a category belongs to another."""
_OWN_SHARE, _OWN_RATIO = 0.1, 1.5  # Of a topic's posts, and against the others' share. By eye.
_FLOP_PERCENTILE = 40


def findings_for(
    corpus: Corpus,
    category: str,
    lang: str,
    knowledge: Knowledge,
    *,
    weaker: bool = False,
    among: Collection[str] | None = None,
    about: str = "",
) -> list[Json]:
    """The whole store's findings that are at home in the category, then the category's own.

    One that both have is given as the store has it, so that its figures are the report's.
    Examples, of which `show_surest` keeps a few, come from the category, or from the posts
    `among`, the category's first. Rows that are not `advice` for a reader who writes `about`
    something are kept, with their `context`.
    """
    own = corpus.in_category(category)
    if not len(own):
        return []
    inside = corpus.among(own.ids)
    order = adjusted_likes(corpus)["adjusted"].sort_values(ascending=weaker).index.to_numpy()
    order = order[(inside if among is None else corpus.among(among))[order]]
    order = order[np.argsort(~inside[order], kind="stable")]
    found: dict[tuple[str, str], Json] = {}
    for scope in ("store", "category"):
        within = category if scope == "category" else None
        rows = bare_hits(corpus, within, weaker=weaker, about=about, lang=lang)
        records = rows[list(_KEPT)].to_dict("records")
        for record in records:
            row = {str(key): value for key, value in record.items()} | {"scope": scope}
            uses, here = _uses(corpus, row), _uses(own, row).sum()
            usual = uses.sum() * own.seen(row["place"]).sum() / corpus.seen(row["place"]).sum()
            carries = scope == "category" or is_craft(row) or here >= _LEAST_SHARE * usual
            if carries and here >= _LEAST_USES:
                shown = order[uses[order]]
                shown = shown[np.sort(np.unique(corpus.authors[shown], return_index=True)[1])]
                alike = (each for each in records if each["group_id"] == row["group_id"])
                names = [(each["feature"], each["family"]) for each in alike]
                row["risky"] = not weaker and knowledge.is_risky(names)
                evidence = _evidence(row, lang)
                at_home = shown[inside[shown]]
                shown = at_home if len(at_home) >= _EXAMPLES else shown
                row |= {"evidence": evidence, "examples": corpus.ids[shown[:POOL]].tolist()}
                found.setdefault((row["feature"], row["family"]), row)
    return list(found.values())


def show_surest(corpus: Corpus, rows: list[Json]) -> None:
    """Keep the surest of each row's `examples`, with `example_quotes`: the words that show it.
    The row is `doubtful` if even the first may not have the feature."""
    columns = [corpus.column(row["feature"], row["family"], row["place"]) for row in rows]
    known = [(c, row) for c, row in zip(columns, rows, strict=True) if c is not None]
    ranked = surest(corpus, {column: row["examples"] for column, row in known}, _EXAMPLES)
    for column, row in known:
        row["examples"] = list(ranked[column])
        row["example_quotes"] = [_quoted(ranked[column][post]) for post in row["examples"]]
        first = next(iter(ranked[column].values()), None)
        row["doubtful"] = bool(first and first.sureness < SURELY_SHOWN)


def _quoted(seen: Sighting | None) -> str:
    if seen is None:
        return ""
    start = seen.span[0] - _QUOTED // 3 if seen.span and len(seen.text) > _QUOTED else 0
    return clip("…" * (start > 0) + tidy(seen.text[max(start, 0) :]), _QUOTED)


def may_be_offered(row: Json, rules: Mapping[str, Rule], knowledge: Knowledge) -> bool:
    """Whether a post could take up a feature and break no text rule."""
    risky = row.get("risky") or knowledge.is_risky([(row["feature"], row["family"])])
    return not (risky or barred_in(row["feature"], rules, knowledge))


def spare_the_topic(weaker: list[Json], topic: Topic, lang: str) -> None:
    """Make context of the subjects that belong to the topic: nobody can write of quitting the
    phone and avoid 上瘾."""
    inside = topic.corpus.among(topic.ids)
    for row in weaker:
        uses = _uses(topic.corpus, row)
        # A tag can be dropped and the post stay the same, unless it is the topic's own tag.
        elsewhere = uses[~inside].sum() / max((~inside).sum(), 1) * (row["family"] == "hashtag")
        belongs = uses[inside].mean() >= max(_OWN_SHARE, _OWN_RATIO * elsewhere)
        if row["advice"] and belongs and not is_craft(row):
            note = Wording("findings")("context.subject", lang, word=row["feature"])
            row |= {"advice": False, "context": "subject", "context_note": note}


def prefer_models(rows: list[Json], topic: Topic) -> None:
    """Keep, where there are any, the examples that may be copied; and for a title, those that
    name the topic."""
    titled = {post.post_id for post in topic.rows if topic.is_in(post.title)}
    for row in rows:
        row["examples"] = [p for p in row["examples"] if p not in topic.aside] or row["examples"]
        if row["place"] == "title":
            row["examples"] = [p for p in row["examples"] if p in titled] or row["examples"]


def users_of(corpus: Corpus, finding: Json) -> list[str]:
    """The ids of the posts that have a finding's feature in its place."""
    return list(corpus.ids[_uses(corpus, finding)])


def _uses(corpus: Corpus, finding: Json) -> Bools:
    return corpus.has(finding["feature"], finding["family"], finding["place"])


def make_readable(rows: list[Json], words: Words, store: Store) -> None:
    """Give each row its `name` as shown, and `example_titles`: an id tells a creator nothing."""
    ids = [post for row in rows for post in row["examples"]]
    with store.connect() as con:
        titles = dict(con.execute(_TITLES, [ids]).fetchall())
    for row in rows:
        row.setdefault("name", words.feature(row["feature"], row.get("family", "")))
        row["example_titles"] = [excerpt(tidy(titles[post])) for post in row["examples"]]


def _evidence(row: Json, lang: str) -> str:
    likely = row["likely_effect"], row["likely_low"], row["likely_high"]
    figures = {"likely_effect": times(likely[0]), "range": between(*likely)}
    tier = Wording("findings")(f"tier.{row['tier']}", lang)
    said = say("compare.evidence", lang, **row | figures | {"tier": tier})
    said += f" [{say('compare.category', lang)}]" * (row["scope"] == "category")
    return said + f" [{say('compare.risky', lang)}]" * bool(row["risky"])


def compare(
    post: Post,
    store: Store,
    corpus: Corpus,
    lang: str,
    *,
    stored: bool,
    rules: Mapping[str, Rule],
    keywords: Sequence[str] = (),
) -> Json:
    """What it has and lacks. Pictures are taken apart only if a finding is about pictures."""
    local = store.settings.model_copy(update={"engine": "local"})
    engine = engine_for(Job(store.root, local))
    analysis = None
    if stored:
        with store.connect() as con:
            analysis = load_analyses(con, [post.post_id], engine.knowledge)[post.post_id]
    understood = analysis.about if analysis else engine.understand(post)
    category, about = understood.category, f"{post.title}\n{understood.theme}"
    topic = topic_of(post, keywords, understood, store, corpus)
    among = topic.ids if topic else None
    if topic:
        set_aside(topic, lang)
    strong, weak = (
        findings_for(
            corpus, category, lang, engine.knowledge, weaker=weaker, among=among, about=about
        )
        for weaker in (False, True)
    )
    if topic:
        strong = [row for row in strong if row["examples"] or is_craft(row)]
        spare_the_topic(weak, topic, lang)
    strong = [row for row in strong if may_be_offered(row, rules, engine.knowledge)]
    if topic:
        prefer_models(strong, topic)
    words = Words(lang, engine.knowledge)
    if analysis is None:
        media = any(row["place"] in ("cover", "picture") for row in strong + weak)
        worded = post.title.strip() or post.body.strip() or post.hashtags
        analysis = take_apart(post, [], engine, engine.knowledge, media=media or not worded)
        analysis.features = draft_features(analysis, store)
    held = {(f.feature, f.family, f.place) for f in analysis.features}
    seen = {*COVERS["text"], *map(place_of, analysis.roots)}
    result: Json = {"category": category} | {part: [] for part in _PARTS}
    for rows, good in ((strong, True), (weak, False)):
        for group in dict.fromkeys(row["group_id"] for row in rows):
            alike = [row for row in rows if row["group_id"] == group]
            has = [
                r
                for r in alike
                if any((r["feature"], r["family"], p) in held for p in COVERS[r["place"]])
            ]
            if not alike[0]["advice"]:
                result["context"] += (has or alike * good)[:1]
            elif has:
                result["has" if good else "weaker"].append(has[0])
            elif good:
                result["lacks" if seen & set(COVERS[alike[0]["place"]]) else "unseen"].append(
                    alike[0]
                )
    listed = [row for part in _PARTS for row in result[part]]
    show_surest(corpus, listed)
    make_readable(listed, words, store)
    posts = len(corpus.in_category(category))
    named = words.term(category)
    key = "caution" if any(r["advice"] for r in strong) else "only_context" if strong else "none"
    notes = [say(f"compare.{key}", lang, category=named, posts=posts)]
    if not strong and not len(every_hit := hits(corpus, lang=lang)):
        notes += every_hit.attrs["notes"]
    if any(row["scope"] == "category" for row in listed):
        notes.append(say("compare.narrower", lang, category=named))
    if stored:
        every = adjusted_likes(corpus).dropna(subset="percentile")
        mine = every[every["post_id"] == post.post_id][["count", "expected", "percentile"]]
        verdict = [say("compare.no_count", lang)]
        if len(mine):
            result["standing"] = standing = mine.iloc[0].to_dict()
            key = "flop" if result["lacks"] or result["weaker"] else "unexplained"
            key = key if standing["percentile"] < _FLOP_PERCENTILE else "no_flop"
            verdict = [
                say("compare.standing", lang, **result["standing"]),
                say(f"compare.{key}", lang),
            ]
        notes = verdict + notes
    result["writing"] = beside_the_best(analysis, topic, words, rules)
    return result | {"notes": notes, "features": [f._asdict() for f in analysis.features]}
