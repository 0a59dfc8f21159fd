"""Whether title frames are found where they are, and only there; and what templates cost.

    python benchmarks/templates.py planted          made-up titles, in Chinese and in English
    python benchmarks/templates.py real STORE       planted among a store's titles; then shuffled
    python benchmarks/templates.py cost STORE --posts 100000

A planted frame is found if one listed frame matches its titles at an F1 of 0.8. A listed frame is
false if most of its uses are in no planted title. STORE is only read.
"""

from __future__ import annotations

import argparse
import random
import re
import resource
import tempfile
import time
from pathlib import Path

from whattree.schemas.tables import TABLES
from whattree.tasks.discovery import update_learnt
from whattree.tasks.discovery.templates import Templates
from whattree.tasks.discovery.templates.frames import frames
from whattree.tasks.discovery.templates.titles import Title, TitleIndex
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.store import Store
from whattree.tasks.store.manifest import CONTENT
from whattree.tasks.vectors.words import lexicon

# The rules were set with the first half of each list in view. `--half kept` is the second.
FRAMES = {
    "zh": [
        "别再_了，_才是_", "谁懂啊，_", "原来_也能_", "不是_，而是_", "_的#个小技巧", "当_遇上_",
        "把_装进_里", "后悔没早点知道_", "_到底有多_？", "从_到_，我只用了#天",
        "_，看这一篇就够了", "没有_，只有_",
        "为什么你的_总是_？", "我宣布，_是_的神", "_的正确打开方式", "与其_，不如_", "听说_都在_",
        "如果你也_，一定要_", "#分钟学会_", "求求了，_别再_", "_千万别买，除非_",
        "花#元_，值不值？", "关于_，我想说", "越_的人，越_",
    ],
    "en": [
        "How to _ without _", "Stop _ and start _", "# things I wish I knew before _",
        "Why you should never _", "The ultimate guide to _", "I tried _ for # days",
        "What nobody tells you about _", "_ is the new _", "This is your sign to _",
        "# ways to make _ better", "Is _ worth it?", "From _ to _ in # weeks",
    ],
}  # fmt: skip
GRAMMAR = {
    "zh": [*"的的的了了我你是在也都不这和就很吗，，！", "真的", "一个"],
    "en": re.findall(r"\S+", "the the a of and in my your is for to with on this I you it not , !"),
}
OTHERS, RUNS, USES, GOOD = 3000, 3, (6, 12, 40), 0.8


class Writer:
    """Made-up titles: common words, some far commoner than others, with grammar between them."""

    def __init__(self, lang: str, seed: int) -> None:
        self.lang, self.random = lang, random.Random(seed)
        shape = "[\u4e00-\u9fff]{2,3}" if lang == "zh" else "[a-z]{4,9}"
        self.words = self.random.sample([w for w in lexicon().rows if re.fullmatch(shape, w)], 2000)
        self.weights = [1 / (rank + 10) for rank in range(len(self.words))]

    def phrase(self, least: int, most: int, grammar: float) -> str:
        words = self.random.choices(self.words, self.weights, k=self.random.randint(least, most))
        mixed = [
            self.random.choice(GRAMMAR[self.lang]) if self.random.random() < grammar else word
            for word in words
        ]
        return ("" if self.lang == "zh" else " ").join(mixed)

    def fill(self, frame: str) -> str:
        numbered = re.sub("#", lambda _: str(self.random.randint(2, 30)), frame)
        return re.sub("_", lambda _: self.phrase(1, 3, 0), numbered)


def found_in(titles, knowledge, authors=None):
    index = TitleIndex(titles)
    authors = authors or [
        str(n // 2 % 997) for n in random.Random(0).sample(range(len(titles)), len(titles))
    ]
    return {form: set(index.uses(frame)) for form, frame in frames(titles, authors, (), knowledge)}


def plant(lang, half, knowledge, real=None):
    middle = len(FRAMES[lang]) // 2
    wanted = FRAMES[lang][middle:] if half == "kept" else FRAMES[lang][:middle]
    for uses in USES:
        missed, false, listed = [], [], 0
        for seed in range(RUNS):
            writer = Writer(lang, seed)
            texts = [writer.fill(frame) for frame in wanted for _ in range(uses)]
            planted = set(range(len(texts)))
            texts += real or [writer.phrase(4, 12, 0.35) for _ in range(OTHERS)]
            found = found_in([Title.of(text, knowledge) for text in texts], knowledge)
            listed += len(found)
            false += [form for form, own in found.items() if 2 * len(own & planted) < len(own)]
            for n, frame in enumerate(wanted):
                true = set(range(n * uses, (n + 1) * uses))
                scores = (2 * len(own & true) / (len(own) + uses) for own in found.values())
                missed += [frame] * (max(scores, default=0) < GOOD)
        total = RUNS * len(wanted)
        errors = "" if real else f"; {len(false)} false of {listed} listed {sorted(set(false))}"
        print(f"{lang}, {uses} uses: {total - len(missed)} of {total} found{errors}")
        print("   missed:", *sorted(set(missed)))


def shuffled(titles, authors, knowledge):
    print(f"{len(titles):,} real titles: {len(found_in(titles, knowledge, authors))} frames")
    for seed in range(10):
        draw, mixed = random.Random(seed), []
        for title in titles:
            order = draw.sample(range(len(title.words)), len(title.words))
            words, written = (
                tuple(each[i] for i in order) for each in (title.words, title.written)
            )
            mixed.append(Title(words, title.marks, written))
        print("   with each title's words shuffled:", list(found_in(mixed, knowledge, authors)))


def cost(source: Store, posts: int) -> None:
    """The store's posts over and over. Each copy takes another clause of its body as its title."""
    with tempfile.TemporaryDirectory() as folder, source.connect() as con:
        store, known = Store(Path(folder)), con.sql("SELECT count(*) FROM posts").fetchall()[0][0]
        con.execute(
            """CREATE TEMP TABLE other_titles AS
            SELECT post_id, what AS other,
                row_number() OVER (PARTITION BY post_id ORDER BY node_id) AS copy
            FROM nodes WHERE field = 'body' AND length(what) BETWEEN 8 AND 25
                AND NOT contains(what, '#')"""
        )

        def add(copy: int) -> None:
            renamed = f"post_id || '-{copy}' AS post_id"
            author = f"author_id || '-{copy}' AS author_id"
            queries = {
                "posts": f"SELECT * REPLACE ({renamed}, {author}) FROM posts",
                "attributes": f"SELECT * REPLACE ({renamed}) FROM attributes",
                "nodes": f"""SELECT * REPLACE ({renamed},
                    if(field = 'title' AND depth = 0, coalesce(other, what), what) AS what)
                    FROM nodes LEFT JOIN (FROM other_titles WHERE copy = {copy})
                    USING (post_id)""",
            }
            rows = {
                name: con.sql(query)
                .to_arrow_table()
                .select(TABLES[name].names)
                .cast(TABLES[name].arrow_schema())
                for name, query in queries.items()
            }
            ids = rows["posts"]["post_id"].to_pylist()
            store.commit(rows, replaces={"tree": ids, "post": ids})

        def timed(what: str, count: int) -> None:
            began = time.process_time()
            update_learnt(store, [Templates(store)])
            took = time.process_time() - began
            print(f"{what} {count:,} posts: {took:.1f} CPU-s, {1000 * took / count:.2f} ms a post")

        copies = max(round(posts / known), 1)
        for copy in range(copies):
            add(copy)
        assert store.knowledge().segmenter and store.manifest().marks[CONTENT]
        timed("Learning and labelling", copies * known)
        if Templates.regrowth * copies > 1:  # Or else it would learn again.
            add(copies)
            timed("Adding", known)
        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.1f} GB")
        with store.connect() as learnt:
            print(dict(learnt.sql("SELECT kind, count(*) FROM templates GROUP BY 1").fetchall()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["planted", "real", "cost"])
    parser.add_argument("store", type=Path, nargs="?")
    parser.add_argument("--half", choices=["seen", "kept"], default="kept")
    parser.add_argument("--posts", type=int, default=0)
    args, knowledge = parser.parse_args(), load_knowledge()
    if args.what == "planted":
        for lang in FRAMES:
            plant(lang, args.half, knowledge)
    elif args.what == "cost":
        cost(Store.existing(args.store), args.posts)
    else:
        with Store.existing(args.store).connect() as con:
            query = "SELECT title, coalesce(author_id, post_id) FROM posts WHERE title <> ''"
            texts, authors = zip(*con.sql(f"{query} ORDER BY post_id").fetchall(), strict=True)
        plant("zh", args.half, knowledge, list(texts))
        shuffled([Title.of(text, knowledge) for text in texts], authors, knowledge)


if __name__ == "__main__":
    main()
