"""One campaign's sheet and roll while a crowd of strangers asks another for heavy reads."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from itertools import cycle, repeat
from statistics import median

from bench.load import Connection, visit
from bench.players import seated
from bench.processes import LOOPBACK, Server
from bench.setting import VALES, Figures, Setting, play
from bench.timing import compared, seconds
from ledger.application import Ledger

_QUIET = "quiet"
_HEAVY = (
    f"/c/{VALES}/log?search=zzzz",
    f"/c/{VALES}/recaps?since=1",
    f"/c/{VALES}/log?search=winter",
    f"/api/campaigns/{VALES}/export",
    f"/c/{VALES}/characters/c1/card.png",
)
_PATIENCE_SECONDS = 300
_PAUSE_SECONDS = 0.02  # between a player's requests, or their rolls would be a load of their own
_Timings = list[dict[str, float]]


def measure(setting: Setting) -> Figures:
    sizes = setting.sizes
    idle: _Timings = []
    crowded: _Timings = []
    answers: Counter[int] = Counter()
    with setting.copy(setting.realistic()) as db:
        with Ledger(db) as ledger:
            play(ledger, [_QUIET], sizes.few_events)
            table = seated(ledger, _QUIET)
        # The reader never rolls, so their sheet is the same throughout.
        who, token = table.tokens.popitem()
        asks = {"sheet": repeat(visit(_QUIET, f"/characters/{who}", token)), "roll": table.rolls()}
        with setting.server(db) as server, ThreadPoolExecutor(sizes.crowd) as threads:
            paths = cycle(_HEAVY)
            for _ in range(sizes.repeats):
                idle += [_play(server, asks) for _ in range(2 * sizes.visits)]
                sent = [_sent(server, next(paths), stranger) for stranger in range(sizes.crowd)]
                reads = [threads.submit(_status, one) for one in sent]
                crowded.append(_play(server, asks))
                while not all(one.done() for one in reads):
                    crowded.append(_play(server, asks))
                answers.update(one.result() for one in reads)
                next(paths)  # so that another kind of read is first in the next crowd
    rows = {kind: _row(kind, idle, crowded) for kind in asks}
    return {
        "crowded_vs_idle": max(row["ratio"] for row in rows.values()),
        "crowded_by_request": rows,
        "crowd": {
            "served": answers[HTTPStatus.OK],
            "refused": answers[HTTPStatus.TOO_MANY_REQUESTS],
            "timed_meanwhile": len(crowded),
        },
    }


def _play(server: Server, asks: dict[str, Iterator[bytes]]) -> dict[str, float]:
    with Connection(server) as connection:
        taken = {kind: seconds(partial(connection.ask_next, one)) for kind, one in asks.items()}
    time.sleep(_PAUSE_SECONDS)
    return taken


def _sent(server: Server, path: str, stranger: int) -> HTTPConnection:
    """Each stranger has an address of their own, as a proxy would report it."""
    connection = HTTPConnection(LOOPBACK, server.port, timeout=_PATIENCE_SECONDS)
    connection.request("GET", path, headers={"X-Forwarded-For": f"192.0.2.{1 + stranger}"})
    return connection


def _status(connection: HTTPConnection) -> int:
    with closing(connection):
        answer = connection.getresponse()
        body = answer.read()
    if answer.status not in (HTTPStatus.OK, HTTPStatus.TOO_MANY_REQUESTS):
        raise RuntimeError(f"A heavy read was answered {answer.status}: {body[:1000]!r}")
    return answer.status


def _row(kind: str, idle: _Timings, crowded: _Timings) -> dict[str, float]:
    waits = [one[kind] for one in crowded]
    medians = {"idle": median(one[kind] for one in idle), "crowded": median(waits)}
    return compared(medians, "crowded", "idle") | {"longest_ms": round(max(waits) * 1000, 2)}
