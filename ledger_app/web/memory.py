"""Giving memory back to the system after a large upload, which Python would not do by itself."""

import ctypes
import gc
import platform

from moves.room import Room

_WORTH_IT = 15_000_000  # bytes


def give_back_after(room: Room) -> None:
    """Errors leave cycles behind, and glibc keeps what each thread has freed for that thread."""
    if room.peak < _WORTH_IT:
        return
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
