"""From an element that holds a question's words to a passage that may answer it."""

from __future__ import annotations

import re
from typing import Any

from whattree.tasks.asking.query import QUESTIONS, Query
from whattree.tasks.common.markup import TAGS, tidy, without
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import clip, snippet
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.store import Store

# These lengths were set by eye.
MAX_PASSAGE_CHARS = 200
_MIN_PASSAGE_CHARS = 24  # From this length a sentence can stand alone.
_MAX_TITLE_CHARS = 40  # Of the title that is added to a short element.

_ZERO_WIDTH = re.compile("[\u200b\ufeff]")
_SENTENCE = re.compile(r"[^。！？!?\n]*[。！？!?\n]+|[^。！？!?\n]+")
_QUESTION_END = re.compile(r"[?？]\W*$|(吗|呢|怎么办[呀啊]?)\W*$")
_COLON_END = re.compile(r"[:：]\s*$")


def with_passages(rows: list[dict[str, Any]], query: Query, store: Store) -> list[dict[str, Any]]:
    """Add a `passage` to each row. Drop those that only ask, or miss an `answer_patterns`."""
    with store.connect() as con:
        select = "SELECT post_id, body FROM posts WHERE post_id IN (SELECT unnest($1::VARCHAR[]))"
        bodies = dict(con.execute(select, [[row["post_id"] for row in rows]]).fetchall())
    wants_answer = query.asks("advice") or query.asks("whether")
    words = [each for term in query.terms for each in term.spellings]
    needs, kept = answer_patterns(query), []
    for row in rows:
        sentences = _sentences(row, bodies[row["post_id"]] or "")
        passage = snippet(" ".join(sentences), words, MAX_PASSAGE_CHARS)
        only_asks = all(_QUESTION_END.search(sentence) for sentence in sentences)
        if not (only_asks and wants_answer) and all(re.search(n, fold(passage)) for n in needs):
            kept.append(row | {"passage": passage})
    return kept


def answer_patterns(query: Query) -> list[str]:
    """Regular expressions that an answer must match, such as a price for "how much?"."""
    kinds = built_in(QUESTIONS)["sought"].values()
    return [kind["shown"] for kind in kinds if re.search(kind["when"], fold(query.text))]


def _sentences(row: dict[str, Any], body: str) -> list[str]:
    """The element's whole sentence. A title, heading or question runs on into what follows it."""
    what, title = row["what"], row["title"] or ""
    if row["modality"] != "text" or (what not in body and what not in title):
        short = len(what) < _MIN_PASSAGE_CHARS // 2 and title
        return [f"{what}（{clip(title, _MAX_TITLE_CHARS)}）" if short else what]
    if what in title:
        taken, rest = [title], body
    else:
        start = body.index(what)
        end = start + len(what)
        over = [m for m in _SENTENCE.finditer(body) if m.end() > start and m.start() < end]
        taken, rest = [match[0] for match in over], body[over[-1].end() :]
    taken = [said for each in taken if (said := _plain(each))] or [clip(what, MAX_PASSAGE_CHARS)]
    opens = what in title or _QUESTION_END.search(taken[-1]) or _COLON_END.search(taken[-1])
    min_chars = MAX_PASSAGE_CHARS // 2 if opens else _MIN_PASSAGE_CHARS
    for following in map(_plain, _SENTENCE.findall(rest)):
        if sum(map(len, taken)) >= min_chars:
            break
        if any(map(str.isalnum, following)) and following not in taken:
            taken.append(following)
    return taken


def _plain(text: str) -> str:
    return " ".join(tidy(without(_ZERO_WIDTH.sub("", text), TAGS)).split())
