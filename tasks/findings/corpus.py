"""A store's posts and features in memory, loaded once for any number of findings."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import wraps
from inspect import signature
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whattree.schemas.errors import UsageError
from whattree.schemas.post import COUNTS
from whattree.schemas.settings.findings import FindingsSettings
from whattree.schemas.tables.covers import REUSED_COVERS
from whattree.schemas.tables.findings import METRICS, PAST_FINDINGS
from whattree.tasks.common.markup import TAGS, without_sql
from whattree.tasks.common.reposts import originals
from whattree.tasks.common.spelling import fold
from whattree.tasks.findings.arrays import Bools, Floats, Ints, Sparse, codes, rows_of
from whattree.tasks.findings.matrix import COVERS, load_matrix
from whattree.tasks.knowledge import Knowledge, load_knowledge
from whattree.tasks.knowledge.categories import category_meant
from whattree.tasks.store import Store
from whattree.tasks.store.staleness import READERS, findings_cache

T = TypeVar("T")
Lister = TypeVar("Lister", bound=Callable[..., pd.DataFrame])

INTERACTIONS = ["likes", "collects", "comments", "shares"]
SAVES_PER_LIKE = "saves_per_like"
_ON_DISK = "on disk"  # Kept under this key: the cache, and the corpus's name in it.
_LEAST_FOR_RATIO = 20  # Likes and saves. The ratio of smaller counts is mostly noise.

# A place is `seen` where a feature could have been found there. A post without tags says
# something only if its export has tags at all.
_POSTS = rf"""
    WITH roots AS (
        SELECT post_id, bool_or(modality = 'image' AND media_index = 0) AS cover,
            count(*) FILTER (modality = 'image') AS pictures,
            bool_or(modality = 'video') AS video, bool_or(modality = 'audio') AS audio
        FROM nodes WHERE depth = 0 AND modality <> 'text' GROUP BY post_id
    ), plain AS (
        SELECT *, {without_sql("body", TAGS, gap="")} AS prose
        FROM posts
    )
    SELECT post_id, nullif(author_id, '') AS author_id, title, url, category, search_term,
        coalesce(published_approx, false) AS published_approx,
        author_name, post_type, engine, text_reader, media_reader, source,
        published_at::TIMESTAMP AS published, collected_at::TIMESTAMP AS collected,
        likes::DOUBLE AS likes, collects::DOUBLE AS collects, comments::DOUBLE AS comments,
        shares::DOUBLE AS shares, followers::DOUBLE AS followers,
        coalesce(len(floors), 0) > 0 AS floor,
        length(title) + length(trim(prose)) AS length, coalesce(len(hashtags), 0) AS tags,
        coalesce(pictures, 0) AS pictures,
        bool_or(title <> '') OVER export AS seen_title,
        bool_or(body <> '') OVER export AS seen_body,
        bool_or(coalesce(len(hashtags), 0) > 0 OR prose <> body) OVER export AS seen_hashtags,
        original NOT NULL AS reused_cover,
        coalesce(cover, false) AND NOT reused_cover AS seen_cover,
        coalesce(pictures, 0) > reused_cover::INTEGER AS seen_picture,
        coalesce(video, false) AS seen_video, coalesce(audio, false) AS seen_audio,
        hash(list_sort(list_distinct(list_transform(coalesce(hashtags, []), lambda t: lower(t)))))
            AS tag_set,
        left(title || prose, 1000) AS text
    FROM plain LEFT JOIN roots USING (post_id) LEFT JOIN ({READERS}) USING (post_id)
        LEFT JOIN ({REUSED_COVERS}) USING (post_id)
    WINDOW export AS (PARTITION BY source)
"""
# Only a post that shares its tags with another can be a repost, so only its text is fetched.
_WITH_TEXT = f"""
    SELECT * REPLACE (
        CASE WHEN count(*) OVER (PARTITION BY tag_set) > 1
        THEN text ELSE '' END AS text
    ) FROM ({_POSTS}) ORDER BY published NULLS LAST, post_id
"""
# What was found under an earlier name is scored under today's.
_PAST = """
    SELECT p.* REPLACE (coalesce(merged_into, p.feature) AS feature)
    FROM past_findings p LEFT JOIN merges m ON (m.family, m.feature) = (p.family, p.feature)
    WHERE m.family IS NULL OR merged_into NOT NULL
"""


@dataclass(frozen=True)
class Corpus:
    """Posts, oldest first and reposts left out, and which features each has.

    Every function of this package takes one in place of a store, and keeps its fits in it.
    """

    posts: pd.DataFrame
    """Times are local, without a zone."""
    matrix: Sparse
    """Posts by features, CSC, of ones."""
    features: pd.DataFrame
    """`feature`, `family` and `place` of each column."""
    reposts: pd.DataFrame
    """The posts left out, with the `original` that each repeats."""
    past: pd.DataFrame
    """The `past_findings` table, under the names that its features have now."""
    settings: FindingsSettings
    packs: Path
    """The store's own packs, which may name further categories."""
    store: Store | None = None
    """Where the posts' own words are, for evidence, and the settings that name the own brand."""
    _kept: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    def __len__(self) -> int:
        return len(self.posts)

    def keep(self, key: Hashable, make: Callable[[], T]) -> T:
        """`make()`, cached under `key` for the life of this corpus."""
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    def stored(self, key: Hashable, make: Callable[[], T]) -> T:
        """As `keep`, and on disk too if these are a store's posts or a named `part` of them.

        The key holds all that the value follows from besides the store, its packs and the
        settings of findings. The value holds no corpus.
        """
        if _ON_DISK not in self._kept:
            return self.keep(key, make)
        cache, name = self._kept[_ON_DISK]
        return self.keep(key, lambda: cache.keep((*name, key), make))

    def part(self, key: Hashable, make: Callable[[], Corpus]) -> Corpus:
        """As `keep`, for a corpus made from this one. Its fits are `stored` under the key."""
        part = self.keep(key, make)
        if _ON_DISK in self._kept:
            cache, name = self._kept[_ON_DISK]
            part.keep(_ON_DISK, lambda: (cache, (*name, key)))
        return part

    def where(self, wanted: Any) -> Corpus:
        """The posts that a mask picks, with the same columns."""
        rows = np.flatnonzero(np.asarray(wanted))
        if len(rows) == len(self):
            return self
        posts = self.posts.iloc[rows].reset_index(drop=True)
        # As objects: pandas boxes each id in a Python loop to match Arrow's strings.
        reposts = self.reposts[self.reposts["original"].astype(object).isin(posts["post_id"])]
        return replace(self, posts=posts, matrix=self.matrix[rows], reposts=reposts)

    def in_category(self, category: str | None) -> Corpus:
        if category is None:
            return self
        name = self.category_named(category)
        return self.part(("category", name), lambda: self.where(self.posts["category"] == name))

    def category_named(self, name: str) -> str:
        """The category of this name, in Chinese or English, or the only one with it in its name."""
        known = self.keep(
            "categories", lambda: [*map(str, self.posts["category"].dropna().unique())]
        )
        if name in known:
            return name
        return category_meant(name, known, self.knowledge)

    @property
    def knowledge(self) -> Knowledge:
        return self.keep("knowledge", lambda: load_knowledge(self.packs))

    @property
    def spellings(self) -> pd.Series:
        """Each column's feature, folded."""
        return self.stored("spellings", lambda: self.features["feature"].map(fold).astype("string"))

    @property
    def ids(self) -> NDArray[np.object_]:
        """Each post's id: (posts,)."""
        return self.keep("ids", lambda: self.posts["post_id"].to_numpy())

    def among(self, ids: Iterable[str]) -> Bools:
        """Whether each post is one of these: (posts,)."""
        rows = self.keep("rows", lambda: {post: row for row, post in enumerate(self.ids)})
        found = np.zeros(len(self), dtype=bool)
        found[[rows[post] for post in ids if post in rows]] = True
        return found

    @property
    def niches(self) -> Ints:
        """A number for each pair of category and search term: (posts,)."""
        return self.keep("niches", lambda: codes(self.posts["category"], self.posts["search_term"]))

    @property
    def authors(self) -> Ints:
        """A number for each author. Each post with no author gets its own."""
        return self.keep("authors", lambda: _author_numbers(self.posts["author_id"]))

    @property
    def last_day(self) -> date | None:
        """The day of the newest post. A date after the post was collected is a slip."""
        return self.keep("last day", lambda: _last_day(self.posts))

    def seen(self, place: str) -> Bools:
        """The posts in which a feature of this place could have been found."""
        columns = (self.posts[f"seen_{p}"].to_numpy(dtype=bool) for p in COVERS[place])
        return self.keep(("seen", place), lambda: np.any(list(columns), axis=0)).copy()

    def counts(self, metric: str) -> Floats:
        """A count for each post, or NaN. Engagement adds up the counts that are known."""
        if metric not in METRICS:
            raise UsageError("The metric is one of {}; not {!r}.", ", ".join(METRICS), metric)
        names = INTERACTIONS if metric == "engagement" else [metric]
        return self.posts[names].sum(axis=1, min_count=1).to_numpy(dtype=float)

    def outcome(self, metric: str) -> Floats:
        """What is regressed: the log of 1 + the count."""
        if metric == SAVES_PER_LIKE:
            ratio = self.outcome("collects") - self.outcome("likes")
            enough = self.counts("likes") + self.counts("collects") >= _LEAST_FOR_RATIO
            return np.where(enough & ~self.posts["floor"].to_numpy(dtype=bool), ratio, np.nan)
        return np.log1p(self.counts(metric))

    def column(self, feature: str, family: str, place: str | None = None) -> int | None:
        """A feature's column: for that place if it has one, else its commonest."""
        columns = self.keep("columns", lambda: _columns(self.features, self.matrix))
        return columns.get((feature, family, place), columns.get((feature, family)))

    def has(self, feature: str, family: str, place: str | None = None) -> Bools:
        """Whether each post has the feature: (posts,)."""
        found = np.zeros(len(self), dtype=bool)
        if (column := self.column(feature, family, place)) is not None:
            found[rows_of(self.matrix, column)] = True
        return found


Source = Store | Corpus


def load_corpus(source: Source) -> Corpus:
    """One version of a store. A corpus is returned as it is."""
    if isinstance(source, Corpus):
        return source
    cache, settings = findings_cache(source), source.settings.findings
    loaded = cache.keep("corpus", lambda: _load(source))
    past = cache.keep(
        ("past", source.manifest().files.get(PAST_FINDINGS.name)), lambda: _past(source)
    )
    corpus = Corpus(*loaded, past, settings, source.packs, source)
    corpus.keep(_ON_DISK, lambda: (cache, ()))
    return corpus


def stored_list(find: Lister) -> Lister:
    """For a list that readers ask for as it is: it is `stored` under its arguments."""

    @wraps(find)
    def kept(*arguments: Any, **options: Any) -> pd.DataFrame:
        asked = signature(find).bind(*arguments, **options)
        asked.apply_defaults()
        corpus = load_corpus(asked.arguments.pop("store"))
        key = (find.__name__, *asked.arguments.items())
        return corpus.stored(key, lambda: find(corpus, **asked.arguments)).copy()

    return cast("Lister", kept)


def _past(store: Store) -> pd.DataFrame:
    with store.connect() as con:
        return con.execute(_PAST).df()


def _load(store: Store) -> tuple[pd.DataFrame, Sparse, pd.DataFrame, pd.DataFrame]:
    """The first four fields of a `Corpus`."""
    settings = store.settings.findings
    with store.connect() as con:
        posts = con.execute(_WITH_TEXT).df()
        posts[list(COUNTS)] = posts[list(COUNTS)].astype(float)
        texts, tags = posts.pop("text").tolist(), codes(posts.pop("tag_set"))
        original = originals(texts, tags, settings.repost_similarity)
        repeats = original != np.arange(len(posts))
        reposts = posts[repeats].assign(original=posts["post_id"].to_numpy()[original[repeats]])
        posts = posts[~repeats].reset_index(drop=True)
        matrix, features = load_matrix(con, posts)
    # An author's follower count, read with any of their posts, says how big the account is.
    known = posts.groupby("author_id")["followers"].transform("median")
    posts["followers"] = posts["followers"].fillna(known)
    # Whatever its export or its tree says, a post was seen wherever it has a feature.
    for place in COVERS.keys() - {"text"}:
        posts[f"seen_{place}"] |= matrix @ (features["place"] == place).to_numpy(dtype=float) > 0
    posts["seen_text"] = posts["seen_title"] | posts["seen_body"]
    # Not those of pictures: their few things would each be explained away by their own number.
    counted = ~features["place"].isin(COVERS["picture"])
    posts["features"] = matrix @ counted.to_numpy(dtype=float)
    return posts, matrix, features, reposts


def _columns(features: pd.DataFrame, matrix: Sparse) -> dict[tuple[str | None, ...], int]:
    """By feature, family and place; and by the first two alone, the commonest."""
    order = np.argsort(-np.diff(matrix.indptr), kind="stable")[::-1]
    *name, place = (features[part].to_numpy()[order] for part in ("feature", "family", "place"))
    keys = chain(zip(*name, strict=True), zip(*name, place, strict=True))
    return dict(zip(keys, order.tolist() * 2, strict=True))


def _last_day(posts: pd.DataFrame) -> date | None:
    published = posts["published"]
    latest = posts["collected"].fillna(pd.Timestamp.now()) + pd.Timedelta(days=1)
    last = published[published <= latest].max()
    last = published.max() if pd.isna(last) else last
    return None if pd.isna(last) else last.date()


def _author_numbers(author_ids: pd.Series) -> Ints:
    numbers = pd.factorize(author_ids)[0].astype(np.int64)
    unknown = numbers < 0
    numbers[unknown] = numbers.max(initial=-1) + 1 + np.arange(unknown.sum())
    return numbers
