"""The accounts of a store, each post against its account's norm, and who is like whom."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from whattree.schemas.errors import UsageError
from whattree.tasks.common.markup import excerpt, tidy
from whattree.tasks.common.spelling import fold
from whattree.tasks.discovery.themes.space import unit_rows
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.findings.arrays import Bools, Floats, Sparse, column_sums, one_hot
from whattree.tasks.findings.controls import age_days
from whattree.tasks.findings.corpus import Corpus, Source, load_corpus
from whattree.tasks.findings.hits import hits
from whattree.tasks.findings.listing import shown_name
from whattree.tasks.findings.reactions import is_quiet
from whattree.tasks.findings.study import FEW_POSTS
from whattree.tasks.findings.timing import timing_hits
from whattree.tasks.store.scope import account_names

Row = dict[Any, Any]

# All were set by eye.
ENOUGH_POSTS = 5  # For a median to be worth quoting.
HABIT = 2  # Recent posts. Nobody is told to stop what they have stopped.
DID_WELL = 1.5  # Times its own account's norm.
SUBJECTS = ("theme", "topic", "product", "occasion", "activity", "hashtag", "phrase", "custom")
"""The families that say what a post is about."""
EXAMPLES = 3
_NEIGHBOURS = 10  # On each side in time, whose median is a post's norm: accounts change.
_CHANCE = 2  # Standard deviations of the difference of two Poisson counts.
_PROMOTED = 3  # Recent quiet posts, for an account's likes to be in doubt.
_SETTLED_DAYS = 3  # Until then a post's likes are still coming in.
_PEERS, _LEADERS = 6, 3  # The most alike, and then the most liked of the alike.
_NEARLY_AS_ALIKE = 0.6  # Of the likeness of the most alike account.
_SIZE_COST = 0.1  # Of likeness, for each factor of e between two accounts' followers.
_SAME_PLACE = 1  # More likeness, for an account in the same city: it has the same customers.
_AT_HOME = 0.15  # Of an account's posts, for a place to be its own.
_CHAIN = 4  # Characters. A shorter tag in a name is its trade: 美食.
DAY, YEAR = pd.Timedelta(days=1), pd.Timedelta(days=365)
_SILENT = YEAR  # An account that stopped this long before another is no peer.
_ONE_ACCOUNTS = 0.8  # A feature with more of its posts by one account is its signature.
_NARROW = """
    SELECT coalesce(merged_into, feature) FROM themes
    LEFT JOIN (FROM merges WHERE family = 'theme') USING (feature) WHERE breadth = 'narrow'
"""
_OPENINGS = "SELECT post_id, left(body, 200) FROM posts WHERE trim(title) = ''"
_TEXTS = """
    SELECT post_id, coalesce(title, '') AS title, coalesce(body, '') AS body,
        coalesce(array_to_string(hashtags, ' '), '') AS tags
    FROM posts WHERE post_id IN (SELECT unnest($1::VARCHAR[]))
"""


class AccountField:
    """A corpus seen account by account. Get one from `field_of`."""

    def __init__(self, corpus: Corpus, lang: str) -> None:
        if corpus.store is None:
            raise UsageError("Accounts are kept in a store, and this corpus has none.")
        self.corpus, self.lang = corpus, lang
        with corpus.store.connect() as con:
            self.names = account_names(corpus.store, con)
            self._openings = dict(con.execute(_OPENINGS).fetchall())
            self.narrow_themes = [name for (name,) in con.execute(_NARROW).fetchall()]

    def feature_name(self, feature: str, family: str) -> str:
        """What to call a feature."""
        return shown_name(feature, family, self.corpus.knowledge, self.lang)

    def name(self, author_id: str) -> str:
        """What to call an account."""
        return self.names.get(author_id) or author_id

    @cached_property
    def posts(self) -> pd.DataFrame:
        """The corpus's, with `usual_likes`, its likes `over_norm`, whether `settled`, and
        whether it `stands_out`: 2 likes against a norm of 5 is no more than chance. One that
        `did_well` stands out above, and is not `quiet`, as one that was promoted may be."""
        posts = self.corpus.posts
        usual = np.full(len(posts), np.nan)
        likes = posts["likes"].to_numpy()
        counted = posts[posts["likes"].notna()]
        for rows in counted.groupby("author_id").groups.values():
            if len(rows) > ENOUGH_POSTS // 2:
                usual[rows] = _median_of_neighbours(likes[rows])
        multiple = (1 + likes) / (1 + usual)
        settled = ~(age_days(posts) < _SETTLED_DAYS)
        stands_out = np.abs(likes - usual) > _CHANCE * np.sqrt(likes + usual)
        quiet = is_quiet(posts)
        did_well = stands_out & (multiple >= DID_WELL) & ~quiet
        posts = posts.assign(usual_likes=usual, over_norm=multiple, settled=settled)
        return posts.assign(stands_out=stands_out, quiet=quiet, did_well=did_well)

    @cached_property
    def recent_span(self) -> pd.Timedelta:
        """A year, so that seasons cancel out; or, of under a year and a half, the later half."""
        if self.corpus.last_day is None:
            return YEAR
        whole = pd.Timestamp(self.corpus.last_day) + DAY - self.posts["published"].min()
        return YEAR if whole >= 1.5 * YEAR else whole / 2

    @cached_property
    def spans_back(self) -> pd.Series:
        """Each post's age in recent spans. With no dates at all, every post is recent."""
        if last := self.corpus.last_day:
            return (pd.Timestamp(last) + DAY - self.posts["published"]) / self.recent_span
        return pd.Series(0.0, self.posts.index)

    @cached_property
    def recent(self) -> Bools:
        """Which posts are of the last span."""
        return (self.spans_back <= 1).to_numpy()

    @cached_property
    def promoted(self) -> list[str]:
        """The accounts with several recent quiet posts. No post of theirs is another's model."""
        counts = self.posts["author_id"][self.recent & self.posts["quiet"]].value_counts()
        return list(counts.index[counts >= _PROMOTED])

    def best(self, among: Bools | pd.Series, by: str) -> list[Row]:
        """The posts that are highest in a column, of those that could be models."""
        values = self.posts[by][among & ~self.posts["quiet"]].dropna()
        return [self.shown(row) for row in values.nlargest(EXAMPLES).index]

    def by(self, *author_ids: str) -> Bools:
        """Which posts are these accounts'."""
        return self.posts["author_id"].isin(author_ids).to_numpy()

    def number_of(self, given: str) -> int:
        """A post's row, from its id or a repost's, or from words of its title."""
        posts, reposts = self.posts, self.corpus.reposts
        given = dict(zip(reposts["post_id"], reposts["original"], strict=True)).get(given, given)
        found = np.flatnonzero(posts["post_id"] == given)
        if not len(found):
            found = np.flatnonzero([fold(given) in fold(title) for title in posts["title"]])
        if len(found) == 1:
            return int(found[0])
        if not len(found):
            raise UsageError("No post has the id {!r}, or those words in its title.", given)
        latest = "; ".join("{post_id} {name} {title}".format(**self.shown(n)) for n in found[-5:])
        raise UsageError(
            "{} titles hold {!r}. Give an id. The latest: {}", len(found), given, latest
        )

    def shown(self, row: int) -> Row:
        """A post, as results quote it. Its `over_norm` is the plain ratio that a reader expects."""
        post = self.posts.iloc[row]
        title = tidy(post["title"]).strip() or excerpt(self._openings.get(post["post_id"]) or "")
        author = post["author_id"] if pd.notna(post["author_id"]) else None
        numbers = ("published", "likes", "usual_likes", "url")
        told = {name: None if pd.isna(post[name]) else post[name] for name in numbers}
        return told | {
            "post_id": post["post_id"],
            "author_id": author,
            "name": author and self.name(author),
            "title": title,
            "likes": None if told["likes"] is None else int(told["likes"]),
            "over_norm": post["likes"] / told["usual_likes"] if told["usual_likes"] else None,
        }

    def texts(self, rows: Iterable[int]) -> pd.DataFrame:
        """The `title`, `body` and `tags` of some posts, by row."""
        ids = self.posts["post_id"][list(rows)]
        assert self.corpus.store
        with self.corpus.store.connect() as con:
            found = con.execute(_TEXTS, [list(ids)]).df()
        return found.set_index("post_id").loc[ids].set_axis(ids.index)

    @cached_property
    def tested(self) -> dict[tuple[str, str], Row]:
        """The findings that are advice, stronger or weaker, by feature and family."""
        if self.corpus.posts["likes"].count() < FEW_POSTS:
            return {}
        lists = (
            find(self.corpus, weaker=weaker, lang=self.lang)
            for find in (hits, timing_hits)
            for weaker in (False, True)
        )
        rows = (row for found in lists for row in found.to_dict("records") if row["advice"])
        return {(row["feature"], row["family"]): row for row in rows}

    @cached_property
    def is_tested(self) -> Bools:
        """Of the columns, those that lead a finding of `tested`."""
        names = self.corpus.features[["feature", "family"]].itertuples(index=False, name=None)
        return np.array([self.tested.get(n, {}).get("leads_group", False) for n in names], bool)

    def verdict(self, feature: str, family: str) -> Row:
        """A feature's `tier` and `likely_effect`; the tier is `described` where no test passed."""
        row = self.tested.get((feature, family), {})
        return {"tier": row.get("tier", "described"), "likely_effect": row.get("likely_effect")}

    @cached_property
    def widest(self) -> Bools:
        """Of the columns, each feature's one with most posts: all of the text, not the title."""
        sizes = self.corpus.features.assign(posts=column_sums(self.corpus.matrix))
        order = sizes.sort_values("posts", ascending=False, kind="stable")
        return ~order.duplicated(["feature", "family"]).sort_index().to_numpy()

    @cached_property
    def subjects(self) -> Sparse:
        """Posts by features of `SUBJECTS`, weighted by rarity: CSR, with rows of unit length."""
        corpus = self.corpus
        wanted = self.widest & corpus.features["family"].isin(SUBJECTS).to_numpy()
        matrix = corpus.matrix[:, np.flatnonzero(wanted)].tocsr()
        authors = one_hot(corpus.authors)
        uses, sizes = authors.T @ matrix, np.bincount(corpus.authors)
        habits = sparse.diags_array(1 / (sizes + ENOUGH_POSTS)) @ uses
        posts = column_sums(matrix)
        shared = uses.max(axis=0).toarray().ravel() <= _ONE_ACCOUNTS * posts
        rarity = np.log((len(corpus) + 1) / np.maximum(posts, 1)) * shared
        # What an account puts in most of its posts does little to tell them apart.
        telling = matrix - matrix.multiply(authors @ habits)
        return unit_rows(telling @ sparse.diags_array(rarity))

    @cached_property
    def _homes(self) -> dict[str, set[str]]:
        """Each account's named places: those in its name, and in many of its posts."""
        corpus, knowledge = self.corpus, self.corpus.knowledge
        places = corpus.features["feature"][self.widest & (corpus.features["family"] == "place")]
        places = places[[any(names_in(name, knowledge)) for name in places]]
        uses = (one_hot(corpus.authors).T @ corpus.matrix[:, places.index]).tocsr()
        sizes, homes = np.bincount(corpus.authors), {}
        for key, number in dict(zip(self.posts["author_id"], corpus.authors, strict=True)).items():
            if sizes[number] >= ENOUGH_POSTS:
                often = places[uses[[number]].toarray().ravel() >= _AT_HOME * sizes[number]]
                homes[key] = {*often, *(place for place in places if place in self.name(key))}
        return homes

    def _chain_of(self, author_id: str) -> list[str]:
        """The parts of an account's name with which it tags most of its posts: 半岛酒店."""
        features, rows = self.corpus.features, np.flatnonzero(self.by(author_id))
        usual = column_sums(self.corpus.matrix[rows]) > len(rows) / 2
        tags = features["feature"][usual & (features["family"] == "hashtag")]
        return [tag for tag in tags if len(tag) >= _CHAIN and tag in self.name(author_id)]

    def peers_of(self, author_id: str) -> list[str]:
        """Of the accounts that still post on alike subjects: the most alike, and the most liked."""
        table = (
            self.posts.assign(number=self.corpus.authors)
            .groupby("author_id")
            .agg(
                number=("number", "first"),
                posts=("post_id", "size"),
                followers=("followers", "median"),
                last=("published", "max"),
                likes=("likes", "median"),
            )
        )
        own = table.loc[author_id].to_dict()
        others = table[table["posts"] >= min(ENOUGH_POSTS, own["posts"])].drop(index=author_id)
        others = others[~(own["last"] - others["last"] > _SILENT)]
        others = others.drop(index=self.promoted, errors="ignore")
        for chain in self._chain_of(author_id):  # A sister is no rival.
            others = others[np.array([chain not in self.name(key) for key in others.index], bool)]
        profiles = unit_rows(one_hot(self.corpus.authors).T @ self.subjects)
        alike = (profiles[others["number"].to_numpy()] @ profiles[[own["number"]]].T).toarray()
        apart = np.abs(np.log1p(others["followers"]) - np.log1p(own["followers"])).fillna(0)
        home = self._homes.get(author_id, set())
        nearby = np.array([not home.isdisjoint(self._homes.get(key, ())) for key in others.index])
        least, alike = (
            _NEARLY_AS_ALIKE * alike.max(initial=0),
            alike.ravel() * (1 + _SAME_PLACE * nearby),
        )
        others = others.assign(alike=alike, score=alike * np.exp(-_SIZE_COST * apart))
        others = others[others["alike"] > least]
        nearest = others["score"].nlargest(_PEERS).index
        ahead = others[(others["likes"] > own["likes"]) & (others["posts"] >= 2 * ENOUGH_POSTS)]
        return [*nearest, *ahead["likes"].drop(nearest, errors="ignore").nlargest(_LEADERS).index]


def field_of(source: Source, lang: str) -> AccountField:
    """The field of a store or a corpus, made once for each corpus."""
    corpus = load_corpus(source)
    return corpus.keep(("field", lang), lambda: AccountField(corpus, lang))


def median_of(values: pd.Series, least: int = 1) -> float | None:
    """None where fewer than `least` are known."""
    return float(values.median()) if values.count() >= least else None


def _median_of_neighbours(values: Floats) -> Floats:
    padded = np.pad(values, _NEIGHBOURS, constant_values=np.nan)
    windows = np.lib.stride_tricks.sliding_window_view(padded, 2 * _NEIGHBOURS + 1)
    # np.nanmedian gives the same, in ten times as long for arrays this small.
    ranked = np.sort(np.delete(windows, _NEIGHBOURS, axis=1))
    rows, known = np.arange(len(values)), np.sum(~np.isnan(ranked), axis=1)
    return np.asarray((ranked[rows, (known - 1) // 2] + ranked[rows, known // 2]) / 2)
