"""The packs as the readers see them: their three questions go through the `Asker`."""

from __future__ import annotations

import threading
from collections import OrderedDict
from pathlib import Path
from typing import Any

from whattree.schemas.asking import Concern
from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.tasks.asking.asker import Asker
from whattree.tasks.asking.memory import RECURSION
from whattree.tasks.asking.trace import digest
from whattree.tasks.knowledge import Knowledge, knowledge_of

_KEPT = 2
_lock = threading.Lock()
_asked: OrderedDict[tuple[Any, ...], AskedKnowledge] = OrderedDict()


class AskedKnowledge(Knowledge):
    """Each question is asked once a run and process; after that it is one dictionary look-up.

    So all the posts that a worker takes apart get the same answer, even from a flaky service.
    """

    __slots__ = ("_answers", "_asker", "_hits", "_packs", "_run", "_service", "version")

    def __init__(self, packs: Knowledge, service: object) -> None:
        self.__dict__ = packs.__dict__  # Shared, so that the lexicon is built only once.
        self._packs, self._run, self._hits = packs, "", 0
        self._answers: dict[Any, list[str]] = {}
        self._asker: Asker | None = None
        self._service = f"+{digest(service)[:8]}" if service else ""
        self.version = packs.version + self._service

    def begin(self, run_id: str, store: Path, settings: Settings) -> None:
        """Start a run afresh, so that it meets answers that have expired or been cleared."""
        if run_id != self._run:
            self.flush()
            self._asker = Asker(store, settings, self._packs)
            self._run, self._answers = run_id, {}

    def dimensions_for(self, kind: str, category: str, concept: str | None = None) -> list[str]:
        try:
            found = self._answers[kind, category, concept]
        except KeyError:
            concern = Concern("dimensions", kind, category, concept)
            return self._ask((kind, category, concept), concern)
        self._hits += 1
        return found

    def methods_for(self, kind: str) -> list[str]:
        try:
            found = self._answers[kind]
        except KeyError:
            return self._ask(kind, Concern("methods", kind))
        self._hits += 1
        return found

    def summary_dimensions(self, category: str) -> list[str]:
        """A post's last question, and so the moment to write down its hits."""
        if (found := self._answers.get((category,))) is None:
            found = self._ask((category,), Concern("summary", None, category))
        else:
            self._hits += 1
        self.flush()
        return found

    def version_for(self, post: Post, *other_text: str) -> str:
        return self._packs.version_for(post, *other_text) + self._service

    def flush(self) -> None:
        """Add the hits so far to the store's counts. Workers are ended without notice."""
        hits, self._hits = self._hits, 0
        if hits and self._asker:
            self._asker.memory.count(RECURSION, hits)

    def _ask(self, key: Any, concern: Concern) -> list[str]:
        if self._asker is None:
            raise RuntimeError("begin() comes before any question")
        return self._answers.setdefault(key, self._asker.ask(concern).items)


def asked_knowledge(store: Path, settings: Settings, run_id: str) -> AskedKnowledge:
    """The same object for as long as the packs stay the same, since readers cache by it."""
    packs = knowledge_of(store)
    key = (packs, store, settings.asking.model_dump_json())
    with _lock:
        if key not in _asked:
            _asked[key] = AskedKnowledge(packs, settings.asking.service_url)
            while len(_asked) > _KEPT:
                _asked.popitem(last=False)[1].flush()
        _asked[key].begin(run_id, store, settings)
        return _asked[key]
