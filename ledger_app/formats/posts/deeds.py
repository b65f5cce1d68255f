"""A post about events that are part of no roll: their writing, and a sentence for each."""

import re
from collections.abc import Iterator, Sequence

from ledger.core.changes import CountChange
from ledger.core.event import AnyEvent, holds, only
from ledger.domain.characters.gear import GearCounted
from ledger.domain.characters.numbers import TrackChanged
from ledger.domain.characters.vitals import changes_to, count_up
from ledger.domain.rolls.harm import HarmDealt
from ledger.domain.rolls.ruling_events import EventCorrected
from ledger.domain.story.narration import Narrated
from ledger.domain.story.sessions import SessionClosed
from ledger.domain.world.npcs import NpcChanged
from ledger_app.formats.markup import Block, Bold, Paragraph, written
from ledger_app.formats.posts.notes import changed
from projections.log import Entry, describe
from projections.log.context import LogContext
from projections.log.line import stop
from projections.rolls.landings import landing_of
from projections.rolls.play import MOST_TOLD
from projections.view import View
from projections.vitals import numbers_in_words

# The ledger's own reason for what it takes back along with something else.
_RESTED = re.compile(r"It rested on (#\d+)\.")


class DeedsPost:
    """A secret has a sentence only in a post that has no other, and then only one."""

    def __init__(self, view: View, events: Sequence[AnyEvent]) -> None:
        context = LogContext(view)
        self.view = view
        self.events = [one for one in events if not context.is_sealed(one)] or events[:1]
        self.open = [one for one in self.events if not context.hides_its_subject(one)]
        self.told = [(one, describe(view, one)) for one in self.events[:MOST_TOLD]]

    def writing(self) -> Iterator[Block]:
        # The words on each award of XP are the ledger's own.
        closes = only(SessionClosed, self.events)
        for event, entry in self.told:
            if holds(event, Narrated) and entry.npc:
                yield Paragraph(Bold(entry.npc.name))
            if not ((closes and holds(event, TrackChanged)) or self._rested_on(event)):
                yield from written(entry.words)

    def notes(self) -> Iterator[str]:
        landed = {one.seq: landing_of(self.view, one) for one in only(HarmDealt, self.open)}
        for event, entry in self.told:
            if event.seq in landed:
                yield landed[event.seq].text
            else:
                yield from map(stop, self._sentences(event, entry))
        if len(self.events) > MOST_TOLD:
            yield f"And {len(self.events) - MOST_TOLD} more."
        yield from changed(self.view, self.open, list(landed.values()))

    def _rested_on(self, event: AnyEvent) -> str | None:
        words = self.view.text(event.data.common.text) if holds(event, EventCorrected) else None
        found = _RESTED.fullmatch(words or "")
        return found[1] if found else None

    def _sentences(self, event: AnyEvent, entry: Entry) -> list[str]:
        view = self.view
        match None if entry.sealed else event.data:
            case EventCorrected(event=seq) if cause := self._rested_on(event):
                return [f"#{seq} rested on {cause}, and is taken back with it", *entry.details]
            case GearCounted(changes=(CountChange() as count,)):
                return [f"{entry.text.removesuffix('.')}, leaving {count.to}"]
            case NpcChanged(npc=key):
                so_far = changes_to(view, view.state.npcs[key])
                vitals = count_up((one for one in so_far if one.seq <= event.seq), view.sealed)
                now = numbers_in_words(vitals) if vitals else ""
                return [entry.text, *([f"Now: {now}"] if now else [])]
        return [entry.text, *entry.details]
