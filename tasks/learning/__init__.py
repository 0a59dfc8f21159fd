"""Linear classifiers that learn the packs' labels from their examples."""

from whattree.tasks.learning.classifier import Classifiers, Prediction, classifiers

__all__ = ["Classifiers", "Prediction", "classifiers"]
