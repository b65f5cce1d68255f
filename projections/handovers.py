"""The past players of characters that have changed hands."""

from functools import cached_property

from ledger.core.event import Event, data_of
from ledger.domain.characters.creation import CharacterCreated, PlayerAssigned
from projections.view import View


class Handovers:
    def __init__(self, view: View) -> None:
        self._view = view

    def player_then(self, character: str, seq: int) -> str | None:
        sheet = self._view.state.characters[character]
        handovers = [one for one in self._events if one.data.character == character]
        if not handovers:
            return sheet.player
        before = [one.data for one in handovers if one.seq < seq]
        if before:
            return before[-1].player
        return data_of(CharacterCreated, self._view.event(sheet.seq)).player

    @cached_property
    def _events(self) -> list[Event[PlayerAssigned]]:
        return self._view.of_type(PlayerAssigned)
