"""The knowledge base: which dimensions describe a thing, how it divides, what it is called."""

from whattree.tasks.knowledge.base import Knowledge
from whattree.tasks.knowledge.mentions import Mention
from whattree.tasks.knowledge.packs import knowledge_of, load_knowledge

__all__ = ["Knowledge", "Mention", "knowledge_of", "load_knowledge"]
