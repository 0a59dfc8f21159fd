"""Texts as vectors: cheaply from their words, or by the sentence model; and kept by content."""
