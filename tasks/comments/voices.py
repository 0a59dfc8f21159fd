"""All that a store's readers and authors say, summed up and kept with the findings."""

from __future__ import annotations

from typing import NamedTuple

from whattree.tasks.comments.commenters import Concern, concerns
from whattree.tasks.comments.word_of_mouth import Reputation, reputations
from whattree.tasks.store import Store
from whattree.tasks.store.staleness import findings_cache


class Voices(NamedTuple):
    """What `concerns` and `reputations` give for all of its posts."""

    concerns: dict[str, list[Concern]]
    reputations: list[Reputation]


def voices(store: Store, lang: str = "zh") -> Voices:
    def make() -> Voices:
        with store.connect() as con:
            return Voices(concerns(con, store.knowledge(), lang), reputations(con))

    return findings_cache(store).keep(("voices", lang), make)
