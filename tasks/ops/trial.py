"""Testing an endpoint with work of real size: one made-up post, and the longest question."""

from __future__ import annotations

import random
import tempfile
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from whattree.schemas.errors import StopRun
from whattree.schemas.message import Message
from whattree.schemas.post import Comment, Media, Post
from whattree.schemas.settings import Settings
from whattree.tasks.common.wording import counted
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.model.cost import estimate
from whattree.tasks.ingest.work import Work, process_chunk
from whattree.tasks.model.client import FOLDER, ModelClient
from whattree.tasks.model.faults import BadReply, CallFailed
from whattree.tasks.model.ledger import Ledger
from whattree.tasks.ops.probe import Check

_CONTEXT_TOKENS = 12_000
"""The `text` prompt, the most of a post that is read, and the reply to that; rounded up."""
_FILLER = ["red", "tea", "day", "sun", "cat", "box", "sea", "map"]  # A token each.
_WIDER = "Give the server a context of 16,000 tokens or more (Ollama: OLLAMA_CONTEXT_LENGTH)."


class Ends(BaseModel):
    """The two numbers on either side of a long message."""

    first: int
    last: int


def try_context(client: ModelClient) -> Check:
    """Whether both ends of a message as long as the longest question reach the model."""
    first, last = random.sample(range(1000, 10000), 2)
    filler = " ".join(random.choices(_FILLER, k=_CONTEXT_TOKENS))
    size = Message("a message of about {:,} tokens", _CONTEXT_TOKENS)
    try:
        material = {"first": first, "filler": filler, "last": last}
        seen = client.ask("doctor_context", material, Ends).reply
    except BadReply:
        seen = None
    except (CallFailed, StopRun) as error:
        return Check("context", "failed", Message("{}: {}", size, error))
    if seen == Ends(first=first, last=last):
        return Check("context", "ok", Message("{} arrives whole", size))
    return Check(
        "context", "failed", Message("part of {} is lost, as long posts would be. {}", size, _WIDER)
    )


def try_post(client: ModelClient, settings: Settings) -> list[Check]:
    """Take a made-up post apart as an ingest would, and say what that took."""
    sample = built_in("sample/trial.yaml")
    post = Post(post_id="doctor", title=sample["title"], body=sample["body"])
    comments = [Comment(comment_id=str(n), content=c) for n, c in enumerate(sample["comments"])]
    settings = settings.model_copy(update={"engine": "model"})
    # Elsewhere than the store, whose cache would answer; only the calls are kept there.
    with tempfile.TemporaryDirectory(prefix="whattree-doctor-") as folder:
        outcome = process_chunk([Work(Job(Path(folder), settings), post, comments)])
        calls = Ledger(Path(folder) / FOLDER).spooled()
    for call in calls:
        client.ledger.record(call | {"post_id": None})
    if why := outcome.stop or next((reject.reason for reject in outcome.rejects), None):
        return [Check("post", "failed", " ".join(str(why).split())), _thinking(client, calls)]
    seconds = sum(call["seconds"] for call in calls)
    again = sum(bool(call["follows"]) for call in calls)
    took = Message("{} ({} asked again), {:.0f} s", counted(len(calls), "call"), again, seconds)
    if all(call.get("input_tokens") for call in calls if call["status"] != "error"):
        took += Message(
            ", {:,} tokens in and {:,} out",
            _sum(calls, "input_tokens"),
            _sum(calls, "output_tokens"),
        )
    said = Message("a made-up post of {} characters, with comments: {}", len(post.body), took)
    return [Check("post", "ok", said), _thinking(client, calls), _cost(post, settings, calls)]


def _thinking(client: ModelClient, calls: list[dict[str, Any]]) -> Check:
    if thought := _sum(calls, "reasoning_tokens"):
        remedy = (
            "This model does not stop thinking; another may cost less."
            if client.profile.no_thinking
            else "To switch that off, name the kind of server in model.provider."
        )
        return Check(
            "thinking",
            "warning",
            Message("{:,} reasoning tokens on that post. {}", thought, remedy),
        )
    return Check("thinking", "ok", "no reasoning tokens were reported")


def _cost(post: Post, settings: Settings, calls: list[dict[str, Any]]) -> Check:
    pictured = post.model_copy(update={"media": [Media(media_index=0, status="ok")]})
    plain, shown = (estimate([each], settings).cost for each in (post, pictured))
    if plain is None or shown is None:
        return Check("cost", "skipped", "set model.input_price and model.output_price to see it")
    cost = _sum(calls, "cost")
    said = Message("{:.3g} for that post, or {:,.2f} a thousand", cost, 1000 * cost)
    if settings.media:
        said += Message(
            "; each picture adds about {:.2g}, not counting any thinking", shown - plain
        )
    return Check("cost", "ok", said)


def _sum(calls: list[dict[str, Any]], column: str) -> Any:
    return sum(call.get(column) or 0 for call in calls)
