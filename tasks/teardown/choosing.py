"""Which posts are meant: those named by id, link or title, or the most liked on a topic."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pandas as pd

from whattree.schemas.errors import UsageError
from whattree.schemas.message import Message
from whattree.tasks.common.markup import tidy
from whattree.tasks.common.spelling import letters
from whattree.tasks.common.wording import clip
from whattree.tasks.findings import Corpus, adjusted_likes
from whattree.tasks.reading.ids import id_in_url, public_url
from whattree.tasks.review.topic import Topic, find_topic
from whattree.tasks.store import Store
from whattree.tasks.teardown.elements import SHORT_BODY

MOST_POSTS = 30
"""More than this is a study, which `hits` does better; and their pictures must fit one page."""
_CANDIDATES = 8
_LOOKED_AT = 3  # Times as many as are wanted.
_FLAWS = {"bare": 6, "old": 3}  # Times the likes that such a post needs. Set by eye.
A_HIT = 2  # Times the expected likes. Set by eye.
LEAST_POSTS = 30  # With fewer, what is expected of a post is mostly its own count.
_TO_COMPARE = 2  # Posts.
_OLD = pd.Timedelta(days=3 * 365)  # Before the store's newest post.


def named_posts(store: Store, names: Sequence[str]) -> list[str]:
    """The id of each, once. One error tells of all that could not be settled."""
    with store.connect() as con:
        query = "SELECT post_id, title, url FROM posts ORDER BY likes DESC NULLS LAST, post_id"
        posts = con.execute(query).fetchall()
    ids, problems = [], []
    for name in names:
        found = _meant(name.strip(), posts)
        ids += list(found)[:1]
        if len(found) != 1:
            problems.append(_problem(name, found))
    if problems:
        raise UsageError(Message("\n").join(problems))
    return list(dict.fromkeys(ids))


def topic_named(store: Store, corpus: Corpus, words: str) -> Topic:
    if (topic := find_topic(words, store, corpus)) is None:
        raise UsageError("No post is about {!r}. Try fewer words, or others.", words)
    return topic


def best_posts(
    corpus: Corpus,
    topic: Topic | None,
    category: str | None,
    top: int,
    barred: Callable[[list[str]], dict[str, str]],
) -> tuple[list[str], dict[str, str]]:
    """The most liked, each author's best first: one account's habits are no formula. And the more
    liked ones that were passed over, each with the key of its reason.

    Of a few times as many that dwell on the topic, only hits that `barred` gives no reason not to
    copy are taken, so there may be fewer than `top`. Others make up a pair, if they beat their
    expected likes at all. One that is old, or has nothing to take apart, needs more likes.
    """
    if topic and not topic.dwelling:
        raise UsageError(
            "Posts mention {!r} only in passing. Export a search for it, or name the posts.",
            topic.text,
        )
    posts = corpus.posts.assign(multiple=adjusted_likes(corpus)["multiple"])
    if posts["multiple"].count() < LEAST_POSTS:
        posts["multiple"] = A_HIT  # Nothing is known against any.
    posts = posts[posts["post_id"].isin(corpus.in_category(category).posts["post_id"])]
    posts = posts[posts["post_id"].isin(topic.dwelling)] if topic else posts
    posts = posts.dropna(subset="likes").sort_values("likes", ascending=False, kind="stable")
    if posts.empty:
        raise UsageError("None of these posts has a count of likes. Name the posts instead.")
    posts = posts.set_index("post_id")
    again = posts["author_id"].notna() & posts["author_id"].duplicated()
    faults = again.to_frame("again").sort_values("again", kind="stable").head(_LOOKED_AT * top)
    reasons = barred(list(faults.index))
    faults["barred"] = faults.index.isin(reasons)
    faults["ordinary"] = ~(posts["multiple"] >= A_HIT)
    body_length = posts["length"] - posts["title"].str.len()
    flaws = pd.DataFrame(
        {
            "bare": (body_length < SHORT_BODY) & ~posts["seen_cover"],
            "old": posts.index.isin(old_posts(corpus)),
        }
    )
    faults["rank"] = -posts["likes"] / (pd.Series(_FLAWS) ** flaws).prod(axis=1)
    able = faults[posts["multiple"][faults.index] > 1]
    if able.empty:
        raise UsageError(
            "None of the most liked of these beat its expected likes. Name the posts instead."
        )
    able = able.sort_values(list(able), kind="stable")
    sound = able.index[~(able["barred"] | able["ordinary"])]
    spare = able.index.drop(sound)[: max(_TO_COMPARE - len(sound), 0)]
    best = [*sound, *spare][:top]
    chosen = [key for key in posts.index if key in best]
    flaws = pd.concat([faults[["again", "ordinary"]], flaws], axis=1, join="inner")
    last = posts.index.get_loc(chosen[-1]) if len(chosen) == top else len(posts)
    return chosen, {
        key: reasons.get(key) or str(flaws.loc[key].idxmax())
        for key in posts.index[:last]
        if key in faults.index and key not in best
    }


def old_posts(corpus: Corpus) -> set[str]:
    """The ids of those from a time when other things may have worked."""
    posts, last = corpus.posts, corpus.last_day
    return set(posts["post_id"][posts["published"] < pd.Timestamp(last) - _OLD]) if last else set()


def _meant(name: str, posts: list[tuple[str, str, str | None]]) -> dict[str, str]:
    """Titles by id. An id or a link comes first, then a whole title, then a part of one."""
    linked, address = id_in_url(name), public_url(name)[1]
    known = {key: title for key, title, _ in posts if key in (name, linked)}
    known = known or {key: title for key, title, url in posts if address and url == address}
    if known or address or not (wanted := letters(tidy(name))):
        return known
    holding = {key: title for key, title, _ in posts if wanted in letters(tidy(title))}
    whole = {key: title for key, title in holding.items() if letters(tidy(title)) == wanted}
    return whole or holding


def _problem(name: str, found: dict[str, str]) -> str:
    if found:
        listed = (f"\n  {key}  {clip(tidy(title), 30)}" for key, title in found.items())
        lines = "".join(list(listed)[:_CANDIDATES])
        return Message(
            "{} posts have {!r} in their title. Name one by its id:{}", len(found), name, lines
        )
    if public_url(name)[1] and not id_in_url(name):
        return Message(
            "{!r} holds no post's id. Open it, and give the full address, or the title.", name
        )
    return Message(
        "No stored post has the id, link or title {!r}. Ingest it first, or give a subject with "
        "--topic.",
        name,
    )
