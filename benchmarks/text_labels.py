"""Roles, hooks and comments' labels against model-labelled real samples.

    python benchmarks/text_labels.py ../shared/data [--split test]

The samples in `labels/` were drawn at random from the shared posts and hotels, and labelled by a
model that had the packs' definitions and saw no output. They hold no text: each is found again by
its post and a digest. `dev` guided the examples and thresholds. `test` was scored once; a change
that is tuned on it needs a new draw.

Each post is taken apart whole, as in an ingest. A narrower label counts as its broader one. Hooks
with no examples (time span, authority, comparison, put yourself here) were not labelled.
"""

from __future__ import annotations

import argparse
import csv
import hashlib
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from whattree.schemas.post import Comment, Post
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Node
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.reading import read_exports
from whattree.tasks.text.beats import STATED, likely
from whattree.tasks.text.comments import class_comments

LABELS = Path(__file__).parent / "labels"
UNLABELLED_HOOKS = {
    *("plain", "time_frame", "authority", "versus", "conditional", "effort", "setback"),
}
JUDGED_BY_OPINIONS = ("praise", "complaint")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def samples(name: str, split: str) -> list[dict[str, str]]:
    with (LABELS / f"{name}.csv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if row["split"] == split]


def read(data: Path) -> tuple[dict[str, Post], dict[str, Comment]]:
    posts, comments = {}, {}
    folders = [data / "posts", data / "hotels"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        read_exports(folders, Settings(media=False), Path(scratch)) as reading,
    ):
        for arrival in reading.arrivals():
            if arrival.post:
                posts[arrival.post_id] = arrival.post
            comments |= {comment.comment_id: comment for comment in arrival.comments}
    return posts, comments


def sentences(node: Node) -> Iterator[Node]:
    if any(child.kind in ("section", "list", "list_item", "sentence") for child in node.children):
        for child in node.children:
            yield from sentences(child)
    else:
        yield node


class Scorer:
    def __init__(
        self,
        posts: dict[str, Post],
        comments: dict[str, Comment],
        split: str,
        store: Path = Path("no-such-store"),
    ) -> None:
        self.posts, self.comments, self.split = posts, comments, split
        self.engine = LocalEngine(Job(store, Settings()))
        self.knowledge = self.engine.knowledge

    def analyse(self, post: Post, comments: list[Comment]):
        return take_apart(post, comments, self.engine, self.knowledge, media=False)

    def root(self, post: Post, kind: str) -> Node:
        return next(root for root in self.analyse(post, []).roots if root.kind == kind)

    def values(self, node: Node, dimension: str) -> list[str]:
        labels = self.knowledge.cues[dimension]
        ids = [self.knowledge.value_id(dimension, value) for value in node.values(dimension)]
        return [labels[id].broader or id if id in labels else id for id in ids]

    def roles(self) -> None:
        """A sample's role is that of the sentence nodes that cover most of it."""
        rows, outcomes = samples("sentences", self.split), []
        for row in rows:
            post = self.posts.get(row["post_id"])
            length = int(row["char_end"]) - int(row["char_start"])
            body = post.body if post else ""
            starts = [int(row["char_start"]), *range(len(body))]
            start = next((s for s in starts if digest(body[s : s + length]) == row["sha"]), None)
            if start is None:
                continue
            covered, confidence = Counter(), {}
            for node in sentences(self.root(post, "body")):
                shared = min(node.span.end, start + length) - max(node.span.start, start)
                if shared > 0 and not node.has("role", "role_tags"):
                    (role,) = self.values(node, "role")
                    covered[role] += shared
                    found = next(a for a in node.attributes if a.dimension == "role")
                    confidence[role] = found.confidence or 0
            role = max(covered, key=covered.get, default="statement")
            outcomes.append((role == row["role"], role == "statement", confidence.get(role, 0)))
        right, plain, _ = (sum(column) / len(outcomes) for column in zip(*outcomes, strict=True))
        sure = [agrees for agrees, _, confidence in outcomes if confidence >= 0.7]
        print(
            f"{len(outcomes)} of {len(rows)} sentences: role agrees {right:.0%}, 陈述 {plain:.0%}"
        )
        said = [agrees for agrees, unsaid, _ in outcomes if not unsaid]
        print(f"  of the {len(said)} that are not 陈述, {sum(said) / len(said):.0%}")
        print(f"  of the {len(sure)} with a confidence of 0.7 or more, {sum(sure) / len(sure):.0%}")

    def hooks(self) -> None:
        rows, count = samples("titles", self.split), Counter()
        for row in rows:
            post = self.posts.get(row["post_id"])
            if post and post.title.strip():
                found = (
                    set(self.values(title := self.root(post, "title"), "hook")) - UNLABELLED_HOOKS
                )
                true = set(row["hooks"].split()) - {"none"}
                sure = likely(title, "hook", self.knowledge, STATED)
                title.attributes = [a for a in title.attributes if a.value in sure]
                stated = set(self.values(title, "hook")) - UNLABELLED_HOOKS
                count.update(stated=len(stated), stated_true=len(stated & true))
                count.update(titles=1, found=len(found), true=len(true), both=len(found & true))
        recall, precision = count["both"] / count["true"], count["both"] / count["found"]
        print(f"{count['titles']} of {len(rows)} titles:", end=" ")
        print(f"hooks' recall {recall:.0%}, precision {precision:.0%}")
        recall, precision = (count["stated_true"] / count[of] for of in ("true", "stated"))
        print(f"  of those that a teardown states: recall {recall:.0%}, precision {precision:.0%}")

    def remarks(self) -> None:
        """The intent is that of the comment's highlights, where opinions judge praise."""
        rows, count = samples("comments", self.split), Counter()
        post = Post(post_id="p", title="无题")
        for row in rows:
            if comment := self.comments.get(row["comment_id"]):
                (remark,) = class_comments([comment.content], self.knowledge)
                shown = [h.intent for h in self.analyse(post, [comment]).highlights]
                intent = next((i for i in shown if i not in JUDGED_BY_OPINIONS), None)
                if intent not in ("request", "question", "referral"):
                    intent = next((i for i in JUDGED_BY_OPINIONS[::-1] if i in shown), intent)
                concern = remark.concern.id if remark.concern else "other"
                count.update(
                    comments=1,
                    intent=(intent or "remark") == row["intent"],
                    alone=remark.intent == row["intent"],
                    concern=concern == row["concern"],
                    other=concern == "other",
                )
        share = {name: f"{n / count['comments']:.0%}" for name, n in count.items()}
        print(f"{count['comments']} of {len(rows)} comments: intent {share['intent']}", end=" ")
        print(f"({share['alone']} before opinions), concern {share['concern']},", end=" ")
        print(f"其他 {share['other']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    args = parser.parse_args()
    scorer = Scorer(*read(args.data), args.split)
    scorer.roles()
    scorer.hooks()
    scorer.remarks()


if __name__ == "__main__":
    main()
