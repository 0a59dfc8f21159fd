"""What a post is about: its category, theme and keywords."""

from __future__ import annotations

from whattree.schemas.post import Post
from whattree.schemas.tree import Understanding
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.understand.category import categorise
from whattree.tasks.text.understand.keywords import keywords_of, ranked, theme_of
from whattree.tasks.text.understand.post_text import PostText

__all__ = ["understand"]


def understand(post: Post, knowledge: Knowledge) -> Understanding:
    """Read the post's own words and the search that found it; never its counts or its batch."""
    text = PostText.of(post)
    named = text.named(knowledge)
    category = categorise(named, knowledge)
    if text.is_ambiguous(knowledge):
        named = text.named(knowledge, category)
    concepts = ranked(named, category, knowledge)
    keywords = keywords_of(text, named, concepts, knowledge)
    theme = theme_of(text, concepts, keywords, knowledge)
    return Understanding(category, theme, keywords, concepts)
