"""`whattree rebuild`: making again, from the store alone, whatever is damaged or stale."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from whattree.schemas.message import Message
from whattree.schemas.tables import TABLES
from whattree.tasks.common.wording import counted
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines import engine_for
from whattree.tasks.ingest.estimate import QUICK, seconds_for
from whattree.tasks.ingest.plan import Plan, plan_for
from whattree.tasks.ingest.run import Run, running
from whattree.tasks.ingest.stale import CurrentVersions
from whattree.tasks.networks.cache import has_entries
from whattree.tasks.store import Store
from whattree.tasks.store.catalog import catalog_is_damaged
from whattree.tasks.store.loading import load_posts
from whattree.tasks.store.quarantine import lost_exports
from whattree.tasks.store.recovery import Damage, find_damage, recover, recovered_views, table_of
from whattree.tasks.store.staleness import findings_are_stale


class Chore(NamedTuple):
    """A row of the result."""

    part: str
    """`manifest`, `file`, `export`, `text`, `pictures`, `model` or `findings`."""
    state: str
    """`done`; in a dry run `to do`; or `waiting`, `lost` or `failed`."""
    posts: int | None
    seconds: int | None
    """In a dry run, roughly how long it would take on a CPU."""
    note: str


@dataclass
class Rebuild:
    """A rebuild under way: the files are mended, and `run.complete` does the rest."""

    run: Run
    found: list[Chore]

    def rows(self) -> list[dict[str, Any]]:
        """What was done and what was left, once the run is complete."""
        done = {"state": "done", "seconds": None}
        rows = [row._asdict() | (done if row.state == "to do" else {}) for row in self.found]
        if failed := self.run.tally.rejects:
            note = Message(
                "They are as they were, and in quarantine. The first: {}", failed[0].reason
            )
            rows.append(Chore("text", "failed", len(failed), None, note)._asdict())
        return rows


@contextmanager
def start_rebuild(store: Store) -> Iterator[Rebuild]:
    """Hold the store for writing, mend its files, and record the run."""
    began = time.monotonic()
    with store.lock():
        damage = find_damage(store)
        found = _of_damage(store, damage)
        _mend(store, damage)
        run = Run(store, None, retry=False)
        with store.connect() as con:
            found += _of_posts(store, con, run.plan)
        found += _of_findings(store, found)
        with running(run, "rebuild", began):
            yield Rebuild(run, found)


def rebuild(store: Store) -> list[dict[str, Any]]:
    """The whole job in this process, one post after another."""
    with start_rebuild(store) as begun:
        begun.run.complete()
    return begun.rows()


def rehearse_rebuild(store: Store) -> list[dict[str, Any]]:
    """What a rebuild would do, and how long it would take. Nothing is written or sent."""
    damage = find_damage(store)
    found = _of_damage(store, damage)
    with recovered_views(store, damage) if damage else store.connect() as con:
        plan = plan_for(
            con, CurrentVersions(Job(store.root, store.settings)), None, rebuilding=True
        )
        found += _of_posts(store, con, plan)
    return [row._asdict() for row in (*found, *_of_findings(store, found))]


def _mend(store: Store, damage: Damage) -> None:
    from whattree.tasks.curate.ledger import CurationLog

    if damage:
        recover(store, damage)
        store.paths.inbox_ledger.unlink(missing_ok=True)  # The next night reads every export.
    elif not store.manifest_is_in_place():
        store.commit()
    if catalog_is_damaged(store):
        store.set_aside(store.paths.catalog)
    # With its log cut short, the merges and the pack are all that is left of what was decided.
    if "curation_log" not in damage.tables and (ledger := CurationLog(store)).states:
        ledger.commit()


def _of_damage(store: Store, damage: Damage) -> list[Chore]:
    found = []
    if damage.manifest is None or not store.manifest_is_in_place():
        source = "its copy" if damage.manifest else "the tables"
        found.append(Chore("manifest", "to do", None, None, Message("Recovered from {}.", source)))
    for name, fault in damage.files.items():
        table = TABLES.get(table_of(name))
        state, note = "to do", "Its rows are made again."
        if table and table.record and table.scope:
            note = "What no other file holds must come from the exports."
        elif table and table.record:
            state, note = "lost", "What no other file holds can come only from a backup."
        found.append(Chore("file", state, None, None, Message("{} {}. {}", name, fault, note)))
    if catalog_is_damaged(store):
        note = Message("{} cannot be opened. Its views are made again.", store.paths.catalog.name)
        found.append(Chore("file", "to do", None, None, note))
    return found


def _of_posts(store: Store, con: DuckDBPyConnection, plan: Plan) -> list[Chore]:
    stale, settings, ids = plan.stale, store.settings, set(plan.ids)

    quick = dict(con.execute("SELECT post_id, look FROM posts WHERE look <> 'trees'").fetchall())

    def files_of(key: str) -> list[tuple[str, str]]:
        files = plan.look.get(key, [])
        if key not in quick:
            return files
        pictures = [(QUICK, sha256) for kind, sha256 in files if kind == "image"]
        return pictures[:1] if quick[key] == "covers" else pictures

    def seconds(posts: set[str]) -> int:
        files = [file for key in posts for file in files_of(key)]
        known = [(kind, has_entries(store.root, sha, quick=kind == QUICK)) for kind, sha in files]
        return round(seconds_for(len(posts), known, settings.run))

    looked, paid = set(plan.look) - stale.costly, ids & stale.costly
    text, files = ids - looked - paid, sum(len(files_of(key)) for key in looked)
    cost = ""
    if paid:
        posts = [stored.post for stored in load_posts(con, paid).values()]
        cost = engine_for(Job(store.root, settings)).estimate(posts)
    unseen = set(stale.media) - set(plan.look) - plan.gone - (stale.costly - ids)
    engines = sorted({(stale.text | stale.media)[key] for key in stale.costly - ids - plan.gone})
    rows = [
        ("text", "to do", text, "Read again. Trees of pictures stay."),
        (
            "pictures",
            "to do",
            looked,
            Message("Read again with {} of media.", counted(files, "file")),
        ),
        (
            "model",
            "to do",
            paid,
            Message(
                "Replies that are kept cost nothing.{}", cost and Message(" At most: {}", cost)
            ),
        ),
        ("pictures", "waiting", unseen, "Run it with media to look at them again."),
        ("pictures", "waiting", plan.gone, "A file has gone, so the earlier trees stay."),
        (
            "model",
            "waiting",
            stale.costly - ids - plan.gone,
            Message(
                "Run it with the engine that took them apart: --engine {}.", ", ".join(engines)
            ),
        ),
    ]
    found = [
        Chore(part, state, len(posts), seconds(posts) if state == "to do" else None, note)
        for part, state, posts, note in rows
        if posts
    ]
    return found + [
        Chore("export", "lost", count, None, Message("Ingest again: {}", source))
        for source, count in lost_exports(con).items()
    ]


def _of_findings(store: Store, found: list[Chore]) -> list[Chore]:
    if any(row.state == "to do" for row in found) or findings_are_stale(store):
        return [Chore("findings", "to do", None, None, "Worked out again.")]
    return []
