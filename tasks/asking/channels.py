"""Search the channels (notes, service, packs, findings, elements, web) and merge the results."""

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
from whattree.tasks.search import search as search_elements

EXTERNAL = ("notes", "service", "web")
"""The channels that may know what the store cannot."""

# These bound the searches for one question. All were set by eye.
_MAX_QUERIES = 5
_MAX_QUERY_TERMS = 4
_MAX_NARROWED_QUERIES = 2  # Those that add a concept of the post or the persona.
_MAX_WEB_QUERIES = 3
_MAX_SERVICE_ANSWER_CHARS = 2000
_OVERFETCH = 4  # Elements fetched for each source shown, as filters drop some.

_MIN_COVERAGE = 0.51  # A matching text holds over half of the question's terms.
_MIN_COSINE = 0.5  # To the question, for a passage to count as on it; set by eye.
_RANK_OFFSET = 5  # The k of reciprocal rank fusion; set by eye.


def write_queries(query: Query) -> list[str]:
    """Keyword queries for a question, the narrowest first.

    They are its terms with a concept of the post or persona, its terms alone, and, where there
    are three or more, its terms less one that is not distinctive.
    """
    spellings = [term.spellings[0] for term in query.terms][:_MAX_QUERY_TERMS]
    if not spellings:
        return query.context[:_MAX_NARROWED_QUERIES] if query.post_id else []
    narrowed = [[*spellings, word] for word in query.context if word not in spellings]
    telling = {term.spellings[0] for term in query.terms[:_MAX_QUERY_TERMS] if term.telling}
    fewer = list(combinations(spellings, len(spellings) - 1)) if len(spellings) > 2 else []
    fewer = [words for words in fewer if telling and telling.issubset(words)]
    as_asked = [term.word for term in query.terms][:_MAX_QUERY_TERMS]
    queries = [*narrowed[:_MAX_NARROWED_QUERIES], spellings, as_asked, *fewer]
    return list(dict.fromkeys(" ".join(words) for words in queries))[:_MAX_QUERIES]


def available_channels(context: AskContext) -> list[str]:
    """The names of the channels that have anything to search, the user's own first."""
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
    """Search `channels` in parallel, and return their merged sources, best first.

    Each channel is a cached step of its own, so only one that failed is tried again.
    """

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
    """The sources' texts, one a line, numbered from [1]."""
    return "\n".join(f"[{n}] {source.text}" for n, source in enumerate(sources, 1))


def _merged(rankings: list[list[Source]]) -> list[Source]:
    """Reciprocal rank fusion of several rankings. Sources with the same text count as one."""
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
    """A ranking of `sources` for the question and one for each query, by the terms in `texts`."""
    rankings = []
    others = [
        query.model_copy(update={"terms": terms_of(fold(q), context.knowledge)}) for q in queries
    ]
    for each, min_coverage in ((query, _MIN_COVERAGE), *((other, 1.0) for other in others)):
        scored = [(each.coverage(text), -len(text), -i) for i, text in enumerate(texts)]
        rankings.append(
            [sources[-i] for s, _, i in sorted(scored, reverse=True) if s >= min_coverage]
        )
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
    """A concept's definition, only if the question is about that concept and little else."""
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

    if context.store is None:
        return []
    limit = context.asking.sources
    found = [
        _on_topic(words, search_elements(context.store, words, limit=_OVERFETCH * limit))
        for words in queries
    ]
    if context.asking.meaning:
        rows = search_elements(context.store, query.text, meaning=True, limit=limit)
        found.append([row for row in rows if row["score"] >= _MIN_COSINE])
    return [
        [
            Source(
                channel="elements",
                where=f"post {row['post_id']}, node {row['node_id']}",
                text=row["passage"],
            )
            for row in with_passages(rows, query, context.store)[:limit]
        ]
        for rows in found
    ]


def _on_topic(words: str, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Drop rows that match `words` by accident: far apart, or inside longer English words."""
    asked = fold(words).split()
    english = [word for word in asked if word.isascii()]
    return [
        row
        for row in sorted(rows, key=_is_loose_match)
        if (len(asked) == 1 or not _is_loose_match(row))
        and (row["concept"] or all(contains_word(fold(row["what"]), word) for word in english))
    ]


def _is_loose_match(row: dict[str, Any]) -> bool:
    """Whether the row is tags or a long text, where words need not be about each other."""
    return "tag" in row["kind"] or "#" in row["what"] or len(row["what"]) > MAX_PASSAGE_CHARS


def _service(query: Query, queries: list[str], context: AskContext) -> list[list[Source]]:
    url = context.asking.service_url
    body = {"topic": "question", "question": query.text, "queries": queries}
    body |= query.model_dump(include={"lang", "category", "persona"})
    reply = context.web.fetch(str(url), SERVICE_TOKEN, body=body)
    if isinstance(reply, dict) and isinstance(answer := reply.get("answer"), str) and answer:
        whole = Source(
            channel="service", where=redacted_url(url), text=answer[:_MAX_SERVICE_ANSWER_CHARS]
        )
        return [[whole, *sources_in(reply, "service", url, "sources")]]
    return [sources_in(reply, "service", url)]


def _web(query: Query, queries: list[str], context: AskContext) -> list[list[Source]]:
    url = str(context.asking.search_url)
    return [
        sources_in(context.web.fetch(url, SEARCH_TOKEN, params={"q": words}), "web", url)
        for words in queries[:_MAX_WEB_QUERIES] or [query.text]
    ]


_CHANNELS: dict[str, Callable[[Query, list[str], AskContext], list[list[Source]]]] = {
    "notes": _notes,
    "service": _service,
    "packs": _packs,
    "findings": _findings,
    "elements": _elements,
    "web": _web,
}
