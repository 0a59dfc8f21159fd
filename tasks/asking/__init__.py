"""Questions to the knowledge base, and the tools and searches that answer them."""

from whattree.tasks.asking.asker import Asker
from whattree.tasks.lookup.cache import hit_rates

__all__ = ["Asker", "hit_rates"]
