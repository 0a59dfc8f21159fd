"""Video and sound: shots, key frames and speech."""

from whattree.moved import moved_names
from whattree.tasks.video.reader import VideoReader, fetch_speech_model

__all__ = ["VideoReader", "fetch_speech_model"]
__getattr__ = moved_names(__name__)
