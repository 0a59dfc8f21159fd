"""Fit and ship the weights of each built-in dimension whose examples have changed."""

from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.learning.weights import ship

if __name__ == "__main__":
    ship(load_knowledge())
