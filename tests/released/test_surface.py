"""Programs written against a release keep working. `surface.json` is that of commit 591a9af."""

import json
from pathlib import Path

import pytest

from tests.released.surface import LISTS, find, parameters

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
