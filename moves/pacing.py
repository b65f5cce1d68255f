"""The points at which long work can be made to wait, or be given up.

Loops that may run long call `give_way`. It does nothing unless whoever began the work set a pace.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Pace = Callable[[], None]

_pace: ContextVar[Pace | None] = ContextVar("pace", default=None)


def give_way() -> None:
    """May sleep, or raise what cancels the work, which is no `Exception`."""
    if pace := _pace.get():
        pace()


@contextmanager
def paced(pace: Pace | None) -> Iterator[None]:
    """With None, nothing interrupts the work: for what holds a lock, or writes."""
    token = _pace.set(pace)
    try:
        yield
    finally:
        _pace.reset(token)
