"""Which changes to a sheet still stand, and which of them are now being taken back."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from ledger.core.changes import BonusChange, Change
from ledger.core.event import AnyEvent, holds
from ledger.core.turn import Turn
from ledger.domain.rolls.record import is_undone, record_of
from ledger.domain.rolls.ruling_events import EventCorrected


@dataclass(frozen=True, slots=True)
class Reversal:
    """The `changes` that are being taken back, of those that the events `seqs` made."""

    turn: Turn
    changes: Sequence[Change]
    seqs: Collection[int]

    def among(self, event: AnyEvent, tags: Collection[str]) -> Iterator[tuple[Change, bool]]:
        """The event's changes to those entries that stood until now, and whether each falls."""
        made = [one for one in event.data.sheet_changes() if one.tag() in tags]
        for one in _still_standing(self.turn, event, made) if made else made:
            yield one, event.seq in self.seqs and one in self.changes

    def left_standing(self, tag: str) -> Iterator[Change]:
        """The changes to one entry that will stand afterwards, newest first."""
        for event in reversed(self.turn.history.following(0, tag)):
            yield from reversed([one for one, falls in self.among(event, [tag]) if not falls])


def _still_standing(turn: Turn, event: AnyEvent, made: list[Change]) -> list[Change]:
    if event.data.UNDO == "ruling":
        record = record_of(turn.history, event.seq)
        used = record.used if event.seq == record.seq else ()
        # A bonus has an id of its own. Any other change stands only in the outcome's last giving.
        regiven = record.regiven_at > event.seq
        gave = [one for one in record.gave if not regiven or isinstance(one, BonusChange)]
        return [] if record.void else [one for one in made if one in used or one in gave]
    if holds(event, EventCorrected) or (event.data.UNDO and is_undone(turn, event)):
        return []
    return made
