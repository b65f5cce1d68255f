"""Regions, the map that they make, and what the GM still keeps from the table."""

from projections.clocks import ClockState
from projections.regions.hidden import Secret, Secrets, secrets
from projections.regions.model import Lore, RegionState, RegionSummary, World
from projections.regions.overview import part_of_the_world, region, world

__all__ = [
    "ClockState",
    "Lore",
    "RegionState",
    "RegionSummary",
    "Secret",
    "Secrets",
    "World",
    "part_of_the_world",
    "region",
    "secrets",
    "world",
]
