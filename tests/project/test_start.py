"""The set-up script, in a copy of the project whose pip only records what it is asked."""

import importlib.util
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from whattree.schemas.settings import Settings
from whattree.tasks.networks import sentences
from whattree.tasks.networks.hub import REVISIONS
from whattree.tasks.networks.vision import NETWORKS

ROOT = Path(__file__).parents[2]


@pytest.fixture
def start(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("start", ROOT / "scripts" / "start.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    module.VENV, module.PYTHON = tmp_path, Path(sys.executable)
    module.asked, module.answers = [], []
    module.pip = lambda *given, **_: module.asked.append(given) or module.answers.pop(0)
    module.pip_settings = lambda: {"no-index": "1"}
    monkeypatch.setattr(module, "works", lambda *_, **__: True)
    monkeypatch.setattr(sys, "platform", "linux")
    return module


def test_a_failed_install_is_tried_again_and_a_finished_one_is_not(start, monkeypatch):
    monkeypatch.setattr(start.shutil, "which", lambda _: "nvidia-smi")
    start.answers += [False, True]
    with pytest.raises(SystemExit, match="PIP_INDEX_URL"):
        start.set_up()
    start.set_up()
    start.set_up()
    assert [start.TESTED.name in given for given in start.asked] == [True, True]


def test_without_a_card_the_cpu_build_is_tried_first_and_is_not_needed(start, monkeypatch):
    monkeypatch.setattr(start.shutil, "which", lambda _: None)
    start.answers += [False, True]
    start.set_up("dev")
    assert [each.endswith("+cpu") for each in start.asked[0][-2:]] == [True, True]
    assert start.asked[1][-1] == ".[dev]"


def test_uv_follows_pips_mirror_and_pip_takes_over_if_it_fails(start, monkeypatch):
    monkeypatch.setattr(start.shutil, "which", lambda _: "nvidia-smi")
    start.pip_settings = lambda: {"index-url": "https://mirror.test/simple", "find-links": "a b"}
    ran = []
    start.works = lambda *command, **_: "uv" not in command or ran.extend(command)
    start.answers += [True, True]
    start.set_up()
    assert {"--index-url=https://mirror.test/simple", "--find-links=b"} <= set(ran)
    assert [given[-1] for given in start.asked] == ["uv", "."]


def test_a_python_that_is_not_supported_is_passed_over(start, monkeypatch):
    monkeypatch.delenv("PYTHON", raising=False)
    start.works = lambda *command, **_: command[:2] == ("py", "-3.13")
    assert start.find_python() == ["py", "-3.13"]
    monkeypatch.setenv("PYTHON", "python3.9")
    with pytest.raises(SystemExit, match=r"3\.11 to 3\.14"):
        start.find_python()


def test_an_intel_mac_is_told_before_anything_is_installed(start, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(start.platform, "machine", lambda: "x86_64")
    with pytest.raises(SystemExit, match="Intel Macs"):
        start.set_up()


def lower_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return {
        canonicalize_name(needed.name): each.version
        for needed in map(Requirement, project["dependencies"])
        for each in needed.specifier
        if each.operator == ">="
    }


def test_each_lower_bound_is_the_tested_version():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = (line.split("==") for line in lines if not line.startswith("#"))
    tested = {canonicalize_name(name): version for name, version in pins}
    assert lower_bounds().items() <= tested.items()


@pytest.mark.slow
def test_the_slow_run_is_on_the_lower_bounds():
    assert {name: version(name).partition("+")[0] for name in lower_bounds()} == lower_bounds()


def test_every_default_model_has_a_pinned_revision():
    used = {
        sentences.MODEL,
        Settings().video.speech_model,
        *(repo for repo, _ in NETWORKS.values()),
    }
    assert used <= REVISIONS.keys()
