"""A post's words as a form to fill in: what any post might say stays, and the particular goes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

import regex

from whattree.schemas.post import Post
from whattree.tasks.common.markup import mask, tidy, without
from whattree.tasks.common.spelling import fold, is_han
from whattree.tasks.common.wording import clip
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.teardown.points import say
from whattree.tasks.text.cues import cues_of

_NUMBER = regex.compile(
    r"(?<![a-z\d])(?!1(?![\d.]))\d+(?:[-.~]\d+)*[\ufe0f\u20e3]*(?:[wk](?![a-z])|万)?"
    r"|[几二三四五六七八九两]+[十百千][一二三四五六七八九w万]?"
    r"|[二三四五六七八九十两](?=[个件款种招步本条天年家点])"
)
_CLAUSE = regex.compile(r"[\p{L}\p{N}](?:[\p{L}\p{N}\ufe0f\u20e3]|[-.~'’](?=[\da-z]))*")
_NAME = 3  # Characters: a full name or a nickname. Most unknown words of two are no names.
# Parts of speech in jieba's dictionary, by their first letter.
_LINKS, _GRAMMAR, _THINGS = tuple("cdfprt"), tuple("cdefmpqrtuy"), tuple("nsj")
_NO_NAME = (*_GRAMMAR, "v", "a")  # An unknown word that begins with one of these is none.
_NO_NAMES_END = (*_LINKS, "u", "v", "y")
_WAYS_OF_SAYING = ("hook", "voice", "device", "promise", "evidence")
_LINK, _PLAIN, _OTHER = "link", "plain", "other"
_APART = ("name", "audience")  # Blanks that run into no other.
# These were set by eye.
_COMMON = 600  # Uses in the dictionary's 60 million words. A rarer verb is the post's own.
_LEAD = 8  # Characters kept before a body's blank,
_SET_PHRASE = 12  # and of a clause that needs none.
_CLAUSES = 5  # Kept of one passage.
_EXAMPLE = 16  # Characters that a blank with no name shows of what stood there.
_LEAST_KEPT = 2  # Characters, for a form to be one.


class _Word(NamedTuple):
    text: str
    sort: str
    """A `_LINK` joins clauses or is a way of saying, and `_PLAIN` words are any post's. The rest
    are blanks, by their keys in the wording."""

    @property
    def stays(self) -> bool:
        return self.sort in (_LINK, _PLAIN)


class Blanker:
    """Makes forms of one post's texts. A form is empty if nothing is left to learn from."""

    def __init__(
        self,
        post: Post,
        subjects: Iterable[str],
        keywords: Iterable[str],
        knowledge: Knowledge,
        lang: str,
    ) -> None:
        self._post, self._subjects, self._knowledge = post, list(subjects), knowledge
        self._keywords = list(keywords)
        self._blanks = say.group("blank", lang)
        lists = knowledge.lists
        self._general = {*lists["vague_words"], *lists["bland_words"], *lists["frame_words"]}
        self._general |= {*lists["phrase_openers"], *lists["connectives"]}
        self._general |= {*built_in("advice/teardown.yaml")["general"]}

    def line(self, text: str) -> str:
        """油皮必看的5款防晒 is 〔人群〕必看的〔数字〕款〔主题〕."""
        words = [word for each, gap in self._clauses(text, verbs=False) for word in (*each, gap)]
        return "" if all(word.stays for word in words) else self._written(words)

    def passage(self, text: str) -> str:
        """How its clauses begin: 本来〔…〕，结果〔…〕. Those with no link run into one blank."""
        words: list[_Word] = []
        kept = 0
        for clause, gap in self._clauses(text, verbs=True):
            if (lead := self._lead(clause)) and kept < _CLAUSES:
                words += [*lead, *_as_one(clause[len(lead) :]), gap]
                kept += 1
            elif clause and len(words) > 1 and not words[-2].stays:
                words[-2:] = [_Word(words[-2].text.removesuffix("…") + "…", _OTHER), gap]
            else:
                words += [*_as_one(clause), gap]
        return self._written(words)

    def _lead(self, clause: list[_Word]) -> list[_Word]:
        """The words that any post might open it with: two characters or more, from a link on,
        that end neither in a noun nor before a suffix."""
        lead = list(takewhile(lambda word: word.stays, clause))
        is_set = lead == clause and _size(lead) <= _SET_PHRASE
        while lead and not is_set:
            tag = self._knowledge.segmenter.part_of_speech(lead[-1].text)
            rest = "".join(word.text for word in clause[len(lead) :])
            suffixed = rest.startswith(tuple(built_in("advice/teardown.yaml")["suffixes"]))
            if _size(lead) <= _LEAD and not suffixed and not tag.startswith(_THINGS):
                break
            lead.pop()
        return lead if _size(lead) > 1 and lead[0].sort == _LINK else []

    def _written(self, words: Sequence[_Word]) -> str:
        """Blanks that touch are one, which shows what stood there."""
        pieces, words = [], [word for word in words if word.text]
        for (stays, _), group in groupby(words, lambda w: (w.stays, w.sort in _APART and w.sort)):
            run = list(group)
            text, sorts = "".join(word.text for word in run), dict.fromkeys(w.sort for w in run)
            names = [_OTHER] if _OTHER in sorts else sorts
            example = clip(text, _EXAMPLE)
            pieces += [text] if stays else [self._blanks[n].format(text=example) for n in names]
        kept = sum(map(str.isalpha, "".join(word.text for word in words if word.stays)))
        return " ".join("".join(pieces).split()) if kept >= _LEAST_KEPT else ""

    def _clauses(self, text: str, *, verbs: bool) -> Iterator[tuple[list[_Word], _Word]]:
        """Each clause's words, and the marks after it. Marks that open the text have no words."""
        lines = without(tidy(text)).splitlines()
        text = "\n".join(line for line in lines if any(map(str.isalnum, line)))
        spans = self._sorted(text, verbs=verbs)
        edges = [0, 0, *(at for found in _CLAUSE.finditer(fold(text)) for at in found.span())]
        for start, end, stop in zip(
            edges[::2], edges[1::2], [*edges[2::2], len(text)], strict=True
        ):
            words = groupby(range(start, end), spans.__getitem__)
            clause = [_Word("".join(text[at] for at in own), sort) for (*_, sort), own in words]
            yield clause, _Word(text[end:stop], _PLAIN)

    def _sorted(self, text: str, *, verbs: bool) -> dict[int, tuple[int, int, str]]:
        """For each character, its word's span and sort. A later rule overrides an earlier."""
        knowledge, folded, masked = self._knowledge, fold(text), mask(text)[0]
        words = knowledge.segmenter.spans(folded, guess=True)
        mentions = [(a, b, knowledge.concepts[key].type) for a, b, key in knowledge.mentions(text)]
        hits = (hit for way in _WAYS_OF_SAYING for hit in cues_of(way, knowledge).find(masked))
        spans = [(a, b, self._sort_of(folded[a:b], verbs=verbs)) for a, b in words]
        spans += [(a, b, _OTHER) for a, b in self._repeated(folded, words)]
        spans += [(a, b, _OTHER) for a, b, _ in mentions if folded[a:b] not in self._general]
        keywords = (word for word in self._keywords if word not in self._general)
        spans += [(*span, _OTHER) for word in keywords for span in _places(word, folded, words)]
        spans += [(*_around(h.start, h.end, words), _LINK) for h in hits if h.end - h.start < _LEAD]
        spans += [(a, b, _PLAIN) for a, b, kind in mentions if kind == "format"]
        spans += [(a, b, kind) for a, b, kind in mentions if kind in self._blanks]
        spans += [(found.start(), found.end(), "number") for found in _NUMBER.finditer(folded)]
        # Of 小个子 and 穿搭, the first has a blank of its own sort: one blank stands for one thing.
        audiences = {folded[a:b] for a, b, kind in mentions if kind == "audience"}
        named = [(word, "name") for word in people_in(text, self._post, knowledge)]
        named += [(word, "subject") for word in self._subjects if fold(word) not in audiences]
        things = [each[:2] for each in mentions]  # 防晒 is the subject, and 防晒霜 goes with it.
        spans += [(*at, kind) for word, kind in named for at in _places(word, folded, things)]
        return {at: span for span in spans for at in range(*span[:2])}

    def _repeated(self, folded: str, words: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """Names that no dictionary has: a rare word and one character more, or an unknown word,
        that the post says again. A nickname may come back without its last character."""
        segmenter, whole = self._knowledge.segmenter, fold(f"{self._post.title} {self._post.body}")
        for start, end in words:
            word, name = folded[start:end], folded[start : start + _NAME]
            is_whole = word == name and not segmenter.frequency(word)
            runs_on = (end, start + _NAME) in words and segmenter.frequency(word) < _COMMON
            runs_on = runs_on and not segmenter.part_of_speech(name[-1]).startswith(_NO_NAMES_END)
            said_again = whole.count(word[:2] if is_whole else name) > 1
            if len(word) > 1 and name.isalpha() and (is_whole or runs_on) and said_again:
                yield start, start + len(name)

    def _sort_of(self, word: str, *, verbs: bool) -> str:
        """Things are particular; and, with `verbs`, any rare word that is not grammar."""
        segmenter = self._knowledge.segmenter
        frequency = segmenter.frequency(word)
        tag = segmenter.part_of_speech(word if frequency else word[0])
        if word in self._general or (frequency and tag.startswith(_GRAMMAR)) or word.isdigit():
            is_link = tag.startswith(_LINKS) or word in built_in("advice/teardown.yaml")["links"]
            return _LINK if is_link else _PLAIN
        is_thing = tag.startswith(_THINGS) or not (frequency or tag.startswith(_NO_NAME))
        return _OTHER if is_thing or (verbs and frequency < _COMMON) else _PLAIN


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


def _as_one(words: list[_Word]) -> list[_Word]:
    """One blank, which keeps its name if it stands for one thing; and a closing particle."""
    if len(words) > 1 and words[-1].text in built_in("advice/teardown.yaml")["particles"]:
        return [*_as_one(words[:-1]), words[-1]]
    is_one = len(words) == 1 and not words[0].stays
    return words if is_one or not words else [_Word("".join(w.text for w in words), _OTHER)]


def _size(words: list[_Word]) -> int:
    return sum(len(word.text) for word in words)
