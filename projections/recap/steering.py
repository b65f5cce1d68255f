"""The GM's pins, omissions and rewordings, laid over a chapter's beats."""

from bisect import bisect_left

from ledger.core.event import AnyEvent
from ledger.domain.rolls.events import HiddenRollEvent
from projections.log import describe
from projections.log.steering import steerings
from projections.prose import without_notes
from projections.recap.beats import Beat
from projections.recap.writer import RecapWriter


def steer(writer: RecapWriter) -> None:
    beats = writer.beats
    events = {event.seq: event for event in writer.events}
    found = steerings(writer.view, events.keys() | {beat.seq for beat in beats})
    for seq, steering in sorted(found.items(), key=lambda item: item[1].seq):
        cited = [beat for beat in beats if beat.seq == seq] or _in_its_place(writer, events[seq])
        main = max(cited, key=lambda beat: beat.weight, default=None)
        for beat in cited:
            beat.omitted = steering.how == "omit" or (beat is not main and bool(steering.text))
            beat.pinned = steering.how == "pin" and beat is main
            beat.rewording = (without_notes(steering.text or "") or None) if beat is main else None


def _in_its_place(writer: RecapWriter, event: AnyEvent) -> list[Beat]:
    """For an event with no line: its roll's, or else the log's sentence, if it stands."""
    struck = event.data.UNDO == "correction" and writer.correction(event.seq)
    if struck or writer.is_secret(event) or isinstance(event.data, HiddenRollEvent):
        return []
    if roll := event.step_of:
        rolled = [beat for beat in writer.beats if beat.seq == roll]
        # A step that changed a sheet has a line of its own, under “Changed”.
        if not (rolled and event.data.sheet_changes()):
            return rolled
    beat = Beat(event.seq, describe(writer.view, event).text.removesuffix("."), voice="note")
    beat.concerns = frozenset(filter(None, [event.data.common.character]))
    writer.beats.insert(bisect_left(writer.beats, event.seq, key=lambda one: one.seq), beat)
    return [beat]
