"""Writing the sample as a native export. The same seed gives the same files."""

from __future__ import annotations

import json
import math
import random
from datetime import datetime, time, timedelta, timezone
from pathlib import Path
from typing import Any

from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.ops.demo.pictures import draw_picture

_CHINA = timezone(timedelta(hours=8))
_RECENT_DAYS = 28
_TAG_CHANCE = 0.2
_BIG_AUDIENCE = 0.9  # On the log scale: about one author in eight.
_NOTE = "These posts, authors, counts and comments are made up by `whattree demo`.\n"


def write_sample(folder: Path, *, posts: int | None = None, seed: int = 7) -> Path:
    """Write the sample into `folder`, and return its export file."""
    parts = built_in("sample/sample.yaml")
    writer = _Writer(parts, random.Random(seed))
    folder.mkdir(parents=True, exist_ok=True)
    records = [writer.pictured(spec, folder) for spec in parts["pictured"]]
    records += [writer.plain() for _ in range((posts or parts["posts"]) - len(records))]
    lines = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    (folder / "README.txt").write_text(_NOTE, encoding="utf-8")
    (folder / "posts.jsonl").write_text(lines, encoding="utf-8")
    return folder / "posts.jsonl"


class _Writer:
    def __init__(self, parts: dict[str, Any], rng: random.Random) -> None:
        self.parts, self.rng, self.count = parts, rng, 0
        self.end = datetime.combine(parts["last_day"], time(23), _CHINA)
        self.audiences = [rng.gauss(0, 0.8) for _ in range(parts["authors"])]

    def plain(self) -> dict[str, Any]:
        rng, parts = self.rng, self.parts
        author = rng.randrange(len(self.audiences))
        home = parts["categories"][author % len(parts["categories"])]
        category = home if rng.random() < 0.8 else rng.choice(parts["categories"])
        age = rng.uniform(0.5, 7 * parts["weeks"])
        words = {
            "item": rng.choice(category["items"]),
            "who": rng.choice(parts["who"]),
            "when": rng.choice(parts["when"]),
            "n": rng.randint(3, 9),
            "price": rng.randrange(19, 300, 10),
        }
        title = rng.choice(parts["titles"])
        extras = [extra for extra in parts["extras"] if rng.random() < extra["chance"]]
        tags = [tag for tag in category["tags"] if rng.random() < self._chance(tag, author, age)]
        details = rng.sample(category["details"], rng.randint(2, 5))
        middle = "\n".join(f"✅ {d}" for d in details) if rng.random() < 0.3 else "，".join(details)
        lines = [rng.choice(parts["openings"]), middle, "".join(e["text"] for e in extras)]
        return self._record(
            {"title": title["text"].format(**words), "body": "\n".join(lines).format(**words)},
            [tag["name"] for tag in tags],
            words["item"],
            category["search"],
            author,
            age,
            math.prod(part.get("lift", 1) for part in [title, *extras, *tags]),
        )

    def pictured(self, spec: dict[str, Any], folder: Path) -> dict[str, Any]:
        text = {"title": spec["title"], "body": spec["body"]}
        record = self._record(text, spec["tags"], spec["item"], spec["search"], self.count, 12, 12)
        record["comments"] = self._comments(spec["item"], len(self.parts["comments"]))
        for number, picture in enumerate(spec["pictures"], 1):
            name = f"{record['post_id']}/{number}.jpg"
            draw_picture(picture, folder / name)
            record["multimedia_content"]["images"].append(name)
        return record

    def _chance(self, tag: dict[str, Any], author: int, age: float) -> float:
        if tag.get("big_accounts"):
            return 0.85 if self.audiences[author] > _BIG_AUDIENCE else 0.03
        recent = tag.get("recent", 1)
        usual = tag.get("chance", _TAG_CHANCE if recent <= 1 else _TAG_CHANCE / 2.5)
        return usual * (recent if age < _RECENT_DAYS else 1)

    def _comments(self, item: str, count: int) -> list[dict[str, str]]:
        texts = self.rng.sample(self.parts["comments"], count)
        return [{"content": text.format(item=item)} for text in texts]

    def _record(
        self,
        text: dict[str, str],
        tags: list[str],
        item: str,
        search: str,
        author: int,
        age: float,
        lift: float,
    ) -> dict[str, Any]:
        self.count += 1
        rng = self.rng
        matured = 1 - 0.7 * math.exp(-age / 4)
        likes = lift * matured * math.exp(4.8 + self.audiences[author] + rng.gauss(0, 0.7))
        shares = {"likes": 1, "collects": 0.5, "comments": 0.06, "shares": 0.08}
        metrics = {
            name: round(likes * share * (rng.lognormvariate(0, 0.3) if share < 1 else 1))
            for name, share in shares.items()
        }
        body = text["body"].strip() + "\n" + " ".join(f"#{tag}[话题]#" for tag in tags)
        return {
            "post_id": f"demo-{self.count:04d}",
            "published_at": (self.end - timedelta(days=age)).isoformat(timespec="seconds"),
            "collected_at": self.end.isoformat(),
            "search_term": search,
            "multimedia_content": {
                "images": [],
                "text": {"title": text["title"], "body": body.strip(), "hashtags": tags},
            },
            "comments": self._comments(item, min(metrics["comments"] // 15, 4)),
            "creator_info": {"id": f"made-up-{author:03d}"},
            "metrics": metrics,
        }
