"""A worker's allowance for heavy work: who may wait for it, whose turn it is, and at what pace.

A piece of work belongs to several shares, such as its caller's, its campaign's and everyone's. It
is refused at once if any of them has too much in hand. Otherwise it takes a place in each, from
the narrowest to the widest. So nobody has more in a wide queue than their few narrow places, and
first come, first served is fair. All but the pace is for the event loop's thread alone.
"""

import sys
import threading
import time
from collections.abc import Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from math import inf

import anyio
from anyio.from_thread import check_cancelled

from ledger_app.service.errors import Crowded
from ledger_app.service.weights import Weight
from moves.pacing import Pace, paced
from moves.room import Room, Space, within

WAIT_SECONDS = 20
# Bytes of memory, by estimate. Whatever a stranger sends, a member's usual upload still fits.
ROOM_FOR_UPLOADS, ROOM_FOR_A_MEMBER, ROOM_FOR_A_STRANGER = 120_000_000, 100_000_000, 85_000_000
_WORK_SECONDS, _PAUSE_SECONDS = 0.002, 0.02  # by turns, while ordinary requests are under way
_PRESSING_SECONDS = 0.5  # a request that takes longer waits for something other than the processor
_SWITCH_SECONDS = 0.0005


@dataclass(frozen=True, slots=True)
class Claimant:
    """A member, by their id, or else a stranger, by their address."""

    name: str
    campaign: str | None = None
    known: bool = False


@dataclass(frozen=True, slots=True)
class _Share:
    whose: Hashable
    places: int  # for work that runs
    points: float = inf  # for work that runs or waits


def _shares(who: Claimant, weight: Weight) -> Iterator[_Share]:
    """Strangers never fill a share that members need, nor a campaign one that others need."""
    campaign = who.campaign
    if who.known:
        yield _Share(("member", campaign, who.name), 1, 64)
    else:
        yield _Share(("stranger", who.name), 1, 32)
    if weight.upload:
        yield _Share(("uploads", who.known), 1, 64)
    if campaign and who.known:
        yield _Share(("members", campaign), 2, 256)
    elif campaign:
        yield _Share(("strangers", campaign), 1, 128)
    if not who.known:
        yield _Share("strangers", 2, 384)
    if campaign:
        yield _Share(("campaign", campaign), 2)
    yield _Share("everyone", 4, 1024)


class _Queue:
    def __init__(self, share: _Share) -> None:
        self.places, self.points = anyio.Semaphore(share.places, fast_acquire=True), 0.0


class Claim:
    """Work that has been let in. It may run between `take_turn` and `end_turn`."""

    def __init__(self, queues: Sequence[_Queue]) -> None:
        self._queues = queues
        self._held: list[_Queue] = []

    async def take_turn(self, patient: bool = False) -> None:
        """Raises `Crowded` after a long wait, unless it is `patient`."""
        with anyio.move_on_after(None if patient else WAIT_SECONDS) as wait:
            for queue in self._queues[len(self._held) :]:
                await queue.places.acquire()
                self._held.append(queue)
        if wait.cancelled_caught:
            raise Crowded

    def end_turn(self) -> None:
        while self._held:
            self._held.pop().places.release()


class Allowance:
    """One process's. It also knows of the ordinary requests to which heavy work gives way."""

    def __init__(self) -> None:
        self._queues: dict[_Share, _Queue] = {}
        self._ordinary: dict[Hashable, float] = {}  # when each began
        self._latest = -inf
        self._calm = threading.Event()
        self._calm.set()
        self._space = Space(ROOM_FOR_UPLOADS)
        self._claims, self._usual_switch = 0, sys.getswitchinterval()

    @property
    def claims(self) -> int:
        """How many pieces of heavy work run or wait."""
        return self._claims

    @contextmanager
    def claim(self, who: Claimant, weight: Weight) -> Iterator[Claim]:
        """Raises `Crowded`. What anyio's threads do within it is paced, and can be cancelled."""
        with self._counted(list(_shares(who, weight)), weight.points) as queues:
            claim = Claim(queues)
            self._count_claims(+1)
            try:
                with paced(self._pace()):
                    yield claim
            finally:
                claim.end_turn()
                self._count_claims(-1)

    def room_for_an_upload(self, who: Claimant) -> AbstractContextManager[Room]:
        return within(self._space, ROOM_FOR_A_MEMBER if who.known else ROOM_FOR_A_STRANGER)

    @contextmanager
    def room_for_a_body(self, address: str) -> Iterator[None]:
        """For an ordinary request with a large body, which never waits. Raises `Crowded`."""
        with self._counted([_Share(("bodies", address), 0, 8), _Share("bodies", 0, 16)], 1):
            yield

    @contextmanager
    def _counted(self, shares: list[_Share], points: float) -> Iterator[list[_Queue]]:
        queues = {share: self._queues.get(share) or _Queue(share) for share in shares}
        if any(queue.points + points > share.points for share, queue in queues.items()):
            raise Crowded
        self._queues |= queues
        for queue in queues.values():
            queue.points += points
        try:
            yield list(queues.values())
        finally:
            for share, queue in queues.items():
                queue.points -= points
                if not queue.points:
                    del self._queues[share]

    def _count_claims(self, change: int) -> None:
        # After each query or read of a socket, a thread waits this long to have the GIL back.
        self._claims += change
        sys.setswitchinterval(_SWITCH_SECONDS if self._claims else self._usual_switch)

    @contextmanager
    def ordinary(self) -> Iterator[None]:
        """Around a request to which heavy work gives way."""
        self._latest = self._ordinary[request := object()] = time.monotonic()
        self._calm.clear()
        try:
            yield
        finally:
            del self._ordinary[request]
            self._latest = next(reversed(self._ordinary.values()), -inf)
            if time.monotonic() - self._latest > _PRESSING_SECONDS:
                self._calm.set()

    def _pace(self) -> Pace:
        loop_thread, due = threading.get_ident(), 0.0

        def pace() -> None:
            nonlocal due
            if time.monotonic() < due or threading.get_ident() == loop_thread:
                return
            if time.monotonic() - self._latest < _PRESSING_SECONDS:
                self._calm.wait(_PAUSE_SECONDS)
            check_cancelled()
            due = time.monotonic() + _WORK_SECONDS

        return pace
