"""Opening secrets to the table, and erasing words. Every proof survives both."""

from dataclasses import replace

from pydantic import Field

from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Hex32, Ref, Seq
from ledger.core.state import State
from ledger.core.tags import event_tag, roll_tag
from ledger.core.turn import Turn
from ledger.domain.rolls.trail import opening_of, roll_number
from ledger.errors import Forbidden, Refused, Unusable


class SecretOpened(Data):
    TYPE = "secret.opened"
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


_OPENABLE = (
    "lore.added",
    "story.narrated",
    "question.answered",
    "hidden_roll.declared",
    "hidden_roll.resolved",
    "ruling.made",
    "event.corrected",
)


class OpenSecret(Command):
    """Show the table a secret, a hidden roll, a rumour's mark, or all the marks of a roll."""

    NAME = "open-secret"
    RECORDS = (SecretOpened,)
    event: Seq

    def decide(self, turn: Turn) -> None:
        history, event = turn.history, turn.history.event(self.event)
        events, fields = [event], event.data.__dict__
        if event.type.startswith(("roll.", "hidden_roll.", "move.used")) and roll_number(event):
            opening = opening_of(history, event.seq)
            events = [opening, *history.following(opening.seq, roll_tag(opening.seq))]
            events = [one for one in events if one.type != "story.narrated"]
        elif event.type.startswith(("clock.", "region.")):
            raise Refused("Use reveal-clock for a clock, and reveal-region for a region.")
        elif event.seq in turn.state.veiled:
            details = history.sealed(turn.state.veiled[event.seq]) or {}
            for region in filter(None, (fields["region"], details.get("to"))):
                turn.known_region(region)
        sealed = [one for one in events if one.type in _OPENABLE and _still_sealed(turn, one)]
        if not sealed:
            raise Refused(f"#{self.event} holds no secret that is still sealed.")
        turn.emit(
            SecretOpened(
                event=self.event,
                events=tuple(one.seq for one in sealed),
                opens=tuple(p.hash for one in sealed for p in one.parts if p.audience != TABLE),
                region=fields.get("region"),
                roll=roll_number(event),
            )
        )


def keepers_of(turn: Turn, event: AnyEvent) -> str:
    """The audience of the event's secret; the table if it has none, or that was opened."""
    later = turn.history.following(event.seq, event_tag(event.seq))
    if any(
        one.data.__dict__.get("veiled") for one in (event, *later) if one.type == "lore.retired"
    ):
        opened = any(one.type == SecretOpened.TYPE for one in later)
        return TABLE if opened else GM
    if event.type in _OPENABLE and _still_sealed(turn, event):
        return next(part.audience for part in event.parts if part.audience != TABLE)
    return TABLE


def _still_sealed(turn: Turn, event: AnyEvent) -> bool:
    if event.type == "lore.added":
        return event.seq in turn.state.veiled
    if all(part.audience == TABLE for part in event.parts):
        return False
    later = turn.history.following(event.seq, event_tag(event.seq))
    return not any(one.type == SecretOpened.TYPE for one in later)


class TextErased(Data):
    TYPE = "text.erased"
    event: int | None = None
    member: str | None = None
    part: str | None = None
    erases: tuple[str, ...]

    def apply(self, state: State, event: AnyEvent) -> None:
        state.erasures += 1
        if self.member:
            state.members[self.member] = replace(state.members[self.member], names=())


class Erase(Command):
    """Delete words for good: those of an event, or every name a member has had."""

    NAME = "erase"
    WHO = "member"
    RECORDS = (TextErased,)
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
        gone = {event.data.__dict__.get("sealed")}
        for later in turn.history.following(event.seq, event_tag(event.seq)):
            gone.update(later.data.__dict__.get("erases", ()))
        return tuple(
            p.hash for p in event.parts if p.hash not in gone and self.part in (None, p.hash)
        )
