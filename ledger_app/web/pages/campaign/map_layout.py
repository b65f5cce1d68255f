"""Where regions lie on the map: cells of a honeycomb, with routes kept short.

Routes between neighbouring cells never cross, so short routes make a clear map.
"""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

# A column, and a height in half rows: odd columns sit half a row lower.
Cell = tuple[int, int]
Pair = tuple[str, str]

_STEPS_A_REGION = 700
_MOST_WORK = 120_000  # steps times routes at a region, which bounds the time for any world
_ROUTE_WEIGHT = 40  # against 1 for lying far from the middle
_FARTHEST = 36  # three cells, as `_apart` measures
_ROOM = 1.25  # cells for each region


@lru_cache(maxsize=256)
def lay_out(
    known: tuple[str, ...],
    open_routes: tuple[Pair, ...],
    hidden: tuple[str, ...],
    routes: tuple[Pair, ...],
    most_columns: int,
) -> Mapping[str, Cell]:
    """What the table knows is placed first and alone, so the GM's map is theirs with additions.

    Only where that would strand a hidden region far from its routes is the GM's laid out afresh.
    """
    columns = min(most_columns, max(3, math.ceil(math.sqrt(2.6 * len(known)))))
    rows = math.ceil(len(known) * _ROOM / columns)
    if hidden:
        placed = dict(lay_out(known, open_routes, (), open_routes, most_columns))
        margin = math.ceil(len(hidden) / columns)
        cells = _cells(columns, range(-margin, rows + margin))
        at = _settle(placed, hidden, routes, cells)
        added = (pair for pair in routes if pair not in open_routes)
        if all(_apart(at[one], at[other]) <= _FARTHEST for one, other in added):
            return at
        return lay_out(known + hidden, routes, (), routes, most_columns)
    return _settle({}, known, open_routes, _cells(columns, range(rows)))


def _cells(columns: int, rows: range) -> list[Cell]:
    return [(column, 2 * row + column % 2) for row in rows for column in range(columns)]


def _apart(one: Cell, other: Cell) -> int:
    """The square of the distance, in units that make every neighbour 4."""
    return 3 * (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _settle(
    fixed: dict[str, Cell], loose: Sequence[str], routes: Sequence[Pair], cells: list[Cell]
) -> dict[str, Cell]:
    """Simulated annealing from a fixed seed: swap two cells' regions, ever more choosily."""
    if not loose:
        return fixed
    middle = (cells[-1][0] // 2, (cells[0][1] + cells[-1][1]) // 2)
    free = [cell for cell in cells if cell not in fixed.values()]
    at = fixed | dict(zip(loose, free, strict=False))
    holder: dict[Cell, str | None] = {at[key]: key for key in loose}
    joined: dict[str, list[str]] = {key: [] for key in at}
    for one, other in routes:
        joined[one].append(other)
        joined[other].append(one)

    def strain(key: str | None) -> int:
        if key is None:
            return 0
        stretch = sum(_apart(at[key], at[other]) for other in joined[key])
        return _ROUTE_WEIGHT * stretch + _apart(at[key], middle)

    def swap(one: Cell, other: Cell) -> None:
        holder[one], holder[other] = holder.get(other), holder.get(one)
        at.update({key: cell for cell in (one, other) if (key := holder[cell])})

    chance = Random(0).random
    steps = min(_STEPS_A_REGION * len(loose), _MOST_WORK // (2 + 2 * len(routes) // len(at)))
    hottest = _ROUTE_WEIGHT * (4 + len(loose) / 2)
    for step in range(steps):
        key, target = loose[int(chance() * len(loose))], free[int(chance() * len(free))]
        source, other_key = at[key], holder.get(target)
        before = strain(key) + strain(other_key)
        swap(source, target)
        worse = strain(key) + strain(other_key) - before
        if worse > -(hottest ** (1 - step / steps)) * math.log(1 - chance()):
            swap(source, target)
    return at
