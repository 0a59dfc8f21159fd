"""A process that whattree starts does not outlive it."""

import os
import threading
import time
from collections.abc import Callable


def end_with(parent: int, end: Callable[[], object] = lambda: os._exit(1)) -> None:
    """End this process when its parent ends, even by `kill -9`."""
    import psutil

    def watch() -> None:
        try:
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        except psutil.NoSuchProcess:
            pass
        end()

    threading.Thread(target=watch, daemon=True).start()
