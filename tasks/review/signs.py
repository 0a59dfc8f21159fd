"""Signs, in a post's or its commenters' words, that its likes were bought or borrowed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whattree.schemas.post import Comment, Post
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.patterns import compile_pattern
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import snippet
from whattree.tasks.common.yaml_files import built_in

# These were set by eye.
_WELL_LIKED = 20  # Likes. Such a comment speaks for several.
_QUOTED = 36  # Characters.
_ONLY_A_HELP = ("tie_in", "person")  # Unpaid posts of small accounts have these too.


class Sign(NamedTuple):
    """Its key under `sign` in the wording, and the words that show it."""

    key: str
    quote: str = ""

    @property
    def bars_copying(self) -> bool:
        return self.key not in _ONLY_A_HELP


def signs_in_words(post: Post, comments: Sequence[Comment]) -> Iterator[Sign]:
    """Those that it or its commenters put into words."""
    whole = " ".join([post.title, post.body, *(f"#{tag} " for tag in post.hashtags)])
    own = [tidy(comment.content) for comment in comments if comment.by_author]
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
        elif told := [text for text in own if matched(sign.get("author", ()), text)]:
            yield Sign(key, snippet(told[0], [matched(sign["author"], told[0])], _QUOTED))
        elif backed:
            yield Sign(f"{key}_say", said[0][0])


def matched(patterns: Sequence[str], text: str) -> str:
    """What the first of these patterns that the text has matches, folded; or else nothing."""
    matches = (compile_pattern(pattern).search(fold(tidy(text))) for pattern in patterns)
    return next((found[0] for found in matches if found), "")
