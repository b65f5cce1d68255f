"""Giving memory back to the system after a request, sooner than Python would."""

import asyncio
import ctypes
import gc
import platform

from starlette.types import Scope

from moves.room import Room

_WORTH_IT = 15_000_000  # bytes
_SETTLE_SECONDS = 0.05  # the thread that did the work holds its error until it next runs


def let_go(scope: Scope) -> None:
    """Empty a page's caller, which holds all that the page has read.

    It is in cycles with its request and with Jinja's macros, and a hundred megabytes of such
    cycles can pile up before the collector looks at the oldest objects.
    """
    if caller := scope.get("state", {}).pop("caller", None):
        vars(caller).clear()


async def give_back_after(room: Room) -> None:
    """Errors leave cycles behind, and glibc keeps what each thread has freed for that thread."""
    if room.peak < _WORTH_IT:
        return
    await asyncio.sleep(_SETTLE_SECONDS)
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
