"""The Python API: the commands' results, as data frames."""

from __future__ import annotations

import importlib
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from whattree.schemas.errors import DamagedStoreError, UsageError
from whattree.schemas.tables import TABLES
from whattree.tasks.common.settings import load_settings
from whattree.tasks.store import Store
from whattree.tasks.store.catalog import refresh_catalog
from whattree.tasks.store.query import run_query
from whattree.tasks.store.staleness import warn_of_stale_views

if TYPE_CHECKING:
    import duckdb
    import pandas as pd

    from whattree.tasks.findings import Checkup

PathLike = str | os.PathLike[str]


class OpenStore:
    """A store. Each call sees its latest version. Each view is an attribute too: `store.posts`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.path = store.root

    def __repr__(self) -> str:
        return f"whattree.open({str(self.path)!r})"

    def __enter__(self) -> OpenStore:
        return self

    def __exit__(self, *_: object) -> None:
        """Nothing is held open between calls."""

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name not in TABLES:
            raise AttributeError(name)
        return self.view(name)

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *TABLES})

    def connect(self) -> duckdb.DuckDBPyConnection:
        """A DuckDB connection with the views, fixed at the present version."""
        return self._store.connect()

    def sql(self, query: str, parameters: Sequence[Any] | None = None) -> pd.DataFrame:
        """The result of a read-only query; `?` takes the next of `parameters`."""
        warn_of_stale_views(self._store, query)
        with self.connect() as con:
            return run_query(con, query, parameters).df()

    def view(self, name: str) -> pd.DataFrame:
        """A whole view, such as `posts` or `nodes`."""
        if name not in TABLES:
            raise UsageError(f"There is no view {name!r}. The views are: {', '.join(TABLES)}.")
        return self.sql(f'FROM "{name}"')

    def tree(self, post_id: str) -> dict[str, Any]:
        """What `whattree tree --format json` prints."""
        from whattree.tasks.report.outline import outline, stored_analysis

        knowledge = self._store.knowledge()
        return outline(stored_analysis(self._store, post_id, knowledge), knowledge)

    def hits(self, **options: Any) -> pd.DataFrame:
        """As `whattree hits`: `category`, `family`, `metric`, `all`."""
        return _findings().hits(self._store, **options)

    def trends(self, **options: Any) -> pd.DataFrame:
        """As `whattree trends`: `category`, `family`, `as_of`, `weeks`, `all`."""
        return _findings().trends(self._store, **options)

    def combos(self, **options: Any) -> pd.DataFrame:
        """As `whattree combos`."""
        return _findings().combos(self._store, **options)

    def openings(self, **options: Any) -> pd.DataFrame:
        """As `whattree openings`."""
        return _findings().openings(self._store, **options)

    def saves(self, **options: Any) -> pd.DataFrame:
        """As `whattree saves`."""
        return _findings().saves(self._store, **options)

    def breakouts(self, **options: Any) -> pd.DataFrame:
        """As `whattree breakouts`."""
        return _findings().breakouts(self._store, **options)

    def rates(self, **options: Any) -> pd.DataFrame:
        """As `whattree rates`."""
        return _findings().rates(self._store, **options)

    def scorecard(self, **options: Any) -> pd.DataFrame:
        """As `whattree scorecard`."""
        return _findings().scorecard(self._store, **options)

    def commenters(self, topic: str | None = None, **options: Any) -> pd.DataFrame:
        """As `whattree commenters`: `post`, `category`."""
        from whattree.tasks.comments.commenters import commenters

        return commenters(self._store, topic, **options)

    def checkup(self, **options: Any) -> Checkup:
        """As `whattree checkup`."""
        from whattree.tasks.ops.status import checkup

        return checkup(self._store, **options)

    def search(self, query: str, **options: Any) -> pd.DataFrame:
        """As `whattree search`: `meaning`, `limit`, `category`, `kind`, `modality`."""
        import pandas as pd

        from whattree.tasks.search import search

        return pd.DataFrame(search(self._store, query, **options))

    def curate(self, *, apply: bool = False) -> pd.DataFrame:
        """As `whattree curate`."""
        import pandas as pd

        from whattree.tasks.curate import curate
        from whattree.tasks.ingest.refresh import refresh

        rows = curate(self._store, apply=apply)
        if apply:
            refresh(self._store)
        return pd.DataFrame(rows)

    def rebuild(
        self,
        *,
        dry_run: bool = False,
        media: bool | None = None,
        engine: str | None = None,
        budget: float | None = None,
    ) -> pd.DataFrame:
        """As `whattree rebuild`: make again whatever is stale or damaged, or only list it."""
        import pandas as pd

        from whattree.flows.ingest import rebuild
        from whattree.tasks.ingest.rebuild import Item, rehearse_rebuild

        flags = {"media": media, "engine": engine, "model.budget": budget}
        store = Store(self.path, load_settings(self.path, flags))
        return pd.DataFrame((rehearse_rebuild if dry_run else rebuild)(store), columns=Item._fields)

    def brands(
        self,
        brand: Any = None,
        competitors: Sequence[Any] | None = None,
        *,
        show: str = "share",
        lang: str = "zh",
    ) -> pd.DataFrame:
        """As `whattree brands`. A brand is a name, or a mapping as in the settings."""
        from whattree.tasks.brands import brand_view

        flags = {"brands.own": brand, "brands.competitors": competitors}
        return brand_view(Store(self.path, load_settings(self.path, flags)), show, lang)

    def ask(
        self, question: str, *, post: str | None = None, persona: str | None = None
    ) -> dict[str, Any]:
        """What `whattree ask --format json` prints."""
        from whattree.schemas.asking import Question
        from whattree.tasks.asking import Asker

        with Asker(self.path, self._store.settings) as asker:
            return asker.ask(Question(question, post, persona)).model_dump()

    def review(self, source: PathLike, **options: Any) -> dict[str, Any]:
        """What `whattree review --format json` prints, for a draft, a picture or a post's id."""
        from whattree.tasks.review.run import review

        return review(os.fspath(source), self.path, **options)

    def brief(self, topic: str, **options: Any) -> dict[str, Any]:
        """What `whattree brief --format json` prints."""
        from whattree.tasks.brief.plan import brief

        return brief(topic, self._store, **options)

    def report(self, out: PathLike, lang: str = "zh") -> Path:
        """Write the HTML report, and return its path."""
        from whattree.tasks.report import write_report

        write_report(self._store, Path(out), lang=lang)
        return Path(out)


def open_store(path: PathLike | None) -> OpenStore:
    """See `whattree.open`."""
    store = Store.existing(_root(path))
    with suppress(DamagedStoreError):  # `rebuild` must be within reach; any query says it too.
        refresh_catalog(store)
    return OpenStore(store)


def ingest_into(
    paths: Sequence[PathLike], path: PathLike | None, settings: Mapping[str, Any]
) -> OpenStore:
    """See `whattree.ingest`."""
    from whattree.flows.ingest import ingest

    store = Store(_root(path), load_settings(_root(path), settings))
    ingest([Path(each) for each in paths], store)
    return OpenStore(store)


def _findings() -> ModuleType:
    return importlib.import_module("whattree.tasks.findings")


def _root(path: PathLike | None) -> Path:
    return Path(path or os.environ.get("WHATTREE_STORE") or "whattree-store").expanduser()
