"""English for stored descriptions, by reading the packs' templates backwards.

Trees are stored in Chinese. A description is turned into English only if the vocabulary accounts
for every part of it; anything else, such as a model's free text, stays as it was written.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from whattree.tasks.knowledge import Knowledge

_HAN = re.compile("[\u3400-\u9fff]")
_SLOT = re.compile(r"\{(\w+)\}")
_VERBATIM = ("text", "words", "quote", "theme")  # Slots that may hold a post's own words.
_JOINERS = {"·": " · ", "；": "; ", "→": " → ", "，": ", ", "、": ", ", "+": " + ", "和": " and "}
_LONGEST = 160
_CLAUSES = re.compile("(?:「[^」]*」|[^；])+")
_NUMBERED = re.compile(r"(.*」)(\d+)")  # One of several like things: 文字「新品」2.
_COUNTED = re.compile(r"(\{n\} (?!is|has|as)\w+)s\b")


class English:
    """Call it with Chinese from the vocabulary."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        features = [d.feature for d in knowledge.dimensions.values() if d.feature]
        forms = {t.zh: t.en for t in (*features, *knowledge.terms.values()) if t.en and "{" in t.zh}
        # Pieces are wording and slots by turns. More wording makes a match surer, so it goes first.
        self._templates = sorted(
            ((_SLOT.split(zh), en) for zh, en in forms.items() if _SLOT.sub("", zh)),
            key=lambda template: -len("".join(template[0][::2])),
        )
        self._known: dict[str, str | None] = {}

    def __call__(self, chinese: str) -> str:
        if len(chinese) <= _LONGEST:
            return self._read(chinese) or chinese
        clauses = _CLAUSES.findall(chinese)
        read = [self._read(clause) if len(clause) <= _LONGEST else None for clause in clauses]
        return "; ".join(filter(None, read)) if read and all(read) else chinese

    def theme(self, theme: str) -> str:
        """A theme's keywords, each by itself, since some are the post's own words."""
        return " · ".join(map(self, theme.split(" · ")))

    def _read(self, text: str) -> str | None:
        if text not in self._known:
            self._known[text] = next(self._readings(text), None)
        return self._known[text]

    def _readings(self, text: str) -> Iterator[str]:
        if (english := self._knowledge.english(text)) != text or not _HAN.search(text):
            yield english
        if text.startswith("「") and text.find("」") == len(text) - 1:
            yield f"“{text[1:-1]}”"
        if (numbered := _NUMBERED.fullmatch(text)) and (thing := self._read(numbered[1])):
            yield f"{thing} {numbered[2]}"
        for pieces, form in self._templates:
            # A label governs all of its clause, which a comma would otherwise cut in two.
            labels = len(pieces) == 3 and pieces[0].endswith("：") and not pieces[2]
            if labels and text.startswith(pieces[0]) and "；" not in text:
                rest = text[len(pieces[0]) :]  # A sentence may have lost its full stop to it.
                if said := self._read(rest) or self._read(f"{rest}。"):
                    yield _filled(form, {pieces[1]: said.removesuffix(".")})
        for joiner, between in _JOINERS.items():
            for found in re.finditer(re.escape(joiner), text):
                first, rest = text[: found.start()].strip(), text[found.end() :].strip()
                if first and (a := self._read(first)) and (b := self._read(rest)):
                    yield a + between + b
        for pieces, form in self._templates:
            if text.startswith(pieces[0]) and all(wording in text for wording in pieces[::2]):
                for slots in self._fill(text[len(pieces[0]) :], pieces[1:]):
                    yield _filled(form, slots)
        for cut in range(len(text) - 1, 0, -1):
            head = self._knowledge.english(text[:cut])
            if head != text[:cut] and (tail := self._read(text[cut:])):
                yield head + ("" if tail[0] == "," else " ") + tail

    def _fill(self, text: str, pieces: list[str]) -> Iterator[dict[str, str]]:
        """Each way to read `text` as these slots, each followed by its wording."""
        if not pieces:
            if not text:
                yield {}
            return
        slot, wording, *rest = pieces
        for end in range(len(text) + 1):
            if not text.startswith(wording, end) or (not end and slot != "details"):
                continue
            for later in self._fill(text[end + len(wording) :], rest):
                value = self._read(text[:end])
                if slot in _VERBATIM and (value is None or wording.startswith("」")):
                    value = self.theme(text[:end]) if slot == "theme" else text[:end]
                if value is not None:
                    yield {slot: value} | later


def _filled(form: str, slots: dict[str, str]) -> str:
    if slots.get("n") == "1":
        form = _COUNTED.sub(r"\1", form).replace("{n} of them carry", "{n} of them carries")
    if slots.get("shots") == "1":
        form = form.replace("{shots} shots", "{shots} shot")
    return _SLOT.sub(lambda slot: slots.get(slot[1], ""), form)
