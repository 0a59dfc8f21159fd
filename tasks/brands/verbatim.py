"""What is said of each brand, word for word, for where too few speak to be counted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from operator import itemgetter
from typing import Any, NamedTuple

from whattree.tasks.brands.study import Study
from whattree.tasks.comments.word_of_mouth import Reputation
from whattree.tasks.common.markup import excerpt, mask, without
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.cues import negated
from whattree.tasks.text.opinions.clauses import grammar_of

say = Wording("brands")

# These were set by eye.
_MENTIONS = 6  # For each brand.
_SENTENCE = 40  # Characters. Of a longer one, only the clause that judges is quoted.

_TITLES = """
    SELECT post_id, coalesce(nullif(title, ''), body, '') FROM posts
    WHERE post_id IN (SELECT unnest($1::VARCHAR[]))
"""
_COMMENTS = """
    SELECT post_id, comment_id, coalesce(likes, 0), content FROM comments
    WHERE post_id IN (SELECT unnest($1::VARCHAR[]))
"""

_Voice = tuple[str, str | None]  # A post, and one of its comments or None.


class _Said(NamedTuple):
    brand: str
    stance: str
    aspect: str
    words: str
    post: str
    comment: str | None


def verbatim(
    found: list[Reputation], sentences: Mapping[tuple[str, str], str], study: Study, lang: str
) -> list[dict[str, Any]]:
    """For each brand: praise, complaints, then other passages that name it. `likes` are those of
    the comment or post that says it. `sentences` has the sentence of each post's quote."""
    said = [
        _Said(str(each.target), side, row["aspect"], words, quote["post_id"], quote["comment_id"])
        for each in found
        for side in ("positive", "negative")
        for row in each.aspects
        for quote in row["quotes"]
        if quote["polarity"] == side
        for sentence in [sentences[quote["post_id"], quote["quote"]].strip()]
        for words in [sentence if len(sentence) <= _SENTENCE else quote["quote"]]
    ]
    ids = [*study.mentions["post_id"], *(each.post for each in said)]
    with study.store.connect() as con:
        titles = dict(con.execute(_TITLES, [ids]).fetchall())
        comments = con.execute(_COMMENTS, [ids]).fetchall()
    likes = {(post, comment): n for post, comment, n, _ in comments}
    whole = {(post, comment): text for post, comment, _, text in comments}
    likes |= {(post, None): study.posts["likes"][post] for post in titles}
    said += _unjudged(said, likes, whole, study, say("named", lang))
    named = study.knowledge.english if lang == "en" else str
    rows = []
    different = {(each.brand, each.stance, each.words): each for each in said}.values()
    for each in sorted(different, key=lambda each: study.names.index(each.brand)):
        title = "" if each.words in titles[each.post] else excerpt(titles[each.post])
        rows.append(
            {"brand": each.brand, "stance": each.stance, "aspect": named(each.aspect)}
            | {"quotes": f"“{excerpt(without(each.words), 2 * _SENTENCE)}”"}
            | {"likes": likes[each.post, each.comment]}
            | {"title": say("under", lang, title=title) if each.comment else title}
        )
    return rows


def _unjudged(
    quoted: list[_Said],
    likes: Mapping[_Voice, int],
    comments: Mapping[_Voice, str],
    study: Study,
    stance: str,
) -> Iterator[_Said]:
    """One passage a voice: those that tell of a trouble beside the name, then titles, then the most
    liked. The reader of opinions misses many a plain 用了长痘."""
    passages = []
    mentions = study.mentions.astype(object).where(study.mentions.notna(), None)
    for row in mentions[mentions["place"].isin(["title", "body", "comment"])].to_dict("records"):
        post, comment, words = row["post_id"], row["comment_id"], row["snippet"]
        words = comments.get((post, comment), words)
        if (
            row["kind"] == "direct"
            and "#" not in words
            and (comment or not study.is_official(post))
        ):
            trouble = _trouble_beside(row["words"], words, study.knowledge)
            words = f"…{words}…" if row["place"] == "body" else words
            rank = not trouble, row["place"] != "title", -likes[post, comment]
            passages.append((rank, _Said(row["brand"], stance, trouble, words, post, comment)))
    heard = {(each.brand, each.post, each.comment) for each in quoted}
    room = Counter[str]()
    for _, each in sorted(passages, key=itemgetter(0)):
        voice = each.brand, each.post, each.comment
        if voice not in heard and room[each.brand] < _MENTIONS:
            heard.add(voice)
            room[each.brand] += 1
            yield each


def _trouble_beside(name: str, passage: str, knowledge: Knowledge) -> str:
    """One that a clause with the name has, and does not deny."""
    masked = mask(passage)[0]
    for start, end, *_ in grammar_of(knowledge).clauses(masked):
        clause = masked[start:end]
        for at, _, key in knowledge.mentions(clause) if fold(name) in clause else ():
            concept = knowledge.concepts[key]
            if concept.type == "pain_point" and not negated(clause, at, knowledge):
                return concept.zh
    return ""
