"""Requests that arrive together are worked through together, by one thread.

Python runs one thread at a time, so a thread for each request only adds the cost of taking turns.
A round also shares one commit, and does each stage for all its requests while that code is warm.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

_Item = TypeVar("_Item")
_Outcome = TypeVar("_Outcome")

_MOST_IN_A_ROUND = 64


class Rounds(Generic[_Item, _Outcome]):
    """For one event loop. `work` gives each item's outcome, or the error to raise in its place."""

    def __init__(self, work: Callable[[list[_Item]], Sequence[_Outcome | Exception]]) -> None:
        self._work = work
        self._thread = ThreadPoolExecutor(1, "pbp-rounds")
        self._waiting: list[tuple[_Item, asyncio.Future[_Outcome]]] = []
        self._running: asyncio.Task[None] | None = None

    async def join(self, item: _Item) -> _Outcome:
        """Nobody waits for company: a round starts as soon as the one before it has ended."""
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[_Outcome] = loop.create_future()
        self._waiting.append((item, outcome))
        if self._running is None or self._running.done():
            self._running = loop.create_task(self._run())
        return await outcome

    async def _run(self) -> None:
        loop = asyncio.get_running_loop()
        while joined := self._waiting[:_MOST_IN_A_ROUND]:
            del self._waiting[:_MOST_IN_A_ROUND]
            items = [item for item, _ in joined]
            try:
                outcomes = await loop.run_in_executor(self._thread, self._work, items)
            except Exception as error:
                outcomes = [error] * len(joined)
            for (_, waiter), outcome in zip(joined, outcomes, strict=True):
                if waiter.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    waiter.set_exception(outcome)
                else:
                    waiter.set_result(outcome)
