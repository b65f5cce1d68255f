"""Character sheets, where every entry traces to the events that made it."""

from projections.sheets.advancement import Advance, Advances, PlaybookOffer, advances
from projections.sheets.building import characters, sheet
from projections.sheets.shapes import Cause, CharacterSummary, Sheet
from projections.sheets.tracing import causes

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
