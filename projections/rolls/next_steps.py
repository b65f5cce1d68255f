"""The next steps of a roll or a request, each with the line to type."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from ledger.core.changes import DueChange, NumberChange
from ledger.core.event import AnyEvent
from ledger.core.fields import GM, listing
from ledger.core.rolls import Listing
from ledger.core.state import State
from ledger.domain.rolls.record import RollRecord
from projections.log.context import LogContext
from projections.model import Named
from projections.names import Names
from projections.rolls.model import Due, RollOption
from projections.rolls.offers import AmendingWay, ways_to_change
from projections.rolls.previews import PreviewTurn
from projections.standing import result_of, swap_offer_of
from projections.view import View
from projections.waiting import Debt
from projections.waiting.dues import dues_on_sheets

_PLAIN_NAME = re.compile(r"\w+(?:[ '’-]\w+)*")


def hold_left(state: State, record: RollRecord) -> int:
    sheet = state.characters.get(record.attempt.character or "")
    held = sheet.holds.get(record.seq) if sheet else None
    return held.left if held else 0


def dues_of(view: View, record: RollRecord) -> list[Due]:
    """The players' first, then the GM's."""
    dues = [*_dues(view, record), *sheet_dues(view, record.events), *offers_on(view, record)]
    return sorted(dues, key=lambda due: due.by == "gm")


def offers_on(view: View, record: RollRecord) -> list[Due]:
    return [_offer(view, record, way) for way in ways_to_change(PreviewTurn(view), record)]


def _offer(view: View, record: RollRecord, way: AmendingWay) -> Due:
    names, rule, result = Names(view), way.rule, result_of(way.after)
    move, verb = Named(id=rule.id, name=rule.move.name), "roll" if rule.rolled else "use"
    text, line = f"{verb.capitalize()} {move.name}", f"{verb} {typed(move).lower()}"
    for place, _ in way.amending.rerolled or ():
        sides, face = record.throw[place - 1]
        text, line = f"{text} on the d{sides} that shows {face}", f"{line} die {place}"
    if way.sure and result and record.result and result.outcome != record.result.outcome:
        text += f" to make it {result.text}"
    elif way.sure:
        text += f" for {way.amending.modifier:+}"
    tracks = (one for one in way.price if isinstance(one, NumberChange) and one.kind == "track")
    if price := [f"{-one.by} {view.rules.tracks[one.key].name}" for one in tracks if one.by < 0]:
        text += f" (costs {listing(price, 'and')})"
    whose, line = names.character(way.who), f"{line} #{record.seq}"
    offer = Due(kind="amend", by="player", text=f"{text}.", line=line, whose=whose, move=move)
    return offer.model_copy(update={"rolled": rule.rolled})


def sheet_dues(view: View, events: Sequence[AnyEvent]) -> list[Due]:
    return list(map(due_for, debts_raised(view, events)))


def debts_raised(view: View, events: Sequence[AnyEvent]) -> list[Debt]:
    """What these events made owed on any sheet, and is owed still."""
    changes = (change for event in events for change in event.data.sheet_changes())
    raised = {
        (one.character, one.due.id, one.due.origin)
        for one in changes
        if isinstance(one, DueChange) and one.gained
    }
    return [
        debt
        for debt in (dues_on_sheets(LogContext(view), (one[0] for one in raised)) if raised else ())
        if (debt.fields["character"], debt.due, debt.seq) in raised
    ]


def due_for(debt: Debt) -> Due:
    """A debt that stands on a sheet, as a next step."""
    whose = debt.character or debt.npc
    assert whose
    if debt.kind == "fate":
        text, line = f"The GM says what becomes of {whose.name}.", f"fate {typed(whose)} dead: …"
        return Due(kind="fate", by="gm", text=text, line=line, whose=whose)
    if debt.dice:
        text = f"Roll {debt.text.partition(' has to roll ')[2]}"
        return Due(kind="owed-roll", by="player", text=text, line=debt.line, whose=whose)
    if debt.move is None:
        what = debt.text.rpartition(" has ")[2].removesuffix(" to pick.")
        text, line = f"Pick {what}.", "advance …"
        return Due(kind="advance", by="player", text=text, line=line, whose=whose)
    line = f"roll {typed(debt.move).lower()}"
    if debt.options:
        firsts = " ".join(str(one.number) for one in debt.options[: debt.count])
        return Due(
            kind="owed-roll",
            by="player",
            text=f"Choose {debt.count} for {debt.move.name}.",
            line=f"use {typed(debt.move).lower()} {firsts}",
            whose=whose,
            move=debt.move,
            options=[RollOption(number=one.number, text=one.text) for one in debt.options],
        )
    if (debt.line or "").startswith("use "):
        text, line = f"Make the move {debt.move.name}.", f"use {typed(debt.move).lower()}"
        return Due(kind="owed-roll", by="player", text=text, line=line, whose=whose)
    if debt.npc is None:
        text = f"Roll {debt.move.name}."
        return Due(kind="owed-roll", by="player", text=text, line=line, whose=whose)
    text, line = f"Take an opening against {debt.npc.name}, or pass.", f"{line} against "
    return Due(kind="opening", by="player", text=text, line=line + typed(debt.npc), whose=whose)


def typed(one: Named) -> str:
    """Its name for a play line, or its id where the name has marks that a line would misread."""
    return one.name if _PLAIN_NAME.fullmatch(one.name) else one.id


def _dues(view: View, record: RollRecord) -> Iterator[Due]:
    state, seq, owed = view.state, record.seq, record.owed()
    if record.unfinished:
        yield Due(
            kind="finish", by="player", text="The dice fall once the roller sends their seed."
        )
    if offer := swap_offer_of(record):
        text = f"Swap the dice for {offer.text}{offer.prospect}, or keep them."
        yield Due(kind="swap", by="player", text=text, line=f"swap #{seq}")
    if owed and owed.choose:
        due = _picks_due(record, "choose", "options", owed.choose)
        if owed.chooser == GM:
            due = due.model_copy(update={"by": "gm", "text": f"The GM chooses {owed.choose}."})
        elif owed.chooser:
            due = due.model_copy(update={"whose": Names(view).character(owed.chooser)})
        yield due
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
        line = f"harm #{seq}" + " dealt 1 taken 1" * (not _trades_blows(record))
        yield Due(kind="harm", by="gm", text="The GM says how much harm goes each way.", line=line)
    if seq in state.gm_moves:
        standing = any(state.npcs[foe].standing == "active" for foe in record.foes())
        strikes = standing and _trades_blows(record) and not record.outcome.unharmed
        line = f"harm #{seq}" if strikes and not record.harm else f"say #{seq}: …"
        yield Due(kind="move", by="gm", text="The GM makes a move.", line=line)
    if any(dispute.seq in state.disputes for dispute in record.disputes):
        yield Due(kind="ruling", by="gm", text="The GM owes a ruling on the dispute.")


def _trades_blows(record: RollRecord) -> bool:
    """If so, its harm comes filled in from the weapon and the foe."""
    return bool(record.attempt.against and record.rule and record.rule.violent)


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
