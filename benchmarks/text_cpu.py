"""CPU a text post, against another checkout in the same run.

    python benchmarks/text_cpu.py ../shared/data/posts OTHER/.venv/bin/python

Both take the same real posts apart, without pictures or comments, in one process each. They take
turns, 50 posts at a time, so that both meet the same load. The first turn loads the packs and
models, and is reported apart.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from whattree.schemas.post import Post
from whattree.schemas.settings import Settings
from whattree.tasks.reading import read_exports

TURN = 50
FIELDS = {"post_id", "title", "body", "hashtags", "search_terms"}


def work() -> None:
    """For each line of posts on standard input, print the CPU seconds that they took."""
    from whattree.tasks.deconstruct.engine import Job

    try:
        from whattree.tasks.engines.assemble.whole import take_apart
        from whattree.tasks.engines.local import LocalEngine
    except ImportError:  # Where release 0.1.0 has them.
        from whattree.tasks.assemble.whole import take_apart
        from whattree.tasks.deconstruct.engines.local import LocalEngine

    engine = None
    for line in sys.stdin:
        posts = [Post(**fields) for fields in json.loads(line)]
        start = time.process_time()
        engine = engine or LocalEngine(Job(Path("no-such-store"), Settings()))
        for post in posts:
            take_apart(post, [], engine, engine.knowledge, media=False)
        print(time.process_time() - start, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("exports", type=Path)
    parser.add_argument("python", type=Path, help="the other checkout's interpreter")
    parser.add_argument("--posts", type=int, default=1000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        with read_exports([args.exports], Settings(media=False), Path(scratch)) as reading:
            posts = [a.post for a in reading.arrivals() if a.post and a.post.title + a.post.body]
        posts.sort(key=lambda post: hashlib.sha256(post.post_id.encode()).digest())
        posts = posts[: TURN + args.posts]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": scratch}
        script = [Path(__file__).resolve(), "--work"]
        with (
            subprocess.Popen([args.python.absolute(), *script], **pipes) as other,
            subprocess.Popen([sys.executable, *script], **pipes) as this,
        ):
            seconds = {other: [], this: []}
            for start in range(0, len(posts), TURN):
                turn = [post.model_dump(include=FIELDS) for post in posts[start : start + TURN]]
                for worker, spent in seconds.items():
                    print(json.dumps(turn), file=worker.stdin, flush=True)
                    spent.append(float(worker.stdout.readline()))
    timed = posts[TURN:]
    length = sum(len(post.title + post.body) for post in timed) / len(timed)
    print(f"{len(timed)} posts of {length:.0f} characters on average")
    for name, (first, *rest) in zip(("other", "this"), seconds.values(), strict=True):
        print(
            f"{name:5} {1000 * sum(rest) / len(timed):5.1f} CPU-ms a post; first turn {first:.1f} s"
        )
    print(f"ratio {sum(seconds[this][1:]) / sum(seconds[other][1:]):.2f}")


if __name__ == "__main__":
    work() if sys.argv[1:] == ["--work"] else main()
