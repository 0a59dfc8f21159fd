"""Keeping the vocabulary clean: what counts as one feature, and what is still unnamed."""

from whattree.moved import moved_names
from whattree.tasks.curate.batch import curate
from whattree.tasks.curate.decisions import (
    accept,
    hide,
    reject,
    rename,
    say_different,
    say_same,
    undo,
)

__all__ = ["accept", "curate", "hide", "reject", "rename", "say_different", "say_same", "undo"]
__getattr__ = moved_names(__name__)
