"""The engines. Each is a class, named by its dotted path or by a short name in `ENGINES`.

One is imported only when it is chosen.
"""

from __future__ import annotations

import pkgutil
import threading
from typing import TYPE_CHECKING

from whattree.schemas.settings import ENGINES

if TYPE_CHECKING:
    from whattree.tasks.deconstruct.engine import Engine, Job

_lock = threading.Lock()
_current: dict[str, tuple[Job, Engine]] = {}


def engine_for(job: Job) -> Engine:
    """The job's engine. A worker keeps it from task to task, so that models load once."""
    name = job.settings.engine
    with _lock:
        if name not in _current or _current[name][0] != job:
            _current[name] = (job, pkgutil.resolve_name(ENGINES.get(name, name))(job))
        return _current[name][1]
