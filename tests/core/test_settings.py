import pytest

from whattree.schemas.errors import UsageError
from whattree.tasks.common.settings import load_settings
from whattree.tasks.ops.nightly.last_good import store_with_good_settings


def test_later_layers_win(tmp_path, monkeypatch):
    (tmp_path / "settings.yaml").write_text("run:\n  retries: 1\n  batch_posts: 5\n  workers: 3\n")
    monkeypatch.setenv("WHATTREE_RUN__BATCH_POSTS", "6")
    monkeypatch.setenv("WHATTREE_RUN__WORKERS", "4")
    run = load_settings(tmp_path, {"run.workers": 5, "run.retries": None}).run
    assert (run.timeout_seconds, run.retries, run.batch_posts, run.workers) == (300, 1, 6, 5)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("media: true\nrun:\n  retries: many\n", "line 3: run.retries"),
        ("media: true\nrun:\n  retrys: 1\n", "line 3: run.retrys: no such setting"),
        ("media: true\ntimezone: Mars/Base\n", "line 2: timezone"),
        ("media: true\nrun: [\n", "line 3"),
        ("alerts:\n  webhooks:\n    - url: http://a\n    - url: nope\n", "line 4"),
    ],
)
def test_a_bad_edit_is_refused_with_its_line(tmp_path, text, says):
    (tmp_path / "settings.yaml").write_text(text)
    with pytest.raises(UsageError, match=says):
        load_settings(tmp_path)


def test_a_bad_variable_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("WHATTREE_RUN__RETRIES", "many")
    with pytest.raises(UsageError, match="WHATTREE_RUN__RETRIES"):
        load_settings(tmp_path)


def test_a_scheduled_run_keeps_the_last_good_settings(tmp_path):
    (tmp_path / "settings.yaml").write_text("run: {retries: 1}\n")
    assert store_with_good_settings(tmp_path)[1] is None
    (tmp_path / "settings.yaml").write_text("run: {retries: -1}\n")
    store, problem = store_with_good_settings(tmp_path)
    assert store.settings.run.retries == 1 and "line 1" in problem
