"""How well `define` finds an idea from three examples, against people's labels; and its cost.

    python benchmarks/define.py labelled DIR [--half dev|test] [--keep FOLDER | --no-model]
    python benchmarks/define.py stories STORE [--half dev|test] [--no-model]
    python benchmarks/define.py speed STORE

DIR holds cosmetics.jsonl and reviews.csv. A hash of its text puts each review in one half, which is
stored as posts. The examples are in labels/definitions.yaml. Every definition has the default
`min_score`. `--keep` holds the stores and their vectors between runs. STORE is copied first.
"""

import argparse
import csv
import hashlib
import json
import shutil
import tempfile
import time
from collections import defaultdict
from itertools import chain
from pathlib import Path
from statistics import mean

import yaml
from measuring import WHATTREE, measure

from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.discovery import update_learnt
from whattree.tasks.discovery.custom.learner import Custom
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.store import Store
from whattree.tasks.store.rows import Provenance, Rows

EXAMPLES = yaml.safe_load((Path(__file__).parent / "labels/definitions.yaml").read_text("utf-8"))
STORIES = yaml.safe_load((Path(__file__).parent / "labels/stories.yaml").read_text("utf-8"))
CORRECTED = 5  # Of each list that `define` shows.
MOST_REVIEWS = 700


def half_of(text):
    return "test" if hashlib.sha256(text.encode()).digest()[0] % 2 else "dev"


def stored(root, texts, settings):
    store = Store(root, settings)
    if not store.exists():
        engine, rows = LocalEngine(Job(root, settings)), Rows()
        ids = [str(number) for number in range(len(texts))]
        for key, text in zip(ids, texts, strict=True):
            post = Post(post_id=key, body=text)
            analysis = take_apart(post, [], engine, engine.knowledge, media=False)
            rows.add_post(post, analysis.about, Provenance(0, "local", "", ""))
            rows.add_tree(analysis, engine.knowledge)
        store.commit(rows.tables(), replaces={"tree": ids, "post": ids})
    return store


def counted(store, definitions):
    """The posts that the `features` view gives each definition."""
    store.packs.mkdir(exist_ok=True)
    store.paths.definitions.write_text(yaml.safe_dump({"definitions": definitions}), "utf-8")
    shutil.rmtree(store.paths.matchers, ignore_errors=True)
    update_learnt(store, [Custom(store)], again=True)
    found = {name: set() for name in definitions}
    with store.connect() as con:
        query = "SELECT feature, post_id FROM features WHERE family = 'custom'"
        for name, post in con.sql(query).fetchall():
            found[name].add(post)
    return found


def rounds(group):
    """The first definition of every idea, then the second of each, and so on."""
    for lines in zip(*EXAMPLES[group].values(), strict=True):
        yield {n: {"like": line.split("|")} for n, line in zip(EXAMPLES[group], lines, strict=True)}


def scores(found, true):
    both = len(found & true)
    return 2 * both / (len(found) + len(true)), both / max(len(found), 1), both / len(true)


def score_group(store, group, truth):
    every = defaultdict(list)
    for definitions in rounds(group):
        for name, found in counted(store, definitions).items():
            every[name].append(scores(found, truth[name]))
    for name, each in every.items():
        print(f"  {name} ({len(truth[name])}):", *(f"{f1:.2f}" for f1, _, _ in each))
    f1, precision, recall = map(mean, zip(*chain(*every.values()), strict=True))
    by_round = [f"{mean(s[0] for s in each):.2f}" for each in zip(*every.values(), strict=True)]
    print(f"{group}: mean F1 {f1:.3f} ({', '.join(by_round)});", end=" ")
    print(f"precision {precision:.1%}, recall {recall:.1%}", flush=True)


def score_corrections(store, group, truth):
    """The doubtful and the nearest posts get their true labels, and are then left out."""
    definitions = next(rounds(group))
    before = counted(store, definitions)
    for name, definition in definitions.items():
        scored = Custom(store).survey(name).drop_duplicates("text")
        ids, has = scored["post_id"], scored["counted"]
        shown = [*ids[has].tail(CORRECTED), *ids[~has].head(CORRECTED)]
        definition["right"] = [post for post in shown if post in truth[name]]
        definition["wrong"] = [post for post in shown if post not in truth[name]]
    after = counted(store, definitions)
    shown = {name: {*each["right"], *each["wrong"]} for name, each in definitions.items()}
    was, now = (
        mean(scores(found[name] - shown[name], truth[name] - shown[name])[0] for name in shown)
        for found in (before, after)
    )
    print(f"{group}, after {2 * CORRECTED} corrections: mean F1 from {was:.3f} to {now:.3f}")


def labelled(folder, half, keep, settings):
    lines = (folder / "cosmetics.jsonl").read_text("utf-8").splitlines()
    cosmetics = [(r["text"], {o["aspect"] for o in r["opinions"]}) for r in map(json.loads, lines)]
    with (folder / "reviews.csv").open(encoding="utf-8-sig", newline="") as file:
        reviews = [(row["text"], {row["topic"]}) for row in csv.DictReader(file)]
    reviews.sort(key=lambda row: hashlib.md5(row[0].encode()).digest())
    for name, rows, most in (("cosmetics", cosmetics, None), ("reviews", reviews, MOST_REVIEWS)):
        rows = [row for row in rows if half_of(row[0]) == half][:most]
        store = stored(keep / f"{name}-{half}", [text for text, _ in rows], settings)
        truth = defaultdict(set)
        for number, (_, labels) in enumerate(rows):
            for label in labels:
                truth[label].add(str(number))
        print(f"{name}, {half} half: {len(rows)} reviews")
        score_group(store, name, truth)
        if (name, half) == ("cosmetics", "test"):
            score_group(store, "fresh", truth)
        score_corrections(store, name, truth)
        absent = counted(store, next(rounds("absent")))
        print("absent ideas match:", *(f"{idea} {len(found)}" for idea, found in absent.items()))


def stories(root, half, folder, settings):
    """A match outside the labelled pool is taken to be wrong."""
    store = Store(shutil.copytree(root, folder / "store"), settings)
    with store.connect() as con:
        query = (
            "SELECT post_id FROM posts WHERE regexp_matches(title || body, ?) ORDER BY md5(post_id)"
        )
        pool = [key for (key,) in con.execute(query, [STORIES["pool"]]).fetchall()]
    if len(pool) != STORIES["pool_size"]:
        raise SystemExit(f"{root} is not the store that was labelled.")
    size, ideas, every = STORIES["sample"], STORIES["ideas"], []
    sample = set(pool[size * (half == "test") :][:size])
    for lines in zip(*(idea["examples"] for idea in ideas.values()), strict=True):
        definitions = {n: {"like": line.split("|")} for n, line in zip(ideas, lines, strict=True)}
        for name, found in counted(store, definitions).items():
            true = sample & {pool[at] for at in ideas[name]["posts"]}
            matches = len(found & sample) + len(found - set(pool)) * size / len(pool)
            every.append(2 * len(found & true) / (matches + len(true)))
            about = len(true) * len(pool) // size
            print(f"{name}: counts {len(found)}, of about {about}; F1 {every[-1]:.2f}")
    print(f"mean F1 {mean(every):.2f}")


def speed(root, folder):
    store = shutil.copytree(root, folder / "store", ignore=shutil.ignore_patterns("cache", "packs"))
    measure(*WHATTREE, "define", "--store", store)  # Brings its findings up to date.
    like = [word for line in EXAMPLES["absent"]["咖啡"][0].split("|") for word in ("--like", line)]
    define = [*WHATTREE, "define", "咖啡", "--store", store, "--limit", 1]
    print("define:", first := measure(*define, *like))
    print("a correction:", measure(*define, "--unlike", "来一壶下午茶"))
    print(
        "hits alone:", baseline := measure(*WHATTREE, "hits", "--store", store, "--place", "title")
    )
    print(f"define takes {first.cpu / baseline.cpu:.1f} times the CPU of hits")
    opened, start = Store(store), time.process_time()
    update_learnt(opened, [Custom(opened)], again=True)
    spent = time.process_time() - start
    with opened.connect() as con:
        ((posts,),) = con.sql("SELECT count(*) FROM posts").fetchall()
    print(f"scoring {posts} posts again, with the vectors kept: {1000 * spent / posts:.2f} ms each")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("labelled", "stories", "speed"))
    parser.add_argument("path", type=Path)
    parser.add_argument("--half", choices=("dev", "test"), default="dev")
    vectors = parser.add_mutually_exclusive_group()  # Kept vectors would stand in for the model.
    vectors.add_argument("--keep", type=Path)
    vectors.add_argument("--no-model", action="store_true", help="as if it could not be had")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        settings = Settings(models_dir=folder if given.no_model else None)
        if given.measure == "speed":
            speed(given.path, folder)
        elif given.measure == "stories":
            stories(given.path, given.half, folder, settings)
        else:
            labelled(given.path, given.half, given.keep or folder, settings)


if __name__ == "__main__":
    main()
