"""Made-up posts with known answers."""

import itertools
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from whattree.schemas.tables import TABLES
from whattree.tasks.findings import load_corpus
from whattree.tasks.store import Store

END = datetime(2026, 6, 28, 12, tzinfo=UTC)


class World:
    """Posts over 26 weeks whose likes depend on nothing but their author, until a test says so."""

    def __init__(self, root, posts=1200, authors=120, seed=0):
        self.root, self.n, self.rng = root, posts, np.random.default_rng(seed)
        self.author = self.rng.integers(authors, size=posts) if authors else np.arange(posts)
        self.reach = self.rng.normal(0, 0.8, self.author.max(initial=0) + 1)[self.author]
        self.age = self.rng.uniform(0, 181, posts)
        self.age[:1] = 0
        self.recent = self.age < 27.5
        self.level = 5 + self.reach + self.rng.normal(0, 0.6, posts)
        self.saved = self.rng.normal(-1, 0.3, posts)
        self.columns, self.features, self.covers = {}, [], np.zeros(posts, dtype=bool)
        for i in range(25):
            self.add(f"noise{i}", self.some(0.12))

    def some(self, chance):
        return self.rng.random(self.n) < chance

    def add(self, name, where, lift=1.0, family="hashtag", place="hashtags"):
        self.features.append((name, family, place, where))
        self.level = self.level + np.log(lift) * where
        return where

    def store(self):
        rows = [
            {
                "post_id": f"p{i}",
                "author_id": f"a{self.author[i]}",
                "published_at": END - timedelta(days=self.age[i]),
                "collected_at": END + timedelta(hours=1),
                "title": f"第{i}篇",
                "body": "正文",
                "hashtags": ["标签"],
                "category": "美食",
                "engine": "local",
                **{name: [] for name in ("search_terms", "keywords", "concepts")},
                "published_approx": False,
                "source": "made up",
                "engine_version": f"v{i}",
                "likes": int(np.exp(self.level[i])),
                "collects": int(np.exp(self.level[i] + self.saved[i])),
            }
            | {name: values[i] for name, values in self.columns.items()}
            for i in range(self.n)
        ]
        features = [
            {"post_id": f"p{i}", "node_id": "1", "feature": name, "family": family, "place": place}
            for name, family, place, where in self.features
            for i in np.flatnonzero(where)
        ]
        root = {"node_id": "1", "depth": 0, "modality": "image", "media_index": 0}
        nodes = [root | {"post_id": f"p{i}"} for i in np.flatnonzero(self.covers)]
        tables = {"posts": rows, "features": features, "nodes": nodes}
        store = Store(self.root)
        store.commit(
            {name: TABLES[name].from_dicts(rows) for name, rows in tables.items()},
            replaces={scope: [f"p{i}" for i in range(self.n)] for scope in ("post", "tree")},
        )
        return store

    def corpus(self):
        return load_corpus(self.store())

    def set(self, **columns):
        for name, values in columns.items():
            if isinstance(values, np.ndarray):
                values = values.tolist()
            self.columns[name] = values if isinstance(values, list) else [values] * self.n


@pytest.fixture
def world(tmp_path):
    numbers = itertools.count()
    return lambda **options: World(tmp_path / f"store{next(numbers)}", **options)
