"""Which recurring sequences are frames that a creator could fill in, and how each is written."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise

from whattree.tasks.common.spelling import is_han
from whattree.tasks.discovery.templates.sequences import (
    Uses,
    commonest_beside,
    edges,
    holds_together,
    keeps_its_order,
    recurring,
)
from whattree.tasks.discovery.templates.titles import NUMBER, SLOT, Frame, Title, TitleIndex
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.segment import parts_of_speech

FEWEST_AUTHORS = 4

# All were set by reading what real titles give.
_TITLES_TO_A_USE = 2000  # In a large store a frame needs more uses, which bounds the search.
_SAME_FILLING = 0.6  # A slot that begins or ends with one word this often does not vary.
_AT_AN_EDGE = 0.75  # Of the uses of a frame in one piece, that open or close a clause with it.
_LEAST_WORDING = 4  # Characters, for a frame in one piece. An English word counts for two.
_WORDS_WITHIN = 3  # For one inside a clause, where two words are mostly ordinary language.
_OWN_WORD = 0.6  # A subject's name is a figure of speech if the frame has this much of its uses.
_MOSTLY = 0.5
_SUBJECTS = ("topic", "product", "brand", "place", "person", "occasion", "activity")
_GRAMMAR = ("c", "d", "p", "r", "u", "y")  # Parts of speech in jieba's dictionary.
_MEASURES = ("m", "q")  # N月N日 is a date, and no frame.
_LEADING_ON = ("，", ",", "：", ":", "｜", "|")
_SHOWN_MARKS = {"，": ",，、", "：": ":：", "｜": "|｜丨", "？": "?？❓", "！": "!！❗‼"}


def frames(
    titles: Sequence[Title], authors: Sequence[str], searches: Collection[str], knowledge: Knowledge
) -> Iterator[tuple[str, Frame]]:
    """Each frame with its fill-in form, the one that accounts for most wording first.

    A title that is repeated is evidence once. No word of a title counts for two frames.
    """
    first = {title.words: n for n, title in reversed(list(enumerate(titles))) if title.words}
    authors = [authors[n] for n in first.values()]
    index = TitleIndex([titles[n] for n in first.values()])
    fewest = max(FEWEST_AUTHORS, len(first) // _TITLES_TO_A_USE)
    found = [
        (frame, uses)
        for frame, uses in recurring(index, fewest)
        if is_shared([authors[n] for n in uses], fewest) and _has_slots(index, frame, uses)
    ]
    if not found:
        return
    words = _Words({word for frame, _ in found for word in frame}, index, searches, knowledge)
    found = [(frame, uses) for frame, uses in found if words.make_a_frame(frame, uses)]
    taken, spelt = set[tuple[int, int]](), list[list[str]]()
    for frame, grown in sorted(found, key=lambda f: (-len(f[1]) * words.surprise(f[0]), f[0])):
        free = [n for n, places in grown.items() if taken.isdisjoint((n, p) for p in places)]
        if len(free) < _MOSTLY * len(grown) or not is_shared([authors[n] for n in free], fewest):
            continue
        uses, pieces = index.uses(frame), "".join(frame).split(SLOT)
        # The dictionary has 一起来 as one word, but 一起来…吧 is still 一起…吧.
        if any(len(e) == len(pieces) and all(map(str.__contains__, pieces, e)) for e in spelt):
            continue
        if keeps_its_order(index, frame, uses) and holds_together(index, frame, len(uses)):
            taken.update((n, place) for n, places in uses.items() for place in places)
            spelt.append(pieces)
            yield _form(index, frame, uses), frame


def is_shared(authors: Sequence[str], fewest: int) -> bool:
    """Whether these uses are by enough authors, and not mostly by one."""
    counts = Counter(authors)
    return len(counts) >= fewest and max(counts.values()) <= _MOSTLY * len(authors)


def _has_slots(index: TitleIndex, frame: Frame, uses: Uses) -> bool:
    """Whether what is around its fixed words really varies."""
    fixed = [i for i, word in enumerate(frame) if word != SLOT]
    for which, at in enumerate(fixed):
        for side in (-1, 1):
            if (
                at + side not in fixed
                and commonest_beside(index, uses, which, side) >= _SAME_FILLING
            ):
                return False
    titles = [(index.titles[n], places) for n, places in uses.items()]
    fillings = Counter(
        word
        for t, places in titles
        for word in {w for i, w in enumerate(t.words) if i not in places}
    )
    for word, count in fillings.most_common(2):
        if count >= _SAME_FILLING * len(uses) and count >= _MOSTLY * len(index.holding([word])):
            return False
    return True


class _Words:
    """What each word can be in a frame."""

    def __init__(
        self, words: set[str], index: TitleIndex, searches: Collection[str], knowledge: Knowledge
    ) -> None:
        tags, lists = parts_of_speech(words), knowledge.lists
        self._index = index
        self._counts = {word: len(index.holding([word])) for word in words - {SLOT}}
        self._empty = {SLOT, *lists["empty_words"]}
        self._grammar = {word for word in words if tags.get(word, "").startswith(_GRAMMAR)}
        self._grammar |= set(lists["frame_words"])
        self._slight = {NUMBER, *lists["slight_words"]}
        self._grammar |= self._slight
        self._slight |= {w for w in words if len(w) == 1 and tags.get(w) in _MEASURES}
        self._verbs = {word for word in words if tags.get(word) == "v"}
        self._subjects = {
            word
            for word in words - self._grammar
            if any(
                knowledge.concepts[s.concept].type in _SUBJECTS for s in knowledge.mentions(word)
            )
            or (len(word) > 1 and any(word in search for search in searches))
        }

    def make_a_frame(self, frame: Frame, uses: Uses) -> bool:
        """Whether they are a way of saying things, and more than a subject or bare grammar."""
        if any(
            len(uses) < _OWN_WORD * self._counts[word]
            for word in self._subjects.intersection(frame)
        ):
            return False
        telling = [w for w in frame if w not in self._empty and w not in self._subjects]
        if self._slight.issuperset(telling):
            return False
        wording = sum(len(w) if is_han(w[0]) or w == NUMBER else 2 for w in telling)
        opens, closes = (n >= _AT_AN_EDGE * len(uses) for n in edges(self._index, uses))
        grammar = not self._grammar.isdisjoint(telling)
        if SLOT not in frame:
            if closes and frame[-1] in self._empty & self._grammar:  # 谁懂啊, 替大家试过了.
                grammar, wording = True, wording + 2 * opens
            elif closes and frame[0] in self._empty & self._grammar:  # …的正确打开方式.
                grammar |= len(telling) > 1
            return (
                wording >= _LEAST_WORDING
                and grammar
                and (opens or closes or len(telling) >= _WORDS_WITHIN)
            )
        pieces = [set(piece) for slot, piece in groupby(frame, SLOT.__eq__) if not slot]
        if (pieces[0] <= self._empty and not opens) or (pieces[-1] <= self._empty and not closes):
            return False
        return len(telling) > 1 and (grammar or not self._verbs.isdisjoint(telling))

    def surprise(self, frame: Frame) -> float:
        """In nats, of finding all of its words in one title."""
        return sum(
            math.log(len(self._index.titles) / self._counts[word]) for word in frame if word != SLOT
        )


def _form(index: TitleIndex, frame: Frame, uses: Uses) -> str:
    """Its words, with the spelling, the punctuation and the open ends that most uses have."""
    titles = [(index.titles[n], places) for n, places in uses.items()]
    english = not any(map(is_han, "".join(frame)))

    def mark(which: int, side: int) -> str:
        marks = [title.marks[places[which] + side] for title, places in titles]
        if sum(map(bool, marks)) <= _MOSTLY * len(marks):
            return ""
        counts = {
            m: sum(any(c in each for c in of) for each in marks) for m, of in _SHOWN_MARKS.items()
        }
        best = max(counts, key=counts.__getitem__)
        return (_SHOWN_MARKS[best][0] if english else best) if counts[best] else ""

    parts, which = [], 0
    # A clause before or after it is no part of it, unless that is the only blank.
    before, after = (n < _MOSTLY * len(uses) for n in edges(index, uses))
    if not (before or after or SLOT in frame):
        earlier = sum(places[0] > 0 for _, places in titles)
        before = earlier > sum(places[-1] + 1 < len(title.words) for title, places in titles)
        after = not before
    for word in (SLOT,) * before + frame:
        if word == SLOT:
            parts += [SLOT, mark(which, 0)]
            continue
        spellings = Counter(title.written[places[which]] for title, places in titles)
        parts += [
            word if word == NUMBER or not english else spellings.most_common(1)[0][0],
            mark(which, 1),
        ]
        which += 1
    parts += [SLOT] * (after or parts[-1] in _LEADING_ON)
    return _spaced([part for part in parts if part], english)


def _spaced(parts: list[str], english: bool) -> str:
    text = parts[0]
    for last, part in pairwise(parts):
        latin = all(each.isascii() and each.isalnum() for each in (last, part))
        text += " " * (latin or (english and part not in ",:?!")) + part
    return text
