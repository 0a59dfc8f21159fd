"""A post's opinions and its commenters', each tied to a node. Any engine's tree will do."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from whattree.schemas.post import Comment
from whattree.schemas.tree import WORDED, Analysis, Node, Opinion
from whattree.tasks.common.markup import mask
from whattree.tasks.engines.assemble.pointing import Referents
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.names import name_finder
from whattree.tasks.text.opinions import Assessment, TargetName, names_in, read_opinions

_SUBJECT_SHARE = 0.5  # Of a post's names. With no more, it is a list of several things.
_OPENING_CHARACTERS = 40  # A sentence or two, in which a post says what it is about.
_JUDGED_TYPES = ("product", "dish")  # Of names that no pack lists.
_SHORTEST_UNLISTED = 3  # Characters. Two are too often an ordinary word, or part of a longer name.
_HEAD_NOUN = re.compile(r"(?<=的)[^\W的]{2,5}$")


def find_opinions(analysis: Analysis, knowledge: Knowledge) -> list[Opinion]:
    """Those of the title, body, overlays and speech, in reading order; then the comments'.

    It needs nothing but stored rows, so it can be run again when comments arrive.
    """
    sources = [root for root in analysis.roots if root.kind in ("title", "body")]
    seen_or_heard = (root for root in analysis.roots if root.modality != "text")
    sources += [node for root in seen_or_heard for node in root.walk() if node.kind in WORDED]
    masked = [mask(node.what)[0] for node in sources]
    names = [names_in(text, analysis.about.category, knowledge) for text in masked]
    subject = _subject(sources, names, analysis, knowledge)
    if not subject and (subject := _unlisted(analysis, knowledge)):
        names = [_with_name(subject, *pair) for pair in zip(masked, names, strict=True)]
    read = read_opinions(masked, names, knowledge, subject, "author", analysis.about.category)
    found = [
        _opinion(
            _aimed(each, text, own, knowledge), node.what, _holder(node, each), None, knowledge
        )
        for node, text, own, assessments in zip(sources, masked, names, read, strict=True)
        for each in assessments
    ]
    return found + list(_of_comments(analysis, subject, knowledge))


def renewed_opinions(
    analysis: Analysis, comments: list[Comment], knowledge: Knowledge
) -> list[Opinion]:
    """A stored post's opinions, once it has these comments. What a model has read stays its own."""
    by_rule = find_opinions(replace(analysis, comments=comments), knowledge)
    paid = [opinion for opinion in analysis.opinions if opinion.source == "model"]
    if not paid:
        return by_rule
    same = {(c.comment_id, c.content) for c in analysis.comments}
    read = {None, *(c.comment_id for c in comments if (c.comment_id, c.content) in same)}
    read -= {opinion.comment_id for opinion in analysis.opinions if opinion.source != "model"}
    return [o for o in paid if o.comment_id in read] + [
        o for o in by_rule if o.comment_id not in read
    ]


def _of_comments(
    analysis: Analysis, subject: str | None, knowledge: Knowledge
) -> Iterator[Opinion]:
    """Each points at what its clause names; or else at the cover, or at the name of its target."""
    if not analysis.comments or not analysis.roots:
        return
    masked = [mask(comment.content or "")[0] for comment in analysis.comments]
    names = [names_in(text, analysis.about.category, knowledge) for text in masked]
    read = read_opinions(masked, names, knowledge, subject, "thread", analysis.about.category)
    referents, first = Referents(analysis, knowledge), analysis.roots[0]
    by_id = {c.comment_id: text for c, text in zip(analysis.comments, masked, strict=True)}
    for comment, text, own, assessments in zip(analysis.comments, masked, names, read, strict=True):
        for each in assessments:
            each = _aimed(each, text, own, knowledge)
            start, end, *_ = each.judgement.clause
            node = (
                referents.meant_by(text[start:end], text[:start])
                or referents.meant_by(by_id.get(comment.parent_comment_id or "", ""))
                or (first.modality == "text" and referents.meant_by(each.target or ""))
                or first
            )
            yield _opinion(each, comment.content or "", node, comment.comment_id, knowledge)


def _aimed(
    assessment: Assessment, masked: str, names: Sequence[TargetName], knowledge: Knowledge
) -> Assessment:
    """A product that a clause only inherits is given up if the clause ends in another thing, which
    no pack lists; or if it judges the looks of something that is not looked at."""
    (start, end, *_), lists = assessment.judgement.clause, knowledge.lists
    concept = knowledge.concept_named(assessment.target or "")
    named = any(start <= name.start < end for name in names)
    if named or not concept or knowledge.concepts[concept].type != "product":
        return assessment
    clause = masked[start:end]
    if head := _HEAD_NOUN.search(clause):
        found = name_finder(knowledge).find(clause, knowledge.mentions(clause))
        if any(n.type == "product" and (n.start, n.end) == head.span() for n in found):
            return assessment._replace(target=head[0])
    unseen = any(kind in lists["opinion_unseen_goods"] for kind in knowledge.lineage(concept))
    if unseen and assessment.judgement.aspect in lists["opinion_seen_aspects"]:
        return assessment._replace(target=None)
    return assessment


def _opinion(
    assessment: Assessment, text: str, node: Node, comment_id: str | None, knowledge: Knowledge
) -> Opinion:
    target, (clause, polarity, aspect, confidence, _) = assessment
    name, quote = knowledge.cues["aspect"][aspect].zh, text[clause.start : clause.end]
    return Opinion(node.node_id, comment_id, target, name, polarity, quote, "detector", confidence)


def _holder(source: Node, assessment: Assessment) -> Node:
    """The smallest node under `source` that holds the whole clause."""
    start, end, *_ = assessment.judgement.clause
    holding = (
        node
        for node in source.walk()
        if node.span and node.span.start <= start and end <= node.span.end
    )
    return max(holding, key=lambda node: node.depth, default=source)


def _subject(
    sources: list[Node],
    names: Sequence[Sequence[TargetName]],
    analysis: Analysis,
    knowledge: Knowledge,
) -> str | None:
    """The one thing that a post is about, if there is one.

    That is the only brand in its title, or else the only product there, or else what most of
    its names name, or else the only product among its tags. A thing named once, late in the
    text, is named in passing, and so is an `aside`.
    """
    names = [[name for name in own if not name.aside] for own in names]
    titled = [
        n for node, own in zip(sources, names, strict=True) if node.kind == "title" for n in own
    ]
    brands = {name.target for name in titled if name.brand}
    products = {name.target for name in titled if not name.brand}
    if len(brands) == 1 or len(products) == 1:
        return brands.pop() if len(brands) == 1 else products.pop()
    named = [name for own in names for name in own]
    if len(named) == 1 and named[0].start > _OPENING_CHARACTERS:
        named = []
    if not named:
        tags = mask(" ".join(analysis.post.hashtags))[0]
        named = [n for n in names_in(tags, analysis.about.category, knowledge) if not n.aside]
    counts = Counter(name.target for name in named)
    commonest = counts.most_common(1)
    return next((name for name, n in commonest if n > _SUBJECT_SHARE * counts.total()), None)


def _unlisted(analysis: Analysis, knowledge: Knowledge) -> str | None:
    """The only thing that the title names, where no pack lists it."""
    title = mask(analysis.post.title)[0]
    known = knowledge.mentions(title, analysis.about.category)
    names = name_finder(knowledge).find(title, known)
    things = {title[name.start : name.end] for name in names if name.type in _JUDGED_TYPES}
    things = {thing for thing in things if len(thing) >= _SHORTEST_UNLISTED}
    return things.pop() if len(things) == 1 else None


def _with_name(thing: str, masked: str, names: list[TargetName]) -> list[TargetName]:
    """The names, and each use of one that no pack lists, so that 防滑垫 itself praises nothing."""
    spans = (found.span() for found in re.finditer(re.escape(thing), masked))
    free = [(a, b) for a, b in spans if not any(a < n.end and n.start < b for n in names)]
    return sorted([*names, *(TargetName(a, b, thing, False, False) for a, b in free)])
