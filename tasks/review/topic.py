"""A topic's posts, the best first, and what they have in common. Nothing here is tested."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from math import isnan, nan
from statistics import median
from typing import NamedTuple

import pandas as pd

from whattree.tasks.common.markup import TAGS, excerpt, without, without_sql
from whattree.tasks.common.spelling import fold, spellings_pattern
from whattree.tasks.findings import Corpus, adjusted_likes
from whattree.tasks.findings.advice.calendar import out_of_season
from whattree.tasks.review.competitors import Competitors
from whattree.tasks.search import posts_with
from whattree.tasks.store import Store

# These were set by eye.
SEVERAL = 3
"""Posts or authors that tie a subject to the topic."""
_AT_HOME = 0.2  # The share of a topic's posts from which a category is one of its own.
_IMPLIED = 0.5  # Of a store's posts. A word in so many is what the whole store is about.
_TITLED, _DWELT = 30, 10  # Posts that name it in the title, or dwell on it, to do without the rest.
_STANDS_IN = 0.4  # Of its titles, for a word to be another name of it.
_SHORT = 100  # Characters. So short a body dwells on whatever it mentions.
_OLD = 365  # Days before the store's newest post.
_BEST_SHARE, _FEWEST_BEST = 0.25, 5

_PAIRS = re.compile(r"(?=([\u3400-\u9fff]{2}))")
_WHERE = "SELECT post_id FROM posts WHERE post_id IN (SELECT unnest($ids)) AND "
_TITLING = _WHERE + "regexp_matches(title, $word)"
_DWELLING = f"""{_WHERE} (
    regexp_matches(concat(title, ' ', search_term), $word) OR length(body) <= {_SHORT}
    OR len(regexp_extract_all({without_sql("body", TAGS)}, $word)) > 1)
"""
_HEADED = f"""{_WHERE}
    regexp_matches(concat_ws(' ', title, search_term, array_to_string(hashtags, ' ')), $word)
"""
_TITLES = "SELECT post_id, title AS own_title, body FROM posts WHERE post_id IN (SELECT unnest($1))"
_TEXTS = """
    SELECT post_id, concat_ws(' ', title, body, array_to_string(hashtags, ' ')) FROM posts
    WHERE post_id IN (SELECT unnest($1))
"""
_FEATURES = """
    SELECT post_id, feature, family, place, what FROM features JOIN nodes USING (post_id, node_id)
    WHERE post_id IN (SELECT unnest($ids)) AND list_contains($families, family)
        AND ($places IS NULL OR list_contains($places::VARCHAR[], place))
    ORDER BY node_id, feature, family, place
"""


class TopicPost(NamedTuple):
    """A row of `Topic.posts`."""

    post_id: str
    title: str
    shown: str
    author: int
    multiple: float


class Use(NamedTuple):
    """A feature in one of a topic's posts, with its node's words."""

    post: TopicPost
    feature: str
    family: str
    place: str
    what: str


@dataclass
class Usage:
    """A feature, with a use for each post that has it: those in titles first, then the best."""

    feature: str
    family: str
    uses: list[Use]

    def __len__(self) -> int:
        return len(self.uses)

    @cached_property
    def ids(self) -> set[str]:
        return {use.post.post_id for use in self.uses}

    @cached_property
    def authors(self) -> int:
        return len({use.post.author for use in self.uses})

    @cached_property
    def multiple(self) -> float:
        """The median of its posts'."""
        known = [use.post.multiple for use in self.uses if not isnan(use.post.multiple)]
        return median(known) if known else nan

    def share_in(self, other: Usage) -> float:
        """Of its posts, those that have the other too."""
        return len(self.ids & other.ids) / len(self)


@dataclass
class Topic:
    """What a store holds on some words."""

    store: Store
    corpus: Corpus
    text: str
    parts: list[str]
    """What its posts were found by: those of its words that narrow the store."""
    category: str
    ids: list[str]
    """Every post that mentions it."""
    aside: Collection[str] = ()
    """Posts that are counted, but are no example."""

    @cached_property
    def words(self) -> list[str]:
        """The ways to name it. One character alone has too many senses."""
        words = [self.text, *(part for part in self.parts if len(part) > 1)]
        return words + self._stand_in(words)

    def _stand_in(self, words: list[str]) -> list[str]:
        """What its titles say instead of its name, and few others say: 发色 for 染发."""
        titles = [fold(title) for title in self.posts["title"]]
        titles = [title for title in titles if not any(fold(word) in title for word in words)]
        pairs = Counter(pair for title in titles for pair in set(_PAIRS.findall(title)))
        for pair, uses in pairs.most_common(1):
            if uses >= max(_STANDS_IN * len(self.posts), _DWELT):
                has = self.corpus.posts["title"].str.contains(pair, regex=False, na=False)
                return [pair] * bool(self.corpus.among(self.ids)[has].mean() > 1 / 2)
        return []

    @cached_property
    def posts(self) -> pd.DataFrame:
        """Those that dwell on it, by `multiple`: their likes over those expected. `shown` is
        the title, or the start of the body; `old` is the year of one that is old."""
        with self.store.connect() as con:
            ids = self.ids
            for part in self.parts:
                asked = {"ids": ids, "word": spellings_pattern(part)}
                for query, fewest in ((_TITLING, _TITLED), (_DWELLING, _DWELT)):
                    if len(found := con.execute(query, asked).fetchall()) >= fewest:
                        ids = [post for (post,) in found]
                        break
            texts = con.execute(_TITLES, [ids]).fetchall()
        shown = {
            post: excerpt(without(title or "").strip() or without(body or "", TAGS))
            for post, title, body in texts
        }
        posts = self.corpus.posts[
            ["post_id", "title", "likes", "floor", "url", "published"]
        ].assign(author=self.corpus.authors, multiple=adjusted_likes(self.corpus)["multiple"])
        posts = posts[self.corpus.among(ids)].set_index("post_id")
        age = pd.Timestamp(self.corpus.last_day or pd.NaT) - posts["published"]
        year = posts["published"].dt.year.astype("Int64").where(age.dt.days > _OLD)
        posts = posts.assign(shown=posts.index.map(shown), old=year)
        # A post of 9 likes where 1 was expected is no model, so rank by both.
        merit = posts["multiple"].rank().fillna(0) + posts["likes"].rank().fillna(0)
        return posts.iloc[(-merit).argsort(kind="stable")]

    @cached_property
    def dwelling(self) -> list[str]:
        """The ids of `posts`. Where few dwell on a word, only those whose title or tags have it."""
        ids = list(self.posts.index)
        with self.store.connect() as con:
            for part in self.parts:
                asked = {"ids": ids, "word": spellings_pattern(part)}
                if len(con.execute(_DWELLING, asked).fetchall()) < _DWELT:
                    ids = [post for (post,) in con.execute(_HEADED, asked).fetchall()]
        return ids

    @cached_property
    def best(self) -> pd.DataFrame:
        """The top quarter of `posts`."""
        top = self.posts.head(max(round(_BEST_SHARE * len(self.posts)), _FEWEST_BEST))
        return top[~top.index.isin(self.aside)]

    @cached_property
    def rows(self) -> list[TopicPost]:
        """`posts`, for going through one by one."""
        columns = self.posts[list(TopicPost._fields[1:])]
        return list(map(TopicPost._make, columns.itertuples(name=None)))

    @cached_property
    def tags(self) -> list[Use]:
        return self.features(["hashtag"])

    @cached_property
    def ours(self) -> dict[str, str]:
        """The folded text of each of `ids` whose account bears the name of `brands.own`."""
        own, posts = self.store.settings.brands.own, self.corpus.posts
        names = [fold(name).rstrip("?") for name in (own.name, *own.aliases)] if own else []
        accounts = posts["author_name"].dropna().unique() if names else ()
        # A short name is in other accounts' too: 半岛 in 上海半岛酒店.
        named = [each for each in accounts if fold(each) in names]
        named = named or [each for each in accounts if fold(each).startswith(names[0])]
        if not named:
            return {}
        ids = self.corpus.ids[posts["author_name"].isin(named) & self.corpus.among(self.ids)]
        with self.store.connect() as con:
            return {post: fold(text) for post, text in con.execute(_TEXTS, [list(ids)]).fetchall()}

    @cached_property
    def competitors(self) -> Competitors:
        return Competitors(self.store)

    def rival_of(self, post: str) -> str | None:
        """The competitor that a post's account or title names, unless the post is ours."""
        if post in self.ours or not self.store.settings.brands.competitors:
            return None
        accounts = self.corpus.posts["author_name"][self.corpus.among([post])].dropna()
        named = self.competitors.sentences(fold("\n".join([*accounts, self.posts["shown"][post]])))
        return named[0][2] if named else None

    def features(
        self,
        families: Collection[str],
        among: Iterable[TopicPost] | None = None,
        places: Collection[str] | None = None,
    ) -> list[Use]:
        """Those of these families in `posts`, or `among` some of them, the best post's first."""
        posts = {post.post_id: post for post in (self.rows if among is None else among)}
        found: dict[str, list[Use]] = {post: [] for post in posts}
        asked = {"ids": list(posts), "families": list(families), "places": places and list(places)}
        with self.store.connect() as con:
            for post, *named in con.execute(_FEATURES, asked).fetchall() if posts else ():
                found[post].append(Use(posts[post], *named))
        return [use for uses in found.values() for use in uses]

    def commonest(self, uses: Iterable[Use]) -> list[Usage]:
        """Those of most authors first. The topic's own words are left out, except as tags."""
        grouped: dict[tuple[str, str], list[Use]] = {}
        for use in uses:
            grouped.setdefault((use.feature, use.family), []).append(use)
        found = []
        for (feature, family), each in grouped.items():
            if family == "hashtag" or not self.is_named(feature):
                first: dict[str, Use] = {}
                for use in sorted(each, key=lambda use: use.place != "title"):
                    first.setdefault(use.post.post_id, use)
                found.append(Usage(feature, family, list(first.values())))
        return sorted(found, key=lambda usage: -usage.authors)

    def against_usual(self, usage: Usage) -> float:
        """Its posts' median multiple, over the topic's."""
        return float(usage.multiple / self.posts["multiple"].median())

    def is_in(self, text: str) -> bool:
        """Whether a text names it."""
        return any(fold(word) in fold(text) for word in self.words)

    def is_touched_by(self, text: str) -> bool:
        """Whether a text names it, or has two characters of its name: 屏幕使用时间 for 屏幕时间."""
        return self.is_in(text) or any(p in fold(text) for p in _PAIRS.findall(fold(self.text)))

    def is_named(self, feature: str) -> bool:
        """Whether a name is a piece of the topic's, or a theme's that lists it."""
        name = fold(feature)
        return any(name in word or word in name.split("、") for word in map(fold, self.words))

    def less_its_words(self, name: str) -> str:
        """What a narrower name adds to the topic's, folded."""
        name = fold(name)
        return next((name.replace(w, "") for w in map(fold, self.words) if w in name), name)

    def is_out_of_season(self, text: str) -> bool:
        """Whether it names a festival or a season that is not near, and that the topic does not."""
        today, knowledge = self.corpus.last_day, self.store.knowledge()
        late = out_of_season(text, today, knowledge) if today else None
        return bool(today and late and late.next and not out_of_season(self.text, today, knowledge))


def find_topic(text: str, store: Store, corpus: Corpus) -> Topic | None:
    """None if no post mentions it. A compound finds the posts that have all of its parts."""
    found, parts = posts_with(store, text), _parts(text, store)
    if len(parts) > 1:
        each = {part: posts_with(store, part) for part in parts}
        narrowing = [part for part in parts if len(each[part][0]) < _IMPLIED * len(corpus)]
        parts = narrowing if any(len(part) > 1 for part in narrowing) else parts
        shared = [set.intersection(*(each[part][side] for part in parts)) for side in (0, 1)]
        found = found[0] | shared[0], found[1] | shared[1]
        # The last word of a compound says what kind of thing it is.
        if not found[0] and len(parts[-1]) > 1:
            parts, found = parts[-1:], each[parts[-1]]
    else:
        parts = [text]
    anywhere, firm = found
    # Popular tags are put on posts of every kind, so a tag alone counts only in a category
    # whose posts speak of the topic or show it.
    categories = corpus.posts["category"]
    voters = categories[corpus.among(firm if len(firm) >= SEVERAL else anywhere)]
    if voters.empty:
        return None
    category, shares = str(voters.mode().iloc[0]), voters.value_counts(normalize=True)
    at_home = categories.isin([category, *shares.index[shares >= _AT_HOME]])
    ids = sorted(anywhere & {*firm, *corpus.ids[at_home]})
    return Topic(store, corpus, text, parts, category, ids)


def _parts(text: str, store: Store) -> list[str]:
    knowledge, folded = store.knowledge(), fold(text.strip())
    if folded in knowledge.lexicon.senses:
        return [text]
    parts = (folded[start:end] for start, end in knowledge.segmenter.spans(folded, guess=True))
    return [part for part in parts if part.isalnum() and part not in knowledge.lists["empty_words"]]
