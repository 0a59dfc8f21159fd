"""A small made-up store, and a loopback stand-in for a service."""

import json
import shutil
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from whattree.schemas.asking import Question
from whattree.schemas.post import Counts, Post
from whattree.schemas.settings import Settings
from whattree.tasks.asking import Asker
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.ingest.work import Work, process_chunk
from whattree.tasks.store import Store


def _post(n):
    """Every other post has the tag 咕咕嘎, and twenty times the likes."""
    body = ("挑榴莲要看刺软不软。", "蛋糕要用低筋面粉。", "今天吃了火锅。")[n % 3]
    when = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=n // 4)
    return Post(
        post_id=f"p{n}",
        author_id=f"a{n}",
        published_at=when,
        title=f"美食日记{n}",
        body=body + "".join(chr(0x5000 + (n * 31 + i * 7) % 3000) for i in range(20)),
        hashtags=["咕咕嘎"] if n % 2 else ["啦啦噜"],
        history=[
            Counts(likes=(20 + n % 7) * (20 if n % 2 else 1), collected_at=when + timedelta(90))
        ],
    )


@pytest.fixture(scope="session")
def made(tmp_path_factory):
    root = tmp_path_factory.mktemp("made")
    job = Job(root, Settings())
    outcome = process_chunk([Work(job, _post(n), []) for n in range(90)])
    assert not outcome.rejects
    Store(root, job.settings).commit(outcome.tables)
    return root


@pytest.fixture
def root(made, tmp_path):
    root = shutil.copytree(made, tmp_path / "store", ignore=shutil.ignore_patterns("cache"))
    (root / "notes").mkdir()
    guide = "# 标题\n\n标题不超过十八个字。\n\n# 售后\n\n榴莲坏果包赔。\n"
    (root / "notes" / "品牌手册.md").write_text(guide, encoding="utf-8")
    return root


@pytest.fixture
def ask(root):
    def ask(text, post=None, persona=None, engine="local", **asking):
        settings = Settings(engine=engine, asking=asking, model={"retries": 0})
        with Asker(root, settings) as asker:
            return asker.ask(Question(text, post, persona))

    return ask


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server.seen.append((self.path, json.loads(body or "null"), self.headers["Authorization"]))
        server.before()
        data = (
            server.reply if isinstance(server.reply, str) else json.dumps(server.reply)
        ).encode()
        self.send_response(server.status)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Location", f"{server.url}/elsewhere")
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    server.seen, server.status, server.reply, server.before = [], 200, {}, lambda: None
    server.host = f"127.0.0.1:{server.server_port}"
    server.url = f"http://{server.host}"
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(name, "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()
