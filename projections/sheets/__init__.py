"""Character sheets, where every entry traces to the events that made it."""

from projections.sheets.advancement import Advances, advances
from projections.sheets.beginnings import StartingChoiceInfo, choices_left
from projections.sheets.builder import characters, crews, sheet
from projections.sheets.model import Cause, CharacterSummary, CrewSummary, Sheet
from projections.sheets.tracer import causes

__all__ = [
    "Advances",
    "Cause",
    "CharacterSummary",
    "CrewSummary",
    "Sheet",
    "StartingChoiceInfo",
    "advances",
    "causes",
    "characters",
    "choices_left",
    "crews",
    "sheet",
]
