"""Expeditions: a party forms, travels and comes home. Several can be out at once."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import Field

from ledger.core.changes import Change, FightChange, HoldChange
from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, WithChanges
from ledger.core.fields import OptionalName, Ref, Refs, Text, Words
from ledger.core.state import Expedition, State
from ledger.core.tags import event_tag
from ledger.core.turn import Turn
from ledger.domain.rolls.outcomes import lapse_hold
from ledger.errors import Refused


class ExpeditionEvent(WithChanges):
    """A step of an expedition. `party`, `destination` and `location` are as they stand after."""

    expedition: str
    party: tuple[str, ...]
    destination: str | None = None
    location: str | None = None
    rumours: tuple[int, ...] = ()  # answers heard before there was a destination, now about it
    text: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        state.expeditions[self.expedition] = replace(
            state.expeditions[self.expedition],
            party=self.party,
            destination=self.destination,
            location=self.location,
        )
        for rumour in self.rumours:
            del state.unplaced[rumour]

    def changed_region(self) -> str | None:
        return self.destination if self.rumours else None

    def subjects(self, seq: int) -> set[str]:
        regions = (region for region in (self.destination, self.location) if region)
        return {*super().subjects(seq), *self.party, *regions, *map(event_tag, self.rumours)}


def _free_to_join(turn: Turn, refs: Iterable[str]) -> tuple[str, ...]:
    party = tuple(dict.fromkeys(turn.in_play(turn.character(ref)).id for ref in refs))
    for who in party:
        if out := turn.state.expedition_of(who):
            name = turn.name(turn.state.characters[who])
            raise Refused(f"{name} is already out with {turn.name(out)}.")
    return party


def _hold_taken_along(state: State, party: Iterable[str], expedition: str) -> tuple[Change, ...]:
    return tuple(
        HoldChange(
            character=who,
            hold=held.hold.model_copy(update={"expedition": expedition}),
            by=0,
            to=held.left,
        )
        for who in party
        for held in state.characters[who].holds.values()
        if held.hold.until == "expedition" and held.hold.expedition is None
    )


def _fights_left(state: State, party: Iterable[str]) -> tuple[Change, ...]:
    return tuple(
        FightChange(character=foe.id, opponent=who)
        for foe in state.npcs.values()
        for who in party
        if who in foe.opponents
    )


def _rumours_placed(state: State, party: tuple[str, ...], region: str | None) -> tuple[int, ...]:
    return tuple(seq for seq, who in state.unplaced.items() if region and who in party)


class ExpeditionStarted(ExpeditionEvent):
    TYPE = "expedition.started"
    name: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        state.expeditions_started += 1
        state.expeditions[self.expedition] = Expedition(self.expedition, event.seq, self.name, ())
        super().apply(state, event)


class StartExpedition(ProseCommand):
    """Form a party and set out."""

    NAME = "start-expedition"
    RECORDS = (ExpeditionStarted,)
    ARGUMENTS = ("party",)
    EXAMPLE = 'Mei Orrin --destination "Glass Marsh"'
    party: Refs = Field(min_length=1)
    destination: Ref | None = Field(None, description="The region that they make for.")
    location: Ref | None = Field(None, description="Where it starts; else at its destination.")
    name: OptionalName = ""
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        party, key = _free_to_join(turn, self.party), f"e{turn.state.expeditions_started + 1}"
        destination = self.destination and turn.known_region(self.destination).id
        turn.emit(
            ExpeditionStarted(
                expedition=key,
                party=party,
                destination=destination,
                location=self.location and turn.known_region(self.location).id,
                name=turn.label(self.name),
                text=turn.prose(self.text),
                rumours=_rumours_placed(turn.state, party, destination),
                changes=_hold_taken_along(turn.state, party, key) + _fights_left(turn.state, party),
            )
        )


class ExpeditionMoved(ExpeditionEvent):
    TYPE = "expedition.moved"
    region: str


class Travel(ProseCommand):
    """Move a party to a region. With no destination yet, that becomes it."""

    NAME = "travel"
    RECORDS = (ExpeditionMoved,)
    EXAMPLE = '"Glass Marsh"'
    region: Ref
    expedition: Ref | None = Field(None, description="Needed where several are out.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        out, region = turn.expedition(self.expedition), turn.known_region(self.region)
        if out.location == region.id:
            raise Refused(f"The party is already in {turn.name(region)}.")
        destination = out.destination or region.id
        turn.emit(
            ExpeditionMoved(
                expedition=out.id,
                party=out.party,
                region=region.id,
                destination=destination,
                location=region.id,
                rumours=_rumours_placed(turn.state, out.party, destination),
                changes=_fights_left(turn.state, out.party),
                text=turn.prose(self.text),
            )
        )


class PartyChanged(ExpeditionEvent):
    TYPE = "expedition.party_changed"
    join: tuple[str, ...]
    leave: tuple[str, ...]

    def apply(self, state: State, event: AnyEvent) -> None:
        with state.regrouping(event.seq):
            super().apply(state, event)

    def subjects(self, seq: int) -> set[str]:
        return {*super().subjects(seq), *self.leave}


class ChangeParty(ProseCommand):
    """Add characters to an expedition, or send them home. Their hold for it then lapses."""

    NAME = "change-party"
    RECORDS = (PartyChanged,)
    EXAMPLE = "--join Tal --leave Orrin"
    expedition: Ref | None = Field(None, description="Needed where several are out.")
    join: Refs = Field((), description="A character who joins.")
    leave: Refs = Field((), description="A character who goes home.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        out, join = turn.expedition(self.expedition), _free_to_join(turn, self.join)
        leave = tuple(dict.fromkeys(turn.character(ref).id for ref in self.leave))
        party = (*(who for who in out.party if who not in leave), *join)
        if not (join or leave) or not set(leave) <= set(out.party):
            raise Refused("Name who joins the party, or who of it leaves.")
        if not party:
            raise Refused("That would leave nobody. End the expedition instead.")
        turn.emit(
            PartyChanged(
                expedition=out.id,
                party=party,
                join=join,
                leave=leave,
                destination=out.destination,
                location=out.location,
                rumours=_rumours_placed(turn.state, party, out.destination),
                text=turn.prose(self.text),
                changes=_hold_taken_along(turn.state, join, out.id)
                + _fights_left(turn.state, leave),
            )
        )
        lapse_hold(turn, dict.fromkeys(leave, turn.seq), expedition=out.id)


class ExpeditionEnded(ExpeditionEvent):
    TYPE = "expedition.ended"

    def apply(self, state: State, event: AnyEvent) -> None:
        del state.expeditions[self.expedition]
        for number, session in state.sessions.items():
            if session.expedition == self.expedition:
                state.sessions[number] = replace(session, party=self.party)


class EndExpedition(ProseCommand):
    """Bring a party home. Hold that was for the journey lapses."""

    NAME = "end-expedition"
    RECORDS = (ExpeditionEnded,)
    ARGUMENTS = ("expedition",)
    EXAMPLE = '--text "Home by dusk."'
    expedition: Ref | None = Field(None, description="Needed where several are out.")
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        out = turn.expedition(self.expedition)
        turn.emit(
            ExpeditionEnded(
                expedition=out.id,
                party=out.party,
                destination=out.destination,
                location=out.location,
                text=turn.prose(self.text),
                changes=_fights_left(turn.state, out.party),
            )
        )
        lapse_hold(turn, dict.fromkeys(out.party, turn.seq), expedition=out.id)
