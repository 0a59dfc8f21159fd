"""The steps of answering that a language model takes, with the model engine."""

from __future__ import annotations

import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from whattree.schemas.asking import ClosedModel, LearntConcept, Source, Step, Tool
from whattree.tasks.asking.context import AskContext
from whattree.tasks.asking.query import Query
from whattree.tasks.lookup.trace import Output, StepError, Trace
from whattree.tasks.model import CallFailed, ModelClient
from whattree.tasks.model.prompts import load_prompt
from whattree.tasks.model.request import ModelRequest

# These bound the searches that a model can ask for. Both were set by eye.
_MAX_QUERIES = 4
_MAX_QUERY_CHARS = 80


class ToolChoice(ClosedModel):
    """A tool's name, or none."""

    tool: str | None


class Argument(ClosedModel):
    """A parameter and its value."""

    name: str
    value: str


class Arguments(ClosedModel):
    """The parameters that the question gives."""

    arguments: list[Argument]


class SearchQueries(ClosedModel):
    """Search queries of a few keywords each."""

    queries: list[str]


class ComposedAnswer(ClosedModel):
    """An answer, and the numbers of the passages that it rests on."""

    answer: str
    used: list[int]


class UnsourcedAnswer(ClosedModel):
    """An answer from the model's own knowledge."""

    answer: str
    learnt: LearntConcept | None


class LlmSteps:
    """Model calls as cached steps. A failed one gives an empty result, and rules take over."""

    def __init__(self, context: AskContext, is_store: bool) -> None:
        self._context = context
        self.client = ModelClient(context.settings, context.root if is_store else None)
        self.name = self.client.endpoint.model
        self.version = [self.client.endpoint.shown, self.name]

    def choose(self, query: Query, tools: list[Tool], trace: Trace) -> str | None:
        """The name of the tool that the model picks for the question, if any."""
        names = {tool.name: tool.about for tool in tools}

        def check(reply: ToolChoice) -> list[str]:
            return [] if reply.tool in (None, *names) else [f"there is no tool {reply.tool}"]

        reply = self.ask("choose", ToolChoice, query, trace, context=names, check=check)
        return reply.tool if reply and reply.tool in names else None

    def fill(self, query: Query, tool: Tool, found: Any, trace: Trace) -> dict[str, str] | None:
        """The tool's arguments according to the model, which is shown those `found` by rule."""
        knowledge = self._context.knowledge
        context = tool.model_dump(include={"name", "about", "parameters"}, exclude_defaults=True)
        context["kinds"] = list(knowledge.kinds)
        context["categories"] = [p.category.zh for p in knowledge.packs.values() if p.category]
        reply = self.ask("parameters", Arguments, query, trace, context=context, by_rule=found)
        return {each.name: each.value for each in reply.arguments} if reply else None

    def write_queries(self, query: Query, trace: Trace) -> list[str]:
        """Keyword queries that the model writes for the question."""
        reply = self.ask("queries", SearchQueries, query, trace)
        queries = reply.queries if reply else []
        return [words[:_MAX_QUERY_CHARS] for words in queries if words.strip()][:_MAX_QUERIES]

    def compose(self, query: Query, sources: list[Source], trace: Trace) -> ComposedAnswer | None:
        """An answer written from `sources`. It is empty if it cites none of them."""
        numbers = range(1, len(sources) + 1)

        def check(reply: ComposedAnswer) -> list[str]:
            return [f"there is no passage {n}" for n in reply.used if n not in numbers]

        passages = [{"n": n, "from": s.channel, "text": s.text} for n, s in enumerate(sources, 1)]
        reply = self.ask("compose", ComposedAnswer, query, trace, check=check, passages=passages)
        if reply is None:
            return None
        used = [n for n in dict.fromkeys(reply.used) if n in numbers]
        return ComposedAnswer(answer=reply.answer.strip() if used else "", used=used)

    def ask(
        self,
        name: str,
        reply_type: type[Output],
        query: Query,
        trace: Trace,
        *,
        context: Any = None,
        check: Callable[[Output], list[str]] = lambda _: [],
        **more: Any,
    ) -> Output | None:
        """Run the prompt `ask_<name>` as a step of `trace`; None if the call failed."""
        prompt = f"ask_{name}"
        given = {"question": query.text, "lang": query.lang}
        material = given | query.model_dump(include={"post", "persona"}, exclude_none=True) | more
        trusted = json.dumps(context, ensure_ascii=False) if context else ""

        def work(step: Step) -> Output:
            # The client keeps replies for good. With the time in it, a step that has expired or
            # was cleared is really asked again.
            sent = material | {"asked_at": datetime.now(UTC).isoformat()}
            request = ModelRequest.of(prompt, reply_type, sent, trusted)
            step.prompt = f"{request.instructions}\n\n{request.text}"
            try:
                answer = self.client.ask(
                    prompt, sent, reply_type, context=trusted, check=check, post_id=query.post_id
                )
            except CallFailed as error:
                raise StepError(f"{error}; going on without the model") from error
            step.reply, step.call_id = answer.text, answer.call_id
            return answer.reply

        versions = [*self.version, load_prompt(prompt).version, trusted]
        return trace.step(f"{name}:model", reply_type, material, versions, work)
