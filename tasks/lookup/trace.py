"""Run the steps of one answer through the cache, and record them."""

from __future__ import annotations

import hashlib
import json
import logging
import time
import uuid
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from pydantic import BaseModel

from whattree.schemas.asking import Answer, Step
from whattree.tasks.lookup.cache import AnswerCache

log = logging.getLogger(__name__)

_FORMAT = 1  # Raise it whenever a step would give another result for the same inputs.
Output = TypeVar("Output", bound=BaseModel)


class StepError(Exception):
    """A step that failed while the others can go on, as when a service is down."""

    def __init__(self, message: str, *, known: bool = False) -> None:
        super().__init__(message)
        self.known = known
        """The user has been warned of this already."""


def digest(*parts: Any) -> str:
    """A hash of values that JSON can hold."""
    text = json.dumps([_FORMAT, *parts], sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


class Trace:
    """The execution record of one answer. Its steps may run in several threads at once."""

    def __init__(self, cache: AnswerCache, question: str, days: float) -> None:
        self._cache, self._question, self._days = cache, question, days
        self.steps: list[Step] = []
        self.keys: list[str] = []
        self.warnings: list[str] = []
        self._started = time.perf_counter()
        self.oldest = time.time()
        """When the oldest result used was worked out. The answer expires with it."""

    def step(
        self,
        name: str,
        output_type: type[Output],
        inputs: dict[str, Any],
        versions: Any,
        work: Callable[[Step], Output],
    ) -> Output | None:
        """The output of `work`, cached by `name`, `inputs` and `versions`; None on a `StepError`.

        A failure is never cached, so the next try resumes there.
        """
        key, started = digest(name, inputs, versions), time.perf_counter()
        step = Step(step=name, input=inputs)
        self.keys.append(key)
        try:
            if cached := self._cache.get(key, self._days):
                step = Step.model_validate_json(cached[1])
                step.cached, self.oldest = True, min(self.oldest, cached[0])
                return output_type.model_validate(step.output)
            output = work(step)
            step.output = output.model_dump(mode="json")
            self._cache.put(self._question, key, step.model_dump_json(), time.time())
            return output
        except StepError as error:
            step.error = str(error)
            self.warn(f"{name}: {error}", quietly=error.known)
            return None
        except Exception as error:
            step.error = f"{type(error).__name__}: {error}"
            raise
        finally:
            step.seconds = round(time.perf_counter() - started, 6)
            self.steps.append(step)

    def record(self, answer: Answer, asker: str) -> None:
        """Complete the answer with its id, steps and time, and file it."""
        answer.id, answer.question = uuid.uuid4().hex[:10], self._question
        answer.asked_at = datetime.now(UTC).isoformat(timespec="seconds")
        answer.steps, answer.warnings = list(self.steps), list(self.warnings)
        answer.seconds = round(time.perf_counter() - self._started, 6)
        hit = bool(self.steps) and all(step.cached for step in self.steps)
        self._cache.record(answer, asker, self.keys, self.counts() | {asker: [hit, not hit]})

    def warn(self, message: str, *, quietly: bool = False) -> None:
        """Add a warning to the record once, and log it unless `quietly`."""
        if message not in self.warnings:
            self.warnings.append(message)
            if not quietly:
                log.warning("%s", message)

    def counts(self) -> dict[str, list[int]]:
        """Hits and misses by sort of step."""
        counts: dict[str, list[int]] = {}
        for step in self.steps:
            counts.setdefault(f"step {step.step.partition(':')[0]}", [0, 0])[not step.cached] += 1
        return counts
