"""The campaign as a whole: who is at the table, its sessions and expeditions, and its rules."""

from projections.table.move_texts import MoveInfo
from projections.table.parties import ExpeditionInfo, SessionInfo, expeditions, sessions
from projections.table.random_tables import TableInfo, random_table
from projections.table.rulebook import PlaybookInfo, Rules, rules
from projections.table.seats import Seat, TableState, table

__all__ = [
    "ExpeditionInfo",
    "MoveInfo",
    "PlaybookInfo",
    "Rules",
    "Seat",
    "SessionInfo",
    "TableInfo",
    "TableState",
    "expeditions",
    "random_table",
    "rules",
    "sessions",
    "table",
]
