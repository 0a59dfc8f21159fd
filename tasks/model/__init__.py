"""Any OpenAI-compatible vision model: a client for one question, and the engine's questions."""

from whattree.tasks.model.client import Answer, ModelClient
from whattree.tasks.model.faults import BadReply, CallFailed
from whattree.tasks.model.sample import in_sample

__all__ = ["Answer", "BadReply", "CallFailed", "ModelClient", "in_sample"]
