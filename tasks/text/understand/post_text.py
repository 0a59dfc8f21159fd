"""A post's words by where they stand, and the concepts that they name."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from whattree.schemas.post import Post
from whattree.tasks.common.markup import Mark, without
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge

# A typed #tag stays, since the list of tags may lack it.
_NOT_PROSE: tuple[Mark, ...] = ("topic", "sticker", "name", "link")
_LONGEST_TITLE = 40
_LONGEST_BODY = 3000


class Named(NamedTuple):
    """How often each concept is named, by place."""

    title: Counter[str]
    body: Counter[str]
    whole_tags: Counter[str]
    """In tags that are mostly this concept."""
    part_tags: Counter[str]
    """In tags that are mostly something else."""
    search: Counter[str]


@dataclass(frozen=True)
class PostText:
    """The text that says what a post is about."""

    title: str
    body: str
    tags: list[str]
    search_terms: list[str]

    @classmethod
    def of(cls, post: Post) -> PostText:
        """Exporters fill an empty title with the start of the body, which must not count twice."""
        title = without(post.title, _NOT_PROSE).strip()
        body = without(post.body[:_LONGEST_BODY], _NOT_PROSE).strip()
        if title and body.startswith(title[:_LONGEST_TITLE]):
            title, body = title[:_LONGEST_TITLE], body[min(len(title), _LONGEST_TITLE) :]
        return cls(title, body, list(dict.fromkeys(post.hashtags)), post.search_terms)

    def named(self, knowledge: Knowledge, category: str | None = None) -> Named:
        """Find the concepts in every place."""

        def count(text: str) -> Counter[str]:
            return Counter(mention.concept for mention in knowledge.mentions(text, category))

        whole: Counter[str] = Counter()
        part: Counter[str] = Counter()
        for tag in self.tags:
            for start, end, concept in knowledge.mentions(tag, category):
                (whole if 2 * (end - start) >= len(tag) else part)[concept] += 1
        searched = count("\n".join(self.search_terms))
        return Named(count(self.title), count(self.body), whole, part, searched)

    def is_ambiguous(self, knowledge: Knowledge) -> bool:
        """Whether knowing the category could change what a word here means."""
        folded = fold("\n".join([self.title, self.body, *self.tags]))
        return any(word in folded for word in knowledge.lexicon.ambiguous)
