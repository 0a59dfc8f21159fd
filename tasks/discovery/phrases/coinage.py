"""Which recurring n-grams are coined phrases, and not just ordinary language."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from whattree.tasks.discovery.phrases.strings import Ngram
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.segment import parts_of_speech

_LEAST_PMI = 4.0  # 55 times as often as chance
_LEAST_PMI_IF_MARKED = 2.5
_LEAST_ENTROPY = 1.0  # about three equally likely neighbours
# Parts of speech in jieba's dictionary, by their first letters.
_NOUNS = ("n", "vn", "an")
_GRAMMAR = ("c", "d", "e", "f", "m", "o", "p", "q", "r", "t", "u", "y", "z")


def coined(ngrams: Iterable[Ngram], marked: Collection[str], knowledge: Knowledge) -> list[str]:
    """The n-grams that hold together, stand alone, name something and are in no dictionary.

    `marked` are those that authors have used as a hashtag or put in quotes, as one does with a
    name. Any other n-gram must be a compound of nouns.
    """
    stop_characters = set("".join(knowledge.lists["never_in_phrases"]))
    candidates = [
        ngram.text
        for ngram in ngrams
        if ngram.boundary_entropy >= _LEAST_ENTROPY
        and ngram.pmi >= (_LEAST_PMI_IF_MARKED if ngram.text in marked else _LEAST_PMI)
        and stop_characters.isdisjoint(ngram.text)
    ]
    if not candidates:
        return []
    cued = {word for cues in knowledge.cues.values() for c in cues.values() for word in c.words}
    segmenter = knowledge.segmenter
    words = {
        text: [text[start:end] for start, end in segmenter.spans(text)]
        for text in candidates
        if not (segmenter.frequency(text) or text in knowledge.lexicon.senses or text in cued)
    }
    tags = parts_of_speech({word for parts in words.values() for word in parts})
    return sorted(
        t for t, parts in words.items() if _names_something(parts, tags, t in marked, knowledge)
    )


def _names_something(
    words: list[str], tags: dict[str, str], marked: bool, knowledge: Knowledge
) -> bool:
    senses, lists = knowledge.lexicon.senses, knowledge.lists
    if any(word in lists["vague_words"] or word in lists["bland_words"] for word in words):
        return False
    kinds = ["n" if senses.get(word) else tags.get(word, "x") for word in words]
    long = [kind for word, kind in zip(words, kinds, strict=True) if len(word) > 1]
    if any(kind.startswith(_GRAMMAR) for kind in long):
        return False
    if marked:
        return True
    if words[-1] in lists["coining_endings"]:
        return not kinds[0].startswith(_GRAMMAR)
    return len(long) == len(words) and all(kind.startswith(_NOUNS) for kind in kinds)
