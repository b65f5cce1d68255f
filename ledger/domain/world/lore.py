"""Lore: what is known of a region, or kept from the table. Its id is its event's number."""

from typing import Any, Literal, Self

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, Data, only
from ledger.core.fields import GM, TABLE, OptionalName, Ref, Sealed, Seq, Text, Words, listing
from ledger.core.state import Pending, Region, State
from ledger.core.tags import event_tag
from ledger.core.turn import Turn, check_room
from ledger.domain.rolls.events import QuestionAnswered
from ledger.domain.rolls.record import is_undone
from ledger.domain.world.expeditions import ExpeditionEvent
from ledger.domain.world.regions import RegionEvent
from ledger.errors import NotFound, Refused, Unusable

LoreKind = Literal[
    "terrain", "impulse", "gm-move", "site", "route", "danger", "rumour", "fact", "secret"
]


class LoreCommand(ProseCommand):
    region: Ref
    kind: LoreKind
    text: Text = ""
    name: OptionalName = Field("", description="For a site, a route or a danger.")
    to: Ref | None = Field(None, description="The region that a route leads to.")

    def ends(self, turn: Turn) -> tuple[Region, Region | None]:
        region, to = turn.region(self.region), turn.region(self.to) if self.to else None
        if (self.kind == "route") != (to is not None) or to == region:
            raise Unusable("A route must lead to another region, and nothing else can.")
        if not (self.text or self.name or to):
            raise Unusable("Give it some text or a name.")
        return region, to


class LoreEvent(RegionEvent):
    kind: LoreKind | None = None
    to: str | None = None
    name: Words | None = None
    text: Words | None = None


class LoreAdded(LoreEvent):
    """New lore. While it is hidden, `kind`, `to` and `secret` are in the part `sealed`."""

    TYPE = "lore.added"
    UNDO = "correction"
    IF_LOST = "retire that lore (retire-lore) and add it anew"
    sealed: Sealed | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        if self.sealed:
            state.veiled[event.seq] = self.sealed


class AddLore(LoreCommand):
    """Add to a region: terrain, impulse, GM move, site, route, danger, rumour, fact or secret."""

    NAME = "add-lore"
    RECORDS = (LoreAdded,)
    EXAMPLE = '"Glass Marsh" secret "The bell is a door."'
    secret: bool = Field(False, description="Only GMs see it until you open it.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        return cls.model_validate({"kind": "secret", **cls.mirrored(data), **(sealed or {})})

    def decide(self, turn: Turn) -> None:
        region, to = self.ends(turn)
        secret = self.secret or self.kind == "secret"
        details: dict[str, Any] = {"kind": self.kind} | ({"to": to.id} if to else {})
        if secret or not region.known or (to and not to.known):
            # Both parts are always there, so that one secret looks like any other.
            name, text = turn.write(self.name, GM), turn.words(self.text, GM)
            sealed = turn.seal(details | {"secret": secret})
            turn.emit(LoreAdded(region=region.id, name=name, text=text, sealed=sealed))
        else:
            named, told = turn.label(self.name, TABLE), turn.prose(self.text, TABLE)
            turn.emit(LoreAdded(region=region.id, name=named, text=told, **details))


class LoreRetired(RegionEvent):
    TYPE = "lore.retired"
    UNDO = "correction"
    SECRET = "subject"
    event: int
    text: Words | None = None
    veiled: str | None = None  # the lore's own sealed part, if the table had not seen it

    def apply(self, state: State, event: AnyEvent) -> None:
        state.veiled.pop(self.event, None)


class RetireLore(ProseCommand):
    """Mark lore as no longer so: a danger slain, a route flooded, a rumour disproved."""

    NAME = "retire-lore"
    RECORDS = (LoreRetired,)
    EXAMPLE = '42 "The dyke has fallen."'
    event: Seq
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        event = turn.history.event(self.event)
        accepted = isinstance(event.data, SuggestionReviewed) and event.data.accept
        is_lore = accepted or isinstance(event.data, LoreAdded | QuestionAnswered)
        if not is_lore or not (region := event.data.common.region or _placed_in(turn, self.event)):
            raise NotFound(f"#{self.event} is not lore of a region. Its page gives each number.")
        later = turn.history.following(self.event, event_tag(self.event))
        retired = any(not is_undone(turn, one) for one in only(LoreRetired, later))
        if retired or is_undone(turn, event):
            raise Refused(f"#{self.event} no longer stands as it is.")
        veiled = turn.state.veiled.get(self.event)
        text = turn.prose(self.text, GM if veiled else TABLE)
        turn.emit(LoreRetired(event=self.event, region=region, text=text, veiled=veiled))


def _placed_in(turn: Turn, rumour: int) -> str | None:
    later = only(ExpeditionEvent, turn.history.following(rumour, event_tag(rumour)))
    return next((one.data.destination for one in later if rumour in one.data.rumours), None)


class LoreSuggested(LoreEvent):
    TYPE = "lore.suggested"
    kind: LoreKind

    def apply(self, state: State, event: AnyEvent) -> None:
        words = self.text or self.name or ""
        state.suggestions[event.seq] = Pending(self.region, event.actor, words, event.at)


class Suggest(LoreCommand):
    """Suggest something for a region. It counts once the GM accepts it."""

    NAME = "suggest"
    WHO = "player"
    RECORDS = (LoreSuggested,)
    EXAMPLE = '"Glass Marsh" "Herons nest in the belfry."'
    kind: LoreKind = "fact"

    def decide(self, turn: Turn) -> None:
        region, to = self.ends(turn)
        if self.kind == "secret" or not region.known or (to and not to.known):
            raise Refused("A suggestion is made in the open, about regions on the map.")
        waiting = sum(one.actor == turn.actor for one in turn.state.suggestions.values())
        check_room(waiting, "suggestions waiting", "Let the GM review those first")
        turn.emit(
            LoreSuggested(
                region=region.id,
                kind=self.kind,
                to=to and to.id,
                name=turn.label(self.name),
                text=turn.prose(self.text),
            )
        )


class SuggestionReviewed(RegionEvent):
    """The GM's verdict on a suggestion. If accepted, this event stands for the lore."""

    TYPE = "suggestion.reviewed"
    UNDO = "correction"
    suggestion: int
    accept: bool
    text: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        del state.suggestions[self.suggestion]


class ReviewSuggestion(ProseCommand):
    """Accept a player's suggestion into the world, or decline it."""

    NAME = "review-suggestion"
    RECORDS = (SuggestionReviewed,)
    EXAMPLE = "42 --decline"
    suggestion: Seq = Field(description="The suggestion's number, as in `pbp waiting`.")
    accept: bool = True
    text: Text = ""

    def decide(self, turn: Turn) -> None:
        waiting = turn.state.suggestions
        if self.suggestion not in waiting:
            numbers = listing(f"#{seq}" for seq in waiting)
            raise NotFound(f"#{self.suggestion} is not an open suggestion. Open: {numbers}.")
        turn.emit(
            SuggestionReviewed(
                suggestion=self.suggestion,
                region=waiting[self.suggestion].about,
                accept=self.accept,
                text=turn.prose(self.text),
            )
        )
