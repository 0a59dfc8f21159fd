"""The engines. Each is a module here, named as the engine is, whose `ENGINE` is its class.

One is imported only when it is chosen.
"""

from __future__ import annotations

import importlib
import pkgutil
import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whattree.tasks.deconstruct.engine import Engine, Job

ENGINES = tuple(module.name for module in pkgutil.iter_modules(__path__))

_lock = threading.Lock()
_current: dict[str, tuple[Job, Engine]] = {}


def engine_for(job: Job) -> Engine:
    """The job's engine. A worker keeps it from task to task, so that models load once."""
    name = job.settings.engine
    with _lock:
        if name not in _current or _current[name][0] != job:
            _current[name] = (job, importlib.import_module(f"{__name__}.{name}").ENGINE(job))
        return _current[name][1]
