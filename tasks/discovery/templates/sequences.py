"""Sequences of words with gaps that recur in titles, and whether chance would give them."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from scipy.special import bdtrc, chdtrc, pdtrc

from whattree.tasks.discovery.templates.titles import LONGEST_SLOT, SLOT, Frame, Places, TitleIndex

Uses = dict[int, Places]

_MOST_SLOTS = 3  # Between fixed words. With the two ends, five blanks are enough to fill in.
_MOST_WORDS = 12
_ALWAYS = 0.8  # A word beside this share of the uses belongs to the sequence.
_LEAST_LIFT = 3  # Times as often as chance, for two parts to go together.
_LIFT_TO_GROW = 2  # And for a word after a slot to be tried.
_PARTS_BY_CHANCE = 1e-5  # A store offers some thousands of pairs of parts.
_INSEPARABLE = 0.6  # Of one part's uses. Its habit needs no further proof, as with 别再…了.
_ORDER_BY_CHANCE = 1e-4  # Only the few hundred that pass every other check are asked.


def recurring(index: TitleIndex, fewest: int) -> Iterator[tuple[Frame, Uses]]:
    """Every sequence of two words or more that so many titles have, by PrefixSpan.

    One that nearly always lies inside a longer one is not grown, so the work stays near linear.
    """
    rows = [title.words for title in index.titles]
    counts = Counter(word for row in rows for word in row)
    total = counts.total()
    starts: dict[Frame, Uses] = defaultdict(dict)
    for number, row in enumerate(rows):
        for place, word in enumerate(row):
            if counts[word] >= fewest:
                starts[word,].setdefault(number, (place,))
    stack = [(frame, uses) for frame, uses in sorted(starts.items()) if len(uses) >= fewest]
    while stack:
        frame, uses = stack.pop()
        # The first word of the frame, or the first after its last slot, may have a fixed neighbour.
        run = frame[::-1].index(SLOT) if SLOT in frame else len(frame)
        if commonest_beside(index, uses, -run, -1) >= _ALWAYS:
            continue
        if len(frame) > 1:
            yield frame, uses
        if len(frame) - frame.count(SLOT) >= _MOST_WORDS:
            continue
        opens = frame.count(SLOT) < _MOST_SLOTS and commonest_beside(index, uses, -1, 1) < _ALWAYS
        near, far, room = defaultdict[str, Uses](dict), defaultdict[str, Uses](dict), 0
        for number, places in uses.items():
            row, after = rows[number], places[-1] + 1
            for place in range(after, min(after + 1 + LONGEST_SLOT * opens, len(row))):
                room += place > after
                if counts[row[place]] >= fewest:
                    (far if place > after else near)[row[place]].setdefault(
                        number, (*places, place)
                    )
        stack += [((*frame, word), held) for word, held in near.items() if len(held) >= fewest]
        stack += [
            ((*frame, SLOT, word), held)
            for word, held in far.items()
            if len(held) >= max(fewest, _LIFT_TO_GROW * room * counts[word] / total)
        ]


def commonest_beside(index: TitleIndex, uses: Uses, which: int, side: int) -> float:
    """The share of the uses that have the same word on one side of one of the fixed words."""
    found = Counter(
        words[place]
        for number, places in uses.items()
        if 0 <= (place := places[which] + side) < len(words := index.titles[number].words)
    )
    return max(found.values(), default=0) / len(uses)


def holds_together(index: TitleIndex, frame: Frame, uses: int) -> bool:
    """Whether, wherever it is cut in two, the parts meet more often than chance would have it."""
    for cut in range(1, len(frame)):
        if frame[cut - 1] == SLOT:
            continue
        left = len(index.uses(frame[:cut]))
        right = len(index.uses(frame[cut + (frame[cut] == SLOT) :]))
        expected = left * right / len(index.titles)
        bound = uses >= _INSEPARABLE * min(left, right)
        if not bound and (
            uses < _LEAST_LIFT * expected or pdtrc(uses - 1, expected) > _PARTS_BY_CHANCE
        ):
            return False
    return True


def keeps_its_order(index: TitleIndex, frame: Frame, uses: Uses) -> bool:
    """Whether its words stand as they do more often than if each title were shuffled.

    Their order, and their opening or closing a clause, are joined by Fisher's method.
    """
    words, pieces = Counter(word for word in frame if word != SLOT), frame.count(SLOT) + 1
    size, in_order = words.total(), []
    for number in index.holding(frame):
        row = index.titles[number].words
        if choices := math.prod(math.perm(row.count(word), n) for word, n in words.items()):
            ways = choices * math.comb(len(row) - size + 1, pieces)
            in_order.append(ways / math.perm(len(row), size))
    titles = [index.titles[number] for number in uses]
    at_an_edge = [pieces * (1 + sum(map(bool, t.marks[1:-1]))) / len(t.words) for t in titles]
    chances = [
        _so_many(len(uses), in_order),
        *(_so_many(n, at_an_edge) for n in edges(index, uses)),
    ]
    surprise = -sum(math.log(max(chance, math.ulp(0))) for chance in chances)
    return bool(chdtrc(2 * len(chances), 2 * surprise) <= _ORDER_BY_CHANCE)


def edges(index: TitleIndex, uses: Uses) -> tuple[int, int]:
    """How many of the uses open a clause, and how many close one."""
    opens = sum(index.titles[n].pauses_before(places[0]) for n, places in uses.items())
    return opens, sum(index.titles[n].pauses_before(places[-1] + 1) for n, places in uses.items())


def _so_many(successes: int, chances: list[float]) -> float:
    mean = sum(min(chance, 1) for chance in chances) / len(chances)
    return float(bdtrc(successes - 1, len(chances), mean))
