"""Titles that several authors wrote nearly word for word."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from whattree.tasks.common.reposts import originals, overlap, shingles
from whattree.tasks.common.spelling import is_han
from whattree.tasks.discovery.templates.titles import Title

_SIMILARITY = 0.7  # Of pairs of characters. In a title of twenty, two or three may differ.
_FEWEST_WORDS = 5  # People who never saw each other's titles agree on shorter ones.
_SHORTEST = 8  # And characters.
_SHINGLE = 2
_LETTERS_TO_A_CHARACTER = 3  # So English titles need longer runs to tell them apart.


def copied(titles: Sequence[Title]) -> Iterator[int]:
    """For each group of like titles, the largest first, the one whose wording is commonest."""
    holders = defaultdict(list)
    for number, title in enumerate(titles):
        if len(title.words) >= _FEWEST_WORDS:
            holders["".join(title.words)].append(number)
    texts = sorted(holders, key=lambda text: (-len(holders[text]), text))
    first = originals(
        texts, np.zeros(len(texts), np.int64), _SIMILARITY, shingle=_SHINGLE, shortest=_SHORTEST
    )
    sizes = np.bincount(first, [len(holders[text]) for text in texts])
    for group in np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes > 1)]:
        yield holders[texts[group]][0]


def likenesses(
    originals: Sequence[Sequence[str]], titles: Sequence[Title]
) -> list[dict[int, float]]:
    """For each original's words, the titles that copy it, and how closely. Each copies one."""
    wanted = [_shingles(words) for words in originals]
    holders = defaultdict(list)
    for which, own in enumerate(wanted):
        for shingle in own:
            holders[shingle].append(which)
    found: list[dict[int, float]] = [{} for _ in wanted]
    for number, title in enumerate(titles):
        own = _shingles(title.words)
        shared = Counter(which for shingle in own for which in holders.get(shingle, ()))
        near = sorted(which for which, n in shared.items() if n >= _SIMILARITY * len(own))
        if likeness := {which: overlap(own, wanted[which]) for which in near}:
            best = max(likeness, key=likeness.__getitem__)
            if likeness[best] >= _SIMILARITY:
                found[best][number] = likeness[best]
    return found


def _shingles(words: Sequence[str]) -> set[str]:
    text = "".join(words)
    scale = 1 if any(map(is_han, text)) else _LETTERS_TO_A_CHARACTER
    return shingles(text, _SHINGLE * scale, _SHORTEST)
