"""How many offences the text rules catch, and how often they speak of innocent or real posts.

    python benchmarks/text_rules.py [--rules FILE]... [--store STORE]... [--alarms]

The sentences of labels/offences.tsv are made up. A model wrote and labelled them, and neither it
nor the rules' author saw the other's work. The kind `none` is innocent. Fit nothing to them.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

import whattree
from whattree.tasks.review.rules import FactSheet, check_text, load_rules


def made_up(rules):
    with (Path(__file__).parent / "labels/offences.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    every, by_pattern, by_either = Counter(), Counter(), Counter()
    for row in rows:
        found = check_text({"body": row["text"]}, rules, FactSheet())
        every[row["kind"]] += 1
        by_pattern[row["kind"]] += any(not each["learnt"] for each in found)
        by_either[row["kind"]] += bool(found)
    print("kind", "sentences", "flagged by patterns", "with the classifier", sep="\t")
    for kind, count in every.items():
        print(kind, count, by_pattern[kind], by_either[kind], sep="\t")


def real(store, rules, alarms):
    posts = whattree.open(store).sql("SELECT title, body FROM posts").fillna("")
    spoken = Counter()
    for texts in posts.to_dict("records"):
        found = check_text(texts, rules, FactSheet())
        spoken.update({(each["rule"], each["level"]) for each in found})
        spoken["any rule", ""] += bool(found)
        spoken["the classifier", ""] += any(each["learnt"] for each in found)
        for each in found * alarms:
            start, end = each["span"]
            around = texts[each["field"]][max(start - 10, 0) : end + 10]
            print(each["rule"], each["level"], repr(each["text"]), repr(around), sep="\t")
    print(f"{store}: of {len(posts)} posts")
    for (rule, level), count in sorted(spoken.items()):
        print(rule, level, count, sep="\t")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", action="append", default=[], type=Path)
    parser.add_argument("--store", action="append", default=[])
    parser.add_argument("--alarms", action="store_true", help="Print each alarm on a stored post.")
    given = parser.parse_args()
    worded = {
        name: rule
        for name, rule in load_rules(Path("no-store"), given.rules).items()
        if rule.kind == "pattern" and not name.startswith("long_")
    }
    made_up(worded)
    for each in given.store:
        real(each, worded, given.alarms)
