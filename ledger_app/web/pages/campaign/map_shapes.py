"""The map's shapes, in the units of its SVG: outlines for regions and curves for routes."""

import math
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ledger_app.web.pages.campaign.map_layout import Pair, lay_out
from ledger_app.web.pages.campaign.map_routes import Point, RoutePlanner, Spot, between, xy
from projections.regions import RegionSummary, World


@dataclass(frozen=True, slots=True)
class Grid:
    """The dimensions of a map's grid. A unit is about a pixel on the screens that it is for."""

    columns: int
    column_width: int
    half_row: int
    margin: int
    least_width: int


NARROW, WIDE = Grid(3, 108, 76, 64, 344), Grid(7, 136, 74, 90, 760)
RADIUS_X, RADIUS_Y = 52, 37
_LINE_WIDTH, _LINES = 13.0, 3  # the width is in average letters
_SMALL_WIDTH, _SMALL_LINES = 14.5, 4
_TINTS = 5


@dataclass(frozen=True, slots=True)
class RegionShape:
    region: RegionSummary
    x: float
    y: float
    coast: str
    tint: int
    lines: list[str]
    long_named: bool  # so it is set in smaller letters
    banner: str  # who is there
    banner_width: float


@dataclass(frozen=True, slots=True)
class Road:
    path: str
    hidden: bool
    title: str


@dataclass(frozen=True, slots=True)
class Map:
    width: int
    height: int
    shapes: list[RegionShape]
    roads: list[Road]


def draw(world: World, grid: Grid) -> Map:
    """The world must have a region."""
    known = tuple(one.id for one in world.regions if not one.hidden)
    hidden = tuple(one.id for one in world.regions if one.hidden)
    names = {one.id: one.name for one in world.regions}
    ways = {
        (here in hidden or there.id in hidden or secret, (here, there.id))
        for here, onward in world.ways().items()
        for there, secret in onward
        if here < there.id and here in names and there.id in names
    }
    plan = _plan(known, hidden, tuple(sorted(ways)), grid)
    roads = [
        Road(path, secret, f"{names[one]} to {names[other]}")
        for path, (secret, (one, other)) in zip(plan.roads, sorted(ways), strict=True)
    ]
    shapes = [_shape(one, plan.places[one.id]) for one in world.regions]
    return Map(plan.width, plan.height, shapes, roads)


class MapPlan(NamedTuple):
    width: int
    height: int
    places: Mapping[str, Point]
    roads: list[str]


@lru_cache(maxsize=128)
def _plan(
    known: tuple[str, ...], hidden: tuple[str, ...], ways: tuple[tuple[bool, Pair], ...], grid: Grid
) -> MapPlan:
    """Each of the `ways` says whether it is secret. Open ones come first, and so choose first."""
    pairs = tuple(sorted({pair for _, pair in ways}))
    open_pairs = tuple(pair for secret, pair in ways if not secret)
    cells = lay_out(known, open_pairs, hidden, pairs if hidden else open_pairs, grid.columns)

    columns, heights = zip(*cells.values(), strict=True)
    left, top = min(columns), min(heights)
    span = (max(columns) - left) * grid.column_width
    width = max(grid.least_width, span + 2 * grid.margin)
    height = (max(heights) - top) * grid.half_row + 2 * grid.margin

    def point_of(spot: Spot) -> Point:
        x = (width - span) / 2 + (spot[0] / 3 - left) * grid.column_width
        return x, grid.margin + (spot[1] - top) * grid.half_row

    planner = RoutePlanner(cells.values(), point_of, (width, height))
    roads = [planner.road(cells[one], cells[other]) for _, (one, other) in ways]
    places = {key: point_of((3 * column, row)) for key, (column, row) in cells.items()}
    return MapPlan(width, height, places, roads)


def _shape(region: RegionSummary, at: Point) -> RegionShape:
    parties = region.parties
    banner = f"{len(parties)} parties" if len(parties) > 1 else parties[0].name if parties else ""
    banner = _cut(banner, _LINE_WIDTH)
    lines = wrap(region.name)
    long_named = lines[-1].endswith("…")
    return RegionShape(
        region=region,
        x=round(at[0], 1),
        y=round(at[1], 1),
        coast=_coast(region.id),
        tint=int(region.id[1:]) % _TINTS,
        lines=wrap(region.name, _SMALL_WIDTH, _SMALL_LINES) if long_named else lines,
        long_named=long_named,
        banner=banner,
        banner_width=round(_width(banner) * 6.8 + 32),
    )


@lru_cache(maxsize=512)
def _coast(seed: str, corners: int = 15) -> str:
    """A closed, rounded outline about the origin, which is the same for a region for good."""
    chance, points = Random(f"coast {seed}").random, []
    for corner in range(corners):
        angle = 2 * math.pi * corner / corners
        # Fuller towards the corners than an ellipse, to leave room for three lines of a name.
        reach = 0.93 + 0.17 * chance() + 0.08 * abs(math.sin(2 * angle))
        points.append((RADIUS_X * reach * math.cos(angle), RADIUS_Y * reach * math.sin(angle)))
    ends = [between(one, points[(index + 1) % corners]) for index, one in enumerate(points)]
    curves = (f"Q{xy(point)} {xy(end)}" for point, end in zip(points, ends, strict=True))
    return f"M{xy(ends[-1])}{''.join(curves)}Z"


def wrap(name: str, width: float = _LINE_WIDTH, most: int = _LINES) -> list[str]:
    """A name in the lines that fit a region. What doesn't fit ends in an ellipsis."""
    lines: list[str] = []
    while _width(name) > width and len(lines) < most - 1:
        fits = _fitting(name, width)
        cut = max(name.rfind(" ", 0, len(fits) + 1), fits.rfind("-") + 1)
        lines.append(name[:cut] if cut > 0 else fits)
        name = name[len(lines[-1]) :].strip()
    return [*lines, _cut(name, width)]


def _cut(text: str, width: float) -> str:
    return text if _width(text) <= width else _fitting(text, width - 1.5).rstrip() + "…"


@lru_cache(maxsize=4096)
def _fitting(text: str, width: float) -> str:
    for index, letter in enumerate(text):
        width -= _width(letter)
        if width < 0:
            return text[:index]
    return text


@lru_cache(maxsize=4096)
def _width(text: str) -> float:
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "MW" or unicodedata.east_asian_width(letter) in "WF":
        return 2
    if letter in "mw" or letter.isupper():
        return 1.45
    return 0.6 if letter in " .,'’-fijlt" else 1
