"""The demo's made-up posts."""

from whattree.schemas.errors import UsageError
from whattree.tasks.ops.demo.posts import write_sample
from whattree.tasks.store import Store

__all__ = ["refuse_real_posts", "write_sample"]


def refuse_real_posts(store: Store) -> None:
    """Made-up posts must never mix with real ones: they would spoil the findings."""
    with store.connect() as con:
        if con.execute("FROM posts WHERE NOT starts_with(post_id, 'demo-') LIMIT 1").fetchall():
            raise UsageError(
                f"{store.root} holds your own posts, and the demo's are made up. "
                "Give the demo another folder with --store."
            )
