"""One post beside one that did better: what can be seen to differ, with no claim of a cause."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from whattree.tasks.accounts.field import AccountField
from whattree.tasks.accounts.likeness import THINGS
from whattree.tasks.common.markup import excerpt, without
from whattree.tasks.common.wording import Wording, clip, join
from whattree.tasks.findings.advice.names import kind_of_name
from whattree.tasks.findings.timing import slot_name, slots
from whattree.tasks.store.loading import load_analyses
from whattree.tasks.text.beats import unsure_features

say = Wording("accounts")

# All were set by eye.
_PLAIN = ("hook", "call_to_act", "cover_style", "voice")  # A reader sees these at a glance.
_MOST = 2
_OPENING = 40
_SENTENCE = re.compile(r"[\w“「《【（].{7,}?(?:[。！？!?]|$)")
_LONGER, _LEAST_MORE = 2, 100  # Times the other's body, and characters.


def beside(field: AccountField, row: int, model: int) -> str:
    """In a few sentences."""
    lang, other = field.lang, field.shown(model)
    name = other["name"] if other["author_id"] in field.names else say("beside.no_name", lang)
    lead = say("beside.lead", lang, name=name, title=clip(other["title"], 24), likes=other["likes"])
    return lead + ("".join(_differences(field, row, model)) or say("beside.same", lang))


def unsure_of(field: AccountField, row: int) -> set[str]:
    """The features of a post that rest on guesses."""
    corpus = field.corpus
    assert corpus.store
    with corpus.store.connect() as con:
        (analysis,) = load_analyses(con, [corpus.ids[row]], corpus.knowledge).values()
    return unsure_features(analysis, corpus.knowledge)


def _differences(field: AccountField, row: int, model: int) -> Iterator[str]:
    lang, texts = field.lang, field.texts([row, model])

    def quoted(names: Sequence[str]) -> str:
        return join([say("habits.name", lang, name=name) for name in names[:_MOST]], lang)

    if named := _left_out_of_the_title(field, row, model, " ".join(texts.loc[row])):
        yield say("beside.named", lang, names=quoted(named))
    if ways := _ways(field, row, model):
        yield say("beside.ways", lang, names=quoted(ways))
    media = slots(field.corpus)["medium"][[row, model]]
    if media.nunique() > 1:
        ours, theirs = (slot_name(each, lang) for each in media)
        yield say("beside.medium", lang, ours=ours, theirs=theirs)
    ours, theirs = (" ".join(without(body).split()) for body in texts["body"])
    short, long = sorted((len(ours), len(theirs)))
    if long >= max(_LONGER * short, short + _LEAST_MORE):
        yield say("beside.length", lang, ours=len(ours), theirs=len(theirs))
    ours, theirs = (_opening(*each) for each in texts[["title", "body"]].to_numpy())
    if ours and theirs and ours != theirs:
        yield say("beside.opening", lang, ours=ours, theirs=theirs)


def _opening(title: str, body: str) -> str:
    """Its first sentence, after any copy of the title."""
    text = " ".join(without(body).strip().removeprefix(title).split())
    return excerpt(found[0] if (found := _SENTENCE.search(text)) else text, _OPENING)


def _left_out_of_the_title(field: AccountField, row: int, model: int, text: str) -> list[str]:
    """The things in the model's title that the post has only in its body or tags."""
    knowledge, ours, theirs = field.corpus.knowledge, field.shown(row), field.shown(model)

    def things(words: str) -> dict[str, str]:
        return {
            concept: words[start:end]
            for start, end, concept in knowledge.mentions(words)
            if knowledge.concepts[concept].type in THINGS and not kind_of_name(concept, knowledge)
        }

    # A title with 月饼 need not say 甜品, nor a hotel's 酒店.
    told = things(f"{ours['title']} {ours['name'] or ''}")
    hidden = set(things(text)) - {each for concept in told for each in knowledge.lineage(concept)}
    titled = things(theirs["title"])
    return [word for key, word in titled.items() if key in hidden and word not in ours["title"]]


def _ways(field: AccountField, row: int, model: int) -> list[str]:
    """What the model surely has and the post lacks, less what was tested and loses likes."""
    corpus, features, unsure = field.corpus, field.corpus.features, unsure_of(field, model)
    ours, theirs = corpus.matrix[[row, model]].toarray() > 0
    lacked = features[field.widest & theirs & ~ours & features["family"].isin(_PLAIN)]
    return [
        field.feature_name(feature, family)
        for feature, family, place in sorted(lacked.to_numpy(), key=lambda f: _PLAIN.index(f[1]))
        if corpus.seen(place)[row] and feature not in unsure
        if (field.verdict(feature, family)["likely_effect"] or 1) >= 1
    ]
