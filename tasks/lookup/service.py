"""A team's knowledge service, which amends the packs' answers where one is configured."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from whattree.schemas.asking import Answer, PackLookup, Result, Source
from whattree.schemas.post import Post
from whattree.schemas.settings.asking import AskingSettings
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.lookup.cache import RECURSION, AnswerCache
from whattree.tasks.lookup.trace import StepError, Trace, digest
from whattree.tasks.lookup.web import MAX_SOURCE_CHARS, SERVICE_TOKEN, WebClient, redacted_url


class ServiceKnowledge(Knowledge):
    """The packs, with each of the recursion's questions put to the service once.

    So all the posts that a worker takes apart get the same answer, even from a flaky service.
    """

    def __init__(self, packs: Knowledge, store: Path, settings: AskingSettings) -> None:
        vars(self).update(vars(packs))
        self._packs, self._settings, self._web = packs, settings, WebClient(settings)
        self._cache = AnswerCache(store if store.is_dir() else None)
        self._answers: dict[PackLookup, list[str]] = {}
        self._suffix = f"+{digest(settings.service_url)[:8]}"
        self.version = packs.version + self._suffix

    def dimensions_for(self, kind: str, category: str, concept: str | None = None) -> list[str]:
        return self._ask(PackLookup("dimensions", kind, category, concept))

    def methods_for(self, kind: str) -> list[str]:
        return self._ask(PackLookup("methods", kind))

    def summary_dimensions(self, category: str) -> list[str]:
        return self._ask(PackLookup("summary", None, category))

    def version_for(self, post: Post, *other_text: str) -> str:
        return self._packs.version_for(post, *other_text) + self._suffix

    def _ask(self, lookup: PackLookup) -> list[str]:
        if lookup not in self._answers:
            trace = Trace(self._cache, " ".join(filter(None, lookup)), self._settings.cache_days)
            result = consult_service(lookup, self._packs, self._web, trace)
            trace.record(
                Answer(basis="tool", items=result.items, sources=result.sources), RECURSION
            )
            self._answers.setdefault(lookup, result.items)
        return self._answers[lookup]


@lru_cache(maxsize=2)
def service_knowledge(packs: Knowledge, store: Path, asking: str, run_id: str) -> Knowledge:
    """A `ServiceKnowledge` shared within one run, so that the next sees answers expire.

    `asking` is the JSON of the `AskingSettings`, which are not hashable.
    """
    return ServiceKnowledge(packs, store, AskingSettings.model_validate_json(asking))


def packs_answer(lookup: PackLookup, knowledge: Knowledge) -> list[str]:
    """The ids of the dimensions or methods that the packs give."""
    topic, kind, category, concept = lookup
    if topic == "dimensions":
        return knowledge.dimensions_for(kind or "", category or "", concept)
    if topic == "methods":
        return knowledge.methods_for(kind or "")
    return knowledge.summary_dimensions(category or "")


def consult_service(
    lookup: PackLookup, knowledge: Knowledge, web: WebClient, trace: Trace
) -> Result:
    """The packs' answer as the service amends it; unchanged if it is down or has no opinion."""
    own, url = packs_answer(lookup, knowledge), str(web.settings.service_url)
    advice = trace.step("service", Result, lookup._asdict(), url, lambda _: _fetch(lookup, web))
    if not advice or not advice.sources:
        return Result(items=own)
    return Result(items=_amended(lookup, own, advice.items, knowledge), sources=advice.sources)


def _fetch(lookup: PackLookup, web: WebClient) -> Result:
    url = web.settings.service_url
    reply = web.fetch(str(url), SERVICE_TOKEN, body=lookup._asdict())
    items = reply.get("items") if isinstance(reply, dict) else reply
    if items is None:  # It has no opinion.
        return Result()
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise StepError(
            f"{redacted_url(url)} should give `items` as a list of names; using the packs"
        )
    source = Source(
        channel="service", where=redacted_url(url), text=", ".join(items)[:MAX_SOURCE_CHARS]
    )
    return Result(items=items, sources=[source])


def _amended(
    lookup: PackLookup, own: list[str], given: list[str], knowledge: Knowledge
) -> list[str]:
    """Merge the service's names into the packs' ids. A name that no pack defines is dropped."""
    if lookup.topic == "methods":
        chosen = [method for method in dict.fromkeys(given) if method in own]
        return chosen if chosen or not given else own
    ids = {
        spelling: name
        for name, dimension in knowledge.dimensions.items()
        if bool(dimension.scale) == (lookup.topic == "summary")
        for spelling in (name, dimension.zh)
    }
    return list(dict.fromkeys([*own, *(ids[name] for name in given if name in ids)]))
