"""Runs extensions' tasks for as long as the server runs."""

import threading
import time
from collections.abc import Sequence

from ledger.persistence.errors import StoreError
from ledger_app.service.host import Host
from ledger_app.service.logs import log
from ledger_app.web.extension import Task

_RESTART_SECONDS = 2
_STOP_SECONDS = 10


class Background:
    def __init__(self, host: Host, tasks: Sequence[Task]) -> None:
        self._host, self._stopping = host, threading.Event()
        self._threads = [
            threading.Thread(target=self._keep_running, args=(task,), daemon=True) for task in tasks
        ]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        deadline = time.monotonic() + _STOP_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _keep_running(self, task: Task) -> None:
        while not self._stopping.is_set():
            try:
                task(self._host, self._stopping)
            except StoreError as error:
                log.warning("A background task waits for the database: %s", error)
            except Exception:
                log.exception("A background task failed, and will start again")
            else:
                return
            self._stopping.wait(_RESTART_SECONDS)
