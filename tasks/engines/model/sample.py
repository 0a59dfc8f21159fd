"""Which posts go to the model."""

from __future__ import annotations

import hashlib

from whattree.schemas.settings import Settings


def in_sample(post_id: str, settings: Settings) -> bool:
    """Whether the post is in the share `model.sample`, by a hash of its id alone.

    So the choice ignores likes, is the same on every run, and a larger share holds a smaller.
    """
    digest = hashlib.sha256(f"sample:{post_id}".encode(errors="replace")).digest()
    return int.from_bytes(digest[:6]) < settings.model.sample * 2**48
