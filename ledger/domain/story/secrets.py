"""Opening secrets to the table, and erasing words. Every proof survives both."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Self

from pydantic import Field

from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data, holds, only
from ledger.core.fields import GM, TABLE, Hex32, Ref, Seq
from ledger.core.revisions import revised
from ledger.core.state import State
from ledger.core.tags import event_tag, roll_tag
from ledger.core.turn import Turn
from ledger.core.wordings import Rewording, readers_of, secret_rewordings
from ledger.domain.rolls.events import (
    HiddenRollEvent,
    MoveUsed,
    RollClosed,
    RollDeclared,
    RollResolved,
    SwapDecided,
)
from ledger.domain.rolls.record import opening_of
from ledger.domain.story.imports import PostImported, imported_tag
from ledger.domain.story.passages import (
    WrittenPassage,
    check_may_erase,
    check_some_are_left,
    meant,
    passages_of,
    pointer,
    post_of,
)
from ledger.domain.world.clocks import ClockEvent
from ledger.domain.world.lore import LoreAdded, LoreRetired
from ledger.domain.world.npcs import NpcEvent
from ledger.domain.world.regions import RegionAdded, RegionMoveSet, RegionRevealed
from ledger.errors import Refused, Unusable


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
        history, event = turn.history, post_of(turn.history, self.event)
        events, region = [event], event.data.common.region
        if isinstance(event.data, _OF_A_WHOLE_ROLL):
            opening = opening_of(history, event.seq)
            later = history.following(opening.seq, roll_tag(opening.seq))
            events = [opening, *(one for one in later if one.step_of)]
        elif isinstance(event.data, ClockEvent | RegionAdded | RegionRevealed | RegionMoveSet):
            raise Refused("Use reveal-clock for a clock, and reveal-region for a region.")
        elif isinstance(event.data, NpcEvent) or _is_of_a_hidden_foe(turn, event):
            raise Refused("Use reveal-npc for a foe, and for its numbers.")
        elif event.seq in turn.state.veiled:
            details = history.sealed(turn.state.veiled[event.seq]) or {}
            for end in filter(None, (region, details.get("to"))):
                turn.known_region(end)
        sealed = [one for one in events if _still_sealed(turn, one)]
        if not sealed:
            raise Refused(f"#{self.event} holds no secret that is still sealed.")
        opens = [part.hash for one in sealed for part in one.parts if part.audience != TABLE]
        turn.emit(
            SecretOpened(
                event=event.seq,
                events=tuple(one.seq for one in sealed),
                opens=(*opens, *secret_rewordings(turn, opens)),
                region=region,
                roll=event.roll_number,
            )
        )


def _is_of_a_hidden_foe(turn: Turn, event: AnyEvent) -> bool:
    foe = turn.state.npcs.get(event.data.common.character or event.data.common.npc or "")
    return foe is not None and not foe.met


def keepers_of(turn: Turn, event: AnyEvent) -> str:
    """The audience of the event's secret; the table if it has none, or that was opened."""
    if _is_of_a_hidden_foe(turn, event) or (
        isinstance(event.data, NpcEvent) and turn.state.npcs[event.data.npc].secret_numbers
    ):
        return GM
    if holds(event, Rewording) and (part := event.data.text):
        return readers_of(turn.history, event, part)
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
    others: tuple[int, ...] | None = None  # later events of the same roll or post that lose words
    member: str | None = None
    part: str | None = None
    erases: tuple[str, ...]

    @property
    def seqs(self) -> tuple[int, ...]:
        """The events that lose words."""
        return (self.event, *(self.others or ())) if self.event else ()

    def erased(self) -> tuple[str, ...]:
        return self.erases

    def forgets(self) -> str | None:
        return self.member

    def apply(self, state: State, event: AnyEvent) -> None:
        state.erasures += 1
        if self.member:
            state.members[self.member] = replace(state.members[self.member], names=())

    def subjects(self, seq: int) -> set[str]:
        return {*super().subjects(seq), *map(event_tag, self.seqs)}


class Erase(Command):
    """Delete words for good: one author's in a roll or a post, or every name a member has had."""

    NAME = "erase"
    WHO = "member"
    RECORDS = (TextErased,)
    ARGUMENTS = ("event",)
    EXAMPLE = "42 --only description"
    event: Seq | None = Field(None, description="Any event of the roll or post.")
    member: Ref | None = None
    part: Hex32 | None = Field(None, description="Only this one of the texts.")
    only: tuple[Ref, ...] = Field(
        (),
        description="Only these texts: a field such as description, an event, or a part. "
        "`earlier` is every wording but the current one, and `original` the first alone.",
    )

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        picks = data.erased() if data.common.event else ()
        return cls.model_validate(cls.mirrored(data) | {"only": picks})

    def decide(self, turn: Turn) -> None:
        picks = self.part or self.only
        if (self.event is None) == (self.member is None) or (self.member and picks):
            raise Unusable("Name either an event or a member.")
        if self.member:
            member = turn.member(self.member)
            check_may_erase(turn.state, turn.actor, member.id)
            names = (*member.names, *_forum_names(turn, member.id))
            check_some_are_left(names)
            turn.emit(TextErased(member=member.id, erases=names))
            return
        passages = passages_to_erase(turn, turn.history.event(self.event or 0), self.only)
        passages = [one for one in passages if self.part in (None, one.part)]
        check_some_are_left(passages)
        first, *others = dict.fromkeys(one.event.seq for one in passages)
        erases = tuple(one.part for one in passages)
        turn.emit(
            TextErased(event=first, others=tuple(others) or None, part=self.part, erases=erases)
        )


def _forum_names(turn: Turn, member: str) -> list[str]:
    """Their name on each post of theirs that was imported since their names were last erased."""
    erasures = only(TextErased, turn.history.following(0, member))
    since = max((one.seq for one in erasures if one.data.member == member), default=0)
    posts = only(PostImported, turn.history.following(since, imported_tag(member)))
    return [one.data.author for one in posts]


@revised
def passages_to_erase(turn: Turn, event: AnyEvent, picks: Collection[str]) -> list[WrittenPassage]:
    if not (passages := meant(turn.history, turn.state, turn.actor, event.seq, picks)):
        others = [] if holds(event, Rewording) else passages_of(turn.history, event.seq)
        check_some_are_left(passages, pointer("Other people's words", others))
    return passages
