"""Sets whattree up in .venv, then runs the demo or the tests, on Linux, macOS or Windows.

    python scripts/start.py demo [ARGUMENTS OF whattree demo]
    python scripts/start.py test [ARGUMENTS OF pytest]
    python scripts/start.py setup [EXTRA]

Any Python from 3.8 can start it. It looks for one that the dependencies support; PYTHON names one.
"""

from __future__ import annotations

import ast
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TESTED = ROOT / "constraints.txt"
MINORS = (11, 12, 13, 14)  # Of Python 3, the tested one first. Great Expectations ends at 3.14.
IN_PARALLEL = ("-n", "auto", "--maxprocesses", "4", "--dist", "loadfile")
CPU_BUILDS = "https://download.pytorch.org/whl/cpu"
SOURCES = ("index-url", "extra-index-url", "find-links", "trusted-host", "constraint")
FOR_PIP_ALONE = {"no-index", "proxy", "client-cert"}
"""Of pip's settings: those that uv is told, and those with which it is not used."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def works(*command: str | Path, quiet: bool = False) -> bool:
    try:
        return not subprocess.run([*map(str, command)], capture_output=quiet, cwd=ROOT).returncode
    except OSError:
        return False


def is_supported(*python: str | Path) -> bool:
    test = (
        f"import sys, ensurepip; sys.exit(sys.version_info[:2] not in {[(3, m) for m in MINORS]})"
    )
    return works(*python, "-c", test, quiet=True)


def find_python() -> list[str]:
    if chosen := os.environ.get("PYTHON"):
        candidates = [[chosen]]
    else:
        named = [each for m in MINORS for each in ([f"python3.{m}"], ["py", f"-3.{m}"])]
        candidates = [[sys.executable], *named]
    for python in candidates:
        if is_supported(*python):
            return python
    sys.exit(
        f"whattree needs Python 3.{MINORS[0]} to 3.{MINORS[-1]}, with its venv module "
        "(python3-venv on Debian and Ubuntu). Install one, or set PYTHON to its path."
    )


def pip(*arguments: str | Path, quiet: bool = False) -> bool:
    command = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *arguments)
    return works(*command, quiet=quiet)


def pip_settings() -> dict[str, str]:
    command = [str(PYTHON), "-X", "utf8", "-m", "pip", "config", "list"]
    listed = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    found = {}
    for section in ("global", "install", ":env:"):  # The last wins.
        found.update(re.findall(rf"^{section}\.([\w-]+)=(.*)$", listed, re.MULTILINE))
    return {name: ast.literal_eval(value) for name, value in found.items()}


def uv(*arguments: str) -> bool:
    """As `pip`, and quicker. It reads none of pip's settings, such as a mirror, so it is told."""
    settings = pip_settings()
    if settings.keys() & FOR_PIP_ALONE or not pip("--constraint", TESTED, "uv", quiet=True):
        return False
    options = [f"--{name}={each}" for name in SOURCES for each in settings.get(name, "").split()]
    options += [f"--cert={settings['cert']}" if "cert" in settings else "--system-certs"]
    options += ["--index-strategy=unsafe-best-match", "--compile-bytecode"]  # As pip does.
    cache = VENV / "uv-cache"  # It is kept after a failure, for the next try.
    command = (PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON, "--cache-dir", cache)
    if not works(*command, *options, *arguments):
        say("uv could not install it, so trying pip.")
        return False
    shutil.rmtree(cache, ignore_errors=True)
    return True


def prefer_cpu_torch() -> None:
    """Only on Linux is PyPI's PyTorch a CUDA build, with some 5 GB of NVIDIA's libraries."""
    if sys.platform != "linux" or shutil.which("nvidia-smi"):
        return
    lines = TESTED.read_text(encoding="utf-8").splitlines()
    wanted = [f"{line}+cpu" for line in lines if line.startswith(("torch==", "torchvision=="))]
    say("There is no NVIDIA card, so trying PyTorch's CPU build.")
    patience = ("--retries", "0", "--timeout", "15")
    if not pip("--no-deps", "--index-url", CPU_BUILDS, *patience, *wanted, quiet=True):
        say("It could not be fetched. PyPI's larger build runs on the CPU too.")


def set_up(extra: str = "") -> None:
    """Does nothing if it is done. After a failure or an interruption, it goes on from there."""
    if (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        sys.exit(
            "PyTorch is no longer built for Intel Macs, so whattree cannot be installed on one. "
            "On Apple silicon, start this with an arm64 Python."
        )
    stamp = VENV / (f".installed-{extra}" if extra else ".installed")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + TESTED.read_bytes()).digest()
    if not is_supported(PYTHON) and not works(*find_python(), "-m", "venv", "--clear", VENV):
        sys.exit(f"Could not make {VENV}.")
    if stamp.is_file() and stamp.read_bytes() == wanted:
        return
    works(PYTHON, "-m", "ensurepip", quiet=True)  # An interrupted venv has none.
    say("Installing whattree into .venv. PyTorch is large, so the first time takes minutes.")
    prefer_cpu_torch()
    shown = () if sys.stderr.isatty() else ("--quiet",)
    # By its name alone, since uv would split a path at its spaces.
    asked = (*shown, "--constraint", TESTED.name, "--editable", f".[{extra}]" if extra else ".")
    if not (uv(*asked) or pip(*asked)):
        sys.exit(
            "The installation failed; pip says why above. Run the same command to go on from "
            "there. If PyPI is slow or out of reach, set PIP_INDEX_URL to a mirror."
        )
    stamp.write_bytes(wanted)


def main(job: str = "", *arguments: str) -> int:
    if job == "setup":
        set_up(*arguments[:1])
        return 0
    if job not in ("demo", "test"):
        sys.exit(__doc__)
    set_up("dev" if job == "test" else "")
    if job == "test" and not arguments:
        arguments = IN_PARALLEL
    module = ("pytest",) if job == "test" else ("whattree", "demo")
    try:
        return subprocess.run([str(PYTHON), "-P", "-m", *module, *arguments], cwd=ROOT).returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
