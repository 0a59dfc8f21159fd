"""What one post is about, in a word, and the other posts that are about that."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from whattree.tasks.accounts.field import ENOUGH_POSTS, AccountField
from whattree.tasks.accounts.seasons import greetings
from whattree.tasks.common.markup import without_sql
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.advice.calendar import is_festival, occasions_in
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.findings.arrays import Bools, Floats
from whattree.tasks.knowledge import Knowledge

say = Wording("accounts")

# All were set by eye.
_LEADING = 4  # Of a post's keywords. It is about these, and only mentions the rest.
_OF_A_TAG = 6  # A tag weighs as much as a keyword in this place.
_RARE = 0.02  # Of the store's posts. A rarer word is no better a subject.
_OWN_CATEGORY = 0.02  # Of an account's posts.
_BROAD = 0.35  # Of the store's posts. A wider or a vague word is a subject only in the title.
_TYPES = ("product", "occasion", "activity", "topic", "thing", "pain_point")
_UNKNOWN = 0.5  # The weight of a word that no pack has,
_VAGUE = 0.3  # and of a season, a style, or a word that hardly any other account uses.
_AKIN = 0.14  # The mean likeness of a word's posts; more, for a vague one. 快乐 is on any post.
_NEARER = 1.25  # Times the likeness of the nearest greetings.
_HOLDERS = f"""
    WITH named AS (
        SELECT post_id, list_distinct(
            coalesce(keywords[:{_LEADING}], []) || coalesce(hashtags, [])) AS words FROM posts
    ), own AS (
        SELECT word FROM (SELECT unnest(words) AS word FROM named WHERE post_id = $1), posts
        WHERE post_id = $1 AND (list_contains(keywords[:{_LEADING}], word)
            OR contains(lower(concat(title, {without_sql("body")})), lower(word)))
    )
    SELECT word, any_value(place), list(post_id)
    FROM (SELECT post_id, unnest(words) AS word FROM named) JOIN (
        SELECT word, least(list_position(keywords, word), {_OF_A_TAG}) AS place
        FROM own, posts WHERE post_id = $1
    ) USING (word) GROUP BY word ORDER BY word
"""


class PostSubject(NamedTuple):
    """A word, and which of the corpus's other posts are about it."""

    word: str
    posts: Bools
    in_title: bool = False


def subjects_of(field: AccountField, row: int, likeness: Floats) -> list[PostSubject]:
    """Its keywords, and the tags that its own words bear out, whose other posts are like it. The
    first is early in the post, rare in the store, and has the most alike posts."""
    found = [
        (weight * akin, each)
        for weight, each in _weighed(field, row)
        for akin in [np.mean(likeness[each.posts])]
        if akin * np.sqrt(_fitness(each.word, field.corpus.knowledge)) >= _AKIN
    ]
    return [each for _, each in sorted(found, key=lambda pair: -pair[0])]


def greeting_of(field: AccountField, row: int, likeness: Floats) -> PostSubject | None:
    """If it is a festival's greeting, the others that are. A launch is unlike it, even one that
    signs off with a wish: the posts most like that are no greetings."""
    greets = field.corpus.keep("greetings", lambda: greetings(field))
    others = greets & (field.posts.index != row)
    if not greets[row] or others.sum() < ENOUGH_POSTS:
        return None
    wishes, rest = (np.sort(likeness[each])[-ENOUGH_POSTS:].sum() for each in (others, ~greets))
    is_a_launch = rest > _NEARER * wishes
    return None if is_a_launch else PostSubject(say("subject.greeting", field.lang), others)


def _weighed(field: AccountField, row: int) -> Iterator[tuple[float, PostSubject]]:
    corpus, ids = field.corpus, field.posts["post_id"]
    assert corpus.store
    with corpus.store.connect() as con:
        found = con.execute(_HOLDERS, [ids[row]]).fetchall()
    post = field.shown(row)
    title, account = fold(post["title"]), fold(post["name"] or "")
    ours = corpus.authors == corpus.authors[row]
    # 假期 is another subject to a hotel than to a clothes shop.
    shares = field.posts["category"][ours].value_counts(normalize=True)
    own = [field.posts["category"][row], *shares.index[shares >= _OWN_CATEGORY]]
    near = field.posts["category"].isin(own) | (ours.sum() < ENOUGH_POSTS)
    concepts = {word: corpus.knowledge.concept_named(word) for word, *_ in found}
    # 节日 says nothing of a post that has 圣诞节.
    broader = {name for each in concepts.values() for name in corpus.knowledge.lineage(each)[1:]}
    for word, place, holders in (each for each in found if concepts[each[0]] not in broader):
        others = (near & ids.isin(holders) & (ids.index != row)).to_numpy()
        fitness = _fitness(word, corpus.knowledge)
        telling = (fitness > _VAGUE and others.mean() < _BROAD) or fold(word) in title
        is_a_name = word in account or any(names_in(word, corpus.knowledge))
        if telling and not is_a_name and others.sum() >= ENOUGH_POSTS:
            habit = others[ours].sum() / (ours.sum() + ENOUGH_POSTS)
            rarity = -np.log(max(others.mean(), _RARE))
            weight = rarity * (1 - habit) * fitness / np.sqrt(place)
            weight *= 1 if others[~ours].sum() >= ENOUGH_POSTS else _VAGUE
            yield weight, PostSubject(word, others, fold(word) in title)


def _fitness(word: str, knowledge: Knowledge) -> float:
    occasions, concept = occasions_in(word, knowledge), knowledge.concept_named(word)
    is_a_time = occasions or knowledge.segmenter.part_of_speech(word) == "t"  # Such as 周末.
    if is_a_time and not any(map(is_festival, occasions)):
        return _VAGUE
    return _UNKNOWN if not concept else 1 if knowledge.concepts[concept].type in _TYPES else _VAGUE
