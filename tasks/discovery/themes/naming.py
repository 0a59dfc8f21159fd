"""A theme's name: the phrase, by several of its authors, that holds most of its telling words."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

import numpy as np

from whattree.tasks.common.spelling import fold
from whattree.tasks.discovery.themes.posts import Ints, Posts
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.vectors.words import Floats

LEAST_AUTHORS_OF_A_NAME = 3

Words = tuple[int, ...]

# All were set by eye.
_MOST_WORDS = 6
_LONGEST_PHRASE, _LONGEST_NAME = 10, 16  # Characters; a Latin word is two.
_FULL_PHRASE, _BARE_WORD = 4, 2  # A shorter phrase is worth less, and a bare word gets a second.
_MOST_POSTS = 150  # The surest, in which phrases are sought.
_TELLING_WORDS = 25
_LEAST_SUBJECT = 0.4  # Of the telling words' weight, in nouns. Less is a manner of speaking.
_BOUND = 0.7  # A phrase with one neighbour this often is a piece of something longer.
_HEADLINE, _CLAUSE, _TAG, _PIECE = 1.0, 0.9, 0.9, 0.7  # Where a phrase is seen to stand alone.
_STATEMENT = 0.3  # 沙发容易塌 says something of a subject, and is not its name.
_SYNONYM = 0.6  # A cosine: 家长 speaks for the posts that say 父母.
_KEY_WORD = 0.4  # Of the most that a word of the phrase is worth to the theme.
_OWN_WORD = 0.18  # Of its uses, for a bare word to name these posts: 酒店 names none among hotels.
_SUPPORT_POWER, _OWN_POWER = 0.2, 0.4
_TYPICAL, _ATYPICAL_POWER = 0.3, 0.35  # A word in fewer of the posts makes a name too particular.
_COVERED, _COVERED_IF_SHORT = 0.55, 0.35  # Of the posts, by a name. Less is a ragbag.
_TAGGED = 0.25  # Of a store's posts. With so many, a word that is never a tag is no subject.
# jieba's parts of speech, by their first letters.
_MAY_BEGIN = ("n", "v", "a", "j", "s", "i", "l", "b", "t", "z")
_MAY_END = ("n", "v", "a", "j", "s", "i", "l", "t", "k")
_NOUNS = ("n", "j", "s", "vn", "an")
_PREDICATES = {"v", "a", "ad", "d", "zg", "p"}
_ADDRESS = re.compile("您|(?<!迷)你")  # 祝您 is a courtesy to the reader, and 迷你 a size.
_PIECES = re.compile(r"(?=(\b[a-z]+\b|[\u3400-\u9fff]{2}))", re.ASCII)


class _Form(NamedTuple):
    """What a name must be."""

    phrases: int
    """At most."""
    gain: float
    """The share of the posts that a further phrase must add."""


_BROAD, _NARROW = _Form(3, 0.06), _Form(2, 0.25)


class _Phrase(NamedTuple):
    text: str
    size: int
    holds: list[int]
    """The telling words that are in it."""
    merit: float


class ThemeNamer:
    """Names groups of the given posts. `meaning` has a unit vector for each of their words."""

    def __init__(self, posts: Posts, authors: Ints, meaning: Floats, knowledge: Knowledge) -> None:
        self._posts, self._author, self._meaning = posts, authors[posts.post].tolist(), meaning
        self._voice = _first_to_write(posts, self._author)
        self._starts = np.searchsorted(posts.post, np.arange(len(posts.ids) + 1))
        self._whole = posts.whole(posts.weight)
        self._totals = self._whole.sum(axis=0) + 1e-9
        lists = knowledge.lists
        vague = {*lists["vague_words"], *lists["bland_words"]}
        grammar = set("".join(lists["never_in_phrases"]))
        loose = grammar | set(lists["never_at_a_names_edge"])
        words = list(zip(posts.words, posts.tags, strict=True))
        self._barred = [
            w in grammar - {"的"} or t[0] in "xrcye" or bool(_ADDRESS.search(w)) for w, t in words
        ]
        self._begins = [w not in loose and t.startswith(_MAY_BEGIN) for w, t in words]
        self._ends = [w not in loose and t.startswith(_MAY_END) for w, t in words]
        self._subject = np.array(
            [
                len(w) > 1 and w not in vague and w not in loose and t.startswith(_NOUNS)
                for w, t in words
            ]
        )
        self._alone: dict[Words, float] = {}
        forms, tags = {"title": _HEADLINE, "body": _CLAUSE, "hashtags": _TAG}, set[Words]()
        for tokens, field in zip(posts.tokens, posts.field.tolist(), strict=True):
            if len(tokens) <= _MOST_WORDS:
                self._alone[tokens] = max(self._alone.get(tokens, 0), forms[field])
            if field == "hashtags":
                tags.add(tokens)
        untagged = len(set(posts.post[posts.field == "hashtags"])) < _TAGGED * len(posts.ids)
        self._stands_alone = np.array(
            [
                untagged or (at,) in tags or word in knowledge.lexicon.senses
                for at, word in enumerate(posts.words)
            ]
        )

    def name(
        self,
        rows: Ints,
        affinity: Floats,
        taken: Collection[str] = (),
        *,
        broad: bool = False,
        short: bool = False,
    ) -> str | None:
        """For the posts `rows`, the surest first, whose theme gives each word this `affinity`.

        Each phrase after the first speaks for posts that the others leave out. None if the posts
        share no subject, or the name speaks for too few: fewer will do if they are `short`.
        """
        form, uses = _BROAD if broad else _NARROW, self._whole[rows].sum(axis=0)
        # 时间 may be in all of its posts, but is in all the others too.
        worth = affinity.clip(0) * (uses / self._totals) ** _OWN_POWER
        top = _heaviest(weight := uses * worth)
        if weight[top] @ self._subject[top] <= _LEAST_SUBJECT * weight[top].sum():
            return None
        parts, left = list[_Phrase](), rows
        while len(parts) < form.phrases:
            size = sum(part.size for part in parts)
            # A narrow theme with another's name is that theme again. A broad one is more.
            lacking = size <= _BARE_WORD or (broad and _joined(parts) in taken)
            phrases = self._phrases(left if broad or not lacking else rows, worth)
            best = max(
                (p for p in phrases if size + p.size <= _LONGEST_NAME and _is_new(p, parts)),
                key=lambda phrase: phrase.merit,
                default=None,
            )
            if not best:
                break
            keys = self._keys(best, worth)
            still = left[self._whole[left][:, keys].sum(axis=1) == 0]
            if not lacking and len(left) - len(still) < form.gain * len(rows):
                break
            parts, left, worth[[*keys, *best.holds]] = [*parts, best], still, 0
        covered = _COVERED_IF_SHORT if short else _COVERED
        held = [word for part in parts for word in part.holds]
        if np.sum(self._whole[left][:, held].sum(axis=1) == 0) > (1 - covered) * len(rows):
            return None
        return None if (name := _joined(parts)) in taken else name

    def is_written(self, name: str) -> bool:
        """Whether each phrase of a name is still in some post."""
        return all(fold(part).replace(" ", "") in self._written for part in phrases_of(name))

    @cached_property
    def _written(self) -> str:
        spelt = self._posts.words
        return "\n".join("".join(spelt[word] for word in each) for each in {*self._posts.tokens})

    def _keys(self, phrase: _Phrase, worth: Floats) -> list[int]:
        """The words by which it speaks for a post: OPPO and not 手机, with their synonyms."""
        own = [w for w in phrase.holds if worth[w] >= _KEY_WORD * worth[phrase.holds].max()]
        telling = np.flatnonzero(worth)
        near = (self._meaning[telling] @ self._meaning[own].T).max(axis=1) > _SYNONYM
        return [*own, *telling[near]]

    def _phrases(self, rows: Ints, worth: Floats) -> Iterator[_Phrase]:
        """Those that could name these posts."""
        if not len(rows):
            return
        spelt, uses = self._posts.words, self._whole[rows]
        top = _heaviest(weight := uses.sum(axis=0) * worth).tolist()
        alone = self._stands_alone & (uses.sum(axis=0) >= _OWN_WORD * self._totals)
        typical = np.minimum(uses.sign().sum(axis=0) / len(rows) / _TYPICAL, 1) ** _ATYPICAL_POWER
        spans = [np.arange(*self._starts[row : row + 2]) for row in rows[:_MOST_POSTS]]
        clauses = np.concatenate(spans)
        about = clauses[self._posts.clauses[clauses][:, top].sum(axis=1) > 0]
        within = {word for word in top if len(spelt[word]) > 1 and not spelt[word].isascii()}
        for words, places in self._recurring(about).items():
            authors = {self._author[clause] for clause, _, _ in places}
            voices = min(len(authors), len({self._voice[clause] for clause, _, _ in places}))
            if voices < LEAST_AUTHORS_OF_A_NAME or not self._subject[[*words]].any():
                continue
            size = sum(2 if spelt[word].isascii() else len(spelt[word]) for word in words)
            if size > _LONGEST_PHRASE or (size <= _BARE_WORD and not alone[words[0]]):
                continue
            folded = "".join(spelt[word] for word in words)
            holds = [w for w in top if w in words or (w in within and spelt[w] in folded)]
            form = self._alone.get(words) or _PIECE * self._is_whole(words, places)
            form *= len(authors) ** _SUPPORT_POWER * min(size / _FULL_PHRASE, 1)
            form *= np.prod([typical[word] for word in words if self._posts.content[word]])
            form *= _STATEMENT if self._is_statement(words) else 1
            if form and holds:
                yield _Phrase(self._text(words), size, holds, float(form * weight[holds].sum()))

    def _recurring(self, clauses: Ints) -> dict[Words, list[tuple[int, int, int]]]:
        """Each run of words that may be a phrase: its clauses, and the words on either side."""
        found = defaultdict(list)
        for clause in clauses.tolist():
            tokens = self._posts.tokens[clause]
            around = (-1, *tokens, -1)
            for start in (at for at, word in enumerate(tokens) if self._begins[word]):
                for end in range(start + 1, min(start + _MOST_WORDS, len(tokens)) + 1):
                    if self._barred[tokens[end - 1]]:
                        break
                    if self._ends[tokens[end - 1]]:
                        found[tokens[start:end]].append((clause, around[start], around[end + 1]))
        return {w: places for w, places in found.items() if len(places) >= LEAST_AUTHORS_OF_A_NAME}

    def _is_whole(self, words: Words, places: list[tuple[int, int, int]]) -> bool:
        """Whether a phrase that nobody wrote by itself could have been."""
        posts = self._posts
        for side in (1, 2):
            neighbours = Counter(place[side] for place in places if place[side] >= 0)
            if max(neighbours.values(), default=0) > _BOUND * len(places):
                return False
        opens = len(posts.words[words[0]]) > 1 or posts.tags[words[0]] == "v"
        return opens and bool(self._subject[words[-1]])

    def _is_statement(self, words: Words) -> bool:
        """Whether a noun in it is followed by a verb, an adjective or an adverb."""
        tags = [self._posts.tags[word] for word in words]
        rest = dropwhile(lambda tag: not tag.startswith(_NOUNS), tags)
        return any(tag in _PREDICATES for tag in rest)

    def _text(self, words: Words) -> str:
        said = ""
        for word in (self._posts.words[word] for word in words):
            said += " " * (said[-1:].isalnum() and said[-1].isascii() and word.isascii())
            said += self._posts.spellings.get(word, word)
        return said


def beginning_of(name: str) -> str:
    """The same for 孩子沉迷手机 and 沉迷手机的孩子、家长."""
    return "".join(sorted(fold(phrases_of(name)[0]).replace("的", "")))


def phrases_of(name: str) -> list[str]:
    """Those that a name was made of."""
    return re.split("、|, ", name)


def _first_to_write(posts: Posts, authors: list[int]) -> list[int]:
    """For each clause, its author; but for a long sentence that several pasted, as a chain's
    branches do, the first of them."""
    sentences = defaultdict[tuple[int, str], Words](tuple)
    keys = list(zip(posts.post.tolist(), posts.sentence, strict=True))
    for key, tokens in zip(keys, posts.tokens, strict=True):
        sentences[key] += tokens
    first: dict[Words, int] = {}
    return [
        first.setdefault(sentences[key], author) if len(sentences[key]) > _MOST_WORDS else author
        for key, author in zip(keys, authors, strict=True)
    ]


def _joined(parts: list[_Phrase]) -> str:
    texts = [part.text for part in parts]
    return (", " if "".join(texts).isascii() else "、").join(texts)


def _is_new(phrase: _Phrase, parts: list[_Phrase]) -> bool:
    """Whether it repeats no Latin word of the parts, and no two Chinese characters."""
    said = {piece for part in parts for piece in _PIECES.findall(fold(part.text))}
    return said.isdisjoint(_PIECES.findall(fold(phrase.text)))


def _heaviest(weight: Floats) -> Ints:
    return np.argsort(-weight, kind="stable")[: min(_TELLING_WORDS, np.count_nonzero(weight))]
