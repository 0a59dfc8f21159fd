"""Programs written against a release keep working. `surface.json` is that of commit 591a9af."""

import importlib
import json
import sys
from pathlib import Path

import pytest

from tests.released.surface import LISTS, find, parameters
from whattree.moved import MOVED, new_path

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text(encoding="utf-8"))

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


@pytest.mark.parametrize("part", LISTS)
def test_nothing_released_is_gone(part):
    assert set(RELEASED[part]) - set(LISTS[part]()) == set()


def breaks(before, now):
    """Whether some call that fitted `before` does not fit `now`."""
    positional = [p.rstrip("=") for p in before if not p.startswith("*")]
    optional = {p.strip("*="): p.endswith("=") for p in now}
    required = {p.strip("*") for p in before if not p.endswith("=")}
    return (
        [p.rstrip("=") for p in now[: len(positional)]] != positional
        or any(p.strip("*=") not in optional for p in before)
        or any(not given and name not in required for name, given in optional.items())
    )


@pytest.mark.parametrize(
    ("before", "now", "broken"),
    [
        (["a", "*b="], ["a", "b=", "*c="], False),
        (["a", "b"], ["b", "a"], True),
        (["a="], ["*a="], True),
        (["a="], ["a"], True),
        (["*a="], [], True),
    ],
)
def test_a_changed_signature_is_told_from_a_broken_one(before, now, broken):
    assert breaks(before, now) == broken


def test_every_released_name_is_there_and_takes_the_same_calls():
    broken = {}
    for path, before in RELEASED["names"].items():
        now = parameters(find(path))
        if before is not None and (now is None or breaks(before, now)):
            broken[path] = (before, now)
    assert broken == {}


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_gives_the_moved_thing_and_warns_at_the_callers_line(old):
    module, _, name = f"whattree.tasks.{old}".partition(":")
    home, _, new_name = f"whattree.tasks.{MOVED[old]}".partition(":")
    held = vars(importlib.import_module(home))
    new_name = new_name or next((n for n in held if not n.startswith("_")), "__doc__")
    if new_path(module):  # A moved module warns when it is first imported.
        sys.modules.pop(module, None)
    with pytest.warns(DeprecationWarning) as caught:
        found = getattr(__import__(module, fromlist=["_"]), name or new_name)
    assert new_name == "__doc__" or found is held[new_name]
    assert f"is now {new_path(module) or home}" in str(caught[-1].message)
    assert caught[-1].filename == __file__


def test_a_path_that_never_was_is_still_an_import_error():
    with pytest.raises(ImportError):
        importlib.import_module("whattree.tasks.assemble.nothing")
