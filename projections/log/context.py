"""The lookups that many events' sentences share, each made once."""

from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter

from ledger.core.event import AnyEvent, Event, data_of, only
from ledger.core.fields import TABLE
from ledger.core.tags import event_tag
from ledger.core.wordings import Rewording, TextEdited, readers_of
from ledger.domain.campaign.members import Renamed
from ledger.domain.characters.creation import CharacterCreated, PlayerAssigned
from ledger.domain.rolls.events import Picked, QuestionAnswered
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.domain.rolls.ruling_events import EventCorrected
from ledger.domain.story.edits import check_may_reword
from ledger.domain.story.secrets import SecretOpened
from ledger.domain.world.clocks import (
    CAMPAIGN,
    ClockAdded,
    ClockEvent,
    ClockRemoved,
    ClockRevealed,
    ClockTicked,
)
from ledger.domain.world.lore import LoreAdded, LoreRetired
from ledger.domain.world.npcs import NpcAdded
from ledger.domain.world.regions import RegionEvent, RegionRevealed
from ledger.errors import LedgerError
from projections.model import Edited, Named
from projections.names import Names
from projections.records import as_of
from projections.table.parties import expedition_named
from projections.view import View

_SEQ = attrgetter("seq")


class LogContext:
    """A view with caches of rolls and later events. It lasts for one projection."""

    def __init__(self, view: View) -> None:
        self.view, self.names = view, Names(view)
        self._records: dict[int, RollRecord] = {}
        self._later: dict[int, list[AnyEvent]] = {}

    def record(self, roll: int) -> RollRecord:
        if roll not in self._records:
            self._records[roll] = record_of(self.view, roll)
        return self._records[roll]

    def later(self, seq: int) -> list[AnyEvent]:
        """The events that answer, open, erase or correct this one."""
        if seq not in self._later:
            self._later[seq] = self.view.following(seq, event_tag(seq))
        return self._later[seq]

    def line(self, event: AnyEvent) -> str:
        """The line of a move's list that was picked or answered, as the list then stood."""
        data = event.data
        assert isinstance(data, Picked | QuestionAnswered)
        listing = data.LISTING if isinstance(data, Picked) else data.listing
        picked_at = event.seq if isinstance(data, Picked) else data.question
        record = self.record(data.roll)
        record = as_of(record, picked_at) if record.regiven_at > picked_at else record
        lines = record.listed(listing)
        return lines[data.option - 1].text if lines else ""

    def stood_in_for(self, event: AnyEvent) -> Named | None:
        """The player in whose place a GM did this."""
        if not event.data.PLAYERS_ACT or not (character := event.data.common.character):
            return None
        if isinstance(event.data, Picked):
            character = event.data.chooser or character
        if character not in self.view.state.characters:
            return None
        player = self._player_then(character, event.seq)
        return self.names.member(player) if player and player != event.actor else None

    def _player_then(self, character: str, seq: int) -> str | None:
        view, sheet = self.view, self.view.state.characters[character]
        if view.seq - seq <= 1 and view.event(view.seq).data.PLAYERS_ACT:
            return sheet.player  # just done, so no query is needed
        handovers = [one for one in self._handovers if one.data.character == character]
        if not handovers:
            return sheet.player
        before = [one.data for one in handovers if one.seq < seq]
        if before:
            return before[-1].player
        return data_of(CharacterCreated, self.view.event(sheet.seq)).player

    def taken_back_by(self, seq: int) -> int | None:
        return max(
            (one.seq for one in self.later(seq) if seq in one.data.taken_back()), default=None
        )

    def edited(self, parts: Iterable[str | None]) -> Edited | None:
        """The latest edit of any of the parts that stands, and that this reader may read."""
        edits = (one for part in parts for one in self.view.later_words(TextEdited, part))
        last = max((one for one in edits if not self.is_sealed(one)), key=_SEQ, default=None)
        if last is None:
            return None
        return Edited(seq=last.seq, by=self.names.member(last.actor), at=last.at)

    def may_edit(self, event: AnyEvent, part: str) -> bool:
        view = self.view
        if view.seq != view.head or not (view.is_gm or view.member == event.actor):
            return False
        actor = view.member or next(filter(view.state.is_gm, view.state.members))
        try:
            check_may_reword(view, view.state, actor, event, part)
        except LedgerError:
            return False
        return True

    def is_opened(self, seq: int) -> bool:
        return any(seq in one.data.events for one in only(SecretOpened, self.later(seq)))

    def is_secret(self, event: AnyEvent) -> bool:
        """Whether the table still knows only that the event took place."""
        data, state = event.data, self.view.state
        if state.npcs and self.is_of_a_hidden_foe(event):
            return True
        if not (event.parts or data.OF_THE_WORLD):
            return False
        match data:
            case Rewording(text=str(part)):
                return readers_of(self.view, event, part) != TABLE
            case LoreAdded():
                if not data.sealed or event.seq in self._revealed_lore:
                    return False
                return event.seq in state.veiled or not self.is_opened(event.seq)
            case LoreRetired():
                return self.is_secret(self.view.event(data.event))
            case ClockTicked():
                return data.sealed is not None
            case ClockAdded() | ClockRemoved():
                hidden = self.clock(data.clock).sealed is not None
                return hidden and data.clock not in self._revealed_clocks
            case RegionEvent() | Renamed() if data.region and not state.regions[data.region].known:
                return True
        return data.SECRET == "event" and event.has_secret and not self.is_opened(event.seq)

    def is_of_a_hidden_foe(self, event: AnyEvent) -> bool:
        """What was done with a foe before the table met it stays secret, but for its making."""
        data = event.data
        changed = (change.character for change in data.sheet_changes())
        foes = map(
            self.view.state.npcs.get,
            filter(None, (data.common.npc, data.common.character, *changed)),
        )
        return any(
            not foe.met or (event.seq < foe.met and not isinstance(data, NpcAdded))
            for foe in foes
            if foe
        )

    def is_sealed(self, event: AnyEvent) -> bool:
        """Whether it is a secret, and one that this reader is not in on."""
        view = self.view
        if view.is_gm or any(part.audience == view.member for part in event.parts):
            return False
        return self.is_secret(event)

    def hides_its_subject(self, event: AnyEvent) -> bool:
        """A secret's correction is public, but not what or where that secret was about."""
        if isinstance(event.data, EventCorrected):
            event = self.view.event(event.data.event)
        return self.is_sealed(event)

    def clock(self, key: str) -> ClockAdded:
        """A clock's id is `t` and the event that added it, so a removed one is still found."""
        return data_of(ClockAdded, self.view.event(int(key[1:])))

    def clock_region(self, data: ClockEvent) -> str:
        """Empty where it is sealed from this reader."""
        return self._clock_place(data).region

    def clock_owner(self, data: ClockEvent) -> Named | None:
        """None for a region's clock, and where it is sealed from this reader."""
        owner = self._clock_place(data).owner
        return self.owner(owner) if owner else None

    def owner(self, key: str) -> Named:
        if key == CAMPAIGN:
            return Named(id=key, name="the campaign")
        return expedition_named(self.view, key) if key[0] == "e" else self.names.character(key)

    def _clock_place(self, data: ClockEvent) -> ClockEvent:
        """Whichever of the clock's events says where it is."""
        data = self.view.unsealed(data)
        if data.region or data.owner or not data.clock:
            return data
        added = self.view.unsealed(self.clock(data.clock))
        return added if added.region or added.owner else self._revealed_clocks.get(data.clock, data)

    @cached_property
    def _revealed_lore(self) -> set[int]:
        return {seq for event in self.view.of_type(RegionRevealed) for seq in event.data.lore}

    @cached_property
    def _revealed_clocks(self) -> dict[str, ClockRevealed]:
        return {one.data.clock: one.data for one in self.view.of_type(ClockRevealed)}

    @cached_property
    def _handovers(self) -> list[Event[PlayerAssigned]]:
        return self.view.of_type(PlayerAssigned)
