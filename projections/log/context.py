"""What telling of many events needs to look up, looked up once."""

from functools import cached_property
from typing import Any

from ledger.core.event import AnyEvent
from ledger.core.fields import TABLE
from ledger.core.tags import event_tag
from ledger.domain.rolls.events import Picked, QuestionAnswered
from ledger.domain.rolls.trail import Trail, trail_of
from projections.handovers import Handovers
from projections.names import Names
from projections.view import View

_OPENED_ONE_BY_ONE = ("story.narrated", "hidden_roll.declared", "hidden_roll.resolved")


class LogContext:
    """One reader's pass over some events. It lives no longer than one projection."""

    def __init__(self, view: View) -> None:
        self.view, self.names = view, Names(view)
        self.player_then = Handovers(view).player_then
        self._trails: dict[int, Trail] = {}
        self._later: dict[int, list[AnyEvent]] = {}

    def trail(self, roll: int) -> Trail:
        if roll not in self._trails:
            self._trails[roll] = trail_of(self.view, roll)
        return self._trails[roll]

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
        trail = self.trail(data.roll)
        if trail.rulings:
            before = (one for one in trail.events[1:] if one.seq < picked_at)
            trail = Trail.fold(trail.opening, trail.rules, before)
        lines = trail.listed(listing)
        return lines[data.option - 1].text if lines else ""

    def is_opened(self, seq: int) -> bool:
        return any(seq in one.data.__dict__.get("events", ()) for one in self.later(seq))

    def is_secret(self, event: AnyEvent) -> bool:
        """Whether the table still knows only that the event took place."""
        fields = event.data.__dict__
        match event.type:
            case "lore.added":
                if not fields["sealed"] or event.seq in self._revealed_lore:
                    return False
                return event.seq in self.view.state.veiled or not self.is_opened(event.seq)
            case "lore.retired":
                return self.is_secret(self.view.event(fields["event"]))
            case "region.added" | "name.changed":
                region = fields["region"]
                return bool(region) and not self.view.state.regions[region].known
            case "clock.ticked":
                return fields["sealed"] is not None
            case "clock.added" | "clock.removed":
                hidden = self.clock(fields["clock"])["sealed"] is not None
                return hidden and fields["clock"] not in self._revealed_clocks
        if event.type in _OPENED_ONE_BY_ONE and any(one.audience != TABLE for one in event.parts):
            return not self.is_opened(event.seq)
        return False

    def is_sealed(self, event: AnyEvent) -> bool:
        """Whether it is a secret, and one that this reader is not in on."""
        view = self.view
        if view.is_gm or any(part.audience == view.member for part in event.parts):
            return False
        return self.is_secret(event)

    def hides_its_subject(self, event: AnyEvent) -> bool:
        """A secret's correction is public, but not what or where that secret was about."""
        if event.type == "event.corrected":
            event = self.view.event(event.data.__dict__["event"])
        return self.is_sealed(event)

    def clock(self, key: str) -> dict[str, Any]:
        """The fields of the event that started a clock, which may since have been removed."""
        return self.view.events(key, limit=1)[0].data.__dict__

    @cached_property
    def _revealed_lore(self) -> set[int]:
        revealed = self.view.events("type:region.revealed")
        return {seq for event in revealed for seq in event.data.__dict__["lore"]}

    @cached_property
    def _revealed_clocks(self) -> set[str]:
        return {event.data.__dict__["clock"] for event in self.view.events("type:clock.revealed")}
