"""One-call move rolls a second over HTTP, with each connection in a campaign of its own."""

import importlib
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from bench.floor import WAYS
from bench.load import Burst, burst
from bench.players import seated
from bench.processes import Server, floor_server
from bench.setting import Figures, Setting, Sizes, names, play
from bench.timing import in_turns
from ledger.application import Ledger

_Side = tuple[Server, Sequence[Iterator[bytes]]]


def on_sqlite(setting: Setting) -> Figures:
    sizes = setting.sizes
    played = setting.tables(sizes.connections, sizes.few_events)
    with ExitStack() as stack:
        sides: dict[str, _Side] = {}
        for side, query in (("ledger", ""), ("with_post", "?format=bbcode")):
            db = stack.enter_context(setting.copy(played))
            with Ledger(db) as ledger:
                tables = [seated(ledger, name) for name in names(sizes.connections)]
            scripts = [one.rolls(f"{one.address}/commands/roll{query}") for one in tables]
            sides[side] = stack.enter_context(setting.server(db)), scripts
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=setting.scratch))
        floor = stack.enter_context(floor_server(Path(folder, "floor.db")))
        for way in WAYS:
            sides[way] = floor, [one.rolls(f"/{way}/{one.campaign}") for one in tables]
        found = _compared(sides, sizes)
    best = max(found[way]["per_second"] for way in WAYS)
    return {
        "roll_vs_floor": round(found["ledger"]["per_second"] / best, 3),
        "roll_with_post_vs_floor": round(found["with_post"]["per_second"] / best, 3),
        "roll_p99_ms": found["ledger"]["p99_ms"],
        "roll": found,
    }


def on_postgres(setting: Setting) -> Figures:
    sizes = setting.sizes
    try:
        from pytest import skip
    except ImportError:
        return {"postgres": {"skipped": "It needs the test extra: pip install '.[test,postgres]'"}}
    try:
        cluster = importlib.import_module("tests.support.postgres").Cluster(durable=True)
    except skip.Exception as missing:
        return {"postgres": {"skipped": missing.msg}}
    with cluster, ExitStack() as stack:
        sides: dict[str, _Side] = {}
        for name, workers in (("one_worker", 1), ("two_workers", 2)):
            with Ledger(url := cluster.new_database()) as ledger:
                play(ledger, names(sizes.connections), sizes.few_events)
                scripts = [seated(ledger, one).rolls() for one in names(sizes.connections)]
            sides[name] = stack.enter_context(setting.server(url, workers)), scripts
        return {"postgres": _compared(sides, sizes)}


def _compared(sides: Mapping[str, _Side], sizes: Sizes) -> dict[str, Figures]:
    def loading(side: _Side) -> Callable[[], Burst]:
        return lambda: burst(*side, sizes.load_seconds)

    bursts = in_turns({name: loading(side) for name, side in sides.items()}, 1 + sizes.repeats)
    # The first turn only warms each side up.
    return {name: _summed_up(each[1:]) for name, each in bursts.items()}


def _summed_up(bursts: Sequence[Burst]) -> Figures:
    latencies = [latency for one in bursts for latency in one.latencies]
    rates = [len(one.latencies) / one.seconds for one in bursts]
    centiles = quantiles(latencies, n=100, method="inclusive")
    return {
        "per_second": round(median(rates), 1),
        "per_second_range": [round(min(rates)), round(max(rates))],
        "p50_ms": round(centiles[49] * 1000, 1),
        "p99_ms": round(centiles[98] * 1000, 1),
        "server_cpu_ms": round(sum(one.server_cpu for one in bursts) / len(latencies) * 1000, 3),
        "client_cpu_ms": round(sum(one.own_cpu for one in bursts) / len(latencies) * 1000, 3),
    }
