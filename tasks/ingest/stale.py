"""Finding the stored posts that today's packs, settings and code would read otherwise."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from duckdb import DuckDBPyConnection

from whattree.schemas.post import Post
from whattree.schemas.tree import WORDED, Understanding
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines import engine_for
from whattree.tasks.ingest.versions import (
    digest,
    media_version,
    same_packs,
    text_code,
    text_version,
)
from whattree.tasks.store import Store
from whattree.tasks.store.loading import PAID
from whattree.tasks.store.rows import NO_TREE

TEXT = "text"
"""The manifest's mark of what all text that is free to redo was last brought up to date with."""

_ROWS_AT_ONCE = 2000
_TEXTS = f"""
    WITH chosen AS (
        FROM posts WHERE engine_version IS DISTINCT FROM '{NO_TREE}'
        AND ($everything OR {PAID} OR NOT list_contains($free, engine))
    ),
    said AS (
        SELECT post_id, list(words) AS other_text FROM (
            SELECT post_id, what AS words FROM nodes WHERE kind IN {WORDED}
            UNION ALL SELECT post_id, coalesce(content, '') FROM comments
        ) SEMI JOIN chosen USING (post_id) GROUP BY post_id
    )
    SELECT post_id, engine, {PAID}, engine_version, coalesce(other_text, []),
        title, body, hashtags, search_terms
    FROM chosen LEFT JOIN said USING (post_id)"""
_SEEN = f"""
    SELECT post_id, engine, {PAID}, media_version, category, concepts
    FROM posts WHERE media_key <> ''"""


@dataclass
class Stale:
    """Posts that are out of date, each with the name of the engine that took it apart."""

    text: dict[str, str] = field(default_factory=dict)
    media: dict[str, str] = field(default_factory=dict)
    costly: set[str] = field(default_factory=set)
    """Those of either whose engine is paid, or is not this run's to use."""
    damaged: set[str] = field(default_factory=set)
    """Those of `text` whose rows were in a damaged file."""


class CurrentVersions:
    """The versions that posts would get now, each from the engine that took it apart."""

    def __init__(self, job: Job) -> None:
        self.job = job
        local = job.settings.model_copy(update={"engine": "local"})
        self.local_job = dataclasses.replace(job, settings=local)
        self._jobs = {engine_for(each).name: each for each in (self.local_job, job)}
        self._replay: Job | None = None
        self._free = [name for name, each in self._jobs.items() if not engine_for(each).paid]

    def job_of(self, engine: str) -> Job | None:
        """This run's job for the engine of that name; None if it has no such engine."""
        return self._jobs.get(engine) or (self._replay if engine == "model" else None)

    def add_replay(self, con: DuckDBPyConnection) -> bool:
        """If the run lacks the model engine, give it one that has only the kept replies."""
        last = "SELECT model, provider FROM model_calls WHERE post_id NOT NULL ORDER BY started_at"
        if "model" in self._jobs or not (calls := con.execute(f"{last} DESC LIMIT 1").fetchall()):
            return False
        ((name, provider),), settings = calls, self.job.settings
        kept = {"name": name, "provider": provider, "kept_only": True, "budget": None}
        changed = {"engine": "model", "model": settings.model.model_copy(update=kept)}
        self._replay = dataclasses.replace(self.job, settings=settings.model_copy(update=changed))
        return True

    @property
    def mark(self) -> str:
        """Changes with all that the text of any post that is free to redo depends on."""
        engines = [engine_for(self._jobs[name]) for name in self._free]
        return digest([(text_code(engine), engine.knowledge.version) for engine in engines])

    def text_version(self, engine: str, post: Post, other_text: Iterable[str]) -> str:
        """The post's `text_version` under that engine, or else under the local one."""
        return text_version(engine_for(self.job_of(engine) or self.local_job), post, other_text)

    def text_stands(
        self, engine: str, version: str | None, post: Post, other_text: Iterable[str]
    ) -> bool:
        """Whether text that was stored with this version is up to date."""
        return self._agree(engine, version, self.text_version(engine, post, other_text))

    def media_stands(self, engine: str, version: str | None, about: Understanding) -> bool:
        """Whether trees of media that were stored with this version are up to date."""
        now = media_version(engine_for(self.job_of(engine) or self.local_job), about)
        return self._agree(engine, version, now)

    def survey(self, con: DuckDBPyConnection, mark: str | None) -> Stale:
        """All that is stale. If the store's `TEXT` mark is given and stands, less is read."""
        stale = Stale()
        parameters = {"everything": mark != self.mark, "free": self._free}
        for key, engine, paid, version, other_text, *texts in _rows(con, _TEXTS, parameters):
            title, body, hashtags, terms = texts
            post = Post(post_id=key, title=title, body=body, hashtags=hashtags, search_terms=terms)
            if not self.text_stands(engine, version, post, other_text):
                stale.text[key] = engine
                if version is None:
                    stale.damaged.add(key)
                if paid or engine not in self._free:
                    stale.costly.add(key)
        for key, engine, paid, version, category, concepts in _rows(con, _SEEN):
            if not self.media_stands(engine, version, Understanding(category, concepts=concepts)):
                stale.media[key] = engine
                if paid or engine not in self._free:
                    stale.costly.add(key)
        return stale

    def _agree(self, engine: str, version: str | None, now: str) -> bool:
        return version == now if engine in self._jobs else same_packs(version, now)


def find_stale(store: Store, current: CurrentVersions | None = None) -> Stale:
    """What is stale by the store's own settings, or by those of a run."""
    manifest = store.manifest()
    with store.connect(manifest) as con:
        current = current or CurrentVersions(Job(store.root, store.settings))
        return current.survey(con, manifest.marks.get(TEXT))


def _rows(con: DuckDBPyConnection, query: str, parameters: Any = None) -> Iterator[Any]:
    result = con.execute(query, parameters)
    while rows := result.fetchmany(_ROWS_AT_ONCE):
        yield from rows
