"""Which findings are advice, and why each of the others is only context.

A finding is true of the posts; advice is something that the reader can do. `decide` is the way in.
"""
