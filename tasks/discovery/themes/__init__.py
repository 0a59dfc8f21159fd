"""Themes (选题): what many authors write about, learnt from the store's own words."""

from whattree.tasks.discovery.themes.learner import Themes

__all__ = ["Themes"]
