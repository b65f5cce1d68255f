"""Clocks, which advance and change a region whether or not anyone is there."""

from dataclasses import replace
from typing import Any, Self

from pydantic import Field

from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Name, Number, Ref, Sealed, Text, Words
from ledger.core.state import Clock, State
from ledger.core.turn import Turn
from ledger.domain.world.regions import RegionEvent
from ledger.errors import Refused

MAX_SEGMENTS = 24


class ClockEvent(RegionEvent):
    SECRET = "subject"
    IF_LOST = "remove the clock (remove-clock) and add it anew"

    clock: str


class ClockAdded(ClockEvent):
    """A new clock. A hidden one's `sealed` part is {"size", "filled"}."""

    TYPE = "clock.added"
    name: Words
    consequence: Words | None = None
    size: int | None = None
    filled: int | None = None
    sealed: Sealed | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        fields = self.model_dump(exclude={"clock"})
        state.clocks[self.clock] = Clock(self.clock, event.seq, **fields)


class AddClock(Command):
    """Start a clock in a region."""

    NAME = "add-clock"
    RECORDS = (ClockAdded,)
    EXAMPLE = '"Glass Marsh" "The Waters Rise" --size 6'
    region: Ref
    name: Name
    size: int = Field(6, ge=1, le=MAX_SEGMENTS, description="Its number of segments.")
    filled: int = Field(0, ge=0, lt=MAX_SEGMENTS, description="Segments filled from the start.")
    consequence: Text = Field("", description="Secret until the clock fills; then a fact.")
    hidden: bool = Field(False, description="Keep it from the players until you reveal it.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        hidden = data.common.sealed is not None
        return cls.model_validate({**cls.mirrored(data), **(sealed or {}), "hidden": hidden})

    def decide(self, turn: Turn) -> None:
        region = turn.region(self.region)
        if self.filled >= self.size:
            raise Refused(f"A clock of {self.size} starts with 0 to {self.size - 1} filled.")
        hidden = self.hidden or not region.known
        face: dict[str, Any] = {"size": self.size, "filled": self.filled}
        turn.emit(
            ClockAdded(
                clock=f"t{turn.seq}",
                region=region.id,
                name=turn.words(self.name, GM if hidden else TABLE),
                consequence=turn.prose(self.consequence, GM),
                **({"sealed": turn.seal(face)} if hidden else face),
            )
        )


class ClockTicked(ClockEvent):
    """A clock moved. A hidden one's `sealed` part is {"size", "filled", "by"}."""

    TYPE = "clock.ticked"
    UNDO = "correction"
    by: int | None = None
    size: int | None = None
    filled: int | None = None
    text: Words | None = None
    fact: Words | None = None  # the consequence, opened as the clock fills
    sealed: Sealed | None = None

    def opened(self) -> tuple[str, ...]:
        return (self.fact,) if self.fact else ()

    def apply(self, state: State, event: AnyEvent) -> None:
        clock = state.clocks[self.clock]
        state.clocks[self.clock] = replace(clock, filled=self.filled, sealed=self.sealed)


def _face(turn: Turn, clock: Clock) -> tuple[int, int] | None:
    """Size and filled segments; None where an audit can't read them."""
    if clock.size is not None and clock.filled is not None:
        return clock.size, clock.filled
    face = turn.history.sealed(clock.sealed or "")
    return (face["size"], face["filled"]) if face else None


class TickClock(Command):
    """Advance a clock, or wind it back. When it fills, its consequence becomes a fact."""

    NAME = "tick-clock"
    RECORDS = (ClockTicked,)
    ARGUMENTS = ("clock", "by", "text")
    EXAMPLE = '"The Waters Rise" 2'
    clock: Ref
    by: Number = 1
    text: Text = ""

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        return cls.model_validate(cls.mirrored(data) | ({"by": sealed["by"]} if sealed else {}))

    def decide(self, turn: Turn) -> None:
        clock = turn.clock(self.clock)
        face: dict[str, Any] = {}
        if not turn.blind and (before := _face(turn, clock)):
            size, filled = before[0], max(0, min(before[0], before[1] + self.by))
            if filled == before[1]:
                raise Refused(
                    f"{turn.name(clock)} stands at {filled} of {size}, so {self.by:+} does nothing."
                )
            face = {"size": size, "filled": filled, "by": filled - before[1]}
        text = turn.prose(self.text, GM if clock.sealed else TABLE)
        if clock.sealed:
            face = {"sealed": turn.seal(face)}
        elif face and face["filled"] == face["size"]:
            face["fact"] = clock.consequence
        turn.emit(ClockTicked(clock=clock.id, region=clock.region, text=text, **face))


class ClockRevealed(ClockEvent):
    TYPE = "clock.revealed"
    size: int
    filled: int
    fact: Words | None = None
    opens: tuple[str, ...]

    def opened(self) -> tuple[str, ...]:
        return self.opens

    def apply(self, state: State, event: AnyEvent) -> None:
        clock = state.clocks[self.clock]
        state.clocks[self.clock] = replace(clock, size=self.size, filled=self.filled, sealed=None)


class RevealClock(Command):
    """Show a hidden clock to the table, as it now stands."""

    NAME = "reveal-clock"
    RECORDS = (ClockRevealed,)
    EXAMPLE = '"The Waters Rise"'
    clock: Ref

    def decide(self, turn: Turn) -> None:
        clock = turn.clock(self.clock)
        turn.known_region(clock.region)
        face = _face(turn, clock)
        if not clock.sealed or face is None:
            raise Refused(f"{turn.name(clock)} is not a hidden clock that can be shown.")
        fact = clock.consequence if face[0] == face[1] else None
        turn.emit(
            ClockRevealed(
                clock=clock.id,
                region=clock.region,
                size=face[0],
                filled=face[1],
                fact=fact,
                opens=(clock.name, clock.sealed, *([fact] if fact else [])),
            )
        )


class ClockRemoved(ClockEvent):
    TYPE = "clock.removed"
    text: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        del state.clocks[self.clock]


class RemoveClock(Command):
    """Stop a clock for good."""

    NAME = "remove-clock"
    RECORDS = (ClockRemoved,)
    EXAMPLE = '"The Waters Rise"'
    clock: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        clock = turn.clock(self.clock)
        text = turn.prose(self.text, GM if clock.sealed else TABLE)
        turn.emit(ClockRemoved(clock=clock.id, region=clock.region, text=text))
