"""The list of all debts, with requests for rolls and the players' own."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, partial
from heapq import merge
from itertools import islice
from operator import attrgetter
from typing import Any

from ledger.core import times
from ledger.core.fields import GM
from ledger.core.rolls import Listing
from moves.english import plural
from projections.log.context import LogContext
from projections.log.dice import intent_in_words
from projections.sheets.holds import hold_info
from projections.sheets.model import HoldInfo
from projections.standing import swap_offer_of
from projections.table.move_texts import choices
from projections.view import View
from projections.waiting.absences import absences, days_of_return
from projections.waiting.context import (
    about_intent,
    about_roll,
    acting_for,
    debtor,
    in_play,
    seated,
)
from projections.waiting.dues import owed_on_sheets
from projections.waiting.gm_debts import owed_by_the_gm
from projections.waiting.model import Absence, Debt, DebtKind, Waiting
from projections.waiting.obligations import Obligation

_STEPS: tuple[DebtKind, ...] = ("swap", "choose", "ask")


class Owings:
    """All that is owed. Pick among `all`, and only what is picked is read and put in words."""

    def __init__(self, context: LogContext, now: datetime | None = None) -> None:
        self._context, self._now, self._view = context, now, context.view
        self.all = [*_of_rolls_to_come(context), *owed_by_the_gm(context)]
        self.all += [*owed_on_sheets(context, None), *_after_the_dice(context)]

    @cached_property
    def away(self) -> list[Absence]:
        return absences(self._view, self._now or times.now())

    def falls_to(self, member: str | None, owner: str | None) -> bool:
        """Every GM owes what the GM does."""
        return self._view.state.is_gm(member) if owner is None else owner == member

    def of(self, member: str | None) -> list[Obligation]:
        return [one for one in self.all if self.falls_to(member, one.member)]

    def oldest_first(self, some: Sequence[Obligation]) -> Iterator[Obligation]:
        def age(one: Obligation) -> tuple[str, int]:
            return one.since or self._view.event(one.seq).at, one.seq

        # Events are in order of time, so a merge reads the times only of those that it reaches.
        undated = sorted((one for one in some if not one.since), key=attrgetter("seq"))
        dated = sorted((one for one in some if one.since), key=age)
        return iter(merge(dated, undated, key=age))

    def told(
        self, some: Sequence[Obligation], start: int = 0, stop: int | None = None
    ) -> list[Debt]:
        """Oldest first, from `start` up to `stop` in that order."""
        view = self._view
        view.events_at(sorted(one.seq for one in some if not one.since)[:stop])  # for their times
        wanted = list(islice(self.oldest_first(some), start, stop))
        view.read_ahead(one.seq for one in wanted)
        debts = [one.tell() for one in wanted]
        if not (debts and self.away):
            return debts
        back = days_of_return(view, self.away)
        return [
            debt.model_copy(update={"away_until": back.get(one.member)})
            for one, debt in zip(wanted, debts, strict=True)
        ]

    def holds(self, member: str | None = None, roll: int | None = None) -> list[HoldInfo]:
        """Everyone's, those that a member may spend, or those from one roll."""
        view = self._view
        return [
            hold_info(self._context, who, held)
            for who, own in view.state.characters.items()
            if own.holds and own.status == "active"
            if member is None or self.falls_to(member, seated(view, own.player))
            for seq, held in own.holds.items()
            if roll in (None, seq)
        ]


def waiting(view: View, member: str | None = None, now: datetime | None = None) -> Waiting:
    """All that is owed or, given a member, what they owe. Every GM owes what the GM does."""
    context = LogContext(view)
    key, debts = context.names.find_member(member) if member else None, Owings(context, now)
    return Waiting(
        away=[one for one in debts.away if key in (None, one.member.id)],
        member=context.names.member(key) if key else None,
        owed=debts.told(debts.of(key) if key else debts.all),
        may_spend=debts.holds(key),
    )


def owed(view: View, keep: Callable[[Obligation], bool]) -> list[Debt]:
    """Some of the debts, oldest first."""
    debts = Owings(LogContext(view))
    return debts.told([*filter(keep, debts.all)])


def _of_rolls_to_come(context: LogContext) -> Iterator[Obligation]:
    view = context.view
    for seq, request in view.state.requests.items():
        who, tell = request.intent.character, partial(_request, context, seq)
        if not in_play(view, who):
            continue
        if not request.needs_dangers:
            yield Obligation("roll", seq, request.since, acting_for(view, who), (who,), tell)
        elif who:
            yield Obligation("dangers", seq, request.since, None, (who,), tell)
    for seq, roll in view.state.unfinished.items():
        who, tell = roll.declaration.character, partial(_unfinished, context, seq)
        if in_play(view, who):
            yield Obligation("finish", seq, roll.since, seated(view, roll.actor), (who,), tell)


def _request(context: LogContext, seq: int) -> Debt:
    view, request = context.view, context.view.state.requests[seq]
    intent = request.intent
    what, (member, subject) = intent_in_words(view, intent), debtor(context, intent.character)
    text = f"{subject} is to roll {what}."
    kind: DebtKind = "roll"
    if request.needs_dangers:
        name = context.names.character(intent.character or "").name
        kind, member = "dangers", None
        text = f"The GM has to name the dangers of {name}'s {what}."
    return Debt(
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


def _unfinished(context: LogContext, seq: int) -> Debt:
    view, roll = context.view, context.view.state.unfinished[seq]
    declared = roll.declaration
    # Only whoever declared it has the seed. If they are gone, the GM voids it.
    roller = seated(view, roll.actor)
    member = context.names.member(roller) if roller else None
    whose = f"{context.names.character(declared.character).name}'s" if declared.character else "a"
    what = f"{whose} roll of {intent_in_words(view, declared)}"
    return Debt(
        kind="finish",
        member=member,
        since=roll.since,
        text=f"{member.name} has to finish {what}." if member else f"The GM has to void {what}.",
        command="finish-roll" if member else "ruling",
        fields={"declared": seq} if member else {"roll": seq, "verdict": "void"},
        client_commit=declared.client_commit,
        **about_roll(context, seq),
    )


def _after_the_dice(context: LogContext) -> Iterator[Obligation]:
    view = context.view
    for seq, roll in view.state.rolls.items():
        for kind in _STEPS if in_play(view, roll.character) else ():
            if getattr(roll.owed, kind):
                who = (kind == "choose" and roll.owed.chooser) or roll.character
                member = acting_for(view, None if who == GM else who)
                tell = partial(_step, context, seq, kind)
                yield Obligation(kind, seq, roll.since, member, (roll.character, who), tell)


def _step(context: LogContext, seq: int, kind: DebtKind) -> Debt:
    roll = context.view.state.rolls[seq]
    record, (member, subject) = context.record(seq), debtor(context, roll.character)
    shared: dict[str, Any] = {"member": member, "since": roll.since, "fields": {"roll": seq}}
    shared |= about_roll(context, seq) | {"kind": kind, "command": kind, "line": f"{kind} #{seq}"}
    move = shared["move"].name
    if kind == "swap":
        offer = swap_offer_of(record)
        return Debt(
            text=f"{subject} has to swap or keep the dice of {move}.",
            if_swapped=offer.reading + offer.prospect if offer else "",
            **shared,
        )
    listing: Listing = "options" if kind == "choose" else "questions"
    count, taken = getattr(roll.owed, kind), record.picked(listing)
    debt = Debt(
        text=f"{subject} has {plural(count, listing.removesuffix('s'))} to {kind} from {move}.",
        count=count,
        options=[one for one in choices(record.listed(listing)) if one.number not in taken],
        **shared,
    )
    chooser = kind == "choose" and roll.owed.chooser
    return _passed_to(context, chooser, debt) if chooser else debt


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
