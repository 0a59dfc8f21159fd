"""The networks' outputs on disk. `test_networks.py` reads a real picture through them."""

import os
import subprocess
import sys

import cv2
import numpy as np
import pytest
from PIL import Image

from whattree.schemas.settings import Settings
from whattree.tasks.networks import vision
from whattree.tasks.networks.cache import (
    NetworkCache,
    cache_bytes,
    delete_entries,
    has_entries,
    prune_entries,
)
from whattree.tasks.networks.vision import NETWORKS, VisionNetworks, coarsened

A, B, C = "a" * 64, "b" * 64, "c" * 64
OUTPUT = (np.arange(6, dtype=np.float16).reshape(2, 3), "早餐", 0.1)


def computed(store, sha256=A, output=OUTPUT):
    """Whether the output had to be computed. Either way it must be right."""
    calls = []
    found = NetworkCache.of_media(store, sha256).get(
        "job", lambda: ["key"], lambda: calls.append(1) or output
    )
    for got, wanted in zip(found, map(np.asarray, output), strict=True):
        np.testing.assert_array_equal(got, wanted, strict=True)
    return bool(calls)


def test_an_entry_with_any_byte_changed_or_cut_off_is_made_again(tmp_path):
    assert [computed(tmp_path), computed(tmp_path)] == [True, False]
    (path,) = tmp_path.glob("networks/*/*/*")
    whole = path.read_bytes()
    for at in range(len(whole) - 5):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            computed(tmp_path)
    path.write_bytes(b"")
    assert [computed(tmp_path), computed(tmp_path)] == [True, False]


def test_a_store_that_cannot_be_written_gives_the_output_and_a_warning(tmp_path, caplog):
    (tmp_path / "networks").write_text("a file in the folder's place")
    assert computed(tmp_path) and computed(tmp_path)
    assert caplog.text.count("cannot be kept") == 1


@pytest.mark.parametrize("sha256", [None, "", "../.."])
def test_a_file_without_a_true_hash_keeps_and_deletes_nothing(tmp_path, sha256):
    assert computed(tmp_path, sha256) and computed(tmp_path, sha256)
    assert delete_entries(tmp_path, [sha256]) == 0
    assert list(tmp_path.iterdir()) == []


def test_processes_share_entries_while_they_are_deleted(tmp_path):
    code = f"""
import pathlib, numpy as np
from whattree.tasks.networks.cache import NetworkCache, delete_entries, prune_entries
store = pathlib.Path({str(tmp_path)!r})
for n in range(300):
    wanted = np.arange(5000) * (n % 3)
    (got,) = NetworkCache.of_media(store, {A!r}).get("job", lambda: [n % 3], lambda: [wanted])
    assert (got == wanted).all()
    if n % 10 == 0:
        prune_entries(store, [], 1) if n % 20 else delete_entries(store, [{A!r}])
"""
    workers = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]
    assert [worker.wait() for worker in workers] == [0, 0, 0]


def test_deleting_takes_one_files_entries(tmp_path):
    assert computed(tmp_path, A) and computed(tmp_path, B)
    assert delete_entries(tmp_path, [A, C]) == 1
    assert [has_entries(tmp_path, each) for each in (A, B)] == [False, True]


def test_pruning_takes_orphans_and_then_the_least_recently_used(tmp_path):
    for sha256 in (A, B, C):
        computed(tmp_path, sha256)
    one = cache_bytes(tmp_path) / 3
    (tmp_path / "networks" / "aa" / A / ".killed.tmp").write_bytes(b"half")
    for path in tmp_path.glob("networks/*/*/*"):
        os.utime(path, (1, 1))
    assert not computed(tmp_path, B)
    assert prune_entries(tmp_path, [A, B], max_gb=1) == 1
    assert cache_bytes(tmp_path) == 2 * one
    assert prune_entries(tmp_path, [A, B], max_gb=1.5 * one / 1e9) == 1
    assert [path.name for path in tmp_path.glob("networks/*/*")] == [B]


def test_an_entry_follows_pixels_size_weights_and_precision(tmp_path, monkeypatch):
    calls = []

    class Encoder:
        def embed(self, image, side):
            calls.append(side)
            return np.zeros(3)

    monkeypatch.setattr(VisionNetworks, "_network", lambda *_: Encoder())
    monkeypatch.setenv("WHATTREE_DEVICE", "cpu")
    weights = tmp_path / NETWORKS["sam"].repository / "model.safetensors"
    weights.parent.mkdir(parents=True)
    weights.write_bytes(b"first")

    def ran(colour="red", size=(8, 4), side=224, **pictures):
        calls.clear()
        networks = VisionNetworks(Settings(models_dir=tmp_path, pictures=pictures), tmp_path)
        networks.for_media(A).embed_for_masks(Image.new("RGB", size, colour), side)
        return bool(calls)

    assert ran() and not ran() and not ran(threads=3)
    assert ran(colour="blue") and ran(size=(4, 8)) and ran(side=448) and ran(int8=False)
    assert ran(cache_gb=0)
    weights.write_bytes(b"trained again")
    assert ran() and not ran()
    monkeypatch.setenv("WHATTREE_DEVICE", "cuda:1")
    assert ran()


@pytest.mark.parametrize("size", [(301, 403), (84, 112), (40, 30)])
def test_coarsened_logits_give_the_same_mask_and_stability(size):
    noise = np.random.default_rng(0).normal(0, 20, (112, 84)).astype(np.float32)
    logits = cv2.GaussianBlur(noise, (0, 0), 4)
    coarse = coarsened(logits[None, None])[0, 0]
    assert ((cv2.resize(coarse, size) > 0) == (cv2.resize(logits, size) > 0)).all()
    for level in (-vision.STABILITY_OFFSET, vision.STABILITY_OFFSET):
        assert ((coarse > level) == (logits > level)).all()
    assert len(np.unique(coarse)) < logits.size / 3
