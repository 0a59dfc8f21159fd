"""One run of curating, over the features that changed since their last good check."""

from __future__ import annotations

import logging
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any

from whattree.schemas.errors import StopRun
from whattree.tasks.common.progress import Progress
from whattree.tasks.curate.actions import Action, digest
from whattree.tasks.curate.check import ONE_ITEM, Check, Desk
from whattree.tasks.curate.curated_pack import write_curated_pack
from whattree.tasks.curate.gaps import Gaps
from whattree.tasks.curate.graph import Graph, Step
from whattree.tasks.curate.judge import Judge
from whattree.tasks.curate.ledger import Ledger, Name
from whattree.tasks.curate.rules import Rules
from whattree.tasks.curate.survey import Item, neighbours, survey, twins
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store import Store

log = logging.getLogger(__name__)


def curate(store: Store, *, apply: bool = False) -> list[dict[str, Any]]:
    """Rows of `action, features, verdict, risk` and more. Without `apply`, nothing changes.

    The model is asked only if the store's `engine` is `model`. After a merge, `refresh(store)`
    redoes the findings.
    """
    with ExitStack() as stack:
        judge = None
        if store.settings.engine == "model":
            from whattree.tasks.model.client import ModelClient

            judge = Judge(stack.enter_context(ModelClient(store.settings, store.root)))
        if apply:
            stack.enter_context(store.lock())
        batch = _begin(store, judge, apply)
        BATCH.run(batch)
    if batch.stopped:
        raise batch.stopped
    order = ["applied", "would apply", "held", "declined"]
    weight = {row["bundle"]: row["posts"] for row in batch.rows}
    return sorted(batch.rows, key=lambda r: (order.index(r["status"]), -weight[r["bundle"]]))


@dataclass
class Batch:
    """A run on its way through the graph."""

    store: Store
    knowledge: Knowledge
    desk: Desk
    apply: bool
    marks: dict[Name, str] = field(default_factory=dict)
    unfinished: set[Name] = field(default_factory=set)
    """Features that could not be checked in full, and so are due next time too."""
    rows: list[dict[str, Any]] = field(default_factory=list)
    stopped: StopRun | None = None

    def note(self, event: str, actions: list[Action]) -> None:
        """A dry run keeps its ledger too, so that it lists what `apply` would do."""
        status = "would apply" if event == "applied" and not self.apply else event
        for action in actions:
            self.desk.ledger.record(event, action)
            self.desk.seen.add(action.key)
            self.rows.append(action.row(status))


def _begin(store: Store, judge: Judge | None, apply: bool) -> Batch:
    ledger, settings = Ledger(store), store.settings.curation
    if apply:
        write_curated_pack(store, ledger.applied())
    knowledge = store.knowledge()
    gaps = Gaps(knowledge, settings, ledger, judge)
    desk = Desk(settings, ledger, Rules(knowledge), gaps, judge, survey(store, knowledge))
    return Batch(store, knowledge, desk, apply)


def _select(batch: Batch) -> str:
    desk = batch.desk
    desk.twins = twins(desk.items, desk.rules, desk.ledger)
    setup = digest(desk.settings.model_dump(), bool(desk.judge))
    for name, item in desk.items.items():
        grown = item.posts >= desk.settings.min_posts, desk.gaps.is_frequent(item)
        alike = [twin.feature for twin in desk.twins.get(name, [])]
        if alike or any(grown) or item.concept:
            words = batch.knowledge.version_of_words(item.feature)
            batch.marks[name] = digest(setup, grown, alike, words)
    desk.due = {name for name, mark in batch.marks.items() if desk.ledger.checks.get(name) != mark}
    return "some" if desk.due else "none"


def _embed(batch: Batch) -> str:
    desk = batch.desk
    among = [item for item in desk.items.values() if _may_be_duplicate(item, desk)]
    asked = [item for item in among if item.name in desk.due]
    if desk.settings.embeddings and asked and len(among) > 1:
        try:
            desk.near = neighbours(asked, among, batch.store.settings)
        except StopRun as error:
            log.warning("Only the rules look for duplicates this time. %s", error)
            batch.unfinished = {item.name for item in asked}
    return "next"


def _may_be_duplicate(item: Item, desk: Desk) -> bool:
    """The packs keep their concepts apart on purpose."""
    return item.posts >= desk.settings.min_posts and not item.concept


def _check_each(batch: Batch) -> str:
    desk = batch.desk
    due = [item for name, item in desk.items.items() if name in desk.due]
    with Progress("Checking features", len(due)) as progress:
        for item in due:
            try:
                _check_one(batch, item)
            except StopRun as error:
                batch.stopped = error
                break
            progress.advance()
    return "--apply" if batch.apply else "dry run"


def _check_one(batch: Batch, item: Item) -> None:
    desk = batch.desk
    if desk.ledger.head(*item.name) != item.feature:
        return  # It was merged earlier in this run.
    check = Check(desk, item)
    end = ONE_ITEM.run(check)
    batch.note("declined", [replace(action, bundle=action.key) for action in check.declined])
    batch.note(end, check.bundle)
    if end == "held" or item.name in batch.unfinished:
        desk.ledger.checks.pop(item.name, None)
    else:
        desk.ledger.checks[item.name] = batch.marks[item.name]


def _commit(batch: Batch) -> str:
    batch.desk.ledger.commit()
    return "next"


BATCH: Graph[Batch] = Graph(
    {
        "select": Step(
            "Features changed since their last good check",
            _select,
            {"some": "vectors", "none": "idle"},
        ),
        "vectors": Step("Embed them together", _embed, {"next": "each"}),
        "each": Step(
            "The one-item graph for each, rarest first",
            _check_each,
            {"--apply": "commit", "dry run": "listed"},
        ),
        "commit": Step("One commit: log, merges, checks; then the pack", _commit, {"next": "done"}),
    },
    {"idle": "Nothing to do", "listed": "List only", "done": "Findings are stale"},
)
