"""What one comment does, is about, feels and points at."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from whattree.schemas.label import id_of
from whattree.tasks.common.markup import LINK, mask
from whattree.tasks.common.patterns import compile_pattern
from whattree.tasks.common.spelling import fold
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.cues import cues_of
from whattree.tasks.text.labelling import values_of
from whattree.tasks.text.passage import WORDING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from whattree.tasks.learning import Prediction

LAST = -1
"""The number of the picture that 最后一张 points at."""


_INTENT, _CONCERN, _ = _DIMENSIONS = ("comment_intent", "comment_concern", "comment_emotion")
_LINK_EMOJI = "🔗"  # Written for the word, which the app filters.
_AFFINITY_POWER = 0.5  # Under 1, since intent and concern are read from the same words.
_AFFINITY_PRIOR = 2  # Examples. A pair of labels with fewer is taken to be unrelated.


class Remark(NamedTuple):
    """A comment, classed."""

    intent: str
    """A label of `comment_intent`, such as `question` or `praise`; `remark` when none shows."""
    concern: str | None
    """What it is about, in Chinese, such as 价格; None when that does not show."""
    emotion: str
    """In Chinese."""


def class_comment(text: str, knowledge: Knowledge) -> Remark:
    """Class one comment. For several, `class_comments` is many times faster."""
    return class_comments([text], knowledge)[0]


def class_comments(texts: Sequence[str], knowledge: Knowledge) -> list[Remark]:
    """Class each comment by its own words; by its stickers if it has no words."""
    return [remark for remark, _ in with_confidence(texts, knowledge)]


def with_confidence(texts: Sequence[str], knowledge: Knowledge) -> list[tuple[Remark, float]]:
    """Each comment classed, with the lesser confidence of its intent and its concern, or 0."""
    remarks = []
    for text, (words, own) in zip(texts, _read(texts, knowledge), strict=True):
        if WORDING.search(words) or LINK in words:
            found, concern, emotion = (_label(d, words, own, knowledge) for d in _DIMENSIONS)
            intent = id_of(found) if found else None
        else:
            stickers = cues_of("comment_sticker", knowledge)
            intent, concern, emotion = stickers.foremost(stickers.find(fold(text))), None, None
        usual = knowledge.terms.get(f"emotion_{intent}", knowledge.terms["emotion_none"]).zh
        sure = min(own[name][0].confidence if name in own else 0.0 for name in (_INTENT, _CONCERN))
        remarks.append((Remark(intent or "remark", concern, emotion or usual), sure))
    return remarks


def picture_number(masked: str, knowledge: Knowledge) -> int | None:
    """The picture that `p2`, 图二, 第二张 or 封面 points at, from 1; or `LAST`."""
    if number := _pointed(knowledge.lists["picture_pointers"], masked, knowledge):
        return number
    if any(word in masked for word in knowledge.lists["first_picture"]):
        return 1
    return LAST if any(word in masked for word in knowledge.lists["last_picture"]) else None


def item_number(masked: str, knowledge: Knowledge) -> int | None:
    """The item of a list that 第二个 points at, from 1."""
    return _pointed(knowledge.lists["item_pointers"], masked, knowledge)


def _read(
    texts: Sequence[str], knowledge: Knowledge
) -> list[tuple[str, dict[str, list[Prediction]]]]:
    """Each comment masked, and its likeliest label in each dimension that is sure enough.

    Intent and concern inform each other: who asks for a thing seldom speaks of its looks.
    """
    import numpy as np

    from whattree.tasks.learning import Prediction, classifiers

    masked = [mask(text.replace(_LINK_EMOJI, "链接"))[0] for text in texts]
    learnt = classifiers(_DIMENSIONS, knowledge)
    chances, affinity = learnt.probabilities(masked), _affinity(knowledge)
    support = {
        _INTENT: np.einsum("tc,ic->ti", chances[_CONCERN], affinity),
        _CONCERN: np.einsum("ti,ic->tc", chances[_INTENT], affinity),
    }
    found: list[dict[str, list[Prediction]]] = [{} for _ in texts]
    for name, own in chances.items():
        if name in support:
            weighed = own * support[name]
            own = weighed * (own.sum(axis=1) / weighed.sum(axis=1))[:, None]
        labels, least = learnt.labels[name], knowledge.dimensions[name].min_confidence
        best = zip(found, own.argmax(axis=1).tolist(), own.max(axis=1).tolist(), strict=True)
        for predictions, column, chance in best:
            if chance >= least:
                predictions[name] = [Prediction(labels[column], round(chance, 2))]
    return list(zip(masked, found, strict=True))


@lru_cache(maxsize=8)
def _affinity(knowledge: Knowledge) -> NDArray[np.float64]:
    """(intents, concerns): how much oftener than by chance the examples have both."""
    import numpy as np

    from whattree.tasks.learning import classifiers

    labels = classifiers(_DIMENSIONS, knowledge).labels
    intents = {e.text: e.labels[0] for e in knowledge.examples.of(_INTENT) if e.labels}
    both = Counter(
        (intents.get(e.text), e.labels[0]) for e in knowledge.examples.of(_CONCERN) if e.labels
    )
    seen = np.array([[both[i, c] for c in labels[_CONCERN]] for i in labels[_INTENT]])
    expected = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
    return np.power((seen + _AFFINITY_PRIOR) / (expected + _AFFINITY_PRIOR), _AFFINITY_POWER)


def _label(
    dimension: str, masked: str, predictions: dict[str, list[Prediction]], knowledge: Knowledge
) -> str | None:
    """The comment's one value of a dimension; None for the default."""
    cues = cues_of(dimension, knowledge)
    hits = cues.find(masked) if cues.has_wording else []
    found = values_of(dimension, hits, predictions.get(dimension, []), knowledge)
    return found[0].value if found and id_of(found[0].value) != cues.default else None


def _pointed(pointers: list[str], masked: str, knowledge: Knowledge) -> int | None:
    found = [match for p in pointers if (match := compile_pattern(p).search(masked))]
    return _number(min(found, key=lambda match: match.start())[1], knowledge) if found else None


def _number(written: str, knowledge: Knowledge) -> int | None:
    """A number under 20, in digits or characters."""
    if written.isdecimal():
        return int(written) if len(written) < 3 else None
    digits = knowledge.lists["han_digits"]
    values = [digits.index(character) for character in written if character in digits]
    if len(values) == len(written) and (len(values) == 1 or values[:-1] == [10]):
        return sum(values)
    return None
