"""A draft's hook, scene and benefit beside those of its topic's best posts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from whattree.schemas.post import Post
from whattree.schemas.tree import Analysis, Feature, Understanding
from whattree.tasks.common.markup import TAGS, without
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording, join, snippet
from whattree.tasks.findings import Corpus
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.report.words import Words
from whattree.tasks.review.competitors import Competitors
from whattree.tasks.review.rules import Rule, barred_in
from whattree.tasks.review.shapes import Json
from whattree.tasks.review.topic import Topic, Usage, Use, find_topic
from whattree.tasks.store import Store

say = Wording("review")

POINTS = {"hook": ["hook"], "scene": ["audience", "occasion"], "benefit": ["promise", "claim"]}
"""The families of features that make each point."""
_SUBJECTS = ("product", "topic", "activity")  # Types of concept that a post can be about.
# These were set by eye.
_FEWEST_POSTS = 10  # On a topic, for its best to differ from the rest.
_MANY_POSTS = 30  # On a narrower topic, for it to be preferred.
_IN_TITLE, _IN_A_TAG = 3, 2  # What a word counts for there, against once in the body.
_TRIED = 4  # Of a draft's words, for one that is a topic here.
_USUAL = 0.5  # Of the best posts. What fewer have is not asked of a draft.
_WEAK = 0.9  # Of the topic's usual likes. Under it, the draft's own hook is not to be kept.
_ALIKE = 0.75  # Of a feature's posts. With so many under one other, it says the same.
_SHOWN, _QUOTED = 3, 30
_WITHOUT = ("不", "无", "零")


def topic_of(
    post: Post, keywords: Sequence[str], about: Understanding, store: Store, corpus: Corpus
) -> Topic | None:
    """The first keyword; or else what the draft names most and enough posts speak of. A tag that
    narrows that (戒手机 for 手机) is better, if it has many posts."""
    knowledge, tags = store.knowledge(), list(map(fold, post.hashtags))
    title, body = fold(post.title), fold(without(post.body, TAGS))
    named = [
        text[start:end]
        for text in (title, body, *tags)
        for start, end, name in knowledge.mentions(text, about.category)
        if knowledge.concepts[name].type in _SUBJECTS
    ]
    tags = [tag for tag in tags if not any(names_in(tag, knowledge))]
    said = [tag for tag in tags if tag in title + body]

    def weight(word: str) -> int:
        tagged = sum(word in fold(tag) for tag in post.hashtags)
        return _IN_TITLE * (word in title) + _IN_A_TAG * min(tagged, 2) + body.count(word)

    own = sorted(
        dict.fromkeys([*named, *said, *map(fold, about.keywords)]), key=weight, reverse=True
    )
    tried = [(word, _FEWEST_POSTS) for word in keywords[:1] or own[:_TRIED]]
    if own and not keywords:
        tried[:0] = [(tag, _MANY_POSTS) for tag in tags if own[0] in tag and own[0] != tag][:1]
    found = ((find_topic(word, store, corpus), least) for word, least in tried)
    return next((topic for topic, least in found if topic and len(topic.posts) >= least), None)


def beside_the_best(
    analysis: Analysis, topic: Topic | None, words: Words, rules: Mapping[str, Rule]
) -> Json:
    """A `note` on what was compared, and `comments`: a row for each of `POINTS`.

    Wording that breaks one of the `rules` counts for nothing, in the draft or in those posts.
    A sentence that names a competitor is not the draft's benefit. A benefit is never approved,
    since only its writer knows whether it is true.
    """
    lang = words.lang
    if topic is None:
        return {"topic": None, "note": say("writing.no_topic", lang), "comments": []}
    note = say(
        "writing.basis", lang, topic=topic.text, best=len(topic.best), posts=len(topic.posts)
    )
    uses = topic.features([family for families in POINTS.values() for family in families])
    text = f"{analysis.post.title}\n{analysis.post.body}"
    barred = dict.fromkeys(POINTS, barred_in(text, rules, words.knowledge))
    compared = [text[start:end] for start, end, _ in Competitors(topic.store).sentences(text)]
    barred["benefit"] = barred["benefit"] + compared
    comments = [
        _comment(point, analysis, barred[point], topic, uses, words, rules) for point in POINTS
    ]
    return {"topic": topic.text, "note": note, "comments": comments}


def _comment(
    point: str,
    analysis: Analysis,
    barred: list[str],
    topic: Topic,
    uses: list[Use],
    words: Words,
    rules: Mapping[str, Rule],
) -> Json:
    lang, leading = words.lang, set(topic.best.index)
    theirs = [use for use in uses if use.family in POINTS[point] and use.post.post_id in leading]
    texts = set(map(_wording, theirs))
    lawful = {text for text in texts if not barred_in(text, rules, words.knowledge)}
    theirs = [use for use in theirs if _wording(use) in lawful]
    said = {node.node_id: node.what for root in analysis.roots for node in root.walk()}
    mine = [
        f for f in analysis.features if f.family in POINTS[point] and not topic.is_named(f.feature)
    ]
    mine += _spared(analysis, words.knowledge) if point == "benefit" else []
    allowed = [f for f in mine if not any(_overlap(said[f.node_id], each) for each in barred)]
    lacking, mine = "only_barred" if mine and not allowed else f"no_{point}", allowed
    # Whoever a body names, such as 医生, is a reader only if the topic's posts name them too.
    readers = {use.feature for use in uses}
    titled = [f for f in mine if f.place == "title"]
    mine = titled or [f for f in mine if f.family != "audience" or f.feature in readers]
    own = {f.feature: _use(f.feature, f.family, said[f.node_id], words) for f in reversed(mine)}
    each = topic.commonest(theirs)
    theirs = [use for use in theirs if not topic.is_named(use.feature)]
    counts = {"best": len(topic.best), "posts": len({use.post.post_id for use in theirs})}
    counts["titled"] = len({use.post.post_id for use in theirs if use.place == "title"})
    usual = _USUAL * counts["best"]
    # What is common is common among the best too, even where it does worse than the rest.
    overall = topic.commonest(use for use in uses if use.family in POINTS[point])
    worse = {usage.feature for usage in overall if topic.against_usual(usage) < 1}
    best = _usual_ways([usage for usage in each if usage.feature not in worse], words)
    weak = {
        u.feature for u in overall if len(u) >= _FEWEST_POSTS and topic.against_usual(u) < _WEAK
    }
    asked = counts["posts"] >= usual and bool(best or point != "hook")
    if not own:
        advice = f"add_{point}" if asked else "optional"
    elif point == "hook" and asked and sum(use.feature in own for use in theirs) < 2:
        advice = "other_hook"
    elif point == "hook" and best and weak.issuperset(own):
        advice = "weak_hook"
    elif not titled and counts["titled"] >= usual:
        advice = "move_up"
    else:
        advice = "verify" if point == "benefit" else "keep"
    listed = [*reversed(own.values())]
    if not titled:  # Each is given with its words, which would repeat.
        listed = [*reversed({use["quote"]: use for use in own.values()}.values())]
    del listed[_SHOWN:]
    names = (
        use["name"] if titled or use["name"] == use["quote"] else say("writing.own", lang, **use)
        for use in listed
    )
    has = lacking if not own else "has" if titled else "in_body"
    comment = say(f"writing.{has}", lang, own=join(names, lang))
    others = "none" if not counts["posts"] else "hook" if point == "hook" else "have"
    comment += say(f"writing.best_{others}", lang, **counts)
    comment += say(f"writing.{advice}", lang)
    if point == "benefit" and advice in ("add_benefit", "move_up"):
        comment += say("writing.verify", lang)
    return {"point": point, "advice": advice, "comment": comment, "own": listed, "best": best}


def _spared(analysis: Analysis, knowledge: Knowledge) -> list[Feature]:
    """A trouble that is denied is a benefit: 不搓泥."""
    return [
        Feature(
            feature=node.what[start - 1 : end],
            family="claim",
            place=root.kind,
            node_id=node.node_id,
        )
        for root in analysis.roots
        if root.kind in ("title", "body")
        for node in root.walk()
        if not node.children
        for start, end, name in knowledge.mentions(node.what, analysis.about.category)
        if knowledge.concepts[name].type == "pain_point" and node.what[:start].endswith(_WITHOUT)
    ]


def _usual_ways(each: list[Usage], words: Words) -> list[Json]:
    """The commonest features that two posts share, each with a post of its own."""
    ways: list[Json] = []
    earlier: list[Usage] = []
    for usage in (usage for usage in each if len(usage) > 1):
        if any(usage.share_in(other) >= _ALIKE for other in earlier):
            continue
        earlier.append(usage)
        shown = {way["example"] for way in ways}
        first = min(usage.uses, key=lambda use: use.post.post_id in shown)
        way = _use(usage.feature, usage.family, _wording(first), words)
        ways.append(way | {"posts": len(usage), "example": first.post.post_id})
    return ways[:_SHOWN]


def _overlap(phrase: str, barred: str) -> bool:
    return barred in phrase or without(phrase).strip("，,。！!？? \n") in barred


def _wording(use: Use) -> str:
    return use.post.title if use.place == "title" else use.what


def _use(feature: str, family: str, text: str, words: Words) -> Json:
    quote = snippet(without(text), [feature], _QUOTED).strip("，,。 ")
    return {"feature": feature, "name": words.feature(feature, family), "quote": quote}
