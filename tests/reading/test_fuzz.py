"""No input may raise, lose a row from the account, or give text that cannot be stored."""

import contextlib
import json
import random
from datetime import UTC

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from whattree.tasks.reading import cells
from whattree.tasks.reading.counts import parse_count
from whattree.tasks.reading.exporters import vocabulary
from whattree.tasks.reading.times import parse_time, resolve_time

QUICK = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
PIECES = [
    *"0123456789.,+-/:eE wk万千三年月日时天前[]'\"#|²٣\0\ud83d",
    "2025-",
    "12",
    "ago",
    "dec",
    "编辑于",
]
SCALARS = st.one_of(
    st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=8),
    st.lists(st.sampled_from(PIECES), max_size=10).map("".join),
    st.sampled_from(["684ee1800000000012ab0001", "6.86E+23"]),
    st.sampled_from(["a.jpg", "../a", "https://[", "04/03/2025"]),
)  # fmt: skip
NAMES = [
    *vocabulary().posts,
    *vocabulary().comments,
    "note_id",
    "id",
    "desc",
    "time",
    "图片1",
    "fans",
]
WRAPPERS = ["multimedia_content", "text", "metrics", "note_card", "user", "items", "type", "value"]
KEYS = st.sampled_from([*NAMES, *WRAPPERS, "link", "count", "\ud83d"])
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=6,
)


def check(result, binary=False):
    for item in (*result.arrivals, *result.rejects):
        item.model_dump_json().encode()
    assert not any("\0" in post.title + post.body for post in result.posts.values())
    "".join(result.warnings).encode()
    for reject in result.rejects:
        if "damaged or cannot be opened" in reject.reason:  # An exception that nothing expected.
            assert binary, reject.reason


@settings(QUICK, max_examples=250)
@given(SCALARS)
def test_cells(cell):
    for parse in (cells.tags_of, cells.addresses_of):
        with contextlib.suppress(ValueError):
            assert all("\0" not in text and text.encode() for text in parse(cell))
    try:
        count = parse_count(cell)
        assert count.value is None or 0 <= count.value < 2**63
    except ValueError as error:
        assert str(error) == "not a count"
    try:
        at, _ = resolve_time(parse_time(cell, UTC), "684ee1800000000012ab0001", UTC)
        assert at is None or 1990 <= at.year <= 2100
    except ValueError as error:
        assert str(error) == "not a time"


@settings(QUICK, max_examples=60)
@given(st.lists(st.dictionaries(KEYS, VALUES, max_size=5), min_size=1, max_size=4))
def test_records(read, put, records):
    rows = [
        base | record
        for record in records
        for base in ({}, {"title": "猫"}, {"comment_id": "c", "note_id": "n"})
    ]
    check(read(put("a.json", json.dumps(rows))))


@pytest.mark.parametrize("suffix", [".csv", ".json", ".jsonl", ".xlsx"])
@pytest.mark.parametrize("rounds", [100, pytest.param(2000, marks=pytest.mark.slow)])
def test_damaged_files(read, put, note, suffix, rounds):
    whole = put(f"a{suffix}", [note(n) for n in range(4)]).read_bytes()
    chance = random.Random(suffix)
    for _ in range(rounds):
        data = bytearray(whole)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data))
            piece = chance.choice(
                [b'"', b",", b"\n", b"\r", b"[", b"}", b"\\", b"\0", b"", chance.randbytes(2)]
            )
            data[at : at + chance.choice([0, 1, 30])] = piece
        result = read(put(f"a{suffix}", bytes(data[: chance.choice([None, None, at + 1])])))
        check(result, binary=suffix == ".xlsx")
        assert result.arrivals or result.rejects or result.files[0].note or result.files[0].exporter
