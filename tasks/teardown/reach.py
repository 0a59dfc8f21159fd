"""Signs that a post's likes came from something that a creator cannot copy. All are readings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from whattree.schemas.post import Comment, Post
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.patterns import compile_pattern
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import snippet
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.teardown.blanks import people_in

# All were set by eye.
_WELL_LIKED = 20  # Likes. Such a comment speaks for several.
_FOLLOWING = 100_000
_ITS_USUAL = 0.5  # Of a post's likes. If the author's others get as many, they are the account's.
_QUOTED = 36  # Characters.
_ONLY_A_HELP = ("tie_in", "person")  # Unpaid posts of small accounts have these too.


class Sign(NamedTuple):
    """Its key under `sign` in the wording, and the words that show it."""

    key: str
    quote: str = ""

    @property
    def bars_copying(self) -> bool:
        return self.key not in _ONLY_A_HELP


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


def signs_in_words(post: Post, comments: Sequence[Comment]) -> Iterator[Sign]:
    """Those that it or its commenters put into words."""
    whole = " ".join([post.title, post.body, *(f"#{tag} " for tag in post.hashtags)])
    for key, sign in built_in("advice/teardown.yaml")["signs"].items():
        said = [
            (snippet(tidy(comment.content), [words], _QUOTED), comment.likes or 0)
            for comment in sorted(comments, key=lambda each: -(each.likes or 0))
            if not comment.by_author
            and (words := matched(sign.get("comments", ()), comment.content))
        ]
        backed = said and len(said) + (said[0][1] >= _WELL_LIKED) >= sign["least"]
        if words := matched(sign.get("title", ()), post.title):
            yield Sign(key, words)
        elif words := matched(sign.get("post", ()), whole):
            yield Sign(key, snippet(tidy(whole), [words], _QUOTED))
        elif backed:
            yield Sign(f"{key}_say", said[0][0])


def matched(patterns: Sequence[str], text: str) -> str:
    """What the first of these patterns that the text has matches, folded; or else nothing."""
    matches = (compile_pattern(pattern).search(fold(tidy(text))) for pattern in patterns)
    return next((found[0] for found in matches if found), "")
