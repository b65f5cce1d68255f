"""Foes and others whom the GM plays, and the fights that they are in."""

from projections.npcs.builder import npc, npcs
from projections.npcs.combat import fights
from projections.npcs.model import Fight, Fighter, NpcSheet, NpcSummary

__all__ = ["Fight", "Fighter", "NpcSheet", "NpcSummary", "fights", "npc", "npcs"]
