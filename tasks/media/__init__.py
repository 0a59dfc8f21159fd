"""Pixels, boxes, masks and frames, and the files that hold them. No model is needed."""
