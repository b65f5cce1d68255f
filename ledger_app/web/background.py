"""A task that runs in a thread for as long as the server does."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from ledger.persistence.errors import StoreError
from ledger_app.service.logs import log

_RESTART_SECONDS = 2
_STOP_SECONDS = 10


@asynccontextmanager
async def in_background(task: Callable[[threading.Event], None]) -> AsyncIterator[None]:
    """The task should return once its event is set. It starts again if it raises."""
    stopping = threading.Event()

    def keep_running() -> None:
        while not stopping.is_set():
            try:
                return task(stopping)
            except StoreError as error:
                log.warning("A background task waits for the database: %s", error)
            except Exception:
                log.exception("A background task failed, and will start again")
            stopping.wait(_RESTART_SECONDS)
        return None

    thread = threading.Thread(target=keep_running, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        await asyncio.to_thread(thread.join, _STOP_SECONDS)
