"""The methods by which text divides. Each proposes cuts; `tile` makes pieces of them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from whattree.tasks.common.markup import EMOJI, LINK, NUMERAL, TAG, TAG_REST
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.layout import block_cuts, whole_listing
from whattree.tasks.text.meanings import connective_cuts, emoji_cuts, meaning_cuts
from whattree.tasks.text.passage import Stretch

ABOVE_SENTENCES = ("blocks", "items", "sentences")
"""The methods whose pieces are sentences or larger."""

# These read masked text, whose punctuation is half-width.
_HAN = "\u3400-\u9fff"
_BEGINS = f"“‘「『《〈【(\\[¥${NUMERAL}{TAG}{LINK}"
_TRAILING = f"[^\\w{_BEGINS}]*"
_SENTENCE_END = re.compile(
    f"(?:[。!?;…]|~(?!\\d)|\\.{{3,}}|\\.(?<=[a-z{_HAN}]\\.)(?=[ {_HAN}])|(?=\\n))"
    f"[^\\w\\n{_BEGINS}]*(?:\\n(?:[^\\w\\n{NUMERAL}{TAG}{LINK}]*\\n)* *)?"
)
_ABBREVIATION = re.compile(r"(?<![a-z])(?:[a-z]|dr|mrs?|ms|vs|no|st|etc|prof)$")
_CLAUSE_END = re.compile(
    f"(?:[。!?;|丨…】\\n]|{EMOJI} |[,:~](?!\\d)|[,:](?<!\\d.)|——"
    f"| (?<=[{_HAN}] )(?: | *(?=[{_HAN}]))){_TRAILING}"
)
_PAUSE = re.compile(f" (?<=[{_HAN}{EMOJI}] ) *(?=[{_HAN}])")
_COMMA = re.compile("[,。]")
_TAG = re.compile(f"{TAG}{TAG_REST}*{_TRAILING}")
_ENCLOSED = re.compile(r"《[^《》\n]{1,40}》|“[^“”\n]{1,24}”|「[^「」\n]{1,24}」|\([^()\n]{1,24}\)")
_LABEL = re.compile(r"[\W_]*\d{1,2}[\W_]*")
_PAUSED_SENTENCE = 8  # characters on either side of a space that ends a sentence


class Piece(NamedTuple):
    """A child to be."""

    stretch: Stretch
    kind: str


def tile(stretch: Stretch, cuts: list[int]) -> list[Stretch]:
    """Pieces that, joined, are the stretch. One that says nothing stays with its neighbour."""
    if not cuts:
        return [stretch]
    passage, start, end = stretch
    edges = [start]
    for cut in cuts:
        if not edges[-1] < cut < end or _joined(passage.text, cut):
            continue
        if _says_something(Stretch(passage, edges[-1], cut)):
            edges.append(cut)
    if len(edges) > 1 and not _says_something(Stretch(passage, edges[-1], end)):
        edges.pop()
    return [Stretch(passage, a, b) for a, b in pairwise([*edges, end])]


def _says_something(stretch: Stretch) -> bool:
    if stretch.has_wording():
        return not _LABEL.fullmatch(stretch.passage.masked, stretch.start, stretch.end)
    return TAG in stretch.masked or LINK in stretch.masked


def _joined(text: str, cut: int) -> bool:
    """Whether the cut would part a character from its accent, selector or joiner."""
    return "\u200d" in text[cut - 1 : cut + 1] or unicodedata.category(text[cut])[0] == "M"


def _kind(stretch: Stretch, otherwise: str) -> str:
    if stretch.only_tags():
        return "hashtag" if stretch.masked.count(TAG) == 1 else "tag_group"
    return otherwise


def _outside_quotes(stretch: Stretch, cuts: list[int]) -> list[int]:
    if cuts:
        for found in _ENCLOSED.finditer(stretch.passage.masked, stretch.start, stretch.end):
            cuts = [cut for cut in cuts if not found.start() < cut < found.end()]
    return cuts


def sentences(stretch: Stretch) -> list[Stretch]:
    """At final punctuation, at line ends and, where an author uses neither, at spaces."""
    passage, start, end = stretch
    masked = passage.masked
    cuts = [
        found.end()
        for found in _SENTENCE_END.finditer(masked, start, end)
        if not (found[0][:2] == ". " and _ABBREVIATION.search(masked, start, found.start()))
    ]
    return [
        sentence
        for piece in tile(stretch, _outside_quotes(stretch, cuts))
        for sentence in _at_pauses(piece)
    ]


def _at_pauses(stretch: Stretch) -> list[Stretch]:
    """Where an author writes no punctuation, spaces end sentences."""
    passage, start, end = stretch
    if end - start <= 2 * _PAUSED_SENTENCE or _COMMA.search(passage.masked, start, end):
        return [stretch]
    edges = [start, *(found.end() for found in _PAUSE.finditer(passage.masked, start, end)), end]
    long = [passage.size(a, b) >= _PAUSED_SENTENCE for a, b in pairwise(edges)]
    cuts = [cut for cut, sides in zip(edges[1:-1], pairwise(long), strict=True) if all(sides)]
    return tile(stretch, _outside_quotes(stretch, cuts))


def by_blocks(stretch: Stretch, kind: str, knowledge: Knowledge) -> list[Piece]:
    cuts, listings = block_cuts(stretch, in_item=kind == "list_item")
    if not cuts:
        return []
    lists = {(found.starts[0], found.end) for found in listings}
    pieces = []
    for block in tile(stretch, cuts):
        if (block.start, block.end) in lists:
            pieces.append(Piece(block, "list"))
        else:
            prose = _kind(block, "") or ("section" if len(sentences(block)) > 1 else "sentence")
            pieces.append(Piece(block, prose))
    return pieces


def by_items(stretch: Stretch, kind: str, knowledge: Knowledge) -> list[Piece]:
    listing = whole_listing(stretch)
    return [Piece(item, "list_item") for item in tile(stretch, listing.starts)] if listing else []


def by_sentences(stretch: Stretch, kind: str, knowledge: Knowledge) -> list[Piece]:
    if _kind(stretch, ""):
        return []
    return [Piece(piece, _kind(piece, "sentence")) for piece in sentences(stretch)]


def by_tags(stretch: Stretch, kind: str, knowledge: Knowledge) -> list[Piece]:
    passage, start, end = stretch
    cuts = [edge for found in _TAG.finditer(passage.masked, start, end) for edge in found.span()]
    return [Piece(piece, _kind(piece, "phrase")) for piece in tile(stretch, cuts)] if cuts else []


def by_clauses(stretch: Stretch, kind: str, knowledge: Knowledge) -> list[Piece]:
    passage, start, end = stretch
    cuts = [found.end() for found in _CLAUSE_END.finditer(passage.masked, start, end)]
    return _phrases(stretch, cuts)


def by_emoji(stretch: Stretch, kind: str, knowledge: Knowledge) -> list[Piece]:
    return _phrases(stretch, emoji_cuts(stretch, knowledge))


def by_connectives(stretch: Stretch, kind: str, knowledge: Knowledge) -> list[Piece]:
    return _phrases(stretch, connective_cuts(stretch, knowledge))


def by_meanings(stretch: Stretch, kind: str, knowledge: Knowledge) -> list[Piece]:
    return _phrases(stretch, meaning_cuts(stretch, knowledge))


def _phrases(stretch: Stretch, cuts: list[int]) -> list[Piece]:
    if not cuts or cuts[0] >= stretch.end:
        return []
    return [Piece(piece, "phrase") for piece in tile(stretch, _outside_quotes(stretch, cuts))]


METHODS: dict[str, Callable[[Stretch, str, Knowledge], list[Piece]]] = {
    "blocks": by_blocks,
    "items": by_items,
    "sentences": by_sentences,
    "tags": by_tags,
    "clauses": by_clauses,
    "emoji": by_emoji,
    "connectives": by_connectives,
    "meanings": by_meanings,
}
