"""A title as a form to fill in: a blank for each thing that is known by name, and no guess."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

import regex

from whattree.data import DATA_DIR
from whattree.schemas.post import Post
from whattree.tasks.common.spelling import fold, is_han
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.teardown.points import say

_NUMBER = regex.compile(
    r"(?<![a-z\d])(?!1(?![\d.]))\d+(?:[-.~]\d+)*[\ufe0f\u20e3]*(?:[wk](?![a-z])|万)?"
    r"|[几二三四五六七八九两]+[十百千][一二三四五六七八九w万]?"
    r"|[二三四五六七八九十两](?=[个件款种招步本条天年家点])"
)
_NAME = 3  # Characters: a full name or a nickname. Most unknown words of two are no names.
_HEADS = ("n", "q")  # Parts of speech. One such character after a word ends a compound: 假发片.
_NO_THINGS = ("a", "c", "d", "i", "l", "m", "r", "t", "v", "vn")  # Likewise.
_LEAST_KEPT = 4  # Characters, for a form to be one.
_TITLES = DATA_DIR / "packs" / "general" / "examples" / "titles.tsv"
_COMMON = 3  # Of those titles, which are on every subject. A word in as many suits any.


def blanked(
    title: str, post: Post, subjects: Iterable[str], knowledge: Knowledge, lang: str
) -> str:
    """油皮必看的5款防晒 is 〔人群〕必看的〔数字〕款〔主题〕.

    Of each type of thing, only the first goes. It is empty if nothing goes, or if what stays
    is too little or still belongs to the subject, as in 冰〔主题〕比热〔主题〕贵.
    """
    folded, blanks, segmenter = fold(title), say.group("blank", lang), knowledge.segmenter
    words = segmenter.spans(folded)
    known = [(a, b, knowledge.concepts[key].type) for a, b, key in knowledge.mentions(title)]
    # Of 小个子 and 穿搭, the first has a blank of its own sort: one blank stands for one thing.
    audiences = {folded[a:b] for a, b, kind in known if kind == "audience"}
    named = [(word, "name") for word in people_in(title, post, knowledge)]
    named += [(word, "subject") for word in subjects if fold(word) not in audiences]
    things = [(a, b) for a, b, kind in known if kind == "product"]  # 防晒霜 goes with 防晒.
    spans = list({each[2]: each for each in sorted(known)[::-1] if each[2] in blanks}.values())
    # In 不踩雷 the trouble is half of a set phrase.
    spans = [(a, b, kind) for a, b, kind in spans if folded[a - 1 : a] not in ("不", "别", "避")]
    meant = [(*at, kind) for word, kind in named for at in _places(word, folded, things)]
    # In 水果蛋糕 the first thing only says what sort the subject is.
    starts = {a for a, *_ in meant}
    spans = [(a, b, kind) for a, b, kind in spans if kind != "product" or b not in starts] + meant
    edges = {len(folded)} | {a for a, _ in words}
    lone = (a for a, b in words if b - a == 1)
    ends = edges - {at for at in lone if segmenter.part_of_speech(folded[at]).startswith(_HEADS)}
    spans = [(a, b, kind) for a, b, kind in spans if a in edges and b in ends]
    spans += [(found.start(), found.end(), "number") for found in _NUMBER.finditer(folded)]
    sorts: dict[int, str] = {}
    for start, end, kind in reversed(spans):  # Of two that overlap, the later stands.
        if sorts.keys().isdisjoint(range(start, end)):
            sorts |= dict.fromkeys(range(start, end), kind)
    kept = sum(letter.isalpha() for at, letter in enumerate(title) if at not in sorts)
    runs = [(kind, list(run)) for kind, run in groupby(range(len(title)), sorts.get)]
    form = "".join(blanks[kind] if kind else title[at[0] : at[-1] + 1] for kind, at in runs)
    own = {folded[at] for at, kind in sorts.items() if kind == "subject"}
    left = (folded[a:b] for a, b in words if sorts.keys().isdisjoint(range(a, b)))
    is_general = all(_suits_any(w, knowledge) and w not in own for w in left if w.isalpha())
    is_general &= not any(sorts.keys().isdisjoint(range(a, b)) for a, b in things)
    is_once = sum(kind == "subject" for kind, _ in runs) <= 1
    return form if sorts and kept >= _LEAST_KEPT and is_general and is_once else ""


def _suits_any(word: str, knowledge: Knowledge) -> bool:
    is_no_thing = knowledge.segmenter.part_of_speech(word) in _NO_THINGS
    return is_no_thing or _example_titles().count(word) >= _COMMON


@cache
def _example_titles() -> str:
    rows = _TITLES.read_text(encoding="utf-8").splitlines()[1:]
    return "\n".join(fold(row.partition("\t")[0]) for row in rows)


def people_in(text: str, post: Post, knowledge: Knowledge) -> Iterator[str]:
    """Those that the dictionary knows; and unknown words with two signs of a name, among a
    surname, three characters, and that the post uses it again."""
    yield from (name.word for name in names_in(text, knowledge) if name.kind == "person")
    folded, whole = fold(text), fold(" ".join([post.title, post.body, *post.hashtags]))
    for start, end in knowledge.segmenter.spans(folded, guess=True):
        word = folded[start:end]
        known = knowledge.segmenter.frequency(word) or word in knowledge.lexicon.senses
        is_coined = not known and 1 < len(word) <= _NAME and all(map(is_han, word))
        surnamed = word[0] in built_in("advice/words.yaml")["surnames"]
        if is_coined and surnamed and (len(word) == _NAME or whole.count(word) > 1):
            yield word


def _around(start: int, end: int, spans: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """The first of the spans that holds this one, or else this one."""
    return next(((a, b) for a, b in spans if a <= start and end <= b), (start, end))


def _places(word: str, folded: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Where a word is, each time widened to the span that holds it."""
    found = regex.finditer(regex.escape(fold(word)), folded)
    return [_around(each.start(), each.end(), spans) for each in found]
