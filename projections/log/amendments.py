"""What an amendment did to a roll, in words."""

from ledger.core.fields import listing
from ledger.domain.rolls.amendment_events import Amending
from ledger.domain.rolls.record import RollRecord
from projections.names import Names
from projections.records import as_of
from projections.view import View


def amended_by(view: View, record: RollRecord, amending: Amending) -> str:
    """As in "Orrin's Spend Team", or "Lucky Break" where it is the roller's own."""
    names = Names(view)
    move = names.move(amending.by_move, view.under_rules_of(view.event(amending.by_roll)).rules)
    if amending.by == record.attempt.character:
        return move.name
    return f"{names.character(amending.by).name}'s {move.name}"


def amended_how(record: RollRecord, seq: int, amending: Amending) -> str:
    """As in "+1", "counts as 12" or "the 1 rolled again as 6"."""
    before = as_of(record, seq - 1).faces
    parts = [f"the {before[at - 1]} rolled again as {to}" for at, to in amending.rerolled or ()]
    parts += [f"{amending.modifier:+}"] if amending.modifier else []
    parts += [] if amending.total is None else [f"counts as {amending.total}"]
    return listing(parts, "and")
