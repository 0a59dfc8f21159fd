"""The values of the dimensions that are taught by examples, for all of a text's parts at once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from whattree.schemas.tree import Attribute
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.cues import Hit, cues_of
from whattree.tasks.text.parts import TextSegment
from whattree.tasks.text.passage import Stretch

if TYPE_CHECKING:
    from whattree.tasks.learning import Prediction

HEADLINE = 40
"""Characters of a title that can hook: some exports put the body there."""

_OF_WHOLES = ("hook", "genre")  # Judged on how a text starts, and never summed from its sentences.
_SURE_OF_PHRASE = 0.8  # A few words say little: below this, a phrase has its sentence's value.
_PREVAILING_SHARE = 0.25  # Of a long text's wording, for a role or tone to be that of the whole.


def predicted(
    masked: Sequence[str],
    dimensions: tuple[str, ...],
    knowledge: Knowledge,
    sentences: Sequence[int] = (),
) -> list[dict[str, list[Prediction]]]:
    """`Classifiers.predict`, with its numerical libraries imported on first use."""
    from whattree.tasks.learning import classifiers

    return classifiers(dimensions, knowledge).predict(masked, sentences)


def values_of(
    dimension: str, hits: list[Hit], predictions: Iterable[Prediction], knowledge: Knowledge
) -> list[Attribute]:
    """The labels that exact wording shows, then those that were predicted.

    A narrower label takes the place of its broader one. A `one_value` dimension keeps the first.
    """
    labels, found = knowledge.cues[dimension], []
    if not hits:
        return [Attribute(dimension, labels[id].zh, "detector", p) for id, p in predictions]
    shown = cues_of(dimension, knowledge).in_order(hits)
    covered = {labels[label].broader for label in shown}
    for label in shown:
        if label not in covered:
            found.append(Attribute(dimension, labels[label].zh, "rule"))
    for label, confidence in predictions:
        if label not in covered and label not in shown:
            found.append(Attribute(dimension, labels[label].zh, "detector", confidence))
    return found[:1] if dimension in knowledge.lists["one_value"] else found


class Labeller:
    """Fills `TextSegment.labels`. A part that shows no label gets none, not even the default."""

    def __init__(self, dimensions: Collection[str], knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.dimensions = tuple(sorted(dimensions))
        self._one_value = [d for d in self.dimensions if d in knowledge.lists["one_value"]]

    def label(self, root: TextSegment) -> None:
        """Label a text and all its parts, in one call of the classifiers."""
        read = [part for part in _read_alone(root) if not part.is_tags]
        if not read:
            return
        stretches = [_headline(part) for part in read]
        texts = [stretch.masked for stretch in stretches]
        sentences, places = root.sentences(), {part: place for place, part in enumerate(read)}
        in_turn = [places[sentence] for sentence in sentences if sentence in places]
        predictions = predicted(texts, self.dimensions, self.knowledge, in_turn)
        # Every title is a heading. A last sentence, or an item of one line, has nothing to head.
        last = sentences[-1:] if root.kind in ("title", "body") else []
        for part, stretch, own in zip(read, stretches, predictions, strict=True):
            hits = stretch.passage.found(stretch.start, stretch.end)
            own = _plausible(own, part, may_head=part not in last and part.kind != "list_item")
            for dimension in {*own, *hits}.intersection(self.dimensions):
                shown, likely = hits.get(dimension, []), own.get(dimension, [])
                part.labels[dimension] = values_of(dimension, shown, likely, self.knowledge)
        for part in root.walk():
            if part.is_long:
                self._sum_up(part)
            else:
                for child in part.children:
                    if child.kind == "phrase":
                        self._share(part, child)

    def _sum_up(self, whole: TextSegment) -> None:
        """A long text has the value that most of its wording has, if that is enough of it."""
        sentences = whole.sentences()
        enough = _PREVAILING_SHARE * whole.stretch.size()
        for dimension in self._one_value:
            if dimension in _OF_WHOLES:
                continue
            having: dict[str, list[tuple[int, Attribute]]] = defaultdict(list)
            for sentence in sentences:
                for found in sentence.labels.get(dimension, ()):
                    if self.knowledge.is_counted(dimension, found.value) or dimension == "role":
                        having[found.value].append((sentence.stretch.size(), found))
            most = max(having.values(), key=lambda group: sum(n for n, _ in group), default=[])
            prevails = most and sum(size for size, _ in most) >= enough
            whole.labels[dimension] = [max(most, key=lambda pair: pair[0])[1]] if prevails else []

    def _share(self, parent: TextSegment, phrase: TextSegment) -> None:
        """A phrase has its parent's role and tone unless it is sure of its own.

        It has a feeling or a call if it is sure or its parent agrees; and then so has the parent.
        """
        for dimension in self.dimensions:
            own, above = phrase.labels.get(dimension), parent.labels.get(dimension, [])
            if dimension in self._one_value:
                if not (own and _is_sure(own[0])):
                    phrase.labels[dimension] = above
            elif own and dimension not in _OF_WHOLES:
                agreed = {found.value for found in above}
                own[:] = [found for found in own if found.value in agreed or _is_sure(found)]
                parent.labels[dimension] = above + [a for a in own if a.value not in agreed]


def _read_alone(root: TextSegment) -> Iterator[TextSegment]:
    """The parts that are classified: the root, each sentence, and the phrases just below one."""
    yield root
    for part in root.walk():
        if part.kind != "phrase":
            yield from (child for child in part.children if not child.is_long)


def _is_sure(found: Attribute) -> bool:
    return found.confidence is None or found.confidence >= _SURE_OF_PHRASE


def _headline(part: TextSegment) -> Stretch:
    passage, start, end = part.stretch
    return Stretch(passage, start, min(end, start + HEADLINE) if part.kind == "title" else end)


def _plausible(
    own: dict[str, list[Prediction]], part: TextSegment, may_head: bool
) -> dict[str, list[Prediction]]:
    """Nothing is predicted of emoji or a lone character."""
    if not part.stretch.has_wording():
        return {}
    if may_head or "role" not in own:
        return own
    return own | {"role": [found for found in own["role"] if found.label != "heading"]}
