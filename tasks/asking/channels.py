"""Searching every channel at once, and merging what they find."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from typing import Any

from whattree.schemas.asking import Result, Source
from whattree.schemas.errors import StopRun
from whattree.tasks.asking.context import AskContext
from whattree.tasks.asking.findings import stored_findings
from whattree.tasks.asking.packs import define
from whattree.tasks.asking.passages import MAX_PASSAGE_CHARS, answer_patterns, with_passages
from whattree.tasks.asking.query import Query, contains_word, terms_of
from whattree.tasks.common.markup import canonical
from whattree.tasks.common.spelling import fold
from whattree.tasks.lookup.trace import StepError, Trace
from whattree.tasks.lookup.web import SEARCH_TOKEN, SERVICE_TOKEN, redacted_url, sources_in

EXTERNAL = ("notes", "service", "web")
"""The channels that may know what the store cannot."""

_MAX_QUERIES = 5
_MIN_COSINE = 0.5  # the cosine from which a passage is taken to be on the question
_RANK_OFFSET = 5  # of reciprocal rank fusion


def write_queries(query: Query) -> list[str]:
    """Its terms with the post's or persona's concepts, alone, and less one where they are many."""
    spelt = [term.spellings[0] for term in query.terms][:4]
    if not spelt:
        return query.context[:2] if query.post_id else []
    narrowed = [[*spelt, word] for word in query.context if word not in spelt]
    telling = {term.spellings[0] for term in query.terms[:4] if term.telling}
    fewer = list(combinations(spelt, len(spelt) - 1)) if len(spelt) > 2 else []
    fewer = [words for words in fewer if telling and telling.issubset(words)]
    as_asked = [term.word for term in query.terms][:4]
    queries = [*narrowed[:2], spelt, as_asked, *fewer]
    return list(dict.fromkeys(" ".join(words) for words in queries))[:_MAX_QUERIES]


def available_channels(context: AskContext) -> list[str]:
    """Those that have anything to search, the user's own first."""
    there = {
        "notes": context.notes.files,
        "service": context.asking.service_url,
        "packs": True,
        "findings": context.store,
        "elements": context.store,
        "web": context.asking.search_url,
    }
    return [name for name, present in there.items() if present]


def search_all(
    channels: list[str], query: Query, queries: list[str], context: AskContext, trace: Trace
) -> list[Source]:
    """Each channel is a step of its own, so one that fails is the only one tried again."""

    def one(channel: str) -> Result | None:
        inputs = {"question": query.text, "queries": queries, "persona": query.persona}
        versions = [*context.version_of(channel), query.model_dump()]
        return trace.step(
            f"search:{channel}",
            Result,
            inputs,
            versions,
            lambda _: search(channel, query, queries, context),
        )

    with ThreadPoolExecutor(len(channels)) as pool:
        found = [result.sources for result in pool.map(one, channels) if result]
    merging = {"found": [len(sources) for sources in found]}
    merged = trace.step("merge", Result, merging, found, lambda _: Result(sources=_merged(found)))
    return merged.sources[: context.asking.sources] if merged else []


def search(channel: str, query: Query, queries: list[str], context: AskContext) -> Result:
    """One channel's passages, best first."""
    if channel not in available_channels(context):
        return Result()
    try:
        sources = _merged(_CHANNELS[channel](query, queries, context))[: context.asking.sources]
    except StopRun as error:  # The sentence model cannot be had.
        raise StepError(str(error)) from error
    return Result(text=numbered(sources), sources=sources)


def all_notes(context: AskContext) -> list[Source]:
    """Every passage of the user's notes, in order."""
    return [
        Source(channel="notes", where=where, text=f"{heading}: {text}" if heading else text)
        for where, heading, text in context.notes.passages
    ]


def numbered(sources: list[Source]) -> str:
    """Passages as they stand, numbered as their sources are."""
    return "\n".join(f"[{n}] {source.text}" for n, source in enumerate(sources, 1))


def _merged(rankings: list[list[Source]]) -> list[Source]:
    """By reciprocal rank: what several searches find comes first, and the same words once."""
    scores: dict[str, float] = {}
    first: dict[str, Source] = {}
    for ranking in rankings:
        for rank, source in enumerate(ranking):
            first.setdefault(key := canonical(source.text), source)
            scores[key] = scores.get(key, 0) + 1 / (_RANK_OFFSET + rank)
    return [first[key] for key in sorted(scores, key=lambda key: -scores[key])]


def _matching(
    query: Query, queries: list[str], context: AskContext, sources: list[Source], texts: list[str]
) -> list[list[Source]]:
    """For the question and each query, the texts that hold over half of its terms."""
    rankings = []
    others = [
        query.model_copy(update={"terms": terms_of(fold(q), context.knowledge)}) for q in queries
    ]
    for each, least in ((query, 0.51), *((other, 1.0) for other in others)):
        scored = [(each.coverage(text), -len(text), -i) for i, text in enumerate(texts)]
        rankings.append([sources[-i] for s, _, i in sorted(scored, reverse=True) if s >= least])
    return rankings


def _notes(query: Query, queries: list[str], context: AskContext) -> list[list[Source]]:
    sources = all_notes(context)
    texts = [f"{source.where.rpartition('.')[0]} {source.text}" for source in sources]
    if not query.terms:  # Such as "what do the guidelines say about titles?"
        word = query.kind and context.knowledge.kinds[query.kind].zh
        wanted = [word, query.kind] if word and query.kind else []
        return [[s for s in sources if any(each in fold(s.text) for each in wanted)]]
    rankings = _matching(query, queries, context, sources, texts)
    if context.asking.meaning and sources:
        from whattree.tasks.networks.sentences import embed

        vectors = embed([query.text, *(source.text for source in sources)], context.settings)
        cosines = vectors[1:] @ vectors[0]
        rankings.append([sources[i] for i in (-cosines).argsort() if cosines[i] >= _MIN_COSINE])
    return rankings


def _packs(query: Query, queries: list[str], context: AskContext) -> list[list[Source]]:
    """A definition is an answer only where the question is about little else."""
    other = query.asks("advice") or answer_patterns(query)
    if len(query.terms) != 1 or other or not (name := query.terms[0].concept):
        return []
    return [define(name, context.knowledge, query.lang).sources]


def _findings(query: Query, queries: list[str], context: AskContext) -> list[list[Source]]:
    if not query.terms:  # Such as "how should I write a title?"
        return [stored_findings(context, query.kind)] if query.kind else []
    sources = stored_findings(context)
    features = [source.where.partition(": ")[2].partition(" (posts")[0] for source in sources]
    return _matching(query, queries, context, sources, features)


def _elements(query: Query, queries: list[str], context: AskContext) -> list[list[Source]]:
    from whattree.tasks.search import search as search_elements

    if context.store is None:
        return []
    most = context.asking.sources
    found = [
        _on_topic(words, search_elements(context.store, words, limit=4 * most)) for words in queries
    ]
    if context.asking.meaning:
        rows = search_elements(context.store, query.text, meaning=True, limit=most)
        found.append([row for row in rows if row["score"] >= _MIN_COSINE])
    return [
        [
            Source(
                channel="elements",
                where=f"post {row['post_id']}, node {row['node_id']}",
                text=row["passage"],
            )
            for row in with_passages(rows, query, context.store)[:most]
        ]
        for rows in found
    ]


def _on_topic(words: str, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Without those that hold the words by accident: far apart, or inside longer English ones."""
    asked = fold(words).split()
    english = [word for word in asked if word.isascii()]
    return [
        row
        for row in sorted(rows, key=_is_loose_match)
        if (len(asked) == 1 or not _is_loose_match(row))
        and (row["concept"] or all(contains_word(fold(row["what"]), word) for word in english))
    ]


def _is_loose_match(row: dict[str, Any]) -> bool:
    """Words in a run of tags, or scattered over a long text, need not be about each other."""
    return "tag" in row["kind"] or "#" in row["what"] or len(row["what"]) > MAX_PASSAGE_CHARS


def _service(query: Query, queries: list[str], context: AskContext) -> list[list[Source]]:
    url = context.asking.service_url
    body = {"topic": "question", "question": query.text, "queries": queries}
    body |= query.model_dump(include={"lang", "category", "persona"})
    reply = context.web.fetch(str(url), SERVICE_TOKEN, body=body)
    if isinstance(reply, dict) and isinstance(answer := reply.get("answer"), str) and answer:
        whole = Source(channel="service", where=redacted_url(url), text=answer[:2000])
        return [[whole, *sources_in(reply, "service", url, "sources")]]
    return [sources_in(reply, "service", url)]


def _web(query: Query, queries: list[str], context: AskContext) -> list[list[Source]]:
    url = str(context.asking.search_url)
    return [
        sources_in(context.web.fetch(url, SEARCH_TOKEN, params={"q": words}), "web", url)
        for words in queries[:3] or [query.text]
    ]


_CHANNELS: dict[str, Callable[[Query, list[str], AskContext], list[list[Source]]]] = {
    "notes": _notes,
    "service": _service,
    "packs": _packs,
    "findings": _findings,
    "elements": _elements,
    "web": _web,
}
