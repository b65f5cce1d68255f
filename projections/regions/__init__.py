"""Regions, the map that they make, and what the GM still keeps from the table."""

from projections.clocks import ClockState
from projections.regions.hidden import Secret, Secrets, secrets
from projections.regions.model import Lore, RegionState, RegionSummary, World
from projections.regions.overview import region, world

__all__ = [
    "ClockState",
    "Lore",
    "RegionState",
    "RegionSummary",
    "Secret",
    "Secrets",
    "World",
    "region",
    "secrets",
    "world",
]
