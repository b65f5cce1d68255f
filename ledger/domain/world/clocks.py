"""Clocks: of a region, which they change whoever is there, or of the campaign or anyone in it."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self

from pydantic import Field

from ledger.core.command import Command, ProseCommand
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Name, Number, Ref, Sealed, Text, Words
from ledger.core.revisions import revised
from ledger.core.state import Clock, State
from ledger.core.turn import History, Turn, pick
from ledger.core.wordings import secret_rewordings
from ledger.domain.characters.lookup import in_sight, is_hidden, npc_for_gm
from ledger.domain.world.regions import RegionEvent
from ledger.errors import NotFound, Refused
from moves.names import candidates, fold

MAX_SEGMENTS = 24
# In place of a hidden clock's region, and of the clock that a hidden tick moves: `sealed` says.
UNTOLD = ""
CAMPAIGN = "campaign"  # as the owner of a clock
_HIDDEN_TICKS = "hidden-ticks"


class ClockEvent(RegionEvent):
    SECRET = "subject"
    IF_LOST = "remove the clock (remove-clock) and add it anew"

    clock: str
    owner: str | None = None  # in place of a region, which is then empty


def _place(clock: Clock) -> dict[str, Any]:
    return {"region": clock.region} | ({"owner": clock.owner} if clock.owner else {})


def _place_named(turn: Turn, ref: str) -> dict[str, Any]:
    """A region is meant before anything else of that name, and a whole name before a start."""
    state = turn.state
    if ref in state.regions:
        return {"region": ref}
    regions = turn.directory({key: one.name for key, one in state.regions.items()})
    named: dict[str, Any] = {**state.expeditions, **state.characters}
    owners = {CAMPAIGN: "the campaign"} | turn.directory({k: one.name for k, one in named.items()})
    foes = turn.directory({key: one.name for key, one in state.npcs.items()})
    whole = {key for key, name in (owners | foes).items() if fold(ref) in (key, fold(name))}
    if fold(ref) in map(fold, regions.values()) or (not whole and candidates(ref, regions)):
        return {"region": pick(ref, regions, "region")}
    if foes and not whole & owners.keys() and (whole or not candidates(ref, owners)):
        with suppress(NotFound):
            return {"region": UNTOLD, "owner": npc_for_gm(turn, ref).id}
    if not candidates(ref, owners):
        owners |= regions | {key: foes[key] for key, one in state.npcs.items() if one.met}
    return {"region": UNTOLD, "owner": pick(ref, owners, "region, or other owner of a clock,")}


def _is_in_hiding(state: State, place: dict[str, Any]) -> bool:
    if foe := state.npcs.get(place.get("owner", "")):
        return is_hidden(foe)
    return bool(place["region"]) and not state.regions[place["region"]].known


@revised
def hides_place(turn: Turn) -> bool:
    """Whether a hidden clock's events keep from the table where it is, and which clock moved."""
    return True


class ClockAdded(ClockEvent):
    """A new clock. A hidden one's `sealed` part is {"size", "filled", "region", "owner"}."""

    TYPE = "clock.added"
    name: Words
    consequence: Words | None = None
    size: int | None = None
    filled: int | None = None
    sealed: Sealed | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        fields = self.model_dump(exclude={"clock"})
        state.clocks[self.clock] = Clock(self.clock, event.seq, **fields)


class AddClock(ProseCommand):
    """Start a clock: of a region, the campaign, an expedition, a character or a foe."""

    NAME = "add-clock"
    RECORDS = (ClockAdded,)
    EXAMPLE = '"Glass Marsh" "The Waters Rise" --size 6'
    region: Ref = Field(description="A region, or whoever owns it: campaign, or any name.")
    name: Name
    size: int = Field(6, ge=1, le=MAX_SEGMENTS, description="Its number of segments.")
    filled: int = Field(0, ge=0, lt=MAX_SEGMENTS, description="Segments filled from the start.")
    consequence: Text = Field("", description="Secret until the clock fills; then a fact.")
    hidden: bool = Field(False, description="Keep it from the players until you reveal it.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        fields = cls.mirrored(data) | {"owner": data.common.owner} | (sealed or {})
        fields["region"] = fields.pop("owner") or fields["region"] or "?"
        return cls.model_validate(fields | {"hidden": data.common.sealed is not None})

    def decide(self, turn: Turn) -> None:
        untold = hides_place(turn)
        place = {"region": UNTOLD} if turn.blind and untold else _place_named(turn, self.region)
        if self.filled >= self.size:
            raise Refused(f"A clock of {self.size} starts with 0 to {self.size - 1} filled.")
        hidden = self.hidden or _is_in_hiding(turn.state, place)
        face: dict[str, Any] = {"size": self.size, "filled": self.filled}
        if hidden and untold:
            face, place = face | place, {"region": UNTOLD}
        turn.emit(
            ClockAdded(
                clock=f"t{turn.seq}",
                **place,
                name=turn.write(self.name, GM if hidden else TABLE),
                consequence=turn.prose(self.consequence, GM),
                **({"sealed": turn.seal(face)} if hidden else face),
            )
        )


class ClockTicked(ClockEvent):
    """A clock moved. A hidden one's `sealed` part is as a new one's, with "by" and "clock"."""

    TYPE = "clock.ticked"
    UNDO = "correction"
    by: int | None = None
    size: int | None = None
    filled: int | None = None
    text: Words | None = None
    fact: Words | None = None  # the consequence, opened as the clock fills
    opens: tuple[str, ...] | None = None  # its edits and summaries
    sealed: Sealed | None = None

    def opened(self) -> tuple[str, ...]:
        return (self.fact, *(self.opens or ())) if self.fact else ()

    def apply(self, state: State, event: AnyEvent) -> None:
        if self.clock:
            clock = state.clocks[self.clock]
            state.clocks[self.clock] = replace(clock, filled=self.filled, sealed=self.sealed)

    def subjects(self, seq: int) -> set[str]:
        return super().subjects(seq) if self.clock else {_HIDDEN_TICKS}


def as_they_stand(history: History, clocks: Collection[Clock], sure: bool = False) -> list[Clock]:
    """Hidden clocks filled in from the latest of their sealed parts that can be read.

    A later tick that can't be read may be theirs. With `sure`, that leaves them unfilled.
    """
    wanted = {one.id: one.seq for one in clocks if one.sealed}
    ticks = history.following(min(wanted.values()), _HIDDEN_TICKS) if wanted else []
    latest = {}
    while ticks and wanted:
        part = ticks.pop().data.common.sealed or ""
        tick = history.sealed(part)
        for moved in [tick.get("clock", UNTOLD)] if tick else [*wanted] if sure else []:
            if wanted.pop(moved, None):
                latest[moved] = part
    return [with_face(history, one, latest.get(one.id) or one.sealed) for one in clocks]


def with_face(history: History, clock: Clock, part: str | None) -> Clock:
    """A hidden clock as one of its sealed parts has it."""
    if not part:
        return clock
    face = history.sealed(part) or {}
    told = {key: face[key] for key in ("region", "owner", "size", "filled") if key in face}
    return replace(clock, sealed=part, **told)


class TickClock(ProseCommand):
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
        told = {key: value for key, value in (sealed or {}).items() if key in ("clock", "by")}
        return cls.model_validate(cls.mirrored(data) | {"clock": data.common.clock or "?"} | told)

    def decide(self, turn: Turn) -> None:
        untold = hides_place(turn)
        if turn.blind and untold:
            # The audit can't tell which hidden clock moved, only that there is one.
            hidden = (one for one in turn.state.clocks.values() if one.sealed)
            clock = next(hidden, None) or turn.clock(self.clock)
        else:
            clock = turn.clock(self.clock)
        face: dict[str, Any] = {}
        if not turn.blind:
            [clock] = as_they_stand(turn.history, [clock], sure=True)
        where: dict[str, Any] = {"clock": clock.id} | _place(clock)
        if clock.size is not None and clock.filled is not None:
            size, filled = clock.size, max(0, min(clock.size, clock.filled + self.by))
            if filled == clock.filled:
                raise Refused(
                    f"{turn.name(clock)} stands at {filled} of {size}, so {self.by:+} does nothing."
                )
            face = {"size": size, "filled": filled, "by": filled - clock.filled}
        text = turn.prose(self.text, GM if clock.sealed else TABLE)
        if clock.sealed:
            if untold:
                face, where = face and face | where, {"clock": UNTOLD, "region": UNTOLD}
            face = {"sealed": turn.seal(face)}
        elif face and face["filled"] == face["size"]:
            face["fact"] = clock.consequence
            face["opens"] = secret_rewordings(turn, [clock.consequence]) or None
        turn.emit(ClockTicked(**where, text=text, **face))


class ClockRevealed(ClockEvent):
    TYPE = "clock.revealed"
    size: int
    filled: int
    fact: Words | None = None
    opens: tuple[str, ...]

    def opened(self) -> tuple[str, ...]:
        return self.opens

    def apply(self, state: State, event: AnyEvent) -> None:
        told = self.model_dump(include={"region", "owner", "size", "filled"})
        state.clocks[self.clock] = replace(state.clocks[self.clock], sealed=None, **told)


class RevealClock(Command):
    """Show a hidden clock to the table, as it now stands."""

    NAME = "reveal-clock"
    RECORDS = (ClockRevealed,)
    EXAMPLE = '"The Waters Rise"'
    clock: Ref

    def decide(self, turn: Turn) -> None:
        [clock] = as_they_stand(turn.history, [turn.clock(self.clock)])
        if not clock.sealed or clock.size is None or clock.filled is None:
            raise Refused(f"{turn.name(clock)} is not a hidden clock that can be shown.")
        if clock.region:
            turn.known_region(clock.region)
        elif foe := turn.state.npcs.get(clock.owner or ""):
            in_sight(turn, foe)
        fact = clock.consequence if clock.size == clock.filled else None
        opens = (clock.name, clock.sealed, *([fact] if fact else []))
        turn.emit(
            ClockRevealed(
                clock=clock.id,
                **_place(clock),
                size=clock.size,
                filled=clock.filled,
                fact=fact,
                opens=(*opens, *secret_rewordings(turn, [clock.name, fact])),
            )
        )


class ClockRemoved(ClockEvent):
    TYPE = "clock.removed"
    text: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        del state.clocks[self.clock]


class RemoveClock(ProseCommand):
    """Stop a clock for good."""

    NAME = "remove-clock"
    RECORDS = (ClockRemoved,)
    EXAMPLE = '"The Waters Rise"'
    clock: Ref
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        clock = turn.clock(self.clock)
        text = turn.prose(self.text, GM if clock.sealed else TABLE)
        turn.emit(ClockRemoved(clock=clock.id, **_place(clock), text=text))
