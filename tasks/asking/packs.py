"""The recursion's questions and the vocabulary, answered from the packs and the service."""

from __future__ import annotations

from collections.abc import Iterable

from whattree.schemas.asking import PackLookup, Result, Source
from whattree.tasks.asking.context import AskContext
from whattree.tasks.common.wording import Wording, join
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.lookup.service import consult_service, packs_answer
from whattree.tasks.lookup.trace import Trace

say = Wording("asking")

_MAX_LISTED = 12  # Names in each list of a definition; set by eye.


def look_up(lookup: PackLookup, context: AskContext, trace: Trace, lang: str = "zh") -> Result:
    """Answer a look-up from the packs, amended by the knowledge service if one is up."""
    knowledge, inputs = context.knowledge, lookup._asdict()
    result = trace.step(
        f"call:{lookup.topic}",
        Result,
        inputs,
        context.version,
        lambda _: _packs(lookup, knowledge),
    )
    result = result or Result()
    if context.asking.service_url:
        advice = consult_service(lookup, knowledge, context.web, trace)
        result.items, result.sources = advice.items, result.sources + advice.sources
    result.text = _as_text(lookup, result.items, knowledge, lang)
    return result


def define(name: str, knowledge: Knowledge, lang: str) -> Result:
    """A concept's entry in the vocabulary."""
    concept = knowledge.concepts[name]
    narrower = [other for other, entry in knowledge.concepts.items() if entry.parent == name]
    lists = {
        "aliases": [alias for alias in concept.aliases if alias != concept.zh],
        "broader": [_named(other, knowledge, lang) for other in knowledge.lineage(name)[1:]],
        "narrower": [*(_named(other, knowledge, lang) for other in narrower), *concept.includes],
    }
    parts = [_sentence("concept", lang, zh=concept.zh, en=name, type=concept.type)]
    parts += [_sentence(key, lang, items[:_MAX_LISTED]) for key, items in lists.items() if items]
    text = (" " if lang == "en" else "").join(parts)
    packs = ", ".join(pack for pack, held in knowledge.packs.items() if name in held.concepts)
    return Result(text=text, sources=[Source(channel="packs", where=f"{packs}: {name}", text=text)])


def _packs(lookup: PackLookup, knowledge: Knowledge) -> Result:
    _, kind, category, _ = lookup
    own = knowledge.pack_for(category or "")
    entry = f"kinds.{kind}" if kind else "dimensions"
    packs = [name for name, pack in knowledge.packs.items() if name == GENERAL or pack is own]
    sources = [Source(channel="packs", where=f"{name}: {entry}") for name in packs]
    return Result(items=packs_answer(lookup, knowledge), sources=sources)


def _as_text(lookup: PackLookup, items: list[str], knowledge: Knowledge, lang: str) -> str:
    """The dimension or method ids in `items` as sentences in `lang`."""

    def worded(chinese: str) -> str:
        return knowledge.english(chinese) if lang == "en" else chinese

    def dimensions(ids: list[str]) -> list[str]:
        return [worded(knowledge.dimensions[i].zh) for i in ids if i in knowledge.dimensions]

    topic, kind, _, concept = lookup
    own = knowledge.pack_for(lookup.category or "")
    category = worded(own.category.zh) if own.category else ""
    if topic == "summary":
        return _sentence("summary", lang, dimensions(items), category=category)
    thing = worded(knowledge.kinds[kind].zh) if kind in knowledge.kinds else str(kind)
    if concept in knowledge.concepts:
        thing = say("thing_as", lang, thing=_named(concept, knowledge, lang), kind=thing)
    if topic == "dimensions":
        text = _sentence("dimensions", lang, dimensions(items), thing=thing, category=category)
        if concept and own is not knowledge.packs[GENERAL] and "sentence" in own.kinds:
            cues = (knowledge.cues.get(name, {}) for name in own.kinds["sentence"].dimensions)
            if points := [worded(cue.zh) for values in cues for cue in values.values()]:
                text += "\n" + _sentence("in_text", lang, points)
        return text
    if concept and kind == "object" and items:
        sights = (knowledge.concepts[name].sight for name in knowledge.lineage(concept))
        parts = dict.fromkeys(part for sight in sights if sight for part in sight.parts)
        names = [_named(part, knowledge, lang) for part in parts if part in knowledge.concepts]
        return _sentence("parts" if names else "indivisible", lang, names, thing=thing)
    methods = [say.group("methods", lang).get(name, name) for name in items]
    return _sentence("divides" if items else "indivisible", lang, methods, thing=thing)


def _sentence(key: str, lang: str, items: Iterable[str] = (), **values: object) -> str:
    """A message, capitalised in English: it may begin with a lower-case concept name."""
    said = say(key, lang, items=join(items, lang), **values)
    return said[0].upper() + said[1:] if lang == "en" else said


def _named(concept: str, knowledge: Knowledge, lang: str) -> str:
    return concept if lang == "en" else knowledge.concepts[concept].zh
