"""A client for any OpenAI-compatible vision model: one question, one checked reply."""

from whattree.moved import moved_names
from whattree.tasks.model.client import ModelAnswer, ModelClient
from whattree.tasks.model.faults import BadReply, CallFailed

Answer = ModelAnswer  # Its released name.

__all__ = ["Answer", "BadReply", "CallFailed", "ModelAnswer", "ModelClient"]
__getattr__ = moved_names(__name__)
