"""The list of all debts, with requests for rolls and the players' own."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from ledger.core import times
from ledger.core.fields import GM
from ledger.core.rolls import Listing, OpenRoll
from moves.english import plural
from projections.log.context import LogContext
from projections.log.dice import intent_in_words
from projections.sheets.holds import hold_info
from projections.standing import swap_offer_of
from projections.table.move_texts import choices
from projections.view import View
from projections.waiting.absences import absences, days_of_return
from projections.waiting.context import about_intent, about_roll, debtor, in_play, seated
from projections.waiting.dues import dues_on_sheets
from projections.waiting.gm_debts import debts_of_the_gm
from projections.waiting.model import Debt, DebtKind, Waiting


def waiting(view: View, member: str | None = None, now: datetime | None = None) -> Waiting:
    """All that is owed or, given a member, what they owe. Every GM owes what the GM does."""
    context, state = LogContext(view), view.state
    key = context.names.find_member(member) if member else None

    def falls_to_them(owner: str | None) -> bool:
        return key is None or owner == key or (owner is None and state.is_gm(key))

    debts = [*_requests(context), *_unfinished(context), *debts_of_the_gm(context)]
    debts += dues_on_sheets(context)
    for seq, roll in state.rolls.items():
        if in_play(view, roll.character):
            debts += _after_the_dice(context, seq, roll)
    if away := absences(view, now or times.now()):
        back = days_of_return(view, away)
        debts = [
            debt.model_copy(
                update={"away_until": back.get(debt.member.id if debt.member else None)}
            )
            for debt in debts
        ]
    return Waiting(
        away=[one for one in away if key in (None, one.member.id)],
        member=context.names.member(key) if key else None,
        owed=sorted(
            (debt for debt in debts if falls_to_them(debt.member.id if debt.member else None)),
            key=lambda debt: (debt.since, debt.seq),
        ),
        may_spend=[
            hold_info(context, who, held)
            for who, own in state.characters.items()
            if in_play(view, who) and falls_to_them(seated(view, own.player))
            for held in own.holds.values()
        ],
    )


def _requests(context: LogContext) -> Iterator[Debt]:
    view = context.view
    for seq, request in view.state.requests.items():
        intent = request.intent
        if not in_play(view, intent.character):
            continue
        what, (member, subject) = intent_in_words(view, intent), debtor(context, intent.character)
        text = f"{subject} is to roll {what}."
        kind: DebtKind = "roll"
        if request.needs_dangers:
            if not intent.character:
                continue
            name = context.names.character(intent.character).name
            kind, member = "dangers", None
            text = f"The GM has to name the dangers of {name}'s {what}."
        yield Debt(
            kind=kind,
            seq=seq,
            member=member,
            since=request.since,
            text=text,
            command="name-dangers" if request.needs_dangers else "roll",
            fields={"request": seq},
            line=f"{kind} #{seq}",
            raised_by=context.names.member(request.actor),
            words=view.words(request.text),
            dangers=view.words(request.dangers),
            intent=intent,
            **about_intent(context, intent, view.rules),
        )


def _unfinished(context: LogContext) -> Iterator[Debt]:
    view = context.view
    for seq, roll in view.state.unfinished.items():
        declared = roll.declaration
        if not in_play(view, declared.character):
            continue
        # Only whoever declared it has the seed. If they are gone, the GM voids it.
        roller = seated(view, roll.actor)
        member = context.names.member(roller) if roller else None
        whose = (
            f"{context.names.character(declared.character).name}'s" if declared.character else "a"
        )
        what = f"{whose} roll of {intent_in_words(view, declared)}"
        yield Debt(
            kind="finish",
            member=member,
            since=roll.since,
            text=f"{member.name} has to finish {what}."
            if member
            else f"The GM has to void {what}.",
            command="finish-roll" if member else "ruling",
            fields={"declared": seq} if member else {"roll": seq, "verdict": "void"},
            client_commit=declared.client_commit,
            **about_roll(context, seq),
        )


def _after_the_dice(context: LogContext, seq: int, roll: OpenRoll) -> Iterator[Debt]:
    record, (member, subject) = context.record(seq), debtor(context, roll.character)
    shared: dict[str, Any] = {"member": member, "since": roll.since, "fields": {"roll": seq}}
    shared |= about_roll(context, seq)
    move = shared["move"].name
    if roll.owed.swap:
        offer = swap_offer_of(record)
        yield Debt(
            kind="swap",
            text=f"{subject} has to swap or keep the dice of {move}.",
            command="swap",
            line=f"swap #{seq}",
            if_swapped=offer.reading + offer.prospect if offer else "",
            **shared,
        )
    picks: tuple[tuple[DebtKind, Listing, int, str], ...] = (
        ("choose", "options", roll.owed.choose, "option"),
        ("ask", "questions", roll.owed.ask, "question"),
    )
    for verb, listing, count, noun in picks:
        if count:
            taken = record.picked(listing)
            debt = Debt(
                kind=verb,
                text=f"{subject} has {plural(count, noun)} to {verb} from {move}.",
                command=verb,
                line=f"{verb} #{seq}",
                count=count,
                options=[one for one in choices(record.listed(listing)) if one.number not in taken],
                **shared,
            )
            chooser = verb == "choose" and roll.owed.chooser
            yield _passed_to(context, chooser, debt) if chooser else debt


def _passed_to(context: LogContext, chooser: str, debt: Debt) -> Debt:
    """A choice that is the target's, and so is for nobody else."""
    who = None if chooser == GM else chooser
    (member, subject), roller = debtor(context, who), debt.character
    assert roller and debt.move
    what = f"{plural(debt.count, 'option')} to choose from {roller.name}'s {debt.move.name}"
    theirs = {"member": member, "character": who and context.names.character(who)}
    options = [one.model_copy(update={"for_another": False}) for one in debt.options]
    told = {"text": f"{subject} has {what}.", "roller": roller, "options": options}
    return debt.model_copy(update=theirs | told)
