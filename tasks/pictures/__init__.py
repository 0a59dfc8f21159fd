"""Taking pictures apart: kind, panels, text, objects and their parts."""

from whattree.moved import moved_names
from whattree.tasks.pictures.reader import PictureReader, UnseenPictureError

__all__ = ["PictureReader", "UnseenPictureError"]
__getattr__ = moved_names(__name__)
