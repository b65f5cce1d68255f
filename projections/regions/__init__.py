"""Regions, the map that they make, and what the GM still keeps from the table."""

from projections.regions.hidden import Secret, Secrets, secrets
from projections.regions.overview import region, world
from projections.regions.shapes import ClockState, Lore, RegionState, RegionSummary, World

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
