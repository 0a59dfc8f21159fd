"""The demo's made-up posts."""

from whattree.tasks.ops.demo.posts import write_sample

__all__ = ["write_sample"]
