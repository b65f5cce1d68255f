"""Timings taken in turns, so that a slow spell of the machine falls on all sides alike."""

import time
from collections.abc import Callable, Mapping
from statistics import median
from typing import TypeVar

_Side = TypeVar("_Side")
_Result = TypeVar("_Result")


def in_turns(
    sides: Mapping[_Side, Callable[[], _Result]], repeats: int
) -> dict[_Side, list[_Result]]:
    results: dict[_Side, list[_Result]] = {name: [] for name in sides}
    order = list(sides)
    for _ in range(repeats):
        for name in order:
            results[name].append(sides[name]())
        order.reverse()
    return results


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def compared(taken: Mapping[str, float], over: str, under: str) -> dict[str, float]:
    """Two sides' seconds as milliseconds, and their ratio."""
    times = {f"{side}_ms": round(taken[side] * 1000, 2) for side in (under, over)}
    return times | {"ratio": round(taken[over] / taken[under], 2)}


def median_seconds(sides: Mapping[_Side, Callable[[], object]], repeats: int) -> dict[_Side, float]:
    def timed(work: Callable[[], object]) -> Callable[[], float]:
        return lambda: seconds(work)

    results = in_turns({name: timed(work) for name, work in sides.items()}, repeats)
    return {name: median(times) for name, times in results.items()}
