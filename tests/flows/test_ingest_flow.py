import os
import time

import cloudpickle
import pytest
from PIL import Image
from prefect.context import serialize_context

from tests.support import contents, export, post, query, store_at, until
from whattree.flows import batches
from whattree.flows.ingest import ingest
from whattree.flows.session import prefect_session
from whattree.schemas.errors import WhattreeError
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.ingest import run as plainly
from whattree.tasks.ingest import work

OWN_ENGINE = """
from whattree.tasks.engines.local import LocalEngine

class Mine(LocalEngine):
    name = "mine"
"""


def task_names(api, containing):
    runs = api("task_runs", task_runs={"name": {"like_": containing}})
    return sorted(run["name"] for run in runs if run["state_type"] == "COMPLETED")


def test_the_flow_stores_what_the_plain_functions_do(api, tmp_path):
    path = export(tmp_path / "chunks.jsonl", [post(n, post_id=f"c{n:02d}") for n in range(12)])
    flowed, plain = store_at(tmp_path / "a", run__chunk_posts=5), store_at(tmp_path / "b")
    assert ingest([path], flowed).taken_apart == 12
    plainly.ingest([path], plain)
    assert contents(flowed) == contents(plain)
    until(lambda: len(task_names(api, "text posts from c")) == 3)
    (run,) = api("flow_runs", flow_runs={"name": {"any_": ["12 posts from chunks.jsonl"]}})
    artifacts = api("artifacts", flow_runs={"id": {"any_": [run["id"]]}})
    by_key = {artifact["key"]: artifact["data"] for artifact in artifacts}
    assert "12 stored" in by_key["whattree-summary"] and by_key["whattree-progress"] == 100


def test_a_flows_context_can_be_sent_to_a_dask_worker(api, tmp_path, monkeypatch):
    sent, task_runner = [], batches.task_runner

    def sending(settings):
        sent.append(cloudpickle.dumps(serialize_context()))
        return task_runner(settings)

    monkeypatch.setattr(batches, "task_runner", sending)
    ingest([export(tmp_path / "p.jsonl", [post(1)])], store_at(tmp_path / "store"))
    assert cloudpickle.loads(sent[0])["flow_run_context"]["flow"].name == "whattree ingest"


def test_a_runs_parameters_are_enough_to_run_it_again(api, tmp_path):
    path = export(tmp_path / "again.jsonl", [post(1)])
    hooks = [{"url": "http://127.0.0.1:9/secret"}]
    store = store_at(tmp_path / "store", media=False, run__workers=0, alerts__webhooks=hooks)
    ingest([path], store)
    (run,) = api("flow_runs", flow_runs={"name": {"like_": "again.jsonl"}})
    assert run["parameters"]["settings"] == {"media": False, "run.workers": 0}
    export(path, [post(1), post(2)])
    with prefect_session(store.root):
        assert batches.ingest(**run["parameters"]).taken_apart == 1
    assert len(query(store, "FROM posts")) == 2


def test_an_engine_of_ones_own_gets_chunks_and_retries(api, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(OWN_ENGINE)
    monkeypatch.syspath_prepend(tmp_path)
    faults, process_chunk = iter([True]), work.process_chunk
    monkeypatch.setattr(
        work, "process_chunk", lambda w: 1 / 0 if next(faults, False) else process_chunk(w)
    )
    path = export(tmp_path / "p.jsonl", [post(n, post_id=f"own{n}") for n in range(3)])
    quick = {"run__workers": 0, "run__retry_delay_seconds": 0}
    store = store_at(tmp_path / "store", engine="mine.Mine", **quick)
    assert ingest([path], store).taken_apart == 3
    assert until(lambda: task_names(api, "from own")) == ["3 text posts from own0"]
    assert plainly.ingest([path], store).taken_apart == 0


def test_pictures_fan_out_by_tree_and_level(api, tmp_path):
    from skimage import data

    Image.fromarray(data.coffee()).save(tmp_path / "cup.jpg")
    posts = [post(1, post_id="pictured", images=["cup.jpg", "late.jpg"])]
    path, store = export(tmp_path / "p.jsonl", posts), store_at(tmp_path / "store")
    assert not ingest([path], store).rejects
    assert query(store, "SELECT status FROM media ORDER BY media_index") == [("ok",), ("missing",)]
    # A full cup and its coffee get one mask, under the likelier of the two names.
    named = query(store, "SELECT concept FROM nodes WHERE mask_rle IS NOT NULL")
    assert {("cup",), ("coffee",)} & set(named)
    until(lambda: task_names(api, "pictured: assemble"))
    levels = {"pictured: picture 1, level 0", "pictured: picture 1, level 1"}
    assert levels | {"pictured: body, level 0"} <= set(task_names(api, "pictured:"))

    before = contents(store)
    assert plainly.ingest([path], store_at(store.root, media=False)).taken_apart == 0
    assert contents(store) == before


def test_a_late_picture_completes_its_post(tmp_path):
    path = export(tmp_path / "p.jsonl", [post(1, images=["late.png"])])
    store = store_at(tmp_path / "store", pictures__quality="fast")
    tally = plainly.ingest([path], store)
    assert tally.warnings and not tally.rejects
    Image.new("RGB", (64, 64), "red").save(tmp_path / "late.png")
    assert plainly.ingest([path], store).taken_apart == 1
    roots = query(store, "SELECT node_id, kind FROM nodes WHERE depth = 0 ORDER BY 1")
    assert roots == [("1", "picture"), ("2", "title"), ("3", "body"), ("4", "hashtags")]


def test_a_passing_fault_is_retried(api, tmp_path, monkeypatch):
    faults, process_chunk = iter([True, True]), work.process_chunk

    def flaky(works):
        if next(faults, False):
            raise OSError("the share went away")
        return process_chunk(works)

    monkeypatch.setattr(work, "process_chunk", flaky)
    store = store_at(tmp_path / "store", run__workers=0, run__retry_delay_seconds=0)
    assert ingest([export(tmp_path / "p.jsonl", [post(1)])], store).taken_apart == 1


def with_a_poison(process_chunk, poison):
    def poisoned(works):
        if any(each.post.post_id == "p2" for each in works):
            poison()
        return process_chunk(works)

    return poisoned


def test_a_post_that_crashes_its_process_is_set_aside_once(api, tmp_path, monkeypatch):
    path = export(tmp_path / "p.jsonl", [post(1), post(2)])
    store = store_at(tmp_path / "store", run__workers=1, run__retries=0)
    with monkeypatch.context() as patch:
        patch.setattr(work, "process_chunk", with_a_poison(work.process_chunk, lambda: os._exit(9)))
        assert ingest([path], store).taken_apart == 1
    ((key, reason),) = query(store, "SELECT post_id, reason FROM quarantine")
    assert key == "p2" and "crashed" in reason
    assert (ingest([path], store).set_aside, len(query(store, "FROM posts"))) == (1, 1)
    assert plainly.ingest([path], store, retry=True).taken_apart == 1
    assert query(store, "FROM quarantine") == []


@pytest.mark.slow
def test_a_post_that_hangs_times_out(api, tmp_path, monkeypatch):
    hang = with_a_poison(work.process_chunk, lambda: time.sleep(3600))
    monkeypatch.setattr(work, "process_chunk", hang)
    store = store_at(tmp_path / "store", run__retries=0, run__timeout_seconds=25)
    assert ingest([export(tmp_path / "p.jsonl", [post(1), post(2)])], store).taken_apart == 1
    assert "Timeout" in query(store, "SELECT reason FROM quarantine")[0][0]


def test_a_missing_model_stops_the_run_and_says_what_to_do(tmp_path):
    Image.new("RGB", (64, 64)).save(tmp_path / "a.png")
    path = export(tmp_path / "p.jsonl", [post(1, images=["a.png"])])
    with pytest.raises(WhattreeError, match="hf download"):
        ingest([path], store_at(tmp_path / "store", models_dir=tmp_path / "empty"))


def test_no_media_needs_no_model(tmp_path, monkeypatch):
    monkeypatch.setattr(
        LocalEngine, "pictures", property(lambda _: pytest.fail("asked for models"))
    )
    Image.new("RGB", (64, 64)).save(tmp_path / "a.png")
    path = export(tmp_path / "p.jsonl", [post(1, images=["a.png"])])
    assert plainly.ingest([path], store_at(tmp_path / "store", media=False)).taken_apart == 1
