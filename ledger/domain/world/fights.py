"""Fights. One starts by itself with the first blow, and is over when no foe in it stands."""

from pydantic import Field

from ledger.core.changes import FightChange
from ledger.core.command import ProseCommand
from ledger.core.event import WithChanges
from ledger.core.fields import Refs, Text, Words
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.lookup import foe_in_play
from ledger.domain.rolls.blows import engage
from ledger.errors import Refused


class FightEvent(WithChanges):
    GROUP = "world"
    INSTEAD = "start-fight or end-fight"

    npcs: tuple[str, ...]
    party: tuple[str, ...]
    text: Words | None = None

    def subjects(self, seq: int) -> set[str]:
        return {*super().subjects(seq), *self.npcs, *self.party}


class FightStarted(FightEvent):
    TYPE = "fight.started"


class StartFight(ProseCommand):
    """Set foes on a party before any blow is struck, or bring more into its fight."""

    NAME = "start-fight"
    RECORDS = (FightStarted,)
    ARGUMENTS = ("npcs",)
    EXAMPLE = "Troll Wolves --party Mei"
    npcs: Refs = Field(min_length=1, description="The foes.")
    party: Refs = Field((), description="Who faces them. Needed where there are several parties.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        foes = tuple(dict.fromkeys(foe_in_play(turn, ref).id for ref in self.npcs))
        party = tuple(dict.fromkeys(turn.in_play(turn.character(ref)).id for ref in self.party))
        party, draft = party or _the_only_party(turn), Draft(turn.state, turn.rules)
        for foe in foes:
            engage(draft, foe, party)
        if not draft.changes:
            raise Refused("They are fighting already.")
        text = turn.prose(self.text)
        turn.emit(FightStarted(npcs=foes, party=party, text=text, changes=draft.changes))


def _the_only_party(turn: Turn) -> tuple[str, ...]:
    """Those who are out or in a session come before those who are only at home."""
    state, playing = turn.state, [one.id for one in turn.playable()]
    busy = [who for who in playing if state.expedition_of(who)]
    busy += [who for who in playing if (one := state.session_of(who)) and not one.for_everyone]
    parties = {state.comrades_of(who) for who in busy or playing}
    if len(parties) != 1:
        raise Refused("Name the characters who face them, as the party.")
    return tuple(who for who in parties.pop() if who in playing)


class FightEnded(FightEvent):
    TYPE = "fight.ended"


class EndFight(ProseCommand):
    """End a fight with foes still standing: a truce, a flight or a surrender."""

    NAME = "end-fight"
    RECORDS = (FightEnded,)
    ARGUMENTS = ("npcs",)
    EXAMPLE = 'Troll --text "It lets them pass."'
    npcs: Refs = Field((), description="The foes who stop. Left out, all, if there is one fight.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        state = turn.state
        foes = [foe_in_play(turn, ref) for ref in self.npcs]
        if not foes:
            foes = [one for one in state.npcs.values() if one.standing == "active"]
            if len({state.comrades_of(who) for foe in foes for who in foe.opponents}) > 1:
                raise Refused("Several parties are fighting. Name the foes who stop.")
        fighting = {foe.id: foe.opponents for foe in foes if foe.opponents}
        if not fighting:
            raise Refused("There is no such fight to end.")
        changes = [FightChange(character=k, opponent=who) for k in fighting for who in fighting[k]]
        turn.emit(
            FightEnded(
                npcs=tuple(fighting),
                party=tuple(dict.fromkeys(change.opponent for change in changes)),
                text=turn.prose(self.text),
                changes=tuple(changes),
            )
        )
