import gc
import sys
from importlib import import_module

import pytest

from whattree.tasks.common import startup


@pytest.fixture
def heavy(tmp_path, monkeypatch):
    (tmp_path / "heavy.py").write_text("ANSWER = 42")
    monkeypatch.syspath_prepend(tmp_path)
    yield "heavy"
    sys.modules.pop("heavy", None)


def test_a_deferred_module_is_loaded_at_its_first_use(heavy):
    with startup.deferred(heavy):
        stand_in = import_module(heavy)
    assert heavy not in sys.modules
    assert stand_in.ANSWER == 42 and sys.modules[heavy] is not stand_in


def test_a_package_is_hidden_only_while_loading_in_whattrees_own_process(heavy, monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "get_threshold", lambda: (startup._NEW_OBJECTS, 10, 10))
    with pytest.raises(ImportError), startup.loading(without=heavy):
        import_module(heavy)
    assert gc.isenabled() and heavy not in sys.modules
    monkeypatch.setattr(gc, "get_threshold", lambda: (700, 10, 10))
    with startup.loading(without=heavy):
        assert import_module(heavy).ANSWER == 42
