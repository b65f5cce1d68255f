"""The campaign as a whole: who is at the table, its sessions and expeditions, and its rules."""

from projections.table.move_texts import Choice, MoveInfo
from projections.table.parties import ExpeditionInfo, SessionInfo, expeditions, sessions
from projections.table.rulebook import PackInfo, PlaybookInfo, Rules, rules
from projections.table.seats import Seat, TableState, table

__all__ = [
    "Choice",
    "ExpeditionInfo",
    "MoveInfo",
    "PackInfo",
    "PlaybookInfo",
    "Rules",
    "Seat",
    "SessionInfo",
    "TableState",
    "expeditions",
    "rules",
    "sessions",
    "table",
]
