"""Signs that a post's likes came from something that a creator cannot copy. All are readings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import regex
from duckdb import DuckDBPyConnection

from whattree.schemas.post import Comment, Post
from whattree.tasks.common.spelling import fold
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.review.signs import Sign, signs_in_words
from whattree.tasks.teardown.blanks import people_in
from whattree.tasks.teardown.points import quoted
from whattree.tasks.vectors import words

# These were set by eye.
_FOLLOWING = 100_000
_ITS_USUAL = 0.5  # Of a post's likes. If the author's others get as many, they are the account's.
_MANY_TAGS, _SAME_TAGS = 7, 0.8  # Two people seldom choose this share of so many alike by chance.
_COINED = regex.compile(r"[a-z][a-z0-9]{1,11}|\p{Han}{2,4}")
_LINE = regex.compile(r"\p{Han}{3,}")  # After a brand. Owners tag a model's number by themselves.
_TWIN = """
    SELECT title FROM posts
    WHERE author_id <> $1 AND len(hashtags) >= $3
        AND len(list_intersect(hashtags, $2)) >= $4 * greatest(len(hashtags), len($2))
    ORDER BY likes DESC NULLS LAST, post_id LIMIT 1
"""


def signs_of(
    post: Post, comments: Sequence[Comment], figures: Mapping[str, Any], knowledge: Knowledge
) -> Iterator[Sign]:
    """`figures` say whether it is `quiet`, and give the author's `usual_likes` and any `twin`."""
    yield from signs_in_words(post, comments)
    if tag := placed_tag(post, knowledge):
        yield Sign("placed", f"#{tag}")
    if (twin := figures.get("twin")) is not None:
        yield Sign("twin", quoted(twin))
    if name := next(people_in(post.title, post, knowledge), None):
        yield Sign("person", name)
    if figures["quiet"]:
        yield Sign("quiet")
    if (post.counts.followers or 0) >= _FOLLOWING:
        yield Sign("following")
    elif (figures["usual_likes"] or 0) > _ITS_USUAL * (post.counts.likes or 0):
        yield Sign("usual")


def twin_of(con: DuckDBPyConnection, post: Post) -> str | None:
    """The title of another account's post with nearly the same tags, as one brief gives many."""
    if len(post.hashtags) < _MANY_TAGS or not post.author_id:
        return None
    found = con.execute(_TWIN, [post.author_id, post.hashtags, _MANY_TAGS, _SAME_TAGS]).fetchone()
    return found[0] if found else None


def placed_tag(post: Post, knowledge: Knowledge) -> str | None:
    """A tag for one brand's product, on a post that is not openly about a brand, or by one.

    A sponsor asks for such a tag, so that a search for the product finds the post.
    """
    avowed = fold(" ".join([post.title, post.author_name or "", *post.search_terms]))
    if any(name.kind == "brand" for name in names_in(avowed, knowledge)):
        return None
    tags = [fold(tag) for tag in post.hashtags]
    for written, tag in zip(post.hashtags, tags, strict=True):
        found = [(a, b, key, knowledge.concepts[key].type) for a, b, key in knowledge.mentions(tag)]
        start, end, key, kind = found[0] if found else (0, 0, "", "")
        if kind == "brand" and start == 0:
            is_goods = _LINE.fullmatch(tag, end) or any(each[3] == "product" for each in found)
            is_platform = knowledge.concepts[key].zh in knowledge.lists["opinion_platforms"]
            if is_goods and not is_platform:
                return written
        is_unowned = kind == "product" and tag[:start] not in avowed
        if is_unowned and _is_a_name(tag[:start], tags, knowledge):
            return written
    return None


def _is_a_name(word: str, tags: Sequence[str], knowledge: Knowledge) -> bool:
    """Of what stands before a product. 细跟 and 茵曼 are both new, but only a name leads several
    tags and is no word that people write."""
    is_known = knowledge.segmenter.frequency(word) or words.words_in(word) == [word]
    if is_known or not _COINED.fullmatch(word):
        return False
    if word.isascii():
        return True
    pieces = knowledge.segmenter.spans(word)
    return len(pieces) == len(word) and sum(tag.startswith(word) for tag in tags) > 1
