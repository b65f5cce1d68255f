"""The memory that an upload may take, claimed before each thing in it is parsed.

A few bytes of data can stand for an object of hundreds, so a size in bytes says little. Parsers
give an estimate here first. Outside a server no room is set, and nothing is counted or refused.
"""

import re
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

from moves.pacing import give_way

T = TypeVar("T")
Cost = Callable[[bytes], int]

_FEW = 1_000  # marks; so few aren't worth telling from those within strings
_MOST_TOKENS = 1_000_000
_QUOTED = rb'"(?:[^"\\]++|\\.)*+"?'
_JSON = re.compile(_QUOTED + rb"|([,\[{])", re.DOTALL)
_TOML = re.compile(
    rb'#[^\n]*+|"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    rb"|'''(?:[^']++|'(?!''))*+'{0,5}|'[^']*+'?|" + _QUOTED + rb"|(\{)|([,=.])|(\[)",
    re.DOTALL,
)
_ASTRAL = re.compile(rb"[\xf0-\xf4]|\\u[dD]")


class NoRoom(MemoryError):
    """The upload would take more memory than any may or, if `for_now`, than others have left."""

    def __init__(self, for_now: bool) -> None:
        self.for_now = for_now


class Space:
    """The bytes that all of a process's uploads share."""

    def __init__(self, size: int) -> None:
        self.free, self._lock = size, threading.Lock()

    def take(self, size: int) -> None:
        with self._lock:
            if size > self.free:
                raise NoRoom(for_now=True)
            self.free -= size


class Room:
    """One upload's part of the space. It keeps the most that it has needed until its end."""

    def __init__(self, space: Space, most: int) -> None:
        self._space, self._most = space, most
        self.kept = self.peak = 0

    def need(self, size: int) -> None:
        """For a moment, beside what is kept. Raises `NoRoom`."""
        give_way()
        if (size := self.kept + size) > self._most:
            raise NoRoom(for_now=False)
        if size > self.peak:
            self._space.take(size - self.peak)
            self.peak = size

    def keep(self, size: int) -> None:
        self.need(size)
        self.kept += size


_room: ContextVar[Room | None] = ContextVar("room", default=None)


@contextmanager
def within(space: Space, most: int) -> Iterator[Room]:
    token = _room.set(room := Room(space, most))
    try:
        yield room
    finally:
        _room.reset(token)
        space.take(-room.peak)


def current_room() -> Room | None:
    return _room.get()


def need(cost: Cost, data: str | bytes) -> None:
    """Room to parse the data into something that is soon let go."""
    if room := _room.get():
        room.need(cost(_encoded(data)))


def keep(cost: Cost, data: str | bytes) -> None:
    """Room for what the data becomes, until the upload's end."""
    if room := _room.get():
        room.keep(cost(_encoded(data)))


def each(items: Iterable[T], size: int) -> Iterator[T]:
    """The items, with room kept for each."""
    for item in items:
        if room := _room.get():
            room.keep(size)
        yield item


def _encoded(data: str | bytes) -> bytes:
    return data if isinstance(data, bytes) else data.encode(errors="surrogatepass")


def as_text(data: bytes) -> int:
    """One emoji makes every character of a string take four bytes."""
    if data.isascii() and b"\\u" not in data:
        return len(data)
    return len(data) * (4 if _ASTRAL.search(data) else 2)


def as_json(data: bytes) -> int:
    marks = sum(map(data.count, (b",", b"[", b"{")))
    return as_text(data) + 130 * (marks if marks < _FEW else _marks(_JSON, data))


def as_toml(data: bytes) -> int:
    """With the pack that it becomes. The parser's notes on a table cost more than the table."""
    return 2 * as_text(data) + 200 * _marks(_TOML, data)


def as_page(data: bytes, tree: bool = True) -> int:
    """HTML or a forum's markup, with its copies, its lines and perhaps its tree."""
    marks = sum(map(data.count, (b"<", b"[", b"=", b"\n")))
    return 3 * as_text(data) + 280 * marks if tree else 2 * as_text(data) + 70 * marks


def _marks(tokens: re.Pattern[bytes], data: bytes) -> int:
    """Outside strings. Those of the later groups count for more."""
    found = tokens.finditer(data)
    count = sum((0, 1, 2, 5)[one.lastindex or 0] for one in islice(found, _MOST_TOKENS))
    return len(data) if next(found, None) else count
