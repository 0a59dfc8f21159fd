"""Phrases that authors have coined, found across the whole store."""

from whattree.tasks.findings.phrases.publish import discover_phrases

__all__ = ["discover_phrases"]
