"""Routes, drawn so that none passes under a region that it doesn't lead to."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise

from ledger_app.web.pages.campaign.map_layout import Cell

Point = tuple[float, float]
# A place on the honeycomb, in thirds of a column and half rows: a cell's middle, or a corner.
Spot = tuple[int, int]

_AROUND = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
_CROWDING = 0.35  # the cost of a spot that another route uses, against 1 for a step
_LANES = (0, 5, -5)
_EDGE = 8
_ROUNDING = 0.4
_SWAY = 0.09
_SECOND_SWAY = -3  # a second route between two neighbours bends the other way


def between(one: Point, other: Point, share: float = 0.5) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def xy(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


class RoutePlanner:
    """A planner of routes. Neighbours are joined directly, and others along cells' borders."""

    def __init__(
        self, occupied: Collection[Cell], point_of: Callable[[Spot], Point], frame: Point
    ) -> None:
        self._occupied = {(3 * column, height) for column, height in occupied}
        self._point_of, self._frame = point_of, frame
        self._used: Counter[Spot] = Counter()
        self._joined: set[tuple[Cell, Cell]] = set()

    def road(self, one: Cell, other: Cell) -> str:
        start, end = (3 * one[0], one[1]), (3 * other[0], other[1])
        first, last = self._point_of(start), self._point_of(end)
        if (abs(one[0] - other[0]), abs(one[1] - other[1])) in ((0, 2), (1, 1)):
            (x, y), sway = between(first, last), _SWAY if one[1] % 2 else -_SWAY
            sway *= _SECOND_SWAY if (one, other) in self._joined else 1
            self._joined.add((one, other))
            pull = (x + sway * (first[1] - last[1]), y + sway * (last[0] - first[0]))
            return f"M{xy(first)}Q{xy(pull)} {xy(last)}"
        way = self._way(start, end)
        lane = _LANES[max((self._used[spot] for spot in way), default=0) % len(_LANES)]
        self._used.update(way)
        points = [first, *((x + lane, y) for x, y in map(self._point_of, way)), last]
        turns = (
            f"L{xy(between(at, before, _ROUNDING))}Q{xy(at)} {xy(between(at, after, _ROUNDING))}"
            for (before, at), (_, after) in pairwise(pairwise(points))
        )
        return f"M{xy(first)}{''.join(turns)}L{xy(last)}"

    def _way(self, start: Spot, end: Spot) -> list[Spot]:
        """The spots between two regions, by A*. The borders between cells always connect."""
        came: dict[Spot, Spot] = {}
        queue = [(0.0, 0.0, start, start)]
        while end not in came:
            _, cost, spot, before = heapq.heappop(queue)
            if spot in came:
                continue
            came[spot] = before
            for step in self._steps(spot):
                if step not in came and (step == end or step not in self._occupied):
                    dearer = cost + 1 + _CROWDING * min(self._used[step], len(_LANES))
                    left = math.hypot(step[0] - end[0], math.sqrt(3) * (step[1] - end[1])) / 2
                    heapq.heappush(queue, (dearer + left, dearer, step, spot))
        way = [came[end]]
        while way[-1] != start:
            way.append(came[way[-1]])
        return way[-2::-1]

    def _steps(self, spot: Spot) -> Iterator[Spot]:
        for across, down in _AROUND:
            step = (spot[0] + across, spot[1] + down)
            x, y = self._point_of(step)
            if _EDGE < x < self._frame[0] - _EDGE and _EDGE < y < self._frame[1] - _EDGE:
                yield step
