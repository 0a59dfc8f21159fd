"""What came of a definition: how many posts have it, its test, and matches to correct."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import pandas as pd

from whattree.schemas.tables.findings import HITS
from whattree.tasks.common.markup import excerpt
from whattree.tasks.common.wording import Wording
from whattree.tasks.discovery.custom.learner import Custom
from whattree.tasks.findings import Corpus, hits, load_corpus
from whattree.tasks.store import Store

say = Wording("define")

MATCHES = ("surest", "doubtful", "missed")
"""Columns that list posts: the counted with the highest and the lowest scores, and the next."""

_OF_HITS = [name for name in HITS.names if name not in ("feature", "family", "posts", "authors")]
_COUNTS = """
    SELECT count(*), count(DISTINCT coalesce(nullif(author_id, ''), post_id))
    FROM learnt JOIN posts USING (post_id) WHERE family = ? AND feature = ?"""
_SURE = 0.65  # An idea that no post has can come this far on a shared word. Set by eye.
_QUOTED = 50  # Characters of a clause.


def results(
    store: Store, name: str | None, accuracy: Mapping[str, Any], limit: int, lang: str
) -> pd.DataFrame:
    """A row for each definition; or for this one, with its test and its matches."""
    definitions = store.knowledge().definitions
    rows = []
    with store.connect() as con:
        for each in definitions if name is None else [name]:
            ((posts, authors),) = con.execute(_COUNTS, [Custom.family, each]).fetchall()
            counts = {"feature": each, "family": Custom.family, "posts": posts, "authors": authors}
            rows.append(counts | definitions[each].model_dump())
        ((stored,),) = con.execute("SELECT count(*) FROM posts").fetchall()
    notes = [] if rows else [say("none", lang)]
    if name is not None:
        (row,) = rows
        row |= _test(load_corpus(store), name, row["posts"], lang)
        row |= _matches(Custom(store).survey(name), limit) | dict(accuracy)
        notes = [say("counted", lang, stored=stored, **row), row["note"]]
        if row["surest"] and row["surest"][0]["score"] < _SURE:
            notes.append(say("unsure", lang))
        notes += [_how_right(accuracy, lang)] if accuracy else []
    columns = None if rows else ["feature", "family", "posts", "authors", "like", "unlike"]
    frame = pd.DataFrame(rows, columns=columns)
    frame.attrs["notes"] = notes
    return frame


def _test(corpus: Corpus, name: str, posts: int, lang: str) -> dict[str, Any]:
    """Its row of `hits --all`, or a `note` of why it has none."""
    tested = hits(corpus, family=Custom.family, all=True, lang=lang) if posts else None
    if tested is not None and (tested["feature"] == name).any():
        row = tested[tested["feature"] == name].iloc[0]
        return {column: row[column] for column in _OF_HITS}
    settings, liked = corpus.settings, corpus.posts["likes"].notna().to_numpy()
    column = corpus.column(name, Custom.family)
    has = corpus.has(name, Custom.family) & liked
    could = corpus.seen(corpus.features["place"][column]) & liked if column is not None else liked
    found = {"posts": int(has.sum()), "authors": len(set(corpus.authors[has]))}
    found |= {"others": int(could.sum() - has.sum())}
    if not posts:
        why = "no_match"
    elif not liked.any():
        why = "no_likes"
    elif found["posts"] < settings.min_posts or found["authors"] < settings.min_authors:
        why = "too_few"
    else:
        why = "too_common"
    least = {"min_posts": settings.min_posts, "min_authors": settings.min_authors}
    return dict.fromkeys(_OF_HITS) | {"note": say(f"untested.{why}", lang, **found, **least)}


def _matches(scored: pd.DataFrame, limit: int) -> dict[str, list[dict[str, Any]]]:
    """A clause that many posts share is shown once, and a post that was judged not at all."""
    scored = scored[~scored["judged"]].drop_duplicates("text")
    counted = scored[scored["counted"]]
    parts = (counted[:limit], counted[limit:].tail(limit), scored[~scored["counted"]][:limit])
    return {
        name: [
            {"post_id": post, "node_id": node, "score": score, "text": excerpt(text, _QUOTED)}
            for post, node, score, text in part[["post_id", "node_id", "score", "text"]].values
        ]
        for name, part in zip(MATCHES, parts, strict=True)
    }


def _how_right(accuracy: Mapping[str, Any], lang: str) -> str:
    if not accuracy["judged"]:
        return say("unchecked", lang)
    shares = {
        key: say("unknown", lang) if accuracy[key] is None else f"{accuracy[key]:.0%}"
        for key in ("precision", "recall")
    }
    return say("checked", lang, judged=accuracy["judged"], **shares)
