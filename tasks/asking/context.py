"""All that there is to answer from, each opened when it is first needed."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from whattree.schemas.settings import Settings
from whattree.tasks.asking.notes import Notes
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.lookup.trace import digest
from whattree.tasks.lookup.web import WebClient

if TYPE_CHECKING:
    from whattree.tasks.store import Store


class AskContext:
    """Versions are read once, so a context serves one command or one run."""

    def __init__(self, root: Path, settings: Settings, knowledge: Knowledge) -> None:
        self.root, self.settings, self.knowledge = root, settings, knowledge
        self.asking = settings.asking
        self.web = WebClient(self.asking)

    @cached_property
    def store(self) -> Store | None:
        """None until something has been ingested."""
        from whattree.tasks.store import Store

        store = Store(self.root, self.settings)
        return store if store.exists() else None

    @cached_property
    def store_version(self) -> str:
        if self.store is None:
            return ""
        manifest, settings = self.store.manifest(), self.settings
        return digest(manifest.batch, settings.findings.model_dump(), settings.timezone)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.root / self.asking.notes_dir.expanduser())

    @cached_property
    def version(self) -> str:
        """Of the packs and of these settings, which nearly every step reads."""
        read = self.asking.model_dump(exclude={"cache_days", "record_days", "timeout_seconds"})
        return digest(self.knowledge.version, read)

    def version_of(self, channel: str) -> list[str]:
        """What a channel or a built-in tool reads."""
        if channel == "notes":
            return [self.version, self.notes.version]
        if channel in ("packs", "concept", "service", "web", "request"):
            return [self.version]
        return [self.version, self.store_version]
