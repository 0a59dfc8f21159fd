"""The analyst's own features: writing a definition, counting it, and saying what came of it."""

from whattree.tasks.define.run import define

__all__ = ["define"]
