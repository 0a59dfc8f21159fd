"""What the model is asked about features."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from pydantic import BaseModel

if TYPE_CHECKING:
    from whattree.tasks.model.client import ModelClient

log = logging.getLogger(__name__)

Reply = TypeVar("Reply", bound=BaseModel)
LONGEST_ENGLISH = 60


class Comparison(BaseModel):
    """Whether two names mean one thing."""

    reason: str
    verdict: Literal["same", "different", "uncertain"]


class Description(BaseModel):
    """What a word is."""

    is_concept: Literal["yes", "no", "uncertain"]
    english: str
    type: Literal[
        "product", "brand", "topic", "activity", "audience", "occasion", "style", "claim",
        "pain_point", "place", "material", "colour", "format", "person",
    ]  # fmt: skip
    parent: str | None


class ModelJudge:
    """Each answer comes with its call's id. None: the call failed, and the others go on."""

    def __init__(self, client: ModelClient) -> None:
        self.client = client

    def compare(self, family: str, one: str, other: str) -> tuple[Comparison, str] | None:
        return self._ask(
            "curate_pair", {"family": family, "names": sorted([one, other])}, Comparison
        )

    def describe(self, word: str, parents: list[str]) -> tuple[Description, str] | None:
        """Only a parent that was offered, and only a short English name, is believed."""
        answer = self._ask("curate_word", {"word": word, "parents": parents}, Description)
        if answer:
            reply = answer[0]
            reply.english = " ".join(reply.english.split())
            if len(reply.english) > LONGEST_ENGLISH or not reply.english.isprintable():
                reply.english = ""
            if reply.parent not in parents:
                reply.parent = None
        return answer

    def _ask(
        self, prompt: str, material: dict[str, Any], reply: type[Reply]
    ) -> tuple[Reply, str] | None:
        from whattree.tasks.model.faults import CallFailed

        try:
            answer = self.client.ask(prompt, material, reply)
        except CallFailed as error:
            log.warning("The model gave no answer about %s: %s", material, error)
            return None
        return answer.reply, answer.call_id
