"""Giving the packs' names their ids and English, and finding them again from the Chinese."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping

from whattree.schemas.label import Label, english_of, id_of
from whattree.schemas.pack import PackFile, Term
from whattree.tasks.common.wording import with_plurals


def attach_labels(merged: PackFile, packs: Mapping[str, PackFile]) -> list[Label]:
    """Make every `zh` in the packs a `Label`, and return them all.

    Where two are the same in Chinese, a look-up takes the later.
    """
    labels = []
    for name, concept in merged.concepts.items():
        concept.zh = label = Label(concept.zh, name, name)
        labels.append(label)
    labels += [Label(zh, None, en) for zh, en in merged.translations.items()]
    named: list[tuple[str, Term]] = [
        *merged.terms.items(),
        *merged.kinds.items(),
        *merged.dimensions.items(),
        *(item for cues in merged.cues.values() for item in cues.items()),
        *((name, pack.category) for name, pack in packs.items() if pack.category),
    ]
    for name, term in named:
        term.zh = label = Label(term.zh, name, term.en or name.replace("_", " "))
        labels.append(label)
    # A thing's dimensions reuse common words, such as 真丝 and 价格, and never rename them.
    of_things = [name for name, dimension in merged.dimensions.items() if dimension.of]
    yielding = {id(merged.dimensions[name].zh) for name in of_things}
    yielding |= {id(cue.zh) for name in of_things for cue in merged.cues.get(name, {}).values()}
    return sorted(labels, key=lambda label: id(label) not in yielding)


def filled(template: Term, values: Mapping[str, object]) -> Label:
    """A template with its `{slots}` filled, in both languages.

    A value that is a `Label` gives its English. Any other, such as a quotation, stays as it is.
    """
    zh = template.zh.format_map(values)
    english: dict[str, object] = defaultdict(str)
    for slot, value in values.items():
        english[slot] = value.en if isinstance(value, Label) else value
    en = with_plurals(template.en, english).format_map(english) if template.en else zh
    return Label(zh, id_of(template.zh), en)


def feature_label(template: Term, value: str) -> Label:
    """How a dimension's value reads as a feature: 疑问 and `{value}式标题` give 疑问式标题."""
    zh = template.zh.replace("{value}", value)
    en = template.en.replace("{value}", english_of(value) or value)
    return Label(zh, id_of(value), en or zh)


def feature_labels(merged: PackFile) -> Iterator[Label]:
    """Every feature that a dimension's template can make of a cue or a term."""
    terms = [term for term in merged.terms.values() if "{" not in term.zh]
    every_cue = [cue for cues in merged.cues.values() for cue in cues.values()]
    for name, dimension in merged.dimensions.items():
        if dimension.feature:
            # One with no cues of its own may borrow another's: `opening` takes those of `role`.
            cues = merged.cues[name].values() if name in merged.cues else every_cue
            yield from (feature_label(dimension.feature, value.zh) for value in (*terms, *cues))
