import os
import signal
from pathlib import Path

import pytest

from tests.model.fake_server import model_server  # noqa: F401

# A shell starts background jobs with Ctrl-C ignored, and the tests that press it would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def shared():
    """The folder of real data that lies beside the checkout."""
    path = Path(__file__).parents[2] / "shared"
    if not (path / "data").is_dir():
        pytest.skip("the real data in ../shared/data is not here")
    return path


@pytest.fixture(autouse=True)
def _no_user_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("WHATTREE_", "OPENAI_")) and name != "WHATTREE_MODELS_DIR":
            monkeypatch.delenv(name)
