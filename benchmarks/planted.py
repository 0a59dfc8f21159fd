"""Made-up posts whose hits and trends are known, among decoys that only look like them.

    python benchmarks/planted.py OUT [--seed 0] [--posts 5000] [--authors 600] [--null]

Writes OUT/posts.jsonl in the native format, and the answers in OUT/truth.json.

The posts span 26 weeks and four searches, and are all collected on the last day. Their text is
filler and their 400 hashtags are nonsense. Twenty tags multiply likes, and ten become likelier in
the last four weeks. No other tag does either, so listing one is a false discovery. `--null` plants
nothing and keeps the decoys.
"""

from __future__ import annotations

import argparse
import json
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.random import Generator

COLLECTED = datetime.fromisoformat("2026-06-28T23:59:00+08:00")
WEEKS, RECENT_WEEKS, TAGS = 26, 4, 400
HIT_LIFT = (1.5, 3.0)
RISE_RATIO = (2.0, 4.0)
# With fewer, the spammers' posts and the big accounts are no longer a small part of the corpus.
LEAST_POSTS, LEAST_AUTHORS = 500, 50

SEARCHES = pd.DataFrame(
    {"share": [0.36, 0.13, 0.25, 0.26], "log_likes": [0.6, -0.1, -0.3, -0.2]},
    index=["美食", "旅游", "家居", "穿搭"],
)
POPULAR, GROWING = "美食", "旅游"
PER_LIKE = {"collects": 0.45, "comments": 0.06, "shares": 0.08}


class Role(NamedTuple):
    tags: int
    ranks: range
    """Its tags' ranks by frequency. Rank 10 is in a tenth of the posts, and 300 in 0.6%."""
    looks_like: str = ""


ROLES = {
    "hit": Role(20, range(10, 300)),
    "rising": Role(10, range(20, 200)),
    "big accounts": Role(5, range(20, 150), "hit"),
    "popular search": Role(5, range(20, 150), "hit"),
    "long posts": Role(5, range(20, 150), "hit"),
    "passenger": Role(5, range(200, TAGS), "hit"),
    "growing search": Role(5, range(20, 100), "rising"),
    "one author's spam": Role(5, range(200, TAGS), "rising"),
}

# Characters of names, so that no pack knows a tag and no tag contains another.
TAG_CHARACTERS = list(
    "璞瑾瑜珂珩琮璋琨珉玦珞琦瑛璐璟瑄琰岑峤崧岱屹峪淇沅澧汐沁泓淞芷荃蘅菡芮荀桓楷榕槿"
)
FILLER = (
    ("上午", "午后", "傍晚", "那天", "随后", "眼下", "先前", "当时", "隔天", "起初"),
    ("路过", "走到", "绕过", "望着", "经过", "回到", "停在", "靠近", "离开", "来到"),
    ("门口", "路口", "楼下", "街角", "桥边", "巷尾", "对面", "坡上", "墙边", "树旁"),
)


def draw_tags(rng: Generator) -> pd.DataFrame:
    """A row a tag, commonest first: its `name`, `role`, and `size` (a planted multiplier, or 1)."""
    names: dict[str, None] = {}
    while len(names) < TAGS:
        names["".join(rng.choice(TAG_CHARACTERS, 5, replace=False))] = None
    tags = pd.DataFrame({"name": list(names), "role": "", "size": 1.0})
    for name, role in ROLES.items():
        unused = tags.index[tags["role"] == ""].intersection(role.ranks)
        tags.loc[rng.choice(unused, role.tags, replace=False), "role"] = name
    for name, bounds in (("hit", HIT_LIFT), ("rising", RISE_RATIO)):
        sizes = np.exp(rng.uniform(*np.log(bounds), ROLES[name].tags))
        tags.loc[tags["role"] == name, "size"] = sizes
    return tags


def draw_authors(rng: Generator, count: int) -> pd.DataFrame:
    """A row an author. All but `search`, their usual subject, are on a log scale."""
    return pd.DataFrame(
        {
            "search": rng.choice(SEARCHES.index, count),
            "reach": 0.6 * (rng.standard_normal(count) + rng.standard_exponential(count) - 1),
            "activity": rng.normal(0, 0.9, count),
            "activity_change": rng.normal(0, 0.8, count),
            "verbosity": rng.normal(0, 0.35, count),
        }
    )


def draw_posts(
    rng: Generator, count: int, authors: pd.DataFrame, tags: pd.DataFrame
) -> pd.DataFrame:
    """A row a post. `age` is in days, and `spam` is the rank of a tag that it spams, or -1."""
    spammed = tags.index[tags["role"] == "one author's spam"]
    spam_each = max(count // 200, 5)

    # Volume grows and swings, the searches' shares wander, and one quadruples at the end.
    wander = rng.normal(0, 0.05, (WEEKS, len(SEARCHES))).cumsum(axis=0)
    shares = pd.DataFrame(np.exp(wander), columns=SEARCHES.index) * SEARCHES["share"]
    shares.loc[WEEKS - RECENT_WEEKS :, GROWING] *= 4
    volume = np.linspace(1, 1.6, WEEKS) * rng.lognormal(0, 0.12, WEEKS)
    cells = shares.mul(volume / shares.sum(axis=1), axis=0).stack()
    sizes = rng.multinomial(count - spam_each * len(spammed), cells / cells.sum())

    rows = []
    for (week, search), size in zip(cells.index, sizes, strict=True):
        odds = np.exp(authors["activity"] + authors["activity_change"] * (week / WEEKS - 0.5))
        odds = odds.where(authors["search"] == search, 0.06 * odds)
        writers = rng.choice(authors.index, size, p=odds / odds.sum())
        rows += [(week, search, author, -1) for author in writers]
    for tag, author in zip(spammed, rng.permutation(authors.index), strict=False):
        weeks = rng.integers(WEEKS - RECENT_WEEKS, WEEKS, spam_each)
        rows += [(week, authors["search"][author], author, tag) for week in weeks]

    posts = pd.DataFrame(rows, columns=["week", "search", "author", "spam"])
    posts = posts.join(authors[["reach", "verbosity"]], on="author")
    posts["age"] = 7 * (WEEKS - posts["week"]) - rng.uniform(0.01, 6.95, count)
    posts["sentences"] = np.rint(14 * rng.lognormal(posts["verbosity"], 0.5)).clip(2, 110)
    posts["log_length"] = np.log(posts["sentences"]) - np.log(posts["sentences"]).mean()
    return posts


def tag_posts(rng: Generator, posts: pd.DataFrame, tags: pd.DataFrame) -> np.ndarray:
    """Which post has which tag, as booleans of shape (posts, tags)."""
    by_search = rng.lognormal(0, 0.4, (len(SEARCHES), TAGS))
    favourite = rng.random((posts["author"].max() + 1, TAGS)) < 8 / TAGS
    leaning = (
        by_search[SEARCHES.index.get_indexer(posts["search"])]
        * np.where(favourite[posts["author"]], 15, 1)
        * np.exp(0.5 * posts[["log_length"]].to_numpy())
    )
    decoys = {
        "big accounts": np.where(posts["reach"] >= posts["reach"].quantile(0.85), 25, 1),
        "popular search": np.where(posts["search"] == POPULAR, 40, 1),
        "growing search": np.where(posts["search"] == GROWING, 80, 1),
        "long posts": np.exp(1.8 * posts["log_length"].to_numpy()),
    }
    recent = posts["week"].to_numpy() >= WEEKS - RECENT_WEEKS
    hosts = iter(tags.index[tags["role"] == "hit"])
    has = np.zeros((len(posts), TAGS), dtype=bool)
    for rank, role, size in zip(tags.index, tags["role"], tags["size"], strict=True):
        odds = leaning[:, rank] * decoys.get(role, 1)
        chance = 1.7 / (rank + 8) * odds / odds.mean()  # Zipf's law
        if role == "rising":
            chance[recent] *= size
        has[:, rank] = (rng.random(len(posts)) < chance.clip(max=0.9)) | (posts["spam"] == rank)
    for rank in tags.index[tags["role"] == "passenger"]:
        has[:, rank] |= has[:, next(hosts)] & (rng.random(len(posts)) < 0.6)
    return has


def draw_metrics(
    rng: Generator, posts: pd.DataFrame, log_lift: np.ndarray, noise: float
) -> list[dict[str, int]]:
    """Each post's counts. Most likes come within days, and the rest over weeks."""
    arrived = 1 - 0.7 * np.exp(-posts["age"] / 3) - 0.3 * np.exp(-posts["age"] / 45)
    log_mean = (
        posts["reach"] + posts["search"].map(SEARCHES["log_likes"]) + 0.35 * posts["log_length"]
    )
    likes = 100 * arrived * rng.lognormal(log_mean + log_lift, noise)
    means = {
        name: likes * rng.lognormal(np.log(r), 0.4, len(posts)) for name, r in PER_LIKE.items()
    }
    counts = {name: rng.poisson(mean) for name, mean in ({"likes": likes} | means).items()}
    return pd.DataFrame(counts).to_dict("records")


def filler(rng: Generator, sentences: int) -> str:
    words = [rng.choice(choices, sentences) for choices in FILLER]
    return "".join("".join(sentence) + "。" for sentence in zip(*words, strict=True))


def generate(
    seed: int, posts: int = 5000, authors: int = 600, null: bool = False, noise: float = 1.0
) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Posts in the native format, and the truth about their tags.

    `authors` is the pool that posts are drawn from, and `noise` the standard deviation of log
    likes that nothing explains.
    """
    if seed < 0 or posts < LEAST_POSTS or authors < LEAST_AUTHORS or not 0 <= noise <= 3:
        raise ValueError(
            f"give a seed of 0 or more, at least {LEAST_POSTS} posts and {LEAST_AUTHORS} authors, "
            "and a noise from 0 to 3"
        )
    rng = np.random.default_rng(seed)
    tags = draw_tags(rng)
    if null:
        tags["size"] = 1.0
    table = draw_posts(rng, posts, draw_authors(rng, authors), tags)
    has = tag_posts(rng, table, tags)
    log_lift = has @ np.log(tags["size"].where(tags["role"] == "hit", 1)).to_numpy()
    metrics = draw_metrics(rng, table, log_lift, noise)
    names = tags["name"].to_numpy()
    records = [
        {
            "post_id": f"planted-{row.Index}",
            "published_at": (COLLECTED - timedelta(days=row.age)).isoformat(timespec="seconds"),
            "collected_at": COLLECTED.isoformat(),
            "search_term": row.search,
            "multimedia_content": {
                "text": {
                    "title": filler(rng, 1)[:-1],
                    "body": filler(rng, int(row.sentences)),
                    "hashtags": rng.permutation(names[has[row.Index]]).tolist(),
                }
            },
            "creator_info": {"id": f"author-{row.author}"},
            "metrics": metrics[row.Index],
        }
        for row in table.sample(frac=1, random_state=rng).itertuples()
    ]
    return records, truth_about(tags)


def truth_about(tags: pd.DataFrame) -> dict[str, Any]:
    """`hits` and `rising` map a tag to its multiplier, and `decoys` to what it rides on."""
    named = tags.set_index("name")
    planted = named[named["size"] > 1]
    decoy_roles = [name for name, role in ROLES.items() if role.looks_like]
    return {
        "hits": planted["size"][planted["role"] == "hit"].to_dict(),
        "rising": planted["size"][planted["role"] == "rising"].to_dict(),
        "decoys": named["role"][named["role"].isin(decoy_roles)].to_dict(),
    }


def write(folder: Path, records: list[dict[str, Any]], truth: dict[str, Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "posts.jsonl").open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    (folder / "truth.json").write_text(json.dumps(truth, ensure_ascii=False, indent=1), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--posts", type=int, default=5000)
    parser.add_argument("--authors", type=int, default=600, help="how many there are to draw from")
    parser.add_argument("--noise", type=float, default=1.0, help="the spread of log likes")
    parser.add_argument("--null", action="store_true", help="plant nothing; keep the decoys")
    options = vars(parser.parse_args())
    try:
        write(options.pop("out"), *generate(**options))
    except (ValueError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
