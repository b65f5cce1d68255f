"""The map's geometry."""

import re
from itertools import combinations, pairwise
from random import Random
from types import SimpleNamespace

import pytest

from ledger_app.web.pages.campaign.map_layout import lay_out
from ledger_app.web.pages.campaign.map_shapes import NARROW, RADIUS_X, RADIUS_Y, WIDE, draw, wrap
from projections.regions import World


class Stub(SimpleNamespace):
    __hash__ = object.__hash__


def world_of(count, hidden=0):
    chance = Random(count)
    regions = [
        Stub(id=f"r{n + 1}", name=f"Region {n + 1}", hidden=n >= count, parties=[])
        for n in range(count + hidden)
    ]
    routes = [
        Stub(region=one, to=regions[max(0, n - chance.randint(1, 4))], hidden=one.hidden)
        for n, one in enumerate(regions)
    ]
    return World.model_construct(regions=regions, routes=routes[1:])


@pytest.mark.parametrize("grid", [NARROW, WIDE])
@pytest.mark.parametrize(("count", "hidden"), [(1, 0), (0, 2), (2, 1), (9, 4), (60, 0)])
def test_regions_stay_in_the_frame_and_apart(count, hidden, grid):
    drawn = draw(world_of(count, hidden), grid)
    assert (len(drawn.shapes), len(drawn.roads)) == (count + hidden, count + hidden - 1)
    assert grid is WIDE or drawn.width <= 344  # so names keep their size on a 360 px phone
    for shape in drawn.shapes:
        assert RADIUS_X < shape.x < drawn.width - RADIUS_X
        assert RADIUS_Y < shape.y < drawn.height - RADIUS_Y
    for one, other in combinations(drawn.shapes, 2):
        assert ((one.x - other.x) / RADIUS_X) ** 2 + ((one.y - other.y) / RADIUS_Y) ** 2 > 2.3**2


@pytest.mark.parametrize("grid", [NARROW, WIDE])
@pytest.mark.parametrize("count", [3, 4, 7, 11])
def test_no_route_passes_under_a_region_that_it_does_not_join(count, grid):
    world = world_of(count)
    world.routes[:] = [
        Stub(region=a, to=b, hidden=False) for a, b in combinations(world.regions, 2)
    ]
    drawn = draw(world, grid)
    for road in drawn.roads:
        points = [(float(x), float(y)) for x, y in re.findall(r"([\d.]+) ([\d.]+)", road.path)]
        along = [
            (a + (c - a) * step / 8, b + (d - b) * step / 8)
            for (a, b), (c, d) in pairwise(points)
            for step in range(9)
        ]
        touched = {
            shape.region.name
            for shape in drawn.shapes
            for x, y in along
            if ((x - shape.x) / RADIUS_X) ** 2 + ((y - shape.y) / RADIUS_Y) ** 2 < 1
        }
        assert touched == set(road.title.split(" to "))


def test_the_same_world_is_always_drawn_the_same():
    first = draw(world_of(12), WIDE)
    lay_out.cache_clear()
    assert draw(world_of(12), WIDE) == first


def test_the_gms_map_is_the_players_with_additions():
    def shape(drawn):
        origin, *others = drawn.shapes[:8]
        return [(round(one.x - origin.x, 1), round(one.y - origin.y, 1)) for one in others]

    assert shape(draw(world_of(8, hidden=3), NARROW)) == shape(draw(world_of(8), NARROW))


def test_hidden_regions_are_not_stranded_at_the_ends_of_a_long_map():
    keys = tuple(f"r{n}" for n in range(30))
    chain = tuple(pairwise(keys))
    hidden, ways = ("h1", "h2", "h3"), tuple((f"h{n}", "r15") for n in (1, 2, 3))
    cells = lay_out(keys, chain, hidden, chain + ways, 3)
    assert all(abs(cells[key][1] - cells["r15"][1]) <= 6 for key in hidden)


def test_a_chain_of_regions_lies_in_neighbouring_cells():
    keys = tuple(f"r{n}" for n in (3, 6, 1, 5, 2, 4))
    chain = tuple((f"r{n}", f"r{n + 1}") for n in range(1, 6))
    cells = lay_out(keys, chain, (), chain, 3)
    steps = {tuple(abs(a - b) for a, b in zip(cells[x], cells[y], strict=True)) for x, y in chain}
    assert steps <= {(0, 2), (1, 1)}


def test_names_wrap_at_words_and_end_in_an_ellipsis():
    assert wrap("Fen") == ["Fen"]
    assert wrap("The Drowned Orchards") == ["The Drowned", "Orchards"]
    assert wrap("a" * 120) == ["a" * 13, "a" * 13, "a" * 11 + "…"]
    assert wrap("沼" * 8) == ["沼" * 6, "沼" * 2]
