"""Text rules, which are data, and the brand's fact sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

import regex
from pydantic import Field, field_validator, model_validator

from whattree.data import DATA_DIR
from whattree.schemas.errors import UsageError
from whattree.tasks.common.disk_cache import from_the_install
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.yaml_files import YamlFile, built_in
from whattree.tasks.knowledge import Knowledge, load_knowledge
from whattree.tasks.review.disguises import undisguised
from whattree.tasks.review.offences import suspected
from whattree.tasks.review.shapes import Bilingual, Json, Strict

Hit = tuple[str, int, int, object]
"""Field, start, end, and what the message calls `found`."""
_Finder = Callable[[str], Iterable[tuple[int, int, str]]]

_CLAUSE = regex.compile(r"(?:[^,;。!?\n]|(?<=\d),(?=\d{3}))+")
_PAUSE = regex.compile(r"[,，;；。!！?？#\s]")
_AROUND = 10  # Characters of a clause that may be quoted beside a match.
_TERM = regex.compile(r"(?<!\(\?P?|\\L)<(\w+)>")
_SHORT, _SECONDS = 60, 2  # Characters; and the time that a pattern is given.
_PATTERNS = ("patterns", "unless", "doubtful")
_NAMES = {"brands": "brand", "products": "product"}  # `\L<brands>` is any concept of that type.


class Rule(Strict):
    """One rule of `data/rules/platform.yaml`, or a team's own."""

    kind: Literal[
        "length", "tags", "keyword", "pattern", "mixed", "facts", "never", "competitors"
    ] = "pattern"
    enabled: bool = True
    level: Literal["error", "warning"] = "warning"
    fields: list[Literal["title", "body", "hashtags", "ocr"]] = Field(
        default=["title", "body", "hashtags", "ocr"], min_length=1
    )
    most: int = 1000
    half_width: float = 1
    patterns: list[str] = Field(default=[])
    unless: list[str] = Field(default=[])
    disguised: bool = False
    """Whether to look through emoji, spacing and spelt digits too."""
    doubt: Bilingual | None = None
    """The warning for what is `doubtful`, and for where the packs' `offence` label of the rule's
    id is likely."""
    doubtful: list[str] = Field(default=[])
    """Patterns that are an offence only in some senses, which the writer has to judge."""
    hints: list[list[str]] = Field(default=[])
    """Patterns too loose to fire alone. Where all those of one entry show, in any order, a lower
    chance of the label is enough."""
    half_hinted: float = Field(default=1, gt=0, le=1)
    """The chance above which the first pattern of a hint is enough."""
    message: Bilingual = Bilingual(zh="{text}")
    suggestion: Bilingual = Bilingual(zh="")

    @field_validator(*_PATTERNS)
    @classmethod
    def _compile(cls, patterns: list[str]) -> list[str]:
        for pattern in patterns:
            try:
                regex.compile(pattern, ignore_unused=True, **dict.fromkeys(_NAMES, ()))
            except regex.error as error:
                raise ValueError(f"{pattern!r} is not a pattern: {error}") from None
        return patterns

    @field_validator("hints", mode="before")
    @classmethod
    def _listed(cls, hints: Any) -> Any:
        return [[h] if isinstance(h, str) else h for h in hints] if type(hints) is list else hints

    @field_validator("hints")
    @classmethod
    def _compile_hints(cls, hints: list[list[str]]) -> list[list[str]]:
        return list(map(cls._compile, hints))


class _Rules(Strict):
    terms: dict[str, str] = Field(default={})
    """Patterns that the file's rules, and later terms, write as `<name>`."""
    rules: dict[str, Rule]

    @model_validator(mode="after")
    def _fill_in_terms(self) -> _Rules:
        known: dict[str, str] = {}

        def filled(pattern: str) -> str:
            return _TERM.sub(lambda term: known.get(term[1], term[0]), pattern)

        for name, pattern in self.terms.items():
            known[name] = f"(?:{filled(pattern)})"
        for name, rule in self.rules.items():
            lists = {key: list(map(filled, getattr(rule, key))) for key in _PATTERNS}
            hints = {"hints": [list(map(filled, hint)) for hint in rule.hints]}
            self.rules[name] = Rule.model_validate(dict(rule) | lists | hints)
        return self


class Fact(Strict):
    """`words` introduce the fact in a text; by default its name does."""

    name: str = Field(min_length=1)
    value: str
    words: list[str] = Field(default=[])


class FactSheet(Strict):
    """What is true of the brand, and what it never says."""

    facts: list[Fact] = Field(default=[])
    never: list[str] = Field(default=[])


def load_rules(store: Path, files: Sequence[Path] = ()) -> dict[str, Rule]:
    """The built-in rules, overlaid by the store's and then by `files`."""
    merged = _built_in()[0] | _read([*sorted(store.glob("rules/*.yaml")), *files])
    return {name: rule for name, rule in merged.items() if rule.enabled}


def _read(paths: Sequence[Path]) -> dict[str, Rule]:
    files = (YamlFile.read(Path(path)).checked(_Rules) for path in paths)
    return {name: rule for file in files for name, rule in file.rules.items()}


@cache
def _built_in() -> tuple[dict[str, Rule], dict[str, regex.Pattern[str]]]:
    """The rules, and their patterns, which take longer to compile than a draft to check."""

    def read() -> tuple[dict[str, Rule], dict[str, regex.Pattern[str]]]:
        rules = _read(sorted(DATA_DIR.glob("rules/*.yaml")))
        lists = [getattr(rule, key) for rule in rules.values() for key in _PATTERNS]
        lists += [hint for rule in rules.values() for hint in rule.hints]
        return rules, {pattern: _compile(pattern) for each in lists for pattern in each}

    return from_the_install("text rules", read)


def check_text(
    texts: Mapping[str, str],
    rules: Mapping[str, Rule],
    sheet: FactSheet,
    keywords: Sequence[str] = (),
    lang: str = "zh",
    knowledge: Knowledge | None = None,
    competitors: _Finder = lambda _: (),
) -> list[Json]:
    """Each breach, with its span in code points. Something absent has an empty span.

    One that is `learnt` is a guess by the classifier of `knowledge`, and is only a warning.
    `competitors` gives the sentences of a text that name one, with its name.
    """
    rows: list[Json] = []
    guesses: list[Json] = []
    knowledge = knowledge or load_knowledge()
    for name, rule in rules.items():
        folded = {str(field): fold(texts.get(field, "")) for field in rule.fields}
        try:
            hits = list(_hits(rule, folded, sheet, keywords, competitors))
            doubted = [
                (field, start, end, "")
                for field, text in folded.items()
                for start, end in _spans(rule.doubtful, rule, text)
            ]
            guessed = list(_guesses(name, rule, folded, knowledge))
        except TimeoutError:
            raise UsageError("The rule {} takes too long. Simplify its pattern.", name) from None
        rows += [_row(name, rule, hit, texts, lang) for hit in hits]
        if not (doubted or guessed):
            continue
        unsure = rule.model_copy(update={"level": "warning", "message": rule.doubt or rule.message})
        guesses += [_row(name, unsure, hit, texts, lang) for hit in doubted]
        guesses += [_row(name, unsure, hit, texts, lang) | {"learnt": True} for hit in guessed]
    for guess in guesses:
        same = (r for r in rows if r["rule"] == guess["rule"] or (r["learnt"] and guess["learnt"]))
        if not any(r["field"] == guess["field"] and _touch(r["span"], guess["span"]) for r in same):
            rows.append(guess)
    return sorted(rows, key=lambda row: row["level"] != "error")


def barred_in(text: str, rules: Mapping[str, Rule], knowledge: Knowledge) -> list[str]:
    """The words of it that a review would fault in a title, and so no advice may offer."""
    worded = {name: rule for name, rule in rules.items() if rule.kind == "pattern"}
    found = check_text({"title": text}, worded, FactSheet(), knowledge=knowledge)
    return [row["text"] for row in found]


def figures(folded: str) -> Iterator[tuple[int, int, float, str]]:
    """Start, end, amount and unit of each number, in common units."""
    units = built_in("rubric/writing.yaml")["units"]
    names = "|".join(sorted(units, key=len, reverse=True))
    number = r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?"
    pattern = rf"([¥￥])?({number}) ?((?:{names})(?![a-z])|[a-z]+|%|\p{{Han}})?"
    for found in regex.finditer(pattern, folded):
        written = "元" if found[1] else found[3] or ""
        unit, multiple = units.get(written, (written, 1))
        yield *found.span(), round(float(found[2].replace(",", "")) * multiple, 6), unit


def _row(name: str, rule: Rule, hit: Hit, texts: Mapping[str, str], lang: str) -> Json:
    field, start, end, found = hit
    text = texts.get(field, "")[start:end]
    quoted = _in_its_clause(texts.get(field, ""), start, end) if rule.disguised else text
    values = {"text": quoted, "found": found, "most": rule.most}
    return (
        {"rule": name, "level": rule.level, "field": field, "span": [start, end]}
        | {"text": text, "message": rule.message.say(lang, **values)}
        | {"suggestion": rule.suggestion.say(lang, **values), "learnt": False}
    )


def _in_its_clause(text: str, start: int, end: int) -> str:
    """A pattern matches as little as it needs, which may not make sense alone: 治好."""
    before, after = _PAUSE.split(text[:start])[-1], _PAUSE.split(text[end:])[0]
    whole = len(before + after) <= _AROUND
    return before + text[start:end] + after if whole else text[start:end]


def _guesses(name: str, rule: Rule, texts: dict[str, str], knowledge: Knowledge) -> Iterator[Hit]:
    for field, text in texts.items():
        guessed = suspected(text, name, knowledge) if text and rule.doubt else ()
        for start, end, chance, sure in guessed:
            words = text[start:end]
            hints = (hint[:1] if chance > rule.half_hinted else hint for hint in rule.hints)
            hinted = sure or any(all(_matches([p], rule, words) for p in hint) for hint in hints)
            excused = _matches(rule.unless, rule, text) if hinted else []
            if hinted and not any(_touch(span, (start, end)) for span in excused):
                yield field, start, end, ""


def _hits(
    rule: Rule,
    texts: dict[str, str],
    sheet: FactSheet,
    keywords: Sequence[str],
    competitors: _Finder,
) -> Iterator[Hit]:
    if rule.kind == "keyword":
        for word in keywords[: rule.most]:
            if not any(fold(word) in text for text in texts.values()):
                yield rule.fields[0], 0, 0, word
    elif rule.kind == "tags":
        if len(tags := list(regex.finditer(r"\S+", texts.get("hashtags", "")))) > rule.most:
            yield "hashtags", tags[rule.most].start(), tags[-1].end(), len(tags)
    elif rule.kind == "competitors":
        yield from ((field, *hit) for field, text in texts.items() for hit in competitors(text))
    elif rule.kind == "mixed":
        voices = [
            [(f, a, b) for f, text in texts.items() for a, b in _spans([p], rule, text)]
            for p in rule.patterns
        ]
        if len(voices := sorted(filter(None, voices), key=len)) > 1:
            field, start, end = voices[-1][0]
            yield from ((*odd, texts[field][start:end]) for odd in voices[0])
    else:
        for field, text in texts.items():
            yield from ((field, *hit) for hit in _in_field(rule, text, sheet))


def _in_field(rule: Rule, text: str, sheet: FactSheet) -> Iterator[tuple[int, int, object]]:
    if rule.kind == "length":
        total, start = 0.0, 0
        for character in text:
            total += rule.half_width if character.isascii() else 1
            start += total <= rule.most
        if total > rule.most:
            yield start, len(text), f"{total:g}"
    elif rule.kind == "facts":
        for fact in sheet.facts:
            yield from (
                (*span, f"{fact.name} {fact.value}") for span in _contradictions(fact, text)
            )
    else:
        barred = [regex.escape(fold(word)) for word in sheet.never]
        patterns = barred if rule.kind == "never" else rule.patterns
        yield from ((*span, "") for span in _spans(patterns, rule, text))


def _contradictions(fact: Fact, text: str) -> Iterator[tuple[int, int]]:
    true = {figure[2:] for figure in figures(fold(fact.value))}
    linking = tuple(built_in("rubric/writing.yaml")["linking"])
    for clause in _CLAUSE.finditer(text):
        word = next((w for w in map(fold, [fact.name, *fact.words]) if w in clause[0]), None)
        if word is None:
            continue
        said = [f for f in figures(clause[0]) if f[3] in {unit for _, unit in true}]
        after = clause[0].partition(word)[2]
        if said and not any(figure[2:] in true for figure in said):
            yield clause.start() + said[0][0], clause.start() + said[0][1]
        elif not true and after.startswith(linking) and fold(fact.value) not in clause[0]:
            yield clause.end() - len(after) - len(word), clause.end()


def _spans(patterns: list[str], rule: Rule, text: str) -> Iterator[tuple[int, int]]:
    found = sorted(_matches(patterns, rule, text), key=lambda span: (span[0], -span[1]))
    excused, done = _matches(rule.unless, rule, text) if found else [], 0
    for start, end in found:
        if start >= done and not any(_touch(span, (start, end)) for span in excused):
            done = end
            yield start, end


def _matches(patterns: list[str], rule: Rule, text: str) -> list[tuple[int, int]]:
    plain = undisguised(text) if rule.disguised else None
    spans = []
    for source in patterns if text else ():
        # Watching the clock costs more than a built-in pattern does on a title.
        seconds = None if len(text) <= _SHORT and source in _built_in()[1] else _SECONDS
        pattern = _compiled(source)
        spans += [m.span() for m in pattern.finditer(text, timeout=seconds) if m[0]]
        if plain and plain.text != text:
            found = pattern.finditer(plain.text, timeout=seconds)
            spans += [plain.span(*m.span()) for m in found if m[0]]
    return spans


def _touch(one: Sequence[int], other: Sequence[int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    return _built_in()[1].get(pattern) or _compile(pattern)


def _compile(pattern: str) -> regex.Pattern[str]:
    lists: dict[str, Any] = {
        name: _names(kind) for name, kind in _NAMES.items() if rf"\L<{name}>" in pattern
    }
    return regex.compile(pattern, regex.I, **lists)


@cache
def _names(kind: str) -> list[str]:
    concepts = load_knowledge().concepts.items()
    return [fold(n) for key, c in concepts if c.type == kind for n in (key, c.zh, *c.aliases)]
