"""A client for any OpenAI-compatible vision model: one question, one checked reply."""

from whattree.moved import moved_names
from whattree.tasks.model.client import Answer, ModelClient
from whattree.tasks.model.faults import BadReply, CallFailed

__all__ = ["Answer", "BadReply", "CallFailed", "ModelClient"]
__getattr__ = moved_names(__name__)
