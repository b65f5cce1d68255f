"""Resident memory while serving many campaigns, and while verifying a very long one."""

import time
from collections.abc import Iterator, Sequence

from bench.load import Connection
from bench.players import Table, seated
from bench.processes import PBP, megabytes, peak_megabytes
from bench.setting import Figures, Setting, names
from ledger.application import Ledger

EVENTS = 100  # one session: a server keeps a campaign's state in memory, not its history


def serving(setting: Setting) -> Figures:
    count = setting.sizes.campaigns
    with setting.copy(setting.tables(count, EVENTS)) as db:
        with Ledger(db) as ledger:
            tables = [seated(ledger, name, players=1) for name in names(count)]
        with setting.server(db) as server, Connection(server) as connection:
            most = idle = megabytes(server.pid)
            for number, message in enumerate(_visits(tables)):
                connection.ask(message)
                if not number % 50:
                    most = max(most, megabytes(server.pid))
            most = max(most, megabytes(server.pid))
    return {
        "serving_memory_mb": round(most, 1),
        "serving_memory": {"campaigns": count, "idle_mb": round(idle, 1)},
    }


def _visits(tables: Sequence[Table]) -> Iterator[bytes]:
    for table in tables:
        yield next(table.rolls())
        yield table.read(f"/characters/{next(iter(table.tokens))}")
        yield table.read("/recap?session=1")


def verifying(setting: Setting) -> Figures:
    events = setting.sizes.most_events
    export = setting.export(events)
    began = time.perf_counter()
    most = peak_megabytes([*PBP, "verify", export])
    return {
        "verify_memory_mb": round(most, 1),
        "verify_memory": {"events": events, "seconds": round(time.perf_counter() - began, 1)},
    }
