"""Regions, the map that they make, and what the GM still keeps from the table."""

from projections.regions.atlas import region, world
from projections.regions.shapes import ClockState, Lore, RegionState, RegionSummary, World
from projections.regions.vault import Secret, Secrets, secrets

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
