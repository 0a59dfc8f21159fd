"""The log of curating. Merges and the curated pack follow from it alone, so all can be undone."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import asdict, fields
from datetime import UTC, datetime
from typing import Any, NamedTuple

from whattree.schemas.tables import TABLES
from whattree.tasks.curate.actions import Action, merge_key
from whattree.tasks.curate.curated_pack import write_curated_pack
from whattree.tasks.store import Store
from whattree.tasks.store.concepts import publish_concepts
from whattree.tasks.store.manifest import CONTENT
from whattree.tasks.store.query import dicts

Name = tuple[str, str]
"""A family and a feature."""

_JOINING = ("merge", "rename")  # To rename is to merge into a name that nothing had.


class State(NamedTuple):
    """The last thing that happened to an action."""

    event: str
    action: Action


class CurationLog:
    """The log in memory. Nothing reaches the store before `commit`; hold its lock till then."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.states: dict[str, State] = {}
        self._new: list[dict[str, Any]] = []
        with store.connect() as con:
            rows = dicts(con.execute("FROM curation_log ORDER BY entry"))
            checks = con.execute("FROM curation_checks").fetchall()
            merges = con.execute("FROM merges").fetchall()
        self._entries = len(rows)
        for row in rows:
            self._enter(row["event"], Action(**{f.name: row[f.name] for f in fields(Action)}))
        self._regroup()
        self._stored_heads = {(family, name): head for family, name, head in merges}
        self.checks: dict[Name, str] = {(family, name): mark for family, name, mark in checks}
        self._stored_checks = dict(self.checks)

    def event(self, key: str) -> str | None:
        state = self.states.get(key)
        return state.event if state else None

    def is_settled(self, key: str) -> bool:
        """Whether an action was done, or ruled out: it is not proposed again."""
        return self.event(key) in ("applied", "declined", "rejected", "undone")

    def record(self, event: str, action: Action) -> None:
        """Add to the log, unless that is the action's state already."""
        before = self.states.get(action.key)
        if before and (before.event, before.action.value) == (event, action.value):
            return
        self._enter(event, action)
        self._entries += 1
        when = {"entry": self._entries, "logged_at": datetime.now(UTC)}
        self._new.append(when | {"event": event, "key": action.key} | asdict(action))
        if action.action == "merge" and event == "applied":
            self._join(action)
        elif action.action in _JOINING and "applied" in (event, before and before.event):
            self._regroup()

    def applied(self) -> list[Action]:
        """The actions in force, oldest first."""
        return [state.action for state in self.states.values() if state.event == "applied"]

    def head(self, family: str, feature: str) -> str:
        """The name that a feature is counted under."""
        return self._heads.get((family, feature), feature)

    def group(self, family: str, feature: str) -> list[str]:
        """All the names that count as this one, its head first."""
        head = self.head(family, feature)
        return [head, *self._members.get((family, head), [])]

    def kept_apart(self, family: str, one: str, other: str) -> Action | None:
        """A person's word against any two names that merging these would join."""
        for a in self.group(family, one):
            for b in self.group(family, other):
                state = self.states.get(merge_key(family, a, b))
                if state and state.event in ("rejected", "undone"):
                    return state.action
        return None

    def commit(self) -> None:
        """Publish the new entries and all that follows from them. With none, write nothing."""
        store, overwrite, marks = self.store, {}, {}
        with store.lock("commit"):
            if (heads := self._shown_as()) != self._stored_heads:
                merges = [(*name, head) for name, head in heads.items()]
                overwrite["merges"] = TABLES["merges"].from_tuples(merges)
                marks[CONTENT] = str(store.manifest().batch + 1)
            if self.checks != self._stored_checks:
                checks = [(*name, mark) for name, mark in self.checks.items()]
                overwrite["curation_checks"] = TABLES["curation_checks"].from_tuples(checks)
            if self._new or overwrite:
                log = {"curation_log": TABLES["curation_log"].from_dicts(self._new)}
                store.commit(log, overwrite=overwrite, marks=marks)
        write_curated_pack(store, self.applied())
        publish_concepts(store)

    def _shown_as(self) -> dict[Name, str | None]:
        """Each merged name's head, and None for all the names of a hidden feature."""
        hidden = [action for action in self.applied() if action.action == "hide"]
        gone = {(a.family, name): None for a in hidden for name in self.group(a.family, a.feature)}
        return {**self._heads, **gone}

    def _enter(self, event: str, action: Action) -> None:
        self.states.pop(action.key, None)
        self.states[action.key] = State(event, action)

    def _regroup(self) -> None:
        self._heads: dict[Name, str] = {}
        self._members: dict[Name, list[str]] = defaultdict(list)
        for action in self.applied():
            if action.action in _JOINING:
                self._join(action)

    def _join(self, merge: Action) -> None:
        family = merge.family
        moved, head = self.group(family, merge.feature), self.head(family, merge.value or "")
        if head != moved[0]:
            self._members.pop((family, moved[0]), None)
            self._members[family, head] += moved
            self._heads |= {(family, name): head for name in moved}
