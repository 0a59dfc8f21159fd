"""A brief from findings, trends and commenters' unanswered questions."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from whattree.schemas.errors import UsageError
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.wording import Wording, clip
from whattree.tasks.findings import Corpus, hits, load_corpus, openings, templates, trends
from whattree.tasks.findings.advice.decision import could_be_advice
from whattree.tasks.findings.evidence import POOL
from whattree.tasks.findings.hits import smallest_effect
from whattree.tasks.findings.study import FEW_POSTS, study
from whattree.tasks.report.words import Words
from whattree.tasks.review.compare import (
    findings_for,
    is_craft,
    make_readable,
    show_surest,
    users_of,
)
from whattree.tasks.review.shapes import Json
from whattree.tasks.search import search
from whattree.tasks.store import Store
from whattree.tasks.store.query import dicts
from whattree.tasks.text.comments import class_comment

say = Wording("review")

PARTS = (
    "cover",
    "titles",
    "outline",
    "hashtags",
    "openings",
    "rising",
    "avoid",
    "questions",
    "templates",
)
# These were set by eye.
_MOST = 6  # rows in a part
_SEVERAL = 3  # posts or authors that tie a subject to the topic
_TAGS_TRIED = 60  # the commonest, of which many may be brands and places
_THIN = 30  # posts; a topic with fewer gets a warning
_AT_HOME = 0.2  # the share of a topic's posts from which a category is one of its own
_QUESTION_LENGTH = range(5, 26)
_TREND = "feature family place share_now share_before posts authors q advice context context_note"
_PART_OF = {"cover": "cover", "picture": "cover", "title": "titles", "hashtags": "hashtags"}
_TAGS = """
    SELECT feature, family, count(DISTINCT post_id) AS posts,
        count(DISTINCT coalesce(author_id, post_id)) AS authors,
        list_sort(list(DISTINCT post_id))[:3] AS examples
    FROM features JOIN posts USING (post_id)
    WHERE family = 'hashtag' AND post_id IN (SELECT unnest($ids))
    GROUP BY ALL ORDER BY authors DESC, feature
"""
_ANY_COMMENT = "SELECT 1 FROM comments WHERE post_id IN (SELECT unnest($ids)) LIMIT 1"
_UNANSWERED = """
    SELECT post_id, content FROM comments c
    WHERE post_id IN (SELECT unnest($ids)) AND parent_comment_id IS NULL AND NOT EXISTS (
        FROM comments r WHERE r.post_id = c.post_id AND r.parent_comment_id = c.comment_id
    ) ORDER BY likes DESC NULLS LAST, comment_id LIMIT 5000
"""


def brief(
    topic: str,
    store: Store,
    *,
    write: str | None = None,
    material: Sequence[Path] = (),
    facts: Path | None = None,
    lang: str = "zh",
) -> Json:
    """Only findings that the topic's own posts use. `write` names a form for a model to draft.

    Those that are not advice are under `context`, and `empty` says why a part has no rows.
    """
    corpus = load_corpus(store)
    ids, category = _posts_on(topic, store, corpus)
    with store.connect() as con:
        tags = dicts(con.execute(_TAGS, {"ids": ids}))
        comments = dicts(con.execute(_UNANSWERED, {"ids": ids}))
        commented = bool(con.execute(_ANY_COMMENT, {"ids": ids}).fetchall())
    result: Json = {"topic": topic, "category": category, "posts": len(ids)}
    result |= {part: [] for part in (*PARTS, "context")}
    groups, scarce, knowledge = set(), _scarce(corpus, category), store.knowledge()
    for weaker in (False, True):
        found = findings_for(
            corpus, category, lang, knowledge, weaker=weaker, among=ids, about=topic
        )
        for row in sorted(found, key=lambda r: r["tier"]):
            least = 1 if is_craft(row) else _SEVERAL
            if len(row["examples"]) < least or row["group_id"] in groups:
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
    listed = {row["feature"] for part in PARTS for row in result[part]}
    result["hashtags"] += _common_tags(
        corpus, [t for t in tags if t["feature"] not in listed], topic, lang
    )
    result["templates"] = _templates(corpus, set(ids), listed, topic, lang)
    result["questions"] = _questions(comments, store, lang)
    result["empty"] = {}
    for part in PARTS:
        context = [row for row in result[part] if row.get("context")]
        result["context"] += context[:_MOST]
        result[part] = [row for row in result[part] if not row.get("context")][:_MOST]
        if not result[part]:
            why = say("brief.only_context", lang) if context else None
            result["empty"][part] = why or _why_empty(part, result, corpus, commented, lang)
    words = Words(lang, knowledge)
    rows = [row for part in (*PARTS, "context") for row in result[part]]
    make_readable(rows, words, store)
    basis = say("brief.basis", lang, posts=len(ids), category=words.term(category))
    result["notes"] = [basis, say("compare.caution", lang)]
    if len(ids) < _THIN:
        result["notes"].append(say("brief.thin", lang))
    if any(row.get("scope") == "category" for row in rows):
        result["notes"].append(say("compare.narrower", lang, category=words.term(category)))
    if write:
        from whattree.tasks.brief.writing import write_draft

        advice = {key: value for key, value in result.items() if key not in ("context", "empty")}
        result["draft"] = write_draft(advice, write, store, material, facts, lang)
    return result


def _posts_on(topic: str, store: Store, corpus: Corpus) -> tuple[list[str], str]:
    """The topic's posts and main category. Popular tags are put on posts of every kind, so a
    tag alone counts only in a category whose posts speak of the topic or show it."""
    anywhere, firm = (
        [row["post_id"] for row in search(store, topic, limit=100_000, tags=tags)]
        for tags in (True, False)
    )
    categories = corpus.posts.set_index("post_id")["category"]
    voters = categories[categories.index.isin(firm if len(firm) >= _SEVERAL else anywhere)]
    if voters.empty:
        raise UsageError(f"No stored post mentions {topic!r}. Try fewer or broader words.")
    category, shares = str(voters.mode().iloc[0]), voters.value_counts(normalize=True)
    at_home = categories.isin([category, *shares.index[shares >= _AT_HOME]])
    kept = {*firm, *categories.index[at_home]}
    return [post for post in anywhere if post in kept], category


def _scarce(corpus: Corpus, category: str) -> dict[tuple[str, str], float]:
    """The share in use of each hit that few posts use yet."""
    return {
        (row["feature"], row["family"]): row["share_now"]
        for scope in (None, category)
        for row in openings(corpus, category=scope, all=True).to_dict("records")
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
            if len(users) >= _SEVERAL:
                evidence = say("brief.rising", lang, note=record["note"])
                row |= {"tier": "rising", "evidence": evidence, "examples": users[:POOL]}
                found.setdefault((row["feature"], row["family"]), row)
    show_surest(corpus, list(found.values()))
    return list(found.values())


def _common_tags(corpus: Corpus, tags: list[Json], topic: str, lang: str) -> list[Json]:
    """The tags that most of the topic's authors use, among those that the reader could use too."""
    shared = [row for row in tags if row["authors"] >= _SEVERAL][:_TAGS_TRIED]
    columns = {corpus.column(row["feature"], "hashtag"): row for row in shared}
    usable = could_be_advice(corpus, [c for c in columns if c is not None], about=topic)
    return [
        row | {"tier": "common", "evidence": say("brief.common", lang, **row)}
        for row in map(columns.__getitem__, usable.index[usable["advice"]])
    ]


def _templates(
    corpus: Corpus, ids: set[str], listed: set[str], topic: str, lang: str
) -> list[Json]:
    """Frames and outlines that several of the topic's posts use. A copied title is another's."""
    rows = []
    for found in templates(corpus, about=topic, lang=lang).to_dict("records"):
        if found["kind"] == "copy" or found["context"] or found["tier"] == "weaker":
            continue
        row = {"feature": found["feature"], "family": "template", "place": found["place"]}
        users = [post for post in reversed(users_of(corpus, row)) if post in ids]
        if len(users) >= _SEVERAL and row["feature"] not in listed:
            evidence = say("brief.template", lang, posts=len(users), note=found["note"])
            tier = "common" if found["tier"] == "described" else found["tier"]
            rows.append(row | {"tier": tier, "evidence": evidence, "examples": users[:POOL]})
    rows.sort(key=lambda row: (row["tier"] == "common", -len(row["examples"])))
    show_surest(corpus, rows)
    return rows


def _why_empty(part: str, result: Json, corpus: Corpus, commented: bool, lang: str) -> str:
    if part == "questions":
        return say("brief.no_questions" if commented else "brief.no_comments", lang)
    if part == "hashtags":
        return say("brief.no_tags", lang)
    if part == "templates":
        return say("brief.no_templates", lang)
    if part == "openings":
        found = any("effect" in row for name in PARTS[:4] for row in result[name])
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


def _questions(comments: list[Json], store: Store, lang: str) -> list[Json]:
    """By concern, the unclassed last. Long comments are mostly opinions, so short ones lead."""
    knowledge, other = store.knowledge(), say("brief.other", lang)
    concerns: dict[str, list[Json]] = {}
    for comment in comments:
        remark = class_comment(comment["content"], knowledge)
        if remark.intent in ("question", "request"):
            concerns.setdefault(remark.concern or other, []).append(comment)
    rows = []
    for concern, asked in sorted(concerns.items(), key=lambda p: (p[0] == other, -len(p[1]))):
        asked.sort(key=lambda comment: len(comment["content"]) not in _QUESTION_LENGTH)
        posts = list(dict.fromkeys(comment["post_id"] for comment in asked))
        evidence = say("brief.asked", lang, comments=len(asked), posts=len(posts))
        quotes = list(dict.fromkeys(clip(tidy(comment["content"]), 60) for comment in asked))[:3]
        rows.append(
            {"feature": concern, "evidence": evidence, "quotes": quotes, "examples": posts[:3]}
        )
    return rows
