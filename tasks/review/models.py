"""Which of a topic's best posts are no model, because their likes were bought or borrowed."""

from __future__ import annotations

from whattree.tasks.common.wording import Wording
from whattree.tasks.review.signs import signs_in_words
from whattree.tasks.review.topic import Topic
from whattree.tasks.store.loading import load_comments, load_posts

_LOOKED_AT = 40  # Of the best posts. Few examples come from further down.


def set_aside(topic: Topic, lang: str) -> dict[str, str]:
    """Rank adverts, giveaways and celebrities' posts last, and give the reason for each.

    Call it before anything else is asked of the topic.
    """
    ids = list(topic.posts.index[:_LOOKED_AT])
    with topic.store.connect() as con:
        posts, comments = load_posts(con, ids), load_comments(con, ids)
    reasons = {}
    for key in ids:
        signs = signs_in_words(posts[key].post, comments.get(key, []))
        if sign := next((sign for sign in signs if sign.bars_copying), None):
            reasons[key] = Wording("teardown")(f"sign.{sign.key}", lang)
    if len(reasons) == len(topic.posts):
        return {}
    topic.aside = list(reasons)
    topic.posts = topic.posts.iloc[topic.posts.index.isin(reasons).argsort(kind="stable")]
    return reasons
