"""Templates: title frames with slots, copied titles, and bodies that unfold alike."""

from whattree.tasks.discovery.templates.learner import Templates

__all__ = ["Templates"]
