"""The brands, their mentions and their posts, loaded once for every question about them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from whattree.schemas.errors import UsageError
from whattree.schemas.settings.brands import BrandSettings
from whattree.tasks.brands.matching import Matcher
from whattree.tasks.brands.mentions import Doubt, MentionReader
from whattree.tasks.brands.profiles import Profile, profiles
from whattree.tasks.comments.selection import AMONG, chosen_posts
from whattree.tasks.common.wording import Wording, join
from whattree.tasks.findings.hits import hits
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store import Store

say = Wording("brands")

_USUAL_NAME = 0.25  # Of the doubted posts, for a longer spelling to be offered. Set by eye.
_POSTS = f"""
SELECT post_id, author_id, coalesce(author_id, 'post ' || post_id) AS author, category, search_term,
       search_terms, CASE WHEN media_seen > 0 THEN coalesce(look, 'trees') END AS look,
       author_name, coalesce(likes, 0) AS likes,
       coalesce(likes, 0) + coalesce(collects, 0) + coalesce(comments, 0) + coalesce(shares, 0)
           AS engagement
FROM posts WHERE {AMONG} ORDER BY post_id
"""


@dataclass
class Study:
    """The analyst's own brand comes first."""

    store: Store
    knowledge: Knowledge
    profiles: list[Profile]
    matcher: Matcher
    mentions: pd.DataFrame
    posts: pd.DataFrame
    """Every post in the store, or on the topic, by id."""
    doubted: list[Doubt] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        return [profile.name for profile in self.profiles]

    @property
    def own(self) -> str:
        return self.profiles[0].name

    @cached_property
    def about(self) -> pd.DataFrame:
        """A row for each brand and post that mentions it, comments aside, or that it posted."""
        pairs = [self.mentions.loc[self.mentions["place"] != "comment", ["brand", "post_id"]]]
        for profile in self.profiles:
            posted = self.posts.index[self.posts["author_id"].isin(profile.accounts)]
            pairs.append(pd.DataFrame({"brand": profile.name, "post_id": posted}, dtype=object))
        rows = pd.concat(pairs).drop_duplicates().join(self.posts, on="post_id")
        accounts = {(p.name, account) for p in self.profiles for account in p.accounts}
        own = [pair in accounts for pair in zip(rows["brand"], rows["author_id"], strict=True)]
        rows["own_account"] = pd.Series(own, index=rows.index, dtype=bool).to_numpy()
        return rows.sort_values("likes", ascending=False, kind="stable").reset_index(drop=True)

    def owner(self, post: str) -> str | None:
        """The followed brand whose account posted it: one that is listed, or bears its name."""
        name, author = self.posts["author_name"][post], self.posts["author_id"][post]
        brands = [
            each.name for each in self.profiles if pd.notna(author) and author in each.accounts
        ]
        if pd.notna(name):
            least = self.store.settings.brands.threshold
            brands += [each.brand for each in self.matcher.find(name) if each.confidence >= least]
        return next(iter(brands), None)

    @cached_property
    def comparable(self) -> list[str]:
        """The brands with enough posts."""
        counts, least = self.about["brand"].value_counts(), self.store.settings.brands.min_posts
        return [name for name in self.names if counts.get(name, 0) >= least]

    @cached_property
    def hit_features(self) -> pd.DataFrame:
        """The features that go with more likes, in either tier, and are advice."""
        return hits(self.store).query("advice").drop_duplicates(["feature", "family"])

    def note(self, brand: str, lang: str) -> str | None:
        """Why a brand cannot be compared or its share misleads, and what was left out."""
        count = int((self.about["brand"] == brand).sum())
        doubts, notes = self.doubts(brand, lang), []
        if brand not in self.comparable:
            least = self.store.settings.brands.min_posts
            said = self.mentions[self.mentions["brand"] == brand]
            comments = len(said[["post_id", "comment_id"]].drop_duplicates())
            key = (
                "few" if count else "only_comments" if comments else "unsure" if doubts else "none"
            )
            notes.append(say(key, lang, brand=brand, posts=count, least=least, comments=comments))
        elif term := self.searched.get(brand):
            notes.append(say("searched", lang, brand=brand, term=term))
        return (" " * (lang == "en")).join(notes + doubts) or None

    def left_out(self, brand: str) -> dict[str | None, Doubt]:
        """The posts that do not count for a brand, each with its likeliest doubted mention."""
        counted = set(self.about.loc[self.about["brand"] == brand, "post_id"])
        doubts = (d for d in self.doubted if d.brand == brand and d.post_id not in counted)
        return {d.post_id: d for d in sorted(doubts, key=lambda doubt: doubt.confidence)}

    def doubts(self, brand: str, lang: str) -> list[str]:
        """How many posts were left out for doubt, and how to count them."""
        if not (doubts := self.left_out(brand).values()):
            return []
        such_as = join([*dict.fromkeys(f"“{doubt.words}”" for doubt in doubts)][:3], lang)
        least = min(doubt.confidence for doubt in doubts)
        said = [say("doubted", lang, brand=brand, posts=len(doubts), such_as=such_as, least=least)]
        ((name, posts),) = Counter(doubt.longer for doubt in doubts).most_common(1)
        if name.isalpha() and posts >= max(_USUAL_NAME * len(doubts), 2):
            said.append(say("fuller_name", lang, brand=brand, name=name))
        return said

    @cached_property
    def searched(self) -> dict[str, str]:
        """For each brand that a search term names, that term."""
        terms = sorted(self.posts["search_terms"].explode().dropna().unique())
        least = self.store.settings.brands.threshold
        return {f.brand: t for t in terms for f in self.matcher.find(t) if f.confidence >= least}


@contextmanager
def mention_reader(store: Store) -> Iterator[tuple[list[Profile], MentionReader]]:
    """A reader for the brands in the store's settings. The model is used if it is the engine."""
    settings: BrandSettings = store.settings.brands
    if settings.own is None:
        raise UsageError(
            "Name your brand with --brand, or as brands.own in the store's settings.yaml. "
            "`whattree brands --show suggest` lists those that the posts name most."
        )
    knowledge = store.knowledge()
    known = profiles([settings.own, *settings.competitors], knowledge)
    with ExitStack() as stack:
        model = None
        if store.settings.uses_model:
            from whattree.tasks.model import ModelClient

            kept = store.root if store.exists() else None
            model = stack.enter_context(ModelClient(store.settings, kept))
        yield known, MentionReader(Matcher(known, knowledge), knowledge, settings.threshold, model)


def study_brands(store: Store, topic: str | None = None) -> Study:
    """Find the settings' brands in what is stored, or in the posts on a topic. Nothing is taken
    apart again."""
    ids = chosen_posts(store, topic, None, None)
    if ids == []:
        raise UsageError("No post is about {!r}. Try fewer words, or others.", topic)
    with mention_reader(store) as (known, reader), store.connect() as con:
        posts = con.execute(_POSTS, {"ids": ids}).df().set_index("post_id")
        mentions = reader.in_store(con, ids)
    return Study(store, reader.knowledge, known, reader.matcher, mentions, posts, reader.doubted)
