"""Linear classifiers that learn the packs' labels from their examples."""

from whattree.tasks.learning.classifier import Classifiers, Prediction, classifiers
from whattree.tasks.learning.features import embed

__all__ = ["Classifiers", "Prediction", "classifiers", "embed"]
