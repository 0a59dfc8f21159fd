"""The store, packs, notes and web client that answers draw on, each opened on first use."""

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
    """The sources of answers. Their versions are read once, so it serves one command or run."""

    def __init__(self, root: Path, settings: Settings, knowledge: Knowledge) -> None:
        self.root, self.settings, self.knowledge = root, settings, knowledge
        self.asking = settings.asking
        self.web = WebClient(self.asking)

    @cached_property
    def store(self) -> Store | None:
        """The store; None until something has been ingested."""
        from whattree.tasks.store import Store

        store = Store(self.root, self.settings)
        return store if store.exists() else None

    @cached_property
    def store_version(self) -> str:
        """A hash of the store's last batch and of the settings that findings depend on."""
        if self.store is None:
            return ""
        manifest, settings = self.store.manifest(), self.settings
        return digest(manifest.batch, settings.findings.model_dump(), settings.timezone)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.root / self.asking.notes_dir.expanduser())

    @cached_property
    def version(self) -> str:
        """A hash of the packs and the asking settings, which nearly every step reads."""
        read = self.asking.model_dump(exclude={"cache_days", "record_days", "timeout_seconds"})
        return digest(self.knowledge.version, read)

    def version_of(self, channel: str) -> list[str]:
        """The versions of what a channel or a built-in tool reads, for a cache key."""
        if channel == "notes":
            return [self.version, self.notes.version]
        if channel in ("packs", "concept", "service", "web", "request"):
            return [self.version]
        return [self.version, self.store_version]
