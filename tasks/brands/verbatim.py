"""What is said of each brand, word for word, for where too few speak to be counted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from whattree.tasks.brands.study import Study
from whattree.tasks.comments.word_of_mouth import Reputation
from whattree.tasks.common.markup import excerpt
from whattree.tasks.common.wording import Wording

say = Wording("brands")

# These were set by eye.
_MENTIONS = 4  # For each brand.
_SENTENCE = 40  # Characters. Of a longer one, only the clause that judges is quoted.

_TITLES = """
    SELECT post_id, coalesce(nullif(title, ''), body, '') FROM posts
    WHERE post_id IN (SELECT unnest($1::VARCHAR[]))
"""


class _Said(NamedTuple):
    brand: str
    stance: str
    aspect: str
    words: str
    post: str


def verbatim(
    found: list[Reputation], sentences: Mapping[tuple[str, str], str], study: Study, lang: str
) -> list[dict[str, Any]]:
    """For each brand: praise, complaints, then the most liked of the other posts that name it.

    `sentences` has the sentence of each post's quote.
    """
    named = study.knowledge.english if lang == "en" else str
    said = [
        _Said(str(each.target), side, named(row["aspect"]), words, quote["post_id"])
        for each in found
        for side in ("positive", "negative")
        for row in each.aspects
        for quote in row["quotes"]
        if quote["polarity"] == side
        for sentence in [sentences[quote["post_id"], quote["quote"]].strip()]
        for words in [sentence if len(sentence) <= _SENTENCE else quote["quote"]]
    ]
    said += _unjudged(said, study, say("named", lang))
    with study.store.connect() as con:
        titles = dict(con.execute(_TITLES, [[each.post for each in said]]).fetchall())
    different = {(each.brand, each.stance, each.words): each for each in said}
    return [
        {"brand": brand, "stance": stance, "aspect": aspect}
        | {"quotes": f"“{excerpt(words, 2 * _SENTENCE)}”", "likes": study.posts["likes"][post]}
        | {"title": "" if words in titles[post] else excerpt(titles[post])}
        for name in study.names
        for brand, stance, aspect, words, post in different.values()
        if brand == name
    ]


def _unjudged(quoted: list[_Said], study: Study, stance: str) -> Iterator[_Said]:
    """Titles that name the brand; and passages too, for one of which nothing else is quoted."""
    mentions = study.mentions[study.mentions["place"].isin(["title", "body"])]
    mentions = mentions.join(study.posts["likes"], on="post_id")
    mentions = mentions.sort_values(["place", "likes"], ascending=False, kind="stable")
    for brand, rows in mentions.groupby("brand"):
        posts = {each.post for each in quoted if each.brand == brand}
        rows = (rows[rows["place"] == "title"] if posts else rows).drop_duplicates("post_id")
        fresh = (
            _Said(str(brand), stance, "", words if place == "title" else f"…{words}…", post)
            for post, place, words in rows[["post_id", "place", "snippet"]].to_numpy()
            if post not in posts and not study.is_official(post)
        )
        yield from islice(fresh, _MENTIONS)
