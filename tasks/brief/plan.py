"""A brief: what a topic's posts do and its readers say, and what has passed a test."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from whattree.schemas.errors import UsageError
from whattree.tasks.brief import description, standing
from whattree.tasks.brief.display import shown
from whattree.tasks.brief.ideas import Pitches
from whattree.tasks.brief.parts import PARTS, TESTED
from whattree.tasks.brief.readers import Readers
from whattree.tasks.common.markup import skeleton
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording, join, times
from whattree.tasks.findings import Corpus, hits, load_corpus, templates, trends
from whattree.tasks.findings.evidence import POOL
from whattree.tasks.findings.hits import bare_hits, smallest_effect
from whattree.tasks.findings.openings import little_used
from whattree.tasks.findings.study import FEW_POSTS, study
from whattree.tasks.report.words import Words
from whattree.tasks.review.compare import (
    findings_for,
    make_readable,
    may_be_offered,
    prefer_models,
    show_surest,
    spare_the_topic,
    users_of,
)
from whattree.tasks.review.display import is_craft, is_telling
from whattree.tasks.review.models import set_aside
from whattree.tasks.review.rules import load_rules
from whattree.tasks.review.shapes import Json
from whattree.tasks.review.topic import SEVERAL, Topic, find_topic
from whattree.tasks.store import Store
from whattree.tasks.store.demo import is_made_up

say = Wording("review")

_OFFERED = ("angles", "templates", "hashtags", *TESTED[:-1])
# These were set by eye.
_MOST, _MOST_TAGS = 6, 14  # rows in a part; tags take little room
_THIN = 30  # posts; a topic with fewer gets a warning
_SEASON, _IN_SEASON = 6, 0.75  # Months, and the share of posts in them, to ask the calendar.
_TREND = "feature family place share_now share_before posts authors q advice context context_note"
_PART_OF = {"cover": "cover", "picture": "cover", "title": "titles", "hashtags": "hashtags"}
_ANY_COMMENT = "SELECT 1 FROM comments WHERE post_id IN (SELECT unnest($ids)) LIMIT 1"


def brief(
    topic: str,
    store: Store,
    *,
    write: str | None = None,
    material: Sequence[Path] = (),
    facts: Path | None = None,
    lang: str = "zh",
) -> Json:
    """The topic's posts described, then the findings that they use.

    Findings that are not advice are under `context`, and `empty` says why a part has no rows.
    `write` names a form for a model to draft.
    """
    store = store.snapshot()
    corpus = load_corpus(store)
    on = find_topic(topic, store, corpus)
    if on is None:
        raise UsageError(
            "No stored post mentions {!r}. Try a broader word, or export a search for it.", topic
        )
    leading, aside = list(on.posts.index[:_MOST]), set_aside(on, lang)
    ids, category = list(on.posts.index), on.category
    result: Json = {"topic": topic, "category": category, "posts": len(on.ids)}
    result |= {part: [] for part in (*PARTS, "context")}
    groups, scarce, knowledge = set(), _scarce(corpus, category), store.knowledge()
    for weaker in (False, True):
        found = findings_for(
            corpus, category, lang, knowledge, weaker=weaker, among=ids, about=topic
        )
        if weaker:
            spare_the_topic(found, on, lang)
        found = [row for row in found if len(row["examples"]) >= (1 if is_craft(row) else SEVERAL)]
        prefer_models(found, on)
        for row in sorted(found, key=lambda r: r["tier"]):
            if row["group_id"] in groups:
                continue
            groups.add(row["group_id"])
            part = "hashtags" if row["family"] == "hashtag" else _PART_OF.get(row["place"])
            result["avoid" if weaker else part or "outline"].append(row)
            if (
                not weaker
                and row["advice"]
                and (share := scarce.get((row["feature"], row["family"]))) is not None
            ):
                evidence = f"{say('brief.opening', lang, share_now=share)} · {row['evidence']}"
                result["openings"].append(row | {"share_now": share, "evidence": evidence})
    result["rising"] = _rising(corpus, category, set(ids), topic, lang)
    result["hashtags"] = list(filter(is_telling, result["hashtags"]))
    listed = {row["feature"] for part in PARTS for row in result[part]}
    words, rules = Words(lang, knowledge), load_rules(store.root)
    tags = description.hashtags(on, lang)
    result["hashtags"][_MOST:] = [row for row in tags if row["feature"] not in listed]
    readers = Readers(on, lang)
    pains = readers.pains()[:_MOST]
    angles = description.find_angles(on, knowledge)
    result |= {
        "angles": description.angles(on, angles, words, rules),
        "best": description.best_posts(on, lang),
        "hooks": description.hooks(on, words, rules),
        "templates": _templates(on, listed, lang),
        "pains": pains,
        "questions": readers.questions([quote for row in pains for quote in row["quotes"]]),
        "covers": description.covers(on, lang),
    }
    for row in result["angles"]:
        asked = [each.get("question") for each in result["angles"]]
        question = readers.question_on(row["feature"], asked)
        row["question"] = question and question[1]
    for part in _OFFERED:
        lawful = (row for row in result[part] if may_be_offered(row, rules, knowledge))
        result[part] = list(islice(lawful, _MOST + _MOST_TAGS))
    _mark_what_is_tested(result)
    offered = {row["feature"] for row in result["angles"]}
    angles = [angle for angle in angles if angle.usage.feature in offered]
    result["empty"] = {}
    for part in PARTS:
        context = [row for row in result[part] if row.get("context")]
        result["context"] += context[:_MOST]
        result[part] = [row for row in result[part] if not row.get("context")]
        del result[part][_MOST_TAGS if part == "hashtags" else _MOST :]
        if not result[part]:
            why = say("brief.only_context", lang) if context else None
            result["empty"][part] = why or _why_empty(part, result, on, lang)
    result["other_titles"] = description.other_titles(on, result["hooks"], rules, lang)
    result["ideas"] = Pitches(on, result, readers, words, rules).rows(angles)
    rows = [row for part in (*PARTS, "ideas", "other_titles", "context") for row in result[part]]
    show_surest(corpus, [row for row in rows if "group_id" in row])
    make_readable(rows, words, store)
    basis = say("brief.basis", lang, posts=len(on.ids), category=words.term(category))
    if len(ids) < len(on.ids):
        basis += say("brief.dwelling", lang, posts=len(ids))
    if skeleton(fold("".join(on.parts))) != skeleton(fold(topic)):
        basis += say("brief.parts", lang, words=join(on.parts, lang))
    as_of = words.as_of(corpus.last_day).strip()
    result["stale"] = bool(as_of)
    result["notes"] = [basis, *[as_of] * bool(as_of), *_season(on, lang), *_our_standing(on, lang)]
    result["notes"].append(say("brief.described", lang))
    if any(row.get("scope") == "category" for rows in shown(result).values() for row in rows):
        result["notes"].append(say("compare.narrower", lang, category=words.term(category)))
    if passed := [post for post in leading if post in aside]:
        told = (say("brief.why", lang, title=on.posts["shown"][p], why=aside[p]) for p in passed)
        result["notes"].append(say("brief.set_aside", lang, posts=join(told, lang)))
    if len(ids) < _THIN:
        result["notes"].append(say("brief.thin", lang, topic=topic, least=_THIN))
    if write:
        from whattree.tasks.brief.writing import write_draft

        advice = {key: value for key, value in result.items() if key not in ("context", "empty")}
        result["draft"] = write_draft(advice, write, store, material, facts, lang)
    cited = on.posts[on.posts.index.isin({post for row in rows for post in row["examples"]})]
    cited = (
        cited[["shown", "url", "likes", "old"]].rename(columns={"shown": "title"}).astype(object)
    )
    cited["rival"] = cited.index.map(on.rival_of).astype(object)
    result["cited"] = cited.where(cited.notna(), None).to_dict("index")
    return result | {"made_up": is_made_up(store)}


def _season(topic: Topic, lang: str) -> list[str]:
    """When to post, if the topic has come round with a festival in several years."""
    published = topic.posts["published"].dropna()
    months = np.bincount(published.dt.month - 1, minlength=12)
    busiest = max(np.roll(months, -start)[:_SEASON].sum() for start in range(12))
    if published.dt.year.nunique() < 2 or busiest < _IN_SEASON * len(published):
        return []
    from whattree.tasks.accounts.seasons import calendar

    rows = calendar(topic.corpus, topic.text, lang=lang)
    # Without a festival to go by, the peak may be only when the posts were collected.
    notes = rows["note"][(rows["years"] > 1) & rows["occasion"].notna()]
    return [say("brief.season", lang, note=note) for note in notes]


def _our_standing(topic: Topic, lang: str) -> list[str]:
    """How our own account's posts on the topic did, if there are any."""
    corpus, likes = topic.corpus, topic.corpus.posts["likes"]
    own = corpus.among(topic.ours)
    ours, others = likes[own].dropna(), likes[corpus.among(topic.ids) & ~own].dropna()
    if ours.empty or others.empty:
        return []
    return [say("brief.ours", lang, posts=len(ours), likes=ours.median(), others=others.median())]


def _mark_what_is_tested(result: Json) -> None:
    """An angle or a hook that is a finding takes its tier, and one to avoid is not offered."""
    weaker = {row["feature"] for row in result["avoid"]}
    found = {row["feature"]: row for row in result["titles"] + result["outline"] if row["advice"]}
    for part in ("angles", "hooks"):
        result[part] = [row for row in result[part] if row["feature"] not in weaker]
        for row in result[part]:
            if hit := found.get(row["feature"]):
                row |= {"tier": hit["tier"], "scope": hit["scope"], "tested": hit["evidence"]}


def _scarce(corpus: Corpus, category: str) -> dict[tuple[str, str], float]:
    """The share in use of each hit that few posts use yet."""
    return {
        (row["feature"], row["family"]): row["share_now"]
        for scope in (None, category)
        for row in little_used(corpus.in_category(scope), bare_hits(corpus, scope)).to_dict(
            "records"
        )
    }


def _rising(corpus: Corpus, category: str, ids: set[str], topic: str, lang: str) -> list[Json]:
    """Rises in the whole store, then in the category, that several of the topic's posts share."""
    found: dict[tuple[str, str], Json] = {}
    for scope in (None, category):
        rows = trends(corpus, category=scope, about=topic, lang=lang)
        rows = rows[rows["direction"] == "rising"].drop_duplicates("group_id")
        for record in rows.to_dict("records"):
            row = {name: record[name] for name in _TREND.split()}
            users = [post for post in reversed(users_of(corpus, row)) if post in ids]
            if len(users) >= SEVERAL:
                evidence = say("brief.rising", lang, note=record["note"])
                row |= {"tier": "rising", "evidence": evidence, "examples": users[:POOL]}
                found.setdefault((row["feature"], row["family"]), row)
    show_surest(corpus, list(found.values()))
    return list(found.values())


def _templates(topic: Topic, listed: set[str], lang: str) -> list[Json]:
    """Frames and outlines that several of the topic's posts use. A copied title is another's."""
    rows, corpus, good = [], topic.corpus, standing.did_well(topic)
    for found in templates(corpus, lang=lang).to_dict("records"):
        weak = found["tier"] == "weaker" or found["multiple"] < description.WEAK
        if found["kind"] == "copy" or found["context"] or weak:
            continue
        row = {"feature": found["feature"], "family": "template", "place": found["place"]}
        users = topic.posts[topic.posts.index.isin(users_of(corpus, row))]
        if len(users) >= SEVERAL and row["feature"] not in listed:
            evidence = say(
                "brief.template", lang, posts=len(users), multiple=times(found["multiple"])
            )
            tier = "common" if found["tier"] == "described" else found["tier"]
            row |= {"tested": found["note"]} if tier != "common" else {}
            examples = list(users.drop_duplicates("shown").index[:SEVERAL])
            examples = [post for post in examples if post in good] or examples[:1]
            row["standing"] = standing.by_median(found["multiple"])
            row |= {"tier": tier, "posts": len(users), "evidence": evidence, "examples": examples}
            rows.append(row)
    rows.sort(key=lambda row: (row["tier"] == "common", -row["posts"]))
    return standing.better_first(rows)


def _why_empty(part: str, result: Json, on: Topic, lang: str) -> str:
    corpus = on.corpus
    if part in ("questions", "pains"):
        with on.store.connect() as con:
            commented = con.execute(_ANY_COMMENT, {"ids": on.ids}).fetchall()
        return say(f"brief.no_{part}", lang) + say("brief.no_comments", lang) * (not commented)
    if part == "covers":
        return say("brief.no_best", lang)
    if part in ("hashtags", "angles", "hooks", "best"):
        return say(f"brief.no_{part}", lang)
    if part == "templates":
        return say("brief.no_templates", lang)
    if part == "openings":
        found = any(row.get("effect", 0) > 1 for name in PARTS for row in result[name])
        return say("brief.no_openings" if found else "brief.no_hits", lang)
    if part == "cover" and (seen := corpus.seen("cover").sum()) < FEW_POSTS:
        return Wording("findings")("notes.few_pictures", lang, seen=seen)
    if part == "rising":
        if not len(rows := trends(corpus, lang=lang)):
            return str(rows.attrs["notes"][0])
        return say("brief.no_rises", lang)
    if smallest_effect(study(corpus, "likes")) is None:
        return str(hits(corpus, lang=lang).attrs["notes"][0])
    return say("brief.nothing", lang)
