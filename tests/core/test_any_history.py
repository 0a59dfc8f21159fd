"""Whatever is done to a store, it ends equal to one clean ingest of what should remain.

Each history takes every step, in an order of its own. Hypothesis's state machine leaves most rules
out of its first examples, and there is time for only a few.
"""

import random
import shutil

import pytest

from tests.support import add_alias, contents, export, post, query, store_at
from whattree.schemas.tables import TABLES
from whattree.tasks.curate import say_same
from whattree.tasks.ingest.rebuild import rebuild
from whattree.tasks.ingest.run import ingest
from whattree.tasks.ops.forget import forget
from whattree.tasks.store.upkeep import compact, sweep

BODIES = ("今天穿了花花裙，很显瘦。", "蛋糕太好吃了！只要29元。", "露营带了帐篷\n1. 防风\n2. 好搭")
COMMENTS = ("花花裙求链接", "蛋糕好好看", "多少钱？")
REMADE = [name for name, table in TABLES.items() if table.scope and not table.record]
STEPS = (
    *["ingest"] * 3, *["change_a_pack"] * 2, "forget_a_post", "forget_an_author", "curate",
    "upkeep", "rebuild", "lose_a_file", "lose_the_manifests",
)  # fmt: skip
QUICK, ALL = 2, 40


class History:
    """A post's id is its number, and its author's that modulo 4: the two kinds of id collide."""

    def __init__(self, home, chance):
        self.home, self.chance = home, chance
        self.store = store_at(home / "store", run__batch_posts=4)
        self.rows, self.gone_posts, self.gone_authors = [], set(), set()
        self.day, self.merged = 0, False
        self.ingest(range(5))

    def remaining(self):
        return [
            row
            for row in self.rows
            if row["post_id"] not in self.gone_posts
            and row["creator_info"]["id"] not in self.gone_authors
        ]

    def ingest(self, numbers=()):
        """New posts, edits, counts and comments. The export is gone afterwards."""
        self.day += 1
        chance, when = self.chance, {"day": self.day, "likes": self.day}
        rows = [
            post(n, body=chance.choice(BODIES), comments=chance.sample(COMMENTS, n % 3), **when)
            | {"post_id": str(n), "creator_info": {"id": str(n % 4)}}
            for n in numbers or chance.sample(range(8), chance.randint(1, 4))
        ]
        self.rows += rows
        ingest([path := export(self.home / f"{self.day}.jsonl", rows)], self.store)
        path.unlink()

    def change_a_pack(self):
        add_alias(self.store, self.chance.choice(["花花裙", "好搭", "别的词"]))

    def forget_a_post(self):
        self.gone_posts.add(key := self.chance.choice(self.remaining())["post_id"])
        assert forget(self.store, posts=[key]) == [key]

    def forget_an_author(self):
        self.gone_authors.add(key := self.chance.choice(self.remaining())["creator_info"]["id"])
        forget(self.store, authors=[key])

    def curate(self):
        self.merged = True
        say_same(self.store, "早餐", "烘焙", "hashtag", apply=True)

    def upkeep(self):
        compact(self.store, everything=True)
        sweep(self.store, grace_hours=self.chance.choice([0, None]))

    def rebuild(self):
        assert {row["state"] for row in rebuild(self.store)} <= {"done"}

    def lose_a_file(self):
        files = self.store.manifest().files
        names = [
            name for table in ("merges", "_replaced", *REMADE) for name in files.get(table, [])
        ]
        (self.store.root / self.chance.choice(names)).unlink()
        self.rebuild()

    def lose_the_manifests(self):
        shutil.rmtree(self.store.paths.manifests)
        self.store.paths.manifest.unlink()
        self.rebuild()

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
@pytest.mark.parametrize(
    "seed", [pytest.param(n, marks=pytest.mark.slow if n >= QUICK else ()) for n in range(ALL)]
)
def test_any_history_ends_as_a_clean_ingest(seed, tmp_path):
    history = History(tmp_path, chance := random.Random(seed))
    for step in chance.sample(STEPS, len(STEPS)):
        print(step)  # pytest shows it if the test fails.
        getattr(history, step)()
    history.compare()
