"""The demo's made-up posts."""

from whattree.tasks.ops.demo.posts import write_sample
from whattree.tasks.store.demo import refuse_real_posts

__all__ = ["refuse_real_posts", "write_sample"]
