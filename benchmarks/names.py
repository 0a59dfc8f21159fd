"""How many of the products that people marked in shop titles become features.

    python benchmarks/names.py ../shared/data/labelled/products.jsonl [--half test] [--errors]

Each title is taken apart as a post's title. A find is a span that gave a feature of family
`product` or `thing`: a concept's spelling, or a name that no pack lists. Only spans marked
`product` count.

    exact   the two spans are the same
    head    they end together, so one is the other with a modifier: 帽子 and 厨师帽子

A marked span is matched once at most, and so is a find. Titles are halved by the first byte of
their SHA-256: even is `dev`.
"""

import argparse
import hashlib
import json
from collections import Counter
from pathlib import Path

from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.text.passage import Passage

FAMILIES = {"product": ("product", "thing"), "brand": ("brand",)}
NAME_TYPES = {"product": ("product", "dish"), "brand": ("brand",)}


def finds(text, engine, family, unlisted):
    """The spans behind the title's features of a family. One inside another is not counted."""
    knowledge = engine.knowledge
    analysis = take_apart(Post(post_id="p", title=text), [], engine, knowledge, media=False)
    features = {each.feature for each in analysis.features if each.family in FAMILIES[family]}
    passage = Passage.of(text, (), analysis.about.category, knowledge)
    mentions = passage.named(0, len(text)) if unlisted else knowledge.mentions(text)
    concepts = {(a, b): knowledge.concepts[name] for a, b, name in mentions}
    spans = {span for span, concept in concepts.items() if concept.type in FAMILIES[family]}
    if unlisted:
        spans = {span for span in spans if concepts[span].zh in features} | {
            (name.start, name.end)
            for name in passage.names(0, len(text))
            if name.type in NAME_TYPES[family] and passage.masked[name.start : name.end] in features
        }
    return {(a, b) for a, b in spans if sum(c <= a and b <= d for c, d in spans) == 1}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("titles", type=Path)
    parser.add_argument("--half", choices=("dev", "test"), default="dev")
    parser.add_argument("--errors", action="store_true", help="list the commonest")
    args = parser.parse_args()
    rows = [
        row
        for row in map(json.loads, args.titles.read_text(encoding="utf-8").split("\n")[:-1])
        if hashlib.sha256(row["text"].encode()).digest()[0] % 2 == (args.half == "test")
    ]
    engine = LocalEngine(Job(Path("no-such-store"), Settings()))
    print(f"{len(rows)} titles of the {args.half} half")
    for family, unlisted in (("product", False), ("product", True), ("brand", True)):
        n, missed, wrong = Counter(), Counter(), Counter()
        for row in rows:
            text = row["text"]
            marked = {(s["start"], s["end"]) for s in row["spans"] if s["type"] == family}
            found = finds(text, engine, family, unlisted)
            ends = {end for _, end in marked} & {end for _, end in found}
            n.update(
                marked=len(marked), found=len(found), exact=len(marked & found), head=len(ends)
            )
            missed.update(text[a:b] for a, b in marked if b not in ends)
            wrong.update(text[a:b] for a, b in found if b not in ends)
        scores = "; ".join(
            f"{match}: recall {n[match] / n['marked']:.1%}, precision {n[match] / n['found']:.1%}"
            for match in ("exact", "head")
        )
        how = "with unlisted names" if unlisted else "by the vocabulary alone"
        print(f"{family}, {how}: {n['marked']} marked, {n['found']} found. {scores}")
        if args.errors and unlisted:
            for title, words in (("missed", missed), ("wrong", wrong)):
                print(f"  {title}:", *(word for word, _ in words.most_common(200)))


if __name__ == "__main__":
    main()
