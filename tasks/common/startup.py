"""Making a process start sooner: most of that time goes on imports."""

from __future__ import annotations

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

_NEW_OBJECTS = 100_000  # Between collections. At the default, 700, they are a sixth of an import.


def collect_seldom() -> None:
    """For a process that whattree starts, and not for a program that imports it."""
    gc.set_threshold(_NEW_OBJECTS)
    atexit.register(gc.freeze)  # Or every object is gone through once more, on the way out.


@contextmanager
def loading(*, without: str = "") -> Iterator[None]:
    """After `collect_seldom`, what the block loads is never searched for garbage.

    Nor does it find the package `without`, which libraries import only because it is installed.
    """
    if gc.get_threshold()[0] != _NEW_OBJECTS or not gc.isenabled():
        yield
        return
    gc.disable()
    if hidden := without and without not in sys.modules:
        sys.modules[without] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        if hidden:
            del sys.modules[without]
        gc.freeze()
        gc.enable()


@contextmanager
def deferred(*names: str) -> Iterator[None]:
    """What imports these modules in the block gets stand-ins, which load them at first use."""
    stand_ins = {name: ModuleType(name) for name in names if name not in sys.modules}

    def withdraw(name: str) -> None:
        if sys.modules.get(name) is stand_ins[name]:
            del sys.modules[name]

    def find(name: str, attribute: str) -> Any:
        withdraw(name)
        return getattr(import_module(name), attribute)

    for name, module in stand_ins.items():
        vars(module).update(__getattr__=partial(find, name), __file__=None)
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            withdraw(name)
