"""Made-up exports and ways to run whattree, for tests."""

import json
import subprocess
import sys
import time

from click.testing import CliRunner

from whattree.cli import main
from whattree.schemas.tables import TABLES
from whattree.tasks.common.settings import load_settings
from whattree.tasks.store import Store

WHATTREE = [sys.executable, "-m", "whattree"]
VIEWS = (*(name for name, table in TABLES.items() if table.scope), "quarantine")


def post(number, *, likes=10, body=None, comments=(), images=(), day=1, **more):
    text = {
        "title": f"{number}个让早餐更好吃的方法",
        "body": body or f"第{number}次做蛋糕，真的太好吃了！只要29元。\n记得点赞收藏 #烘焙[话题]#",
        "hashtags": ["烘焙", "早餐"],
    }
    return {
        "post_id": f"p{number}",
        "published_at": "2026-05-01T20:00:00+08:00",
        "collected_at": f"2026-06-{day:02d}T08:00:00+08:00",
        "multimedia_content": {"images": list(images), "text": text},
        "comments": [{"content": content} for content in comments],
        "creator_info": {"id": f"a{number % 3}"},
        "metrics": {"likes": likes},
    } | more


def export(path, posts):
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = [p if isinstance(p, str) else json.dumps(p, ensure_ascii=False) for p in posts]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def store_at(root, **settings):
    """Settings are written with `__` for a dot: `run__retries=0`."""
    return Store(root, load_settings(root, {k.replace("__", "."): v for k, v in settings.items()}))


def add_alias(store, alias="花花裙"):
    """Give the store a pack in which this word names a floral dress."""
    store.packs.mkdir(parents=True, exist_ok=True)
    pack = {"concepts": {"floral dress": {"aliases": [alias]}}}
    (store.packs / "mine.yaml").write_text(json.dumps(pack, ensure_ascii=False), encoding="utf-8")


def query(store, sql, *parameters):
    with store.connect() as con:
        return con.execute(sql, parameters).fetchall()


def contents(store):
    """Every row that an ingest makes, in an order that does not depend on how it ran."""
    return {view: sorted(map(repr, query(store, f"FROM {view}"))) for view in VIEWS}


def cli(*arguments):
    return CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


def run(*arguments, **options):
    """The command in a process of its own."""
    command = [*WHATTREE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=900, **options)


def until(condition, seconds=120):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.25)
    return value
