"""Whatever is done to a store, it ends equal to one clean ingest of what should remain."""

import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support import add_alias, contents, export, post, query, store_at
from whattree.schemas.tables import TABLES
from whattree.tasks.curate import say_same
from whattree.tasks.ingest.rebuild import rebuild
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ops.forget import forget
from whattree.tasks.store.upkeep import compact, sweep

BODIES = ("今天穿了花花裙，很显瘦。", "蛋糕太好吃了！只要29元。", "露营带了帐篷\n1. 防风\n2. 好搭")
COMMENTS = ("花花裙求链接", "蛋糕好好看", "多少钱？")
NUMBERS = st.integers(0, 5)
REMADE = [name for name, table in TABLES.items() if table.scope and not table.record]


class History(RuleBasedStateMachine):
    """A post's id is its number, and its author's that modulo 3: the two kinds of id collide."""

    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.store = store_at(self.home / "store", run__batch_posts=3)
        self.rows, self.gone_posts, self.gone_authors = [], set(), set()
        self.day, self.merged = 0, False

    def remaining(self):
        return [
            row
            for row in self.rows
            if row["post_id"] not in self.gone_posts
            and row["creator_info"]["id"] not in self.gone_authors
        ]

    @initialize()
    def begin(self):
        self.ingest({n: (BODIES[n % 3], COMMENTS[: n % 2]) for n in range(4)})

    @rule(
        posts=st.dictionaries(
            NUMBERS,
            st.tuples(st.sampled_from(BODIES), st.lists(st.sampled_from(COMMENTS), unique=True)),
            min_size=1,
        )
    )
    def ingest(self, posts):
        """New posts, edits, counts and comments. The export is gone afterwards."""
        self.day += 1
        rows = [
            post(n, body=body, comments=said, day=self.day, likes=self.day, post_id=str(n))
            | {"creator_info": {"id": str(n % 3)}}
            for n, (body, said) in posts.items()
        ]
        self.rows += rows
        ingest([path := export(self.home / f"{self.day}.jsonl", rows)], self.store)
        path.unlink()

    @rule(alias=st.sampled_from(["花花裙", "好搭", "别的词"]))
    def change_a_pack(self, alias):
        add_alias(self.store, alias)

    @precondition(lambda self: len({row["creator_info"]["id"] for row in self.remaining()}) > 1)
    @rule(data=st.data(), whole_author=st.booleans())
    def forget(self, data, whole_author):
        key = data.draw(st.sampled_from(sorted({row["post_id"] for row in self.remaining()})))
        if whole_author:
            self.gone_authors.add(str(int(key) % 3))
            forget(self.store, authors=[str(int(key) % 3)])
        else:
            self.gone_posts.add(key)
            forget(self.store, posts=[key])

    @rule()
    def curate(self):
        self.merged = True
        say_same(self.store, "早餐", "烘焙", "hashtag", apply=True)

    @rule(sweeps=st.booleans())
    def upkeep(self, sweeps):
        compact(self.store, everything=True)
        sweep(self.store, grace_hours=0 if sweeps else None)

    @rule(lost=st.sampled_from([None, "manifests", "merges", "_replaced", *REMADE]))
    def rebuild(self, lost):
        if lost == "manifests":
            shutil.rmtree(self.store.paths.manifests)
            self.store.paths.manifest.unlink()
        for name in self.store.manifest().files.get(lost, [])[:1] if lost != "manifests" else ():
            (self.store.root / name).unlink()
        assert {row["state"] for row in rebuild(self.store)} <= {"done"}

    def teardown(self):
        try:
            if self.rows:
                self.compare()
        finally:
            shutil.rmtree(self.home)

    def compare(self):
        rebuild(self.store)
        clean = store_at(self.home / "clean")
        if self.store.packs.exists():
            shutil.copytree(self.store.packs, clean.packs)
        ingest([export(self.home / "all.jsonl", self.remaining())], clean)
        if self.merged:
            say_same(clean, "早餐", "烘焙", "hashtag", apply=True)
        posts = "SELECT * EXCLUDE (source, source_row) FROM posts ORDER BY post_id"
        ended, wanted = (contents(s) | {"posts": query(s, posts)} for s in (self.store, clean))
        assert ended == wanted


@pytest.mark.usefixtures("quick")
@pytest.mark.parametrize("histories", [4, pytest.param(80, marks=pytest.mark.slow)])
def test_any_history_ends_as_a_clean_ingest(histories):
    run_state_machine_as_test(
        History,
        settings=settings(
            max_examples=histories,
            stateful_step_count=10,
            derandomize=True,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
