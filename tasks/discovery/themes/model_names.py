"""Names for new themes from the model, when the model engine was asked for."""

from __future__ import annotations

import logging
from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from whattree.schemas.errors import WhattreeError
from whattree.tasks.discovery.themes.posts import Ints, Posts
from whattree.tasks.discovery.themes.theme import Theme
from whattree.tasks.model.client import ModelClient
from whattree.tasks.model.faults import CallFailed
from whattree.tasks.store import Store

log = logging.getLogger(__name__)

_WORDS, _POSTS, _OPENING_CHARACTERS = 15, 10, 80  # What it is shown of a theme.
_LONGEST_NAME = 40

_OPENINGS = f"""
    SELECT post_id, left(trim(title || ' ' || body), {_OPENING_CHARACTERS}) FROM posts
    WHERE post_id IN (SELECT unnest(?::VARCHAR[]))
"""


class ThemeName(BaseModel):
    """What an editor would call a group of posts."""

    name: str


def name_by_model(
    named: Sequence[tuple[Theme, Ints]], posts: Posts, authors: Ints, taken: set[str], store: Store
) -> None:
    """Rename each theme, given its posts, the surest first. One that fails keeps its name."""
    shown = []
    for _, rows in named:
        firsts = np.sort(np.unique(authors[rows], return_index=True)[1])[:_POSTS]
        shown.append([posts.ids[row] for row in rows[firsts]])
    with store.connect() as con:
        openings = dict(con.execute(_OPENINGS, [[k for keys in shown for k in keys]]).fetchall())
    try:
        with ModelClient(store.settings, store.root) as client:
            for (theme, _), keys in zip(named, shown, strict=True):
                material = {"words": [*theme.words][:_WORDS], "posts": [openings[k] for k in keys]}
                try:
                    name = " ".join(
                        client.ask("theme_name", material, ThemeName).reply.name.split()
                    )
                except CallFailed as error:
                    log.warning("The model did not name the theme %s: %s", theme.name, error)
                    continue
                if 0 < len(name) <= _LONGEST_NAME and name.isprintable() and name not in taken:
                    theme.name, theme.named_by = name, "model"
                    taken.add(name)
    except WhattreeError as error:
        log.warning("The other new themes are named from their posts' words. %s", error)
