"""A real scheduler and two worker processes."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from tests.support import contents, export, post, query, store_at, until
from whattree.flows.ingest import ingest
from whattree.tasks.ingest import work

pytestmark = pytest.mark.slow


def test_dask_gives_the_rows_of_threads_though_a_worker_is_killed(api, tmp_path):
    from distributed import LocalCluster
    from skimage import data

    Image.fromarray(data.coffee()).save(tmp_path / "cup.jpg")
    posts = [*map(post, range(200)), post(200, images=["cup.jpg"])]
    path = export(tmp_path / "p.jsonl", posts)
    sizes = {"run__batch_posts": 80, "run__chunk_posts": 10, "pictures__quality": "fast"}
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, **loopback) as cluster, ThreadPoolExecutor(1) as threads:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address]
        command += ["--host=127.0.0.1", "--nthreads=1", "--no-nanny", "--no-dashboard"]
        command += ["--dashboard-address=127.0.0.1:0", "--memory-limit=0"]
        workers = [subprocess.Popen(command) for _ in range(2)]
        try:
            cluster.wait_for_workers(2)
            store = store_at(tmp_path / "dask", run__dask=cluster.scheduler_address, **sizes)

            def kill_one_at_work():
                until(store.exists, 180)
                until(lambda: all(w.processing for w in cluster.scheduler.workers.values()))
                workers[0].kill()

            killing = threads.submit(kill_one_at_work)
            assert not ingest([path], store).rejects
            killing.result()
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    on_threads = store_at(tmp_path / "threads", **sizes)
    ingest([path], on_threads)
    assert contents(store) == contents(on_threads)


def test_on_a_local_cluster_a_post_that_hangs_or_crashes_is_set_aside(api, tmp_path, monkeypatch):
    process_chunk = work.process_chunk

    def poisoned(works):
        {"p2": lambda: time.sleep(3600), "p3": lambda: os._exit(9)}.get(
            works[0].post.post_id, int
        )()
        return process_chunk(works)

    monkeypatch.setattr(work, "process_chunk", poisoned)
    limits = {"run__chunk_posts": 1, "run__retries": 0, "run__timeout_seconds": 25}
    store = store_at(tmp_path / "store", run__dask="local", run__workers=1, **limits)
    assert ingest([export(tmp_path / "p.jsonl", map(post, (1, 2, 3, 4)))], store).taken_apart == 2
    (hung,), (crashed,) = query(store, "SELECT reason FROM quarantine ORDER BY post_id")
    assert "no result after 25 s" in hung and "crashed" in crashed
