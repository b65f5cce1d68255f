"""Character sheets, where every entry traces to the events that made it."""

from projections.sheets.advancement import Advance, Advances, PlaybookOffer, advances
from projections.sheets.builder import characters, sheet
from projections.sheets.model import Cause, CharacterSummary, Sheet
from projections.sheets.tracer import causes

__all__ = [
    "Advance",
    "Advances",
    "Cause",
    "CharacterSummary",
    "PlaybookOffer",
    "Sheet",
    "advances",
    "causes",
    "characters",
    "sheet",
]
