"""Character sheets, where every entry traces to the events that made it."""

from projections.sheets.advancement import Advances, advances
from projections.sheets.beginnings import StartingChoiceInfo, choices_left
from projections.sheets.builder import characters, sheet
from projections.sheets.model import Cause, CharacterSummary, Sheet
from projections.sheets.tracer import causes

__all__ = [
    "Advances",
    "Cause",
    "CharacterSummary",
    "Sheet",
    "StartingChoiceInfo",
    "advances",
    "causes",
    "characters",
    "choices_left",
    "sheet",
]
