"""The word lists that tell brands from ordinary words."""

from __future__ import annotations

from functools import cache

from whattree.tasks.common.yaml_files import built_in


@cache
def words(name: str) -> tuple[str, ...]:
    """A list of `data/brands/words.yaml`, the longest first."""
    return tuple(sorted(map(str, built_in("brands/words.yaml")[name]), key=len, reverse=True))
