"""A model's verdicts on a sample of posts: first to teach a definition, then to check it."""

from __future__ import annotations

import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd
from pydantic import BaseModel

from whattree.schemas.errors import StopRun
from whattree.tasks.discovery.custom.learner import Custom, ModelVerdict
from whattree.tasks.model import CallFailed, ModelClient
from whattree.tasks.store import Store

log = logging.getLogger(__name__)

TAUGHT = 60
"""Posts judged to teach: half of them counted, half the nearest that are not."""
CHECKED = 30
"""Posts judged in each of three strata: counted, nearly counted, and the rest."""

_FEWEST_NEAR = 100  # The nearly counted are as many as the counted, and at least these.
_LONGEST_POST = 1200  # Characters. The app allows a body 1,000.
_AT_ONCE = 4


class PostVerdict(BaseModel):
    """Whether a post has the idea."""

    verdict: Literal["yes", "no", "uncertain"]
    quote: str | None


class Accuracy(NamedTuple):
    """What the model made of posts that taught nothing. A share is None if none was judged."""

    judged: int
    precision: float | None
    recall: float | None


class SampleJudge:
    """Asks about one definition. Once the budget is spent, it asks no more and says why."""

    def __init__(self, store: Store, client: ModelClient, name: str) -> None:
        self._store, self._client, self._name = store, client, name
        self._definition = store.knowledge().definitions[name]
        self.stopped: StopRun | None = None

    def teach(self) -> list[ModelVerdict]:
        """The sample ignores earlier verdicts, so that asking again is answered from the record."""
        scored = self._unjudged(Custom(self._store).survey(self._name, taught=False), [])
        counted, rest = scored[scored["counted"]], scored[~scored["counted"]]
        spread = np.unique(np.linspace(0, len(counted) - 1, min(TAUGHT // 2, len(counted))).round())
        chosen = pd.concat([counted.iloc[spread.astype(int)], rest[: TAUGHT - len(spread)]])
        return self._judged(chosen)

    def check(self, taught: list[ModelVerdict]) -> Accuracy:
        """Each stratum's share of true posts, weighted by its size."""
        scored = self._unjudged(Custom(self._store).survey(self._name), taught)
        counted, rest = scored[scored["counted"]], scored[~scored["counted"]]
        near = max(len(counted), _FEWEST_NEAR)
        true, judged = [], 0
        for stratum in (counted, rest[:near], rest[near:]):
            verdicts = self._judged(stratum.sample(min(CHECKED, len(stratum)), random_state=0))
            share = np.mean([each.verdict for each in verdicts]) if verdicts else np.nan
            true.append(float(share) * len(stratum) if len(stratum) else 0.0)
            judged += len(verdicts)
        precision = true[0] / len(counted) if len(counted) and true[0] >= 0 else None
        return Accuracy(judged, precision, true[0] / sum(true) if sum(true) > 0 else None)

    def _unjudged(self, scored: pd.DataFrame, taught: list[ModelVerdict]) -> pd.DataFrame:
        known = {*self._definition.right, *self._definition.wrong, *(j.post_id for j in taught)}
        return scored[~scored["post_id"].isin(known)]

    def _judged(self, posts: pd.DataFrame) -> list[ModelVerdict]:
        query = f"""SELECT post_id, left(concat_ws(chr(10), title, body), {_LONGEST_POST})
            FROM posts WHERE list_contains(?::VARCHAR[], post_id) ORDER BY md5(post_id)"""
        with self._store.connect() as con:
            texts = con.execute(query, [posts["post_id"].tolist()]).fetchall()
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            return [each for each in pool.map(lambda row: self._ask(*row), texts) if each]

    def _ask(self, post_id: str, text: str) -> ModelVerdict | None:
        def problems(reply: PostVerdict) -> list[str]:
            quoted = reply.verdict != "yes" or bool(reply.quote and reply.quote in text)
            return [] if quoted else ["`quote` must be words of the post, copied exactly."]

        if self.stopped:
            return None
        idea = self._definition.model_dump(include={"like", "unlike"})
        material = {"name": self._name, **idea, "post": text}
        try:
            answer = self._client.ask(
                "define_judge", material, PostVerdict, check=problems, post_id=post_id
            )
        except CallFailed as error:
            log.warning("The model gave no verdict on %s: %s", post_id, error)
            return None
        except StopRun as error:
            self.stopped = error
            return None
        if answer.problems or answer.reply.verdict == "uncertain":
            return None
        has = answer.reply.verdict == "yes"
        quote = answer.reply.quote if has else None
        return ModelVerdict(post_id, self._name, has, quote, answer.call_id)
