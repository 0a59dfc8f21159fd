"""Find the spans of a model's quotes in a text. A quote that is not there is dropped."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from whattree.tasks.engines.model.nesting import NestedPart, nest, one_line
from whattree.tasks.engines.model.reply_models import QuotedPart, TextReply

_SHOWN_QUOTE_CHARS = 40  # Of a quote that a problem names; set by eye.


@dataclass(eq=False)
class LocatedPart:
    """A part that is in the text, at `[start, end)`."""

    branch: NestedPart[QuotedPart]
    start: int
    end: int
    children: list[LocatedPart] = field(default_factory=list)


def locate(quote: str, text: str, start: int, end: int) -> tuple[int, int] | None:
    """The first `(start, end)` of `quote` in `text[start:end]`, as offsets into `text`.

    Only white space may differ: a quote that has lost a 不 is no match.
    """
    words = quote.split()
    if not words or len(quote) > 2 * len(text):
        return None
    found = re.compile(r"\s*".join(map(re.escape, words))).search(text, start, end)
    return found.span() if found else None


def find_parts(answer: TextReply, text: str, problems: list[str], where: str) -> list[LocatedPart]:
    """The top parts that are in `text`, in order and apart. The others go to `problems`."""
    top = nest(answer.parts, problems, where)
    return _Finder(text, problems, where).siblings(top, 0, 0, len(text))


@dataclass
class _Finder:
    text: str
    problems: list[str]
    where: str

    def siblings(
        self, branches: list[NestedPart[QuotedPart]], start: int, cursor: int, end: int
    ) -> list[LocatedPart]:
        """A repeated phrase is placed in reading order: each is sought after the one before."""
        placed: list[LocatedPart] = []
        for branch in branches:
            found = self._one(branch, start, cursor, end)
            if found and any(found.start < p.end and p.start < found.end for p in placed):
                self._fault(branch, "overlaps another part")
            elif found:
                placed.append(found)
                cursor = found.end
        return sorted(placed, key=lambda part: part.start)

    def _one(
        self, branch: NestedPart[QuotedPart], start: int, cursor: int, end: int
    ) -> LocatedPart | None:
        quote = branch.part.quote
        span = locate(quote, self.text, cursor, end) or locate(quote, self.text, start, end)
        if span:
            return LocatedPart(branch, *span, self.siblings(branch.children, span[0], *span))
        if not branch.children:
            self._fault(branch, "is not in the text, within its parent, letter for letter")
        elif children := self.siblings(branch.children, start, cursor, end):
            return LocatedPart(branch, children[0].start, children[-1].end, children)
        return None

    def _fault(self, branch: NestedPart[QuotedPart], what: str) -> None:
        part = branch.part
        self.problems.append(
            f"{self.where}, part {part.id}: “{one_line(part.quote, _SHOWN_QUOTE_CHARS)}” {what}"
        )
