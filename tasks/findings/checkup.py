"""The check-up: what these posts can show, where they mislead, and what to collect next."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Literal

import numpy as np
import pandas as pd

from whattree.tasks.common.wording import Wording
from whattree.tasks.findings.arrays import rows_of
from whattree.tasks.findings.breakouts import breakouts
from whattree.tasks.findings.controls import age_days
from whattree.tasks.findings.corpus import SAVES_PER_LIKE, Corpus, Source, load_corpus, stored_list
from whattree.tasks.findings.groups import examples
from whattree.tasks.findings.hits import hits, smallest_effect
from whattree.tasks.findings.listing import as_listing, filter_notes
from whattree.tasks.findings.periods import (
    RECENT_WEEKS,
    SURVIVOR_SHARE,
    comparable,
    first_day,
    split,
)
from whattree.tasks.findings.rates import definitions, post_measures
from whattree.tasks.findings.study import FEW_POSTS, study
from whattree.tasks.findings.trends import trends

say = Wording("findings")

Grade = Literal["yes", "partly", "no"]
COMMON = ("feature", "family", "place", "posts", "authors", "share", "median_likes", "examples")

# The thresholds below word the check-up and decide no test. All were set by eye.
_FOLLOWERS_KNOWN = 0.8  # The share of posts with a follower count that is as good as all.
_FEW_FOLLOWERS_KNOWN = 0.001  # And the share that is as good as none.
_LEAST_REPEAT_AUTHORS = 5  # To judge breakouts by authors' other posts.
_YOUNG_DAYS = 3  # Until then, a post's counts are still growing fast.
_UNTESTABLE_EFFECT = 20  # A smallest multiplier above this is not worth quoting.
_POSTS_FOR_TOP_AUTHOR = 10  # Among fewer, any author has a large share.
# What a question needs for "partly", and for "yes".
_EFFECT_NEEDED = (6, 2)  # The smallest multiplier that can be found, at most.
_POSTS_NEEDED = {
    "confirmed": (500, 2000),
    "trends": (150, 800),
    "covers": (150, 1500),
    "saves": (150, 1500),
}
# A bias is named when its fact is above this: a share of the posts, but for the last four.
_BIAS_LIMITS = {
    **{"searched": 0.3, "viral": 0.5, "survivors": SURVIVOR_SHARE, "once": 0.5, "young": 0.05},
    **{"unnamed": 0.1, "floors": 0.05, "uncounted": 0.05, "undated": 0.05, "no_body": 0.05},
    **{"uncollected": 0.1, "months": 9, "engines": 1, "reposts": 0, "reused_covers": 0},
}
_TOP_AUTHOR_LIMIT = 0.25


@dataclass(frozen=True)
class Ability:
    """One kind of question, and whether these posts can answer it."""

    key: str
    """`hits`, `confirmed`, `trends`, `covers`, `saves` or `breakouts`."""
    question: str
    answer: Grade
    why: str


@dataclass(frozen=True)
class Checkup:
    """Sentences are in the language asked for. Reposts are not among `posts`."""

    posts: int
    reposts: int
    authors: int
    first_day: date | None
    last_day: date | None
    median_likes: float | None
    smallest_effect: float | None
    """The multiplier of likes that a feature of one post in twenty needs to be found."""
    too_few: bool
    headline: str
    can_show: tuple[Ability, ...]
    biases: tuple[str, ...]
    collect_next: tuple[str, ...]
    definitions: tuple[str, ...]

    def rows(self) -> list[dict[str, str]]:
        """The whole of it as rows of `section` and `text`, with an `answer` where there is one."""
        return [
            {"section": "summary", "answer": "", "text": self.headline},
            *(
                {"section": "can show", "answer": a.answer, "text": f"{a.question} {a.why}"}
                for a in self.can_show
            ),
            *({"section": "bias", "answer": "", "text": text} for text in self.biases),
            *({"section": "collect", "answer": "", "text": text} for text in self.collect_next),
        ]


def checkup(store: Source, *, category: str | None = None, lang: str = "zh") -> Checkup:
    """What to know about these posts before reading any finding."""
    whole = load_corpus(store)
    return whole.stored(("checkup", category, lang), lambda: _checkup(whole, category, lang))


def _checkup(whole: Corpus, category: str | None, lang: str) -> Checkup:
    corpus = whole.in_category(category)
    facts = _facts(corpus)
    lists = _lists(whole, category)
    answers = _answers(facts, {key for key, rows in lists.items() if len(rows)})
    effect, posts = facts["effect"], corpus.posts
    size = "too_few" if answers["hits"] == "no" else "enough"
    headline = say(f"checkup.{size}" if len(corpus) else "notes.no_posts", lang, **facts)
    whys = {key: _why(key, facts, lists[key], lang) for key in answers}
    if len(corpus) and np.isnan(effect):  # The list knows best why nothing could be tested.
        whys["hits"] = " ".join(hits(corpus, lang=lang).attrs["notes"])
    lacking = [key for key, answer in answers.items() if answer != "yes"]
    if "confirmed" in lacking and "breakouts" in lacking:
        # Both ask for follower counts; where those are there, only more posts are missing.
        lacking.remove("breakouts")
    elif "confirmed" in lacking:
        lacking[lacking.index("confirmed")] = "hits"
    if not facts["enough_authors"] and facts["posts"] >= FEW_POSTS:
        lacking = ["authors"]
    first = posts["published"].min()
    return Checkup(
        posts=len(corpus),
        reposts=len(corpus.reposts),
        authors=int(facts["authors"]),
        first_day=None if pd.isna(first) else first.date(),
        last_day=corpus.last_day,
        median_likes=float(posts["likes"].median()) if facts["counted"] else None,
        smallest_effect=None if np.isnan(effect) else effect,
        too_few=answers["hits"] == "no",
        headline=" ".join(filter_notes(whole, category, None, lang)) or headline,
        can_show=tuple(
            Ability(key, say(f"questions.{key}", lang), answer, whys[key])
            for key, answer in answers.items()
        ),
        biases=tuple(say(f"biases.{key}", lang, **facts) for key in _biases(facts)),
        collect_next=tuple(say(f"collect.{key}", lang) for key in dict.fromkeys(lacking)),
        definitions=tuple(definitions(corpus.settings, lang).values()),
    )


@stored_list
def common_features(store: Source, *, category: str | None = None, each: int = 5) -> pd.DataFrame:
    """The commonest features of each family: a description, which needs no test to be true."""
    corpus = load_corpus(store).in_category(category)
    rows = corpus.features.assign(posts=np.diff(corpus.matrix.indptr))
    rows = rows[rows["posts"] >= min(2, len(corpus)) + (not len(corpus))]
    rows = rows.sort_values("posts", ascending=False, kind="stable")
    rows = rows.drop_duplicates(["feature", "family"]).groupby("family").head(each)
    likes, described = corpus.posts["likes"], []
    for column, row in zip(rows.index, rows.to_dict("records"), strict=True):
        have = rows_of(corpus.matrix, column)
        row["authors"] = len(np.unique(corpus.authors[have]))
        row["share"] = len(have) / max(corpus.seen(row["place"]).sum(), len(have))
        row["median_likes"] = likes.iloc[have].dropna().median()
        described.append(row | {"examples": examples(corpus, have, likes.fillna(0).to_numpy())})
    return as_listing(pd.DataFrame(described), COMMON, [])


def _facts(corpus: Corpus) -> dict[str, float]:
    posts, total = corpus.posts, max(len(corpus), 1)
    sizes, named = np.bincount(corpus.authors), posts["author_id"].notna()
    tests, likes = study(corpus, "likes"), posts["likes"].dropna()
    collected = posts["collected"].dropna()
    viral = post_measures(corpus)["viral"].dropna()
    facts = {
        "posts": len(corpus),
        "reposts": len(corpus.reposts),
        "reused_covers": int(posts["reused_cover"].sum()),
        "authors": posts["author_id"].nunique(),
        "enough_authors": len(np.unique(corpus.authors)) >= corpus.settings.min_authors,
        "min_authors": corpus.settings.min_authors,
        "counted": len(likes),
        "uncounted": 1 - len(likes) / total,
        "effect": smallest_effect(tests) or np.nan,
        "repeat_posts": int(np.sum(sizes[sizes > 1])),
        "repeat_authors": int(np.sum(sizes > 1)),
        "once": (named & (sizes[corpus.authors] == 1)).sum() / total,
        "unnamed": (~named).sum() / total,
        "top_author": sizes.max(initial=0) / total,
        "followers": posts["followers"].notna().sum() / total,
        "covers": int(posts["seen_cover"].sum()),
        "no_body": (~posts["seen_body"]).sum() / total,
        "saved": int(np.sum(~np.isnan(corpus.outcome(SAVES_PER_LIKE)))),
        "searched": posts["search_term"].notna().sum() / total,
        "viral": viral.sum() / max(len(viral), 1),
        "young": np.sum((age_days(posts) < _YOUNG_DAYS) & posts["collected"].notna()) / total,
        "uncollected": 1 - len(collected) / total,
        "undated": posts["published"].isna().sum() / total,
        "floors": posts["floor"].sum() / total,
        "months": (collected.max() - collected.min()).days / 30.4 if len(collected) else 0,
        "engines": posts["engine"].nunique(),
        "now": 0,
        "before": 0,
        "survivors": 0,
    }
    if last := corpus.last_day:
        periods = split(corpus, first_day(last, RECENT_WEEKS), last)
        matched = comparable(periods, "text", tags=False)[0]
        facts["now"] = int(periods.recent[matched].sum())
        facts["before"] = len(matched) - facts["now"]
        facts["survivors"] = periods.survivors.mean()
    return facts


def _lists(whole: Corpus, category: str | None) -> dict[str, pd.DataFrame]:
    """What the list that answers each question holds, a row for each finding."""
    found = hits(whole, category=category)
    pictured = [hits(whole, category=category, place=place) for place in ("cover", "picture")]
    lists = {
        "hits": found,
        "confirmed": found[found["tier"] == "confirmed"],
        "trends": trends(whole, category=category),
        "covers": pd.concat(pictured),
        "saves": hits(whole, category=category, metric=SAVES_PER_LIKE),
    }
    lists = {key: rows.drop_duplicates("group_id") for key, rows in lists.items()}
    return lists | {"breakouts": breakouts(whole, category=category)}


def _answers(facts: dict[str, float], listed: set[str]) -> dict[str, Grade]:
    """No question whose list holds something is called unanswerable."""

    def grade(value: float, partly: float, yes: float) -> Grade:
        return "yes" if value >= yes else "partly" if value >= partly else "no"

    effect = facts["effect"]
    stronger = grade(-effect, *(-n for n in _EFFECT_NEEDED))
    if facts["counted"] < FEW_POSTS and "hits" not in listed:
        stronger = "no"
    testable = stronger != "no" or "hits" in listed
    sized = max(
        facts["repeat_posts"] - facts["repeat_authors"], facts["followers"] * facts["posts"]
    )
    small = grade(facts["followers"], _FEW_FOLLOWERS_KNOWN, _FOLLOWERS_KNOWN)
    if small == "no" and facts["repeat_authors"] >= _LEAST_REPEAT_AUTHORS:
        small = "partly"
    answers: dict[str, Grade] = {
        "hits": stronger,
        "confirmed": grade(sized * testable, *_POSTS_NEEDED["confirmed"]),
        "trends": grade(min(facts["now"], facts["before"]), *_POSTS_NEEDED["trends"]),
        "covers": grade(facts["covers"] * testable, *_POSTS_NEEDED["covers"]),
        "saves": grade(facts["saved"], *_POSTS_NEEDED["saves"]),
        "breakouts": small if facts["counted"] else "no",
    }
    if not facts["enough_authors"]:
        answers |= dict.fromkeys(("hits", "confirmed", "trends", "covers", "saves"), "no")
    return {
        k: "partly" if answer == "no" and k in listed else answer for k, answer in answers.items()
    }


def _why(key: str, facts: dict[str, float], rows: pd.DataFrame, lang: str) -> str:
    untestable = key == "hits" and not facts["effect"] < _UNTESTABLE_EFFECT and not len(rows)
    why = say(f"evidence.{'untestable' if untestable else key}", lang, **facts)
    if key != "breakouts" and not facts["enough_authors"]:
        return say("evidence.few_authors", lang, **facts)
    if not len(rows):
        return why
    context = int((~rows["advice"]).sum()) if "advice" in rows else 0
    key = "listed_with_context" if context else "listed"
    return say(f"evidence.{key}", lang, why=why, found=len(rows), context=context)


def _biases(facts: dict[str, float]) -> list[str]:
    if not facts["posts"]:
        return []
    limits = dict(_BIAS_LIMITS)
    if facts["followers"] >= _FOLLOWERS_KNOWN:
        del limits["once"]
    if facts["posts"] >= _POSTS_FOR_TOP_AUTHOR:
        limits["top_author"] = _TOP_AUTHOR_LIMIT
    return [key for key, limit in limits.items() if facts[key] > limit] + ["paid"]
