"""Opening secrets to the table, and erasing words. Every proof survives both."""

from dataclasses import replace

from pydantic import Field

from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data, holds, only
from ledger.core.fields import GM, TABLE, Hex32, Ref, Seq
from ledger.core.state import State
from ledger.core.tags import event_tag, roll_tag
from ledger.core.turn import Turn
from ledger.domain.rolls.events import (
    HiddenRollEvent,
    MoveUsed,
    RollClosed,
    RollDeclared,
    RollResolved,
    SwapDecided,
)
from ledger.domain.rolls.record import opening_of
from ledger.domain.world.clocks import ClockEvent
from ledger.domain.world.lore import LoreAdded, LoreRetired
from ledger.domain.world.regions import RegionAdded, RegionMoveSet, RegionRevealed
from ledger.errors import Forbidden, Refused, Unusable


class SecretOpened(Data):
    TYPE = "secret.opened"
    GROUP = "world"
    OF_THE_WORLD = True
    event: int
    events: tuple[int, ...]  # those whose parts it opens
    opens: tuple[str, ...]
    region: str | None = None
    roll: int | None = None

    def opened(self) -> tuple[str, ...]:
        return self.opens

    def apply(self, state: State, event: AnyEvent) -> None:
        state.veiled.pop(self.event, None)

    def subjects(self, seq: int) -> set[str]:
        return {*super().subjects(seq), *map(event_tag, self.events)}


# To name one of these is to open all the secrets of its roll.
_OF_A_WHOLE_ROLL = (
    RollDeclared | RollResolved | SwapDecided | RollClosed | MoveUsed | HiddenRollEvent
)


class OpenSecret(Command):
    """Show the table a secret, a hidden roll, a rumour's mark, or all the marks of a roll."""

    NAME = "open-secret"
    RECORDS = (SecretOpened,)
    EXAMPLE = "42"
    event: Seq

    def decide(self, turn: Turn) -> None:
        history, event = turn.history, turn.history.event(self.event)
        events, region = [event], event.data.common.region
        if isinstance(event.data, _OF_A_WHOLE_ROLL):
            opening = opening_of(history, event.seq)
            later = history.following(opening.seq, roll_tag(opening.seq))
            events = [opening, *(one for one in later if one.step_of)]
        elif isinstance(event.data, ClockEvent | RegionAdded | RegionRevealed | RegionMoveSet):
            raise Refused("Use reveal-clock for a clock, and reveal-region for a region.")
        elif event.seq in turn.state.veiled:
            details = history.sealed(turn.state.veiled[event.seq]) or {}
            for end in filter(None, (region, details.get("to"))):
                turn.known_region(end)
        sealed = [one for one in events if _still_sealed(turn, one)]
        if not sealed:
            raise Refused(f"#{self.event} holds no secret that is still sealed.")
        turn.emit(
            SecretOpened(
                event=self.event,
                events=tuple(one.seq for one in sealed),
                opens=tuple(p.hash for one in sealed for p in one.parts if p.audience != TABLE),
                region=region,
                roll=event.roll_number,
            )
        )


def keepers_of(turn: Turn, event: AnyEvent) -> str:
    """The audience of the event's secret; the table if it has none, or that was opened."""
    later = turn.history.following(event.seq, event_tag(event.seq))
    if any(one.data.veiled for one in only(LoreRetired, [event, *later])):
        return TABLE if only(SecretOpened, later) else GM
    if _still_sealed(turn, event):
        return next(part.audience for part in event.parts if part.audience != TABLE)
    return TABLE


def _still_sealed(turn: Turn, event: AnyEvent) -> bool:
    if holds(event, LoreAdded):
        return event.seq in turn.state.veiled
    if event.data.SECRET == "subject" or not event.has_secret:
        return False
    return not only(SecretOpened, turn.history.following(event.seq, event_tag(event.seq)))


class TextErased(Data):
    TYPE = "text.erased"
    GROUP = "table"
    event: int | None = None
    member: str | None = None
    part: str | None = None
    erases: tuple[str, ...]

    def erased(self) -> tuple[str, ...]:
        return self.erases

    def apply(self, state: State, event: AnyEvent) -> None:
        state.erasures += 1
        if self.member:
            state.members[self.member] = replace(state.members[self.member], names=())


class Erase(Command):
    """Delete words for good: those of an event, or every name a member has had."""

    NAME = "erase"
    WHO = "member"
    RECORDS = (TextErased,)
    ARGUMENTS = ("event",)
    EXAMPLE = "42"
    event: Seq | None = None
    member: Ref | None = None
    part: Hex32 | None = Field(None, description="Only this one of the event's texts.")

    def decide(self, turn: Turn) -> None:
        if (self.event is None) == (self.member is None) or (self.member and self.part):
            raise Unusable("Name either an event or a member.")
        member = turn.member(self.member) if self.member else None
        if member:
            author, erases = member.id, member.names
        else:
            event = turn.history.event(self.event or 0)
            author, erases = event.actor, self._words_of(turn, event)
        if author != turn.actor and not turn.is_gm:
            raise Forbidden("Only their author or a GM may erase those words.")
        if not erases:
            raise Refused("There are no such words left to erase. Mechanics are never erased.")
        turn.emit(
            TextErased(event=self.event, member=member and member.id, part=self.part, erases=erases)
        )

    def _words_of(self, turn: Turn, event: AnyEvent) -> tuple[str, ...]:
        gone = {event.data.common.sealed}
        for later in turn.history.following(event.seq, event_tag(event.seq)):
            gone.update(later.data.erased())
        return tuple(
            p.hash for p in event.parts if p.hash not in gone and self.part in (None, p.hash)
        )
