"""The command with which any member disputes a roll."""

from ledger.core.command import Command
from ledger.core.fields import RequiredText, Seq
from ledger.core.turn import Turn
from ledger.domain.rolls.record import opening_of
from ledger.domain.rolls.ruling_events import DisputeOpened
from ledger.errors import Refused


class Dispute(Command):
    """Dispute a roll. It stands, and play goes on, until the GM rules."""

    NAME = "dispute"
    WHO = "member"
    RECORDS = (DisputeOpened,)
    EXAMPLE = '42 "The +1 was forgotten."'
    roll: Seq
    text: RequiredText

    def decide(self, turn: Turn) -> None:
        opening = opening_of(turn.history, self.roll)
        for seq, dispute in turn.state.disputes.items():
            if (dispute.about, dispute.actor) == (str(opening.seq), turn.actor):
                raise Refused(f"Your dispute of that roll (#{seq}) still waits for the GM.")
        character = opening.data.common.character
        turn.emit(DisputeOpened(roll=opening.seq, character=character, text=turn.words(self.text)))
