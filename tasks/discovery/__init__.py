"""Features that are learnt from a whole store, rather than read from one post.

Each family has a `Learner`. None of them reads a count of likes.
"""

from whattree.tasks.discovery.learner import Learner
from whattree.tasks.discovery.update import learners, update_learnt

__all__ = ["Learner", "learners", "update_learnt"]
