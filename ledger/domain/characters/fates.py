"""What becomes of a character or a foe, and the letting go of what a sheet is owed."""

from pydantic import Field

from ledger.core.changes import StatusChange
from ledger.core.command import ProseCommand
from ledger.core.event import SheetEvent
from ledger.core.fields import GM, TABLE, Ref, Status, Text, listing
from ledger.core.sheet import Character, Npc, SheetDue
from ledger.core.state import State
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.lookup import is_hidden, own_or_npc
from ledger.errors import Forbidden, Refused


class StatusChanged(SheetEvent):
    TYPE = "character.status_changed"
    USES_SHEET = True
    status: Status


class SetStatus(ProseCommand):
    """Record a death or a retirement or, as GM, a return, or that a foe is down or gone."""

    NAME = "set-status"
    WHO = "player"
    RECORDS = (StatusChanged,)
    EXAMPLE = 'Mei retired "She keeps the ferry now."'
    character: Ref = Field(description="A character's name or a foe's, or its start.")
    status: Status
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet = own_or_npc(turn, self.character)
        word = next((due for due in sheet.dues.values() if due.kind == "word"), None)
        if word and self.status == "down":
            turn.run(SettleDue(character=sheet.id, due=word.id, text=self.text, markup=self.markup))
            return
        self._check(turn, sheet)
        draft = Draft(turn.state, turn.rules)
        draft.add(StatusChange(character=sheet.id, before=sheet.status, after=self.status))
        for due in sheet.dues.values():
            if due.track:
                draft.due(sheet.id, due, False)
        text = turn.prose(self.text, GM if is_hidden(sheet) else TABLE)
        turn.emit(
            StatusChanged(character=sheet.id, status=self.status, text=text, changes=draft.changes)
        )

    def _check(self, turn: Turn, sheet: Character) -> None:
        name = turn.name(sheet)
        if sheet.standing == self.status:
            raise Refused(f"{name} is already {self.status}.")
        if sheet.status == self.status:
            raise Refused(f"{name} is down by the numbers. Heal them, and they are up again.")
        if isinstance(sheet, Npc):
            if self.status == "retired":
                raise Refused("A foe doesn't retire. Make it gone.")
        elif self.status in ("down", "gone"):
            raise Refused("A character is active, dead or retired. Harm is what brings one down.")
        if sheet.status != "active" and not turn.is_gm:
            raise Forbidden("Only a GM may bring a character back.")


class DueSettled(SheetEvent):
    TYPE = "due.settled"
    PLAYERS_ACT = True
    USES_SHEET = True
    due: str


class SettleDue(ProseCommand):
    """Let an opening or an advance go or, as GM, waive a roll owed or leave someone down."""

    NAME = "let-go"
    WHO = "player"
    RECORDS = (DueSettled,)
    EXAMPLE = 'Mei "I hold back."'
    character: Ref = Field(description="A character's name or a foe's, or its start.")
    due: Ref | None = Field(
        None, description="Needed where several wait: opening, advance, roll, word or a number."
    )
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        sheet = own_or_npc(turn, self.character)
        due, draft = self._which(turn, sheet), Draft(turn.state, turn.rules)
        if due.kind in ("roll", "word") and not turn.is_gm:
            raise Forbidden("Only a GM may let that go.")
        draft.due(sheet.id, due, False)
        text = turn.prose(self.text)
        turn.emit(DueSettled(character=sheet.id, due=due.id, text=text, changes=draft.changes))

    def _which(self, turn: Turn, sheet: Character) -> SheetDue:
        asked = self.due and self.due.lower().removeprefix("#")
        dues = [due for due in sheet.dues.values() if asked or is_open(turn.state, sheet.id, due)]
        found = [due for due in dues if asked in (None, due.id, due.kind, str(due.origin))]
        if len({due.kind for due in found}) != 1:
            waiting = listing(f"{due.kind} (#{due.origin})" for due in dues)
            raise Refused(
                f"Say which to let go: {waiting}."
                if dues
                else f"{turn.name(sheet)} has no opening, advance or roll to let go."
            )
        return found[0]


def is_open(state: State, who: str, due: SheetDue) -> bool:
    """An opening waits only while its foe stands, in the fight in which it was made."""
    if not due.against:
        return True
    foe = state.npcs[due.against]
    joined = (foe.opponents.get(comrade) for comrade in state.comrades_of(who))
    return foe.standing == "active" and any(since and since <= due.origin for since in joined)
