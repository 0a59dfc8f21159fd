"""Phrases that authors have coined, found across the whole store."""

from whattree.tasks.discovery.phrases.learner import discover_phrases

__all__ = ["discover_phrases"]
