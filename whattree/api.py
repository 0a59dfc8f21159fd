"""The Python API: the commands' results, as data frames.

Each method imports its own job, so that opening a store stays quick.
"""

from __future__ import annotations

import logging
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whattree.schemas.errors import DamagedStoreError, UsageError
from whattree.schemas.tables import TABLES
from whattree.tasks.common.settings import load_settings
from whattree.tasks.store import Store
from whattree.tasks.store.catalog import refresh_catalog
from whattree.tasks.store.query import interruptible, run_query
from whattree.tasks.store.staleness import warn_of_stale_views

if TYPE_CHECKING:
    import duckdb
    import pandas as pd
    from PIL.Image import Image

    from whattree.tasks.findings import Checkup

log = logging.getLogger(__name__)

PathLike = str | os.PathLike[str]


class OpenStore:
    """A store. Each call sees its latest version. Each view is an attribute too: `store.posts`.

    Methods give what the command of the same name prints. `category` is a name in either language,
    and `lang` is `zh` or `en`. A list's `attrs["notes"]` says why it is short.
    """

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

    def scoped(
        self,
        *,
        account: str | Sequence[str] = (),
        category: str | None = None,
        theme: str | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
    ) -> OpenStore:
        """The same store, showing only these posts to every view and method. It is for reading.

        An `account` or a `theme` may be named by a part of its name.
        """
        from whattree.tasks.store.scope import scoped

        return OpenStore(
            scoped(
                self._store,
                account=account,
                category=category,
                theme=theme,
                since=since,
                until=until,
            )
        )

    def connect(self) -> duckdb.DuckDBPyConnection:
        """A DuckDB connection with the views, fixed at the present version."""
        return self._store.connect()

    def sql(self, query: str, parameters: Sequence[Any] | None = None) -> pd.DataFrame:
        """The result of a read-only query; `?` takes the next of `parameters`."""
        warn_of_stale_views(self._store, query)
        with self.connect() as con, interruptible(con):
            return run_query(con, query, parameters).df()

    def view(self, name: str) -> pd.DataFrame:
        """A whole view, such as `posts` or `nodes`."""
        if name not in TABLES:
            raise UsageError("There is no view {!r}. The views are: {}.", name, ", ".join(TABLES))
        return self.sql(f'FROM "{name}"')

    def tree(self, post_id: str) -> dict[str, Any]:
        """What `whattree tree --format json` prints."""
        from whattree.tasks.report.outline import outline, stored_analysis

        knowledge = self._store.knowledge()
        return outline(stored_analysis(self._store, post_id, knowledge), knowledge)

    def hits(
        self,
        *,
        category: str | None = None,
        family: str | None = None,
        metric: str = "likes",
        all: bool = False,
        place: str | None = None,
        weaker: bool = False,
        about: str = "",
        lang: str = "zh",
    ) -> pd.DataFrame:
        """Features that go with stronger posts: confirmed ones, then leads.

        `metric` is `likes`, `collects`, `comments`, `shares` or `engagement`. `place` keeps those
        of the `title`, say, or the `cover`. `all` adds the rejected, each with its `reason`, and
        `weaker` lists what goes with weaker posts. `about` is your own topic: advice against it is
        given as context.
        """
        from whattree.tasks.findings.timing import hits_with_timing

        return hits_with_timing(
            self._store,
            category=category,
            family=family,
            metric=metric,
            all=all,
            place=place,
            weaker=weaker,
            about=about,
            lang=lang,
        )

    def trends(
        self,
        *,
        category: str | None = None,
        family: str | None = None,
        as_of: date | str | None = None,
        weeks: int = 4,
        all: bool = False,
        place: str | None = None,
        about: str = "",
        lang: str = "zh",
    ) -> pd.DataFrame:
        """Features whose share rose or fell in the last `weeks` up to `as_of`.

        `all` adds every other feature tested, with a `reason`.
        """
        from whattree.tasks import findings

        return findings.trends(
            self._store,
            category=category,
            family=family,
            as_of=as_of,
            weeks=weeks,
            all=all,
            place=place,
            about=about,
            lang=lang,
        )

    def themes(
        self, *, category: str | None = None, weeks: int = 4, lang: str = "zh"
    ) -> pd.DataFrame:
        """A map of the field: each theme's size, typical likes, direction and typical titles.

        It describes; `tier` and `trend_passed` say where a test has passed too.
        """
        from whattree.tasks import findings

        return findings.themes(self._store, category=category, weeks=weeks, lang=lang)

    def covers(
        self, *, category: str | None = None, weeks: int = 4, lang: str = "zh"
    ) -> pd.DataFrame:
        """The cover styles, described as `themes` describes themes."""
        from whattree.tasks import findings

        return findings.cover_styles(self._store, category=category, weeks=weeks, lang=lang)

    def combos(
        self,
        *,
        category: str | None = None,
        family: str | None = None,
        metric: str = "likes",
        lang: str = "zh",
    ) -> pd.DataFrame:
        """Pairs of features that do better together than their parts predict."""
        from whattree.tasks import findings

        return findings.combos(
            self._store, category=category, family=family, metric=metric, lang=lang
        )

    def openings(
        self,
        *,
        category: str | None = None,
        family: str | None = None,
        metric: str = "likes",
        weeks: int = 4,
        all: bool = False,
        about: str = "",
        lang: str = "zh",
    ) -> pd.DataFrame:
        """Hits that few posts of the last `weeks` use yet. `all` adds those that are no advice."""
        from whattree.tasks import findings

        return findings.openings(
            self._store,
            category=category,
            family=family,
            metric=metric,
            weeks=weeks,
            all=all,
            about=about,
            lang=lang,
        )

    def saves(
        self,
        *,
        category: str | None = None,
        family: str | None = None,
        likes: bool = False,
        lang: str = "zh",
    ) -> pd.DataFrame:
        """What earns saves rather than likes; with `likes`, the reverse."""
        from whattree.tasks import findings

        return findings.saves(self._store, category=category, family=family, likes=likes, lang=lang)

    def breakouts(self, *, category: str | None = None, lang: str = "zh") -> pd.DataFrame:
        """Strong posts by small accounts, with the hits that each has."""
        from whattree.tasks import findings

        return findings.breakouts(self._store, category=category, lang=lang)

    def templates(
        self,
        template: str | None = None,
        *,
        kind: str | None = None,
        category: str | None = None,
        metric: str = "likes",
        lang: str = "zh",
    ) -> pd.DataFrame:
        """What many authors reuse, and how it did; given one `template`, each of its uses.

        `kind` keeps a title's `frame`, a title that is a `copy`, or a body's `outline`.
        """
        from whattree.tasks import findings

        if template is None:
            return findings.templates(
                self._store, kind=kind, category=category, metric=metric, lang=lang
            )
        return findings.template_uses(
            self._store, template, kind=kind, category=category, metric=metric, lang=lang
        )

    def accounts(self, names: str | Sequence[str] = (), *, lang: str = "zh") -> pd.DataFrame:
        """Every account; or each of `names` beside the others, or if alone beside alike ones."""
        from whattree.tasks.accounts import accounts

        return accounts(self._store, names, lang=lang)

    def flops(
        self, posts: str | Sequence[str], *, peers: Sequence[str] = (), lang: str = "zh"
    ) -> pd.DataFrame:
        """Each post, by id or words of its title, beside alike ones that did well."""
        from whattree.tasks.accounts import flops

        return flops(self._store, posts, peers=peers, lang=lang)

    def calendar(self, words: str | Sequence[str] = (), *, lang: str = "zh") -> pd.DataFrame:
        """When posts on each festival and season, or on each of `words`, start and peak."""
        from whattree.tasks.accounts import calendar

        return calendar(self._store, words, lang=lang)

    def rates(self, *, by: str = "category", lang: str = "zh") -> pd.DataFrame:
        """爆文率, 赞藏比 and CES, for all posts and `by` group."""
        from whattree.tasks import findings

        return findings.rates(self._store, by=by, lang=lang)

    def scorecard(self, *, as_of: date | str | None = None, lang: str = "zh") -> pd.DataFrame:
        """What was found as of a day, and whether it held on the posts published since."""
        from whattree.tasks import findings

        return findings.scorecard(self._store, as_of=as_of, lang=lang)

    def weekly_shares(
        self,
        features: pd.DataFrame | Iterable[tuple[str, ...]],
        *,
        category: str | None = None,
        as_of: date | str | None = None,
        weeks: int = 26,
    ) -> pd.DataFrame:
        """A row for each feature and week. `features` is rows of hits or trends, or tuples of
        (feature, family)."""
        from whattree.tasks import findings

        return findings.weekly_shares(
            self._store, features, category=category, as_of=as_of, weeks=weeks
        )

    def adjusted_likes(self, *, metric: str = "likes") -> pd.DataFrame:
        """Each post's count as a `multiple` of what was `expected` of such a post."""
        from whattree.tasks import findings

        return findings.adjusted_likes(self._store, metric=metric)

    def commenters(
        self,
        topic: str | None = None,
        *,
        post: str | None = None,
        category: str | None = None,
        lang: str = "zh",
    ) -> pd.DataFrame:
        """What commenters ask for, praise and object to: on a topic, one post, or all."""
        from whattree.tasks.comments.commenters import commenters

        return commenters(self._store, topic, post=post, category=category, lang=lang)

    def opinions(
        self,
        topic: str | None = None,
        *,
        post: str | None = None,
        category: str | None = None,
        lang: str = "zh",
    ) -> pd.DataFrame:
        """What each product is praised and faulted for, by authors and commenters."""
        from whattree.tasks.comments.word_of_mouth import word_of_mouth

        return word_of_mouth(self._store, topic, post=post, category=category, lang=lang)

    def checkup(self, *, category: str | None = None, lang: str = "zh") -> Checkup:
        """What these posts can and cannot show."""
        from whattree.tasks.ops.status import checkup

        return checkup(self._store, category=category, lang=lang)

    def search(
        self,
        query: str,
        *,
        meaning: bool = False,
        picture: bool = False,
        limit: int = 20,
        category: str | None = None,
        kind: str | None = None,
        modality: str | None = None,
        tags: bool = True,
    ) -> pd.DataFrame:
        """The element of each post that best matches: by its words, or by `meaning`.

        Without `tags`, words do not count inside a hashtag. With `picture`, the query is a
        picture's path or a description, and the covers most like it are listed.
        """
        import pandas as pd

        from whattree.tasks.search import search

        return pd.DataFrame(
            search(
                self._store,
                query,
                meaning=meaning,
                picture=picture,
                limit=limit,
                category=category,
                kind=kind,
                modality=modality,
                tags=tags,
            )
        )

    def define(
        self,
        name: str | None = None,
        *,
        like: Sequence[str] = (),
        unlike: Sequence[str] = (),
        right: Sequence[str] = (),
        wrong: Sequence[str] = (),
        picture: bool = False,
        remove: bool = False,
        engine: str | None = None,
        budget: float | None = None,
        limit: int = 5,
        lang: str = "zh",
    ) -> pd.DataFrame:
        """Count and test a feature of your own, given by examples. Calling it again adds to them.

        `right` and `wrong` are ids of posts. The one row has its counts, its test, and `limit`
        matches in each of `surest`, `doubtful` and `missed`. With no name, it lists them all.
        With `picture` it is sought in pictures, and an example is a description or a file's path.
        """
        from whattree.tasks.define import define

        return define(
            self._store,
            name,
            like=like,
            unlike=unlike,
            right=right,
            wrong=wrong,
            picture=picture,
            remove=remove,
            engine=engine,
            budget=budget,
            limit=limit,
            lang=lang,
        )

    def curate(self, *, apply: bool = False) -> pd.DataFrame:
        """Proposed changes to the vocabulary. Without `apply`, nothing changes."""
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
        from whattree.tasks.ingest.rebuild import Chore, rehearse_rebuild

        flags = {"media": media, "engine": engine, "model.budget": budget}
        store = Store(self.path, load_settings(self.path, flags))
        return pd.DataFrame(
            (rehearse_rebuild if dry_run else rebuild)(store), columns=Chore._fields
        )

    def brands(
        self,
        brand: Any = None,
        competitors: Sequence[Any] | None = None,
        *,
        show: str = "share",
        lang: str = "zh",
        topic: str | None = None,
    ) -> pd.DataFrame:
        """As `whattree brands`. A brand is a name, or a mapping as in the settings."""
        from whattree.tasks.brands import brand_view

        flags = {"brands.own": brand, "brands.competitors": competitors}
        return brand_view(Store(self.path, load_settings(self.path, flags)), show, lang, topic)

    def ask(
        self, question: str, *, post: str | None = None, persona: str | None = None
    ) -> dict[str, Any]:
        """What `whattree ask --format json` prints, but a `command` is named and not run."""
        from whattree.schemas.asking import Question
        from whattree.tasks.asking import Asker

        with Asker(self.path, self._store.settings) as asker:
            return asker.ask(Question(question, post, persona)).model_dump()

    def review(
        self,
        source: PathLike,
        *,
        intent: Mapping[str, str | None] | None = None,
        keywords: Sequence[str] = (),
        facts: PathLike | None = None,
        rules: Sequence[PathLike] = (),
        rubric: PathLike | None = None,
        against: PathLike | None = None,
        engine: str | None = None,
        lang: str = "zh",
    ) -> dict[str, Any]:
        """What `whattree review --format json` prints, for a draft, a picture or a post's id.

        `intent` may give the picture's `kind`, `purpose`, `focus`, `style` and what to `keep`.
        `against` is an earlier version. A model is asked only if `engine` is `model`.
        """
        from whattree.tasks.review.run import review

        return review(
            os.fspath(source),
            self.path,
            intent=intent,
            keywords=keywords,
            facts=_path(facts),
            rules=[Path(each) for each in rules],
            rubric=_path(rubric),
            against=os.fspath(against) if against else None,
            engine=engine,
            lang=lang,
        )

    def brief(
        self,
        topic: str,
        *,
        write: str | None = None,
        material: Sequence[PathLike] = (),
        facts: PathLike | None = None,
        lang: str = "zh",
    ) -> dict[str, Any]:
        """What `whattree brief --format json` prints. `write` names a form for a model to draft."""
        from whattree.tasks.brief.plan import brief

        files = [Path(each) for each in material]
        return brief(topic, self._store, write=write, material=files, facts=_path(facts), lang=lang)

    def teardown(
        self,
        posts: Sequence[str] = (),
        *,
        topic: str | None = None,
        category: str | None = None,
        top: int | None = None,
        out: PathLike | None = None,
        lang: str = "zh",
    ) -> list[dict[str, Any]]:
        """What `whattree teardown --format json` prints: each post's `points`, and those `shared`.

        `posts` are ids, links or titles. Without them, it is the `top` five most liked, on a
        `topic` or of all. `out` names an HTML page to write.
        """
        from whattree.tasks.teardown.run import teardown

        named = [posts] if isinstance(posts, str) else list(posts)
        return teardown(
            self._store, named, topic=topic, category=category, top=top, out=_path(out), lang=lang
        ).rows()

    def report(self, out: PathLike, lang: str = "zh", *, title: str | None = None) -> Path:
        """Write the HTML report, and return its path."""
        from whattree.tasks.report import write_report

        write_report(self._store, Path(out), lang=lang, title=title)
        return Path(out)

    def export(
        self, out: PathLike, *, views: Sequence[str] = (), query: str | None = None
    ) -> pd.DataFrame:
        """Write views or a query as a workbook (`.xlsx`), a `.csv` or a folder; list what went."""
        import pandas as pd

        from whattree.tasks.report.export import export

        return pd.DataFrame(export(self._store, Path(out), views=views, query=query))

    def picture(
        self, post_id: str, node_id: str = "1", *, cutout: bool = False, margin: float = 0.0
    ) -> Image:
        """A node's pixels, upright; by default, the whole cover.

        `cutout` makes all outside its mask transparent. `margin` is a share of its size.
        """
        from whattree.tasks.report.crops import node_picture
        from whattree.tasks.report.outline import stored_analysis

        analysis = stored_analysis(self._store, post_id, self._store.knowledge())
        return node_picture(analysis, node_id, self.path, masked=cutout, margin=margin)

    def teach(self, *, dry_run: bool = False, undo: bool = False, lang: str = "zh") -> pd.DataFrame:
        """Teach the local classifiers from the posts that a model has read; then `rebuild`.

        A dimension is `kept` if it agrees better with the model on unseen authors. `undo` deletes
        all that was taught.
        """
        from whattree.tasks.teach import teach

        return teach(self._store, dry_run=dry_run, undo=undo, lang=lang)

    def forget(self, *, posts: Collection[str] = (), authors: Collection[str] = ()) -> list[str]:
        """Remove posts, or authors by id or name, for good. The ids of the posts that went."""
        from whattree.tasks.ops.forget import forget

        if isinstance(posts, str) or isinstance(authors, str):
            raise UsageError('Give a list, as in forget(posts=["POST_ID"]).')
        return forget(self._store, posts, authors)


def open_store(path: PathLike | None) -> OpenStore:
    """See `whattree.open`."""
    store = Store.existing(_root(path))
    with suppress(DamagedStoreError):  # `rebuild` must be within reach; any query says it too.
        refresh_catalog(store)
    return OpenStore(store)


def ingest_into(
    paths: Sequence[PathLike | Iterable[PathLike]],
    path: PathLike | None,
    settings: Mapping[str, Any],
    retry: bool = False,
) -> OpenStore:
    """See `whattree.ingest`."""
    from whattree.flows.ingest import ingest

    store = Store(_root(path), load_settings(_root(path), settings))
    for line in ingest(list(_paths(paths)), store, retry=retry).notices():
        log.warning("%s", "".join(char if char.isprintable() else " " for char in line))
    return OpenStore(store)


def _paths(given: Iterable[object]) -> Iterator[Path]:
    for each in given:
        if isinstance(each, str | os.PathLike):
            yield Path(each)
        elif isinstance(each, Iterable) and not isinstance(each, bytes | Mapping):
            yield from _paths(each)
        else:
            raise UsageError(f"Give the paths of files or folders, not a {type(each).__name__}.")


def _path(given: PathLike | None) -> Path | None:
    return Path(given) if given else None


def _root(path: PathLike | None) -> Path:
    return Path(path or os.environ.get("WHATTREE_STORE") or "whattree-store").expanduser()
