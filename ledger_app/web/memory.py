"""Giving memory back to the system after a large upload, which Python would not do by itself."""

import asyncio
import ctypes
import gc
import platform

from moves.room import Room

_WORTH_IT = 15_000_000  # bytes
_SETTLE_SECONDS = 0.05  # the thread that did the work holds its error until it next runs


async def give_back_after(room: Room) -> None:
    """Errors leave cycles behind, and glibc keeps what each thread has freed for that thread."""
    if room.peak < _WORTH_IT:
        return
    await asyncio.sleep(_SETTLE_SECONDS)
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
