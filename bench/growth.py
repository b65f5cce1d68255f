"""The same requests over HTTP to a short campaign and to a long one, one at a time."""

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import count, repeat
from pathlib import Path
from statistics import median

from bench.load import Connection
from bench.players import seated
from bench.setting import LONG, Figures, Setting
from bench.timing import compared, in_turns, median_seconds, seconds
from ledger.application import Ledger


class _Campaign:
    def __init__(self, db: Path) -> None:
        with Ledger(db) as ledger:
            table, state = seated(ledger, LONG), ledger.campaign(LONG).state
        who, chance = next(iter(table.tokens)), random.Random(1)
        # Anywhere in the later half: an early event would be cheap to reach at any length.
        past = (chance.randrange(state.seq // 2, state.seq) for _ in count())
        self.db, self.sheet = db, table.read(f"/characters/{who}")
        self.requests: dict[str, Iterator[bytes]] = {
            "sheet_now": repeat(self.sheet),
            "sheet_past": (table.read(f"/characters/{who}?at={seq}") for seq in past),
            "recap": repeat(table.read(f"/recap?session={state.sessions_opened}")),
            "roll": table.rolls(),  # last, since it lengthens the campaign
        }

    def first_request(self, setting: Setting) -> float:
        with setting.server(self.db) as server, Connection(server) as connection:
            return seconds(lambda: connection.ask(self.sheet))


def measure(setting: Setting) -> Figures:
    sizes = setting.sizes
    with ExitStack() as stack:
        campaigns = {
            length: _Campaign(stack.enter_context(setting.copy(setting.long(events))))
            for length, events in (("short", sizes.few_events), ("long", sizes.events))
        }
        restarts = {
            length: partial(one.first_request, setting) for length, one in campaigns.items()
        }
        first = in_turns(restarts, sizes.repeats)
        taken = {"first_request": {length: median(times) for length, times in first.items()}}
        servers = {k: stack.enter_context(setting.server(one.db)) for k, one in campaigns.items()}
        connections = {k: stack.enter_context(Connection(one)) for k, one in servers.items()}
        for kind in campaigns["long"].requests:
            sides: dict[str, Callable[[], object]] = {
                length: partial(connections[length].ask_next, one.requests[kind])
                for length, one in campaigns.items()
            }
            taken[kind] = median_seconds(sides, sizes.repeats * sizes.requests)
    rows = {kind: compared(times, "long", "short") for kind, times in taken.items()}
    return {"growth": max(row["ratio"] for row in rows.values()), "growth_by_request": rows}
