"""The next steps of a roll or a request, each with the line to type."""

from collections.abc import Iterator
from typing import Literal

from ledger.core.fields import listing
from ledger.core.rolls import Listing
from ledger.core.state import State
from ledger.domain.rolls.record import RollRecord
from projections.rolls.model import Due
from projections.standing import swap_offer_of


def hold_left(state: State, record: RollRecord) -> int:
    sheet = state.characters.get(record.attempt.character or "")
    held = sheet.holds.get(record.seq) if sheet else None
    return held.left if held else 0


def dues_of(state: State, record: RollRecord) -> list[Due]:
    """The player's first, then the GM's."""
    return list(_dues(state, record))


def _dues(state: State, record: RollRecord) -> Iterator[Due]:
    seq, owed = record.seq, record.owed()
    if record.unfinished:
        yield Due(
            kind="finish", by="player", text="The dice fall once the roller sends their seed."
        )
    if offer := swap_offer_of(record):
        text = f"Swap the dice for {offer.text}{offer.prospect}, or keep them."
        yield Due(kind="swap", by="player", text=text, line=f"swap #{seq}")
    if owed and owed.choose:
        yield _picks_due(record, "choose", "options", owed.choose)
    if owed and owed.ask:
        yield _picks_due(record, "ask", "questions", owed.ask)
    if left := hold_left(state, record):
        text = f"{left} hold to spend."
        yield Due(kind="spend", by="player", count=left, text=text, line=f"spend #{seq} 1")
    for ruling in record.rulings:
        yield from request_dues(state, ruling.seq)
    if asked := [f"#{pick.seq}" for pick in record.picks if pick.seq in state.questions]:
        text = f"The GM owes {'answers' if asked[1:] else 'an answer'} to {listing(asked, 'and')}."
        line = f"answer {asked[0]}: …"
        yield Due(kind="answer", by="gm", count=len(asked), text=text, line=line)
    if owed and owed.harm:
        line = f"harm #{seq} dealt 1 taken 1"
        yield Due(kind="harm", by="gm", text="The GM says how much harm goes each way.", line=line)
    if seq in state.gm_moves:
        yield Due(kind="move", by="gm", text="The GM makes a move.", line=f"say #{seq}: …")
    if any(dispute.seq in state.disputes for dispute in record.disputes):
        yield Due(kind="ruling", by="gm", text="The GM owes a ruling on the dispute.")


def request_dues(state: State, seq: int) -> list[Due]:
    request = state.requests.get(seq)
    if request is None:
        return []
    if request.needs_dangers:
        text = "The GM names the dangers before the dice."
        return [Due(kind="dangers", by="gm", text=text, line=f"dangers #{seq}: …")]
    return [Due(kind="roll", by="player", text="Make the roll.", line=f"roll #{seq}")]


def _picks_due(record: RollRecord, verb: Literal["choose", "ask"], of: Listing, count: int) -> Due:
    taken = record.picked(of)
    free = [str(n) for n in range(1, len(record.listed(of)) + 1) if n not in taken]
    text = f"{verb.capitalize()} {count}{' more' if taken else ''}."
    line = f"{verb} #{record.seq} {' '.join(free[:count])}"
    return Due(kind=verb, by="player", count=count, text=text, line=line)
