"""The lapse of hold at the end of its expedition or session."""

from collections.abc import Iterable

from ledger.core.changes import HoldChange
from ledger.core.turn import Turn
from ledger.domain.rolls.events import HoldLapsed


def lapse_hold(
    turn: Turn, party: Iterable[str], expedition: str | None = None, session: int | None = None
) -> None:
    for who in party:
        for held in list(turn.state.characters[who].holds.values()):
            hold = held.hold
            # Hold that a correction gave back in mid-journey is not yet tied to the expedition.
            ending = "expedition" if expedition else "session"
            if hold.until == ending and hold.expedition in (None, expedition):
                turn.emit(
                    HoldLapsed(
                        roll=hold.roll,
                        character=who,
                        move=hold.move,
                        expedition=expedition,
                        session=session,
                        changes=(HoldChange(character=who, hold=hold, by=-held.left, to=0),),
                    )
                )
