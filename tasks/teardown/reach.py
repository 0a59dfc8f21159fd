"""Signs that a post's likes came from something that a creator cannot copy. All are readings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from whattree.schemas.post import Comment, Post
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.review.signs import Sign, signs_in_words
from whattree.tasks.teardown.blanks import people_in

# These were set by eye.
_FOLLOWING = 100_000
_ITS_USUAL = 0.5  # Of a post's likes. If the author's others get as many, they are the account's.


def signs_of(
    post: Post, comments: Sequence[Comment], figures: Mapping[str, Any], knowledge: Knowledge
) -> Iterator[Sign]:
    """`figures` say whether it is `quiet`, and give the author's `usual_likes`."""
    yield from signs_in_words(post, comments)
    if name := next(people_in(post.title, post, knowledge), None):
        yield Sign("person", name)
    if figures["quiet"]:
        yield Sign("quiet")
    if (post.counts.followers or 0) >= _FOLLOWING:
        yield Sign("following")
    elif (figures["usual_likes"] or 0) > _ITS_USUAL * (post.counts.likes or 0):
        yield Sign("usual")
